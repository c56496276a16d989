#include "engine/language.h"

#include <SDL.h>

#include "content/text/string_table.h"

typedef enum LocaleMatch {
    MATCH_NONE,
    MATCH_OTHER_COUNTRY,
    MATCH_LANGUAGE,
    MATCH_SCRIPT,
    MATCH_COUNTRY
} LocaleMatch;

/* Chinese is told apart by its script, which a region implies. `variant` is like "TW" or
 * "Hant-HK". */
static bool isTraditionalChinese(const char *variant)
{
    static const char *const TRADITIONAL[] = {"Hant", "TW", "HK", "MO", NULL};
    Line first = {""};
    appendBytes(&first, variant, strcspn(variant, "_-"));
    return indexOfName(TRADITIONAL, first.text) >= 0;
}

/* A folder is named like "pt", "pt_BR", "pt-br" or "zh_Hant". */
static LocaleMatch matchLocale(const char *folder, const SDL_Locale *locale)
{
    size_t length = strcspn(folder, "_-");
    if (length != strlen(locale->language) ||
        SDL_strncasecmp(folder, locale->language, length) != 0) {
        return MATCH_NONE;
    }
    if (!folder[length]) {
        return MATCH_LANGUAGE;
    }
    const char *variant = folder + length + 1;
    const char *country = locale->country ? locale->country : "";
    bool sameScript = sameIgnoringCase(locale->language, "zh") &&
                      isTraditionalChinese(variant) == isTraditionalChinese(country);
    return sameIgnoringCase(variant, country) ? MATCH_COUNTRY
           : sameScript                       ? MATCH_SCRIPT
                                              : MATCH_OTHER_COUNTRY;
}

/* Sets *language to the best folder for the locale. False if there is none. */
static bool chooseFolder(const Names *folders, const SDL_Locale *locale, Line *language)
{
    LocaleMatch best = MATCH_NONE;
    for (int i = 0; i < folders->count; i++) {
        LocaleMatch match = matchLocale(folders->items[i], locale);
        if (match > best) {
            best = match;
            *language = formatLine("%s", folders->items[i]);
        }
    }
    return best != MATCH_NONE;
}

/* The first variable that is set, in gettext's order, or NULL. SDL itself reads LANG first, and
 * ignores LC_ALL and LC_MESSAGES. */
static const char *localesFromEnvironment(void)
{
    static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *value = SDL_getenv(VARIABLES[i]);
        if (value && *value) {
            return value;
        }
    }
    return NULL;
}

/* The list is like "pt_BR.UTF-8:de_DE@euro:fr". */
static void chooseFromList(const Names *folders, const char *list, Arena *arena, Line *language)
{
    while (*list) {
        size_t length = strcspn(list, "_-.@:");
        SDL_Locale locale = {.language = arenaText(arena, list, length)};
        if (list[length] == '_' || list[length] == '-') {
            const char *country = list + length + 1;
            locale.country = arenaText(arena, country, strcspn(country, ".@:"));
        }
        if (chooseFolder(folders, &locale, language)) {
            return;
        }
        list += strcspn(list, ":");
        list += strspn(list, ":");
    }
}

static void chooseFromSdl(const Names *folders, Line *language)
{
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++) {
        if (chooseFolder(folders, locale, language)) {
            break;
        }
    }
    SDL_free(locales);
}

Line findSystemLanguage(const Files *files)
{
    Arena arena = {0};
    Names folders = {0};
    listLanguages(files, &arena, &folders);
    Line language = {DEFAULT_LANGUAGE};
    const char *list = localesFromEnvironment();
    if (list) {
        chooseFromList(&folders, list, &arena, &language);
    } else {
        chooseFromSdl(&folders, &language);
    }
    ARRAY_FREE(&folders);
    freeArena(&arena);
    return language;
}
