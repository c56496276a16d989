/* How a spell looks, in its three parts. Its sprites, flight and spray all come from its data. */
#pragma once

#include "stage/stage.h"

void showRelease(Stage *stage, const Event *cast);
/* Call at each tick of the flight. `progress` runs from 0 to 1. */
void showProjectile(Stage *stage, const Event *cast, double progress);
void showImpact(Stage *stage, const Event *impact);
