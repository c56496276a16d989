/* Whether an ability can be used on a tile, and how likely it is to hit. The real attack, the
 * player's previews and the AI all ask here. */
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

/* A chance to hit and the parts that it is the sum of, in percent. */
typedef struct Chance {
    int total;
    bool aimed; /* false if it cannot miss; the parts are then 0 */
    int accuracy, distance, cover, statuses;
    bool flanked; /* the target has cover, but not from this side */
} Chance;

/* Ammunition, cooldown and limits: all but actions and the target. */
Refusal checkReadiness(const Battle *battle, const Entity *unit, const Ability *ability);
bool isReadyNextTurn(const Battle *battle, const Entity *unit, int slot);
/* The target, its distance and the line to it. */
Refusal checkAim(const Battle *battle, const Aim *aim);
/* Only distance and line, for callers who know that the target is of the right kind. */
Refusal checkReach(const Battle *battle, const Aim *aim);
Chance chanceToHit(const Battle *battle, const Aim *aim);

/* The tile of the caster that the shot leaves from: the nearest that has a line, for a large one.
 */
Point muzzleOf(const Battle *battle, const Aim *aim);
Landing landingFor(const Battle *battle, const Aim *aim);

/* The hit formula itself, for a target that need not be there yet and covers the tiles of `target`.
 * `distance` may be less than that between the aim's tiles, for a shooter who will move first. */
Chance chanceOnTiles(const Battle *battle, const Aim *aim, Box target, int distance, int statuses);
/* How much the terrain beside those tiles takes off a shot from `shooter`. A large unit has cover
 * only along a whole edge. */
int coverAgainst(const Battle *battle, Box target, Point shooter);
/* The amount with the source's power added, if it is an ability's own damage. */
int damageWithPower(const Battle *battle, EntityId source, int amount, bool byAbility);
/* What is left of `amount` after the source's power and the victim's armour, which count only for
 * an ability, and then the victim's resistance. The source may be NO_ENTITY. */
int damageAfterDefences(const Battle *battle, EntityId source, EntityId victim, int amount,
                        const char *element, bool byAbility);
/* Visits each clear tile that the ability reaches within `radius` of `centre`, some of them twice.
 * For a whole range or area, this is much faster than asking about each tile. */
void visitReach(const Battle *battle, const Ability *ability, Point centre, int radius,
                TileVisitor visit, void *context);
/* The one Target bit that describes `id` to a caster of that side. */
unsigned relationTo(const Battle *battle, EntityId caster, Side side, EntityId id);
/* True if the ability damages an enemy that it is aimed at, at once. */
bool isAttack(const Ability *ability);
/* What a unit attacks with when nobody chooses: its first attack that is ready now or, if
 * `nextTurn`, will be by its next turn. NULL if there is none.
 *
 * `aim` may be NULL. With one, as for a plain click, an attack that can hit its tile comes first,
 * and none but the unit's very first may have a cooldown. If none is ready, that first one is
 * returned, so that its refusal can be shown. */
const Ability *defaultAttack(const Battle *battle, const Entity *unit, bool nextTurn,
                             const Aim *aim);
/* True if a caster who stood at `from` could change places with the partner. */
bool canSwap(const Battle *battle, const Entity *caster, Point from, const Entity *partner);
/* False once the battle, or the effect's own limit, has no room for another. */
bool canSpawn(const Battle *battle, const Effect *effect, Side side);
/* An id for the next spawn, or NO_ENTITY at the limit. With `mayReuse` false, the id of an object
 * that is gone is used again only if there is no other. */
EntityId freeEntityId(const Battle *battle, bool mayReuse);
/* Whether the unit, standing at `from`, could use the object on the tile. Actions are not checked.
 */
Refusal checkUsing(const Battle *battle, const Entity *unit, Point from, Point tile);
