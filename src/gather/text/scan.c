/* Runs the messages of knowledge/ over each line. */
#include "format/pattern.h"
#include "format/text.h"
#include "gather/text/text.h"

#include <string.h>

enum { MOST_PER_MESSAGE = 200, LONGEST_QUOTE = 160, WORKED_AROUND_REACH = 3, PIECES_PER_SCRATCH = 64 };

enum { LONGEST_PIECE = 4096, LONGEST_MATCH = 512 };

struct matcher {
    const struct message *message;
    const struct pattern *pattern; /* compiled at its first use */
    size_t count;
};

struct scan {
    struct stack *stack;
    struct arena *scratch;
    LIST(struct matcher) matchers;
    struct map known;
    sightings seen;
    const char *name;
    size_t pieces;
    size_t line_number;
    size_t worked_around_until; /* a line number */
};

/* The line, or for a long one the part around the match. */
static const char *quote(struct arena *arena, const char *line, const struct match *match)
{
    size_t length = strlen(line);
    if (length <= LONGEST_QUOTE) {
        return str_trim(arena, line);
    }
    size_t size = match->end - match->start;
    return str_trim(arena,
                    str_slice(arena, line + match->start, size < LONGEST_QUOTE ? size : LONGEST_QUOTE));
}

static const char *identity(struct arena *arena, const struct message *message, vars groups,
                            bool worked_around)
{
    struct buffer key = {.arena = arena};
    buffer_add(&key, message->id);
    buffer_add_char(&key, worked_around ? '-' : '+');
    EACH (const struct var, group, groups) {
        buffer_add(&key, str_format(arena, "\n%s=%s", group->name, group->values.items[0]));
    }
    return buffer_text(&key);
}

static void record(struct scan *scan, struct matcher *matcher, const char *line, const struct match *match)
{
    struct arena *arena = scan->stack->arena;
    const struct message *message = matcher->message;
    if (message->kind == MESSAGE_WORKED_AROUND) {
        scan->worked_around_until = scan->line_number + WORKED_AROUND_REACH;
        return;
    }
    bool worked_around = scan->line_number <= scan->worked_around_until;
    const char *key = identity(scan->scratch, message, match->groups, worked_around);
    if (map_get(&scan->known, key) || matcher->count == MOST_PER_MESSAGE) {
        return;
    }
    struct sighting *sighting = NEW(arena, struct sighting);
    *sighting = (struct sighting){message,
                                  {0},
                                  quote(arena, line, match),
                                  str_format(arena, "%s:%lu", scan->name, (unsigned long)scan->line_number),
                                  worked_around};
    EACH (const struct var, group, match->groups) {
        vars_set(arena, &sighting->groups, group->name, str_copy(arena, group->values.items[0]));
    }
    EACH (const char, setting, message->set) {
        vars_set(arena, &sighting->groups, str_before(arena, setting, "="),
                 strchr(setting, '=') ? strchr(setting, '=') + 1 : "");
    }
    map_put(arena, &scan->known, str_copy(arena, key), sighting);
    PUSH(arena, &scan->seen, sighting);
    matcher->count++;
}

static bool holds_literal(const struct message *message, const char *lower_line)
{
    EACH (const char, literal, message->literals) {
        if (strstr(lower_line, literal)) {
            return true;
        }
    }
    return false;
}

/* `joined` is the line and what follows it. Only matches that start in the line itself count. */
static void scan_line(struct scan *scan, const char *line, const char *with_literal, const char *joined)
{
    const char *lower = str_lower(scan->scratch, with_literal);
    size_t length = strlen(line);
    EACH (struct matcher, matcher, scan->matchers) {
        struct error error;
        if (!holds_literal(matcher->message, lower)) {
            continue;
        }
        if (!matcher->pattern) {
            matcher->pattern = pattern_compile(scan->stack->arena, matcher->message->pattern, &error);
        }
        struct match match = {0};
        for (size_t left = MOST_PER_MESSAGE;
             left && matcher->pattern && pattern_next(scan->scratch, matcher->pattern, joined, &match) &&
             match.start < length;
             left--) {
            record(scan, matcher, match.end > length ? str_replace(scan->scratch, joined, "\n", " ") : line,
                   &match);
        }
    }
}

static const char *head_of(struct arena *arena, const char *text, size_t most)
{
    size_t length = 0;
    while (length < most && text[length] && text[length] != '\n') {
        length++;
    }
    return str_slice(arena, text, length);
}

/* A long line is taken in pieces, so that the time that a pattern takes grows only with its length. */
static void scan_pieces(struct scan *scan, const char *line, const char *next)
{
    while (*line) {
        if (scan->pieces++ % PIECES_PER_SCRATCH == 0) {
            arena_destroy(scan->scratch);
            scan->scratch = arena_create();
        }
        const char *piece = head_of(scan->scratch, line, LONGEST_PIECE);
        line += strlen(piece);
        const char *after = head_of(scan->scratch, *line ? line : next, LONGEST_MATCH);
        const char *joined = str_format(scan->scratch, "%s%s%s", piece, *line ? "" : "\n", after);
        scan_line(scan, piece, *line ? joined : piece, joined);
    }
}

static void scan_text(struct scan *scan, char *rest)
{
    for (const char *line; (line = text_next_line(&rest));) {
        scan->line_number++;
        scan_pieces(scan, line, *line ? rest + strspn(rest, "\n") : "");
    }
}

sightings text_scan(struct stack *stack, const struct knowledge *knowledge, text_inputs inputs)
{
    struct scan scan = {.stack = stack, .scratch = arena_create()};
    EACH (const struct message, message, knowledge->messages) {
        struct matcher *matcher = NEW(stack->arena, struct matcher);
        matcher->message = message;
        PUSH(stack->arena, &scan.matchers, matcher);
    }
    EACH (const struct text_input, input, inputs) {
        scan.name = input->name;
        scan.line_number = scan.worked_around_until = 0;
        if (!*input->text) {
            strings_add(stack->arena, &stack->unchecked,
                        str_format(stack->arena,
                                   "%s: it is empty; to capture errors too, add 2>&1 to the command",
                                   input->name));
        }
        scan_text(&scan, input->text);
    }
    arena_destroy(scan.scratch);
    return scan.seen;
}
