/* English is loaded first and the chosen language over it, each through every layer in order.
 * Nested YAML keys are joined with dots. The game's own English defines which keys and placeholders
 * exist, and everything else is checked against it. */
#include "content/text/string_table.h"

#include <string.h>

#include "content/text/line_forms.h"
#include "content/text/text_history.h"
#include "data/files/file_name.h"
#include "data/yaml_reader.h"

#define CHECKED "checked."
#define NAMES "names."
#define FONT "font"

const char *const FONT_ROLE_NAMES[] = {"text", "bold", "heading", NULL};

typedef struct StringLoader {
    Strings *strings;
    const Files *files;
    Diagnostics *diagnostics;
    bool defining; /* reading the game's own English, which defines the keys */
    bool inMod;
    const PluralRule *rule;          /* of the language that is being read */
    ARRAY(const Node *) definitions; /* the English of each of the keys, until it is set */
    ARRAY(const LineForms *) linesWithForms;
    Names refused;       /* the keys of the lines that had an error */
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

static bool hasEnglishForms(const Strings *strings, const char *key)
{
    return tableGet(&strings->originals, formatLine("%s.one", key).text) &&
           tableGet(&strings->originals, formatLine("%s.other", key).text);
}

Line lineKeyOf(const Strings *strings, const char *key)
{
    for (const char *dot = strchr(key, '.'); dot; dot = strchr(dot + 1, '.')) {
        Line start = {""};
        appendBytes(&start, key, (size_t)(dot - key));
        if (tableGet(&strings->originals, start.text) || hasEnglishForms(strings, start.text)) {
            return start;
        }
    }
    return formatLine("%s", key);
}

/* The key of the English that a line or one of its forms translates, or NULL. */
static const char *findOriginalKey(Strings *strings, const char *key)
{
    if (tableGet(&strings->originals, key)) {
        return key;
    }
    Line line = lineKeyOf(strings, key);
    return tableGet(&strings->originals, line.text) ? arenaString(&strings->arena, line.text)
           : hasEnglishForms(strings, line.text)
               ? arenaFormat(&strings->arena, "%s.other", line.text)
               : NULL;
}

/* The argument that chooses a form unless the line says otherwise; NULL if it must say. */
static const char *defaultNumberOf(Strings *strings, const char *lineKey)
{
    const char *original = tableGet(&strings->originals, lineKey);
    if (!original || strstr(original, "{count}")) {
        return "count";
    }
    const char *open = strchr(original, '{');
    return open && !strchr(open + 1, '{')
               ? arenaText(&strings->arena, open + 1, strcspn(open + 1, "}"))
               : NULL;
}

static LineForms *newForms(StringLoader *loader, const char *lineKey, Place place)
{
    LineForms forms = {
        .by = defaultNumberOf(loader->strings, lineKey), .rule = loader->rule, .place = place};
    return arenaCopy(&loader->strings->arena, &forms, 1, sizeof forms);
}

/* A mod adds to the forms that the line has in this language, and replaces any other wording. */
static LineForms *formsOfLine(StringLoader *loader, const char *lineKey, Place place)
{
    Strings *strings = loader->strings;
    LineForms *before = tableGet(&strings->forms, lineKey);
    if (before && before->rule == loader->rule) {
        return before;
    }
    LineForms plain = {.text = tableGet(&strings->lines, lineKey)};
    LineForms *forms = newForms(loader, lineKey, place);
    forms->fallback = before       ? before
                      : plain.text ? arenaCopy(&strings->arena, &plain, 1, sizeof plain)
                                   : NULL;
    tableSet(&strings->forms, lineKey, forms);
    ARRAY_PUSH(&loader->linesWithForms, forms);
    return forms;
}

/* `path` is the rest of the key, such as "few", "by" or "one.many". */
static void setForm(StringLoader *loader, const char *lineKey, const char *path, const Node *value)
{
    LineForms *forms = formsOfLine(loader, lineKey, value->place);
    while (*path && strcmp(path, "by") != 0) {
        Line name = {""};
        appendBytes(&name, path, strcspn(path, "."));
        path += strlen(name.text);
        path += *path == '.';
        int form = findForm(name.text);
        if (form < 0) {
            reportError(
                loader->diagnostics, value->place,
                "'%.40s' is not a plural form; use zero, one, two, few, many, other, 0 or 1",
                name.text);
            return;
        }
        if (!forms->forms[form]) {
            forms->forms[form] = newForms(loader, lineKey, value->place);
        }
        forms->text = NULL;
        forms = forms->forms[form];
    }
    if (*path) {
        forms->by = value->text;
    } else {
        forms->text = value->text;
        tableSet(&loader->strings->lines, lineKey, (void *)value->text);
    }
}

static void setLine(StringLoader *loader, const char *key, const Node *value)
{
    Strings *strings = loader->strings;
    Line lineKey = lineKeyOf(strings, key);
    size_t length = strlen(lineKey.text);
    if (key[length] == '.') {
        setForm(loader, arenaString(&strings->arena, lineKey.text), key + length + 1, value);
    } else {
        tableSet(&strings->lines, key, (void *)value->text);
        if (tableGet(&strings->forms, key)) {
            tableSet(&strings->forms, key, NULL);
        }
    }
    ARRAY_PUSH(&strings->texts, value);
}

/* False, having reported it, if the key gives a form to a line that has no number. */
static bool checkCanHaveForms(StringLoader *loader, const char *key, const char *originalKey,
                              Place place)
{
    const char *original = tableGet(&loader->strings->originals, originalKey);
    if (strcmp(key, originalKey) == 0 || strchr(original, '{')) {
        return true;
    }
    if (formerLine(loader, key)) {
        reportUnknownLine(loader, key, place);
    } else {
        reportError(loader->diagnostics, place,
                    "expected text: '%.60s' has no number, so it cannot have plural forms",
                    originalKey);
    }
    return false;
}

static void addNumberName(StringLoader *loader, const char *key, const char *originalKey,
                          const Node *value)
{
    const char *original = tableGet(&loader->strings->originals, originalKey);
    if (strcmp(value->text, "count") == 0 ||
        strstr(original, formatLine("{%s}", value->text).text)) {
        setLine(loader, key, value);
    } else {
        reportError(loader->diagnostics, value->place,
                    "'by' must name a placeholder, without its braces; the original is \"%.200s\"",
                    original);
    }
}

static void addLine(StringLoader *loader, const char *fullKey, const Entry *entry)
{
    Strings *strings = loader->strings;
    bool isMark = startsWith(fullKey, CHECKED);
    const char *key = fullKey + (isMark ? strlen(CHECKED) : 0);
    const char *originalKey = findOriginalKey(strings, key);
    if (!originalKey) {
        reportUnknownLine(loader, key, entry->key->place);
    } else if (isMark) {
        tableSet(&strings->checked, originalKey, (void *)entry->value->text);
    } else if (!checkCanHaveForms(loader, key, originalKey, entry->key->place)) {
        return;
    } else if (originalKey != key && endsWithIgnoringCase(key, ".by")) {
        addNumberName(loader, key, originalKey, entry->value);
    } else if (checkPlaceholders(loader, originalKey, entry->value)) {
        setLine(loader, key, entry->value);
        if (loader->inMod) {
            ARRAY_PUSH(&strings->modLines, (LineEntry){originalKey, entry->key->place});
        }
    }
}

static void defineLine(StringLoader *loader, const char *key, const Node *value)
{
    ARRAY_PUSH(&loader->strings->keys, key);
    ARRAY_PUSH(&loader->definitions, value);
    tableSet(&loader->strings->originals, key, (void *)value->text);
}

/* Whether a key is a plural form depends on the keys beside it, so this waits for them all. */
static void setDefinedLines(StringLoader *loader)
{
    for (int i = 0; i < loader->definitions.count; i++) {
        setLine(loader, loader->strings->keys.items[i], loader->definitions.items[i]);
    }
    ARRAY_FREE(&loader->definitions);
}

/* `role` is what follows "font" in the key, such as ".bold". */
static void addFont(StringLoader *loader, const char *role, const Entry *entry)
{
    int index = *role ? indexOfName(FONT_ROLE_NAMES, role + 1) : 0;
    if (index < 0) {
        reportError(loader->diagnostics, entry->key->place, "expected %s, not '%.40s'",
                    listNames(FONT_ROLE_NAMES).text, role + 1);
    } else if (findFile(loader->files, entry->value->text) < 0) {
        reportError(loader->diagnostics, entry->value->place,
                    "there is no font '%.200s'; give its path in the mod, such as fonts/mine.ttf",
                    entry->value->text);
    } else {
        tableSet(&loader->strings->fonts, FONT_ROLE_NAMES[index], (void *)entry->value->text);
    }
}

/* A language may decline the name of any unit, whether or not English does. */
static bool isCaptionName(const char *key)
{
    static const char *const FORMS[] = {".name", ".subject", ".object", ".attack", NULL};
    return startsWith(key, "caption_names.") && hasEnding(key, FORMS);
}

static void addText(StringLoader *loader, const char *prefix, const char *key, const Entry *entry)
{
    Strings *strings = loader->strings;
    if (strcmp(prefix, NAMES) == 0) {
        tableSet(&strings->names, entry->key->text, (void *)entry->value->text);
        ARRAY_PUSH(&strings->nameKeys, entry->key);
        ARRAY_PUSH(&strings->texts, entry->value);
        strings->ownNameCount += !loader->inMod;
    } else if (strcmp(key, FONT) == 0 || startsWith(key, FONT ".")) {
        addFont(loader, key + strlen(FONT), entry);
    } else if (loader->defining) {
        defineLine(loader, key, entry->value);
    } else if (isCaptionName(key) && !findOriginalKey(strings, key)) {
        setLine(loader, key, entry->value);
    } else {
        addLine(loader, key, entry);
    }
}

/* To YAML, an unquoted {name} is a map. */
static bool isBarePlaceholder(const Node *map)
{
    return map->entries.count == 1 && map->entries.items[0].value->kind == NODE_NULL;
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
        bool isName = strcmp(prefix, NAMES) == 0;
        int errorsBefore = loader->diagnostics->errors;
        checkTextIsWhole(entry->value, loader->diagnostics);
        if (entry->value->kind == NODE_TEXT) {
            addText(loader, prefix, key, entry);
        } else if (entry->value->kind == NODE_MAP && !isName && !isBarePlaceholder(entry->value)) {
            addGroup(loader, arenaFormat(arena, "%s.", key), entry->value);
        } else {
            reportError(loader->diagnostics, entry->value->place,
                        "expected text, not %s; put quotes round text that starts with { or [",
                        describeNode(entry->value).text);
        }
        if (loader->diagnostics->errors > errorsBefore) {
            ARRAY_PUSH(&loader->refused, arenaString(arena, lineKeyOf(loader->strings, key).text));
        }
    }
}

