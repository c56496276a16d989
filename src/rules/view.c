#include "rules/view.h"

#include "rules/objectives.h"
#include "rules/sight.h"

static Entity asBelieved(const Entity *real, Side side)
{
    const EntityType *known = real->knownAs[side];
    if (!known) {
        bool trailed = real->lead.active && real->side != side;
        return (Entity){.gone = true,
                        .at = {-1, -1},
                        .side = trailed ? real->side : SIDE_NONE,
                        .lead = trailed ? real->lead : (Lead){0}};
    }
    Entity believed = *real;
    if (known->kind == KIND_OBJECT && (real->gone || real->type != known)) {
        believed = newEntity(known, real->at, SIDE_NONE);
    }
    /* What the enemy knows would tell where the enemy is. Assume that it knows everything. */
    believed.knownAs[SIDE_WIZARDS] = believed.knownAs[SIDE_GHOSTS] = known;
    believed.lead = (Lead){0};
    believed.rolls = 0;
    return believed;
}

void takeView(Battle *view, const Battle *battle, Side side)
{
    copyBattle(view, battle);
    view->imagined = true;
    view->dice = forkRandom(battle->whim, 0);
    view->tally[otherSide(side)] = (Tally){0};
    view->pickupTotal = 0;

    const uint8_t explored = TILE_EXPLORED_BY_WIZARDS | TILE_EXPLORED_BY_GHOSTS;
    uint8_t *tiles = view->tiles.items;
    for (int i = 0, count = view->tiles.count; i < count; i++) {
        tiles[i] = tiles[i] & (1 << side) ? tiles[i] | explored : TILE_OPAQUE;
    }
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *real = entityOf(battle, id);
        Entity *believed = &view->entities.items[id];
        *believed = asBelieved(real, side);
        view->tally[otherSide(side)].alive += isUnitOf(believed, otherSide(side));
        believed->lead.sought = believed->lead.active && isPointedTo(battle, real, false);
        if (isObject(real) && isExplored(view, side, real->at) &&
            !terrainAt(view->map, real->at)->blocksSight) {
            tiles[tileIndex(view->map, real->at)] = explored;
        }
    }
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *believed = entityOf(view, id);
        if (isObject(believed) && believed->type->blocksSight) {
            tiles[tileIndex(view->map, believed->at)] |= TILE_OPAQUE;
        }
    }
}

bool seesEnemy(const Battle *battle, Side side)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (isUnitOf(entity, otherSide(side)) && entity->knownAs[side]) {
            return true;
        }
    }
    return false;
}

bool sideSees(const Battle *battle, Side side, Point tile)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        if (isUnitOf(unit, side) && canSee(battle, unit, tile)) {
            return true;
        }
    }
    return battle->map->fog == FOG_NONE;
}
