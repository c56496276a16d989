/* Has the AI play a draft's map again and again, in steps of a few milliseconds. The wizards play
 * at the normal level, against each level in turn. It may be on any one thread at a time. */
#pragma once

#include "ai/planner.h"
#include "project/draft.h"

/* A battle that reaches PLAYTEST_ROUNDS counts as unfinished. */
enum { PLAYTEST_BATTLES_PER_LEVEL = 100, PLAYTEST_ROUNDS = 100 };

typedef struct LevelResults {
    int battles, wins, unfinished;
    int usualRounds; /* the median */
} LevelResults;

typedef struct FallCount {
    Point tile;
    int wizards, others;
} FallCount;

/* It owns its list. All zeroes is empty. */
typedef struct PlaytestResults {
    LevelResults levels[LEVEL_COUNT];
    int battles;
    ARRAY(FallCount) falls;
    int mostFalls; /* on any one tile */
} PlaytestResults;

typedef struct Playtest Playtest;

/* Retains the draft, which must have a map and be playable. */
Playtest *startPlaytest(Draft *draft);
/* Returns true when it has played enough, or cannot go on. */
bool stepPlaytest(Playtest *playtest);
/* Brings `results`, which is empty or is from this playtest, up to date. */
void readPlaytest(const Playtest *playtest, PlaytestResults *results);
/* NULL is ignored. */
void endPlaytest(Playtest *playtest);

/* Leaves no side of the map to a person. */
void giveSidesToAi(Setup *setup, const Map *map, Level opponents);
