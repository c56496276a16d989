/* The editor's dialogs. Each lays itself out, and closes before it acts, since acting may open
 * another. */
#include <time.h>

#include "editor/editor_frame.h"
#include "engine/host/host.h"
#include "project/project_maps.h"
#include "ui/text_field.h"

enum { DIALOG_WIDTH = 560, FIELD_HEIGHT = 36, FIELD_GAP = 5, ANSWER_HEIGHT = 42, ANSWER_GAP = 9 };
enum { LISTED_ROW = 32, SMALLEST_BLANK_MAP = 4, NO_ANSWER = -1 };

#define DIGITS "0123456789"

static Rect openEditorPanel(Editor *editor, const char *titleKey, double height)
{
    Ui *ui = editor->ui;
    Rect box = rectAround(rectCentre(ui->screen), DIALOG_WIDTH, height);
    box = (Rect){round(box.x), round(box.y), box.w, box.h};
    addFill(ui, ui->screen, fadeColour(BLACK, 0.5));
    addBox(ui, box,
           (BoxStyle){opaque(ui->colours->sheen), opaque(ui->colours->panel), ui->colours->border,
                      14, 2});
    box = insetRect(box, 20);
    addLabel(ui, cutTop(&box, 36), (TextStyle){FONT_HEADING, 28, ui->colours->accent}, ALIGN_CENTRE,
             editorPhrase(editor, titleKey));
    cutTop(&box, 12);
    return box;
}

static Rect nextDialogField(Rect *box)
{
    Rect row = cutTop(box, FIELD_HEIGHT);
    cutTop(box, FIELD_GAP);
    return row;
}

/* A row of buttons along the bottom. The list ends with NULL. Escape gives the first; the last is
 * the usual one, which Enter gives in a text field. Any answer closes the dialog. */
static int doAnswers(Editor *editor, Rect *box, const char *const *keys, bool canAccept)
{
    Ui *ui = editor->ui;
    int count = 0;
    while (keys[count]) {
        count++;
    }
    Rect row = cutBottom(box, ANSWER_HEIGHT);
    cutBottom(box, ANSWER_GAP);
    double step = floor((row.w + ANSWER_GAP) / count);
    int answer = ui->input->pressed[ACTION_CANCEL] ? 0 : NO_ANSWER;
    if (editor->isTyping && ui->input->pressed[ACTION_CONFIRM] && canAccept && count > 1) {
        answer = count - 1;
    }
    for (int i = 0; i < count; i++) {
        bool isLast = i == count - 1;
        Button button = {.id = keys[i],
                         .label = editorPhrase(editor, keys[i]),
                         .primary = isLast && count > 1,
                         .disabled = isLast && !canAccept};
        Rect place = {row.x + i * step, row.y, step - ANSWER_GAP, row.h};
        answer = doButton(ui, place, &button).activated ? i : answer;
    }
    if (answer != NO_ANSWER) {
        editor->frame->dialog.id = DIALOG_NONE;
        ui->focus = 0;
    }
    return answer;
}

static void focusAtFirst(Editor *editor, const char *id)
{
    if (editor->frame->dialog.ticks == 0) {
        focusWidget(editor->ui, id);
    }
}

static void addDialogNote(Editor *editor, Rect box, const char *text)
{
    addFittedParagraph(editor->ui, box, (TextStyle){FONT_TEXT, 14, editor->ui->colours->dim},
                       ALIGN_CENTRE, text);
}

static int askQuestion(Editor *editor, const char *titleKey, const char *text,
                       const char *const *keys)
{
    enum { FRAME_HEIGHT = 156 };
    Ui *ui = editor->ui;
    TextStyle style = {FONT_TEXT, 16, ui->colours->text};
    Rect box = openEditorPanel(editor, titleKey,
                               FRAME_HEIGHT + paragraphHeight(ui, DIALOG_WIDTH - 40, style, text));
    addParagraph(ui, box, style, ALIGN_CENTRE, text);
    for (int i = 0; keys[i]; i++) {
        focusAtFirst(editor, keys[i]);
    }
    return doAnswers(editor, &box, keys, true);
}

