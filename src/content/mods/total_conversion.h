/* Leaves out the game's own content, for a mod with `total_conversion: true`. Sprites, themes,
 * temperaments, sides and death scenes stay, as they never appear unless something names them. Any
 * other record of the game's stays only if the conversion names its id, or a record that stays
 * refers to it. */
#pragma once

#include "content/definitions/content.h"

bool hasTotalConversion(const Content *content);
/* What mods' edits start from in a file of one record, in place of the game's values; NULL if there
 * is nothing. Call once the catalogues are declared. */
const Node *conversionDefaults(Content *content, const Schema *schema);
/* Call between declaring the catalogues and filling them. `roots` has the merged node of each of
 * RECORD_FILES, or NULL; the generator's loses the game's squad. */
void leaveOutGameContent(Content *content, const Node **roots, Diagnostics *diagnostics);
