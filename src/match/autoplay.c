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

static Refusal playObserved(Match *match, Command command, CommandObserver observe, void *context)
{
    Refusal refusal = playCommand(match, &command);
    if (refusal == ALLOWED && observe) {
        observe(context, &match->battle, &command, &match->events);
    }
    return refusal;
}

Refusal playOut(Match *match, CommandObserver observe, void *context)
{
    const Battle *battle = &match->battle;
    Planner *planner = createPlanner();
    playObserved(match, (Command){.kind = COMMAND_BEGIN}, observe, context);
    Battle view = {0};
    Refusal refusal = ALLOWED;
    while (refusal == ALLOWED && battle->outcome == OUTCOME_OPEN && roundOf(battle) < LAST_ROUND) {
        takeMoverView(match, &view);
        startPlanning(planner, &view, levelToMove(match));
        const Decision *decision = NULL;
        while (!decision) {
            decision = continuePlanning(planner, AI_WORK_PER_TICK);
        }
        refusal = playObserved(match, toTrueCommand(battle, decision->command), observe, context);
    }
    freeBattle(&view);
    destroyPlanner(planner);
    return refusal;
}
