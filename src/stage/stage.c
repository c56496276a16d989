/* The stage's tick. Animation, the HUD and the camera run on every tick. Game logic runs only
 * while the camera is not scrolling, and a new command is taken only once the last one's events
 * have all been shown. */
#include "stage/stage.h"

#include <assert.h>

#include "stage/core/announcements.h"
#include "stage/core/camera_input.h"
#include "stage/core/speech.h"
#include "stage/core/visual_effects.h"
#include "stage/director/director.h"
#include "stage/highlight.h"
#include "stage/playback/close_ups.h"

enum { HURRY_FACTOR = 4 };

void animateStage(Stage *stage, double option, const Input *input)
{
    double hurry = input->held[ACTION_HURRY] > 0                             ? HURRY_FACTOR
                   : isTravelling(&stage->player) && !stage->shown.exploring ? 2
                                                                             : 1;
    stage->camera.speed = stage->baseSpeed * option * hurry;
    stage->speed = stage->camera.speed * timeScaleOf(&stage->playback, styleOf(stage));
    stage->ticks++;
    stage->battleTicks += !stage->paused && stage->shown.outcome == OUTCOME_OPEN;
    doActors(stage);
    doParticles(&stage->particles, TICK_SECONDS * particleSpeed(stage));
    doBubbles(stage);
    StageView view = viewOf(stage);
    doFog(&stage->fog, &view);
}

/* Returns true if that takes up the tick. */
static bool showNextEvents(Stage *stage)
{
    bool busy = doPlayback(stage);
    if (stage->playback.passesScreen && !isPlaying(&stage->playback) &&
        stage->shown.outcome == OUTCOME_OPEN) {
        passScreenTo(stage, sideToMove(&stage->shown));
        announceTurn(stage);
        return true;
    }
    return busy;
}

void doStage(Stage *stage, const Input *input)
{
    const Settings *settings = &stage->engine->settings;
    closeHighlight(stage); /* the battle goes on after all */
    takeSkipInput(stage, input);
    animateStage(stage, isHumanTurn(stage) ? settings->animationSpeed : settings->aiSpeed, input);
    doHud(stage, input);
    doDirector(stage);
    CameraInput controls = readCameraInput(stage, input);
    doCamera(&stage->camera, &controls);
    if (stage->camera.scrolling) {
        return; /* nothing happens until the player can see it */
    }
    stage->logicTicks++;
    int turnInHud = stage->shown.turn;
    if (isHudModal(&stage->hud) || showNextEvents(stage) || stage->shown.outcome != OUTCOME_OPEN) {
        return;
    }
    assert(!isPlaying(&stage->playback) && stage->shown.turn == stage->match.battle.turn);
    if (stage->match.replaying) {
        doReplay(stage);
    } else if (isHumanTurn(stage)) {
        doPlayer(stage);
        /* No ranges are drawn under a header that still names the last turn. */
        stage->player.preview.active &= stage->shown.turn == turnInHud;
    } else if (!isDirectorHolding(stage) && !stage->holdsAi) {
        doAI(stage);
    }
}

void holdStage(Stage *stage)
{
    stage->hud.cancelTicks = 0;
    doHud(stage, &(Input){.device = stage->engine->input.last.device});
    stopManualControl(&stage->camera.controls);
    stage->camera.previous = stage->camera.shot;
    stopInterpolation(&stage->actors);
}

void drawStage(Stage *stage, double between)
{
    stage = stage->highlight ? stage->highlight->stage : stage;
    refreshIntents(&stage->intents, &stage->shown, stage->revision);
    DrawContext draw = {viewOf(stage), stage->engine, &stage->drawCache};
    drawBattlefield(&draw, between);
}
