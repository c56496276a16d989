#include "ui/dialogue.h"

#include "ui/widgets.h"

/* A click that was meant for the battle must not dismiss a line unread. */
enum { INPUT_DELAY_TICKS = 10, PANEL_WIDTH = 860, PANEL_HEIGHT = 150, PORTRAIT_SIZE = 192 };
enum { LINES_PER_PAGE = 4 };

typedef ARRAY(char) TextBuffer;

static void addBytes(TextBuffer *text, const char *bytes, size_t length)
{
    ARRAY_RESERVE(text, text->count + (int)length + 1);
    memcpy(text->items + text->count, bytes, length);
    text->count += (int)length;
    text->items[text->count] = '\0';
}

/* As fillPrompts(), at any length. The caller frees it. */
static TextBuffer expandPrompts(const Engine *engine, const char *text)
{
    TextBuffer whole = {0};
    addBytes(&whole, "", 0);
    for (text = translate(&engine->strings, text); *text;) {
        size_t length = strcspn(text + 1, "{}") + 1;
        Line name = {""};
        appendBytes(&name, text + 1, length - 1);
        int action =
            *text == '{' && text[length] == '}' ? indexOfName(ACTION_NAMES, name.text) : -1;
        if (action >= 0) {
            Line prompt = promptFor(engine, (Action)action);
            Line key =
                formatLine("[%s]", *prompt.text ? prompt.text
                                                : phraseIn(&engine->strings, "action", name.text));
            addBytes(&whole, key.text, strlen(key.text));
        } else {
            addBytes(&whole, text, length);
        }
        text += length + (action >= 0);
    }
    return whole;
}

Line fillPrompts(const Engine *engine, const char *text)
{
    TextBuffer whole = expandPrompts(engine, text);
    Line line = {""};
    appendText(&line, whole.items);
    ARRAY_FREE(&whole);
    return line;
}

/* Shows the current page of the text, and notes where it ends. */
static void addPage(Ui *ui, Rect box, TextStyle style, const char *text)
{
    TextBuffer whole = expandPrompts(ui->engine, text);
    const char *rest = whole.items;
    int hidden = ui->dialogue.number * LINES_PER_PAGE;
    for (int i = 0; i < hidden + LINES_PER_PAGE && *rest; i++) {
        Line line = takeLine(&ui->engine->fonts, style, &rest, box.w);
        if (i >= hidden) {
            addLabel(ui, cutTop(&box, lineHeight(style)), style, ALIGN_LEFT, line.text);
        }
    }
    ui->dialogue.end = (int)(rest - whole.items);
    ui->dialogue.more = rest[strspn(rest, " \n")] != '\0';
    ARRAY_FREE(&whole);
}

bool autoAdvanceDialogue(Ui *ui, double ticks)
{
    bool read = ticks > TICKS_PER_SECOND + 2.0 * ui->dialogue.end;
    ui->dialogue.number += read && ui->dialogue.more;
    return read && !ui->dialogue.more;
}

DialogueReply doDialogue(Ui *ui, const Speaker *speaker, const char *text, int ticks)
{
    const Strings *strings = stringsOf(ui);
    DialoguePage *page = &ui->dialogue;
    *page = ticks == 0 ? (DialoguePage){0} : *page;
    int age = ticks - page->since;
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
    TextStyle style = {FONT_TEXT, 18, fadeColour(ui->colours->text, (age + 4) / 10.0)};
    addPage(ui, inside, style, text);
    if (ticks == 0) {
        playUiSound(ui, ui->engine->content->style.sounds.talk);
        focusWidget(ui, "dialogue.next");
    }

    bool next = doPrimaryButton(ui, cutBottom(&buttons, 46), "dialogue.next");
    cutBottom(&buttons, 8);
    bool skip = doTextButton(ui, cutBottom(&buttons, 36), "dialogue.skip") ||
                ui->input->pressed[ACTION_CANCEL];
    next |= ui->input->clicked || ui->input->pressed[ACTION_END_TURN];
    if (age >= INPUT_DELAY_TICKS && next && !skip && page->more) {
        *page = (DialoguePage){page->number + 1, ticks, page->end, true};
        return REPLY_NONE;
    }
    return age < INPUT_DELAY_TICKS ? REPLY_NONE
           : skip                  ? REPLY_SKIP
           : next                  ? REPLY_NEXT
                                   : REPLY_NONE;
}
