#include "stage/core/show_match.h"

#include <assert.h>

#include "match/review.h"
#include "stage/core/actors.h"
#include "stage/core/ground_marks.h"
#include "stage/core/selection.h"

Vec2 homePosition(const Stage *stage)
{
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        if (isUnitOf(entityOf(&stage->shown, id), homeSide(stage))) {
            return placeOf(stage, id);
        }
    }
    return rectCentre(stage->camera.world);
}

static int commandsPlayed(const Match *match)
{
    return match->replaying ? match->replayed : match->recording.entries.count;
}

/* Call when `shown` has been replaced. */
static void rebuildDisplay(Stage *stage)
{
    stage->revision++;
    resetActors(stage);
    StageView view = viewOf(stage);
    resetFog(&stage->fog, &view);
    clearParticles(&stage->particles);
    resetAi(&stage->ai);
    resetPlayer(&stage->player);
    stage->hud.speech = NULL;
    stage->hud.question = NULL;
    stage->hud.bubbles = (Bubbles){0};
}

static void changeViewer(Stage *stage, Side viewer)
{
    viewer = stage->fogLifted ? SIDE_NONE : viewer;
    if (viewer != stage->match.viewer) {
        stage->player.selected = NO_ENTITY;
        setViewer(&stage->match, viewer);
    }
}

void showMatch(Stage *stage)
{
    Side mover = sideToMove(&stage->match.battle);
    changeViewer(stage, isHuman(stage, mover) ? mover : stage->match.viewer);
    takeShownBattle(&stage->match, &stage->shown);
    clearPlayback(&stage->playback);
    stage->finished = false;
    restoreMarks(stage, commandsPlayed(&stage->match));
    rebuildDisplay(stage);
}

void showEvents(Stage *stage)
{
    clearPlayback(&stage->playback);
    for (int i = 0; i < stage->match.seenEvents.count; i++) {
        ARRAY_PUSH(&stage->playback.events, stage->match.seenEvents.items[i]);
    }
}

void skipToEvent(Stage *stage, int index)
{
    Playback *playback = &stage->playback;
    for (; playback->next < index; playback->next++) {
        leaveMarks(stage, &playback->events.items[playback->next]);
        applyEvent(&stage->shown, &playback->events.items[playback->next]);
    }
    rebuildDisplay(stage);
}

/* Goes back to the start of the last command, as the present viewer sees it. */
static void restartCommand(Stage *stage)
{
    reviewLastCommand(&stage->match, &stage->shown);
    showEvents(stage);
    restoreMarks(stage, commandsPlayed(&stage->match) - 1);
}

Refusal submitCommand(Stage *stage, const Command *command)
{
    assert(!stage->match.replaying);
    bool hasTrueIds = stage->fogLifted && isHumanTurn(stage);
    Refusal refusal = (hasTrueIds ? playCommand : playViewCommand)(&stage->match, command);
    showEvents(stage);
    return refusal;
}

void showViewOf(Stage *stage, Side viewer)
{
    bool unshown = stage->playback.next == 0 && stage->playback.events.count > 0;
    changeViewer(stage, viewer);
    if (unshown) {
        restartCommand(stage);
        rebuildDisplay(stage);
    } else {
        showMatch(stage);
    }
}

void showIntervention(Stage *stage)
{
    resetAi(&stage->ai);
    if (!isPlaying(&stage->playback)) {
        clearPlayback(&stage->playback);
    }
    for (int i = 0; i < stage->match.seenEvents.count; i++) {
        ARRAY_PUSH(&stage->playback.events, stage->match.seenEvents.items[i]);
    }
}

void liftFog(Stage *stage, bool lifted)
{
    stage->fogLifted = lifted;
    Side person = nextPersonsSide(stage, sideToMove(&stage->match.battle));
    showViewOf(stage, person == SIDE_NONE ? SIDE_WIZARDS : person);
}

static bool hasAttacksToLand(const Playback *playback)
{
    for (int i = playback->next; i < playback->events.count; i++) {
        if (playback->events.items[i].kind == EVENT_UNMARK) {
            return true;
        }
    }
    return false;
}

void passScreenTo(Stage *stage, Side side)
{
    bool sameView = stage->fogLifted || areAllied(stage->shown.map, side, stage->match.viewer);
    if (!sameView && hasAttacksToLand(&stage->playback)) {
        /* The dialogue is left for the next person. */
        stage->playback.passesScreen = stage->playback.skipsDialogue = true;
        return;
    }
    changeViewer(stage, side);
    if (sameView) {
        return;
    }
    restartCommand(stage);
    skipToEvent(stage, findLastTurn(&stage->playback) + 1);
    restorePrompt(stage);
    closeCurtain(stage);
}

void closeCurtain(Stage *stage)
{
    stage->hud.curtain = true;
    stage->hud.notice = stage->hud.banner = (Message){0};
    memset(stage->hud.log, 0, sizeof stage->hud.log);
    /* Snap, since a glide would show where the other side's units are. */
    enterZoneAt(&stage->camera, homePosition(stage));
    centreCameraOn(&stage->camera, homePosition(stage), CAMERA_SNAP);
    moveCursorTo(stage, tileAt(homePosition(stage)));
}

/* The map's hints go to the wizards' team. One from a carried trigger is left out, as the recording
 * does not say who saw it. */
void restorePrompt(Stage *stage)
{
    const EventList *events = &stage->match.recording.events;
    bool wanted = isFriendly(stage, SIDE_WIZARDS);
    stage->hud.prompt = NULL;
    for (int i = events->count - 1; i >= 0 && wanted && !stage->hud.prompt; i--) {
        const Event *event = &events->items[i];
        if (event->kind == EVENT_CUE && event->cue.kind == CUE_HINT && event->cue.trigger >= 0) {
            stage->hud.prompt = event->cue.text;
        }
    }
}

void seekReplay(Stage *stage, int count)
{
    seekMatch(&stage->match, count);
    showMatch(stage);
    stage->stepping = stage->playback.skipping = false;
    memset(stage->hud.log, 0, sizeof stage->hud.log);
    stage->hud.banner = (Message){0};
}

const ReplayStops *replayStopsOf(Stage *stage)
{
    if (stage->replayStops.count == 0) {
        findReplayStops(&stage->replayStops, &stage->match.recording,
                        stage->viewerLocked ? stage->match.viewer : SIDE_NONE);
    }
    return &stage->replayStops;
}

void stepReplayBack(Stage *stage)
{
    const ReplayStops *stops = replayStopsOf(stage);
    int index = stopReachedAt(stops, stage->match.replayed - 1);
    while (index > 0 && !stops->items[index].precedesAction) {
        index--;
    }
    seekReplay(stage, stops->items[index].entries);
}
