/* For each ability of each enemy, a path search hands out the tiles where the enemy could stand.
 * Each of those adds the tiles that it could aim at, and each target has its area marked only once,
 * however many tiles it can be hit from. */
#include "stage/state/threat_map.h"

#include <stdlib.h>

#include "rules/query/aiming.h"

/* Work is counted in tiles visited. */
enum { WORK_PER_SLICE = 150000, WORK_PER_STEP = 10 };

static uint32_t bitOf(int enemy)
{
    return 1U << enemy % 32;
}

static void markTile(void *context, Point tile)
{
    ThreatMap *threat = context;
    const Battle *view = threat->view;
    threat->work++;
    if (isExplored(view, sideToMove(view), tile) && isWalkable(view, tile)) {
        uint32_t *bits = &threat->tiles[tileIndex(view->map, tile)];
        if (!*bits) {
            ARRAY_PUSH(&threat->marked, tile);
        }
        *bits |= bitOf(threat->enemy);
    }
}

static void addTarget(void *context, Point tile)
{
    ThreatMap *threat = context;
    unsigned *aimed = &threat->aimed[tileIndex(threat->view->map, tile)];
    int minRange = threat->ability->minRange;
    threat->work++;
    if (*aimed != threat->sweep &&
        !(minRange > 0 && withinRange(threat->from, tile, minRange - 1))) {
        *aimed = threat->sweep;
        ARRAY_PUSH(&threat->targets, tile);
    }
}

/* A delayed cast is left out: it does no harm next turn, and its tiles are marked once it is
 * cast. */
static bool canHarmNextTurn(const Battle *view, const Entity *enemy, int slot)
{
    const Ability *ability = enemy->type->abilities.items[slot];
    const Effect *damage = findDamage(ability);
    return damage && (damage->affects & TARGET_ENEMY) && ability->delay == 0 &&
           ability->ammo <= enemy->ammo && enemy->readyAt[slot] <= view->turn + 1 &&
           ability->cost <= actionsPerTurn(enemy);
}

/* The unit as it will be on its next turn, without the statuses that end before then. */
static Entity onNextTurn(const Battle *view, EntityId id)
{
    Entity enemy = *entityOf(view, id);
    for (int i = 0; i < MAX_STATUSES; i++) {
        if (enemy.statuses[i].until <= view->turn + 1) {
            enemy.statuses[i] = (ActiveStatus){0};
        }
    }
    return enemy;
}

static void startNextSweep(ThreatMap *threat)
{
    EntityId id = threat->enemies.items[threat->enemy];
    Entity enemy = onNextTurn(threat->view, id);
    int slot = threat->slot++;
    if (slot == enemy.type->abilities.count) {
        threat->enemy++;
        threat->slot = 0;
    } else if (canHarmNextTurn(threat->view, &enemy, slot)) {
        threat->ability = enemy.type->abilities.items[slot];
        threat->sweep++;
        int moves = actionsPerTurn(&enemy) - threat->ability->cost;
        beginSearch(
            &threat->paths, threat->view,
            &(PathQuery){.walker = id, .from = enemy.at, .budget = moves * moveBudget(&enemy)});
        threat->work += threat->view->entities.count + tileCount(threat->view->map) / 64;
    }
}

static void continueSweep(ThreatMap *threat)
{
    const Ability *ability = threat->ability;
    if (threat->targets.count > 0) {
        Point target = threat->targets.items[--threat->targets.count];
        visitReach(threat->view, ability, target, ability->area, markTile, threat);
    } else if (!nextTile(&threat->paths, &threat->from)) {
        threat->ability = NULL;
    } else if (isWalkable(threat->view, threat->from)) {
        /* Even if a friend stands there, since it may have moved off by then. */
        visitReach(threat->view, ability, threat->from, ability->range, addTarget, threat);
    }
}

void startThreatMap(ThreatMap *threat, const Battle *view, Side side)
{
    if (!threat->tiles) {
        threat->tiles = allocate((size_t)tileCount(view->map), sizeof *threat->tiles);
        threat->aimed = allocate((size_t)tileCount(view->map), sizeof *threat->aimed);
    }
    for (int i = 0; i < threat->marked.count; i++) {
        threat->tiles[tileIndex(view->map, threat->marked.items[i])] = 0;
    }
    threat->marked.count = threat->enemies.count = threat->targets.count = 0;
    threat->enemy = threat->slot = threat->slices = 0;
    threat->ability = NULL;
    threat->view = view;
    for (EntityId id = 0; id < view->entities.count; id++) {
        if (isUnitOf(entityOf(view, id), otherSide(side))) {
            ARRAY_PUSH(&threat->enemies, id);
        }
    }
}

void advanceThreatMap(ThreatMap *threat)
{
    threat->slices += !isThreatMapComplete(threat);
    for (threat->work = 0; threat->work < WORK_PER_SLICE && !isThreatMapComplete(threat);
         threat->work += WORK_PER_STEP) {
        if (threat->ability) {
            continueSweep(threat);
        } else {
            startNextSweep(threat);
        }
    }
}

void freeThreatMap(ThreatMap *threat)
{
    free(threat->tiles);
    free(threat->aimed);
    ARRAY_FREE(&threat->marked);
    ARRAY_FREE(&threat->enemies);
    ARRAY_FREE(&threat->targets);
    freePaths(&threat->paths);
    *threat = (ThreatMap){0};
}

bool isThreatened(const ThreatMap *threat, const Map *map, Point tile)
{
    return threat->tiles && insideMap(map, tile) && threat->tiles[tileIndex(map, tile)];
}

static int compareIds(const void *a, const void *b)
{
    return *(const EntityId *)a - *(const EntityId *)b;
}

bool threatens(const ThreatMap *threat, const Map *map, EntityId enemy, Point tile)
{
    if (!isThreatened(threat, map, tile)) {
        return false;
    }
    const EntityId *found = bsearch(&enemy, threat->enemies.items, (size_t)threat->enemies.count,
                                    sizeof enemy, compareIds);
    return found &&
           (threat->tiles[tileIndex(map, tile)] & bitOf((int)(found - threat->enemies.items)));
}
