/* What is drawn over each figure: its health bar, and its statuses' icons. */
#include "stage/draw/figures.h"

static void drawHealthBar(const DrawContext *draw, EntityId id, Rect bar)
{
    Canvas *canvas = &draw->engine->canvas;
    const Palette *colours = paletteOf(draw->engine);
    const Entity *unit = entityOf(draw->stage.shown, id);
    const Actor *actor = &draw->stage.actors->items[id];
    int shield = modifiersOf(unit).absorb;
    int whole = maxInt(unit->type->hp, unit->hp + shield);
    double edge = fmax(1, round(bar.h / 5));
    double each = bar.w / whole;
    Colour fill = unit->side == SIDE_GHOSTS ? colours->ghosts : healthColour(colours, unit);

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

void drawHealthBars(const DrawContext *draw, const View *view, double between)
{
    double tile = TILE_SIZE * fmin(view->scale, 2 * draw->engine->mapScale);
    for (EntityId id = 0; id < draw->stage.actors->count && tile >= 16; id++) {
        const EntityType *type = typeInView(draw, view, id);
        if (!type || (type->kind != KIND_UNIT && type->hp <= 1) ||
            entityOf(draw->stage.shown, id)->gone ||
            !isEntitySeenBy(draw->stage.shown, draw->stage.viewer, id)) {
            continue;
        }
        Vec2 at = worldToScreen(view, drawnPlace(draw, id, between));
        Rect bar = {round(at.x - 0.375 * tile), round(at.y + 0.43 * TILE_SIZE * view->scale),
                    round(0.75 * tile), fmax(2, round(0.08 * tile))};
        drawHealthBar(draw, id, bar);
        Rect icon = {at.x + 0.28 * tile, bar.y - 0.38 * tile, 0.32 * tile, 0.32 * tile};
        for (int i = 0; i < MAX_STATUSES; i++) {
            const Status *status = entityOf(draw->stage.shown, id)->statuses[i].status;
            if (status && status->icon) {
                Art *art = &draw->engine->art;
                drawFitted(art->canvas, imageOf(art, draw->stage.style->shapes.dot),
                           insetRect(icon, -0.05 * tile), paletteOf(draw->engine)->ink);
                drawFitted(art->canvas, imageOf(art, status->icon), icon, status->colour);
                icon.y -= 0.38 * tile;
            }
        }
    }
}
