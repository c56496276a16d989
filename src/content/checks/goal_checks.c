/* Sets up the map's battle without playing it, and asks the rules what could ever happen there:
 * which triggers can fire, what can spawn, and where the wizards can walk. Each objective and
 * trigger is then compared with that. The prediction is optimistic, so a warning means that
 * something is impossible, and not merely hard. Only the wizards' team is traced; of other teams'
 * objectives it checks only that they can be revealed and have a target. */
#include "content/checks/goal_checks.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "content/checks/travel.h"
#include "content/maps/campaign.h"
#include "rules/command.h"
#include "rules/mission/objectives.h"
#include "rules/mission/outlook.h"
#include "rules/resolve/spawns.h"

/* Tracing a wizard costs a flood fill of the map. For the rest of a large squad, the tiles that any
 * wizard can reach are used instead. */
enum { MOST_WIZARDS_TRACED = 6 };

typedef struct GoalCheck {
    const Scenario *scenario;
    const Map *map;
    Battle battle;
    Outlook outlook;
    Diagnostics *diagnostics;
} GoalCheck;

static const Node *triggerNode(const Scenario *scenario, int trigger)
{
    return itemOf(findValue(scenario->keys, "triggers"), trigger);
}

const Node *actionNode(const Scenario *scenario, int trigger, int action)
{
    return itemOf(findValue(triggerNode(scenario, trigger), "actions"), action);
}

static Place placeOfObjective(const GoalCheck *check, const Objective *objective, const char *key)
{
    int index = (int)(objective - check->map->mission.objectives.items);
    return placeOfField(itemOf(findValue(check->scenario->keys, "objectives"), index), key);
}

/* The end of a warning about this objective. */
static const char *consequence(const Objective *objective)
{
    return objective->optional ? "the medal cannot be won" : "the map cannot be won";
}

static bool isBeside(const Map *map, const bool *tiles, Point at)
{
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point tile = addPoints(at, DIRECTIONS[i]);
        if (insideMap(map, tile) && tiles[tileIndex(map, tile)]) {
            return true;
        }
    }
    return false;
}

/* The nearest object that stands between the tile and where the wizards can go, or NO_ENTITY. */
static EntityId findBarrier(GoalCheck *check, const bool *reached, Point tile)
{
    const Reach *reach = reachOf(&check->outlook);
    Route region = {0};
    findConnected(check->map, tile, INT_MAX, &region);
    EntityId found = NO_ENTITY;
    for (int i = 0; i < region.count && found == NO_ENTITY; i++) {
        if (reach->barriers[tileIndex(check->map, region.items[i])] &&
            isBeside(check->map, reached, region.items[i])) {
            found = objectAt(&check->battle, region.items[i]);
        }
    }
    ARRAY_FREE(&region);
    return found;
}

/* Reports at the object that is in the way, if there is one, and otherwise at `place`. */
static void warnUnreachable(GoalCheck *check, const bool *reached, Point tile, Place place,
                            const char *problem)
{
    EntityId id = findBarrier(check, reached, tile);
    if (id == NO_ENTITY) {
        reportWarning(check->diagnostics, place, "%s; open a way to it, or move it", problem);
        return;
    }
    const Entity *barrier = entityOf(&check->battle, id);
    reportWarning(check->diagnostics, check->scenario->origins.items[id],
                  "%s: nothing can open the %s at [%d, %d]; remove it, or give a trigger that can "
                  "go off the action {do: door, at: [%d, %d], type: open_door}",
                  problem, barrier->type->id, barrier->at.x, barrier->at.y, barrier->at.x,
                  barrier->at.y);
}

/* Warns, and returns true, if the wizards could never hit or collect the entity. */
static bool warnIfOutOfReach(GoalCheck *check, const Objective *objective, const Entity *entity,
                             Place place)
{
    if (!isOutOfReach(&check->outlook, objective, entity)) {
        return false;
    }
    bool collects = objective->goal == GOAL_COLLECT;
    const bool *reached = reachOf(&check->outlook)->stands[GROUP_WIZARDS];
    Line problem =
        formatLine("no wizard can %s the %s at [%d, %d], so %s", collects ? "pick up" : "hit",
                   entity->type->id, entity->at.x, entity->at.y, consequence(objective));
    if (collects ? reached[tileIndex(check->map, entity->at)]
                 : isBeside(check->map, reached, entity->at)) {
        reportWarning(check->diagnostics, place, "%s; give one %s", problem.text,
                      collects ? "the trait takes_pickups" : "an attack");
    } else {
        warnUnreachable(check, reached, entity->at, place, problem.text);
    }
    return true;
}

