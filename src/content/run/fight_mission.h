/* Turns what an objective or a hazard says into the keys of a map: its `objectives` and `triggers`,
 * with tiles in the place of the names of props. A save then holds them as it does any map's. The
 * nodes belong to the reader's arena. */
#pragma once

#include "content/run/fight_types.h"
#include "data/node_builder.h"

/* A part, and the tiles on which each of its props was placed. */
typedef struct PlacedPart {
    const FightPart *part;
    Route tiles[MAX_PROPS];
} PlacedPart;

/* Reads the part's sample mission, and reports every mistake. */
void finishFightPart(Reader *reader, const Node *node, FightPart *part);
/* The prop with that index. One that the whole squad must reach grows to a tile for each. */
Prop fitPropToSquad(const FightPart *part, int index, int squadSize);
/* NULL if the part has no such prop. `name` may be NULL. */
const Route *tilesOfProp(const PlacedPart *placed, const char *name);

/* Adds each item of `items`, which are the part's objectives or triggers, to the list. */
void addWithTiles(Reader *reader, const PlacedPart *placed, const Node *items, Node *list);
const Node *makeAreaNode(Arena *arena, const Route *tiles);
const Node *makeCastNode(Arena *arena, const Ability *ability, Point at);
const Node *makeRoundTriggerNode(Arena *arena, int round, const Node *actions);
/* A copy in which each node that was not read from a file has that place, for messages. */
const Node *withPlace(Arena *arena, const Node *node, Place place);
