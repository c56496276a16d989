#include "run/fights.h"

#include <assert.h>
#include <string.h>

#include "content/run/fight_plan.h"
#include "rules/mission/objectives.h"
#include "run/choices.h"
#include "run/effects.h"
#include "run/state/pools.h"
#include "run/state/squad.h"

static uint64_t seedOfFight(const Run *run)
{
    enum { BITS = 48 }; /* a number of this size survives any JSON reader */
    Random random = rollsFor(run, FOR_FIGHT);
    return nextRandom(&random) >> (64 - BITS);
}

Setup setupOfFight(const Run *run)
{
    assert(run->phase == PHASE_FIGHT);
    Setup setup = {.map = run->fight.boss ? run->fight.boss->map : ARENA_MAP,
                   .seed = seedOfFight(run),
                   .run = run->key,
                   .fight = run->fights.count};
    setControllers(&setup, run->setup.wizards, run->setup.ghosts);
    return setup;
}

static void addOnce(RelicList *relics, const Relic *relic, Arena *arena)
{
    if (findRelic(*relics, relic) < 0) {
        APPEND(*relics, arena, const Relic *, relic);
    }
}

static void handOutRelics(FightPlan *plan, RelicList relics, Arena *arena)
{
    for (int i = 0; i < relics.count; i++) {
        const Relic *relic = relics.items[i];
        for (int j = 0; j < plan->squadSize && relic->holder == HELD_BY_WIZARDS; j++) {
            addOnce(&plan->squad[j].relics, relic, arena);
        }
        if (relic->holder != HELD_BY_WIZARDS) {
            addOnce(relic->holder == HELD_BY_SIDE ? &plan->sideRelics : &plan->ghostRelics, relic,
                    arena);
        }
    }
}

static Fighter fighterOf(const Run *run, const Member *member)
{
    AbilitySet abilities = abilitiesOf(run, member);
    Fighter fighter = {.unit = member->wizard->unit,
                       .abilityCount = abilities.count,
                       .relics = member->scars,
                       .wounds = member->wounds};
    memcpy(fighter.abilities, abilities.items, sizeof fighter.abilities);
    return fighter;
}

static FightPlan planFight(const Run *run, Arena *arena)
{
    const Stop *stop = &run->fight;
    const Floor *floor = currentFloor(run);
    int percent = rulesOfRun(run).threatPercent *
                  (stop->kind == STOP_ELITE ? floor->act->eliteThreatPercent : 100) / 100;
    FightPlan plan = {.seed = seedOfFight(run),
                      .act = floor->act,
                      .boss = stop->boss,
                      .room = stop->room,
                      .objective = stop->objective,
                      .hazard = stop->hazard,
                      .threat = floor->threat * percent / 100,
                      .elite = stop->elite,
                      .leaderRelics = stop->modifiers,
                      .squadSize = run->squad.count};
    FOR_EACH_RECORD (RunGhost, ghost, run->content, CATALOGUE_GHOSTS) {
        if (isInAct(run->setup.definition, floor->act, ghost->acts)) {
            APPEND(plan.ghosts, arena, const RunGhost *, ghost);
        }
    }
    for (int i = 0; i < run->squad.count; i++) {
        plan.squad[i] = fighterOf(run, &run->squad.items[i]);
    }
    handOutRelics(&plan, run->relics, arena);
    handOutRelics(&plan, run->lent, arena);
    for (int i = 0; i < tierCount(run); i++) {
        const Tier *tier = run->setup.definition->tiers.items[i];
        handOutRelics(&plan, tier->relics, arena);
        for (int j = 0; j < tier->bossRelics.count && stop->boss; j++) {
            addOnce(&plan.leaderRelics, tier->bossRelics.items[j], arena);
        }
    }
    return plan;
}

Scenario *makeRunScenario(const Run *run, Diagnostics *diagnostics)
{
    assert(run->phase == PHASE_FIGHT);
    Arena arena = {0};
    FightPlan plan = planFight(run, &arena);
    Scenario *scenario = makeFightScenario(run->content, &plan, diagnostics);
    freeArena(&arena);
    return scenario;
}

const Entity *findSurvivor(const Run *run, const Battle *battle, int member)
{
    const char *unit = run->squad.items[member].wizard->unit->id;
    int earlier = 0; /* members with the same unit */
    for (int i = 0; i < member; i++) {
        earlier += run->squad.items[i].wizard->unit == run->squad.items[member].wizard->unit;
    }
    for (EntityId id = 0; id < battle->map->placements.count; id++) {
        const Placement *placed = &battle->map->placements.items[id];
        if (placed->side == SIDE_WIZARDS && strcmp(placed->type->id, unit) == 0 && earlier-- == 0) {
            /* The id of a dead unit is used again, but never for the squad's own variation. */
            const Entity *entity = entityOf(battle, id);
            return !entity->gone &&
                           (entity->firstType ? entity->firstType : entity->type) == placed->type
                       ? entity
                       : NULL;
        }
    }
    return NULL;
}

static void revive(Run *run, int index)
{
    Member *member = &run->squad.items[index];
    Random random = forkRandom(rollsFor(run, FOR_SCAR), (uint64_t)index);
    const Relic *scar = drawRelic(run, RELIC_SCAR, member->scars, &random);
    if (scar) {
        addScar(run, index, scar);
    }
    int full = fullHealthOf(run, member);
    int health = maxInt(full * run->setup.definition->revivalPercent / 100, 1);
    member->wounds = full - health;
    noteChange(run, (RunChange){.kind = CHANGE_FELL, .member = index, .amount = health});
}

/* Returns how many fell. A survivor keeps its share of damage even if it ended as something else.
 */
static int takeWounds(Run *run, const Battle *battle, bool won)
{
    int fallen = 0;
    for (int i = 0; i < run->squad.count; i++) {
        Member *member = &run->squad.items[i];
        const Entity *survivor = findSurvivor(run, battle, i);
        fallen += !survivor;
        if (survivor) {
            member->wounds = clampInt(statOf(survivor, STAT_HP) - survivor->hp, 0,
                                      fullHealthOf(run, member) - 1);
        } else if (won) {
            revive(run, i);
        }
    }
    return fallen;
}

static void collectWinnings(Run *run)
{
    changeCoins(run, run->fight.coins);
    for (int i = 0; i < run->fight.rewards.count; i++) {
        APPEND(run->rewards, &run->arena, OfferKind, run->fight.rewards.items[i]);
    }
    Random random = forkRandom(rollsFor(run, FOR_EFFECTS), MAX_EVENT_OPTIONS);
    RelicList held = run->relics; /* the effects may replace the run's own list */
    for (int i = 0; i < held.count; i++) {
        applyRunEffects(run, held.items[i]->afterFight, -1, &random);
    }
}

void finishFight(Run *run, const Battle *battle, const char *replay, int bestMove)
{
    assert(run->phase == PHASE_FIGHT && !battle->isView);
    bool won = battle->outcome == OUTCOME_WIZARDS;
    run->changes.count = 0;
    run->lent.count = 0;
    run->hasFight = false;
    FightRecord record = {.floor = maxInt(run->route.count - 1, 0),
                          .kind = run->fight.kind,
                          .won = won,
                          .rounds = roundsPlayed(battle),
                          .replay = replay ? arenaString(&run->arena, replay) : NULL,
                          .bestMove = bestMove};
    record.fallen = takeWounds(run, battle, won);
    APPEND(run->fights, &run->arena, FightRecord, record);
    if (won) {
        collectWinnings(run);
        advanceRun(run);
    } else {
        run->phase = PHASE_LOST;
    }
}
