/* A search over a squad's turn. Each good draft of each member who may act next is played out in
 * imagination, the others then do their best in turn, and the draft is judged by how the whole
 * turn ends. That finds the push that sets up a friend's blast, and the right order to act in.
 * With a squad of one, or nobody to fight, it is just that unit's drafts. Private to src/tactics.
 */
#pragma once

#include "ai/drafts.h"

enum { MAX_SQUAD = 3 };

typedef struct Member {
    Bearing bearing;
    DraftSearch search; /* its drafts if it acts next */
} Member;

/* One member's draft, and what comes of it. */
typedef struct Play {
    int member;
    Draft draft;
    int worth;   /* of the whole turn */
    int support; /* the part of that which the other members gain */
} Play;

typedef enum SquadPhase { PHASE_DRAFTS, PHASE_PLAY, PHASE_SUPPORT } SquadPhase;

/* All zeroes is ready for use. The caller fills in the members' bearings and the two counts. */
typedef struct Squad {
    Member members[MAX_SQUAD];
    int memberCount;
    int starters; /* how many of the first members may act next */

    SquadPhase phase;
    int member, play; /* how far it has got */
    Battle imagined, spare;
    DraftSearch support;

    /* The result: at least one, best first. */
    Play plays[MAX_SQUAD * MAX_DRAFTS];
    int playCount;
} Squad;

void startSquad(Squad *squad, Mind *mind);
bool advanceSquad(Squad *squad, Mind *mind);
void freeSquad(Squad *squad);
