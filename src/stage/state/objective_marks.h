/* Which entities and areas are marked as objectives, and with what icon. The map, the markers at
 * the window's edge and the list of objectives all use the same icons. */
#pragma once

#include "stage/state/stage_view.h"

/* An optional objective shows the medal, except in a run, which has none. */
const char *objectiveIcon(const StageView *stage, const Objective *objective);
/* NULL if the entity has no mark. An objective about a whole army marks nobody. A friend who cannot
 * fight, such as a ward candle, is marked as one to protect. */
const char *objectiveMarkOf(const StageView *stage, EntityId id);
/* True if the objective with that index is to reach an area, and is the home team's and open. Sets
 * `middle` to the middle of the area's first box, in the world. */
bool findAreaToReach(const StageView *stage, int index, Vec2 *middle);
