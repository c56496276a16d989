/* An ordered list of mods, and the Content loaded from them. A set owns its content and its text;
 * release it with freeModSet(). save/mod_manager.h decides which set is in use. */
#pragma once

#include "content/load_content.h"
#include "content/mods/mod_info.h"

typedef enum ModState { MOD_ON, MOD_OFF, MOD_BROKEN } ModState;

/* Why a mod cannot load beside the others, although its own files may be good. */
typedef enum ObstacleKind {
    OBSTACLE_NONE,
    OBSTACLE_MISSING, /* these four are about a mod that it requires */
    OBSTACLE_OFF,
    OBSTACLE_BROKEN,
    OBSTACLE_TOO_OLD,
    OBSTACLE_CYCLE,
    OBSTACLE_SAME_ID,
    OBSTACLE_KIND_COUNT
} ObstacleKind;

typedef struct ModObstacle {
    ObstacleKind kind;
    const char *other;   /* the name of the other mod */
    const char *version; /* with OBSTACLE_TOO_OLD, the one that is needed */
} ModObstacle;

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
    ModObstacle obstacle;
} Mod;

typedef struct ModSet {
    Content *content;
    ARRAY(Mod) mods; /* later ones win; loading puts them in order (content/mod_order.h) */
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

/* Reads each mod's info, and puts the mods in order. Reports why it fails. */
bool arrangeModSet(const ModLoader *loader, ModSet *set, Diagnostics *diagnostics);
/* Reopens the loader's Files with the mods that are on. Reports a failure. */
bool mountModSet(const ModLoader *loader, ModSet *set, Diagnostics *diagnostics);
/* Arranges and mounts the mods, and loads `set->content`. A broken mod that is not required is
 * marked and left out, and its mistakes are reported without counting as errors. */
bool loadModSet(const ModLoader *loader, ModSet *set, Diagnostics *diagnostics);
