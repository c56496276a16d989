#include "run/choices.h"

#include <assert.h>

#include "run/effects.h"
#include "run/house.h"
#include "run/offers.h"
#include "run/state/pools.h"
#include "run/state/squad.h"

static void copySetupInto(Run *run, const RunSetup *setup)
{
    run->setup = *setup;
    run->setup.daily = setup->daily ? arenaString(&run->arena, setup->daily) : NULL;
    run->setup.squad.count = run->setup.locked.count = run->setup.granted.count = 0;
    for (int i = 0; i < setup->squad.count; i++) {
        APPEND(run->setup.squad, &run->arena, const RunWizard *, setup->squad.items[i]);
    }
    for (int i = 0; i < setup->locked.count; i++) {
        APPEND(run->setup.locked, &run->arena, const char *,
               arenaString(&run->arena, setup->locked.items[i]));
    }
    for (int i = 0; i < setup->granted.count; i++) {
        APPEND(run->setup.granted, &run->arena, const Relic *, setup->granted.items[i]);
    }
}

Member startingMember(Run *run, const RunWizard *wizard)
{
    Member member = {.wizard = wizard};
    FOR_EACH_RECORD (RunSpell, spell, run->content, CATALOGUE_SPELLS) {
        if (spell->wizard == wizard && spell->starting &&
            isInRun(run->setup.definition, spell->runs) &&
            member.spells.count < spellSlotsOf(run, &member)) {
            APPEND(member.spells, &run->arena, CarriedSpell, (CarriedSpell){.spell = spell});
        }
    }
    return member;
}

void startRun(Run *run, const Content *content, const RunSetup *setup)
{
    const RunDefinition *definition = setup->definition;
    assert(setup->squad.count > 0 && setup->squad.count <= MAX_SQUAD);
    *run =
        (Run){.content = content, .coins = definition->coins, .rewards = definition->startRewards};
    copySetupInto(run, setup);
    for (int i = 0; i < setup->squad.count; i++) {
        APPEND(run->squad, &run->arena, Member, startingMember(run, setup->squad.items[i]));
    }
    buildHouse(run);
    Random random = rollsFor(run, FOR_EFFECTS);
    for (int i = 0; i < tierCount(run); i++) {
        applyRunEffects(run, definition->tiers.items[i]->onStart, -1, &random);
    }
    for (int i = 0; i < setup->granted.count; i++) {
        gainRelic(run, setup->granted.items[i]);
    }
    advanceRun(run);
}

void advanceRun(Run *run)
{
    run->offers.count = 0;
    bool isLast = run->route.count == run->floors.count;
    if (run->hasFight) {
        run->phase = PHASE_FIGHT;
        return;
    }
    while (run->rewards.count > 0 && !isLast) {
        offerReward(run, run->rewards.items[0]);
        REMOVE(run->rewards, &run->arena, 0);
        if (run->offers.count > 0) {
            run->phase = PHASE_REWARD;
            return;
        }
    }
    run->phase = isLast ? PHASE_WON : PHASE_ROUTE;
    if (!isLast && currentAct(run) != currentFloor(run)->act) {
        healSquad(run, run->setup.definition->actPercent * rulesOfRun(run).healingPercent / 100);
    }
}

bool needsSlot(const Run *run, const Offer *offer)
{
    const Member *member = &run->squad.items[offer->member];
    return offer->kind == OFFER_SPELL && member->spells.count >= spellSlotsOf(run, member);
}

bool needsMember(const EventOption *option)
{
    for (int i = 0; i < option->outcomes.count && !option->wizard; i++) {
        RunEffects effects = option->outcomes.items[i].effects;
        for (int j = 0; j < effects.count; j++) {
            if (effects.items[j].who == WHO_CHOSEN) {
                return true;
            }
        }
    }
    return false;
}

static bool hasWounds(const Run *run)
{
    for (int i = 0; i < run->squad.count; i++) {
        if (run->squad.items[i].wounds > 0) {
            return true;
        }
    }
    return false;
}

/* An earlier purchase may have done what the offer would, or replaced the spell that it improves.
 */
