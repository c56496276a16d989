/* Enemies stay put during a side's turn, so a tile that it has seen once in the turn holds no more
 * news. The command's events are applied to a copy of the battle, and each is checked for a tile
 * outside that set, which then joins it. A spell that reaches an unseen tile counts whether or not
 * anybody is there: otherwise the Undo button itself would give them away. */
#include "match/discovery.h"

#include <string.h>

#include "rules/query/aiming.h"

typedef struct Search {
    Discovery *discovery;
    const Battle *before;
    Side side;
    bool found;
} Search;

static bool isUnseen(const Search *search, Point tile)
{
    const Map *map = search->before->map;
    return map->fog != FOG_NONE && isWalkable(map, tile) &&
           !search->discovery->seen.items[tileIndex(map, tile)];
}

static void seeTile(void *context, Point tile)
{
    Search *search = context;
    if (isUnseen(search, tile) && !isOpaque(&search->discovery->battle, tile)) {
        search->discovery->seen.items[tileIndex(search->before->map, tile)] = true;
        search->found = true;
    }
}

static void touchTile(void *context, Point tile)
{
    Search *search = context;
    search->found |= isUnseen(search, tile);
}

static void lookFrom(Search *search, EntityId id)
{
    const Battle *battle = &search->discovery->battle;
    const Entity *unit = entityOf(battle, id);
    if (isUnitOf(unit, search->side) && !isOpaque(battle, unit->at)) {
        visitFieldOfView(battle, unit->at, unit->type->sight, seeTile, search);
    }
}

static void lookFromAll(Search *search)
{
    for (EntityId id = 0; id < search->discovery->battle.entities.count; id++) {
        lookFrom(search, id);
    }
}

/* True if the side was wrong about the entity before the command. What the command itself made or
 * changed is no news, and nor is losing sight of someone. */
static bool wasMistaken(const Search *search, EntityId id)
{
    if (id >= search->before->entities.count) {
        return false;
    }
    const Entity *entity = entityOf(search->before, id);
    return entity->knownAs[search->side] != (entity->gone ? NULL : entity->type);
}

static bool isNews(const Search *search, const Event *event)
{
    switch (event->kind) {
    case EVENT_CAST:
        return event->cast.isReaction;
    case EVENT_LAST_KNOWN:
        return event->lastKnown.heard;
    case EVENT_NOTICE:
        return event->notice.side == search->side && wasMistaken(search, event->entity);
    case EVENT_PUSH:
    case EVENT_BUMP:
        return isUnseen(search, event->step.to);
    default:
        return eventHas(event, BARS_UNDO);
    }
}

static void searchEvent(Search *search, const Event *event)
{
    Battle *battle = &search->discovery->battle;
    bool changes =
        event->kind == EVENT_TRANSFORM || event->kind == EVENT_DEATH || event->kind == EVENT_PICKUP;
    EntityId subject = event->kind == EVENT_PICKUP ? event->item : event->entity;
    bool mayOpenView = changes && entityOf(battle, subject)->type->blocksSight;
    search->found |= isNews(search, event);
    applyEvent(battle, event);
    if (mayOpenView) {
        lookFromAll(search);
    } else if (eventHas(event, CHANGES_SIGHT)) {
        lookFrom(search, event->entity);
    }
    if (event->kind == EVENT_TELEPORT && event->step.partner != NO_ENTITY) {
        lookFrom(search, event->step.partner);
    } else if (event->kind == EVENT_IMPACT) {
        visitReach(battle, event->cast.ability, event->cast.at, event->cast.ability->area,
                   touchTile, search);
    }
}

void forgetSeenTiles(Discovery *discovery)
{
    discovery->seen.count = 0;
}

bool revealsAnything(Discovery *discovery, const Battle *before, const EventList *events)
{
    Search search = {discovery, before, sideToMove(before), false};
    copyBattle(&discovery->battle, before);
    if (discovery->seen.count == 0) {
        ARRAY_RESERVE(&discovery->seen, tileCount(before->map));
        discovery->seen.count = tileCount(before->map);
        memset(discovery->seen.items, 0, (size_t)discovery->seen.count * sizeof(bool));
        lookFromAll(&search);
        search.found = false;
    }
    bool triggered = false;
    for (int i = 0; i < events->count; i++) {
        searchEvent(&search, &events->items[i]);
        triggered |=
            events->items[i].kind == EVENT_TRIGGER || events->items[i].kind == EVENT_UNQUEUE;
    }
    if (triggered) {
        forgetSeenTiles(discovery); /* it may have put somebody on one */
    }
    return search.found;
}

void freeDiscovery(Discovery *discovery)
{
    ARRAY_FREE(&discovery->seen);
    freeBattle(&discovery->battle);
}
