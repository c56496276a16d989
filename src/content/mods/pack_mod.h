/* Packs a mod into a zip, for sharing. The same files always give the same zip. Check the mod
 * first: this does not. */
#pragma once

#include "content/mods/mod_info.h"

/* What went into the zip. The caller frees the list. */
typedef struct PackedMod {
    int fileCount;
    Names leftOut; /* links, and files that are no part of a mod; hidden ones are not listed */
} PackedMod;

/* The usual name of its zip, such as "imps-1.2.zip". */
Line zipNameOf(const Files *files, int layer, const ModInfo *info);

/* Writes that layer's files to `path`, inside a folder named after the mod. It replaces a file only
 * if that is a zip which it made of the same mod. Reports a failure, and has then written nothing.
 * The names in `packed` belong to the arena. */
bool packMod(const Files *files, int layer, const ModInfo *info, const char *path, Arena *arena,
             PackedMod *packed, Diagnostics *diagnostics);
