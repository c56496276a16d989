#include "stage/overlays.h"

#include "engine/layers.h"

/* A tile of the heat map is ranked against a sample of at most this many. */
enum { MOST_RANKED = 500 };

/* So that patches differ without their colours. */
typedef enum Pattern { PATTERN_PLAIN, PATTERN_DASHED, PATTERN_HATCHED } Pattern;

/* A set of tiles, drawn as one shape with an outline. */
typedef struct Patch {
    bool (*holds)(const Stage *stage, Point tile, const void *detail);
    const void *detail;
    Colour colour;
    double fill;
    Pattern pattern;
    double inset; /* of the outline, in world pixels, so that two patches can share an edge */
} Patch;

void drawShapeAt(Stage *stage, const View *view, const char *sprite, Vec2 world, double size,
                 Colour colour)
{
    double pixels = size * TILE_SIZE * view->scale;
    drawFitted(&stage->engine->canvas, imageOf(&stage->engine->art, sprite),
               rectAround(worldToScreen(view, world), pixels, pixels), colour);
}

void drawDottedLine(Stage *stage, const View *view, Vec2 from, Vec2 to, Colour colour)
{
    int dots = (int)lround(vecDistance(from, to) / 16);
    double march =
        stage->camera.settings.options.reducedMotion ? 0.5 : (double)(stage->ticks % 30) / 30;
    for (int i = 0; i < dots; i++) {
        drawShapeAt(stage, view, styleOf(stage)->shapes.dot, lerpVec(from, to, (i + march) / dots),
                    0.125, colour);
    }
}

static void drawEdge(Canvas *canvas, const Patch *patch, Vec2 from, Vec2 to, double thickness)
{
    int pieces = patch->pattern == PATTERN_DASHED ? 7 : 1;
    for (int i = 0; i < pieces; i += 2) {
        drawLine(canvas, lerpVec(from, to, (double)i / pieces),
                 lerpVec(from, to, (i + 1.0) / pieces), thickness, fadeColour(patch->colour, 0.9));
    }
}

static void drawPatchTile(Stage *stage, const View *view, const Patch *patch, Point tile)
{
    Canvas *canvas = &stage->engine->canvas;
    double thickness = fmax(1, 2 * fmin(view->scale, stage->engine->mapScale));
    Vec2 corners[4];
    screenCorners(view, tileRect(tile), corners);
    washQuad(canvas, corners, fadeColour(patch->colour, patch->fill));
    for (int i = 0; i < 2 && patch->pattern == PATTERN_HATCHED; i++) {
        Vec2 from = lerpVec(corners[3], corners[2 * i], 0.5);
        drawLine(canvas, from, lerpVec(corners[1], corners[2 * i], 0.5), thickness,
                 fadeColour(patch->colour, 0.35));
    }
    screenCorners(view, insetRect(tileRect(tile), patch->inset), corners);
    for (int side = 0; side < STRAIGHT_DIRECTIONS; side++) {
        if (!patch->holds(stage, addPoints(tile, DIRECTIONS[side]), patch->detail)) {
            drawEdge(canvas, patch, corners[side], corners[(side + 1) % 4], thickness);
        }
    }
}

static Box tilesOnScreen(const Stage *stage, const View *view)
{
    const Map *map = stage->shown.map;
    return visibleCells(view, (Vec2){TILE_SIZE, TILE_SIZE}, (Point){map->width, map->height}, 0);
}

static void drawPatch(Stage *stage, const View *view, const Route *candidates, const Patch *patch)
{
    Box screen = tilesOnScreen(stage, view);
    for (int i = 0; i < candidates->count; i++) {
        if (boxHolds(screen, candidates->items[i]) &&
            patch->holds(stage, candidates->items[i], patch->detail)) {
            drawPatchTile(stage, view, patch, candidates->items[i]);
        }
    }
}

static bool holdsMark(const Stage *stage, Point tile, const void *detail)
{
    return isMarked(stage, tile, *(const int *)detail);
}

static bool holdsThreat(const Stage *stage, Point tile, const void *detail)
{
    const Threat *threat = &stage->player.preview.threat;
    EntityId enemy = *(const EntityId *)detail;
    return enemy == NO_ENTITY ? isThreatened(threat, stage->shown.map, tile)
                              : threatens(threat, stage->shown.map, enemy, tile);
}

static void drawMarkedTiles(Stage *stage, const View *view)
{
    const MarkedTiles *marked = findMarkedTiles(stage);
    Box screen = tilesOnScreen(stage, view);
    double pulse = 0.75 + 0.25 * sin((double)stage->ticks * 0.1);
    for (int i = 0; i < marked->tiles.count; i++) {
        Point tile = marked->tiles.items[i];
        if (!boxHolds(screen, tile)) {
            continue;
        }
        const Ability *ability = marked->abilities[tileIndex(stage->shown.map, tile)];
        Colour colour = mixColours(paletteOf(stage->engine)->threat, ability->colour, 0.25);
        Vec2 corners[4];
        screenCorners(view, insetRect(tileRect(tile), 2), corners);
        fillQuad(&stage->engine->canvas, corners, fadeColour(colour, 0.3 * pulse));
        drawShapeAt(stage, view, styleOf(stage)->shapes.mark, tileCentre(tile), 1,
                    fadeColour(colour, pulse));
    }
}

static bool holdsArea(const Stage *stage, Point tile, const void *detail)
{
    return isWalkable(stage->shown.map, tile) && areaHolds(detail, tile);
}

