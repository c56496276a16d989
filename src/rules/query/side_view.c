/* A view is built from the team's beliefs. Two battles that differ only in what the team cannot
 * know must give the same view. */
#include "rules/query/side_view.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"
#include "rules/query/intents.h"
#include "rules/query/objective_targets.h"
#include "rules/state/attachments.h"

/* How many different sets of dice a view can have. With the AI's whole key, the real dice could be
 * worked out; with none of it, every battle's AI would wander the same way. */
enum { VIEW_SEEDS = 4096 };

Entity entityInView(const Battle *battle, Team team, EntityId id)
{
    const Belief *belief = beliefOf(battle, team, id);
    const Entity *real = entityOf(battle, id);
    Entity seen = HIDDEN_ENTITY;
    if (belief->known && belief->type->kind == KIND_OBJECT) {
        seen = newEntity(belief->type, real->at, SIDE_NONE);
        seen.hp = belief->hp;
    } else if (belief->known ||
               (belief->type && belief->type->kind == KIND_UNIT && !belief->counted)) {
        seen = *real;
        seen.rolls = 0;
    } else if (belief->lastKnown.active) {
        seen.side = belief->side;
        seen.lastKnown = belief->lastKnown;
        seen.lastKnown.sought = isObjectiveTarget(battle, team, real, false);
    }
    return seen;
}

bool showsVariables(const Battle *battle, Team team, EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    return beliefOf(battle, team, id)->known &&
           (isUnit(entity) || sideSees(battle, team, entity->at));
}

static void addEntityToView(Battle *view, const Battle *battle, EntityId id)
{
    const Belief *belief = beliefOf(battle, view->viewer, id);
    if (belief->type && belief->type->kind == KIND_UNIT) {
        view->counts.units[belief->side] += belief->counted;
    } else if (belief->type) {
        view->counts.pickups += isPickup(belief->type);
    }
    if (belief->viewId == NO_ENTITY ||
        (!belief->known && belief->counted && !belief->lastKnown.active)) {
        return;
    }
    Entity *seen = &view->entities.items[belief->viewId];
    *seen = entityInView(battle, view->viewer, id);
    if (isObject(seen) && seen->type->blocksSight) {
        setOpacity(view, seen->at, true);
    }
    AttachmentList attachments = isUnit(seen) ? attachmentsOf(battle, id) : (AttachmentList){0};
    for (int i = 0; i < attachments.count; i++) {
        Attachment attachment = attachments.items[i];
        attachment.owner = belief->viewId;
        putAttachment(view, &attachment);
    }
}

static void addVariablesToView(Battle *view, const Battle *battle)
{
    for (int i = 0; i < battle->variables.count; i++) {
        const Variable *variable = &battle->variables.items[i];
        if (variable->owner == NO_ENTITY || showsVariables(battle, view->viewer, variable->owner)) {
            putVariable(view, viewIdOf(battle, view->viewer, variable->owner), variable->name,
                        variable->value);
        }
    }
}

/* Leaves each tile as explored by every side or by none, and with the opacity of the terrain that
 * the team believes is there. The caller then adds the objects that it knows. */
static void hideTiles(Battle *view, const Battle *battle)
{
    TileBits *tiles = view->tiles.items;
    TileBits team = (TileBits)(1 << view->viewer);
    for (int i = 0, count = view->tiles.count; i < count; i++) {
        tiles[i] = tiles[i] & team ? (tiles[i] & TILE_OPAQUE) | TILE_EXPLORED_BY_ALL
                                   : TILE_OPAQUE | TILE_UNKNOWN;
    }
    for (int i = 0; i < battle->changes.count; i++) {
        const TerrainChange *change = &battle->changes.items[i];
        if (isExplored(battle, view->viewer, change->at)) {
            setGroundInView(view, change->at, change->known[view->viewer]);
            setOpacity(view, change->at, false);
        }
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *real = entityOf(battle, id);
        if (real->type->blocksSight) {
            setOpacity(view, real->at, false);
        }
    }
}

static EntityId knownIdOf(const Battle *battle, Team team, EntityId id)
{
    return id != NO_ENTITY && typeKnownBy(battle, team, id) ? viewIdOf(battle, team, id)
                                                            : NO_ENTITY;
}

DelayedCast castInView(const Battle *battle, Team team, int index)
{
    const DelayedCast *real = &battle->delayedCasts.items[index];
    DelayedCast seen = *real;
    seen.caster = knownIdOf(battle, team, real->caster);
    seen.target = knownIdOf(battle, team, real->target);
    if (seen.target == NO_ENTITY && real->target != NO_ENTITY) {
        /* Its tile would tell where the hidden unit is. */
        seen.from = seen.at =
            seen.caster == NO_ENTITY ? (Point){0, 0} : entityOf(battle, real->caster)->at;
        seen.hiddenResult = CAST_BLOCKED;
    } else if (seen.caster == NO_ENTITY && real->target != NO_ENTITY) {
        seen.hiddenResult = judgeCast(battle, real);
    }
    return seen;
}

