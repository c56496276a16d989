/* Questions about the shown battle. That is the viewer's view, so whatever is in it may be put on
 * screen; these only tell what is seen now from what is remembered. A viewer of SIDE_NONE is a
 * spectator, who is shown the true battle and sees all of it. */
#pragma once

#include "rules/state/event.h"

/* NULL if it is gone or hidden. Any id will do. */
const EntityType *shownTypeOf(const Battle *shown, EntityId id);
/* The unit, or else the object, that covers the tile; or NO_ENTITY. */
EntityId shownEntityAt(const Battle *shown, Point tile);
/* These two are true of what the viewer sees now, and false of what it only remembers. */
bool isEntitySeenBy(const Battle *shown, Side viewer, EntityId id);
bool isTileSeenBy(const Battle *shown, Side viewer, Point tile);
/* True if the viewer has explored the tile. */
bool isTileKnownTo(const Battle *shown, Side viewer, Point tile);
