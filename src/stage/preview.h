/* What a click would do, and all that would follow from it. It is worked out from the player's own
 * view of the battle, by the real rules, and only when something has changed. */
#pragma once

#include "rules/forecast.h"
#include "rules/query/aiming.h"
#include "stage/threat.h"

typedef struct Stage Stage;

typedef enum IntentKind {
    INTENT_NOTHING,
    INTENT_SELECT,
    INTENT_MOVE,
    INTENT_JOURNEY, /* more than one move, or the whole squad */
    INTENT_CAST
} IntentKind;

typedef struct Intent {
    IntentKind kind;
    Command command;
    Refusal refusal;
} Intent;

/* Bits of Preview.marks. */
enum { MARK_MOVE = 1 << 0, MARK_RANGE = 1 << 1, MARK_BLAST = 1 << 2 };

/* What a preview depends on. */
typedef struct PreviewKey {
    int revision;
    EntityId selected;
    const Ability *armed;
    Point cursor, target;
    bool squad;
} PreviewKey;

/* All zeroes is empty. */
typedef struct Preview {
    bool active; /* a person is to move, and nothing is playing */
    PreviewKey key;
    Battle view;
    Paths paths;
    Threat threat;
    uint8_t *marks; /* one for each tile */
    Route marked;

    Intent intent; /* under the cursor */
    Route route;   /* of a move or a journey */
    Route stops;   /* where each of its moves ends */

    bool aiming; /* at the target if there is one, or else at the cursor */
    Aim aim;     /* from the end of the route, if there is one */
    Refusal aimRefusal;
    Chance chance;

    Battle supposed;
    Forecaster forecaster;
    Forecast forecast; /* of the aim, or else of the move */
} Preview;

void updatePreview(Stage *stage);
void freePreview(Preview *preview);

/* For any tile. It overwrites the route. */
Intent intentAt(Stage *stage, Point tile);
bool isMarked(const Stage *stage, Point tile, int mark);
/* NULL if nothing is forecast to happen to it. */
const UnitForecast *previewedForecast(const Stage *stage, EntityId id);
/* The selected unit's chance to hit the enemy from the end of the route, or from where it stands;
 * -1 if it has no shot. */
int previewedChance(const Stage *stage, EntityId enemy);
