/* What the parts of the editor share: the project, the map that is open, the newest draft of both,
 * and the requests that one part makes of another. editor/editor.h makes an Editor and runs it. */
#pragma once

#include "project/problems.h"
#include "ui/widgets.h"

typedef enum EditorTab {
    EDITOR_MAP,
    EDITOR_MISSION,
    EDITOR_UNITS,
    EDITOR_SPELLS,
    EDITOR_CAMPAIGN,
    EDITOR_TEST,
    EDITOR_TAB_COUNT
} EditorTab;

typedef enum PickShape { PICK_TILE, PICK_BOX } PickShape;

/* A form's request that the user click a tile, or drag a box, on the map. */
typedef struct MapPick {
    uint64_t owner; /* the hash of the id that asked; 0 if there is no request */
    PickShape shape;
    bool isDone;
    Box box;
} MapPick;

typedef struct MapHighlight {
    Box box;
    Colour colour;
    char label[48];
} MapHighlight;

typedef enum TrialKind {
    TRIAL_NONE,
    TRIAL_PLAY,  /* the open map */
    TRIAL_WATCH, /* the same, played by the AI */
    TRIAL_UNIT,  /* a small room with that unit */
    TRIAL_SPELL  /* a small room in which a wizard has that ability */
} TrialKind;

typedef struct Trial {
    TrialKind kind;
    Line id;
} Trial;

typedef struct Editor {
    Engine *engine; /* borrowed; its content is the game's, without the unsaved work */
    Ui *ui;         /* borrowed */
    Project *project;
    Document *map; /* never NULL */
    /* Never NULL. It follows the project once changes pause, and is only replaced before the
     * layout of a tick. Retain it to keep pointers into it for longer. */
    Draft *draft;
    Problems problems;
    Diagnostics failures; /* give this to the project's functions; the status line shows them */
    EditorTab tab;
    int64_t ticks;
    bool hasPointerMoved; /* which the Ui is not told; see editor.c */
    bool isTyping;        /* a text field had the focus in the last layout */

    MapPick pick;
    ARRAY(MapHighlight) highlights; /* emptied before each layout */
    bool wantsLook;
    Box look;
    Trial trial;
    Line mapToOpen;
    Line notice; /* translated text, to be shown in a dialog after this layout */
    Line status;
    bool isStatusBad;
    int64_t statusSince;
    Line tipTitle, tipText, tipKey; /* of this layout's tooltip */
    Rect tipAnchor;

    /* Each belongs to the folder or file of that name. */
    struct Forms *forms;
    struct MapEditor *mapEditor;
    struct EditorFrame *frame;
} Editor;

/* `id` is the asking widget's. The user can cancel with Escape, or by changing the tab. */
void startPick(Editor *editor, const char *id, PickShape shape);
bool isPicking(const Editor *editor, const char *id);
/* Gives up any request, and says so in the status line. */
void cancelPick(Editor *editor);
/* True once, when the user has chosen. For a tile, both corners are the same. */
bool takePick(Editor *editor, const char *id, Box *box);
/* Outlines the tiles, for this tick only. `label` may be NULL. */
void highlightTiles(Editor *editor, Box box, Colour colour, const char *label);
/* Glides the camera there. */
void lookAtTiles(Editor *editor, Box box);
/* Starts a battle as soon as the draft is up to date. `id` may be NULL for the map. */
void requestTrial(Editor *editor, TrialKind kind, const char *id);
/* Opens a map, by a name as in project/project_maps.h, after this layout. */
void requestMap(Editor *editor, const char *name);

/* Shows translated text in the status line for a while. */
void showStatus(Editor *editor, const char *text);
/* If the widget shows its tooltip, this is added over all else at the end of the layout. Both
 * strings are translated, and `text` may be NULL. */
void offerTooltip(Editor *editor, WidgetState state, Rect box, const char *title, const char *text);

static inline const char *editorPhrase(const Editor *editor, const char *key)
{
    return phrase(&editor->engine->strings, key);
}
