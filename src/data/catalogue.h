/* Loads catalogues: data files that hold records by id. What is read belongs to the reader's arena,
 * except for a catalogue's `byId` table, which the caller frees. Mistakes go to the reader's
 * diagnostics. */
#pragma once

#include "data/layering.h"

/* Loading takes two passes, so that records can refer to one another in any order. The first
 * gives each id an empty record, and works out its edits and what it `extends`; the second fills
 * them in. */
void declareCatalogue(Reader *reader, Catalogue *catalogue, const LayeredFile *file);
void fillCatalogue(Reader *reader, Catalogue *catalogue);
/* Only between the two passes. The later records move up. */
void removeRecord(Catalogue *catalogue, int index);
/* The layer that defines the record. Later ones may have patched it. */
int originOf(const Record *record);
/* For an id that is not found: if the game has it and a total conversion is on, "; " and how to
 * keep it. Otherwise nothing. `files` may be NULL. */
Line explainLeftOut(const Files *files, const Catalogue *catalogues, CatalogueIndex which,
                    const char *id);
