/* Warnings about abilities that can never work, and phases that never end. The content must not be
 * flawed. */
#pragma once

#include "content/maps/scenario.h"

/* For every ability, unit and upgrade. */
void checkAbilities(const Content *content, Diagnostics *diagnostics);
/* For the units to which a map gives fields of their own. */
void checkPlacedAbilities(const Content *content, const Scenario *scenario,
                          Diagnostics *diagnostics);
