#include "content/checks/playability.h"

#include <string.h>

#include "content/checks/ability_checks.h"
#include "content/checks/campaign_checks.h"
#include "content/checks/fight_checks.h"
#include "content/checks/goal_checks.h"
#include "content/checks/rule_checks.h"

void checkContentPlayability(const Content *content, Diagnostics *diagnostics)
{
    if (!content->hasErrors) {
        checkAbilities(content, diagnostics);
        checkContentRules(content, diagnostics);
        checkFights(content, diagnostics);
        checkCampaigns(content, diagnostics);
    }
}

static void loadLanguages(PlayabilityCache *playability, const Files *files)
{
    Diagnostics ignored = {0}; /* checkTranslations() reports these */
    listLanguages(files, &playability->arena, &playability->languages);
    playability->strings = arenaAllocate(&playability->arena,
                                         (size_t)playability->languages.count + 1, sizeof(Strings));
    for (int i = 0; i < playability->languages.count; i++) {
        const char *language = playability->languages.items[i];
        if (files->layers.count == 1 || isLanguageOfMods(files, language)) {
            loadStrings(&playability->strings[i], files, language, &ignored);
        }
    }
    freeDiagnostics(&ignored);
}

/* Dialogue can run over several pages, but a hint must fit in one Line. */
static void checkHint(PlayabilityCache *playability, const Files *files, const char *text,
                      Place place, Diagnostics *diagnostics)
{
    const size_t longest = sizeof(Line) - 1;
    if (!playability->strings) {
        loadLanguages(playability, files);
    }
    for (int i = 0; i < playability->languages.count; i++) {
        size_t length = strlen(translate(&playability->strings[i], text));
        if (length > longest) {
            reportWarning(
                diagnostics, place,
                "this hint has %zu bytes in the language '%.40s', and is cut off after "
                "%zu; shorten it, or use 'do: say', which has no limit",
                length, strlen(text) > longest ? DEFAULT_LANGUAGE : playability->languages.items[i],
                longest);
            return;
        }
    }
}

void checkMapPlayability(PlayabilityCache *playability, const Content *content,
                         const Scenario *scenario, const char *name, Diagnostics *diagnostics)
{
    if (content->hasErrors || !scenario->keys) {
        return;
    }
    checkGoals(content, scenario, name, diagnostics);
    checkPlacedAbilities(content, scenario, diagnostics);
    checkMapRules(content, scenario, diagnostics);
    const Mission *mission = &scenario->map.mission;
    for (int i = 0; i < mission->triggers.count; i++) {
        for (int j = 0; j < mission->triggers.items[i].actions.count; j++) {
            const Effect *action = &mission->triggers.items[i].actions.items[j];
            if (action->kind == EFFECT_HINT && action->text) {
                checkHint(playability, content->files, action->text,
                          placeOfField(actionNode(scenario, i, j), "text"), diagnostics);
            }
        }
    }
}

void freePlayability(PlayabilityCache *playability)
{
    for (int i = 0; i < playability->languages.count; i++) {
        freeStrings(&playability->strings[i]);
    }
    ARRAY_FREE(&playability->languages);
    freeArena(&playability->arena);
    playability->strings = NULL;
}
