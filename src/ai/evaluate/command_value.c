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
    DELAYED_PERCENT = 45, /* most units leave a marked tile, but that costs them too */
    FORECAST_WORK_PER_UNIT = 10,
    COMMANDS_PER_BUDGET = 10, /* one that takes more than its share has its other rolls sampled */
    POINTS_PER_STALLED_ROUND = 100,
    ODDS_SCALE = 1 << 20
};

/* The outcomes of one command, as they are visited. */
typedef struct Evaluation {
    BattleChange change;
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

static ChangeScore scoreOutcome(Evaluation *evaluation, const Battle *after,
                                const EventList *events)
{
    AiContext *ai = evaluation->change.ai;
    ai->work += WORK_OUTCOME + after->entities.count / 2 + events->count * 2;
    evaluation->change.after = after;
    ChangeScore result = scoreChange(&evaluation->change, events);
    addTerm(&result.score, (Reason){.kind = REASON_ADVANCES},
            scalePoints(ai->forecaster.aiValue, POINTS_PER_HP, 1));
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

static CommandValue evaluateImmediate(AiContext *ai, const GoalField *field, const Battle *battle,
                                      const Command *command)
{
    Evaluation evaluation = {.change = {ai, field, command->ability, .before = battle}};
    visitCommandOutcomes(&evaluation, command, sumOutcome);
    return evaluation.expected;
}

static bool isDelayed(const Command *command)
{
    return command->ability && command->ability->delay > 0;
}

/* A delayed spell is evaluated as if it landed at once: the caster is given a temporary type
 * whose copy of the spell has no delay. */
static CommandValue evaluateDelayed(AiContext *ai, const GoalField *field, const Battle *battle,
                                    const Command *command)
{
    const Entity *caster = entityOf(battle, command->unit);
    Ability immediate = *command->ability;
    immediate.delay = 0;
    const Ability *abilities[MAX_ABILITIES];
    for (int i = 0; i < caster->type->abilities.count; i++) {
        const Ability *ability = caster->type->abilities.items[i];
        abilities[i] = ability == command->ability ? &immediate : ability;
    }
    EntityType casterType = *caster->type;
    casterType.abilities.items = abilities;
    copyBattle(&ai->scratchBattle, battle);
    ai->scratchBattle.entities.items[command->unit].type = &casterType;
    Command now = {COMMAND_CAST, command->unit, command->target, .ability = &immediate};
    CommandValue landed = evaluateImmediate(ai, field, &ai->scratchBattle, &now);

    /* Its terms may point at the copies, which must not outlive this function. */
    const EntityType *subject = landed.gain.terms[0].reason.subject;
    Reason reason = {REASON_MARKS, subject == &casterType ? caster->type : subject,
                     command->ability};
    CommandValue expected = {
        .allowed = landed.allowed, .endsAt = caster->at, .breaksStalemate = landed.breaksStalemate};
    addTerm(&expected.gain, reason, percentOf(landed.gain.total, DELAYED_PERCENT));
    expected.missGain = percentOf(landed.missGain, DELAYED_PERCENT);
    return expected;
}

CommandValue evaluateCommand(AiContext *ai, const GoalField *field, const Battle *battle,
                             const Command *command)
{
    assert(command->unit == field->unit);
    return isDelayed(command) ? evaluateDelayed(ai, field, battle, command)
                              : evaluateImmediate(ai, field, battle, command);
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
    bool breaksStalemate = evaluation.expected.breaksStalemate;
    if (isDelayed(command)) {
        CommandValue landed = evaluateDelayed(ai, field, battle, command);
        value += landed.gain.total;
        breaksStalemate |= landed.breaksStalemate;
    }
    if (!command->ability) {
        return value;
    }
    value -= castCost(entityOf(battle, command->unit), command->ability);
    return breaksStalemate ? value + stalemateBonus(ai, value) : value;
}
