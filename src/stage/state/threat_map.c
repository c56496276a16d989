/* For each ability of each enemy, a path search hands out the tiles where the enemy could stand.
 * Each of those adds the tiles that it could aim at, and each target has its area marked only once,
 * however many tiles it can be hit from. The exception is a shape with a direction, whose area is
 * different from each. */
#include "stage/state/threat_map.h"

#include <stdlib.h>

#include "rules/query/aiming.h"
#include "rules/state/attachments.h"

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
    if (isWalkable(view, tile)) {
        uint32_t *bits = &threat->tiles[tileIndex(view->map, tile)];
        if (!*bits) {
            ARRAY_PUSH(&threat->marked, tile);
        }
        *bits |= bitOf(threat->enemy);
    }
}

static EntityId currentEnemy(const ThreatMap *threat)
{
    return threat->enemies.items[threat->enemy];
}

static Box enemyFootprint(const ThreatMap *threat)
{
    return footprintAt(threat->from, entityOf(&threat->next, currentEnemy(threat))->size);
}

static void addTarget(void *context, Point tile)
{
    ThreatMap *threat = context;
    unsigned *aimed = &threat->aimed[tileIndex(threat->view->map, tile)];
    int minRange = threat->ability->minRange;
    threat->work++;
    if (*aimed != threat->sweep &&
        !(minRange > 0 &&
          withinRange(nearestTile(enemyFootprint(threat), tile), tile, minRange - 1))) {
        *aimed = threat->sweep;
        ARRAY_PUSH(&threat->targets, tile);
    }
}

static bool harmsEnemies(const Effect *effect)
{
    return effect && effect->to != TO_SELF &&
           (effect->affects == 0 || (effect->affects & TARGET_ENEMY));
}

/* From the view, since a status that ends as a turn begins still counts for that turn's actions. */
static int actionsOfEnemy(const ThreatMap *threat)
{
    return statOf(entityOf(threat->view, currentEnemy(threat)), STAT_AP);
}

/* A delayed cast is left out: it does no harm next turn, and its tiles are marked once it is
 * cast. */
static bool canHarmNextTurn(const ThreatMap *threat, const Entity *enemy, int slot)
{
    const Ability *ability = enemy->type->abilities.items[slot];
    return (harmsEnemies(findDamage(ability)) || harmsEnemies(findEffect(ability, EFFECT_KILL))) &&
           ability->delay == 0 && ability->ammo <= enemy->ammo &&
           enemy->readyAt[slot] <= comingTurnOf(threat->view, enemy->side) &&
           ability->cost <= actionsOfEnemy(threat);
}

static void dropEndingStatuses(ThreatMap *threat, EntityId id)
{
    AttachmentList attachments = attachmentsOf(threat->view, id);
    for (int i = 0; i < attachments.count; i++) {
        const Attachment *attachment = &attachments.items[i];
        if (attachment->turns == 1 && attachment->endsAtTurnStart) {
            removeAttachment(&threat->next, id, attachment->status);
        }
    }
}

static void startNextSweep(ThreatMap *threat)
{
    EntityId id = currentEnemy(threat);
    const Entity *enemy = entityOf(&threat->next, id);
    int slot = threat->slot++;
    if (slot == enemy->type->abilities.count) {
        threat->enemy++;
        threat->slot = 0;
    } else if (canHarmNextTurn(threat, enemy, slot)) {
        threat->ability = enemy->type->abilities.items[slot];
        threat->sweep++;
        int moves = actionsOfEnemy(threat) - threat->ability->cost;
        beginSearch(
            &threat->paths, &threat->next,
            &(PathQuery){.walker = id, .from = enemy->at, .budget = moves * moveBudget(enemy)});
        threat->work += threat->view->entities.count + tileCount(threat->view->map) / 64;
    }
}

static void markArea(ThreatMap *threat, Point target)
{
    const Ability *ability = threat->ability;
    if (ability->shape == SHAPE_CIRCLE) {
        visitReach(&threat->next, ability, target, ability->area, markTile, threat);
        return;
    }
    bool chains = ability->shape == SHAPE_CHAIN;
    EntityId first = chains ? unitAt(&threat->next, target) : NO_ENTITY;
    Side side = entityOf(&threat->next, currentEnemy(threat))->side;
    if (chains &&
        (first == NO_ENTITY || !isEnemyOf(&threat->next, entityOf(&threat->next, first), side))) {
        markTile(threat, target);
        return;
    }
    Landing landing =
        landingFor(&threat->next, &(Aim){currentEnemy(threat), ability, threat->from, target});
    findArea(&threat->next, &landing, &threat->area);
    threat->work += 4 * ability->area * ability->area;
    for (int i = 0; i < threat->area.count; i++) {
        /* A chain would also jump to anyone who stood near one of its links. */
        int radius = chains && i < ability->jumps ? ability->area : 0;
        if (radius > 0) {
            visitReach(&threat->next, ability, threat->area.items[i], radius, markTile, threat);
        } else {
            markTile(threat, threat->area.items[i]);
        }
    }
}

/* Other units do not count, since they may have moved off by then. */
static bool isOpenGround(const Battle *battle, Box box)
{
    FOR_EACH_TILE (tile, box) {
        if (!isWalkable(battle, tile)) {
            return false;
        }
    }
    return true;
}

static void addTargetsFromHere(ThreatMap *threat)
{
    const Ability *ability = threat->ability;
    int range = rangeOf(entityOf(&threat->next, currentEnemy(threat)), ability);
    Box footprint = enemyFootprint(threat);
    threat->sweep += hasDirection(ability);
    FOR_EACH_TILE (tile, footprint) {
        visitReach(&threat->next, ability, tile, range, addTarget, threat);
    }
}

static void continueSweep(ThreatMap *threat)
{
    if (threat->targets.count > 0) {
        markArea(threat, threat->targets.items[--threat->targets.count]);
    } else if (!nextTile(&threat->paths, &threat->from)) {
        threat->ability = NULL;
    } else if (isOpenGround(&threat->next, enemyFootprint(threat))) {
        addTargetsFromHere(threat);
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
    copyBattle(&threat->next, view);
    for (EntityId id = 0; id < view->entities.count; id++) {
        if (isEnemyOf(view, entityOf(view, id), side)) {
            ARRAY_PUSH(&threat->enemies, id);
            dropEndingStatuses(threat, id);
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
    ARRAY_FREE(&threat->area);
    freeBattle(&threat->next);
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

bool threatensBox(const ThreatMap *threat, const Map *map, EntityId enemy, Box box)
{
    FOR_EACH_TILE (tile, box) {
        if (threatens(threat, map, enemy, tile)) {
            return true;
        }
    }
    return false;
}
