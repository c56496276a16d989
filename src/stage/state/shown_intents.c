#include "stage/state/shown_intents.h"

#include <stdlib.h>

#include "rules/query/hit_chance.h"
#include "rules/state/delayed_casts.h"
#include "stage/state/appearance.h"

/* Every side sees every delayed cast, even on unexplored ground. That ground is taken to be open,
 * so that the marks do not trace its walls. */
static void openUnexploredTiles(Battle *view)
{
    for (int i = 0; i < view->tiles.count; i++) {
        if (view->tiles.items[i] & TILE_UNKNOWN) {
            view->tiles.items[i] &= (TileBits)~TILE_OPAQUE;
        }
    }
}

static void addArea(ShownIntents *intents, const Landing *landing, TileSet *tiles)
{
    findBlastArea(&intents->scratch, landing, &intents->area);
    for (int i = 0; i < intents->area.count; i++) {
        if (!isOpaque(&intents->scratch, intents->area.items[i])) {
            ARRAY_PUSH(&tiles->list, intents->area.items[i]);
        }
    }
}

/* A hidden attacker's shot is shown only where the viewer can see it, since the rest of its way
 * leads to the attacker. */
static void addFlight(const Battle *battle, ShownIntent *intent)
{
    const DelayedCast *cast = &intent->forecast->cast;
    Point stop = intent->forecast->landing.at;
    bool isBeyondStop = samePoint(cast->from, stop);
    int length = maxInt(abs(cast->at.x - cast->from.x), abs(cast->at.y - cast->from.y));
    for (int step = 1; step <= length; step++) {
        Point tile = tileOnLine(battle, cast->from, cast->at, step);
        if (!insideMap(battle->map, tile) ||
            (isOpaque(battle, tile) && !cast->ability->throughWalls)) {
            break;
        }
        bool isShown = !hasHiddenCaster(intent) || sideSees(battle, battle->viewer, tile);
        if (!isBeyondStop && isShown && !isOpaque(battle, tile)) {
            ARRAY_PUSH(&intent->tiles.list, tile);
        }
        isBeyondStop |= samePoint(tile, stop);
        intent->flightEnd = tile;
    }
}

static Range damageOf(const Battle *battle, const IntentForecast *forecast)
{
    const DelayedCast *cast = &forecast->cast;
    const Effect *damage = findDamage(cast->ability);
    if (!damage || damage->formula) {
        return (Range){0, 0};
    }
    EntityId caster = cast->caster < battle->entities.count ? cast->caster : NO_ENTITY;
    return (Range){damageWithPower(battle, caster, damage->amount.low, true),
                   damageWithPower(battle, caster, damage->amount.high, true)};
}

static bool diesAtTurnEnd(const TurnForecast *turn, EntityId id)
{
    return forecastFor(&turn->totals, id) && forecastFor(&turn->totals, id)->deathOdds > 0;
}

/* One that the previewed commands cancel is no longer pending when the turn ends. */
static bool isOverkill(const TurnForecast *turn, const IntentForecast *forecast)
{
    const DelayedCast *cast = &forecast->cast;
    bool isPending = false;
    for (int i = 0; i < turn->beforeEnd.delayedCasts.count; i++) {
        const DelayedCast *other = &turn->beforeEnd.delayedCasts.items[i];
        isPending |= other->caster == cast->caster && isLockedOn(other, cast->target);
    }
    return forecast->result == UNMARK_CANCELLED && isPending && diesAtTurnEnd(turn, cast->target) &&
           !diesAtTurnEnd(turn, cast->caster);
}

static void addIntent(ShownIntents *intents, const IntentForecast *forecast)
{
    const Ability *ability = forecast->cast.ability;
    ShownIntent intent = {forecast, .flightEnd = forecast->landing.at,
                          .damage = damageOf(&intents->scratch, forecast),
                          .isOverkill = isOverkill(&intents->turn, forecast)};
    if (forecast->result != UNMARK_BLOCKED) {
        addArea(intents, &forecast->landing, &intent.tiles);
    }
    if (ability->intent == INTENT_AIMED && !hasDirection(ability)) {
        addFlight(&intents->scratch, &intent);
    }
    sortTileSet(&intent.tiles);
    ARRAY_PUSH(&intents->list, intent);
}

/* The first blast of an intent that lands is its own. */
static void addBlasts(ShownIntents *intents, const IntentForecast *forecast)
{
    const Forecast *effects = &forecast->effects;
    for (int i = forecast->result == UNMARK_COVERED ? 0 : 1; i < effects->blasts.count; i++) {
        if (!landsLater(effects->blasts.items[i].landing.ability)) {
            addArea(intents, &effects->blasts.items[i].landing, &intents->blasts);
        }
    }
    for (int i = 0; i < effects->spread.count; i++) {
        ARRAY_PUSH(&intents->blasts.list, effects->spread.items[i]);
    }
}

static void clearList(ShownIntents *intents)
{
    while (intents->list.count > 0) {
        intents->list.count--;
        ARRAY_FREE(&intents->list.items[intents->list.count].tiles.list);
    }
    intents->blasts.list.count = 0;
}

void previewIntents(ShownIntents *intents, const Battle *view, CommandSource next, void *context)
{
    clearList(intents);
    forecastTurnEnd(&intents->turn, &intents->forecaster, view, next, context);
    if (intents->turn.intents.count == 0) {
        return;
    }
    copyBattle(&intents->scratch, &intents->turn.beforeEnd);
    openUnexploredTiles(&intents->scratch);
    for (int i = 0; i < intents->turn.intents.count; i++) {
        addIntent(intents, &intents->turn.intents.items[i]);
        addBlasts(intents, &intents->turn.intents.items[i]);
    }
    sortTileSet(&intents->blasts);
}

void refreshIntents(ShownIntents *intents, const Battle *shown, int revision)
{
    if (intents->revision == revision) {
        return;
    }
    intents->revision = revision;
    /* A spectator is shown the true battle, whose map's triggers and dice must stay secret. */
    copyBattle(&intents->scratch, shown);
    intents->scratch.isView = true;
    if (shown->outcome != OUTCOME_OPEN) {
        intents->scratch.delayedCasts.count = 0; /* they will never land */
    }
    previewIntents(intents, &intents->scratch, NULL, NULL);
}

void freeIntents(ShownIntents *intents)
{
    clearList(intents);
    ARRAY_FREE(&intents->list);
    ARRAY_FREE(&intents->blasts.list);
    ARRAY_FREE(&intents->area);
    freeTurnForecast(&intents->turn);
    freeForecaster(&intents->forecaster);
    freeBattle(&intents->scratch);
}

bool isWave(const ShownIntent *intent)
{
    const Ability *ability = intent->forecast->cast.ability;
    const Effect *spawn = findEffect(ability, EFFECT_SPAWN);
    return ability->intent == INTENT_GROUND && ability->area == 0 && spawn && spawn->type &&
           spawn->type->kind == KIND_UNIT;
}
