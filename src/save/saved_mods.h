/* Finds again the mods that a save was made with, even if they have been renamed or moved. */
#pragma once

#include "content/mod_set.h"
#include "save/save.h"

typedef struct ModSearch {
    const char *program;    /* as for openFiles() */
    const char *modsFolder; /* the user's mods/ */
    const ModSet *usual;    /* the mods that the player has now, on or off; need not be loaded */
    const char *savePath;   /* may be NULL */
} ModSearch;

/* Adds each of the label's mods that can be found to `set`, in order. Adds to `missing` the paths
 * of those that cannot be found and that could change a battle. They belong to the set's arena. */
void findSavedMods(const ModSearch *search, const SaveLabel *label, ModSet *set, Names *missing);
