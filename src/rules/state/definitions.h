/* What data files define: terrain, statuses, abilities and types of entity. None of it changes
 * during a battle. The loader owns it all, and the tables in content/ explain each field.
 *
 * Sprites, sounds and colours are stored here as plain names and numbers. The rules never read
 * them. */
#pragma once

#include <stdbool.h>

#include "base/allocation.h"
#include "base/colour.h"

enum { MAX_MAP_SIZE = 512, MAX_ENTITIES = 8192, MAX_ABILITIES = 8, MAX_RANGE = 32 };

typedef enum Side { SIDE_WIZARDS, SIDE_GHOSTS, SIDE_NONE } Side;
enum { SIDE_COUNT = SIDE_NONE };

static inline Side otherSide(Side side)
{
    return side == SIDE_WIZARDS ? SIDE_GHOSTS : SIDE_WIZARDS;
}

/* Both ends included. */
typedef struct Range {
    int low, high;
} Range;

typedef struct EntityType EntityType;
typedef struct Temperament Temperament;
typedef struct Variation Variation;

enum { MAX_TERRAIN_COST = 1000 };

typedef enum TerrainStyle { STYLE_FLOOR, STYLE_WALL, STYLE_PATCH, STYLE_PROP } TerrainStyle;

typedef struct Terrain {
    const char *id, *name, *help;
    bool blocksMove, blocksSight;
    int cost; /* hundredths of a tile of movement */
    bool skimmed;
    int damage;
    int cover;

    TerrainStyle style;
    const char *sprite;
    Colour colour, light;
} Terrain;

typedef struct Status {
    const char *id, *name, *help;
    int rounds;
    int damage;
    int absorb;
    int ap, move, accuracy, defence;
    bool reacts;
    bool alerts;

    const char *icon, *aura, *particle;
    Colour colour;
} Status;

typedef enum EffectTrait {
    /* What it works on. */
    ON_UNITS = 1 << 0,
    ON_OBSTACLES = 1 << 1,
    ON_DOORS = 1 << 2,
    ON_TILES = 1 << 3,
    /* Its amount is damage. That makes an ability an attack, for clicks, overwatch and the AI. */
    DEALS_DAMAGE = 1 << 4
} EffectTrait;

/* The one table of effects: X(kind, name in data files, the keys that it takes with '!' after a
 * required one, function that does it, traits). Its tooltip is the line `effect.NAME`. */
#define EFFECT_KINDS(X) \
    X(EFFECT_DAMAGE, "damage", "amount! affects", doDamage, \
      ON_UNITS | ON_OBSTACLES | DEALS_DAMAGE) \
    X(EFFECT_HEAL, "heal", "amount! affects", doHeal, ON_UNITS) \
    X(EFFECT_REFILL, "refill", "amount! affects", doRefill, ON_UNITS) \
    X(EFFECT_PUSH, "push", "amount! affects", doPush, ON_UNITS) \
    X(EFFECT_STATUS, "status", "status! affects", doStatus, ON_UNITS) \
    X(EFFECT_SPAWN, "spawn", "type! limit", doSpawn, ON_TILES) \
    X(EFFECT_SWAP, "swap", "affects", doSwap, ON_UNITS) \
    X(EFFECT_TELEPORT, "teleport", "", doTeleport, ON_TILES) \
    X(EFFECT_TRANSFORM, "transform", "affects", doTransform, ON_UNITS | ON_DOORS)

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
    TARGET_OBSTACLE = 1 << 3, /* an object with hit points */
    TARGET_DOOR = 1 << 4,     /* an object that becomes another, with nobody in it */
    TARGET_EMPTY = 1 << 5,    /* a tile where the caster could stand */
    TARGET_TILE = 1 << 6      /* any tile that does not block sight */
} Target;

typedef struct Effect {
    EffectKind kind;
    unsigned affects; /* Target bits */
    Range amount;
    const Status *status;
    const EntityType *type;
    int limit;
} Effect;

static inline bool effectHas(const Effect *effect, EffectTrait trait)
{
#define X(kind, name, keys, function, traits) [kind] = (traits),
    static const unsigned TRAITS[] = {EFFECT_KINDS(X)};
#undef X
    return TRAITS[effect->kind] & trait;
}

typedef enum Trajectory {
    FLIGHT_STRAIGHT,
    FLIGHT_LOB,
    FLIGHT_WEAVE,
    FLIGHT_DROP,
    FLIGHT_STREAK
} Trajectory;
typedef enum Spray {
    SPRAY_BURST,
    SPRAY_RISE,
    SPRAY_RAIN,
    SPRAY_WHIRL,
    SPRAY_GATHER,
    SPRAY_WAVE
} Spray;

typedef struct Ability {
    const char *id, *name, *help;
    unsigned targets; /* Target bits */
    int range, minRange;
    int accuracy; /* 0: it cannot miss */
    int falloff;
    int area;
    bool throughWalls;
    int delay;
    int cost, ammo, cooldown;
    bool endsTurn;
    LIST(const Effect) effects;

    const char *icon, *projectile, *particle, *emblem, *sound, *impactSound;
    Trajectory flight;
    Spray spray;
    Colour colour;
} Ability;

typedef enum EntityKind { KIND_UNIT, KIND_OBJECT } EntityKind;

typedef enum Trait {
    TRAIT_CROSSES_SLIME = 1 << 0,
    TRAIT_TAKES_PICKUPS = 1 << 1,
    TRAIT_OPENS_DOORS = 1 << 2,
    TRAIT_FLOATS = 1 << 3,
    TRAIT_PHASES = 1 << 4,
    TRAIT_ANCHORED = 1 << 5,
    TRAIT_BYSTANDER = 1 << 6
} Trait;

struct EntityType {
    const char *id, *name, *help;
    const Variation *variation; /* NULL unless a map or an upgrade made it from the usual one */
    EntityKind kind;
    int hp;
    int spawnWeight;
    const Ability *onDeath;
    const EntityType *leaves;
    const EntityType *becomes;

    /* Units */
    Side side;
    int ap, move, sight, ammo, maxAmmo;
    unsigned traits; /* Trait bits */
    LIST(const Ability *) abilities;
    int becomesAt;
    const Temperament *temperament;

    /* Objects */
    bool blocksMove, blocksSight;
    unsigned crossedBy; /* Trait bits */
    unsigned openedBy;  /* Trait bits */
    const Ability *onPickup;

    const char *sprite, *voice, *stepSound, *deathSound, *changeSound;
    Colour tint, light;
    bool flat;
};

/* The numbers that belong to no one unit or spell. */
typedef struct Rules {
    int minChance;
    int collisionDamage;
    int lastFew;
    int quietRounds;
    int memoryRounds;
} Rules;
