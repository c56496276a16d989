/* The pause menu. */
#include "screens/campaign/campaign_flow.h"
#include "screens/common/screen.h"
#include "screens/editing/editing.h"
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

static void doTrialExits(App *app, Rect *box)
{
    Ui *ui = &app->ui;
    if (doTextButton(ui, nextButton(box), "pause.help")) {
        pushScreen(app, SCREEN_HELP);
    }
    bool restarts = doTextButton(ui, nextButton(box), "pause.restart");
    if (doTextButton(ui, nextButton(box), "editor.return")) {
        returnToEditor(app);
    } else if (restarts) {
        restartTrial(app);
    }
}

static bool isSkirmishInPlay(const App *app)
{
    const Match *match = &app->stage->match;
    return !app->editor && !match->setup.campaign && !match->setup.run && !match->replaying;
}

/* The console and the editor share a row. Returns true if the editor has been opened. */
static bool doModdersButtons(App *app, Rect *box)
{
    Ui *ui = &app->ui;
    int count = hasConsole(app->stage) + isSkirmishInPlay(app);
    Rect row = count > 0 ? nextButton(box) : *box;
    if (hasConsole(app->stage) && doTextButton(ui, columnOf(row, 0, count), "console.title")) {
        resetScreens(app, SCREEN_BATTLE);
        pushScreen(app, SCREEN_CONSOLE);
    }
    if (isSkirmishInPlay(app) &&
        doTextButton(ui, columnOf(row, count - 1, count), "editor.edit_map")) {
        openEditorScreen(app, app->stage->match.setup.map);
    }
    return !app->stage;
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
    int linkRows = app->editor ? 0 : inRun ? 1 : 2;
    int extraButtons = (hasConsole(app->stage) || isSkirmishInPlay(app)) - isWatchedRun(app);
    double height =
        316 + linkRows * (ROW_HEIGHT + ROW_GAP) + extraButtons * (BUTTON_HEIGHT + BUTTON_GAP);
    Rect box = openDialog(app, phrase(stringsOf(ui), "pause.title"), 380, height);
    if (doPrimaryButton(ui, nextButton(&box), "pause.resume") ||
        ui->input->pressed[ACTION_CANCEL] || ui->input->pressed[ACTION_MENU]) {
        popScreen(app);
    }
    if (doModdersButtons(app, &box)) {
        return;
    }
    if (app->editor) {
        doTrialExits(app, &box);
    } else if (inRun) {
        doLinks(app, &box, LINKS + FILE_LINKS, COUNT_OF(LINKS) - FILE_LINKS);
        doRunButtons(app, &box);
    } else {
        doLinks(app, &box, LINKS, COUNT_OF(LINKS));
        doExitButtons(app, &box);
    }
}
