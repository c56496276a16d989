#include "stage/replay.h"

#include "stage/ai.h"
#include "stage/core/announcements.h"
#include "stage/core/show_match.h"
#include "stage/playback/playback.h"

enum { ENTRIES_PER_TICK = 16 };

void doReplay(Stage *stage)
{
    for (int i = 0; i < ENTRIES_PER_TICK && !stage->hud.scrubbing; i++) {
        const ReplayEntry *entry = nextReplayEntry(&stage->match);
        if (!entry || !prepareToShow(stage, entry->snapshot ? &(Command){.kind = COMMAND_BEGIN}
                                                            : &entry->command)) {
            return;
        }
        playReplayEntry(&stage->match);
        if (entry->snapshot) {
            showMatch(stage);
        } else {
            showEvents(stage);
            stage->ai.actor = entry->command.kind == COMMAND_END_TURN ? NO_ENTITY : stage->ai.actor;
        }
        if (doPlayback(stage) || isHudModal(&stage->hud)) {
            return;
        }
    }
}

void takeOverReplay(Stage *stage)
{
    const Controller *controllers = stage->match.setup.controllers;
    bool onlyGhosts = controllers[SIDE_GHOSTS] == CONTROLLER_HUMAN &&
                      controllers[SIDE_WIZARDS] != CONTROLLER_HUMAN;
    Side side = stage->viewer == SIDE_NONE && onlyGhosts ? SIDE_GHOSTS : homeSide(stage);
    stage->viewer = side;
    stage->viewerLocked = false;
    seekReplay(stage, stage->match.replayed);
    takeOverMatch(&stage->match, stage->engine->content, side);
    stage->paused = false;
    stage->baseSpeed = 1;
    stage->player.turn = -1;
    showMatch(stage);
    if (stage->viewer != side) { /* two people play, and it is the other one's turn */
        handOverScreen(stage, stage->viewer);
    }
    announceTurn(stage);
}
