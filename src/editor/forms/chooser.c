#include "editor/forms/chooser.h"

#include "base/hash.h"
#include "editor/forms/form_widgets.h"
#include "ui/text_field.h"

enum { CHOOSER_WIDTH = 560, OPTION_HEIGHT = 44, MOST_OPTION_ROWS = 11, LONGEST_SEARCH = 200 };

#define SEARCH_ID "chooser.search"

typedef ARRAY(ChooserOption *) Matches;

void freeChooser(Chooser *chooser)
{
    ARRAY_FREE(&chooser->options);
    freeArena(&chooser->arena);
    *chooser = (Chooser){0};
}

void openChooser(Chooser *chooser, const char *owner, const char *title)
{
    freeChooser(chooser);
    chooser->owner = hashText(0, owner);
    chooser->title = formatLine("%s", title);
    chooser->isOpen = true;
}

static const char *keepOptionText(Chooser *chooser, const char *text)
{
    return text && *text ? arenaString(&chooser->arena, text) : NULL;
}

static int indexOfOption(const Chooser *chooser, const char *value)
{
    for (int i = 0; i < chooser->options.count; i++) {
        if (sameIgnoringCase(chooser->options.items[i].value, value)) {
            return i;
        }
    }
    return -1;
}

void addChooserOption(Chooser *chooser, ChooserOption option)
{
    if (*option.value && indexOfOption(chooser, option.value) < 0) {
        option.value = keepOptionText(chooser, option.value);
        option.label = keepOptionText(chooser, option.label);
        option.help = keepOptionText(chooser, option.help);
        option.icon = keepOptionText(chooser, option.icon);
        ARRAY_PUSH(&chooser->options, option);
    }
}

void markChooserOption(Chooser *chooser, const char *value)
{
    int index = indexOfOption(chooser, value);
    if (index >= 0) {
        chooser->options.items[index].isOn = true;
        chooser->highlighted = index;
        chooser->first = index - 2;
    }
}

bool takeChooserAnswer(Chooser *chooser, const char *owner, Line *answer)
{
    if (!chooser->isAnswered || chooser->owner != hashText(0, owner)) {
        return false;
    }
    chooser->isAnswered = false;
    *answer = chooser->answer;
    return true;
}

static Line foldForSearch(const char *text)
{
    Line folded = formatLine("%s", text ? text : "");
    makeLowerCase(folded.text);
    for (char *bar = folded.text; (bar = strchr(bar, '_')) != NULL;) {
        *bar = ' ';
    }
    return folded;
}

/* 0 for the very word, 1 for a part of its name, 2 for a part of its help, and otherwise 3. */
static int rankOfOption(const ChooserOption *option, const char *search)
{
    Line value = foldForSearch(option->value);
    Line label = foldForSearch(option->label);
    if (strcmp(value.text, search) == 0 || (*search && strcmp(label.text, search) == 0)) {
        return 0;
    }
    return strstr(value.text, search) || strstr(label.text, search) ? 1
           : strstr(foldForSearch(option->help).text, search)       ? 2
                                                                    : 3;
}

/* `typed` stands for the search text itself. */
static Matches findMatches(Chooser *chooser, ChooserOption *typed)
{
    Matches matches = {0};
    Line search = foldForSearch(chooser->search.text);
    int ends[3] = {0};
    for (int i = 0; i < chooser->options.count; i++) {
        int rank = *search.text ? rankOfOption(&chooser->options.items[i], search.text) : 2;
        if (rank < COUNT_OF(ends)) {
            ARRAY_INSERT(&matches, ends[rank], &chooser->options.items[i]);
        }
        for (; rank < COUNT_OF(ends); rank++) {
            ends[rank]++;
        }
    }
    if (chooser->acceptsTyped && *typed->value && ends[0] == 0) {
        ARRAY_INSERT(&matches, 0, typed);
    }
    return matches;
}

void restoreChooserFocus(Chooser *chooser, Ui *ui)
{
    if (chooser->wasShown && !chooser->isOpen) {
        chooser->wasShown = false;
        ui->focus = chooser->owner;
    }
}

static void answerChooser(Chooser *chooser, Ui *ui, ChooserOption *option)
{
    chooser->answer = formatLine("%s", option->value);
    chooser->isAnswered = true;
    option->isOn = !option->isOn;
    playUiSound(ui, ui->engine->content->style.sounds.click);
    chooser->isOpen = chooser->togglesOptions;
}

static void addOptionFace(Ui *ui, Rect box, const ChooserOption *option)
{
    const Palette *colours = ui->colours;
    cutLeft(&box, 6);
    if (option->icon || option->tint.a > 0) {
        addThumbnail(ui, cutLeft(&box, box.h), option->icon, option->tint);
        cutLeft(&box, 4);
    }
    cutLeft(&box, 4);
    Rect tick = cutRight(&box, 28);
    if (option->isOn) {
        addGlyph(ui, tick, GLYPH_TICK, colours->accent);
    }
    if (option->help) {
        box = (Rect){box.x, box.y + 4, box.w, box.h - 8};
        addCutText(ui, cutBottom(&box, 17), (TextStyle){FONT_TEXT, 12, colours->dim}, 1,
                   option->help);
    }
    TextStyle style = {FONT_BOLD, 15, option->isOn ? colours->accent : colours->text};
    const char *label = option->label ? option->label : option->value;
    addCutText(ui, box, style, 1, label);
    cutLeft(&box, textWidth(&ui->engine->fonts, style, label) + 10);
    if (option->label && box.w > 60) {
        addCutText(ui, box, (TextStyle){FONT_TEXT, 12, fadeColour(colours->dim, 0.7)}, 1,
                   option->value);
    }
}

