/* The text that menus show about a map. It is cached, so the map is read only when the choice
 * changes. */
#pragma once

#include "content/maps/scenario.h"

/* All zeroes is empty. The text is not translated. */
typedef struct MapSummary {
    Line map;
    Line name, help;
    Line medal; /* the first optional objective that is not hidden, or "" */
} MapSummary;

/* Cannot fail. A map that does not load gets only its name; its errors are shown when it is
 * started. */
void summariseMap(MapSummary *summary, const Content *content, const char *map);
