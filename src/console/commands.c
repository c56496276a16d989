/* Finds a line's command and runs it. The commands that only concern the console are here too. */
#include "console/commands.h"

#include <assert.h>
#include <string.h>

static const struct {
    const char *name, *usage;
    ConsoleResult (*run)(const Call *call);
    bool needsOpenBattle;
} COMMANDS[] = {
#define X(...) {__VA_ARGS__},
    CONSOLE_COMMANDS(X)
#undef X
};

/* Its index, or -1. */
static int findCommand(const char *name)
{
    int index = COUNT_OF(COMMANDS) - 1;
    while (index >= 0 && !sameIgnoringCase(COMMANDS[index].name, name)) {
        index--;
    }
    return index;
}

const char *usageOfCommand(const char *name)
{
    return findCommand(name) < 0 ? NULL : COMMANDS[findCommand(name)].usage;
}

Line describeConsoleCommand(const Strings *strings, const char *name)
{
    int index = findCommand(name);
    assert(index >= 0);
    const char *usage = COMMANDS[index].usage;
    return formatLine("%s%s%s: %s", COMMANDS[index].name, *usage ? " " : "", usage,
                      phraseIn(strings, "console.help", COMMANDS[index].name));
}

void listCommandNames(const Call *call, Arena *arena, Names *words)
{
    (void)call;
    (void)arena;
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        ARRAY_PUSH(words, COMMANDS[i].name);
    }
}

bool complainWithSuggestion(const Call *call, Line text, const char *word, WordLister list)
{
    Arena arena = {0};
    Names words = {0};
    Suggestion suggestion = {.word = word};
    if (list) {
        list(call, &arena, &words);
    }
    for (int i = 0; i < words.count; i++) {
        considerSuggestion(&suggestion, words.items[i]);
    }
    if (suggestion.best) {
        appendText(&text, " ");
        appendText(&text,
                   SAY(call->strings, "console.meant", TEXT_ARG("word", suggestion.best)).text);
    }
    ARRAY_FREE(&words);
    freeArena(&arena);
    return complain(call, text);
}

static void complainOfCommand(const Call *call, const char *name)
{
    complainWithSuggestion(call, SAY(call->strings, "console.unknown", TEXT_ARG("word", name)),
                           name, listCommandNames);
}

ConsoleResult runHelp(const Call *call)
{
    const ConsoleArgument *name = &call->arguments[0];
    int wanted = findCommand(name->word.text);
    if (name->given && wanted < 0) {
        complainOfCommand(call, name->word.text);
        return CONSOLE_UNCHANGED;
    }
    if (name->given) {
        reply(call, describeConsoleCommand(call->strings, COMMANDS[wanted].name));
        return CONSOLE_UNCHANGED;
    }
    Line names = {""};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        appendText(&names, formatLine("%s%s", i > 0 ? ", " : "", COMMANDS[i].name).text);
    }
    reply(call, names);
    reply(call, plainLine(call, "console.about_help"));
    reply(call, plainLine(call, "console.about_places"));
    reply(call, plainLine(call, "console.about_keys"));
    return CONSOLE_UNCHANGED;
}

ConsoleResult runClear(const Call *call)
{
    call->console->lines.count = 0;
    return CONSOLE_UNCHANGED;
}

ConsoleResult runFog(const Call *call)
{
    call->console->liftsFog = !call->arguments[0].number;
    reply(call, plainLine(call, call->console->liftsFog ? "console.fog_off" : "console.fog_on"));
    return CONSOLE_UNCHANGED;
}

static void addToCommandHistory(Console *console, const Line *line)
{
    int count = console->history.count;
    if (count > 0 && strcmp(console->history.items[count - 1].text, line->text) == 0) {
        return;
    }
    if (count == MAX_HISTORY) {
        ARRAY_REMOVE(&console->history, 0, 1);
    }
    ARRAY_PUSH(&console->history, *line);
}

ConsoleResult runConsoleCommand(const ConsoleContext *context, const char *text)
{
    Call call = beginCall(context);
    text += strspn(text, WHITE_SPACE);
    if (trimmedLength(text) > MAX_COMMAND_LENGTH) {
        complain(&call,
                 SAY(call.strings, "console.too_long", NUMBER_ARG("most", MAX_COMMAND_LENGTH)));
    }
    if (!*text || trimmedLength(text) > MAX_COMMAND_LENGTH) {
        return CONSOLE_UNCHANGED;
    }
    Line line = formatLine("%.*s", (int)trimmedLength(text), text);
    takeTriggerNotes(context);
    addToCommandHistory(call.console, &line);
    addConsoleLine(call.console, LOG_COMMAND, formatLine("> %s", line.text).text);
    const char *rest = line.text;
    Line name = takeWord(&rest);
    int index = findCommand(name.text);
    if (index < 0) {
        complainOfCommand(&call, name.text);
    } else if (COMMANDS[index].needsOpenBattle && call.battle->outcome != OUTCOME_OPEN) {
        complain(&call, plainLine(&call, "console.over"));
    } else if (readArguments(&call, COMMANDS[index].name, COMMANDS[index].usage, rest)) {
        ConsoleResult result = COMMANDS[index].run(&call);
        updateWatches(context);
        return result;
    }
    return CONSOLE_UNCHANGED;
}
