#include "ai/score.h"

const char *const REASON_NAMES[REASON_COUNT] = {
    [REASON_WAITS] = "waits",
    [REASON_KILLS] = "kills",
    [REASON_HURTS] = "hurts",
    [REASON_FLANKS] = "flanks",
    [REASON_FOCUSES] = "focuses",
    [REASON_HINDERS] = "hinders",
    [REASON_MARKS] = "marks",
    [REASON_SHIFTS] = "shifts",
    [REASON_SETS_UP] = "sets_up",
    [REASON_HEALS] = "heals",
    [REASON_STRENGTHENS] = "strengthens",
    [REASON_WATCHES] = "watches",
    [REASON_ROUSES] = "rouses",
    [REASON_SUMMONS] = "summons",
    [REASON_OBSTRUCTS] = "obstructs",
    [REASON_CLEARS] = "clears",
    [REASON_SCREENS] = "screens",
    [REASON_PICKS_UP] = "picks_up",
    [REASON_COVERS] = "covers",
    [REASON_HIDES] = "hides",
    [REASON_DODGES] = "dodges",
    [REASON_FALLS_BACK] = "falls_back",
    [REASON_REGROUPS] = "regroups",
    [REASON_WANDERS] = "wanders",
    [REASON_APPROACHES] = "approaches",
    [REASON_TRACKS] = "tracks",
    [REASON_SEEKS] = "seeks",
    [REASON_FETCHES] = "fetches",
    [REASON_EXPLORES] = "explores",
    [REASON_LEAVES] = "leaves",
    [REASON_ESCORTS] = "escorts",
    [REASON_BARS] = "bars",
};

void adjustScore(Score *score, int points)
{
    score->total = clampInt(score->total + points, -MOST_POINTS, MOST_POINTS);
}

/* Keeps the largest terms, largest first. */
static void rememberTerm(Score *score, Term term)
{
    int slot = 0;
    while (slot < score->termCount && (score->terms[slot].reason.kind != term.reason.kind ||
                                       score->terms[slot].reason.whom != term.reason.whom)) {
        slot++;
    }
    if (slot < score->termCount) {
        term.reason = score->terms[slot].reason;
        term.points = minInt(term.points + score->terms[slot].points, MOST_POINTS);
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
        rememberTerm(score, (Term){reason, points});
    }
}

void addShare(Score *score, const Score *more, int64_t part, int64_t whole)
{
    adjustScore(score, shareOf(more->total, part, whole));
    for (int i = 0; i < more->termCount; i++) {
        Term term = {more->terms[i].reason, shareOf(more->terms[i].points, part, whole)};
        if (term.points > 0) {
            rememberTerm(score, term);
        }
    }
}

void addScore(Score *score, const Score *more)
{
    addShare(score, more, 1, 1);
}

void renameTerms(Score *score, ReasonKind from, ReasonKind to)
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
        const Term *term = &score->terms[i];
        bool trifling = term->points < score->terms[0].points / 10;
        if (!trifling && !givesReason(plan, term->reason.kind)) {
            plan->reasons[plan->reasonCount++] = term->reason;
        }
    }
    if (plan->reasonCount == 0) {
        plan->reasons[plan->reasonCount++] = (Reason){.kind = REASON_WAITS};
    }
}
