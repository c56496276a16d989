/* What is drawn over the figures: the aim, forecasts, chances to hit, last known positions and
 * the AI's plans. */
#include "stage/cards/describe.h"
#include "stage/draw/figures.h"
#include "stage/draw/overlays.h"
#include "ui/ui.h"

enum { TAG_HEIGHT = 20, TAG_ICON = 14, MAX_TAGS = 6, MAX_TAG_ROWS = 48 };

typedef struct Tag {
    const char *icon; /* may be NULL */
    Line text;
    Colour colour;
} Tag;

/* The rows of tags in this frame so far, in points. */
typedef struct TagRows {
    Rect rows[MAX_TAG_ROWS];
    int count;
} TagRows;

/* Lifts the row clear of any other that it would cover. */
static Rect placeRow(TagRows *placed, Rect row)
{
    for (int i = 0; i < placed->count; i++) {
        if (rectsOverlap(insetRect(row, 1.5), placed->rows[i])) {
            row.y = placed->rows[i].y - TAG_HEIGHT - 1;
            i = -1;
        }
    }
    if (placed->count < MAX_TAG_ROWS) {
        placed->rows[placed->count++] = row;
    }
    return row;
}

/* A row of small labels, the same size at every zoom, `height` tiles above a place in the world. */
static void drawTags(const DrawContext *draw, const View *view, TagRows *placed, Vec2 world,
                     double height, const Tag *tags, int count)
{
    Engine *engine = draw->engine;
    TextStyle style = {.role = FONT_BOLD, .size = 13};
    double widths[MAX_TAGS];
    double total = 0;
    for (int i = 0; i < count; i++) {
        widths[i] = textWidth(&engine->fonts, style, tags[i].text.text) +
                    (tags[i].icon ? TAG_ICON + (*tags[i].text.text ? 3 : -4) : 0) + 10;
        total += widths[i] + 2;
    }
    Vec2 at = worldToScreen(view, world);
    at = scaleVec((Vec2){at.x, at.y - height * TILE_SIZE * view->scale}, 1 / engine->pointScale);
    Rect row = count > 0 ? placeRow(placed, rectAround(at, total, TAG_HEIGHT)) : (Rect){0};
    engine->canvas.scale = engine->pointScale;
    for (int i = 0; i < count; i++) {
        Rect box = cutLeft(&row, widths[i]);
        cutLeft(&row, 2);
        style.colour = tags[i].colour;
        fillRounded(&engine->canvas, box, 6, paletteOf(engine)->panel, paletteOf(engine)->panel);
        outlineRounded(&engine->canvas, box, 6, 1, style.colour);
        cutLeft(&box, *tags[i].text.text ? 5 : 3);
        if (tags[i].icon) {
            drawFitted(&engine->canvas, imageOf(&engine->art, tags[i].icon),
                       cutLeft(&box, TAG_ICON), style.colour);
            cutLeft(&box, 3);
        }
        drawText(&engine->fonts, style, (Vec2){box.x, rectCentre(box).y}, tags[i].text.text);
    }
    engine->canvas.scale = 1;
}

/* Tags go over the unit's head, or at its feet if another unit stands behind it. */
static void drawUnitTags(const DrawContext *draw, const View *view, TagRows *placed,
                         const Entity *unit, Point tile, const Tag *tags, int count)
{
    Rect screen = insetRect((Rect){0, 0, view->size.x, view->size.y}, -2 * TILE_SIZE * view->scale);
    if (count == 0 || !rectContains(screen, worldToScreen(view, tileCentre(tile)))) {
        return;
    }
    const Sheet *sheet = sheetOf(&draw->engine->art, unit->type->sprite);
    double head =
        enlargementOf(sheet, unit->size) * sheet->size.y * (1 - sheet->frames->visiblePart.y) -
        unit->size / 2.0;
    Point behind = addPoints(tile, mapDirection(view->facing, 0));
    bool crowded =
        unit->size == 1 && unitAt(&draw->stage.player->preview.view, behind) != NO_ENTITY;
    drawTags(draw, view, placed, footprintCentre(tile, unit->size),
             crowded ? -0.2 : fmax(0.85, head), tags, count);
}

