/* The right half of the Mods screen: one mod's picture, author, contents, problem and conflicts. */
#pragma once

#include "screens/common/screen.h"

/* The screen's `tab` is the page of conflicts. */
void doModDetails(App *app, Rect box, const Mod *mod);
/* Why a broken mod is skipped. */
Line describeModFault(const Strings *strings, const Mod *mod);
/* The conflicts that the mod has a part in, without those that their winner intends. */
int countModConflicts(const App *app, const Mod *mod);
