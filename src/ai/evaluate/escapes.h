/* How hard the side's pending attacks are to walk away from. pending.h values what they do if
 * nobody moves, and this values what they do on the other tiles that each enemy could move to.
 * Escapes are plain values, good while nobody but the caster moves. */
#pragma once

#include "ai/context/ai_context.h"
#include "rules/query/aiming.h"

enum { MAX_ESCAPERS = 6, MAX_ESCAPE_TILES = 32 };

/* An enemy that can move before the attacks land. */
typedef struct Escaper {
    EntityId unit;
    Point tiles[MAX_ESCAPE_TILES]; /* where it stands, and then a sample of where it can go */
    int harm[MAX_ESCAPE_TILES];    /* that is pending for it on each, in points */
    int tileCount;
    int fatalHarm;  /* no more than this counts */
    int actionCost; /* what it gives up by moving */
    int weight;     /* percent */
    int value;      /* to the side, of `harm` */
} Escaper;

typedef struct Escapes {
    Escaper items[MAX_ESCAPERS];
    int count;
    int value; /* of all that is pending */
} Escapes;

/* For the enemies nearest to `centre`. All these functions move enemies about in the battle, and
 * put them back. */
void listEscapes(Escapes *escapes, AiContext *ai, Battle *battle, Point centre);
/* Only their `value`. It is quick if the team has nothing pending. */
int escapesValue(AiContext *ai, Battle *battle, Point centre);
/* What announcing this attack would add to their value. The caster must be at the aim's `from`. */
int escapesGain(const Escapes *escapes, AiContext *ai, Battle *battle, const Aim *aim);
