/* The top bar, the status line and the list of problems. */
#include "editor/editor_frame.h"
#include "editor/forms/forms.h"
#include "project/project_maps.h"

enum { BAR_PADDING = 6, BAR_GROUP_GAP = 8, PLAY_WIDTH = 92, LONGEST_NAME_WIDTH = 340 };
enum { BADGE_WIDTH = 124, PROBLEM_HEIGHT = 56, MOST_PROBLEM_ROWS = 4 };
enum { STATUS_TICKS = 5 * TICKS_PER_SECOND };

static const char *const TAB_KEYS[EDITOR_TAB_COUNT] = {"editor.tab.map",      "editor.tab.mission",
                                                       "editor.tab.units",    "editor.tab.spells",
                                                       "editor.tab.campaign", "editor.tab.test"};

static bool doBarButton(Editor *editor, Rect *bar, EditorButton button)
{
    Rect box = cutLeft(bar, ICON_BUTTON_SIZE);
    cutLeft(bar, ICON_BUTTON_GAP);
    return doEditorButton(editor, box, &button);
}

static void doFileButtons(Editor *editor, Rect *bar)
{
    if (doBarButton(editor, bar,
                    (EditorButton){"editor.leave", "editor_leave", .shortcut.key = SDLK_F10})) {
        requestNextAction(editor, NEXT_LEAVE);
    }
    cutLeft(bar, BAR_GROUP_GAP);
    if (doBarButton(
            editor, bar,
            (EditorButton){"editor.new", "editor_new", .shortcut = {SDLK_n, .control = true}})) {
        openEditorDialog(editor, DIALOG_NEW);
    }
    if (doBarButton(
            editor, bar,
            (EditorButton){"editor.open", "editor_open", .shortcut = {SDLK_o, .control = true}})) {
        openEditorDialog(editor, DIALOG_OPEN);
    }
    if (doBarButton(
            editor, bar,
            (EditorButton){"editor.save", "editor_save", .shortcut = {SDLK_s, .control = true}})) {
        saveWork(editor);
    }
    Shortcut saveAs = {SDLK_s, .control = true, .shift = true};
    if (doBarButton(editor, bar,
                    (EditorButton){"editor.save_as", "editor_save_as", .shortcut = saveAs})) {
        openEditorDialog(editor, DIALOG_SAVE_AS);
    }
    if (doBarButton(editor, bar,
                    (EditorButton){"editor.export", "editor_export",
                                   .shortcut = {SDLK_e, .control = true}})) {
        requestNextAction(editor, NEXT_EXPORT);
    }
    cutLeft(bar, BAR_GROUP_GAP);
}

static void doHistoryButtons(Editor *editor, Rect *bar)
{
    EditorButton undo = {"editor.undo", editor->engine->content->style.icons.undo,
                         .shortcut = {SDLK_z, .control = true, .repeats = true},
                         .disabled =
                             !canUndoChange(editor->project) ||
                             editor->frame->untouchedRevision == projectRevision(editor->project)};
    EditorButton redo = {"editor.redo", "editor_redo",
                         .shortcut = {SDLK_y, .control = true, .repeats = true},
                         .disabled = !canRedoChange(editor->project)};
    if (doBarButton(editor, bar, undo)) {
        stepHistory(editor, false);
    }
    if (doBarButton(editor, bar, redo) ||
        pressesShortcut(editor,
                        (Shortcut){SDLK_z, .control = true, .shift = true, .repeats = true})) {
        stepHistory(editor, true);
    }
    cutLeft(bar, BAR_GROUP_GAP);
}

static void doTrialButtons(Editor *editor, Rect *bar)
{
    const Icons *icons = &editor->engine->content->style.icons;
    cutRight(bar, BAR_GROUP_GAP + BAR_PADDING);
    if (doEditorButton(editor, cutRight(bar, PLAY_WIDTH),
                       &(EditorButton){"editor.play", icons->play,
                                       editorPhrase(editor, "editor.play"), .shortcut.key = SDLK_F5,
                                       .primary = true})) {
        requestTrial(editor, TRIAL_PLAY, NULL);
    }
    cutRight(bar, ICON_BUTTON_GAP);
    if (doEditorButton(editor, cutRight(bar, ICON_BUTTON_SIZE),
                       &(EditorButton){"editor.watch", icons->eye, .shortcut.key = SDLK_F6})) {
        requestTrial(editor, TRIAL_WATCH, NULL);
    }
    cutRight(bar, BAR_GROUP_GAP);
}

