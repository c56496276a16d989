/* The mods that a Content was loaded from, and the conflicts between them. All of it belongs to the
 * content's arena. */
#pragma once

#include "content/definitions/content.h"
#include "content/mods/mod_info.h"
#include "data/conflicts.h"

typedef struct LoadedMods {
    LIST(ModInfo) infos; /* by layer; the first, which is the game's, is empty */
    LIST(const Conflict) conflicts;
} LoadedMods;

/* By ConflictKind. Ends with NULL. */
extern const char *const CONFLICT_NAMES[];

/* Reads each mod.yaml into `content->mods`. */
void readLoadedMods(Content *content, Diagnostics *diagnostics);
/* Adds the conflicts between maps and other files to those that were found in the data, keeps them
 * all in `content->mods`, and gives a note for each that is not intended. Frees `found`. */
void finishConflicts(Content *content, Conflicts *found, Diagnostics *diagnostics);

/* True if the winner names the loser under `requires` or `after`, and so means to change it. To
 * replace its record whole never counts as intended. */
bool isIntended(const LoadedMods *mods, const Conflict *conflict);
/* A sentence in English, which names both mods and the winner. */
Line describeConflict(const LoadedMods *mods, const Conflict *conflict);
