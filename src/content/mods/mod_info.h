/* A mod's optional mod.yaml, which says what the Mods screen shows for it. */
#pragma once

#include "data/schema.h"

#define MOD_INFO_FILE "mod.yaml"

/* All but the name may be NULL. */
typedef struct ModInfo {
    const char *name, *help, *author, *version;
} ModInfo;

extern const Schema MOD_INFO_SCHEMA;

/* Reports mistakes and returns false if there are any. Either way there is a name: without a
 * better one, the folder's or the zip's. The text belongs to the arena. */
bool readModInfo(const Files *files, int layer, Arena *arena, ModInfo *info,
                 Diagnostics *diagnostics);