/* An effect that kills, changes or casts sets `setsOffAll`, and a new pit sets `opensMap`. */
static bool canNeverFall(const GoalCheck *check, const Entity *entity)
{
    const Powers *powers = &check->outlook.powers;
    bool isSafe = (entity->type->traits & TRAIT_INVULNERABLE) && !entity->type->becomes &&
                  !powers->setsOffAll && !powers->opensMap;
    for (int i = 0; isSafe && i < tileCount(check->map); i++) {
        isSafe = !check->map->tiles[i]->swallows;
    }
    return isSafe;
}

static bool warnIfInvulnerable(GoalCheck *check, const Objective *objective, const Entity *entity,
                               Place place)
{
    bool isWrong = objective->goal == GOAL_BANISH && appliesTo(check->map, objective, entity) &&
                   canNeverFall(check, entity);
    if (isWrong) {
        reportWarning(check->diagnostics, place,
                      "the %s at [%d, %d] is invulnerable, and nothing here changes that, so %s",
                      entity->type->id, entity->at.x, entity->at.y, consequence(objective));
    }
    return isWrong;
}

/* One warning is enough for an objective, since the rest mostly have the same cause. */
static void checkTargetsReachable(GoalCheck *check, const Objective *objective)
{
    if (objective->count > 0) {
        return; /* others may make up the number */
    }
    for (EntityId id = 0; id < check->scenario->origins.count; id++) {
        const Entity *entity = entityOf(&check->battle, id);
        Place place = check->scenario->origins.items[id];
        if (warnIfOutOfReach(check, objective, entity, place) ||
            warnIfInvulnerable(check, objective, entity, place)) {
            return;
        }
    }
    const Mission *mission = &check->map->mission;
    for (int i = 0; i < mission->triggers.count; i++) {
        for (int j = 0; j < mission->triggers.items[i].actions.count && check->outlook.fires[i];
             j++) {
            const Effect *action = &mission->triggers.items[i].actions.items[j];
            if (action->kind != EFFECT_SPAWN || !isFixedAction(action) ||
                reachOf(&check->outlook)->barriers[tileIndex(check->map, action->at)]) {
                continue;
            }
            Spawn spawn = spawnOf(check->map, action, action->at, SIDE_NONE);
            Entity arrival = newEntity(spawn.type, spawn.at, spawn.side);
            if (warnIfOutOfReach(check, objective, &arrival,
                                 placeOfField(actionNode(check->scenario, i, j), "at"))) {
                return;
            }
        }
    }
}

/* Counts the area's tiles that are set in `tiles`, and gives one that can be stood on in *any. */
static int countInArea(const Map *map, const Area *area, const bool *tiles, Point *any)
{
    bool *inside = allocate((size_t)tileCount(map), sizeof *inside);
    for (int i = 0; i < area->count; i++) {
        Box box = area->items[i];
        int width = minInt(box.to.x + 1, map->width) - box.from.x;
        for (Point row = box.from; row.y <= box.to.y && insideMap(map, row) && width > 0; row.y++) {
            memset(&inside[tileIndex(map, row)], true, (size_t)width);
        }
    }
    int count = 0;
    for (int i = 0; i < tileCount(map); i++) {
        count += inside[i] && tiles[i];
        *any = inside[i] && !map->tiles[i]->blocksMove ? tileAtIndex(map, i) : *any;
    }
    free(inside);
    return count;
}

static void checkExit(GoalCheck *check, const Objective *objective)
{
    Reach *reach = reachOf(&check->outlook);
    Place place = placeOfObjective(check, objective, "area");
    Point exit = {0};
    int room = countInArea(check->map, &objective->area, reach->stands[GROUP_WIZARDS], &exit);
    int needed = objective->count;
    for (EntityId id = 0; id < check->battle.entities.count && objective->count == 0; id++) {
        const Entity *wizard = entityOf(&check->battle, id);
        if (!appliesTo(check->map, objective, wizard) ||
            groupOf(check->map, wizard->side) != GROUP_WIZARDS) {
            continue;
        }
        const bool *open = needed++ < MOST_WIZARDS_TRACED ? tilesOpenTo(reach, wizard)
                                                          : reach->stands[GROUP_WIZARDS];
        if (!areaTouches(check->map, &objective->area, open)) {
            warnUnreachable(check, open, exit, place,
                            formatLine("%s cannot get to the area at [%d, %d], so %s",
                                       wizard->type->id, exit.x, exit.y, consequence(objective))
                                .text);
            return;
        }
    }
    if (room < needed) {
        reportWarning(check->diagnostics, place,
                      "%s must stand in this area at once, but it has room for %d, so %s "
                      "with them all alive; make it larger, or name who must reach it with 'type'",
                      counted(needed, "wizard").text, room, consequence(objective));
    }
}

