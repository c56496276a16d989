/* A tile's score has terms of its own, and one for each friend beside it that is the same for both
 * of them. Each placement therefore raises the sum over the squad, and the choosing must end. The
 * rules are not run: the enemy will move before it attacks, so an estimate is as good. */
#include "ai/goals/placing.h"

#include <limits.h>
#include <stdlib.h>

#include "rules/command.h"
#include "rules/query/hit_chance.h"
#include "rules/state/temperament.h"

enum {
    COVER_POINTS = 6,        /* against each enemy */
    WRONG_RANGE_POINTS = -2, /* for each tile */
    GOAL_POINTS = -8,        /* for each tile still to walk */
    BESIDE_FRIEND_POINTS = -15,
    BESIDE_DANGER_POINTS = -10,
    ON_DANGER_POINTS = -200
};

static bool isDangerous(const Battle *view, Point tile)
{
    return insideMap(view->map, tile) &&
           (terrainAt(view, tile)->swallows || terrainAt(view, tile)->damage > 0);
}

static int scoreGround(const Battle *view, Point tile)
{
    int score = isDangerous(view, tile) * ON_DANGER_POINTS;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        score += isDangerous(view, addPoints(tile, DIRECTIONS[i])) * BESIDE_DANGER_POINTS;
    }
    return score;
}

static int scoreUnits(const Battle *view, const Entity *unit, Point tile)
{
    int score = 0;
    int nearest = INT_MAX;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *other = entityOf(view, id);
        if (isEnemyOf(view, other, unit->side)) {
            score +=
                (coverAgainst(view, footprintAt(tile, unit->size), other->at) > 0) * COVER_POINTS;
            nearest = minInt(nearest, distanceBetween(tile, other->at));
        } else if (other != unit && isAllyOf(view, other, unit->side)) {
            score += withinRange(tile, other->at, 1) * BESIDE_FRIEND_POINTS;
        }
    }
    int wrong = nearest < INT_MAX ? abs(nearest - unit->type->temperament->range) : 0;
    return score + wrong * WRONG_RANGE_POINTS;
}

/* To the exit, or the nearest thing to collect; 0 if there is neither. */
static int distanceToGoal(const Battle *view, const ObjectiveSummary *summary, Point tile)
{
    int nearest =
        summary->exit ? distanceBetween(tile, summary->exit->area.items[0].from) : INT_MAX;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *item = entityOf(view, id);
        if (isObject(item) && objectiveRoleOf(summary, item).kind == ROLE_COLLECTIBLE) {
            nearest = minInt(nearest, distanceBetween(tile, item->at));
        }
    }
    return nearest < INT_MAX ? nearest : 0;
}

static int scoreTile(const Battle *view, const ObjectiveSummary *summary, EntityId id, Point tile)
{
    return scoreGround(view, tile) + scoreUnits(view, entityOf(view, id), tile) +
           distanceToGoal(view, summary, tile) * GOAL_POINTS;
}

typedef struct BestPlacement {
    Command command;
    int gain;
} BestPlacement;

static void considerBox(BestPlacement *best, const Battle *view, const ObjectiveSummary *summary,
                        EntityId id, Box box)
{
    int now = scoreTile(view, summary, id, entityOf(view, id)->at);
    box.to =
        (Point){minInt(box.to.x, view->map->width - 1), minInt(box.to.y, view->map->height - 1)};
    FOR_EACH_TILE (tile, box) {
        Command command = {COMMAND_PLACE, id, .target = tile};
        if (unitAt(view, tile) == NO_ENTITY && checkCommand(view, NULL, &command) == ALLOWED) {
            int gain = scoreTile(view, summary, id, tile) - now;
            *best = gain > best->gain ? (BestPlacement){command, gain} : *best;
        }
    }
}

Command choosePlacement(const Battle *view, const ObjectiveSummary *summary)
{
    const Area *area = &view->map->deployment;
    BestPlacement best = {{.kind = COMMAND_END_TURN}, 0};
    for (EntityId id = 0; id < view->entities.count; id++) {
        for (int i = 0; i < area->count && isUnitOf(entityOf(view, id), sideToMove(view)); i++) {
            considerBox(&best, view, summary, id, area->items[i]);
        }
    }
    return best.command;
}
