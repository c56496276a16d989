#include "content/library.h"

#include <string.h>

#include "content/settings.h"
#include "content/stamp.h"

static const char *shelfPath(const Library *library, const char *name, Arena *arena)
{
    return arenaFormat(arena, "%s/mods/%s", library->userFolder ? library->userFolder : ".", name);
}

static void freeEdition(Edition *edition)
{
    destroyContent(edition->content);
    ARRAY_FREE(&edition->mods);
    freeArena(&edition->arena);
    *edition = (Edition){0};
}

static bool holdsName(const char *const *names, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(names[i], name) == 0) {
            return true;
        }
    }
    return false;
}

/* True if the same folder or zip is among the mods that are on. */
static bool isLoaded(const Edition *edition, const char *path)
{
    for (int i = 0; i < edition->mods.count; i++) {
        const Mod *mod = &edition->mods.items[i];
        if (mod->state == MOD_ON && isSameFile(mod->path, path)) {
            return true;
        }
    }
    return false;
}

static void addToEdition(Edition *edition, const char *path, const char *shelved, ModState state)
{
    Mod mod = {.path = arenaString(&edition->arena, path), .state = state};
    mod.shelved = shelved ? arenaString(&edition->arena, shelved) : NULL;
    mod.info.name = mod.shelved ? mod.shelved : mod.path;
    ARRAY_PUSH(&edition->mods, mod);
}

/* In the player's order, and then those that are new. */
static void addShelf(const Library *library, Edition *edition)
{
    Diagnostics ignored = {0}; /* the window reports what is wrong with the settings */
    Settings settings;
    loadSettings(&settings, library->userFolder, NULL, &ignored);
    Names found = {0};
    listOwnFolder(shelfPath(library, "", &ignored.arena), &ignored.arena, &found);
    Names added = {0};
    for (int i = 0; i < settings.modOrder.count + found.count; i++) {
        int ordered = settings.modOrder.count;
        const char *name = i < ordered ? settings.modOrder.items[i] : found.items[i - ordered];
        const char *path = shelfPath(library, name, &ignored.arena);
        if (holdsName(found.items, found.count, name) && isModPath(path) &&
            !holdsName(added.items, added.count, name)) {
            bool off = holdsName(settings.modsOff.items, settings.modsOff.count, name);
            addToEdition(edition, path, name, off ? MOD_OFF : MOD_ON);
            ARRAY_PUSH(&added, name);
        }
    }
    ARRAY_FREE(&added);
    ARRAY_FREE(&found);
    freeSettings(&settings);
    freeDiagnostics(&ignored);
}

/* Mounts afresh the first `count` mods, those that are on, so that a changed zip is read again. */
static bool mountEdition(Library *library, Edition *edition, int count, Diagnostics *diagnostics)
{
    closeFiles(&library->files);
    bool good = openFiles(&library->files, library->program, NULL, diagnostics);
    for (int i = 0; i < count && library->files.layers.count > 0; i++) {
        Mod *mod = &edition->mods.items[i];
        if (mod->state == MOD_ON && addMod(&library->files, mod->path, diagnostics)) {
            Diagnostics ignored = {0}; /* loading the content reports these */
            readModInfo(&library->files, library->files.layers.count - 1, &edition->arena,
                        &mod->info, &ignored);
            freeDiagnostics(&ignored);
        } else if (mod->state == MOD_ON) {
            good = false;
        }
    }
    return good;
}

static bool loadEdition(Library *library, Edition *edition, int count, Diagnostics *diagnostics)
{
    destroyContent(edition->content);
    bool mounted = mountEdition(library, edition, count, diagnostics);
    edition->content = mounted ? loadContent(&library->files, diagnostics) : NULL;
    return edition->content && (!library->vet || library->vet(edition->content, diagnostics));
}

