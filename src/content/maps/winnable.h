/* The errors that stop a written map from loading because it plainly cannot be won. They look only
 * at the terrain; content/checks/goal_checks.h warns of the rest. */
#pragma once

#include "content/maps/scenario.h"

/* Reports a side with no units, and each ghost that no wizard could ever get at. */
void checkWinnable(const Content *content, const Scenario *scenario, Diagnostics *diagnostics);
