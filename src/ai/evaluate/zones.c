#include "ai/evaluate/zones.h"

#include "ai/context/ground_values.h"
#include "rules/query/aiming.h"

enum { EACH_TURN = 1 << WHEN_ROUND | 1 << WHEN_TURN | 1 << WHEN_TURN_END, WALK_MARGIN = 3 };

/* One entity's influence on another. One of the two is the unit whose zones are being listed. */
typedef struct Influence {
    Zones *zones;
    const Battle *battle;
    EntityId source, subject, unit;
} Influence;

static void addZone(const Influence *influence, int radius, unsigned affects, int value)
{
    const Battle *battle = influence->battle;
    const Entity *unit = entityOf(battle, influence->unit);
    const Entity *source = entityOf(battle, influence->source);
    const Entity *subject = entityOf(battle, influence->subject);
    const Entity *other = source == unit ? subject : source;
    unsigned relation =
        areAllied(battle->map, source->side, subject->side) ? TARGET_ALLY : TARGET_ENEMY;
    int walk = statOf(unit, STAT_MOVE) * 2 + WALK_MARGIN;
    if (value != 0 && (affects == 0 || (affects & relation)) &&
        distanceTo(unit, other) <= radius + walk && influence->zones->count < MAX_ZONES) {
        bool friendly = areAllied(battle->map, subject->side, unit->side);
        influence->zones->items[influence->zones->count++] =
            (Zone){footprintOf(other), radius, friendly ? value : -value};
    }
}

static bool runsEachTurn(const Battle *battle, EntityId bearer, const Trigger *trigger)
{
    return (EACH_TURN >> trigger->when & 1) &&
           (!trigger->bearerTag || hasTag(battle, bearer, trigger->bearerTag));
}

static void addFootings(Zones *zones, Subject unit, const Features *features)
{
    for (int i = 0; i < features->triggers.count && zones->footingCount < MAX_FOOTINGS; i++) {
        const Trigger *trigger = &features->triggers.items[i];
        if (trigger->standsOn && runsEachTurn(unit.battle, unit.id, trigger)) {
            zones->footings[zones->footingCount++] =
                (Footing){trigger->standsOn, runValueTo(unit, trigger)};
        }
    }
}

static void listFootings(Zones *zones, Subject unit)
{
    addFootings(zones, unit, &entityOf(unit.battle, unit.id)->type->features);
    AttachmentList attachments = attachmentsOf(unit.battle, unit.id);
    for (int i = 0; i < attachments.count; i++) {
        addFootings(zones, unit, &attachments.items[i].status->features);
    }
}

static void addFeatureZones(const Influence *influence, const Features *features, bool withAuras)
{
    Subject subject = {influence->battle, influence->subject};
    for (int i = 0; i < features->auras.count && withAuras; i++) {
        const Aura *aura = &features->auras.items[i];
        addZone(influence, aura->radius, aura->affects, auraValueTo(subject, aura));
    }
    bool onObject = isObject(entityOf(influence->battle, influence->source));
    for (int i = 0; i < features->triggers.count; i++) {
        const Trigger *trigger = &features->triggers.items[i];
        bool runs = runsEachTurn(influence->battle, influence->source, trigger);
        for (int k = 0; k < trigger->actions.count && runs; k++) {
            const Effect *action = &trigger->actions.items[k];
            if (action->radius > 0 || (onObject && action->to == TO_OTHER)) {
                addZone(influence, action->radius, action->affects, effectValueTo(subject, action));
            }
        }
    }
}

static void addInfluence(const Influence *influence)
{
    addFeatureZones(influence, &entityOf(influence->battle, influence->source)->type->features,
                    true);
    AttachmentList attachments = attachmentsOf(influence->battle, influence->source);
    for (int i = 0; i < attachments.count; i++) {
        const Attachment *attachment = &attachments.items[i];
        addFeatureZones(influence, &attachment->status->features, attachment->turns != FROM_AURA);
    }
}

static bool hasInfluence(const Entity *entity)
{
    return entity->hasAuras || (entity->triggerKinds & EACH_TURN);
}

void listZones(Zones *zones, AiContext *ai, const Battle *battle, EntityId unit)
{
    zones->count = zones->footingCount = 0;
    bool influences = hasInfluence(entityOf(battle, unit));
    if (influences) {
        listFootings(zones, (Subject){battle, unit});
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *other = entityOf(battle, id);
        if (other->gone || id == unit) {
            continue;
        }
        if (hasInfluence(other)) {
            addInfluence(&(Influence){zones, battle, .source = id, .subject = unit, .unit = unit});
            ai->work += WORK_STEP;
        }
        if (influences && isUnit(other)) {
            addInfluence(&(Influence){zones, battle, .source = unit, .subject = id, .unit = unit});
            ai->work += WORK_STEP;
        }
    }
}

int standingValue(const Zones *zones, const Battle *battle, EntityId unit, Point tile)
{
    int value = stayingValue((Subject){battle, unit}, tile);
    Box box = footprintAt(tile, entityOf(battle, unit)->size);
    for (const Zone *zone = zones->items; zone < zones->items + zones->count; zone++) {
        Point there = nearestTile(zone->centre, tile);
        Point here = nearestTile(box, there);
        if (withinRange(here, there, zone->radius) && hasLineOfSight(battle, there, here)) {
            value = clampInt(value + zone->value, -MAX_POINTS, MAX_POINTS);
        }
    }
    for (int i = 0; i < zones->footingCount; i++) {
        if (hasTagUnderfoot(battle, box, zones->footings[i].tag)) {
            value = clampInt(value + zones->footings[i].value, -MAX_POINTS, MAX_POINTS);
        }
    }
    return value;
}
