#include "stage/draw/overlays.h"

#include "engine/tile_layer.h"
#include "rules/query/objective_targets.h"

/* A tile of the heat map is ranked against a sample of at most this many. */
enum { MAX_RANKED = 500 };

/* Patterns let the player tell regions apart without relying on colour. */
typedef enum Pattern { PATTERN_PLAIN, PATTERN_DASHED, PATTERN_HATCHED } Pattern;

/* A set of tiles, drawn as one shape with an outline. */
typedef struct TileRegion {
    bool (*contains)(const DrawContext *draw, Point tile, const void *detail);
    const void *detail;
    Colour colour;
    double fill;
    Pattern pattern;
    double inset; /* of the outline, in world pixels, so two regions can share an edge */
} TileRegion;

void drawShapeAt(const DrawContext *draw, const View *view, const char *sprite, Vec2 world,
                 double size, Colour colour)
{
    double pixels = size * TILE_SIZE * view->scale;
    drawFitted(&draw->engine->canvas, imageOf(&draw->engine->art, sprite),
               rectAround(worldToScreen(view, world), pixels, pixels), colour);
}

void drawDottedLine(const DrawContext *draw, const View *view, Vec2 from, Vec2 to, Colour colour)
{
    int dots = (int)lround(vecDistance(from, to) / 16);
    double march = draw->stage.camera->settings.options.reducedMotion
                       ? 0.5
                       : (double)(draw->stage.ticks % 30) / 30;
    for (int i = 0; i < dots; i++) {
        drawShapeAt(draw, view, draw->stage.style->shapes.dot,
                    lerpVec(from, to, (i + march) / dots), 0.125, colour);
    }
}

static void drawEdge(Canvas *canvas, const TileRegion *region, Vec2 from, Vec2 to, double thickness)
{
    int pieces = region->pattern == PATTERN_DASHED ? 7 : 1;
    for (int i = 0; i < pieces; i += 2) {
        drawLine(canvas, lerpVec(from, to, (double)i / pieces),
                 lerpVec(from, to, (i + 1.0) / pieces), thickness, fadeColour(region->colour, 0.9));
    }
}

static void drawRegionTile(const DrawContext *draw, const View *view, const TileRegion *region,
                           Point tile)
{
    Canvas *canvas = &draw->engine->canvas;
    double thickness = fmax(1, 2 * fmin(view->scale, draw->engine->mapScale));
    Vec2 corners[4];
    screenCorners(view, tileRect(tile), corners);
    fillLargeQuad(canvas, corners, fadeColour(region->colour, region->fill));
    for (int i = 0; i < 2 && region->pattern == PATTERN_HATCHED; i++) {
        Vec2 from = lerpVec(corners[3], corners[2 * i], 0.5);
        drawLine(canvas, from, lerpVec(corners[1], corners[2 * i], 0.5), thickness,
                 fadeColour(region->colour, 0.35));
    }
    screenCorners(view, insetRect(tileRect(tile), region->inset), corners);
    for (int side = 0; side < STRAIGHT_DIRECTIONS; side++) {
        if (!region->contains(draw, addPoints(tile, DIRECTIONS[side]), region->detail)) {
            drawEdge(canvas, region, corners[side], corners[(side + 1) % 4], thickness);
        }
    }
}

static Box tilesOnScreen(const DrawContext *draw, const View *view)
{
    const Map *map = draw->stage.shown->map;
    return visibleCells(view, (Vec2){TILE_SIZE, TILE_SIZE}, (Point){map->width, map->height}, 0);
}

static void drawRegion(const DrawContext *draw, const View *view, const Route *candidates,
                       const TileRegion *region)
{
    Box screen = tilesOnScreen(draw, view);
    for (int i = 0; i < candidates->count; i++) {
        if (boxContains(screen, candidates->items[i]) &&
            region->contains(draw, candidates->items[i], region->detail)) {
            drawRegionTile(draw, view, region, candidates->items[i]);
        }
    }
}

