#include "rules/command.h"

#include "rules/query/aiming.h"
#include "rules/resolve/steps.h"

static Refusal checkMove(const Battle *battle, Paths *paths, const Command *command)
{
    findMoves(paths, battle, command->unit, NULL);
    bool goes = canStopAt(paths, command->target) && costTo(paths, command->target) > 0;
    return goes ? ALLOWED : REFUSED_NO_WAY;
}

static Refusal checkCast(const Battle *battle, const Command *command)
{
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

Refusal checkCommand(const Battle *battle, Paths *paths, const Command *command)
{
    if (battle->outcome != OUTCOME_OPEN) {
        return REFUSED_BATTLE_OVER;
    }
    if (command->kind == COMMAND_END_TURN || command->kind == COMMAND_BEGIN) {
        return ALLOWED;
    }
    if (command->unit < 0 || command->unit >= battle->entities.count ||
        !isUnitOf(entityOf(battle, command->unit), sideToMove(battle))) {
        return REFUSED_NOT_YOURS;
    }
    if (entityOf(battle, command->unit)->ap <= 0) {
        return REFUSED_NO_ACTIONS;
    }
    if (command->kind == COMMAND_MOVE) {
        return checkMove(battle, paths, command);
    }
    return command->kind == COMMAND_CAST ? checkCast(battle, command) : ALLOWED;
}

void resolveCommand(Resolver *resolver, const Paths *paths, const Command *command)
{
    int firstEvent = resolver->events->count;
    switch (command->kind) {
    case COMMAND_MOVE:
        resolveMove(resolver, paths, command->unit, command->target);
        break;
    case COMMAND_CAST:
        resolveCast(resolver, command->unit, command->ability, command->target, false);
        break;
    case COMMAND_WAIT:
        emit(resolver, (Event){.kind = EVENT_WAIT, .entity = command->unit});
        break;
    case COMMAND_END_TURN:
        resolveNewTurn(resolver);
        break;
    case COMMAND_BEGIN:
        break;
    }
    /* Judged only once all has settled, so that a last explosion can still make it a draw. */
    runMission(resolver, firstEvent);
}

Refusal applyCommand(Battle *battle, Paths *paths, const Command *command, EventList *events)
{
    Refusal refusal = checkCommand(battle, paths, command);
    if (refusal == ALLOWED) {
        Resolver resolver = {.battle = battle, .events = events};
        resolver.settled = resolver.knownEvents = events->count;
        resolveCommand(&resolver, paths, command);
    }
    return refusal;
}
