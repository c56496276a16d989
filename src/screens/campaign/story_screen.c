/* The dialogue before and after a mission. */
#include "screens/campaign/campaign_flow.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/common/screen.h"
#include "ui/dialogue.h"

static void endStory(App *app, const Campaign *campaign)
{
    popScreen(app);
    if (!app->campaign.won) {
        startMission(app, campaign);
    } else if (campaign->chapters.items[app->campaign.chapter].upgrades.count > 0) {
        pushScreen(app, SCREEN_UPGRADE);
    } else {
        finishChapter(app, campaign);
    }
}

/* The screen's `page` is the index of the current line, and `selected` is the tick at which it
 * appeared. */
void doStoryScreen(App *app)
{
    Screen *screen = topScreen(app);
    const Campaign *campaign = addCampaignBackground(app);
    if (!campaign) {
        return;
    }
    const Chapter *chapter = &campaign->chapters.items[app->campaign.chapter];
    const Dialogue *lines = app->campaign.won ? &chapter->after : &chapter->before;
    DialogueReply reply = REPLY_SKIP;
    if (screen->page < lines->count) {
        const Speech *line = &lines->items[screen->page];
        addFill(&app->ui, app->ui.screen, fadeColour(BLACK, 0.35));
        reply = doDialogue(&app->ui, line->who, line->mood, line->text,
                           screen->ticks - screen->selected);
    }
    if (reply == REPLY_NEXT && screen->page + 1 < lines->count) {
        screen->page++;
        screen->selected = screen->ticks + 1;
    } else if (reply != REPLY_NONE) {
        endStory(app, campaign);
    }
}