static void hidePending(Battle *view, const Battle *battle)
{
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        ARRAY_PUSH(&view->delayedCasts, castInView(battle, view->viewer, i));
    }
    memset(view->choices, 0, sizeof view->choices);
    view->choiceCount = 0;
    for (int i = 0; i < battle->choiceCount; i++) {
        if (areAllied(battle->map, battle->choices[i].side, view->viewer)) {
            view->choices[view->choiceCount] = battle->choices[i];
            view->choices[view->choiceCount++].self = NO_ENTITY;
        }
    }
}

static void hideNumbers(Battle *view, const Battle *battle)
{
    view->aiRandom = seedRandom(hashNumber(battle->aiRandom.key, 0) % VIEW_SEEDS, STREAM_AI);
    view->dice = forkRandom(view->aiRandom, 0);
    view->pickupTotal = view->rolls = 0;
    if (view->viewer != SIDE_WIZARDS) {
        view->exploring = false;
        view->walks = 0;
    }
    memset(view->fired, 0, sizeof view->fired);
    for (Side side = 0; side < battle->map->sideCount; side++) {
        if (!areAllied(battle->map, side, view->viewer)) {
            view->stats[side] = (SideStats){0};
            view->teams[side] = (TeamState){0};
        }
    }
    const Mission *mission = &battle->map->mission;
    for (int i = 0; i < mission->objectives.count; i++) {
        view->counts.objectives[i] =
            countKnownTargets(battle, view->viewer, &mission->objectives.items[i]);
    }
}

void takeView(Battle *view, const Battle *battle, Side side)
{
    assert(side != SIDE_NONE && !battle->isView);
    /* Of the arrays, only the tiles start as a copy. */
    Battle outline = *battle;
#define X(Type, member) outline.member.count = 0;
    BATTLE_ARRAYS(X)
#undef X
    outline.tiles = battle->tiles;
    copyBattle(view, &outline);
    view->isView = true;
    view->viewer = battle->map->teams[side];

    view->entities.count = battle->teams[view->viewer].viewIds;
    ARRAY_RESERVE(&view->entities, view->entities.count);
    for (EntityId id = 0; id < view->entities.count; id++) {
        view->entities.items[id] = HIDDEN_ENTITY;
    }
    hideTiles(view, battle);
    for (EntityId id = 0; id < battle->entities.count; id++) {
        addEntityToView(view, battle, id);
    }
    addVariablesToView(view, battle);
    hidePending(view, battle);
    hideNumbers(view, battle);
}

EntityId viewIdOf(const Battle *battle, Side side, EntityId id)
{
    return id == NO_ENTITY ? NO_ENTITY : beliefOf(battle, side, id)->viewId;
}

EntityId trueIdOf(const Battle *battle, Side side, EntityId viewId)
{
    for (EntityId id = 0; id < battle->entities.count && viewId != NO_ENTITY; id++) {
        if (beliefOf(battle, side, id)->viewId == viewId) {
            return id;
        }
    }
    return NO_ENTITY;
}

Command toTrueCommand(const Battle *battle, Command command)
{
    if (commandHas(&command, NEEDS_UNIT)) {
        command.unit = trueIdOf(battle, sideToMove(battle), command.unit);
    }
    return command;
}

int knownUnitCount(const Battle *battle, Side side)
{
    return battle->isView ? battle->counts.units[side] : countUnits(battle, side);
}

int knownPickupTotal(const Battle *battle)
{
    return battle->isView ? battle->counts.pickups : battle->pickupTotal;
}

bool seesEnemy(const Battle *battle, Side side)
{
    return sightedBy(battle, side, NULL) != NO_ENTITY;
}

/* An object can be known without being seen, when an objective points to it. */
EntityId sightedBy(const Battle *battle, Side side, const EntityType *type)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        const EntityType *known = typeKnownBy(battle, side, id);
        if (known && (type ? countsAs(known, type) : isEnemyOf(battle, entity, side)) &&
            (isUnit(entity) || sideSees(battle, side, entity->at))) {
            return id;
        }
    }
    return NO_ENTITY;
}

int squaredDistanceToTeam(const Battle *battle, Side side, Point tile)
{
    int nearest = INT32_MAX;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        if (isAllyOf(battle, unit, side)) {
            nearest = minInt(nearest, squaredDistance(nearestTile(footprintOf(unit), tile), tile));
        }
    }
    return nearest;
}

bool isLastKnownStale(const Battle *battle, const LastKnownPosition *lastKnown, Side listener)
{
    return lastKnown->heard ||
           battle->turn - lastKnown->turn > battle->map->sideCount * battle->rules->memoryRounds ||
           squaredDistanceToTeam(battle, listener, lastKnown->at) <= 2;
}
