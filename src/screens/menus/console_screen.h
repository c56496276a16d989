/* The console's panel over a battle. Unlike other screens, it lets the battle go on behind it. */
#pragma once

#include "screens/app/app.h"

/* The part of the input that the battle gets while the console is open: the pointer outside the
 * panel, for the camera and the cards, and its clicks only to go through dialogue. */
Input inputBehindConsole(const App *app, const Input *input);
/* While the console is closed: the watches and the latest traces, if there are any. */
void addConsoleOverlay(App *app);
