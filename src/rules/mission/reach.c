/* Flood fills over the map. An object that could be destroyed or opened counts as gone already;
 * the rest are barriers.
 *
 * A fill carries a budget: the tiles that a spell may still travel. A tile where a unit can
 * stand has the full budget, and each step from there takes one off. Wherever the budget
 * arrives, a teleport can land or an attack can hit. This lets spells bend round corners, but
 * costs a few visits to each tile where true lines of sight would cost thousands.
 *
 * A large unit is traced as a small one, which can go wherever it can. Where the Powers say that
 * the map can be opened up, nothing is traced and every tile counts.
 *
 * The result may include too much, and must never include too little. Budgets only rise and a
 * tile is queued at most once at a time, so a fill ends and its queue needs one slot for each
 * tile. */
#include "rules/mission/reach.h"

#include <assert.h>
#include <string.h>

#include "rules/resolve/spawns.h"
#include "rules/state/ground.h"

enum { MAX_PHASES = 16 };

typedef struct Flood {
    const Reach *reach;
    Mobility mobility;
    const bool *partners; /* where a swap could find someone; NULL for anywhere */
    bool *stands;         /* NULL if the flood is of attacks, which move nobody */
    int *budgets;         /* one more than the tiles left to travel; 0 where nothing arrives */
    bool *queued;
    int *queue;
    int head, count;
    Arena arena;
} Flood;

static bool *allocateTileFlags(Reach *reach)
{
    return arenaAllocate(&reach->arena, (size_t)tileCount(reach->battle->map), sizeof(bool));
}

static Flood startFlood(const Reach *reach, Mobility mobility, bool *stands)
{
    size_t count = (size_t)tileCount(reach->battle->map);
    Flood flood = {.reach = reach, .mobility = mobility};
    flood.stands = stands;
    flood.budgets = arenaAllocate(&flood.arena, count, sizeof(int));
    flood.queued = arenaAllocate(&flood.arena, count, sizeof(bool));
    flood.queue = arenaAllocate(&flood.arena, count, sizeof(int));
    return flood;
}

static void raiseBudget(Flood *flood, int index, int budget)
{
    if (budget > flood->budgets[index]) {
        flood->budgets[index] = budget;
        if (!flood->queued[index]) {
            flood->queued[index] = true;
            flood->queue[(flood->head + flood->count++) % tileCount(flood->reach->battle->map)] =
                index;
        }
    }
}

static void markStandable(Flood *flood, int index)
{
    flood->stands[index] = true;
    raiseBudget(flood, index, 1 + maxInt(flood->mobility.jump, flood->mobility.swap));
}

static const Terrain *terrainAtIndex(const Battle *battle, int index)
{
    return battle->changes.count > 0 ? terrainAt(battle, tileAtIndex(battle->map, index))
                                     : battle->map->tiles[index];
}

static bool canStandOn(const Reach *reach, unsigned traits, int index)
{
    const EntityType *barrier = reach->barriers[index];
    return !terrainAtIndex(reach->battle, index)->blocksMove &&
           (!barrier || (barrier->crossedBy & traits));
}

static bool stopsSpells(const Reach *reach, int index)
{
    return terrainAtIndex(reach->battle, index)->blocksSight ||
           (reach->barriers[index] && reach->barriers[index]->blocksSight);
}

static bool isCorner(const Reach *reach, Point tile)
{
    int index = tileIndex(reach->battle->map, tile);
    return terrainAtIndex(reach->battle, index)->blocksMove || stopsSpells(reach, index);
}

static bool canWalk(const Flood *flood, Point from, Point to)
{
    return flood->mobility.walks && flood->stands[tileIndex(flood->reach->battle->map, from)] &&
           (from.x == to.x || from.y == to.y ||
            (!isCorner(flood->reach, (Point){from.x, to.y}) &&
             !isCorner(flood->reach, (Point){to.x, from.y})));
}

