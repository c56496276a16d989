/* A stroke of the editor's brush, and what follows it, without the drawing. */
#include "bench.h"
#include "project/map_grid.h"
#include "project/problems.h"
#include "project/project_maps.h"

enum { ROUNDS = 7, TILES_IN_STROKE = 200 };

typedef struct PaintedMap {
    const Bench *bench;
    Project *project;
    Document *map;
    MapGrid *grid;
    Draft *draft;
} PaintedMap;

/* A tile at a time, each followed by what the editor asks at every tick. */
static void paintStroke(void *context)
{
    PaintedMap *painted = context;
    const Content *content = painted->bench->content;
    Brush wall = {{.terrain = content->generator.wall->id}, TILE_TERRAIN};
    Point size = gridSize(painted->grid);
    for (int i = 0; i < TILES_IN_STROKE; i++) {
        Point tile = {1 + i % (size.x / 2), 1 + i * (size.y - 2) / TILES_IN_STROKE};
        paintTile(gridOf(painted->map, content), tile, &wall);
        takeGridChanges(painted->grid);
    }
}

static void finishStroke(void *context)
{
    PaintedMap *painted = context;
    endStroke(painted->grid, painted->bench->diagnostics);
    documentRoot(painted->map);
}

static void undoStroke(void *context)
{
    PaintedMap *painted = context;
    undoChange(painted->project);
    takeGridChanges(painted->grid);
}

static void checkPaintedMap(void *context)
{
    PaintedMap *painted = context;
    Draft *draft = loadDraft(snapshotProject(painted->project, painted->map), painted->draft);
    releaseDraft(painted->draft);
    painted->draft = draft;
    ProblemSearch *search = draft ? startProblemSearch(draft) : NULL;
    if (search) {
        stepProblemSearch(search);
    }
    endProblemSearch(search);
}

static void benchMapOfSize(const Bench *bench, Project *project, Point size)
{
    PaintedMap painted = {.bench = bench, .project = project};
    painted.map = createMap(project, bench->content, "bench", size, bench->diagnostics);
    if (!painted.map) {
        return;
    }
    painted.grid = gridOf(painted.map, bench->content);
    Job jobs[] = {{paintStroke, &painted, 0},
                  {finishStroke, &painted, 0},
                  {undoStroke, &painted, 0},
                  {checkPaintedMap, &painted, 0}};
    timeJobs(jobs, COUNT_OF(jobs), ROUNDS);
    Line name = formatLine("%dx%d", size.x, size.y);
    printAtMost(formatLine("%s: painting a tile", name.text).text,
                1e6 * jobs[0].seconds / TILES_IN_STROKE, "us", 10);
    printAtMost(formatLine("%s: ending the stroke", name.text).text, 1000 * jobs[1].seconds, "ms",
                16);
    printAtMost(formatLine("%s: undoing it", name.text).text, 1000 * jobs[2].seconds, "ms", 16);
    printFigure(formatLine("%s: loading and checking it, after a pause", name.text).text,
                1000 * jobs[3].seconds, "ms");
    releaseDraft(painted.draft);
}

void benchEditing(const Bench *bench)
{
    Project *project = openProject(bench->content->files, bench->modManager->userFolder, "bench",
                                   bench->diagnostics);
    if (project) {
        benchMapOfSize(bench, project, (Point){24, 16});
        benchMapOfSize(bench, project, (Point){MAX_MAP_SIZE, MAX_MAP_SIZE});
        discardChanges(project, bench->diagnostics);
    }
    closeProject(project);
}
