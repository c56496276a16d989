#include "data/files/file_url.h"

#include <string.h>

#include "base/text.h"

const char *fileUrl(const char *path, Arena *arena)
{
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
    static const char HEX[] = "0123456789ABCDEF";
    char *escaped = arenaAllocate(arena, 3 * strlen(path) + 1, 1);
    char *end = escaped;
    for (const char *at = path; *at; at++) {
        bool endsDrive = *at == ':' && at == path + 1 && *path != '/';
        if (endsDrive || strchr(PLAIN, *at)) {
            *end++ = *at;
        } else {
            *end++ = '%';
            *end++ = HEX[(unsigned char)*at / 16];
            *end++ = HEX[(unsigned char)*at % 16];
        }
    }
    const char *slashes = startsWith(path, "//") ? "" : *path == '/' ? "//" : "///";
    return arenaFormat(arena, "file:%s%s", slashes, escaped);
}
