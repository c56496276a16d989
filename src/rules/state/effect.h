/* Effects: the one vocabulary of a spell's `effects`, a trigger's `actions` and a script's calls.
 *
 * An effect first selects entities or tiles, by the first of these that applies:
 *
 *   1. `to`: self or the other party. With `radius`, everything that near to them.
 *   2. `at`, with `radius`, or `area`. These are tiles of the map.
 *   3. In a spell, the spell's area.
 *   4. In a map's trigger, every entity, if it has a filter or gives a status. A status with no
 *      filter goes to the ghosts.
 *   5. Otherwise self, with `radius`. On a terrain, self is the tile and whatever stands there.
 *
 * With `spread`, the tiles are then replaced by all the ground with that tag which is joined to
 * them. The filters `affects`, `tag`, `type` and `side`, and then `condition`, narrow that down.
 * With `nearest`, only that many of what is left are taken. */
#pragma once

#include "base/allocation.h"
#include "base/colour.h"
#include "base/point.h"

typedef struct Ability Ability;
typedef struct Effect Effect;
typedef struct EntityType EntityType;
typedef struct Script Script;
typedef struct Status Status;
typedef struct Terrain Terrain;

/* Both ends included. */
typedef struct Range {
    int low, high;
} Range;

/* All of its boxes together. */
typedef LIST(const Box) Area;

typedef LIST(const Effect) EffectList;

/* A face and a name for dialogue. The rules never read it. */
typedef struct Speaker {
    const char *id, *name, *portrait;
    Colour colour;
    LIST(const char *) units; /* ids or tags; with none, the unit that has its own id */
} Speaker;

typedef enum EffectTrait {
    /* What it works on. With none of these it runs once, and selects nothing. */
    ON_UNITS = 1 << 0,
    ON_OBSTACLES = 1 << 1, /* objects with hit points */
    ON_DOORS = 1 << 2,     /* objects that become another */
    ON_OBJECTS = 1 << 3,   /* any object */
    ON_TILES = 1 << 4,
    /* Its amount is damage. That makes an ability an attack, for clicks and overwatch. */
    DEALS_DAMAGE = 1 << 5,
    /* These keys say what it makes or does, and so are not filters. */
    USES_TYPE = 1 << 6,
    USES_SIDE = 1 << 7,
    USES_TAG = 1 << 8,
    MAP_ONLY = 1 << 9, /* only a map's trigger may have it */
    /* Selects one tile: the first of steps 1 to 5, without an area or radius around it. */
    ON_ONE_TILE = 1 << 10,

    ON_ENTITIES = ON_UNITS | ON_OBSTACLES | ON_DOORS | ON_OBJECTS
} EffectTrait;

/* The one table of effects: X(kind, name in data files, its own keys with '!' after a required one,
 * function that does it, traits). Every effect also takes `if` and `ai_value`, and one that selects
 * takes the keys for that. Its tooltip is the line `effect.NAME`. */
