/* Where the units of a battle might ever stand, and what the wizards might ever hit. The answers
 * are overestimates: true means possibly, and false means never. A Reach borrows its arguments,
 * and owns its tile arrays. */
#pragma once

#include "rules/mission/powers.h"

/* The wizards' team is traced as one, and so is everybody else. */
typedef enum Group { GROUP_WIZARDS, GROUP_OTHERS, GROUP_COUNT } Group;

/* All the ways in which a unit, or any unit of a group, can get about. */
typedef struct Mobility {
    unsigned traits; /* Trait bits */
    bool walks;
    int jump;          /* the longest teleport, summons or drift through walls, in tiles */
    int swap;          /* the longest swap */
    bool throughWalls; /* a jump or a swap needs no line of sight */
} Mobility;

enum { MAX_APPROACHES = 8 };

/* Each `bool *` has an entry for each tile. */
typedef struct Reach {
    const Battle *battle;
    const Roster *roster;
    const bool *fires;
    const Powers *powers;
    const EntityType **barriers; /* the object that will always stand in the way there, or NULL */
    Mobility mobility[GROUP_COUNT];
    bool *stands[GROUP_COUNT];
    bool *hits;
    bool hitsAll; /* as when a trigger gives a status that does damage */
    struct {
        Mobility mobility;
        bool *tiles; /* from which such a ghost could come within the wizards' range */
    } approaches[MAX_APPROACHES];
    int approachCount;
    Arena arena;
} Reach;

/* `fires` says which triggers may yet go off. `reach` is all zeroes or an earlier result. */
void findReach(Reach *reach, const Battle *battle, const Roster *roster, const bool *fires,
               const Powers *powers);
void freeReach(Reach *reach);

bool canHit(Reach *reach, const Entity *entity);
/* True if the item could be taken, or destroyed. */
bool canCollect(Reach *reach, const Entity *item);
/* The tiles that one wizard could get to. They last as long as the result. */
const bool *tilesOpenTo(Reach *reach, const Entity *wizard);
/* True if the area holds a tile that is set. */
bool areaTouches(const Map *map, const Area *area, const bool *tiles);
/* True if some terrain of the map does damage. */
bool hasHarmfulTerrain(const Battle *battle);

static inline Group groupOf(const Map *map, Side side)
{
    return areAllied(map, side, SIDE_WIZARDS) ? GROUP_WIZARDS : GROUP_OTHERS;
}
