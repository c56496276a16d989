/* A place to fight: a map, with its name, its look and its camera script. Generated and written
 * maps become the same thing. A scenario borrows the content that it was made with. */
#pragma once

#include "content/content.h"
#include "content/tile_art.h"

#define SKIRMISH_MAP "skirmish"

typedef struct Scenario {
    const char *name; /* may be NULL */
    const char *help;
    Map map;
    const Theme *theme;
    const TileArt *art; /* NULL if the theme draws the ground */
    CameraScript camera;

    /* For messages about a written map: where it is, and where each placement is. */
    Place place;
    ARRAY(Place) origins;
    Arena arena;
} Scenario;

Scenario *generateScenario(const Content *content, const CaveRequest *request);
/* `name` is a map in data/maps, or a file's own path. Reports why, and returns NULL, if it is
 * wrong or cannot be won. */
Scenario *loadScenario(const Content *content, const char *name, Diagnostics *diagnostics);
void destroyScenario(Scenario *scenario);

/* Adds the names of the maps in data/maps, sorted. */
void listMaps(const Content *content, Arena *arena, Names *names);
bool isSkirmish(const char *name);
