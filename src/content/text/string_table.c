/* English is loaded first and the chosen language over it, each through every layer in order.
 * Nested YAML keys are joined with dots. The game's own English defines which keys and placeholders
 * exist, and everything else is checked against it. */
#include "content/text/string_table.h"

#include <string.h>

#include "content/text/text_history.h"
#include "data/files/file_name.h"
#include "data/yaml_reader.h"

#define CHECKED "checked."

typedef struct StringLoader {
    Strings *strings;
    const Files *files;
    Diagnostics *diagnostics;
    bool defining; /* reading the game's own English, which defines the keys */
    bool inMod;
    TextHistory history; /* loaded when it is first needed */
} StringLoader;

/* The line as an earlier release had it, or NULL. */
static const char *formerLine(StringLoader *loader, const char *key)
{
    loadTextHistory(&loader->history, loader->files, NULL, loader->diagnostics);
    return tableGet(&loader->history.lines, key);
}

/* The first placeholder that is neither in the original line nor {count}; or "". */
static Line findUnknownPlaceholder(const char *text, const char *original)
{
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        Line placeholder = {""};
        appendBytes(&placeholder, open, strcspn(open, "}") + (strchr(open, '}') != NULL));
        if (!strstr(original, placeholder.text) && strcmp(placeholder.text, "{count}") != 0) {
            return placeholder;
        }
    }
    return (Line){""};
}

/* A placeholder that the English may once have had gets only a warning. */
static bool checkPlaceholders(StringLoader *loader, const char *key, const Node *node)
{
    const char *original = tableGet(&loader->strings->originals, key);
    Line unknown = findUnknownPlaceholder(node->text, original);
    if (!*unknown.text) {
        return true;
    }
    const char *former = formerLine(loader, key);
    if (former && (!*findUnknownPlaceholder(node->text, former).text ||
                   tableGet(&loader->history.changed, key))) {
        reportWarning(loader->diagnostics, node->place,
                      "the English of '%.60s' is now \"%.300s\", without %.40s; this line is not "
                      "used until it is updated",
                      key, original, unknown.text);
    } else {
        reportError(loader->diagnostics, node->place,
                    "this line cannot use %.40s; the original is \"%.200s\"", unknown.text,
                    original);
    }
    return false;
}

static void reportUnknownLine(StringLoader *loader, const char *key, Place place)
{
    if (formerLine(loader, key)) {
        reportWarning(loader->diagnostics, place,
                      "the game no longer has the line '%.80s'; remove it", key);
        return;
    }
    Suggestion suggestion = {.word = key};
    for (int i = 0; i < loader->strings->keys.count; i++) {
        considerSuggestion(&suggestion, loader->strings->keys.items[i]);
    }
    reportError(loader->diagnostics, place, "the game has no line '%.80s'%s", key,
                didYouMean(&suggestion).text);
}

static void addLine(StringLoader *loader, const char *fullKey, const Entry *entry)
{
    Strings *strings = loader->strings;
    bool isMark = startsWith(fullKey, CHECKED);
    const char *key = fullKey + (isMark ? strlen(CHECKED) : 0);
    void *text = (void *)entry->value->text;
    if (loader->defining) {
        ARRAY_PUSH(&strings->keys, key);
        tableSet(&strings->originals, key, text);
        tableSet(&strings->lines, key, text);
    } else if (!tableGet(&strings->originals, key)) {
        reportUnknownLine(loader, key, entry->key->place);
    } else if (isMark) {
        tableSet(&strings->checked, key, text);
    } else if (checkPlaceholders(loader, key, entry->value)) {
        tableSet(&strings->lines, key, text);
        if (loader->inMod) {
            ARRAY_PUSH(&strings->modLines, (LineEntry){key, entry->key->place});
        }
    }
}

/* False if the key is that of a single line, unless it once had plural forms. */
static bool canBeGroup(StringLoader *loader, const char *key)
{
    return !tableGet(&loader->strings->originals, key) ||
           formerLine(loader, formatLine("%s.other", key).text);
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
            ARRAY_PUSH(&loader->strings->nameKeys, entry->key);
            loader->strings->ownNameCount += !loader->inMod;
        } else if (entry->value->kind == NODE_TEXT) {
            addLine(loader, key, entry);
        } else if (entry->value->kind == NODE_MAP && !isName && canBeGroup(loader, key)) {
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
    freeTextHistory(&loader.history);
    return diagnostics->errors == errorsBefore;
}

void checkLanguages(const Files *files, LanguageVisitor visit, void *context,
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
        Strings strings = {.originals = english.originals, .keys = english.keys}; /* borrowed */
        loader.strings = &strings;
        errorsBefore = diagnostics->errors;
        addLanguage(&loader, languages.items[i]);
        if (visit && diagnostics->errors == errorsBefore) {
            visit(&strings, context, diagnostics);
        }
        strings.originals = (Table){0};
        strings.keys = (Names){0};
        freeStrings(&strings);
    }
    ARRAY_FREE(&languages);
    freeTextHistory(&loader.history);
    freeStrings(&english);
}

void freeStrings(Strings *strings)
{
    freeTable(&strings->lines);
    freeTable(&strings->originals);
    freeTable(&strings->names);
    ARRAY_FREE(&strings->keys);
    ARRAY_FREE(&strings->nameKeys);
    ARRAY_FREE(&strings->modLines);
    freeTable(&strings->checked);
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
