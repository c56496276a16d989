#include "stage/replay.h"

#include "stage/stage.h"

enum { ENTRIES_PER_TICK = 16 };

static void playEntry(Stage *stage, const ReplayEntry *entry)
{
    clearPlayback(&stage->playback);
    for (int i = 0; i < entry->eventCount; i++) {
        const Event *event = &stage->recording.events.items[entry->firstEvent + i];
        ARRAY_PUSH(&stage->playback.events, *event);
        applyEvent(&stage->battle, event);
    }
    if (entry->command.kind == COMMAND_END_TURN) {
        stage->ai.actor = NO_ENTITY;
    }
}

void doReplay(Stage *stage)
{
    Replay *replay = &stage->replay;
    for (int i = 0;
         i < ENTRIES_PER_TICK && !replay->held && replay->next < stage->recording.entries.count;
         i++) {
        const ReplayEntry *entry = &stage->recording.entries.items[replay->next];
        if (!prepareToShow(stage,
                           entry->snapshot ? &(Command){.kind = COMMAND_BEGIN} : &entry->command)) {
            return;
        }
        replay->next++;
        if (entry->snapshot) {
            restoreBattle(stage, entry->snapshot);
        } else {
            playEntry(stage, entry);
        }
        if (doPlayback(stage) || isHudModal(&stage->hud)) {
            return;
        }
    }
}

void seekReplay(Stage *stage, int count)
{
    Battle battle = {0};
    stage->replay.next = clampInt(count, 1, stage->recording.entries.count);
    seekRecording(&stage->recording, stage->replay.next, &battle);
    noteRecording(&stage->sightings, &stage->recording, stage->replay.next);
    restoreBattle(stage, &battle);
    freeBattle(&battle);
    stage->stepping = stage->playback.skipping = false;
    memset(stage->hud.log, 0, sizeof stage->hud.log);
    stage->hud.banner = (Message){0};
}

void stepReplayBack(Stage *stage)
{
    int count = stage->replay.next - 1;
    for (; count > 1; count--) {
        const ReplayEntry *entry = &stage->recording.entries.items[count];
        if (!entry->snapshot &&
            (entry->command.kind == COMMAND_MOVE || entry->command.kind == COMMAND_CAST)) {
            break;
        }
    }
    seekReplay(stage, count);
}

/* Under changed numbers, a recording can leave a unit alive with no hit points. */
static void clampStage(Stage *stage)
{
    clampBattle(&stage->battle);
    if (hashBattle(&stage->battle) != hashBattle(&stage->shown)) {
        copyBattle(&stage->shown, &stage->battle);
        noteSnapshot(&stage->sightings, &stage->shown);
        recordSnapshot(&stage->recording, &stage->battle);
    }
}

void takeOverReplay(Stage *stage)
{
    Controller *controllers = stage->setup.controllers;
    bool onlyGhosts = controllers[SIDE_GHOSTS] == CONTROLLER_HUMAN &&
                      controllers[SIDE_WIZARDS] != CONTROLLER_HUMAN;
    Side side = stage->viewer == SIDE_NONE && onlyGhosts ? SIDE_GHOSTS : homeSide(stage);
    if (controllers[side] != CONTROLLER_HUMAN && controllers[otherSide(side)] == CONTROLLER_HUMAN) {
        controllers[otherSide(side)] = controllers[side];
    }
    controllers[side] = CONTROLLER_HUMAN;
    stage->setup.campaign = NULL; /* a mission is won from its start */

    stage->viewer = side;
    seekReplay(stage, stage->replay.next);
    truncateRecording(&stage->recording, stage->replay.next);
    clampStage(stage);
    stage->replay.active = stage->paused = false;
    stage->baseSpeed = 1;
    stage->player.turn = -1;
    setViewer(stage, isHumanTurn(stage) ? sideToMove(&stage->shown) : side);
    initHistory(stage);
    announceTurn(stage);
}
