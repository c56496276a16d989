/* The input is a replay. If it loads, it is verified, played back on a stage that nobody sees, and
 * taken over by the AI. Its size chooses whose view is shown, and where the AI takes over. */
#include <stdlib.h>

#include "content/replay_check.h"
#include "saved_games.h"
#include "stage/stage.h"

enum { MOST_TICKS = 200, SPEED = 64, DRAWN_ONE_IN = 11 };

static System *theSystem(void)
{
    static System system; /* libFuzzer passes no context */
    if (!system.window) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
        WindowRequest window = {.size = {LEAST_WIDTH, LEAST_HEIGHT}, .mute = true};
        if (!openSystem(&system, theHarness()->content, theHarness()->folder.text, &window,
                        &system.problems)) {
            abort();
        }
    }
    return &system;
}

static void watch(Stage *stage, Side viewer)
{
    stage->baseSpeed = SPEED;
    setViewer(stage, viewer);
    for (int i = 0; i < MOST_TICKS && stage->replay.next < stage->recording.moments.count; i++) {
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
    Stage *stage = replayStage(theSystem(), &game);
    watch(stage, (Side)(size % (SIDE_COUNT + 1)));
    seekReplay(stage, (int)size % stage->recording.moments.count);
    if (size % DRAWN_ONE_IN == 0) {
        beginFrame(&theSystem()->canvas, BLACK);
        drawStage(stage, 1);
        flushCanvas(&theSystem()->canvas);
    }
    takeOverReplay(stage);

    SavedGame taken = {.setup = stage->setup, .scenario = stage->scenario};
    copyBattle(&taken.battle, &stage->battle);
    playAndSave(&taken, 3);
    taken.scenario = NULL;
    freeSavedGame(&taken);
    destroyStage(stage);
    freeSavedGame(&game);
    return 0;
}
