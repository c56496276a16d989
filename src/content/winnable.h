/* Whether a written map can be played to an end. */
#pragma once

#include "content/scenario.h"

/* Reports a side with no units, and each ghost that no wizard could ever get at. */
void checkWinnable(const Content *content, const Scenario *scenario, Diagnostics *diagnostics);
