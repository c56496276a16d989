/* Opening, making, saving and exporting, apart from their dialogs. */
#include "data/node_builder.h"
#include "data/store.h"
#include "editor/editor_frame.h"
#include "editor/forms/forms.h"
#include "engine/host/host.h"
#include "project/export.h"
#include "project/project_maps.h"

#define NEW_MOD_ID "my-mod"
#define LAST_SAVED_FILE "last_saved.yaml"

static Line editorFolderOf(const Editor *editor)
{
    return formatLine("%s/editor", editor->engine->userFolder);
}

static bool isUntouched(const Editor *editor)
{
    uint64_t revision = editor->frame->untouchedRevision;
    return revision != 0 && revision == projectRevision(editor->project);
}

bool hasWorkToLose(const Editor *editor)
{
    return hasUnsavedChanges(editor->project) && !isUntouched(editor);
}

static void showMap(Editor *editor, Document *map)
{
    if (map != editor->map) {
        editor->map = map;
        editor->pick = (MapPick){0};
        resetAnalysis(editor);
    }
}

/* A new map that was never touched is not kept when another is opened. Returns true if the project
 * then has no unsaved changes. */
static bool beginMapChange(Editor *editor)
{
    if (isUntouched(editor)) {
        undoChange(editor->project);
    }
    return !hasUnsavedChanges(editor->project);
}

static bool endMapChange(Editor *editor, Document *map, bool wasSaved)
{
    if (map) {
        showMap(editor, map);
    } else if (editor->map && !documentExists(editor->map)) {
        redoChange(editor->project);
    }
    bool isOnlyChange = wasSaved && hasUnsavedChanges(editor->project);
    editor->frame->untouchedRevision = isOnlyChange ? projectRevision(editor->project) : 0;
    return map != NULL;
}

void openMapNamed(Editor *editor, const char *name, bool mayConvert)
{
    const Content *content = editor->draft->content;
    MapSource source = sourceOfMap(editor->project, content, name);
    if (source == MAP_TILED && !mayConvert) {
        openEditorDialog(editor, DIALOG_TILED);
        appendText(&editor->frame->dialog.text, name);
    } else if (source == MAP_OWN || source == MAP_OUTSIDE) {
        Document *map = openMap(editor->project, content, name, &editor->failures);
        if (map && map != editor->map) {
            endMapChange(editor, map, beginMapChange(editor));
        }
    } else {
        bool wasSaved = beginMapChange(editor);
        if (endMapChange(editor, openMap(editor->project, content, name, &editor->failures),
                         wasSaved)) {
            showStatus(editor, SAY(&editor->engine->strings, "editor.copied",
                                   TEXT_ARG("map", mapIdOf(editor->map).text))
                                   .text);
        }
    }
    showFailures(editor);
}

static bool copyScenario(Editor *editor, const Scenario *scenario, const char *name)
{
    bool wasSaved = beginMapChange(editor);
    return endMapChange(
        editor,
        createMapFrom(editor->project, editor->draft->content, scenario, name, &editor->failures),
        wasSaved);
}

bool makeNewMap(Editor *editor, NewMapKind kind, const char *name, Point size)
{
    const Content *content = editor->draft->content;
    if (kind == NEW_BLANK) {
        bool wasSaved = beginMapChange(editor);
        return endMapChange(
            editor, createMap(editor->project, content, name, size, &editor->failures), wasSaved);
    }
    MapRequest request = mapRequestFor(
        content,
        &(Setup){.seed = (uint64_t)randomBelow(&editor->frame->seeds, INT16_MAX), .size = size});
    Scenario *scenario =
        (kind == NEW_ARENA ? generateArenaScenario : generateScenario)(content, &request);
    scenario->name = *name ? name : scenario->name;
    bool made = copyScenario(editor, scenario, name);
    destroyScenario(scenario);
    return made;
}

static Document *findOpenMap(const Project *project)
{
    Document *found = NULL;
    for (int i = 0; documentAt(project, i); i++) {
        Document *document = documentAt(project, i);
        found = isMapDocument(document) && documentExists(document) ? document : found;
    }
    return found;
}

/* NULL if it has gone. */
static Document *openRecoveredMap(Editor *editor, const char *name)
{
    const Content *content = editor->draft->content;
    MapSource source = sourceOfMap(editor->project, content, name);
    Document *map = source == MAP_OWN || source == MAP_OUTSIDE
                        ? openMap(editor->project, content, name, &editor->failures)
                        : NULL;
    return map && documentExists(map) ? map : NULL;
}

static Document *findOrMakeMap(Editor *editor, const char *wanted)
{
    const Content *content = editor->draft->content;
    Arena arena = {0};
    Names maps = {0};
    listDocuments(editor->project, MAPS_FOLDER, &arena, &maps);
    bool hasWanted = wanted && sourceOfMap(editor->project, content, wanted) == MAP_OWN;
    const char *name = hasWanted ? wanted : maps.count > 0 ? maps.items[0] : NULL;
    Document *map = name ? openMap(editor->project, content, name, &editor->failures) : NULL;
    ARRAY_FREE(&maps);
    freeArena(&arena);
    return map ? map
               : createMap(editor->project, content, "", content->arenas.size, &editor->failures);
}

