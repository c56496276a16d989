/* Opening a file that was dropped on the window. */
#pragma once

#include "screens/app/app.h"

/* `path` is a mod, a save, a replay or a map. If it cannot be opened, that is reported to the
 * engine's problems and the current stage stays. */
void openDropped(App *app, const char *path);