static void skipMod(Edition *edition, Mod *mod, Diagnostics *faults, Diagnostics *diagnostics)
{
    mod->state = MOD_BROKEN;
    for (int i = faults->list.count - 1; i >= 0; i--) {
        if (faults->list.items[i].severity == SEVERITY_ERROR) {
            mod->fault =
                arenaString(&edition->arena, describeDiagnostic(&faults->list.items[i]).text);
        }
    }
    reportWarning(diagnostics, (Place){&(Source){.path = mod->path}, 1, 1},
                  "this mod has mistakes, and is skipped");
    int errors = diagnostics->errors;
    moveDiagnostics(diagnostics, faults);
    diagnostics->errors = errors; /* the game goes on */
}

/* Adds the mods one at a time, to find whose fault it is. Those that are on in `spared` stay. */
static void skipBrokenMods(Library *library, Edition *edition, const Edition *spared,
                           Diagnostics *diagnostics)
{
    Diagnostics faults = {0};
    bool sound = loadEdition(library, edition, 0, &faults); /* or it is the game's own */
    for (int i = 0; i < edition->mods.count && sound; i++) {
        Mod *mod = &edition->mods.items[i];
        freeDiagnostics(&faults);
        if (mod->shelved && mod->state == MOD_ON &&
            !loadEdition(library, edition, i + 1, &faults)) {
            sound = !isLoaded(spared, mod->path);
            if (sound) {
                skipMod(edition, mod, &faults, diagnostics);
            }
        }
    }
    freeDiagnostics(&faults);
}

static const Content *loadStaged(Library *library, const Edition *spared, Diagnostics *diagnostics)
{
    Edition *edition = &library->staged;
    Diagnostics found = {0};
    bool good = loadEdition(library, edition, edition->mods.count, &found);
    if (!good && !edition->pinned) {
        freeDiagnostics(&found);
        skipBrokenMods(library, edition, spared, diagnostics);
        good = loadEdition(library, edition, edition->mods.count, &found);
    }
    moveDiagnostics(diagnostics, &found);
    if (!good) {
        freeEdition(edition);
        mountEdition(library, &library->current, library->current.mods.count, &found);
        freeDiagnostics(&found);
    }
    return edition->content;
}

const Content *stageLibrary(Library *library, ModChoice choice, Diagnostics *diagnostics)
{
    Edition *edition = &library->staged;
    const Edition *current = &library->current;
    edition->pinned = choice == MODS_AS_NOW && current->pinned;
    for (int i = 0; i < current->mods.count && edition->pinned; i++) {
        addToEdition(edition, current->mods.items[i].path, current->mods.items[i].shelved, MOD_ON);
    }
    if (!edition->pinned && library->userFolder) {
        addShelf(library, edition);
    }
    for (int i = 0; i < library->named.count && !edition->pinned; i++) {
        addToEdition(edition, library->named.items[i], NULL, MOD_ON);
    }
    return loadStaged(library, choice == MODS_AS_NOW ? current : &(Edition){0}, diagnostics);
}

static bool sameMods(const Library *library, const Edition *edition)
{
    Arena arena = {0};
    SaveLabel now = {0};
    labelMods(library, &now, &arena);
    bool same = now.mods.count == edition->mods.count;
    for (int i = 0; i < edition->mods.count && same; i++) {
        const Mod *mod = &edition->mods.items[i];
        same = strcmp(now.mods.items[i],
                      mod->shelved ? mod->shelved : absolutePath(mod->path, &arena)) == 0;
    }
    freeArena(&arena);
    return same;
}

/* A named mod stands in for one of the same name that has moved. */
static bool isReplaced(const Library *library, const char *path, Arena *arena)
{
    bool replaced = false;
    for (int i = 0; i < library->named.count; i++) {
        const char *named = absolutePath(library->named.items[i], arena);
        replaced |= strcmp(baseName(named), baseName(path)) == 0;
    }
    return replaced;
}

