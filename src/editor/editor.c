/* The editor's tick. It first brings the project, the draft and the art up to date, and then lays
 * out the panels, the map and any dialog. Only the topmost of those layers gets the input. */
#include "base/hash.h"
#include "editor/editor_frame.h"
#include "editor/forms/forms.h"
#include "ui/card.h"

enum { TOP_BAR_SIZE = 46, STATUS_LINE_SIZE = 36, PANEL_PADDING = 12 };
enum { NARROWEST_PANEL = 404, WIDEST_PANEL = 528 };

Editor *createEditor(Engine *engine, Ui *ui, const EditorStart *start)
{
    Editor *editor = allocate(1, sizeof *editor);
    *editor = (Editor){.engine = engine, .ui = ui, .frame = allocate(1, sizeof *editor->frame)};
    editor->frame->deterministic = start->deterministic;
    editor->frame->seeds = seedRandom(start->seed, STREAM_COSMETIC);
    if (!openFirstProject(editor, start)) {
        moveDiagnostics(&engine->problems, &editor->failures);
        destroyEditor(editor);
        return NULL;
    }
    return editor;
}

void destroyEditor(Editor *editor)
{
    EditorFrame *frame = editor->frame;
    leaveProject(editor);
    if (frame->artDraft) {
        editor->engine->art.content = editor->engine->content;
        reloadGraphics(editor->engine);
    }
    releaseDraft(frame->artDraft);
    openEditorDialog(editor, DIALOG_NONE);
    ARRAY_FREE(&frame->recoveries);
    freeArena(&frame->recoveryArena);
    ARRAY_FREE(&editor->highlights);
    freeDiagnostics(&editor->failures);
    free(frame);
    free(editor);
}

void dropEditorGraphics(Editor *editor)
{
    dropCachedTextures(&editor->mapEditor->picture.cache);
    editor->ui->elements.count = 0; /* the palette's point into the atlas */
}

/* Changes when a name may stand for another picture. */
static uint64_t signatureOfSprites(const Content *content)
{
    uint64_t hash = 0;
    FOR_EACH_RECORD (Sprite, sprite, content, CATALOGUE_SPRITES) {
        hash = hashText(hashText(hash, sprite->id), sprite->image);
        hash = hashNumber(hashNumber(hash, (uint64_t)sprite->columns), (uint64_t)sprite->rows);
        hash = hashNumber(hash, (uint64_t)sprite->tileSize);
    }
    FOR_EACH_RECORD (EntityType, unit, content, CATALOGUE_UNITS) {
        hash = unit->sprite && strchr(unit->sprite, '/') ? hashText(hash, unit->sprite) : hash;
    }
    return hash;
}

/* Loading all the art again is slow, so it stays with an older draft for as long as it can. */
static void followDraftArt(Editor *editor, bool isNewDraft)
{
    EditorFrame *frame = editor->frame;
    Engine *engine = editor->engine;
    bool hasArt = frame->artDraft && engine->art.content == frame->artDraft->content;
    if (hasArt && !isNewDraft) {
        return;
    }
    uint64_t signature =
        hashText(signatureOfSprites(editor->draft->content), projectId(editor->project));
    if (!hasArt || signature != frame->artSignature) {
        dropEditorGraphics(editor);
        reloadGraphics(engine);
        releaseDraft(frame->artDraft);
        frame->artDraft = retainDraft(editor->draft);
        frame->artSignature = signature;
        engine->art.content = editor->draft->content;
    }
}

static void followProject(Editor *editor)
{
    EditorFrame *frame = editor->frame;
    noteOpenMap(editor->project, editor->map);
    tickProject(editor->project, (double)editor->ticks * TICK_SECONDS, &editor->failures);
    Document *reloaded = takeReloadedDocument(editor->project);
    if (reloaded) {
        const char *key = isDocumentUnsaved(reloaded) ? "editor.deleted" : "editor.reloaded";
        showStatus(
            editor,
            SAY(&editor->engine->strings, key, TEXT_ARG("file", documentName(reloaded))).text);
    }
    if (*editor->mapToOpen.text) {
        Line name = editor->mapToOpen;
        editor->mapToOpen = (Line){""};
        openMapNamed(editor, name.text, false);
    }
    updateAnalysis(editor);
    followDraftArt(editor, editor->draft != editor->mapEditor->picture.draft);
    if (frame->dialog.id != DIALOG_NONE || editor->mapEditor->drag != DRAG_NONE) {
        return;
    }
    if (*editor->notice.text) {
        showEditorNotice(editor, editor->notice.text);
        editor->notice = (Line){""};
    } else if (frame->recoveries.count > 0) {
        openEditorDialog(editor, DIALOG_RECOVERY);
    } else if (!frame->defersConflict && findConflict(editor->project)) {
        openEditorDialog(editor, DIALOG_CONFLICT);
    }
}

static void doSidePanel(Editor *editor, Rect box)
{
    Ui *ui = editor->ui;
    addFill(ui, box, opaque(ui->colours->panel));
    addFill(ui, (Rect){box.x, box.y, 1, box.h}, ui->colours->border);
    coverArea(ui, box);
    box = insetRect(box, PANEL_PADDING);
    if (editor->tab == EDITOR_MAP) {
        doTilePalette(editor, box);
    } else if (editor->tab == EDITOR_TEST) {
        doPlaytestPanel(editor, box);
    } else {
        doFormsPanel(editor, box);
    }
}

static double sidePanelWidth(const Ui *ui)
{
    return round(clamp(0.33 * ui->screen.w, NARROWEST_PANEL, WIDEST_PANEL));
}

