/* What may be put on screen for a viewer. A viewer of SIDE_NONE is a spectator, who sees
 * everything. */
#pragma once

#include "rules/state/event.h"

/* What the viewer believes the entity to be; NULL if it is hidden or gone. */
const EntityType *typeKnownTo(const Battle *battle, Side viewer, EntityId id);
/* The unit, or else the object, that the viewer believes is on the tile; or NO_ENTITY. */
EntityId entityKnownAt(const Battle *battle, Side viewer, Point tile);
/* These two are true of what the viewer sees now, and false of what it only remembers. */
bool isEntitySeenBy(const Battle *battle, Side viewer, EntityId id);
bool isTileSeenBy(const Battle *battle, Side viewer, Point tile);
/* True if the viewer has explored the tile. */
bool isTileKnownTo(const Battle *battle, Side viewer, Point tile);
/* True if the area that the wizards must reach for that objective is drawn. */
bool isExitShownTo(const Battle *battle, Side viewer, int objective);