static void doNewMapDialog(Editor *editor)
{
    static const char *const KINDS[NEW_KIND_COUNT] = {
        "editor.new_map.blank", "editor.new_map.arena", "editor.new_map.maze"};
    DialogState *dialog = &editor->frame->dialog;
    Ui *ui = editor->ui;
    Rect box = openEditorPanel(editor, "editor.new", 336);
    focusAtFirst(editor, "editor.map_name");
    doEntry(ui, nextDialogField(&box), "editor.map_name", &dialog->name, LONGEST_FILE_ID, NULL);
    int step = doChoice(ui, nextDialogField(&box), "editor.new_map.kind",
                        editorPhrase(editor, KINDS[dialog->kind]));
    dialog->kind = (NewMapKind)stepIndex((int)dialog->kind, step, NEW_KIND_COUNT);
    doEntry(ui, nextDialogField(&box), "editor.new_map.width", &dialog->width, 3, DIGITS);
    doEntry(ui, nextDialogField(&box), "editor.new_map.height", &dialog->height, 3, DIGITS);
    Point size = {SDL_atoi(dialog->width.text), SDL_atoi(dialog->height.text)};
    int least = dialog->kind == NEW_BLANK ? SMALLEST_BLANK_MAP : MIN_MAZE_SIZE;
    int most = dialog->kind == NEW_ARENA ? MAX_ARENA_SIZE : MAX_MAP_SIZE;
    addDialogNote(editor, cutTop(&box, 24),
                  SAY(stringsOf(ui), "editor.new_map.limits", NUMBER_ARG("least", least),
                      NUMBER_ARG("most", most))
                      .text);
    bool fits = minInt(size.x, size.y) >= least && maxInt(size.x, size.y) <= most;
    if (doAnswers(editor, &box, (const char *const[]){"editor.cancel", "editor.create", NULL},
                  fits) == 1) {
        makeNewMap(editor, dialog->kind, dialog->name.text, size);
        showFailures(editor);
    }
}

static Line describeDialogEntry(const DialogEntry *entry)
{
    return entry->title ? formatLine("%s · %s", entry->name, entry->title)
                        : formatLine("%s", entry->name);
}

/* Returns the name of the entry that is chosen, or "". Enter in the search box gives the first. */
static Line doEntryList(Editor *editor, Rect box, const char *prefix)
{
    DialogState *dialog = &editor->frame->dialog;
    ARRAY(DialogEntry) found = {0};
    for (int i = 0; i < dialog->entries.count; i++) {
        if (matchesSearchText(describeDialogEntry(&dialog->entries.items[i]).text,
                              dialog->search.text)) {
            ARRAY_PUSH(&found, dialog->entries.items[i]);
        }
    }
    int rows = (int)(box.h / LISTED_ROW);
    doRowScrolling(editor, &box, "editor.list.scroll", found.count, rows, &dialog->firstRow);
    bool takesFirst = editor->isTyping && editor->ui->input->pressed[ACTION_CONFIRM] &&
                      *dialog->search.text && found.count > 0;
    Line chosen = formatLine("%s", takesFirst ? found.items[0].name : "");
    for (int i = dialog->firstRow; found.items && i < minInt(found.count, dialog->firstRow + rows);
         i++) {
        const DialogEntry *entry = &found.items[i];
        Rect row = cutTop(&box, LISTED_ROW);
        cutBottom(&row, 3);
        if (doListRow(editor, row, formatLine("%s.%s", prefix, entry->name).text,
                      describeDialogEntry(entry).text,
                      entry->noteKey ? editorPhrase(editor, entry->noteKey) : "")
                .activated) {
            chosen = formatLine("%s", entry->name);
        }
    }
    if (found.count == 0) {
        addDialogNote(editor, cutTop(&box, LISTED_ROW), editorPhrase(editor, "editor.no_match"));
    }
    ARRAY_FREE(&found);
    return chosen;
}

