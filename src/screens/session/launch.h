/* Starting and leaving battles. The App owns the current stage, and leaving it always saves it.
 *
 * A map that fails to load is reported to the engine's problems, and the current stage stays. */
#pragma once

#include "screens/app/app.h"

/* Leaves any battle or run for the title menu, with a new backdrop made from `seed`. */
void showTitle(App *app, uint64_t seed);
/* Loads the map, behind a progress screen if that takes long, and then starts the battle. */
void launchBattle(App *app, const Setup *setup);
/* Starts a battle on a map that is already loaded. Takes ownership of `scenario`. */
void launchBattleOn(App *app, const Setup *setup, Scenario *scenario);
/* Starts the current battle or replay again from its beginning. */
void relaunchBattle(App *app);
/* Starts loading the battle that the AI plays behind the menus. */
void loadBackdrop(App *app, uint64_t seed);
/* Starts --demo. It goes through data/demo.yaml, unless `choices` names a map or a size. Its text
 * must outlive the app. It takes `scenario`, which is NULL unless the map has been made already. */
void launchDemo(App *app, const Setup *choices, Scenario *scenario);
/* Goes on to the next battle of the backdrop, or of the demo's list. */
void continueDemo(App *app);
/* True if the AI has played the stage's battle for more rounds than are worth watching. */
bool hasRunTooLong(const App *app);
/* If the map being loaded is ready within `timeout` milliseconds, starts its battle. */
void enterLoadedMap(App *app, Uint32 timeout);

/* Makes `stage` the current one, after leaving any other. Takes ownership of it. */
void enterStage(App *app, Stage *stage);
/* Saves and destroys the current stage, if there is one. */
void leaveStage(App *app);

/* True if `next` restarts the battle of `old`, and no move was made in either. The autosave of
 * `old` then holds nothing worth keeping, and `next` may overwrite it. */
bool isRestartOfUnplayed(const Stage *old, const Stage *next);
/* Call after setting `app->stage` to a new battle. `autosave` is the slot that it takes over from
 * the previous battle, or "". */
void startSaving(App *app, Line autosave);
/* A random seed that is short enough for people to read and type. */
uint64_t freshSeed(App *app);
