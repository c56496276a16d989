/* What every part of one decision shares: the level's skills, the scene, scratch memory, and the
 * count of work done. Private to src/tactics.
 *
 * Each part that can take long is a struct with a start function and an advance function. Advancing
 * does one small step, adds its cost to `work`, and returns false when no steps are left. The steps
 * never look at the budget, which is why slicing cannot change a decision. */
#pragma once

#include "ai/brief.h"
#include "ai/scene.h"
#include "ai/score.h"
#include "rules/forecast.h"
#include "rules/state/temperament.h"

/* What sets the levels apart. A temperament says what a unit wants; this, how well it gets it. */
typedef struct Skill {
    int impulse;     /* the percentage by which it may misjudge a spell */
    bool plansAhead; /* weighs two actions together, and what the enemy can do next */
    bool readsEnemy; /* works out where enemies can walk, and whom they would rather shoot */
    int focus;       /* the percentage of a kill that it counts as won by wounds on the way */
    int earshot;     /* tiles added to its vigilance, so that a pack comes all at once */
    int openers;     /* first spells that it tries a second one after */
    int squadSize;   /* units whose turns it searches together */
} Skill;

/* Costs, in about tenths of a microsecond. A tile costs more on the whole map than in a scene,
 * which fits in the cache. */
enum { WORK_STEP = 2, WORK_PATH_TILE = 1, WORK_MAP_TILE = 2, WORK_OUTCOME = 10 };

/* A remembered answer to "how well could this enemy hit each tile?". See danger.c. */
typedef struct FieldOfFire {
    const Ability *weapon;
    const EntityType *shooter;
    Point from;
    int move;
    Route stands;               /* where it can walk to */
    ARRAY(struct Odds) chances; /* for each tile of the scene */
} FieldOfFire;

enum { MAX_FIELDS_OF_FIRE = 48 };

typedef struct Mind {
    const Skill *skill;
    Scene scene;
    Side side;
    Brief brief;
    int quietRounds; /* since anybody was hurt */
    int64_t work;

    FieldOfFire fields[MAX_FIELDS_OF_FIRE];
    int fieldCount;
    /* Good for one step only. */
    Forecaster forecaster;
    Battle pretence;
    Paths paths;
    Route route;
} Mind;

/* From 100 down to 0 as a lull drags on. It scales every wish to hold back, so that two careful
 * sides cannot wait for each other for ever. */
static inline int patienceOf(const Mind *mind)
{
    return clampInt(100 - 12 * (mind->quietRounds - 3), 0, 100);
}

/* The same all turn for one unit and one `subject`, so that a plan survives its own first step. */
static inline Random whimOf(const Mind *mind, EntityId unit, Point subject)
{
    const Scene *scene = &mind->scene;
    Point tile = tileInView(scene, subject);
    Random whim = forkRandom(scene->battle.aiRandom, (uint64_t)scene->battle.turn);
    return forkRandom(whim, (uint64_t)scene->ranks[unit] << 32 |
                                (uint64_t)(tile.y * MAX_MAP_SIZE + tile.x));
}
