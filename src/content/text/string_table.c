/* English is loaded first and the chosen language over it, each through every layer in order.
 * Nested YAML keys are joined with dots. The game's own English defines which keys and placeholders
 * exist, and everything else is checked against it. */
#include "content/text/string_table.h"

#include <string.h>

#include "data/files/file_name.h"
#include "data/yaml_reader.h"

typedef struct StringLoader {
    Strings *strings;
    const Files *files;
    Diagnostics *diagnostics;
    bool defining; /* reading the game's own English, which defines the keys */
    bool inMod;
    Names keys;
} StringLoader;

/* A line may use only the placeholders of the original line, and {count}. */
static void checkPlaceholders(const StringLoader *loader, const Node *node, const char *original)
{
    for (const char *open = strchr(node->text, '{'); open; open = strchr(open + 1, '{')) {
        Line placeholder = {""};
        appendBytes(&placeholder, open, strcspn(open, "}") + (strchr(open, '}') != NULL));
        if (!strstr(original, placeholder.text) && strcmp(placeholder.text, "{count}") != 0) {
            reportError(loader->diagnostics, node->place,
                        "this line cannot use %.40s; the original is \"%.200s\"", placeholder.text,
                        original);
        }
    }
}

static void addLine(StringLoader *loader, const char *key, const Entry *entry)
{
    Strings *strings = loader->strings;
    if (loader->defining) {
        ARRAY_PUSH(&loader->keys, key);
        tableSet(&strings->originals, key, (void *)entry->value->text);
    } else if (tableGet(&strings->originals, key)) {
        checkPlaceholders(loader, entry->value, tableGet(&strings->originals, key));
    } else {
        Suggestion suggestion = {.word = key};
        for (int i = 0; i < loader->keys.count; i++) {
            considerSuggestion(&suggestion, loader->keys.items[i]);
        }
        reportError(loader->diagnostics, entry->key->place, "the game has no line '%.80s'%s", key,
                    didYouMean(&suggestion).text);
    }
    tableSet(&strings->lines, key, (void *)entry->value->text);
}

static void addGroup(StringLoader *loader, const char *prefix, const Node *group)
{
    Arena *arena = &loader->strings->arena;
    if (group->kind != NODE_MAP) {
        reportError(loader->diagnostics, group->place, "expected 'key: text' lines, not %s",
                    describeNode(group).text);
        return;
    }
    for (int i = 0; i < group->entries.count && !hasTooManyErrors(loader->diagnostics); i++) {
        const Entry *entry = &group->entries.items[i];
        const char *key =
            arenaFormat(arena, "%s%s", prefix, arenaLowerCase(arena, entry->key->text));
        bool isName = strcmp(prefix, "names.") == 0;
        checkTextIsWhole(entry->value, loader->diagnostics);
        if (entry->value->kind == NODE_TEXT && isName) {
            tableSet(&loader->strings->names, entry->key->text, (void *)entry->value->text);
            if (loader->inMod) {
                ARRAY_PUSH(&loader->strings->modNames, entry->key);
            }
        } else if (entry->value->kind == NODE_TEXT) {
            addLine(loader, key, entry);
        } else if (entry->value->kind == NODE_MAP && !isName &&
                   !tableGet(&loader->strings->originals, key)) {
            addGroup(loader, arenaFormat(arena, "%s.", key), entry->value);
        } else {
            reportError(loader->diagnostics, entry->value->place,
                        "expected text, not %s; put quotes round text that starts with { or [",
                        describeNode(entry->value).text);
        }
    }
}

static void addLanguage(StringLoader *loader, const char *language)
{
    Arena *arena = &loader->strings->arena;
    const char *folder = arenaFormat(arena, "data/text/%s", language);
    Names names = {0};
    for (int layer = 0; layer < loader->files->layers.count; layer++) {
        names.count = 0;
        listLayerFolder(loader->files, layer, folder, arena, &names);
        loader->inMod = layer > 0;
        loader->defining = layer == 0 && strcmp(language, DEFAULT_LANGUAGE) == 0;
        for (int i = 0; i < names.count && !hasTooManyErrors(loader->diagnostics); i++) {
            const char *name = arenaFormat(arena, "%s/%s", folder, names.items[i]);
            const Node *root = NULL;
            if (isYamlName(name) && layerHas(loader->files, layer, name)) {
                root = parseLayerFile(arena, loader->files, layer, name, loader->diagnostics);
            }
            if (root) {
                addGroup(loader, "", root);
            }
        }
    }
    ARRAY_FREE(&names);
}

