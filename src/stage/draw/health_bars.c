/* What is drawn over each figure: its health bar, and icons for its side and its statuses, or
 * to show that it can be used. */
#include "stage/draw/figures.h"

/* A few status icons stand in a column beside the figure. More are drawn smaller, on both sides of
 * it, and the last then counts any that do not fit. */
enum { MAX_LARGE_ICONS = 3, ICONS_PER_COLUMN = 4, MAX_STATUS_ICONS = 2 * ICONS_PER_COLUMN };

static void drawHealthBar(const DrawContext *draw, EntityId id, Rect bar)
{
    Canvas *canvas = &draw->engine->canvas;
    const Palette *colours = paletteOf(draw->engine);
    const Entity *unit = entityOf(draw->stage.shown, id);
    const Actor *actor = &draw->stage.actors->items[id];
    int shield = absorbOf(draw->stage.shown, id);
    int whole = maxInt(statOf(unit, STAT_HP), unit->hp + shield);
    double edge = fmax(1, round(bar.h / 5));
    double each = bar.w / whole;
    const Map *map = draw->stage.shown->map;
    Colour fill = areHostile(map, unit->side, SIDE_WIZARDS) ? sideColour(colours, map, unit->side)
                                                            : healthColour(colours, unit);

    fillRect(canvas, insetRect(bar, -edge), fadeColour(colours->ink, actor->opacity));
    fillRect(canvas, (Rect){bar.x, bar.y, each * fmin(actor->health, whole), bar.h},
             fadeColour(WHITE, actor->opacity));
    fillRect(canvas, (Rect){bar.x, bar.y, each * unit->hp, bar.h},
             fadeColour(fill, actor->opacity));
    fillRect(canvas, (Rect){bar.x + each * unit->hp, bar.y, each * shield, bar.h},
             fadeColour(colours->ammo, actor->opacity));
    const UnitForecast *unitForecast = previewedForecast(&draw->stage.player->preview, id);
    if (unitForecast && unitForecast->harmOdds > 0) {
        double pulse = 0.65 + 0.25 * sin((double)draw->stage.ticks * 0.15);
        double sure =
            each * minInt(unitForecast->damage.low + unitForecast->absorbed.low, unit->hp + shield);
        double most = each * minInt(unitForecast->damage.high + unitForecast->absorbed.high,
                                    unit->hp + shield);
        double end = bar.x + each * (unit->hp + shield);
        fillRect(canvas, (Rect){end - most, bar.y, most - sure, bar.h},
                 fadeColour(WHITE, pulse / 2));
        fillRect(canvas, (Rect){end - sure, bar.y, sure, bar.h}, fadeColour(WHITE, pulse));
    }
    for (int point = 1; point < whole && each >= 3 * edge; point++) {
        fillRect(canvas, (Rect){round(bar.x + each * point - edge / 2), bar.y, edge, bar.h},
                 fadeColour(colours->ink, 0.6 * actor->opacity));
    }
}

static void drawBadge(const DrawContext *draw, const char *icon, Rect box, Colour colour)
{
    Art *art = &draw->engine->art;
    drawFitted(art->canvas, imageOf(art, draw->stage.style->shapes.dot),
               insetRect(box, -0.16 * box.w), paletteOf(draw->engine)->ink);
    drawFitted(art->canvas, imageOf(art, icon), box, colour);
}

static void drawCountBadge(const DrawContext *draw, int count, Rect box)
{
    Engine *engine = draw->engine;
    drawBadge(draw, NULL, box, WHITE);
    engine->canvas.scale = engine->pointScale;
    drawOutlinedText(&engine->fonts, (TextStyle){FONT_BOLD, 12, paletteOf(engine)->text},
                     scaleVec(rectCentre(box), 1 / engine->pointScale),
                     formatLine("+%d", count).text);
    engine->canvas.scale = 1;
}

/* Newest first, so that relics, which come with the unit, give way to what has just happened. */
static void drawStatusIcons(const DrawContext *draw, EntityId id, Rect bar, double tile)
{
    AttachmentList attachments = attachmentsOf(draw->stage.shown, id);
    for (int i = 0; i < minInt(attachments.count, MAX_STATUS_ICONS); i++) {
        const Status *status = attachments.items[attachments.count - 1 - i].status;
        double size = tile * (attachments.count <= MAX_LARGE_ICONS ? 0.32 : 0.22);
        Rect box = rectAround(
            (Vec2){i < ICONS_PER_COLUMN ? bar.x + bar.w + 0.065 * tile : bar.x - 0.065 * tile,
                   bar.y - 0.22 * tile - 1.19 * size * (i % ICONS_PER_COLUMN)},
            size, size);
        if (i == MAX_STATUS_ICONS - 1 && attachments.count > MAX_STATUS_ICONS) {
            drawCountBadge(draw, attachments.count - i, box);
        } else {
            drawBadge(draw, statusIcon(draw->stage.style, status), box, status->colour);
        }
    }
}

static void drawSideBadge(const DrawContext *draw, const Entity *unit, Rect bar, double tile)
{
    const Map *map = draw->stage.shown->map;
    drawBadge(
        draw,
        allegianceIcon(draw->stage.style, allegianceOf(map, unit->side, draw->stage.homeSide)),
        rectAround((Vec2){bar.x - 0.08 * tile, bar.y + bar.h / 2}, 0.22 * tile, 0.22 * tile),
        sideColour(paletteOf(draw->engine), map, unit->side));
}

/* A hand, which lights up and grows when the selected unit is near enough. */
static void drawUseBadge(const DrawContext *draw, const Entity *object, Vec2 at, double tile)
{
    const Preview *preview = &draw->stage.player->preview;
    const Entity *unit = preview->active ? entityOf(&preview->view, preview->key.selected) : NULL;
    bool inReach = unit && checkUsing(&preview->view, unit, unit->at, object->at) == ALLOWED;
    double size = tile * (inReach ? 0.38 : 0.28);
    drawBadge(draw, draw->stage.style->icons.use, rectAround(at, size, size),
              inReach ? paletteOf(draw->engine)->accent : paletteOf(draw->engine)->text);
}

void drawHealthBars(const DrawContext *draw, const View *view, double between)
{
    double tile = TILE_SIZE * fmin(view->scale, 2 * draw->engine->mapScale);
    double zoomed = TILE_SIZE * view->scale;
    for (EntityId id = 0; id < draw->stage.actors->count && tile >= 16; id++) {
        const Entity *entity = entityOf(draw->stage.shown, id);
        if (!typeInView(draw, view, id)) {
            continue;
        }
        Vec2 at = worldToScreen(view, drawnPlace(draw, id, between));
        double width = (entity->size - 0.25) * tile;
        Rect bar = {round(at.x - width / 2), round(at.y + (entity->size / 2.0 - 0.07) * zoomed),
                    round(width), fmax(2, round((0.06 + 0.02 * entity->size) * tile))};
        if (isUnit(entity) || (statOf(entity, STAT_HP) > 1 &&
                               darknessAt(&draw->stage, entity->at) < REMEMBERED_DARKNESS)) {
            drawHealthBar(draw, id, bar);
            drawStatusIcons(draw, id, bar, tile);
        }
        if (needsSideMarker(draw->stage.shown->map, entity)) {
            drawSideBadge(draw, entity, bar, tile);
        } else if (isObject(entity) && isUsable(entity->type)) {
            drawUseBadge(draw, entity, (Vec2){at.x + 0.36 * zoomed, at.y + 0.3 * zoomed}, tile);
        }
    }
}
