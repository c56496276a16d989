/* For each event in turn: send the camera to it and wait, write the log, begin its animation,
 * apply it to `shown`, and then wait for as long as the animation asked. Time left over in a
 * tick goes to the next event, so any number of instant events fit in one tick.
 *
 * A long chain of events speeds up as it goes, so that no command takes more than about twice
 * FULL_LENGTH_SECONDS. */
#include "stage/playback/playback.h"

#include <assert.h>

#include "stage/core/actors.h"
#include "stage/core/ground_marks.h"
#include "stage/playback/blows.h"
#include "stage/playback/close_ups.h"
#include "stage/playback/death_scenes.h"
#include "stage/playback/event_animations.h"

#define FULL_LENGTH_SECONDS 3.0
/* At this many times the usual speed the camera stays where it is, and at the next the events are
 * only applied. */
enum { FASTEST_WITH_CAMERA = 3, FASTEST_ANIMATED = 16 };
enum { BEAT_TICKS = 12 };

int beatTicks(const Stage *stage, Side side)
{
    const Map *map = stage->shown.map;
    bool hides = map->fog != FOG_NONE && areHostile(map, side, stage->match.viewer);
    return hides ? (int)ceil(BEAT_TICKS / fmax(1, stage->baseSpeed)) : 0;
}

static double chainSpeed(const Playback *playback)
{
    return pow(fmax(1, playback->played / FULL_LENGTH_SECONDS), 2);
}

/* An event about a unit that has died, or whose caster is hidden, has nobody to animate. */
static bool isAnimated(const Stage *stage, const Event *event)
{
    const Playback *playback = &stage->playback;
    if (event->kind == EVENT_CUE) {
        return !stage->backdrop && !playback->skipsDialogue;
    }
    return !playback->skipping && chainSpeed(playback) < FASTEST_ANIMATED &&
           (!eventHas(event, ABOUT_ENTITY | ABOUT_UNIT | ABOUT_PRESENT) ||
            shownAs(stage, event->entity));
}

/* Returns the time that is left over. */
static double continueAnimation(Stage *stage, double time)
{
    Playback *playback = &stage->playback;
    assert(playback->next > 0 && playback->seconds > 0);
    const Event *event = &playback->events.items[playback->next - 1];
    double left = playback->skipping ? 0 : playback->seconds - playback->elapsed;
    playback->elapsed = time < left ? playback->elapsed + time : playback->seconds;
    const EventAnimation *animation = animationOf(event->kind);
    if (animation->update) {
        animation->update(stage, event, playback->elapsed / playback->seconds);
    }
    return time - left;
}

/* Returns false if the camera has to get there first. */
static bool beginNextEvent(Stage *stage)
{
    Playback *playback = &stage->playback;
    assert(playback->next < playback->events.count);
    const Event *event = &playback->events.items[playback->next];
    const EventAnimation *animation = animationOf(event->kind);
    if (playback->next >= playback->blow.end) {
        playback->blow = findBlow(stage);
    }
    leaveCloseUpIfOver(stage);
    closeInIfDue(stage);
    bool animated = isAnimated(stage, event);
    if (animated && animation->frame && !playback->framed && playback->closeUpEnd == 0 &&
        (chainSpeed(playback) < FASTEST_WITH_CAMERA || event->kind == EVENT_CUE)) {
        playback->framed = true;
        animation->frame(stage, event);
    }
    if (isWaitingForGlide(&stage->camera)) {
        return false;
    }
    if (animation->log) {
        animation->log(stage, event);
    }
    playback->next++;
    playback->framed = playback->released = false;
    playback->elapsed = 0;
    playback->subjectWasShown = shownAs(stage, event->entity) != NULL;
    playback->seconds = animated && animation->begin ? animation->begin(stage, event) : 0;
    playback->showedAny |= playback->seconds > 0;
    playback->played += event->kind == EVENT_CUE ? 0 : playback->seconds;

    leaveMarks(stage, event);
    applyEvent(&stage->shown, event);
    addMissingActors(stage);
    stage->revision++;
    if (animation->applied) {
        animation->applied(stage, event);
    }
    return true;
}

/* A death scene lets through the events that show nothing, and the cancelling of attacks. */
static bool waitsForScene(const Playback *playback)
{
    if (!playback->scene.script || playback->next == playback->events.count) {
        return playback->scene.script;
    }
    const Event *event = &playback->events.items[playback->next];
    const EventAnimation *animation = animationOf(event->kind);
    return event->kind == EVENT_UNMARK ? event->unmark.reason != UNMARK_CANCELLED
                                       : animation->begin || animation->applied;
}

bool doPlayback(Stage *stage)
{
    Playback *playback = &stage->playback;
    leaveCloseUpIfOver(stage);
    if (!isPlaying(playback)) {
        stage->finished = stage->shown.outcome != OUTCOME_OPEN;
        return false;
    }
    if (stage->paused && !stage->stepping) {
        return true;
    }
    countDownSlowTime(stage);
    if (playback->holdTicks > 0) {
        playback->holdTicks--;
        return true;
    }
    for (double time = TICK_SECONDS * stage->speed;
         time > 0 && isPlaying(playback) && playback->holdTicks == 0 && !isHudModal(&stage->hud);) {
        if (playback->elapsed < playback->seconds) {
            double speed = chainSpeed(playback);
            time = continueAnimation(stage, time * speed) / speed;
        } else if (waitsForScene(playback)) {
            time = continueDeathScene(stage, time);
        } else if (!beginNextEvent(stage)) {
            break;
        }
    }
    leaveCloseUpIfOver(stage);
    if (!isPlaying(playback) && playback->showedAny) {
        stage->stepping = false;
    }
    return isPlaying(playback) || playback->showedAny;
}
