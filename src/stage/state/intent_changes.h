/* Which intents are on show, how the preview would change them, and which of them the player is
 * pointing at. */
#pragma once

#include "stage/state/stage_view.h"

static inline bool isPreviewShown(const Player *player)
{
    return player->preview.active && !hasOrders(player);
}

/* As they would be after the previewed commands or, if there are none, as they are. */
const ShownIntents *intentsOnShow(const StageView *stage);
/* The same intent as it is now; NULL if it has not been announced yet. */
const ShownIntent *intentAsItIs(const StageView *stage, const ShownIntent *intent);
/* False if the preview changes its tiles or its result. */
bool landsAlike(const ShownIntent *a, const ShownIntent *b);
/* False if the preview changes whom it harms, or by how much. */
bool harmsAlike(const ShownIntent *a, const ShownIntent *b);

/* True if the tile is one of its own, or holds its caster, its target or one of its victims. */
bool concernsTile(const StageView *stage, const ShownIntent *intent, Point tile);
/* The unit's hit points after the preview and the end of the turn, at worst. */
int hpAfterTurn(const StageView *stage, EntityId id);

/* It may be NULL. */
static inline bool isHarmed(const UnitForecast *unitForecast)
{
    return unitForecast && (unitForecast->harmOdds > 0 || unitForecast->deathOdds > 0);
}

/* What the home side has lost by the end of the turn, counting the previewed command's own harm. */
typedef struct TurnLoss {
    int damage;
    int falls;        /* the number of its fighters that die */
    bool losesBattle; /* by a `lose` effect, in the likeliest outcome */
} TurnLoss;

TurnLoss lossByTurnEnd(const StageView *stage, const ShownIntents *intents);
