/* Plays a battle of the demo without a display, and saves frames of it for scripts/pictures.
 *
 *   sdl2TBS-pictures film FOLDER SEED FIRST LAST   Every FRAME_TICKS-th tick from FIRST to LAST. It
 *                                                  prints each caption's tick, to choose those by.
 *   sdl2TBS-pictures still FOLDER SEED             A player's turn, as an attack is about to be
 *                                                  turned on a ghost.
 *
 * FOLDER is also the user folder, so that nobody's settings change the pictures. */
#include <stdlib.h>

#include "match/autoplay.h"
#include "screens/loop.h"
#include "stage/core/selection.h"
#include "stage/core/show_match.h"

enum { FRAME_TICKS = 6, LONGEST_BATTLE_TICKS = 600 * TICKS_PER_SECOND };

static bool saveFrame(App *app, Line path)
{
    drawApp(app);
    SDL_Surface *frame = captureCanvas(&app->engine.canvas);
    bool saved = frame && SDL_SaveBMP(frame, path.text) == 0;
    SDL_FreeSurface(frame);
    return saved;
}

static bool film(App *app, const Setup *choices, const char *folder, int first, int last)
{
    app->engine.settings.camera.shake = 0; /* a shaken frame shares no pixel with the last */
    launchDemo(app, choices, NULL);
    for (int tick = 1; tick <= last && app->stage; tick++) {
        runAppFor(app, 1);
        const Caption *caption = &app->stage->director.caption;
        if (*caption->text.text && caption->age == 0) {
            printf("%d%s %s\n", tick, caption->isBig ? "*" : "", caption->text.text);
        }
        if (tick >= first && (tick - first) % FRAME_TICKS == 0 &&
            !saveFrame(app, formatLine("%s/%05d.bmp", folder, tick))) {
            return false;
        }
    }
    return app->stage != NULL;
}

static const Decision *decide(Stage *stage)
{
    takeMoverView(&stage->match, &stage->ai.view);
    startPlanning(stage->ai.planner, &stage->ai.view, LEVEL_NORMAL);
    const Decision *decision = NULL;
    while (!decision) {
        decision = continuePlanning(stage->ai.planner, AI_WORK_PER_TICK);
    }
    return decision;
}

static void pointAtCast(App *app, const Command *cast)
{
    Stage *stage = app->stage;
    selectUnit(stage, shownIdOf(&stage->match, cast->unit));
    armAbility(stage, cast->ability);
    runAppFor(app, 20 * TICKS_PER_SECOND); /* for the log to fade */
    View view = cameraView(&stage->camera);
    Vec2 pixel = worldToScreen(&view, tileCentre(cast->target));
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)pixel.x, .y = (int)pixel.y}});
    runAppFor(app, TICKS_PER_SECOND);
}

/* The AI moves for the player until it finds such a spell. */
static bool takeStill(App *app, const Setup *choices, const char *folder)
{
    Arena arena = {0};
    Setup setup = demoSetupAt(app->engine.content, firstDemoPlace(choices->seed), choices, &arena);
    setup.controllers[SIDE_WIZARDS] = CONTROLLER_HUMAN;
    launchBattle(app, &setup);
    freeArena(&arena);
    Stage *stage = app->stage;
    while (stage && app->ticks < LONGEST_BATTLE_TICKS && stage->shown.outcome == OUTCOME_OPEN) {
        if (isHumanTurn(stage) && !isPlaying(&stage->playback)) {
            const Decision *decision = decide(stage);
            Command command = decision->command;
            if (command.kind == COMMAND_CAST &&
                decision->plans[0].reasons[0].kind == REASON_REDIRECTS) {
                pointAtCast(app, &command);
                return saveFrame(app, formatLine("%s/still.bmp", folder));
            }
            submitCommand(stage, &command);
        }
        runAppFor(app, TICKS_PER_SECOND);
    }
    return false;
}

int main(int argc, char **argv)
{
    bool films = argc == 6 && strcmp(argv[1], "film") == 0;
    if (!films && (argc != 4 || strcmp(argv[1], "still") != 0)) {
        fputs("Usage: sdl2TBS-pictures film FOLDER SEED FIRST LAST | still FOLDER SEED\n", stderr);
        return 2;
    }
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    Setup choices = {.seed = strtoull(argv[3], NULL, 10)};
    setControllers(&choices, CONTROLLER_NORMAL, CONTROLLER_NORMAL);
    Diagnostics diagnostics = {0};
    ModManager modManager = {.program = argv[0], .userFolder = argv[2]};
    bool done = openModManager(&modManager, &diagnostics);
    if (done) {
        App *app = allocate(1, sizeof *app);
        WindowRequest window = {.size = {1280, 720}, .mute = true};
        done = openApp(app, &modManager, &window, &choices, &diagnostics);
        app->deterministic = true;
        done = done && (films ? film(app, &choices, argv[2], (int)strtol(argv[4], NULL, 10),
                                     (int)strtol(argv[5], NULL, 10))
                              : takeStill(app, &choices, argv[2]));
        closeApp(app);
        free(app);
    }
    printDiagnostics(&diagnostics, stderr);
    if (!done) {
        fputs("sdl2TBS-pictures: error: the picture could not be made\n", stderr);
    }
    freeDiagnostics(&diagnostics);
    closeModManager(&modManager);
    return done ? 0 : 1;
}
