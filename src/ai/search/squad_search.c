/* First, each member that may act next finds its own candidates. Each good candidate then gets a
 * rollout: it is simulated in a copy of the local battle, each other member in turn simulates
 * its best plan from there, and the final positions are scored. The rollouts are sorted by their
 * totals.
 *
 * Simulating a member's plan sets its actions to 0, so each member acts once and a rollout ends.
 * The local battle itself is never changed. */
#include "ai/search/squad_search.h"

#include <assert.h>

#include "rules/query/side_view.h"

enum {
    PRUNE_MARGIN = 6 * POINTS_PER_HP, /* a candidate this far below the best gets no rollout */
    SUPPORT_FIRST_CASTS = 1
};

static void startMember(SquadSearch *squad, AiContext *ai)
{
    SquadMember *member = &squad->members[squad->member];
    startPlanSearch(&member->search, ai, &member->field, &ai->local.battle,
                    ai->skill->firstCastsToTry);
}

static void listRollouts(SquadSearch *squad)
{
    const PlanSearch *search = &squad->members[squad->member].search;
    for (int i = 0; i < search->candidateCount; i++) {
        const CandidatePlan *candidate = &search->candidates[i];
        if (i < MAX_SHOWN_PLANS ||
            candidate->score.total > search->candidates[0].score.total - PRUNE_MARGIN) {
            assert(squad->rolloutCount < COUNT_OF(squad->rollouts));
            squad->rollouts[squad->rolloutCount++] =
                (Rollout){squad->member, *candidate, .value = candidate->score.total};
        }
    }
}

/* Carries out a member's whole turn in the simulated battle, and returns what that gains. */
static int simulateCandidate(SquadSearch *squad, AiContext *ai, const GoalField *field,
                             const CandidatePlan *candidate)
{
    int value = 0;
    for (int i = 0; i < candidate->stepCount; i++) {
        value += simulateCommand(ai, field, &squad->simulated, &candidate->steps[i], &squad->spare);
        Battle before = squad->simulated;
        squad->simulated = squad->spare;
        squad->spare = before;
    }
    squad->simulated.entities.items[field->unit].ap = 0;
    return value;
}

static const GoalField *goalFieldOf(const SquadSearch *squad, EntityId unit)
{
    for (int i = 0; i < squad->memberCount; i++) {
        if (squad->members[i].field.unit == unit) {
            return &squad->members[i].field;
        }
    }
    return NULL;
}

/* Scores the side's positions at the end of the turn. A unit's danger is discounted by the
 * danger to friends who have finished, so marking them finished one by one counts each enemy's
 * attack once. */
static int scoreFormation(SquadSearch *squad, AiContext *ai)
{
    Battle *battle = &squad->simulated;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        battle->entities.items[id].ap = 1;
    }
    int value = 0;
    for (EntityId id = 0; id < ai->local.battle.entities.count; id++) {
        Entity *unit = &battle->entities.items[id];
        const GoalField *field = goalFieldOf(squad, id);
        if (isUnitOf(entityOf(&ai->local.battle, id), ai->side)) {
            /* A dead unit is scored on the tile where it died, or dying would count as escaping
             * danger. */
            Danger danger;
            assessDanger(&danger, ai, battle, id);
            TileScore score =
                scoreTile(ai, field ? field : &(GoalField){.unit = id}, &danger, unit->at);
            value = clampInt(value + tileScoreTotal(&score), -MAX_POINTS, MAX_POINTS);
            unit->ap = 0;
        }
    }
    return value;
}

/* Starts the search of the next member that can still act, or else finishes the rollout. */
static void startNextSupporter(SquadSearch *squad, AiContext *ai)
{
    for (int i = 0; i < squad->memberCount; i++) {
        const GoalField *field = &squad->members[i].field;
        const Entity *unit = entityOf(&squad->simulated, field->unit);
        if (isUnitOf(unit, ai->side) && unit->ap > 0 && squad->simulated.outcome == OUTCOME_OPEN) {
            startPlanSearch(&squad->support, ai, field, &squad->simulated, SUPPORT_FIRST_CASTS);
            squad->phase = SQUAD_SUPPORT;
            return;
        }
    }
    squad->rollouts[squad->rollout++].value += scoreFormation(squad, ai);
    squad->phase = SQUAD_ROLLOUT;
}

