#include "ai/context/score.h"

#include <assert.h>

void adjustScore(Score *score, int points)
{
    score->total = clampInt(score->total + points, -MAX_POINTS, MAX_POINTS);
}

/* Keeps the largest terms, largest first. */
static void rememberTerm(Score *score, ScoreTerm term)
{
    assert(term.points > 0);
    int slot = 0;
    while (slot < score->termCount && (score->terms[slot].reason.kind != term.reason.kind ||
                                       score->terms[slot].reason.subject != term.reason.subject)) {
        slot++;
    }
    if (slot < score->termCount) {
        term.reason = score->terms[slot].reason;
        term.points = minInt(term.points + score->terms[slot].points, MAX_POINTS);
    } else if (slot < MAX_TERMS) {
        score->termCount++;
    } else if (term.points <= score->terms[--slot].points) {
        return;
    }
    for (; slot > 0 && score->terms[slot - 1].points < term.points; slot--) {
        score->terms[slot] = score->terms[slot - 1];
    }
    score->terms[slot] = term;
}

void addTerm(Score *score, Reason reason, int points)
{
    adjustScore(score, points);
    if (points > 0) {
        rememberTerm(score, (ScoreTerm){reason, points});
    }
}

void addScaledScore(Score *score, const Score *more, int64_t part, int64_t whole)
{
    adjustScore(score, scalePoints(more->total, part, whole));
    for (int i = 0; i < more->termCount; i++) {
        ScoreTerm term = {more->terms[i].reason, scalePoints(more->terms[i].points, part, whole)};
        if (term.points > 0) {
            rememberTerm(score, term);
        }
    }
}

void addScore(Score *score, const Score *more)
{
    addScaledScore(score, more, 1, 1);
}

void replaceReason(Score *score, ReasonKind from, ReasonKind to)
{
    for (int i = 0; i < score->termCount; i++) {
        if (score->terms[i].reason.kind == from) {
            score->terms[i].reason.kind = to;
        }
    }
}

static bool givesReason(const Plan *plan, ReasonKind kind)
{
    for (int i = 0; i < plan->reasonCount; i++) {
        if (plan->reasons[i].kind == kind) {
            return true;
        }
    }
    return false;
}

void explainPlan(Plan *plan, const Score *score)
{
    plan->score = score->total;
    plan->reasonCount = 0;
    for (int i = 0; i < score->termCount && plan->reasonCount < MAX_REASONS; i++) {
        const ScoreTerm *term = &score->terms[i];
        bool negligible = term->points < score->terms[0].points / 10;
        if (!negligible && !givesReason(plan, term->reason.kind)) {
            plan->reasons[plan->reasonCount++] = term->reason;
        }
    }
    if (plan->reasonCount == 0) {
        plan->reasons[plan->reasonCount++] = (Reason){.kind = REASON_WAITS};
    }
}
