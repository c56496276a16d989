/* The pause menu. */
#include "screens/campaign/campaign_flow.h"
#include "screens/common/screen.h"
#include "screens/session/launch.h"

static void doExitButtons(App *app, Rect *box)
{
    Ui *ui = &app->ui;
    int chapter = 0;
    bool inCampaign = campaignOf(app->stage, &chapter) != NULL;
    if (doTextButton(ui, nextButton(box), "pause.restart")) {
        relaunchBattle(app);
    } else if (doTextButton(ui, nextButton(box), inCampaign ? "campaign.map" : "menu.title")) {
        if (inCampaign) {
            returnToCampaign(app);
        } else {
            showTitle(app, freshSeed(app));
        }
    } else {
        app->quit |= doTextButton(ui, nextButton(box), "menu.quit");
    }
}

void doPauseScreen(App *app)
{
    static const ScreenLink LINKS[] = {{"saves.save_title", SCREEN_SAVE},
                                       {"saves.load_title", SCREEN_LOAD},
                                       {"menu.options", SCREEN_OPTIONS},
                                       {"pause.help", SCREEN_HELP}};
    Ui *ui = &app->ui;
    Rect box = openDialog(app, phrase(stringsOf(ui), "pause.title"), 380, 402);
    if (doPrimaryButton(ui, nextButton(&box), "pause.resume") ||
        ui->input->pressed[ACTION_CANCEL] || ui->input->pressed[ACTION_MENU]) {
        popScreen(app);
    }
    doLinks(app, &box, LINKS, COUNT_OF(LINKS));
    doExitButtons(app, &box);
}
