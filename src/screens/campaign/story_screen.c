/* The dialogue before and after a mission, with its questions. */
#include <string.h>

#include "screens/campaign/campaign_flow.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/common/screen.h"
#include "ui/dialogue.h"

#define VARIABLE_START "{vars."

/* The line in the player's language, with each {vars.NAME} replaced by its value. */
static const char *fillVariables(const Ui *ui, const Story *story, const char *text, Arena *arena)
{
    if (!strstr(text, VARIABLE_START)) {
        return text;
    }
    const char *done = "";
    const char *rest = translate(stringsOf(ui), text);
    for (const char *start; (start = strstr(rest, VARIABLE_START)) && strchr(start, '}');) {
        const char *name = start + strlen(VARIABLE_START);
        size_t length = strcspn(name, "}");
        done = arenaFormat(arena, "%s%.*s%d", done, (int)(start - rest), rest,
                           valueIn(story->campaign, &story->state, arenaText(arena, name, length)));
        rest = name + length + 1;
    }
    return arenaFormat(arena, "%s%s", done, rest);
}

/* Sets `option` to the answer, or to -1 for a line that asks nothing. */
static DialogueReply doStoryLine(Ui *ui, Story story, const Speech *line, int ticks, int *option)
{
    Arena arena = {0};
    story.arena = &arena;
    const char *text = fillVariables(ui, &story, line->text, &arena);
    unsigned offered = offeredOptions(&story, line);
    DialogueReply reply = REPLY_NONE;
    *option = -1;
    if (offered) {
        ChoiceOption options[MAX_OPTIONS] = {0};
        for (int i = 0; i < line->options.count; i++) {
            options[i].text = fillVariables(ui, &story, line->options.items[i].text, &arena);
        }
        Effect question = {.who = line->who,
                           .text = text,
                           .mood = line->mood,
                           .options = {options, line->options.count}};
        *option = doDialogueChoice(ui, &question, offered, ticks);
        reply = *option >= 0 ? REPLY_NEXT : REPLY_NONE;
    } else {
        reply = doDialogue(ui, line->who, line->mood, text, ticks);
    }
    freeArena(&arena);
    return reply;
}

/* A story page has no battle, so its closing dialogue follows at once. */
static void setOut(App *app, const Campaign *campaign, const Chapter *chapter)
{
    Story story = storyOnShow(app, campaign);
    if (!chapter->map) {
        story.state.key = story.state.parent; /* no state was stored for a won battle */
        openStory(app, campaign, &story.state, true);
        return;
    }
    if (campaign->roster.count > 0) {
        app->campaign.state.squad = suggestSquad(&story, chapter);
    }
    if (chapter->squadSize > 0) {
        pushScreen(app, SCREEN_SQUAD);
    } else {
        startMission(app, campaign);
    }
}

static void endStory(App *app, const Campaign *campaign, const Chapter *chapter)
{
    popScreen(app);
    if (!app->campaign.won) {
        setOut(app, campaign, chapter);
    } else if (chapter->upgrades.count > 0) {
        pushScreen(app, SCREEN_UPGRADE);
    } else {
        finishChapter(app, campaign);
    }
}

/* The screen's `page` is the index of the current line, and `selected` is the tick at which it
 * appeared. Skipping stops at the next question. */
void doStoryScreen(App *app)
{
    Screen *screen = topScreen(app);
    const Campaign *campaign = addCampaignBackground(app);
    if (!campaign) {
        return;
    }
    const Chapter *chapter = &campaign->chapters.items[app->campaign.chapter];
    Dialogue lines = app->campaign.won ? chapter->after : chapter->before;
    if (screen->page < lines.count) {
        Story story = storyOnShow(app, campaign);
        const Speech *line = &lines.items[screen->page];
        addFill(&app->ui, app->ui.screen, fadeColour(BLACK, 0.35));
        int option = -1;
        /* A reload may have put a line with no text here. */
        DialogueReply reply = line->text ? doStoryLine(&app->ui, story, line,
                                                       screen->ticks - screen->selected, &option)
                                         : REPLY_NEXT;
        if (reply != REPLY_NONE) {
            finishLine(&story, line, option);
            screen->page = advanceDialogue(&story, lines, screen->page + 1, reply == REPLY_SKIP);
            screen->selected = screen->ticks + 1;
            app->campaign.state = story.state;
        }
    }
    if (screen->page >= lines.count) {
        endStory(app, campaign, chapter);
    }
}
