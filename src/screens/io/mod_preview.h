/* The picture and contents of one mod at a time, which need not be on. A preview owns its texture.
 * Nothing here fails: a mod that cannot be read has neither. */
#pragma once

#include "content/mod_set.h"
#include "content/mods/mod_contents.h"
#include "engine/art.h"

/* All zeroes is empty. */
typedef struct ModPreview {
    uint64_t signature; /* of the mod that it shows */
    ModContents contents;
    bool isRemoving; /* Remove was pressed once, and awaits confirmation */
    Atlas atlas;
    Image picture; /* it has no levels if there is none */
} ModPreview;

/* Reads the mod, unless the preview is of that one already. `program` is as for openFiles(). */
void previewMod(ModPreview *preview, const char *program, const Mod *mod, SDL_Renderer *renderer);
/* Also call this when the renderer's textures are lost. */
void clearModPreview(ModPreview *preview);
