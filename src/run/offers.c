#include "run/offers.h"

#include "run/state/pools.h"
#include "run/state/squad.h"

enum { SHOP_IMPROVEMENTS = 2 };

static void addOffer(Run *run, Offer offer)
{
    APPEND(run->offers, &run->arena, Offer, offer);
}

static bool offerSpell(Run *run, int member, Random *random)
{
    const Member *wizard = &run->squad.items[member];
    const RunSpell *spell =
        spellSlotsOf(run, wizard) > 0 ? drawSpell(run, wizard, NULL, random) : NULL;
    if (spell) {
        addOffer(run, (Offer){.kind = OFFER_SPELL, .member = member, .spell = spell});
    }
    return spell;
}

static bool offerImprovement(Run *run, int member, Random *random)
{
    const Member *wizard = &run->squad.items[member];
    Draw draw = nextDraw(random);
    for (int i = 0; i < wizard->spells.count; i++) {
        if (canImprove(wizard->spells.items[i]) && !isOnOffer(run, wizard->spells.items[i].spell)) {
            considerDraw(&draw, wizard->spells.items[i].spell, 0);
        }
    }
    if (draw.best) {
        addOffer(run, (Offer){.kind = OFFER_IMPROVEMENT, .member = member, .spell = draw.best});
    }
    return draw.best;
}

/* Adds offers of one kind until there are `total` in all, or none is left. The wizards take turns,
 * and the first relic suits the squad. */
static void offerUpTo(Run *run, OfferKind kind, int total, Random *random)
{
    int member = randomBelow(random, run->squad.count);
    for (int tries = 0, failures = 0; run->offers.count < total && failures < run->squad.count;
         tries++) {
        member = (member + 1) % run->squad.count;
        const Relic *relic =
            kind == OFFER_RELIC ? drawRewardRelic(run, NULL, tries == 0, random) : NULL;
        if (relic) {
            addOffer(run, (Offer){.kind = OFFER_RELIC, .relic = relic});
        }
        bool isAdded = kind == OFFER_SPELL         ? offerSpell(run, member, random)
                       : kind == OFFER_IMPROVEMENT ? offerImprovement(run, member, random)
                                                   : relic != NULL;
        failures = isAdded ? 0 : failures + 1;
    }
}

static Random startOffers(Run *run)
{
    run->offers.count = 0;
    return forkRandom(rollsFor(run, FOR_OFFERS), (uint64_t)run->rewardsOffered++);
}

void offerReward(Run *run, OfferKind kind)
{
    Random random = startOffers(run);
    for (int i = 0; i <= OFFER_RELIC; i++) {
        offerUpTo(run, (OfferKind)(((int)kind + i) % (OFFER_RELIC + 1)), rulesOfRun(run).offers,
                  &random);
    }
}

static void offerHealing(Run *run, int percent)
{
    percent = minInt(percent * rulesOfRun(run).healingPercent / 100, 100);
    if (percent > 0) {
        addOffer(run, (Offer){.kind = OFFER_HEALING, .percent = percent});
    }
}

static void offerCures(Run *run)
{
    for (int i = 0; i < run->squad.count; i++) {
        for (int j = 0; j < run->squad.items[i].scars.count; j++) {
            addOffer(run, (Offer){.kind = OFFER_CURE,
                                  .member = i,
                                  .relic = run->squad.items[i].scars.items[j]});
        }
    }
}

void offerRest(Run *run)
{
    startOffers(run);
    offerHealing(run, run->setup.definition->restPercent);
    for (int i = 0; i < run->squad.count; i++) {
        const Member *member = &run->squad.items[i];
        for (int j = 0; j < member->spells.count; j++) {
            if (canImprove(member->spells.items[j])) {
                addOffer(run, (Offer){.kind = OFFER_IMPROVEMENT,
                                      .member = i,
                                      .spell = member->spells.items[j].spell});
            }
        }
    }
    offerCures(run);
}

static int priceOf(const Run *run, OfferKind kind, Random *random)
{
    const Prices *prices = &run->setup.definition->prices;
    const int usual[OFFER_KIND_COUNT] = {[OFFER_SPELL] = prices->spell,
                                         [OFFER_IMPROVEMENT] = prices->improvement,
                                         [OFFER_RELIC] = prices->relic,
                                         [OFFER_HEALING] = prices->healing,
                                         [OFFER_CURE] = prices->cure};
    return usual[kind] * rulesOfRun(run).pricePercent / 100 * randomBetween(random, 80, 120) / 100;
}

void offerShop(Run *run)
{
    Random random = startOffers(run);
    int each = run->setup.definition->offers;
    offerUpTo(run, OFFER_RELIC, each, &random);
    offerUpTo(run, OFFER_SPELL, run->offers.count + each, &random);
    offerUpTo(run, OFFER_IMPROVEMENT, run->offers.count + SHOP_IMPROVEMENTS, &random);
    offerHealing(run, run->setup.definition->shopHealingPercent);
    offerCures(run);
    for (int i = 0; i < run->offers.count; i++) {
        run->offers.items[i].price = priceOf(run, run->offers.items[i].kind, &random);
    }
}