/* True if a target or the exit can be reached in the end, but not in the `early` outlook. */
static bool opensTooLate(GoalCheck *check, Outlook *early, const Objective *objective)
{
    if (objective->goal == GOAL_REACH) {
        const Area *exit = &objective->area;
        return !areaTouches(check->map, exit, reachOf(early)->stands[GROUP_WIZARDS]) &&
               areaTouches(check->map, exit, reachOf(&check->outlook)->stands[GROUP_WIZARDS]);
    }
    for (EntityId id = 0; id < check->battle.entities.count && objective->count == 0; id++) {
        const Entity *entity = entityOf(&check->battle, id);
        if (isOutOfReach(early, objective, entity) &&
            !isOutOfReach(&check->outlook, objective, entity)) {
            return true;
        }
    }
    return false;
}

/* Looks only at what can happen before the time limit ends. */
static void checkTargetsInTime(GoalCheck *check, const Objective *objective,
                               const Objective *timeLimit, const char *result)
{
    Place place = placeOfObjective(check, timeLimit, "rounds");
    OutlookQuery query = check->outlook.query;
    query.lastRound = timeLimit->rounds;
    Outlook early;
    findOutlook(&early, &check->battle, query);
    if (!hasAppeared(&check->battle, objective) && !mayArrive(&early, objective)) {
        reportWarning(check->diagnostics, place,
                      "time runs out before the %s can arrive, so %s; allow more rounds, or spawn "
                      "it sooner",
                      objective->type ? objective->type->id : "first target", result);
    } else if (opensTooLate(check, &early, objective)) {
        reportWarning(check->diagnostics, place,
                      "time runs out before a trigger opens the way to the goal, so %s; allow more "
                      "rounds, or open it sooner",
                      result);
    } else if (!early.powers.speedsUp && !early.powers.opensMap && objective->count == 0 &&
               isTooFar(&early, objective, timeLimit->rounds)) {
        reportWarning(check->diagnostics, place,
                      "the goal is too far away to get to by the end of round %d, so %s; allow "
                      "more rounds, or move it closer",
                      timeLimit->rounds, result);
    }
    freeOutlook(&early);
}

static void checkDeadline(GoalCheck *check, const Objective *objective, const Objective *timeLimit)
{
    const char *result = consequence(objective->optional ? objective : timeLimit);
    if (objective->goal == GOAL_SURVIVE && objective->rounds >= timeLimit->rounds) {
        reportWarning(check->diagnostics, placeOfObjective(check, timeLimit, "rounds"),
                      "the wizards must hold out to the end of round %d, but finish before round "
                      "%d ends, so %s; give this objective at least %d rounds",
                      objective->rounds, timeLimit->rounds, result, objective->rounds + 1);
    } else if (objective->goal != GOAL_SURVIVE) {
        checkTargetsInTime(check, objective, timeLimit, result);
    }
}

static void checkDeadlines(GoalCheck *check, const Objective *objective)
{
    const Mission *mission = &check->map->mission;
    for (int i = 0; i < mission->objectives.count && !objective->hidden; i++) {
        const Objective *timeLimit = &mission->objectives.items[i];
        if (timeLimit->goal == GOAL_TIME_LIMIT && !timeLimit->hidden &&
            isObjectiveOf(check->map, timeLimit, SIDE_WIZARDS)) {
            checkDeadline(check, objective, timeLimit);
        }
    }
}

static bool hasTarget(const GoalCheck *check, const Objective *objective)
{
    return objective->rounds > 0 || hasAppeared(&check->battle, objective) ||
           (objective->hidden || !isAchievement(objective)
                ? mayArrive(&check->outlook, objective)
                : isStillToCome(&check->battle, objective));
}

/* With a `win` effect, a map can be won whatever becomes of its required objectives. */
static bool isTraced(const GoalCheck *check, const Objective *objective)
{
    return isAchievement(objective) && isObjectiveOf(check->map, objective, SIDE_WIZARDS) &&
           (objective->optional || !check->outlook.powers.endsBattle);
}

static int countTargets(const GoalCheck *check, const Objective *objective)
{
    return tallyTargets(&check->battle, SIDE_NONE, objective).present;
}

