/* Generates a fight that is not a boss's. Private to content/run. */
#pragma once

#include "content/run/fight_plan.h"

/* Fills an empty scenario, whose arena the reader must use. The squad stand there as their usual
 * types. Returns the index of the elite's placement, or -1. */
int generateFight(Reader *reader, const Content *content, const FightPlan *plan,
                  Scenario *scenario);
