/* The AI. It chooses one command at a time for the side to move, from that side's view alone.
 *
 * A decision depends only on the view and the level: nothing is remembered between decisions, and
 * budgets count work and not time. So a seed gives one battle at any speed, however the thinking
 * is sliced, and a battle that is copied or saved carries on exactly as it would have. */
#pragma once

#include "rules/command.h"

typedef enum Level { LEVEL_EASY, LEVEL_NORMAL, LEVEL_HARD, LEVEL_COUNT } Level;

/* Why a plan is good. The string table has a line "why.<name>" for each; see REASON_NAMES. */
typedef enum ReasonKind {
    REASON_WAITS,
    REASON_KILLS,
    REASON_HURTS,
    REASON_FLANKS,
    REASON_FOCUSES,
    REASON_HINDERS,
    REASON_MARKS,
    REASON_SHIFTS,
    REASON_SETS_UP,
    REASON_HEALS,
    REASON_STRENGTHENS,
    REASON_WATCHES,
    REASON_ROUSES,
    REASON_SUMMONS,
    REASON_OBSTRUCTS,
    REASON_CLEARS,
    REASON_SCREENS,
    REASON_PICKS_UP,
    REASON_COVERS,
    REASON_HIDES,
    REASON_DODGES,
    REASON_FALLS_BACK,
    REASON_REGROUPS,
    REASON_WANDERS,
    REASON_APPROACHES,
    REASON_TRACKS,
    REASON_SEEKS,
    REASON_FETCHES,
    REASON_EXPLORES,
    REASON_LEAVES,
    REASON_ESCORTS,
    REASON_BARS,
    REASON_COUNT
} ReasonKind;

extern const char *const REASON_NAMES[REASON_COUNT];

typedef struct Reason {
    ReasonKind kind;
    const EntityType *whom; /* fills {name}; may be NULL */
    const Ability *ability; /* fills {spell}; may be NULL */
} Reason;

enum { MAX_PLAN_STEPS = 3, MAX_REASONS = 3, BEST_PLANS = 3 };

/* What one unit means to do with the rest of its turn. */
typedef struct Plan {
    Command steps[MAX_PLAN_STEPS];
    int stepCount;
    int score;
    Reason reasons[MAX_REASONS]; /* the terms that count for most in the score, largest first */
    int reasonCount;
} Plan;

/* A tile that the unit could move to, and the score of the best plan that goes there. */
typedef struct WeighedTile {
    Point at;
    int score;
} WeighedTile;

typedef struct Decision {
    Command command; /* always one that the rules allow; the first step of plans[0], if any */
    Plan plans[BEST_PLANS]; /* best first; none when the turn simply ends */
    int planCount;
    ARRAY(WeighedTile) tiles;
} Decision;

/* Work that takes about two milliseconds at most. */
enum { AI_WORK_PER_TICK = 20000 };

typedef struct Planner Planner;

Planner *createPlanner(void);
void destroyPlanner(Planner *planner);

/* Takes its own view of the battle, which must be open. Any unfinished thought is dropped. */
void startPlanning(Planner *planner, const Battle *battle, Level level);
/* Does about `budget` work. Returns NULL until it has decided. The decision belongs to the
 * planner, and is good until the next startPlanning(). */
const Decision *continuePlanning(Planner *planner, int budget);
