#include "engine/language.h"

#include <SDL.h>

#include "content/text/string_table.h"

typedef enum LocaleMatch {
    MATCH_NONE,
    MATCH_OTHER_COUNTRY,
    MATCH_LANGUAGE,
    MATCH_COUNTRY
} LocaleMatch;

/* A folder is named like "pt", "pt_BR" or "pt-br". */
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
    bool sameCountry = locale->country && sameIgnoringCase(folder + length + 1, locale->country);
    return sameCountry ? MATCH_COUNTRY : MATCH_OTHER_COUNTRY;
}

Line findSystemLanguage(const Files *files)
{
    Arena arena = {0};
    Names folders = {0};
    listLanguages(files, &arena, &folders);
    SDL_Locale *locales = SDL_GetPreferredLocales();
    Line language = {DEFAULT_LANGUAGE};
    LocaleMatch best = MATCH_NONE;
    for (const SDL_Locale *locale = locales; locale && locale->language && best == MATCH_NONE;
         locale++) {
        for (int i = 0; i < folders.count; i++) {
            LocaleMatch match = matchLocale(folders.items[i], locale);
            if (match > best) {
                best = match;
                language = formatLine("%s", folders.items[i]);
            }
        }
    }
    SDL_free(locales);
    ARRAY_FREE(&folders);
    freeArena(&arena);
    return language;
}