static void visitNeighbours(Flood *flood, int index)
{
    const Reach *reach = flood->reach;
    const Map *map = reach->battle->map;
    const Mobility *mobility = &flood->mobility;
    Point from = tileAtIndex(map, index);
    bool passes = mobility->throughWalls || !stopsSpells(reach, index) ||
                  (flood->stands && flood->stands[index]);
    int budget = passes ? flood->budgets[index] - 1 : 0;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point to = addPoints(from, DIRECTIONS[i]);
        if (!insideMap(map, to)) {
            continue;
        }
        int next = tileIndex(map, to);
        bool lands =
            budget > 0 && (mobility->jump > 0 || !flood->partners || flood->partners[next]);
        if (flood->stands && !flood->stands[next] && canStandOn(reach, mobility->traits, next) &&
            (lands || canWalk(flood, from, to))) {
            markStandable(flood, next);
        }
        raiseBudget(flood, next, budget);
    }
}

static void runFlood(Flood *flood)
{
    assert(flood->count <= tileCount(flood->reach->battle->map));
    while (flood->count > 0) {
        int index = flood->queue[flood->head];
        flood->head = (flood->head + 1) % tileCount(flood->reach->battle->map);
        flood->count--;
        flood->queued[index] = false;
        visitNeighbours(flood, index);
    }
}

static void finishFlood(Flood *flood)
{
    runFlood(flood);
    freeArena(&flood->arena);
}

static void addAbility(Mobility *mobility, const Ability *ability)
{
    for (int i = 0; ability && i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        bool jumps =
            effect->kind == EFFECT_TELEPORT ||
            (effect->kind == EFFECT_SPAWN && effect->type && effect->type->kind == KIND_UNIT);
        if (jumps || effect->kind == EFFECT_SWAP) {
            int *longest = jumps ? &mobility->jump : &mobility->swap;
            *longest = maxInt(*longest, ability->range + ability->area);
            mobility->throughWalls |= ability->throughWalls;
        }
    }
}

static void addMobility(Mobility *mobility, const EntityType *type)
{
    mobility->traits |= type->traits;
    mobility->walks |=
        type->move > 0 || (type->kind == KIND_UNIT && !(type->traits & TRAIT_ANCHORED));
    if (type->traits & TRAIT_PHASES) {
        mobility->jump = MAX_RANGE;
        mobility->throughWalls = true;
    }
    for (int i = 0; i < type->abilities.count; i++) {
        addAbility(mobility, type->abilities.items[i]);
    }
}

static bool isWizard(const Reach *reach, Side side)
{
    return groupOf(reach->battle->map, side) == GROUP_WIZARDS;
}

/* With its later phases, and any other form in the roster that has its id, such as an upgrade. */
static Mobility mobilityOf(const Reach *reach, const Entity *unit)
{
    Mobility mobility = {.walks = reach->powers->speedsUp};
    addMobility(&mobility, unit->type);
    const EntityType *phase = unit->type->becomes;
    for (int i = 0; phase && i < MAX_PHASES; i++, phase = phase->becomes) {
        addMobility(&mobility, phase);
    }
    for (int i = 0; i < reach->roster->count && isWizard(reach, unit->side); i++) {
        const RosterEntry *other = &reach->roster->items[i];
        if (isWizard(reach, other->side) && strcmp(other->type->id, unit->type->id) == 0) {
            addMobility(&mobility, other->type);
        }
    }
    return mobility;
}

typedef bool (*EffectTest)(const Effect *effect);

static bool hasEffect(const Ability *ability, EffectTest test)
{
    for (int i = 0; ability && i < ability->effects.count; i++) {
        if (test(&ability->effects.items[i])) {
            return true;
        }
    }
    return false;
}

static bool opensDoors(const Effect *effect)
{
    return effect->kind == EFFECT_TRANSFORM &&
           (!effect->affects || (effect->affects & TARGET_DOOR));
}

/* Moving a unit counts: it may be into a wall, embers or another wizard's range. */
static bool mayHarm(const Effect *effect)
{
    return effect->kind == EFFECT_DAMAGE || effect->kind == EFFECT_PUSH ||
           effect->kind == EFFECT_PULL || effect->kind == EFFECT_SWAP ||
           effect->kind == EFFECT_SPAWN || effect->kind == EFFECT_TERRAIN || isSimpleCast(effect) ||
           (effect->kind == EFFECT_STATUS && effect->status && effect->status->damage > 0);
}

