/* The state of the game in a window: at most one stage, with a stack of screens over it.
 *
 * The folders of screens/, from the bottom up. Each includes only those before it.
 *
 *   io/        map loading, autosave writing and file lists, which know nothing of the App
 *   app/       this state, the list of screens and their stack
 *   session/   starting, leaving, saving and reloading a battle
 *   run_session/  playing a run, its unlocks and the history, apart from their screens
 *   common/    the dialog frame and buttons that the screens share
 *   editing/   entering and leaving the editor, and its trial battles
 *   campaign/  the campaign's screens, and the player's progress
 *   run/       a run's screens, outside its battles
 *   menus/     every other screen
 *   (top)      opening and closing the app, one tick, and the main loop
 *
 * The App owns every member unless its comment says otherwise. Failures go into `engine.problems`,
 * and the next tick shows them to the player. */
#pragma once

#include <assert.h>

#include "content/demo_list.h"
#include "engine/clock.h"
#include "save/mod_manager.h"
#include "save/progress.h"
#include "screens/app/console_view.h"
#include "screens/app/run_state.h"
#include "screens/app/run_view.h"
#include "screens/app/save_state.h"
#include "screens/app/screen_list.h"
#include "screens/io/file_list.h"
#include "screens/io/map_loader.h"
#include "screens/io/map_summary.h"
#include "screens/io/mod_preview.h"
#include "stage/stage.h"

enum { MAX_SCREEN_DEPTH = 8, MAX_FRESH_SEED = 999999 };

/* An open screen, and the state that it keeps between ticks. */
typedef struct Screen {
    ScreenId id;
    int ticks;      /* ticks that it has been on top of the stack */
    int page;       /* the page or tab shown */
    int tab;        /* on a screen whose tabs each have pages */
    int selected;   /* the index of the selected item */
    uint64_t focus; /* the widget to focus again when the screen above it closes */
} Screen;

typedef struct ScreenStack {
    Screen screens[MAX_SCREEN_DEPTH];
    int depth;
} ScreenStack;

/* Where to go back to from the replay of a run's fight. All zeroes while none is shown. */
typedef struct ReplayOrigin {
    ScreenStack stack;
    Line run; /* the key of the run that was open, or "" */
} ReplayOrigin;

/* The choices on the skirmish screen. */
typedef struct SkirmishForm {
    Line map, seed, haunting;
    Line squad; /* as in a Setup; "" for the usual one */
    Point size, arenaSize;
    Point scriptedSize; /* of a map that a script makes; 0 for its own */
    Controller
        controllers[MAX_SIDES]; /* by the sides of the chosen map; may be CONTROLLER_DEFAULT */
} SkirmishForm;

/* The binding that the controls screen will give to the next key or button pressed. */
typedef struct KeyCapture {
    int ticksLeft; /* 0 if no binding is waiting */
    Action action;
    int slot;
} KeyCapture;

/* The campaign and mission that the campaign's screens show. */
typedef struct CampaignView {
    Line id;
    int chapter;
    bool won; /* show the dialogue that follows the mission, instead of the one before it */
    CampaignState state; /* as the mission's dialogue, squad and upgrade change it */
    Arena arena;         /* holds the state */
} CampaignView;

/* What live reload knows about the files on disk. A signature changes whenever its files do. */
typedef struct WatchedFiles {
    uint64_t loaded; /* the files' signature when they were last loaded */
    uint64_t seen;   /* their signature at the last poll */
    uint64_t due;    /* the time of the next poll, by SDL_GetTicks64() */

    uint64_t game;    /* the last signature of the game's own files */
    uint64_t gameDue; /* when to take the next; 0 before the first */
    bool gameIsEdited;

    uint64_t modsFolder; /* the signature of mods/ at its last scan; 0 if it needs another */

    Line mapPath;            /* the map's absolute path if it was opened by path, otherwise "" */
    Names mapFiles;          /* every file that such a map uses */
    bool mapDiffersFromFile; /* the battle came from a save, and the map's file has since changed */
    Arena arena;
} WatchedFiles;

