/* The list of controls, as they are bound now. */
#include "screens/common/screen.h"

enum { HELP_COLUMNS = 3, HELP_ROWS = 18, HELP_ROW_HEIGHT = 22 };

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

void doHelpScreen(App *app)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    Rect box = openDialog(app, phrase(strings, "pause.help"), 1000, 548);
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
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    if (!doBackButton(app, columnOf(buttons, 1, 3)) && ui->input->pressed[ACTION_HELP]) {
        popScreen(app);
    }
}
