/* Two pages of help: the rules with pictures, and the controls as they are bound now. */
#include "screens/common/screen.h"
#include "screens/menus/help_picture.h"

enum { HELP_COLUMNS = 3, HELP_ROWS = 19, HELP_ROW_HEIGHT = 21 };
enum { RULE_COLUMNS = 4, RULE_ROWS = 2, PICTURE_TILE = 45 };
enum { PAGE_RULES, PAGE_CONTROLS, PAGE_COUNT };

static void addHelpRow(Ui *ui, Rect box, int index, const char *keys, const char *meaning)
{
    Rect row = columnOf(box, index / HELP_ROWS, HELP_COLUMNS);
    cutTop(&row, index % HELP_ROWS * HELP_ROW_HEIGHT);
    row.h = HELP_ROW_HEIGHT;
    addLabel(ui, cutLeft(&row, 112), (TextStyle){FONT_BOLD, 14, ui->colours->accent}, ALIGN_RIGHT,
             keys);
    cutLeft(&row, 10);
    addLabel(ui, row, (TextStyle){FONT_TEXT, 14, ui->colours->text}, ALIGN_LEFT, meaning);
}

static void addTouchControls(Ui *ui, Rect box)
{
    enum { HEIGHT = 54, NAME_WIDTH = 250 };
    static const char *const GESTURES[] = {"tap", "second_tap", "hold", "drag", "pinch", "cancel"};
    cutTop(&box, 24);
    for (int i = 0; i < COUNT_OF(GESTURES); i++) {
        Rect row = cutTop(&box, HEIGHT);
        addLabel(ui, cutLeft(&row, NAME_WIDTH), (TextStyle){FONT_BOLD, 18, ui->colours->accent},
                 ALIGN_RIGHT, phraseIn(stringsOf(ui), "touch.gesture", GESTURES[i]));
        cutLeft(&row, 20);
        addLabel(ui, row, (TextStyle){FONT_TEXT, 17, ui->colours->text}, ALIGN_LEFT,
                 phraseIn(stringsOf(ui), "touch.gesture_does", GESTURES[i]));
    }
}

static void addControls(App *app, Rect box)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    unsigned context = isWatching(app->stage) ? IN_WATCHING : IN_PLAY;
    int shown = 0;
    const char *const gestures[] = {"click", "right_click", "drag", "wheel"};
    for (int i = context == IN_PLAY ? 0 : 2;
         i < COUNT_OF(gestures) && ui->input->device != DEVICE_PAD; i++) {
        addHelpRow(ui, box, shown++, phraseIn(strings, "gesture", gestures[i]),
                   phraseIn(strings, "gesture_does", gestures[i]));
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Line prompt = promptFor(ui->engine, action);
        bool works = action != ACTION_CONSOLE || hasConsole(app->stage);
        if ((ACTION_CONTEXTS[action] & context) && *prompt.text && works) {
            addHelpRow(ui, box, shown++, prompt.text,
                       phraseIn(strings, "action", ACTION_NAMES[action]));
        }
    }
}

static void addRules(App *app, Rect box)
{
    Ui *ui = &app->ui;
    const Style *style = &app->engine.content->style;
    double height = box.h / RULE_ROWS;
    Rect row = {0};
    for (int i = 0; i < style->help.count; i++) {
        const HelpPicture *picture = &style->help.items[i];
        row = i % RULE_COLUMNS == 0 ? cutTop(&box, height) : row;
        Rect cell = columnOf(row, i % RULE_COLUMNS, RULE_COLUMNS);
        Rect frame = cutTop(&cell, HELP_PICTURE_ROWS * PICTURE_TILE);
        frame.w = HELP_PICTURE_COLUMNS * PICTURE_TILE;
        addHelpPicture(ui, frame, picture, app->stage->scenario->theme);
        cutTop(&cell, 3);
        cutBottom(&cell, 8);
        cell.w = frame.w;
        addLabel(ui, cutTop(&cell, 24), (TextStyle){FONT_HEADING, 17, ui->colours->accent},
                 ALIGN_LEFT, phraseIn(stringsOf(ui), "help", picture->rule));
        addFittedParagraph(
            ui, cell, (TextStyle){FONT_TEXT, 14, ui->colours->text}, ALIGN_LEFT,
            phrase(stringsOf(ui),
                   keyForDevice(ui->engine, formatLine("help.%s_text", picture->rule).text).text));
    }
}

void doHelpScreen(App *app)
{
    Ui *ui = &app->ui;
    Screen *screen = topScreen(app);
    const char *const titles[] = {[PAGE_RULES] = "help.rules", [PAGE_CONTROLS] = "help.controls"};
    Rect box = openDialog(app, phrase(stringsOf(ui), titles[screen->page]), 1000, 548);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    if (screen->page == PAGE_RULES) {
        addRules(app, box);
    } else if (isUsingTouch(ui->engine)) {
        addTouchControls(ui, box);
    } else {
        addControls(app, box);
    }
    int other = stepIndex(screen->page, 1, PAGE_COUNT);
    bool closed = doBackButton(app, columnOf(buttons, 1, 3));
    Button turn = {.id = "help.page",
                   .label = phrase(stringsOf(ui), titles[other]),
                   .sound = app->engine.content->style.sounds.page};
    if (doButton(ui, columnOf(buttons, 2, 3), &turn).activated && !closed) {
        screen->page = other;
    } else if (!closed && ui->input->pressed[ACTION_HELP]) {
        popScreen(app);
    }
}
