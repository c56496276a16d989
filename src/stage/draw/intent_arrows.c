/* The arrow of an aimed intent, and the arc of any other. Each runs under the figures, so that it
 * hides none that it passes. Only its tip is drawn over them, to show whom it is for, and a thin
 * line by which an arc can be followed. */
#include "stage/draw/arrows.h"
#include "stage/draw/intent_painter.h"

/* How far before its target a broken arc stops, in tiles. */
#define ARC_BREAK 1.7

/* In tiles. */
#define TIP_LENGTH 0.55

enum { ARC_SAMPLES = 16 };
/* With more intents than this, choosing how each arc bends would take too long. */
enum { MAX_ROUTED_INTENTS = 32 };

/* The middle of the caster as the intent lands. False if there is none to show. */
static bool findCaster(const IntentPainter *painter, Vec2 *world, int *size)
{
    const Battle *battle = painter->emphasis == EMPHASIS_FAINT
                               ? painter->draw->stage.shown
                               : &intentsOnShow(&painter->draw->stage)->turn.beforeEnd;
    EntityId id = painter->landing->caster;
    if (!shownTypeOf(battle, id)) {
        return false;
    }
    *world = entityCentre(entityOf(battle, id));
    *size = entityOf(battle, id)->size;
    return true;
}

static Arrow arrowOf(const IntentPainter *painter, Vec2 from, Vec2 to)
{
    return (Arrow){from, to, painter->colour, .thickness = painter->thickness};
}

/* How far from a figure's middle an arrow to it ends, in tiles. A figure is taller than its tile.
 */
static double gapBeforeFigure(const IntentPainter *painter, const Arrow *arrow)
{
    Vec2 way =
        subtractVec(pointOnArrow(painter->view, arrow, 1), pointOnArrow(painter->view, arrow, 0.9));
    double down = fmax(0, way.y / fmax(1, vecLength(way)));
    return fmin(0.42 + 0.42 * down * down, 0.4 * vecDistance(arrow->from, arrow->to) / TILE_SIZE);
}

/* An area round its caster has a short arrow each way. */
static void drawOutwardArrows(const IntentPainter *painter)
{
    Vec2 centre;
    int size = 1;
    if (!findCaster(painter, &centre, &size)) {
        return;
    }
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Vec2 way = scaleVec((Vec2){DIRECTIONS[i].x, DIRECTIONS[i].y}, TILE_SIZE * size / 2.0);
        Vec2 end = addVec(centre, scaleVec(way, 1 + 1.0 / size));
        if (hasTile(&painter->intent->tiles, tileAt(end))) {
            Arrow arrow = arrowOf(painter, addVec(centre, way), end);
            arrow.startGap = 0.05;
            drawArrow(painter->draw, painter->view, &arrow);
        }
    }
}

/* For a shape with a direction, the furthest of its tiles along that. */
Point endOfAim(const IntentPainter *painter)
{
    const Landing *landing = painter->landing;
    const Battle *shown = painter->draw->stage.shown;
    if (!hasDirection(painter->ability)) {
        return isOpaque(shown, landing->at) ? painter->intent->flightEnd : landing->at;
    }
    Point end = landing->at;
    for (int step = 1; step <= 2 * MAX_RANGE; step++) {
        Point tile = tileOnLine(shown, landing->from, landing->at, step);
        end = hasTile(&painter->intent->tiles, tile) ? tile : end;
    }
    return end;
}

/* False if there is no caster to show, or it aims in no direction. */
static bool findAimArrow(const IntentPainter *painter, Arrow *arrow)
{
    Vec2 caster;
    int size = 1;
    if (painter->ability->intent != INTENT_AIMED || !findCaster(painter, &caster, &size) ||
        samePoint(painter->landing->from, painter->landing->at)) {
        return false;
    }
    Point end = endOfAim(painter);
    const Battle *battle = &intentsOnShow(&painter->draw->stage)->turn.beforeEnd;
    *arrow = arrowOf(painter, tileCentre(painter->landing->from), tileCentre(end));
    arrow->startGap = 0.25;
    arrow->endGap =
        shownEntityAt(battle, end) != NO_ENTITY ? gapBeforeFigure(painter, arrow) : -0.15;
    arrow->thickness += 1;
    return true;
}

/* Past whatever it hits, dashes show how far it could fly. */
static void drawAimArrow(const IntentPainter *painter)
{
    Arrow arrow;
    if (!findAimArrow(painter, &arrow)) {
        drawOutwardArrows(painter);
        return;
    }
    drawArrow(painter->draw, painter->view, &arrow);
    if (!hasDirection(painter->ability) && painter->emphasis != EMPHASIS_FAINT) {
        drawArrow(painter->draw, painter->view,
                  &(Arrow){arrow.to, tileCentre(painter->intent->flightEnd),
                           fadeColour(painter->colour, 0.6), .thickness = 2, .startGap = 0.45,
                           .endGap = -0.3, .dashed = true, .headless = true});
    }
}

/* How many points along the arc lie on a unit or its hat, other than the units at its ends. */
static int countCrossings(const IntentPainter *painter, const Arrow *arc)
{
    const Battle *battle = &intentsOnShow(&painter->draw->stage)->turn.beforeEnd;
    const View *view = painter->view;
    int count = 0;
    for (int i = 1; i < ARC_SAMPLES; i++) {
        Vec2 point = pointOnArrow(view, arc, (double)i / ARC_SAMPLES);
        point.y += 0.2 * TILE_SIZE * view->scale;
        Point tile = tileAt(screenToWorld(view, point));
        EntityId id = insideMap(battle->map, tile) ? unitAt(battle, tile) : NO_ENTITY;
        count += id != NO_ENTITY && id != painter->landing->caster &&
                 !occupies(entityOf(battle, id), painter->landing->at);
    }
    return count;
}