static bool anyoneOpensDoors(const Roster *roster)
{
    bool found = false;
    for (int i = 0; i < roster->count && !found; i++) {
        const EntityType *type = roster->items[i].type;
        found = hasEffect(type->onDeath, opensDoors) || hasEffect(type->onPickup, opensDoors);
        for (int j = 0; j < type->abilities.count; j++) {
            found |= hasEffect(type->abilities.items[j], opensDoors);
        }
    }
    return found;
}

static bool mayClear(const Reach *reach, const EntityType *object, bool bySpell)
{
    unsigned traits = reach->mobility[GROUP_WIZARDS].traits | reach->mobility[GROUP_OTHERS].traits;
    for (int i = 0; object && i < MAX_PHASES; i++) {
        if (!object->blocksMove || object->hp > 0) {
            return true;
        }
        object = bySpell || (object->openedBy & traits) ? object->becomes : NULL;
    }
    return false;
}

/* Visits each action of that kind, in the triggers that may yet go off. *cursor starts at zero. */
static const Effect *nextAction(const Reach *reach, EffectKind kind, Point *cursor)
{
    const Mission *mission = &reach->battle->map->mission;
    for (; cursor->y < mission->triggers.count; cursor->y++, cursor->x = 0) {
        const Trigger *trigger = &mission->triggers.items[cursor->y];
        while (reach->fires[cursor->y] && cursor->x < trigger->actions.count) {
            const Effect *action = &trigger->actions.items[cursor->x++];
            if (action->kind == kind && (kind == EFFECT_STATUS || isFixedAction(action))) {
                return action;
            }
        }
    }
    return NULL;
}

static void findBarriers(Reach *reach)
{
    const Battle *battle = reach->battle;
    bool bySpell = anyoneOpensDoors(reach->roster);
    reach->barriers =
        arenaAllocate(&reach->arena, (size_t)tileCount(battle->map), sizeof *reach->barriers);
    for (EntityId id = 0; id < battle->entities.count && !reach->powers->opensMap; id++) {
        const Entity *entity = entityOf(battle, id);
        if (isObject(entity) && !mayClear(reach, entity->type, bySpell)) {
            reach->barriers[tileIndex(battle->map, entity->at)] = entity->type;
        }
    }
    Point cursor = {0};
    for (const Effect *door; (door = nextAction(reach, EFFECT_DOOR, &cursor)) != NULL;) {
        const EntityType **barrier = &reach->barriers[tileIndex(battle->map, door->at)];
        const EntityType *next = door->type ? door->type : *barrier ? (*barrier)->becomes : NULL;
        /* One that stays shut, but can be seen through or crossed, counts as open too. */
        if (*barrier && next &&
            (mayClear(reach, next, true) || next->crossedBy ||
             next->blocksSight < (*barrier)->blocksSight)) {
            *barrier = NULL;
        }
    }
}

static void floodFromSpawn(Flood *flood, Spawn spawn, Group group)
{
    const Map *map = flood->reach->battle->map;
    if (spawn.type->kind != KIND_UNIT || groupOf(map, spawn.side) != group) {
        return;
    }
    /* If its tile is blocked, it may appear on any side of it. */
    bool blocked = !canStandOn(flood->reach, spawn.type->traits, tileIndex(map, spawn.at));
    for (int i = -1; i < (blocked ? STRAIGHT_DIRECTIONS : 0); i++) {
        Point tile = i < 0 ? spawn.at : addPoints(spawn.at, DIRECTIONS[i]);
        if (isWalkable(flood->reach->battle, tile)) {
            markStandable(flood, tileIndex(map, tile));
        }
    }
}

static void markFootprint(Flood *flood, const Entity *unit)
{
    FOR_EACH_TILE (tile, footprintOf(unit)) {
        markStandable(flood, tileIndex(flood->reach->battle->map, tile));
    }
}

