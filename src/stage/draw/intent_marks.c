#include "stage/draw/intent_marks.h"

#include "stage/cards/phrases.h"
#include "stage/draw/arrows.h"
#include "stage/draw/figures.h"
#include "stage/draw/forecast_marks.h"
#include "stage/draw/intent_painter.h"
#include "stage/draw/tile_regions.h"

static const struct {
    double opacity, hatch, outline, arrow;
} EMPHASES[] = {[EMPHASIS_FAINT] = {0.4, 0.45, 1.5, 2},
                [EMPHASIS_DIMMED] = {0.55, 0.45, 2, 3},
                [EMPHASIS_USUAL] = {1, 0.5, 2, 3.5},
                [EMPHASIS_PICKED] = {1, 0.75, 3.5, 5}};

typedef void (*IntentVisitor)(const IntentPainter *painter);

static Colour colourOf(const DrawContext *draw, const ShownIntent *intent)
{
    const DelayedCast *cast = &intent->forecast->cast;
    const Palette *colours = paletteOf(draw->engine);
    const Map *map = draw->stage.shown->map;
    if (cast->side != SIDE_NONE && areAllied(map, cast->side, draw->stage.homeSide)) {
        return sideColour(colours, map, cast->side);
    }
    return isWave(intent) ? colours->warning : colours->threat;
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

/* `common` has the members that are the same for all intents. */
static void visitIntent(const IntentPainter *common, const ShownIntent *intent, Emphasis emphasis,
                        IntentVisitor visit)
{
    const IntentForecast *forecast = intent->forecast;
    Colour colour = colourOf(common->draw, intent);
    colour = emphasis == EMPHASIS_PICKED ? mixColours(colour, WHITE, 0.2) : colour;
    visit(&(IntentPainter){
        common->draw, common->view, intent, forecast->cast.ability, &forecast->landing, emphasis,
        fadeColour(colour, EMPHASES[emphasis].opacity), EMPHASES[emphasis].arrow, common->layout});
}

/* Intents that the preview changes are never dimmed. */
static void visitIntents(const DrawContext *draw, const View *view, LabelLayout *layout,
                         IntentVisitor visit)
{
    const IntentPainter common = {draw, view, .layout = layout};
    const ShownIntents *intents = intentsOnShow(&draw->stage);
    bool anyPicked = false;
    for (int i = 0; i < intents->list.count; i++) {
        anyPicked |= isPicked(draw, &intents->list.items[i]);
    }
    for (int i = 0; i < intents->list.count; i++) {
        const ShownIntent *intent = &intents->list.items[i];
        const ShownIntent *present = intentAsItIs(&draw->stage, intent);
        bool changes = !present || !landsAlike(present, intent);
        bool isCancelled = intent->forecast->result == UNMARK_CANCELLED && !intent->isOverkill;
        if (present && (changes || isCancelled)) {
            visitIntent(&common, present, EMPHASIS_FAINT, visit);
        }
        if (!isCancelled) {
            visitIntent(&common, intent,
                        isPicked(draw, intent)  ? EMPHASIS_PICKED
                        : anyPicked && !changes ? EMPHASIS_DIMMED
                                                : EMPHASIS_USUAL,
                        visit);
        }
    }
}

static void drawTiles(const IntentPainter *painter)
{
    const DrawContext *draw = painter->draw;
    const TileSet *tiles = &painter->intent->tiles;
    if (painter->ability->intent == INTENT_LOCKED && painter->ability->area == 0 &&
        !hasHiddenCaster(painter->intent)) {
        return;
    }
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

/* For a picked intent: a line from each unit or object whose trigger it sets off, to whoever that
 * harms. */
static void drawCauses(const IntentPainter *painter)
{
    const IntentForecast *forecast = painter->intent->forecast;
    const TurnForecast *turn = &intentsOnShow(&painter->draw->stage)->turn;
    const Battle *battle = &turn->beforeEnd;
    for (int i = forecast->firstEvent;
         painter->emphasis == EMPHASIS_PICKED && i < forecast->endEvent; i++) {
        const Event *event = &turn->events.items[i];
        if (event->kind == EVENT_DAMAGE && event->damage.source != forecast->cast.caster &&
            shownTypeOf(battle, event->damage.source) && shownTypeOf(battle, event->entity)) {
            drawArrow(painter->draw, painter->view,
                      &(Arrow){entityCentre(entityOf(battle, event->damage.source)),
                               entityCentre(entityOf(battle, event->entity)),
                               paletteOf(painter->draw->engine)->warning, .thickness = 2.5,
                               .startGap = 0.3, .endGap = 0.4, .dashed = true});
        }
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
    visitIntents(draw, view, NULL, drawTiles);
    drawArrivals(draw, view, &turn->totals);
    drawComingPushes(draw, view, turn);
    visitIntents(draw, view, NULL, drawIntentArrow);
    visitIntents(draw, view, NULL, drawCauses);
}

/* A large figure is taller than its tiles, and can hide the whole of one behind it. */
static bool isBehindLargeFigure(const IntentPainter *painter, Point tile)
{
    const DrawContext *draw = painter->draw;
    double size = TILE_SIZE * painter->view->scale;
    Rect middle = rectAround(worldToScreen(painter->view, tileCentre(tile)), size / 2, size / 2);
    for (EntityId id = 0; id < draw->stage.actors->count; id++) {
        const Entity *entity = entityOf(draw->stage.shown, id);
        if (entity->size > 1 && typeInView(draw, painter->view, id) && !entity->type->flat &&
            rectsOverlap(middle, figureBox(draw, painter->view, entity->type,
                                           draw->stage.actors->items[id].at))) {
            return true;
        }
    }
    return false;
}

static void drawHiddenWave(const IntentPainter *painter)
{
    Point tile = painter->landing->at;
    if (!isWave(painter->intent) || !isBehindLargeFigure(painter, tile)) {
        return;
    }
    drawTiles(painter);
    if (unitAt(painter->draw->stage.shown, tile) == NO_ENTITY) {
        drawFaintFigure(painter->draw, painter->view,
                        findEffect(painter->ability, EFFECT_SPAWN)->type, tile);
    }
}

void drawIntentTips(LabelLayout *layout)
{
    visitIntents(layout->draw, layout->view, layout, drawHiddenWave);
    visitIntents(layout->draw, layout->view, layout, drawIntentArrowTip);
}

/* Four places on each of its tiles that are on screen, nearest to where it lands first. */
static int listLabelPlaces(const IntentPainter *painter, Vec2 *places, int most)
{
    /* In tiles from the middle of each. A wave's label leaves that to the figure that arrives. */
    static const Rect CORNERS = {-0.36, 0.36, 0.72, -0.72};
    static const Rect EDGES = {0, 0.3, 0.15, -0.6};
    double tile = TILE_SIZE * painter->view->scale;
    Box screen = tilesOnScreen(painter->draw, painter->view);
    Point centre = painter->ability->intent == INTENT_AIMED &&
                           !samePoint(painter->landing->from, painter->landing->at)
                       ? endOfAim(painter)
                       : painter->landing->at;
    int count = 0;
    for (int ring = 0; ring <= painter->ability->area + painter->ability->range && count < most;
         ring++) {
        const Route *tiles = &painter->intent->tiles.list;
        for (int i = 0; i < tiles->count && count + 4 <= most; i++) {
            Point at = tiles->items[i];
            bool isNext = distanceBetween(at, centre) == ring && boxContains(screen, at);
            for (int corner = 0; corner < 4 && isNext; corner++) {
                Vec2 offset = rectCorner(isWave(painter->intent) ? CORNERS : EDGES, corner);
                places[count++] =
                    addVec(worldToScreen(painter->view, tileCentre(at)), scaleVec(offset, tile));
            }
        }
    }
    /* A figure can fill a lone tile, so that the label has to go beside it. */
    if (painter->intent->tiles.list.count == 1 && count > 0) {
        Vec2 middle =
            worldToScreen(painter->view, tileCentre(painter->intent->tiles.list.items[0]));
        places[count++] = addVec(middle, (Vec2){0.9 * tile, 0});
        places[count++] = addVec(middle, (Vec2){-0.9 * tile, 0});
    }
    return count;
}

static void drawAreaLabel(const IntentPainter *painter)
{
    const ShownIntent *intent = painter->intent;
    const IntentForecast *forecast = intent->forecast;
    const DrawContext *draw = painter->draw;
    Colour ink = paletteOf(draw->engine)->ink;
    Label label = {opaque(painter->colour), .opacity = 1, .isSolid = true};
    if (forecast->order > 0) {
        addLabelBadge(&label, forecast->order, colourOf(draw, intent));
    }
    if (!hasHiddenCaster(intent) && intent->damage.high == 0 && !isWave(intent)) {
        addLabelPart(&label, painter->ability->icon, "", ink);
    }
    /* A wave harms only a unit that chooses to block it. */
    if (intent->damage.high > 0 && (!isWave(intent) || painter->emphasis == EMPHASIS_PICKED)) {
        addLabelPart(&label, NULL, describeLoss(intent->damage).text, ink);
    }
    if (painter->ability->delay > 0) {
        int rounds = maxInt(1, roundsUntil(draw->stage.shown, forecast->cast.turn));
        addLabelPart(&label, NULL,
                     SAY(&draw->engine->strings, "stat.rounds", NUMBER_ARG("count", rounds)).text,
                     ink);
    }
    Vec2 places[36];
    int count = listLabelPlaces(painter, places, COUNT_OF(places));
    if (count > 0) {
        drawLabel(painter->layout, &label, places, count);
    }
}

/* An arc or an arrow that ends on its only victim needs none, as the victim's label tells all. */
static void drawIntentLabel(const IntentPainter *painter)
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
        drawBreakLabel(painter);
    } else if (!pointsAtVictim) {
        drawAreaLabel(painter);
    }
}

void drawIntentLabels(LabelLayout *layout)
{
    if (hasRoomForLabels(layout)) {
        visitIntents(layout->draw, layout->view, layout, drawIntentLabel);
    }
}
