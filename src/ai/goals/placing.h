/* Where the AI places its squad before a battle. */
#pragma once

#include "ai/context/objective_summary.h"
#include "rules/state/command.h"

/* The placement that gains most, or else the end of the turn. */
Command choosePlacement(const Battle *view, const ObjectiveSummary *summary);
