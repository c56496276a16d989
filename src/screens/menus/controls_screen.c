/* Rebinding keys and controller buttons. */
#include "screens/common/screen.h"

enum {
    ROWS_PER_PAGE = 10,
    BINDING_HEIGHT = 32,
    BINDING_WIDTH = 132,
    CAPTURE_TICKS = 5 * TICKS_PER_SECOND
};

static void storeKeymap(App *app)
{
    Engine *engine = &app->engine;
    describeKeymap(&engine->input.keymap, &engine->settings.controls, &engine->settings.arena);
    app->settingsChanged = true;
}

/* Waits for the key or button to bind. Every key can be bound, so none can mean cancel: a click or
 * a timeout cancels, and a right click clears the binding. */
static void doCapture(App *app, const Input *input)
{
    KeyCapture *capture = &app->capture;
    Control *control = &app->engine.input.keymap.controls[capture->action][capture->slot];
    bool fits =
        input->control && isPadControl(input->control) == (capture->slot >= KEYS_PER_ACTION);
    capture->ticksLeft = input->anyPress ? 0 : capture->ticksLeft - 1;
    if (fits || input->rightClicked) {
        /* Pressing the bound key again also clears it, for players without a mouse. */
        *control = fits && input->control != *control ? input->control : 0;
        storeKeymap(app);
    }
}

/* Returns the action that this binding conflicts with, or NO_ACTION. It also returns NO_ACTION
 * while the pointer is on another widget. */
static Action doBinding(App *app, Rect box, Action action, int slot)
{
    Ui *ui = &app->ui;
    const Keymap *keymap = &app->engine.input.keymap;
    Control control = keymap->controls[action][slot];
    Action conflict = findKeyConflict(keymap, action, control);
    bool waiting =
        app->capture.ticksLeft > 0 && app->capture.action == action && app->capture.slot == slot;
    WidgetState touch =
        updateWidget(ui, formatLine("%s %d", ACTION_NAMES[action], slot).text, box, false);

    Colour border = waiting                 ? ui->colours->accent
                    : touch.lit             ? ui->colours->text
                    : conflict != NO_ACTION ? ui->colours->bad
                                            : ui->colours->border;
    addBox(ui, box, (BoxStyle){ui->colours->panel, ui->colours->panel, border, 6, 2});
    Rect inside = insetRect(box, 6);
    if (conflict != NO_ACTION) {
        addSprite(ui, cutLeft(&inside, 16), app->engine.content->style.icons.alert,
                  ui->colours->bad);
    }
    addLabel(
        ui, inside,
        (TextStyle){FONT_BOLD, 14, conflict != NO_ACTION ? ui->colours->bad : ui->colours->text},
        ALIGN_CENTRE, waiting ? "?" : controlLabel(ui->engine, control).text);
    if (touch.activated) {
        app->capture = (KeyCapture){CAPTURE_TICKS, action, slot};
    }
    return touch.lit || !(app->ui.hovered) ? conflict : NO_ACTION;
}

/* Returns a message about a conflict on this page, or "". */
static Line doBindings(App *app, Rect *box)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    Rect headings = cutTop(box, 22);
    TextStyle heading = {FONT_TEXT, 14, ui->colours->dim};
    addLabel(ui, cutRight(&headings, KEYS_PER_ACTION * BINDING_WIDTH), heading, ALIGN_CENTRE,
             phrase(strings, "controls.pad"));
    addLabel(ui, cutRight(&headings, KEYS_PER_ACTION * BINDING_WIDTH), heading, ALIGN_CENTRE,
             phrase(strings, "controls.keyboard"));

    Line note = {""};
    int first = topScreen(app)->page * ROWS_PER_PAGE;
    for (Action action = (Action)first; (int)action < minInt(first + ROWS_PER_PAGE, ACTION_COUNT);
         action++) {
        Rect row = cutTop(box, BINDING_HEIGHT + 3);
        row.h = BINDING_HEIGHT;
        const char *name = phraseIn(strings, "action", ACTION_NAMES[action]);
        addLabel(ui, cutLeft(&row, row.w - CONTROLS_PER_ACTION * BINDING_WIDTH),
                 (TextStyle){FONT_TEXT, 15, ui->colours->text}, ALIGN_LEFT, name);
        for (int slot = 0; slot < CONTROLS_PER_ACTION; slot++) {
            cutLeft(&row, 4);
            Action conflict = doBinding(app, cutLeft(&row, BINDING_WIDTH - 4), action, slot);
            if (conflict != NO_ACTION) {
                note = SAY(strings, "controls.clash", TEXT_ARG("action", name),
                           TEXT_ARG("other", phraseIn(strings, "action", ACTION_NAMES[conflict])));
            }
        }
    }
    return note;
}

void doControlsScreen(App *app)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    const Input *input = ui->input;
    if (app->capture.ticksLeft > 0) {
        doCapture(app, input);
        ignoreInput(ui);
    }
    Rect box = openDialog(app, phrase(strings, "options.controls"), 860, 540);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    Rect line = cutBottom(&box, 32);
    Line conflict = doBindings(app, &box);
    bool waiting = app->capture.ticksLeft > 0;
    addLabel(ui, line, (TextStyle){FONT_TEXT, 15, waiting ? ui->colours->accent : ui->colours->bad},
             ALIGN_CENTRE, waiting ? phrase(strings, "controls.press") : conflict.text);

    doPager(app, columnOf(buttons, 1, 3), (ACTION_COUNT + ROWS_PER_PAGE - 1) / ROWS_PER_PAGE);
    if (doTextButton(ui, columnOf(buttons, 2, 3), "controls.reset")) {
        buildKeymap(&app->engine.input.keymap, &app->engine.content->controls,
                    &app->engine.problems);
        storeKeymap(app);
    }
    doBackButton(app, columnOf(buttons, 0, 3));
}