static bool isUseful(const Run *run, const Offer *offer)
{
    const Member *member = &run->squad.items[offer->member];
    int slot = findCarried(member, offer->spell);
    switch (offer->kind) {
    case OFFER_SPELL:
        return slot < 0;
    case OFFER_IMPROVEMENT:
        return slot >= 0 && canImprove(member->spells.items[slot]);
    case OFFER_RELIC:
        return findRelic(run->relics, offer->relic) < 0;
    case OFFER_CURE:
        return findRelic(member->scars, offer->relic) >= 0;
    default:
        return hasWounds(run);
    }
}

static RunRefusal checkOffer(const Run *run, RunChoice choice)
{
    if (choice.index < 0 || choice.index >= run->offers.count) {
        return RUN_NOT_NOW;
    }
    const Offer *offer = &run->offers.items[choice.index];
    int slots = needsSlot(run, offer) ? run->squad.items[offer->member].spells.count : 1;
    return choice.detail < 0 || choice.detail >= slots ? RUN_NOT_NOW
           : offer->taken                              ? RUN_TAKEN
           : !isUseful(run, offer)                     ? RUN_POINTLESS
           : offer->price > run->coins                 ? RUN_TOO_DEAR
                                                       : RUN_ALLOWED;
}

/* An option cannot be had for nothing by a squad that lacks what it would take. */
static RunRefusal checkLosses(const Run *run, RunEffects effects, int chosen)
{
    for (int i = 0; i < effects.count; i++) {
        const RunEffect *effect = &effects.items[i];
        if (effect->kind == RUN_LOSE_RELIC &&
            (effect->relic ? findRelic(run->relics, effect->relic) < 0 : run->relics.count == 0)) {
            return RUN_LACKS_RELIC;
        }
        if (effect->kind == RUN_FORGET && effect->who == WHO_CHOSEN &&
            run->squad.items[chosen].spells.count == 0) {
            return RUN_LACKS_SPELL;
        }
    }
    return RUN_ALLOWED;
}

static int memberOfOption(const Run *run, const EventOption *option, RunChoice choice)
{
    return option->wizard ? findInSquad(run, option->wizard) : choice.detail;
}

static RunRefusal checkOption(const Run *run, RunChoice choice)
{
    if (run->phase != PHASE_EVENT || choice.index < 0 ||
        choice.index >= currentEvent(run)->options.count) {
        return RUN_NOT_NOW;
    }
    const EventOption *option = &currentEvent(run)->options.items[choice.index];
    int member = memberOfOption(run, option, choice);
    RunRefusal refusal =
        choice.detail < 0 || choice.detail >= (needsMember(option) ? run->squad.count : 1)
            ? RUN_NOT_NOW
        : member < 0                                              ? RUN_LACKS_WIZARD
        : option->family && countFamily(run, option->family) == 0 ? RUN_LACKS_FAMILY
        : option->price > run->coins                              ? RUN_TOO_DEAR
                                                                  : RUN_ALLOWED;
    for (int i = 0; i < option->outcomes.count && refusal == RUN_ALLOWED; i++) {
        refusal = checkLosses(run, option->outcomes.items[i].effects, member);
    }
    return refusal;
}

static bool hasOption(const Run *run)
{
    for (int i = 0; i < currentEvent(run)->options.count * run->squad.count; i++) {
        if (checkOption(run, (RunChoice){CHOOSE_OPTION, i / run->squad.count,
                                         i % run->squad.count}) == RUN_ALLOWED) {
            return true;
        }
    }
    return false;
}

static bool hasOffers(const Run *run)
{
    return run->phase == PHASE_REWARD || run->phase == PHASE_REST || run->phase == PHASE_SHOP;
}

RunRefusal checkRunChoice(const Run *run, RunChoice choice)
{
    switch (choice.kind) {
    case CHOOSE_STOP:
        return run->phase != PHASE_ROUTE    ? RUN_NOT_NOW
               : leadsTo(run, choice.index) ? RUN_ALLOWED
                                            : RUN_NO_WAY;
    case CHOOSE_OFFER:
        return hasOffers(run) ? checkOffer(run, choice) : RUN_NOT_NOW;
    case CHOOSE_OPTION:
        return checkOption(run, choice);
    default:
        return hasOffers(run) || run->phase == PHASE_OUTCOME ||
                       (run->phase == PHASE_EVENT && !hasOption(run))
                   ? RUN_ALLOWED
                   : RUN_NOT_NOW;
    }
}

