/* What one unit could do with the rest of its turn, and the few best of those drafts.
 * Private to src/tactics. */
#pragma once

#include "ai/stances.h"

typedef struct Draft {
    Command steps[MAX_PLAN_STEPS]; /* in the scene; none if the unit waits */
    int stepCount;
    Point endsAt;
    bool displaces; /* see Appraisal */
    Score score;
} Draft;

enum { MAX_DRAFTS = 6 };

typedef enum DraftPhase { PHASE_STANCES, PHASE_CASTS, PHASE_OPENER, PHASE_SEQUEL } DraftPhase;

/* All zeroes is ready for use. */
typedef struct DraftSearch {
    const Bearing *bearing;
    Danger danger;
    DraftPhase phase;
    StanceSearch places;
    CastSearch casts;

    /* Trying a second spell after a first. */
    int openersTried, openersToTry;
    Battle afterOpener;
    Danger dangerAfter;
    Stances standing;
    CastSearch sequels;

    /* The result: at least one, best first, and no two alike. */
    Draft drafts[MAX_DRAFTS];
    int draftCount;
} DraftSearch;

/* The bearing says whose drafts. Its unit must have an action left. The battle is the scene's or
 * follows from it, and must stay as it is until the search ends. */
void startDrafts(DraftSearch *search, Mind *mind, const Bearing *bearing, const Battle *battle,
                 int openers);
bool advanceDrafts(DraftSearch *search, Mind *mind);
void freeDrafts(DraftSearch *search);

/* The score of the best draft that ends on the stance, once the search is over. */
int bestScoreAt(const DraftSearch *search, const Stance *stance);
