#include "simulation/run_stats.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "rules/mission/objectives.h"
#include "run/state/squad.h"

/* Adds to the row with that id, which is made if there is none. */
static void addToRow(RunStats *stats, RunGroup group, const char *id, RunRow more)
{
    int place = 0;
    while (place < stats->groups[group].count &&
           strcmp(stats->groups[group].items[place].id, id) < 0) {
        place++;
    }
    if (place == stats->groups[group].count ||
        strcmp(stats->groups[group].items[place].id, id) != 0) {
        ARRAY_INSERT(&stats->groups[group], place, (RunRow){.id = arenaString(&stats->arena, id)});
    }
    RunRow *row = &stats->groups[group].items[place];
    row->count += more.count;
    row->wins += more.wins;
    row->picks += more.picks;
    row->casts += more.casts;
    row->rounds += more.rounds;
    row->damage += more.damage;
}

void initRunStats(RunStats *stats, const Content *content, bool countsEscapes)
{
    *stats = (RunStats){0};
    initSimulationStats(&stats->fights, content, countsEscapes);
    /* These are listed even if no run has them. */
    FOR_EACH_RECORD (RunSpell, spell, content, CATALOGUE_SPELLS) {
        addToRow(stats, GROUP_SPELLS, spell->id, (RunRow){0});
    }
    FOR_EACH_RECORD (Relic, relic, content, CATALOGUE_RELICS) {
        if (relic->source == RELIC_REWARD) {
            addToRow(stats, GROUP_RELICS, relic->status.id, (RunRow){0});
        }
    }
}

void freeRunStats(RunStats *stats)
{
    freeSimulationStats(&stats->fights);
    for (int i = 0; i < GROUP_COUNT; i++) {
        ARRAY_FREE(&stats->groups[i]);
    }
    ARRAY_FREE(&stats->carried);
    freeArena(&stats->arena);
}

static void countChoice(void *context, const Run *run, RunChoice choice)
{
    RunStats *stats = context;
    const Offer *offer = choice.kind == CHOOSE_OFFER ? &run->offers.items[choice.index] : NULL;
    if (offer && offer->kind == OFFER_SPELL) {
        addToRow(stats, GROUP_SPELLS, offer->spell->id, (RunRow){.picks = 1});
    } else if (offer && offer->kind == OFFER_RELIC) {
        addToRow(stats, GROUP_RELICS, offer->relic->status.id, (RunRow){.picks = 1});
    }
    stats->runHash = hashNumber(hashNumber(stats->runHash, choice.kind),
                                (uint64_t)choice.index * MAX_SQUAD + (uint64_t)choice.detail);
}

static void countCast(RunStats *stats, const Ability *ability)
{
    FOR_EACH_RECORD (RunSpell, spell, stats->fights.content, CATALOGUE_SPELLS) {
        if (spell->ability == ability || spell->improved == ability) {
            addToRow(stats, GROUP_SPELLS, spell->id, (RunRow){.casts = 1});
        }
    }
}

static void countRunCommand(void *context, const Battle *battle, const Command *command,
                            const EventList *events)
{
    RunStats *stats = context;
    countCommand(&stats->fights, battle, command, events);
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        const Entity *entity = event->entity == NO_ENTITY ? NULL : entityOf(battle, event->entity);
        /* The squad's types are variations; what it summons or guards is not. */
        if (!entity || entity->side != SIDE_WIZARDS || !entity->type->variation) {
            continue;
        }
        if (event->kind == EVENT_DAMAGE) {
            stats->damage += event->damage.amount;
        } else if (event->kind == EVENT_CAST && command->kind == COMMAND_CAST &&
                   event->cast.ability == command->ability) {
            countCast(stats, command->ability);
        }
    }
}

static void countGhosts(RunStats *stats, const Map *map, RunRow row)
{
    Table seen = {0};
    for (int i = 0; i < map->placements.count; i++) {
        const Placement *placed = &map->placements.items[i];
        if (placed->side == SIDE_GHOSTS && !tableGet(&seen, placed->type->id)) {
            tableSet(&seen, placed->type->id, &seen);
            addToRow(stats, GROUP_GHOSTS, placed->type->id, row);
        }
    }
    freeTable(&seen);
}

static void noteCarried(RunStats *stats, const RunSpell *spell)
{
    for (int i = 0; i < stats->carried.count; i++) {
        if (stats->carried.items[i] == spell) {
            return;
        }
    }
    ARRAY_PUSH(&stats->carried, spell);
}

