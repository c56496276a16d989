#include "stage/replay.h"

#include "rules/query/side_view.h"
#include "stage/ai.h"
#include "stage/core/announcements.h"
#include "stage/core/show_match.h"

enum { ENTRIES_PER_TICK = 16 };

/* The entry's command, with its unit's id in `shown`. */
static Command shownCommandOf(const Match *match, const ReplayEntry *entry)
{
    Command command = entry->snapshot ? (Command){.kind = COMMAND_BEGIN} : entry->command;
    if (!commandHas(&command, NEEDS_UNIT)) {
        command.unit = NO_ENTITY;
    } else if (match->viewer != SIDE_NONE) {
        command.unit = viewIdOf(&match->battle, match->viewer, command.unit);
    }
    return command;
}

void doReplay(Stage *stage)
{
    stage->ai.quietTicks += !stage->ai.preparing;
    for (int i = 0; i < ENTRIES_PER_TICK && !stage->hud.scrubbing; i++) {
        const ReplayEntry *entry = nextReplayEntry(&stage->match);
        if (!entry) {
            return;
        }
        Command command = shownCommandOf(&stage->match, entry);
        if (!prepareToShow(stage, &command)) {
            return;
        }
        playReplayEntry(&stage->match);
        if (entry->snapshot) {
            showMatch(stage);
        } else {
            showEvents(stage);
        }
        if (!startShowing(stage, &command)) {
            return;
        }
    }
}

/* One that a person played, if the view on show allows that. */
static Side sideToTakeOver(const Stage *stage)
{
    Side person = nextPersonsSide(stage, homeSide(stage));
    bool allowed =
        person != SIDE_NONE && !areHostile(stage->shown.map, person, stage->match.viewer);
    return allowed ? person : homeSide(stage);
}

void takeOverReplay(Stage *stage)
{
    Side side = sideToTakeOver(stage);
    setViewer(&stage->match, side);
    stage->viewerLocked = false;
    stage->replayStops.count = 0;
    seekReplay(stage, stage->match.replayed);
    takeOverMatch(&stage->match, stage->engine->content, side);
    stage->paused = false;
    stage->baseSpeed = 1;
    stage->player.turn = -1;
    showMatch(stage);
    restorePrompt(stage);
    if (!isFriendly(stage, side)) { /* it is the turn of a person in another team */
        closeCurtain(stage);
    }
    announceTurn(stage);
}
