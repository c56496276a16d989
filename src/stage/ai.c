#include "stage/ai.h"

#include "match/autoplay.h"
#include "stage/cards/describe.h"
#include "stage/core/show_match.h"
#include "stage/playback/playback.h"

#define READING_SECONDS 1.4

void initAi(Ai *ai)
{
    *ai = (Ai){.planner = createPlanner(), .actor = NO_ENTITY};
}

void freeAi(Ai *ai)
{
    destroyPlanner(ai->planner);
}

static bool isWorthShowing(const Stage *stage, const Command *command)
{
    return (command->kind == COMMAND_MOVE || command->kind == COMMAND_CAST) &&
           !stage->playback.skipping && shownAs(stage, command->unit);
}

/* Returns true once there is a decision. */
static bool think(Stage *stage)
{
    Ai *ai = &stage->ai;
    if (!ai->thinking) {
        startPlanning(ai->planner, &stage->match.battle, levelToMove(&stage->match));
    }
    ai->decision = continuePlanning(ai->planner, AI_WORK_PER_TICK);
    ai->thinking = !ai->decision;
    return ai->decision != NULL;
}

/* Waits out the pause on the last unit, and then moves the camera to this one. Returns true once
 * both are done. */
static bool turnToActor(Stage *stage, EntityId unit)
{
    Ai *ai = &stage->ai;
    if (ai->wait > 1e-9) {
        ai->wait -= TICK_SECONDS * stage->speed;
        return false;
    }
    if (ai->framed) {
        return true;
    }
    Vec2 place = placeOf(stage, unit);
    if (isWatching(stage)) {
        enterZoneAt(&stage->camera, place);
    }
    if (!isWellInView(&stage->camera, place)) {
        centreCameraOn(&stage->camera, place, CAMERA_GLIDE);
    }
    ai->actor = unit;
    ai->framed = true;
    ai->wait =
        stage->hud.showThinking && isDecisionVisible(stage) && !stage->paused ? READING_SECONDS : 0;
    return false;
}

bool prepareToShow(Stage *stage, const Command *command)
{
    Ai *ai = &stage->ai;
    if (!ai->preparing) {
        bool leavesOneUnit = ai->actor != NO_ENTITY && command->unit != ai->actor;
        ai->wait = leavesOneUnit ? stage->camera.settings.rest : 0;
        ai->framed = false;
    }
    ai->preparing = (isWorthShowing(stage, command) && !turnToActor(stage, command->unit)) ||
                    (stage->paused && !stage->stepping);
    return !ai->preparing;
}

/* The AI would choose the same command again, so its turn ends to keep the battle going. */
static void reportRefusal(Stage *stage, Refusal refusal)
{
    stage->refusedAiCommands++;
    reportFileError(
        &stage->engine->problems, stage->match.setup.map ? stage->match.setup.map : "skirmish",
        "the rules refused a command of the AI in round %d, so its turn ended early; "
        "this is a bug in the game (%s)",
        roundOf(&stage->match.battle), explainRefusal(&stage->engine->strings, refusal));
    submitCommand(stage, &(Command){.kind = COMMAND_END_TURN});
}

void doAI(Stage *stage)
{
    Ai *ai = &stage->ai;
    for (int decisions = 0; decisions < DECISIONS_PER_TICK; decisions++) {
        if (!ai->decision && !think(stage)) {
            continue;
        }
        Command command = ai->decision->command;
        bool seen = isWorthShowing(stage, &command);
        if (!prepareToShow(stage, &command)) {
            return;
        }
        ai->decision = NULL;
        Refusal refusal = submitCommand(stage, &command);
        if (refusal != ALLOWED) {
            reportRefusal(stage, refusal);
        }
        if (refusal != ALLOWED || command.kind == COMMAND_END_TURN) {
            ai->actor = NO_ENTITY;
            return;
        }
        if (seen || doPlayback(stage) || isHudModal(&stage->hud) ||
            stage->match.battle.outcome != OUTCOME_OPEN) {
            return;
        }
    }
}
