#include "format/text.h"

#include "base/utf8.h"

#include <string.h>

enum encoding { UTF8, UTF16_LITTLE, UTF16_BIG, BINARY };
enum { SAMPLE = 4096, ESCAPE = 0x1b, BELL = 7, REPLACEMENT = 0xfffd };

/* Without a byte order mark, UTF-16 shows as zeros in every second byte. */
static enum encoding detect(struct bytes bytes)
{
    if (bytes_u16(bytes, 0) == 0xfeff || bytes_u16(bytes, 0) == 0xfffe) {
        return bytes_u16(bytes, 0) == 0xfeff ? UTF16_LITTLE : UTF16_BIG;
    }
    size_t size = bytes.size < SAMPLE ? bytes.size : SAMPLE;
    size_t zeros[2] = {0, 0};
    size_t controls = 0;
    for (size_t i = 0; i < size; i++) {
        zeros[i % 2] += bytes.data[i] == 0;
        controls +=
            bytes.data[i] < BELL || (bytes.data[i] > '\r' && bytes.data[i] < ' ' && bytes.data[i] != ESCAPE);
    }
    if (zeros[1] > size / 4 && zeros[0] <= size / 32) {
        return UTF16_LITTLE;
    }
    if (zeros[0] > size / 4 && zeros[1] <= size / 32) {
        return UTF16_BIG;
    }
    return controls > size / 20 + 1 ? BINARY : UTF8;
}

static uint32_t unit_at(struct bytes bytes, size_t at, enum encoding encoding)
{
    uint32_t unit = bytes_u16(bytes, at);
    return encoding == UTF16_BIG ? (unit >> 8 | unit << 8) & 0xffff : unit;
}

static uint32_t next_utf16(struct bytes bytes, size_t *at, enum encoding encoding)
{
    uint32_t first = unit_at(bytes, *at, encoding);
    uint32_t second = unit_at(bytes, *at + 2, encoding);
    *at += 2;
    if (first >> 10 == 0x36 && second >> 10 == 0x37) {
        *at += 2;
        return 0x10000 + ((first & 0x3ff) << 10 | (second & 0x3ff));
    }
    return first >> 11 == 0x1b ? REPLACEMENT : first;
}

/* A byte that is no UTF-8 is read as Windows-1252, of whose own characters only the quotes matter here. */
static uint32_t next_utf8(struct bytes bytes, size_t *at)
{
    uint32_t first = bytes.data[*at];
    if (first < 0x80) {
        (*at)++;
        return first;
    }
    char window[5] = "";
    memcpy(window, bytes.data + *at, bytes.size - *at < 4 ? bytes.size - *at : 4);
    const char *end = window;
    uint32_t character = utf8_next(&end);
    *at += (size_t)(end - window);
    if (character != UTF8_INVALID) {
        return character;
    }
    if (first >= 0x91 && first <= 0x94) {
        return first <= 0x92 ? '\'' : '"';
    }
    return first < 0xa0 ? ' ' : first;
}

/* Editors and web pages turn these into their typographic forms. 0 drops the character. */
static uint32_t plain_form(uint32_t character)
{
    switch (character) {
    case 0x2018:
    case 0x2019:
        return '\'';
    case 0x201c:
    case 0x201d:
        return '"';
    case 0xa0:
    case 0x202f:
    case 0x3000:
        return ' ';
    case 0x200b:
    case 0xfeff:
        return 0;
    default:
        return character >= 0xff01 && character <= 0xff5e ? character - 0xfee0 : character;
    }
}

/* The end of the ECMA-48 sequence that starts with the escape at `text`. */
static const char *skip_escape(const char *text)
{
    if (text[1] == ']') {
        text += 2 + strcspn(text + 2, "\a\033\n");
        return *text == BELL ? text + 1 : text;
    }
    const char *end = text + 1 + (text[1] == '[');
    while (*end >= ' ' && *end < (text[1] == '[' ? '@' : '0')) {
        end++;
    }
    return *end > ' ' && *end <= '~' ? end + 1 : end;
}

static char *tidy_lines(char *text)
{
    char *out = text;
    for (const char *in = text; *in;) {
        if (*in == ESCAPE) {
            in = skip_escape(in);
        } else if (*in == '\r') {
            in += strspn(in, "\r");
            in += *in == '\n';
            *out++ = '\n';
        } else {
            *out++ = *in++;
        }
    }
    *out = '\0';
    return text;
}

char *text_decode(struct arena *arena, struct bytes bytes)
{
    enum encoding encoding = detect(bytes);
    if (encoding == BINARY) {
        return NULL;
    }
    struct buffer out = {
        .arena = arena, .data = arena_alloc(arena, bytes.size + 1), .capacity = bytes.size + 1};
    for (size_t at = 0; at < bytes.size;) {
        uint32_t character =
            plain_form(encoding == UTF8 ? next_utf8(bytes, &at) : next_utf16(bytes, &at, encoding));
        if (character) {
            utf8_add(&out, character);
        }
    }
    return tidy_lines(buffer_text(&out));
}

char *text_next_line(char **rest)
{
    char *line = *rest;
    if (!line || !*line) {
        return NULL;
    }
    char *end = line + strcspn(line, "\n");
    *rest = *end ? end + 1 : end;
    *end = '\0';
    if (end > line && end[-1] == '\r') {
        end[-1] = '\0';
    }
    return line;
}