static bool hasMark(const DrawContext *draw, Point tile, const void *detail)
{
    return isMarked(&draw->stage.player->preview, tile, *(const int *)detail);
}

static bool hasThreat(const DrawContext *draw, Point tile, const void *detail)
{
    const ThreatMap *threat = &draw->stage.player->preview.threat;
    EntityId enemy = *(const EntityId *)detail;
    return enemy == NO_ENTITY ? isThreatened(threat, draw->stage.shown->map, tile)
                              : threatens(threat, draw->stage.shown->map, enemy, tile);
}

static void drawMarkedTiles(const DrawContext *draw, const View *view)
{
    const MarkedTiles *marked = findMarkedTiles(&draw->cache->markedTiles, &draw->stage);
    Box screen = tilesOnScreen(draw, view);
    double pulse = 0.75 + 0.25 * sin((double)draw->stage.ticks * 0.1);
    for (int i = 0; i < marked->tiles.count; i++) {
        Point tile = marked->tiles.items[i];
        if (!boxContains(screen, tile)) {
            continue;
        }
        const Ability *ability = marked->abilities[tileIndex(draw->stage.shown->map, tile)];
        Colour colour = mixColours(paletteOf(draw->engine)->threat, ability->colour, 0.25);
        Vec2 corners[4];
        screenCorners(view, insetRect(tileRect(tile), 2), corners);
        fillQuad(&draw->engine->canvas, corners, fadeColour(colour, 0.3 * pulse));
        drawShapeAt(draw, view, draw->stage.style->shapes.mark, tileCentre(tile), 1,
                    fadeColour(colour, pulse));
    }
}

static void drawRegionInBox(const DrawContext *draw, const View *view, Box box,
                            const TileRegion *region)
{
    Box screen = tilesOnScreen(draw, view);
    for (int y = maxInt(box.from.y, screen.from.y); y <= minInt(box.to.y, screen.to.y); y++) {
        for (int x = maxInt(box.from.x, screen.from.x); x <= minInt(box.to.x, screen.to.x); x++) {
            if (region->contains(draw, (Point){x, y}, region->detail)) {
                drawRegionTile(draw, view, region, (Point){x, y});
            }
        }
    }
}

static bool isInExit(const DrawContext *draw, Point tile, const void *detail)
{
    return areaContains(detail, tile) &&
           (isWalkable(draw->stage.shown, tile) || !isTileKnown(draw->stage.shown, tile));
}

/* The areas that a side must reach are drawn even through the fog. Other teams' are hatched. */
static void drawExits(const DrawContext *draw, const View *view)
{
    const Map *map = draw->stage.shown->map;
    const Palette *colours = paletteOf(draw->engine);
    for (int i = 0; i < map->mission.objectives.count; i++) {
        const Objective *objective = &map->mission.objectives.items[i];
        bool own = isOwnObjective(map, objective, draw->stage.homeSide);
        if (objective->area.count > 0 && draw->stage.shown->objectives[i] == OBJECTIVE_OPEN) {
            drawRegionInBox(
                draw, view, tilesOnScreen(draw, view),
                &(TileRegion){isInExit, &objective->area,
                              own ? colours->good
                                  : sideColour(colours, map, sideOfObjective(map, objective)),
                              0.24, own ? PATTERN_PLAIN : PATTERN_HATCHED, 3});
        }
    }
}

typedef struct AuraReach {
    const Entity *bearer;
    int radius;
} AuraReach;

static bool isInAura(const DrawContext *draw, Point tile, const void *detail)
{
    const AuraReach *reach = detail;
    Point from = nearestTile(footprintOf(reach->bearer), tile);
    return withinRange(from, tile, reach->radius) && !isOpaque(draw->stage.shown, tile) &&
           hasLineOfSight(draw->stage.shown, from, tile);
}

static void drawAuraList(const DrawContext *draw, const View *view, const Entity *bearer,
                         const Features *features)
{
    for (int i = 0; i < features->auras.count; i++) {
        const Aura *aura = &features->auras.items[i];
        if (aura->radius > 0) {
            drawRegionInBox(draw, view, growBox(footprintOf(bearer), aura->radius),
                            &(TileRegion){isInAura, &(AuraReach){bearer, aura->radius},
                                          opaque(aura->status->colour), 0.14, PATTERN_DASHED, 7});
        }
    }
}

