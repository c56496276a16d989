#include "content/replay_check.h"

#include <string.h>

#include "content/fields.h"
#include "content/save_parts.h"

static const char *const REFUSAL_REASONS[REFUSAL_COUNT] = {
    [REFUSED_BATTLE_OVER] = "the battle is over",
    [REFUSED_NOT_YOURS] = "it is not that unit's turn",
    [REFUSED_NO_ACTIONS] = "too few actions are left",
    [REFUSED_NO_WAY] = "the tile is out of reach",
    [REFUSED_UNKNOWN_ABILITY] = "the unit lacks the ability",
    [REFUSED_NO_AMMO] = "too little ammunition is left",
    [REFUSED_COOLING] = "the ability is not ready",
    [REFUSED_AT_LIMIT] = "the ability is at its limit",
    [REFUSED_WRONG_TARGET] = "the target is of the wrong kind",
    [REFUSED_TOO_FAR] = "the target is too far",
    [REFUSED_TOO_CLOSE] = "the target is too close",
    [REFUSED_NO_LINE] = "there is no line of sight",
    [REFUSED_IMMOVABLE] = "the target cannot be moved"};

static Line describeRefusal(Refusal refusal)
{
    const char *reason = REFUSAL_REASONS[refusal];
    return formatLine("it is now refused%s%s", reason ? ", as " : "", reason ? reason : "");
}

static Line describeCommand(const Battle *battle, const Command *command)
{
    if (command->kind == COMMAND_BEGIN) {
        return formatLine("the battle begins");
    }
    if (command->kind == COMMAND_END_TURN) {
        return formatLine("the %s end their turn", SIDE_NAMES[sideToMove(battle)]);
    }
    const char *who = entityOf(battle, command->unit)->type->id;
    Point at = command->target;
    if (command->kind == COMMAND_CAST) {
        return formatLine("%s uses %s at [%d, %d]", who, command->ability->id, at.x, at.y);
    }
    return command->kind == COMMAND_MOVE ? formatLine("%s moves to [%d, %d]", who, at.x, at.y)
                                         : formatLine("%s waits", who);
}

/* As its line in a file. */
static Line describeEvent(const Event *events, int count, int index)
{
    if (index >= count) {
        return formatLine("nothing more");
    }
    Scribe scribe = {0};
    putEvent(&scribe, &events[index]);
    const char *text = scribe.text.items + strspn(scribe.text.items, " ");
    Line line = formatLine("'%.*s'", (int)strcspn(text, "\n"), text);
    freeScribe(&scribe);
    return line;
}

/* Empty if they are the same. */
static Line compareEvents(const Recording *recording, const Moment *moment, const EventList *now)
{
    const Event *then = moment->eventCount ? &recording->events.items[moment->firstEvent] : NULL;
    int i = 0;
    while (i < moment->eventCount && i < now->count && then[i].kind == now->items[i].kind &&
           sameColumns(EVENT_LINES[then[i].kind].columns, &then[i], &now->items[i])) {
        i++;
    }
    return i == moment->eventCount && i == now->count
               ? (Line){""}
               : formatLine("the replay has %s, but the rules now give %s",
                            describeEvent(then, moment->eventCount, i).text,
                            describeEvent(now->items, now->count, i).text);
}

Verdict verifyRecording(const Recording *recording)
{
    Verdict verdict = {0};
    Battle battle = {0};
    Paths paths = {0};
    EventList events = {0};
    for (int i = 0; i < recording->moments.count && !verdict.differs; i++) {
        const Moment *moment = &recording->moments.items[i];
        if (moment->snapshot) {
            copyBattle(&battle, moment->snapshot);
            continue;
        }
        int round = roundOf(&battle);
        Line deed = describeCommand(&battle, &moment->command);
        events.count = 0;
        Refusal refusal = applyCommand(&battle, &paths, &moment->command, &events);
        Line change = refusal == ALLOWED ? compareEvents(recording, moment, &events)
                                         : describeRefusal(refusal);
        verdict.commands++;
        verdict.differs = *change.text != '\0';
        if (verdict.differs) {
            verdict.difference = formatLine("command %d differs (round %d, %s): %s",
                                            verdict.commands, round, deed.text, change.text);
        }
    }
    ARRAY_FREE(&events);
    freePaths(&paths);
    freeBattle(&battle);
    return verdict;
}