static void checkObjective(GoalCheck *check, int index)
{
    const Objective *objective = &check->map->mission.objectives.items[index];
    if (!mayBeRevealed(&check->outlook, index)) {
        reportWarning(check->diagnostics, placeOfObjective(check, objective, "hidden"),
                      "the triggers that reveal this objective can never go off; change their "
                      "'when', or open a way to what they wait for");
    } else if (!hasTarget(check, objective)) {
        reportWarning(check->diagnostics, placeOfObjective(check, objective, "type"),
                      "what this objective is about can never arrive: it depends on a trigger that "
                      "cannot go off, on this same objective, or on the death of a unit that is "
                      "protected or out of reach; place it, or bring it in another way");
    } else if (objective->count > countTargets(check, objective) &&
               !mayArrive(&check->outlook, objective)) {
        reportWarning(check->diagnostics, placeOfObjective(check, objective, "count"),
                      "this objective needs %d, but the map has only %d and no more can arrive; "
                      "lower the count, or add more",
                      objective->count, countTargets(check, objective));
    } else if (isTraced(check, objective)) {
        checkDeadlines(check, objective);
        if (objective->goal == GOAL_REACH) {
            checkExit(check, objective);
        } else if (objective->goal != GOAL_SURVIVE) {
            checkTargetsReachable(check, objective);
        }
    }
}

static void checkTriggerGoals(const GoalCheck *check, int index)
{
    const Mission *mission = &check->map->mission;
    const Trigger *trigger = &mission->triggers.items[index];
    if (trigger->when == WHEN_OBJECTIVE &&
        !isAchievement(&mission->objectives.items[findObjective(mission, trigger->objective)])) {
        reportWarning(check->diagnostics,
                      placeOfField(triggerNode(check->scenario, index), "objective"),
                      "this trigger never goes off, as an objective to protect or to hurry is done "
                      "only once the battle is over; wait for another objective");
    }
    for (int i = 0; i < trigger->actions.count; i++) {
        const Effect *action = &trigger->actions.items[i];
        bool spawns = action->kind == EFFECT_SPAWN && isFixedAction(action);
        Spawn spawn = spawns ? spawnOf(check->map, action, action->at, SIDE_NONE) : (Spawn){0};
        if (spawns && !check->outlook.powers.opensMap && !mayFindRoom(&check->battle, &spawn)) {
            reportWarning(check->diagnostics,
                          placeOfField(actionNode(check->scenario, index, i), "at"),
                          "there will never be room for the %s at or near [%d, %d]; choose a tile "
                          "with free floor",
                          action->type->id, action->at.x, action->at.y);
        }
    }
}

/* Adds the upgraded types that the map's wizards could have from earlier missions of its
 * campaign. */
static void addUpgradedForms(const Content *content, const Map *map, const char *name,
                             Roster *forms, Arena *arena)
{
    int chapter = 0;
    const Campaign *campaign = name ? findChapter(content, name, &chapter) : NULL;
    for (int i = 0; campaign && i < chapter; i++) {
        for (int j = 0; j < campaign->chapters.items[i].upgrades.count; j++) {
            const Upgrade *upgrade = campaign->chapters.items[i].upgrades.items[j];
            for (int k = 0; k < map->placements.count; k++) {
                const Placement *placed = &map->placements.items[k];
                if (placed->side == SIDE_WIZARDS &&
                    strcmp(placed->type->id, upgrade->unit->id) == 0) {
                    ARRAY_PUSH(forms, (RosterEntry){upgradeType(placed->type, upgrade, arena),
                                                    SIDE_WIZARDS, true});
                    break;
                }
            }
        }
    }
}

void checkGoals(const Content *content, const Scenario *scenario, const char *name,
                Diagnostics *diagnostics)
{
    /* Without fog, initBattle() computes no sight, which is slow on a crowded map. */
    Map map = scenario->map;
    map.fog = FOG_NONE;
    GoalCheck check = {.scenario = scenario, .map = &map, .diagnostics = diagnostics};
    initBattle(&check.battle, &map, &content->rules, 0);
    Arena arena = {0};
    Roster forms = {0};
    addUpgradedForms(content, &map, name, &forms, &arena);
    findOutlook(&check.outlook, &check.battle, (OutlookQuery){.extras = &forms});

    bool hasGoal = false;
    for (int i = 0; i < map.mission.objectives.count; i++) {
        const Objective *objective = &map.mission.objectives.items[i];
        hasGoal |= isAchievement(objective) && !objective->optional &&
                   isObjectiveOf(&map, objective, SIDE_WIZARDS);
        checkObjective(&check, i);
    }
    if (!hasGoal && isTraced(&check, &BANISH_ALL)) {
        checkDeadlines(&check, &BANISH_ALL);
        checkTargetsReachable(&check, &BANISH_ALL);
    }
    for (int i = 0; i < map.mission.triggers.count; i++) {
        checkTriggerGoals(&check, i);
    }
    freeOutlook(&check.outlook);
    freeBattle(&check.battle);
    ARRAY_FREE(&forms);
    freeArena(&arena);
}
