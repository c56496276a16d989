/* The names of mods and maps, which become the names of folders and files. */
#include <string.h>

#include "data/files/file_name.h"
#include "project/project.h"

#define ID_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789"

/* Windows takes these for devices, in any folder and with any ending. */
static bool isDeviceId(const char *id)
{
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", NULL};
    bool isPort = (startsWith(id, "com") || startsWith(id, "lpt")) && strlen(id) == 4 &&
                  strchr("0123456789", id[3]);
    return isPort || indexOfName(DEVICES, id) >= 0;
}

bool isGoodFileId(const char *id)
{
    size_t length = strlen(id);
    return strspn(id, ID_LETTERS) > 0 && strspn(id, ID_LETTERS "-_") == length &&
           length <= LONGEST_FILE_ID && !isDeviceId(id);
}

Line makeFileId(const char *text, const char *fallback)
{
    const size_t roomForNumber = 6;
    Line lower = formatLine("%s", text);
    makeLowerCase(lower.text);
    Line id = {""};
    for (const char *next = lower.text; *(next += strcspn(next, ID_LETTERS));) {
        size_t length = strspn(next, ID_LETTERS "_");
        appendText(&id, *id.text ? "-" : "");
        appendBytes(&id, next, length);
        next += length;
    }
    id.text[LONGEST_FILE_ID - roomForNumber] = '\0';
    return isGoodFileId(id.text) ? id : formatLine("%s", fallback);
}

void listProjects(const char *userFolder, Arena *arena, Names *ids)
{
    const char *folder = joinPath(arena, userFolder, "mods");
    Names names = {0};
    listDiskFolder(folder, arena, &names);
    for (int i = 0; i < names.count; i++) {
        if (!isJunkName(names.items[i]) && isFolder(joinPath(arena, folder, names.items[i]))) {
            ARRAY_PUSH(ids, names.items[i]);
        }
    }
    ARRAY_FREE(&names);
}

static bool isInstalledAs(const Names *installed, const char *id)
{
    for (int i = 0; i < installed->count; i++) {
        if (sameFileName(installed->items[i], id) ||
            sameFileName(installed->items[i], formatLine("%s.zip", id).text)) {
            return true;
        }
    }
    return false;
}

bool isProjectIdTaken(const char *userFolder, const char *id)
{
    Arena arena = {0};
    Names installed = {0};
    listDiskFolder(joinPath(&arena, userFolder, "mods"), &arena, &installed);
    bool isTaken = isInstalledAs(&installed, id);
    ARRAY_FREE(&installed);
    freeArena(&arena);
    return isTaken;
}

Line unusedProjectId(const char *userFolder, const char *wanted)
{
    Line base = makeFileId(wanted, "my-mod");
    Line id = base;
    for (int number = 2; isProjectIdTaken(userFolder, id.text); number++) {
        id = formatLine("%s-%d", base.text, number);
    }
    return id;
}