static void countFight(void *context, const Run *run, const Battle *battle)
{
    RunStats *stats = context;
    const Stop *stop = &run->fight;
    RunRow row = {.count = 1,
                  .wins = battle->outcome == OUTCOME_WIZARDS,
                  .rounds = roundsPlayed(battle),
                  .damage = stats->damage};
    const char *kind = stop->boss ? "boss" : stop->kind == STOP_ELITE ? "elite" : "fight";
    const char *ids[GROUP_COUNT] = {
        [GROUP_FLOORS] = arenaFormat(&stats->arena, "%02d_%s_%s", run->route.count,
                                     currentFloor(run)->act->id, kind),
        [GROUP_BOSSES] = stop->boss ? stop->boss->id : NULL,
        [GROUP_OBJECTIVES] = stop->objective ? stop->objective->id : NULL,
        [GROUP_HAZARDS] = stop->hazard ? stop->hazard->id : NULL,
        [GROUP_ROOMS] = stop->room ? stop->room->id : NULL};
    for (RunGroup group = GROUP_FLOORS; group < GROUP_COUNT; group++) {
        if (ids[group]) {
            addToRow(stats, group, ids[group], row);
        }
    }
    for (int i = 0; i < stop->modifiers.count; i++) {
        addToRow(stats, GROUP_MODIFIERS, stop->modifiers.items[i]->status.id, row);
    }
    if (!stop->boss) {
        countGhosts(stats, battle->map, row);
    }
    for (int i = 0; i < run->squad.count; i++) {
        for (int j = 0; j < run->squad.items[i].spells.count; j++) {
            noteCarried(stats, run->squad.items[i].spells.items[j].spell);
        }
    }
    countBattle(&stats->fights, battle);
    stats->damage = 0;
    stats->isUnfinished |= battle->outcome == OUTCOME_OPEN;
    stats->runHash = hashNumber(stats->runHash, hashBattle(battle));
}

RunObserver observerFor(RunStats *stats)
{
    stats->fights.triggers.spansMaps = true;
    return (RunObserver){countChoice, countRunCommand, countFight, stats, &stats->fights.notes};
}

static void countWinOf(RunStats *stats, int shortest, int longest)
{
    if (shortest > 0) {
        stats->shortestWin =
            stats->shortestWin > 0 ? minInt(stats->shortestWin, shortest) : shortest;
        stats->longestWin = maxInt(stats->longestWin, longest);
    }
}

void countRun(RunStats *stats, const Run *run)
{
    RunRow row = {.count = 1, .wins = run->phase == PHASE_WON};
    Line squad = {""};
    for (int i = 0; i < run->squad.count; i++) {
        addToRow(stats, GROUP_WIZARDS, run->squad.items[i].wizard->id, row);
        appendText(&squad,
                   formatLine("%s%s", i > 0 ? "," : "", run->squad.items[i].wizard->id).text);
    }
    addToRow(stats, GROUP_SQUADS, squad.text, row);
    for (int i = 0; i < run->relics.count; i++) {
        addToRow(stats, GROUP_RELICS, run->relics.items[i]->status.id, row);
    }
    for (int i = 0; i < stats->carried.count; i++) {
        addToRow(stats, GROUP_SPELLS, stats->carried.items[i]->id, row);
    }
    int rounds = 0;
    for (int i = 0; i < run->fights.count && row.wins; i++) {
        rounds += run->fights.items[i].rounds;
        stats->wonFights++;
    }
    countWinOf(stats, rounds, rounds);
    stats->wonRounds += rounds;
    stats->runs++;
    stats->wins += row.wins;
    stats->unfinished += stats->isUnfinished;
    stats->hash += hashNumber(stats->runHash, (uint64_t)run->coins);
    stats->carried.count = 0;
    stats->isUnfinished = false;
    stats->runHash = 0;
}

void mergeRunStats(RunStats *into, const RunStats *from)
{
    mergeSimulationStats(&into->fights, &from->fights);
    into->runs += from->runs;
    into->wins += from->wins;
    into->unfinished += from->unfinished;
    into->wonRounds += from->wonRounds;
    into->wonFights += from->wonFights;
    into->hash += from->hash;
    countWinOf(into, from->shortestWin, from->longestWin);
    for (RunGroup group = 0; group < GROUP_COUNT; group++) {
        for (int i = 0; i < from->groups[group].count; i++) {
            addToRow(into, group, from->groups[group].items[i].id, from->groups[group].items[i]);
        }
    }
}
