/* First, each member that may act next finds its own candidates. Each good candidate then gets a
 * rollout: it is simulated in a copy of the local battle, each other member in turn simulates
 * its best plan from there, and the final positions are scored. Last, the enemy's reply is played
 * after each of the best rollouts, and partly replaces the estimate of what it will do.
 *
 * Rollouts and replies each have a budget of work, and go in order of promise. One that was not
 * reached ranks below all that were, since their values cannot be compared.
 *
 * Simulating a member's plan sets its actions to 0, so each member acts once and a rollout ends.
 * The local battle itself is never changed. */
#include "ai/search/squad_search.h"

#include <assert.h>

#include "ai/context/effect_values.h"
#include "rules/query/side_view.h"

enum {
    PRUNE_MARGIN = 6 * POINTS_PER_HP, /* a candidate this far below the best gets no rollout */
    SUPPORT_FIRST_CASTS = 1,
    /* A reply is one sample of the dice, and need not be what the enemy will choose. */
    MAX_REPLY_PERCENT = 50,
    INTENT_REPLY_PERCENT = 80,
    /* The search's work after which it starts no further rollout, and no further reply. */
    ROLLOUT_WORK = 60000,
    REPLY_WORK = 110000
};

static void startMember(SquadSearch *squad, AiContext *ai)
{
    SquadMember *member = &squad->members[squad->member];
    startPlanSearch(&member->search, ai, &member->field, &ai->local.battle,
                    ai->skill->firstCastsToTry);
}

/* Until it is played, a rollout's value is its gap to the member's best candidate. */
static void listRollouts(SquadSearch *squad)
{
    const PlanSearch *search = &squad->members[squad->member].search;
    for (int i = 0; i < search->candidateCount; i++) {
        const CandidatePlan *candidate = &search->candidates[i];
        int gap = candidate->score.total - search->candidates[0].score.total;
        if (i < MAX_SHOWN_PLANS || gap > -PRUNE_MARGIN) {
            assert(squad->rolloutCount < COUNT_OF(squad->rollouts));
            squad->rollouts[squad->rolloutCount++] =
                (Rollout){squad->member, *candidate, .value = gap};
        }
    }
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
static void scoreFormation(const SquadSearch *squad, AiContext *ai, Battle *battle,
                           Rollout *rollout)
{
    const GoalField *first = &squad->members[0].field;
    PendingValue pending = valuePending(ai, first, battle);
    rollout->estimate = pendingTotal(&pending);
    Score sum = {.total = rollout->estimate +
                          escapesValue(ai, battle, entityOf(battle, first->unit)->at)};
    for (EntityId id = 0; id < battle->entities.count; id++) {
        battle->entities.items[id].ap = battle->entities.items[id].side == ai->side;
    }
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
            adjustScore(&sum, tileScoreTotal(&score));
            rollout->estimate = maxInt(rollout->estimate + score.safety, -MAX_POINTS);
            unit->ap = 0;
        }
    }
    rollout->value += sum.total;
}

/* Starts the search of the next member that can still act, or else finishes the rollout. */
static void startNextSupporter(SquadSearch *squad, AiContext *ai)
{
    Battle *battle = &squad->ends[squad->rollout];
    for (int i = 0; i < squad->memberCount; i++) {
        const GoalField *field = &squad->members[i].field;
        const Entity *unit = entityOf(battle, field->unit);
        if (isUnitOf(unit, ai->side) && unit->ap > 0 && battle->outcome == OUTCOME_OPEN) {
            startPlanSearch(&squad->support, ai, field, battle, SUPPORT_FIRST_CASTS);
            squad->phase = SQUAD_SUPPORT;
            return;
        }
    }
    scoreFormation(squad, ai, battle, &squad->rollouts[squad->rollout++]);
    squad->phase = SQUAD_ROLLOUT;
}

static void startRollout(SquadSearch *squad, AiContext *ai)
{
    Rollout *rollout = &squad->rollouts[squad->rollout];
    rollout->end = squad->rollout;
    copyBattle(&squad->ends[rollout->end], &ai->local.battle);
    rollout->value = simulatePlan(ai, &squad->members[rollout->member].field, &rollout->candidate,
                                  &squad->ends[rollout->end], &squad->spare);
    startNextSupporter(squad, ai);
}

static void advanceSupport(SquadSearch *squad, AiContext *ai)
{
    if (!advancePlanSearch(&squad->support, ai)) {
        Rollout *rollout = &squad->rollouts[squad->rollout];
        int value = simulatePlan(ai, squad->support.field, &squad->support.candidates[0],
                                 &squad->ends[rollout->end], &squad->spare);
        rollout->value += value;
        rollout->support += value;
        startNextSupporter(squad, ai);
    }
}

