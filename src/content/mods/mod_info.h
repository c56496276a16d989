/* A mod's optional mod.yaml: what the Mods screen shows for it, and which other mods it needs. */
#pragma once

#include "data/schema.h"

#define MOD_INFO_FILE "mod.yaml"

enum { MAX_NAMED_MODS = 64 };

typedef struct Requirement {
    const char *id;
    const char *version; /* the oldest that will do, or NULL for any */
    Place place;
} Requirement;

/* All the pointers but the name may be NULL. */
typedef struct ModInfo {
    const char *id, *name, *help, *author, *version, *picture;
    LIST(const Requirement) required; /* its `requires` */
    LIST(const char *) after;
    bool isTotalConversion;
    const Node *node;
} ModInfo;

extern const Schema MOD_INFO_SCHEMA;

/* Reports mistakes and returns false if there are any. Either way there is a name: without a
 * better one, the folder's or the zip's. The text belongs to the arena. */
bool readModInfo(const Files *files, int layer, Arena *arena, ModInfo *info,
                 Diagnostics *diagnostics);

/* True if `mod` names `other` under `requires` or `after`. */
bool loadsAfter(const ModInfo *mod, const ModInfo *other);
/* Compares the numbers in the two versions in turn, so 1.10 is later than 1.9. Either may be NULL.
 */
bool isOlderVersion(const char *version, const char *than);
/* The name of a folder or zip, in the letters that an id may have. */
Line idFromPath(const char *path);
