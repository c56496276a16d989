#include "data/files/windows_names.h"

#include <string.h>

#include "base/text.h"

static bool isSlash(char c)
{
    return c == '/' || c == '\\';
}

/* Whatever follows the first dot makes no difference. */
static bool namesDevice(const char *name)
{
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", "conin$", "conout$", NULL};
    static const char *const NUMBERED[] = {"com", "lpt", NULL};
    int length = (int)strcspn(name, "./");
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    bool isNumbered = length == 4 && name[3] >= '1' && name[3] <= '9';
    return indexOfName(isNumbered ? NUMBERED : DEVICES,
                       formatLine("%.*s", length - isNumbered, name).text) >= 0;
}

bool isValidOnWindows(const char *path)
{
    for (const char *at = path; *at; at++) {
        bool isFirst = at == path || at[-1] == '/';
        bool isLast = !at[1] || at[1] == '/';
        if ((unsigned char)*at < ' ' || strchr("<>:\"\\|?*", *at) ||
            (isLast && strchr(". ", *at)) || (isFirst && namesDevice(at))) {
            return false;
        }
    }
    return true;
}

const char *withoutServer(const char *path)
{
    /* As in \\server\share, \\.\pipe and \??\UNC\server. */
    if (!isSlash(path[0]) || !(isSlash(path[1]) || path[1] == '?')) {
        return path;
    }
    const char *name = path + strlen(path);
    while (!isSlash(name[-1])) {
        name--;
    }
    return name;
}
