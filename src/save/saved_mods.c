/* A mod that is not where the save says is looked for in this order:
 *
 *   1. among the player's mods, by its fingerprint;
 *   2. among the player's mods, by its file name or by the name in its mod.yaml;
 *   3. in the folder where it was and in the save's folder, by its fingerprint. */
#include "save/saved_mods.h"

#include <string.h>

/* A folder such as Downloads can hold any number of zips, and each costs a read. */
enum { MOST_NEIGHBOURS = 256 };

/* The mods in the folders that have been searched so far. */
typedef struct Neighbours {
    ARRAY(Mod) mods;
    Table folders;
    Arena arena;
} Neighbours;

static void addNeighbours(Neighbours *neighbours, const char *program, const char *sibling)
{
    Arena *arena = &neighbours->arena;
    const char *folder = absolutePath(folderOf(sibling, arena), arena);
    if (tableGet(&neighbours->folders, folder) || neighbours->folders.count == MOST_NEIGHBOURS) {
        return;
    }
    tableSet(&neighbours->folders, folder, neighbours);
    Names names = {0};
    listDiskFolder(folder, arena, &names);
    for (int i = 0; i < names.count && neighbours->mods.count < MOST_NEIGHBOURS; i++) {
        const char *path = arenaFormat(arena, "%s/%s", folder, names.items[i]);
        if (endsWithIgnoringCase(path, ".zip") || isFolder(arenaFormat(arena, "%s/data", path))) {
            Mod mod = {.path = path};
            describeModAt(program, arena, &mod);
            ARRAY_PUSH(&neighbours->mods, mod);
        }
    }
    ARRAY_FREE(&names);
}

static const char *findNeighbour(Neighbours *neighbours, const ModSearch *search, const char *place,
                                 uint64_t fingerprint)
{
    addNeighbours(neighbours, search->program, place);
    if (search->savePath) {
        addNeighbours(neighbours, search->program, search->savePath);
    }
    for (int i = 0; i < neighbours->mods.count; i++) {
        if (neighbours->mods.items[i].fingerprint == fingerprint) {
            return neighbours->mods.items[i].path;
        }
    }
    return NULL;
}

static bool hasSameName(const Mod *mod, const SavedMod *saved)
{
    return strcmp(baseName(mod->fullPath), baseName(saved->path)) == 0 ||
           (saved->name && strcmp(mod->info.name, saved->name) == 0);
}

static const Mod *findUsualMod(const ModSet *usual, const SavedMod *saved)
{
    const Mod *sameName = NULL;
    for (int i = 0; i < usual->mods.count; i++) {
        const Mod *mod = &usual->mods.items[i];
        if (saved->fingerprint != 0 && mod->fingerprint == saved->fingerprint) {
            return mod;
        }
        sameName = hasSameName(mod, saved) ? mod : sameName;
    }
    return sameName;
}

/* The mod as the label names it. Its file may be gone. */
static Mod modAsSaved(const ModSearch *search, const SavedMod *saved, Arena *arena)
{
    bool installed = !strpbrk(saved->path, "/\\") && *saved->path != '.';
    return installed ? (Mod){.path = arenaFormat(arena, "%s/%s", search->modsFolder, saved->path),
                             .installed = saved->path}
                     : (Mod){.path = saved->path};
}

/* Its path is NULL if it cannot be found. */
static Mod findMovedMod(const ModSearch *search, const SavedMod *saved, const char *place,
                        Neighbours *neighbours)
{
    const Mod *usual = findUsualMod(search->usual, saved);
    if (usual) {
        return (Mod){.path = usual->path, .installed = usual->installed};
    }
    return (Mod){.path = saved->fingerprint == 0
                             ? NULL
                             : findNeighbour(neighbours, search, place, saved->fingerprint)};
}

void findSavedMods(const ModSearch *search, const SaveLabel *label, ModSet *set, Names *missing)
{
    Neighbours neighbours = {0};
    for (int i = 0; i < label->mods.count; i++) {
        const SavedMod *saved = &label->mods.items[i];
        Mod mod = modAsSaved(search, saved, &neighbours.arena);
        const char *place = mod.path;
        if (isAbsent(place)) {
            mod = findMovedMod(search, saved, place, &neighbours);
        }
        const Mod *usual = mod.path ? findActiveMod(search->usual, mod.path) : NULL;
        mod = usual ? *usual : mod; /* which keeps the path as the user spelled it */
        if (mod.path && !findActiveMod(set, mod.path)) {
            addToModSet(set, mod);
        } else if (!mod.path && !saved->cosmetic) {
            ARRAY_PUSH(missing, arenaString(&set->arena, place));
        }
    }
    ARRAY_FREE(&neighbours.mods);
    freeTable(&neighbours.folders);
    freeArena(&neighbours.arena);
}
