/* Finds the file for a map's name, and lists the maps of the game and its mods. Names and paths
 * that are returned belong to the given arena. */
#pragma once

#include "data/files/files.h"

/* The generated maps. */
#define SKIRMISH_MAP "skirmish"
#define ARENA_MAP "arena"

/* A map may be in any folder under this one. Its name is that of its file, without the ending. */
#define MAPS_FOLDER "data/maps"

enum { DISK_FILE = -1, MAX_MAP_FOLDERS = 100 };

typedef struct MapPath {
    int layer;        /* of the Files, or DISK_FILE for a path that the user gave */
    const char *name; /* NULL if there is no such file */
} MapPath;

/* `name` is a map in data/maps, in any letter case, or a file's own path. Of two maps with one
 * name, the later layer's counts. Reports it if there is none. */
MapPath findMap(const Files *files, const char *name, Arena *arena, Diagnostics *diagnostics);
/* True if `name` is a map in data/maps. */
bool hasMap(const Files *files, const char *name);
/* The file of each map that has one in that layer. */
void listLayerMaps(const Files *files, int layer, Arena *arena, Names *paths);
bool isTiledPath(MapPath path);
/* Adds the names of the maps in data/maps, sorted. */
void listMapNames(const Files *files, Arena *arena, Names *names);
