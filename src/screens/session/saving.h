/* Writing the current battle to a file, and opening a saved one. A slot is a file's name in saves/,
 * without its extension.
 *
 * A failed write is reported to the engine's problems, and queued for retryWrites(). */
#pragma once

#include "save/output_file.h"
#include "screens/app/app.h"

#define QUICK_SAVE "quick"

/* The path USER_FOLDER/folder/name + ending. */
const char *userPath(const App *app, const char *folder, const char *name, const char *ending,
                     Arena *arena);
/* The current battle, ready to write. It borrows from the stage; the caller frees only its arena.
 */
SavedGame labelledGame(App *app);
/* Writes `game`, which must come from the current stage. `inUserFolder` is false for a path from
 * the command line. Refuses to overwrite the replay that is being watched. */
bool writeGameTo(App *app, const SavedGame *game, const char *path, bool inUserFolder);
/* Writes the current battle and its thumbnail. `name` is what the player typed, or NULL. */
bool writeSlot(App *app, const char *slot, const char *name);
/* Calls writeSlot(), and tells the player if it succeeds. */
bool saveAs(App *app, const char *slot, const char *name);
/* Retries every failed write, including settings and progress. Returns true if none is left. */
bool retryWrites(App *app, Diagnostics *diagnostics);

/* Resumes a save, or plays it as a replay. If it cannot be read, the current stage stays. */
bool openSavedGame(App *app, const char *path, bool asReplay);
/* Does the same for a game that stageSavedGame() has already read from `path`. Frees the game. */
void enterSavedGame(App *app, SavedGame *game, const char *path, bool asReplay);
/* Resumes a slot. If it is damaged, opens the load screen, which offers any backup. */
void openSlot(App *app, const char *slot);
