/* What may still happen in a battle: which triggers may go off, and what may arrive. Objectives use
 * it to wait for what is still to come, and --check to find maps that cannot be won. */
#pragma once

#include "rules/mission/reach.h"

/* How sure something must be for the outlook to include it. */
typedef enum Certainty {
    /* Everything that cannot be ruled out. Only this level is safe for a warning. */
    CERTAINTY_POSSIBLE,
    /* What the players can bring about by moving and fighting: nothing that depends on a condition,
     * a chance, a choice, a script or a carried trigger. */
    CERTAINTY_FORESEEN,
    /* What comes by itself: the spawns of `round` triggers, and those that are waiting. */
    CERTAINTY_SCHEDULED
} Certainty;

/* Nobody can tell whether a condition will ever hold. An objective stops waiting for something that
 * is only possible once nobody has been hit for this many rounds. */
enum { MAX_IDLE_ROUNDS = 50 };

typedef struct OutlookQuery {
    const Objective *goal;    /* if not NULL, what can happen only once this is done is left out */
    int lastRound;            /* if not 0, triggers that are due after this round are left out */
    bool assumesAllReachable; /* assume that every tile can be got to, which is much quicker */
    const Roster *extras;     /* further forms that the wizards may have; may be NULL */
    Certainty certainty;
} OutlookQuery;

/* It borrows the battle, and must not be moved. */
typedef struct Outlook {
    const Battle *battle;
    OutlookQuery query;
    Roster roster;
    Powers powers; /* empty except for CERTAINTY_POSSIBLE */
    bool fires[MAX_TRIGGERS];
    Reach reach;
    bool reachIsCurrent;
    int floods;
} Outlook;

void findOutlook(Outlook *outlook, const Battle *battle, OutlookQuery query);
void freeOutlook(Outlook *outlook);
/* Worked out when it is first needed. */
Reach *reachOf(Outlook *outlook);

/* True if something that the objective is about may arrive later. */
bool mayArrive(const Outlook *outlook, const Objective *objective);
/* True if the objective is in play, or a trigger may yet reveal it. */
bool mayBeRevealed(const Outlook *outlook, int objective);
/* For banish and collect: true if the wizards could never be rid of the entity. */
bool isOutOfReach(Outlook *outlook, const Objective *objective, const Entity *entity);

/* True if the objective must wait for something that it is about. Until the first such thing has
 * come, that is anything that may; after it, only a spawn that is waiting for room. */
bool isStillToCome(const Battle *battle, const Objective *objective);
/* The same, but the first must be sure to come without anyone's help. */
bool isScheduled(const Battle *battle, const Objective *objective);
/* True if more that the objective is about may come, however many have come already. */
bool mayMoreCome(const Battle *battle, const Objective *objective);