/* clang-format off */
#define EFFECT_KINDS(X) \
    X(EFFECT_DAMAGE, "damage", "amount! element", doDamage, ON_UNITS | ON_OBSTACLES | DEALS_DAMAGE) \
    X(EFFECT_HEAL, "heal", "amount!", doHeal, ON_UNITS) \
    X(EFFECT_REFILL, "refill", "amount!", doRefill, ON_UNITS) \
    /* Gives or takes actions now. */ \
    X(EFFECT_ACTIONS, "actions", "amount!", doActions, ON_UNITS) \
    /* Removes it whatever its hit points and shields. */ \
    X(EFFECT_KILL, "kill", "", doKill, ON_UNITS | ON_OBJECTS) \
    X(EFFECT_PUSH, "push", "amount! sideways", doPush, ON_UNITS) \
    X(EFFECT_PULL, "pull", "amount!", doPull, ON_UNITS) \
    /* Self runs straight at the tile, at most `amount` steps, and stops before anything in its way. */ \
    X(EFFECT_CHARGE, "charge", "amount!", doCharge, ON_ONE_TILE) \
    /* Self throws one thing at the tile. `affects` says what: rules/query/forced_moves.h. */ \
    X(EFFECT_THROW, "throw", "amount", doThrow, ON_ONE_TILE) \
    /* The enemies' intents that are locked on the unit lock on self instead. */ \
    X(EFFECT_DIVERT, "divert", "", doDivert, ON_UNITS) \
    /* Cancels the unit's intents and delayed casts, unless it is a boss. */ \
    X(EFFECT_CANCEL, "cancel", "", doCancel, ON_UNITS) \
    X(EFFECT_SWAP, "swap", "", doSwap, ON_UNITS) \
    /* Moves self to the tile or, if self is not a unit, the other party. */ \
    X(EFFECT_TELEPORT, "teleport", "", doTeleport, ON_ONE_TILE) \
    X(EFFECT_STATUS, "status", "status! rounds", doStatus, ON_UNITS) \
    /* The loader puts the relic in `status`. */ \
    X(EFFECT_GIVE, "give", "relic!", doGive, ON_UNITS) \
    /* Removes one status or relic, or the timed statuses with a tag, or all timed statuses. */ \
    X(EFFECT_DISPEL, "dispel", "status relic tag", doDispel, ON_UNITS | USES_TAG) \
    X(EFFECT_SPAWN, "spawn", "type! limit side status", doSpawn, ON_TILES | USES_TYPE | USES_SIDE) \
    /* Into `type`, or else into what it `becomes`. */ \
    X(EFFECT_TRANSFORM, "transform", "type", doTransform, ON_UNITS | ON_DOORS | USES_TYPE) \
    /* Into what it `becomes`, if its hit points are at `becomes_at` or below. */ \
    X(EFFECT_PHASE, "phase", "", doPhase, ON_UNITS) \
    /* It joins `side`, or else self's side. */ \
    X(EFFECT_SIDE, "side", "side", doSide, ON_UNITS | USES_SIDE) \
    /* Back to the type and side with which it entered the battle. */ \
    X(EFFECT_REVERT, "revert", "", doRevert, ON_UNITS) \
    /* The loader puts `type` in `terrain`. Only ground with `tag` changes, if that is given. */ \
    X(EFFECT_TERRAIN, "terrain", "type! rounds tag", doTerrain, ON_TILES | USES_TYPE | USES_TAG) \
    /* Changes the object on the tile into `type`, or else into what it `becomes`. */ \
    X(EFFECT_DOOR, "door", "type", doDoor, ON_TILES | USES_TYPE) \
    /* The ability lands on the tile, as self's. It is free and cannot miss, and keeps its delay or \
     * intent. */ \
    X(EFFECT_CAST, "cast", "ability!", doCast, ON_ONE_TILE) \
    /* If ground with `tag` lies on the way to the tile, the ability lands from there, onward. */ \
    X(EFFECT_CARRY, "carry", "tag! ability!", doCarry, ON_ONE_TILE | USES_TAG) \
    /* Self shoots with `ability`, or else its default attack, if it could do so on its turn. */ \
    X(EFFECT_ATTACK, "attack", "ability", doAttack, ON_UNITS) \
    /* A variable of the battle or, with `to`, of that entity. */ \
    X(EFFECT_SET, "set", "name! amount! to", doSet, 0) \
    X(EFFECT_SCRIPT, "script", "call! amount", doScript, 0) \
    /* For `side`, or else the wizards. */ \
    X(EFFECT_WIN, "win", "side", doWin, USES_SIDE) \
    X(EFFECT_LOSE, "lose", "side", doLose, USES_SIDE) \
    X(EFFECT_SAY, "say", "who text! mood by", doCue, 0) \
    X(EFFECT_HINT, "hint", "text", doCue, 0) \
    X(EFFECT_LOOK, "look", "at!", doCue, MAP_ONLY) \
    /* Asks `side`, or else the wizards, on its turn. */ \
    X(EFFECT_CHOICE, "choice", "who text! options! side mood", doAsk, MAP_ONLY | USES_SIDE) \
    X(EFFECT_OBJECTIVE, "objective", "objective!", doObjective, MAP_ONLY) \
    /* Gives the unit some of the map's orders or, without `orders`, frees it. */ \
    X(EFFECT_ORDER, "order", "orders", doOrder, ON_UNITS | MAP_ONLY)
/* clang-format on */

typedef enum EffectKind {
#define X(kind, ...) kind,
    EFFECT_KINDS(X)
#undef X
        EFFECT_KIND_COUNT
} EffectKind;

/* What an ability may be aimed at, and what an effect touches. */
typedef enum Target {
    TARGET_ENEMY = 1 << 0,
    TARGET_ALLY = 1 << 1,
    TARGET_SELF = 1 << 2,
    TARGET_OBSTACLE = 1 << 3, /* an object with hit points, or a wall with a `hurt` trigger */
    TARGET_DOOR = 1 << 4,     /* an object that becomes another, with nobody in it */
    TARGET_EMPTY = 1 << 5,    /* a tile where the caster could stand */
    TARGET_TILE = 1 << 6,     /* any tile that does not block sight */
    TARGET_WALL = 1 << 7,     /* terrain that blocks movement */
    TARGET_OBJECT = 1 << 8,   /* any other object */

    TARGET_UNITS = TARGET_ENEMY | TARGET_ALLY | TARGET_SELF
} Target;

typedef enum Recipient { TO_DEFAULT, TO_SELF, TO_OTHER } Recipient;

enum { MAX_OPTIONS = 6 };

/* One answer to a choice. */
typedef struct ChoiceOption {
    const char *text;
    const Script *condition; /* it is offered only if this holds; may be NULL */
    EffectList actions;
    int aiValue; /* the AI takes the highest */
} ChoiceOption;

struct Effect {
    EffectKind kind;

    /* What it selects. Pointers that are NULL, and `affects` that is 0, leave nothing out. */
    Recipient to; /* also the `by` of `say` */
    int radius;
    bool hasTile; /* `at` is given */
    Point at;
    Area area;
    const char *spread; /* a tag of terrain */
    unsigned affects;   /* Target bits */
    const char *tag;
    const EntityType *type;
    const char *side; /* an id */
    const Script *condition;
    int nearest; /* 0 for all */

    Range amount;
    const Script *formula; /* if set, this gives the amount */
    const char *element;
    const Status *status;
    const Terrain *terrain;
    const Ability *ability;
    int rounds; /* 0 for the status's own, or for terrain that stays */
    int limit;
    bool sideways;
    const char *name;      /* of a variable */
    const Script *script;  /* `call` */
    const char *objective; /* an id */
    const char *orders;    /* an id */
    const Speaker *who;
    const char *text, *mood;
    LIST(const ChoiceOption) options;

    int aiValue; /* what the AI adds for making it happen, in hit points */
};

static inline bool effectHas(const Effect *effect, unsigned traits)
{
#define X(kind, name, keys, function, traits) [kind] = (traits),
    static const unsigned TRAITS[] = {EFFECT_KINDS(X)};
#undef X
    return TRAITS[effect->kind] & traits;
}