static void doOpenMapDialog(Editor *editor)
{
    DialogState *dialog = &editor->frame->dialog;
    Rect box = openEditorPanel(editor, "editor.open", 512);
    focusAtFirst(editor, "editor.search_maps");
    if (doSearchBox(editor, nextDialogField(&box), "editor.search_maps", &dialog->search)) {
        dialog->firstRow = 0;
    }
    Rect answers = cutBottom(&box, ANSWER_HEIGHT + ANSWER_GAP);
    Line chosen = doEntryList(editor, box, "editor.map");
    doAnswers(editor, &answers, (const char *const[]){"editor.cancel", NULL}, true);
    if (*chosen.text) {
        openEditorDialog(editor, DIALOG_NONE);
        openMapNamed(editor, chosen.text, false);
    }
}

/* Says which of the two names is in use already, or is empty. Either may be "". */
static Line describeTakenName(const Editor *editor, const char *mod, const char *map)
{
    if (*mod && isProjectIdTaken(editor->engine->userFolder, mod)) {
        return SAY(stringsOf(editor->ui), "editor.mod_taken", TEXT_ARG("name", mod));
    }
    if (*map && !isOpenMapsName(editor, map) &&
        isMapIdTaken(editor->project, editor->draft->content, map)) {
        return SAY(stringsOf(editor->ui), "editor.map_taken", TEXT_ARG("name", map));
    }
    return (Line){""};
}

static void addNoteOrWarning(Editor *editor, Rect box, const char *note, const char *warning)
{
    if (*warning) {
        addFittedParagraph(editor->ui, box,
                           (TextStyle){FONT_TEXT, 14, editor->ui->colours->warning}, ALIGN_CENTRE,
                           warning);
    } else {
        addDialogNote(editor, box, note);
    }
}

static Line describeSavedPlace(const Editor *editor, const char *mod, const char *map)
{
    if (editor->frame->dialog.namesOnlyMod) {
        return formatLine("mods/%s/", mod);
    }
    Line path = formatLine("mods/%s/" MAPS_FOLDER "/%s.yaml", mod, map);
    Line outside = SAY(stringsOf(editor->ui), "editor.outside",
                       TEXT_ARG("file", baseName(documentName(editor->map))));
    return isOutsideDocument(editor->map) ? formatLine("%s\n%s", outside.text, path.text) : path;
}

static void doSaveAsDialog(Editor *editor)
{
    DialogState *dialog = &editor->frame->dialog;
    Ui *ui = editor->ui;
    bool namesMod = !isProjectOnDisk(editor->project);
    bool namesMap = !dialog->namesOnlyMod;
    Rect box = openEditorPanel(editor, "editor.save_as", namesMod && namesMap ? 276 : 235);
    focusAtFirst(editor, namesMod ? "editor.mod_name" : "editor.map_name");
    if (namesMod) {
        doEntry(ui, nextDialogField(&box), "editor.mod_name", &dialog->mod, LONGEST_FILE_ID, NULL);
    }
    if (namesMap) {
        doEntry(ui, nextDialogField(&box), "editor.map_name", &dialog->name, LONGEST_FILE_ID, NULL);
    }
    Line mod = namesMod ? makeFileId(dialog->mod.text, "") : dialog->mod;
    Line map = makeFileId(dialog->name.text, "");
    Line taken = describeTakenName(editor, namesMod ? mod.text : "", namesMap ? map.text : "");
    cutTop(&box, 6);
    addNoteOrWarning(editor, cutTop(&box, 40), describeSavedPlace(editor, mod.text, map.text).text,
                     taken.text);
    int answer =
        doAnswers(editor, &box, (const char *const[]){"editor.cancel", "editor.save", NULL},
                  *mod.text && (*map.text || !namesMap) && !*taken.text);
    if (answer == 1) {
        saveWorkAs(editor, mod.text, namesMap ? map.text : NULL);
    } else if (answer == 0) {
        editor->frame->next = NEXT_NOTHING;
    }
}