static void drawArrow(const DrawContext *draw, Vec2 screen, Vec2 way, double pixels, Colour colour)
{
    if (vecLength(way) > 0) {
        drawRotated(&draw->engine->canvas,
                    imageOf(&draw->engine->art, draw->stage.style->icons.arrow),
                    rectAround(screen, pixels, pixels), scaleVec(way, 1 / vecLength(way)), colour,
                    BLEND_NORMAL);
    }
}

static void drawDisplacement(const DrawContext *draw, const View *view, const Entity *entity,
                             Point start, Point end)
{
    Colour colour = paletteOf(draw->engine)->text;
    const Sheet *sheet = sheetOf(&draw->engine->art, entity->type->sprite);
    Vec2 from = footprintCentre(start, entity->size);
    Vec2 to = footprintCentre(end, entity->size);
    drawUpright(&draw->engine->canvas, view, sheet, sheet->frames, to, entity->size, false,
                fadeColour(entity->type->tint, 0.55), BLEND_NORMAL);
    drawDottedLine(draw, view, from, to, colour);
    drawArrow(draw, worldToScreen(view, lerpVec(from, to, 0.6)),
              rotateVecBy(subtractVec(to, from), view->turn), 0.45 * TILE_SIZE * view->scale,
              colour);
}

/* Returns how many there are. */
static int listForecastTags(const DrawContext *draw, const UnitForecast *unitForecast,
                            const Entity *unit, Tag tags[MAX_TAGS])
{
    const Palette *colours = paletteOf(draw->engine);
    const Icons *icons = &draw->stage.style->icons;
    Colour colour =
        isAllyOf(draw->stage.shown, unit, draw->stage.homeSide) ? colours->bad : colours->accent;
    const Preview *preview = &draw->stage.player->preview;
    bool exact = !preview->forecast.cutShort;
    if (exact && oddsInPercent(unitForecast->deathOdds) == 100) {
        tags[0] = (Tag){icons->skull, {""}, colour};
        return 1;
    }
    int count = 0;
    if (unitForecast->absorbed.high > 0) {
        tags[count++] = (Tag){icons->cover, describeRange(unitForecast->absorbed), colours->ammo};
    }
    if (unitForecast->damage.high > 0) {
        tags[count++] =
            (Tag){icons->heart,
                  formatLine("%s%s", describeRange(unitForecast->damage).text,
                             isHarmUncertain(preview, &preview->forecast, unitForecast) ? "?" : ""),
                  colour};
    } else if (unitForecast->resists && unitForecast->harmOdds == 0) {
        tags[count++] = (Tag){icons->heart, {"0"}, colours->dim};
    }
    if (unitForecast->deathOdds > 0) {
        Line odds = SAY(&draw->engine->strings, "menu.percent",
                        NUMBER_ARG("count", oddsInPercent(unitForecast->deathOdds)));
        tags[count++] = (Tag){icons->skull, exact ? odds : (Line){"?"}, colour};
    }
    if (unitForecast->healing.high > 0) {
        tags[count++] =
            (Tag){icons->heart, formatLine("+%s", describeRange(unitForecast->healing).text),
                  colours->good};
    }
    if (unitForecast->newType) {
        tags[count++] =
            (Tag){icons->rotate,
                  formatLine("%s", translate(&draw->engine->strings, unitForecast->newType->name)),
                  colours->text};
    }
    if (unitForecast->changesSide) {
        tags[count++] = (Tag){
            icons->ally, formatLine("%s", phrase(&draw->engine->strings, "forecast.changes_side")),
            colours->text};
    }
    return count;
}

