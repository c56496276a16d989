/* When battles are written and read: the autosave, the player's saves, and replays. Failures go
 * to the system's problems. */
#pragma once

#include "screens/autosaver.h"

#define SAVE_ENDING ".sav"
#define REPLAY_ENDING ".replay"
#define PICTURE_ENDING ".png"
#define QUICK_SAVE "quick"
#define AUTOSAVE "autosave"
/* A skirmish in between does not cost the player a mission that is half played. */
#define MISSION_AUTOSAVE "autosave-mission"

typedef struct App App;

typedef struct Keeper {
    int savedTurn; /* of the last autosave; -1 if this battle has had none */
    Autosaver autosaver;
    bool closed; /* the battle is over, and all has been written */
    Line replay; /* the name of an earlier part of this battle's replay, which the next replaces */
    const char *recordPath; /* --record's, until it has been written; borrowed */
    Diagnostics recordFaults;
    const char *unfinished; /* the newest autosave that can be continued, or NULL */
} Keeper;

/* A path in the user's folder. */
const char *userPath(const App *app, const char *folder, const char *name, const char *ending,
                     Arena *arena);

void startKeeping(App *app);
/* Call after each tick of a battle. Watching never writes the player's files. */
void keepBattle(App *app);
void keepOnLeaving(App *app);
/* Call before the stage or the content goes, and before reading the saves. */
void awaitAutosave(App *app);
/* Writes --record's file, if that is still to be done. */
void finishRecording(App *app);
void freeKeeper(Keeper *keeper);

/* `name` is the player's, and may be NULL. */
bool writeStage(App *app, const char *path, const char *name, Diagnostics *diagnostics);
/* `slot` is a file's name in saves/, without its ending. */
bool saveAs(App *app, const char *slot, const char *name);

void findAutosave(App *app);
/* Leaves all as it was if the file cannot be opened. */
bool openSavedGame(App *app, const char *path, bool asReplay);
/* The same with a game in hand, read through the library, which it frees. */
void enterSavedGame(App *app, SavedGame *game, bool asReplay);
/* These show the list of saves, where any backup is offered, if the save is damaged. */
void continueGame(App *app);
void quickLoad(App *app);
