/* Warnings for --check about objectives that cannot be met and triggers that cannot fire. The
 * content must have loaded without errors. */
#pragma once

#include "content/maps/scenario.h"

/* `name` is the map's name or path, to find which upgrades a campaign offers before it. */
void checkGoals(const Content *content, const Scenario *scenario, const char *name,
                Diagnostics *diagnostics);
/* The node of one of a trigger's actions, for placing a message. */
const Node *actionNode(const Scenario *scenario, int trigger, int action);
