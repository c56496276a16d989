/* The AI's public interface. It chooses one command at a time for the side to move, from that
 * side's view alone. The caller owns the Planner. Planning cannot fail: with nothing to do, it
 * ends the turn.
 *
 * A decision depends only on the view and the level: nothing is remembered between decisions,
 * and budgets count work and not time. So a seed gives one battle at any speed, however the work
 * is sliced, and a battle that is copied or saved carries on exactly as it would have. */
#pragma once

#include "ai/context/plan.h"

typedef enum Level { LEVEL_EASY, LEVEL_NORMAL, LEVEL_HARD, LEVEL_COUNT } Level;

/* A tile that the unit could move to, and the score of the best plan that goes there. */
typedef struct ScoredTile {
    Point at;
    int score;
} ScoredTile;

typedef struct Decision {
    Command command; /* always one that the rules allow; the first step of plans[0], if any */
    Plan plans[MAX_SHOWN_PLANS]; /* best first; none for a choice or the end of the turn */
    int planCount;
    ARRAY(ScoredTile) tiles;
} Decision;

/* Work that takes about two milliseconds at most. */
enum { AI_WORK_PER_TICK = 20000 };

typedef struct Planner Planner;

Planner *createPlanner(void);
void destroyPlanner(Planner *planner);

/* Copies the view, which must be that of the side to move, and drops any unfinished decision. The
 * battle must not be over. The decision will have this view's ids. */
void startPlanning(Planner *planner, const Battle *view, Level level);
/* Does about `budget` work. Returns NULL until it has decided. The decision belongs to the
 * planner, and is good until the next startPlanning(). */
const Decision *continuePlanning(Planner *planner, int budget);