/* The map's name over the mod's, with a dot while there is unsaved work. */
static void doNameButton(Editor *editor, Rect box)
{
    Ui *ui = editor->ui;
    box.w = fmin(box.w, LONGEST_NAME_WIDTH);
    if (doEditorButton(editor, box,
                       &(EditorButton){"editor.mod", .shortcut = {SDLK_m, .control = true}})) {
        openEditorDialog(editor, DIALOG_MOD);
    }
    Rect dot = rectAround(rectCentre(cutRight(&box, 20)), 8, 8);
    if (hasUnsavedChanges(editor->project)) {
        addBox(ui, dot, (BoxStyle){ui->colours->accent, ui->colours->accent, .radius = 4});
    }
    cutLeft(&box, 10);
    cutTop(&box, 2);
    addLabel(ui, cutTop(&box, 16), (TextStyle){FONT_BOLD, 13, ui->colours->text}, ALIGN_LEFT,
             mapIdOf(editor->map).text);
    addLabel(ui, cutTop(&box, 13), (TextStyle){FONT_TEXT, 11, ui->colours->dim}, ALIGN_LEFT,
             projectId(editor->project));
}

/* Each gets the width of its name, and an equal share of what is left. */
static void doTabButtons(Editor *editor, Rect row)
{
    double widths[EDITOR_TAB_COUNT];
    double spare = row.w + ICON_BUTTON_GAP;
    for (EditorTab tab = 0; tab < EDITOR_TAB_COUNT; tab++) {
        widths[tab] = textWidth(&editor->engine->fonts, (TextStyle){FONT_BOLD, 13, WHITE},
                                editorPhrase(editor, TAB_KEYS[tab]));
        spare -= widths[tab];
    }
    for (EditorTab tab = 0; tab < EDITOR_TAB_COUNT; tab++) {
        Rect box = cutLeft(&row, round(widths[tab] + spare / EDITOR_TAB_COUNT));
        cutRight(&box, ICON_BUTTON_GAP);
        EditorButton button = {TAB_KEYS[tab], .label = editorPhrase(editor, TAB_KEYS[tab]),
                               .shortcut.key = SDLK_1 + (int)tab, .on = tab == editor->tab};
        if (doEditorButton(editor, box, &button)) {
            editor->tab = tab;
            cancelPick(editor);
        }
    }
}

void doTopBar(Editor *editor, Rect bar, double tabsWidth)
{
    Ui *ui = editor->ui;
    addBox(ui, bar,
           (BoxStyle){opaque(ui->colours->sheen), opaque(ui->colours->panel), .radius = 0});
    addFill(ui, (Rect){bar.x, bar.y + bar.h - 1, bar.w, 1}, ui->colours->border);
    coverArea(ui, bar);
    Rect tabs = insetRect(cutRight(&bar, tabsWidth), BAR_PADDING);
    bar = insetRect(bar, BAR_PADDING);
    bar.w += 2 * BAR_PADDING;
    doFileButtons(editor, &bar);
    doHistoryButtons(editor, &bar);
    doTrialButtons(editor, &bar);
    doNameButton(editor, bar);
    doTabButtons(editor, tabs);
}

static void goToProblem(Editor *editor, const Problem *problem)
{
    if (problem->isOnMap && problem->hasTile) {
        lookAtTiles(editor, (Box){problem->tile, problem->tile});
    }
    Document *document = problem->document && !problem->isOnMap
                             ? openDocument(editor->project, problem->document, &editor->failures)
                             : NULL;
    if (document && isMapDocument(document)) {
        requestMap(editor, problem->document);
    } else {
        showProblemInForms(editor, problem);
    }
}

static void doProblemRow(Editor *editor, Rect box, int index)
{
    Ui *ui = editor->ui;
    const Problem *problem = &editor->problems.list.items[index];
    const Diagnostic *diagnostic = &problem->diagnostic;
    WidgetState state = doListRow(editor, box, formatLine("editor.problem.%d", index).text, "", "");
    Line place = problem->hasTile && problem->isOnMap
                     ? formatLine("[%d, %d]", problem->tile.x, problem->tile.y)
                     : formatLine("%s:%d", baseName(diagnostic->path), diagnostic->line);
    offerTooltip(editor, state, box, place.text, diagnostic->message);
    addSprite(ui, rectAround(rectCentre(cutLeft(&box, 34)), 18, 18),
              editor->engine->content->style.icons.alert,
              diagnostic->severity == SEVERITY_ERROR ? ui->colours->bad : ui->colours->warning);
    cutRight(&box, 8);
    cutTop(&box, 2);
    addLabel(ui, cutTop(&box, 15), (TextStyle){FONT_BOLD, 11, ui->colours->dim}, ALIGN_LEFT,
             place.text);
    TextStyle style = {FONT_TEXT, 13, ui->colours->text};
    const char *rest = diagnostic->message;
    addLabel(ui, cutTop(&box, 17), style, ALIGN_LEFT,
             takeLine(&ui->engine->fonts, style, &rest, box.w).text);
    addLabel(ui, cutTop(&box, 17), style, ALIGN_LEFT, rest);
    if (state.activated) {
        goToProblem(editor, problem);
    }
}

