#include "ui/dialogue.h"

#include "ui/widgets.h"

/* A click that was meant for the battle must not dismiss a line unread. */
enum { DEAF_TICKS = 10, PANEL_WIDTH = 860, PANEL_HEIGHT = 150, PORTRAIT_SIZE = 192 };

Line fillPrompts(const System *system, const char *text)
{
    Line line = {""};
    for (text = translate(&system->strings, text); *text;) {
        size_t length = strcspn(text + 1, "{}") + 1;
        Line name = {""};
        appendBytes(&name, text + 1, length - 1);
        int action =
            *text == '{' && text[length] == '}' ? indexOfName(ACTION_NAMES, name.text) : -1;
        if (action >= 0) {
            Line prompt = promptFor(system, (Action)action);
            appendText(&line, formatLine("[%s]", *prompt.text ? prompt.text
                                                              : phraseIn(&system->strings, "action",
                                                                         name.text))
                                  .text);
        } else {
            appendBytes(&line, text, length);
        }
        text += length + (action >= 0);
    }
    return line;
}

int readingTicks(const char *text)
{
    return TICKS_PER_SECOND + 2 * (int)strlen(text);
}

Reply doDialogue(Ui *ui, const Speaker *speaker, const char *text, int ticks)
{
    const Strings *strings = stringsOf(ui);
    Rect panel = {round((ui->screen.w - PANEL_WIDTH) / 2), ui->screen.h - PANEL_HEIGHT - 14,
                  PANEL_WIDTH, PANEL_HEIGHT};
    addBox(
        ui, panel,
        (BoxStyle){opaque(ui->colours->sheen), opaque(ui->colours->panel), speaker->colour, 14, 2});
    coverArea(ui, ui->screen);
    Rect inside = insetRect(panel, 14);
    if (speaker->portrait) {
        addSprite(ui,
                  (Rect){panel.x + 8, panel.y + panel.h - 2 - PORTRAIT_SIZE, PORTRAIT_SIZE,
                         PORTRAIT_SIZE},
                  speaker->portrait, WHITE);
        cutLeft(&inside, PORTRAIT_SIZE);
    }
    Rect buttons = cutRight(&inside, 130);
    cutRight(&inside, 14);
    addLabel(ui, cutTop(&inside, 28), (TextStyle){FONT_HEADING, 24, speaker->colour}, ALIGN_LEFT,
             translate(strings, speaker->name));
    Line line = fillPrompts(ui->system, text);
    TextStyle style = {FONT_TEXT, 18, fadeColour(ui->colours->text, (ticks + 4) / 10.0)};
    addFittedParagraph(ui, inside, style, ALIGN_LEFT, line.text);
    if (ticks == 0) {
        playCue(ui, ui->system->content->style.sounds.talk);
        focusWidget(ui, "dialogue.next");
    }

    bool next = doPrimaryButton(ui, cutBottom(&buttons, 46), "dialogue.next");
    cutBottom(&buttons, 8);
    bool skip = doTextButton(ui, cutBottom(&buttons, 36), "dialogue.skip") ||
                ui->input->pressed[ACTION_CANCEL];
    next |= ui->input->clicked || ui->input->pressed[ACTION_END_TURN];
    return ticks < DEAF_TICKS ? REPLY_NONE : skip ? REPLY_SKIP : next ? REPLY_NEXT : REPLY_NONE;
}
