/* The part of --simulate's report that divides each side's casts and damage among its types of unit
 * and its abilities. Rows are kept sorted, so the result does not depend on the order in which
 * battles are added. All zeroes is empty; release it with ARRAY_FREE(). Nothing here can fail. */
#pragma once

#include <stdio.h>

#include "data/node.h"
#include "rules/command.h"

/* Basic casts are those of a unit's first attack, of a situational attack, and of overwatch. */
typedef struct ShareCounts {
    int64_t casts, basicCasts, damage;
} ShareCounts;

/* An empty `unit` or `ability` stands for all of them. Only rows for all abilities have damage. */
typedef struct ShareRow {
    Line side, unit, ability;
    ShareCounts counts;
} ShareRow;

typedef ARRAY(ShareRow) SideShares;

/* Counts a cast that a unit chose to make, or damage that a unit dealt to an enemy unit. `dealer`
 * is the type that the event's damage is credited to, or NULL. */
void countShares(SideShares *shares, const Battle *battle, const Event *event,
                 const EntityType *dealer);
/* Lists the map's units and their abilities, so that those which did nothing are reported too. */
void listStartingUnits(SideShares *shares, const Map *map);
void mergeShares(SideShares *into, const SideShares *from);

void printShares(const SideShares *shares, FILE *stream);
const Node *sharesToNode(Arena *arena, const SideShares *shares);
