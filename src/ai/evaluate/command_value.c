/* The rules' forecaster visits each outcome of a command with its probability, and the value is
 * the weighted mean of their scores. To simulate a command, a second pass picks the outcome
 * nearest that mean, so a search continues from one typical battle and uses no real dice. */
#include "ai/evaluate/command_value.h"

#include <assert.h>
#include <stdlib.h>

#include "ai/context/base_values.h"
#include "ai/evaluate/battle_change.h"

enum {
    BASE_CAST_POINTS = 10, /* so that a spell with no effect is never cast */
    POINTS_PER_COOLDOWN_ROUND = 15,
    FORECAST_WORK_PER_UNIT = 10,
    COMMANDS_PER_BUDGET = 10, /* one that takes more than its share has its other rolls sampled */
    POINTS_PER_STALLED_ROUND = 100,
    ODDS_SCALE = 1 << 20
};

/* The outcomes of one command, as they are visited. */
typedef struct Evaluation {
    BattleChange change;
    const PendingValue *pending; /* before the command; NULL if it does not count */
    CommandValue expected;
    Battle *typical; /* if set, receives the outcome nearest the mean */
    int typicalValue;
    int outcomes;
    int64_t startWork; /* the decision's, when the visits began */
} Evaluation;

int castCost(const Entity *caster, const Ability *ability)
{
    int ammo = ammoValue(caster->ammo) - ammoValue(maxInt(0, caster->ammo - ability->ammo));
    int wait = POINTS_PER_COOLDOWN_ROUND * clampInt(ability->cooldown - 1, 0, 4);
    return BASE_CAST_POINTS + percentOf(ammo + wait, caster->type->temperament->thrift);
}

int stalemateBonus(const AiContext *ai, int score)
{
    enum { HALVING_POINTS = 1000 };
    int least = minInt(stalledRoundsOf(ai) * POINTS_PER_STALLED_ROUND, VICTORY_POINTS / 10);
    if (score >= least || score < -VICTORY_POINTS / 2) {
        return 0;
    }
    /* Scores below `least` are squeezed, in order, into its upper half. */
    return least / 2 + scalePoints(least / 2, HALVING_POINTS, HALVING_POINTS + least - score) -
           score;
}

static bool cancelsIntent(const BattleChange *change, const EventList *events)
{
    bool kills = false;
    for (int i = 0; i < events->count; i++) {
        kills |= events->items[i].kind == EVENT_DEATH;
    }
    return !kills && change->after->delayedCasts.count < change->before->delayedCasts.count;
}

static void addPendingChange(ChangeScore *result, const Evaluation *evaluation,
                             const EventList *events)
{
    const BattleChange *change = &evaluation->change;
    const PendingValue *from = evaluation->pending;
    PendingValue to = valuePending(change->ai, change->field, change->after);
    const Ability *ability = change->ability;
    bool adds = change->after->delayedCasts.count > change->before->delayedCasts.count;
    bool onGround = !ability || ability->delay > 0 || ability->intent == INTENT_GROUND;
    ReasonKind harms = !adds ? REASON_REDIRECTS : onGround ? REASON_MARKS : REASON_THREATENS;
    ReasonKind helps = cancelsIntent(change, events) ? REASON_CANCELS : REASON_SAVES;
    Score *score = &result->score;
    addTerm(score, (Reason){harms, to.worstHitEnemy, ability}, to.enemies - from->enemies);
    addTerm(score, (Reason){helps, from->worstHitFriend, ability}, to.friends - from->friends);
    addTerm(score, (Reason){.kind = adds ? REASON_ADVANCES : REASON_BLOCKS}, to.rest - from->rest);
    result->breaksStalemate |=
        adds && to.enemies > from->enemies && stalledRoundsOf(change->ai) > 0;
}

static ChangeScore scoreOutcome(Evaluation *evaluation, const Battle *after,
                                const EventList *events)
{
    AiContext *ai = evaluation->change.ai;
    ai->work += WORK_OUTCOME + after->entities.count / 2 + events->count * 2;
    evaluation->change.after = after;
    ChangeScore result = scoreChange(&evaluation->change, events);
    addTerm(&result.score, (Reason){.kind = REASON_ADVANCES},
            scalePoints(ai->forecaster.aiValue, POINTS_PER_HP, 1));
    if (evaluation->pending) {
        addPendingChange(&result, evaluation, events);
    }
    int64_t spent = ai->work - evaluation->startWork + ai->forecaster.work / FORECAST_WORK_PER_UNIT;
    if (spent > ai->skill->rulesBudget / COMMANDS_PER_BUDGET) {
        ai->forecaster.maxRolls = 1;
    }
    return result;
}

