/* The title menu. */
#include "run/state/pools.h"
#include "screens/campaign/campaign_flow.h"
#include "screens/common/screen.h"
#include "screens/editing/editing.h"
#include "screens/run_session/run_session.h"
#include "screens/session/autosave.h"
#include "screens/session/saving.h"

enum { MENU_WIDTH = 400, SHADE_STEPS = 24 };

/* A gradient that darkens the backdrop behind the menu. */
static void addShade(Ui *ui, Colour colour)
{
    Rect rest = ui->screen;
    addFill(ui, cutLeft(&rest, MENU_WIDTH - 20), fadeColour(colour, 0.9));
    for (int i = 0; i < SHADE_STEPS; i++) {
        addFill(ui, cutLeft(&rest, 6),
                fadeColour(colour, 0.9 * (1 - smoothStep((i + 0.5) / SHADE_STEPS))));
    }
}

static bool canContinue(const App *app)
{
    return findAutosave(app, NULL, NULL) || unfinishedRun(app);
}

/* Whichever was played last. */
static void continuePlay(App *app)
{
    const ListedFile *battle = findAutosave(app, NULL, NULL);
    const RunLabel *run = unfinishedRun(app);
    if (run && (!battle || run->savedAt >= battle->label.savedAt)) {
        resumeRun(app);
    } else {
        openSlot(app, battle->slot);
    }
}

/* The campaign and the run share a row, if the content has both. */
static void doModeButtons(App *app, Rect *column)
{
    const Content *content = app->engine.content;
    bool hasCampaign = content->catalogues[CATALOGUE_CAMPAIGNS].records.count > 0;
    bool hasRun = defaultRun(content) != NULL;
    int count = hasCampaign + hasRun;
    Rect row = count > 0 ? nextButton(column) : *column;
    bool primary = !canContinue(app);
    if (hasCampaign &&
        doLabelledButton(&app->ui, columnOf(row, 0, count), "title.campaign", primary)) {
        showCampaign(app);
    }
    if (hasRun &&
        doLabelledButton(&app->ui, columnOf(row, count - 1, count), "title.run", primary)) {
        pushScreen(app, SCREEN_NEW_RUN);
    }
}

static void doPlayButtons(App *app, Rect *column)
{
    Ui *ui = &app->ui;
    if (canContinue(app) && doPrimaryButton(ui, nextButton(column), "title.continue")) {
        continuePlay(app);
        return;
    }
    doModeButtons(app, column);
    if (doTextButton(ui, nextButton(column), "title.skirmish")) {
        pushScreen(app, SCREEN_SKIRMISH);
    }
    Rect row = nextButton(column);
    if (doTextButton(ui, columnOf(row, 0, 2), "title.watch") && app->stage &&
        app->stage->backdrop) {
        freeMapLoader(&app->mapLoader);
        app->stage->backdrop = false;
        resetScreens(app, SCREEN_BATTLE);
    }
    if (doTextButton(ui, columnOf(row, 1, 2), "editor.title")) {
        openEditorScreen(app, NULL);
    }
}

static void doLastRow(App *app, Rect row)
{
    if (isInBrowser()) {
        if (doTextButton(&app->ui, columnOf(row, 0, 2), "data.open")) {
            pickFiles();
        }
        row = columnOf(row, 1, 2);
    }
    doQuitButton(app, row);
}

void doTitleScreen(App *app)
{
    static const ScreenLink LINKS[] = {{"saves.load_title", SCREEN_LOAD},
                                       {"title.replays", SCREEN_REPLAYS},
                                       {"title.mods", SCREEN_MODS},
                                       {"menu.options", SCREEN_OPTIONS}};
    Ui *ui = &app->ui;
    addShade(ui, app->stage ? app->stage->scenario->theme->background : BLACK);
    double height = canContinue(app) ? 556 : 501;
    Rect column =
        rectAround((Vec2){MENU_WIDTH / 2.0 + 10, ui->screen.h / 2}, MENU_WIDTH - 20, height);
    addSprite(ui, cutTop(&column, 150), app->engine.content->style.icons.logo, WHITE);
    addLabel(ui, cutTop(&column, 24), (TextStyle){FONT_TEXT, 15, ui->colours->dim}, ALIGN_CENTRE,
             phrase(stringsOf(ui), "title.motto"));
    cutTop(&column, 16);
    column = rectAround(rectCentre(column), 290, column.h);
    doPlayButtons(app, &column);
    cutTop(&column, 6);
    doLinks(app, &column, LINKS, COUNT_OF(LINKS));
    doLastRow(app, cutTop(&column, ROW_HEIGHT));
}
