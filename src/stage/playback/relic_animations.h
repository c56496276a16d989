/* What is seen, heard and logged when a relic takes effect. */
#pragma once

#include "stage/core/stage_state.h"

/* For a REACT event about a relic. Its bearer may have just died. */
void showRelicEffect(Stage *stage, const Event *event);