static void doWorkspace(Editor *editor)
{
    Ui *ui = editor->ui;
    Rect free = ui->screen;
    double width = sidePanelWidth(ui);
    doTopBar(editor, cutTop(&free, TOP_BAR_SIZE), width);
    doSidePanel(editor, cutRight(&free, width));
    Rect line = cutBottom(&free, STATUS_LINE_SIZE);
    doToolColumn(editor, &free);
    doSelectionBar(editor, free);
    Rect overMap = free;
    doStatusLine(editor, &overMap, line);
    if (ui->input->pressed[ACTION_CANCEL] && ui->input->device == DEVICE_PAD) {
        requestNextAction(editor, NEXT_LEAVE);
    } else if (ui->input->pressed[ACTION_CANCEL]) {
        ui->focus = 0;
        cancelDrawing(editor);
    }
    doMapEditor(editor, free);
}

static void addEditorTooltip(Editor *editor)
{
    if (*editor->tipTitle.text) {
        Card *card = allocate(1, sizeof *card);
        beginCard(card, editor->tipTitle.text, editor->ui->colours->border);
        card->aside = editor->tipKey;
        card->asideColour = editor->ui->colours->accent;
        addCardRow(card, editor->tipText.text, editor->ui->colours->text);
        Rect anchor = editor->tipAnchor;
        Rect box = placeTooltip(editor->ui, card, anchor);
        if (anchor.x < ICON_BUTTON_SIZE && anchor.y > TOP_BAR_SIZE &&
            anchor.w == ICON_BUTTON_SIZE) {
            box = (Rect){anchor.x + anchor.w + PANEL_PADDING, anchor.y, box.w,
                         box.h}; /* clear of the tools */
        }
        double panel = editor->ui->screen.w - sidePanelWidth(editor->ui);
        if (anchor.y < TOP_BAR_SIZE) {
            box.x = fmin(box.x, panel - box.w - PANEL_PADDING); /* clear of the side panel */
        }
        addCard(editor->ui, card, box);
        free(card);
    }
}

/* The focus moves by a click or a key and not by pointing, or a text field would take the keys as
 * the pointer crossed it. The map alone sees the pointer move. */
static void layOutEditor(Editor *editor)
{
    Ui *ui = editor->ui;
    const Input *given = ui->input;
    Input input = *given;
    const Input idle = {.device = input.device, .pointer = input.pointer};
    bool hasDialog = editor->frame->dialog.id != DIALOG_NONE;
    bool hasPopup = !hasDialog && hasFormsPopup(editor);
    editor->hasPointerMoved = input.pointerMoved && !hasDialog && !hasPopup;
    input.pointerMoved = false;
    ui->input = hasDialog || hasPopup ? &idle : &input;
    doWorkspace(editor);
    ui->input = hasDialog || hasPopup ? &input : &idle;
    if (editor->frame->dialog.id != DIALOG_NONE) {
        ui->widgets.count = 0;
        ui->typing = false;
        editor->tipTitle = (Line){""};
        doEditorDialog(editor);
    } else if (hasFormsPopup(editor)) {
        ui->widgets.count = 0;
        ui->typing = false;
        doFormsPopup(editor);
    } else {
        ui->startsUnfocused = true;
        ui->navigable =
            ui->focus != 0 || input.pressed[ACTION_NEXT_WIDGET] || input.device == DEVICE_PAD;
    }
    addEditorTooltip(editor);
    ui->input = given;
    ui->startsUnfocused |= (hasDialog || hasPopup) && ui->focus == 0;
}

static void showFailureInStatus(Editor *editor)
{
    if (editor->failures.list.count > 0) {
        const Diagnostic *failure = &editor->failures.list.items[0];
        showStatus(editor, formatLine("%s: %s", baseName(failure->path), failure->message).text);
        editor->isStatusBad = true;
    }
    freeDiagnostics(&editor->failures);
}

EditorRequest doEditor(Editor *editor)
{
    EditorFrame *frame = editor->frame;
    editor->ticks++;
    editor->highlights.count = 0;
    editor->tipTitle = (Line){""};
    frame->request = EDITOR_STAYS;
    followProject(editor);
    layOutEditor(editor);
    editor->isTyping = editor->ui->typing;
    showFailureInStatus(editor);
    if (editor->trial.kind != TRIAL_NONE && isDraftCurrent(editor) &&
        frame->request == EDITOR_STAYS && editor->mapEditor->drag == DRAG_NONE) {
        frame->trial = editor->trial;
        editor->trial.kind = TRIAL_NONE;
        return EDITOR_TRIES;
    }
    return frame->request;
}

void drawEditor(Editor *editor, double between)
{
    const EditorFrame *frame = editor->frame;
    bool showsFalls = editor->tab == EDITOR_TEST && !frame->hidesFalls;
    drawMapEditor(editor, showsFalls ? &frame->analysis.results : NULL, between);
}

uint64_t hashEditorView(const Editor *editor)
{
    const MapEditor *map = editor->mapEditor;
    Shot shot = map->camera.shot;
    const double values[] = {shot.centre.x, shot.centre.y, 1000 * shot.zoom, map->picture.revision};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(values); i++) {
        hash = hashNumber(hash, (uint64_t)llround(100 * values[i]));
    }
    return hash;
}

/* Being told twice is taken as an order. The work can then still be recovered. */
bool mayQuitEditor(Editor *editor)
{
    if (!hasWorkToLose(editor) || editor->frame->next == NEXT_QUIT) {
        return true;
    }
    requestNextAction(editor, NEXT_QUIT);
    return false;
}

void keepEditorWork(Editor *editor)
{
    writeRecoveryNow(editor->project, &editor->failures);
}
