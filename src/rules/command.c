/* Checks each kind of command and passes it to the step that resolves it. */
#include "rules/command.h"

#include "rules/mission/mission_steps.h"
#include "rules/query/aiming.h"
#include "rules/query/intents.h"
#include "rules/query/side_view.h"
#include "rules/resolve/casting.h"
#include "rules/resolve/movement.h"
#include "rules/resolve/triggers.h"
#include "rules/turns/exploring.h"
#include "rules/turns/placing.h"
#include "rules/turns/squad_walk.h"
#include "rules/turns/turn.h"

static Refusal checkMove(const Battle *battle, Paths *paths, const Command *command)
{
    if (movesLeft(battle, entityOf(battle, command->unit)) == 0) {
        return REFUSED_MOVED;
    }
    if (statOf(entityOf(battle, command->unit), STAT_MOVE) == 0) {
        return REFUSED_PINNED;
    }
    findMoves(paths, battle, command->unit, NULL);
    bool canMove = canStopAt(paths, command->target) && costTo(paths, command->target) > 0;
    return canMove ? ALLOWED : REFUSED_NO_PATH;
}

static Refusal checkExplore(const Battle *battle, Paths *paths, const Command *command)
{
    if (!battle->exploring) {
        return REFUSED_NOT_EXPLORING;
    }
    bool canWalk = statOf(entityOf(battle, command->unit), STAT_MOVE) > 0 &&
                   findWalk(paths, battle, command->unit, command->target) &&
                   canStopAt(paths, command->target) && costTo(paths, command->target) > 0;
    return canWalk ? ALLOWED : REFUSED_NO_PATH;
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

static Refusal checkUse(const Battle *battle, Paths *paths, const Command *command)
{
    (void)paths;
    const Entity *unit = entityOf(battle, command->unit);
    Refusal refusal = checkUsing(battle, unit, unit->at, command->target);
    bool canPay = refusal != ALLOWED ||
                  unit->ap >= entityOf(battle, objectAt(battle, command->target))->type->useCost;
    return canPay ? refusal : REFUSED_NO_ACTIONS;
}

static Refusal checkChoose(const Battle *battle, Paths *paths, const Command *command)
{
    (void)paths;
    const Choice *choice = openChoice(battle);
    bool isOffered = choice && command->option >= 0 && command->option < MAX_OPTIONS &&
                     (choice->offered >> command->option & 1);
    return isOffered ? ALLOWED : REFUSED_WRONG_TARGET;
}

static Refusal checkPlace(const Battle *battle, Paths *paths, const Command *command)
{
    (void)paths;
    return checkPlacing(battle, command->unit, command->target);
}

static Refusal allowAlways(const Battle *battle, Paths *paths, const Command *command)
{
    (void)battle;
    (void)paths;
    (void)command;
    return ALLOWED;
}

static Refusal refuseAlways(const Battle *battle, Paths *paths, const Command *command)
{
    (void)battle;
    (void)paths;
    (void)command;
    return REFUSED_NOT_YOURS;
}

static void playMove(Resolver *resolver, const Command *command)
{
    resolveMove(resolver, resolver->paths, command->unit, command->target);
    if (resolver->battle->exploring) {
        finishWalk(resolver);
    }
}

static void playExplore(Resolver *resolver, const Command *command)
{
    resolveSquadWalk(resolver, resolver->paths, command->unit, command->target);
    finishWalk(resolver);
}

static void playCast(Resolver *resolver, const Command *command)
{
    resolveCast(resolver, command->unit, command->ability, command->target, false);
}

static void playPlace(Resolver *resolver, const Command *command)
{
    resolvePlacing(resolver, command->unit, command->target);
}

static void playWait(Resolver *resolver, const Command *command)
{
    emit(resolver, (Event){.kind = EVENT_WAIT, .entity = command->unit});
}

static void playEndTurn(Resolver *resolver, const Command *command)
{
    (void)command;
    if (resolver->battle->placing) {
        setPlacing(resolver, false);
        beginBattle(resolver, OPENING_AFTER_PLACING);
        return;
    }
    if (resolver->battle->opening != 0) {
        continueOpening(resolver);
        return;
    }
    endSideTurn(resolver);
    runWaitingMapTriggers(resolver);
    if (!resolver->declaration.made) {
        startNextTurn(resolver);
    }
}

static void playBegin(Resolver *resolver, const Command *command)
{
    (void)command;
    if (resolver->battle->map->deployment.count > 0) {
        setPlacing(resolver, true);
    } else {
        beginBattle(resolver, OPENING_AT_START);
    }
}

/* A blind unit finds by touch that what it remembered on the tile has gone. */
static void noticeObjectsOn(Resolver *resolver, Side side, Point tile)
{
    const Battle *battle = resolver->battle;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (samePoint(entity->at, tile) && entity->type->kind == KIND_OBJECT) {
            NoticeEvent notice = {battle->map->teams[side], entity->gone ? NULL : entity->type,
                                  tile};
            emit(resolver, (Event){.kind = EVENT_NOTICE, .entity = id, .notice = notice});
        }
    }
}

