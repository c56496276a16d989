#include "stage/playback/mission_animations.h"

#include "rules/query/side_view.h"
#include "stage/core/announcements.h"

#define LOOK_SECONDS 1.2

const Effect *actionOfCue(const Stage *stage, const Event *cue)
{
    return &stage->shown.map->mission.triggers.items[cue->trigger.index]
                .actions.items[cue->trigger.action];
}

/* A map's dialogue and camera moves are written for the wizards' side. */
bool cueIsSeen(const Stage *stage, const Event *event)
{
    (void)event;
    return stage->viewer != SIDE_GHOSTS && !stage->backdrop && !stage->playback.skipsDialogue;
}

/* The entity that a line of dialogue is about, if seeing it fired the trigger and no earlier
 * action moved the camera; otherwise NO_ENTITY. */
static EntityId subjectOfLine(const Stage *stage, const Event *cue)
{
    const Trigger *trigger = &stage->shown.map->mission.triggers.items[cue->trigger.index];
    for (int i = 0; i < cue->trigger.action; i++) {
        if (trigger->actions.items[i].kind == EFFECT_LOOK) {
            return NO_ENTITY;
        }
    }
    return trigger->when == WHEN_SIGHT && actionOfCue(stage, cue)->kind == EFFECT_SAY
               ? sightedByWizards(&stage->shown, trigger->type)
               : NO_ENTITY;
}

void frameCue(Stage *stage, const Event *event)
{
    cancelOrders(&stage->player.orders);
    EntityId subject = subjectOfLine(stage, event);
    if (subject != NO_ENTITY) {
        reclaimCamera(&stage->camera);
        ensureOnScreen(&stage->camera, placeOf(stage, subject));
    } else if (actionOfCue(stage, event)->kind == EFFECT_LOOK) {
        reclaimCamera(&stage->camera);
        centreCameraOn(&stage->camera, tileCentre(actionOfCue(stage, event)->at), CAMERA_GLIDE);
        stage->player.turn = -1; /* so that the camera comes back, as at the start of a turn */
    }
}

double beginCue(Stage *stage, const Event *event)
{
    const Effect *action = actionOfCue(stage, event);
    if (action->kind == EFFECT_SAY) {
        stage->hud.speech = action;
        stage->hud.speechTicks = 0;
    }
    return action->kind == EFFECT_LOOK ? LOOK_SECONDS : 0;
}

void cueApplied(Stage *stage, const Event *event)
{
    if (actionOfCue(stage, event)->kind == EFFECT_HINT) {
        stage->hud.prompt = actionOfCue(stage, event)->text;
    }
}

void objectiveApplied(Stage *stage, const Event *event)
{
    const char *const keys[] = {[OBJECTIVE_OPEN] = "log.objective_new",
                                [OBJECTIVE_DONE] = "log.objective_done",
                                [OBJECTIVE_FAILED] = "log.objective_failed"};
    const Strings *strings = &stage->engine->strings;
    const Palette *colours = paletteOf(stage->engine);
    /* The wizards' progress would tell the ghosts where the wizards are. */
    if (event->objective.state == OBJECTIVE_HIDDEN || stage->backdrop ||
        stage->viewer == SIDE_GHOSTS) {
        return;
    }
    Line line =
        SAY(strings, keys[event->objective.state],
            TEXT_ARG("objective",
                     translate(
                         strings,
                         stage->shown.map->mission.objectives.items[event->objective.index].text)));
    addToLog(&stage->hud, line.text,
             event->objective.state == OBJECTIVE_FAILED ? colours->bad : colours->accent);
    showNotice(&stage->hud, line.text);
    playSound(&stage->engine->audio,
              event->objective.state == OBJECTIVE_FAILED ? styleOf(stage)->sounds.refuse
                                                         : styleOf(stage)->sounds.objective,
              0);
}
