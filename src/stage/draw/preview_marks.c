#include "stage/draw/preview_marks.h"

#include "rules/query/intents.h"
#include "stage/draw/arrows.h"
#include "stage/draw/figures.h"
#include "stage/draw/forecast_marks.h"
#include "stage/draw/tile_regions.h"

static bool hasMark(const DrawContext *draw, Point tile, const void *detail)
{
    return isMarked(&draw->stage.player->preview, tile, *(const int *)detail);
}

static void drawMarked(const DrawContext *draw, const View *view, int mark, RegionStyle style)
{
    drawRegion(draw, view, &draw->stage.player->preview.marked,
               &(TileRegion){hasMark, &mark, style});
}

/* The outline takes in a lone obstacle or unit, since a box round each would only be clutter. */
static bool isInMoveRange(const DrawContext *draw, Point tile, const void *detail)
{
    (void)detail;
    const Preview *preview = &draw->stage.player->preview;
    const Battle *view = &preview->view;
    if (isMarked(preview, tile, MARK_MOVE)) {
        return true;
    }
    int sides = 0;
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        sides += isMarked(preview, addPoints(tile, DIRECTIONS[i]), MARK_MOVE);
    }
    return sides >= 3 && !isOpaque(view, tile) &&
           (!isWalkable(view, tile) || shownEntityAt(view, tile) != NO_ENTITY);
}

static void drawMoveRange(const DrawContext *draw, const View *view)
{
    const Preview *preview = &draw->stage.player->preview;
    Box box = footprintOf(entityOf(&preview->view, preview->key.selected));
    for (int i = 0; i < preview->marked.count; i++) {
        Point tile = preview->marked.items[i];
        if (isMarked(preview, tile, MARK_MOVE)) {
            box = (Box){{minInt(box.from.x, tile.x), minInt(box.from.y, tile.y)},
                        {maxInt(box.to.x, tile.x), maxInt(box.to.y, tile.y)}};
        }
    }
    RegionStyle style = {.colour = fadeColour(paletteOf(draw->engine)->move, 0.9)};
    drawRegionInBox(draw, view, box, &(TileRegion){isInMoveRange, NULL, style});
}

static bool hasThreat(const DrawContext *draw, Point tile, const void *detail)
{
    const ThreatMap *threat = &draw->stage.player->preview.threat;
    EntityId enemy = *(const EntityId *)detail;
    return enemy == NO_ENTITY ? isThreatened(threat, draw->stage.shown->map, tile)
                              : threatens(threat, draw->stage.shown->map, enemy, tile);
}

void drawRanges(const DrawContext *draw, const View *view)
{
    const Player *player = draw->stage.player;
    const Preview *preview = &player->preview;
    const Palette *colours = paletteOf(draw->engine);
    RegionStyle reach = {fadeColour(colours->threat, 0.75), .fill = 0.05, .dashed = true};
    if (player->showThreat || (preview->view.placing && preview->pointedEnemy != NO_ENTITY)) {
        drawRegion(draw, view, &preview->threat.marked,
                   &(TileRegion){hasThreat, &preview->pointedEnemy, reach});
    }
    if (!player->armed) {
        drawMarked(draw, view, MARK_ENEMY_REACH, reach);
    }
    if (player->showRange || player->armed) {
        drawMarked(draw, view, MARK_RANGE,
                   (RegionStyle){fadeColour(colours->attack, 0.55), .inset = 1, .dashed = true});
    }
    if (player->showMoves && !player->armed) {
        drawMoveRange(draw, view);
    }
}

typedef struct Watch {
    const Battle *battle;
    const Entity *unit;
} Watch;

static bool isWatched(const DrawContext *draw, Point tile, const void *detail)
{
    (void)draw;
    const Watch *watch = detail;
    return isTileKnown(watch->battle, tile) && !isOpaque(watch->battle, tile) &&
           watchesTile(watch->battle, watch->unit, tile) &&
           hasLineOfSight(watch->battle, nearestTile(footprintOf(watch->unit), tile), tile);
}

