/* The cards that follow the cursor: a forecast, and whatever is pointed at. */
#include "stage/cards/describe.h"
#include "stage/cards/hud_cards.h"
#include "stage/state/hud_layout.h"
#include "stage/state/intent_changes.h"

enum { INSPECTOR_WIDTH = 270, FORECAST_WIDTH = 330, LABEL_WIDTH = 124, LABEL_HEIGHT = 12 };

/* The share of the screen's width that a long card may grow to. */
#define WIDEST_SHARE 0.46

/* In points, with room for a figure's head. */
static Rect boxOfTiles(const StageView *stage, const View *view, Point tile, int across)
{
    double size = across * TILE_SIZE * view->scale;
    Vec2 middle =
        addVec(worldToScreen(view, footprintCentre(tile, across)), (Vec2){0, -0.2 * size});
    return scaleRect(rectAround(middle, 1.2 * size, 1.5 * size), 1 / stage->hud->ui.scale);
}

/* The same, with room for the label under it, which does not shrink with the map. */
static Rect boxWithLabel(const StageView *stage, const View *view, Point tile, int across)
{
    Rect box = boxOfTiles(stage, view, tile, across);
    double width = fmax(box.w, LABEL_WIDTH);
    return (Rect){box.x - (width - box.w) / 2, box.y, width, box.h + LABEL_HEIGHT};
}

/* Where the forecast's card belongs: the tile that is aimed at, used or walked to. */
static Point forecastTile(const Preview *preview)
{
    return preview->aiming ? preview->aim.at : preview->key.cursor;
}

static int countTilesUnder(const StageView *stage, const View *view, const Route *tiles, Rect card)
{
    int count = 0;
    for (int i = 0; i < tiles->count; i++) {
        Vec2 middle = worldToScreen(view, tileCentre(tiles->items[i]));
        count += rectContains(card, scaleVec(middle, 1 / stage->hud->ui.scale));
    }
    return count;
}

/* Counts the tiles of intents, of what they set off, and of the route. */
static int countHiddenTiles(const StageView *stage, const View *view, Rect card)
{
    const ShownIntents *intents = intentsOnShow(stage);
    int hidden = countTilesUnder(stage, view, &stage->player->preview.route, card) +
                 countTilesUnder(stage, view, &intents->blasts.list, card);
    for (int i = 0; i < intents->list.count; i++) {
        hidden += countTilesUnder(stage, view, &intents->list.items[i].tiles.list, card);
    }
    return hidden;
}

/* A score for what a card in that place would cover. Units that the spell affects count most. */
static int countHidden(const StageView *stage, const View *view, Rect card)
{
    const Preview *preview = &stage->player->preview;
    int hidden = countHiddenTiles(stage, view, card);
    for (EntityId id = 0; id < preview->view.entities.count; id++) {
        const Entity *entity = entityOf(&preview->view, id);
        const UnitForecast *unitForecast = previewedForecast(&stage->player->preview, id);
        if (isUnit(entity) &&
            rectsOverlap(card, boxWithLabel(stage, view, entity->at, entity->size))) {
            hidden += unitForecast || id == preview->key.selected ? 20 : 10;
        }
        if (unitForecast && unitForecast->moved &&
            rectsOverlap(
                card, boxWithLabel(stage, view, unitForecast->endsAt, maxInt(1, entity->size)))) {
            hidden += 10;
        }
    }
    for (int i = 0; i < preview->forecast.ground.count; i++) {
        hidden +=
            rectsOverlap(card, boxOfTiles(stage, view, preview->forecast.ground.items[i].at, 1));
    }
    Point from =
        preview->aiming ? preview->aim.from : entityOf(&preview->view, preview->key.selected)->at;
    Rect target = boxOfTiles(stage, view, forecastTile(preview), 1);
    Vec2 lineOfFire =
        lerpVec(rectCentre(boxOfTiles(stage, view, from, 1)), rectCentre(target), 0.5);
    return hidden + rectContains(card, lineOfFire) + 20 * rectsOverlap(card, target);
}