static void doProblemList(Editor *editor, Rect *box)
{
    int count = editor->problems.list.count;
    int rows = minInt(count, MOST_PROBLEM_ROWS);
    int *first = &editor->frame->firstProblem;
    Rect panel = insetRect(cutBottom(box, rows * PROBLEM_HEIGHT + 4 * BAR_PADDING), BAR_PADDING);
    addPanel(editor->ui, panel, editor->ui->colours->border);
    panel = insetRect(panel, BAR_PADDING);
    doRowScrolling(editor, &panel, "editor.problems.scroll", count, rows, first);
    for (int i = *first; i < *first + rows; i++) {
        doProblemRow(editor, insetRect(cutTop(&panel, PROBLEM_HEIGHT), 1), i);
    }
}

static void addStatusMessage(Editor *editor, Rect box)
{
    Ui *ui = editor->ui;
    bool isPickOpen = editor->pick.owner && !editor->pick.isDone;
    const char *text = !isPickOpen                       ? editor->status.text
                       : editor->pick.shape == PICK_TILE ? editorPhrase(editor, "editor.pick_tile")
                                                         : editorPhrase(editor, "editor.pick_box");
    if (!isPickOpen && (!*text || editor->ticks - editor->statusSince >
                                      STATUS_TICKS * (1 + editor->isStatusBad))) {
        return;
    }
    TextStyle style = {FONT_TEXT, 14, ui->colours->text};
    double width = fmin(box.w - 48, ceil(textWidth(&ui->engine->fonts, style, text)) + 2);
    double height = paragraphHeight(ui, width, style, text);
    Rect inside = rectAround(rectCentre(cutBottom(&box, height + 36)), width, height);
    Colour border = isPickOpen            ? ui->colours->good
                    : editor->isStatusBad ? ui->colours->bad
                                          : ui->colours->accent;
    addBox(ui, insetRect(inside, -10),
           (BoxStyle){ui->colours->sheen, ui->colours->panel, border, 9, 2});
    addParagraph(ui, inside, style, ALIGN_CENTRE, text);
}

static void doProblemBadge(Editor *editor, Rect box)
{
    const Problems *problems = &editor->problems;
    Ui *ui = editor->ui;
    Line label =
        problems->list.count == 0
            ? formatLine("%s", editorPhrase(editor, "editor.no_problems"))
            : SAY(stringsOf(ui), "editor.problem_count", NUMBER_ARG("count", problems->list.count));
    editor->frame->showsProblems ^= doEditorButton(
        editor, box,
        &(EditorButton){"editor.problems", .shortcut.key = SDLK_F8,
                        .on = editor->frame->showsProblems && problems->list.count > 0});
    Colour colour = problems->errors > 0     ? ui->colours->bad
                    : problems->warnings > 0 ? ui->colours->warning
                                             : ui->colours->good;
    addLabel(ui, insetRect(box, 5), (TextStyle){FONT_BOLD, 13, colour}, ALIGN_CENTRE, label.text);
}

static void doWinRateBadge(Editor *editor, Rect box)
{
    const LevelResults *normal = &editor->frame->analysis.results.levels[LEVEL_NORMAL];
    Line label = normal->battles > 0
                     ? SAY(stringsOf(editor->ui), "editor.test.badge",
                           NUMBER_ARG("percent", percentWon(normal)))
                     : formatLine("%s", editorPhrase(editor, "editor.test.untested"));
    if (doEditorButton(editor, box, &(EditorButton){"editor.test.rate", .label = label.text})) {
        editor->tab = EDITOR_TEST;
        cancelPick(editor);
    }
}

void doStatusLine(Editor *editor, Rect *box, Rect line)
{
    Ui *ui = editor->ui;
    addFill(ui, line, opaque(ui->colours->panel));
    addFill(ui, (Rect){line.x, line.y, line.w, 1}, ui->colours->border);
    coverArea(ui, line);
    line = insetRect(line, 4);
    doWinRateBadge(editor, cutRight(&line, BADGE_WIDTH));
    cutRight(&line, ICON_BUTTON_GAP);
    doProblemBadge(editor, cutRight(&line, BADGE_WIDTH));
    cutLeft(&line, BAR_PADDING);
    addLabel(ui, line, (TextStyle){FONT_TEXT, 14, ui->colours->dim}, ALIGN_LEFT,
             describePointedTile(editor).text);
    if (editor->frame->showsProblems && editor->problems.list.count > 0) {
        doProblemList(editor, box);
    }
    addStatusMessage(editor, *box);
}
