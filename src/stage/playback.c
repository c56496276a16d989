#include "stage/playback.h"

#include "stage/beats.h"
#include "stage/narration.h"

void clearPlayback(Playback *playback)
{
    playback->events.count = playback->next = 0;
    playback->elapsed = playback->seconds = 0;
    playback->framed = playback->showedAny = playback->hushed = false;
}

/* Returns the time that is left over. */
static double continueBeat(Stage *stage, double time)
{
    Playback *playback = &stage->playback;
    const Event *event = &playback->events.items[playback->next - 1];
    double left = playback->skipping ? 0 : playback->seconds - playback->elapsed;
    playback->elapsed = time < left ? playback->elapsed + time : playback->seconds;
    if (BEATS[event->kind].update) {
        BEATS[event->kind].update(stage, event, playback->elapsed / playback->seconds);
    }
    return time - left;
}

/* Returns false if the camera has to get there first. */
static bool beginBeat(Stage *stage)
{
    Playback *playback = &stage->playback;
    const Event *event = &playback->events.items[playback->next];
    const Beat *beat = &BEATS[event->kind];
    bool seen = beat->isSeen && beat->isSeen(stage, event) &&
                (!playback->skipping || event->kind == EVENT_CUE);
    if (seen && beat->frame && !playback->framed) {
        playback->framed = true;
        beat->frame(stage, event);
    }
    if (isCameraFlying(&stage->camera)) {
        return false;
    }
    narrate(stage, event);
    playback->next++;
    playback->framed = playback->released = false;
    playback->elapsed = 0;
    playback->seconds = seen ? beat->begin(stage, event) : 0;
    playback->showedAny |= playback->seconds > 0;

    applyAndNoteEvent(&stage->sightings, &stage->shown, event);
    stage->revision++;
    followEvent(stage, event);
    if (beat->applied) {
        beat->applied(stage, event);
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
            time = continueBeat(stage, time);
        } else if (!beginBeat(stage)) {
            break;
        }
    }
    if (!isPlaying(playback) && playback->showedAny) {
        stage->stepping = false;
    }
    return isPlaying(playback) || playback->showedAny;
}
