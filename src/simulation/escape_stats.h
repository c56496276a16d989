/* The part of --simulate's report that --escapes adds: in how many of the wizards' turns in a fight
 * walking alone could have avoided all damage. All zeroes is empty. Nothing here can fail. */
#pragma once

#include <stdio.h>

#include "data/node.h"
#include "rules/command.h"

typedef struct EscapeCount {
    int64_t turns, escapes;
} EscapeCount;

typedef struct EscapeStats {
    EscapeCount fight;     /* turns that start with an enemy seen or announcing */
    EscapeCount underFire; /* those of them that start with an enemy's intent pending */
    int nextTurn;          /* the first of the present battle that has not been looked at */
} EscapeStats;

/* Call after each command, starting with COMMAND_BEGIN. */
void countEscapes(EscapeStats *stats, const Battle *battle, const Command *command);
void mergeEscapes(EscapeStats *into, const EscapeStats *from);

void printEscapes(const EscapeStats *stats, FILE *stream);
const Node *escapesToNode(Arena *arena, const EscapeStats *stats);
