/* The text that menus show about a map. It is cached, so the map is read only when the choice
 * changes. */
#pragma once

#include "content/maps/text_map.h"

/* It holds its own text, as the map that defined the side is freed. */
typedef struct SideSummary {
    Line id, name;
    Line player; /* "" if the map does not say */
    Colour colour;
} SideSummary;

/* All zeroes is empty. The text is not translated. */
typedef struct MapSummary {
    Line map;
    Line name, help;
    Line medal; /* the wizards' first optional objective that is not hidden, or "" */
    SideSummary sides[MAX_SIDES];
    int sideCount;
    /* For a map that a script makes: its usual size, and those that it offers. */
    Point size, sizes[MAX_OFFERED_SIZES];
    int sizeCount;
} MapSummary;

/* Cannot fail. A map that does not load gets only its name and the two usual sides; its errors are
 * shown when it is started. */
void summariseMap(MapSummary *summary, const Content *content, const char *map);
/* A map with nothing but those sides, which borrows from the summary and must not be freed. */
Map sidesOf(const MapSummary *summary);
