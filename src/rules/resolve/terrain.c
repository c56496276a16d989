#include "rules/resolve/terrain.h"

void changeTerrain(Resolver *resolver, const Harm *harm, Point tile, Ground ground)
{
    const Battle *battle = resolver->battle;
    bool blocks = ground.terrain->blocksMove;
    EntityId unit = blocks ? unitAt(battle, tile) : NO_ENTITY;
    EntityId object = blocks ? objectAt(battle, tile) : NO_ENTITY;
    bool isTooFirm = unit != NO_ENTITY && (entityOf(battle, unit)->size > 1 ||
                                           hasTrait(entityOf(battle, unit), TRAIT_ANCHORED));
    bool isTaken = unit != NO_ENTITY || object != NO_ENTITY;
    if (sameGround(groundAt(battle, tile), ground) || isTooFirm ||
        (isTaken && !ground.terrain->swallows)) {
        return;
    }
    emit(resolver, (Event){.kind = EVENT_TERRAIN, .terrain = {tile, ground}});
    if (unit != NO_ENTITY) {
        killEntity(resolver, harm, unit);
    }
    if (object != NO_ENTITY) {
        killEntity(resolver, harm, object);
    }
}

void endTimedTerrain(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    /* Backwards, since a view drops a change that is undone. */
    for (int i = battle->changes.count - 1; i >= 0; i--) {
        const TerrainChange *change = &battle->changes.items[i];
        if (change->now.until > 0 && change->now.until <= battle->turn) {
            changeTerrain(resolver, &(Harm){.source = NO_ENTITY}, change->at,
                          (Ground){change->beneath, 0});
        }
    }
}
