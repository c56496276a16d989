#include "match/autoplay.h"

#include <assert.h>

_Static_assert((int)CONTROLLER_HUMAN == (int)LEVEL_COUNT, "each other controller is a level");

Level levelToMove(const Match *match)
{
    Controller controller = match->setup.controllers[sideToMove(&match->battle)];
    assert(controller != CONTROLLER_HUMAN);
    return (Level)controller;
}

Refusal playOut(Match *match, CommandObserver observe, void *context)
{
    const Battle *battle = &match->battle;
    Planner *planner = createPlanner();
    playCommand(match, &(Command){.kind = COMMAND_BEGIN});
    Refusal refusal = ALLOWED;
    while (refusal == ALLOWED && battle->outcome == OUTCOME_OPEN && roundOf(battle) < LAST_ROUND) {
        startPlanning(planner, battle, levelToMove(match));
        const Decision *decision = NULL;
        while (!decision) {
            decision = continuePlanning(planner, AI_WORK_PER_TICK);
        }
        refusal = playCommand(match, &decision->command);
        if (refusal == ALLOWED && observe) {
            observe(context, battle, &decision->command, &match->events);
        }
    }
    destroyPlanner(planner);
    return refusal;
}
