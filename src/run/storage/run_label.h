/* What is known of a saved run without the game's content, so that the title and the history can
 * list it even if its mods are gone. Names are as the data has them; translate() them to show them.
 */
#pragma once

#include "run/state/run.h"
#include "save/save.h"

typedef enum RunResult { RESULT_UNFINISHED, RESULT_WON, RESULT_LOST, RESULT_ABANDONED } RunResult;

/* A MoveScore, with names in place of its pointers. Any name may be NULL. */
typedef struct NotedMove {
    const char *unit; /* NULL if there has been no move worth noting */
    const char *ability, *victim, *turnedAttacker, *turnedVictim;
    int kills, damage, turnedKills, turnedDamage, averted;
    int fight, round; /* `fight` is an index of the run's fights */
} NotedMove;

/* What a person's run has beyond its Run. */
typedef struct RunNotes {
    bool practice;            /* it earns no feats and opens no tier */
    bool abandoned;           /* and its phase is PHASE_LOST */
    LIST(const char *) feats; /* the ids of those that were first earned in it */
    int freshFeats;           /* how many of the last of them the last choice or fight earned */
    int openedTier;           /* that winning it opened, or 0 */
    NotedMove bestMove;
} RunNotes;

typedef struct RunLabel {
    const char *key;
    Stored stored; /* unless it is STORED_GOOD, the members below are all zeroes */

    const char *name, *act;
    const char *code;  /* its seed code */
    const char *daily; /* its date, if it is a daily run; otherwise NULL */
    int tier;
    int floor, floors; /* how many it has reached, of how many in all */
    RunResult result;
    int64_t savedAt; /* seconds since 1970 */
    LIST(const char *) wizards;
    LIST(const char *) wizardIds;
    LIST(const char *) relics;
    LIST(const FightRecord) fights;
    RunNotes notes;
    SavedMods mods;
} RunLabel;

/* Newest first. All zeroes is empty. */
typedef struct RunLabels {
    ARRAY(RunLabel) labels;
    Arena arena;
} RunLabels;
