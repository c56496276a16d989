/* Counts what one mod holds, for the Mods screen. Files that cannot be read are skipped silently.
 */
#pragma once

#include "data/files/files.h"

typedef struct ModPart {
    const char *kind; /* such as "units"; the text key under `mod_parts` */
    int count;        /* of records or files, whether they are new or change another's */
} ModPart;

enum { MAX_MOD_PARTS = 16 };

/* Only the kinds that it has. */
typedef struct ModContents {
    ModPart parts[MAX_MOD_PARTS];
    int count;
} ModContents;

ModContents countModContents(const Files *files, int layer);
