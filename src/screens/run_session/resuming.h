/* Reads a run and its battle from disk, and puts them in the window. Failures go to the engine's
 * problems. */
#pragma once

#include "screens/app/app.h"

/* Opens the current run with that key, with its mods, and shows it. No run may be open. If it
 * cannot be opened, nothing changes and the result is false. */
bool openRunByKey(App *app, const char *key);
/* Tells the player why a run that claimRun() has refused cannot be resumed or abandoned. */
void sayRunIsOpenElsewhere(App *app);
/* Shows the open run: its battle if it is in PHASE_FIGHT, and otherwise SCREEN_RUN. Returns false,
 * and shows SCREEN_RUN, if the battle cannot be made. */
bool showRun(App *app);
