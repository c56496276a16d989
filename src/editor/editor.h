/* The editor as a whole: a top bar, a side panel with tabs, the map, and a status line. Code
 * outside src/editor needs only this header.
 *
 *   state/   what the parts share, and their buttons
 *   map/     the map, its tools and its palette
 *   forms/   the tabs that are built from the field tables
 *   (top)    the bars, the dialogs, the files, and the work in the background
 *
 * It borrows the engine and the Ui, and has the engine's art come from the project. */
#pragma once

#include "camera/camera.h"
#include "editor/state/editor_state.h"

typedef struct EditorStart {
    const char *map;          /* NULL for the one that was last saved, or else a new one */
    const Scenario *scenario; /* may be NULL; it is copied in place of a map that is generated */
    uint64_t seed;
    /* Use no threads and no clock, and have the AI play only while its tab is open. */
    bool deterministic;
} EditorStart;

typedef enum EditorRequest {
    EDITOR_STAYS,
    EDITOR_LEAVES,
    EDITOR_QUITS,
    EDITOR_TRIES /* call takeTrialBattle() */
} EditorRequest;

/* Returns NULL, with the reason in the engine's problems, if there is nothing to edit. */
Editor *createEditor(Engine *engine, Ui *ui, const EditorStart *start);
/* Unsaved work is left to be recovered. */
void destroyEditor(Editor *editor);

/* One tick, between beginUi() and endUi(). */
EditorRequest doEditor(Editor *editor);
/* A whole frame. */
void drawEditor(Editor *editor, double between);
/* Call before the renderer's textures are lost, or the engine's content is changed. */
void dropEditorGraphics(Editor *editor);
/* A number that changes with whatever is drawn besides the Ui. */
uint64_t hashEditorView(const Editor *editor);
/* True if the window may close now. Otherwise it asks the user about the unsaved work. */
bool mayQuitEditor(Editor *editor);
/* Call when the program may be stopped without warning. */
void keepEditorWork(Editor *editor);

/* A battle that the user has asked for. It belongs to the editor until the next doEditor(). */
typedef struct TrialBattle {
    const Content *content;
    Setup setup;
    const Camera *view; /* where to look, or NULL */
} TrialBattle;

/* Makes the battle's map, which the caller owns. It may be asked again, to start afresh. Returns
 * NULL, and says why in the status line, if there are errors. */
Scenario *takeTrialBattle(Editor *editor, TrialBattle *battle);
