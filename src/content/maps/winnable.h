/* The errors that stop a map from loading because it clearly cannot be won. They consider only the
 * terrain; content/checks/goal_checks.h warns about doors, triggers and the rest. */
#pragma once

#include "content/maps/scenario.h"

/* Reports a side with no units, an objective with no target, and each target or exit that no wizard
 * could ever reach. */
void checkWinnable(const Content *content, const Scenario *scenario, Diagnostics *diagnostics);
