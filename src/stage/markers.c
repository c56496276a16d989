/* What is drawn over the figures to explain them: aim, fates, chances, leads and plans. */
#include "stage/describe.h"
#include "stage/figures.h"
#include "stage/overlays.h"
#include "ui/ui.h"

enum { TAG_HEIGHT = 20, TAG_ICON = 14, MOST_TAGS = 4, MOST_ROWS = 48 };

typedef struct Tag {
    const char *icon; /* may be NULL */
    Line text;
    Colour colour;
} Tag;

/* The rows of tags in this frame so far, in points. */
typedef struct Placed {
    Rect rows[MOST_ROWS];
    int count;
} Placed;

/* Lifts the row clear of any other that it would cover. */
static Rect placeRow(Placed *placed, Rect row)
{
    for (int i = 0; i < placed->count; i++) {
        if (rectsOverlap(insetRect(row, 1.5), placed->rows[i])) {
            row.y = placed->rows[i].y - TAG_HEIGHT - 1;
            i = -1;
        }
    }
    if (placed->count < MOST_ROWS) {
        placed->rows[placed->count++] = row;
    }
    return row;
}

/* A row of small labels, the same size at every zoom, `height` tiles above a tile's centre. */
static void drawTags(Stage *stage, const View *view, Placed *placed, Point tile, double height,
                     const Tag *tags, int count)
{
    Engine *engine = stage->engine;
    TextStyle style = {.role = FONT_BOLD, .size = 13};
    double widths[MOST_TAGS];
    double total = 0;
    for (int i = 0; i < count; i++) {
        widths[i] = textWidth(&engine->fonts, style, tags[i].text.text) +
                    (tags[i].icon ? TAG_ICON + (*tags[i].text.text ? 3 : -4) : 0) + 10;
        total += widths[i] + 2;
    }
    Vec2 at = worldToScreen(view, tileCentre(tile));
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

/* Over its head, unless they would then seem to belong to a unit that stands behind it. */
static void drawUnitTags(Stage *stage, const View *view, Placed *placed, const Entity *unit,
                         Point tile, const Tag *tags, int count)
{
    Rect screen = insetRect((Rect){0, 0, view->size.x, view->size.y}, -2 * TILE_SIZE * view->scale);
    if (count == 0 || !rectContains(screen, worldToScreen(view, tileCentre(tile)))) {
        return;
    }
    const Sheet *sheet = sheetOf(&stage->engine->art, unit->type->sprite);
    double head = sheet->size.y * (1 - sheet->frames->inked.y) - 0.5;
    Point behind = addPoints(tile, mapDirection(view->facing, 0));
    bool crowded = unitAt(&stage->player.preview.view, behind) != NO_ENTITY;
    drawTags(stage, view, placed, tile, crowded ? -0.2 : fmax(0.85, head), tags, count);
}

static void drawArrow(Stage *stage, Vec2 screen, Vec2 way, double pixels, Colour colour)
{
    if (vecLength(way) > 0) {
        drawTurned(&stage->engine->canvas,
                   imageOf(&stage->engine->art, styleOf(stage)->icons.arrow),
                   rectAround(screen, pixels, pixels), scaleVec(way, 1 / vecLength(way)), colour,
                   BLEND_NORMAL);
    }
}

static void drawDisplacement(Stage *stage, const View *view, const Entity *entity, Point end)
{
    Colour colour = paletteOf(stage->engine)->text;
    const Sheet *sheet = sheetOf(&stage->engine->art, entity->type->sprite);
    Vec2 from = tileCentre(entity->at);
    Vec2 to = tileCentre(end);
    drawStanding(&stage->engine->canvas, view, sheet, sheet->frames, to, false,
                 fadeColour(entity->type->tint, 0.55), BLEND_NORMAL);
    drawDottedLine(stage, view, from, to, colour);
    drawArrow(stage, worldToScreen(view, lerpVec(from, to, 0.6)),
              turnVec(subtractVec(to, from), view->turn), 0.45 * TILE_SIZE * view->scale, colour);
}

/* Returns how many there are. */
static int listForecastTags(const Stage *stage, const UnitForecast *unitForecast,
                            const Entity *unit, Tag tags[MOST_TAGS])
{
    const Palette *colours = paletteOf(stage->engine);
    const Icons *icons = &styleOf(stage)->icons;
    Colour colour = unit->side == homeSide(stage) ? colours->bad : colours->accent;
    bool exact = !stage->player.preview.forecast.cutShort;
    if (exact && oddsInPercent(unitForecast->deathOdds) == 100) {
        tags[0] = (Tag){icons->skull, {""}, colour};
        return 1;
    }
    int count = 0;
    if (unitForecast->absorbed.high > 0) {
        tags[count++] = (Tag){icons->cover, describeRange(unitForecast->absorbed), colours->ammo};
    }
    if (unitForecast->damage.high > 0) {
        tags[count++] = (Tag){icons->heart, describeRange(unitForecast->damage), colour};
    }
    if (unitForecast->deathOdds > 0) {
        Line odds = SAY(&stage->engine->strings, "menu.percent",
                        NUMBER_ARG("count", oddsInPercent(unitForecast->deathOdds)));
        tags[count++] = (Tag){icons->skull, exact ? odds : (Line){"?"}, colour};
    }
    if (unitForecast->healing.high > 0) {
        tags[count++] =
            (Tag){icons->heart, formatLine("+%s", describeRange(unitForecast->healing).text),
                  colours->good};
    }
    return count;
}

static void drawUnitForecast(Stage *stage, const View *view, Placed *placed,
                             const UnitForecast *unitForecast)
{
    const Battle *battle = &stage->player.preview.view;
    if (unitForecast->entity >= battle->entities.count ||
        !isUnit(entityOf(battle, unitForecast->entity))) {
        return;
    }
    const Entity *unit = entityOf(battle, unitForecast->entity);
    const Preview *preview = &stage->player.preview;
    bool walks = !preview->aiming && unitForecast->entity == preview->key.selected;
    Point end = walks                 ? preview->intent.command.target
                : unitForecast->moved ? unitForecast->endsAt
                                      : unit->at;
    if (unitForecast->moved && !samePoint(unitForecast->endsAt, unit->at)) {
        drawDisplacement(stage, view, unit, unitForecast->endsAt);
    }
    Tag tags[MOST_TAGS];
    int count = listForecastTags(stage, unitForecast, unit, tags);
    drawUnitTags(stage, view, placed, unit, end, tags, count);
}

/* Over each enemy: the chance to hit it from the tile pointed at, and whether it could hit back. */
static void drawProspects(Stage *stage, const View *view, Placed *placed)
{
    const Preview *preview = &stage->player.preview;
    const Palette *colours = paletteOf(stage->engine);
    const Icons *icons = &styleOf(stage)->icons;
    const Entity *unit = entityOf(&preview->view, preview->key.selected);
    bool walks = preview->stops.count > 0 && preview->intent.refusal == ALLOWED;
    Point stand = walks ? preview->stops.items[preview->stops.count - 1] : unit->at;
    for (int i = 0; i < preview->threat.enemies.count && unit->ap > 0; i++) {
        EntityId enemy = preview->threat.enemies.items[i];
        int chance =
            preview->intent.kind == INTENT_JOURNEY && walks ? -1 : previewedChance(stage, enemy);
        Tag tags[2];
        int count = 0;
        if (chance >= 0) {
            tags[count++] =
                (Tag){icons->attack,
                      SAY(&stage->engine->strings, "menu.percent", NUMBER_ARG("count", chance)),
                      colours->accent};
        }
        if (walks && threatens(&preview->threat, stage->shown.map, enemy, stand)) {
            tags[count++] = (Tag){icons->threat, {""}, colours->threat};
        }
        if (!previewedForecast(stage, enemy)) {
            const Entity *target = entityOf(&preview->view, enemy);
            drawUnitTags(stage, view, placed, target, target->at, tags, count);
        }
    }
    for (int i = 0; i < STRAIGHT_DIRECTIONS && walks; i++) {
        Point beside = addPoints(stand, DIRECTIONS[i]);
        if (isKnownGround(stage, beside) && terrainAt(stage->shown.map, beside)->cover > 0) {
            Vec2 edge = lerpVec(tileCentre(stand), tileCentre(beside), 0.5);
            drawShapeAt(stage, view, styleOf(stage)->shapes.dot, edge, 0.48, colours->ink);
            drawShapeAt(stage, view, icons->cover, edge, 0.36, colours->move);
        }
    }
}

static void drawAim(Stage *stage, const View *view)
{
    const Player *player = &stage->player;
    const Preview *preview = &player->preview;
    const Palette *colours = paletteOf(stage->engine);
    if (preview->aiming && preview->aimRefusal == ALLOWED) {
        Vec2 from = tileCentre(preview->aim.from);
        Vec2 to = tileCentre(preview->aim.at);
        double clear = TILE_SIZE * 0.4 / fmax(TILE_SIZE, vecDistance(from, to));
        drawDottedLine(stage, view, lerpVec(from, to, clear), lerpVec(to, from, clear),
                       colours->accent);
    }
    if (player->hasTarget) {
        double pulse = 1.1 + 0.06 * sin((double)stage->ticks * 0.15);
        drawShapeAt(stage, view, styleOf(stage)->shapes.reticle, tileCentre(player->target), pulse,
                    colours->accent);
    }
}

/* An enemy that was heard gives away only its direction, by an arrow beside the listener. */
static void drawLastKnownPositions(Stage *stage, const View *view)
{
    const Palette *colours = paletteOf(stage->engine);
    EntityId listener = spotlitUnit(stage);
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        const LastKnownPosition *lastKnown =
            lastKnownPositionOf(&stage->sightings, &stage->shown, id);
        if (!lastKnown->active || entityOf(&stage->shown, id)->side == stage->viewer) {
            continue;
        }
        if (!lastKnown->heard) {
            const Sheet *sheet = sheetOf(&stage->engine->art, styleOf(stage)->icons.eye);
            double size = 0.45 * TILE_SIZE * view->scale;
            drawFitted(&stage->engine->canvas, sheet->frames,
                       rectAround(worldToScreen(view, tileCentre(lastKnown->at)), size, size),
                       fadeColour(colours->ghosts, 0.5));
        } else if (listener != NO_ENTITY &&
                   entityOf(&stage->shown, listener)->side == stage->viewer) {
            Vec2 from = actorOf(stage, listener)->at;
            Vec2 way = turnVec(subtractVec(tileCentre(lastKnown->at), from), view->turn);
            double reach = (1.15 + 0.08 * sin((double)stage->ticks * 0.1)) * TILE_SIZE *
                           view->scale / fmax(1, vecLength(way));
            drawArrow(stage, addVec(worldToScreen(view, from), scaleVec(way, reach)), way,
                      0.5 * TILE_SIZE * fmin(view->scale, 1.5 * stage->engine->mapScale),
                      colours->ghosts);
        }
    }
}

