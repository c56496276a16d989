/* The C library does the conversion, and the decimal point is swapped on the way in or out. That
 * needs no system-specific locale calls, and changes nothing that another thread can see. */
#include "base/number.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Decimal and hexadecimal numbers, "inf" and "nan", without the point. */
static const char NUMBER_CHARACTERS[] = "0123456789+-abcdefABCDEFxXpPiInNtTyY";

/* The current locale's decimal point, which may be several bytes long. localeconv() would give
 * it too, but is not thread-safe. */
static Line localePoint(void)
{
    Line sample = formatLine("%.1f", 0.5);
    Line point = {""};
    appendBytes(&point, sample.text + 1, strlen(sample.text) - 2);
    return point;
}

double parseNumber(const char *text, const char **end)
{
    const char *start = text + strspn(text, WHITE_SPACE);
    size_t before = strspn(start, NUMBER_CHARACTERS);
    bool hasPoint = start[before] == '.';
    const char *fraction = start + before + hasPoint;
    size_t after = hasPoint ? strspn(fraction, NUMBER_CHARACTERS) : 0;
    Line point = hasPoint ? localePoint() : (Line){""};
    size_t pointLength = strlen(point.text);

    size_t size = before + pointLength + after + 1;
    char *local = allocate(size, 1);
    snprintf(local, size, "%.*s%s%.*s", (int)before, start, point.text, (int)after, fraction);
    char *stop = NULL;
    double number = strtod(local, &stop);
    size_t used = (size_t)(stop - local);
    free(local);

    *end = used == 0        ? text
           : used <= before ? start + used
                            : fraction + (used - before - pointLength);
    return number;
}

static Line withPlainPoint(Line local)
{
    Line point = localePoint();
    const char *found = strstr(local.text, point.text);
    return found ? formatLine("%.*s.%s", (int)(found - local.text), local.text,
                              found + strlen(point.text))
                 : local;
}

Line formatNumber(double number, int digits)
{
    return withPlainPoint(formatLine("%.*g", digits, number));
}

Line formatFixed(double number, int decimals)
{
    return withPlainPoint(formatLine("%.*f", decimals, number));
}

Line counted(int64_t count, const char *noun)
{
    bool losesY = count != 1 && endsWithIgnoringCase(noun, "ty");
    return formatLine("%" PRId64 " %.*s%s", count, (int)strlen(noun) - losesY, noun,
                      count == 1 ? ""
                      : losesY   ? "ies"
                                 : "s");
}