static void playUse(Resolver *resolver, const Command *command)
{
    const Battle *battle = resolver->battle;
    if (checkUse(battle, NULL, command) != ALLOWED) {
        noticeObjectsOn(resolver, sideToMove(battle), command->target);
        return;
    }
    EntityId object = objectAt(battle, command->target);
    emit(resolver, (Event){.kind = EVENT_USE,
                           .entity = command->unit,
                           .use = {object, entityOf(battle, object)->type->useCost}});
    ActionContext ofObject = contextOf(battle, object, command->unit);
    ActionContext ofUser = contextOf(battle, command->unit, object);
    raiseCarried(resolver, WHEN_USE, &ofObject);
    raiseTriggers(resolver, WHEN_USE, &ofUser);
}

static void playChoose(Resolver *resolver, const Command *command)
{
    answerChoice(resolver, command->option);
}

static const struct {
    Refusal (*check)(const Battle *battle, Paths *paths, const Command *command);
    void (*resolve)(Resolver *resolver, const Command *command);
} COMMANDS[] = {
#define X(kind, word, check, resolve, traits) [kind] = {check, resolve},
    COMMAND_KINDS(X)
#undef X
};

/* A refusal must not give away what the side does not know, such as a door that was shut unseen.
 * So what its view allows is allowed, and then misses or does nothing. */
static bool isAllowedInView(const Battle *battle, Command command)
{
    if (battle->isView || (command.kind != COMMAND_CAST && command.kind != COMMAND_USE)) {
        return false;
    }
    Battle view = {0};
    takeView(&view, battle, sideToMove(battle));
    command.unit = viewIdOf(battle, sideToMove(battle), command.unit);
    bool allowed = COMMANDS[command.kind].check(&view, NULL, &command) == ALLOWED;
    freeBattle(&view);
    return allowed;
}

static bool isAllowedInOpening(const Battle *battle, const Command *command)
{
    return command->kind == COMMAND_WAIT ||
           (command->kind == COMMAND_MOVE &&
            movesLeft(battle, entityOf(battle, command->unit)) > 0) ||
           (command->kind == COMMAND_CAST && command->ability->intent != INTENT_NONE);
}

static Refusal checkUnit(const Battle *battle, const Command *command)
{
    if (command->unit < 0 || command->unit >= battle->entities.count ||
        !isUnitOf(entityOf(battle, command->unit), sideToMove(battle))) {
        return REFUSED_NOT_YOURS;
    }
    const Entity *unit = entityOf(battle, command->unit);
    bool isFreeWalk =
        battle->exploring && statOf(unit, STAT_AP) > 0 && command->kind == COMMAND_EXPLORE;
    if (unit->ap <= 0 && !isFreeWalk) {
        return REFUSED_NO_ACTIONS;
    }
    if (battle->placing && command->kind != COMMAND_PLACE) {
        return REFUSED_PLACING;
    }
    return battle->opening != 0 && !isAllowedInOpening(battle, command) ? REFUSED_OPENING : ALLOWED;
}

Refusal checkCommand(const Battle *battle, Paths *paths, const Command *command)
{
    if (battle->outcome != OUTCOME_OPEN) {
        return REFUSED_BATTLE_OVER;
    }
    if (openChoice(battle) && command->kind != COMMAND_CHOOSE) {
        return REFUSED_MUST_CHOOSE;
    }
    Refusal refusal = commandHas(command, NEEDS_UNIT) ? checkUnit(battle, command) : ALLOWED;
    if (refusal != ALLOWED) {
        return refusal;
    }
    refusal = COMMANDS[command->kind].check(battle, paths, command);
    return refusal != ALLOWED && isAllowedInView(battle, *command) ? ALLOWED : refusal;
}

void resolveCommand(Resolver *resolver, const Command *command)
{
    int firstEvent = resolver->events->count;
    COMMANDS[command->kind].resolve(resolver, command);
    finishCommand(resolver, firstEvent);
}

void finishCommand(Resolver *resolver, int firstEvent)
{
    runTriggerQueue(resolver);
    /* The mission is judged last, so that a final explosion can still make the battle a draw. */
    runMission(resolver, firstEvent);
    updateExploring(resolver);
}

Refusal applyCommand(Battle *battle, Paths *paths, const Command *command, EventList *events)
{
    return applyTracedCommand(battle, paths, command, events, NULL);
}

Refusal applyTracedCommand(Battle *battle, Paths *paths, const Command *command, EventList *events,
                           TriggerNotes *notes)
{
    Refusal refusal = checkCommand(battle, paths, command);
    if (refusal == ALLOWED) {
        Resolver resolver = {.battle = battle, .events = events, .paths = paths, .notes = notes};
        beginResolving(&resolver);
        resolveCommand(&resolver, command);
        endResolving(&resolver);
    }
    return refusal;
}
