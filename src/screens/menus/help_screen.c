/* Two pages of help: the rules in brief, and the controls as they are bound now. */
#include "screens/common/screen.h"

enum { HELP_COLUMNS = 3, HELP_ROWS = 18, HELP_ROW_HEIGHT = 22 };
enum { RULE_COLUMNS = 2, RULE_HEIGHT = 98 };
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
        if ((ACTION_CONTEXTS[action] & context) && *prompt.text) {
            addHelpRow(ui, box, shown++, prompt.text,
                       phraseIn(strings, "action", ACTION_NAMES[action]));
        }
    }
}

static void addRules(App *app, Rect box)
{
    Ui *ui = &app->ui;
    const Icons *icons = &app->engine.content->style.icons;
    const struct {
        const char *name, *icon;
    } rules[] = {{"intents", icons->threat}, {"actions", icons->action}, {"locked", icons->cover},
                 {"aimed", icons->arrow},    {"bolts", icons->attack},   {"ground", icons->trigger},
                 {"preview", icons->eye},    {"exploring", icons->squad}};
    Rect row = {0};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        row = i % RULE_COLUMNS == 0 ? cutTop(&box, RULE_HEIGHT) : row;
        Rect cell = columnOf(row, i % RULE_COLUMNS, RULE_COLUMNS);
        addSprite(ui, (Rect){cell.x + 6, cell.y + 6, 40, 40}, rules[i].icon, ui->colours->accent);
        cutLeft(&cell, 60);
        addLabel(ui, cutTop(&cell, 28), (TextStyle){FONT_HEADING, 20, ui->colours->accent},
                 ALIGN_LEFT, phraseIn(stringsOf(ui), "help", rules[i].name));
        addFittedParagraph(
            ui, cell, (TextStyle){FONT_TEXT, 15, ui->colours->text}, ALIGN_LEFT,
            phraseIn(stringsOf(ui), "help", formatLine("%s_text", rules[i].name).text));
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