static void doOption(Chooser *chooser, Editor *editor, Rect box, ChooserOption *option, int index)
{
    Ui *ui = editor->ui;
    Line id = formatLine("chooser.option.%s", option->value);
    if (chooser->playsSounds &&
        doGlyphButton(editor, cutRight(&box, 36), formatLine("%s:play", id.text).text, GLYPH_PLAY,
                      "forms.play_sound")) {
        playUiSound(ui, option->value);
    }
    WidgetState state = updateWidget(ui, id.text, box, false);
    if (state.lit && vecDistance(ui->pointer, chooser->pointer) > 0) {
        chooser->highlighted = index;
    }
    if (chooser->highlighted == index) {
        addRowFrame(ui, box, true);
    }
    addOptionFace(ui, box, option);
    if (option->help && textWidth(&ui->engine->fonts, (TextStyle){FONT_TEXT, 12, WHITE},
                                  option->help) > box.w - 90) {
        offerTooltip(editor, state, box, option->label ? option->label : option->value,
                     option->help);
    }
    if (state.activated) {
        answerChooser(chooser, ui, option);
    }
}

static void moveInChooser(Chooser *chooser, const Input *input, int count, int rows)
{
    SDL_Scancode key = input->key.scancode;
    int step = (key == SDL_SCANCODE_DOWN) - (key == SDL_SCANCODE_UP) +
               rows * ((key == SDL_SCANCODE_PAGEDOWN) - (key == SDL_SCANCODE_PAGEUP));
    chooser->highlighted = clampInt(chooser->highlighted + step, 0, count - 1);
    if (step) {
        chooser->first =
            clampInt(chooser->first, chooser->highlighted - rows + 1, chooser->highlighted);
    }
}

static void doOptions(Chooser *chooser, Editor *editor, Rect box, int rows)
{
    Ui *ui = editor->ui;
    Line text = {""};
    const char *start = chooser->search.text + strspn(chooser->search.text, " ");
    appendBytes(&text, start, trimmedLength(start));
    ChooserOption typed = {text.text, .help = editorPhrase(editor, "forms.use_typed")};
    Matches matches = findMatches(chooser, &typed);
    doRowScrolling(editor, &box, "chooser.scroll", matches.count, rows, &chooser->first);
    moveInChooser(chooser, ui->input, matches.count, rows);
    if (matches.count == 0) {
        addLabel(ui, cutTop(&box, OPTION_HEIGHT), (TextStyle){FONT_TEXT, 14, ui->colours->dim},
                 ALIGN_CENTRE,
                 editorPhrase(editor, chooser->acceptsTyped ? "forms.type_it" : "forms.no_match"));
        return;
    }
    if (ui->input->pressed[ACTION_CONFIRM]) {
        answerChooser(chooser, ui, matches.items[chooser->highlighted]);
    }
    for (int i = chooser->first; i < minInt(matches.count, chooser->first + rows); i++) {
        doOption(chooser, editor, cutTop(&box, OPTION_HEIGHT), matches.items[i], i);
    }
    ARRAY_FREE(&matches);
}

static void doSearch(Chooser *chooser, Editor *editor, Rect box)
{
    Ui *ui = editor->ui;
    TextField field = {
        SEARCH_ID, {LONGEST_SEARCH, NULL}, {FONT_TEXT, 16, ui->colours->text}, ALIGN_LEFT};
    uint64_t before = hashText(0, chooser->search.text);
    focusWidget(ui, SEARCH_ID);
    doTextField(ui, box, &field, &chooser->search);
    if (hashText(0, chooser->search.text) != before) {
        chooser->highlighted = chooser->first = 0;
    }
    if (!*chooser->search.text && chooser->options.count > 0) {
        cutLeft(&box, 16);
        addLabel(ui, box, (TextStyle){FONT_TEXT, 15, fadeColour(ui->colours->dim, 0.6)}, ALIGN_LEFT,
                 editorPhrase(editor, "forms.search"));
    }
}

void doChooser(Chooser *chooser, Editor *editor)
{
    Ui *ui = editor->ui;
    int fitting = minInt(MOST_OPTION_ROWS, (int)(ui->screen.h - 170) / OPTION_HEIGHT);
    int rows = clampInt(chooser->options.count + chooser->acceptsTyped, 1, fitting);
    Rect panel = rectAround(rectCentre(ui->screen), CHOOSER_WIDTH, rows * OPTION_HEIGHT + 112);
    /* The press that opened it must not also answer or close it. */
    const Input *input = ui->input;
    if (!chooser->wasShown) {
        ignoreInput(ui);
    }
    chooser->wasShown = true;
    addFill(ui, ui->screen, fadeColour(BLACK, 0.5));
    coverArea(ui, ui->screen);
    addPanel(ui, panel, ui->colours->accent);
    Rect box = insetRect(panel, 14);
    Rect heading = cutTop(&box, 34);
    doSearch(chooser, editor, cutTop(&box, 38));
    cutTop(&box, 10);
    doOptions(chooser, editor, box, rows);
    heading.y -= 4;
    bool closes =
        doGlyphButton(editor, cutRight(&heading, 30), "chooser.close", GLYPH_CROSS, "forms.close");
    addCutText(ui, heading, (TextStyle){FONT_HEADING, 20, ui->colours->text}, 1,
               chooser->title.text);
    if (closes || ui->input->pressed[ACTION_CANCEL] ||
        (ui->input->clicked && !rectContains(panel, ui->pointer))) {
        chooser->isOpen = false;
    }
    ui->input = input;
    chooser->pointer = ui->pointer;
}
