/* Where on the map a run of events has changed something. Sight and auras are brought up to date
 * only near there, so that their cost does not grow with the map. Private to src/rules. */
#pragma once

#include "rules/resolve/resolver.h"

typedef struct Changes {
    int firstEvent, endEvent;
    bool any;
    Box bounds;
    bool surroundings; /* an object or the terrain has changed, so that lines of sight may have */
    bool sightRange;   /* a unit's sight may have become shorter */
} Changes;

/* For the events from `firstEvent` on. With `statuses`, gaining or losing any status counts. */
Changes findChanges(const Resolver *resolver, int firstEvent, bool statuses);
/* True if the event may change what its own entity sees, or where it is seen. */
bool changesSight(const Event *event);

/* True if the entity may be within `reach` tiles of a change. */
static inline bool isNearChanges(const Changes *changes, const Entity *entity, int reach)
{
    Box box = changes->bounds;
    return overlaps(entity, (Box){{box.from.x - reach, box.from.y - reach},
                                  {box.to.x + reach, box.to.y + reach}});
}
