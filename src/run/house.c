/* Each floor gets the stops that its act lists, shuffled. Two floors are joined by walking along
 * both from left to right, a step on one or on both at a time, with a way at each pair of stops
 * that the walk visits. */
#include "run/house.h"

#include <stdlib.h>

#include "content/load_scenario.h"
#include "run/state/pools.h"

typedef struct HouseBuilder {
    Run *run;
    const Act *act;
    Random random;
    ARRAY(const void *) used; /* rooms, hazards and elites so far, so that few are met twice */
} HouseBuilder;

static int timesUsed(const HouseBuilder *builder, const void *record)
{
    int count = 0;
    for (int i = 0; i < builder->used.count; i++) {
        count += builder->used.items[i] == record;
    }
    return count;
}

static bool isHere(const HouseBuilder *builder, ActList acts)
{
    return isInAct(builder->run->setup.definition, builder->act, acts);
}

static void considerUnused(const HouseBuilder *builder, Draw *draw, const void *record,
                           ActList acts)
{
    if (isHere(builder, acts)) {
        considerDraw(draw, record, -timesUsed(builder, record));
    }
}

static const void *useDraw(HouseBuilder *builder, const Draw *draw)
{
    ARRAY_PUSH(&builder->used, draw->best);
    return draw->best;
}

static const Room *drawRoom(HouseBuilder *builder)
{
    Draw draw = nextDraw(&builder->random);
    FOR_EACH_RECORD (Room, room, builder->run->content, CATALOGUE_ROOMS) {
        considerUnused(builder, &draw, room, room->acts);
    }
    return useDraw(builder, &draw);
}

static const Hazard *drawHazard(HouseBuilder *builder)
{
    Draw draw = nextDraw(&builder->random);
    FOR_EACH_RECORD (Hazard, hazard, builder->run->content, CATALOGUE_HAZARDS) {
        considerUnused(builder, &draw, hazard, hazard->acts);
    }
    return useDraw(builder, &draw);
}

static const RunGhost *drawElite(HouseBuilder *builder)
{
    Draw draw = nextDraw(&builder->random);
    FOR_EACH_RECORD (RunGhost, ghost, builder->run->content, CATALOGUE_GHOSTS) {
        if (ghost->elite) {
            considerUnused(builder, &draw, ghost, ghost->acts);
        }
    }
    return useDraw(builder, &draw);
}

/* A mod may remove something that the boss's map needs, and the run could never get past it. */
static bool canMeetBoss(const HouseBuilder *builder, const Boss *boss)
{
    if (!isHere(builder, boss->acts)) {
        return false;
    }
    Diagnostics ignored = {0}; /* --check reports these */
    Scenario *scenario = loadScenario(builder->run->content, boss->map, &ignored);
    bool loads = scenario != NULL;
    destroyScenario(scenario);
    freeDiagnostics(&ignored);
    return loads;
}

static const Boss *drawBoss(HouseBuilder *builder)
{
    Draw draw = nextDraw(&builder->random);
    FOR_EACH_RECORD (Boss, boss, builder->run->content, CATALOGUE_BOSSES) {
        if (canMeetBoss(builder, boss)) {
            considerUnused(builder, &draw, boss, boss->acts);
        }
    }
    return useDraw(builder, &draw);
}

/* By weight, which is halved each time that it has been used. */
static const RunObjective *drawObjective(HouseBuilder *builder)
{
    enum { FINENESS = 4 };
    Random random = nextDraw(&builder->random).random;
    const RunObjective *best = NULL;
    int total = 0;
    FOR_EACH_RECORD (RunObjective, objective, builder->run->content, CATALOGUE_OBJECTIVES) {
        if (isHere(builder, objective->acts)) {
            int weight = objective->weight << maxInt(FINENESS - timesUsed(builder, objective), 0);
            total += weight;
            best = randomBelow(&random, total) < weight ? objective : best;
        }
    }
    ARRAY_PUSH(&builder->used, best);
    return best;
}

static void addElite(HouseBuilder *builder, Stop *stop)
{
    Run *run = builder->run;
    stop->elite = drawElite(builder);
    Random random = nextDraw(&builder->random).random;
    for (int i = builder->act->eliteModifiers + rulesOfRun(run).eliteModifiers;
         i > 0 && stop->elite; i--) {
        const Relic *modifier = drawRelic(run, RELIC_ELITE, stop->modifiers, &random);
        if (modifier) {
            APPEND(stop->modifiers, &run->arena, const Relic *, modifier);
        }
    }
}

