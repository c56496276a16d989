/* The whole game in a window: a stage, with a stack of screens over it. */
#pragma once

#include "engine/clock.h"
#include "save/mod_manager.h"
#include "save/progress.h"
#include "screens/file_list.h"
#include "screens/loader.h"
#include "screens/map_summary.h"
#include "screens/reload.h"
#include "screens/saving.h"
#include "stage/stage.h"

typedef enum ScreenId {
    SCREEN_TITLE,
    SCREEN_SKIRMISH,
    SCREEN_LOADING,
    SCREEN_BATTLE,
    SCREEN_PAUSE,
    SCREEN_RESULTS,
    SCREEN_OPTIONS,
    SCREEN_CONTROLS,
    SCREEN_HELP,
    SCREEN_SAVE,
    SCREEN_LOAD,
    SCREEN_REPLAYS,
    SCREEN_MODS,
    SCREEN_CAMPAIGN,
    SCREEN_STORY,
    SCREEN_UPGRADE,
    SCREEN_BESTIARY,
    SCREEN_CREDITS,
    SCREEN_RESET,
    SCREEN_COUNT
} ScreenId;

enum { DEEPEST_SCREEN = 8, LARGEST_FRESH_SEED = 999999 };

/* A screen on the stack, with what it has to remember. */
typedef struct Screen {
    ScreenId id;
    int ticks; /* since it opened */
    int page;
    int chosen;
    uint64_t focus; /* to go back to, while another is over it */
} Screen;

typedef struct SkirmishForm {
    Line map, seed, haunting;
    Point size;
    Controller controllers[SIDE_COUNT];
} SkirmishForm;

/* A binding that is waiting for its key. */
typedef struct Capture {
    int ticksLeft;
    Action action;
    int slot;
} Capture;

/* The mission that the campaign's screens are about. */
typedef struct CampaignView {
    Line id;
    int chapter;
    bool won; /* the story on show is the one after it */
} CampaignView;

struct App {
    ModManager *modManager; /* borrowed */
    Engine engine;
    Stage *stage; /* NULL until the first map is ready */
    Line theme;   /* of the last stage */
    Ui ui;
    Screen screens[DEEPEST_SCREEN];
    int depth;
    bool screenChanged; /* since the last layout */
    Loader loader;
    bool loadsBackdrop;
    Point backdropSize; /* 0 for the default */
    Clock clock;
    Random seeds;
    double speed;
    double fade; /* 1 as a new stage appears, falling to 0 */

    SaveState saves;
    Watch watch;
    Progress progress;
    int bestiaryRevision; /* of the stage, when it was last searched for new ghosts */

    SkirmishForm form;
    CampaignView campaign;
    MapSummary summary;
    FileList fileList;
    Capture capture;
    bool settingsChanged;
    Diagnostics problems; /* on show */
    Rect problemBox;
    SDL_bool pointerConfined;

    bool unhurried; /* threads are waited for, so that a tick count always gives the same result */
    bool quit;
    int64_t ticks, logicTicks;
    bool heldByCamera;                             /* on the last tick */
    void (*onTick)(const App *app, void *context); /* may be NULL */
    void *context;
};

/* `setup` fills in the skirmish screen. Reports why it fails. Call closeApp() either way. The app
 * must not be moved. */
bool openApp(App *app, ModManager *modManager, const WindowRequest *window, const Setup *setup,
             Diagnostics *diagnostics);
/* Returns false if a file could not be written, even at a last try. */
bool closeApp(App *app);

void tickApp(App *app);
/* For a frame that is drawn before any tick has run. */
void layOutFirstFrame(App *app);
void drawApp(App *app);

void pushScreen(App *app, ScreenId id);
void popScreen(App *app);
/* Empties the stack, and then opens this one. */
void resetScreens(App *app, ScreenId id);

/* launch.c */

/* The title, over a battle that the AI plays. */
void showTitle(App *app, uint64_t seed);
/* Makes the map, behind a progress screen if that takes long, and then starts the battle. */
void launchBattle(App *app, const Setup *setup);
/* The same with a map in hand, which the app takes. */
void launchBattleOn(App *app, const Setup *setup, Scenario *scenario);
/* The battle on stage, from its beginning. */
void startAgain(App *app);
/* Saves what needs saving of the battle on stage, and ends it. */
void leaveStage(App *app);
/* True if `next` starts the same battle again and no move was made in `old`, whose autosave then
 * holds nothing worth keeping. */
bool isUnplayedTry(const Stage *old, const Stage *next);
/* Call when `stage` has been set to a new battle. `autosave` is the slot that it takes over from
 * the last one, or "". */
void startSaving(App *app, Line autosave);
/* Puts a stage on, in place of any other, and takes it. */
void enterStage(App *app, Stage *stage);
/* A battle for the AI to play behind the menus. */
void loadBackdrop(App *app, uint64_t seed);
/* A short seed, for people to read and type. */
uint64_t freshSeed(App *app);
/* Starts the battle whose map is being made, if that is ready within `patience` milliseconds. */
void collectMap(App *app, Uint32 patience);

/* dropping.c: a map, a mod, a save or a replay. */
void openDropped(App *app, const char *path);

/* The title's backdrop is not a battle. */
static inline bool hasBattle(const App *app)
{
    return app->stage && !app->stage->backdrop;
}

static inline Screen *topScreen(App *app)
{
    return &app->screens[app->depth - 1];
}
