/* For each ability of each enemy, a path search hands out the tiles where the enemy could stand.
 * Each of those adds the tiles that it could aim at, and each target has its area marked only once,
 * however many tiles it can be hit from. The exception is a shape with a direction, whose area is
 * different from each. Wherever a charge or teleport could take the enemy with actions to spare,
 * another search starts. Harm that spreads past an ability's area is taken to ignore walls. */
#include "stage/state/threat_map.h"

#include <stdlib.h>

#include "rules/query/aiming.h"
#include "rules/state/attachments.h"
#include "stage/state/appearance.h"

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
    unsigned *aimed = &threat->visits[tileIndex(threat->view->map, tile)].aimed;
    int minRange = threat->ability->minRange;
    threat->work++;
    if (*aimed != threat->aim &&
        !(minRange > 0 &&
          withinRange(nearestTile(enemyFootprint(threat), tile), tile, minRange - 1))) {
        *aimed = threat->aim;
        ARRAY_PUSH(&threat->targets, tile);
    }
}

/* An intent or a delayed cast is left out: it does nothing next turn, and its tiles are marked once
 * it is cast. */
static bool canCastNextTurn(const ThreatMap *threat, const Entity *enemy, int slot)
{
    const Ability *ability = enemy->type->abilities.items[slot];
    return !landsLater(ability) && ability->ammo <= enemy->ammo &&
           enemy->readyAt[slot] <= comingTurnOf(threat->view, enemy->side);
}