static void floodGroup(Reach *reach, Group group)
{
    const Battle *battle = reach->battle;
    reach->stands[group] = allocateTileFlags(reach);
    Flood flood = startFlood(reach, reach->mobility[group], reach->stands[group]);
    flood.partners = group == GROUP_WIZARDS ? reach->stands[GROUP_OTHERS] : NULL;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        if (isUnit(unit) && groupOf(battle->map, unit->side) == group) {
            markFootprint(&flood, unit);
        }
    }
    for (int i = 0; i < battle->waiting.count; i++) {
        floodFromSpawn(&flood, battle->waiting.items[i], group);
    }
    Point cursor = {0};
    for (const Effect *action; (action = nextAction(reach, EFFECT_SPAWN, &cursor)) != NULL;) {
        floodFromSpawn(&flood, spawnOf(battle->map, action, action->at, SIDE_NONE), group);
    }
    finishFlood(&flood);
}

/* The area of a harmful ability, or -1. */
static int blastRadius(const Ability *ability, Mobility *attack)
{
    bool harms = hasEffect(ability, mayHarm);
    attack->throughWalls |= harms && ability->throughWalls;
    int radius = harms ? ability->area : -1;
    for (int i = 0; harms && i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        radius = maxInt(radius, isSimpleCast(effect) ? effect->ability->area : 0);
    }
    return radius;
}

/* The wizards' longest attack, and the widest blast that it could set off. -1 if they have none. */
static int longestAttack(const Reach *reach, Mobility *attack)
{
    int range = hasHarmfulTerrain(reach->battle) ? 0 : -1;
    int blast = 0;
    for (int i = 0; i < reach->roster->count; i++) {
        const RosterEntry *presence = &reach->roster->items[i];
        blast = maxInt(blast, blastRadius(presence->type->onDeath, attack));
        range = maxInt(range, blastRadius(presence->type->onPickup, attack));
        for (int j = 0; j < presence->type->abilities.count && isWizard(reach, presence->side);
             j++) {
            const Ability *ability = presence->type->abilities.items[j];
            int area = blastRadius(ability, attack);
            range = area < 0 ? range : maxInt(range, ability->range + area);
        }
    }
    return range < 0 && blast == 0 ? -1 : maxInt(range, 0) + blast;
}

static void floodAttacks(Reach *reach)
{
    const Battle *battle = reach->battle;
    Mobility attack = {0};
    int range = longestAttack(reach, &attack);
    Flood flood = startFlood(reach, attack, NULL);
    for (int i = 0; i < tileCount(battle->map); i++) {
        raiseBudget(&flood, i, reach->stands[GROUP_WIZARDS][i] ? range + 1 : 0);
    }
    /* Blasts can be chained to any length. */
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        int area = isObject(entity) ? blastRadius(entity->type->onDeath, &attack) : -1;
        raiseBudget(&flood, tileIndex(battle->map, entity->at), area + 1);
    }
    runFlood(&flood);
    reach->hits = allocateTileFlags(reach);
    for (int i = 0; i < tileCount(battle->map); i++) {
        reach->hits[i] = flood.budgets[i] > 0;
    }
    finishFlood(&flood);
    Point cursor = {0};
    for (const Effect *action; (action = nextAction(reach, EFFECT_STATUS, &cursor)) != NULL;) {
        reach->hitsAll |= action->status && action->status->damage > 0;
    }
}

static void openEveryTile(Reach *reach)
{
    reach->hits = allocateTileFlags(reach);
    memset(reach->hits, true, (size_t)tileCount(reach->battle->map) * sizeof(bool));
    reach->stands[GROUP_WIZARDS] = reach->stands[GROUP_OTHERS] = reach->hits;
}

void findReach(Reach *reach, const Battle *battle, const Roster *roster, const bool *fires,
               const Powers *powers)
{
    freeReach(reach);
    *reach = (Reach){.battle = battle, .roster = roster, .fires = fires, .powers = powers};
    for (int i = 0; i < roster->count; i++) {
        const RosterEntry *presence = &roster->items[i];
        Mobility *mobility = &reach->mobility[groupOf(battle->map, presence->side)];
        if (presence->type->kind == KIND_UNIT) {
            addMobility(mobility, presence->type);
            mobility->walks |= powers->speedsUp;
        }
    }
    /* A ghost's swap moves a wizard too. */
    Mobility *wizards = &reach->mobility[GROUP_WIZARDS];
    const Mobility *others = &reach->mobility[GROUP_OTHERS];
    wizards->swap = maxInt(wizards->swap, others->swap);
    wizards->throughWalls |= others->swap > 0 && others->throughWalls;
    findBarriers(reach);
    if (powers->opensMap) {
        openEveryTile(reach);
    } else {
        floodGroup(reach, GROUP_OTHERS);
        floodGroup(reach, GROUP_WIZARDS);
        floodAttacks(reach);
    }
}