static void listAllowed(const Run *run, RunChoiceKind kind, int indexes, int details,
                        RunChoices *choices)
{
    for (int i = 0; i < indexes * details; i++) {
        RunChoice choice = {kind, i / details, i % details};
        if (checkRunChoice(run, choice) == RUN_ALLOWED) {
            ARRAY_PUSH(choices, choice);
        }
    }
}

void listRunChoices(const Run *run, RunChoices *choices)
{
    listAllowed(run, CHOOSE_STOP, MAX_STOPS_ON_FLOOR, 1, choices);
    listAllowed(run, CHOOSE_OFFER, run->offers.count, MAX_CARRIED_SPELLS, choices);
    listAllowed(run, CHOOSE_OPTION, MAX_EVENT_OPTIONS, run->squad.count, choices);
    listAllowed(run, CHOOSE_LEAVE, 1, 1, choices);
}

static void travel(Run *run, int index)
{
    APPEND(run->route, &run->arena, int, index);
    run->rewardsOffered = 0;
    const Stop *stop = &currentFloor(run)->stops.items[index];
    Random random = rollsFor(run, FOR_EVENT);
    const RunEvent *event = stop->kind == STOP_EVENT ? drawEvent(run, &random) : NULL;
    if (isFightStop(stop->kind)) {
        run->fight = *stop;
        run->hasFight = true;
        advanceRun(run);
    } else if (event) {
        APPEND(run->events, &run->arena, const RunEvent *, event);
        run->phase = PHASE_EVENT;
    } else if (stop->kind == STOP_SHOP) {
        offerShop(run);
        run->phase = PHASE_SHOP;
    } else { /* also for an event's stop in an act that has no events */
        offerRest(run);
        run->phase = PHASE_REST;
    }
}

static void takeOffer(Run *run, RunChoice choice)
{
    run->offers.items[choice.index].taken = true;
    Offer offer = run->offers.items[choice.index];
    const Member *member = &run->squad.items[offer.member];
    changeCoins(run, -offer.price);
    if (offer.kind == OFFER_SPELL) {
        learnSpell(run, offer.member, offer.spell, needsSlot(run, &offer) ? choice.detail : -1);
    } else if (offer.kind == OFFER_IMPROVEMENT) {
        improveSpell(run, offer.member, findCarried(member, offer.spell));
    } else if (offer.kind == OFFER_RELIC) {
        gainRelic(run, offer.relic);
    } else if (offer.kind == OFFER_CURE) {
        cureScar(run, offer.member, findRelic(member->scars, offer.relic));
    } else {
        healSquad(run, offer.percent);
    }
    if (run->phase != PHASE_SHOP) {
        advanceRun(run);
    }
}

static void takeOption(Run *run, RunChoice choice)
{
    const EventOption *option = &currentEvent(run)->options.items[choice.index];
    Random random = forkRandom(rollsFor(run, FOR_EFFECTS), (uint64_t)choice.index);
    run->option = choice.index;
    for (int i = 0, total = 0; i < option->outcomes.count; i++) {
        total += option->outcomes.items[i].weight;
        run->outcome =
            randomBelow(&random, total) < option->outcomes.items[i].weight ? i : run->outcome;
    }
    changeCoins(run, -option->price);
    applyRunEffects(run, option->outcomes.items[run->outcome].effects,
                    memberOfOption(run, option, choice), &random);
    run->phase = PHASE_OUTCOME;
}

RunRefusal makeRunChoice(Run *run, RunChoice choice)
{
    RunRefusal refusal = checkRunChoice(run, choice);
    if (refusal != RUN_ALLOWED) {
        return refusal;
    }
    run->changes.count = 0;
    if (choice.kind == CHOOSE_STOP) {
        travel(run, choice.index);
    } else if (choice.kind == CHOOSE_OFFER) {
        takeOffer(run, choice);
    } else if (choice.kind == CHOOSE_OPTION) {
        takeOption(run, choice);
    } else {
        advanceRun(run);
    }
    return RUN_ALLOWED;
}
