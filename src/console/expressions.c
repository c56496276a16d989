/* The commands that read the battle: expressions, watches, variables and one tile. An expression
 * runs in the scripts' sandbox, as a trigger's `if` would, and so cannot change anything. */
#include <string.h>

#include "console/commands.h"
#include "script/scripts.h"

static int rollConsoleDice(void *dice, Range range)
{
    return randomBetween(dice, range.low, range.high);
}

/* Puts the value or the error into `value`, and returns false for an error. */
static bool evaluate(const Call *call, const char *text, Point tile, Line *value)
{
    static const Source SOURCE = {"console", NULL};
    Diagnostics problems = {0};
    const Script *script =
        compileAnyValue(call->context->content->scripts, text, (Place){&SOURCE, 1, 1}, &problems);
    for (int i = problems.list.count - 1; i >= 0; i--) {
        if (problems.list.items[i].severity == SEVERITY_ERROR) {
            *value = formatLine("%s", problems.list.items[i].message);
        }
    }
    freeDiagnostics(&problems);
    EntityId self = entityOnTile(call->battle, tile);
    Side side = self == NO_ENTITY ? SIDE_NONE : entityOf(call->battle, self)->side;
    ActionContext about = {self, NO_ENTITY, side, .from = tile, .at = tile};
    ScriptCall run = {
        call->battle, &about, self, tile, .roll = rollConsoleDice, .dice = &call->console->dice};
    return script && evaluateToText(script, &run, value);
}

ConsoleResult runEval(const Call *call)
{
    Line value = {""};
    bool succeeded = evaluate(call, call->arguments[0].word.text, call->context->tile, &value);
    addConsoleLine(call->console, succeeded ? LOG_REPLY : LOG_MISTAKE, value.text);
    return CONSOLE_UNCHANGED;
}

/* A watch is about no tile, so that it does not change as the pointer moves. */
static bool updateWatch(const Call *call, WatchedValue *watch)
{
    return evaluate(call, watch->expression.text, (Point){-1, -1}, &watch->value);
}

void updateWatches(const ConsoleContext *context)
{
    Call call = beginCall(context);
    for (int i = 0; i < call.console->watches.count; i++) {
        updateWatch(&call, &call.console->watches.items[i]);
    }
}

/* Its index, or -1. */
static int findWatch(const Console *console, const char *expression)
{
    int index = console->watches.count - 1;
    while (index >= 0 && strcmp(console->watches.items[index].expression.text, expression) != 0) {
        index--;
    }
    return index;
}

ConsoleResult runWatch(const Call *call)
{
    Console *console = call->console;
    WatchedValue watch = {.expression = call->arguments[0].word};
    bool isNew = findWatch(console, watch.expression.text) < 0;
    if (!updateWatch(call, &watch)) {
        complain(call, watch.value);
    } else if (isNew && console->watches.count == MAX_WATCHES) {
        complain(call, SAY(call->strings, "console.many_watches", NUMBER_ARG("most", MAX_WATCHES)));
    } else {
        if (isNew) {
            ARRAY_PUSH(&console->watches, watch);
        }
        reply(call, formatLine("%s = %s", watch.expression.text, watch.value.text));
    }
    return CONSOLE_UNCHANGED;
}

ConsoleResult runUnwatch(const Call *call)
{
    Console *console = call->console;
    int index = findWatch(console, call->arguments[0].word.text);
    if (call->arguments[0].given && index < 0) {
        complain(call, plainLine(call, "console.not_watched"));
    } else if (console->watches.count > 0) {
        ARRAY_REMOVE(&console->watches, maxInt(index, 0), index < 0 ? console->watches.count : 1);
    }
    return CONSOLE_UNCHANGED;
}

/* Returns how many there are. */
static int reportVariables(const Call *call, EntityId owner, const char *prefix)
{
    VariableList variables = variablesOf(call->battle, owner);
    int count = 0;
    for (int i = 0; i < variables.count; i++) {
        const Variable *variable = &variables.items[i];
        if (isDataVariable(variable->name)) {
            reply(call, formatLine("%svars.%s = %d", prefix, variable->name, variable->value));
            count++;
        }
    }
    return count;
}

ConsoleResult runVars(const Call *call)
{
    int count = reportVariables(call, NO_ENTITY, "");
    for (EntityId id = 0; id < call->battle->entities.count; id++) {
        if (!entityOf(call->battle, id)->gone) {
            count += reportVariables(call, id, formatLine("%s: ", nameEntity(call, id).text).text);
        }
    }
    if (count == 0) {
        reply(call, plainLine(call, "console.no_vars"));
    }
    return CONSOLE_UNCHANGED;
}

ConsoleResult runLook(const Call *call)
{
    const ConsoleArgument *who = &call->arguments[0];
    if (needTile(call, who)) {
        reply(call, describeConsoleTile(call->battle, who->tile));
    }
    if (who->entity == NO_ENTITY) {
        return CONSOLE_UNCHANGED;
    }
    const Entity *entity = entityOf(call->battle, who->entity);
    Line text = formatLine("hp %d/%d", entity->hp, statOf(entity, STAT_HP));
    if (isUnit(entity)) {
        text = formatLine("%s, ap %d/%d, ammo %d, side %s", text.text, entity->ap,
                          statOf(entity, STAT_AP), entity->ammo,
                          call->battle->map->sides[entity->side].id);
    }
    AttachmentList held = attachmentsOf(call->battle, who->entity);
    for (int i = 0; i < held.count; i++) {
        appendText(&text, formatLine(", %s", held.items[i].status->id).text);
    }
    reply(call, text);
    reportVariables(call, who->entity, "");
    return CONSOLE_UNCHANGED;
}
