/* A depth-first search for folders that hold mod.yaml or one of MOD_FOLDERS. Hidden and junk
 * folders are entered only in a second pass, if the first finds nothing. */
#include "data/files/mod_root.h"

#include <string.h>

#include "data/files/file_name.h"

enum { MOST_WRAPPERS = 3 };

static const char *const MOD_INFO_NAMES[] = {"mod.yaml", "mod.yml", NULL};
static const char *const MOD_FOLDERS[] = {"data", "gfx", "sound", "fonts", NULL};

typedef struct RootSearch {
    const Mount *mount;
    bool entersJunk;
    Names roots;
    Arena arena;
} RootSearch;

/* A mod's own folder may be called "sound" or "data". It then holds data/, and no data file. */
static bool isWrapperItself(RootSearch *search, const char *folder)
{
    FolderItems items = {0};
    listMountFolder(search->mount, folder, &search->arena, &items);
    bool hasDataFolder = false;
    bool hasDataFile = false;
    for (int i = 0; i < items.count; i++) {
        const char *name = items.items[i].name;
        hasDataFolder |= items.items[i].kind == ENTRY_FOLDER && sameIgnoringCase(name, "data");
        hasDataFile |=
            isYamlName(name) && !isJunkName(name) && indexOfName(MOD_INFO_NAMES, name) < 0;
    }
    ARRAY_FREE(&items);
    return hasDataFolder && !hasDataFile;
}

static bool isMod(RootSearch *search, const char *folder, const FolderItems *items)
{
    const FolderItem *part = NULL;
    int parts = 0;
    for (int i = 0; i < items->count; i++) {
        const char *name = items->items[i].name;
        if (indexOfName(MOD_FOLDERS, name) >= 0 || indexOfName(MOD_INFO_NAMES, name) >= 0) {
            part = &items->items[i];
            parts++;
        }
    }
    if (parts != 1 || part->kind != ENTRY_FOLDER) {
        return parts > 0;
    }
    return !isWrapperItself(search, joinPath(&search->arena, folder, part->name));
}

static bool mayEnter(const RootSearch *search, const FolderItem *item)
{
    /* macOS puts a copy of the folder tree, holding only metadata, in __MACOSX. */
    return item->kind == ENTRY_FOLDER &&
           (search->entersJunk ? strcmp(item->name, "__MACOSX") != 0 : !isJunkName(item->name));
}

/* Adds the mods at or under the folder, and stops at the second. */
static void findMods(RootSearch *search, const char *folder, int depth)
{
    FolderItems items = {0};
    listMountFolder(search->mount, folder, &search->arena, &items);
    if (isMod(search, folder, &items)) {
        ARRAY_PUSH(&search->roots, folder);
    } else if (depth < MOST_WRAPPERS) {
        for (int i = 0; i < items.count && search->roots.count < 2; i++) {
            if (mayEnter(search, &items.items[i])) {
                findMods(search, joinPath(&search->arena, folder, items.items[i].name), depth + 1);
            }
        }
    }
    ARRAY_FREE(&items);
}

const char *findModRoot(const Mount *mount, Arena *arena, Diagnostics *diagnostics)
{
    RootSearch search = {.mount = mount};
    findMods(&search, "", 0);
    if (search.roots.count == 0) {
        search.entersJunk = true; /* the mod's folder may be called "#1" or ".bog" */
        findMods(&search, "", 0);
    }
    const char *root = NULL;
    if (search.roots.count == 1) {
        root = joinPath(arena, search.roots.items[0], "");
    } else if (search.roots.count == 0) {
        reportFileError(diagnostics, mount->path,
                        "this is not a mod: expected data/, gfx/, sound/ or fonts/ inside it");
    } else {
        reportFileError(diagnostics, mount->path,
                        "this holds several mods, such as %.100s/ and %.100s/; give each by itself",
                        search.roots.items[0], search.roots.items[1]);
    }
    ARRAY_FREE(&search.roots);
    freeArena(&search.arena);
    return root;
}
