/* What the files of this folder share. Nothing outside it includes this. */
#pragma once

#include "base/point.h"
#include "data/edit/text_buffer.h"
#include "project/project.h"

/* One version of a file. It owns its text, which is never NULL. */
typedef struct FileVersion {
    Bytes text;
    bool exists;
    Arena arena;
} FileVersion;

struct Document {
    Project *project;
    const char *name;
    bool isOutside;
    FileVersion now;    /* its arena also holds the tree */
    FileVersion saved;  /* as it was last read or written */
    FileVersion theirs; /* in a conflict, what is on disk */
    bool isUnsaved, hasConflict, wasReloaded;
    bool mayOverwrite; /* `saved` is what this editor wrote, or is among the backups */
    uint64_t revision; /* the project's at its last change; 0 if it has never changed */

    bool isParsed;
    const Node *root;
    const char *fault;
    Point origin;         /* how far resizing has moved a map's top left corner */
    struct MapGrid *grid; /* NULL until it is asked for */
};

/* After `kept` bytes that are the same in both texts, `removed` bytes become `added` others. */
typedef struct Hunk {
    int kept, removed, added;
} Hunk;

typedef struct Change {
    Document *document;
    bool startsStep;
    bool existedBefore, existsAfter;
    Point originShift;
    ARRAY(Hunk) hunks;
    TextBuffer removed, added; /* of each hunk in turn */
} Change;

typedef struct ChangeHistory {
    ARRAY(Change) changes;
    int done;               /* the rest can be redone */
    ARRAY(int) groupStarts; /* `done` when each open group began */
    uint64_t nextKey, lastKey;
    size_t bytes, bytesInStep;
} ChangeHistory;

/* The file in which this editor keeps its unsaved work. */
typedef struct RecoveryFile {
    Line name; /* empty while there is none */
    int lock;
    const Document *openMap; /* may be NULL */
    bool isStale, hasFailed;
} RecoveryFile;

struct Project {
    const char *id, *folder;
    const char *userFolder, *gameFolder;
    Names otherMods;
    int modsBelow; /* how many of those load before the project */
    ARRAY(Document *) documents;
    ChangeHistory history;
    RecoveryFile recovery;
    uint64_t revision;
    uint64_t contentRevision; /* the last at which more changed than the text of a map */
    uint64_t folderSignature;
    double lastCheck;
    Arena retired; /* earlier texts and trees, which callers may hold until the next tick */
    Arena arena;
};

/* documents.c */
void setVersion(FileVersion *version, Bytes text, bool exists);
bool sameVersion(const FileVersion *a, const FileVersion *b);
/* Reads the document's file as it is now. An absent file is no failure. */
bool readVersion(const Document *document, FileVersion *version, Diagnostics *diagnostics);
const char *pathOfDocument(const Document *document, Arena *arena);
/* Gives it a new text, and records nothing in the history. */
void putDocumentText(Document *document, Bytes text, bool exists);
/* Call it after changing `saved`. */
void compareWithSaved(Document *document);
void freeDocument(Document *document);
/* The rest of the path if it is a file under the folder, once links are resolved; or NULL. */
const char *pathWithin(const char *folder, const char *path, Arena *arena);
/* Whether it is in the game's folder, and not in a user's folder that is inside that. */
bool isGamesOwnFile(const Project *project, const char *path);

/* change_history.c */
/* Gives it a new text, as a change that can be undone. */
void changeDocument(Document *document, Bytes text, bool exists);
/* Records that the last change moved its map's top left corner. */
void shiftOriginInLastChange(Project *project, Point shift);
/* The next change is undone together with the last step. */
void joinLastStep(Project *project);
/* Takes the document's changes out of the history, and leaves those of the others. */
void forgetChangesTo(const Document *document);
/* Forgets the step that made the document exist, if there is one, and all before it. */
void forgetCreationOf(const Document *document);
void freeChangeHistory(ChangeHistory *history);

/* map_grid.c */
bool hasOpenStroke(const Document *document);
void endStrokes(Project *project);
void cancelStrokes(Project *project);
void freeMapGrid(struct MapGrid *grid);

/* saving.c */
/* A folder of the editor's own in the user's folder, such as "backups". */
const char *editorFolder(const char *userFolder, const char *name, Arena *arena);
/* Writes the bytes to a new file among the backups, named after `name`. Returns its path, which is
 * empty if that has failed. */
Line keepBackup(const char *userFolder, const char *name, Bytes bytes, Diagnostics *diagnostics);
/* Adds the name at that index of a list for the user, which ends with … after the first few. */
void appendListedName(Line *list, int index, const char *name);

/* recovery.c */
/* Writes the file if it is stale, or deletes it if nothing is unsaved. */
bool updateRecovery(Project *project, Diagnostics *diagnostics);
/* Leaves the file for another editor to find. */
void releaseRecovery(Project *project);
