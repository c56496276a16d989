/* An ordered list of mods, and the Content loaded from them. A set owns its content and its text;
 * release it with freeModSet(). save/mod_manager.h decides which set is in use. */
#pragma once

#include "content/load_content.h"
#include "content/mods/mod_info.h"

typedef enum ModState { MOD_ON, MOD_OFF, MOD_BROKEN } ModState;

typedef struct Mod {
    const char *path;
    const char *fullPath;  /* absolute, as it was when the mod was added to its set */
    const char *installed; /* its name in the user's mods/, or NULL if it is known by its path */
    ModState state;
    bool required; /* if it is broken, loading fails; otherwise it is skipped */

    /* Filled in by loading. */
    ModInfo info;
    uint64_t fingerprint;
    bool changesBattles;
    const char *fault; /* the first mistake in a broken one */
} Mod;

typedef struct ModSet {
    Content *content;
    ARRAY(Mod) mods; /* later ones win */
    bool pinned;     /* the mods are a saved game's, and not the player's usual ones */
    Arena arena;
} ModSet;

/* Runs checks that need higher layers of the program, such as decoding images. Returns false if any
 * fails. */
typedef bool (*ContentValidator)(const Content *content, Diagnostics *diagnostics);

/* Where a set is loaded, and how it is checked. */
typedef struct ModLoader {
    const char *program, *gameFolder; /* as for openFiles() */
    Files *files;
    ContentValidator validate; /* may be NULL */
} ModLoader;

/* Copies the mod's path, name, state and `required`. */
void addToModSet(ModSet *set, Mod mod);
/* The mod with the same folder or zip, if it is on; or NULL. */
const Mod *findActiveMod(const ModSet *set, const char *path);
void freeModSet(ModSet *set);
/* Opens one mod by itself to fill in its info, fingerprint and `changesBattles`. The fingerprint
 * stays 0 if its path is no mod. */
void describeModAt(const char *program, Arena *arena, Mod *mod);

/* Reopens the loader's Files with the mods that are on. Reports a failure. */
bool mountModSet(const ModLoader *loader, ModSet *set, Diagnostics *diagnostics);
/* Mounts the mods and loads `set->content`. A broken mod that is not required is marked and left
 * out, and its mistakes are reported without counting as errors. */
bool loadModSet(const ModLoader *loader, ModSet *set, Diagnostics *diagnostics);
