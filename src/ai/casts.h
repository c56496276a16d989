/* The best spell from each of the places where a unit might stand. Private to src/tactics. */
#pragma once

#include "ai/outcome.h"

typedef struct Cast {
    const Ability *ability; /* NULL for none */
    Point at;
    Score score;    /* with its price taken off */
    Point endsAt;   /* where it leaves the caster */
    bool displaces; /* see Appraisal */
} Cast;

/* A tile to stand on, and the way there. */
typedef struct Stance {
    Point at;
    Command steps[2];
    int stepCount;
    int ap;        /* left on arrival */
    Score score;   /* of going there and staying */
    bool favoured; /* worth trying even the spells that must be worked out afresh for each tile */
    bool inBlast;  /* beside something that may explode */
    Cast best;
} Stance;

typedef ARRAY(Stance) Stances;

/* All zeroes is ready for use. */
typedef struct CastSearch {
    const Bearing *bearing;
    const Danger *danger;
    Stances *stances;
    Battle trial; /* in which the caster is put on each stance in turn */
    bool fighting;

    int slot, target, stance; /* how far it has got */
    Route targets;
    /* The current spell and target at a sure hit, by the direction that it comes from. */
    struct {
        bool known;
        Appraisal appraisal;
    } seen[3][3];

    ARRAY(Cast) openers; /* every spell that could be cast from the first stance */
} CastSearch;

/* Fills in each stance's `best`. The first stance must be where the unit stands in the danger's
 * battle. All three are borrowed until the search ends. */
void startCasts(CastSearch *search, const Bearing *bearing, const Danger *danger, Stances *stances);
bool advanceCasts(CastSearch *search, Mind *mind);
void freeCasts(CastSearch *search);

/* True for a spell that is only another way to move. Those make stances, and not casts. */
bool isLeap(const Ability *ability);