/* Where the wizards must get to shows even through the fog. */
static void drawExits(Stage *stage, const View *view)
{
    const Map *map = stage->shown.map;
    Box cells = tilesOnScreen(stage, view);
    for (int i = 0; i < map->mission.objectives.count; i++) {
        const Area *area = &map->mission.objectives.items[i].area;
        Patch patch = {holdsArea, area, paletteOf(stage->engine)->good, 0.24, PATTERN_PLAIN, 3};
        for (int y = cells.from.y; y <= cells.to.y && area->count > 0 && showsExit(stage, i); y++) {
            for (Point tile = {cells.from.x, y}; tile.x <= cells.to.x; tile.x++) {
                if (holdsArea(stage, tile, area)) {
                    drawPatchTile(stage, view, &patch, tile);
                }
            }
        }
    }
}

static void drawRanges(Stage *stage, const View *view)
{
    const Player *player = &stage->player;
    const Preview *preview = &player->preview;
    const Palette *colours = paletteOf(stage->engine);
    if (player->showThreat) {
        /* Pointing at one enemy narrows it to that one. */
        EntityId enemy =
            stage->hud.cursor.shown ? unitAt(&preview->view, stage->hud.cursor.tile) : NO_ENTITY;
        enemy = enemy != NO_ENTITY && entityOf(&preview->view, enemy)->side != homeSide(stage)
                    ? enemy
                    : NO_ENTITY;
        drawPatch(stage, view, &preview->threat.marked,
                  &(Patch){holdsThreat, &enemy, colours->threat, 0.13, PATTERN_HATCHED, 0});
    }
    if (player->showRange || player->armed) {
        drawPatch(
            stage, view, &preview->marked,
            &(Patch){holdsMark, &(int){MARK_RANGE}, colours->attack, 0.09, PATTERN_DASHED, 4});
    }
    if (player->showMoves && !player->armed) {
        drawPatch(stage, view, &preview->marked,
                  &(Patch){holdsMark, &(int){MARK_MOVE}, colours->move, 0.15, PATTERN_PLAIN, 0});
    }
    drawPatch(stage, view, &preview->marked,
              &(Patch){holdsMark, &(int){MARK_BLAST}, colours->bad, 0.3, PATTERN_HATCHED, 0});
}

static void drawRoute(Stage *stage, const View *view)
{
    const Preview *preview = &stage->player.preview;
    const Palette *colours = paletteOf(stage->engine);
    const Entity *unit = entityOf(&preview->view, preview->key.selected);
    bool allowed = preview->intent.refusal == ALLOWED;
    Point from = unit->at;
    for (int i = 0, moves = 0; i < preview->route.count && (allowed || moves < unit->ap); i++) {
        Point to = preview->route.items[i];
        Colour colour =
            fadeColour(moves == 0 ? colours->text : colours->accent, !allowed           ? 0.35
                                                                     : moves < unit->ap ? 1
                                                                                        : 0.55);
        drawDottedLine(stage, view, tileCentre(from), tileCentre(to), colour);
        if (moves < preview->stops.count && samePoint(to, preview->stops.items[moves])) {
            moves++;
            drawShapeAt(stage, view, styleOf(stage)->shapes.ring, tileCentre(to),
                        i + 1 == preview->route.count ? 0.7 : 0.45, colour);
        }
        from = to;
    }
}

static void drawHeatMap(Stage *stage, const View *view)
{
    const Decision *decision = stage->ai.decision;
    const Palette *colours = paletteOf(stage->engine);
    Box screen = tilesOnScreen(stage, view);
    for (int i = 0; i < decision->tiles.count; i++) {
        if (!boxHolds(screen, decision->tiles.items[i].at)) {
            continue;
        }
        /* By rank, since one deadly tile would squeeze all the rest into a single shade. */
        int worse = 0;
        int better = 0;
        for (int j = 0; j < decision->tiles.count; j += 1 + decision->tiles.count / MOST_RANKED) {
            worse += decision->tiles.items[j].score < decision->tiles.items[i].score;
            better += decision->tiles.items[j].score > decision->tiles.items[i].score;
        }
        double heat = worse + better > 0 ? (double)worse / (worse + better) : 0.5;
        Vec2 corners[4];
        screenCorners(view, insetRect(tileRect(decision->tiles.items[i].at), 2), corners);
        Colour cold = mixColours(colours->wizards, BLACK, 0.55);
        fillQuad(&stage->engine->canvas, corners,
                 fadeColour(heat < 0.6
                                ? mixColours(cold, colours->bad, heat / 0.6)
                                : mixColours(colours->bad, colours->accent, (heat - 0.6) / 0.4),
                            0.3 + 0.3 * heat));
    }
}

void drawGroundOverlays(Stage *stage, const View *view)
{
    drawExits(stage, view);
    if (stage->player.preview.active && !hasOrders(&stage->player)) {
        drawRanges(stage, view);
        drawRoute(stage, view);
    }
    if (stage->hud.showThinking && isThoughtPublic(stage)) {
        drawHeatMap(stage, view);
    }
    drawMarkedTiles(stage, view);
    if (stage->hud.cursor.shown && !stage->backdrop) {
        Vec2 corners[4];
        screenCorners(view, insetRect(tileRect(stage->hud.cursor.tile), 2), corners);
        bool byMouse = !stage->hud.cursor.byKeys;
        outlineQuad(&stage->engine->canvas, corners, stage->engine->mapScale * (byMouse ? 2 : 3),
                    fadeColour(WHITE, byMouse ? 0.35 : 0.9));
    }
}
