#include "ui/dialogue.h"

#include "content/text/letters.h"
#include "ui/widgets.h"

/* A click that was meant for the battle must not dismiss a line unread. */
enum { INPUT_DELAY_TICKS = 10, PANEL_WIDTH = 860, PANEL_HEIGHT = 150, PORTRAIT_SIZE = 192 };
enum {
    LINES_PER_PAGE = 4,
    BUTTON_WIDTH = 130,
    OPTION_WIDTH = 620,
    OPTION_HEIGHT = 46,
    OPTION_GAP = 6,
    POINTER_JITTER = 12 /* how far the pointer may drift between clicks, in points */
};

typedef ARRAY(char) TextBuffer;

static void addBytes(TextBuffer *text, const char *bytes, size_t length)
{
    ARRAY_RESERVE(text, text->count + (int)length + 1);
    memcpy(text->items + text->count, bytes, length);
    text->count += (int)length;
    text->items[text->count] = '\0';
}

/* Steps past the next prompt, or past the text up to one. Returns that text, or the prompt's key,
 * which is put in `key`. */
static Bytes takePiece(const Engine *engine, const char **text, Line *key)
{
    const char *start = *text;
    size_t length = strcspn(start + 1, "{}") + 1;
    Line name = {""};
    appendBytes(&name, start + 1, length - 1);
    int action = *start == '{' && start[length] == '}' ? indexOfName(ACTION_NAMES, name.text) : -1;
    *text += length + (action >= 0);
    if (action < 0) {
        return (Bytes){start, length};
    }
    Line prompt = promptFor(engine, (Action)action);
    *key = formatLine("[%s]",
                      *prompt.text ? prompt.text : phraseIn(&engine->strings, "action", name.text));
    int slot = action - ACTION_SPELL_1;
    if (isUsingTouch(engine) && action >= ACTION_SPELL_1 && action <= ACTION_SPELL_8) {
        *key = SAY(&engine->strings, "touch.spell_button", NUMBER_ARG("number", slot + 1));
    }
    return (Bytes){key->text, strlen(key->text)};
}

/* As fillPrompts(), at any length. The caller frees it. */
static TextBuffer expandPrompts(const Engine *engine, const char *text)
{
    TextBuffer whole = {0};
    Line key;
    addBytes(&whole, "", 0);
    for (text = translate(&engine->strings, text); *text;) {
        Bytes piece = takePiece(engine, &text, &key);
        addBytes(&whole, piece.data, piece.size);
    }
    return whole;
}

Line fillPrompts(const Engine *engine, const char *text)
{
    Line line = {""};
    Line key;
    for (text = translate(&engine->strings, text); *text;) {
        Bytes piece = takePiece(engine, &text, &key);
        appendBytes(&line, piece.data, piece.size);
    }
    return line;
}

Line portraitOf(const Engine *engine, const Speaker *speaker, const char *mood)
{
    const char *usual = speaker && speaker->portrait ? speaker->portrait : "";
    Line variant = mood ? findVariant(engine->content->files, usual, mood) : (Line){""};
    return *variant.text ? variant : formatLine("%s", usual);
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
    ui->dialogue.end = readingLength(whole.items) - readingLength(rest);
    ui->dialogue.more = rest[strspn(rest, " \n")] != '\0';
    ARRAY_FREE(&whole);
}

bool autoAdvanceDialogue(Ui *ui, double ticks)
{
    bool read = ticks > TICKS_PER_SECOND + 2.0 * ui->dialogue.end;
    ui->dialogue.number += read && ui->dialogue.more;
    return read && !ui->dialogue.more;
}

static Rect panelBox(const Ui *ui)
{
    return (Rect){round((ui->screen.w - PANEL_WIDTH) / 2), ui->screen.h - PANEL_HEIGHT - 14,
                  PANEL_WIDTH, PANEL_HEIGHT};
}

/* Adds the speaker and the current page. Returns the box that is left for buttons. */
static Rect addSpeech(Ui *ui, const Speaker *speaker, const char *mood, const char *text, int ticks)
{
    if (ticks == 0) {
        ui->dialogue = (DialoguePage){.pointer = ui->pointer};
        playUiSound(ui, ui->engine->content->style.sounds.talk);
        focusWidget(ui, "dialogue.next");
    }
    Rect panel = panelBox(ui);
    addBox(ui, panel,
           (BoxStyle){opaque(ui->colours->sheen), opaque(ui->colours->panel),
                      speaker ? speaker->colour : ui->colours->border, 14, 2});
    coverArea(ui, ui->screen);
    Rect inside = insetRect(panel, 14);
    if (speaker && speaker->portrait) {
        addSprite(ui,
                  (Rect){panel.x + 8, panel.y + panel.h - 2 - PORTRAIT_SIZE, PORTRAIT_SIZE,
                         PORTRAIT_SIZE},
                  portraitOf(ui->engine, speaker, mood).text, WHITE);
        cutLeft(&inside, PORTRAIT_SIZE);
    }
    Rect buttons = cutRight(&inside, BUTTON_WIDTH);
    cutRight(&inside, 14);
    if (speaker) {
        addLabel(ui, cutTop(&inside, 28), (TextStyle){FONT_HEADING, 24, speaker->colour},
                 ALIGN_LEFT, translate(stringsOf(ui), speaker->name));
    }
    int age = ticks - ui->dialogue.since;
    addPage(ui, inside, (TextStyle){FONT_TEXT, 18, fadeColour(ui->colours->text, (age + 4) / 10.0)},
            text);
    return buttons;
}

