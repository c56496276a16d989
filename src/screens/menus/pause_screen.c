/* The pause menu. */
#include "screens/campaign/campaign_flow.h"
#include "screens/common/screen.h"
#include "screens/run_session/run_session.h"
#include "screens/session/launch.h"

/* Nothing here can give a run's fight a second try. */
static void doRunButtons(App *app, Rect *box)
{
    Ui *ui = &app->ui;
    bool watched = isWatchedRun(app);
    if (doTextButton(ui, nextButton(box), watched ? "menu.title" : "run_session.save_and_quit")) {
        showTitle(app, freshSeed(app));
    } else if (!watched && doTextButton(ui, nextButton(box), "run_session.abandon")) {
        pushScreen(app, SCREEN_ABANDON_RUN);
    } else {
        doQuitButton(app, nextButton(box));
    }
}

static void doExitButtons(App *app, Rect *box)
{
    Ui *ui = &app->ui;
    int chapter = 0;
    bool inCampaign = campaignOf(app->stage, &chapter) != NULL;
    const char *back = inCampaign ? "campaign.map" : isRunReplay(app) ? "menu.back" : "menu.title";
    if (doTextButton(ui, nextButton(box), "pause.restart")) {
        relaunchBattle(app);
    } else if (doTextButton(ui, nextButton(box), back)) {
        if (inCampaign) {
            returnToCampaign(app);
        } else if (isRunReplay(app)) {
            leaveRunReplay(app);
        } else {
            showTitle(app, freshSeed(app));
        }
    } else {
        doQuitButton(app, nextButton(box));
    }
}

void doPauseScreen(App *app)
{
    static const ScreenLink LINKS[] = {{"saves.save_title", SCREEN_SAVE},
                                       {"saves.load_title", SCREEN_LOAD},
                                       {"menu.options", SCREEN_OPTIONS},
                                       {"pause.help", SCREEN_HELP}};
    enum { FILE_LINKS = 2 };
    Ui *ui = &app->ui;
    bool inRun = isRunFight(app);
    double height = 402 - (inRun ? ROW_HEIGHT + ROW_GAP : 0) -
                    (isWatchedRun(app) - hasConsole(app->stage)) * (BUTTON_HEIGHT + BUTTON_GAP);
    Rect box = openDialog(app, phrase(stringsOf(ui), "pause.title"), 380, height);
    if (doPrimaryButton(ui, nextButton(&box), "pause.resume") ||
        ui->input->pressed[ACTION_CANCEL] || ui->input->pressed[ACTION_MENU]) {
        popScreen(app);
    }
    if (hasConsole(app->stage) && doTextButton(ui, nextButton(&box), "console.title")) {
        resetScreens(app, SCREEN_BATTLE);
        pushScreen(app, SCREEN_CONSOLE);
    }
    if (inRun) {
        doLinks(app, &box, LINKS + FILE_LINKS, COUNT_OF(LINKS) - FILE_LINKS);
        doRunButtons(app, &box);
    } else {
        doLinks(app, &box, LINKS, COUNT_OF(LINKS));
        doExitButtons(app, &box);
    }
}
