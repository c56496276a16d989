/* Every choice gets a score on the scale of `ai_pick`, on which a usual spell or relic is worth 50.
 * A little noise, which follows from the seed, makes different runs try different builds. A stop is
 * worth its own score plus that of the best way on from it to the end of the act. */
#include "run/ai/run_planner.h"

#include <assert.h>
#include <limits.h>

#include "base/hash.h"
#include "run/state/pools.h"
#include "run/state/squad.h"

enum {
    USUAL_REWARD = 50,
    PER_RELATIVE = 4, /* for each thing of the same family that the squad has */
    MOST_RELATIVES = 6,
    PER_HIT_POINT = 3,
    SCAR = 40,
    NOISE = 30,
    COINS_PER_POINT = 2
};

/* The same for a record throughout a run, so that the AI does not swap back and forth. */
static int tasteFor(const Run *run, const char *id)
{
    Random random = forkRandom(seedRandom(run->setup.seed, STREAM_AI), hashText(0, id));
    return randomBelow(&random, NOISE) - NOISE / 2;
}

static int worthOf(const Run *run, const char *id, int aiPick, Families families)
{
    return aiPick + PER_RELATIVE * minInt(countFamilies(run, families), MOST_RELATIVES) +
           tasteFor(run, id);
}

static int worthOfSpell(const Run *run, const RunSpell *spell)
{
    return worthOf(run, spell->id, spell->aiPick, spell->families);
}

static int worthOfRelic(const Run *run, const Relic *relic)
{
    return worthOf(run, relic->status.id, relic->aiPick, relic->families);
}

/* Hit points count double below half health. */
static int worthOfHealth(const Run *run, const Member *member, int change)
{
    int full = fullHealthOf(run, member);
    int before = healthOf(run, member);
    int after = clampInt(before + change, 1, full);
    return PER_HIT_POINT * (after - before + minInt(after, full / 2) - minInt(before, full / 2));
}

static int worthOfHealing(const Run *run, int percent)
{
    int worth = 0;
    for (int i = 0; i < run->squad.count; i++) {
        const Member *member = &run->squad.items[i];
        worth += worthOfHealth(run, member, fullHealthOf(run, member) * percent / 100);
    }
    return worth;
}

static int worthOfOffer(const Run *run, RunChoice choice)
{
    const Offer *offer = &run->offers.items[choice.index];
    switch (offer->kind) {
    case OFFER_SPELL:
        if (needsSlot(run, offer)) {
            CarriedSpell lost = run->squad.items[offer->member].spells.items[choice.detail];
            return worthOfSpell(run, offer->spell) -
                   worthOfSpell(run, lost.spell) * (2 + lost.improved) / 2;
        }
        return worthOfSpell(run, offer->spell);
    case OFFER_IMPROVEMENT:
        return worthOfSpell(run, offer->spell) * 4 / 5;
    case OFFER_RELIC:
        return worthOfRelic(run, offer->relic);
    case OFFER_CURE:
        return SCAR;
    default:
        return worthOfHealing(run, offer->percent);
    }
}

/* What a fight is likely to cost, which rises steeply as the squad weakens. */
static int costOfFight(const Run *run, bool isElite)
{
    int wounds = worthOfHealing(run, 100);
    return isElite ? 70 + 2 * wounds : 25 + wounds / 2;
}

static int worthToMember(const Run *run, const RunEffect *effect, const Member *member)
{
    switch (effect->kind) {
    case RUN_HEAL:
        return worthOfHealth(run, member, effect->amount);
    case RUN_HURT:
        return worthOfHealth(run, member, -effect->amount);
    case RUN_LEARN:
        return member->spells.count < spellSlotsOf(run, member) ? USUAL_REWARD * 4 / 5 : 0;
    case RUN_FORGET:
        return -USUAL_REWARD;
    case RUN_IMPROVE:
        return USUAL_REWARD * 2 / 3;
    case RUN_SCAR:
        return -SCAR;
    case RUN_CURE:
        return member->scars.count > 0 ? SCAR : 0;
    default:
        return 0;
    }
}

static int worthToSquad(const Run *run, const RunEffect *effect)
{
    switch (effect->kind) {
    case RUN_COINS:
        return maxInt(effect->amount, -run->coins) / COINS_PER_POINT;
    case RUN_RELIC:
        return effect->relic ? worthOfRelic(run, effect->relic) : USUAL_REWARD;
    case RUN_LOSE_RELIC:
        return effect->relic ? -worthOfRelic(run, effect->relic) : -USUAL_REWARD;
    case RUN_REWARD:
        return USUAL_REWARD * 6 / 5;
    case RUN_NEXT_FIGHT:
        return (effect->relic->aiPick - USUAL_REWARD / 2) / 2;
    case RUN_AMBUSH:
        return USUAL_REWARD * (1 + effect->elite) - costOfFight(run, effect->elite);
    default:
        return 0;
    }
}

static int worthOfEffect(const Run *run, const RunEffect *effect, int chosen)
{
    int sum = 0;
    for (int i = 0; i < run->squad.count; i++) {
        sum +=
            worthToMember(run, effect, &run->squad.items[effect->who == WHO_CHOSEN ? chosen : i]);
    }
    return worthToSquad(run, effect) +
           (effect->who == WHO_ALL ? sum : sum / maxInt(run->squad.count, 1));
}

