/* One battle as it is played: the true state, who plays each side, the recording, undo and rewind.
 * It takes commands and gives back their events. The stage, --simulate and --verify all play
 * through one, and nothing here needs a window.
 *
 * A match borrows its map and rules, and owns everything else. */
#pragma once

#include "match/history.h"
#include "save/save.h"

typedef struct Match {
    Setup setup;
    Arena arena; /* the setup's text */

    Battle battle;
    EventList events; /* of the last command */
    Paths paths;      /* scratch */

    bool records; /* false where nothing will be saved, as in --simulate */
    Recording recording;
    History history;

    bool replaying; /* commands come from the recording, and not from the players */
    int replayed;   /* the number of the recording's entries that have been played */
} Match;

/* A new battle, which still needs its COMMAND_BEGIN. */
void startMatch(Match *match, const Content *content, const Map *map, const Setup *setup,
                bool records);
/* These take the game's recording, and borrow its map. One plays on; the other plays it back. */
void resumeMatch(Match *match, SavedGame *game);
void startReplay(Match *match, const Content *content, SavedGame *game);
void freeMatch(Match *match);
/* Borrows from the match. The caller fills in the scenario, the label and the ticks. While
 * replaying, it goes as far as has been played. */
SavedGame savedGameOf(const Match *match);

/* If the rules allow the command, carries it out and leaves its events in `match->events`. */
Refusal playCommand(Match *match, const Command *command);

/* Nobody is human while the match is replaying. */
bool isHumanSide(const Match *match, Side side);

bool canUndo(const Match *match);
bool canRewind(const Match *match);
/* Each returns the unit that made the first command that it takes back. */
EntityId undoCommand(Match *match);
EntityId rewindTurn(Match *match);

/* While replaying: the entry that comes next, or NULL at the end. */
const ReplayEntry *nextReplayEntry(const Match *match);
/* Plays that entry from its recorded events, without the rules. */
void playReplayEntry(Match *match);
/* Goes to the battle after that many entries, from 1 to all of them. */
void seekMatch(Match *match, int count);
/* Drops the rest of the recording, and gives that side to a person. */
void takeOverMatch(Match *match, const Content *content, Side side);
