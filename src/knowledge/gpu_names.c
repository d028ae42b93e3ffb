/* Finds a GPU model however it is spelled: "4090", "1050ti", "Tesla V100-SXM2-16GB". */
#include "knowledge/knowledge.h"

#include <string.h>

static const char *word_form(const char *word, const char *previous)
{
    static const char *const ignored[] = {"nvidia", "geforce", "tesla", "gpu", "generation"};
    for (size_t i = 0; i < COUNT_OF(ignored); i++) {
        if (str_equal(word, ignored[i])) {
            return NULL;
        }
    }
    /* "2070s" is a SUPER, while "L40S" and "V100S" are models of their own. */
    return str_equal(word, "s") && strlen(previous) == 4 && char_is_digit(*previous) ? "super" : word;
}

/* Runs of letters and of digits, each between spaces: " rtx 3080 ti ". */
static const char *spelling(struct arena *arena, const char *name)
{
    struct buffer out = {.arena = arena};
    const char *previous = "";
    buffer_add_char(&out, ' ');
    for (const char *at = str_lower(arena, name); *at;) {
        size_t length = strspn(at, char_is_digit(*at) ? "0123456789" : "abcdefghijklmnopqrstuvwxyz");
        const char *word = length ? word_form(str_slice(arena, at, length), previous) : NULL;
        if (word) {
            buffer_add(&out, word);
            buffer_add_char(&out, ' ');
            previous = word;
        }
        at += length ? length : 1;
    }
    return buffer_text(&out);
}

/* Higher is better: the same words; then a model that holds them all; then the longest model among them. */
enum { FIT_INSIDE_MODEL = 1000, FIT_EXACT = 2000 };

static size_t fit_of(const char *model, const char *wanted)
{
    if (str_equal(model, wanted)) {
        return FIT_EXACT;
    }
    if (str_contains(model, wanted) && strpbrk(wanted, "0123456789")) {
        return FIT_INSIDE_MODEL;
    }
    return str_contains(wanted, model) ? strlen(model) : 0;
}

struct search_state {
    struct gpu_match match;
    size_t fit;
    bool ambiguous;
};

static void consider(struct arena *arena, struct search_state *state, const struct gpu_group *group,
                     const char *name, size_t fit)
{
    if (fit > state->fit) {
        *state = (struct search_state){.match = {name, group}, .fit = fit};
    }
    if (!fit || fit < state->fit) {
        return;
    }
    if (group->capability != state->match.group->capability) {
        state->ambiguous = true;
    } else if (strlen(name) < strlen(state->match.name)) {
        state->match.name = name;
    }
    strings_add(arena, &state->match.candidates, name);
}

static const char *nearest_name(struct arena *arena, const struct knowledge *knowledge, const char *wanted)
{
    strings names = {0};
    strings spellings = {0};
    EACH (const struct gpu_group, group, knowledge->gpus) {
        EACH (const char, name, group->names) {
            PUSH(arena, &names, name);
            PUSH(arena, &spellings, spelling(arena, name));
        }
    }
    /* Of equally near names, the newest model is the likeliest. */
    strings newest_first = {0};
    for (size_t i = spellings.count; i--;) {
        PUSH(arena, &newest_first, spellings.items[i]);
    }
    const char *nearest = str_nearest(newest_first, wanted);
    for (size_t i = 0; i < spellings.count; i++) {
        if (spellings.items[i] == nearest) {
            return names.items[i];
        }
    }
    return NULL;
}

struct gpu_match knowledge_gpu(struct arena *arena, const struct knowledge *knowledge, const char *text)
{
    const char *wanted = spelling(arena, text);
    struct search_state state = {0};
    EACH (const struct gpu_group, group, knowledge->gpus) {
        EACH (const char, name, group->names) {
            consider(arena, &state, group, name, fit_of(spelling(arena, name), wanted));
        }
    }
    if (!state.fit) {
        strings_add(arena, &state.match.candidates, nearest_name(arena, knowledge, wanted));
    }
    return state.ambiguous ? (struct gpu_match){.is_ambiguous = true, .candidates = state.match.candidates}
                           : state.match;
}
