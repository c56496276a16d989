/* What data files define: terrain, statuses, abilities and types of entity. None of it changes
 * during a battle. The loader owns it all, and the tables in content/ explain each field.
 *
 * Sprites, sounds and colours are stored here as plain names and numbers. The rules never read
 * them. */
#pragma once

#include "rules/state/feature_set.h"
#include "rules/state/sides.h"

enum { MAX_MAP_SIZE = 512, MAX_ENTITIES = 8192, MAX_ABILITIES = 12, MAX_RANGE = 32 };

typedef struct DeathScene DeathScene;
typedef struct Temperament Temperament;
typedef struct Variation Variation;

enum { MAX_TERRAIN_COST = 1000 };

typedef enum TerrainStyle { STYLE_FLOOR, STYLE_WALL, STYLE_PATCH, STYLE_PROP } TerrainStyle;

struct Terrain {
    const char *id, *name, *help;
    bool blocksMove, blocksSight;
    bool swallows; /* a pit: it blocks movement, and kills a unit that is pushed in */
    int cost;      /* hundredths of a tile of movement */
    bool skimmed;
    bool slippery; /* a unit that is pushed or pulled does not stop on it */
    int damage;
    const char *element;
    int cover;
    Features features; /* only tags, triggers and auras */

    TerrainStyle style;
    const char *sprite;
    Colour colour, light;
};

/* A status or a relic. A relic is a status that lasts until it is taken away. */
struct Status {
    const char *id, *name, *help;
    bool isRelic;
    int rounds; /* how many of its bearer's turns it works on */
    int damage;
    const char *element;
    int absorb;
    bool reacts; /* short for a trigger: on `enemy_move`, `attack` the other, and end */
    bool alerts;
    Features features;

    const char *icon, *aura, *particle;
    Colour colour;
};

/* The tiles that an ability hits. `area` is the size of each. */
typedef enum Shape {
    SHAPE_CIRCLE, /* around the target */
    SHAPE_LINE,   /* from the caster through the target */
    SHAPE_CONE,   /* likewise, a quarter of a circle wide */
    SHAPE_RING,   /* the rim of the circle */
    SHAPE_CROSS,  /* the target's row and column */
    SHAPE_CHAIN,  /* the target, then `jumps` more units of the same relation, each near the last */
    SHAPE_MASK    /* the offsets in `mask`, from the target, turned to face away from the caster */
} Shape;

/* An ability with an intent is announced, and lands at the start of its side's next turn. */
typedef enum Intent {
    INTENT_NONE,
    INTENT_LOCKED, /* it follows the unit that it was aimed at */
    INTENT_AIMED,  /* it keeps its direction, and moves with its caster */
    INTENT_GROUND  /* it stays on its tiles */
} Intent;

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

struct Ability {
    const char *id, *name, *help;
    unsigned targets; /* Target bits */
    int range, minRange;
    int accuracy; /* 0: it cannot miss */
    int falloff;
    bool sureHit; /* it cannot miss a target that has no cover from that side */
    int graze;    /* the damage of a miss, and of a locked intent against cover */
    Shape shape;
    int area; /* for a mask, the loader sets this to the distance of its furthest tile */
    int jumps;
    LIST(const Point) mask; /* as it lies when the caster aims upwards */
    bool throughWalls;
    int delay;
    Intent intent; /* always INTENT_NONE if it has a delay */
    /* If above 0, it is aimed at a tile but lands on its caster, and the overwatch that it gives
     * covers this radius around the tile. */
    int watch;
    int cost, ammo, cooldown;
    bool endsTurn;
    bool situational; /* the HUD offers it only where it has a target */
    EffectList effects;

    const char *icon, *projectile, *particle, *emblem, *mark, *sound, *impactSound;
    Trajectory flight;
    Spray spray;
    Colour colour;
};

/* True if what it hits depends on where the caster stands. */
static inline bool hasDirection(const Ability *ability)
{
    return ability->shape == SHAPE_LINE || ability->shape == SHAPE_CONE ||
           ability->shape == SHAPE_MASK;
}

static inline bool landsLater(const Ability *ability)
{
    return ability->delay > 0 || ability->intent != INTENT_NONE;
}

typedef enum EntityKind { KIND_UNIT, KIND_OBJECT } EntityKind;

enum { MAX_UNIT_SIZE = 2 };

struct EntityType {
    const char *id, *name, *help;
    const Variation *variation; /* NULL unless a map or an upgrade made it from the usual one */
    EntityKind kind;
    int hp;
    int spawnWeight;
    Features features; /* its stats and traits add to the members here */
    /* Short for triggers on `death`: `cast` the one, and `spawn` the other. */
    const Ability *onDeath;
    const EntityType *leaves;
    const EntityType *becomes;

    /* Units */
    const char *faction; /* the id of its usual side */
    int size;            /* tiles across; read it with sizeOf() */
    int ap, move, sight, ammo, maxAmmo;
    int fightMoves;  /* the most moves in a turn while it is under fire; 0 for no limit */
    unsigned traits; /* Trait bits */
    LIST(const Ability *) abilities;
    LIST(const Status *) relics;
    int becomesAt;              /* short for a trigger on `hurt`: `phase` */
    LIST(const int) phaseMarks; /* percentages of its hit points; only for a boss's bar */
    const Temperament *temperament;
    const char *orders; /* the id of the map's orders that it starts with; may be NULL */

    /* Objects */
    bool blocksMove, blocksSight;
    unsigned crossedBy;      /* Trait bits */
    unsigned openedBy;       /* Trait bits */
    const Ability *onPickup; /* short for a trigger on `pickup`: the taker casts it on itself */
    bool usable;             /* for a map's `use` trigger; read it with isUsable() */
    int useCost;             /* in actions */

    const char *sprite, *voice, *stepSound, *deathSound, *changeSound;
    const DeathScene *deathScene;
    Colour tint, light;
    bool flat;
    const char *music;
};

static inline int sizeOf(const EntityType *type)
{
    return type->size > 1 ? type->size : 1;
}

/* True if a unit can use the object, or pick it up. */
bool isUsable(const EntityType *type);
bool isPickup(const EntityType *type);
/* True if the type's usual side has that id. */
bool hasFaction(const EntityType *type, const char *id);
/* The first effect of that kind, or NULL. */
const Effect *findEffect(const Ability *ability, EffectKind kind);
/* The first effect that deals damage to what the ability is aimed at, or NULL. */
const Effect *findDamage(const Ability *ability);

/* The numbers that belong to no one unit or spell. */
/* The element of the damage that a collision deals. */
#define COLLISION_ELEMENT "collision"

typedef struct Rules {
    int minChance;
    int collisionDamage;
    int lastFew;
    int quietRounds;
    int memoryRounds;
    int sightingLimit, deploymentLimit;
    struct FaultLog *faults; /* for mistakes in data that show only in play; may be NULL */
} Rules;
