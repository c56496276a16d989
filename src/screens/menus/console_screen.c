/* The console: a log, a text field, and a row of buttons with the words that could come next.
 * Keys always go to the field. The buttons let a mouse or a controller give a command without
 * typing. */
#include "screens/menus/console_screen.h"

#include "base/hash.h"
#include "screens/common/screen.h"
#include "screens/session/console_session.h"
#include "ui/text_field.h"

enum { MARGIN = 8, GAP = 5, FIELD_HEIGHT = 32, WORD_HEIGHT = 26, STATUS_HEIGHT = 20 };
enum { WIDEST = 1100, TEXT_SIZE = 14, WATCH_WIDTH = 260, OVERLAY_WIDTH = 440, OVERLAY_TRACES = 4 };
enum { SCROLL_LINES = 4 };
/* From the top and the right, clear of the buttons and the markers at the edge. */
enum { OVERLAY_INSET = 68 };

#define HEIGHT_SHARE 0.42
#define FIELD_ID "console.input"

static TextStyle styleOfLine(const Ui *ui, LogKind kind)
{
    const Colour colours[] = {[LOG_COMMAND] = ui->colours->accent,
                              [LOG_REPLY] = ui->colours->text,
                              [LOG_MISTAKE] = ui->colours->bad,
                              [LOG_TRACE] = ui->colours->dim};
    return (TextStyle){kind == LOG_COMMAND ? FONT_BOLD : FONT_TEXT, TEXT_SIZE, colours[kind]};
}

static Rect panelOf(const Ui *ui)
{
    double width = fmin(ui->screen.w - 2 * MARGIN, WIDEST);
    return (Rect){round((ui->screen.w - width) / 2), MARGIN, width,
                  round(ui->screen.h * HEIGHT_SHARE)};
}

/* From the bottom up, as many as fit. */
static void addLog(Ui *ui, Rect box, const ConsoleView *view)
{
    const Console *console = &view->console;
    if (console->lines.count == 0) {
        TextStyle style = styleOfLine(ui, LOG_TRACE);
        const char *text = phrase(stringsOf(ui), "console.welcome");
        addParagraph(ui, cutBottom(&box, paragraphHeight(ui, box.w, style, text)), style,
                     ALIGN_LEFT, text);
    }
    for (int i = console->lines.count - 1 - view->scrolled; i >= 0; i--) {
        const ConsoleLine *line = &console->lines.items[i];
        TextStyle style = styleOfLine(ui, line->kind);
        double height = paragraphHeight(ui, box.w, style, line->text.text);
        if (height > box.h) {
            break;
        }
        addParagraph(ui, cutBottom(&box, height), style, ALIGN_LEFT, line->text.text);
    }
}

static Line describeWatch(const WatchedValue *watch)
{
    return formatLine("%s = %s", watch->expression.text, watch->value.text);
}

static void addWatches(Ui *ui, Rect box, const Console *console)
{
    TextStyle style = {FONT_BOLD, TEXT_SIZE, ui->colours->good};
    for (int i = 0; i < console->watches.count; i++) {
        const WatchedValue *watch = &console->watches.items[i];
        Rect row = cutTop(&box, lineHeight(style));
        double width = ceil(textWidth(&ui->engine->fonts, style, watch->value.text));
        addLabel(ui, cutRight(&row, fmin(width, row.w * 0.6)), style, ALIGN_RIGHT,
                 watch->value.text);
        cutRight(&row, GAP);
        addLabel(ui, row, styleOfLine(ui, LOG_REPLY), ALIGN_LEFT, watch->expression.text);
    }
}

static double smallButtonWidth(const Ui *ui, const char *label)
{
    return ceil(textWidth(&ui->engine->fonts, (TextStyle){FONT_BOLD, TEXT_SIZE, WHITE}, label)) +
           20;
}

static bool doSmallButton(Ui *ui, Rect box, Button button)
{
    button.face = FACE_BLANK;
    bool pressed = doButton(ui, box, &button).activated;
    addLabel(ui, insetRect(box, 4),
             (TextStyle){FONT_BOLD, TEXT_SIZE, buttonTextColour(ui, &button)}, ALIGN_CENTRE,
             button.label);
    return pressed;
}

/* Cuts it from the right of the row. */
static bool doRowButton(Ui *ui, Rect *row, const char *key, bool primary)
{
    Button button = {.id = key, .label = phrase(stringsOf(ui), key), .primary = primary};
    bool pressed = doSmallButton(ui, cutRight(row, smallButtonWidth(ui, button.label)), button);
    cutRight(row, GAP);
    return pressed;
}