static void drawAurasOf(const DrawContext *draw, const View *view, EntityId id)
{
    if (id == NO_ENTITY || entityOf(draw->stage.shown, id)->gone) {
        return;
    }
    const Entity *bearer = entityOf(draw->stage.shown, id);
    drawAuraList(draw, view, bearer, &bearer->type->features);
    AttachmentList attachments = attachmentsOf(draw->stage.shown, id);
    for (int i = 0; i < attachments.count; i++) {
        if (attachments.items[i].turns != FROM_AURA) {
            drawAuraList(draw, view, bearer, &attachments.items[i].status->features);
        }
    }
}

static void drawAuras(const DrawContext *draw, const View *view)
{
    const Cursor *cursor = &draw->stage.hud->cursor;
    EntityId hovered = cursor->shown ? shownEntityAt(draw->stage.shown, cursor->tile) : NO_ENTITY;
    drawAurasOf(draw, view, hovered);
    if (draw->stage.activeUnit != hovered) {
        drawAurasOf(draw, view, draw->stage.activeUnit);
    }
}

static bool hasGroundForecast(const DrawContext *draw, Point tile, const void *detail)
{
    (void)draw;
    return samePoint(tile, ((const GroundForecast *)detail)->at);
}

static void drawGroundForecast(const DrawContext *draw, const Scenery *scenery, const View *view)
{
    const Forecast *forecast = &draw->stage.player->preview.forecast;
    Box screen = tilesOnScreen(draw, view);
    for (int i = 0; i < forecast->ground.count; i++) {
        const GroundForecast *ground = &forecast->ground.items[i];
        if (boxContains(screen, ground->at)) {
            drawTerrainSample(scenery, view, ground->terrain, ground->at, fadeColour(WHITE, 0.7));
            drawRegionTile(draw, view,
                           &(TileRegion){hasGroundForecast, ground, paletteOf(draw->engine)->text,
                                         0, PATTERN_DASHED, 3},
                           ground->at);
        }
    }
}

static void drawRanges(const DrawContext *draw, const View *view)
{
    const Player *player = draw->stage.player;
    const Preview *preview = &player->preview;
    const Palette *colours = paletteOf(draw->engine);
    if (player->showThreat) {
        /* Pointing at one enemy narrows it to that one. */
        EntityId enemy = draw->stage.hud->cursor.shown
                             ? unitAt(&preview->view, draw->stage.hud->cursor.tile)
                             : NO_ENTITY;
        enemy = enemy != NO_ENTITY && isEnemyOf(&preview->view, entityOf(&preview->view, enemy),
                                                draw->stage.homeSide)
                    ? enemy
                    : NO_ENTITY;
        drawRegion(draw, view, &preview->threat.marked,
                   &(TileRegion){hasThreat, &enemy, colours->threat, 0.13, PATTERN_HATCHED, 0});
    }
    if (player->showRange || player->armed) {
        drawRegion(
            draw, view, &preview->marked,
            &(TileRegion){hasMark, &(int){MARK_RANGE}, colours->attack, 0.09, PATTERN_DASHED, 4});
    }
    if (player->showMoves && !player->armed) {
        drawRegion(
            draw, view, &preview->marked,
            &(TileRegion){hasMark, &(int){MARK_MOVE}, colours->move, 0.15, PATTERN_PLAIN, 0});
    }
    drawRegion(draw, view, &preview->marked,
               &(TileRegion){hasMark, &(int){MARK_BLAST}, colours->bad, 0.3, PATTERN_HATCHED, 0});
}

static bool hasHarmfulGround(const Battle *view, Box footprint)
{
    FOR_EACH_TILE (tile, footprint) {
        if (insideMap(view->map, tile) && terrainAt(view, tile)->damage > 0) {
            return true;
        }
    }
    return false;
}

