/* What the tabs that are made of forms remember, and the files that lay them out. */
#pragma once

#include "editor/forms/schema_form.h"

enum { MOST_STARTER_PICKS = 4, HEADING_HEIGHT = 34, PANEL_BUTTON_HEIGHT = 32, PANEL_GAP = 6 };

/* A starting point from data/editor/starters.yaml, while its places are being picked. */
typedef struct StarterInUse {
    const Entry *entry; /* NULL if there is none */
    int picked;
    Box places[MOST_STARTER_PICKS];
    Line unit; /* empty until it is chosen */
} StarterInUse;

typedef struct MissionTab {
    const Document *map; /* that the forms were last used on */
    Form form, placed;
    bool showsPlaced;
    StarterInUse starter;
} MissionTab;

/* The list of a catalogue's records that the mod has, or the form of one of them. */
typedef struct RecordTab {
    int kind;  /* which of the tab's catalogues */
    Line id;   /* empty for the list */
    Line base; /* what the record that is being named will extend */
    int firstRow;
    bool wasJustOpened;
    Form form;
} RecordTab;

typedef struct Forms {
    Chooser chooser;
    MissionTab mission;
    RecordTab records[EDITOR_TAB_COUNT];
    const Node *starters; /* NULL until a tab is first shown */
    Arena arena;
} Forms;

/* forms.c */
/* The title of a form's page, with a button that goes back a page. Returns true if the user has
 * gone back from the first page. The caller may first cut its own buttons off the box. */
bool doFormHeading(const FormView *view, Rect box, const char *title, bool canClose);

/* mission_tab.c */
void doMissionTab(FormView view, Rect box);
/* `path` is from the top of the open map's file. */
bool showInMissionTab(Editor *editor, const YamlPath *path);

/* starters.c */
const Node *loadStarters(const Editor *editor, Arena *arena);
/* The button that offers the starting points for a mission, and what follows from it. */
void doStarters(const FormView *view, Rect button);
/* What the user is asked to pick now, or NULL. */
const char *starterPrompt(const Editor *editor);

/* record_tabs.c */
void doRecordTab(FormView view, Rect box);
bool showInRecordTab(Editor *editor, const char *document, const YamlPath *path);

/* campaign_preview.c: over the map, for a form whose record is a campaign. */
void doCampaignPreview(const FormView *view, Rect room);
