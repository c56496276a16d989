/* A place to fight: a map, with its name, its look and its camera script. Generated and written
 * maps become the same thing. A scenario borrows the content that it was made with. */
#pragma once

#include "content/definitions/content.h"
#include "content/maps/map_files.h"
#include "content/maps/tile_art.h"

/* How a type came to differ from the usual one with its id, so that a save can make it again from
 * whatever the usual numbers then are. It has either changes or an upgrade. */
struct Variation {
    const Variation *earlier; /* may be NULL */
    const Node *changes;
    const struct Upgrade *upgrade;
};

typedef struct Scenario {
    const char *name; /* may be NULL */
    const char *help;
    Map map;
    const Theme *theme;
    const TileArt *art; /* NULL if the theme draws the ground */
    CameraScript camera;
    bool dependsOnSeed; /* a written map that left the squads for the game to place */

    /* For messages about a written map: where it is, and where each placement is. */
    Place place;
    const Node *keys;
    ARRAY(Place) origins;
    Names ownFiles; /* of a map that was opened by its path, for live reload to watch */
    Arena arena;
} Scenario;

Scenario *generateScenario(const Content *content, const MazeRequest *request);
/* See content/load_scenario.h. */
Scenario *loadScenario(const Content *content, const char *name, Diagnostics *diagnostics);
void destroyScenario(Scenario *scenario);

/* False for a draft of the content that is too flawed for any map to be read with it. */
bool canReadMaps(const Content *content);

/* Whether the name or path is that of a TMX, TMJ or JSON file. */
bool isTiledMap(const Content *content, const char *name);
/* Adds the names of the maps in data/maps, sorted. */
void listMaps(const Content *content, Arena *arena, Names *names);
bool isSkirmish(const char *name);
