/* Enemies do not move during a side's turn, so seeing a tile for a second time in the turn
 * reveals nothing. The command's events are applied to a copy of the battle. Any tile that comes
 * into view and is not in the set of seen tiles counts as a discovery, and joins the set. A
 * spell that reaches an unseen tile counts whether or not anybody is there: otherwise the state
 * of the Undo button would reveal them. */
#include "match/discovery.h"

#include <string.h>

#include "rules/query/aiming.h"

typedef struct DiscoveryCheck {
    Discovery *discovery;
    const Battle *before;
    Side side;
    bool found;
} DiscoveryCheck;

static bool isUnseen(const DiscoveryCheck *check, Point tile)
{
    const Map *map = check->before->map;
    return map->fog != FOG_NONE && startsWalkable(map, tile) &&
           !check->discovery->seen.items[tileIndex(map, tile)];
}

static void seeTile(void *context, Point tile)
{
    DiscoveryCheck *check = context;
    if (isUnseen(check, tile) && !isOpaque(&check->discovery->battle, tile)) {
        check->discovery->seen.items[tileIndex(check->before->map, tile)] = true;
        check->found = true;
    }
}

static void checkAffectedTile(void *context, Point tile)
{
    DiscoveryCheck *check = context;
    check->found |= isUnseen(check, tile);
}

static void lookFrom(DiscoveryCheck *check, EntityId id)
{
    const Battle *battle = &check->discovery->battle;
    const Entity *unit = entityOf(battle, id);
    if (isUnitOf(unit, check->side) && !isOpaque(battle, unit->at)) {
        visitFieldOfView(battle, unit->at, unit->type->sight, seeTile, check);
    }
}

static void lookFromAll(DiscoveryCheck *check)
{
    for (EntityId id = 0; id < check->discovery->battle.entities.count; id++) {
        lookFrom(check, id);
    }
}

/* True if the side was wrong about the entity before the command. What the command itself made
 * or changed reveals nothing, and nor does losing sight of a unit. */
static bool wasMistaken(const DiscoveryCheck *check, EntityId id)
{
    if (id >= check->before->entities.count) {
        return false;
    }
    const Entity *entity = entityOf(check->before, id);
    return entity->knownAs[check->side] != (entity->gone ? NULL : entity->type);
}

static bool revealsInformation(const DiscoveryCheck *check, const Event *event)
{
    switch (event->kind) {
    case EVENT_CAST:
        return event->cast.isReaction;
    case EVENT_LAST_KNOWN:
        return event->lastKnown.heard;
    case EVENT_NOTICE:
        return event->notice.side == check->side && wasMistaken(check, event->entity);
    case EVENT_PUSH:
    case EVENT_BUMP:
        return isUnseen(check, event->step.to);
    default:
        return eventHas(event, PREVENTS_UNDO);
    }
}

static void checkEvent(DiscoveryCheck *check, const Event *event)
{
    Battle *battle = &check->discovery->battle;
    bool changes =
        event->kind == EVENT_TRANSFORM || event->kind == EVENT_DEATH || event->kind == EVENT_PICKUP;
    EntityId subject = event->kind == EVENT_PICKUP ? event->item : event->entity;
    bool mayOpenView = changes && entityOf(battle, subject)->type->blocksSight;
    check->found |= revealsInformation(check, event);
    applyEvent(battle, event);
    if (mayOpenView) {
        lookFromAll(check);
    } else if (eventHas(event, CHANGES_SIGHT)) {
        lookFrom(check, event->entity);
    }
    if (event->kind == EVENT_TELEPORT && event->step.partner != NO_ENTITY) {
        lookFrom(check, event->step.partner);
    } else if (event->kind == EVENT_IMPACT) {
        visitReach(battle, event->cast.ability, event->cast.at, event->cast.ability->area,
                   checkAffectedTile, check);
    }
}

void forgetSeenTiles(Discovery *discovery)
{
    discovery->seen.count = 0;
}

bool revealsAnything(Discovery *discovery, const Battle *before, const EventList *events)
{
    DiscoveryCheck check = {discovery, before, sideToMove(before), false};
    copyBattle(&discovery->battle, before);
    if (discovery->seen.count == 0) {
        ARRAY_RESERVE(&discovery->seen, tileCount(before->map));
        discovery->seen.count = tileCount(before->map);
        memset(discovery->seen.items, 0, (size_t)discovery->seen.count * sizeof(bool));
        lookFromAll(&check);
        check.found = false;
    }
    bool triggered = false;
    for (int i = 0; i < events->count; i++) {
        checkEvent(&check, &events->items[i]);
        triggered |=
            events->items[i].kind == EVENT_TRIGGER || events->items[i].kind == EVENT_UNQUEUE;
    }
    if (triggered) {
        forgetSeenTiles(discovery); /* a spawn may now stand on a seen tile */
    }
    return check.found;
}

void freeDiscovery(Discovery *discovery)
{
    ARRAY_FREE(&discovery->seen);
    freeBattle(&discovery->battle);
}
