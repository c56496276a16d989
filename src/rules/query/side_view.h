/* A battle as one team believes it to be. The display, the AI and every preview work on a view, so
 * they cannot give away what the team has not seen: it is simply not there. */
#pragma once

#include "rules/state/beliefs.h"
#include "rules/state/command.h"
#include "rules/state/sight.h"

/* `view` is all zeroes or another battle, and the caller frees it. `battle` must be the truth.
 *
 * The view has ids of its own: what the map placed keeps its id, and the rest are numbered as the
 * team finds them. A hidden entity is `gone` and has no type; only its side and last known position
 * remain, if it has one. A unit that the team saw die is `gone` and keeps its type. Unexplored
 * tiles are UNKNOWN_TERRAIN. Other teams' stats are 0. */
void takeView(Battle *view, const Battle *battle, Side side);
/* What takeView() would hold for one entity of the true battle, apart from its attachments. */
Entity entityInView(const Battle *battle, Team team, EntityId id);
/* Likewise for one of its delayed casts. */
DelayedCast castInView(const Battle *battle, Team team, int index);
/* True if the team is shown the entity's variables. */
bool showsVariables(const Battle *battle, Team team, EntityId id);

/* Between the ids of the true battle and of the side's view. Each gives NO_ENTITY for NO_ENTITY,
 * and for an entity that has no id in the other. */
EntityId viewIdOf(const Battle *battle, Side side, EntityId id);
EntityId trueIdOf(const Battle *battle, Side side, EntityId viewId);
/* A command that was chosen in the view of the side to move, with true ids. */
Command toTrueCommand(const Battle *battle, Command command);

/* How many units of that side there are: as far as a view's team knows, or else in truth. */
int knownUnitCount(const Battle *battle, Side side);
/* Likewise, how many pickups there have been. */
int knownPickupTotal(const Battle *battle);

bool seesEnemy(const Battle *battle, Side side);
/* An entity of that type that the side sees now, or NO_ENTITY. NULL matches any enemy. */
EntityId sightedBy(const Battle *battle, Side side, const EntityType *type);
/* From the tile to the nearest unit of the side's team; INT32_MAX if it has none. */
int squaredDistanceToTeam(const Battle *battle, Side side, Point tile);
/* True if the listener, whose turn is starting, now forgets this enemy position. */
bool isLastKnownStale(const Battle *battle, const LastKnownPosition *lastKnown, Side listener);
