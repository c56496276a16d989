/* Owns the game's content with the player's mods, and changes the mods while the game runs. A
 * change has two steps, so that users of the old content can move to the new one first, or find
 * that they cannot: stageMods(), and then commitStagedMods() or abandonStagedMods().
 *
 * The "usual" mods are the player's own choice, as opposed to those that a save asks for. The
 * content points to the manager's Files, so a ModManager must not be moved. */
#pragma once

#include "content/mod_set.h"
#include "save/save.h"

typedef struct ModManager {
    const char *program;
    const char *gameFolder;    /* NULL to find it from `program` */
    const char *userFolder;    /* NULL to leave out the user's mods/ */
    bool gameIsFixed;          /* the game's own files cannot change, and are not watched */
    ContentValidator validate; /* may be NULL */
    Names named;               /* mods given by their paths, which are always on */
    Files files;
    ModSet current, staged;
    Arena arena;
} ModManager;

typedef enum ModChoice {
    MODS_USUAL,  /* those in mods/ that are on, skipping any that is broken; then the named ones */
    MODS_RESCAN, /* the same, but if one that is in use has since broken, that is a failure */
    MODS_IN_USE, /* only those that are in use, read again */
} ModChoice;

/* Fill in `program`, `userFolder`, `validate` and any named mods first. A broken mod in mods/ is
 * skipped, and its mistakes become warnings. Call closeModManager() even if this fails. */
bool openModManager(ModManager *modManager, Diagnostics *diagnostics);
void closeModManager(ModManager *modManager);
/* Adds a mod by its path, as --mod does. It takes effect at the next load of the usual mods. */
void addNamedMod(ModManager *modManager, const char *path);

/* Loads and returns the new content, and switches `files` to its mods. On failure, reports why,
 * changes nothing, and returns NULL. No other thread may be reading files. */
const Content *stageMods(ModManager *modManager, ModChoice choice, Diagnostics *diagnostics);
/* Reads a save or a replay with the mods that it was made with, staging them if they differ from
 * those in use. A mod that is missing matters only if the battle uses something from it. Reports
 * why it fails, absence too, and then has staged nothing. */
Stored stageSavedGame(ModManager *modManager, const char *path, SavedGame *game,
                      Diagnostics *diagnostics);
/* Reads a file's records with that content, into `context`. Unless it returns STORED_GOOD, it
 * reports why and leaves nothing to free. */
typedef Stored (*ContentReader)(const Content *content, const char *path, void *context,
                                Diagnostics *diagnostics);
/* Does the same for any file whose mods have been read already. It may call `read` twice. */
Stored stageModsOfFile(ModManager *modManager, const char *path, SavedMods mods, ContentReader read,
                       void *context, Diagnostics *diagnostics);
/* These do nothing if nothing is staged. The first destroys the old content. */
void commitStagedMods(ModManager *modManager);
void abandonStagedMods(ModManager *modManager);

/* Fills in the label's mods, as those that are in use. */
void addModsToLabel(const ModManager *modManager, SaveLabel *label, Arena *arena);

/* A number that changes when the game's own data or art does. */
uint64_t signatureOfGameFiles(const ModManager *modManager);
/* The same for any file of a mod that is in use. */
uint64_t signatureOfModFiles(const ModManager *modManager);
/* A number that changes when a mod arrives in mods/ or leaves it, or a broken one is edited. */
uint64_t signatureOfModsFolder(const ModManager *modManager);
