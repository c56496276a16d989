/* Opens and makes a project's maps. A new map or a copy is an unsaved document in data/maps, and
 * making it is one step of the history. Each function reports why, and returns NULL, if it fails.
 * `wanted` is any text; it is made into a name that no map in the content or the project has. */
#pragma once

#include "content/maps/scenario.h"
#include "project/project.h"

typedef enum MapSource {
    MAP_MISSING,
    MAP_OWN,     /* a text map of this project, which is edited where it is */
    MAP_OUTSIDE, /* a text map given by its path, which is edited where it is */
    MAP_FOREIGN, /* the game's, another mod's or a zip's, which is copied */
    MAP_TILED,   /* edited in Tiled; ask before making a copy as a text map */
    MAP_GENERATED
} MapSource;

/* `name` is a map in data/maps, a file's own path, or a document's name. */
MapSource sourceOfMap(const Project *project, const Content *content, const char *name);
/* The id of the project that holds the map, if that is a folder in the user's mods/; or "". */
Line projectOfMap(const Files *files, const char *userFolder, const char *name);

/* Opens the map, or makes the copy that its source calls for. What a copy of a Tiled map leaves out
 * is reported as warnings. */
Document *openMap(Project *project, const Content *content, const char *name,
                  Diagnostics *diagnostics);
/* Floor with a wall round it, and one wizard and one ghost so that it can be played. */
Document *createMap(Project *project, const Content *content, const char *wanted, Point size,
                    Diagnostics *diagnostics);
/* A text map of any scenario: a generated one, or that of a battle in play. */
Document *createMapFrom(Project *project, const Content *content, const Scenario *scenario,
                        const char *wanted, Diagnostics *diagnostics);
/* A new document with the map's text. To rename a map, remove the old one in the same group. */
Document *duplicateMap(Project *project, const Content *content, Document *map, const char *wanted,
                       Diagnostics *diagnostics);

/* Whether the project or the content has a map with that id. */
bool isMapIdTaken(const Project *project, const Content *content, const char *id);
/* What campaigns and --map call it: "bog" for data/maps/bog.yaml. */
Line mapIdOf(const Document *map);
bool isMapDocument(const Document *document);