static bool addEnglish(StringLoader *loader)
{
    const char *const needed = "data/text/" DEFAULT_LANGUAGE "/interface.yaml";
    if (!layerHas(loader->files, 0, needed)) {
        reportFileError(loader->diagnostics,
                        shownPath(loader->files, 0, needed, &loader->strings->arena),
                        "the file is missing");
        return false;
    }
    addLanguage(loader, DEFAULT_LANGUAGE);
    return true;
}

bool loadStrings(Strings *strings, const Files *files, const char *language,
                 Diagnostics *diagnostics)
{
    *strings = (Strings){0};
    StringLoader loader = {.strings = strings, .files = files, .diagnostics = diagnostics};
    int errorsBefore = diagnostics->errors;
    if (addEnglish(&loader) && !sameIgnoringCase(language, DEFAULT_LANGUAGE)) {
        addLanguage(&loader, language);
    }
    ARRAY_FREE(&loader.keys);
    return diagnostics->errors == errorsBefore;
}

void checkLanguages(const Files *files, LanguageVisitor visit, const void *context,
                    Diagnostics *diagnostics)
{
    Strings english = {0};
    StringLoader loader = {.strings = &english, .files = files, .diagnostics = diagnostics};
    Names languages = {0};
    int errorsBefore = diagnostics->errors;
    if (addEnglish(&loader)) {
        listLanguages(files, &english.arena, &languages);
    }
    if (visit && diagnostics->errors == errorsBefore) {
        visit(&english, context, diagnostics);
    }
    for (int i = 0; i < languages.count && !hasTooManyErrors(diagnostics); i++) {
        if (sameIgnoringCase(languages.items[i], DEFAULT_LANGUAGE)) {
            continue;
        }
        Strings strings = {.originals = english.originals}; /* borrowed */
        loader.strings = &strings;
        errorsBefore = diagnostics->errors;
        addLanguage(&loader, languages.items[i]);
        if (visit && diagnostics->errors == errorsBefore) {
            visit(&strings, context, diagnostics);
        }
        strings.originals = (Table){0};
        freeStrings(&strings);
    }
    ARRAY_FREE(&languages);
    ARRAY_FREE(&loader.keys);
    freeStrings(&english);
}

void freeStrings(Strings *strings)
{
    freeTable(&strings->lines);
    freeTable(&strings->originals);
    freeTable(&strings->names);
    ARRAY_FREE(&strings->modNames);
    freeArena(&strings->arena);
}

void listLanguages(const Files *files, Arena *arena, Names *names)
{
    Names all = {0};
    listFolder(files, "data/text", arena, &all);
    for (int i = 0; i < all.count; i++) {
        if (!strchr(all.items[i], '.')) {
            ARRAY_PUSH(names, all.items[i]);
        }
    }
    ARRAY_FREE(&all);
}

const char *phrase(const Strings *strings, const char *key)
{
    const char *line = tableGet(&strings->lines, key);
    return line ? line : key;
}

const char *phraseIn(const Strings *strings, const char *group, const char *name)
{
    const char *line = tableGet(&strings->lines, formatLine("%s.%s", group, name).text);
    return line ? line : name;
}

static const Argument *findArgument(const Argument *arguments, const char *name, size_t length)
{
    for (; arguments->name; arguments++) {
        if (strlen(arguments->name) == length && strncmp(arguments->name, name, length) == 0) {
            return arguments;
        }
    }
    return NULL;
}

Line fillPhrase(const Strings *strings, const char *key, const Argument *arguments)
{
    const Argument *count = findArgument(arguments, "count", strlen("count"));
    const char *plural = NULL;
    if (count) {
        plural = tableGet(&strings->lines,
                          formatLine("%s.%s", key, count->number == 1 ? "one" : "other").text);
    }
    Line line = {""};
    for (const char *text = plural ? plural : phrase(strings, key); *text;) {
        size_t length = strcspn(text + 1, "{}") + 1;
        const Argument *argument = *text == '{' && text[length] == '}'
                                       ? findArgument(arguments, text + 1, length - 1)
                                       : NULL;
        if (argument) {
            appendText(&line,
                       argument->text ? argument->text : formatLine("%d", argument->number).text);
        } else {
            appendBytes(&line, text, length);
        }
        text += length + (argument != NULL);
    }
    return line;
}

const char *translate(const Strings *strings, const char *text)
{
    const char *translated = text ? tableGet(&strings->names, text) : "";
    return translated ? translated : text;
}
