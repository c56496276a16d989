/* The log: its last few lines over the map, or all of it in a panel that scrolls. Pointing at a
 * line outlines the place that it is about. */
#include "base/hash.h"
#include "stage/hud/hud_parts.h"
#include "stage/state/hud_layout.h"

enum { RECENT_LINES = 5, RECENT_WIDTH = 420, HIGHEST_LIFT = 48 };
enum { RECENT_TICKS = 900, COVERING_TICKS = 150, LOG_FADE_TICKS = 12, PADDING = 8 };

static int countLines(const Hud *hud)
{
    int count = 0;
    while (count < LOG_LINES && *hud->log[count].text.text) {
        count++;
    }
    return count;
}

static Line rowId(int index)
{
    return formatLine("log.%d", index);
}

static void outlinePlace(Stage *stage, const PanelLayout *layout, const Message *line)
{
    Ui *ui = &stage->hud.ui;
    Vec2 middle = screenPlaceOf(layout, line->place.middle);
    if (line->place.size > 0 && rectContains(layout->room, middle)) {
        double width = (line->place.size + 0.8) * TILE_SIZE * layout->view.scale / layout->scale;
        Rect box = rectAround(middle, width, width);
        addBox(ui, box, (BoxStyle){.border = ui->colours->ink, .radius = 12, .thickness = 6});
        addBox(ui, insetRect(box, 1),
               (BoxStyle){.border = ui->colours->text, .radius = 11, .thickness = 4});
    }
}

/* True if the box covers any ground of a map that is wholly in view, which the player cannot then
 * scroll out from under it. */
static bool coversFittedMap(const Stage *stage, const PanelLayout *layout, Rect box)
{
    Rect ground = insetRect(stage->camera.world, TILE_SIZE);
    Vec2 corner = screenPlaceOf(layout, rectCorner(ground, 0));
    Rect shown =
        growRectTo((Rect){corner.x, corner.y, 0, 0}, screenPlaceOf(layout, rectCorner(ground, 2)));
    return stage->hud.minimapBox.w == 0 && rectsOverlap(box, shown);
}

/* On a person's turn, a line that is in the way of the map goes sooner. */
static int lifeOfRecent(const Stage *stage, const PanelLayout *layout, Rect row)
{
    return isHumanTurn(stage) && coversFittedMap(stage, layout, row) ? COVERING_TICKS
                                                                     : RECENT_TICKS;
}

static Rect cutRecentRow(Stage *stage, Rect *column, const Message *line, bool onRight)
{
    TextStyle style = {FONT_TEXT, 14, line->colour};
    double height = paragraphHeight(&stage->hud.ui, RECENT_WIDTH - 12, style, line->text.text) + 2;
    double width =
        fmin(RECENT_WIDTH, textWidth(&stage->engine->fonts, style, line->text.text) + 14);
    Rect row = cutBottom(column, height);
    return onRight ? cutRight(&row, width) : cutLeft(&row, width);
}

static bool isClear(const PanelLayout *layout, Rect row)
{
    return row.y >= layout->room.y && !coversPanel(layout, row) && !coversFigure(layout, row) &&
           !coversMark(layout, row);
}

/* The room, less what it takes to lift the newest line over a low panel in that corner. It is empty
 * if the line would still cover something. */
static Rect findRecentColumn(Stage *stage, const PanelLayout *layout, bool onRight)
{
    for (int lift = 0; lift <= HIGHEST_LIFT; lift += GAP) {
        Rect column = layout->room;
        cutBottom(&column, lift);
        Rect rest = column;
        Rect row = cutRecentRow(stage, &rest, &stage->hud.log[0], onRight);
        if (!coversPanel(layout, row)) {
            return isClear(layout, row) ? column : (Rect){0};
        }
    }
    return (Rect){0};
}

/* The lines are in the bottom left corner. While that is taken they move to the right, and they
 * stay there for as long as they can be read. */
static Rect chooseRecentColumn(Stage *stage, const PanelLayout *layout)
{
    Hud *hud = &stage->hud;
    hud->logOnRight &= hud->log[0].age < RECENT_TICKS;
    Rect column = findRecentColumn(stage, layout, hud->logOnRight);
    if (column.h == 0 && layout->atRest) {
        column = findRecentColumn(stage, layout, !hud->logOnRight);
        hud->logOnRight ^= column.h > 0;
    }
    return column;
}

/* The lines stop at the first that has no room or is too old, so that they have no gaps. */
void addRecentLog(Stage *stage, PanelLayout *layout)
{
    Hud *hud = &stage->hud;
    Ui *ui = &hud->ui;
    for (int i = 0; i < RECENT_LINES && *hud->log[i].text.text; i++) {
        hud->log[i].age = minInt(hud->log[i].age + 1, RECENT_TICKS);
    }
    Rect column = chooseRecentColumn(stage, layout);
    int ticksLeft = RECENT_TICKS;
    for (int i = 0; i < RECENT_LINES && *hud->log[i].text.text && !hud->showsLog && column.h > 0;
         i++) {
        const Message *line = &hud->log[i];
        TextStyle style = {FONT_TEXT, 14, line->colour};
        Rect row = cutRecentRow(stage, &column, line, hud->logOnRight);
        ticksLeft = minInt(ticksLeft, lifeOfRecent(stage, layout, row) - line->age);
        if (ticksLeft <= 0 || !isClear(layout, row)) {
            break;
        }
        double opacity = fmin(fmin(line->age * 2, ticksLeft) / LOG_FADE_TICKS, 1) * (1 - 0.08 * i);
        if (ui->input->device == DEVICE_MOUSE && rectContains(row, ui->pointer)) {
            outlinePlace(stage, layout, line);
        }
        style.colour = fadeColour(style.colour, opacity);
        reservePanel(layout, row);
        addFill(ui, row, fadeColour(ui->colours->ink, 0.75 * opacity));
        addParagraph(ui, (Rect){row.x + 6, row.y + 1, RECENT_WIDTH - 12, row.h}, style, ALIGN_LEFT,
                     line->text.text);
    }
}