static void sortRollouts(SquadSearch *squad, int count)
{
    for (int i = 1; i < count; i++) {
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
    for (const Rollout *other = squad->rollouts; other < squad->rollouts + squad->played; other++) {
        if (rollout->candidate.repositions && other->member == rollout->member &&
            !other->candidate.repositions) {
            return rollout->support - other->support;
        }
    }
    return 0;
}

/* Each value becomes a gain over standing still. */
static void finishRollouts(SquadSearch *squad, AiContext *ai)
{
    Rollout standingStill = {0};
    copyBattle(&squad->spare, &ai->local.battle);
    scoreFormation(squad, ai, &squad->spare, &standingStill);
    squad->played = squad->rollout;
    for (Rollout *rollout = squad->rollouts; rollout < squad->rollouts + squad->played; rollout++) {
        addTerm(&rollout->candidate.score, (Reason){.kind = REASON_SETS_UP},
                setUpGain(squad, rollout));
        rollout->value -= standingStill.value;
    }
    sortRollouts(squad, squad->played);
    for (int i = squad->played; i < squad->rolloutCount; i++) {
        squad->rollouts[i].value += squad->rollouts[squad->played - 1].value;
    }
    squad->rollout = 0;
}

static bool hasWorkLeft(const SquadSearch *squad, const AiContext *ai, int budget)
{
    return ai->work - squad->startWork < budget && !isShortOfWork(ai);
}

/* Each candidate takes the score of the whole turn that it starts. */
static void finishScores(SquadSearch *squad)
{
    sortRollouts(squad, squad->rollout);
    for (int i = 0; i < squad->rolloutCount; i++) {
        Rollout *rollout = &squad->rollouts[i];
        rollout->value = i > 0 ? minInt(rollout->value, rollout[-1].value) : rollout->value;
        rollout->candidate.score.total = rollout->value;
    }
}

/* How much the replies count. They decide whether an intent will land. Otherwise they only show
 * danger, and count as much as the unit minds that. */
static int replyPercentOf(const SquadSearch *squad, const AiContext *ai)
{
    const Rollout *best = &squad->rollouts[0];
    for (int i = 0; i < best->candidate.stepCount; i++) {
        const Ability *ability = best->candidate.steps[i].ability;
        if (ability && isAnnounced(ability)) {
            return percentOf(INTENT_REPLY_PERCENT, patienceOf(ai));
        }
    }
    const Entity *unit = entityOf(&ai->local.battle, squad->members[best->member].field.unit);
    return minInt(cautionOf(ai, unit), MAX_REPLY_PERCENT);
}

/* Returns false if no more replies are wanted. One alone would have nothing to be compared with. */
static bool startNextReply(SquadSearch *squad, AiContext *ai)
{
    int wanted = squad->played > 1 && replyPercentOf(squad, ai) > 0
                     ? minInt(squad->played, ai->skill->repliesToSearch)
                     : 0;
    const Rollout *rollout = &squad->rollouts[squad->rollout];
    if (squad->rollout >= wanted || (squad->rollout != 1 && !hasWorkLeft(squad, ai, REPLY_WORK))) {
        finishScores(squad);
        return false;
    }
    startReplySearch(&squad->reply, &squad->members[0].field, &squad->ends[rollout->end]);
    squad->phase = SQUAD_REPLY;
    return true;
}

static bool advanceReply(SquadSearch *squad, AiContext *ai)
{
    if (advanceReplySearch(&squad->reply, ai)) {
        return true;
    }
    Rollout *rollout = &squad->rollouts[squad->rollout];
    int correction = percentOf(squad->reply.value - rollout->estimate, replyPercentOf(squad, ai));
    squad->firstCorrection = squad->rollout == 0 ? correction : squad->firstCorrection;
    rollout->value += correction - squad->firstCorrection;
    squad->rollout++;
    return startNextReply(squad, ai);
}

static bool advanceCandidates(SquadSearch *squad, AiContext *ai)
{
    if (advancePlanSearch(&squad->members[squad->member].search, ai)) {
        return true;
    }
    listRollouts(squad);
    if (++squad->member < squad->starterCount) {
        startMember(squad, ai);
        return true;
    }
    sortRollouts(squad, squad->rolloutCount);
    squad->phase = SQUAD_ROLLOUT;
    return ai->skill->repliesToSearch > 0 && seesEnemy(&ai->local.battle, ai->side) &&
           !isShortOfWork(ai);
}

void startSquadSearch(SquadSearch *squad, AiContext *ai)
{
    assert(squad->starterCount >= 1 && squad->starterCount <= squad->memberCount);
    assert(squad->memberCount <= MAX_SQUAD);
    squad->phase = SQUAD_CANDIDATES;
    squad->member = squad->rollout = squad->rolloutCount = 0;
    squad->startWork = ai->work;
    startMember(squad, ai);
}

bool advanceSquadSearch(SquadSearch *squad, AiContext *ai)
{
    if (squad->phase == SQUAD_CANDIDATES) {
        return advanceCandidates(squad, ai);
    }
    if (squad->phase == SQUAD_REPLY) {
        return advanceReply(squad, ai);
    }
    if (squad->phase == SQUAD_SUPPORT) {
        advanceSupport(squad, ai);
        return true;
    }
    if (squad->rollout == 0 ||
        (squad->rollout < squad->rolloutCount && hasWorkLeft(squad, ai, ROLLOUT_WORK))) {
        startRollout(squad, ai);
        return true;
    }
    finishRollouts(squad, ai);
    return startNextReply(squad, ai);
}

void freeSquadSearch(SquadSearch *squad)
{
    for (int i = 0; i < MAX_SQUAD; i++) {
        ARRAY_FREE(&squad->members[i].field.remainingCost);
        freePlanSearch(&squad->members[i].search);
    }
    for (int i = 0; i < MAX_ROLLOUTS; i++) {
        freeBattle(&squad->ends[i]);
    }
    freePlanSearch(&squad->support);
    freeReplySearch(&squad->reply);
    freeBattle(&squad->spare);
}
