/* Whether the targets of an objective are too far away for a time limit. */
#pragma once

#include "rules/mission/outlook.h"

/* For reach and collect: true only if no unit could cover the distance in that many rounds. The
 * outlook is that of a battle that has not begun. */
bool isTooFar(const Outlook *outlook, const Objective *objective, int rounds);
