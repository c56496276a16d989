/* Saves and replays. Both are one YAML format: the map, whole, and a snapshot of the battle, with
 * string ids. A replay also has its recording. docs/saves.md describes the format. */
#pragma once

#include "content/setup.h"
#include "data/store.h"
#include "rules/command.h"
#include "rules/state/recording.h"
#include "rules/state/validation.h"

#define SAVE_ENDING ".sav"
#define REPLAY_ENDING ".replay"

enum { SAVE_FORMAT = 2 };

/* One of the mods that were on when a game was saved. */
typedef struct SavedMod {
    const char *path;     /* absolute, or a bare name for one in the user's mods/ */
    const char *name;     /* as the Mods screen shows it; may be NULL */
    uint64_t fingerprint; /* 0 if it is not known */
    bool cosmetic;        /* it cannot change a battle */
} SavedMod;

typedef LIST(const SavedMod) SavedMods;

/* What can be read without the game's content, for listing files and for finding their mods. */
typedef struct SaveLabel {
    const char *name;  /* the player's; may be NULL */
    const char *place; /* the map's name; may be NULL */
    int round;
    Outcome outcome;
    const char *winner; /* for OUTCOME_OTHERS, the name of the team's first side; may be NULL */
    int64_t savedAt;    /* seconds since 1970 */
    SavedMods mods;     /* in order */
    int earlierParts;   /* of a long recording, which are in other files */
    uint64_t history;   /* the same for two saves at one point of one battle; may be 0 */
    Setup setup;        /* filled in by readSaveLabel() only */
    int64_t ticks;      /* played so far; also filled in by readSaveLabel() only */
} SaveLabel;

/* For encoding, this only borrows its parts. One that was decoded owns them, until the caller
 * takes one and zeroes it here. */
typedef struct SavedGame {
    SaveLabel label; /* encoding works out `place`, `round`, `outcome` and `winner` itself */
    int format;      /* of the file that it was read from; encoding always writes SAVE_FORMAT */
    Setup setup;
    Scenario *scenario;
    Battle battle;
    Battle turnStart;    /* what a rewind goes back to */
    Battle previousTurn; /* likewise, before the player has acted; it has no map if there is none */
    int rewinds[MAX_SIDES];
    int64_t ticks;       /* played so far */
    Recording recording; /* empty in a plain save */
    Arena arena;         /* the label's and the setup's text */
} SavedGame;

Bytes encodeGame(const SavedGame *game, Arena *arena);
/* `path` is only for messages. Unless it returns STORED_GOOD, it reports why and leaves `game`
 * empty. A unit whose type now has different hit points keeps the damage that it has taken. */
Stored decodeGame(const Content *content, const char *path, Bytes bytes, SavedGame *game,
                  Diagnostics *diagnostics);
void freeSavedGame(SavedGame *game);

/* Writes atomically, and keeps the previous file as replaceStored() does. Refuses to write over a
 * file from a newer release, or past the size limit. Reports a failure. */
bool writeEncodedGame(Bytes bytes, const char *path, Diagnostics *diagnostics);
/* Whether a file that starts with these bytes is a save or a replay, even a damaged one. */
bool startsLikeSave(const char *start);

/* How much of a recording has been measured so far. All zeroes is none of it. */
typedef struct RecordingSize {
    int entries;
    int64_t bytes, snapshotWeight;
} RecordingSize;

/* Continues measuring from where `size` stopped. Returns true if it reaches the end, and false if
 * it stops at the most entries that one file should hold. */
bool recordingFitsInFile(const Recording *recording, RecordingSize *size);
/* These two report every failure, except that the file is absent. */
Stored readGame(const Content *content, const char *path, SavedGame *game,
                Diagnostics *diagnostics);
/* Quick even for a large file, and still finds one that is cut short or altered. */
Stored readSaveLabel(const char *path, Arena *arena, SaveLabel *label, Diagnostics *diagnostics);
/* The same for a file that is in memory. `path` is only for messages. */
Stored decodeSaveLabel(const char *path, Bytes bytes, Arena *arena, SaveLabel *label,
                       Diagnostics *diagnostics);

/* True if the two have the same ground, placements, mission, theme and camera script. */
bool sameScenario(const Scenario *a, const Scenario *b);
