/* Setting the initial choices of the skirmish screen. */
#pragma once

#include "screens/app/app.h"

/* Copies from `setup`, and takes whatever that leaves unset from the content's defaults. */
void fillSkirmishForm(App *app, const Setup *setup);

/* skirmish_squad.c */

/* False until a wizard beyond the usual squad has been unlocked. */
bool offersSquadChoice(const App *app);
/* A button for each place in the squad, which steps through the unlocked wizards. */
void doSquadRow(App *app, Rect row);
