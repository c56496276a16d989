#include "editor/state/editor_state.h"

#include "base/hash.h"

void startPick(Editor *editor, const char *id, PickShape shape)
{
    editor->pick = (MapPick){.owner = hashText(0, id), .shape = shape};
}

bool isPicking(const Editor *editor, const char *id)
{
    return editor->pick.owner == hashText(0, id);
}

void cancelPick(Editor *editor)
{
    if (editor->pick.owner) {
        showStatus(editor, editorPhrase(editor, "editor.pick_cancelled"));
    }
    editor->pick = (MapPick){0};
}

bool takePick(Editor *editor, const char *id, Box *box)
{
    if (!isPicking(editor, id) || !editor->pick.isDone) {
        return false;
    }
    *box = editor->pick.box;
    editor->pick = (MapPick){0};
    return true;
}

void highlightTiles(Editor *editor, Box box, Colour colour, const char *label)
{
    MapHighlight highlight = {box, colour, ""};
    for (const char *next = label; next && *next;) {
        nextCharacter(&next);
        if ((size_t)(next - label) < sizeof highlight.label) {
            memcpy(highlight.label, label, (size_t)(next - label));
        }
    }
    ARRAY_PUSH(&editor->highlights, highlight);
}

void lookAtTiles(Editor *editor, Box box)
{
    editor->wantsLook = true;
    editor->look = box;
}

void requestTrial(Editor *editor, TrialKind kind, const char *id)
{
    editor->trial = (Trial){kind, formatLine("%s", id ? id : "")};
}

void requestMap(Editor *editor, const char *name)
{
    editor->mapToOpen = formatLine("%s", name);
}

void showStatus(Editor *editor, const char *text)
{
    editor->status = formatLine("%s", text);
    editor->isStatusBad = false;
    editor->statusSince = editor->ticks;
}

void offerTooltip(Editor *editor, WidgetState state, Rect box, const char *title, const char *text)
{
    if (state.showsTooltip) {
        editor->tipTitle = formatLine("%s", title);
        editor->tipText = formatLine("%s", text ? text : "");
        editor->tipKey = (Line){""};
        editor->tipAnchor = box;
    }
}
