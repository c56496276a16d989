/* Finds the best spell to cast from each tile where a unit might stand. A search borrows its
 * inputs, and owns its scratch battle and lists until freeCastSearch(). */
#pragma once

#include "ai/evaluate/command_value.h"
#include "ai/evaluate/escapes.h"

typedef struct CastOption {
    const Ability *ability; /* NULL for none */
    Point at;
    Score score;      /* with castCost() subtracted */
    Point endsAt;     /* where it leaves the caster */
    bool repositions; /* see CommandValue */
} CastOption;

/* A tile to stand on, and the way there. */
typedef struct MoveOption {
    Point at;
    Command steps[2];
    int stepCount;
    int ap;               /* left on arrival */
    Score score;          /* of going there and staying */
    bool searchFully;     /* also try the spells that cannot be cached */
    int surprise;         /* what the real rules say of the way there, less the estimate */
    bool inBlast;         /* beside something that may explode */
    PendingValue pending; /* while the unit stands here */
    CastOption best;
} MoveOption;

typedef ARRAY(MoveOption) MoveOptions;

/* What the outcome of the current spell may depend on, apart from its target. */
typedef struct Dependence {
    bool tile;      /* exactly where the caster stands */
    bool direction; /* from which of eight directions it comes */
    bool distance;  /* from how far, and on what ground the caster stands */
} Dependence;

/* The value of the current spell on the current target, from any tile that has the same key. */
typedef struct CachedCast {
    uint64_t key;
    bool allowed, repositions, breaksStalemate;
    Score onHit;
    int onMiss;
} CachedCast;

enum { MAX_CACHED_CASTS = 24 };

/* All zeroes is ready for use. */
typedef struct CastSearch {
    const GoalField *field;
    const Danger *danger;
    MoveOptions *options;
    Battle scratch; /* the caster is put on each option's tile in this copy */
    bool fighting;
    int walk;        /* the distance to the furthest option from which it could still cast */
    Escapes escapes; /* only if the unit has an ability that lands later */
    int bestPending; /* the highest pending value among those options */
    bool reactive;   /* some entity has a trigger that a spell may set off */

    int slot, target, option; /* how far it has got */
    int64_t slotStartWork;    /* the decision's rulesWork when it came to this ability */
    Route targets;
    int range; /* no target further than this from an option is in range */
    Dependence dependence;
    CachedCast cache[MAX_CACHED_CASTS];
    int cacheCount;
    Route area; /* scratch */

    ARRAY(CastOption) firstCasts; /* the useful casts from the unit's own tile */
} CastSearch;

/* Fills in each option's `best`. The first option must be where the unit stands in the danger's
 * battle. All three are borrowed until the search ends. */
void startCastSearch(CastSearch *search, AiContext *ai, const GoalField *field,
                     const Danger *danger, MoveOptions *options);
bool advanceCastSearch(CastSearch *search, AiContext *ai);
void freeCastSearch(CastSearch *search);

/* True for a spell that only moves its caster. The move search tries those, and this one does
 * not. */
bool isTeleportOnly(const Ability *ability);
bool hasAbilityThatLandsLater(const Entity *unit);
