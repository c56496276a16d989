/* What the player's input and options mean to the camera. */
#pragma once

#include "stage/stage.h"

CameraInput readCameraInput(const Stage *stage, const Input *input);
/* Call at each tick: the options can change at any time. */
void followCameraOptions(Stage *stage);
