/* One battle as it is played: the true state, who plays each side, the recording, undo and rewind.
 * It takes commands and gives back their events. The stage, --simulate and --verify all play
 * through one, and nothing here needs a window.
 *
 * The display and the AI never read the true battle. They take views, which have entity ids of
 * their own (rules/query/side_view.h), and the match translates between the two.
 *
 * A match borrows its map and rules, and owns everything else. */
#pragma once

#include "match/history.h"
#include "rules/intervention.h"
#include "rules/projection.h"
#include "save/save.h"

typedef struct Match {
    Setup setup;
    Arena arena; /* the setup's text */

    Battle battle;
    EventList events;    /* of the last command */
    Paths paths;         /* scratch */
    TriggerNotes *notes; /* borrowed; if it is set, each command adds to it */

    Side viewer; /* whose view is shown; SIDE_NONE for a spectator, who is shown the truth */
    EventList seenEvents; /* of the last command or replay entry, as the viewer sees them */
    Battle before;        /* the battle before it, if there is a viewer or a recording */
    Projector projector;  /* scratch */

    bool records; /* false where nothing will be saved, as in --simulate */
    Recording recording;
    History history;

    bool replaying; /* commands come from the recording, and not from the players */
    int replayed;   /* the number of the recording's entries that have been played */
} Match;

/* Who plays the side. For CONTROLLER_DEFAULT that is the side's own `player`, or else a person for
 * the wizards, and for the rest the AI at the ghosts' level. No side is a person's by default if
 * the wizards were given to the AI and the ghosts are the AI's too. */
Controller controllerOf(const Faction sides[], const Controller chosen[MAX_SIDES], Side side);

/* A new battle, which still needs its COMMAND_BEGIN. It resolves each CONTROLLER_DEFAULT. However a
 * match starts, it has no viewer. */
void startMatch(Match *match, const Content *content, const Map *map, const Setup *setup,
                bool records);
/* These take the game's recording, and borrow its map. One plays on; the other plays it back. */
void resumeMatch(Match *match, SavedGame *game);
void startReplay(Match *match, const Content *content, SavedGame *game);
void freeMatch(Match *match);
/* Borrows from the match. The caller fills in the scenario, the label and the ticks. While
 * replaying, it goes as far as has been played. */
SavedGame savedGameOf(const Match *match);

/* This empties `seenEvents`, which belong to the old view. So do an undo, a rewind and a seek. */
void setViewer(Match *match, Side side);
/* The viewer's view, or a copy of the truth. `shown` is all zeroes or another battle. Applying
 * `seenEvents` after each command keeps it up to date. */
void takeShownBattle(const Match *match, Battle *shown);
/* The view of the side to move. `view` is all zeroes or another battle. */
void takeMoverView(const Match *match, Battle *view);
/* From an id in the view of the side to move to one in the shown battle, or NO_ENTITY if the viewer
 * does not know of that entity now. */
EntityId shownIdOf(const Match *match, EntityId moverViewId);

/* If the rules allow the command, carries it out and fills `events` and `seenEvents`. */
Refusal playCommand(Match *match, const Command *command);
/* The same, for a command with the ids of the view of the side to move. */
Refusal playViewCommand(Match *match, const Command *command);
/* For the console. It is recorded as a COMMAND_CONSOLE, and can be undone on a person's turn,
 * whatever it revealed. The battle must be open. */
void playIntervention(Match *match, const Intervention *intervention);
/* For the console: goes back to where the recording last began that round. Returns false, and
 * changes nothing, if the recording does not have that. */
bool returnToRound(Match *match, int round);

/* Nobody is human while the match is replaying. */
bool isHumanSide(const Match *match, Side side);

bool canUndo(const Match *match);
/* On a person's turn, or after the battle has ended without a win for them. */
bool canRewind(const Match *match);
/* True if a rewind would go to the last turn that a person played, and not to the start of this. */
bool rewindsToPreviousTurn(const Match *match);
/* Each returns the unit that made the first command that it takes back, as an id in the shown
 * battle, or NO_ENTITY. */
EntityId undoCommand(Match *match);
EntityId rewindTurn(Match *match);

/* While replaying: the entry that comes next, or NULL at the end. */
const ReplayEntry *nextReplayEntry(const Match *match);
/* Plays that entry from its recorded events, without the rules. After a snapshot, `seenEvents` is
 * empty and the shown battle must be taken again. */
void playReplayEntry(Match *match);
/* Goes to the battle after that many entries, from 1 to all of them. */
void seekMatch(Match *match, int count);
/* Drops the rest of the recording, and gives that side to a person. */
void takeOverMatch(Match *match, const Content *content, Side side);
