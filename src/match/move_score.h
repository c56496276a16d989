/* What one command achieved, to pick out the moves that are worth watching. It is judged on the
 * mover's view, so it tells nothing that the mover did not know. */
#pragma once

#include "rules/state/recording.h"

/* What some events did to the units of one side's team, and to its enemies. */
typedef struct Toll {
    int kills, damage;  /* of enemies; damage stops at the hit points that they had */
    int bossKills;      /* these are among the kills */
    int losses, wounds; /* the same, of its own team */
    /* The enemy that came off worst, and the first enemy that hurt another. Either may be NULL. */
    const EntityType *victim, *attacker;
} Toll;

typedef struct MoveScore {
    Side side;
    const EntityType *unit; /* that made the move; NULL if no unit did */
    const Ability *ability; /* NULL unless it is a cast */
    Toll now;               /* at once, with all that it sets off */
    /* What the pending attacks will do to enemies that they would not have done without it. Only
     * the enemies' members are set. */
    Toll turned;
    int averted, saved; /* the damage and the deaths that its team is now spared */
} MoveScore;

/* `before` is the true battle, and the events are the command's true ones. After playCommand() or
 * playReplayEntry(), a match that records has both, as `before` and `events`. */
MoveScore scoreMove(const Battle *before, const Command *command, const EventList *events);
/* A hit is worth about 5, a plain kill 15, and a big moment BIG_MOVE or more. */
int valueOfMove(const MoveScore *score);
enum { BIG_MOVE = 30 };

typedef struct BestMove {
    int entry;   /* its index in the recording, or 0 if no move achieved anything */
    int landing; /* that of the end of the turn, if its turned attacks land there; or else 0 */
    MoveScore score;
} BestMove;

/* Of that side's team, or of anyone for SIDE_NONE. It leaves out the moves that were taken back,
 * and counts a turned attack only as far as it really landed. A move in the first round counts
 * for less. Of equals, it takes the last. */
BestMove findBestMove(const Recording *recording, Side side);