static bool takesInput(const Ui *ui, int ticks)
{
    return ticks - ui->dialogue.since >= INPUT_DELAY_TICKS;
}

static bool doNextButton(Ui *ui, Rect *buttons)
{
    return doPrimaryButton(ui, cutBottom(buttons, 46), "dialogue.next") || ui->input->clicked ||
           ui->input->pressed[ACTION_END_TURN];
}

static void turnPage(Ui *ui, int ticks)
{
    ui->dialogue = (DialoguePage){ui->dialogue.number + 1, ticks, ui->dialogue.end, true,
                                  .pointer = ui->pointer};
}

DialogueReply doDialogue(Ui *ui, const Speaker *speaker, const char *mood, const char *text,
                         int ticks)
{
    Rect buttons = addSpeech(ui, speaker, mood, text, ticks);
    bool next = doNextButton(ui, &buttons);
    cutBottom(&buttons, 8);
    bool skip = doTextButton(ui, cutBottom(&buttons, 36), "dialogue.skip") ||
                ui->input->pressed[ACTION_CANCEL];
    if (!takesInput(ui, ticks) || !(next || skip)) {
        return REPLY_NONE;
    }
    if (!skip && ui->dialogue.more) {
        turnPage(ui, ticks);
        return REPLY_NONE;
    }
    return skip ? REPLY_SKIP : REPLY_NEXT;
}

static void addOptionText(Ui *ui, Rect box, const char *text)
{
    Line label = fillPrompts(ui->engine, text);
    TextStyle style = {FONT_TEXT, 17, ui->colours->text};
    Rect inside = {box.x + 16, box.y + 3, box.w - 32, box.h - 6};
    if (textWidth(&ui->engine->fonts, style, label.text) <= inside.w) {
        addLabel(ui, inside, style, ALIGN_LEFT, label.text);
    } else {
        addFittedParagraph(ui, inside, style, ALIGN_LEFT, label.text);
    }
}

static bool doOption(Ui *ui, Rect box, int option, const char *text)
{
    Line id = formatLine("dialogue.option%d", option);
    bool chosen = doButton(ui, box, &(Button){.id = id.text, .previews = true}).activated;
    addOptionText(ui, box, text);
    return chosen;
}

void addDialogueAnswer(Ui *ui, const char *text)
{
    if (!ui->dialogue.more) {
        Rect panel = panelBox(ui);
        Rect box = {panel.x + panel.w - OPTION_WIDTH, panel.y - OPTION_HEIGHT - OPTION_GAP,
                    OPTION_WIDTH, OPTION_HEIGHT};
        addPanel(ui, box, ui->colours->accent);
        addOptionText(ui, box, text);
    }
}

/* An answer cannot be undone, so the presses and clicks that were skipping dialogue must not give
 * one. Nothing has the focus until the reader presses a direction or moves the pointer, and
 * taps count only after a pause in them. */
static void updateChoosing(Ui *ui, int ticks)
{
    enum { PAUSE_TICKS = 30 };
    if (ui->input->device == DEVICE_TOUCH) {
        ui->dialogue.choosing |=
            ticks - maxInt(ui->dialogue.since, ui->dialogue.tappedAt) >= PAUSE_TICKS;
        ui->dialogue.tappedAt = ui->input->clicked ? ticks : ui->dialogue.tappedAt;
        ui->wasPreviewed = ui->dialogue.choosing ? ui->wasPreviewed : 0;
        return;
    }
    bool moves = ui->input->pointerMoved;
    ui->startsUnfocused = true;
    if (!ui->dialogue.choosing || moves) {
        ui->focus = 0;
    }
    ui->dialogue.choosing |=
        pressesFocusKey(ui) ||
        (moves && vecLength(subtractVec(ui->pointer, ui->dialogue.pointer)) > POINTER_JITTER);
}

int doDialogueChoice(Ui *ui, const Effect *choice, unsigned offered, int ticks)
{
    Rect buttons = addSpeech(ui, choice->who, choice->mood, choice->text, ticks);
    if (ui->dialogue.more) {
        if (doNextButton(ui, &buttons) && takesInput(ui, ticks)) {
            turnPage(ui, ticks);
        }
        return -1;
    }
    Rect panel = panelBox(ui);
    Rect box = {panel.x + panel.w - OPTION_WIDTH, panel.y, OPTION_WIDTH, OPTION_HEIGHT};
    for (int i = 0; i < choice->options.count; i++) {
        box.y -= offered & (1U << i) ? OPTION_HEIGHT + OPTION_GAP : 0;
    }
    addFittedParagraph(ui, buttons, (TextStyle){FONT_TEXT, 14, ui->colours->dim}, ALIGN_CENTRE,
                       SAY(stringsOf(ui), keyForDevice(ui->engine, "dialogue.choose").text,
                           TEXT_ARG("up", promptFor(ui->engine, ACTION_UP).text),
                           TEXT_ARG("down", promptFor(ui->engine, ACTION_DOWN).text),
                           TEXT_ARG("confirm", promptFor(ui->engine, ACTION_CONFIRM).text))
                           .text);
    updateChoosing(ui, ticks);
    int chosen = -1;
    for (int i = 0; i < choice->options.count; i++) {
        if (offered & (1U << i)) {
            chosen = doOption(ui, box, i, choice->options.items[i].text) ? i : chosen;
            box.y += OPTION_HEIGHT + OPTION_GAP;
        }
    }
    return takesInput(ui, ticks) && ui->dialogue.choosing ? chosen : -1;
}
