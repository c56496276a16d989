#include "data/files/file_name.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* No file's name is longer, and normalising takes quadratic time on a long run of accents. */
enum { LONGEST_FOLDED_NAME = 1280 };

static bool isAscii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80) {
        text++;
    }
    return !*text;
}

/* A name on disk need not be UTF-8. In one that is not, only ASCII letters have a case. */
static const char *foldName(Arena *arena, const char *name)
{
    utf8proc_uint8_t *mapped = NULL;
    if (!isAscii(name) && strlen(name) <= LONGEST_FOLDED_NAME) {
        utf8proc_map((const utf8proc_uint8_t *)name, 0, &mapped,
                     UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
    }
    const char *folded = arenaLowerCase(arena, mapped ? (const char *)mapped : name);
    free(mapped);
    return endsWithIgnoringCase(folded, ".yml")
               ? arenaFormat(arena, "%.*s.yaml", (int)(strlen(folded) - strlen(".yml")), folded)
               : folded;
}

const char *foldFileName(Arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash) {
        return foldName(arena, path);
    }
    const char *folder = foldName(arena, arenaText(arena, path, (size_t)(slash - path)));
    return arenaFormat(arena, "%s/%s", folder, foldName(arena, slash + 1));
}

bool sameFileName(const char *a, const char *b)
{
    Arena arena = {0};
    bool same = strcmp(foldFileName(&arena, a), foldFileName(&arena, b)) == 0;
    freeArena(&arena);
    return same;
}

bool isYamlName(const char *name)
{
    return endsWithIgnoringCase(name, ".yaml") || endsWithIgnoringCase(name, ".yml");
}

bool isJunkName(const char *name)
{
    static const char *const JUNK[] = {"__MACOSX", "Thumbs.db", "desktop.ini", NULL};
    return *name == '.' || *name == '#' || endsWithIgnoringCase(name, "~") ||
           indexOfName(JUNK, name) >= 0;
}
