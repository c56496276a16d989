/* The editor's window while the brush is dragged, on a small map and on the largest. Both fill the
 * view, at the same zoom. */
#include "editor/editor_frame.h"
#include "screens/editing/editing.h"
#include "screens/loop.h"
#include "window.h"

enum { STROKE_ROUNDS = 5, STROKE_FRAMES = 60 };

static void sendLeftButton(Point at, bool down)
{
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = at.x,
                                          .y = at.y}});
}

/* The seconds for each tick and frame of one stroke, which is then undone. */
static double timeStroke(App *app)
{
    Point at = {100, 120};
    sendLeftButton(at, true);
    double start = threadSeconds();
    for (int i = 0; i < STROKE_FRAMES; i++) {
        at = addPoints(at, (Point){12, 8});
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
        runAppFor(app, 1);
        drawApp(app);
        SDL_RenderPresent(app->engine.canvas.renderer);
    }
    double seconds = (threadSeconds() - start) / STROKE_FRAMES;
    sendLeftButton(at, false);
    runAppFor(app, 2);
    stepHistory(app->editor, false);
    return seconds;
}

static double timeMapOfSize(App *app, Point size)
{
    makeNewMap(app->editor, NEW_BLANK, "bench", size);
    runAppFor(app, 2);
    Camera *camera = &app->editor->mapEditor->camera;
    camera->fitted = false;
    camera->zoom = camera->battle.zoom = 1;
    lookAt(camera, rectCentre(camera->world), CAMERA_SNAP);
    double quickest = INFINITY;
    for (int i = 0; i < STROKE_ROUNDS; i++) {
        quickest = fmin(quickest, timeStroke(app));
    }
    printFigure(formatLine("%dx%d: a tick and a frame of a stroke", size.x, size.y).text,
                1000 * quickest, "ms");
    return quickest;
}

void benchEditorFrames(const Bench *bench)
{
    Line folder = formatLine("%s-files", bench->program);
    ModManager modManager = *bench->modManager;
    modManager.userFolder = folder.text;
    App *app = allocate(1, sizeof *app);
    chooseSoftwareRenderer();
    if (openApp(app, &modManager, &BENCH_WINDOW, &(Setup){0}, bench->diagnostics)) {
        app->deterministic = true;
        openEditorScreen(app, NULL);
    }
    if (app->editor) {
        double small = timeMapOfSize(app, (Point){32, 24});
        double large = timeMapOfSize(app, (Point){MAX_MAP_SIZE, MAX_MAP_SIZE});
        printAtMost("the largest, as a multiple of the small one", large / small, "", 1.25);
        discardChanges(app->editor->project, bench->diagnostics);
    }
    closeApp(app);
    free(app);
}
