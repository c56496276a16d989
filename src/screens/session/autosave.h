/* When the current battle is autosaved, and to which slot. A battle that is only watched is never
 * autosaved, and a run's fight is left to run_saving.h. Writes fail as described in saving.h. */
#pragma once

#include "screens/app/app.h"

/* The name of every autosave starts with this. */
#define AUTOSAVE "autosave"

/* Call after entering a stage. */
void startAutosaving(App *app);
/* If `path` is an autosave or its backup, later autosaves go to that slot. Call it only if the
 * current battle continues from what the file holds. */
void continueAutosave(App *app, const char *path);
/* Call after each tick of a battle. Saves at each new turn, and cleans up when the battle ends. */
void updateAutosave(App *app);
/* Call before destroying the stage. Writes its autosave and its replays. */
void autosaveOnLeaving(App *app);
/* Call when the game may be closed with no further warning, as when its tab is hidden. */
void autosaveOnPausing(App *app);
/* Waits for the background write. Call before freeing the stage or the content, and before reading
 * any save. */
void awaitAutosave(App *app);
/* Retries the saves and replays that could not be written. The autosaver must be idle. */
void retrySaves(App *app, Diagnostics *diagnostics);

/* Reads the list of autosaves from disk again. */
void refreshAutosaves(App *app);
/* The newest unfinished autosave of that mission, or of any battle if `campaign` is NULL. Returns
 * NULL if there is none. The result is valid until refreshAutosaves() or retrySaves(). */
const ListedFile *findAutosave(const App *app, const char *campaign, const char *map);
