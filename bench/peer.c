#include "peer.h"

#ifdef WITH_LIBTCOD

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdlib.h>

#define DIAGONAL 1.41F

struct Peer {
    TCOD_Map *map;
    TCOD_path_t path;
};

/* Left to itself, libtcod cuts corners. It asks only about tiles inside the map. */
static float stepCost(int fromX, int fromY, int toX, int toY, void *context)
{
    const TCOD_Map *map = context;
    bool open = map->cells[toY * map->width + toX].walkable &&
                map->cells[fromY * map->width + toX].walkable &&
                map->cells[toY * map->width + fromX].walkable;
    return open ? 1 : 0;
}

Peer *createPeer(const Map *map)
{
    Peer *peer = allocate(1, sizeof *peer);
    peer->map = TCOD_map_new(map->width, map->height);
    for (int i = 0; i < tileCount(map); i++) {
        Point tile = tileAtIndex(map, i);
        TCOD_map_set_properties(peer->map, tile.x, tile.y, !map->tiles[i]->blocksSight,
                                !map->tiles[i]->blocksMove);
    }
    peer->path =
        TCOD_path_new_using_function(map->width, map->height, stepCost, peer->map, DIAGONAL);
    return peer;
}

void destroyPeer(Peer *peer)
{
    if (peer) {
        TCOD_path_delete(peer->path);
        TCOD_map_delete(peer->map);
        free(peer);
    }
}

void findPeerRoute(Peer *peer, Point from, Point to, Route *route)
{
    route->count = 0;
    TCOD_path_compute(peer->path, from.x, from.y, to.x, to.y);
    for (Point step; TCOD_path_walk(peer->path, &step.x, &step.y, false);) {
        ARRAY_PUSH(route, step);
    }
}

void computePeerView(Peer *peer, Point from, int range)
{
    (void)TCOD_map_compute_fov(peer->map, from.x, from.y, range, true, FOV_SYMMETRIC_SHADOWCAST);
}

bool peerSees(const Peer *peer, Point tile)
{
    return TCOD_map_is_in_fov(peer->map, tile.x, tile.y);
}

#else

Peer *createPeer(const Map *map)
{
    (void)map;
    return NULL;
}

void destroyPeer(Peer *peer)
{
    (void)peer;
}

void findPeerRoute(Peer *peer, Point from, Point to, Route *route)
{
    (void)peer, (void)from, (void)to, (void)route;
}

void computePeerView(Peer *peer, Point from, int range)
{
    (void)peer, (void)from, (void)range;
}

bool peerSees(const Peer *peer, Point tile)
{
    (void)peer, (void)tile;
    return false;
}

#endif
