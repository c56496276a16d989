/* Setting the initial choices of the skirmish screen. */
#pragma once

#include "screens/app/app.h"

/* Copies from `setup`, and takes whatever that leaves unset from the content's defaults. */
void fillSkirmishForm(App *app, const Setup *setup);
