#include "stage/stage.h"

#include "stage/camera_input.h"

enum { HURRY_FACTOR = 4 };

void playSoundAt(Stage *stage, const char *sound, Vec2 world)
{
    if (!stage->backdrop) {
        View view = cameraView(&stage->camera);
        playSound(&stage->engine->audio, sound,
                  2 * worldToScreen(&view, world).x / view.size.x - 1);
    }
}

void setViewer(Stage *stage, Side viewer)
{
    stage->viewer = viewer;
    stage->revision++;
    resetActors(stage);
    resetFog(stage);
    clearEffects(&stage->effects);
}

void showMatch(Stage *stage)
{
    copyBattle(&stage->shown, &stage->match.battle);
    noteSnapshot(&stage->sightings, &stage->shown);
    clearPlayback(&stage->playback);
    resetAi(&stage->ai);
    resetPlayer(&stage->player);
    stage->finished = false;
    stage->hud.speech = NULL;
    setViewer(stage, isHumanTurn(stage) ? sideToMove(&stage->shown) : stage->viewer);
}

void showEvents(Stage *stage)
{
    clearPlayback(&stage->playback);
    for (int i = 0; i < stage->match.events.count; i++) {
        ARRAY_PUSH(&stage->playback.events, stage->match.events.items[i]);
    }
}

Refusal submitCommand(Stage *stage, const Command *command)
{
    Refusal refusal = playCommand(&stage->match, command);
    showEvents(stage);
    return refusal;
}

static void setSpeed(Stage *stage, const Input *input)
{
    const Settings *settings = &stage->engine->settings;
    double option = isHumanTurn(stage) ? settings->animationSpeed : settings->aiSpeed;
    double hurry = input->held[ACTION_HURRY] > 0  ? HURRY_FACTOR
                   : isTravelling(&stage->player) ? 2
                                                  : 1;
    stage->speed = stage->camera.speed = stage->baseSpeed * option * hurry;
}

/* All that stays alive while logic waits. */
static void doLooks(Stage *stage)
{
    stage->ticks++;
    stage->battleTicks += !stage->paused && stage->shown.outcome == OUTCOME_OPEN;
    doActors(stage);
    doEffects(&stage->effects, TICK_SECONDS * sqrt(stage->speed));
    doFog(stage);
}

void doStage(Stage *stage, const Input *input)
{
    setSpeed(stage, input);
    doLooks(stage);
    doHud(stage, input);
    CameraInput hand = readCameraInput(stage, input);
    doCamera(&stage->camera, &hand);
    if (stage->camera.scrolling) {
        return; /* nothing happens until the player can see it */
    }
    stage->logicTicks++;
    if (isHudModal(&stage->hud) || doPlayback(stage) ||
        stage->match.battle.outcome != OUTCOME_OPEN) {
        return;
    }
    if (stage->match.replaying) {
        doReplay(stage);
    } else if (isHumanTurn(stage)) {
        doPlayer(stage);
    } else {
        doAI(stage);
    }
}

void holdStage(Stage *stage)
{
    doHud(stage, &(Input){.device = stage->engine->input.last.device});
    stopControls(&stage->camera.controls);
    stage->camera.previous = stage->camera.shot;
    settleActors(&stage->actors);
}
