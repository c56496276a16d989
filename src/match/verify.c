#include "match/verify.h"

#include <assert.h>
#include <string.h>

#include "rules/command.h"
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
    [REFUSED_NOTHING_TO_THROW] = "there is nothing to throw",
    [REFUSED_IMMOVABLE] = "the target cannot be moved",
    [REFUSED_PINNED] = "the unit cannot walk",
    [REFUSED_MOVED] = "the unit has already moved under fire",
    [REFUSED_NOT_STRAIGHT] = "the target is not in a straight line",
    [REFUSED_OPENING] = "units may only announce in an opening",
    [REFUSED_NOT_EXPLORING] = "the squad is not exploring",
    [REFUSED_PLACING] = "the wizards are still being placed",
    [REFUSED_NOT_PLACING] = "the battle has started",
    [REFUSED_OUTSIDE_DEPLOYMENT] = "the tile is no free one of the deployment area",
    [REFUSED_MUST_CHOOSE] = "a choice must be answered first"};

static Line describeRefusal(Refusal refusal)
{
    const char *reason = REFUSAL_REASONS[refusal];
    return formatLine("it is now refused%s%s", reason ? ", as " : "", reason ? reason : "");
}

static Line describeCommand(const Battle *battle, const Command *command)
{
    const char *side = battle->map->sides[sideToMove(battle)].id;
    if (command->kind == COMMAND_BEGIN) {
        return formatLine("the battle begins");
    }
    if (command->kind == COMMAND_END_TURN) {
        return formatLine("the %s end their turn", side);
    }
    if (command->kind == COMMAND_CHOOSE) {
        return formatLine("the %s choose option %d", side, command->option + 1);
    }
    const char *who = entityOf(battle, command->unit)->type->id;
    Point at = command->target;
    if (command->kind == COMMAND_CAST) {
        return formatLine("%s uses %s at [%d, %d]", who, command->ability->id, at.x, at.y);
    }
    if (command->kind == COMMAND_USE) {
        return formatLine("%s uses the object at [%d, %d]", who, at.x, at.y);
    }
    if (command->kind == COMMAND_PLACE) {
        return formatLine("%s is placed at [%d, %d]", who, at.x, at.y);
    }
    if (command->kind == COMMAND_EXPLORE) {
        return formatLine("%s leads the squad to [%d, %d]", who, at.x, at.y);
    }
    return command->kind == COMMAND_MOVE ? formatLine("%s moves to [%d, %d]", who, at.x, at.y)
                                         : formatLine("%s waits", who);
}

/* As its line in a file. */
static Line describeEvent(const Map *map, const Event *events, int count, int index)
{
    if (index >= count) {
        return formatLine("nothing more");
    }
    SaveWriter writer = {.map = map};
    putEvent(&writer, &events[index]);
    const char *text = writer.text.items + strspn(writer.text.items, " ");
    Line line = formatLine("'%.*s'", (int)strcspn(text, "\n"), text);
    freeSaveWriter(&writer);
    return line;
}

/* Empty if they are the same. */
static Line compareEvents(const Map *map, const Recording *recording, const ReplayEntry *entry,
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
                            describeEvent(map, then, entry->eventCount, i).text,
                            describeEvent(map, now->items, now->count, i).text);
}

static Line describeEntity(const Battle *battle, EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    return formatLine("%s at [%d, %d] with %d hp, %d ap and %d ammo", entity->type->id,
                      entity->at.x, entity->at.y, entity->hp, entity->ap, entity->ammo);
}

/* The ids of objects are not compared, as the rules are free to use them again or not. */
static Line compareEntities(const Battle *a, const Battle *b, bool isRecorded)
{
    for (EntityId id = 0; id < a->entities.count; id++) {
        const Entity *entity = entityOf(a, id);
        if (entity->gone) {
            continue;
        }
        EntityId twin = isUnit(entity) ? unitAt(b, entity->at) : objectAt(b, entity->at);
        Line one = describeEntity(a, id);
        Line other = twin == NO_ENTITY ? formatLine("nothing there") : describeEntity(b, twin);
        if (strcmp(one.text, other.text) != 0) {
            return formatLine("the replay has %s, but the rules now give %s",
                              isRecorded ? one.text : other.text,
                              isRecorded ? other.text : one.text);
        }
    }
    return (Line){""};
}

/* Empty if they are the same. */
static Line compareResults(const Battle *then, const Battle *now)
{
    Line change = compareEntities(then, now, true);
    change = *change.text ? change : compareEntities(now, then, false);
    if (!*change.text && (then->turn != now->turn || then->outcome != now->outcome ||
                          memcmp(then->objectives, now->objectives, sizeof now->objectives) != 0)) {
        return formatLine("the turn, an objective or the outcome is not as in the replay");
    }
    return change;
}

typedef struct Verifier {
    const Recording *recording;
    bool comparesEvents;
    Battle recorded, now;
    Paths paths;
    EventList events;
} Verifier;

static void applyRecordedEvents(Verifier *verifier, const ReplayEntry *entry)
{
    for (int i = 0; i < entry->eventCount; i++) {
        applyEvent(&verifier->recorded, &verifier->recording->events.items[entry->firstEvent + i]);
    }
}

/* Runs the entry's command, and then moves `recorded` past it. Empty if nothing differs. */
static Line verifyCommand(Verifier *verifier, const ReplayEntry *entry)
{
    copyBattle(&verifier->now, &verifier->recorded);
    verifier->events.count = 0;
    Refusal refusal =
        applyCommand(&verifier->now, &verifier->paths, &entry->command, &verifier->events);
    applyRecordedEvents(verifier, entry);
    if (refusal != ALLOWED) {
        return describeRefusal(refusal);
    }
    return verifier->comparesEvents
               ? compareEvents(verifier->now.map, verifier->recording, entry, &verifier->events)
               : compareResults(&verifier->recorded, &verifier->now);
}

static ReplayCheck verify(const Recording *recording, bool comparesEvents)
{
    ReplayCheck check = {0};
    Verifier verifier = {.recording = recording, .comparesEvents = comparesEvents};
    for (int i = 0; i < recording->entries.count && !check.differs; i++) {
        const ReplayEntry *entry = &recording->entries.items[i];
        if (entry->snapshot) {
            copyBattle(&verifier.recorded, entry->snapshot);
            continue;
        }
        assert(verifier.recorded.map); /* a recording starts with a snapshot */
        if (entry->command.kind == COMMAND_CONSOLE) {
            applyRecordedEvents(&verifier, entry);
            check.interventions++;
            continue;
        }
        int round = roundOf(&verifier.recorded);
        Line action = describeCommand(&verifier.recorded, &entry->command);
        Line change = verifyCommand(&verifier, entry);
        check.commands++;
        check.differs = *change.text != '\0';
        if (check.differs) {
            check.difference = formatLine("command %d differs (round %d, %s): %s", check.commands,
                                          round, action.text, change.text);
        }
    }
    ARRAY_FREE(&verifier.events);
    freePaths(&verifier.paths);
    freeBattle(&verifier.now);
    freeBattle(&verifier.recorded);
    return check;
}

ReplayCheck verifyRecording(const Recording *recording)
{
    return verify(recording, true);
}

ReplayCheck verifyResults(const Recording *recording)
{
    return verify(recording, false);
}