/* Skips a line with a form that was refused, which would be reported again as missing. */
static void checkLinesWithForms(StringLoader *loader)
{
    for (int i = 0; i < loader->linesWithForms.count; i++) {
        const LineForms *forms = loader->linesWithForms.items[i];
        bool isRefused = hasTooManyErrors(loader->diagnostics);
        for (int j = 0; j < loader->refused.count && !isRefused; j++) {
            isRefused = tableGet(&loader->strings->forms, loader->refused.items[j]) == forms;
        }
        if (!isRefused) {
            checkForms(forms, loader->diagnostics);
        }
    }
    ARRAY_FREE(&loader->linesWithForms);
    ARRAY_FREE(&loader->refused);
}

static void addLanguage(StringLoader *loader, const char *language)
{
    Arena *arena = &loader->strings->arena;
    const char *folder = arenaFormat(arena, "data/text/%s", language);
    Names names = {0};
    loader->strings->language = arenaString(arena, language);
    freeTable(&loader->strings->fonts); /* those that a mod gave to English */
    loader->rule = loadPluralRule(loader->files, language, arena, loader->diagnostics);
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
        setDefinedLines(loader);
    }
    checkLinesWithForms(loader);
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

bool isLanguageOfMods(const Files *files, const char *language)
{
    Line folder = formatLine("data/text/%s", language);
    bool found = false;
    for (int layer = 1; layer < files->layers.count; layer++) {
        found |= kindOfEntry(files, layer, folder.text) != ENTRY_NONE;
    }
    return found;
}