static void doModDialog(Editor *editor)
{
    DialogState *dialog = &editor->frame->dialog;
    Rect box = openEditorPanel(editor, "editor.mod", 440);
    Rect note = cutTop(&box, 44);
    Rect answers = cutBottom(&box, ANSWER_HEIGHT + ANSWER_GAP);
    Rect name = cutBottom(&box, FIELD_HEIGHT);
    Line chosen = doEntryList(editor, box, "editor.mod");
    focusAtFirst(editor, "editor.new_mod_name");
    doEntry(editor->ui, name, "editor.new_mod_name", &dialog->mod, LONGEST_FILE_ID, NULL);
    Line id = makeFileId(dialog->mod.text, "");
    Line taken = describeTakenName(editor, id.text, "");
    addNoteOrWarning(editor, note, editorPhrase(editor, "editor.mod_help"), taken.text);
    if (doAnswers(editor, &answers, (const char *const[]){"editor.cancel", "editor.create", NULL},
                  *id.text && !*taken.text) == 1) {
        chosen = id;
    }
    if (*chosen.text) {
        openEditorDialog(editor, DIALOG_NONE);
    }
    if (*chosen.text && strcmp(chosen.text, projectId(editor->project)) != 0) {
        editor->frame->nextMod = chosen;
        requestNextAction(editor, NEXT_MOD);
    }
}

static void doUnsavedDialog(Editor *editor)
{
    Line question = SAY(stringsOf(editor->ui), "editor.unsaved.text",
                        TEXT_ARG("mod", projectId(editor->project)));
    int answer = askQuestion(
        editor, "editor.unsaved.title",
        formatLine("%s\n%s", question.text, listUnsavedFiles(editor->project).text).text,
        (const char *const[]){"editor.cancel", "editor.unsaved.discard", "editor.save", NULL});
    if (answer == 0) {
        editor->frame->next = NEXT_NOTHING;
    } else if (answer == 1) {
        if (!discardChanges(editor->project, &editor->failures)) {
            editor->frame->next = NEXT_NOTHING;
        }
        runNextAction(editor);
    } else if (answer == 2) {
        saveWork(editor);
    }
}

static void doConflictDialog(Editor *editor)
{
    EditorFrame *frame = editor->frame;
    const Strings *strings = stringsOf(editor->ui);
    Document *document = findConflict(editor->project);
    if (!document) {
        openEditorDialog(editor, DIALOG_NONE);
        return;
    }
    int answer = askQuestion(
        editor, "editor.conflict.title",
        SAY(strings, "editor.conflict.text", TEXT_ARG("file", documentName(document))).text,
        (const char *const[]){"editor.later", "editor.conflict.theirs", "editor.conflict.mine",
                              NULL});
    Line backup = {""};
    bool isSettled = answer > 0 && settleConflict(document, answer == 1 ? TAKE_THEIRS : KEEP_MINE,
                                                  &backup, &editor->failures);
    if (isSettled && *backup.text) {
        showStatus(editor,
                   SAY(strings, "editor.conflict.kept", TEXT_ARG("file", backup.text)).text);
    }
    if (isSettled && frame->savesAfterConflict) {
        saveWork(editor);
    } else if (answer != NO_ANSWER && !isSettled) {
        frame->defersConflict = true;
        frame->next = NEXT_NOTHING;
        frame->savesAfterConflict = false;
        showFailures(editor);
    }
}

static Line describeRecovery(const Editor *editor, const Recovery *recovery)
{
    Line question =
        SAY(stringsOf(editor->ui), "editor.recovery.text", TEXT_ARG("mod", recovery->projectId));
    time_t seconds = (time_t)recovery->time;
    const struct tm *parts = localtime(&seconds);
    Line when = {""};
    if (parts) {
        strftime(when.text, sizeof when.text, "%Y-%m-%d %H:%M", parts);
    }
    return formatLine("%s\n%s\n%s", question.text, recovery->files.text, when.text);
}

