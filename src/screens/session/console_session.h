/* Joins the console to the battle on the stage. These do nothing, or must not be called, unless
 * hasConsole() is true of that. */
#pragma once

#include "screens/app/app.h"

/* Call as a battle starts or restarts. The log, the history and the watches stay. */
void resetConsole(App *app);
/* Call at each tick: takes the rules' notes, and keeps the watches and the fog up to date. */
void updateConsole(App *app);
ConsoleContext consoleContextOf(App *app);
/* Runs a command, and shows what it did. */
void submitToConsole(App *app, const char *text);