/* From the view, since a status that ends as a turn begins still counts for that turn's actions. */
static int actionsOfEnemy(const ThreatMap *threat)
{
    const Entity *enemy = entityOf(threat->view, currentEnemy(threat));
    int actions = statOf(enemy, STAT_AP);
    for (int slot = 0; slot < enemy->type->abilities.count && actions > 0; slot++) {
        const Ability *ability = enemy->type->abilities.items[slot];
        int uses = ability->cooldown > 0 ? 1 : MAX_EXTRA_ACTIONS;
        actions += canCastNextTurn(threat, enemy, slot)
                       ? minInt(uses * actionsGainedBy(ability), MAX_EXTRA_ACTIONS)
                       : 0;
    }
    return actions;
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

/* Takes the enemy to have every status that it could give itself and still act. */
static void addOwnBoosts(ThreatMap *threat, EntityId id)
{
    Entity *enemy = &threat->next.entities.items[id];
    for (int slot = 0; slot < enemy->type->abilities.count; slot++) {
        const Ability *ability = enemy->type->abilities.items[slot];
        if (!ability->endsTurn && ability->cost < statOf(enemy, STAT_AP) &&
            canCastNextTurn(threat, enemy, slot)) {
            addReachGainedBy(ability, enemy);
        }
    }
}

static void addStart(ThreatMap *threat, Point at, int spareActions)
{
    ThreatVisit *visit = &threat->visits[tileIndex(threat->view->map, at)];
    if (visit->started != threat->sweep || visit->spareActions < spareActions) {
        visit->started = threat->sweep;
        visit->spareActions = spareActions;
        ARRAY_PUSH(&threat->starts, (ThreatStart){at, spareActions});
    }
}

static void searchFromNextStart(ThreatMap *threat)
{
    threat->sweeping = ++threat->start < threat->starts.count;
    if (threat->sweeping) {
        EntityId id = currentEnemy(threat);
        ThreatStart start = threat->starts.items[threat->start];
        int budget = start.spareActions * moveBudget(entityOf(&threat->next, id));
        beginSearch(&threat->paths, &threat->next,
                    &(PathQuery){.walker = id, .from = start.at, .budget = budget});
        threat->work += threat->view->entities.count + tileCount(threat->view->map) / 64;
    }
}

static void markBox(ThreatMap *threat, Box centre, int radius)
{
    const Map *map = threat->view->map;
    Box around = growBox(centre, radius);
    around = (Box){{maxInt(0, around.from.x), maxInt(0, around.from.y)},
                   {minInt(map->width - 1, around.to.x), minInt(map->height - 1, around.to.y)}};
    FOR_EACH_TILE (tile, around) {
        if (withinRange(nearestTile(centre, tile), tile, radius)) {
            markTile(threat, tile);
        }
    }
}

static void markAreaTile(void *context, Point tile)
{
    ThreatMap *threat = context;
    if (threat->reach.aroundArea > 0) {
        markBox(threat, (Box){tile, tile}, threat->reach.aroundArea);
    } else {
        markTile(threat, tile);
    }
}

static void startNextSweep(ThreatMap *threat)
{
    EntityId id = currentEnemy(threat);
    const Entity *enemy = entityOf(&threat->next, id);
    int slot = threat->slot++;
    if (slot > enemy->type->abilities.count) {
        threat->enemy++;
        threat->slot = 0;
        return;
    }
    const Ability *ability =
        slot < enemy->type->abilities.count ? enemy->type->abilities.items[slot] : NULL;
    HarmReach carried = harmOfFeatures(&threat->next, id);
    HarmReach reach = ability ? harmOfAbility(&threat->next, enemy, ability) : carried;
    /* The harm that a trigger does around its other party needs an ability to set it off. */
    if (!ability) {
        reach.aroundArea = NO_HARM;
    } else if (carried.aroundArea > 0 ||
               (carried.aroundArea == 0 && (ability->targets & (TARGET_ENEMY | TARGET_TILE)))) {
        reach.aroundArea = maxInt(0, reach.aroundArea) + carried.aroundArea;
    }
    int spareActions = actionsOfEnemy(threat) - (ability ? ability->cost : 0);
    if (isHarmless(reach) || spareActions < 0 ||
        (ability && !canCastNextTurn(threat, enemy, slot))) {
        return;
    }
    if (reach.anywhere) {
        markBox(threat, footprintOf(enemy), 2 * MAX_MAP_SIZE);
        threat->slot = enemy->type->abilities.count + 1;
        return;
    }
    threat->ability = ability;
    threat->reach = reach;
    threat->sweep++;
    threat->aim++;
    threat->starts.count = 0;
    threat->start = -1;
    addStart(threat, enemy->at, spareActions);
    searchFromNextStart(threat);
}

static void markArea(ThreatMap *threat, Point target)
{
    const Ability *ability = threat->ability;
    if (threat->reach.aroundArea > 0) {
        markAreaTile(threat, target);
    }
    if (ability->shape == SHAPE_CIRCLE) {
        visitReach(&threat->next, ability, target, ability->area, markAreaTile, threat);
        return;
    }
    bool chains = ability->shape == SHAPE_CHAIN;
    EntityId first = chains ? unitAt(&threat->next, target) : NO_ENTITY;
    Side side = entityOf(&threat->next, currentEnemy(threat))->side;
    if (chains &&
        (first == NO_ENTITY || !isEnemyOf(&threat->next, entityOf(&threat->next, first), side))) {
        markAreaTile(threat, target);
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
            visitReach(&threat->next, ability, threat->area.items[i], radius, markAreaTile, threat);
        } else {
            markAreaTile(threat, threat->area.items[i]);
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
    threat->aim += hasDirection(ability);
    FOR_EACH_TILE (tile, footprint) {
        visitReach(&threat->next, ability, tile, range, addTarget, threat);
    }
}

/* A large unit may end with any of its tiles on this one. */
static void addLeapEnd(void *context, Point tile)
{
    ThreatMap *threat = context;
    int size = entityOf(&threat->next, currentEnemy(threat))->size;
    Box places = {{tile.x - size + 1, tile.y - size + 1}, tile};
    FOR_EACH_TILE (place, places) {
        threat->work++;
        if (isOpenGround(&threat->next, footprintAt(place, size))) {
            addStart(threat, place, threat->leapSpare);
        }
    }
}

static void addLeapsFromHere(ThreatMap *threat)
{
    const Entity *enemy = entityOf(&threat->next, currentEnemy(threat));
    int perMove = maxInt(1, moveBudget(enemy));
    int spare = threat->starts.items[threat->start].spareActions -
                (costTo(&threat->paths, threat->from) + perMove - 1) / perMove;
    Box footprint = enemyFootprint(threat);
    for (int slot = 0; slot < enemy->type->abilities.count; slot++) {
        const Ability *ability = enemy->type->abilities.items[slot];
        int leap = leapOf(enemy, ability);
        bool isSpent = ability == threat->ability && ability->cooldown > 0;
        if (leap == 0 || isSpent || ability->cost > spare ||
            (ability->endsTurn && threat->ability) || !canCastNextTurn(threat, enemy, slot)) {
            continue;
        }
        threat->leapSpare = ability->endsTurn ? 0 : spare - ability->cost;
        FOR_EACH_TILE (tile, footprint) {
            visitReach(&threat->next, ability, tile, leap, addLeapEnd, threat);
        }
    }
}

static void addHarmFromHere(ThreatMap *threat)
{
    unsigned *stood = &threat->visits[tileIndex(threat->view->map, threat->from)].stood;
    if (*stood != threat->sweep && threat->reach.aroundArea != NO_HARM) {
        addTargetsFromHere(threat);
    }
    if (*stood != threat->sweep && threat->reach.aroundUnit != NO_HARM) {
        markBox(threat, enemyFootprint(threat), threat->reach.aroundUnit);
    }
    *stood = threat->sweep;
}

static void continueSweep(ThreatMap *threat)
{
    if (threat->targets.count > 0) {
        markArea(threat, threat->targets.items[--threat->targets.count]);
    } else if (!nextTile(&threat->paths, &threat->from)) {
        searchFromNextStart(threat);
    } else if (isOpenGround(&threat->next, enemyFootprint(threat))) {
        addHarmFromHere(threat);
        addLeapsFromHere(threat);
    }
}

void startThreatMap(ThreatMap *threat, const Battle *view, Side side)
{
    if (!threat->tiles) {
        threat->tiles = allocate((size_t)tileCount(view->map), sizeof *threat->tiles);
        threat->visits = allocate((size_t)tileCount(view->map), sizeof *threat->visits);
    }
    for (int i = 0; i < threat->marked.count; i++) {
        threat->tiles[tileIndex(view->map, threat->marked.items[i])] = 0;
    }
    threat->marked.count = threat->enemies.count = threat->targets.count = 0;
    threat->enemy = threat->slot = threat->slices = 0;
    threat->sweeping = false;
    threat->view = view;
    copyBattle(&threat->next, view);
    for (EntityId id = 0; id < view->entities.count; id++) {
        if (isEnemyOf(view, entityOf(view, id), side)) {
            ARRAY_PUSH(&threat->enemies, id);
            dropEndingStatuses(threat, id);
            addOwnBoosts(threat, id);
        }
    }
}

void advanceThreatMap(ThreatMap *threat)
{
    threat->slices += !isThreatMapComplete(threat);
    for (threat->work = 0; threat->work < WORK_PER_SLICE && !isThreatMapComplete(threat);
         threat->work += WORK_PER_STEP) {
        if (threat->sweeping) {
            continueSweep(threat);
        } else {
            startNextSweep(threat);
        }
    }
}

void freeThreatMap(ThreatMap *threat)
{
    free(threat->tiles);
    free(threat->visits);
    ARRAY_FREE(&threat->starts);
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