void freeReach(Reach *reach)
{
    freeArena(&reach->arena);
}

static bool sameMobility(Mobility a, Mobility b)
{
    return a.traits == b.traits && a.walks == b.walks && a.jump == b.jump && a.swap == b.swap &&
           a.throughWalls == b.throughWalls;
}

/* Floods backwards from the tiles that can be hit. NULL once too many kinds have been asked for. */
static const bool *approachFor(Reach *reach, Mobility mobility)
{
    for (int i = 0; i < reach->approachCount; i++) {
        if (sameMobility(reach->approaches[i].mobility, mobility)) {
            return reach->approaches[i].tiles;
        }
    }
    if (reach->approachCount == MAX_APPROACHES) {
        return NULL;
    }
    bool *tiles = allocateTileFlags(reach);
    Flood flood = startFlood(reach, mobility, tiles);
    for (int i = 0; i < tileCount(reach->battle->map); i++) {
        if (reach->hits[i] && canStandOn(reach, mobility.traits, i)) {
            markStandable(&flood, i);
        }
    }
    finishFlood(&flood);
    reach->approaches[reach->approachCount].mobility = mobility;
    reach->approaches[reach->approachCount++].tiles = tiles;
    return tiles;
}

/* True if the entity covers a tile that is set. One that is not placed yet may overhang the map. */
static bool coversAny(const Map *map, const Entity *entity, const bool *tiles)
{
    FOR_EACH_TILE (tile, footprintOf(entity)) {
        if (insideMap(map, tile) && tiles[tileIndex(map, tile)]) {
            return true;
        }
    }
    return false;
}

bool canHit(Reach *reach, const Entity *entity)
{
    const Map *map = reach->battle->map;
    if (reach->powers->hitsAll || coversAny(map, entity, reach->hits)) {
        return true;
    }
    if (!isUnit(entity)) {
        return false;
    }
    const bool *approach = reach->hitsAll ? NULL : approachFor(reach, mobilityOf(reach, entity));
    return !approach || coversAny(map, entity, approach);
}

bool canCollect(Reach *reach, const Entity *item)
{
    int index = tileIndex(reach->battle->map, item->at);
    for (int group = 0; group < GROUP_COUNT; group++) {
        if (reach->stands[group][index] && (reach->mobility[group].traits & TRAIT_TAKES_PICKUPS)) {
            return true;
        }
    }
    return reach->powers->opensMap || (item->type->hp > 0 && canHit(reach, item));
}

const bool *tilesOpenTo(Reach *reach, const Entity *wizard)
{
    /* A swap takes one wizard wherever another can go. */
    if (reach->powers->opensMap ||
        (reach->mobility[GROUP_WIZARDS].swap > 0 && !(wizard->type->traits & TRAIT_ANCHORED))) {
        return reach->stands[GROUP_WIZARDS];
    }
    bool *tiles = allocateTileFlags(reach);
    Flood flood = startFlood(reach, mobilityOf(reach, wizard), tiles);
    markFootprint(&flood, wizard);
    finishFlood(&flood);
    return tiles;
}

bool areaTouches(const Map *map, const Area *area, const bool *tiles)
{
    for (int i = 0; i < area->count; i++) {
        Box box = area->items[i];
        int width = minInt(box.to.x + 1, map->width) - box.from.x;
        for (Point row = box.from; row.y <= box.to.y && insideMap(map, row) && width > 0; row.y++) {
            if (memchr(&tiles[tileIndex(map, row)], true, (size_t)width)) {
                return true;
            }
        }
    }
    return false;
}

bool hasHarmfulTerrain(const Battle *battle)
{
    for (int i = 0; i < tileCount(battle->map); i++) {
        if (terrainAtIndex(battle, i)->damage > 0) {
            return true;
        }
    }
    return false;
}
