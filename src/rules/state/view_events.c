#include "rules/state/view_events.h"

#include <assert.h>

void replaceEntity(Battle *battle, EntityId id, Entity entity)
{
    while (battle->entities.count <= id) {
        ARRAY_PUSH(&battle->entities, HIDDEN_ENTITY);
    }
    clearEntity(battle, id);
    Entity old = *entityOf(battle, id);
    battle->entities.items[id] = entity;
    if (isObject(&old) && old.type->blocksSight) {
        refreshOpacity(battle, old.at);
    }
    if (isObject(&entity) && entity.type->blocksSight) {
        setOpacity(battle, entity.at, true);
    }
}

void applyReveal(Battle *view, const Event *event)
{
    const RevealEvent *reveal = &event->reveal;
    Entity entity = newEntity(reveal->type, reveal->at, reveal->side);
    entity.firstType = reveal->firstType;
    entity.firstSide = reveal->firstSide;
    entity.hp = reveal->hp;
    entity.ap = reveal->ap;
    entity.ammo = reveal->ammo;
    entity.extraActions = reveal->extraActions;
    entity.interrupted = reveal->interrupted;
    entity.moves = reveal->moves;
    entity.arrived = reveal->arrived;
    entity.watchAt = reveal->watchAt;
    entity.watchRadius = reveal->watchRadius;
    entity.gone = reveal->gone;
    replaceEntity(view, event->entity, entity);
}

void applyRevealStatus(Battle *view, const Event *event)
{
    const StatusEvent *status = &event->status;
    putAttachment(view, &(Attachment){status->status, event->entity, status->turns,
                                      status->endsAtTurnStart, status->absorbed});
}

void applyRevealTile(Battle *view, const Event *event)
{
    TileBits *bits = &view->tiles.items[tileIndex(view->map, event->terrain.at)];
    *bits = (TileBits)((*bits & ~TILE_UNKNOWN) | TILE_EXPLORED_BY_ALL);
    setGroundInView(view, event->terrain.at, event->terrain.ground);
    refreshOpacity(view, event->terrain.at);
}

void applyRevealCast(Battle *view, const Event *event)
{
    view->delayedCasts.items[event->revealCast.index] = event->revealCast.cast;
}

void applyHide(Battle *view, const Event *event)
{
    Entity entity = HIDDEN_ENTITY;
    entity.side = event->hide.side;
    entity.lastKnown = event->hide.lastKnown;
    replaceEntity(view, event->entity, entity);
}

int *viewNumber(Battle *view, int index)
{
    assert(index >= 0 && index < VIEW_NUMBER_COUNT);
    if (index < MAX_OBJECTIVES) {
        return &view->counts.objectives[index];
    }
    index -= MAX_OBJECTIVES;
    Side side = index / NUMBERS_PER_SIDE;
    SideStats *stats = &view->stats[side];
    TeamState *team = &view->teams[side];
    int *const numbers[] = {&stats->moves,        &stats->casts,   &stats->shots,
                            &stats->hits,         &stats->pickups, &team->explored,
                            &team->lastHitTurn,   &team->viewIds,  &view->counts.units[side],
                            &view->counts.pickups};
    _Static_assert(COUNT_OF(numbers) == NUMBERS_PER_SIDE, "each side has the same numbers");
    return numbers[index % NUMBERS_PER_SIDE];
}

void applyRevealNumber(Battle *view, const Event *event)
{
    int *number = event->entity == NO_ENTITY
                      ? viewNumber(view, event->number.index)
                      : &view->entities.items[event->entity].readyAt[event->number.index];
    *number = event->number.value;
}
