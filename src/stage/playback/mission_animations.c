#include "stage/playback/mission_animations.h"

#include "rules/query/side_view.h"
#include "stage/core/announcements.h"
#include "stage/core/speech.h"

#define LOOK_SECONDS 1.2

static bool hasLooked(const Playback *playback, int trigger)
{
    for (int i = 0; i < playback->next; i++) {
        const Event *event = &playback->events.items[i];
        if (event->kind == EVENT_CUE && event->cue.kind == CUE_LOOK &&
            event->cue.trigger == trigger) {
            return true;
        }
    }
    return false;
}

/* The entity that a line of dialogue is about, or NO_ENTITY. That is the bearer of a carried
 * trigger, or what was sighted, unless the trigger has already moved the camera. */
static EntityId subjectOfLine(const Stage *stage, const Event *event)
{
    if (event->cue.trigger < 0) {
        return shownAs(stage, event->entity) ? event->entity : NO_ENTITY;
    }
    const Map *map = stage->shown.map;
    const Trigger *trigger = &map->mission.triggers.items[event->cue.trigger];
    return trigger->when == WHEN_SIGHT && !hasLooked(&stage->playback, event->cue.trigger)
               ? sightedBy(&stage->shown, findSideOr(map, trigger->side, SIDE_WIZARDS),
                           trigger->type)
               : NO_ENTITY;
}

void frameCue(Stage *stage, const Event *event)
{
    if (isRemark(event)) {
        return;
    }
    if (event->cue.kind != CUE_SAY) {
        cancelOrders(&stage->player.orders);
        stage->player.walksToUse = false;
    }
    EntityId subject = event->cue.kind == CUE_SAY ? subjectOfLine(stage, event) : NO_ENTITY;
    if (subject != NO_ENTITY) {
        reclaimCamera(&stage->camera);
        ensureOnScreen(&stage->camera, placeOf(stage, subject));
    } else if (event->cue.kind == CUE_LOOK) {
        reclaimCamera(&stage->camera);
        centreCameraOn(&stage->camera, tileCentre(event->cue.at), CAMERA_GLIDE);
        stage->player.turn = -1; /* so that the camera comes back, as at the start of a turn */
    }
}

void logCue(Stage *stage, const Event *event)
{
    if (event->cue.kind == CUE_SAY) {
        logLine(stage, event);
    }
}

double beginCue(Stage *stage, const Event *event)
{
    if (event->cue.kind == CUE_SAY) {
        sayLine(stage, event);
        return 0;
    }
    stage->playback.played = 0;
    return event->cue.kind == CUE_LOOK ? LOOK_SECONDS : 0;
}

void cueApplied(Stage *stage, const Event *event)
{
    if (event->cue.kind == CUE_HINT) {
        stage->hud.prompt = event->cue.text;
    }
}

double beginAnswer(Stage *stage, const Event *event)
{
    const Choice *choice = openChoice(&stage->shown);
    if (choice && isWatching(stage) && !stage->backdrop && !stage->playback.skipsDialogue) {
        const Effect *question = findChoice(&stage->shown.map->mission, choice->number);
        Hud *hud = &stage->hud;
        hud->asked =
            (CueEvent){CUE_SAY, -1, question->who, .text = question->text, .mood = question->mood};
        hud->answer = question->options.items[event->index].text;
        openSpeech(hud, &hud->asked, question->who);
    }
    return 0;
}

void objectiveApplied(Stage *stage, const Event *event)
{
    const char *const keys[] = {[OBJECTIVE_OPEN] = "log.objective_new",
                                [OBJECTIVE_DONE] = "log.objective_done",
                                [OBJECTIVE_FAILED] = "log.objective_failed"};
    const Strings *strings = &stage->engine->strings;
    const Palette *colours = paletteOf(stage->engine);
    const Map *map = stage->shown.map;
    const Objective *objective = &map->mission.objectives.items[event->objective.index];
    /* "Done" would read as the viewer's own success. */
    if (event->objective.state == OBJECTIVE_HIDDEN || stage->backdrop ||
        areHostile(map, stage->match.viewer, findSideOr(map, objective->side, SIDE_WIZARDS))) {
        return;
    }
    /* A time limit is met only by winning, and its text may be the penalty for missing it. */
    bool isTimeLimit = objective->goal == GOAL_TIME_LIMIT;
    if (isTimeLimit && event->objective.state == OBJECTIVE_DONE) {
        return;
    }
    bool isTimeUp = isTimeLimit && event->objective.state == OBJECTIVE_FAILED;
    Line line = SAY(strings, isTimeUp ? "log.time_up" : keys[event->objective.state],
                    TEXT_ARG("objective", translate(strings, objective->text)));
    addToLog(&stage->hud, line.text,
             event->objective.state == OBJECTIVE_FAILED ? colours->bad : colours->accent);
    showNotice(&stage->hud, line.text);
    playSound(&stage->engine->audio,
              event->objective.state == OBJECTIVE_FAILED ? styleOf(stage)->sounds.refuse
                                                         : styleOf(stage)->sounds.objective,
              0);
}
