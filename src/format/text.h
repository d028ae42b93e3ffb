/* Text as people save it. */
#ifndef GPUWHY_FORMAT_TEXT_H
#define GPUWHY_FORMAT_TEXT_H

#include "base/bytes.h"
#include "base/str.h"

/* UTF-8 with \n line ends and no terminal escapes, from UTF-8, UTF-16 or Windows-1252.
 * NULL if the bytes are no text. */
char *text_decode(struct arena *arena, struct bytes bytes);

/* Ends the next line in place and returns it, or NULL at the end. */
char *text_next_line(char **rest);

#endif
