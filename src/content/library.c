#include "content/library.h"

#include <string.h>

#include "content/saved_mods.h"
#include "content/settings.h"
#include "content/stamp.h"

static const char *modsFolder(const Library *library, Arena *arena)
{
    return arenaFormat(arena, "%s/mods", library->userFolder ? library->userFolder : ".");
}

static ModLoader loaderOf(Library *library)
{
    return (ModLoader){library->program, &library->files, library->validate};
}

/* In the player's order, and then those that are new. */
static void addInstalledMods(const Library *library, ModSet *set)
{
    Diagnostics ignored = {0}; /* the window reports what is wrong with the settings */
    Settings settings;
    loadSettings(&settings, library->userFolder, NULL, &ignored);
    const char *folder = modsFolder(library, &ignored.arena);
    Names found = {0};
    listOwnFolder(folder, &ignored.arena, &found);
    Names added = {0};
    for (int i = 0; i < settings.modOrder.count + found.count; i++) {
        int ordered = settings.modOrder.count;
        const char *name = i < ordered ? settings.modOrder.items[i] : found.items[i - ordered];
        const char *path = arenaFormat(&ignored.arena, "%s/%s", folder, name);
        if (holdsName(found.items, found.count, name) && isModPath(path) &&
            !holdsName(added.items, added.count, name)) {
            bool off = holdsName(settings.modsOff.items, settings.modsOff.count, name);
            addToModSet(set,
                        (Mod){.path = path, .installed = name, .state = off ? MOD_OFF : MOD_ON});
            ARRAY_PUSH(&added, name);
        }
    }
    ARRAY_FREE(&added);
    ARRAY_FREE(&found);
    freeSettings(&settings);
    freeDiagnostics(&ignored);
}

static void addUsualMods(const Library *library, ModSet *set)
{
    if (library->userFolder) {
        addInstalledMods(library, set);
    }
    for (int i = 0; i < library->named.count; i++) {
        addToModSet(set, (Mod){.path = library->named.items[i], .required = true});
    }
}

/* The usual mods, each opened by itself to learn its name and fingerprint. */
static ModSet describeUsualMods(const Library *library)
{
    ModSet usual = {0};
    addUsualMods(library, &usual);
    for (int i = 0; i < usual.mods.count; i++) {
        describeModAt(library->program, &usual.arena, &usual.mods.items[i]);
    }
    return usual;
}

static void restoreFiles(Library *library)
{
    Diagnostics ignored = {0};
    ModLoader loader = loaderOf(library);
    freeModSet(&library->staged);
    mountModSet(&loader, &library->current, &ignored);
    freeDiagnostics(&ignored);
}

static const Content *loadStaged(Library *library, Diagnostics *diagnostics)
{
    ModLoader loader = loaderOf(library);
    if (!loadModSet(&loader, &library->staged, diagnostics)) {
        restoreFiles(library);
    }
    return library->staged.content;
}

/* Those that have been renamed or moved are followed, and those that have gone are dropped. */
static void addModsInUse(const Library *library, ModSet *set)
{
    ModSet usual = describeUsualMods(library);
    SaveLabel label = {0};
    labelMods(library, &label, &usual.arena);
    ModSearch search = {library->program, modsFolder(library, &usual.arena), &usual, NULL};
    Names missing = {0};
    findSavedMods(&search, &label, set, &missing);
    ARRAY_FREE(&missing);
    freeModSet(&usual);
}

const Content *stageLibrary(Library *library, ModChoice choice, Diagnostics *diagnostics)
{
    ModSet *set = &library->staged;
    if (choice == MODS_IN_USE) {
        addModsInUse(library, set);
        set->pinned = library->current.pinned;
    } else {
        addUsualMods(library, set);
    }
    for (int i = 0; i < set->mods.count && choice != MODS_USUAL; i++) {
        Mod *mod = &set->mods.items[i];
        mod->required |= findActiveMod(&library->current, mod->path) != NULL;
    }
    return loadStaged(library, diagnostics);
}

/* Whether the same mods are on in both, in the same order. */
static bool sameActiveMods(const ModSet *a, const ModSet *b)
{
    for (int i = 0, j = 0;; i++, j++) {
        while (i < a->mods.count && a->mods.items[i].state != MOD_ON) {
            i++;
        }
        while (j < b->mods.count && b->mods.items[j].state != MOD_ON) {
            j++;
        }
        if (i == a->mods.count || j == b->mods.count) {
            return i == a->mods.count && j == b->mods.count;
        }
        if (!isSameFile(a->mods.items[i].path, b->mods.items[j].path)) {
            return false;
        }
    }
}

/* One try at opening a save. */
typedef struct SaveAttempt {
    const char *path;
    const SaveLabel *label;
    const ModSet *usual;
    bool withAllUsual; /* in case a missing mod is among them, changed past recognition */
    Line missing;      /* the mods that were not found, for a message */
    Diagnostics faults;
} SaveAttempt;

/* The save's mods; then the named ones, and those of the player's that only change how the game
 * looks or reads. */
