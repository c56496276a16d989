/* Entering and leaving the editor, and the battles that it starts. The App has an editor from when
 * it is opened until it is left. Meanwhile there is no live reload, and any stage is a trial: a
 * battle on the editor's own content, of which nothing is saved. */
#pragma once

#include "editor/editor.h"
#include "screens/app/app.h"

/* `map` may be NULL. A battle that is on the stage waits, and is paused again afterwards. */
void openEditorScreen(App *app, const char *map);
/* Goes back to the waiting battle, if there is one, and otherwise leaves no stage. It asks nothing,
 * and unsaved work is left to be recovered. It does nothing if there is no editor. */
void closeEditorScreen(App *app);
void restartTrial(App *app);
void returnToEditor(App *app);
/* The window is being closed. Returns false if the user must first be asked. */
bool mayQuitEditing(App *app);
void dropOnEditor(App *app, const char *path);
