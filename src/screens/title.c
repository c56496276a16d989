/* The title menu, and the progress screen. */
#include "screens/screens.h"

enum { MENU_WIDTH = 400, SHADE_STEPS = 24 };

static void addShade(Ui *ui, Colour colour)
{
    Rect rest = ui->screen;
    addFill(ui, cutLeft(&rest, MENU_WIDTH - 20), fadeColour(colour, 0.9));
    for (int i = 0; i < SHADE_STEPS; i++) {
        addFill(ui, cutLeft(&rest, 6),
                fadeColour(colour, 0.9 * (1 - smoothStep((i + 0.5) / SHADE_STEPS))));
    }
}

void doTitle(App *app)
{
    Ui *ui = &app->ui;
    addShade(ui, app->stage ? app->stage->scenario->theme->background : BLACK);
    Rect column = rectAround((Vec2){MENU_WIDTH / 2.0 + 10, ui->screen.h / 2}, MENU_WIDTH - 20, 440);
    addSprite(ui, cutTop(&column, 150), app->system.content->style.icons.logo, WHITE);
    addLabel(ui, cutTop(&column, 24), (TextStyle){FONT_TEXT, 15, ui->colours->dim}, ALIGN_CENTRE,
             phrase(stringsOf(ui), "title.motto"));
    cutTop(&column, 22);
    column = rectAround(rectCentre(column), 270, column.h);

    if (doPrimaryButton(ui, nextButton(&column), "title.skirmish")) {
        pushScreen(app, SCREEN_SKIRMISH);
    }
    if (doTextButton(ui, nextButton(&column), "title.watch") && app->stage &&
        app->stage->backdrop) {
        freeLoader(&app->loader);
        app->stage->backdrop = false;
        resetScreens(app, SCREEN_BATTLE);
    }
    if (doTextButton(ui, nextButton(&column), "menu.options")) {
        pushScreen(app, SCREEN_OPTIONS);
    }
    app->quit |= doTextButton(ui, nextButton(&column), "menu.quit");
}

void doLoading(App *app)
{
    Ui *ui = &app->ui;
    Rect box = openDialog(app, phrase(stringsOf(ui), "loading.title"), 460, 120);
    addBar(ui, cutTop(&box, 16), SDL_AtomicGet(&app->loader.percent) / 100.0, ui->colours->accent);
}
