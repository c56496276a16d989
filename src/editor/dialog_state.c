/* Opens a dialog, and fills in what it starts with. */
#include "content/maps/layered_map.h"
#include "editor/editor_frame.h"
#include "project/project_maps.h"

enum { MOST_LISTED_FAILURES = 4 };

static bool hasDialogEntry(const DialogState *dialog, const char *name)
{
    for (int i = 0; i < dialog->entries.count; i++) {
        if (sameIgnoringCase(dialog->entries.items[i].name, name)) {
            return true;
        }
    }
    return false;
}

/* Translated; NULL if it has none, or is a Tiled map. */
static const char *titleOfMap(const Editor *editor, const char *name, Arena *arena)
{
    const Content *content =
        editor->draft->playable ? editor->draft->playable : editor->draft->content;
    Diagnostics ignored = {0};
    MapPath path = findMap(content->files, name, &ignored.arena, &ignored);
    Reader reader = readerFor(content, &ignored.arena, &ignored);
    bool isText = path.name && path.layer != DISK_FILE && !isTiledPath(path);
    const Node *title = isText ? findValue(readLayeredMap(&reader, path.name, NULL), "name") : NULL;
    const char *text =
        title ? arenaString(arena, translate(&editor->engine->strings, title->text)) : NULL;
    freeDiagnostics(&ignored);
    return text;
}

/* The mod's own come first. */
static void listOpenableMaps(Editor *editor, DialogState *dialog)
{
    const Content *content = editor->draft->content;
    Names names = {0};
    listDocuments(editor->project, MAPS_FOLDER, &dialog->arena, &names);
    for (int i = 0; i < names.count; i++) {
        const char *file = baseName(names.items[i]);
        const char *dot = strrchr(file, '.');
        const char *id = arenaText(&dialog->arena, file, dot ? (size_t)(dot - file) : strlen(file));
        ARRAY_PUSH(&dialog->entries,
                   (DialogEntry){id, "editor.source.own", titleOfMap(editor, id, &dialog->arena)});
    }
    names.count = 0;
    listMaps(content, &dialog->arena, &names);
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (!hasDialogEntry(dialog, name)) {
            ARRAY_PUSH(&dialog->entries,
                       (DialogEntry){name,
                                     isTiledMap(content, name) ? "editor.source.tiled"
                                                               : "editor.source.other",
                                     titleOfMap(editor, name, &dialog->arena)});
        }
    }
    ARRAY_FREE(&names);
}

static void listEditableMods(Editor *editor, DialogState *dialog)
{
    Names ids = {0};
    listProjects(editor->engine->userFolder, &dialog->arena, &ids);
    for (int i = 0; i < ids.count; i++) {
        bool isOpen = strcmp(ids.items[i], projectId(editor->project)) == 0;
        ARRAY_PUSH(&dialog->entries,
                   (DialogEntry){ids.items[i], .noteKey = isOpen ? "editor.source.open" : NULL});
    }
    ARRAY_FREE(&ids);
}

void openEditorDialog(Editor *editor, EditorDialog id)
{
    DialogState *dialog = &editor->frame->dialog;
    ARRAY_FREE(&dialog->entries);
    freeArena(&dialog->arena);
    *dialog = (DialogState){.id = id};
    editor->ui->focus = 0;
    if (id == DIALOG_NEW) {
        Point size = editor->draft->content->arenas.size;
        dialog->width = formatLine("%d", size.x);
        dialog->height = formatLine("%d", size.y);
    } else if (id == DIALOG_OPEN) {
        listOpenableMaps(editor, dialog);
    } else if (id == DIALOG_MOD) {
        listEditableMods(editor, dialog);
    } else if (id == DIALOG_SAVE_AS) {
        dialog->mod = formatLine("%s", projectId(editor->project));
        dialog->name = mapIdOf(editor->map);
    }
}

void showEditorNotice(Editor *editor, const char *text)
{
    openEditorDialog(editor, DIALOG_NOTICE);
    appendText(&editor->frame->dialog.text, text);
}

void showFailures(Editor *editor)
{
    const Diagnostics *failures = &editor->failures;
    Line text = {""};
    for (int i = 0; i < minInt(failures->list.count, MOST_LISTED_FAILURES); i++) {
        const Diagnostic *failure = &failures->list.items[i];
        appendText(&text, formatLine("%s%s: %s", i > 0 ? "\n" : "", baseName(failure->path),
                                     failure->message)
                              .text);
    }
    appendText(&text, failures->list.count > MOST_LISTED_FAILURES ? "\n…" : "");
    if (*text.text) {
        showEditorNotice(editor, text.text);
    }
    freeDiagnostics(&editor->failures);
}
