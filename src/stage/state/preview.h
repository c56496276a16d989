/* What a click would do, and all that would follow from it. It is worked out by the real rules
 * from the player's own view of the battle, and only when its PreviewKey changes. A Preview owns
 * its copies of the battle and its lists. */
#pragma once

#include "rules/forecast.h"
#include "rules/query/aiming.h"
#include "stage/state/threat_map.h"

typedef struct Player Player;
typedef struct Cursor Cursor;

typedef enum ClickKind {
    CLICK_NOTHING,
    CLICK_SELECT,
    CLICK_MOVE,
    CLICK_TRAVEL, /* more than one move, or the whole squad */
    CLICK_CAST
} ClickKind;

typedef struct ClickAction {
    ClickKind kind;
    Command command;
    Refusal refusal;
} ClickAction;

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
    ThreatMap threat;
    uint8_t *marks; /* one for each tile */
    Route marked;

    ClickAction click; /* under the cursor */
    Route route;       /* of a move, or of travel over several moves */
    Route stops;       /* where each of its moves ends */

    bool aiming; /* at the target if there is one, or else at the cursor */
    Aim aim;     /* from the end of the route, if there is one */
    Refusal aimRefusal;
    Chance chance;

    Battle afterMove; /* `view`, with the selected unit at the end of the route */
    Forecaster forecaster;
    Forecast forecast; /* of the aim, or else of the move */
} Preview;

/* Brings the player's preview up to date. Call on each tick while it is active. */
void refreshPreview(Player *player, const Battle *shown, int revision, const Cursor *cursor);
void freePreview(Preview *preview);

/* What a click on the tile would do. It overwrites the preview's route and stops. */
ClickAction clickActionAt(Player *player, Point tile);
bool isMarked(const Preview *preview, Point tile, int mark);
/* NULL if nothing is forecast to happen to it. */
const UnitForecast *previewedForecast(const Preview *preview, EntityId id);
/* The selected unit's chance to hit the enemy from the end of the route, or from where it stands;
 * -1 if it has no shot. */
int previewedChance(const Preview *preview, EntityId enemy);
