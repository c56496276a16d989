/* A Scenario is a map together with its name, its art and its camera script, whether it was
 * generated or loaded (content/load_scenario.h). It borrows the Content that it was made with.
 * Release it with destroyScenario(). */
#pragma once

#include "content/definitions/content.h"
#include "content/maps/map_files.h"
#include "content/maps/tile_art.h"

/* How a type was derived from the catalogue's type with the same id. A save stores this instead of
 * the numbers, so it follows later changes to the data. Each step has either changes or an
 * upgrade. */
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
    bool dependsOnSeed;    /* a loaded map with no units, on which the game placed them */
    const char *generator; /* the name of the script that made its grid, or NULL */

    /* For messages about a loaded map: its place, its keys, and the place of each placement. */
    Place place;
    const Node *keys;
    ARRAY(Place) origins;
    Names diskFiles; /* of a map that was opened by its path, for live reload to watch */
    Arena arena;
} Scenario;

/* The maze, and the arena. */
Scenario *generateScenario(const Content *content, const MapRequest *request);
Scenario *generateArenaScenario(const Content *content, const MapRequest *request);
/* One or the other, with `generator` in the place of the content's own. */
Scenario *generateScenarioWith(const Content *content, const Generator *generator, bool asArena,
                               const MapRequest *request);
/* The theme of either. */
const Theme *themeForSeed(const Content *content, uint64_t seed);
void destroyScenario(Scenario *scenario);

/* False if the content's errors leave it without the terrain or theme that every map needs. */
bool canReadMaps(const Content *content);

/* Whether the name or path is that of a TMX, TMJ or JSON file. */
bool isTiledMap(const Content *content, const char *name);
/* Adds the names of the maps in data/maps, sorted. */
void listMaps(const Content *content, Arena *arena, Names *names);
bool isSkirmish(const char *name);
/* True for the generated arena. A mod's own map of that name takes its place. `name` may be NULL.
 */
bool isArena(const Content *content, const char *name);
/* True for the maze, which NULL also means, and for the arena. */
bool isGeneratedMap(const Content *content, const char *name);