static void startRollout(SquadSearch *squad, AiContext *ai)
{
    Rollout *rollout = &squad->rollouts[squad->rollout];
    copyBattle(&squad->simulated, &ai->local.battle);
    rollout->value =
        simulateCandidate(squad, ai, &squad->members[rollout->member].field, &rollout->candidate);
    startNextSupporter(squad, ai);
}

static void sortRollouts(SquadSearch *squad)
{
    for (int i = 1; i < squad->rolloutCount; i++) {
        Rollout rollout = squad->rollouts[i];
        int slot = i;
        for (; slot > 0 && squad->rollouts[slot - 1].value < rollout.value; slot--) {
            squad->rollouts[slot] = squad->rollouts[slot - 1];
        }
        squad->rollouts[slot] = rollout;
    }
}

/* How much more the others gain after this repositioning plan than after the member's best plan
 * that repositions nothing. */
static int setUpGain(const SquadSearch *squad, const Rollout *rollout)
{
    for (const Rollout *other = squad->rollouts; other < squad->rollouts + squad->rolloutCount;
         other++) {
        if (rollout->candidate.repositions && other->member == rollout->member &&
            !other->candidate.repositions) {
            return rollout->support - other->support;
        }
    }
    return 0;
}

/* Each candidate takes the score of the whole turn that it starts, as a gain over standing
 * still. */
static void finishScores(SquadSearch *squad, AiContext *ai)
{
    copyBattle(&squad->simulated, &ai->local.battle);
    int standingStill = scoreFormation(squad, ai);
    for (Rollout *rollout = squad->rollouts; rollout < squad->rollouts + squad->rolloutCount;
         rollout++) {
        addTerm(&rollout->candidate.score, (Reason){.kind = REASON_SETS_UP},
                setUpGain(squad, rollout));
        rollout->candidate.score.total = rollout->value - standingStill;
    }
    sortRollouts(squad);
}

static bool searchesAhead(const AiContext *ai)
{
    return ai->skill->squadSize > 1 && seesEnemy(&ai->local.battle, ai->side);
}

void startSquadSearch(SquadSearch *squad, AiContext *ai)
{
    assert(squad->starterCount >= 1 && squad->starterCount <= squad->memberCount);
    assert(squad->memberCount <= MAX_SQUAD);
    squad->phase = SQUAD_CANDIDATES;
    squad->member = squad->rollout = squad->rolloutCount = 0;
    startMember(squad, ai);
}

bool advanceSquadSearch(SquadSearch *squad, AiContext *ai)
{
    if (squad->phase == SQUAD_CANDIDATES) {
        if (advancePlanSearch(&squad->members[squad->member].search, ai)) {
            return true;
        }
        listRollouts(squad);
        if (++squad->member < squad->starterCount) {
            startMember(squad, ai);
            return true;
        }
        squad->phase = SQUAD_ROLLOUT;
        return searchesAhead(ai);
    }
    if (squad->phase == SQUAD_SUPPORT) {
        if (!advancePlanSearch(&squad->support, ai)) {
            Rollout *rollout = &squad->rollouts[squad->rollout];
            int value =
                simulateCandidate(squad, ai, squad->support.field, &squad->support.candidates[0]);
            rollout->value += value;
            rollout->support += value;
            startNextSupporter(squad, ai);
        }
        return true;
    }
    if (isShortOfWork(ai)) {
        /* The candidates keep their own scores, which unlike unfinished rollouts can be compared.
         */
        for (int i = 0; i < squad->rolloutCount; i++) {
            squad->rollouts[i].value = squad->rollouts[i].candidate.score.total;
        }
        sortRollouts(squad);
        return false;
    }
    if (squad->rollout < squad->rolloutCount) {
        startRollout(squad, ai);
        return true;
    }
    finishScores(squad, ai);
    return false;
}

void freeSquadSearch(SquadSearch *squad)
{
    for (int i = 0; i < MAX_SQUAD; i++) {
        ARRAY_FREE(&squad->members[i].field.remainingCost);
        freePlanSearch(&squad->members[i].search);
    }
    freePlanSearch(&squad->support);
    freeBattle(&squad->simulated);
    freeBattle(&squad->spare);
}
