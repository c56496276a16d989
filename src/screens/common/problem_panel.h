/* The panel of errors and warnings, which stays over any screen until the player dismisses it. */
#pragma once

#include "screens/app/app.h"

/* Prints the engine's new problems and moves them into the panel, in place of any that it had.
 * Returns true if `input` dismissed the panel, in which case nothing else should use that input. */
bool updateProblemPanel(App *app, const Input *input);
/* Adds the panel to the layout, if there are problems. */
void addProblemPanel(App *app);
