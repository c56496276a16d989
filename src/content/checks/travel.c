/* Compares a lower bound on a distance with an upper bound on how far a unit can travel. The
 * distance ignores walls. The traveller is given the best speed of any unit, every status that
 * helps, and every push, swap and teleport on the map, as often as each can be cast. If
 * anything less direct could move it or speed it up, no distance is too far. */
#include "content/checks/travel.h"

#include <stdlib.h>

#include "content/definitions/rule_sites.h"
#include "rules/mission/objectives.h"

/* Further than any two tiles are apart. Sums are capped at it. */
enum { UNLIMITED_TRAVEL = 1 << 20 };
/* A move that is interrupted, or a reaction, can be free. */
enum { FREE_ACTIONS = 1 };

typedef struct Speed {
    int actions; /* in a round */
    int move;    /* tiles in an action */
} Speed;

/* Index -2 is on_pickup and -1 is on_death. Either may be NULL. */
enum { FIRST_ABILITY = -2 };

static const Ability *abilityAt(const EntityType *type, int index)
{
    return index >= 0 ? type->abilities.items[index] : index == -1 ? type->onDeath : type->onPickup;
}

static int cappedProduct(int a, int b)
{
    return b > 0 && a > UNLIMITED_TRAVEL / b ? UNLIMITED_TRAVEL : a * b;
}

static void addStatusBonus(Speed *bonus, const Status *status)
{
    if (status) {
        bonus->actions =
            minInt(UNLIMITED_TRAVEL, bonus->actions + maxInt(0, status->features.stats[STAT_AP]));
        bonus->move =
            minInt(UNLIMITED_TRAVEL, bonus->move + maxInt(0, status->features.stats[STAT_MOVE]));
    }
}

static Speed bestSpeed(const Outlook *outlook)
{
    Speed best = {0};
    Speed bonus = {.actions = FREE_ACTIONS};
    for (int i = 0; i < outlook->roster.count; i++) {
        const EntityType *type = outlook->roster.items[i].type;
        best = (Speed){maxInt(best.actions, type->ap), maxInt(best.move, type->move)};
        for (int j = FIRST_ABILITY; j < type->abilities.count; j++) {
            const Ability *ability = abilityAt(type, j);
            for (int k = 0; ability && k < ability->effects.count; k++) {
                addStatusBonus(&bonus, ability->effects.items[k].status);
            }
        }
    }
    const Mission *mission = &outlook->battle->map->mission;
    for (int i = 0; i < mission->triggers.count; i++) {
        for (int j = 0; j < mission->triggers.items[i].actions.count && outlook->fires[i]; j++) {
            addStatusBonus(&bonus, mission->triggers.items[i].actions.items[j].status);
        }
    }
    return (Speed){best.actions + bonus.actions, best.move + bonus.move};
}

/* The furthest that one cast can move a unit. */
static int displacementOf(const Ability *ability)
{
    int tiles = 0;
    for (int i = 0; ability && i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        if (effect->kind == EFFECT_SWAP && (ability->area > 0 || landsLater(ability))) {
            return UNLIMITED_TRAVEL;
        }
        if (effect->kind == EFFECT_SWAP || effect->kind == EFFECT_TELEPORT) {
            tiles += ability->range;
        } else if (effect->kind == EFFECT_PUSH || effect->kind == EFFECT_PULL) {
            tiles += maxInt(0, effect->amount.high);
        } else if (isSimpleCast(effect)) {
            tiles += displacementOf(effect->ability);
        }
    }
    return tiles;
}

/* The furthest that one entity's abilities can move a unit in that many rounds. */
static int displacementBy(const EntityType *type, Speed speed, int rounds)
{
    int tiles = 0;
    for (int i = FIRST_ABILITY; i < type->abilities.count; i++) {
        const Ability *ability = abilityAt(type, i);
        int casts = i < 0                   ? 1
                    : ability->cooldown > 0 ? 1 + rounds / ability->cooldown
                                            : cappedProduct(speed.actions, rounds);
        tiles = minInt(UNLIMITED_TRAVEL, tiles + cappedProduct(displacementOf(ability), casts));
    }
    return tiles;
}

/* Sets *context if the site may move or hasten a unit in a way that is not counted above. */
static void noteUncounted(void *context, const Site *site)
{
    bool *uncounted = context;
    const Effect *effect = site->effect;
    if (!effect) {
        *uncounted |= (site->features && site->features->auras.count > 0) ||
                      (site->type && site->type->relics.count > 0) ||
                      (site->terrain && site->terrain->slippery);
        return;
    }
    bool isCarried = site->trigger && site->bearer != BY_MAP;
    switch (effect->kind) {
    case EFFECT_PUSH:
    case EFFECT_PULL:
    case EFFECT_SWAP:
    case EFFECT_TELEPORT:
        *uncounted |= site->trigger || effect->formula || effect->radius > 0 || effect->hasTile ||
                      effect->area.count > 0 || effect->spread;
        break;
    case EFFECT_CAST:
    case EFFECT_CARRY:
        *uncounted |= site->trigger || !isSimpleCast(effect);
        break;
    case EFFECT_TERRAIN: /* the Powers follow its triggers */
        *uncounted |= effect->terrain->slippery || site->trigger;
        break;
    case EFFECT_STATUS:
    case EFFECT_SPAWN:
        *uncounted |= effect->status && (isCarried || effect->status->features.auras.count > 0 ||
                                         effect->status->features.triggers.count > 0 ||
                                         effect->status->features.stats[STAT_RANGE] > 0);
        break;
    case EFFECT_ACTIONS:
    case EFFECT_CHARGE:
    case EFFECT_THROW:
    case EFFECT_GIVE:
    case EFFECT_ATTACK:
    case EFFECT_SCRIPT:
    case EFFECT_SIDE:
    case EFFECT_CHOICE:
        *uncounted = true;
        break;
    default:
        break;
    }
}

