/* A locked intent is judged afresh from where its caster and its target now stand. An aimed one
 * keeps two tiles, which move with its caster. If it is a projectile, it flies from one towards the
 * other and lands on the first thing in its way. */
#include "rules/query/intents.h"

#include "rules/query/hit_chance.h"
#include "rules/state/validation.h"

/* NULL if the id is NO_ENTITY, or the unit is dead or hidden. */
static const Entity *livingUnit(const Battle *battle, EntityId id)
{
    return id != NO_ENTITY && isUnit(entityOf(battle, id)) ? entityOf(battle, id) : NULL;
}

/* Finds the tile of a locked intent's target to shoot at: the nearest, or else any in reach.
 * Returns false if the battle lacks the caster or the target. */
static bool findLockedAim(const Battle *battle, const DelayedCast *cast, Aim *aim)
{
    const Entity *caster = livingUnit(battle, cast->caster);
    if (cast->ability->intent != INTENT_LOCKED || !caster || !livingUnit(battle, cast->target)) {
        return false;
    }
    Box body = footprintOf(entityOf(battle, cast->target));
    *aim = (Aim){cast->caster, cast->ability, caster->at, nearestTile(body, caster->at)};
    Aim other = *aim;
    FOR_EACH_TILE (tile, body) {
        other.at = tile;
        if (!samePoint(body.from, body.to) && checkReach(battle, aim) != ALLOWED &&
            checkReach(battle, &other) == ALLOWED) {
            *aim = other;
        }
    }
    return true;
}

/* It flies over what units can cross, such as slime. */
static bool stopsProjectile(const Battle *battle, const DelayedCast *cast, Point tile)
{
    EntityId unit = unitAt(battle, tile);
    EntityId id = objectAt(battle, tile);
    const EntityType *object = id == NO_ENTITY ? NULL : entityOf(battle, id)->type;
    return (unit != NO_ENTITY && unit != cast->caster) ||
           (object && object->blocksMove && object->hp > 0 && object->crossedBy == 0);
}

/* A view lets it through unexplored tiles, or a hidden attacker's shot would seem to be stopped. */
static bool isWall(const Battle *battle, const DelayedCast *cast, Point tile)
{
    return !cast->ability->throughWalls && isOpaque(battle, tile) &&
           terrainAt(battle, tile) != &UNKNOWN_TERRAIN;
}

/* The last tile that it reaches on its way. A burst stops before a wall, so that it does not spread
 * to the far side. */
static Point followAim(const Battle *battle, const DelayedCast *cast)
{
    bool flies = cast->ability->intent == INTENT_AIMED && !hasDirection(cast->ability);
    if (!flies && insideMap(battle->map, cast->at)) {
        return cast->at;
    }
    Point last = cast->from;
    for (int step = 1; !samePoint(last, cast->at) && step <= 4 * MAX_MAP_SIZE; step++) {
        Point tile = tileOnLine(battle, cast->from, cast->at, step);
        if (!insideMap(battle->map, tile)) {
            break;
        }
        if (flies && isWall(battle, cast, tile)) {
            return cast->ability->area > 0 ? last : tile;
        }
        last = tile;
        if (flies && stopsProjectile(battle, cast, tile)) {
            break;
        }
    }
    return last;
}

Landing landingOf(const Battle *battle, const DelayedCast *cast)
{
    Aim aim;
    if (findLockedAim(battle, cast, &aim)) {
        return (Landing){cast->ability, muzzleOf(battle, &aim), aim.at, cast->caster, cast->side};
    }
    return (Landing){cast->ability, cast->from, followAim(battle, cast), cast->caster, cast->side};
}

CastResult judgeCast(const Battle *battle, const DelayedCast *cast)
{
    Aim aim;
    if (findLockedAim(battle, cast, &aim)) {
        if (checkReach(battle, &aim) != ALLOWED) {
            return CAST_BLOCKED;
        }
        Box body = footprintOf(entityOf(battle, cast->target));
        bool hasCover =
            !cast->ability->throughWalls && coverAgainst(battle, body, muzzleOf(battle, &aim)) > 0;
        return hasCover ? CAST_COVERED : CAST_LANDS;
    }
    bool pointsOffMap =
        !insideMap(battle->map, cast->at) && samePoint(followAim(battle, cast), cast->from);
    return pointsOffMap ? CAST_BLOCKED : cast->hiddenResult;
}

/* An intent that no side cast, such as a map's, lands with those of the ghosts. */
static int landingTurnOf(const Battle *battle, const Landing *landing)
{
    Side side = landing->side == SIDE_NONE ? SIDE_GHOSTS : landing->side;
    if (landing->ability->intent == INTENT_NONE) {
        return turnAfterRounds(battle, landing->ability->delay);
    }
    return side == sideToMove(battle) ? turnAfterRounds(battle, 1) : comingTurnOf(battle, side);
}

/* A projectile that hits one tile flies on past its target, to the end of its range. */
static Point endOfFlight(const Landing *landing, int range)
{
    Point end = landing->at;
    Point step = directionOf(subtractPoints(end, landing->from));
    while (isStraight(landing->from, end) && !samePoint(end, landing->from) &&
           withinRange(landing->from, addPoints(end, step), range)) {
        end = addPoints(end, step);
    }
    return end;
}

DelayedCast delayedCastFor(const Battle *battle, const Landing *landing)
{
    const Ability *ability = landing->ability;
    /* A caster's death cancels its casts, so one that is already gone is not named. */
    bool isPresent = landing->caster != NO_ENTITY && !entityOf(battle, landing->caster)->gone;
    DelayedCast cast = {ability,
                        isPresent ? landing->caster : NO_ENTITY,
                        landing->side,
                        keepsDirection(ability) ? landing->from : landing->at,
                        landing->at,
                        landingTurnOf(battle, landing),
                        .target = NO_ENTITY};
    if (ability->intent == INTENT_LOCKED) {
        cast.target = landing->side == SIDE_NONE ? unitAt(battle, landing->at)
                                                 : knownUnitAt(battle, landing->side, landing->at);
    } else if (ability->intent == INTENT_AIMED && ability->area == 0 && isPresent) {
        cast.at = endOfFlight(landing, rangeOf(entityOf(battle, landing->caster), ability));
    }
    return cast;
}

int movesLeft(const Battle *battle, const Entity *unit)
{
    if (battle->opening != 0 && unit->side == battle->opening) {
        return (battle->afterSighting || battle->afterPlacing) && unit->moves == 0;
    }
    bool isLimited = unit->type->fightMoves > 0 && isUnderFire(battle, unit->side);
    return isLimited ? maxInt(0, unit->type->fightMoves - unit->moves) : MAX_VALID_ACTIONS;
}

bool watchesTile(const Battle *battle, const Entity *unit, Point tile)
{
    return unit->watchRadius == 0 ||
           withinRange(unit->watchAt, addPoints(tile, battle->origin), unit->watchRadius);
}
