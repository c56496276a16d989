/* Finds misspelt moods. A speaker need not have a face for every mood, so a mood is reported only
 * if no speaker has one. Lines of dialogue are in many kinds of record, so the nodes are searched.
 */
#include <string.h>

#include "content/checks/site_checks.h"
#include "content/definitions/campaign_types.h"
#include "data/files/disk.h"

/* Offers each mood that the portrait has a file for. */
static void suggestMoods(const Files *files, const char *portrait, Suggestion *suggestion,
                         Arena *arena)
{
    const char *name = baseName(portrait);
    const char *start = arenaFormat(arena, "%.*s@", (int)strcspn(name, "."), name);
    Names names = {0};
    listFolder(files, folderOf(portrait, arena), arena, &names);
    for (int i = 0; i < names.count; i++) {
        if (startsWith(names.items[i], start)) {
            const char *mood = names.items[i] + strlen(start);
            considerSuggestion(suggestion, arenaText(arena, mood, strcspn(mood, ".@")));
        }
    }
    ARRAY_FREE(&names);
}

/* In any layer: a mod that repaints a portrait does not make the game's lines wrong. */
static bool hasFace(const Files *files, const char *portrait, const char *mood)
{
    const char *dot = strrchr(portrait, '.');
    return dot &&
           findFile(files,
                    formatLine("%.*s@%s%s", (int)(dot - portrait), portrait, mood, dot).text) >= 0;
}

static void checkMood(const RuleCheck *check, const Node *mood)
{
    const Files *files = check->content->files;
    const Catalogue *speakers = &check->content->catalogues[CATALOGUE_SPEAKERS];
    for (int i = 0; i < speakers->records.count; i++) {
        const Speaker *speaker = speakers->records.items[i].data;
        if (speaker->portrait && hasFace(files, speaker->portrait, mood->text)) {
            return;
        }
    }
    Arena arena = {0};
    Suggestion suggestion = {.word = mood->text};
    for (int i = 0; i < speakers->records.count; i++) {
        const Speaker *speaker = speakers->records.items[i].data;
        if (speaker->portrait) {
            suggestMoods(files, speaker->portrait, &suggestion, &arena);
        }
    }
    reportWarning(check->diagnostics, mood->place,
                  "no speaker has a portrait for the mood '%.60s'%s", mood->text,
                  didYouMean(&suggestion).text);
    freeArena(&arena);
}

void checkMoods(const RuleCheck *check, const Node *node)
{
    if (!node || check->diagnostics->warnings >= MAX_DIAGNOSTICS) {
        return;
    }
    const Node *mood = findValue(node, "mood");
    if (mood && mood->kind == NODE_TEXT && findValue(node, "text") &&
        !isShippedUnderMod(check, mood->place)) {
        checkMood(check, mood);
    }
    for (int i = 0; i < node->entries.count; i++) {
        checkMoods(check, node->entries.items[i].value);
    }
}
