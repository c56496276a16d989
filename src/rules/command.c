/* Checks each kind of command and passes it to the step that resolves it. */
#include "rules/command.h"

#include "rules/mission/mission_steps.h"
#include "rules/query/aiming.h"

static Refusal checkMove(const Battle *battle, Paths *paths, const Command *command)
{
    findMoves(paths, battle, command->unit, NULL);
    bool canMove = canStopAt(paths, command->target) && costTo(paths, command->target) > 0;
    return canMove ? ALLOWED : REFUSED_NO_PATH;
}

static Refusal checkCast(const Battle *battle, Paths *paths, const Command *command)
{
    (void)paths;
    const Entity *unit = entityOf(battle, command->unit);
    Refusal refusal = checkReadiness(battle, unit, command->ability);
    if (refusal != ALLOWED) {
        return refusal;
    }
    if (unit->ap < command->ability->cost) {
        return REFUSED_NO_ACTIONS;
    }
    return checkAim(battle, &(Aim){command->unit, command->ability, unit->at, command->target});
}

static Refusal allowAlways(const Battle *battle, Paths *paths, const Command *command)
{
    (void)battle;
    (void)paths;
    (void)command;
    return ALLOWED;
}

static void doMove(Resolver *resolver, const Command *command)
{
    resolveMove(resolver, resolver->paths, command->unit, command->target);
}

static void doCast(Resolver *resolver, const Command *command)
{
    resolveCast(resolver, command->unit, command->ability, command->target, false);
}

static void doWait(Resolver *resolver, const Command *command)
{
    emit(resolver, (Event){.kind = EVENT_WAIT, .entity = command->unit});
}

static void doEndTurn(Resolver *resolver, const Command *command)
{
    (void)command;
    resolveNewTurn(resolver);
}

static void doNothing(Resolver *resolver, const Command *command)
{
    (void)resolver;
    (void)command;
}

static const struct {
    Refusal (*check)(const Battle *battle, Paths *paths, const Command *command);
    void (*resolve)(Resolver *resolver, const Command *command);
} COMMANDS[] = {
#define X(kind, word, check, resolve, traits) [kind] = {check, resolve},
    COMMAND_KINDS(X)
#undef X
};

Refusal checkCommand(const Battle *battle, Paths *paths, const Command *command)
{
    if (battle->outcome != OUTCOME_OPEN) {
        return REFUSED_BATTLE_OVER;
    }
    if (commandHas(command, NEEDS_UNIT)) {
        if (command->unit < 0 || command->unit >= battle->entities.count ||
            !isUnitOf(entityOf(battle, command->unit), sideToMove(battle))) {
            return REFUSED_NOT_YOURS;
        }
        if (entityOf(battle, command->unit)->ap <= 0) {
            return REFUSED_NO_ACTIONS;
        }
    }
    return COMMANDS[command->kind].check(battle, paths, command);
}

void resolveCommand(Resolver *resolver, const Command *command)
{
    int firstEvent = resolver->events->count;
    COMMANDS[command->kind].resolve(resolver, command);
    /* The mission is judged last, so that a final explosion can still make the battle a draw. */
    runMission(resolver, firstEvent);
}

Refusal applyCommand(Battle *battle, Paths *paths, const Command *command, EventList *events)
{
    Refusal refusal = checkCommand(battle, paths, command);
    if (refusal == ALLOWED) {
        Resolver resolver = {.battle = battle, .events = events, .paths = paths};
        resolver.settled = resolver.knownEvents = events->count;
        resolveCommand(&resolver, command);
    }
    return refusal;
}
