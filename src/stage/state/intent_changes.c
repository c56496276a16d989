#include "stage/state/intent_changes.h"

#include "rules/query/objective_targets.h"
#include "rules/state/temperament.h"

const ShownIntents *intentsOnShow(const StageView *stage)
{
    const Preview *preview = &stage->player->preview;
    bool isCurrent = preview->key.revision == stage->intents->revision;
    return isPreviewShown(stage->player) && preview->hasIntents && isCurrent ? &preview->intents
                                                                             : stage->intents;
}

const ShownIntent *intentAsItIs(const StageView *stage, const ShownIntent *intent)
{
    int index = intent->forecast->index;
    return index >= 0 ? &stage->intents->list.items[index] : NULL;
}

bool landsAlike(const ShownIntent *a, const ShownIntent *b)
{
    const IntentForecast *first = a->forecast;
    const IntentForecast *second = b->forecast;
    return isStopped(a) == isStopped(b) &&
           (first->result == UNMARK_COVERED) == (second->result == UNMARK_COVERED) &&
           samePoint(first->landing.from, second->landing.from) &&
           samePoint(first->landing.at, second->landing.at) && sameTiles(&a->tiles, &b->tiles);
}

static bool harmsNoLess(const Forecast *a, const Forecast *b)
{
    for (int i = 0; i < b->units.count; i++) {
        const UnitForecast *least = &b->units.items[i];
        const UnitForecast *other = forecastFor(a, least->entity);
        if (isHarmed(least) && (!isHarmed(other) || other->damage.high < least->damage.high ||
                                other->deathOdds < least->deathOdds)) {
            return false;
        }
    }
    return true;
}

bool harmsAlike(const ShownIntent *a, const ShownIntent *b)
{
    return harmsNoLess(&a->forecast->effects, &b->forecast->effects) &&
           harmsNoLess(&b->forecast->effects, &a->forecast->effects);
}

bool concernsTile(const StageView *stage, const ShownIntent *intent, Point tile)
{
    const IntentForecast *forecast = intent->forecast;
    EntityId id =
        insideMap(stage->shown->map, tile) ? shownEntityAt(stage->shown, tile) : NO_ENTITY;
    return hasTile(&intent->tiles, tile) ||
           (id != NO_ENTITY && (forecast->cast.caster == id || forecast->cast.target == id ||
                                isHarmed(forecastFor(&forecast->effects, id))));
}

int hpAfterTurn(const StageView *stage, EntityId id)
{
    const TurnForecast *turn = &intentsOnShow(stage)->turn;
    if (id >= turn->beforeEnd.entities.count) {
        return entityOf(stage->shown, id)->hp;
    }
    const Entity *unit = entityOf(&turn->beforeEnd, id);
    const UnitForecast *harm = forecastFor(&turn->totals, id);
    if (unit->gone || (harm && harm->deathOdds > 0)) {
        return 0;
    }
    return harm ? maxInt(1, unit->hp - harm->damage.high + harm->healing.low) : unit->hp;
}

TurnLoss lossByTurnEnd(const StageView *stage, const ShownIntents *intents)
{
    const TurnForecast *turn = &intents->turn;
    const Battle *end = &turn->scratch;
    TurnLoss loss = {damageComingTo(turn, stage->homeSide),
                     .losesBattle = end->outcome != OUTCOME_OPEN &&
                                    !areAllied(end->map, end->winner, stage->homeSide)};
    int count = minInt(stage->shown->entities.count, turn->beforeEnd.entities.count);
    for (EntityId id = 0; id < count; id++) {
        const Entity *now = entityOf(stage->shown, id);
        const Entity *then = entityOf(&turn->beforeEnd, id);
        const UnitForecast *harm = forecastFor(&turn->totals, id);
        if (isUnitOf(now, stage->homeSide) && !isExpendable(now->type)) {
            loss.damage += then->gone ? now->hp : maxInt(0, now->hp - then->hp);
            loss.falls += isFighter(now) && (then->gone || (harm && harm->deathOdds > 0));
        }
    }
    return loss;
}
