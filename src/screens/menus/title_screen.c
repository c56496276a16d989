/* The title menu. */
#include "screens/campaign/campaign_flow.h"
#include "screens/common/screen.h"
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

static void doPlayButtons(App *app, Rect *column)
{
    Ui *ui = &app->ui;
    bool hasCampaign = app->engine.content->catalogues[CATALOGUE_CAMPAIGNS].records.count > 0;
    const ListedFile *unfinished = findAutosave(app, NULL, NULL);
    bool resumes = unfinished != NULL;
    if (resumes && doPrimaryButton(ui, nextButton(column), "title.continue")) {
        openSlot(app, unfinished->slot);
        return;
    }
    if (hasCampaign && doLabelledButton(ui, nextButton(column), "title.campaign", !resumes)) {
        showCampaign(app);
    }
    if (doTextButton(ui, nextButton(column), "title.skirmish")) {
        pushScreen(app, SCREEN_SKIRMISH);
    }
    if (doTextButton(ui, nextButton(column), "title.watch") && app->stage && app->stage->backdrop) {
        freeMapLoader(&app->mapLoader);
        app->stage->backdrop = false;
        resetScreens(app, SCREEN_BATTLE);
    }
}

void doTitleScreen(App *app)
{
    static const ScreenLink LINKS[] = {{"saves.load_title", SCREEN_LOAD},
                                       {"title.replays", SCREEN_REPLAYS},
                                       {"title.mods", SCREEN_MODS},
                                       {"menu.options", SCREEN_OPTIONS}};
    Ui *ui = &app->ui;
    addShade(ui, app->stage ? app->stage->scenario->theme->background : BLACK);
    double height = findAutosave(app, NULL, NULL) ? 556 : 501;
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
    app->quit |= doTextButton(ui, cutTop(&column, ROW_HEIGHT), "menu.quit");
}
