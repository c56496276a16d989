/* A text map whose grid is made by a script in data/generators. */
#pragma once

#include "content/maps/legend.h"

#define GENERATORS_FOLDER "data/generators"

typedef struct ScriptedGrid {
    const char *generator; /* the script's name, without folder or ending */
    const Node *keys;      /* of the map's file */
    const Table *legend;   /* of LegendEntry, by letter */
    uint64_t seed;
    Point size;
    NamedValues variables;
} ScriptedGrid;

/* Fills in the scenario's terrain and placements, each with the script's line as its origin.
 * Returns the map's keys with the script's additions, or NULL after reporting an error. */
const Node *generateGrid(Reader *reader, const Content *content, const ScriptedGrid *grid,
                         Scenario *scenario);
/* True if the map with that name or path has a generator. It does not run it. */
bool isScriptedMap(const Content *content, const char *name);
