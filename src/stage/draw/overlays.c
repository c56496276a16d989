#include "stage/draw/overlays.h"

#include "engine/tile_layer.h"
#include "rules/query/objective_targets.h"
#include "stage/draw/arrows.h"
#include "stage/draw/intent_marks.h"
#include "stage/draw/preview_marks.h"
#include "stage/draw/tile_regions.h"

/* A tile of the heat map is ranked against a sample of at most this many. */
enum { MAX_RANKED = 500 };

static bool isInOpenArea(const DrawContext *draw, Point tile, const void *detail)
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
            RegionStyle style = {own ? colours->good
                                     : sideColour(colours, map, sideOfObjective(map, objective)),
                                 .fill = own ? 0.24 : 0, .hatch = own ? 0 : 0.5, .inset = 2};
            drawRegionInBox(draw, view, tilesOnScreen(draw, view),
                            &(TileRegion){isInOpenArea, &objective->area, style});
        }
    }
}

static void drawDeployment(const DrawContext *draw, const View *view)
{
    RegionStyle style = {paletteOf(draw->engine)->move, .fill = 0.22, .inset = 2, .thickness = 3};
    if (draw->stage.shown->placing) {
        drawRegionInBox(draw, view, tilesOnScreen(draw, view),
                        &(TileRegion){isInOpenArea, &draw->stage.shown->map->deployment, style});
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
            RegionStyle style = {opaque(aura->status->colour), .fill = 0.1, .inset = 6,
                                 .dashed = true};
            drawRegionInBox(draw, view, growBox(footprintOf(bearer), aura->radius),
                            &(TileRegion){isInAura, &(AuraReach){bearer, aura->radius}, style});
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

static void drawWatchedAreas(const DrawContext *draw, const View *view)
{
    const Battle *shown = draw->stage.shown;
    for (EntityId id = 0; id < shown->entities.count; id++) {
        if (isUnit(entityOf(shown, id)) && entityOf(shown, id)->watchRadius > 0) {
            drawWatchedArea(draw, view, shown, entityOf(shown, id), 0.6);
        }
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
    drawDeployment(draw, view);
    if (!draw->stage.backdrop) {
        drawAuras(draw, view);
    }
    drawWatchedAreas(draw, view);
    if (draw->stage.decision) {
        drawHeatMap(draw, view);
    }
    if (isPreviewShown(draw->stage.player)) {
        drawRanges(draw, view);
    }
    drawIntentsOnGround(draw, scenery, view);
}

void drawPointerOverlays(const DrawContext *draw, const Scenery *scenery, const View *view)
{
    if (isPreviewShown(draw->stage.player)) {
        drawPreviewOnGround(draw, scenery, view);
    }
    if (draw->stage.hud->cursor.shown && !draw->stage.backdrop) {
        Vec2 corners[4];
        screenCorners(view, insetRect(tileRect(draw->stage.hud->cursor.tile), 2), corners);
        bool byMouse = !draw->stage.hud->cursor.byKeys;
        outlineQuad(&draw->engine->canvas, corners, draw->engine->mapScale * (byMouse ? 2 : 3),
                    fadeColour(WHITE, byMouse ? 0.35 : 0.9));
    }
}
