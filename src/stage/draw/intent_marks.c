#include "stage/draw/intent_marks.h"

#include "stage/cards/phrases.h"
#include "stage/draw/arrows.h"
#include "stage/draw/forecast_marks.h"
#include "stage/draw/tile_regions.h"

/* How strongly an intent is drawn. */
typedef enum Emphasis {
    EMPHASIS_FAINT,  /* it is stopped, or the preview replaces it */
    EMPHASIS_DIMMED, /* another is pointed at */
    EMPHASIS_USUAL,
    EMPHASIS_PICKED
} Emphasis;

static const struct {
    double opacity, hatch, outline, arrow;
} EMPHASES[] = {[EMPHASIS_FAINT] = {0.4, 0.45, 1.5, 2},
                [EMPHASIS_DIMMED] = {0.55, 0.45, 2, 3},
                [EMPHASIS_USUAL] = {1, 0.5, 2, 3.5},
                [EMPHASIS_PICKED] = {1, 0.75, 3.5, 5}};

/* How far before its target a broken arc stops, in tiles. */
#define ARC_BREAK 1.7

/* One intent that is being drawn. */
typedef struct IntentPainter {
    const DrawContext *draw;
    const View *view;
    const ShownIntent *intent;
    const Ability *ability;
    const Landing *landing;
    Emphasis emphasis;
    Colour colour;
} IntentPainter;

typedef void (*IntentVisitor)(const IntentPainter *painter, void *context);

static Colour colourOf(const DrawContext *draw, const ShownIntent *intent)
{
    const DelayedCast *cast = &intent->forecast->cast;
    const Palette *colours = paletteOf(draw->engine);
    const Map *map = draw->stage.shown->map;
    if (cast->side != SIDE_NONE && areAllied(map, cast->side, draw->stage.homeSide)) {
        return sideColour(colours, map, cast->side);
    }
    return colours->threat;
}

Colour badgeColour(const DrawContext *draw, const ShownIntent *intent)
{
    return isStopped(intent) ? paletteOf(draw->engine)->dim : colourOf(draw, intent);
}

/* While a spell is being aimed, all intents matter, and none is picked out. */
static bool isPicked(const DrawContext *draw, const ShownIntent *intent)
{
    const Cursor *cursor = &draw->stage.hud->cursor;
    const ShownIntent *present = intentAsItIs(&draw->stage, intent);
    return cursor->shown && !draw->stage.player->armed && present &&
           concernsTile(&draw->stage, present, cursor->tile);
}

static void visitIntent(const DrawContext *draw, const View *view, const ShownIntent *intent,
                        Emphasis emphasis, IntentVisitor visit, void *context)
{
    const IntentForecast *forecast = intent->forecast;
    Colour colour = colourOf(draw, intent);
    colour = emphasis == EMPHASIS_PICKED ? mixColours(colour, WHITE, 0.2) : colour;
    visit(&(IntentPainter){draw, view, intent, forecast->cast.ability, &forecast->landing, emphasis,
                           fadeColour(colour, EMPHASES[emphasis].opacity)},
          context);
}

/* Intents that the preview changes are never dimmed. */
static void visitIntents(const DrawContext *draw, const View *view, IntentVisitor visit,
                         void *context)
{
    const ShownIntents *intents = intentsOnShow(&draw->stage);
    bool anyPicked = false;
    for (int i = 0; i < intents->list.count; i++) {
        anyPicked |= isPicked(draw, &intents->list.items[i]);
    }
    for (int i = 0; i < intents->list.count; i++) {
        const ShownIntent *intent = &intents->list.items[i];
        const ShownIntent *present = intentAsItIs(&draw->stage, intent);
        bool changes = !present || !landsAlike(present, intent);
        bool isCancelled = intent->forecast->result == UNMARK_CANCELLED;
        if (present && (changes || isCancelled)) {
            visitIntent(draw, view, present, EMPHASIS_FAINT, visit, context);
        }
        if (!isCancelled) {
            visitIntent(draw, view, intent,
                        isPicked(draw, intent)  ? EMPHASIS_PICKED
                        : anyPicked && !changes ? EMPHASIS_DIMMED
                                                : EMPHASIS_USUAL,
                        visit, context);
        }
    }
}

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

