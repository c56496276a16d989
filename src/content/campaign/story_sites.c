#include "content/campaign/story_sites.h"

typedef struct StoryWalk {
    StoryVisitor visit;
    void *context;
} StoryWalk;

static void visitExpression(StoryWalk walk, const Script *script)
{
    if (script) {
        walk.visit(walk.context, &(StorySite){.expression = script});
    }
}

static void visitStoryActions(StoryWalk walk, StoryActions actions, const Node *owner)
{
    for (int i = 0; i < actions.count; i++) {
        const StoryAction *action = &actions.items[i];
        visitExpression(walk, action->condition);
        visitExpression(walk, action->amount);
        walk.visit(walk.context,
                   &(StorySite){.action = action, .node = itemOf(findValue(owner, "actions"), i)});
    }
}

static void visitDialogue(StoryWalk walk, Dialogue lines, const Node *list)
{
    for (int i = 0; i < lines.count; i++) {
        const Speech *line = &lines.items[i];
        visitExpression(walk, line->condition);
        visitStoryActions(walk, line->actions, itemOf(list, i));
        for (int j = 0; j < line->options.count; j++) {
            visitExpression(walk, line->options.items[j].condition);
            visitStoryActions(walk, line->options.items[j].actions,
                              itemOf(findValue(itemOf(list, i), "options"), j));
        }
    }
}

void visitStory(const Record *record, StoryVisitor visit, void *context)
{
    const Campaign *campaign = record->data;
    StoryWalk walk = {visit, context};
    for (int i = 0; i < campaign->chapters.count; i++) {
        const Chapter *chapter = &campaign->chapters.items[i];
        const Node *node = itemOf(findValue(record->node, "missions"), i);
        visitExpression(walk, chapter->condition);
        visitDialogue(walk, chapter->before, findValue(node, "before"));
        visitDialogue(walk, chapter->after, findValue(node, "after"));
    }
}

typedef struct IdCheck {
    const Campaign *campaign;
    Diagnostics *diagnostics;
    Table joiners; /* the ids of the units that may come to be on the roster */
} IdCheck;

static void checkJoiner(IdCheck *check, const EntityType *unit, Place place)
{
    tableSet(&check->joiners, unit->id, check);
    if (check->campaign->roster.count == 0) {
        reportError(check->diagnostics, place, "this needs the campaign to have a 'roster'");
    } else if (sizeOf(unit) > 1) {
        reportError(check->diagnostics, place,
                    "'%s' is too large to take a wizard's place; put it on the map itself",
                    unit->id);
    } else if (check->joiners.count > MAX_ROSTER) {
        reportError(check->diagnostics, place,
                    "a campaign has a limit of %d units, with its recruits and guests", MAX_ROSTER);
    }
}

static void checkStoryAction(void *context, const StorySite *site)
{
    IdCheck *check = context;
    const StoryAction *action = site->action;
    if (action && (action->kind == STORY_RECRUIT || action->kind == STORY_DISMISS)) {
        checkJoiner(check, action->unit, placeOfField(site->node, "unit"));
    } else if (action && action->name && !findCampaignVariable(check->campaign, action->name)) {
        Suggestion suggestion = {.word = action->name};
        for (int i = 0; i < check->campaign->variables.count; i++) {
            considerSuggestion(&suggestion, check->campaign->variables.items[i].name);
        }
        reportError(check->diagnostics, placeOfField(site->node, "name"),
                    "'%s' is not one of the campaign's 'variables'%s", action->name,
                    didYouMean(&suggestion).text);
    }
}

static void checkNext(const IdCheck *check, const char *id, Place place)
{
    if (chapterWithId(check->campaign, id) < 0) {
        Suggestion suggestion = {.word = id};
        for (int i = 0; i < check->campaign->chapters.count; i++) {
            considerSuggestion(&suggestion, check->campaign->chapters.items[i].id);
        }
        reportError(check->diagnostics, place, "the campaign has no mission '%.60s'%s", id,
                    didYouMean(&suggestion).text);
    }
}

static void checkChapterIds(IdCheck *check, int index, const Node *node)
{
    const Campaign *campaign = check->campaign;
    const Chapter *chapter = &campaign->chapters.items[index];
    if (campaign->hasState && chapterWithId(campaign, chapter->id) != index) {
        reportError(check->diagnostics, placeOfField(node, givenValue(node, "id") ? "id" : "map"),
                    "another mission already has the id '%.60s'; give this one an 'id' of its own",
                    chapter->id);
    }
    for (int i = 0; i < chapter->next.count; i++) {
        checkNext(check, chapter->next.items[i], itemOf(findValue(node, "next"), i)->place);
    }
    for (int i = 0; i < chapter->required.count; i++) {
        checkJoiner(check, chapter->required.items[i], placeOfField(node, "required"));
    }
    if (chapter->squadSize > 0 && campaign->roster.count == 0) {
        reportError(check->diagnostics, placeOfField(node, "squad"),
                    "this needs the campaign to have a 'roster'");
    }
}

static void checkIdsOf(const Record *record, Diagnostics *diagnostics)
{
    const Campaign *campaign = record->data;
    IdCheck check = {.campaign = campaign, .diagnostics = diagnostics};
    for (int i = 0; i < campaign->variables.count; i++) {
        const CampaignVariable *variable = &campaign->variables.items[i];
        if (findCampaignVariable(campaign, variable->name) != variable) {
            reportError(diagnostics, itemOf(findValue(record->node, "variables"), i)->place,
                        "another variable already has the name '%s'", variable->name);
        }
    }
    for (int i = 0; i < campaign->roster.count; i++) {
        Place place = itemOf(findValue(record->node, "roster"), i)->place;
        if (tableGet(&check.joiners, campaign->roster.items[i]->id)) {
            reportError(
                diagnostics, place,
                "'%s' is on the roster already; for a second, define a unit that extends it",
                campaign->roster.items[i]->id);
        }
        checkJoiner(&check, campaign->roster.items[i], place);
    }
    for (int i = 0; i < campaign->chapters.count; i++) {
        checkChapterIds(&check, i, itemOf(findValue(record->node, "missions"), i));
    }
    visitStory(record, checkStoryAction, &check);
    freeTable(&check.joiners);
}

void checkCampaignIds(const Content *content, Diagnostics *diagnostics)
{
    const Catalogue *campaigns = &content->catalogues[CATALOGUE_CAMPAIGNS];
    for (int i = 0; i < campaigns->records.count; i++) {
        if (!campaigns->records.items[i].hasErrors) {
            checkIdsOf(&campaigns->records.items[i], diagnostics);
        }
    }
}
