/* A Project is the mod that is being edited: a folder in the user's mods/, which is made when it is
 * first saved. It holds the text of each open file as a Document, and one history of changes to all
 * of them. The text is the truth; trees, tile grids and loaded content are derived from it.
 *
 * Only one thread may use a project. Others work on a snapshot (project/draft.h). A function that
 * fails reports why, and changes nothing. */
#pragma once

#include "data/edit/yaml_edit.h"
#include "data/files/files.h"

typedef struct Project Project;
/* It stays valid until its project is closed, even if its file is removed. */
typedef struct Document Document;

/* Names. */

enum { LONGEST_FILE_ID = 48 };

/* Whether a name that the user typed can be that of a mod or a map on every system: lower-case
 * letters, digits, '-' and '_'. */
bool isGoodFileId(const char *id);
/* The nearest such name to any text: "My Mod!" gives "my-mod". It is `fallback` if none is near. */
Line makeFileId(const char *text, const char *fallback);
/* Adds the names of the folders in the user's mods/, which are the mods that can be edited. */
void listProjects(const char *userFolder, Arena *arena, Names *ids);
/* `wanted`, with a number after it if the user's mods/ already has that name. */
Line unusedProjectId(const char *userFolder, const char *wanted);
bool isProjectIdTaken(const char *userFolder, const char *id);

/* Opening. */

/* `id` is a listed project or a good new name. `files` gives the game's folder and the mods that
 * are on, and is not kept. Nothing is written. Returns NULL on failure. */
Project *openProject(const Files *files, const char *userFolder, const char *id,
                     Diagnostics *diagnostics);
/* Unsaved work is left for project/recovery.h to find, unless discardChanges() came first. */
void closeProject(Project *project);
const char *projectId(const Project *project);
const char *projectFolder(const Project *project);
/* False until the first save has made its folder. */
bool isProjectOnDisk(const Project *project);
/* Gives a project that is not on disk yet another id. */
bool renameProject(Project *project, const char *id, Diagnostics *diagnostics);
/* Call it at every tick, with a clock in seconds. About once a second, it writes unsaved work for
 * recovery, and calls noticeDiskChanges(). It reports a failure once. */
void tickProject(Project *project, double now, Diagnostics *diagnostics);
/* Names the map that is shown again when the work is recovered. */
void noteOpenMap(Project *project, const Document *map);
/* Writes unsaved work for recovery without waiting for the clock. */
void writeRecoveryNow(Project *project, Diagnostics *diagnostics);

/* Documents. */

/* `name` is a YAML file's path within the mod, such as "data/units.yaml" or "mod.yaml". If there is
 * no such file, the document is empty, and the first edit makes it exist. One that is not valid
 * YAML opens too, but refuses edits. Returns NULL for a bad name or a file that cannot be read. */
Document *openDocument(Project *project, const char *name, Diagnostics *diagnostics);
/* A file that the user named by its own path, and that is saved in place. That path is its name. It
 * must not be the game's own. */
Document *openOutsideDocument(Project *project, const char *path, Diagnostics *diagnostics);
/* The open document of that name, or NULL. */
Document *findDocument(const Project *project, const char *name);
/* The open documents in turn, and then NULL. */
Document *documentAt(const Project *project, int index);
/* Adds the names of the mod's YAML files under a folder such as "data/maps", saved or not. */
void listDocuments(const Project *project, const char *folder, Arena *arena, Names *names);

const char *documentName(const Document *document);
bool documentExists(const Document *document);
bool isOutsideDocument(const Document *document);
/* The text and the tree last until the first tickProject() after the document changes. A stroke of
 * paint reaches them when it ends (project/map_grid.h). */
Bytes documentText(const Document *document);
/* NULL if the text is not valid YAML. */
const Node *documentRoot(Document *document);
/* Why it is not valid YAML, with the line; or NULL. */
const char *documentFault(Document *document);
/* These rise with each change, undo and reload: of one document, and of any. */
uint64_t documentRevision(const Document *document);
uint64_t projectRevision(const Project *project);

/* Changes. Each is one step of the history, unless it is in a group. Values are copied, and may be
 * parts of the document's own tree. data/edit/yaml_edit.h says what each does. */

bool editDocument(Document *document, const YamlEdit *edit, Diagnostics *diagnostics);
bool setValue(Document *document, YamlPath path, const Node *value, Diagnostics *diagnostics);
bool setTextValue(Document *document, YamlPath path, const char *text, Diagnostics *diagnostics);
bool removeValue(Document *document, YamlPath path, Diagnostics *diagnostics);
bool insertValue(Document *document, YamlPath path, const Node *value, Diagnostics *diagnostics);
bool moveValue(Document *document, YamlPath path, int to, Diagnostics *diagnostics);
bool renameKey(Document *document, YamlPath path, const char *key, Diagnostics *diagnostics);
void replaceDocumentText(Document *document, Bytes text);
/* Puts it back as it was saved. One that has no file ceases to exist. */
void revertDocument(Document *document);
/* Its file goes at the next save, and a backup is kept. */
void removeDocument(Document *document);

/* The history. */

/* The changes between these two are undone together. Groups may nest. */
void beginChanges(Project *project);
void endChanges(Project *project);
/* Ends a group by taking back the changes that were made in it. */
void cancelChanges(Project *project);
/* For typing and dragging: the next step joins the one before, if that had the same key. Make the
 * key, which is not 0, from the widget's id. endJoining() keeps the next step separate. */
void joinNextChange(Project *project, uint64_t key);
void endJoining(Project *project);

bool canUndoChange(const Project *project);
bool canRedoChange(const Project *project);
/* Each returns a document that it changed, so that it can be shown; or NULL. Undo removes no saved
 * file: the history starts after the step that made a saved map, and another file is left empty. */
Document *undoChange(Project *project);
Document *redoChange(Project *project);

/* Saving. */

bool isDocumentUnsaved(const Document *document);
bool hasUnsavedChanges(const Project *project);
/* The names of the first few unsaved files, for the user. */
Line listUnsavedFiles(const Project *project);

typedef enum SaveResult {
    SAVE_DONE,
    SAVE_CONFLICT, /* nothing was written; settle each findConflict(), and save again */
    SAVE_FAILED    /* reported; what was not written is still unsaved */
} SaveResult;

/* Writes each unsaved document atomically, whatever mistakes it has. A file that this editor did
 * not write is first copied to the backups. */
SaveResult saveProject(Project *project, Diagnostics *diagnostics);
/* Copies the unsaved text to the backups, puts every document back as it was saved, as one step,
 * and deletes the recovery file. */
bool discardChanges(Project *project, Diagnostics *diagnostics);

/* Compares each open document's file with what was read. One that has changed or appeared is
 * reloaded, and its changes leave the history; but if it has unsaved changes, it is a conflict. One
 * whose file has gone keeps its text, as unsaved work. */
void noticeDiskChanges(Project *project);
/* A document that was reloaded since the last call, or is unsaved because its file has gone; or
 * NULL. */
Document *takeReloadedDocument(Project *project);
/* A document that has changed both here and on disk, or NULL. */
Document *findConflict(const Project *project);

typedef enum ConflictChoice { KEEP_MINE, TAKE_THEIRS } ConflictChoice;

/* The version that loses is first copied to a file, whose path goes in `backup`. That is empty if
 * the loser is a deletion. After KEEP_MINE the document is still to be saved. */
bool settleConflict(Document *document, ConflictChoice choice, Line *backup,
                    Diagnostics *diagnostics);
