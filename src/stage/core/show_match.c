#include "stage/core/show_match.h"

#include <assert.h>

#include "stage/core/actors.h"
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

void setViewer(Stage *stage, Side viewer)
{
    stage->viewer = viewer;
    stage->revision++;
    resetActors(stage);
    StageView view = viewOf(stage);
    resetFog(&stage->fog, &view);
    clearParticles(&stage->particles);
}

void showMatch(Stage *stage)
{
    copyBattle(&stage->shown, &stage->match.battle);
    noteSnapshot(&stage->knownEntities, &stage->shown);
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
    assert(!stage->match.replaying);
    Refusal refusal = playCommand(&stage->match, command);
    showEvents(stage);
    return refusal;
}

void handOverScreen(Stage *stage, Side viewer)
{
    setViewer(stage, viewer);
    stage->hud.curtain = true;
    stage->hud.notice = (Message){0};
    memset(stage->hud.log, 0, sizeof stage->hud.log);
    /* Snap, since a glide would show where the other side's units are. */
    enterZoneAt(&stage->camera, homePosition(stage));
    centreCameraOn(&stage->camera, homePosition(stage), CAMERA_SNAP);
    moveCursorTo(stage, tileAt(homePosition(stage)));
}

void seekReplay(Stage *stage, int count)
{
    seekMatch(&stage->match, count);
    noteRecording(&stage->knownEntities, &stage->match.recording, stage->match.replayed);
    showMatch(stage);
    stage->stepping = stage->playback.skipping = false;
    memset(stage->hud.log, 0, sizeof stage->hud.log);
    stage->hud.banner = (Message){0};
}

void stepReplayBack(Stage *stage)
{
    int count = stage->match.replayed - 1;
    for (; count > 1; count--) {
        const ReplayEntry *entry = &stage->match.recording.entries.items[count];
        if (!entry->snapshot &&
            (entry->command.kind == COMMAND_MOVE || entry->command.kind == COMMAND_CAST)) {
            break;
        }
    }
    seekReplay(stage, count);
}
