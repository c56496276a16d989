#include "ai/autoplay.h"

Refusal playOut(Battle *battle, const Level levels[SIDE_COUNT], CommandObserver observe,
                void *context)
{
    Planner *planner = createPlanner();
    Paths paths = {0};
    EventList events = {0};
    applyCommand(battle, &paths, &(Command){.kind = COMMAND_BEGIN}, &events);
    Refusal refusal = ALLOWED;
    while (refusal == ALLOWED && battle->outcome == OUTCOME_OPEN && roundOf(battle) < LAST_ROUND) {
        startPlanning(planner, battle, levels[sideToMove(battle)]);
        const Decision *decision = NULL;
        while (!decision) {
            decision = continuePlanning(planner, AI_WORK_PER_TICK);
        }
        events.count = 0;
        refusal = applyCommand(battle, &paths, &decision->command, &events);
        if (refusal == ALLOWED && observe) {
            observe(context, battle, &decision->command, &events);
        }
    }
    ARRAY_FREE(&events);
    freePaths(&paths);
    destroyPlanner(planner);
    return refusal;
}