static int worthOfOption(const Run *run, RunChoice choice)
{
    const EventOption *option = &currentEvent(run)->options.items[choice.index];
    int chosen = option->wizard ? findInSquad(run, option->wizard) : choice.detail;
    int64_t sum = 0;
    int weights = 0;
    for (int i = 0; i < option->outcomes.count; i++) {
        const EventOutcome *outcome = &option->outcomes.items[i];
        weights += outcome->weight;
        for (int j = 0; j < outcome->effects.count; j++) {
            sum +=
                (int64_t)outcome->weight * worthOfEffect(run, &outcome->effects.items[j], chosen);
        }
    }
    return (int)(sum / maxInt(weights, 1)) - option->price / COINS_PER_POINT +
           tasteFor(run, option->text);
}

static int worthOfStop(const Run *run, const Stop *stop)
{
    const RunDefinition *definition = run->setup.definition;
    if (isFightStop(stop->kind)) {
        return USUAL_REWARD * stop->rewards.count + stop->coins / COINS_PER_POINT -
               costOfFight(run, stop->kind != STOP_FIGHT);
    }
    return stop->kind == STOP_SHOP
               ? minInt(USUAL_REWARD * run->coins / maxInt(definition->prices.relic, 1),
                        3 * USUAL_REWARD) *
                     2 / 3
           : stop->kind == STOP_REST
               ? maxInt(worthOfHealing(run, definition->restPercent), USUAL_REWARD * 4 / 5)
               : USUAL_REWARD * 4 / 5;
}

static int worthOfWay(const Run *run, int index)
{
    int next = run->route.count;
    int last = next;
    while (last + 1 < run->floors.count &&
           run->floors.items[last + 1].act == run->floors.items[next].act) {
        last++;
    }
    int above[MAX_STOPS_ON_FLOOR] = {0};
    for (int i = last; i >= next; i--) {
        int here[MAX_STOPS_ON_FLOOR] = {0};
        for (int j = 0; j < run->floors.items[i].stops.count; j++) {
            const Stop *stop = &run->floors.items[i].stops.items[j];
            int onward = i == last ? 0 : INT_MIN / 2;
            for (int k = 0; k < MAX_STOPS_ON_FLOOR && i < last; k++) {
                onward = stop->exits & (1 << k) ? maxInt(onward, above[k]) : onward;
            }
            /* The squad may be in another state by then, so later stops count for less. */
            here[j] = worthOfStop(run, stop) + onward * 2 / 3;
        }
        for (int j = 0; j < MAX_STOPS_ON_FLOOR; j++) {
            above[j] = here[j];
        }
    }
    return above[index];
}

static int worthOfChoice(const Run *run, RunChoice choice, Random *random)
{
    switch (choice.kind) {
    case CHOOSE_STOP:
        return worthOfWay(run, choice.index) + randomBelow(random, NOISE);
    case CHOOSE_OFFER:
        return worthOfOffer(run, choice) -
               run->offers.items[choice.index].price / (2 * COINS_PER_POINT);
    case CHOOSE_OPTION:
        return worthOfOption(run, choice);
    default:
        return NOISE / 3; /* so that it does not trade a spell for one that is hardly better */
    }
}

RunChoice planRunChoice(const Run *run, Level level)
{
    RunChoices choices = {0};
    listRunChoices(run, &choices);
    assert(choices.count > 0);
    Random random =
        forkRandom(rollsFor(run, FOR_AI), (uint64_t)run->coins * PHASE_COUNT + run->phase);
    RunChoice best = choices.items[0];
    for (int i = 0, bestWorth = INT_MIN; i < choices.count; i++) {
        int worth = level == LEVEL_EASY ? randomBelow(&random, 1000)
                                        : worthOfChoice(run, choices.items[i], &random);
        if (worth > bestWorth) {
            best = choices.items[i];
            bestWorth = worth;
        }
    }
    ARRAY_FREE(&choices);
    return best;
}

/* The number of ways to choose `count` of `total`, or about a million if that is less. */
static uint64_t countSquads(int total, int count)
{
    enum { MOST = 1 << 20 };
    uint64_t ways = count <= total;
    for (int i = 0; i < count && ways > 0; i++) {
        ways = ways * (uint64_t)(total - i) / (uint64_t)(i + 1);
        ways = ways > MOST ? MOST : ways;
    }
    return ways;
}

void pickSquad(const Content *content, RunSetup *setup, Arena *arena)
{
    WizardList wizards = {0};
    listWizards(content, setup->definition, &wizards);
    int wanted = setup->definition->squadSize;
    uint64_t squads = countSquads(wizards.count, wanted);
    uint64_t rank = squads > 0 ? setup->seed % squads : 0;
    setup->squad.count = 0;
    for (int i = 0; i < wizards.count && wanted > 0; i++) {
        uint64_t withThis = countSquads(wizards.count - i - 1, wanted - 1);
        if (rank < withThis || wizards.count - i == wanted) {
            APPEND(setup->squad, arena, const RunWizard *, wizards.items[i]);
            wanted--;
        } else {
            rank -= withThis;
        }
    }
    ARRAY_FREE(&wizards);
}
