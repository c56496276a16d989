/* Reads text maps, which are rows of letters with a legend, and the keys that all maps share. What
 * is read belongs to the scenario, and mistakes go to the reader's diagnostics. */
#pragma once

#include "content/maps/legend.h"

extern const Schema TEXT_MAP_SCHEMA;
/* By FogRule. Ends with NULL. */
extern const char *const FOG_NAMES[];

/* Fills an empty scenario, whose arena the reader must use. Reports every mistake. */
void readTextMap(Reader *reader, const Content *content, const Node *root, Scenario *scenario);

typedef struct LegendGrid {
    Point size;
    const LegendEntry **entries; /* row by row; NULL if the grid has no proper shape */
} LegendGrid;

/* Reads a grid without making a map of it. `letters` holds a LegendEntry for each letter that needs
 * no legend, and gains those of `legend`, which may be NULL. */
LegendGrid readLegendGrid(Reader *reader, const Node *block, const Node *legend, Table *letters);

/* For a map whose ground came from elsewhere: reads every key but the grid and the legend, and
 * completes its sides. */
void readMapKeys(Reader *reader, const Content *content, const Node *keys, Scenario *scenario);
