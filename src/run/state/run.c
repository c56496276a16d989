#include "run/state/run.h"

#include <assert.h>
#include <string.h>

void *growList(const void *items, int count, size_t size, Arena *arena)
{
    void *longer = arenaAllocate(arena, (size_t)count + 1, size);
    return count > 0 ? memcpy(longer, items, (size_t)count * size) : longer;
}

void *shrinkList(const void *items, int count, size_t size, int index, Arena *arena)
{
    assert(index >= 0 && index < count);
    void *shorter = arenaCopy(arena, items, (size_t)count, size);
    moveItems(shorter, index + 1, index, &count, size);
    return shorter;
}

void freeRun(Run *run)
{
    freeArena(&run->arena);
    *run = (Run){0};
}

int tierCount(const Run *run)
{
    return minInt(run->setup.tier, run->setup.definition->tiers.count);
}

static int scalePercent(int percent, int factor)
{
    enum { MOST = 1000 };
    return minInt(percent * factor / 100, MOST);
}

RunRules rulesOfRun(const Run *run)
{
    const RunDefinition *definition = run->setup.definition;
    RunRules rules = {.offers = definition->offers,
                      .rewinds = definition->rewinds,
                      .threatPercent = 100,
                      .pricePercent = 100,
                      .healingPercent = 100};
    for (int i = 0; i < tierCount(run); i++) {
        const Tier *tier = definition->tiers.items[i];
        rules.eliteModifiers += tier->eliteModifiers;
        rules.offers += tier->offers;
        rules.rewinds += tier->rewinds;
        rules.threatPercent = scalePercent(rules.threatPercent, tier->threatPercent);
        rules.pricePercent = scalePercent(rules.pricePercent, tier->pricePercent);
        rules.healingPercent = scalePercent(rules.healingPercent, tier->healingPercent);
    }
    rules.offers = clampInt(rules.offers, 1, MAX_OFFERED);
    rules.rewinds = maxInt(rules.rewinds, 0);
    return rules;
}

const Floor *currentFloor(const Run *run)
{
    return &run->floors.items[maxInt(run->route.count - 1, 0)];
}

const Act *currentAct(const Run *run)
{
    return run->phase == PHASE_ROUTE ? run->floors.items[run->route.count].act
                                     : currentFloor(run)->act;
}

bool leadsTo(const Run *run, int stop)
{
    int next = run->route.count;
    if (next == run->floors.count || stop < 0 || stop >= run->floors.items[next].stops.count) {
        return false;
    }
    return next == 0 ||
           (currentFloor(run)->stops.items[run->route.items[next - 1]].exits & (1 << stop));
}

const RunEvent *currentEvent(const Run *run)
{
    bool isOpen = run->phase == PHASE_EVENT || run->phase == PHASE_OUTCOME;
    return isOpen ? run->events.items[run->events.count - 1] : NULL;
}

const EventOutcome *currentOutcome(const Run *run)
{
    const RunEvent *event = run->phase == PHASE_OUTCOME ? currentEvent(run) : NULL;
    const EventOption *option =
        event && run->option < event->options.count ? &event->options.items[run->option] : NULL;
    return option && run->outcome < option->outcomes.count ? &option->outcomes.items[run->outcome]
                                                           : NULL;
}