void drawWatchedArea(const DrawContext *draw, const View *view, const Battle *battle,
                     const Entity *unit, double opacity)
{
    const Palette *colours = paletteOf(draw->engine);
    bool hostile = isEnemyOf(battle, unit, draw->stage.homeSide);
    Colour colour = fadeColour(hostile ? colours->threat : colours->attack, opacity);
    drawRegionInBox(
        draw, view, growBox(footprintAt(unit->watchAt, 1), unit->watchRadius),
        &(TileRegion){isWatched, &(Watch){battle, unit}, {colour, .fill = 0.12, .inset = 5}});
    drawShapeAt(draw, view, draw->stage.style->icons.eye, tileCentre(unit->watchAt), 0.45, colour);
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
    const Shapes *shapes = &draw->stage.style->shapes;
    const Entity *unit = entityOf(&preview->view, preview->key.selected);
    bool allowed = preview->click.refusal == ALLOWED;
    int movesNow = previewedMovesLeft(preview);
    Point from = unit->at;
    for (int i = 0, moves = 0; i < preview->route.count && (allowed || moves < movesNow); i++) {
        Point to = preview->route.items[i];
        Vec2 place = footprintCentre(to, unit->size);
        Colour colour =
            fadeColour(moves == 0 ? colours->text : colours->accent, !allowed           ? 0.35
                                                                     : moves < movesNow ? 1
                                                                                        : 0.55);
        drawDottedLine(draw, view, footprintCentre(from, unit->size), place, colour);
        /* A walk of several moves has no forecast to give its damage. */
        if (preview->click.kind == CLICK_TRAVEL &&
            hasHarmfulGround(&preview->view, footprintAt(to, unit->size))) {
            drawShapeAt(draw, view, shapes->dot, place, 0.5, colours->ink);
            drawShapeAt(draw, view, draw->stage.style->icons.alert, place, 0.35, colours->bad);
        }
        if (moves < preview->stops.count && samePoint(to, preview->stops.items[moves])) {
            moves++;
            drawShapeAt(draw, view, shapes->ring, place,
                        i + 1 == preview->route.count ? unit->size - 0.3 : 0.45, colour);
        }
        from = to;
    }
}

static void drawAim(const DrawContext *draw, const View *view)
{
    const Preview *preview = &draw->stage.player->preview;
    const Battle *battle = battleForForecast(preview);
    Vec2 from = tileCentre(muzzleOf(battle, &preview->aim));
    Vec2 to = tileCentre(preview->aim.at);
    double clear = TILE_SIZE * 0.4 / fmax(TILE_SIZE, vecDistance(from, to));
    drawDottedLine(draw, view, lerpVec(from, to, clear), lerpVec(to, from, clear),
                   paletteOf(draw->engine)->accent);
    if (preview->aim.ability->watch > 0) {
        Entity watcher = *entityOf(battle, preview->aim.caster);
        watcher.watchAt = preview->aim.at;
        watcher.watchRadius = preview->aim.ability->watch;
        drawWatchedArea(draw, view, battle, &watcher, 1);
    }
}

static void drawDisplacements(const DrawContext *draw, const View *view)
{
    const Preview *preview = &draw->stage.player->preview;
    const Battle *battle = battleForForecast(preview);
    Point stop;
    bool walks = findPreviewedStop(preview, &stop);
    for (int i = 0; i < preview->forecast.units.count; i++) {
        const UnitForecast *unitForecast = &preview->forecast.units.items[i];
        EntityId id = unitForecast->entity;
        if (unitForecast->moved && shownTypeOf(battle, id)) {
            const Entity *entity = entityOf(battle, id);
            Point start = walks && id == preview->key.selected ? stop : entity->at;
            drawDisplacement(draw, view, entity->type, start, unitForecast->endsAt,
                             paletteOf(draw->engine)->accent);
        }
    }
    if (walks) {
        drawFaintFigure(draw, view, entityOf(&preview->view, preview->key.selected)->type, stop);
    }
}

void drawPreviewOnGround(const DrawContext *draw, const Scenery *scenery, const View *view)
{
    const Preview *preview = &draw->stage.player->preview;
    Colour colour = paletteOf(draw->engine)->attack;
    bool aims = preview->aiming && preview->aimRefusal == ALLOWED;
    if (aims && preview->aim.ability->intent != INTENT_NONE) {
        return; /* it is drawn with the other intents */
    }
    drawNewGround(draw, scenery, view, &preview->forecast, colour);
    drawMarked(draw, view, MARK_BLAST, (RegionStyle){colour, .fill = 0.2, .inset = 1});
    drawRoute(draw, view);
    if (aims) {
        drawAim(draw, view);
    }
    drawDisplacements(draw, view);
    drawArrivals(draw, view, &preview->forecast);
}
