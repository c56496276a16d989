/* Enemies do not move during a side's turn, so seeing a tile for a second time in the turn
 * reveals nothing. The command's events are applied to a copy of the battle. Any tile that comes
 * into view and is not in the set of seen tiles counts as a discovery, and joins the set. A
 * spell that reaches an unseen tile counts whether or not anybody is there: otherwise the state
 * of the Undo button would reveal them. */
#include "match/discovery.h"

#include <string.h>

#include "rules/command.h"
#include "rules/query/shapes.h"
#include "rules/query/side_view.h"

typedef struct DiscoveryCheck {
    Discovery *discovery;
    const Battle *before;
    Side side;
    bool found;
    bool mustLookAgain; /* something that blocked sight may have gone */
} DiscoveryCheck;

static bool isUnseen(const DiscoveryCheck *check, Point tile)
{
    const Map *map = check->before->map;
    return map->fog != FOG_NONE && isWalkable(check->before, tile) &&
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

static void checkAffectedTiles(DiscoveryCheck *check, const Event *impact)
{
    const CastEvent *cast = &impact->cast;
    Route area = {0};
    findArea(&check->discovery->battle,
             &(Landing){cast->ability, cast->from, cast->at, impact->entity, cast->side}, &area);
    for (int i = 0; i < area.count; i++) {
        check->found |= isUnseen(check, area.items[i]);
    }
    ARRAY_FREE(&area);
}

static bool coversUnseen(const DiscoveryCheck *check, Box box)
{
    FOR_EACH_TILE (tile, box) {
        if (isUnseen(check, tile)) {
            return true;
        }
    }
    return false;
}

static void lookFrom(DiscoveryCheck *check, EntityId id)
{
    const Battle *battle = &check->discovery->battle;
    const Entity *unit = entityOf(battle, id);
    if (!isAllyOf(battle, unit, check->side)) {
        return;
    }
    FOR_EACH_TILE (tile, footprintOf(unit)) {
        if (!isOpaque(battle, tile)) {
            visitFieldOfView(battle, tile, statOf(unit, STAT_SIGHT), seeTile, check);
        }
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
    return typeKnownBy(check->before, check->side, id) != (entity->gone ? NULL : entity->type);
}

/* A squad that explores listens after every walk, and mostly hears what it has heard before. */
static bool hearsAnew(const DiscoveryCheck *check, const Event *event)
{
    const Battle *before = check->before;
    if (!event->lastKnown.heard || !areAllied(before->map, event->lastKnown.side, check->side)) {
        return false;
    }
    const LastKnownPosition *earlier =
        event->entity < before->entities.count
            ? &beliefOf(before, event->lastKnown.side, event->entity)->lastKnown
            : NULL;
    return !earlier || !earlier->active || !earlier->heard ||
           !samePoint(earlier->at, event->lastKnown.at);
}

static bool revealsInformation(const DiscoveryCheck *check, const Event *event)
{
    const Battle *battle = &check->discovery->battle;
    switch (event->kind) {
    case EVENT_CAST:
        return event->cast.isReaction;
    case EVENT_LAST_KNOWN:
        return hearsAnew(check, event);
    case EVENT_NOTICE:
        return areAllied(battle->map, event->notice.side, check->side) &&
               wasMistaken(check, event->entity);
    case EVENT_PUSH:
    case EVENT_BUMP:
        return coversUnseen(check,
                            footprintAt(event->step.to, entityOf(battle, event->entity)->size));
    default:
        return eventHas(event, PREVENTS_UNDO);
    }
}

static bool mayOpenView(const Battle *battle, const Event *event)
{
    if (event->kind == EVENT_TERRAIN) {
        return isOpaque(battle, event->terrain.at);
    }
    bool changes =
        event->kind == EVENT_TRANSFORM || event->kind == EVENT_DEATH || event->kind == EVENT_PICKUP;
    EntityId subject = event->kind == EVENT_PICKUP ? event->use.item : event->entity;
    return changes && subject != NO_ENTITY && entityOf(battle, subject)->type->blocksSight;
}

static void lookAgainIfNeeded(DiscoveryCheck *check)
{
    if (check->mustLookAgain) {
        check->mustLookAgain = false;
        lookFromAll(check);
    }
}

static void checkEvent(DiscoveryCheck *check, const Event *event)
{
    Battle *battle = &check->discovery->battle;
    /* One look serves a whole run of changed tiles. */
    if (event->kind != EVENT_TERRAIN) {
        lookAgainIfNeeded(check);
    }
    check->mustLookAgain |= mayOpenView(battle, event);
    check->found |= revealsInformation(check, event);
    applyEvent(battle, event);
    if (eventHas(event, CHANGES_SIGHT) || event->kind == EVENT_STATUS_ON ||
        event->kind == EVENT_STATUS_OFF) {
        lookFrom(check, event->entity);
    }
    if (event->kind == EVENT_TELEPORT && event->step.partner != NO_ENTITY) {
        lookFrom(check, event->step.partner);
    } else if (event->kind == EVENT_IMPACT) {
        checkAffectedTiles(check, event);
    }
}

/* True if an enemy may now stand on a tile that was seen to be empty. */
static bool mayPlaceEnemy(const DiscoveryCheck *check, const Event *event)
{
    const Battle *battle = &check->discovery->battle;
    return event->kind == EVENT_TRIGGER || event->kind == EVENT_UNQUEUE ||
           ((event->kind == EVENT_SPAWN || event->kind == EVENT_TELEPORT) &&
            isEnemyOf(battle, entityOf(battle, event->entity), check->side));
}

void forgetSeenTiles(Discovery *discovery)
{
    discovery->seen.count = 0;
}

bool revealsAnything(Discovery *discovery, const Battle *before, const EventList *events)
{
    DiscoveryCheck check = {.discovery = discovery, .before = before, .side = sideToMove(before)};
    copyBattle(&discovery->battle, before);
    if (discovery->seen.count == 0) {
        ARRAY_RESERVE(&discovery->seen, tileCount(before->map));
        discovery->seen.count = tileCount(before->map);
        memset(discovery->seen.items, 0, (size_t)discovery->seen.count * sizeof(bool));
        lookFromAll(&check);
        check.found = false;
    }
    bool placed = false;
    for (int i = 0; i < events->count; i++) {
        checkEvent(&check, &events->items[i]);
        placed |= mayPlaceEnemy(&check, &events->items[i]);
    }
    lookAgainIfNeeded(&check);
    if (placed) {
        forgetSeenTiles(discovery);
    }
    return check.found;
}

/* A prediction never loses sight of anyone, so one that is now hidden is not compared. */
static bool isAsPredicted(const Battle *predicted, const Battle *actual, EntityId id)
{
    const Entity *a = entityOf(predicted, id);
    const Entity *b = entityOf(actual, id);
    if (!a->type || !b->type || (a->gone && b->gone)) {
        return true;
    }
    return a->type == b->type && a->gone == b->gone && a->side == b->side &&
           samePoint(a->at, b->at) && a->hp == b->hp && a->ap == b->ap && a->ammo == b->ammo &&
           a->attachmentCount == b->attachmentCount &&
           memcmp(a->stats, b->stats, sizeof a->stats) == 0 &&
           sameVariables(variablesOf(predicted, id), variablesOf(actual, id));
}

static bool isTerrainAsPredicted(const Battle *predicted, const Battle *actual,
                                 const Battle *changed)
{
    for (int i = 0; i < changed->changes.count; i++) {
        Point tile = changed->changes.items[i].at;
        if (terrainAt(predicted, tile) != terrainAt(actual, tile)) {
            return false;
        }
    }
    return true;
}

static bool matchesPrediction(const Battle *predicted, const Battle *actual, int entityCount)
{
    bool same = isTerrainAsPredicted(predicted, actual, actual) &&
                isTerrainAsPredicted(predicted, actual, predicted) &&
                sameVariables(variablesOf(predicted, NO_ENTITY), variablesOf(actual, NO_ENTITY));
    for (EntityId id = 0; id < minInt(entityCount, actual->entities.count) && same; id++) {
        same = isAsPredicted(predicted, actual, id);
    }
    return same;
}

bool wasSurprised(const Battle *before, const Command *command, const Battle *after)
{
    Team team = before->map->teams[sideToMove(before)];
    if (after->teams[team].explored != before->teams[team].explored) {
        return true;
    }
    Battle predicted = {0};
    Battle actual = {0};
    Paths paths = {0};
    EventList events = {0};
    takeView(&predicted, before, team);
    takeView(&actual, after, team);
    int entityCount = predicted.entities.count;
    Command seen = *command;
    seen.unit = commandHas(command, NEEDS_UNIT) ? viewIdOf(before, team, command->unit) : NO_ENTITY;
    bool surprised = applyCommand(&predicted, &paths, &seen, &events) != ALLOWED ||
                     !matchesPrediction(&predicted, &actual, entityCount);
    ARRAY_FREE(&events);
    freePaths(&paths);
    freeBattle(&actual);
    freeBattle(&predicted);
    return surprised;
}

void freeDiscovery(Discovery *discovery)
{
    ARRAY_FREE(&discovery->seen);
    freeBattle(&discovery->battle);
}
