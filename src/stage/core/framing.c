#include "stage/core/framing.h"

#include "rules/query/intents.h"
#include "rules/state/delayed_casts.h"

enum { MAX_FRAMED = 24 };

static bool isComingAt(const IntentForecast *intent, EntityId unit)
{
    const UnitForecast *harm = forecastFor(&intent->effects, unit);
    return isLockedOn(&intent->cast, unit) || (harm && harm->harmOdds > 0);
}

/* NO_ENTITY if none is in sight. */
static EntityId nearestEnemy(const Battle *shown, const Entity *unit)
{
    EntityId nearest = NO_ENTITY;
    for (EntityId id = 0; id < shown->entities.count; id++) {
        const Entity *other = entityOf(shown, id);
        if (isUnit(other) && isEnemyOf(shown, other, unit->side) &&
            withinRange(unit->at, other->at, statOf(unit, STAT_SIGHT)) &&
            (nearest == NO_ENTITY || squaredDistance(unit->at, other->at) <
                                         squaredDistance(unit->at, entityOf(shown, nearest)->at))) {
            nearest = id;
        }
    }
    return nearest;
}

static bool isNearbyVictim(const Battle *shown, const Entity *unit, const UnitForecast *harm)
{
    const Entity *other =
        harm->entity < shown->entities.count ? entityOf(shown, harm->entity) : NULL;
    return other && harm->harmOdds > 0 && isUnitOf(other, unit->side) &&
           withinRange(unit->at, other->at, statOf(unit, STAT_SIGHT));
}

static bool hitsNearbyFriend(const Battle *shown, const Entity *unit, const IntentForecast *intent)
{
    for (int i = 0; i < intent->effects.units.count; i++) {
        if (isNearbyVictim(shown, unit, &intent->effects.units.items[i])) {
            return true;
        }
    }
    return false;
}

/* Returns false if they are too far apart for the first to be in view. */
static bool tryToFrame(Camera *camera, const Vec2 *places, int count)
{
    frameAll(camera, places, count);
    return isInView(camera, places[0]);
}

void frameWithThreats(Stage *stage, EntityId unit)
{
    const TurnForecast *turn = &stage->intents.turn;
    Vec2 places[MAX_FRAMED] = {placeOf(stage, unit)};
    int count = 1;
    refreshIntents(&stage->intents, &stage->shown, stage->revision);
    for (int i = 0; i < turn->intents.count && count < COUNT_OF(places); i++) {
        const IntentForecast *intent = &turn->intents.items[i];
        if (shownAs(stage, intent->cast.caster) && isComingAt(intent, unit)) {
            places[count++] = placeOf(stage, intent->cast.caster);
        }
    }
    EntityId enemy = nearestEnemy(&stage->shown, entityOf(&stage->shown, unit));
    if (count == 1 && enemy != NO_ENTITY && isUnderFire(&stage->shown, sideToMove(&stage->shown))) {
        places[count++] = placeOf(stage, enemy);
    }
    for (int i = 0; i < turn->totals.units.count && count < COUNT_OF(places); i++) {
        if (isNearbyVictim(&stage->shown, entityOf(&stage->shown, unit),
                           &turn->totals.units.items[i])) {
            places[count++] = placeOf(stage, turn->totals.units.items[i].entity);
        }
    }
    int closest = count;
    for (int i = 0; i < turn->intents.count && count < COUNT_OF(places); i++) {
        const IntentForecast *intent = &turn->intents.items[i];
        if (shownAs(stage, intent->cast.caster) &&
            hitsNearbyFriend(&stage->shown, entityOf(&stage->shown, unit), intent)) {
            places[count++] = placeOf(stage, intent->cast.caster);
        }
    }
    if (!tryToFrame(&stage->camera, places, count) &&
        !tryToFrame(&stage->camera, places, closest)) {
        centreCameraOn(&stage->camera, places[0], CAMERA_GLIDE);
    }
}