/* `turn` chooses among the rewards of a plain fight. */
static Stop makeStop(HouseBuilder *builder, StopKind kind, int turn)
{
    const RunDefinition *definition = builder->run->setup.definition;
    Stop stop = {.kind = kind};
    if (!isFightStop(kind)) {
        return stop;
    }
    Range coins = builder->act->coins;
    stop.coins =
        randomBetween(&builder->random, coins.low, coins.high) * (kind == STOP_FIGHT ? 1 : 2);
    stop.boss = kind == STOP_BOSS ? drawBoss(builder) : NULL;
    if (stop.boss) {
        stop.rewards = definition->bossRewards;
        return stop;
    }
    stop.room = drawRoom(builder);
    stop.objective = drawObjective(builder);
    stop.hazard = drawHazard(builder);
    if (kind != STOP_FIGHT) {
        stop.kind = STOP_ELITE; /* also for a boss's stop in an act that has no boss */
        stop.rewards = definition->eliteRewards;
        addElite(builder, &stop);
    } else if (definition->fightRewards.count > 0) {
        stop.rewards =
            (RewardList){&definition->fightRewards.items[turn % definition->fightRewards.count], 1};
    }
    return stop;
}

static Stop *makeStops(HouseBuilder *builder, const FloorPlan *plan)
{
    int count = plan->stops.count;
    Stop *stops = arenaAllocate(&builder->run->arena, (size_t)count, sizeof *stops);
    int turn = randomBelow(&builder->random, 840); /* a multiple of any number of rewards */
    for (int i = 0; i < count; i++) {
        Stop stop = makeStop(builder, plan->stops.items[i], turn);
        turn += stop.kind == STOP_FIGHT;
        int place = randomBelow(&builder->random, i + 1);
        stops[i] = stops[place];
        stops[place] = stop;
    }
    return stops;
}

/* True if the two stops lie no more than about one place apart, with both floors the same width. */
static bool areNear(int lower, int lowerCount, int upper, int upperCount)
{
    int gap = abs((2 * lower + 1) * upperCount - (2 * upper + 1) * lowerCount);
    return lower < lowerCount && upper < upperCount && gap <= 2 * maxInt(lowerCount, upperCount);
}

static void joinFloors(Stop *stops, int count, int upperCount, Random *random)
{
    enum { PLAIN_PERCENT = 15 }; /* of steps, which add no branch */
    int lower = 0;
    int upper = 0;
    for (stops[0].exits = 1; lower < count - 1 || upper < upperCount - 1;
         stops[lower].exits |= 1 << upper) {
        bool lowerMay = upper == upperCount - 1 || areNear(lower + 1, count, upper, upperCount);
        bool upperMay = lower == count - 1 || areNear(lower, count, upper + 1, upperCount);
        int roll = randomBelow(random, 100);
        bool bothMay = lower < count - 1 && upper < upperCount - 1;
        if (bothMay && (roll < PLAIN_PERCENT || (!lowerMay && !upperMay))) {
            lower++;
            upper++;
        } else if (lowerMay && (!upperMay || roll % 2)) {
            lower++;
        } else {
            upper++;
        }
    }
}

static bool hasBoss(const HouseBuilder *builder)
{
    FOR_EACH_RECORD (Boss, boss, builder->run->content, CATALOGUE_BOSSES) {
        if (canMeetBoss(builder, boss)) {
            return true;
        }
    }
    return false;
}

/* `below` is the stops of the last floor, which become this one's. */
static void addFloor(HouseBuilder *builder, const FloorPlan *plan, Stop **below)
{
    Run *run = builder->run;
    Stop *stops = makeStops(builder, plan);
    if (*below) {
        joinFloors(*below, run->floors.items[run->floors.count - 1].stops.count, plan->stops.count,
                   &builder->random);
    }
    *below = stops;
    APPEND(run->floors, &run->arena, Floor,
           (Floor){builder->act, plan->threat, {stops, plan->stops.count}});
}

void buildHouse(Run *run)
{
    static const StopKind BOSS_FLOOR[] = {STOP_BOSS};
    ActList acts = run->setup.definition->acts;
    HouseBuilder builder = {.run = run};
    Stop *below = NULL;
    for (int i = 0; i < acts.count; i++) {
        const Act *act = builder.act = acts.items[i];
        builder.random = forkRandom(rollsFor(run, FOR_HOUSE), (uint64_t)i);
        for (int j = 0; j < act->floors.count; j++) {
            addFloor(&builder, &act->floors.items[j], &below);
        }
        if (hasBoss(&builder)) {
            addFloor(&builder,
                     &(FloorPlan){{BOSS_FLOOR, 1}, act->floors.items[act->floors.count - 1].threat},
                     &below);
        }
    }
    ARRAY_FREE(&builder.used);
}

Stop makeAmbush(Run *run, StopKind kind)
{
    HouseBuilder builder = {
        .run = run, .act = currentFloor(run)->act, .random = rollsFor(run, FOR_AMBUSH)};
    Stop stop = makeStop(&builder, kind, randomBelow(&builder.random, 840));
    ARRAY_FREE(&builder.used);
    return stop;
}