static void doRecoveryDialog(Editor *editor)
{
    Recoveries *recoveries = &editor->frame->recoveries;
    const Recovery *recovery = &recoveries->items[0];
    int answer =
        askQuestion(editor, "editor.recovery.title", describeRecovery(editor, recovery).text,
                    (const char *const[]){"editor.later", "editor.unsaved.discard",
                                          "editor.recovery.recover", NULL});
    if (answer == 1) {
        dismissRecovery(editor->engine->userFolder, recovery);
    } else if (answer == 2) {
        switchProject(editor, recovery->projectId, recovery->map, recovery);
        showFailures(editor);
    }
    if (answer != NO_ANSWER) {
        ARRAY_REMOVE(recoveries, 0, answer == 1 ? 1 : recoveries->count);
    }
}

static void doTiledDialog(Editor *editor)
{
    Line map = editor->frame->dialog.text;
    if (askQuestion(
            editor, "editor.tiled.title",
            SAY(stringsOf(editor->ui), "editor.tiled.text", TEXT_ARG("map", baseName(map.text)))
                .text,
            (const char *const[]){"editor.cancel", "editor.tiled.copy", NULL}) == 1) {
        openMapNamed(editor, map.text, true);
    }
}

static void doNoticeDialog(Editor *editor)
{
    askQuestion(editor, "editor.title", editor->frame->dialog.text.text,
                (const char *const[]){"editor.close", NULL});
}

static void doExportErrorsDialog(Editor *editor)
{
    int answer = askQuestion(editor, "editor.export", editorPhrase(editor, "editor.export_errors"),
                             (const char *const[]){"editor.cancel", "editor.export_anyway", NULL});
    if (answer == 1) {
        exportWork(editor, true);
        showFailures(editor);
    }
    editor->frame->showsProblems |= answer == 0;
}

static void doExportedDialog(Editor *editor)
{
    const char *path = editor->frame->dialog.text.text;
    Line text = isInBrowser()
                    ? SAY(stringsOf(editor->ui), "editor.exported.downloaded",
                          TEXT_ARG("file", baseName(path)))
                    : SAY(stringsOf(editor->ui), "editor.exported.text", TEXT_ARG("file", path));
    if (editor->frame->dialog.hasErrors) {
        appendText(&text, formatLine("\n%s", editorPhrase(editor, "editor.exported.errors")).text);
    }
    const char *const keys[] = {"editor.close", isInBrowser() ? NULL : "editor.exported.folder",
                                NULL};
    if (askQuestion(editor, "editor.exported.title", text.text, keys) == 1) {
        Arena arena = {0};
        if (!showFolder(folderOf(path, &arena))) {
            showStatus(editor, path);
        }
        freeArena(&arena);
    }
}

void doEditorDialog(Editor *editor)
{
    static void (*const DIALOGS[DIALOG_COUNT])(Editor * editor) = {
        [DIALOG_NEW] = doNewMapDialog,
        [DIALOG_OPEN] = doOpenMapDialog,
        [DIALOG_SAVE_AS] = doSaveAsDialog,
        [DIALOG_MOD] = doModDialog,
        [DIALOG_UNSAVED] = doUnsavedDialog,
        [DIALOG_CONFLICT] = doConflictDialog,
        [DIALOG_RECOVERY] = doRecoveryDialog,
        [DIALOG_TILED] = doTiledDialog,
        [DIALOG_NOTICE] = doNoticeDialog,
        [DIALOG_EXPORTED] = doExportedDialog,
        [DIALOG_EXPORT_ERRORS] = doExportErrorsDialog};
    DialogState *dialog = &editor->frame->dialog;
    EditorDialog id = dialog->id;
    DIALOGS[id](editor);
    dialog->ticks += dialog->id == id;
}