static void drawPlans(Stage *stage, const View *view, Placed *placed)
{
    const Decision *decision = stage->ai.decision;
    const Palette *colours = paletteOf(stage->engine);
    for (int i = decision->planCount - 1; i >= 0; i--) {
        const Plan *plan = &decision->plans[i];
        Point at = entityOf(&stage->shown, decision->command.unit)->at;
        Colour colour = i == 0 ? colours->text : fadeColour(colours->dim, 0.7);
        for (int j = 0; j < plan->stepCount; j++) {
            const Command *step = &plan->steps[j];
            if (step->kind == COMMAND_MOVE || step->kind == COMMAND_CAST) {
                drawDottedLine(stage, view, tileCentre(at), tileCentre(step->target),
                               step->kind == COMMAND_CAST
                                   ? fadeColour(step->ability->colour, colour.a / 255.0)
                                   : colour);
            }
            at = step->kind == COMMAND_MOVE ? step->target : at;
        }
        drawTags(stage, view, placed, at, 0.3,
                 &(Tag){NULL, formatLine("%d", i + 1), i == 0 ? colours->accent : colours->text},
                 1);
    }
}

void drawMarkers(Stage *stage, const View *view)
{
    const Preview *preview = &stage->player.preview;
    Placed placed = {.count = 0};
    if (stage->viewer != SIDE_NONE) {
        drawLastKnownPositions(stage, view);
    }
    if (preview->active && !hasOrders(&stage->player)) {
        drawAim(stage, view);
        drawProspects(stage, view, &placed);
        for (int i = 0; i < preview->forecast.units.count; i++) {
            drawUnitForecast(stage, view, &placed, &preview->forecast.units.items[i]);
        }
    }
    if (stage->hud.showThinking && isThoughtPublic(stage)) {
        drawPlans(stage, view, &placed);
    }
}
