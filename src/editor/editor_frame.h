/* What the files at the top of src/editor share. */
#pragma once

#include "editor/background_job.h"
#include "editor/editor.h"
#include "editor/map/map_editor.h"
#include "project/recovery.h"

typedef enum AnalysisStage {
    ANALYSIS_LOADING,
    ANALYSIS_CHECKING,
    ANALYSIS_PLAYING,
    ANALYSIS_DONE
} AnalysisStage;

/* The work that follows each change: a new draft, its problems, and then the AI's battles. */
typedef struct Analysis {
    AnalysisStage stage;
    BackgroundJob job;
    uint64_t revision; /* the project's, when the work began */
    const Document *map;
    uint64_t seenRevision;
    int64_t changedAt;
    bool isUrgent; /* the next draft is waited for */

    ProjectSnapshot *snapshot;
    const Draft *previous;
    Draft *loaded;
    ProblemSearch *search;
    Playtest *playtest;

    PlaytestResults results;
    LevelResults earlier[LEVEL_COUNT]; /* before the last change */
} Analysis;

typedef enum EditorDialog {
    DIALOG_NONE,
    DIALOG_NEW,
    DIALOG_OPEN,
    DIALOG_SAVE_AS,
    DIALOG_MOD,
    DIALOG_UNSAVED,
    DIALOG_CONFLICT,
    DIALOG_RECOVERY,
    DIALOG_TILED,
    DIALOG_NOTICE,
    DIALOG_EXPORT_ERRORS,
    DIALOG_EXPORTED,
    DIALOG_COUNT
} EditorDialog;

/* What to do once the work is saved or given up. */
typedef enum NextAction { NEXT_NOTHING, NEXT_LEAVE, NEXT_QUIT, NEXT_MOD, NEXT_EXPORT } NextAction;

typedef enum NewMapKind { NEW_BLANK, NEW_ARENA, NEW_MAZE, NEW_KIND_COUNT } NewMapKind;

typedef struct DialogEntry {
    const char *name, *noteKey;
    const char *title; /* may be NULL */
} DialogEntry;

typedef struct DialogState {
    EditorDialog id;
    int ticks;
    Line name, mod, width, height, search;
    Line text; /* the notice, or the map or file that is asked about */
    NewMapKind kind;
    bool namesOnlyMod; /* a map outside the mod is saved where it is */
    bool hasErrors;    /* the mod that was exported */
    ARRAY(DialogEntry) entries;
    int firstRow;
    Arena arena;
} DialogState;

typedef struct EditorFrame {
    bool deterministic;
    Random seeds;
    Analysis analysis;
    DialogState dialog;
    NextAction next;
    Line nextMod;
    bool savesAfterConflict;
    bool defersConflict; /* until the next save */
    Recoveries recoveries;
    Arena recoveryArena;
    /* The project's revision while its only change is a new map that nobody has touched; or 0. */
    uint64_t untouchedRevision;
    EditorRequest request;
    Trial trial; /* that was last started */

    Draft *artDraft; /* whose content the engine's art is from */
    uint64_t artSignature;

    bool showsProblems, hidesFalls, pausesPlaytest;
    int firstProblem;
} EditorFrame;

/* analysis.c */
/* Call before each layout. */
void updateAnalysis(Editor *editor);
/* Ends all of its work, and forgets the results. */
void resetAnalysis(Editor *editor);
bool isDraftCurrent(const Editor *editor);

/* file_actions.c: each reports what goes wrong to `editor->failures`. */
/* Opens that map of the mod, or else its first, or else a new one. `map` and `recovery` may be
 * NULL. */
bool switchProject(Editor *editor, const char *id, const char *map, const Recovery *recovery);
bool openFirstProject(Editor *editor, const EditorStart *start);
void leaveProject(Editor *editor);
bool hasWorkToLose(const Editor *editor);
/* It asks first about a Tiled map, unless `mayConvert`. */
void openMapNamed(Editor *editor, const char *name, bool mayConvert);
bool makeNewMap(Editor *editor, NewMapKind kind, const char *name, Point size);
void stepHistory(Editor *editor, bool forwards);
/* Asks for names if the mod is new. Then it goes on to `frame->next`. */
void saveWork(Editor *editor);
/* `map` is NULL to leave the map where it is. */
void saveWorkAs(Editor *editor, const char *mod, const char *map);
/* Whether saving the open map under that name writes its own file, and makes no copy. */
bool isOpenMapsName(const Editor *editor, const char *name);
/* Does it now, or once the user has saved or given up the unsaved work. */
void requestNextAction(Editor *editor, NextAction action);
void runNextAction(Editor *editor);
void exportWork(Editor *editor, bool hasErrors);

/* dialog_state.c */
void openEditorDialog(Editor *editor, EditorDialog id);
void showEditorNotice(Editor *editor, const char *text);
/* Moves `editor->failures` into a notice, if there are any. */
void showFailures(Editor *editor);

/* dialogs.c */
void doEditorDialog(Editor *editor);

/* bars.c */
void doTopBar(Editor *editor, Rect bar, double tabsWidth);
/* The status line. The list of problems and the messages go at the bottom of `box`. */
void doStatusLine(Editor *editor, Rect *box, Rect line);

/* playtest_panel.c */
void doPlaytestPanel(Editor *editor, Rect box);
int percentWon(const LevelResults *level);
