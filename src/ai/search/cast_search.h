/* Finds the best spell to cast from each tile where a unit might stand. A search borrows its
 * inputs, and owns its scratch battle and lists until freeCastSearch(). */
#pragma once

#include "ai/evaluate/command_value.h"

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
    int ap;           /* left on arrival */
    Score score;      /* of going there and staying */
    bool searchFully; /* also try the spells that cannot be cached */
    bool inBlast;     /* beside something that may explode */
    CastOption best;
} MoveOption;

typedef ARRAY(MoveOption) MoveOptions;

/* All zeroes is ready for use. */
typedef struct CastSearch {
    const GoalField *field;
    const Danger *danger;
    MoveOptions *options;
    Battle scratch; /* the caster is put on each option's tile in this copy */
    bool fighting;

    int slot, target, option; /* how far it has got */
    Route targets;
    /* The value of a hit with the current spell and target, for each direction it comes from. */
    struct {
        bool known;
        CommandValue value;
    } cache[3][3];

    ARRAY(CastOption) firstCasts; /* the useful casts from the unit's own tile */
} CastSearch;

/* Fills in each option's `best`. The first option must be where the unit stands in the danger's
 * battle. All three are borrowed until the search ends. */
void startCastSearch(CastSearch *search, const GoalField *field, const Danger *danger,
                     MoveOptions *options);
bool advanceCastSearch(CastSearch *search, AiContext *ai);
void freeCastSearch(CastSearch *search);

/* True for a spell that only moves its caster. The move search tries those, and this one does
 * not. */
bool isTeleportOnly(const Ability *ability);
