#include "format/metadata.h"

#include "base/version.h"
#include "format/text.h"

#include <stdlib.h>
#include <string.h>

const char *metadata_normalize(struct arena *arena, const char *name)
{
    char *normal = arena_alloc(arena, strlen(name) + 1);
    for (char *out = normal; *name; out++) {
        size_t separators = strspn(name, "-_.");
        *out = (char)(separators ? '-' : char_lower(*name));
        name += separators ? separators : 1;
    }
    return normal;
}

static const char *after_key(const char *line, const char *key)
{
    for (; *key; key++, line++) {
        if (char_lower(*line) != char_lower(*key)) {
            return NULL;
        }
    }
    line += strspn(line, " \t");
    return *line == ':' || *line == '=' ? line + 1 : NULL;
}

strings metadata_values(struct arena *arena, const char *text, const char *key)
{
    strings values = {0};
    const char *line = str_or(str_after(text, "\xef\xbb\xbf"), text);
    while (line && *line && *line != '\n' && *line != '\r') {
        const char *value = after_key(line, key);
        if (value) {
            PUSH(arena, &values, str_before(arena, value + strspn(value, " \t"), "\r\n"));
        }
        line = strchr(line, '\n');
        line = line ? line + 1 : NULL;
    }
    return values;
}

const char *metadata_value(struct arena *arena, const char *text, const char *key)
{
    strings values = metadata_values(arena, text, key);
    return values.count ? str_trim(arena, values.items[0]) : NULL;
}

/* One comparison of a marker, without its spaces. Only those that pick between pins are evaluated. */
static bool comparison_holds(struct arena *arena, const char *comparison, const char *python)
{
    const char *range =
        str_or(str_after(comparison, "python_version"), str_after(comparison, "python_full_version"));
    if (range) {
        const char *version =
            str_starts(comparison, "python_version") ? version_cut(arena, python, 2) : python;
        return !python || version_matches(version, range);
    }
    const char *system =
        str_or(str_after(comparison, "sys_platform"), str_after(comparison, "platform_system"));
    if (str_starts(system, "==") || str_starts(system, "!=")) {
        return str_starts(str_lower(arena, system + 2), "linux") == (*system == '=');
    }
    return true;
}

static const char *without(struct arena *arena, const char *text, const char *unwanted)
{
    char *kept = arena_alloc(arena, strlen(text) + 1);
    for (char *out = kept; *text; text++) {
        if (!strchr(unwanted, *text)) {
            *out++ = *text;
        }
    }
    return kept;
}

static void apply_marker(struct arena *arena, const char *marker, const char *python,
                         struct metadata_requirement *out)
{
    bool all_hold = true;
    strings parts = str_words(arena, str_replace(arena, marker, " and ", "\n"), "\n");
    EACH (const char, part, parts) {
        const char *comparison = without(arena, part, " \"'()");
        out->extra = str_or(str_after(comparison, "extra=="), out->extra);
        all_hold &= comparison_holds(arena, comparison, python);
    }
    out->applies = all_hold || str_contains(marker, " or ");
}

struct metadata_requirement metadata_requirement(struct arena *arena, const char *line, const char *python)
{
    const char *name = str_before(arena, line, " \t<>=!~;[(@");
    struct metadata_requirement requirement = {.name = *name ? metadata_normalize(arena, name) : NULL,
                                               .applies = true};
    const char *rest = line + strlen(name);
    rest += strspn(rest, " ");
    if (*rest == '[') {
        rest += strcspn(rest, "]");
    }
    const char *range = without(arena, str_before(arena, rest, ";@"), " ()]");
    /* The range ends up in commands, so anything but versions and operators voids it. */
    bool plain = !range[strspn(range, "0123456789abcdefghijklmnopqrstuvwxyz.,*+<>=!~")];
    requirement.range = plain && strchr("<>=!~", *range) ? range : "";
    if (strchr(rest, ';')) {
        apply_marker(arena, strchr(rest, ';') + 1, python, &requirement);
    }
    return requirement;
}

bool is_shared_library_name(const char *name)
{
    for (const char *at = name; (at = strstr(at, ".so")); at++) {
        if (at[3] == '\0' || (at[3] == '.' && version_is_plain(at + 4))) {
            return true;
        }
    }
    return false;
}

static const struct record_entry *record_entry(struct arena *arena, char *line)
{
    char *size = strrchr(line, ',');
    if (!size) {
        return NULL;
    }
    *size++ = '\0';
    char *hash = strrchr(line, ',');
    if (!hash) {
        return NULL;
    }
    *hash++ = '\0';
    const char *path = *line == '"' ? str_before(arena, line + 1, "\"") : line;
    if (!is_shared_library_name(path)) {
        return NULL;
    }
    struct record_entry *entry = NEW(arena, struct record_entry);
    *entry = (struct record_entry){str_copy(arena, path), str_copy(arena, hash),
                                   char_is_digit(*size) ? strtoll(size, NULL, 10) : -1};
    return entry;
}

record_entries metadata_shared_libraries(struct arena *arena, char *record)
{
    record_entries entries = {0};
    for (char *line; (line = text_next_line(&record));) {
        const struct record_entry *entry = strstr(line, ".so") ? record_entry(arena, line) : NULL;
        if (entry) {
            PUSH(arena, &entries, entry);
        }
    }
    return entries;
}
