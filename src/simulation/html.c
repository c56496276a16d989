#include "simulation/html.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>

static void putRaw(Html *html, const char *text)
{
    for (; *text; text++) {
        ARRAY_PUSH(html, *text);
    }
}

/* Safe both between tags and in a quoted attribute. */
static void putEscaped(Html *html, const char *text)
{
    while (*text) {
        const char *start = text;
        uint32_t character = nextCharacter(&text);
        if (character == '&' || character == '<' || character == '>' || character == '"' ||
            character == '\'' || character == 0xfffd) {
            putRaw(html, formatLine("&#%d;", (int)character).text);
        } else if (character < ' ') {
            ARRAY_PUSH(html, ' ');
        } else {
            for (; start < text; start++) {
                ARRAY_PUSH(html, *start);
            }
        }
    }
}

void putHtml(Html *html, const char *markup, ...)
{
    va_list values;
    va_start(values, markup);
    for (const char *at = markup; *at; at++) {
        if (*at != '%' || *++at == '%') {
            ARRAY_PUSH(html, *at);
        } else if (*at == 'd') {
            putRaw(html, formatLine("%d", va_arg(values, int)).text);
        } else {
            assert(*at == 's');
            putEscaped(html, va_arg(values, const char *));
        }
    }
    va_end(values);
}

Line formatCount(int64_t count)
{
    return formatLine("%" PRId64, count);
}