static void drawUnitForecast(const DrawContext *draw, const View *view, TagRows *placed,
                             const UnitForecast *unitForecast)
{
    const Preview *preview = &draw->stage.player->preview;
    const Battle *battle = battleForForecast(preview);
    if (unitForecast->entity >= battle->entities.count ||
        !isUnit(entityOf(battle, unitForecast->entity))) {
        return;
    }
    const Entity *unit = entityOf(battle, unitForecast->entity);
    bool walks = !preview->aiming && !preview->usesObject && preview->route.count > 0 &&
                 unitForecast->entity == preview->key.selected;
    int moves = walks ? minInt(preview->stops.count, unit->ap) : 0;
    Point start = moves > 0 ? preview->stops.items[moves - 1] : unit->at;
    Point end = unitForecast->moved ? unitForecast->endsAt : start;
    if (!samePoint(start, end)) {
        drawDisplacement(draw, view, unit, start, end);
    }
    Tag tags[MAX_TAGS];
    int count = listForecastTags(draw, unitForecast, unit, tags);
    drawUnitTags(draw, view, placed, unit, end, tags, count);
}

/* A large unit has cover only where the whole of one edge does. */
static bool hasCoverTowards(const Battle *view, Box footprint, Point way)
{
    FOR_EACH_TILE (tile, footprint) {
        Point beside = addPoints(tile, way);
        if (!boxContains(footprint, beside) &&
            (!isTileKnown(view, beside) || terrainAt(view, beside)->cover <= 0)) {
            return false;
        }
    }
    return true;
}

static void drawCover(const DrawContext *draw, const View *view, Point stand, int size)
{
    const Palette *colours = paletteOf(draw->engine);
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        Point way = DIRECTIONS[i];
        if (hasCoverTowards(draw->stage.shown, footprintAt(stand, size), way)) {
            Vec2 edge = addVec(footprintCentre(stand, size),
                               scaleVec((Vec2){way.x, way.y}, size * TILE_SIZE / 2.0));
            drawShapeAt(draw, view, draw->stage.style->shapes.dot, edge, 0.48, colours->ink);
            drawShapeAt(draw, view, draw->stage.style->icons.cover, edge, 0.36, colours->move);
        }
    }
}

/* Over each enemy: the chance to hit it from the tile pointed at, and whether it could hit back. */
static void drawHitChances(const DrawContext *draw, const View *view, TagRows *placed)
{
    const Preview *preview = &draw->stage.player->preview;
    const Palette *colours = paletteOf(draw->engine);
    const Icons *icons = &draw->stage.style->icons;
    const Entity *unit = entityOf(&preview->view, preview->key.selected);
    bool walks = preview->stops.count > 0 && preview->click.refusal == ALLOWED;
    Point stand = walks ? preview->stops.items[preview->stops.count - 1] : unit->at;
    for (int i = 0; i < preview->threat.enemies.count && unit->ap > 0; i++) {
        EntityId enemy = preview->threat.enemies.items[i];
        int chance = preview->click.kind == CLICK_TRAVEL && walks
                         ? -1
                         : previewedChance(&draw->stage.player->preview, enemy);
        Tag tags[2];
        int count = 0;
        if (chance >= 0) {
            tags[count++] =
                (Tag){icons->attack,
                      SAY(&draw->engine->strings, "menu.percent", NUMBER_ARG("count", chance)),
                      colours->accent};
        }
        if (walks && threatensBox(&preview->threat, draw->stage.shown->map, enemy,
                                  footprintAt(stand, unit->size))) {
            tags[count++] = (Tag){icons->threat, {""}, colours->threat};
        }
        if (!previewedForecast(&draw->stage.player->preview, enemy)) {
            const Entity *target = entityOf(&preview->view, enemy);
            drawUnitTags(draw, view, placed, target, target->at, tags, count);
        }
    }
    if (walks) {
        drawCover(draw, view, stand, unit->size);
    }
}

static void drawAim(const DrawContext *draw, const View *view)
{
    const Player *player = draw->stage.player;
    const Preview *preview = &player->preview;
    const Palette *colours = paletteOf(draw->engine);
    if (preview->aiming && preview->aimRefusal == ALLOWED) {
        Vec2 from = tileCentre(muzzleOf(battleForForecast(preview), &preview->aim));
        Vec2 to = tileCentre(preview->aim.at);
        double clear = TILE_SIZE * 0.4 / fmax(TILE_SIZE, vecDistance(from, to));
        drawDottedLine(draw, view, lerpVec(from, to, clear), lerpVec(to, from, clear),
                       colours->accent);
    }
    if (player->hasTarget) {
        double pulse = 1.1 + 0.06 * sin((double)draw->stage.ticks * 0.15);
        drawShapeAt(draw, view, draw->stage.style->shapes.reticle, tileCentre(player->target),
                    pulse, colours->accent);
    }
}