static bool hasUncountedMoves(const Outlook *outlook)
{
    const Map *map = outlook->battle->map;
    bool uncounted = map->explores;
    visitMission(&map->mission, NULL, noteUncounted, &uncounted);
    for (int i = 0; i < outlook->roster.count; i++) {
        const EntityType *type = outlook->roster.items[i].type;
        uncounted |= type->features.stats[STAT_RANGE] > 0 || sizeOf(type) > 1;
        visitType(type, NULL, noteUncounted, &uncounted);
        for (int j = FIRST_ABILITY; j < type->abilities.count; j++) {
            if (abilityAt(type, j)) {
                visitAbility(abilityAt(type, j), NULL, noteUncounted, &uncounted);
            }
        }
    }
    for (Side side = 0; side < map->sideCount; side++) {
        uncounted |= map->sides[side].relics.count > 0;
    }
    for (int i = 0; i < tileCount(map) && !uncounted; i++) {
        visitTerrain(map->tiles[i], NULL, noteUncounted, &uncounted);
    }
    return uncounted;
}

static int longestJourney(const Outlook *outlook, int rounds)
{
    if (hasUncountedMoves(outlook)) {
        return UNLIMITED_TRAVEL;
    }
    Speed speed = bestSpeed(outlook);
    for (int i = 0; i < outlook->roster.count; i++) {
        const RosterEntry *presence = &outlook->roster.items[i];
        if (presence->later && displacementBy(presence->type, speed, rounds) > 0) {
            return UNLIMITED_TRAVEL; /* any number of these may arrive */
        }
    }
    int tiles = cappedProduct(cappedProduct(speed.actions, speed.move), rounds);
    for (EntityId id = 0; id < outlook->battle->entities.count; id++) {
        const EntityType *type = entityOf(outlook->battle, id)->type;
        tiles = minInt(UNLIMITED_TRAVEL, tiles + displacementBy(type, speed, rounds));
    }
    return tiles;
}

static int stepsToBox(Point from, Box box)
{
    return maxInt(abs(from.x - clampInt(from.x, box.from.x, box.to.x)),
                  abs(from.y - clampInt(from.y, box.from.y, box.to.y)));
}

/* One wizard is enough, since the objective does not count those who have fallen. */
static bool isExitTooFar(const Outlook *outlook, const Objective *objective, int journey)
{
    for (EntityId id = 0; id < outlook->battle->entities.count; id++) {
        const Entity *wizard = entityOf(outlook->battle, id);
        for (int i = 0;
             i < objective->area.count && appliesTo(outlook->battle->map, objective, wizard); i++) {
            if (stepsToBox(wizard->at, objective->area.items[i]) <= journey) {
                return false;
            }
        }
    }
    return hasAppeared(outlook->battle, objective) && !mayArrive(outlook, objective);
}

static bool isAnyUnitWithin(const Battle *battle, Point tile, int steps)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        if (isUnit(unit) && stepsToBox(unit->at, (Box){tile, tile}) <= steps) {
            return true;
        }
    }
    return false;
}

static bool isAnyItemTooFar(const Outlook *outlook, const Objective *objective, int journey)
{
    for (int i = 0; i < outlook->roster.count; i++) {
        if (outlook->roster.items[i].later && outlook->roster.items[i].type->kind == KIND_UNIT) {
            return false; /* it may arrive beside the item */
        }
    }
    for (EntityId id = 0; id < outlook->battle->entities.count; id++) {
        const Entity *item = entityOf(outlook->battle, id);
        if (appliesTo(outlook->battle->map, objective, item) && item->type->hp == 0 &&
            !item->type->becomes &&
            !hasDoorAction(&outlook->battle->map->mission, outlook->battle->fired, item->at) &&
            !isAnyUnitWithin(outlook->battle, item->at, journey)) {
            return true;
        }
    }
    return false;
}

bool isTooFar(const Outlook *outlook, const Objective *objective, int rounds)
{
    switch (objective->goal) {
    case GOAL_REACH:
        return isExitTooFar(outlook, objective, longestJourney(outlook, rounds));
    case GOAL_COLLECT:
        return objective->count == 0 &&
               isAnyItemTooFar(outlook, objective, longestJourney(outlook, rounds));
    default:
        return false;
    }
}
