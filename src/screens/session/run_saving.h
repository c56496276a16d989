/* Keeps the open run and its battle on disk. Writes fail as described in saving.h, and a watched
 * run is never written. run/storage/run_folder.h lists the files. */
#pragma once

#include "run/storage/run_folder.h"
#include "screens/app/app.h"

/* Waits for any background write. The result is valid until the next tick. */
RunFolder runFolderOf(App *app);
/* Reads the unlocks and the list of runs, and reports what is wrong with their files. */
void loadRunState(App *app);
void freeRunState(RunState *state);
/* Reads `app->run.current` and the unlocks again, since another window may have changed them. */
void refreshRuns(App *app);
/* Writes the unlocks, if they have changed. */
void saveUnlocks(App *app, Diagnostics *diagnostics);

void saveRun(App *app);
/* Call after each tick of the run's battle. Saves after each move, and at once when it ends. */
void updateFightSave(App *app);
/* Saves the run's battle now. */
void saveFight(App *app);

/* Takes the lock on that run, in place of any other. Returns false if another window has the run
 * open. */
bool claimRun(App *app, const char *key);
/* Frees the open run, if there is one, and releases its lock. Its battle must have been left. */
void leaveRun(App *app);
void forgetPastRun(RunState *state);

/* The open run, read again with other content. */
typedef struct ReloadedRun {
    Run run;
    RunNotes notes;
} ReloadedRun;

/* Returns false, with the reason reported, if a run is open and cannot go on with that content.
 * Free `next->run` afterwards. */
bool prepareReloadedRun(App *app, const Content *content, ReloadedRun *next);
/* Makes that the open run, if there is one. */
void replaceOpenRun(App *app, ReloadedRun *next);
