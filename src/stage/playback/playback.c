/* For each event in turn: send the camera to it and wait, write the log, begin its animation,
 * apply it to `shown`, and then wait for as long as the animation asked. Time left over in a
 * tick goes to the next event, so any number of instant events fit in one tick. */
#include "stage/playback/playback.h"

#include <assert.h>

#include "stage/playback/event_animations.h"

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
    bool seen = animation->isSeen && animation->isSeen(stage, event) &&
                (!playback->skipping || event->kind == EVENT_CUE);
    if (seen && animation->frame && !playback->framed) {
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
    playback->seconds = seen ? animation->begin(stage, event) : 0;
    playback->showedAny |= playback->seconds > 0;

    applyAndNoteEvent(&stage->knownEntities, &stage->shown, event);
    stage->revision++;
    if (animation->applied) {
        animation->applied(stage, event);
    }
    return true;
}

bool doPlayback(Stage *stage)
{
    Playback *playback = &stage->playback;
    if (!isPlaying(playback)) {
        stage->finished = stage->shown.outcome != OUTCOME_OPEN;
        return false;
    }
    if (stage->paused && !stage->stepping) {
        return true;
    }
    for (double time = TICK_SECONDS * stage->speed;
         time > 0 && isPlaying(playback) && !isHudModal(&stage->hud);) {
        if (playback->elapsed < playback->seconds) {
            time = continueAnimation(stage, time);
        } else if (!beginNextEvent(stage)) {
            break;
        }
    }
    if (!isPlaying(playback) && playback->showedAny) {
        stage->stepping = false;
    }
    return isPlaying(playback) || playback->showedAny;
}
