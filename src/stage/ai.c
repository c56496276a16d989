/* The time that an enemy takes to plan, and to move the units that the viewer cannot see, would
 * tell how many of those there are. So in fog, whatever the viewer sees of an enemy's turn begins
 * on a beat, and all the hidden work that fits in a beat takes the same time. */
#include "stage/ai.h"

#include "match/autoplay.h"
#include "stage/cards/describe.h"
#include "stage/core/show_match.h"
#include "stage/director/director.h"
#include "stage/playback/playback.h"

#define READING_SECONDS 1.4

void initAi(Ai *ai)
{
    *ai = (Ai){.planner = createPlanner(), .actor = NO_ENTITY};
}

void freeAi(Ai *ai)
{
    destroyPlanner(ai->planner);
    freeBattle(&ai->view);
}

static bool isWorthShowing(const Stage *stage, const Command *command)
{
    return isUnitAction(command) && !stage->playback.skipping && shownAs(stage, command->unit);
}

/* Returns false if there is no beat to wait for. */
static bool waitForBeat(Stage *stage)
{
    int beat = beatTicks(stage, sideToMove(&stage->shown));
    int quiet = stage->ai.quietTicks;
    stage->ai.quietTicks = 0;
    if (beat == 0 || quiet == 0) {
        return false;
    }
    stage->playback.holdTicks = (beat - quiet % beat) % beat;
    return true;
}

/* Returns true once there is a decision. */
static bool think(Stage *stage)
{
    Ai *ai = &stage->ai;
    if (!ai->thinking) {
        takeMoverView(&stage->match, &ai->view);
        startPlanning(ai->planner, &ai->view, levelToMove(&stage->match));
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
        double beat = beatTicks(stage, sideToMove(&stage->shown)) * TICK_SECONDS * stage->speed;
        ai->wait = leavesOneUnit ? stage->camera.settings.rest - beat : 0;
        ai->framed = false;
        if (isWorthShowing(stage, command) && waitForBeat(stage)) {
            ai->preparing = true;
            return false;
        }
    }
    ai->preparing = (isWorthShowing(stage, command) && !turnToActor(stage, command->unit)) ||
                    (stage->paused && !stage->stepping);
    return !ai->preparing;
}

bool startShowing(Stage *stage, const Command *command)
{
    bool endsTurn = command->kind == COMMAND_END_TURN;
    bool shows = isPlaying(&stage->playback) && command->kind != COMMAND_WAIT &&
                 (endsTurn || !stage->playback.skipping);
    stage->ai.actor = endsTurn ? NO_ENTITY : stage->ai.actor;
    if (shows && waitForBeat(stage)) {
        return false;
    }
    return !isWorthShowing(stage, command) && !endsTurn && !doPlayback(stage) &&
           !isHudModal(&stage->hud) && stage->shown.outcome == OUTCOME_OPEN;
}

/* The AI would choose the same command again, so its turn ends to keep the battle going. */
static void reportRefusal(Stage *stage, Refusal refusal)
{
    stage->refusedAiCommands++;
    reportFileError(&stage->engine->problems,
                    stage->match.setup.map ? stage->match.setup.map : "skirmish",
                    "the rules refused a command of the AI in round %d, so its turn ended early; "
                    "this is a bug in the game (%s)",
                    roundOf(&stage->shown), explainRefusal(&stage->engine->strings, refusal));
    submitCommand(stage, &(Command){.kind = COMMAND_END_TURN});
}

void doAI(Stage *stage)
{
    Ai *ai = &stage->ai;
    ai->quietTicks += !ai->preparing;
    for (int decisions = 0; decisions < DECISIONS_PER_TICK; decisions++) {
        if (!ai->decision && !think(stage)) {
            continue;
        }
        Command command = ai->decision->command;
        Command shown = command;
        shown.unit =
            commandHas(&command, NEEDS_UNIT) ? shownIdOf(&stage->match, command.unit) : NO_ENTITY;
        if (!prepareToShow(stage, &shown)) {
            return;
        }
        const Plan *plan = isDecisionVisible(stage) ? &ai->decision->plans[0] : NULL;
        ai->decision = NULL;
        Refusal refusal = submitCommand(stage, &command);
        if (refusal != ALLOWED) {
            reportRefusal(stage, refusal);
            shown.kind = COMMAND_END_TURN;
        }
        directCommand(stage, &shown, plan);
        if (!startShowing(stage, &shown)) {
            return;
        }
    }
}
