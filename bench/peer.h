/* libtcod, doing the same jobs as the game's own code. */
#pragma once

#include "rules/state/map.h"

typedef struct Peer Peer;

/* Copies the terrain. NULL if the benchmark was built without libtcod. */
Peer *createPeer(const Map *map);
void destroyPeer(Peer *peer);

/* A* by the game's rule: eight ways, and no cutting of corners. Fills in the steps. */
void findPeerRoute(Peer *peer, Point from, Point to, Route *route);
void computePeerView(Peer *peer, Point from, int range);
/* As of the last computePeerView(). */
bool peerSees(const Peer *peer, Point tile);
