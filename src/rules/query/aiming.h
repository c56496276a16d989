/* Whether an ability can be used on a tile. The real attack, the player's
 * previews and the AI all ask here. */
#pragma once

#include "rules/query/shapes.h"
#include "rules/state/command.h"
#include "rules/state/sight.h"

typedef struct Aim {
    EntityId caster;
    const Ability *ability;
    Point from; /* its top left tile, which need not be where it stands now */
    Point at;
} Aim;

/* Ammunition, cooldown and limits: all but actions and the target. */
Refusal checkReadiness(const Battle *battle, const Entity *unit, const Ability *ability);
/* The target, its distance and the line to it. */
Refusal checkAim(const Battle *battle, const Aim *aim);
/* True if the ability throws something, and there is nothing to throw at that tile. */
bool hasNothingToThrow(const Battle *battle, const Aim *aim);
/* Only distance and line, for callers who know that the target is of the right kind. */
Refusal checkReach(const Battle *battle, const Aim *aim);

/* True if the tiles are in one row, column or diagonal. */
bool isStraight(Point from, Point to);
/* The tile of the caster that the shot leaves from: the nearest that has a line, for a large one.
 */
Point muzzleOf(const Battle *battle, const Aim *aim);
Landing landingFor(const Battle *battle, const Aim *aim);

/* Visits each clear tile that the ability reaches within `radius` of `centre`, some of them twice.
 * For a whole range or area, this is much faster than asking about each tile. */
void visitReach(const Battle *battle, const Ability *ability, Point centre, int radius,
                TileVisitor visit, void *context);
/* The unit on the tile, if the side knows of it; else NO_ENTITY. */
EntityId knownUnitAt(const Battle *battle, Side side, Point tile);
/* The one Target bit that describes `id` to a caster of that side. */
unsigned relationTo(const Battle *battle, EntityId caster, Side side, EntityId id);
/* True if a caster who stood at `from` could change places with the partner. */
bool canSwap(const Battle *battle, const Entity *caster, Point from, const Entity *partner);
/* Whether the unit, standing at `from`, could use the object on the tile. Actions are not checked.
 */
Refusal checkUsing(const Battle *battle, const Entity *unit, Point from, Point tile);
