/* Writes HTML. Markup comes only from string literals, and everything else is escaped, so text from
 * a mod cannot become markup. Private to src/simulation. */
#pragma once

#include "base/text.h"

/* All zeroes is empty. It is not ended by a NUL. Release it with ARRAY_FREE(). */
typedef ARRAY(char) Html;

/* Adds the markup. In it, each %s stands for a text, which is escaped, each %d for an int, and %%
 * for itself. There are no other conversions. */
void putHtml(Html *html, const char *markup, ...) PRINTF_LIKE(2, 3);
/* For a %s. */
Line formatCount(int64_t count);