static void doWords(Ui *ui, Rect row, ConsoleView *view, const Completions *completions)
{
    const Names *words = &completions->words;
    double moreWidth = smallButtonWidth(ui, phrase(stringsOf(ui), "console.next_words")) + GAP;
    double widest = row.w - moreWidth;
    int first = view->firstWord < words->count ? view->firstWord : 0;
    int next = first;
    Line chosen = view->input;
    for (; next < words->count; next++) {
        const char *word = words->items[next];
        double width = fmin(smallButtonWidth(ui, word), widest);
        if (width > row.w - moreWidth) {
            break;
        }
        /* By its place, so that the focus stays in the row as the words change. */
        Line id = formatLine("console.word.%d", next - first);
        if (doSmallButton(ui, cutLeft(&row, width), (Button){.id = id.text, .label = word})) {
            chosen = completeWith(view->input.text, completions, word);
        }
        cutLeft(&row, GAP);
    }
    if ((first > 0 || next < words->count) && doRowButton(ui, &row, "console.next_words", false)) {
        view->firstWord = next;
    }
    if (strcmp(chosen.text, view->input.text) != 0 && ui->input->device == DEVICE_PAD) {
        focusWidget(ui, "console.word.0");
    }
    view->input = chosen;
}

static void recallCommand(ConsoleView *view, int step)
{
    const Console *console = &view->console;
    view->draft = view->recalled == 0 ? view->input : view->draft;
    view->recalled = clampInt(view->recalled + step, 0, console->history.count);
    view->input = view->recalled == 0
                      ? view->draft
                      : console->history.items[console->history.count - view->recalled];
}

static void eraseLastWord(Line *text)
{
    text->text[stepWord(text->text, (int)strlen(text->text), -1)] = '\0';
}

static void runInput(App *app)
{
    ConsoleView *view = &app->consoleView;
    submitToConsole(app, view->input.text);
    view->input = (Line){""};
    view->recalled = view->scrolled = 0;
}

static void doInputRow(App *app, Rect row)
{
    Ui *ui = &app->ui;
    ConsoleView *view = &app->consoleView;
    bool closes = doRowButton(ui, &row, "console.close", false);
    if (doRowButton(ui, &row, "console.earlier", false)) {
        recallCommand(view, 1);
    }
    if (doRowButton(ui, &row, "console.erase", false)) {
        eraseLastWord(&view->input);
    }
    bool runs = doRowButton(ui, &row, "console.run", true);
    TextField field = {
        FIELD_ID, {MAX_COMMAND_LENGTH, NULL}, styleOfLine(ui, LOG_COMMAND), ALIGN_LEFT};
    /* A finger must ask for the field, as it may bring up a keyboard over the map. */
    if (ui->input->device == DEVICE_MOUSE || ui->input->device == DEVICE_KEYBOARD) {
        focusWidget(ui, FIELD_ID); /* after the buttons, as pointing at one takes the focus */
    }
    runs |= doTextField(ui, row, &field, &view->input).activated && !ui->input->clicked;
    if (runs) {
        runInput(app);
    }
    if (closes) {
        popScreen(app);
    }
}

static void completeInput(App *app)
{
    ConsoleContext context = consoleContextOf(app);
    Line *input = &app->consoleView.input;
    Completions completions = findCompletions(&context, input->text);
    *input = completeAsFarAsSure(input->text, &completions);
    freeCompletions(&completions);
}

/* The keys of a terminal, which are not actions and cannot be bound. */
static void takeKeys(App *app, const Input *input)
{
    ConsoleView *view = &app->consoleView;
    SDL_Scancode key = input->key.scancode;
    if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) {
        runInput(app);
    } else if (key == SDL_SCANCODE_TAB) {
        completeInput(app);
    } else if (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_DOWN) {
        recallCommand(view, key == SDL_SCANCODE_UP ? 1 : -1);
    }
    int steps = (key == SDL_SCANCODE_PAGEUP) - (key == SDL_SCANCODE_PAGEDOWN);
    if (input->device == DEVICE_PAD) {
        steps = input->repeated[ACTION_PAN_UP] - input->repeated[ACTION_PAN_DOWN];
    } else if (rectContains(panelOf(&app->ui), app->ui.pointer)) {
        steps += (input->wheel > 0) - (input->wheel < 0) - input->touch.swipe;
    }
    view->scrolled = clampInt(view->scrolled + steps * SCROLL_LINES, 0,
                              maxInt(view->console.lines.count - 1, 0));
}

static void typeClickedTile(App *app, const Input *input)
{
    const Stage *stage = app->stage;
    ConsoleView *view = &app->consoleView;
    View camera = cameraView(&stage->camera);
    Point tile = tileAt(screenToWorld(&camera, input->pointer));
    bool isOnMap = input->device == DEVICE_TOUCH
                       ? insideMap(stage->shown.map, tile) && !isHudModal(&stage->hud)
                       : stage->hud.cursor.shown;
    if (input->clicked && isOnMap && !rectContains(panelOf(&app->ui), app->ui.pointer)) {
        const char *text = view->input.text;
        bool needsSpace = *text && trimmedLength(text) == strlen(text);
        appendText(&view->input,
                   formatLine("%s%d,%d ", needsSpace ? " " : "", tile.x, tile.y).text);
        view->tile = tile;
    }
}

