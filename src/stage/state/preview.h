/* What a click would do, and all that would follow from it. It is worked out by the real rules
 * from the player's own view of the battle, and only when its PreviewKey changes. A Preview owns
 * its copies of the battle and its lists. */
#pragma once

#include "rules/forecast.h"
#include "rules/query/aiming.h"
#include "rules/query/hit_chance.h"
#include "stage/state/click_action.h"
#include "stage/state/orders.h"
#include "stage/state/shown_intents.h"
#include "stage/state/threat_map.h"

typedef struct Cursor Cursor;

/* Bits of Preview.marks. */
enum {
    MARK_MOVE = 1 << 0,
    MARK_RANGE = 1 << 1,
    MARK_BLAST = 1 << 2,
    /* Of the enemy under the cursor: where its locked intent can follow its target or, if it has no
     * intent, where it can move. */
    MARK_ENEMY_REACH = 1 << 3
};

/* What a preview depends on. */
typedef struct PreviewKey {
    int revision;
    EntityId selected;
    const Ability *armed;
    Point cursor, target;
    bool squad, holding;
} PreviewKey;

/* All zeroes is empty. */
typedef struct Preview {
    bool active; /* a person is to move, and nothing is playing */
    PreviewKey key;
    Battle view;
    Paths paths;
    ThreatMap threat;
    uint8_t *marks; /* one for each tile */
    Route marked;
    Route area; /* scratch */

    EntityId pointedEnemy; /* or NO_ENTITY */
    ClickAction click;     /* under the cursor */
    Route route;           /* of a move, or of travel over several moves */
    Orders travel;         /* scratch */
    Route stops;           /* where each of its moves ends */

    bool aiming; /* at the target if there is one, or else at the cursor */
    Aim aim;     /* from the end of the route, if there is one */
    Refusal aimRefusal;
    Chance chance;
    bool usesObject; /* the one under the cursor, from the end of the route if there is one */

    /* If `walks`: `view` after that move, in its likeliest outcome that the unit survives. */
    bool walks;
    Battle afterMove;
    int64_t afterMoveOdds;

    Forecaster forecaster;
    Forecast forecast;     /* of the aim or the use, or else of this turn's moves */
    Forecast walkForecast; /* of the move, when there is also an aim or a use */

    /* If `hasIntents`: as they would be after all the previewed commands. */
    bool hasIntents;
    ShownIntents intents;
} Preview;

/* Brings the player's preview up to date. Call on each tick while it is active. `shown` must be the
 * view of the side to move. */
void refreshPreview(Player *player, const Battle *shown, int revision, const Cursor *cursor);
void freePreview(Preview *preview);

bool isMarked(const Preview *preview, Point tile, int mark);
/* How many of the route's moves the selected unit can make in this turn. */
int previewedMovesLeft(const Preview *preview);
/* Where those moves end. False if no move is previewed, or it is refused. */
bool findPreviewedStop(const Preview *preview, Point *stop);
/* The battle that `forecast` starts from. */
const Battle *battleForForecast(const Preview *preview);
/* NULL if nothing is forecast to happen to it. */
const UnitForecast *previewedForecast(const Preview *preview, EntityId id);
/* True if the harm is less likely than the hit that causes it, and so needs odds of its own. */
bool isHarmUncertain(const Preview *preview, const Forecast *forecast,
                     const UnitForecast *unitForecast);
/* The selected unit's chance to hit the enemy from the end of the route, or from where it stands;
 * -1 if it has no shot. */
int previewedChance(const Preview *preview, EntityId enemy);
