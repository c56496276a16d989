/* Completes the last word of a line: with the words that start with it or, if there are none, with
 * those that have it inside. */
#include <string.h>

#include "console/commands.h"

static void addMatches(Completions *completions, const Names *offered, const char *part,
                       bool atStart)
{
    for (int i = 0; i < offered->count; i++) {
        const char *word = arenaLowerCase(&completions->arena, offered->items[i]);
        const char *found = strstr(word, part);
        if (found && (found == word) == atStart) {
            ARRAY_PUSH(&completions->words, offered->items[i]);
        }
    }
}

Completions findCompletions(const ConsoleContext *context, const char *text)
{
    Call call = beginCall(context);
    const char *space = strrchr(text, ' ');
    Completions completions = {.start = space ? (int)(space + 1 - text) : 0};
    Line before = formatLine("%.*s", completions.start, text);
    const char *rest = before.text;
    Line command = takeWord(&rest);
    int index = 0;
    for (; trimmedLength(rest) > 0; index++) {
        takeWord(&rest);
    }
    const char *usage = usageOfCommand(command.text);
    Names offered = {0};
    if (!*command.text) {
        listCommandNames(&call, &completions.arena, &offered);
    } else if (usage) {
        completions.usage = describeConsoleCommand(context->strings, command.text);
        listArgumentWords(&call, usage, index, &completions.arena, &offered);
    }
    const char *part = arenaLowerCase(&completions.arena, text + completions.start);
    addMatches(&completions, &offered, part, true);
    if (completions.words.count == 0) {
        addMatches(&completions, &offered, part, false);
    }
    ARRAY_FREE(&offered);
    return completions;
}

void freeCompletions(Completions *completions)
{
    ARRAY_FREE(&completions->words);
    freeArena(&completions->arena);
}

Line completeWith(const char *text, const Completions *completions, const char *word)
{
    return formatLine("%.*s%s ", completions->start, text, word);
}

Line completeAsFarAsSure(const char *text, const Completions *completions)
{
    const Names *words = &completions->words;
    if (words->count == 1) {
        return completeWith(text, completions, words->items[0]);
    }
    const char *first = words->count > 0 ? words->items[0] : "";
    const char *end = first;
    for (bool agree = true; *end && agree;) {
        const char *next = end;
        nextCharacter(&next);
        for (int i = 1; i < words->count; i++) {
            agree &= strncmp(words->items[i], first, (size_t)(next - first)) == 0;
        }
        end = agree ? next : end;
    }
    Line shared = formatLine("%.*s", (int)(end - first), first);
    const char *part = text + completions->start;
    bool goesFurther = strlen(shared.text) > strlen(part) && strstr(shared.text, part);
    return goesFurther ? formatLine("%.*s%s", completions->start, text, shared.text)
                       : formatLine("%s", text);
}
