/* A sum of points that remembers its largest gains, so that the AI's reasons are the very terms
 * that it added up. All zeroes is an empty score. Private to src/tactics. */
#pragma once

#include "ai/planner.h"

/* Sums stop at MOST_POINTS, so that no numbers in a mod can overflow them. */
enum { POINTS_PER_HP = 100, MOST_POINTS = 10000000, MAX_TERMS = 4 };

typedef struct Term {
    Reason reason;
    int points;
} Term;

typedef struct Score {
    int total;
    int termCount;
    Term terms[MAX_TERMS]; /* largest first */
} Score;

/* For points that need no explaining. */
void adjustScore(Score *score, int points);
/* A loss counts towards the total, but is never a reason. */
void addTerm(Score *score, Reason reason, int points);
void addScore(Score *score, const Score *more);
void addShare(Score *score, const Score *more, int64_t part, int64_t whole);
void renameTerms(Score *score, ReasonKind from, ReasonKind to);
/* Sets the plan's score and reasons. There is always at least one reason. */
void explainPlan(Plan *plan, const Score *score);

static inline int shareOf(int points, int64_t part, int64_t whole)
{
    int64_t share = points * part / whole;
    return (int)(share > MOST_POINTS ? MOST_POINTS : share < -MOST_POINTS ? -MOST_POINTS : share);
}

static inline int percentOf(int points, int percent)
{
    return shareOf(points, percent, 100);
}
