/* A sum of points that remembers its largest gains, so that the reasons shown for a plan are the
 * terms that were really added up. A Score is a plain value, and all zeroes is an empty one. */
#pragma once

#include <assert.h>

#include "ai/context/plan.h"

/* Sums stop at MAX_POINTS, so that no numbers in a mod can overflow them. */
enum { POINTS_PER_HP = 100, VICTORY_POINTS = 100000, MAX_POINTS = 10000000, MAX_TERMS = 4 };

typedef struct ScoreTerm {
    Reason reason;
    int points;
} ScoreTerm;

typedef struct Score {
    int total;
    int termCount;
    ScoreTerm terms[MAX_TERMS]; /* largest first */
} Score;

/* Adds points that have no reason to show. */
void adjustScore(Score *score, int points);
/* A loss counts towards the total, but is never a reason. */
void addTerm(Score *score, Reason reason, int points);
void addScore(Score *score, const Score *more);
void addScaledScore(Score *score, const Score *more, int64_t part, int64_t whole);
void replaceReason(Score *score, ReasonKind from, ReasonKind to);
/* Sets the plan's score and reasons. There is always at least one reason. */
void explainPlan(Plan *plan, const Score *score);

static inline int scalePoints(int points, int64_t part, int64_t whole)
{
    assert(whole > 0);
    int64_t share = points * part / whole;
    return (int)(share > MAX_POINTS ? MAX_POINTS : share < -MAX_POINTS ? -MAX_POINTS : share);
}

static inline int percentOf(int points, int percent)
{
    return scalePoints(points, percent, 100);
}
