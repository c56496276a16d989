#include "content/checks/map_copies.h"

#include <string.h>

#include "base/text.h"

static bool startsCopySuffix(const char *text)
{
    static const char *const SUFFIXES[] = {" - copy",  " - copie", " - copia",      " - cópia",
                                           " - kopie", " - kopia", " copy",         " kopie",
                                           " (copy",   " (kopie",  " (another copy"};
    for (size_t i = 0; i < sizeof SUFFIXES / sizeof *SUFFIXES; i++) {
        if (startsWith(text, SUFFIXES[i])) {
            return true;
        }
    }
    const char *bracket = text + (*text == ' ');
    size_t digits = *bracket == '(' ? strspn(bracket + 1, "0123456789") : 0;
    return digits > 0 && bracket[1 + digits] == ')';
}

const char *originalMapName(const char *name, Arena *arena)
{
    const char *lower = arenaLowerCase(arena, name);
    bool hasPrefix = startsWith(lower, "copy of ");
    const char *start = hasPrefix ? lower + strlen("copy of ") : lower;
    for (const char *end = start; *end; end++) {
        if (startsCopySuffix(end)) {
            return arenaText(arena, start, (size_t)(end - start));
        }
    }
    return hasPrefix ? start : NULL;
}