void checkLanguages(const Files *files, LanguageScope scope, LanguageVisitor visit, void *context,
                    Diagnostics *diagnostics)
{
    Strings english = {0};
    StringLoader loader = {.strings = &english, .files = files, .diagnostics = diagnostics};
    Names languages = {0};
    bool hasEnglish = addEnglish(&loader);
    if (hasEnglish) {
        listLanguages(files, &english.arena, &languages);
    }
    if (visit && hasEnglish) {
        visit(&english, context, diagnostics);
    }
    for (int i = 0; i < languages.count && !hasTooManyErrors(diagnostics); i++) {
        if (sameIgnoringCase(languages.items[i], DEFAULT_LANGUAGE) ||
            (scope == LANGUAGES_OF_MODS && !isLanguageOfMods(files, languages.items[i]))) {
            continue;
        }
        Strings strings = {.originals = english.originals, .keys = english.keys}; /* borrowed */
        loader.strings = &strings;
        addLanguage(&loader, languages.items[i]);
        if (visit) {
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
    freeTable(&strings->forms);
    freeTable(&strings->fonts);
    ARRAY_FREE(&strings->texts);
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

Line fillPhrase(const Strings *strings, const char *key, const Argument *arguments)
{
    const char *plural = chooseForm(tableGet(&strings->forms, key), arguments);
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
