/* What is drawn over the figures: the target, cover, objectives, last known positions and the AI's
 * plans. */
#include "stage/draw/arrows.h"
#include "stage/draw/figures.h"
#include "stage/draw/overlays.h"
#include "stage/state/intent_changes.h"
#include "stage/state/objective_marks.h"

static void drawPointer(const DrawContext *draw, Vec2 screen, Vec2 way, double pixels,
                        Colour colour)
{
    if (vecLength(way) > 0) {
        drawRotated(&draw->engine->canvas,
                    imageOf(&draw->engine->art, draw->stage.style->icons.arrow),
                    rectAround(screen, pixels, pixels), scaleVec(way, 1 / vecLength(way)), colour,
                    BLEND_NORMAL);
    }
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

static void drawTarget(const DrawContext *draw, const View *view)
{
    bool still = draw->stage.camera->settings.options.reducedMotion;
    double pulse = 1.2 + (still ? 0 : 0.06 * sin((double)draw->stage.ticks * 0.15));
    drawShapeAt(draw, view, draw->stage.style->shapes.reticle,
                tileCentre(draw->stage.player->target), pulse, paletteOf(draw->engine)->accent);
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
            drawPointer(draw, addVec(worldToScreen(view, from), scaleVec(way, reach)), way,
                        0.5 * TILE_SIZE * fmin(view->scale, 1.5 * draw->engine->mapScale), colour);
        }
    }
}

static void drawPlans(LabelLayout *layout)
{
    const DrawContext *draw = layout->draw;
    const View *view = layout->view;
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
        Label rank = {colour, .opacity = 1};
        addLabelPart(&rank, NULL, formatLine("%d", i + 1).text,
                     i == 0 ? colours->accent : colours->text);
        Vec2 middle = worldToScreen(view, at);
        double row = layout->height + 2;
        const Vec2 places[] = {middle, {middle.x, middle.y - row}, {middle.x, middle.y - 2 * row}};
        drawLabel(layout, &rank, places, COUNT_OF(places));
    }
}

void drawMarkers(LabelLayout *layout)
{
    const DrawContext *draw = layout->draw;
    const Player *player = draw->stage.player;
    Point stop;
    if (draw->stage.viewer != SIDE_NONE) {
        drawLastKnownPositions(draw, layout->view);
    }
    if (isPreviewShown(player) && player->hasTarget) {
        drawTarget(draw, layout->view);
    }
    if (isPreviewShown(player) && findPreviewedStop(&player->preview, &stop)) {
        drawCover(draw, layout->view, stop,
                  entityOf(&player->preview.view, player->preview.key.selected)->size);
    }
    if (draw->stage.decision) {
        drawPlans(layout);
    }
}

/* Above the box, or else beside it. */
static void drawObjectiveBadge(LabelLayout *layout, const char *icon, Rect box, double opacity)
{
    const Palette *colours = paletteOf(layout->draw->engine);
    Label label = {colours->accent, opacity, .isSolid = true};
    addLabelPart(&label, icon, "", colours->ink);
    Vec2 middle = rectCentre(box);
    double beside = (0.8 * box.w + labelWidth(layout, &label)) / 2;
    const Vec2 places[] = {{middle.x, box.y - layout->height / 3},
                           {middle.x + beside, box.y + layout->height / 2},
                           {middle.x - beside, box.y + layout->height / 2},
                           {middle.x + beside, middle.y},
                           {middle.x - beside, middle.y}};
    drawLabel(layout, &label, places, COUNT_OF(places));
}

void drawObjectiveMarks(LabelLayout *layout, double between)
{
    const DrawContext *draw = layout->draw;
    const Mission *mission = &draw->stage.shown->map->mission;
    if (draw->stage.backdrop || !hasRoomForLabels(layout)) {
        return;
    }
    for (EntityId id = 0; id < draw->stage.actors->count; id++) {
        const EntityType *type = typeInView(draw, layout->view, id);
        const char *icon = type ? objectiveMarkOf(&draw->stage, id) : NULL;
        if (icon) {
            drawObjectiveBadge(layout, icon,
                               figureBox(draw, layout->view, type, drawnPlace(draw, id, between)),
                               draw->stage.actors->items[id].opacity);
        }
    }
    for (int i = 0; i < mission->objectives.count; i++) {
        Vec2 middle;
        if (findAreaToReach(&draw->stage, i, &middle)) {
            drawObjectiveBadge(
                layout, objectiveIcon(&draw->stage, &mission->objectives.items[i]),
                rectAround(worldToScreen(layout->view, middle), TILE_SIZE * layout->view->scale, 0),
                1);
        }
    }
}
