#include "cli/language_report.h"

#include "content/checks/translations.h"
#include "content/text/plural_rules.h"
#include "data/node_builder.h"
#include "engine/fonts.h"

enum { MOST_LETTERS_NAMED = 8 };

typedef struct LanguageCheck {
    const Files *files;
    const TranslatableTexts *texts;
    Fonts *fonts; /* NULL if they cannot be read */
    Node *languages;
    Arena *arena;
} LanguageCheck;

/* The letters of one file that no font has. */
typedef struct MissingLetters {
    Place place; /* of the first */
    Line named;
    int count;
    bool hasMore;
} MissingLetters;

static void reportMissingLetters(const Content *content, MissingLetters *missing,
                                 Diagnostics *diagnostics)
{
    Line advice = {"name a font that does with 'font:', or under 'fallback' in fonts/fonts.yaml"};
    for (int i = 0; i < content->fonts.fallbacks.count; i++) {
        const char *name = content->fonts.fallbacks.items[i];
        if (findFile(content->files, name) < 0) {
            advice = formatLine("the fallback font '%.100s' is missing", name);
        }
    }
    if (missing->count > 0) {
        reportWarning(diagnostics, missing->place, "no font has %s%s; %s", missing->named.text,
                      missing->hasMore ? " and more" : "", advice.text);
    }
    *missing = (MissingLetters){0};
}

/* Reports what has been found so far when a text is from another file. */
static void findMissingLetters(Fonts *fonts, MissingLetters *missing, const char *text, Place place,
                               Diagnostics *diagnostics)
{
    if (missing->count > 0 && strcmp(missing->place.source->path, place.source->path) != 0) {
        reportMissingLetters(fonts->content, missing, diagnostics);
    }
    while (*text && !missing->hasMore) {
        const char *start = text;
        uint32_t character = nextCharacter(&text);
        if (canDrawLetter(fonts, character)) {
            continue;
        }
        Line name = formatLine("'%.*s' (U+%04X)", (int)(text - start), start, (unsigned)character);
        bool isNew = !strstr(missing->named.text, name.text);
        missing->hasMore = isNew && missing->count == MOST_LETTERS_NAMED;
        if (isNew && !missing->hasMore) {
            missing->place = missing->count++ == 0 ? place : missing->place;
            appendText(&missing->named, *missing->named.text ? ", " : "");
            appendText(&missing->named, name.text);
        }
    }
}

static bool isEnglish(const Strings *strings)
{
    return strcmp(strings->language, DEFAULT_LANGUAGE) == 0;
}

/* The data's own text counts as English, whatever it is written in. */
static void checkLetters(LanguageCheck *check, const Strings *strings, Diagnostics *diagnostics)
{
    MissingLetters missing = {0};
    useFontsOfLanguage(check->fonts, strings);
    for (int i = 0; i < strings->texts.count; i++) {
        const Node *text = strings->texts.items[i];
        findMissingLetters(check->fonts, &missing, text->text, text->place, diagnostics);
    }
    for (int i = 0; isEnglish(strings) && check->texts && i < check->texts->shown.count; i++) {
        const ShownText *shown = &check->texts->shown.items[i];
        findMissingLetters(check->fonts, &missing, shown->text, shown->inFile, diagnostics);
    }
    reportMissingLetters(check->fonts->content, &missing, diagnostics);
}

typedef struct Translated {
    int translated, total;
    Table counted;
} Translated;

/* `key` must outlast the progress. */
static void countOnce(Translated *progress, const Table *translations, const char *key)
{
    if (!tableGet(&progress->counted, key)) {
        tableSet(&progress->counted, key, progress);
        progress->translated += tableGet(translations, key) != NULL;
        progress->total++;
    }
}

static Node *describeProgress(Arena *arena, const Translated *progress)
{
    Node *json = makeMap(arena);
    addNamed(arena, json, "translated", makeNumber(arena, progress->translated));
    addNamed(arena, json, "total", makeNumber(arena, progress->total));
    return json;
}

static void measureLanguage(LanguageCheck *check, const Strings *strings)
{
    Arena *arena = check->arena;
    Translated lines = {0};
    Translated names = {0};
    for (int i = 0; i < strings->keys.count; i++) {
        Line key = lineKeyOf(strings, strings->keys.items[i]);
        countOnce(&lines, &strings->lines, arenaString(arena, key.text));
    }
    for (int i = 0; i < check->texts->shown.count; i++) {
        countOnce(&names, &strings->names, check->texts->shown.items[i].text);
    }
    /* Rounded down, so that 100 means all. */
    int percent =
        100 * (lines.translated + names.translated) / maxInt(1, lines.total + names.total);
    const char *name = tableGet(&strings->lines, "language");
    Node *json = makeMap(arena);
    addNamed(arena, json, "name",
             makeText(arena, arenaString(arena, name ? name : strings->language)));
    addNamed(arena, json, "percent", makeNumber(arena, percent));
    addNamed(arena, json, "lines", describeProgress(arena, &lines));
    addNamed(arena, json, "names", describeProgress(arena, &names));
    addNamed(arena, check->languages, arenaString(arena, strings->language), json);
    freeTable(&lines.counted);
    freeTable(&names.counted);
}

static void checkLanguage(const Strings *strings, void *context, Diagnostics *diagnostics)
{
    LanguageCheck *check = context;
    if (strings->texts.count > 0 && !isKnownLocale(check->files, strings->language)) {
        reportWarning(diagnostics, strings->texts.items[0]->place,
                      "the folder '%.60s' is no known locale, such as pl or pt_BR, so it has the "
                      "plurals of English; rename it, or list it in data/text/plurals.yaml",
                      strings->language);
    }
    if (check->fonts) {
        checkLetters(check, strings, diagnostics);
    }
    if (check->texts && !isEnglish(strings)) {
        measureLanguage(check, strings);
    }
}

Node *checkFontsAndLanguages(const Content *content, const TranslatableTexts *texts, Arena *arena,
                             Diagnostics *diagnostics)
{
    const char *const *files = content->fonts.files;
    bool areNamed = files[FONT_TEXT] && files[FONT_BOLD] && files[FONT_HEADING];
    Fonts fonts;
    LanguageCheck check = {
        .files = content->files, .texts = texts, .languages = makeMap(arena), .arena = arena};
    if (areNamed && openFonts(&fonts, content, NULL, diagnostics)) {
        check.fonts = &fonts;
    }
    checkTranslations(content->files, texts, checkLanguage, &check, diagnostics);
    if (check.fonts) {
        checkGlyphs(&fonts);
    }
    if (areNamed) {
        closeFonts(&fonts);
    }
    return check.languages;
}

static Line describeShare(const Node *language, const char *part)
{
    const Node *progress = findValue(language, part);
    return formatLine("%s of %s %s", findValue(progress, "translated")->text,
                      findValue(progress, "total")->text, part);
}

void printLanguages(const Node *languages)
{
    for (int i = 0; languages && i < languages->entries.count; i++) {
        const Node *language = languages->entries.items[i].value;
        printf("%s: %s%% translated (%s, %s)\n", languages->entries.items[i].key->text,
               findValue(language, "percent")->text, describeShare(language, "lines").text,
               describeShare(language, "names").text);
    }
}
