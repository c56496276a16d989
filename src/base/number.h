/* Decimal numbers to and from text, always with '.' as the decimal point. strtod() and printf()
 * follow the C locale, which a library such as an input method may change at any time. */
#pragma once

#include "base/text.h"

/* As strtod() in the "C" locale. `*end` is `text` itself if no number starts there. */
double parseNumber(const char *text, const char **end);
/* As "%.*g": up to that many significant digits, without trailing zeroes. */
Line formatNumber(double number, int digits);
/* As "%.*f": exactly that many decimals. */
Line formatFixed(double number, int decimals);
/* For messages: "1 tile", "2 tiles", "0 abilities". The noun's plural must be regular. */
Line counted(int64_t count, const char *noun);
