/* A mod's line is stale if its English has changed since it could have been written.
 *
 * An entry under `names` has the English as its key, so a stale one matches nothing and is never
 * shown. The text history says where that English stood, which leads to what stands there now.
 *
 * An interface line is stale if the history has other English for its key, unless the translator
 * has copied today's English under `checked`. */
#include "content/checks/translations.h"

#include <string.h>

#include "content/text/text_history.h"

enum { SHORTEST_WORD = 4 };

typedef struct TranslationCheck {
    const Files *files;
    const TranslatableTexts *texts;
    TextHistory history;
    LanguageVisitor visit;
    void *context;
} TranslationCheck;

/* The percentage of the longer words of `text` that `other` also has. */
static int percentOfWordsIn(const char *text, const char *other)
{
    int words = 0;
    int shared = 0;
    while (*text) {
        Line word = {""};
        size_t length = strcspn(text, " .,;:!?");
        appendBytes(&word, text, length);
        words += length >= SHORTEST_WORD;
        shared += length >= SHORTEST_WORD && strstr(other, word.text);
        text += length + (text[length] != '\0');
    }
    return words > 0 ? 100 * shared / words : 0;
}

/* The text that has replaced `former` at that place, or NULL. In a list, position proves nothing,
 * so it is the most similar text, if they share over half of their words. */
static const char *findReplacement(const TranslatableTexts *texts, const char *place,
                                   const char *former)
{
    const char *best = NULL;
    int bestScore = 50;
    for (int i = 0; i < texts->shown.count; i++) {
        const char *text = texts->shown.items[i].text;
        if (strcmp(texts->shown.items[i].place, place) != 0) {
            continue;
        }
        int score = strstr(place, "[]")
                        ? (percentOfWordsIn(former, text) + percentOfWordsIn(text, former)) / 2
                        : 100;
        best = score > bestScore ? text : best;
        bestScore = score > bestScore ? score : bestScore;
    }
    return best;
}

static void warnOfUnusedName(const TranslationCheck *check, const Node *name,
                             Diagnostics *diagnostics)
{
    const char *place = tableGet(&check->history.places, name->text);
    const char *now = place ? findReplacement(check->texts, place, name->text) : NULL;
    if (now) {
        reportWarning(diagnostics, name->place,
                      "this line is stale and not used: the English of %.60s is now \"%.320s\"; "
                      "update the line, and make that its key",
                      place, now);
    } else if (place) {
        reportWarning(diagnostics, name->place,
                      "this line is stale and not used: %.80s no longer says '%.100s'; remove it, "
                      "and translate what is there now",
                      place, name->text);
    } else {
        reportWarning(diagnostics, name->place,
                      "nothing in the data says '%.100s'; copy the English exactly", name->text);
    }
}

static bool isStale(const TextHistory *history, const Strings *strings, const char *key)
{
    const char *english = tableGet(&strings->originals, key);
    const char *checked = tableGet(&strings->checked, key);
    const char *former = tableGet(&history->lines, key);
    return checked ? !sameWording(checked, english)
                   : tableGet(&history->changed, key) || (former && !sameWording(former, english));
}

static void checkModLines(TranslationCheck *check, const Strings *strings, Diagnostics *diagnostics)
{
    if (strings->nameKeys.count > strings->ownNameCount || strings->modLines.count > 0) {
        loadTextHistory(&check->history, check->files, NULL, diagnostics);
    }
    for (int i = strings->ownNameCount; i < strings->nameKeys.count; i++) {
        if (!tableGet(&check->texts->set, strings->nameKeys.items[i]->text)) {
            warnOfUnusedName(check, strings->nameKeys.items[i], diagnostics);
        }
    }
    for (int i = 0; i < strings->modLines.count; i++) {
        const LineEntry *line = &strings->modLines.items[i];
        if (isStale(&check->history, strings, line->key)) {
            reportWarning(diagnostics, line->place,
                          "this line may be stale: the English of '%.60s' is now \"%.280s\"; once "
                          "the line matches, copy that English under 'checked', with the same key",
                          line->key, (const char *)tableGet(&strings->originals, line->key));
        }
    }
}

static void checkLanguage(const Strings *strings, void *context, Diagnostics *diagnostics)
{
    TranslationCheck *check = context;
    if (check->texts) {
        checkModLines(check, strings, diagnostics);
    }
    if (check->visit) {
        check->visit(strings, check->context, diagnostics);
    }
}

void checkTranslations(const Files *files, const TranslatableTexts *texts, LanguageVisitor visit,
                       void *context, Diagnostics *diagnostics)
{
    TranslationCheck check = {.files = files, .texts = texts, .visit = visit, .context = context};
    checkLanguages(files, files->layers.count > 1 ? LANGUAGES_OF_MODS : ALL_LANGUAGES,
                   checkLanguage, &check, diagnostics);
    freeTextHistory(&check.history);
}
