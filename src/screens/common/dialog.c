/* The dialog frame, rows and buttons that the screens share. */
#include "screens/common/dialog.h"

#include <assert.h>

#include "screens/session/player_data.h"

enum { DIALOG_PADDING = 22, TITLE_HEIGHT = 46 };

Rect openDialog(App *app, const char *title, double width, double height)
{
    return openExtendedDialog(app, title, width, height, 0);
}

Rect openExtendedDialog(App *app, const char *title, double width, double height, double extra)
{
    Ui *ui = &app->ui;
    addFill(ui, ui->screen, fadeColour(BLACK, 0.5));
    Rect box = rectAround(rectCentre(ui->screen), width, height);
    box = (Rect){round(box.x), round(box.y), box.w, box.h + extra};
    box.y -= extra > 0 ? fmax(0, box.y + box.h - ui->screen.h) : 0;
    return addDialogPanel(ui, title, box);
}

Rect addDialogPanel(Ui *ui, const char *title, Rect box)
{
    addBox(ui, box,
           (BoxStyle){opaque(ui->colours->sheen), opaque(ui->colours->panel), ui->colours->border,
                      14, 2});
    Rect inside = insetRect(box, DIALOG_PADDING);
    inside.y -= 8;
    inside.h += 8;
    addLabel(ui, cutTop(&inside, TITLE_HEIGHT), (TextStyle){FONT_HEADING, 32, ui->colours->accent},
             ALIGN_CENTRE, title);
    cutTop(&inside, 6);
    return inside;
}

Rect nextRow(Rect *box)
{
    Rect row = cutTop(box, ROW_HEIGHT);
    cutTop(box, ROW_GAP);
    return row;
}

Rect nextButton(Rect *box)
{
    Rect button = cutTop(box, BUTTON_HEIGHT);
    cutTop(box, BUTTON_GAP);
    return button;
}

Rect columnOf(Rect row, int index, int count)
{
    assert(index >= 0 && count > 0);
    double width = floor((row.w + BUTTON_GAP) / count);
    return (Rect){row.x + index * width, row.y, width - BUTTON_GAP, row.h};
}

void doLinks(App *app, Rect *box, const ScreenLink *links, int count)
{
    for (int i = 0; i < count; i++) {
        Rect row = {box->x, box->y, box->w, ROW_HEIGHT};
        if (doTextButton(&app->ui, columnOf(row, i % 2, 2), links[i].key)) {
            pushScreen(app, links[i].screen);
        }
        cutTop(box, i % 2 == 1 || i == count - 1 ? ROW_HEIGHT + BUTTON_GAP : 0);
    }
}

bool doBackButton(App *app, Rect box)
{
    Button button = {.id = "menu.back",
                     .label = phrase(&app->engine.strings, "menu.back"),
                     .sound = app->engine.content->style.sounds.back};
    bool back = doButton(&app->ui, box, &button).activated ||
                app->ui.input->pressed[ACTION_CANCEL] || app->ui.input->rightClicked;
    if (back) {
        popScreen(app);
    }
    return back;
}

void doQuitButton(App *app, Rect box)
{
    if (!isInBrowser()) {
        app->quit |= doTextButton(&app->ui, box, "menu.quit");
    } else if (doTextButton(&app->ui, box, "data.download")) {
        downloadPlayerData(app);
    }
}

void doPager(App *app, Rect box, int count)
{
    Ui *ui = &app->ui;
    Screen *screen = topScreen(app);
    const Icons *icons = &app->engine.content->style.icons;
    const char *turn = app->engine.content->style.sounds.page;
    screen->page = clampInt(screen->page, 0, maxInt(0, count - 1));
    if (count <= 1) {
        return;
    }
    int step = doButton(ui, cutRight(&box, box.h),
                        &(Button){.id = "page.next", .icon = icons->next, .sound = turn})
                   .activated;
    step -= doButton(ui, cutLeft(&box, box.h),
                     &(Button){.id = "page.previous", .icon = icons->previous, .sound = turn})
                .activated;
    int scroll = ui->input->touch.swipe - (int)clamp(ui->input->wheel, -1, 1);
    screen->page = clampInt(stepIndex(screen->page, step, count) + scroll, 0, count - 1);
    addLabel(ui, box, (TextStyle){FONT_BOLD, 16, ui->colours->dim}, ALIGN_CENTRE,
             formatLine("%d / %d", screen->page + 1, count).text);
}
