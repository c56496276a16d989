/* Lets the AI play turns on a small map, and records what it did. The numbers that the tests
 * depend on are fixed here, so that balancing breaks none of them; the temperaments are the
 * game's own. */
#pragma once

#include <string.h>

#include "match/autoplay.h"
#include "rules/query/side_view.h"
#include "support/fixture.h"

enum { WIZARD_HP = 25, MAX_TURN_COMMANDS = 64 };

typedef struct PlayedTurn {
    Command commands[MAX_TURN_COMMANDS]; /* without the END_TURN */
    Plan plans[MAX_TURN_COMMANDS];       /* the plan behind each */
    int count;
} PlayedTurn;

/* `units` and `abilities` are further records. */
static inline void pinNumbers(Fixture *f, const char *units, const char *abilities)
{
    Arena arena = {0};
    writeTestFile(f, "data/units.yaml",
                  arenaFormat(&arena,
                              "andy: {hp: 25, move: 5, ammo: 14}\n"
                              "danny: {hp: 25, move: 4}\n"
                              "izzy: {hp: 25}\n"
                              "white_ghost: {hp: 7, move: 3}\n"
                              "lilac_ghost: {hp: 6, move: 2}\n"
                              "blue_ghost: {hp: 9, move: 4}\n"
                              "red_ghost: {hp: 14, move: 4}\n"
                              "green_ghost: {hp: 6, move: 3}\n"
                              "grey_ghost: {hp: 10, move: 4}\n"
                              "ghost_king: {hp: 48, becomes_at: 24}\n%s\n",
                              units));
    writeTestFile(f, "data/abilities.yaml",
                  arenaFormat(&arena,
                              "ghost_bolt: {range: 8, effects: {do: damage, amount: 3-5}}\n"
                              "red_bolt: {range: 6, effects: {do: damage, amount: 4-6}}\n"
                              "explosion: {area: 1, effects: {do: damage, amount: 6}}\n"
                              "gust: {range: 5, effects: {do: push, amount: 3}}\n"
                              "alarm_bell: {area: 10}\n%s\n",
                              abilities));
    writeTestFile(f, "data/rules.yaml", "{collision_damage: 3, last_few: 0, quiet_rounds: 3}\n");
    freeArena(&arena);
}

/* The decision has the ids of the mover's view. */
static inline const Decision *decideNow(Planner *planner, const Battle *battle, Level level,
                                        int budget)
{
    Battle view = {0};
    takeView(&view, battle, sideToMove(battle));
    startPlanning(planner, &view, level);
    freeBattle(&view);
    const Decision *decision = NULL;
    while (!decision) {
        decision = continuePlanning(planner, budget);
    }
    return decision;
}

/* Plays the side to move until it ends its turn, or the battle. Every command must be allowed. */
static inline PlayedTurn playTurn(Fixture *f, Level level)
{
    Planner *planner = createPlanner();
    PlayedTurn turn = {0};
    for (Side side = sideToMove(&f->battle);
         sideToMove(&f->battle) == side && !f->battle.outcome;) {
        const Decision *decision = decideNow(planner, &f->battle, level, AI_WORK_PER_TICK);
        Command command = toTrueCommand(&f->battle, decision->command);
        assert_int_equal(submit(f, command), ALLOWED);
        if (command.kind != COMMAND_END_TURN) {
            assert_true(turn.count < MAX_TURN_COMMANDS);
            turn.plans[turn.count] = decision->planCount > 0 ? decision->plans[0] : (Plan){0};
            turn.commands[turn.count++] = command;
        }
    }
    destroyPlanner(planner);
    return turn;
}

/* The wizards stand still, and the ghosts play. */
static inline PlayedTurn playGhosts(Fixture *f, Level level)
{
    endTurn(f);
    return playTurn(f, level);
}

/* The wizards play, and the ghosts stand still. */
static inline PlayedTurn playWizards(Fixture *f, Level level)
{
    PlayedTurn turn = playTurn(f, level);
    if (!f->battle.outcome) {
        endTurn(f);
    }
    return turn;
}

/* The first use of the ability, or NULL. */
static inline const Command *findCast(const PlayedTurn *turn, const char *ability)
{
    for (int i = 0; i < turn->count; i++) {
        if (turn->commands[i].ability && strcmp(turn->commands[i].ability->id, ability) == 0) {
            return &turn->commands[i];
        }
    }
    return NULL;
}

static inline bool givesReason(const PlayedTurn *turn, ReasonKind kind)
{
    for (int i = 0; i < turn->count; i++) {
        for (int reason = 0; reason < turn->plans[i].reasonCount; reason++) {
            if (turn->plans[i].reasons[reason].kind == kind) {
                return true;
            }
        }
    }
    return false;
}

static inline int distanceBetweenNamed(const Fixture *f, const char *one, const char *other)
{
    return distanceBetween(entityNamed(f, one)->at, entityNamed(f, other)->at);
}
