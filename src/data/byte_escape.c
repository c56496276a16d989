#include "data/byte_escape.h"

#include <string.h>
#include <utf8proc.h>

enum { ESCAPE_BASE = 0x10ff00, FIRST_ESCAPE = ESCAPE_BASE + 0x80, LONGEST_CHARACTER = 4 };

const char *escapeBytes(Arena *arena, const char *text)
{
    utf8proc_uint8_t *escaped = arenaAllocate(arena, strlen(text) + 1, LONGEST_CHARACTER);
    utf8proc_uint8_t *end = escaped;
    for (const utf8proc_uint8_t *next = (const utf8proc_uint8_t *)text; *next;) {
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t length = utf8proc_iterate(next, -1, &character);
        /* A character that looks like an escape is escaped too, byte by byte. */
        bool plain = length > 0 && character < FIRST_ESCAPE;
        end += utf8proc_encode_char(plain ? character : ESCAPE_BASE + *next, end);
        next += plain ? length : 1;
    }
    return (const char *)escaped;
}

const char *unescapeBytes(Arena *arena, const char *text)
{
    utf8proc_uint8_t *bytes = arenaAllocate(arena, strlen(text) + 1, 1);
    utf8proc_uint8_t *end = bytes;
    for (const utf8proc_uint8_t *next = (const utf8proc_uint8_t *)text; *next;) {
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t length = utf8proc_iterate(next, -1, &character);
        bool escaped = length > 0 && character >= FIRST_ESCAPE;
        *end++ = escaped ? (utf8proc_uint8_t)(character - ESCAPE_BASE) : *next;
        next += escaped ? length : 1;
    }
    return (const char *)bytes;
}