void leaveProject(Editor *editor)
{
    if (!editor->project) {
        return;
    }
    resetAnalysis(editor);
    closeForms(editor);
    closeMapEditor(editor);
    if (isUntouched(editor)) {
        undoChange(editor->project);
    }
    closeProject(editor->project);
    releaseDraft(editor->draft);
    editor->project = NULL;
    editor->draft = NULL;
    editor->map = NULL;
}

bool switchProject(Editor *editor, const char *id, const char *map, const Recovery *recovery)
{
    const Engine *engine = editor->engine;
    Project *project =
        openProject(engine->content->files, engine->userFolder, id, &editor->failures);
    Draft *draft = project ? loadDraft(snapshotProject(project, NULL), NULL) : NULL;
    if (!draft) {
        if (project) {
            reportFileError(&editor->failures, id, "%s",
                            editorPhrase(editor, "editor.cannot_load"));
            closeProject(project);
        }
        return false;
    }
    leaveProject(editor);
    editor->project = project;
    editor->draft = draft;
    if (recovery) {
        recoverWork(project, recovery, &editor->failures);
    }
    bool wasSaved = !hasUnsavedChanges(project);
    Document *recovered = recovery && map ? openRecoveredMap(editor, map) : NULL;
    endMapChange(editor, recovered ? recovered : findOrMakeMap(editor, map), wasSaved);
    if (!editor->map) { /* every file in its folder of maps is unreadable */
        editor->map = openDocument(project, "mod.yaml", &editor->failures);
    }
    openMapEditor(editor);
    openForms(editor);
    return true;
}

static void rememberSavedMap(const Editor *editor)
{
    Diagnostics ignored = {0}; /* the editor would only open on a new map next time */
    Node *root = makeMap(&ignored.arena);
    addNamed(&ignored.arena, root, "format", makeNumber(&ignored.arena, 1));
    addNamed(&ignored.arena, root, "mod", makeText(&ignored.arena, projectId(editor->project)));
    addNamed(&ignored.arena, root, "map", makeText(&ignored.arena, mapIdOf(editor->map).text));
    storeTree(root, editorFolderOf(editor).text, LAST_SAVED_FILE, STORED_ABSENT, &ignored);
    freeDiagnostics(&ignored);
}

/* The mod that holds the map, or else the one that was last saved, or else a new one. */
static bool openStartingMod(Editor *editor, const char *map)
{
    const char *userFolder = editor->engine->userFolder;
    Diagnostics ignored = {0};
    const Node *last = NULL;
    Line path = formatLine("%s/" LAST_SAVED_FILE, editorFolderOf(editor).text);
    readStored(path.text, 1, &ignored.arena, &last, &ignored);
    const Node *lastMod = findValue(last, "mod");
    const Node *lastMap = findValue(last, "map");
    Names mods = {0};
    listProjects(userFolder, &ignored.arena, &mods);
    Line id = projectOfMap(editor->engine->content->files, userFolder, map);
    if (!*id.text) {
        id = lastMod && containsName(mods.items, mods.count, lastMod->text)
                 ? formatLine("%s", lastMod->text)
                 : unusedProjectId(userFolder, NEW_MOD_ID);
    }
    bool opened = switchProject(editor, id.text, map || !lastMap ? map : lastMap->text, NULL);
    ARRAY_FREE(&mods);
    freeDiagnostics(&ignored);
    return opened;
}

bool openFirstProject(Editor *editor, const EditorStart *start)
{
    EditorFrame *frame = editor->frame;
    listRecoveries(editor->engine->userFolder, &frame->recoveryArena, &frame->recoveries);
    if (!openStartingMod(editor, start->map) || !editor->map) {
        return false;
    }
    if (start->scenario &&
        sourceOfMap(editor->project, editor->draft->content, start->map) == MAP_GENERATED) {
        copyScenario(editor, start->scenario, "");
    } else if (start->map) {
        openMapNamed(editor, start->map, false);
    }
    showFailures(editor);
    return true;
}

/* The editor always has a map, so the step that made the only one cannot be undone. */
void stepHistory(Editor *editor, bool forwards)
{
    Project *project = editor->project;
    bool hadMap = documentExists(editor->map);
    editor->mapEditor->drag = DRAG_NONE;
    Document *changed = forwards ? redoChange(project) : undoChange(project);
    if (changed && isMapDocument(changed) && documentExists(changed)) {
        showMap(editor, changed);
    } else if (hadMap && !documentExists(editor->map) && findOpenMap(project)) {
        showMap(editor, findOpenMap(project));
    } else if (hadMap && !documentExists(editor->map)) {
        (forwards ? undoChange : redoChange)(project);
        return;
    }
    if (changed) {
        showStatus(editor,
                   SAY(&editor->engine->strings, forwards ? "editor.redone" : "editor.undone",
                       TEXT_ARG("file", baseName(documentName(changed))))
                       .text);
    }
}

