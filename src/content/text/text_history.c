#include "content/text/text_history.h"

#include <string.h>

#include "data/yaml_reader.h"

static char nextLetter(const char **text)
{
    *text += strspn(*text, " \n.,;:!");
    char letter[2] = {**text};
    *text += **text != '\0';
    makeLowerCase(letter);
    return letter[0];
}

bool sameWording(const char *a, const char *b)
{
    while (*a || *b) {
        if (nextLetter(&a) != nextLetter(&b)) {
            return false;
        }
    }
    return true;
}

static void addRelease(TextHistory *history, const Node *release)
{
    const Node *lines = findValue(release, "lines");
    for (int i = 0; lines && lines->kind == NODE_MAP && i < lines->entries.count; i++) {
        const char *key = lines->entries.items[i].key->text;
        const char *text = lines->entries.items[i].value->text;
        const char *before = tableGet(&history->lines, key);
        if (before && !sameWording(before, text)) {
            tableSet(&history->changed, key, history);
        }
        tableSet(&history->lines, key, (void *)text);
    }
    const Node *names = findValue(release, "names");
    for (int i = 0; names && names->kind == NODE_MAP && i < names->entries.count; i++) {
        const Entry *place = &names->entries.items[i];
        for (int j = 0; j < place->value->entries.count; j++) {
            tableSet(&history->places, place->value->entries.items[j].value->text,
                     (void *)place->key->text);
        }
    }
}

void loadTextHistory(TextHistory *history, const Files *files, const char *skipped,
                     Diagnostics *diagnostics)
{
    if (history->loaded) {
        return;
    }
    history->loaded = true;
    Arena *arena = &history->arena;
    Names names = {0};
    listLayerFolder(files, 0, TEXT_HISTORY_FOLDER, arena, &names);
    for (int i = 0; i < names.count; i++) {
        if (!skipped || strcmp(names.items[i], skipped) != 0) {
            const char *name = joinPath(arena, TEXT_HISTORY_FOLDER, names.items[i]);
            addRelease(history, parseLayerFile(arena, files, 0, name, diagnostics));
        }
    }
    ARRAY_FREE(&names);
}

void freeTextHistory(TextHistory *history)
{
    freeTable(&history->lines);
    freeTable(&history->changed);
    freeTable(&history->places);
    freeArena(&history->arena);
    *history = (TextHistory){0};
}