static double chooseBend(const IntentPainter *painter, Arrow arc)
{
    static const double BENDS[] = {1, 1.6, -1, -1.6, 0.4};
    double best = BENDS[0];
    for (int i = 0, least = ARC_SAMPLES; i < COUNT_OF(BENDS) && least > 0; i++) {
        arc.bend = BENDS[i];
        int crossings = countCrossings(painter, &arc);
        best = crossings < least ? BENDS[i] : best;
        least = minInt(least, crossings);
    }
    return best;
}

/* From the caster to where it lands. False if there is nothing to join. */
static bool findArc(const IntentPainter *painter, Arrow *arc)
{
    Vec2 caster;
    int size = 1;
    if (painter->ability->intent == INTENT_AIMED || !findCaster(painter, &caster, &size)) {
        return false;
    }
    *arc = arrowOf(painter, caster, tileCentre(painter->landing->at));
    bool isRouted = painter->ability->intent == INTENT_LOCKED &&
                    painter->draw->stage.intents->list.count <= MAX_ROUTED_INTENTS;
    arc->bend = isRouted ? chooseBend(painter, *arc) : 1;
    double tiles = vecDistance(arc->from, arc->to) / TILE_SIZE;
    arc->startGap = fmin(0.42 * size, 0.22 * tiles);
    arc->endGap = gapBeforeFigure(painter, arc);
    return tiles > size / 2.0;
}

/* As a share of its length. */
static double breakOf(const Arrow *arc)
{
    return fmax(0.45, 1 - ARC_BREAK * TILE_SIZE / vecDistance(arc->from, arc->to));
}

/* A broken arc is solid as far as its label, and dashed from there on. */
static void drawArc(const IntentPainter *painter)
{
    Arrow arc;
    if (!findArc(painter, &arc)) {
        return;
    }
    double tiles = vecDistance(arc.from, arc.to) / TILE_SIZE;
    if (painter->ability->intent != INTENT_LOCKED) {
        arc.dashed = arc.headless = true;
        arc.thickness *= 0.55;
        arc.colour = fadeColour(arc.colour, painter->emphasis == EMPHASIS_PICKED ? 1 : 0.55);
    } else if (isBroken(painter)) {
        arc.colour = isStopped(painter->intent)
                         ? fadeColour(paletteOf(painter->draw->engine)->dim, arc.colour.a / 255.0)
                         : arc.colour;
        Arrow rest = arc;
        rest.startGap = breakOf(&arc) * tiles;
        rest.dashed = true;
        rest.headless = isStopped(painter->intent);
        rest.thickness = 2;
        drawArrow(painter->draw, painter->view, &rest);
        arc.endGap = (1 - breakOf(&arc)) * tiles;
        arc.headless = true;
    }
    drawArrow(painter->draw, painter->view, &arc);
}

void drawIntentArrow(const IntentPainter *painter)
{
    (painter->ability->intent == INTENT_AIMED ? drawAimArrow : drawArc)(painter);
}

void drawIntentArrowTip(const IntentPainter *painter)
{
    Arrow tip;
    bool isLocked = painter->ability->intent == INTENT_LOCKED && !isBroken(painter);
    if (painter->colour.a < 255 || !(isLocked ? findArc : findAimArrow)(painter, &tip)) {
        return;
    }
    double tiles = vecDistance(tip.from, tip.to) / TILE_SIZE;
    if (isLocked) {
        Arrow line = tip;
        line.thickness = 1.5;
        line.colour = fadeColour(line.colour, 0.85);
        line.headless = true;
        line.endGap += 0.2;
        drawArrow(painter->draw, painter->view, &line);
    }
    tip.startGap = fmax(tip.startGap, tiles - tip.endGap - TIP_LENGTH);
    tip.continues = true;
    drawArrow(painter->draw, painter->view, &tip);
    double size = 0.3 * TILE_SIZE * painter->view->scale;
    Vec2 head = pointOnArrow(painter->view, &tip, 1 - (tip.endGap + 0.1) / tiles);
    avoidMark(painter->layout, rectAround(head, size, size));
}

void drawBreakLabel(const IntentPainter *painter)
{
    LabelLayout *layout = painter->layout;
    Arrow arc;
    if (!findArc(painter, &arc)) {
        return;
    }
    const Palette *colours = paletteOf(painter->draw->engine);
    const Icons *icons = &painter->draw->stage.style->icons;
    bool blocked = isStopped(painter->intent);
    Label label = {blocked ? colours->dim : colours->ammo, .opacity = 1};
    addLabelPart(&label, blocked ? icons->cancel : icons->cover,
                 phrase(&painter->draw->engine->strings,
                        blocked ? "intent.mark_blocked" : "intent.mark_covered"),
                 label.border);
    Vec2 middle = pointOnArrow(painter->view, &arc, breakOf(&arc));
    const Vec2 places[] = {middle,
                           {middle.x, middle.y - layout->height},
                           {middle.x, middle.y + layout->height},
                           pointOnArrow(painter->view, &arc, 0.75 * breakOf(&arc)),
                           pointOnArrow(painter->view, &arc, 0.5 * breakOf(&arc))};
    drawLabel(layout, &label, places, COUNT_OF(places));
}
