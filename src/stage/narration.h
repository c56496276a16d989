/* The message log's lines. It tells only what the viewer could see. */
#pragma once

#include "stage/stage.h"

/* Call before the event is applied to `shown`. */
void narrate(Stage *stage, const Event *event);
