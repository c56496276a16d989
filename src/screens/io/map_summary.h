/* What a menu says about a map, kept so that its file is read only when the choice changes. */
#pragma once

#include "content/maps/scenario.h"

/* All zeroes is about no map. The text is not translated. */
typedef struct MapSummary {
    Line map;
    Line name, help;
    Line medal; /* the first optional objective that is not hidden, or "" */
} MapSummary;

/* A broken map is summed up by its name alone: starting it shows what is wrong. */
void summariseMap(MapSummary *summary, const Content *content, const char *map);
