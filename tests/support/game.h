/* Runs the whole game in an invisible window, and sends it input through SDL's event queue. Each
 * helper runs the ticks that it needs, and fails the test if it cannot do its job. Nothing is drawn
 * unless a test asks for a picture. GAME_TEST creates and frees the Game, with the test data;
 * SHIPPED_GAME_TEST does so with the game's own. */
#pragma once

#include "screens/loop.h"
#include "support/fixture.h"

typedef struct Game {
    Fixture *fixture; /* its folder is loaded as a mod: write to it before opening the game */
    Line userFolder;
    ModManager modManager; /* holds the files, in place of the fixture, while the game is open */
    App *app;              /* NULL while closed */
    Device device; /* what pressAction(), chooseWidget() and chooseTile() use; at first the mouse */
    Point pointer;
    Vec2 finger; /* where the last one was */
    SDL_Joystick *pad;
    Random focusRandom; /* for random steps when moving the focus to a widget */
} Game;

int setUpGame(void **state);
int setUpShippedGame(void **state);
int tearDownGame(void **state);
#define GAME_TEST(test) cmocka_unit_test_setup_teardown(test, setUpGame, tearDownGame)
#define SHIPPED_GAME_TEST(test) \
    cmocka_unit_test_setup_teardown(test, setUpShippedGame, tearDownGame)

/* Opens the title at 1280x720. A game that is open is closed first, and its user folder is kept. */
void openGame(Game *game);
/* Opens the game directly in a battle, and runs no tick. */
void openBattle(Game *game, const Setup *setup);
/* Returns false if the program would exit with a failure. */
bool closeGame(Game *game);
/* Adds data/maps/NAME.yaml to the mod. `rows` and `more` are as for startBattle(). */
void writeMap(Game *game, const char *name, const char *rows, const char *more);
/* Opens such a map, named "test", with seed 1 and a person against `normal` ghosts. Runs until
 * idle. */
Stage *playMap(Game *game, const char *rows, const char *more);
/* The same, with a controller for each side. */
Stage *playMapWith(Game *game, const char *rows, const char *more, const Controller *controllers,
                   int count);

void runTicks(Game *game, int ticks);
/* Runs until nothing moves and the game waits for input: a move, a reply or a menu choice. */
void runUntilIdle(Game *game);
bool isAtRest(const Camera *camera);
bool isIdle(const Game *game);
/* Fails if the condition is still false after ten minutes of the game's time. */
#define RUN_UNTIL(game, condition) \
    for (int waited = 0; !(condition); waited++) { \
        assert_true(waited < 600 * TICKS_PER_SECOND); \
        runTicks(game, 1); \
    }

/* These only queue an event. */
void sendKey(SDL_Scancode key, bool down);
void sendButton(const Game *game, int button, bool down);
void sendWindowEvent(SDL_WindowEventID event);

void pressKey(Game *game, SDL_Scancode key);
/* `modifiers` are KMOD_ bits. */
void pressChord(Game *game, int modifiers, SDL_Scancode key);
void typeText(Game *game, const char *text);
/* Presses or releases a key, a controller button, or one direction of an axis. */
void holdControl(Game *game, Control control, bool down);
/* Uses the action's first key or, if the device is the controller, its first button. */
void holdAction(Game *game, Action action, bool down);
void pressAction(Game *game, Action action);

void movePointerTo(Game *game, Vec2 pixel);
/* Clicks where the pointer is. `button` is an SDL_BUTTON_ value. */
void clickButton(Game *game, int button);
void clickAt(Game *game, Vec2 pixel);
void rightClick(Game *game);
void turnWheel(Game *game, double notches);
/* `button` is SDL's. It takes eight ticks. */
void dragPointer(Game *game, int button, Vec2 from, Vec2 to);
/* `type` is SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP or FINGERS_CANCELLED. It takes a tick.
 */
void useFinger(Game *game, Uint32 type, int finger, Vec2 pixel);
void tapAt(Game *game, Vec2 pixel);
/* Puts finger 0 down, and leaves it there for long enough to hold. */
void holdFingerAt(Game *game, Vec2 pixel);
/* Lifts finger 0, if it is down. */
void liftFinger(Game *game);
/* It takes ten ticks. */
void dragFinger(Game *game, Vec2 from, Vec2 to);
void resizeWindow(Game *game, int width, int height);
/* Attaches a virtual controller, and makes it the device. */
void plugPad(Game *game);
void unplugPad(Game *game);

/* These look at the top screen or, in a battle, at the HUD. */
bool hasWidget(const Game *game, const char *id);
/* The widget's box in pixels. The widget must exist. */
Rect widgetBox(const Game *game, const char *id);
void clickWidget(Game *game, const char *id);
/* Points at it, holds a finger on it, or moves the focus to it with the device's direction keys. */
void reachWidget(Game *game, const char *id);
/* Reaches it, and clicks or confirms; or taps it as often as it takes. */
void chooseWidget(Game *game, const char *id);

Vec2 pixelOfTile(const Game *game, Point tile);
/* Points at the tile, first clicking the minimap or dragging the map if it is out of view. With
 * keys or a controller, steps the cursor to it. */
void reachTile(Game *game, Point tile);
/* Reaches it, and clicks or confirms; or taps it until that has done what a click does. */
void chooseTile(Game *game, Point tile);

/* Aims the selected unit's attack at the tile, fires, and runs until idle. */
void shootAt(Game *game, Point tile);
/* Moves the selected unit, and runs until idle. */
void walkTo(Game *game, Point tile);
/* Ends the turn, confirming if asked. Does not wait for the other side. */
void finishTurn(Game *game);
/* Runs the two polls of the files that a reload needs, without waiting for the clock. */
void reloadChangedFiles(Game *game);
void dropFile(Game *game, const char *path);

/* `name` is under the user's folder. */
Line userFile(const Game *game, const char *name);
/* The path of the newest autosave; there must be one. */
Line newestAutosave(Game *game);
/* True if a message in the problem panel contains `text`. */
bool showsProblem(const Game *game, const char *text);
/* True if one of the log's lines contains `text`, whether or not the HUD is on show. */
bool hasLogged(const Game *game, const char *text);
/* Fails unless the stage shows exactly the viewer's view. No events may be playing. */
void expectViewersView(const Stage *stage);
/* The hash of the true battle. */
uint64_t hashOnStage(const Game *game);
ScreenId screenOf(const Game *game);
/* The first living entity of that type, in the true battle; there must be one. */
EntityId idOnStage(const Game *game, const char *type);
const Entity *entityOnStage(const Game *game, const char *type);
/* True if a line of text in the HUD or a menu contains `text`. */
bool showsText(const Game *game, const char *text);
/* Draws a frame and returns it as RGBA32. The caller frees it. */
SDL_Surface *capturePicture(Game *game);
uint64_t hashPicture(Game *game);
