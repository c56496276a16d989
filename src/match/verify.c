#include "match/verify.h"

#include <string.h>

#include "content/definitions/fields.h"
#include "match/match.h"
#include "save/format/sections.h"

static const char *const REFUSAL_REASONS[REFUSAL_COUNT] = {
    [REFUSED_BATTLE_OVER] = "the battle is over",
    [REFUSED_NOT_YOURS] = "it is not that unit's turn",
    [REFUSED_NO_ACTIONS] = "too few actions are left",
    [REFUSED_NO_PATH] = "the tile is out of reach",
    [REFUSED_UNKNOWN_ABILITY] = "the unit lacks the ability",
    [REFUSED_NO_AMMO] = "too little ammunition is left",
    [REFUSED_ON_COOLDOWN] = "the ability is not ready",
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
    SaveWriter writer = {0};
    putEvent(&writer, &events[index]);
    const char *text = writer.text.items + strspn(writer.text.items, " ");
    Line line = formatLine("'%.*s'", (int)strcspn(text, "\n"), text);
    freeSaveWriter(&writer);
    return line;
}

/* Empty if they are the same. */
static Line compareEvents(const Recording *recording, const ReplayEntry *entry,
                          const EventList *now)
{
    const Event *then = entry->eventCount ? &recording->events.items[entry->firstEvent] : NULL;
    int i = 0;
    while (i < entry->eventCount && i < now->count && then[i].kind == now->items[i].kind &&
           sameColumns(EVENT_LINES[then[i].kind].columns, &then[i], &now->items[i])) {
        i++;
    }
    return i == entry->eventCount && i == now->count
               ? (Line){""}
               : formatLine("the replay has %s, but the rules now give %s",
                            describeEvent(then, entry->eventCount, i).text,
                            describeEvent(now->items, now->count, i).text);
}

ReplayCheck verifyRecording(const Recording *recording)
{
    ReplayCheck check = {0};
    Match match = {0};
    for (int i = 0; i < recording->entries.count && !check.differs; i++) {
        const ReplayEntry *entry = &recording->entries.items[i];
        if (entry->snapshot) {
            copyBattle(&match.battle, entry->snapshot);
            continue;
        }
        int round = roundOf(&match.battle);
        Line action = describeCommand(&match.battle, &entry->command);
        Refusal refusal = playCommand(&match, &entry->command);
        Line change = refusal == ALLOWED ? compareEvents(recording, entry, &match.events)
                                         : describeRefusal(refusal);
        check.commands++;
        check.differs = *change.text != '\0';
        if (check.differs) {
            check.difference = formatLine("command %d differs (round %d, %s): %s", check.commands,
                                          round, action.text, change.text);
        }
    }
    freeMatch(&match);
    return check;
}
