#include "stage/threat.h"

#include <stdlib.h>

#include "rules/aiming.h"
#include "rules/sight.h"

/* One ability of one enemy, being traced from each place that it could stand. */
typedef struct Sweep {
    Threat *threat;
    const Battle *view;
    uint32_t bit;
    Aim aim;
} Sweep;

static void mark(Sweep *sweep, Point tile)
{
    if (isExplored(sweep->view, sideToMove(sweep->view), tile) &&
        isWalkable(sweep->view->map, tile)) {
        uint32_t *bits = &sweep->threat->tiles[tileIndex(sweep->view->map, tile)];
        if (!*bits) {
            ARRAY_PUSH(&sweep->threat->marked, tile);
        }
        *bits |= sweep->bit;
    }
}

static void markAround(void *context, Point target)
{
    Sweep *sweep = context;
    const Ability *ability = sweep->aim.ability;
    if (ability->minRange > 0 && withinRange(sweep->aim.from, target, ability->minRange - 1)) {
        return;
    }
    for (int y = -ability->area; y <= ability->area && !isOpaque(sweep->view, target); y++) {
        for (int x = -ability->area; x <= ability->area; x++) {
            if (isInArea(sweep->view, ability, target, addPoints(target, (Point){x, y}))) {
                mark(sweep, addPoints(target, (Point){x, y}));
            }
        }
    }
}

static void sweepFrom(Sweep *sweep)
{
    const Ability *ability = sweep->aim.ability;
    if (!ability->throughWalls) {
        visitFieldOfView(sweep->view, sweep->aim.from, ability->range, markAround, sweep);
        return;
    }
    for (int y = -ability->range; y <= ability->range; y++) {
        for (int x = -ability->range; x <= ability->range; x++) {
            if (withinRange((Point){0, 0}, (Point){x, y}, ability->range)) {
                markAround(sweep, addPoints(sweep->aim.from, (Point){x, y}));
            }
        }
    }
}

/* A delayed strike is no threat until it is marked, and then it is shown by itself. */
static bool canHarmNextTurn(const Battle *view, const Entity *enemy, int slot)
{
    const Ability *ability = enemy->type->abilities.items[slot];
    const Effect *damage = findEffect(ability, EFFECT_DAMAGE);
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

static void addEnemy(Threat *threat, const Battle *view, EntityId id)
{
    Entity enemy = onNextTurn(view, id);
    Sweep sweep = {threat, view, 1U << threat->enemies.count % 32, {.caster = id}};
    ARRAY_PUSH(&threat->enemies, id);
    for (int slot = 0; slot < enemy.type->abilities.count; slot++) {
        if (!canHarmNextTurn(view, &enemy, slot)) {
            continue;
        }
        sweep.aim.ability = enemy.type->abilities.items[slot];
        int moves = actionsPerTurn(&enemy) - sweep.aim.ability->cost;
        beginSearch(
            &threat->paths, view,
            &(PathQuery){.walker = id, .from = enemy.at, .budget = moves * moveBudget(&enemy)});
        while (nextTile(&threat->paths, &sweep.aim.from)) {
            /* A friend may well have moved off its tile by then. */
            if (isWalkable(view->map, sweep.aim.from)) {
                sweepFrom(&sweep);
            }
        }
    }
}

void findThreat(Threat *threat, const Battle *view, Side side)
{
    if (!threat->tiles) {
        threat->tiles = allocate((size_t)tileCount(view->map), sizeof *threat->tiles);
    }
    for (int i = 0; i < threat->marked.count; i++) {
        threat->tiles[tileIndex(view->map, threat->marked.items[i])] = 0;
    }
    threat->marked.count = threat->enemies.count = 0;
    for (EntityId id = 0; id < view->entities.count; id++) {
        if (isUnitOf(entityOf(view, id), otherSide(side))) {
            addEnemy(threat, view, id);
        }
    }
}

void freeThreat(Threat *threat)
{
    free(threat->tiles);
    ARRAY_FREE(&threat->marked);
    ARRAY_FREE(&threat->enemies);
    freePaths(&threat->paths);
    *threat = (Threat){0};
}

bool isThreatened(const Threat *threat, const Map *map, Point tile)
{
    return threat->tiles && insideMap(map, tile) && threat->tiles[tileIndex(map, tile)];
}

bool threatens(const Threat *threat, const Map *map, EntityId enemy, Point tile)
{
    for (int i = 0; i < threat->enemies.count && isThreatened(threat, map, tile); i++) {
        if (threat->enemies.items[i] == enemy) {
            return threat->tiles[tileIndex(map, tile)] & (1U << i % 32);
        }
    }
    return false;
}
