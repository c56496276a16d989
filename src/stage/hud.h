/* The interface over a battle. It runs on every tick, even while logic waits for the camera.
 * hud.c takes the input and places the parts, which are in hud/ and cards/. */
#pragma once

#include "stage/core/stage_state.h"

void doHud(Stage *stage, const Input *given);
void freeHud(Hud *hud);
/* The window, and what the HUD leaves free of it. */
Viewport hudViewport(const Stage *stage);
/* The map makes room for the log's panel and the bosses' bars over a few ticks, so that the picture
 * does not jump; on a new stage, at once. */
void makeRoomForPanels(Stage *stage);
