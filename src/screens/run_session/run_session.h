/* Playing a run in the window: starting and resuming it, its choices and fights, and its end.
 * unlocks.h has what runs have unlocked, and history.h the past runs.
 *
 * A run is open from when it is started or resumed until the title is shown. SCREEN_RUN shows every
 * phase but PHASE_FIGHT, with no stage. A reload replaces the Run and the content at any tick, so
 * keep no pointer into either. Any function here that changes something may also change the screen.
 *
 * Every change is saved at once. Failures go to the engine's problems, and a failed write is
 * retried by retryWrites(). A run that the AI plays is only watched: it is never saved, and unlocks
 * nothing. */
#pragma once

#include "run/choices.h"
#include "run/storage/daily_run.h"
#include "run/storage/seed_code.h"
#include "screens/app/app.h"
#include "screens/run_session/history.h"
#include "screens/run_session/unlocks.h"

/* app/app.h has currentRun(), isWatchedRun() and isRunFight(). `app->run.notes` has the open run's
 * best move, and the feats and the tier that it has unlocked. */

/* A setup for a person at tier 0, with a fresh seed, the player's locks, and the first wizards that
 * are unlocked. The definition must be playable. The lists belong to the arena. */
RunSetup usualRunSetup(App *app, const RunDefinition *definition, Arena *arena);
/* Today's daily run. Likewise. */
RunSetup todaysRunSetup(const App *app, const RunDefinition *definition, Arena *arena);
/* True if that run would earn no feats and open no tier: it is not the daily run, and has a wizard
 * or a tier that is locked, a granted relic, or easy ghosts. */
bool isPractice(const App *app, const RunSetup *setup);

/* Starts the run. If a person is to play it and another is unfinished, it asks first, on
 * SCREEN_REPLACE_RUN. It copies what it needs of the setup. */
void requestRun(App *app, const RunSetup *setup);
/* The same, but if the setup is of a daily run that is the unfinished one, it resumes that. */
void resumeOrRequestRun(App *app, const RunSetup *setup);
/* The answer yes on that screen: abandons the unfinished run, and starts the requested one. If
 * another window has the unfinished run open, it only says so. */
void replaceUnfinishedRun(App *app);

/* The run that resumeRun() would open, or NULL. It may be damaged, or be over with its end not yet
 * closed. It is as of the last showTitle(). */
const RunLabel *unfinishedRun(const App *app);
/* Opens it with its mods, on the screen or in the battle where it was left. If it cannot be opened,
 * nothing changes and the result is false. */
bool resumeRun(App *app);

/* Makes the choice and saves. If that leads to a fight, the battle starts. */
RunRefusal chooseInRun(App *app, RunChoice choice);
/* Starts or resumes the battle of a run in PHASE_FIGHT. The functions above do so themselves, so
 * SCREEN_RUN sees that phase only if this has failed, as when a boss's map is wrong. */
bool enterRunFight(App *app);
/* Gives the battle's result to the run, and shows SCREEN_RUN. The results screen calls it. */
void finishRunFight(App *app);

/* Ends the open run as lost, and shows its end. SCREEN_ABANDON_RUN asks, and then calls it. To
 * leave a run for later, call showTitle(). */
void abandonRun(App *app);
/* Leaves the end of a run that is over. It moves into the history, and the title is shown. After
 * a watched run, the AI starts the one with the next seed instead. */
void closeRun(App *app);