/* True if the command's own spell missed. Any later miss belongs to a trigger. */
static bool missed(const BattleChange *change, const EventList *events)
{
    for (int i = 0; i < events->count && change->ability; i++) {
        EventKind kind = events->items[i].kind;
        if (kind == EVENT_MISS || kind == EVENT_IMPACT || kind == EVENT_MARK) {
            return kind == EVENT_MISS;
        }
    }
    return false;
}

static void sumOutcome(void *context, const Battle *after, const EventList *events, int64_t odds)
{
    Evaluation *evaluation = context;
    CommandValue *expected = &evaluation->expected;
    ChangeScore result = scoreOutcome(evaluation, after, events);
    int64_t share = odds / (CERTAIN / ODDS_SCALE);
    addScaledScore(&expected->gain, &result.score, share, ODDS_SCALE);
    if (missed(&evaluation->change, events)) {
        expected->missGain += scalePoints(result.score.total, share, ODDS_SCALE);
    }
    expected->positional += scalePoints(result.positional, share, ODDS_SCALE);
    expected->repositions |= result.repositions;
    expected->breaksStalemate |= result.breaksStalemate;
    if (evaluation->outcomes++ == 0) {
        expected->endsAt = entityOf(after, evaluation->change.field->unit)->at;
        evaluation->typicalValue = result.score.total - result.positional;
        if (evaluation->typical) {
            copyBattle(evaluation->typical, after);
        }
    }
}

static void keepTypical(void *context, const Battle *after, const EventList *events, int64_t odds)
{
    (void)odds;
    Evaluation *evaluation = context;
    ChangeScore result = scoreOutcome(evaluation, after, events);
    int mean = evaluation->expected.gain.total - evaluation->expected.positional;
    int value = result.score.total - result.positional;
    if (abs(value - mean) < abs(evaluation->typicalValue - mean)) {
        evaluation->typicalValue = value;
        copyBattle(evaluation->typical, after);
    }
}

static void visitCommandOutcomes(Evaluation *evaluation, const Command *command,
                                 OutcomeVisitor visit)
{
    AiContext *ai = evaluation->change.ai;
    if (isOutOfWork(ai)) {
        return;
    }
    evaluation->startWork = ai->work;
    ai->forecaster.maxRolls = isSavingWork(ai) ? 1 : 0;
    Refusal refusal =
        visitOutcomes(&ai->forecaster, evaluation->change.before, command, visit, evaluation);
    evaluation->expected.allowed = refusal == ALLOWED;
    ai->work += ai->forecaster.work / FORECAST_WORK_PER_UNIT;
    ai->work += command->kind == COMMAND_MOVE ? 80 * WORK_PATH_TILE : WORK_STEP;
    ai->rulesWork += ai->work - evaluation->startWork;
}

CommandValue evaluateCommand(AiContext *ai, const GoalField *field, const Battle *battle,
                             const Command *command, const PendingValue *pending)
{
    assert(command->unit == field->unit);
    Evaluation evaluation = {.change = {ai, field, command->ability, .before = battle},
                             .pending = pending};
    visitCommandOutcomes(&evaluation, command, sumOutcome);
    return evaluation.expected;
}

int simulateCommand(AiContext *ai, const GoalField *field, const Battle *battle,
                    const Command *command, Battle *after)
{
    assert(after != battle);
    assert(command->unit == field->unit);
    Evaluation evaluation = {.change = {ai, field, command->ability, .before = battle},
                             .typical = after};
    visitCommandOutcomes(&evaluation, command, sumOutcome);
    if (!evaluation.expected.allowed) {
        copyBattle(after, battle);
        return 0;
    }
    if (evaluation.outcomes > 1 && !isShortOfWork(ai)) {
        visitCommandOutcomes(&evaluation, command, keepTypical);
    }
    /* The mean alone would count a likely kill once here and again when the survivor is finished
     * off; the typical outcome alone would not tell a 60% shot from a 90% one. */
    int mean = evaluation.expected.gain.total - evaluation.expected.positional;
    int value = (3 * mean + evaluation.typicalValue) / 4;
    if (!command->ability) {
        return value;
    }
    value -= castCost(entityOf(battle, command->unit), command->ability);
    return evaluation.expected.breaksStalemate ? value + stalemateBonus(ai, value) : value;
}
