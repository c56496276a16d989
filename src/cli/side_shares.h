/* The part of --simulate's report that divides each side's casts and damage among its types of unit
 * and its abilities. Rows are kept sorted, so the result does not depend on the order in which
 * battles are added. All zeroes is empty; release it with ARRAY_FREE(). Nothing here can fail. */
#pragma once

#include <stdio.h>

#include "data/node.h"
#include "rules/command.h"

/* An empty `unit` or `ability` stands for all of them. Only rows for all abilities have damage. */
typedef struct ShareRow {
    Line side, unit, ability;
    int64_t casts, damage;
} ShareRow;

typedef ARRAY(ShareRow) SideShares;

/* Counts a cast that a unit chose to make, or damage that one unit dealt to another. */
void countShares(SideShares *shares, const Battle *battle, const Event *event);
/* Lists the map's units and their abilities, so that those which did nothing are reported too. */
void listStartingUnits(SideShares *shares, const Map *map);
void mergeShares(SideShares *into, const SideShares *from);

void printShares(const SideShares *shares, FILE *stream);
const Node *sharesToNode(Arena *arena, const SideShares *shares);