/* The list of problems may be unfinished, or older than the last change. */
static bool hasErrorsNow(const Editor *editor)
{
    Draft *draft = loadDraft(snapshotProject(editor->project, editor->map), NULL);
    if (!draft) {
        return true;
    }
    Problems problems = findProblems(draft);
    bool hasErrors = problems.errors > 0;
    freeProblems(&problems);
    releaseDraft(draft);
    return hasErrors;
}

void exportWork(Editor *editor, bool hasErrors)
{
    Arena arena = {0};
    const char *path = exportProject(editor->project, hasErrors, &arena, &editor->failures);
    if (path) {
        offerFile(path);
        freeDiagnostics(&editor->failures); /* only warnings, which the list of problems has */
        openEditorDialog(editor, DIALOG_EXPORTED);
        appendText(&editor->frame->dialog.text, path);
        editor->frame->dialog.hasErrors = hasErrors;
    }
    freeArena(&arena);
}

void runNextAction(Editor *editor)
{
    EditorFrame *frame = editor->frame;
    NextAction action = frame->next;
    frame->next = NEXT_NOTHING;
    if (action == NEXT_LEAVE || action == NEXT_QUIT) {
        frame->request = action == NEXT_LEAVE ? EDITOR_LEAVES : EDITOR_QUITS;
    } else if (action == NEXT_MOD) {
        switchProject(editor, frame->nextMod.text, NULL, NULL);
    } else if (action == NEXT_EXPORT && hasErrorsNow(editor)) {
        openEditorDialog(editor, DIALOG_EXPORT_ERRORS);
    } else if (action == NEXT_EXPORT) {
        exportWork(editor, false);
    }
    showFailures(editor);
}

void requestNextAction(Editor *editor, NextAction action)
{
    editor->frame->next = action;
    if (action == NEXT_EXPORT && isOutsideDocument(editor->map)) {
        openEditorDialog(editor, DIALOG_SAVE_AS);
    } else if (action == NEXT_EXPORT) {
        saveWork(editor);
    } else if (hasWorkToLose(editor)) {
        openEditorDialog(editor, DIALOG_UNSAVED);
    } else {
        runNextAction(editor);
    }
}

static void writeWork(Editor *editor)
{
    EditorFrame *frame = editor->frame;
    SaveResult result = saveProject(editor->project, &editor->failures);
    frame->savesAfterConflict = result == SAVE_CONFLICT;
    frame->defersConflict = false;
    if (result == SAVE_DONE) {
        frame->untouchedRevision = 0;
        rememberSavedMap(editor);
        showStatus(editor,
                   editorPhrase(editor, editor->problems.errors > 0 ? "editor.saved_with_errors"
                                                                    : "editor.saved"));
        runNextAction(editor);
    } else if (result == SAVE_FAILED) {
        frame->next = NEXT_NOTHING;
        showFailures(editor);
    }
}

static bool hasUnsavedModFiles(const Project *project)
{
    for (int i = 0; documentAt(project, i); i++) {
        if (isDocumentUnsaved(documentAt(project, i)) &&
            !isOutsideDocument(documentAt(project, i))) {
            return true;
        }
    }
    return false;
}

void saveWork(Editor *editor)
{
    bool isOutside = isOutsideDocument(editor->map);
    if (isProjectOnDisk(editor->project) || (isOutside && !hasUnsavedModFiles(editor->project))) {
        writeWork(editor);
    } else {
        openEditorDialog(editor, DIALOG_SAVE_AS);
        editor->frame->dialog.namesOnlyMod = isOutside;
    }
}

/* A map that has a file keeps it as it was last saved. One that has none is renamed. */
static bool copyMapAs(Editor *editor, const char *name)
{
    Project *project = editor->project;
    Document *old = editor->map;
    beginChanges(project);
    Document *copy = duplicateMap(project, editor->draft->content, old, name, &editor->failures);
    if (copy) {
        revertDocument(old);
        showMap(editor, copy);
    }
    endChanges(project);
    return copy != NULL;
}

bool isOpenMapsName(const Editor *editor, const char *name)
{
    return !isOutsideDocument(editor->map) &&
           strcmp(makeFileId(name, "").text, mapIdOf(editor->map).text) == 0;
}

void saveWorkAs(Editor *editor, const char *mod, const char *map)
{
    Line id = makeFileId(mod, NEW_MOD_ID);
    bool keepsMod =
        isProjectOnDisk(editor->project) || strcmp(id.text, projectId(editor->project)) == 0;
    bool keepsMap = !map || isOpenMapsName(editor, map);
    if ((keepsMod || renameProject(editor->project, id.text, &editor->failures)) &&
        (keepsMap || copyMapAs(editor, map))) {
        editor->frame->analysis.isUrgent = true; /* the mod's folder may be another */
        writeWork(editor);
    } else {
        editor->frame->next = NEXT_NOTHING;
        showFailures(editor);
    }
}
