#include "stage/playback/blows.h"

/* In hit points. A blow of up to LIGHT_BLOW weighs 0, and one of HEAVY_BLOW weighs 1. */
enum { KILL_WEIGHT = 6, LIGHT_BLOW = 4, HEAVY_BLOW = 24 };

static bool startsBlow(const Event *event)
{
    return event->kind == EVENT_CAST || event->kind == EVENT_TURN || event->kind == EVENT_OPENING ||
           (event->kind == EVENT_UNMARK && event->unmark.reason != UNMARK_CANCELLED);
}

static bool happensToUnit(const Stage *stage, const Event *event, EventKind kind)
{
    const EntityType *type = event->kind == kind ? shownAs(stage, event->entity) : NULL;
    return type && type->kind == KIND_UNIT;
}

static double weighBlow(const Stage *stage, int end)
{
    int total = 0;
    for (int i = stage->playback.next; i < end && total < HEAVY_BLOW; i++) {
        const Event *event = &stage->playback.events.items[i];
        if (happensToUnit(stage, event, EVENT_DAMAGE)) {
            total += minInt(event->damage.amount, entityOf(&stage->shown, event->entity)->hp);
        } else if (happensToUnit(stage, event, EVENT_DEATH)) {
            total += shownAs(stage, event->entity)->deathScene ? HEAVY_BLOW : KILL_WEIGHT;
        }
    }
    return clamp((double)(total - LIGHT_BLOW) / (HEAVY_BLOW - LIGHT_BLOW), 0, 1);
}

/* A map that is explored may go on after its last enemy has died. */
static bool clearsMap(const Stage *stage, const Blow *blow)
{
    const Battle *shown = &stage->shown;
    const Event *events = stage->playback.events.items;
    Side side = entityOf(shown, events[blow->lastDeath].entity)->side;
    int left = shown->isView ? shown->counts.units[side] : countUnits(shown, side);
    for (int i = stage->playback.next; i < blow->end; i++) {
        left -= happensToUnit(stage, &events[i], EVENT_DEATH) &&
                entityOf(shown, events[i].entity)->side == side;
    }
    return shown->map->explores && left == 0;
}

static bool hasLastKill(const Stage *stage, const Blow *blow)
{
    const Playback *playback = &stage->playback;
    bool ends = playback->wantsCloseUp;
    for (int i = blow->lastDeath + 1; i < playback->events.count; i++) {
        if (happensToUnit(stage, &playback->events.items[i], EVENT_DEATH)) {
            return false;
        }
        ends |= playback->events.items[i].kind == EVENT_END;
    }
    return ends || clearsMap(stage, blow);
}

/* The impact that leads straight to that death, or else the first event after whatever else came
 * between them. */
static int findLeadIn(const Playback *playback, int death)
{
    const Event *events = playback->events.items;
    int index = death;
    while (index > playback->next &&
           (events[index].kind != EVENT_DAMAGE || events[index].entity != events[death].entity)) {
        index--;
    }
    index = events[index].kind == EVENT_DAMAGE ? index : death;
    while (index > playback->next + 1 && events[index].kind != EVENT_IMPACT &&
           events[index - 1].kind != EVENT_DEATH && events[index - 1].kind != EVENT_SPREAD) {
        index--;
    }
    while (index > playback->next + 1 && events[index - 1].kind == EVENT_ROLL) {
        index--;
    }
    return index;
}

Blow findBlow(const Stage *stage)
{
    const Playback *playback = &stage->playback;
    Blow blow = {.end = playback->next, .lastDeath = -1, .bigDeath = -1};
    do {
        const Event *event = &playback->events.items[blow.end];
        if (happensToUnit(stage, event, EVENT_DEATH)) {
            blow.lastDeath = blow.end;
            bool isBoss = shownAs(stage, event->entity)->deathScene != NULL;
            blow.bigDeath = isBoss && blow.bigDeath < 0 ? blow.end : blow.bigDeath;
        }
        blow.end++;
    } while (blow.end < playback->events.count && !startsBlow(&playback->events.items[blow.end]));

    blow.weight = weighBlow(stage, blow.end);
    if (blow.bigDeath < 0 && blow.lastDeath >= 0 && hasLastKill(stage, &blow)) {
        blow.bigDeath = blow.lastDeath;
    }
    blow.leadIn = blow.bigDeath >= 0 ? findLeadIn(playback, blow.bigDeath) : -1;
    return blow;
}

Vec2 placeAtEvent(const Stage *stage, EntityId id, int index)
{
    const Entity *entity = entityOf(&stage->shown, id);
    Point at = entity->at;
    for (int i = stage->playback.next; i < index; i++) {
        const Event *event = &stage->playback.events.items[i];
        at = isMovement(event) && event->entity == id ? event->step.to : at;
    }
    return footprintCentre(at, entity->size);
}
