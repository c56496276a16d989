#include "rules/query/objective_targets.h"

#include "rules/state/attachments.h"

Side sideOfObjective(const Map *map, const Objective *objective)
{
    return objective->side ? findSideOr(map, objective->side, SIDE_WIZARDS) : SIDE_WIZARDS;
}

bool isObjectiveOf(const Map *map, const Objective *objective, Side side)
{
    return areAllied(map, sideOfObjective(map, objective), side);
}

bool mustDefeat(const Map *map, Side side, Side other)
{
    return areHostile(map, side, other) && !map->sides[other].neutral;
}

static const EntityType *typeOnEntry(const Entity *entity)
{
    return entity->firstType ? entity->firstType : entity->type;
}

static Side sideOnEntry(const Entity *entity)
{
    return entity->firstSide != SIDE_NONE ? entity->firstSide : entity->side;
}

static bool isBystanderType(const EntityType *type)
{
    return (type->traits | type->features.traits) & TRAIT_BYSTANDER;
}

bool isFighter(const Entity *unit)
{
    const EntityType *first = typeOnEntry(unit);
    return !isBystanderType(unit->type) ||
           (!isBystanderType(first) && !countsAs(unit->type, first));
}

/* Whether an objective that names a type is about one on that side. */
static bool coversSide(const Map *map, GoalKind goal, Side owner, Side side)
{
    if (goal == GOAL_BANISH) {
        return !areAllied(map, owner, side);
    }
    return areAllied(map, owner, side) || (side != SIDE_NONE && map->sides[side].neutral);
}

static bool appliesToSide(const Map *map, const Objective *objective, Side owner,
                          const Entity *entity)
{
    Side first = sideOnEntry(entity);
    if (objective->type) {
        return coversSide(map, objective->goal, owner, entity->side) ||
               coversSide(map, objective->goal, owner, first);
    }
    if (objective->goal == GOAL_BANISH) {
        return mustDefeat(map, owner, entity->side) || mustDefeat(map, owner, first);
    }
    return first == owner && (objective->goal == GOAL_PROTECT || isFighter(entity));
}

static bool appliesFor(const Map *map, const Objective *objective, Side owner, const Entity *entity)
{
    if (!entity->type || objective->goal == GOAL_SURVIVE || objective->goal == GOAL_TIME_LIMIT) {
        return false;
    }
    if (objective->type && !countsAs(entity->type, objective->type) &&
        !(entity->firstType && countsAs(entity->firstType, objective->type))) {
        return false;
    }
    return objective->goal == GOAL_COLLECT ? isPickup(entity->type)
                                           : appliesToSide(map, objective, owner, entity);
}

bool appliesTo(const Map *map, const Objective *objective, const Entity *entity)
{
    return appliesFor(map, objective, sideOfObjective(map, objective), entity);
}

bool isObjectiveTarget(const Battle *battle, Side side, const Entity *entity, bool evenOptional)
{
    const Map *map = battle->map;
    for (int i = 0; i < map->mission.objectives.count; i++) {
        const Objective *objective = &map->mission.objectives.items[i];
        bool points = objective->goal == GOAL_COLLECT
                          ? objective->type || !objective->optional
                          : objective->goal == GOAL_BANISH && objective->type;
        if (points && (evenOptional || !objective->optional) &&
            battle->objectives[i] == OBJECTIVE_OPEN && isObjectiveOf(map, objective, side) &&
            appliesTo(map, objective, entity)) {
            return true;
        }
    }
    return false;
}

/* Only the members that an objective reads. A unit out of sight has a size of 0, and so is in no
 * area. What a unit entered as is no secret to a team that knows of the unit at all. */
static Entity believedEntity(const Battle *battle, Team team, EntityId id)
{
    const Entity *real = entityOf(battle, id);
    const Belief *belief = beliefOf(battle, team, id);
    bool isKnownUnit = belief->type && belief->type->kind == KIND_UNIT;
    return (Entity){.type = belief->type,
                    .side = belief->side,
                    .gone = !belief->counted,
                    .firstType = isKnownUnit ? typeOnEntry(real) : NULL,
                    .firstSide = isKnownUnit ? sideOnEntry(real) : SIDE_NONE,
                    .at = real->at,
                    .size = belief->known ? real->size : 0};
}

static bool standsIn(const Area *area, const Entity *unit)
{
    FOR_EACH_TILE (tile, footprintOf(unit)) {
        if (areaContains(area, tile)) {
            return true;
        }
    }
    return false;
}

static bool hasScored(const Battle *battle, const Objective *objective, Side owner, EntityId id,
                      const Entity *target)
{
    const Map *map = battle->map;
    switch (objective->goal) {
    case GOAL_BANISH:
        /* To strike down a friend who was charmed is no success. */
        return target->gone && (objective->type || !areAllied(map, owner, sideOnEntry(target)));
    case GOAL_REACH:
        return !target->gone &&
               !(target->side != sideOnEntry(target) && areHostile(map, owner, target->side)) &&
               standsIn(&objective->area, target);
    case GOAL_COLLECT:
        return target->gone && areAllied(map, owner, variableOf(battle, id, TAKER_VARIABLE) - 1);
    default:
        return false;
    }
}

/* An enemy that has changed sides is no longer left to banish. One that the objective names still
 * is, for as long as it has an army to go back to. */
TargetTally tallyTargets(const Battle *battle, Team team, const Objective *objective)
{
    const Map *map = battle->map;
    Side owner = sideOfObjective(map, objective);
    TargetTally tally = {0};
    int converts = 0;
    bool hasEnemy = false;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        Entity believed;
        const Entity *entity = entityOf(battle, id);
        if (team != SIDE_NONE) {
            believed = believedEntity(battle, team, id);
            entity = &believed;
        }
        bool isEnemy = !entity->gone && mustDefeat(map, owner, entity->side);
        hasEnemy |= isEnemy;
        if (!appliesFor(map, objective, owner, entity)) {
            continue;
        }
        bool isConvert = objective->goal == GOAL_BANISH && !entity->gone &&
                         (objective->type ? areAllied(map, owner, entity->side) : !isEnemy);
        converts += isConvert;
        tally.present += !entity->gone && !isConvert;
        tally.fallen += entity->gone;
        tally.scored += hasScored(battle, objective, owner, id, entity);
    }
    tally.present += objective->type && hasEnemy ? converts : 0;
    return tally;
}

int countKnownTargets(const Battle *battle, Team team, const Objective *objective)
{
    if (objective->goal == GOAL_SURVIVE || objective->goal == GOAL_TIME_LIMIT) {
        return maxInt(0, objective->rounds + 1 - roundOf(battle));
    }
    TargetTally tally = tallyTargets(battle, team, objective);
    if (objective->goal == GOAL_PROTECT) {
        return tally.fallen;
    }
    if (objective->count > 0) {
        return maxInt(0, objective->count - tally.scored);
    }
    return tally.present - (objective->goal == GOAL_REACH ? tally.scored : 0);
}
