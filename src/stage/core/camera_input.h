/* Translates the player's input and options into the camera's. */
#pragma once

#include "stage/core/stage_state.h"

CameraInput readCameraInput(const Stage *stage, const Input *input);
/* Call at each tick: the options can change at any time. */
void followCameraOptions(Stage *stage);