static void drawRoute(const DrawContext *draw, const View *view)
{
    const Preview *preview = &draw->stage.player->preview;
    const Palette *colours = paletteOf(draw->engine);
    const Entity *unit = entityOf(&preview->view, preview->key.selected);
    bool allowed = preview->click.refusal == ALLOWED;
    Point from = unit->at;
    for (int i = 0, moves = 0; i < preview->route.count && (allowed || moves < unit->ap); i++) {
        Point to = preview->route.items[i];
        Colour colour =
            fadeColour(moves == 0 ? colours->text : colours->accent, !allowed           ? 0.35
                                                                     : moves < unit->ap ? 1
                                                                                        : 0.55);
        drawDottedLine(draw, view, footprintCentre(from, unit->size),
                       footprintCentre(to, unit->size), colour);
        /* A walk of several moves has no forecast to give its damage. */
        if (preview->click.kind == CLICK_TRAVEL &&
            hasHarmfulGround(&preview->view, footprintAt(to, unit->size))) {
            drawShapeAt(draw, view, draw->stage.style->shapes.dot, footprintCentre(to, unit->size),
                        0.5, colours->ink);
            drawShapeAt(draw, view, draw->stage.style->icons.alert, footprintCentre(to, unit->size),
                        0.35, colours->bad);
        }
        if (moves < preview->stops.count && samePoint(to, preview->stops.items[moves])) {
            moves++;
            drawShapeAt(draw, view, draw->stage.style->shapes.ring, footprintCentre(to, unit->size),
                        i + 1 == preview->route.count ? unit->size - 0.3 : 0.45, colour);
        }
        from = to;
    }
}

static void drawHeatMap(const DrawContext *draw, const View *view)
{
    const Decision *decision = draw->stage.decision;
    const Palette *colours = paletteOf(draw->engine);
    Box screen = tilesOnScreen(draw, view);
    for (int i = 0; i < decision->tiles.count; i++) {
        if (!boxContains(screen, decision->tiles.items[i].at)) {
            continue;
        }
        /* By rank, since one deadly tile would squeeze all the rest into a single shade. */
        int worse = 0;
        int better = 0;
        for (int j = 0; j < decision->tiles.count; j += 1 + decision->tiles.count / MAX_RANKED) {
            worse += decision->tiles.items[j].score < decision->tiles.items[i].score;
            better += decision->tiles.items[j].score > decision->tiles.items[i].score;
        }
        double heat = worse + better > 0 ? (double)worse / (worse + better) : 0.5;
        Vec2 corners[4];
        screenCorners(view, insetRect(tileRect(decision->tiles.items[i].at), 2), corners);
        Colour cold = mixColours(colours->wizards, BLACK, 0.55);
        fillQuad(&draw->engine->canvas, corners,
                 fadeColour(heat < 0.6
                                ? mixColours(cold, colours->bad, heat / 0.6)
                                : mixColours(colours->bad, colours->accent, (heat - 0.6) / 0.4),
                            0.3 + 0.3 * heat));
    }
}

void drawGroundOverlays(const DrawContext *draw, const Scenery *scenery, const View *view)
{
    drawExits(draw, view);
    if (!draw->stage.backdrop) {
        drawAuras(draw, view);
    }
    if (draw->stage.player->preview.active && !hasOrders(draw->stage.player)) {
        drawRanges(draw, view);
        drawGroundForecast(draw, scenery, view);
        drawRoute(draw, view);
    }
    if (draw->stage.decision) {
        drawHeatMap(draw, view);
    }
    drawMarkedTiles(draw, view);
    if (draw->stage.hud->cursor.shown && !draw->stage.backdrop) {
        Vec2 corners[4];
        screenCorners(view, insetRect(tileRect(draw->stage.hud->cursor.tile), 2), corners);
        bool byMouse = !draw->stage.hud->cursor.byKeys;
        outlineQuad(&draw->engine->canvas, corners, draw->engine->mapScale * (byMouse ? 2 : 3),
                    fadeColour(WHITE, byMouse ? 0.35 : 0.9));
    }
}
