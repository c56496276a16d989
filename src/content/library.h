/* The game's content with the player's mods laid over it, and the means to change them while the
 * game runs. A change has two steps, so that whoever uses the old content can move to the new one
 * first, or find that it cannot: stageLibrary(), and then commitLibrary() or abandonLibrary().
 * A library owns its Files, so there can be only one, and it must not be moved. */
#pragma once

#include "content/mod_info.h"
#include "content/save.h"

typedef enum ModState { MOD_ON, MOD_OFF, MOD_BROKEN } ModState;

typedef struct Mod {
    const char *path;
    const char *shelved; /* its name in the user's mods/, or NULL if it was named by its path */
    ModState state;
    ModInfo info;
    const char *fault; /* the first mistake in a broken one */
} Mod;

/* One choice of mods, and what they load as. */
typedef struct Edition {
    Content *content;
    ARRAY(Mod) mods; /* later ones win */
    bool pinned;     /* the mods are a saved game's, and not the player's usual ones */
    Arena arena;
} Edition;

/* Looks for mistakes that only a higher layer can see, and returns false if there are any. */
typedef bool (*ContentVetter)(const Content *content, Diagnostics *diagnostics);

typedef struct Library {
    const char *program;
    const char *userFolder; /* NULL to leave out the user's mods/ */
    ContentVetter vet;      /* may be NULL */
    Names named;            /* mods given by their paths, which are always on */
    Files files;
    Edition current, staged;
    Arena arena;
} Library;

typedef enum ModChoice {
    MODS_USUAL,  /* those in mods/ that are on, skipping any that is broken; then the named ones */
    MODS_AS_NOW, /* the same again from the files, but one that has since broken is a failure */
} ModChoice;

/* Fill in `program`, `userFolder`, `vet` and any named mods first. A broken mod in mods/ is
 * skipped, and its mistakes become warnings. Call closeLibrary() even if this fails. */
bool openLibrary(Library *library, Diagnostics *diagnostics);
void closeLibrary(Library *library);
void nameMod(Library *library, const char *path);

/* Returns the new content, which the files now serve. Or reports why not, changes nothing, and
 * returns NULL. No other thread may be reading files. */
const Content *stageLibrary(Library *library, ModChoice choice, Diagnostics *diagnostics);
/* Reads a save or a replay with the mods that it was made with, staging them if they differ from
 * those in use. Reports why it fails, absence too, and then has staged nothing. */
Stored stageSavedGame(Library *library, const char *path, SavedGame *game,
                      Diagnostics *diagnostics);
/* These do nothing if nothing is staged. The first destroys the old content. */
void commitLibrary(Library *library);
void abandonLibrary(Library *library);

/* Fills in the label's mods, as those that are in use. */
void labelMods(const Library *library, SaveLabel *label, Arena *arena);
/* A number that changes when the game's data or art, or any file of a mod or in mods/, does. */
uint64_t stampLibrary(const Library *library);
