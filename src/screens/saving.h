/* When battles are written to disk and read back: autosaves, the player's saves, and replays.
 * A failure is reported to the system's problems, and the write is tried again until it succeeds.
 */
#pragma once

#include "save/output_file.h"
#include "screens/autosaver.h"
#include "screens/file_list.h"

#define PICTURE_ENDING ".png"
#define QUICK_SAVE "quick"
/* The name of every autosave starts with this. */
#define AUTOSAVE "autosave"

typedef struct App App;

/* Where the battle on stage is being kept. All zeroes is a battle with no files yet. */
typedef struct BattleFiles {
    Line autosave;              /* its slot; "" until it has one */
    uint64_t autosaveSignature; /* of the file, when this window last read or wrote it */
    int savedTurn;              /* of the last autosave; -1 if there has been none */
    bool closed;                /* the battle is over, and all has been written */

    Line replay;        /* the name of its shorter replay, which the next one replaces */
    int earlierParts;   /* of its recording, which are already in files of their own */
    RecordingSize size; /* of the part that is in memory */
    Line watchedPath;   /* the file that it was opened from as a replay, or "" */
} BattleFiles;

typedef struct SaveState {
    BattleFiles battle;
    Autosaver autosaver;
    WriteQueue failed; /* the autosaver's own while that is busy */

    const char *recordPath; /* --record's, until its battle has been written; borrowed */
    int recordParts;        /* written so far */
    bool refused;           /* a file was not written because that would have destroyed another */

    FileList autosaves; /* as last listed */
} SaveState;

/* saving.c. A slot is a file's name in saves/, without its ending. */

/* A path in the user's folder. */
const char *userPath(const App *app, const char *folder, const char *name, const char *ending,
                     Arena *arena);
/* The battle on stage, borrowed from it, with a label. The caller frees its arena. */
SavedGame labelledGame(App *app);
/* Writes a game of the battle on stage to a path that the user named, or to one in their folder. */
bool writeGameTo(App *app, const SavedGame *game, const char *path, bool inUserFolder);
/* Writes the battle on stage, with a thumbnail. `name` is the player's, and may be NULL. */
bool writeSlot(App *app, const char *slot, const char *name);
/* The same, and tells the player. */
bool saveAs(App *app, const char *slot, const char *name);
/* Tries again whatever could not be written, settings and progress too. Returns true if nothing is
 * left. */
bool retryWrites(App *app, Diagnostics *diagnostics);

/* Leaves all as it was if the file cannot be opened. */
bool openSavedGame(App *app, const char *path, bool asReplay);
/* The same with the game from that path in hand, read through the library. Frees the game. */
void enterSavedGame(App *app, SavedGame *game, const char *path, bool asReplay);
/* If the save is damaged, this shows the list of saves, where any backup is offered. */
void openSlot(App *app, const char *slot);

/* autosave.c. Watching a battle writes no autosave. */

/* Call when a stage has been put on. */
void startAutosaving(App *app);
/* Call if the battle holds all that this file does. If that is an autosave, it is used again. */
void continueAutosave(App *app, const char *path);
/* Call after each tick of a battle. */
void doAutosave(App *app);
void autosaveOnLeaving(App *app);
/* Call before the stage or the content goes, and before reading the saves. */
void awaitAutosave(App *app);
/* Tries again the saves and replays that could not be written. The autosaver must be idle. */
void retrySaves(App *app, Diagnostics *diagnostics);
/* Lists the autosaves again. */
void refreshAutosaves(App *app);
/* The newest unfinished one of a mission, or of any battle if `campaign` is NULL; or NULL. */
const ListedFile *findAutosave(const App *app, const char *campaign, const char *map);

/* replay_files.c */

bool hasBeenPlayed(const Recording *recording);
uint64_t hashRecording(const Recording *recording);
/* Call when a stage has been put on. */
void startReplayFiles(App *app);
/* Moves the start of a recording that is too long for one file into files of its own. Call before
 * the battle is encoded. */
void splitLongRecording(App *app);
/* Into replays/. Returns false if that failed. */
bool writeReplay(App *app);
/* Writes --record's file, if that is still to be done. */
void finishRecording(App *app);
