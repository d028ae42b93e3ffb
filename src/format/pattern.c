#include "format/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <string.h>

enum { MATCH_LIMIT = 10000 };

struct pattern {
    pcre2_code *code;
    pcre2_match_data *data;
    pcre2_match_context *limits;
};

static void release(void *resource)
{
    struct pattern *pattern = resource;
    pcre2_match_context_free(pattern->limits);
    pcre2_match_data_free(pattern->data);
    pcre2_code_free(pattern->code);
}

struct pattern *pattern_compile(struct arena *arena, const char *expression, struct error *error)
{
    int problem = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)expression, PCRE2_ZERO_TERMINATED,
                                     PCRE2_MULTILINE | PCRE2_DUPNAMES, &problem, &offset, NULL);
    if (!code) {
        PCRE2_UCHAR message[256];
        (void)pcre2_get_error_message(problem, message, sizeof message);
        error_set(error, "%s, at character %u of the pattern", (const char *)message, (unsigned)offset);
        return NULL;
    }
    struct pattern *pattern = NEW(arena, struct pattern);
    *pattern = (struct pattern){code, arena_require(pcre2_match_data_create_from_pattern(code, NULL)),
                                arena_require(pcre2_match_context_create(NULL))};
    (void)pcre2_set_match_limit(pattern->limits, MATCH_LIMIT);
    arena_defer(arena, release, pattern);
    return pattern;
}

static vars named_groups(struct arena *arena, const struct pattern *pattern, const char *text,
                         size_t set_count)
{
    uint32_t count = 0;
    uint32_t entry_size = 0;
    PCRE2_SPTR entry = NULL;
    (void)pcre2_pattern_info(pattern->code, PCRE2_INFO_NAMECOUNT, &count);
    (void)pcre2_pattern_info(pattern->code, PCRE2_INFO_NAMEENTRYSIZE, &entry_size);
    (void)pcre2_pattern_info(pattern->code, PCRE2_INFO_NAMETABLE, &entry);
    const PCRE2_SIZE *spans = pcre2_get_ovector_pointer(pattern->data);
    vars groups = {0};
    for (; count--; entry += entry_size) {
        size_t group = (size_t)entry[0] << 8 | entry[1];
        if (group < set_count && spans[2 * group] != PCRE2_UNSET) {
            const char *value =
                str_slice(arena, text + spans[2 * group], spans[2 * group + 1] - spans[2 * group]);
            vars_offer(arena, &groups, (const char *)entry + 2, value, NULL);
        }
    }
    return groups;
}

bool pattern_next(struct arena *arena, const struct pattern *pattern, const char *text, struct match *match)
{
    int set_count = pcre2_match(pattern->code, (PCRE2_SPTR)text, strlen(text), match->end, PCRE2_NOTEMPTY,
                                pattern->data, pattern->limits);
    if (set_count <= 0) {
        return false;
    }
    const PCRE2_SIZE *spans = pcre2_get_ovector_pointer(pattern->data);
    *match = (struct match){spans[0], spans[1], named_groups(arena, pattern, text, (size_t)set_count)};
    return true;
}
