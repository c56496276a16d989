/* What every part of one decision shares: the level's skills, the local battle, scratch memory,
 * and the count of work done. The Planner owns it and frees its arrays.
 *
 * Each search that can take long is a struct with a start function and an advance function.
 * Advancing does one small step, adds its cost to `work`, and returns false when no steps are
 * left. The steps never look at the budget, which is why slicing cannot change a decision. */
#pragma once

#include "ai/context/local_battle.h"
#include "ai/context/objective_summary.h"
#include "ai/context/score.h"
#include "rules/forecast.h"
#include "rules/state/temperament.h"

/* What differs between levels. A temperament says what a unit wants, and this says how well it
 * plans. */
typedef struct Skill {
    int heedPercent;      /* the chance that a unit minds pending attacks, each turn */
    int errorPercent;     /* the largest random error in a spell's score */
    bool plansAhead;      /* weighs two actions together, and what the enemy can do next */
    bool predictsEnemies; /* works out where enemies can walk, and whom they would rather shoot */
    bool seeksMedals;     /* pursues optional objectives too */
    int focusFire;        /* the percentage of a kill's value that is credited for wounds */
    int extraVigilance;   /* tiles added to vigilance, so that a group attacks together */
    int firstCastsToTry;  /* how many first spells it tries a second spell after */
    int squadSize;        /* units whose turns it searches together */
    int repliesToSearch;  /* for how many of its best plans it plays the enemy's next turn */
    int rulesBudget;      /* the work on running the rules after which a decision cuts corners */
} Skill;

/* Costs, in about tenths of a microsecond. A tile costs more on the whole map than in a local
 * battle, which fits in the cache. */
enum { WORK_STEP = 2, WORK_PATH_TILE = 1, WORK_MAP_TILE = 2, WORK_OUTCOME = 10 };

/* One enemy's chance to hit each tile, cached for a decision. See evaluate/danger.c. */
typedef struct HitChanceMap {
    const Ability *weapon;
    EntityId shooter;
    const EntityType *type;
    Point from;
    int move, range;
    Route reachable;                /* where it can walk to */
    ARRAY(struct HitChances) tiles; /* one for each tile of the local battle */
} HitChanceMap;

enum { MAX_HIT_MAPS = 48 };

typedef struct AiContext {
    const Skill *skill;
    LocalBattle local;
    Side side;
    ObjectiveSummary summary;
    int quietRounds; /* since anybody was hurt */
    int64_t work;
    int64_t rulesWork; /* the part of this decision's work that went on running the rules */

    HitChanceMap hitMaps[MAX_HIT_MAPS];
    int hitMapCount;
    /* Scratch memory: its contents last for one step only. */
    Forecaster forecaster;
    Battle scratchBattle;
    Battle landed; /* see evaluate/pending.c */
    EventList landedEvents;
    Paths paths;
    Route route;
} AiContext;

/* A percentage that falls from 100 to 0 while nobody is hurt. It scales every term that holds a
 * unit back, so that two cautious sides cannot wait for each other for ever. */
static inline int patienceOf(const AiContext *ai)
{
    return clampInt(100 - 12 * (ai->quietRounds - 3), 0, 100);
}

/* Above 0 once patience has run out, and rising with each round. A very long battle counts too,
 * since a side that is hit and heals in every round is never quiet. */
static inline int stalledRoundsOf(const AiContext *ai)
{
    enum { LAST_PATIENT_ROUND = 11, LONG_OVERTIME = 35 };
    bool drags = ai->summary.overtime > LONG_OVERTIME && !ai->summary.survivalOnly;
    return maxInt(ai->quietRounds - LAST_PATIENT_ROUND, drags);
}

/* A mod's chains of triggers and its scripts can make each outcome slow, so a decision cuts more
 * corners as it uses up its budget. From half of it, it samples most rolls and estimates walks. */
static inline bool isSavingWork(const AiContext *ai)
{
    return ai->rulesWork > ai->skill->rulesBudget / 2;
}

/* It plans no further ahead, and each spell that is left gets only a small share of work. */
static inline bool isShortOfWork(const AiContext *ai)
{
    return ai->rulesWork > ai->skill->rulesBudget;
}

/* It runs the rules no more. Only outcomes that are very slow by themselves get this far. */
static inline bool isOutOfWork(const AiContext *ai)
{
    return ai->rulesWork > 10 * (int64_t)ai->skill->rulesBudget;
}

/* Random numbers that stay the same all turn for one unit and one tile, so that planning again
 * after a plan's first step gives the rest of the same plan. */
static inline Random stableRandom(const AiContext *ai, EntityId unit, Point subject)
{
    const LocalBattle *local = &ai->local;
    Point tile = toViewTile(local, subject);
    Random rng = forkRandom(local->battle.aiRandom, (uint64_t)local->battle.turn);
    return forkRandom(rng, (uint64_t)local->sideIndices[unit] << 32 |
                               (uint64_t)(tile.y * MAX_MAP_SIZE + tile.x));
}
