/* Replacing the content of a running game, because its files or the choice of mods changed.
 *
 * New content is first staged: the mod manager loads it beside the current content. It is used only
 * if it is valid. Otherwise the errors go to the engine's problems, and nothing changes. */
#pragma once

#include "screens/app/app.h"

enum { POLL_MILLISECONDS = 250 };

/* Records the present state of the files and of mods/ as the one that is loaded. */
void watchMods(App *app);
/* Starts watching the files of the map. Call after entering a stage. */
void watchMap(App *app);
void freeWatchedFiles(WatchedFiles *watch);

/* Reloads the content if its files have changed. The battle continues with the new data or, if its
 * map has changed, is saved and restarted. Cheap enough to call at every tick. */
void pollFiles(App *app);
/* Checks for changes without reloading; a later pollFiles() does that. */
bool haveFilesChanged(App *app);
/* True if mods/ has changed since its last scan. Such a change is applied only between battles. */
bool hasNewMods(const App *app);

/* Loads the player's usual mods, and returns false if that fails. There must be no stage. */
bool changeMods(App *app);
/* Switches to the mod manager's staged content, if it has any. There must be no stage. */
void applyStagedMods(App *app);
