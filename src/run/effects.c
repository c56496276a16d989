#include "run/effects.h"

#include "base/hash.h"
#include "run/house.h"
#include "run/state/pools.h"
#include "run/state/squad.h"

/* Relics whose effects give and take each other would otherwise never stop. */
enum { MAX_CHANGES = 200, MAX_QUEUED_REWARDS = 16 };

typedef struct RunEffectContext {
    Run *run;
    const RunEffect *effect;
    int first, last; /* the members that it works on */
    Random *random;
} RunEffectContext;

/* NOLINTBEGIN(bugprone-macro-parentheses): a declaration */
#define FOR_EACH_MEMBER(member, context) \
    for (int member = (context)->first; (member) <= (context)->last; (member)++)
/* NOLINTEND(bugprone-macro-parentheses) */

static void giveCoins(const RunEffectContext *context)
{
    changeCoins(context->run, context->effect->amount);
}

static void healMembers(const RunEffectContext *context)
{
    FOR_EACH_MEMBER (member, context) {
        changeHealth(context->run, member, context->effect->amount);
    }
}

static void hurtMembers(const RunEffectContext *context)
{
    FOR_EACH_MEMBER (member, context) {
        changeHealth(context->run, member, -context->effect->amount);
    }
}

static void giveRelic(const RunEffectContext *context)
{
    const RunEffect *effect = context->effect;
    const Relic *relic =
        effect->relic ? effect->relic
                      : drawRewardRelic(context->run, effect->family, false, context->random);
    if (relic) {
        gainRelic(context->run, relic);
    }
}

static void takeRelic(const RunEffectContext *context)
{
    RelicList held = context->run->relics;
    int index = context->effect->relic ? findRelic(held, context->effect->relic)
                : held.count > 0       ? randomBelow(context->random, held.count)
                                       : -1;
    if (index >= 0) {
        removeRelic(context->run, index);
    }
}

static void learnSpells(const RunEffectContext *context)
{
    Run *run = context->run;
    FOR_EACH_MEMBER (member, context) {
        const Member *wizard = &run->squad.items[member];
        const RunSpell *spell = drawSpell(run, wizard, context->effect->family, context->random);
        if (spell && wizard->spells.count < spellSlotsOf(run, wizard)) {
            learnSpell(run, member, spell, -1);
        }
    }
}

static void forgetSpells(const RunEffectContext *context)
{
    FOR_EACH_MEMBER (member, context) {
        int count = context->run->squad.items[member].spells.count;
        if (count > 0) {
            forgetSpell(context->run, member, randomBelow(context->random, count));
        }
    }
}

static void improveSpells(const RunEffectContext *context)
{
    FOR_EACH_MEMBER (member, context) {
        const Member *wizard = &context->run->squad.items[member];
        Draw draw = nextDraw(context->random);
        for (int i = 0; i < wizard->spells.count; i++) {
            if (canImprove(wizard->spells.items[i])) {
                considerDraw(&draw, wizard->spells.items[i].spell, 0);
            }
        }
        if (draw.best) {
            improveSpell(context->run, member, findCarried(wizard, draw.best));
        }
    }
}

static void scarMembers(const RunEffectContext *context)
{
    FOR_EACH_MEMBER (member, context) {
        RelicList scars = context->run->squad.items[member].scars;
        const Relic *scar = context->effect->relic
                                ? context->effect->relic
                                : drawRelic(context->run, RELIC_SCAR, scars, context->random);
        if (scar && findRelic(scars, scar) < 0) {
            addScar(context->run, member, scar);
        }
    }
}

static void cureMembers(const RunEffectContext *context)
{
    FOR_EACH_MEMBER (member, context) {
        if (context->run->squad.items[member].scars.count > 0) {
            cureScar(context->run, member, 0);
        }
    }
}

static void queueReward(const RunEffectContext *context)
{
    if (context->run->rewards.count + context->run->rewardsOffered < MAX_QUEUED_REWARDS) {
        APPEND(context->run->rewards, &context->run->arena, OfferKind, context->effect->reward);
    }
}

static void lendRelic(const RunEffectContext *context)
{
    Run *run = context->run;
    const Relic *relic = context->effect->relic;
    if (findRelic(run->lent, relic) < 0) {
        APPEND(run->lent, &run->arena, const Relic *, relic);
        noteChange(run, (RunChange){.kind = CHANGE_LENT_RELIC, .relic = relic});
    }
}

/* A stop has at most one fight, so a relic that starts one after each fight cannot go on for ever.
 */
static void queueFight(const RunEffectContext *context)
{
    Run *run = context->run;
    bool hasFought = run->fights.count > 0 && run->fights.items[run->fights.count - 1].floor ==
                                                  maxInt(run->route.count - 1, 0);
    if (!hasFought && !run->hasFight) {
        run->fight = makeAmbush(run, context->effect->elite ? STOP_ELITE : STOP_FIGHT);
        run->hasFight = true;
    }
}

static int weakestMember(const Run *run)
{
    int weakest = 0;
    for (int i = 1; i < run->squad.count; i++) {
        weakest = healthOf(run, &run->squad.items[i]) < healthOf(run, &run->squad.items[weakest])
                      ? i
                      : weakest;
    }
    return weakest;
}

void applyRunEffects(Run *run, RunEffects effects, int chosen, Random *random)
{
#define X(kind, name, keys, function, help) [kind] = (function),
    static void (*const FUNCTIONS[])(const RunEffectContext *) = {RUN_EFFECT_KINDS(X)};
#undef X
    int lucky = randomBelow(random, run->squad.count); /* the same for the whole list */
    for (int i = 0; i < effects.count && run->changes.count < MAX_CHANGES; i++) {
        const RunEffect *effect = &effects.items[i];
        int member = effect->who == WHO_WEAKEST                 ? weakestMember(run)
                     : effect->who == WHO_CHOSEN && chosen >= 0 ? chosen
                                                                : lucky;
        bool isAll = effect->who == WHO_ALL;
        FUNCTIONS[effect->kind](&(RunEffectContext){run, effect, isAll ? 0 : member,
                                                    isAll ? run->squad.count - 1 : member, random});
    }
}

void gainRelic(Run *run, const Relic *relic)
{
    if (findRelic(run->relics, relic) < 0) {
        addRelic(run, relic);
        Random random = forkRandom(rollsFor(run, FOR_EFFECTS), hashText(0, relic->status.id));
        applyRunEffects(run, relic->onGain, -1, &random);
    }
}