static void pinMods(Library *library, SaveAttempt *attempt)
{
    ModSet *set = &library->staged;
    ModSearch search = {library->program, modsFolder(library, &set->arena), attempt->usual,
                        attempt->path};
    Names missing = {0};
    findSavedMods(&search, attempt->label, set, &missing);
    attempt->missing = (Line){""};
    for (int i = 0; i < missing.count; i++) {
        appendText(&attempt->missing, formatLine("%s'%s'", i ? ", " : "", missing.items[i]).text);
    }
    ARRAY_FREE(&missing);
    for (int i = 0; i < attempt->usual->mods.count; i++) {
        const Mod *mod = &attempt->usual->mods.items[i];
        bool wanted = mod->required || attempt->withAllUsual ||
                      (!mod->changesBattles && findActiveMod(&library->current, mod->path));
        if (mod->state == MOD_ON && wanted && !findActiveMod(set, mod->path)) {
            addToModSet(set, *mod);
        }
    }
    set->pinned = true;
}

static Stored attemptSave(Library *library, SaveAttempt *attempt, SavedGame *game)
{
    pinMods(library, attempt);
    const Content *content = library->current.content;
    if (sameActiveMods(&library->staged, &library->current)) {
        freeModSet(&library->staged);
    } else {
        content = loadStaged(library, &attempt->faults);
    }
    Stored stored =
        content ? readGame(content, attempt->path, game, &attempt->faults) : STORED_DAMAGED;
    if (stored != STORED_GOOD) {
        abandonLibrary(library);
    }
    return stored;
}

static Stored stageLabelledGame(Library *library, const char *path, const SaveLabel *label,
                                SavedGame *game, Diagnostics *diagnostics)
{
    ModSet usual = describeUsualMods(library);
    SaveAttempt attempt = {.path = path, .label = label, .usual = &usual};
    Stored stored = attemptSave(library, &attempt, game);
    bool lacksMods = *attempt.missing.text;
    if (lacksMods && stored != STORED_GOOD) {
        freeDiagnostics(&attempt.faults);
        attempt.withAllUsual = true;
        stored = attemptSave(library, &attempt, game);
    } else if (lacksMods) {
        reportWarning(diagnostics, (Place){&(Source){.path = path}, 1, 1},
                      "this opens without %s, which is missing; any numbers that it changed are "
                      "back to normal",
                      attempt.missing.text);
    }
    if (lacksMods && stored != STORED_GOOD) {
        reportFileError(diagnostics, path,
                        "this needs %s, which is missing; put the mod in %s, drop it on the "
                        "window, or give its new place with --mod",
                        attempt.missing.text, modsFolder(library, &usual.arena));
    }
    moveDiagnostics(diagnostics, &attempt.faults);
    freeModSet(&usual);
    return stored;
}

Stored stageSavedGame(Library *library, const char *path, SavedGame *game, Diagnostics *diagnostics)
{
    Arena arena = {0};
    SaveLabel label = {0};
    *game = (SavedGame){0};
    Stored stored = readSaveLabel(path, &arena, &label, diagnostics);
    const char *backup =
        stored == STORED_ABSENT ? backupToUse(path, stored, &arena, diagnostics) : NULL;
    if (backup) {
        stored = stageSavedGame(library, backup, game, diagnostics);
    } else if (stored == STORED_ABSENT) {
        reportFileError(diagnostics, path, "there is no such file");
    } else if (stored == STORED_GOOD) {
        stored = stageLabelledGame(library, path, &label, game, diagnostics);
    }
    freeArena(&arena);
    return stored;
}

void commitLibrary(Library *library)
{
    if (library->staged.content) {
        freeModSet(&library->current);
        library->current = library->staged;
        library->staged = (ModSet){0};
    }
}

void abandonLibrary(Library *library)
{
    if (library->staged.content) {
        restoreFiles(library);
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
    freeModSet(&library->staged);
    freeModSet(&library->current);
    closeFiles(&library->files);
    ARRAY_FREE(&library->named);
    freeArena(&library->arena);
}

void labelMods(const Library *library, SaveLabel *label, Arena *arena)
{
    const ModSet *set = &library->current;
    SavedMod *mods = arenaAllocate(arena, (size_t)set->mods.count + 1, sizeof *mods);
    label->mods.items = mods;
    label->mods.count = 0;
    for (int i = 0; i < set->mods.count; i++) {
        const Mod *mod = &set->mods.items[i];
        if (mod->state == MOD_ON) {
            mods[label->mods.count++] =
                (SavedMod){.path = mod->installed ? mod->installed : mod->fullPath,
                           .name = mod->info.name,
                           .fingerprint = mod->fingerprint,
                           .cosmetic = !mod->changesBattles};
        }
    }
}

static uint64_t stampMods(uint64_t stamp, const ModSet *set, ModState state)
{
    for (int i = 0; i < set->mods.count; i++) {
        const Mod *mod = &set->mods.items[i];
        stamp = mod->state == state ? stampTree(stamp, mod->path) : stamp;
    }
    return stamp;
}

uint64_t stampLibrary(const Library *library)
{
    Arena arena = {0};
    const char *const parts[] = {"data", "gfx"}; /* each file that is watched costs an idle game */
    uint64_t stamp = 0;
    for (int i = 0; i < COUNT_OF(parts) && library->files.layers.count > 0; i++) {
        stamp = stampTree(stamp, shownPath(&library->files, 0, parts[i], &arena));
    }
    freeArena(&arena);
    return stampMods(stamp, &library->current, MOD_ON);
}

uint64_t stampModsFolder(const Library *library)
{
    Arena arena = {0};
    uint64_t stamp = library->userFolder ? stampFile(0, modsFolder(library, &arena)) : 0;
    freeArena(&arena);
    return stampMods(stamp, &library->current, MOD_BROKEN);
}
