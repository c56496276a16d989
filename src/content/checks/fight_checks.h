/* What --check finds in a run's bosses, rooms, objectives and hazards, beyond what loading does.
 * The content must have loaded without errors. */
#pragma once

#include "content/definitions/content.h"

void checkFights(const Content *content, Diagnostics *diagnostics);
