/* Keeps a mod loading when the game's data has grown since the mod was written. What the game has
 * added gives way to the mod, with a note. Call these between declaring the catalogues and filling
 * them. */
#pragma once

#include "content/definitions/content.h"

/* Leaves out each new record of the game's that has the id of one of a mod's, or that a mod's
 * changes make unreadable. Other records then lose their new references to what is gone. */
void giveWayToMods(Content *content, Diagnostics *diagnostics);
/* The merged file without its new references to what is gone. */
const Node *dropNewReferences(Content *content, const DataFile *file, const Node *root,
                              Diagnostics *diagnostics);
