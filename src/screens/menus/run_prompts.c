/* Asks before a run is abandoned, or replaced by a new one. */
#include "screens/common/screen.h"
#include "screens/run/run_page.h"
#include "screens/run_session/run_session.h"
#include "stage/cards/phrases.h"

/* Returns the row for its buttons. */
static Rect openPrompt(App *app, const char *title, const char *text, double width)
{
    Ui *ui = &app->ui;
    Rect box = openDialog(app, phrase(stringsOf(ui), title), width, 220);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    addFittedParagraph(ui, box, (TextStyle){FONT_TEXT, 17, ui->colours->text}, ALIGN_CENTRE, text);
    return buttons;
}

void doAbandonRunScreen(App *app)
{
    Ui *ui = &app->ui;
    addRunBackground(app);
    Rect buttons = openPrompt(app, "run_session.abandon_title",
                              phrase(stringsOf(ui), "run_session.abandon_help"), 560);
    if (!doBackButton(app, columnOf(buttons, 0, 2)) &&
        doTextButton(ui, columnOf(buttons, 1, 2), "run_session.really_abandon")) {
        abandonRun(app);
    }
}

static Line describeUnfinished(const Strings *strings, const RunLabel *label)
{
    if (!label || label->stored != STORED_GOOD) {
        return formatLine("%s", phrase(strings, "run_session.replace_damaged"));
    }
    Line wizards = {""};
    for (int i = 0; i < label->wizards.count; i++) {
        wizards = joinWith(strings, "join.list", wizards.text,
                           translate(strings, label->wizards.items[i]));
    }
    return SAY(strings, "run_session.replace_help", TEXT_ARG("wizards", wizards.text),
               NUMBER_ARG("floor", label->floor), NUMBER_ARG("floors", label->floors));
}

void doReplaceRunScreen(App *app)
{
    Ui *ui = &app->ui;
    Rect buttons = openPrompt(app, "run_session.replace_title",
                              describeUnfinished(stringsOf(ui), unfinishedRun(app)).text, 840);
    if (doBackButton(app, columnOf(buttons, 0, 3))) {
        return;
    }
    if (doTextButton(ui, columnOf(buttons, 1, 3), "run_session.resume")) {
        resumeRun(app);
    } else if (doTextButton(ui, columnOf(buttons, 2, 3), "run_session.really_replace")) {
        replaceUnfinishedRun(app);
    }
}