/* Up or down from the last row in view scrolls, so that the focus has a row to move to. */
static int scrollByFocus(const Hud *hud)
{
    const Ui *ui = &hud->ui;
    bool up =
        ui->input->repeated[ACTION_UP] && ui->focus == hashText(0, rowId(hud->oldestLogRow).text);
    bool down = ui->input->repeated[ACTION_DOWN] &&
                ui->focus == hashText(0, rowId((int)hud->logScroll).text);
    return ui->navigable ? up - down : 0;
}

static void doHeading(Stage *stage, Rect row, double wheel)
{
    enum { LINES_PER_PRESS = 4, BUTTON_WIDTH = 34 };
    Hud *hud = &stage->hud;
    Ui *ui = &hud->ui;
    const Icons *icons = &styleOf(stage)->icons;
    int count = countLines(hud);
    Button newer = {"log.newer", .icon = icons->down, .disabled = hud->logScroll < 1,
                    .face = FACE_COMPACT};
    Button older = {"log.older", .icon = icons->up, .disabled = hud->oldestLogRow >= count - 1,
                    .face = FACE_COMPACT};
    double step = wheel + scrollByFocus(hud);
    step -= LINES_PER_PRESS * doButton(ui, cutRight(&row, BUTTON_WIDTH), &newer).activated;
    cutRight(&row, TOOL_GAP);
    step += LINES_PER_PRESS * doButton(ui, cutRight(&row, BUTTON_WIDTH), &older).activated;
    step = fmin(step, maxInt(0, count - 1 - hud->oldestLogRow));
    hud->logScroll = clamp(hud->logScroll + step, 0, maxInt(0, count - 1));
    addLabel(ui, row, (TextStyle){FONT_HEADING, 19, ui->colours->text}, ALIGN_LEFT,
             phrase(stringsOf(ui), "action.log"));
}

static void doRow(Stage *stage, const PanelLayout *layout, Rect row, int index)
{
    Ui *ui = &stage->hud.ui;
    const Message *line = &stage->hud.log[index];
    WidgetState touch = updatePreviewedWidget(ui, rowId(index).text, row, false);
    if (touch.lit) {
        addBox(ui, row, (BoxStyle){ui->colours->border, ui->colours->border, .radius = 4});
        outlinePlace(stage, layout, line);
    }
    if ((touch.showsTooltip || touch.activated) && line->place.size > 0 &&
        !isWellInView(&stage->camera, line->place.middle) && !isWaitingForGlide(&stage->camera)) {
        lookAt(&stage->camera, line->place.middle, CAMERA_GLIDE);
    }
    addParagraph(ui, insetRect(row, 2), (TextStyle){FONT_TEXT, 14, line->colour}, ALIGN_LEFT,
                 line->text.text);
}

/* In lines, towards the older ones. */
static double scrollByPointer(const Ui *ui, Rect box)
{
    enum { LINE_HEIGHT = 24 };
    const Touch *touch = &ui->input->touch;
    if (touch->gesture == GESTURE_DRAG && rectContains(scaleRect(box, ui->scale), touch->start)) {
        return touch->drag.y / ui->scale / LINE_HEIGHT;
    }
    return rectContains(box, ui->pointer) ? ui->input->wheel : 0;
}

void doLogPanel(Stage *stage, const PanelLayout *layout, Rect box)
{
    Hud *hud = &stage->hud;
    Ui *ui = &hud->ui;
    addPanel(ui, box, ui->colours->border);
    double wheel = scrollByPointer(ui, box);
    box = insetRect(box, PADDING);
    doHeading(stage, cutTop(&box, STRIP_HEIGHT), wheel);
    cutTop(&box, GAP);
    for (int i = (int)hud->logScroll; i < LOG_LINES && *hud->log[i].text.text; i++) {
        double height = 4 + paragraphHeight(ui, box.w - 4, (TextStyle){FONT_TEXT, 14, WHITE},
                                            hud->log[i].text.text);
        if (height > box.h) {
            break;
        }
        doRow(stage, layout, cutBottom(&box, height), i);
        hud->oldestLogRow = i;
    }
}

void doLogTool(Stage *stage, Rect box)
{
    Hud *hud = &stage->hud;
    /* Hotkeys are off while the focus is on the buttons, which is where opening the log puts it. */
    if (doTool(stage, box, (Tool){ACTION_LOG, styleOf(stage)->icons.log, .on = hud->showsLog}) ||
        hud->ui.input->pressed[ACTION_LOG]) {
        hud->showsLog = !hud->showsLog;
        hud->logScroll = 0;
        hud->onButtons = hud->showsLog;
        if (hud->showsLog) {
            focusWidget(&hud->ui, rowId(0).text);
        }
    }
}
