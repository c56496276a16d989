#include "save/mod_manager.h"

#include <string.h>

#include "data/files/file_watch.h"
#include "save/saved_mods.h"
#include "save/settings.h"

static const char *modsFolder(const ModManager *modManager, Arena *arena)
{
    return arenaFormat(arena, "%s/mods", modManager->userFolder ? modManager->userFolder : ".");
}

static ModLoader loaderOf(ModManager *modManager)
{
    return (ModLoader){modManager->program, modManager->gameFolder, &modManager->files,
                       modManager->validate};
}

/* Adds the mods in the user's mods/: first in the player's order, and then any that are new. */
static void addInstalledMods(const ModManager *modManager, ModSet *set)
{
    Diagnostics ignored = {0}; /* the window reports what is wrong with the settings */
    Settings settings;
    loadSettings(&settings, modManager->userFolder, NULL, &ignored);
    const char *folder = modsFolder(modManager, &ignored.arena);
    Names found = {0};
    listDiskFolder(folder, &ignored.arena, &found);
    Names added = {0};
    for (int i = 0; i < settings.modOrder.count + found.count; i++) {
        int ordered = settings.modOrder.count;
        const char *name = i < ordered ? settings.modOrder.items[i] : found.items[i - ordered];
        const char *path = arenaFormat(&ignored.arena, "%s/%s", folder, name);
        if (containsName(found.items, found.count, name) && isModPath(path) &&
            !containsName(added.items, added.count, name)) {
            bool off = containsName(settings.modsOff.items, settings.modsOff.count, name);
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

static void addUsualMods(const ModManager *modManager, ModSet *set)
{
    if (modManager->userFolder) {
        addInstalledMods(modManager, set);
    }
    for (int i = 0; i < modManager->named.count; i++) {
        addToModSet(set, (Mod){.path = modManager->named.items[i], .required = true});
    }
}

/* The usual mods, each opened by itself to learn its name and fingerprint. */
static ModSet describeUsualMods(const ModManager *modManager)
{
    ModSet usual = {0};
    addUsualMods(modManager, &usual);
    for (int i = 0; i < usual.mods.count; i++) {
        describeModAt(modManager->program, &usual.arena, &usual.mods.items[i]);
    }
    return usual;
}

static void restoreFiles(ModManager *modManager)
{
    Diagnostics ignored = {0};
    ModLoader loader = loaderOf(modManager);
    freeModSet(&modManager->staged);
    mountModSet(&loader, &modManager->current, &ignored);
    freeDiagnostics(&ignored);
}

static const Content *loadStaged(ModManager *modManager, Diagnostics *diagnostics)
{
    ModLoader loader = loaderOf(modManager);
    if (!loadModSet(&loader, &modManager->staged, diagnostics)) {
        restoreFiles(modManager);
    }
    return modManager->staged.content;
}

/* Adds the mods that are in use. One that was renamed or moved is found again, and one that is gone
 * is dropped. */
static void addModsInUse(const ModManager *modManager, ModSet *set)
{
    ModSet usual = describeUsualMods(modManager);
    SaveLabel label = {0};
    addModsToLabel(modManager, &label, &usual.arena);
    ModSearch search = {modManager->program, modsFolder(modManager, &usual.arena), &usual, NULL};
    Names missing = {0};
    findSavedMods(&search, &label, set, &missing);
    ARRAY_FREE(&missing);
    freeModSet(&usual);
}

const Content *stageMods(ModManager *modManager, ModChoice choice, Diagnostics *diagnostics)
{
    ModSet *set = &modManager->staged;
    if (choice == MODS_IN_USE) {
        addModsInUse(modManager, set);
        set->pinned = modManager->current.pinned;
    } else {
        addUsualMods(modManager, set);
    }
    for (int i = 0; i < set->mods.count && choice != MODS_USUAL; i++) {
        Mod *mod = &set->mods.items[i];
        mod->required |= findActiveMod(&modManager->current, mod->path) != NULL;
    }
    return loadStaged(modManager, diagnostics);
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
    ContentReader read;
    void *context;
    bool withAllUsual; /* in case a missing mod is among them, renamed and edited */
    Line missing;      /* the mods that were not found, for a message */
    Diagnostics faults;
} SaveAttempt;

/* Stages the save's mods, then the named ones, and then those of the player's that cannot change a
 * battle. */
static void chooseModsForSave(ModManager *modManager, SaveAttempt *attempt)
{
    ModSet *set = &modManager->staged;
    ModSearch search = {modManager->program, modsFolder(modManager, &set->arena), attempt->usual,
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
                      (!mod->changesBattles && findActiveMod(&modManager->current, mod->path));
        if (mod->state == MOD_ON && wanted && !findActiveMod(set, mod->path)) {
            addToModSet(set, *mod);
        }
    }
    set->pinned = true;
}

static Stored attemptSave(ModManager *modManager, SaveAttempt *attempt)
{
    chooseModsForSave(modManager, attempt);
    const Content *content = modManager->current.content;
    if (sameActiveMods(&modManager->staged, &modManager->current)) {
        freeModSet(&modManager->staged);
    } else {
        content = loadStaged(modManager, &attempt->faults);
    }
    Stored stored = content
                        ? attempt->read(content, attempt->path, attempt->context, &attempt->faults)
                        : STORED_DAMAGED;
    if (stored != STORED_GOOD) {
        abandonStagedMods(modManager);
    }
    return stored;
}

Stored stageModsOfFile(ModManager *modManager, const char *path, SavedMods mods, ContentReader read,
                       void *context, Diagnostics *diagnostics)
{
    ModSet usual = describeUsualMods(modManager);
    SaveAttempt attempt = {.path = path,
                           .label = &(SaveLabel){.mods = mods},
                           .usual = &usual,
                           .read = read,
                           .context = context};
    Stored stored = attemptSave(modManager, &attempt);
    bool lacksMods = *attempt.missing.text;
    if (lacksMods && stored != STORED_GOOD) {
        freeDiagnostics(&attempt.faults);
        attempt.withAllUsual = true;
        stored = attemptSave(modManager, &attempt);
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
                        attempt.missing.text, modsFolder(modManager, &usual.arena));
    }
    moveDiagnostics(diagnostics, &attempt.faults);
    freeModSet(&usual);
    return stored;
}

static Stored readGameInto(const Content *content, const char *path, void *game,
                           Diagnostics *diagnostics)
{
    return readGame(content, path, game, diagnostics);
}

Stored stageSavedGame(ModManager *modManager, const char *path, SavedGame *game,
                      Diagnostics *diagnostics)
{
    Arena arena = {0};
    SaveLabel label = {0};
    *game = (SavedGame){0};
    Stored stored = readSaveLabel(path, &arena, &label, diagnostics);
    const char *backup =
        stored == STORED_ABSENT ? backupToUse(path, stored, &arena, diagnostics) : NULL;
    if (backup) {
        stored = stageSavedGame(modManager, backup, game, diagnostics);
    } else if (stored == STORED_ABSENT) {
        reportFileError(diagnostics, path, "there is no such file");
    } else if (stored == STORED_GOOD) {
        stored = stageModsOfFile(modManager, path, label.mods, readGameInto, game, diagnostics);
    }
    freeArena(&arena);
    return stored;
}

void commitStagedMods(ModManager *modManager)
{
    if (modManager->staged.content) {
        freeModSet(&modManager->current);
        modManager->current = modManager->staged;
        modManager->staged = (ModSet){0};
    }
}

void abandonStagedMods(ModManager *modManager)
{
    if (modManager->staged.content) {
        restoreFiles(modManager);
    }
}

void addNamedMod(ModManager *modManager, const char *path)
{
    ARRAY_PUSH(&modManager->named, arenaString(&modManager->arena, path));
}

bool openModManager(ModManager *modManager, Diagnostics *diagnostics)
{
    stageMods(modManager, MODS_USUAL, diagnostics);
    commitStagedMods(modManager);
    return modManager->current.content != NULL;
}

void closeModManager(ModManager *modManager)
{
    freeModSet(&modManager->staged);
    freeModSet(&modManager->current);
    closeFiles(&modManager->files);
    ARRAY_FREE(&modManager->named);
    freeArena(&modManager->arena);
}

void addModsToLabel(const ModManager *modManager, SaveLabel *label, Arena *arena)
{
    const ModSet *set = &modManager->current;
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

static uint64_t signatureOfMods(uint64_t signature, const ModSet *set, ModState state)
{
    for (int i = 0; i < set->mods.count; i++) {
        const Mod *mod = &set->mods.items[i];
        signature = mod->state == state ? treeSignature(signature, mod->path) : signature;
    }
    return signature;
}

uint64_t signatureOfGameFiles(const ModManager *modManager)
{
    Arena arena = {0};
    const char *const parts[] = {"data", "gfx"}; /* each file that is watched costs an idle game */
    uint64_t signature = 0;
    bool watchesGame = !modManager->gameIsFixed && modManager->files.layers.count > 0;
    for (int i = 0; i < COUNT_OF(parts) && watchesGame; i++) {
        signature = treeSignature(signature, shownPath(&modManager->files, 0, parts[i], &arena));
    }
    freeArena(&arena);
    return signature;
}

uint64_t signatureOfModFiles(const ModManager *modManager)
{
    return signatureOfMods(0, &modManager->current, MOD_ON);
}

uint64_t signatureOfModsFolder(const ModManager *modManager)
{
    Arena arena = {0};
    uint64_t signature =
        modManager->userFolder ? fileSignature(0, modsFolder(modManager, &arena)) : 0;
    freeArena(&arena);
    return signatureOfMods(signature, &modManager->current, MOD_BROKEN);
}
