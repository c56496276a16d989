/* Running the game in a window: open an App, start a battle or show the title (session/launch.h),
 * run it, and close it. The caller owns the App, which must not be moved while it is open. */
#pragma once

#include "screens/app/app.h"
#include "screens/session/autosave.h"
#include "screens/session/launch.h"
#include "screens/session/reload.h"
#include "screens/session/replay_files.h"
#include "screens/session/saving.h"

/* `setup` fills in the skirmish screen. On failure, reports why and returns false. Call closeApp()
 * either way. */
bool openApp(App *app, ModManager *modManager, const WindowRequest *window, const Setup *setup,
             Diagnostics *diagnostics);
/* Saves the battle and frees everything. Returns false if any file is left unwritten after one last
 * attempt. */
bool closeApp(App *app);

/* Runs in real time until the player quits. */
void runApp(App *app);
/* Runs that many ticks as fast as possible, without drawing. */
void runAppFor(App *app, int ticks);

/* The steps of those two, for tests and benchmarks. */

/* Hands SDL's waiting events to the app. */
void pumpEvents(App *app);
/* Pumps events and runs the ticks that are due, `seconds` after the last call. Does not draw. */
void advanceApp(App *app, double seconds);
void tickApp(App *app);
/* Lays out the top screen, for a frame that is drawn before any tick has run. */
void layOutFirstFrame(App *app);
/* Draws the stage and the top screen. Does not present the frame. */
void drawApp(App *app);
