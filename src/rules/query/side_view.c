/* A view is a copy of the battle with everything that the side does not know removed. Two
 * battles that differ only in what the side cannot know must give the same view. */
#include "rules/query/side_view.h"

#include <assert.h>
#include <string.h>

#include "rules/query/objective_targets.h"
#include "rules/state/sight.h"

/* Makes a copy of `real` into what the side believes. */
static void hideEntity(Entity *believed, const Entity *real, Side side)
{
    static const Entity HIDDEN_ENTITY = {.gone = true, .at = {-1, -1}, .side = SIDE_NONE};
    const EntityType *known = real->knownAs[side];
    if (!known) {
        *believed = HIDDEN_ENTITY;
        if (real->lastKnown.active && real->side != side) {
            believed->side = real->side;
            believed->lastKnown = real->lastKnown;
        }
        return;
    }
    if (known->kind == KIND_OBJECT && (real->gone || real->type != known)) {
        *believed = newEntity(known, real->at, SIDE_NONE);
    }
    /* What the enemy knows would tell where the enemy is. Assume that it knows everything. */
    believed->knownAs[SIDE_WIZARDS] = believed->knownAs[SIDE_GHOSTS] = known;
    believed->lastKnown = (LastKnownPosition){0};
    believed->rolls = 0;
}

enum { EXPLORED = TILE_EXPLORED_BY_WIZARDS | TILE_EXPLORED_BY_GHOSTS };

/* Marks the tiles that the side has explored as explored by both sides, and the rest as only
 * opaque.
 *
 * A tile is one byte: bit 0 is explored by the wizards, bit 1 explored by the ghosts, and bit 2
 * opaque. The AI takes a view for each decision, so this handles eight tiles at once. `lowBits`
 * has bit 0 of every byte set, and multiplying by it copies a value into every byte. `known` is
 * 0xff in each byte that the side has explored, and 0 in the others. */
static void hideTiles(uint8_t *tiles, int count, Side side)
{
    const uint64_t lowBits = UINT64_MAX / UINT8_MAX;
    int done = 0;
    for (uint64_t word; done + (int)sizeof word <= count; done += (int)sizeof word) {
        memcpy(&word, tiles + done, sizeof word);
        uint64_t known = (word >> side & lowBits) * UINT8_MAX;
        word = (known & (word | lowBits * EXPLORED)) | (~known & lowBits * TILE_OPAQUE);
        memcpy(tiles + done, &word, sizeof word);
    }
    for (; done < count; done++) {
        tiles[done] = tiles[done] & (1 << side) ? tiles[done] | EXPLORED : TILE_OPAQUE;
    }
}

void takeView(Battle *view, const Battle *battle, Side side)
{
    assert(side != SIDE_NONE);
    copyBattle(view, battle);
    view->isView = true;
    view->dice = forkRandom(battle->aiRandom, 0);
    view->stats[otherSide(side)] = (SideStats){0};
    view->pickupTotal = 0;
    ARRAY_FREE(&view->waiting);

    uint8_t *tiles = view->tiles.items;
    hideTiles(tiles, view->tiles.count, side);
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *real = entityOf(battle, id);
        Entity *believed = &view->entities.items[id];
        hideEntity(believed, real, side);
        view->stats[otherSide(side)].alive += isUnitOf(believed, otherSide(side));
        believed->lastKnown.sought =
            believed->lastKnown.active && isObjectiveTarget(battle, real, false);
        if (isObject(real) && isExplored(view, side, real->at) &&
            !terrainAt(view, real->at)->blocksSight) {
            tiles[tileIndex(view->map, real->at)] = EXPLORED;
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

/* An object can be known without being seen, when an objective points to it. */
EntityId sightedByWizards(const Battle *battle, const EntityType *type)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        const EntityType *known = entity->knownAs[SIDE_WIZARDS];
        if (known && countsAs(known, type) && (type || entity->side == SIDE_GHOSTS) &&
            (isUnit(entity) || sideSees(battle, SIDE_WIZARDS, entity->at))) {
            return id;
        }
    }
    return NO_ENTITY;
}
