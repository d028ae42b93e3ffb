#include "base/utf8.h"
#include "plan/plan.h"

#include <string.h>

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

/* PowerShell also ends a string at the typographic single quotes. */
static const char *powershell_quote(struct arena *arena, const char *text)
{
    struct buffer out = {.arena = arena};
    buffer_add_char(&out, '\'');
    while (*text) {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        bool is_quote = character == '\'' || (character >= 0x2018 && character <= 0x201b);
        for (int times = 1 + is_quote; times--;) {
            buffer_append(&out, start, (size_t)(text - start));
        }
    }
    buffer_add_char(&out, '\'');
    return buffer_text(&out);
}

const char *shell_quote(struct arena *arena, enum shell shell, const char *text)
{
    const char *plain = shell == SHELL_POSIX ? LETTERS_AND_DIGITS "_-+=:,./@%" : LETTERS_AND_DIGITS "_-+=:./";
    if (*text && *text != '=' && !text[strspn(text, plain)]) {
        return text;
    }
    if (shell == SHELL_POWERSHELL) {
        return powershell_quote(arena, text);
    }
    /* What cannot be printed is written in the $'...' form, so that the command survives being pasted. */
    if (!str_equal(utf8_printable(arena, text), text)) {
        const char *escaped = str_replace(arena, str_replace(arena, text, "\\", "\\\\"), "'", "\\'");
        return str_format(arena, "$'%s'", utf8_printable(arena, escaped));
    }
    return str_format(arena, "'%s'", str_replace(arena, text, "'", "'\\''"));
}