/* An enemy that was heard gives away only its direction, by an arrow beside the listener. */
static void drawLastKnownPositions(const DrawContext *draw, const View *view)
{
    const Palette *colours = paletteOf(draw->engine);
    EntityId listener = draw->stage.activeUnit;
    for (EntityId id = 0; id < draw->stage.shown->entities.count; id++) {
        const Entity *hidden = entityOf(draw->stage.shown, id);
        const LastKnownPosition *lastKnown = &hidden->lastKnown;
        if (!lastKnown->active || !hidden->gone) {
            continue;
        }
        Colour colour = sideColour(colours, draw->stage.shown->map, hidden->side);
        if (!lastKnown->heard) {
            const Sheet *sheet = sheetOf(&draw->engine->art, draw->stage.style->icons.eye);
            double size = 0.45 * TILE_SIZE * view->scale;
            drawFitted(&draw->engine->canvas, sheet->frames,
                       rectAround(worldToScreen(view, tileCentre(lastKnown->at)), size, size),
                       fadeColour(colour, 0.5));
        } else if (listener != NO_ENTITY &&
                   isAllyOf(draw->stage.shown, entityOf(draw->stage.shown, listener),
                            draw->stage.viewer)) {
            Vec2 from = draw->stage.actors->items[listener].at;
            Vec2 way = rotateVecBy(subtractVec(tileCentre(lastKnown->at), from), view->turn);
            double reach = (1.15 + 0.08 * sin((double)draw->stage.ticks * 0.1)) * TILE_SIZE *
                           view->scale / fmax(1, vecLength(way));
            drawArrow(draw, addVec(worldToScreen(view, from), scaleVec(way, reach)), way,
                      0.5 * TILE_SIZE * fmin(view->scale, 1.5 * draw->engine->mapScale), colour);
        }
    }
}

static void drawPlans(const DrawContext *draw, const View *view, TagRows *placed)
{
    const Decision *decision = draw->stage.decision;
    const Palette *colours = paletteOf(draw->engine);
    if (draw->stage.activeUnit == NO_ENTITY) {
        return;
    }
    const Entity *unit = entityOf(draw->stage.shown, draw->stage.activeUnit);
    for (int i = decision->planCount - 1; i >= 0; i--) {
        const Plan *plan = &decision->plans[i];
        Vec2 at = footprintCentre(unit->at, unit->size);
        Colour colour = i == 0 ? colours->text : fadeColour(colours->dim, 0.7);
        for (int j = 0; j < plan->stepCount; j++) {
            const Command *step = &plan->steps[j];
            Vec2 to = footprintCentre(step->target, step->kind == COMMAND_MOVE ? unit->size : 1);
            if (commandHas(step, NEEDS_TILE)) {
                drawDottedLine(draw, view, at, to,
                               step->kind == COMMAND_CAST
                                   ? fadeColour(step->ability->colour, colour.a / 255.0)
                                   : colour);
            }
            at = step->kind == COMMAND_MOVE ? to : at;
        }
        drawTags(draw, view, placed, at, 0.3,
                 &(Tag){NULL, formatLine("%d", i + 1), i == 0 ? colours->accent : colours->text},
                 1);
    }
}

void drawMarkers(const DrawContext *draw, const View *view)
{
    const Preview *preview = &draw->stage.player->preview;
    TagRows placed = {.count = 0};
    if (draw->stage.viewer != SIDE_NONE) {
        drawLastKnownPositions(draw, view);
    }
    if (preview->active && !hasOrders(draw->stage.player)) {
        drawAim(draw, view);
        drawHitChances(draw, view, &placed);
        for (int i = 0; i < preview->forecast.units.count; i++) {
            drawUnitForecast(draw, view, &placed, &preview->forecast.units.items[i]);
        }
    }
    if (draw->stage.decision) {
        drawPlans(draw, view, &placed);
    }
}
