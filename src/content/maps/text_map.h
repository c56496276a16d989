/* Reads text maps, which are rows of letters with a legend, and the keys that all maps share. What
 * is read belongs to the scenario, and mistakes go to the reader's diagnostics. */
#pragma once

#include "content/maps/legend.h"

extern const Schema TEXT_MAP_SCHEMA;
/* By FogRule. Ends with NULL. */
extern const char *const FOG_NAMES[];

/* What a map's generator script is given. */
typedef struct MapInputs {
    uint64_t seed;
    Point size; /* 0 for the map's own */
    NamedValues variables;
} MapInputs;

enum { MAX_OFFERED_SIZES = 8 };
typedef LIST(const Point) Sizes;

/* The `sizes` of a map that a script has made; none for any other. They belong to the arena. */
Sizes sizesOffered(const Content *content, const Scenario *scenario, Arena *arena);

/* Fills an empty scenario, whose arena the reader must use. Reports every mistake. */
void readTextMap(Reader *reader, const Content *content, const Node *root, const MapInputs *inputs,
                 Scenario *scenario);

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