/* The AI's battles behind the title, or those of --demo. */
typedef struct Demo {
    DirectorMode mode; /* DIRECTOR_OFF once any other battle has started */
    Setup choices;     /* who plays, and what the command line asked for; borrows from that */
    DemoPlace place;
} Demo;

/* The battle from whose pause menu the editor was opened. */
typedef struct WaitingBattle {
    Stage *stage; /* NULL if there is none */
    BattleFiles files;
} WaitingBattle;

typedef struct App App;

struct App {
    ModManager *modManager; /* borrowed */
    Engine engine;
    Stage *stage; /* NULL while no battle is shown, as on the campaign's map */
    Line theme;   /* the id of the last stage's theme */
    Ui ui;
    Screen screens[MAX_SCREEN_DEPTH]; /* a stack; only the top one runs */
    int depth;                        /* at least 1 once the app is open */
    bool screenChanged;               /* since the last layout */
    MapLoader mapLoader;
    bool loadsBackdrop; /* the map being loaded is for the AI battle behind the menus */
    Point backdropSize; /* in tiles; 0 for the default */
    Demo demo;
    Clock clock;
    Random seeds; /* the source of freshSeed() */
    double speed; /* of each new battle, from --speed */
    double fade;  /* 1 as a new stage appears, falling to 0 */

    SaveState saves;
    WatchedFiles watch;
    Progress progress;
    RunState run;
    ReplayOrigin replayOrigin;
    struct Editor *editor; /* NULL unless it is open, or the stage is a battle that it started */
    WaitingBattle waitingBattle;
    int bestiaryRevision; /* the stage's revision when it was last searched for new ghosts */

    SkirmishForm form;
    CampaignView campaign;
    RunView runView;
    ConsoleView consoleView;
    MapSummary summary;
    FileList fileList; /* of the save, load and replay screens */
    ModPreview modPreview;
    KeyCapture capture;
    bool settingsChanged; /* and not yet written */
    Diagnostics problems; /* those in the problem panel */
    Rect problemBox;      /* where that panel is, in points */
    SDL_bool pointerConfined;

    /* Wait for background threads, skip fades and never poll the files by the clock, so that a
     * given number of ticks always has the same result. --ticks and the tests set it. */
    bool deterministic;
    bool isStill; /* the ticks that are being run follow others in which nothing changed */
    bool quit;
    int64_t ticks;
    int64_t events;       /* counts those from SDL that may need a new frame */
    int64_t logicTicks;   /* summed over all stages, for --trace */
    bool waitedForCamera; /* in the last tick, for --trace */
    void (*onTick)(const App *app, void *context); /* called after each tick; may be NULL */
    void *context;                                 /* for onTick; borrowed */
};

/* If the stack is full, the new screen replaces the top one. */
void pushScreen(App *app, ScreenId id);
/* Never closes the last screen. */
void popScreen(App *app);
/* Closes every screen and opens this one. */
void resetScreens(App *app, ScreenId id);

static inline Screen *topScreen(App *app)
{
    assert(app->depth >= 1 && app->depth <= MAX_SCREEN_DEPTH);
    return &app->screens[app->depth - 1];
}

/* True if the top screen lets the battle run and be seen. */
static inline bool isBattleInFront(const App *app)
{
    ScreenId top = app->screens[app->depth - 1].id;
    return top == SCREEN_BATTLE || top == SCREEN_CONSOLE;
}

/* False for the backdrop, which is the AI battle behind the menus. */
static inline bool hasBattle(const App *app)
{
    return app->stage && !app->stage->backdrop;
}

/* The open run, or NULL. */
static inline const Run *currentRun(const App *app)
{
    return app->run.open.content ? &app->run.open : NULL;
}

/* True if the AI plays the open run. */
static inline bool isWatchedRun(const App *app)
{
    return currentRun(app) && app->run.open.setup.wizards != CONTROLLER_HUMAN;
}

/* True if the stage's battle is the open run's current fight. */
static inline bool isRunFight(const App *app)
{
    return currentRun(app) && app->stage && app->stage->match.setup.run &&
           !app->stage->match.replaying;
}