/* Tries places in widening rings round the target, and takes the first that covers the least. */
static Rect addForecastCard(Ui *ui, const StageView *stage, Rect free)
{
    const Preview *preview = &stage->player->preview;
    Card card;
    describeForecast(&card, stage);
    if (!*card.title.text) {
        return (Rect){0};
    }
    Vec2 size = fitCard(ui, &card, FORECAST_WIDTH, (Vec2){WIDEST_SHARE * free.w, free.h - 40});
    View view = cameraView(stage->camera);
    Rect target = boxWithLabel(stage, &view, forecastTile(preview), 1);
    Rect room = {MARGIN + size.x / 2, free.y + size.y / 2, free.w - size.x - 2 * MARGIN,
                 free.h - size.y - 40};
    Rect best = {0};
    int least = INT32_MAX;
    for (int i = 0; i < 6 * DIRECTION_COUNT && least > 0; i++) {
        Point way = DIRECTIONS[(i + 1) % DIRECTION_COUNT];
        int tiles =
            (preview->aiming ? minInt(preview->aim.ability->area, 2) : 0) + i / DIRECTION_COUNT;
        double gap = 1 + tiles * TILE_SIZE * view.scale / ui->scale;
        Vec2 offset = {way.x * (gap + (target.w + size.x) / 2),
                       way.y * (gap + (target.h + size.y) / 2)};
        Rect box =
            rectAround(clampToRect(addVec(rectCentre(target), offset), room), size.x, size.y);
        int hidden = countHidden(stage, &view, box) + rectsOverlap(box, stage->hud->promptBox);
        if (hidden < least) {
            least = hidden;
            best = (Rect){round(box.x), round(box.y), size.x, size.y};
        }
    }
    addCard(ui, &card, best);
    return best;
}

/* Under the minimap or, if something is in the way there, under the toolbar. */
static void dockCard(Ui *ui, const StageView *stage, const Card *card, Rect free, Rect avoid)
{
    Vec2 size = fitCard(ui, card, INSPECTOR_WIDTH, (Vec2){WIDEST_SHARE * free.w, free.h - 40});
    if (!showsEveryRow(ui, card, size)) {
        free.h = ui->screen.h - MARGIN - free.y; /* over the bottom bar too */
        size = measureCard(ui, card, (Vec2){WIDEST_SHARE * free.w, free.h});
    }
    View view = cameraView(stage->camera);
    double tile = TILE_SIZE * view.scale / ui->scale;
    Vec2 cursor =
        scaleVec(worldToScreen(&view, tileCentre(stage->hud->cursor.tile)), 1 / ui->scale);
    double left = fmin(free.y + stage->hud->promptBox.h, free.y + free.h - size.y);
    const Rect places[] = {{free.w - MARGIN - size.x, free.y, size.x, size.y},
                           {MARGIN, left, size.x, size.y}};
    /* It keeps a tile clear of the cursor if it can. A wide card may have to come closer. */
    for (int i = 0; i < 2 * COUNT_OF(places); i++) {
        Rect place = places[i % COUNT_OF(places)];
        double clear = i < COUNT_OF(places) ? 2 * tile : 1;
        if (!rectsOverlap(place, avoid) && !rectsOverlap(place, rectAround(cursor, clear, clear))) {
            addCard(ui, card, place);
            return;
        }
    }
}

static bool isConcerned(const StageView *stage, Point tile)
{
    bool concerned = false;
    for (int i = 0; i < stage->intents->list.count; i++) {
        concerned |= concernsTile(stage, &stage->intents->list.items[i], tile);
    }
    return concerned;
}

void addCursorCards(Ui *ui, const StageView *stage, Rect free)
{
    const Preview *preview = &stage->player->preview;
    const Cursor *cursor = &stage->hud->cursor;
    Rect taken = {0};
    Card card;
    if (preview->active && !hasOrders(stage->player) && !*stage->hud->tooltip.title.text) {
        taken = addForecastCard(ui, stage, free);
    } else if (stage->decision && stage->activeUnit != NO_ENTITY) {
        describeThinking(&card, stage);
        Vec2 size = measureCard(ui, &card, (Vec2){FORECAST_WIDTH, free.h - 110});
        taken = (Rect){MARGIN, MARGIN + TOOL_SIZE + GAP, size.x, size.y};
        addCard(ui, &card, taken);
    }
    if (!cursor->shown || !isTileKnown(stage->shown, cursor->tile) || stage->player->armed) {
        return;
    }
    EntityId id = shownEntityAt(stage->shown, cursor->tile);
    if (id != NO_ENTITY && (id != stage->player->selected || isConcerned(stage, cursor->tile))) {
        describeEntity(&card, stage, id);
        dockCard(ui, stage, &card, free, taken);
        return;
    }
    describeTile(&card, stage, cursor->tile);
    if (preview->active && preview->click.kind != CLICK_CAST) {
        Line why =
            explainImmobility(&stage->engine->strings, &preview->view, preview->key.selected);
        addCardRow(&card, why.text, paletteOf(stage->engine)->warning);
    }
    if (card.rowCount > 0) {
        dockCard(ui, stage, &card, free, taken);
    }
}