static void drawTiles(const IntentPainter *painter)
{
    const DrawContext *draw = painter->draw;
    const TileSet *tiles = &painter->intent->tiles;
    bool isNarrow = painter->ability->intent == INTENT_AIMED &&
                    (painter->ability->area == 0 || painter->ability->shape == SHAPE_LINE);
    RegionStyle style = {painter->colour, .hatch = EMPHASES[painter->emphasis].hatch,
                         .inset = isNarrow ? 9 : 2 + 3 * (painter->intent->forecast->order % 2),
                         .thickness = EMPHASES[painter->emphasis].outline,
                         .dashed = painter->intent->forecast->order == 0};
    drawTileSet(draw, painter->view, tiles, style);
    Box screen = tilesOnScreen(draw, painter->view);
    for (int i = 0; i < tiles->list.count && painter->ability->delay > 0; i++) {
        if (boxContains(screen, tiles->list.items[i])) {
            drawShapeAt(draw, painter->view, draw->stage.style->shapes.mark,
                        tileCentre(tiles->list.items[i]), 0.8, fadeColour(painter->colour, 0.5));
        }
    }
}

static Arrow arrowOf(const IntentPainter *painter, Vec2 from, Vec2 to)
{
    return (Arrow){from, to, painter->colour, .thickness = EMPHASES[painter->emphasis].arrow};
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
static void drawOutwardArrows(const IntentPainter *painter, Vec2 centre, int size)
{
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
static Point endOfAim(const IntentPainter *painter)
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

/* Past whatever it hits, dashes show how far it could fly. */
static void drawAimArrow(const IntentPainter *painter)
{
    Vec2 caster;
    int size = 1;
    if (!findCaster(painter, &caster, &size)) {
        return;
    }
    if (samePoint(painter->landing->from, painter->landing->at)) {
        drawOutwardArrows(painter, caster, size);
        return;
    }
    Point end = endOfAim(painter);
    const Battle *battle = &intentsOnShow(&painter->draw->stage)->turn.beforeEnd;
    Arrow arrow = arrowOf(painter, tileCentre(painter->landing->from), tileCentre(end));
    arrow.startGap = 0.25;
    arrow.endGap =
        shownEntityAt(battle, end) != NO_ENTITY ? gapBeforeFigure(painter, &arrow) : -0.15;
    arrow.thickness += 1;
    drawArrow(painter->draw, painter->view, &arrow);
    if (!hasDirection(painter->ability) && painter->emphasis != EMPHASIS_FAINT) {
        drawArrow(painter->draw, painter->view,
                  &(Arrow){arrow.to, tileCentre(painter->intent->flightEnd),
                           fadeColour(painter->colour, 0.6), .thickness = 2, .startGap = 0.45,
                           .endGap = -0.3, .dashed = true, .headless = true});
    }
}

static void paintTiles(const IntentPainter *painter, void *context)
{
    (void)context;
    const Ability *ability = painter->ability;
    if (ability->intent != INTENT_LOCKED || ability->area > 0 || hasHiddenCaster(painter->intent)) {
        drawTiles(painter);
    }
}

static void paintArrow(const IntentPainter *painter, void *context)
{
    (void)context;
    if (painter->ability->intent == INTENT_AIMED) {
        drawAimArrow(painter);
    }
}

static void drawComingPushes(const DrawContext *draw, const View *view, const TurnForecast *turn)
{
    for (int i = 0; i < turn->totals.units.count; i++) {
        const UnitForecast *unitForecast = &turn->totals.units.items[i];
        const EntityType *type = shownTypeOf(&turn->beforeEnd, unitForecast->entity);
        if (type && unitForecast->moved) {
            drawDisplacement(draw, view, type, entityOf(&turn->beforeEnd, unitForecast->entity)->at,
                             unitForecast->endsAt, paletteOf(draw->engine)->warning);
        }
    }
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
    arc->arcs = true;
    double tiles = vecDistance(arc->from, arc->to) / TILE_SIZE;
    arc->startGap = fmin(0.42 * size, 0.22 * tiles);
    arc->endGap = gapBeforeFigure(painter, arc);
    return tiles > size / 2.0;
}

static bool isBroken(const IntentPainter *painter)
{
    UnmarkReason result = painter->intent->forecast->result;
    return result == UNMARK_COVERED || result == UNMARK_BLOCKED;
}

/* As a share of its length. */
static double breakOf(const Arrow *arc)
{
    return fmax(0.45, 1 - ARC_BREAK * TILE_SIZE / vecDistance(arc->from, arc->to));
}

/* A broken arc is solid as far as its label, and dashed from there on. */
static void paintArc(const IntentPainter *painter, void *context)
{
    (void)context;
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

void drawIntentsOnGround(const DrawContext *draw, const Scenery *scenery, const View *view)
{
    const ShownIntents *intents = intentsOnShow(&draw->stage);
    const TurnForecast *turn = &intents->turn;
    Colour chained = paletteOf(draw->engine)->warning;
    for (int i = 0; i < turn->intents.count; i++) {
        drawNewGround(draw, scenery, view, &turn->intents.items[i].effects, chained);
    }
    drawTileSet(draw, view, &intents->blasts,
                (RegionStyle){chained, .hatch = 0.35, .inset = 1, .dashed = true});
    visitIntents(draw, view, paintTiles, NULL);
    visitIntents(draw, view, paintArrow, NULL);
    drawArrivals(draw, view, &turn->totals);
    drawComingPushes(draw, view, turn);
    visitIntents(draw, view, paintArc, NULL);
}

static void drawBreakLabel(const IntentPainter *painter, LabelLayout *layout)
{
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

/* Two places on each of its tiles that are on screen, nearest to where it lands first. */
static int listLabelPlaces(const IntentPainter *painter, Vec2 *places, int most)
{
    double tile = TILE_SIZE * painter->view->scale;
    Box screen = tilesOnScreen(painter->draw, painter->view);
    Point centre = painter->ability->intent == INTENT_AIMED &&
                           !samePoint(painter->landing->from, painter->landing->at)
                       ? endOfAim(painter)
                       : painter->landing->at;
    int count = 0;
    for (int ring = 0; ring <= 2 * MAX_RANGE && count < most; ring++) {
        const Route *tiles = &painter->intent->tiles.list;
        for (int i = 0; i < tiles->count && count + 1 < most; i++) {
            if (distanceBetween(tiles->items[i], centre) == ring &&
                boxContains(screen, tiles->items[i])) {
                Vec2 middle = worldToScreen(painter->view, tileCentre(tiles->items[i]));
                places[count++] = (Vec2){middle.x, middle.y + 0.3 * tile};
                places[count++] = (Vec2){middle.x, middle.y - 0.3 * tile};
            }
        }
    }
    return count;
}

static void drawAreaLabel(const IntentPainter *painter, LabelLayout *layout)
{
    const ShownIntent *intent = painter->intent;
    const IntentForecast *forecast = intent->forecast;
    const DrawContext *draw = painter->draw;
    Colour ink = paletteOf(draw->engine)->ink;
    Label label = {opaque(painter->colour), .opacity = 1, .isSolid = true};
    if (forecast->order > 0 && !hasHiddenCaster(intent)) {
        addLabelBadge(&label, forecast->order, colourOf(draw, intent));
    }
    if (!hasHiddenCaster(intent) &&
        (intent->damage.high == 0 || findEffect(painter->ability, EFFECT_SPAWN))) {
        addLabelPart(&label, painter->ability->icon, "", ink);
    }
    if (intent->damage.high > 0) {
        addLabelPart(&label, NULL, describeLoss(intent->damage).text, ink);
    }
    if (painter->ability->delay > 0) {
        int rounds = maxInt(1, roundsUntil(draw->stage.shown, forecast->cast.turn));
        addLabelPart(&label, NULL,
                     SAY(&draw->engine->strings, "stat.rounds", NUMBER_ARG("count", rounds)).text,
                     ink);
    }
    Vec2 places[18];
    int count = listLabelPlaces(painter, places, COUNT_OF(places));
    if (count > 0) {
        drawLabel(layout, &label, places, count);
    }
}

/* An arc or an arrow that ends on its only victim needs none, as the victim's label tells all. */
static void paintLabel(const IntentPainter *painter, void *context)
{
    const IntentForecast *forecast = painter->intent->forecast;
    const Battle *battle = &intentsOnShow(&painter->draw->stage)->turn.beforeEnd;
    bool pointsAtVictim =
        painter->ability->area == 0 &&
        (painter->ability->intent == INTENT_LOCKED ||
         (painter->ability->intent == INTENT_AIMED && !hasHiddenCaster(painter->intent) &&
          unitAt(battle, forecast->landing.at) != NO_ENTITY));
    if (painter->emphasis == EMPHASIS_FAINT) {
        return;
    }
    if (isBroken(painter)) {
        drawBreakLabel(painter, context);
    } else if (!pointsAtVictim) {
        drawAreaLabel(painter, context);
    }
}

void drawIntentLabels(LabelLayout *layout)
{
    if (hasRoomForLabels(layout)) {
        visitIntents(layout->draw, layout->view, paintLabel, layout);
    }
}
