/* Warnings about objectives that cannot be met, judged by what may happen from the start of the
 * battle (rules/mission/outlook.h). The content must not be flawed. */
#pragma once

#include "content/maps/scenario.h"

/* `name` is the map's name or path, to find which upgrades a campaign offers before it. */
void checkGoals(const Content *content, const Scenario *scenario, const char *name,
                Diagnostics *diagnostics);
/* Where one of a trigger's actions is written. */
const Node *actionNode(const Scenario *scenario, int trigger, int action);
