/* Asks before a campaign's progress is wiped. */
#include "screens/campaign/campaign_flow.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/common/screen.h"

void doResetScreen(App *app)
{
    Ui *ui = &app->ui;
    const Campaign *campaign = addCampaignBackground(app);
    if (!campaign) {
        return;
    }
    const Strings *strings = stringsOf(ui);
    Rect box = openDialog(app, phrase(strings, "campaign.reset_title"), 560, 250);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    addFittedParagraph(
        ui, box, (TextStyle){FONT_TEXT, 17, ui->colours->text}, ALIGN_CENTRE,
        SAY(strings, "campaign.reset_help", TEXT_ARG("name", translate(strings, campaign->name)))
            .text);
    if (!doBackButton(app, columnOf(buttons, 0, 2)) &&
        doTextButton(ui, columnOf(buttons, 1, 2), "campaign.really_reset")) {
        resetCampaign(&app->progress, campaign->id);
        saveProgress(app);
        app->campaign.chapter = 0;
        popScreen(app);
    }
}