static void doPanel(App *app)
{
    Ui *ui = &app->ui;
    ConsoleView *view = &app->consoleView;
    Colour fill = ui->colours->panel;
    fill.a = 255;
    addBox(ui, panelOf(ui), (BoxStyle){fill, fill, ui->colours->border, 10, 2});
    coverArea(ui, panelOf(ui));
    view->bottom = panelOf(ui).h + 2 * MARGIN;
    Rect box = insetRect(panelOf(ui), 10);
    Rect words = cutBottom(&box, WORD_HEIGHT);
    cutBottom(&box, GAP);
    uint64_t typed = hashText(0, view->input.text);
    doInputRow(app, cutBottom(&box, FIELD_HEIGHT));
    ConsoleContext context = consoleContextOf(app);
    Completions completions = findCompletions(&context, view->input.text);
    doWords(ui, words, view, &completions);
    view->firstWord = typed == hashText(0, view->input.text) ? view->firstWord : 0;

    Rect status = cutBottom(&box, STATUS_HEIGHT + GAP);
    addFill(ui, (Rect){status.x, status.y + 2, status.w, 1}, ui->colours->border);
    TextStyle quiet = styleOfLine(ui, LOG_TRACE);
    addLabel(ui, cutRight(&status, status.w / 4), quiet, ALIGN_RIGHT,
             describeConsoleTile(&app->stage->match.battle, view->tile).text);
    addLabel(ui, status, quiet, ALIGN_LEFT, completions.usage.text);
    freeCompletions(&completions);
    if (view->console.watches.count > 0) {
        addWatches(ui, cutRight(&box, WATCH_WIDTH), &view->console);
        cutRight(&box, 2 * MARGIN);
    }
    addLog(ui, box, view);
}

/* A key that types a letter or a digit does not close it, whatever it is bound to. */
static bool closesConsole(const Input *input)
{
    bool types = input->device == DEVICE_KEYBOARD && input->control >= SDL_SCANCODE_A &&
                 input->control <= SDL_SCANCODE_0;
    return (input->pressed[ACTION_CANCEL] || input->pressed[ACTION_CONSOLE]) && !types;
}

void doConsoleScreen(App *app)
{
    Ui *ui = &app->ui;
    const Input *input = ui->input;
    if (!app->stage || !hasConsole(app->stage) || closesConsole(input)) {
        popScreen(app);
        return;
    }
    if (topScreen(app)->ticks == 0) {
        focusWidget(ui, "console.word.0");
    }
    takeKeys(app, input);
    typeClickedTile(app, input);
    /* Keys only edit, so they must not also press buttons or move the focus. */
    Input *filtered = &app->consoleView.filtered;
    *filtered = *input;
    if (input->device != DEVICE_PAD) {
        memset(filtered->pressed, 0, sizeof filtered->pressed);
        memset(filtered->repeated, 0, sizeof filtered->repeated);
    }
    ui->input = filtered;
    doPanel(app);
}

Input inputBehindConsole(const App *app, const Input *input)
{
    bool isOutside = !uiCovers(&app->ui, input->pointer);
    bool clicks = isOutside && input->clicked && isHudModal(&app->stage->hud);
    return (Input){.device = input->device,
                   .pointer = input->pointer,
                   .pointerInside = input->pointerInside && isOutside,
                   .pointerMoved = input->pointerMoved,
                   .clicked = clicks,
                   .anyPress = clicks,
                   .dragging = input->dragging && isOutside,
                   .drag = input->drag,
                   .wheel = input->wheel,
                   .touch.pinch = input->touch.pinch,
                   .unfocused = input->unfocused};
}

void addConsoleOverlay(App *app)
{
    Ui *ui = &app->ui;
    const Console *console = &app->consoleView.console;
    TextStyle style = styleOfLine(ui, LOG_REPLY);
    const char *traces[OVERLAY_TRACES];
    int count = 0;
    for (int i = console->lines.count - 1; i >= 0 && count < OVERLAY_TRACES && console->traces;
         i--) {
        if (console->lines.items[i].kind == LOG_TRACE) {
            traces[count++] = console->lines.items[i].text.text;
        }
    }
    double width = count > 0 ? OVERLAY_WIDTH : 0;
    for (int i = 0; i < console->watches.count; i++) {
        Line text = describeWatch(&console->watches.items[i]);
        width =
            fmax(width, fmin(WATCH_WIDTH, textWidth(&app->engine.fonts, style, text.text) + 16));
    }
    if (width == 0) {
        return;
    }
    double height = (console->watches.count + count) * lineHeight(style);
    Rect box = {ui->screen.w - OVERLAY_INSET - ceil(width), OVERLAY_INSET, ceil(width), height};
    Colour fill = fadeColour(ui->colours->panel, 0.85);
    addBox(ui, insetRect(box, -MARGIN), (BoxStyle){fill, fill, .radius = 8});
    addWatches(ui, cutTop(&box, console->watches.count * lineHeight(style)), console);
    while (count > 0) {
        addLabel(ui, cutTop(&box, lineHeight(style)), styleOfLine(ui, LOG_TRACE), ALIGN_LEFT,
                 traces[--count]);
    }
}
