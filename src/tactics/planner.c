#include "tactics/planner.h"

#include <stdlib.h>

#include "rules/aiming.h"
#include "rules/view.h"

const char *const REASON_NAMES[REASON_COUNT] = {"waits"};

struct Planner {
    Battle view;
    Paths paths;
    Route moves;
    Decision decision;
};

Planner *createPlanner(void)
{
    return allocate(1, sizeof(Planner));
}

void destroyPlanner(Planner *planner)
{
    freeBattle(&planner->view);
    freePaths(&planner->paths);
    ARRAY_FREE(&planner->moves);
    free(planner);
}

void startThinking(Planner *planner, const Battle *battle, Level level)
{
    (void)level;
    takeView(&planner->view, battle, sideToMove(battle));
}

const Decision *continueThinking(Planner *planner, int budget)
{
    (void)budget;
    const Battle *view = &planner->view;
    Command *command = &planner->decision.command;
    *command = (Command){.kind = COMMAND_END_TURN};
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *unit = entityOf(view, id);
        if (!isUnitOf(unit, sideToMove(view)) || unit->ap == 0) {
            continue;
        }
        for (EntityId foe = 0; foe < view->entities.count && readyAttack(view, unit); foe++) {
            *command =
                (Command){COMMAND_CAST, id, entityOf(view, foe)->at, readyAttack(view, unit)};
            if (isUnit(entityOf(view, foe)) &&
                checkCommand(view, &planner->paths, command) == ALLOWED) {
                return &planner->decision;
            }
        }
        findMoves(&planner->paths, view, id, &planner->moves);
        Random whim = forkRandom(view->whim, (uint64_t)(view->turn * 64 + id * 4 + unit->ap));
        int pick = randomBelow(&whim, planner->moves.count);
        *command =
            (Command){pick ? COMMAND_MOVE : COMMAND_WAIT, id, planner->moves.items[pick], NULL};
        break;
    }
    return &planner->decision;
}
