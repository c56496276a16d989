#include "ai/outcome.h"

#include <stdlib.h>

#include "ai/change.h"
#include "ai/worth.h"

enum {
    ANY_SPELL = 10, /* so that nobody casts for nothing */
    COOLDOWN_ROUND = 15,
    STAYS_ON_MARK = 45, /* percent: most will step off a marked tile, but that costs them too */
    FORECAST_WORK_PER_UNIT = 10,
    ODDS_SCALE = 1 << 20
};

/* The outcomes of one command, as they are visited. */
typedef struct Trial {
    Change change;
    Appraisal appraisal;
    Battle *typical; /* if set, receives the outcome whose worth is nearest the mean */
    int typicalWorth;
    int outcomes;
} Trial;

int priceOf(const Entity *caster, const Ability *ability)
{
    int ammo = ammoWorth(caster->ammo) - ammoWorth(maxInt(0, caster->ammo - ability->ammo));
    int wait = COOLDOWN_ROUND * clampInt(ability->cooldown - 1, 0, 4);
    return ANY_SPELL + percentOf(ammo + wait, caster->type->temperament->thrift);
}

static Verdict judge(Trial *trial, const Battle *after, const EventList *events)
{
    Mind *mind = trial->change.mind;
    mind->work += WORK_OUTCOME + after->entities.count / 2 + events->count * 2;
    trial->change.after = after;
    return judgeChange(&trial->change, events);
}

static void sumOutcome(void *context, const Battle *after, const EventList *events, int64_t odds)
{
    Trial *trial = context;
    Appraisal *appraisal = &trial->appraisal;
    Verdict verdict = judge(trial, after, events);
    int64_t share = odds / (CERTAIN / ODDS_SCALE);
    addShare(&appraisal->gain, &verdict.score, share, ODDS_SCALE);
    appraisal->shift += shareOf(verdict.shift, share, ODDS_SCALE);
    appraisal->displaces |= verdict.displaces;
    if (trial->outcomes++ == 0) {
        appraisal->endsAt = entityOf(after, trial->change.bearing->unit)->at;
        trial->typicalWorth = verdict.score.total - verdict.shift;
        if (trial->typical) {
            copyBattle(trial->typical, after);
        }
    }
}

static void keepTypical(void *context, const Battle *after, const EventList *events, int64_t odds)
{
    (void)odds;
    Trial *trial = context;
    Verdict verdict = judge(trial, after, events);
    int mean = trial->appraisal.gain.total - trial->appraisal.shift;
    int worth = verdict.score.total - verdict.shift;
    if (abs(worth - mean) < abs(trial->typicalWorth - mean)) {
        trial->typicalWorth = worth;
        copyBattle(trial->typical, after);
    }
}

static void runTrial(Trial *trial, const Command *command, OutcomeVisitor visit)
{
    Mind *mind = trial->change.mind;
    Refusal refusal = visitOutcomes(&mind->forecaster, trial->change.before, command, visit, trial);
    trial->appraisal.allowed = refusal == ALLOWED;
    mind->work += mind->forecaster.work / FORECAST_WORK_PER_UNIT;
    mind->work += command->kind == COMMAND_MOVE ? 80 * WORK_PATH_TILE : WORK_STEP;
}

static Appraisal appraisePrompt(Mind *mind, const Bearing *bearing, const Battle *battle,
                                const Command *command)
{
    Trial trial = {.change = {mind, bearing, command->ability, .before = battle}};
    runTrial(&trial, command, sumOutcome);
    return trial.appraisal;
}

static bool isDelayed(const Command *command)
{
    return command->ability && command->ability->delay > 0;
}

/* A delayed spell is tried as if it landed at once, by a caster with a copy that has no delay. */
static Appraisal appraiseDelayed(Mind *mind, const Bearing *bearing, const Battle *battle,
                                 const Command *command)
{
    const Entity *caster = entityOf(battle, command->unit);
    Ability prompt = *command->ability;
    prompt.delay = 0;
    const Ability *abilities[MAX_ABILITIES];
    for (int i = 0; i < caster->type->abilities.count; i++) {
        const Ability *ability = caster->type->abilities.items[i];
        abilities[i] = ability == command->ability ? &prompt : ability;
    }
    EntityType standIn = *caster->type;
    standIn.abilities.items = abilities;
    copyBattle(&mind->pretence, battle);
    mind->pretence.entities.items[command->unit].type = &standIn;
    Command now = {COMMAND_CAST, command->unit, command->target, &prompt};
    Appraisal landed = appraisePrompt(mind, bearing, &mind->pretence, &now);

    /* Its terms may point at the copies, which must not outlive this function. */
    const EntityType *whom = landed.gain.terms[0].reason.whom;
    Reason reason = {REASON_MARKS, whom == &standIn ? caster->type : whom, command->ability};
    Appraisal appraisal = {.allowed = landed.allowed, .endsAt = caster->at};
    addTerm(&appraisal.gain, reason, percentOf(landed.gain.total, STAYS_ON_MARK));
    return appraisal;
}

Appraisal appraiseCommand(Mind *mind, const Bearing *bearing, const Battle *battle,
                          const Command *command)
{
    return isDelayed(command) ? appraiseDelayed(mind, bearing, battle, command)
                              : appraisePrompt(mind, bearing, battle, command);
}

int imagineCommand(Mind *mind, const Bearing *bearing, const Battle *battle, const Command *command,
                   Battle *after)
{
    Trial trial = {.change = {mind, bearing, command->ability, .before = battle}, .typical = after};
    runTrial(&trial, command, sumOutcome);
    if (!trial.appraisal.allowed) {
        copyBattle(after, battle);
        return 0;
    }
    if (trial.outcomes > 1) {
        runTrial(&trial, command, keepTypical);
    }
    /* The mean alone would count a likely kill once here and again when the survivor is finished
     * off; the typical outcome alone would not tell a 60% shot from a 90% one. */
    int mean = trial.appraisal.gain.total - trial.appraisal.shift;
    int worth = (3 * mean + trial.typicalWorth) / 4;
    if (isDelayed(command)) {
        worth += appraiseDelayed(mind, bearing, battle, command).gain.total;
    }
    const Entity *unit = entityOf(battle, command->unit);
    return command->ability ? worth - priceOf(unit, command->ability) : worth;
}
