/* What every screen includes. It declares the function of each row of SCREEN_LIST.
 *
 * The interface is immediate-mode. The top screen's function runs at least once a tick, adds its
 * widgets to `app->ui`, and acts on their input as it goes. A function named do... handles input,
 * and one named add... only displays something. Sizes are in points. */
#pragma once

#include "screens/common/dialog.h"

#define DECLARE_SCREEN(id, function) void function(App *app);
SCREEN_LIST(DECLARE_SCREEN)
#undef DECLARE_SCREEN
