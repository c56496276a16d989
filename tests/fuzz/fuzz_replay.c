/* The input is a replay. If it loads, it is verified, played back on a stage that nobody sees, and
 * taken over by the AI. Its size chooses whose view is shown, and where the AI takes over. */
#include <stdlib.h>

#include "match/verify.h"
#include "saved_games.h"
#include "stage/stage.h"

enum { MOST_TICKS = 200, SPEED = 64, DRAWN_ONE_IN = 11 };

static Engine *sharedEngine(void)
{
    static Engine engine; /* libFuzzer passes no context */
    if (!engine.window) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
        WindowRequest window = {.size = {MIN_UI_WIDTH, MIN_UI_HEIGHT}, .mute = true};
        if (!openEngine(&engine, theHarness()->content, theHarness()->folder.text, &window,
                        &engine.problems)) {
            abort();
        }
    }
    return &engine;
}

static void watch(Stage *stage, Side viewer)
{
    stage->baseSpeed = SPEED;
    showViewOf(stage, viewer);
    for (int i = 0; i < MOST_TICKS && stage->match.replayed < stage->match.recording.entries.count;
         i++) {
        stage->hud.speech = NULL;
        doStage(stage, &(Input){0});
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    SavedGame game;
    if (!decodeInput(data, size, &game)) {
        return 0;
    }
    verifyRecording(&game.recording);
    Stage *stage = replayStage(sharedEngine(), &game);
    watch(stage, (Side)(size % (size_t)(stage->shown.map->sideCount + 1)) + SIDE_NONE);
    seekReplay(stage, (int)size % stage->match.recording.entries.count);
    if (size % DRAWN_ONE_IN == 0) {
        beginFrame(&sharedEngine()->canvas, BLACK);
        drawStage(stage, 1);
        flushCanvas(&sharedEngine()->canvas);
    }
    takeOverReplay(stage);

    SavedGame taken = {.setup = stage->match.setup, .scenario = stage->scenario};
    copyBattle(&taken.battle, &stage->match.battle);
    playAndSave(&taken, 3);
    taken.scenario = NULL;
    freeSavedGame(&taken);
    destroyStage(stage);
    freeSavedGame(&game);
    return 0;
}