static bool pinMods(Library *library, const char *path, const SaveLabel *label,
                    Diagnostics *diagnostics)
{
    Edition *edition = &library->staged;
    bool whole = true;
    edition->pinned = true;
    for (int i = 0; i < label->mods.count; i++) {
        const char *name = label->mods.items[i];
        bool shelved = !strpbrk(name, "/\\") && *name != '.';
        const char *place = shelved ? shelfPath(library, name, &edition->arena) : name;
        if (isRegularFile(place) || isFolder(place)) {
            addToEdition(edition, place, shelved ? name : NULL, MOD_ON);
        } else if (!isReplaced(library, place, &edition->arena)) {
            reportFileError(diagnostics, path,
                            "this needs the mod '%s', which is missing; put it back, or give its "
                            "new place, under the same name, with --mod",
                            place);
            whole = false;
        }
    }
    for (int i = 0; i < library->named.count; i++) {
        if (!isLoaded(edition, library->named.items[i])) {
            addToEdition(edition, library->named.items[i], NULL, MOD_ON);
        }
    }
    return whole;
}

Stored stageSavedGame(Library *library, const char *path, SavedGame *game, Diagnostics *diagnostics)
{
    Arena arena = {0};
    SaveLabel label = {0};
    *game = (SavedGame){0};
    Stored stored = readSaveLabel(path, &arena, &label, diagnostics);
    bool whole = stored == STORED_GOOD && pinMods(library, path, &label, diagnostics);
    const Content *content = library->current.content;
    if (!whole || sameMods(library, &library->staged)) {
        freeEdition(&library->staged);
    } else {
        content = loadStaged(library, &library->current, diagnostics);
    }
    if (stored == STORED_ABSENT) {
        reportFileError(diagnostics, path, "there is no such file");
    } else if (stored == STORED_GOOD) {
        stored = whole && content ? readGame(content, path, game, diagnostics) : STORED_DAMAGED;
    }
    if (stored != STORED_GOOD) {
        abandonLibrary(library);
    }
    freeArena(&arena);
    return stored;
}

void commitLibrary(Library *library)
{
    if (library->staged.content) {
        freeEdition(&library->current);
        library->current = library->staged;
        library->staged = (Edition){0};
    }
}

void abandonLibrary(Library *library)
{
    if (library->staged.content) {
        Diagnostics ignored = {0};
        freeEdition(&library->staged);
        mountEdition(library, &library->current, library->current.mods.count, &ignored);
        freeDiagnostics(&ignored);
    }
}

void nameMod(Library *library, const char *path)
{
    ARRAY_PUSH(&library->named, arenaString(&library->arena, path));
}

bool openLibrary(Library *library, Diagnostics *diagnostics)
{
    stageLibrary(library, MODS_USUAL, diagnostics);
    commitLibrary(library);
    return library->current.content != NULL;
}

void closeLibrary(Library *library)
{
    freeEdition(&library->staged);
    freeEdition(&library->current);
    closeFiles(&library->files);
    ARRAY_FREE(&library->named);
    freeArena(&library->arena);
}

void labelMods(const Library *library, SaveLabel *label, Arena *arena)
{
    const Edition *edition = &library->current;
    const char **names = arenaAllocate(arena, (size_t)edition->mods.count + 1, sizeof *names);
    label->mods.items = names;
    label->mods.count = 0;
    for (int i = 0; i < edition->mods.count; i++) {
        const Mod *mod = &edition->mods.items[i];
        if (mod->state == MOD_ON) {
            names[label->mods.count++] =
                mod->shelved ? mod->shelved : absolutePath(mod->path, arena);
        }
    }
}

uint64_t stampLibrary(const Library *library)
{
    Arena arena = {0};
    const char *const parts[] = {"data", "gfx"}; /* each file that is watched costs an idle game */
    uint64_t stamp = library->userFolder ? stampFile(0, shelfPath(library, "", &arena)) : 0;
    for (int i = 0; i < COUNT_OF(parts) && library->files.layers.count > 0; i++) {
        stamp = stampTree(stamp, shownPath(&library->files, 0, parts[i], &arena));
    }
    for (int i = 0; i < library->current.mods.count; i++) {
        const Mod *mod = &library->current.mods.items[i];
        stamp = mod->state == MOD_OFF ? stamp : stampTree(stamp, mod->path);
    }
    freeArena(&arena);
    return stamp;
}
