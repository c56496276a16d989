/* The commands that change the battle. Most are one effect, run as a map's action would be. */
#include "console/commands.h"

enum { LAST_JUMP_ROUND = 999 };

ConsoleResult intervene(const Call *call, const Intervention *intervention)
{
    playIntervention(call->context->match, intervention);
    reportEvents(call);
    return call->context->match->events.count > 0 ? CONSOLE_EVENTS : CONSOLE_UNCHANGED;
}

static ConsoleResult runOnEntity(const Call *call, const ConsoleArgument *who, Effect effect)
{
    effect.to = TO_OTHER;
    return needEntity(call, who) ? intervene(call, &(Intervention){.effect = effect,
                                                                   .self = NO_ENTITY,
                                                                   .other = who->entity,
                                                                   .at = who->tile})
                                 : CONSOLE_UNCHANGED;
}

static ConsoleResult runOnTile(const Call *call, const ConsoleArgument *where, EntityId other,
                               Effect effect)
{
    effect.hasTile = true;
    effect.at = where->tile;
    return needTile(call, where) ? intervene(call, &(Intervention){.effect = effect,
                                                                   .self = NO_ENTITY,
                                                                   .other = other,
                                                                   .at = where->tile})
                                 : CONSOLE_UNCHANGED;
}

static ConsoleResult runOnBattle(const Call *call, Effect effect)
{
    return intervene(call,
                     &(Intervention){.effect = effect, .self = NO_ENTITY, .other = NO_ENTITY});
}

static Range exactly(const ConsoleArgument *argument)
{
    return (Range){argument->number, argument->number};
}

ConsoleResult runSpawn(const Call *call)
{
    const ConsoleArgument *arguments = call->arguments;
    const EntityType *type = arguments[0].record;
    const Map *map = call->battle->map;
    const char *side = arguments[2].given ? arguments[2].word.text : type->faction;
    if (type->kind == KIND_UNIT && side && findSide(map, side) == SIDE_NONE) {
        complain(call, SAY(call->strings, "console.no_side", TEXT_ARG("side", side)));
        return CONSOLE_UNCHANGED;
    }
    Effect effect = {EFFECT_SPAWN, .type = type, .side = type->kind == KIND_UNIT ? side : NULL};
    return runOnTile(call, &arguments[1], NO_ENTITY, effect);
}

ConsoleResult runHurt(const Call *call)
{
    const ConsoleArgument *element = &call->arguments[2];
    /* Only an effect that spreads puts its element in an event, so a local string will do. */
    return runOnEntity(call, &call->arguments[1],
                       (Effect){EFFECT_DAMAGE, .amount = exactly(&call->arguments[0]),
                                .element = element->given ? element->word.text : NULL});
}

ConsoleResult runHeal(const Call *call)
{
    return runOnEntity(call, &call->arguments[1],
                       (Effect){EFFECT_HEAL, .amount = exactly(&call->arguments[0])});
}

ConsoleResult runActions(const Call *call)
{
    return runOnEntity(call, &call->arguments[1],
                       (Effect){EFFECT_ACTIONS, .amount = exactly(&call->arguments[0])});
}

ConsoleResult runKill(const Call *call)
{
    return runOnEntity(call, &call->arguments[0], (Effect){.kind = EFFECT_KILL});
}

ConsoleResult runGive(const Call *call)
{
    const Status *status = call->arguments[0].record;
    return runOnEntity(call, &call->arguments[1],
                       (Effect){status->isRelic ? EFFECT_GIVE : EFFECT_STATUS, .status = status});
}

ConsoleResult runMove(const Call *call)
{
    const ConsoleArgument *who = &call->arguments[0];
    return needEntity(call, who) ? runOnTile(call, &call->arguments[1], who->entity,
                                             (Effect){.kind = EFFECT_TELEPORT})
                                 : CONSOLE_UNCHANGED;
}

ConsoleResult runTerrain(const Call *call)
{
    return runOnTile(call, &call->arguments[1], NO_ENTITY,
                     (Effect){EFFECT_TERRAIN, .terrain = call->arguments[0].record});
}

ConsoleResult runSet(const Call *call)
{
    const ConsoleArgument *arguments = call->arguments;
    Effect effect = {EFFECT_SET, .name = arguments[0].word.text, .amount = exactly(&arguments[1])};
    return arguments[2].given ? runOnEntity(call, &arguments[2], effect)
                              : runOnBattle(call, effect);
}

ConsoleResult runWin(const Call *call)
{
    return runOnBattle(call, (Effect){.kind = EFFECT_WIN});
}

ConsoleResult runLose(const Call *call)
{
    return runOnBattle(call, (Effect){.kind = EFFECT_LOSE});
}

ConsoleResult runUndo(const Call *call)
{
    if (!canUndo(call->context->match)) {
        complain(call, plainLine(call, "console.no_undo"));
        return CONSOLE_UNCHANGED;
    }
    undoCommand(call->context->match);
    reply(call, plainLine(call, "console.undone"));
    return CONSOLE_JUMPED;
}

/* Every side passes, so that intents land, statuses wear off and waves arrive as they would. */
static void passTurnsUntil(const Call *call, int round)
{
    const Command pass = {.kind = COMMAND_END_TURN};
    Refusal refusal = ALLOWED;
    while (roundOf(call->battle) < round && refusal == ALLOWED) {
        refusal = playCommand(call->context->match, &pass);
        takeTriggerNotes(call->context);
    }
    if (call->battle->outcome != OUTCOME_OPEN) {
        complain(call, plainLine(call, "console.over"));
    } else if (refusal != ALLOWED) {
        complain(call, plainLine(call, "console.must_choose"));
    }
}

ConsoleResult runRound(const Call *call)
{
    Match *match = call->context->match;
    int round = call->arguments[0].number;
    int entries = match->recording.entries.count;
    if (round < 1 || round > LAST_JUMP_ROUND) {
        complain(call, SAY(call->strings, "console.no_round", NUMBER_ARG("most", LAST_JUMP_ROUND)));
    } else if (round > roundOf(call->battle)) {
        passTurnsUntil(call, round);
    } else if (!returnToRound(match, round)) {
        complain(call, plainLine(call, "console.not_recorded"));
    }
    if (match->recording.entries.count == entries) {
        return CONSOLE_UNCHANGED;
    }
    reply(call, SAY(call->strings, "console.round", NUMBER_ARG("round", roundOf(call->battle))));
    return CONSOLE_JUMPED;
}
