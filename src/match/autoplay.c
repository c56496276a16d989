#include "match/autoplay.h"

#include <assert.h>

#include "rules/query/side_view.h"

_Static_assert((int)CONTROLLER_HUMAN == (int)LEVEL_COUNT, "each other controller is a level");

Level levelToMove(const Match *match)
{
    Controller controller = match->setup.controllers[sideToMove(&match->battle)];
    assert(controller < CONTROLLER_HUMAN);
    return (Level)controller;
}

Refusal playOut(Match *match, CommandObserver observe, void *context)
{
    const Battle *battle = &match->battle;
    Planner *planner = createPlanner();
    playCommand(match, &(Command){.kind = COMMAND_BEGIN});
    Battle view = {0};
    Refusal refusal = ALLOWED;
    while (refusal == ALLOWED && battle->outcome == OUTCOME_OPEN && roundOf(battle) < LAST_ROUND) {
        takeMoverView(match, &view);
        startPlanning(planner, &view, levelToMove(match));
        const Decision *decision = NULL;
        while (!decision) {
            decision = continuePlanning(planner, AI_WORK_PER_TICK);
        }
        Command command = toTrueCommand(battle, decision->command);
        refusal = playCommand(match, &command);
        if (refusal == ALLOWED && observe) {
            observe(context, battle, &command, &match->events);
        }
    }
    freeBattle(&view);
    destroyPlanner(planner);
    return refusal;
}
