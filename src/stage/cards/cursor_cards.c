/* The cards for the cursor: a forecast, and whatever is pointed at. Each goes where it covers the
 * least, which is a corner of the screen if one is free. */
#include <stdlib.h>

#include "stage/cards/card_placement.h"
#include "stage/cards/describe.h"
#include "stage/cards/hud_cards.h"
#include "stage/state/hud_layout.h"
#include "stage/state/intent_changes.h"

enum { INSPECTOR_WIDTH = 290, FORECAST_WIDTH = 350 };
/* The cost of a place in the middle of an edge, of one beside the target, and of covering the
 * minimap or the other card. */
enum { EDGE_COST = 1, BESIDE_COST = 4, CLASH_COST = 1000 };
enum { POOR_COST = 10 }; /* that of covering a figure */

/* The share of the screen's width that a long card may grow to. */
#define WIDEST_SHARE 0.46

/* The search for a card's place. */
typedef struct CardPlacer {
    const CardObstacles *obstacles;
    Rect room; /* in which the card must lie */
    Vec2 size;
    Rect taken; /* by the other card */
    Rect best;
    int least;
} CardPlacer;

static void tryPlace(CardPlacer *placer, Vec2 corner, int cost)
{
    const Hud *hud = placer->obstacles->stage->hud;
    Rect room = placer->room;
    Rect box = {round(clamp(corner.x, room.x, room.x + room.w - placer->size.x)),
                round(fmax(room.y, fmin(corner.y, room.y + room.h - placer->size.y))),
                placer->size.x, placer->size.y};
    Rect minimap = scaleRect(hud->minimapBox, 1 / hud->ui.scale);
    if (minimap.w > 0 && rectsOverlap(box, minimap)) {
        double below = round(minimap.y + minimap.h + 2 * GAP);
        bool fitsBelow = below + box.h <= room.y + room.h;
        box.y = fitsBelow ? below : box.y;
        double left = minimap.x - 2 * GAP - box.w;
        box.x = fitsBelow ? box.x : round(left >= room.x ? left : minimap.x + minimap.w + 2 * GAP);
    }
    cost += costOfCard(placer->obstacles, box) + CLASH_COST * rectsOverlap(box, placer->taken);
    if (cost < placer->least) {
        placer->least = cost;
        placer->best = box;
    }
}

/* `first` is 0 to prefer the top of the screen, and 1 for the bottom. */
static void tryEdges(CardPlacer *placer, int first)
{
    Rect room = placer->room;
    Rect corners = {room.x, room.y, room.w - placer->size.x, room.h - placer->size.y};
    const Vec2 shares[] = {{1, first},   {1, 1 - first},   {0, first}, {0, 1 - first},
                           {0.5, first}, {0.5, 1 - first}, {1, 0.5},   {0, 0.5}};
    for (int i = 0; i < COUNT_OF(shares); i++) {
        tryPlace(placer,
                 (Vec2){corners.x + shares[i].x * corners.w, corners.y + shares[i].y * corners.h},
                 i < 4 ? 0 : EDGE_COST);
    }
}

/* A last resort, for a small or crowded window. */
static void tryEverywhere(CardPlacer *placer)
{
    enum { COLUMNS = 12, ROWS = 6 };
    Rect room = placer->room;
    for (int i = 0; i < (COLUMNS + 1) * (ROWS + 1) && placer->least >= POOR_COST; i++) {
        Point step = {i % (COLUMNS + 1), i / (COLUMNS + 1)};
        tryPlace(placer,
                 (Vec2){room.x + (room.w - placer->size.x) * step.x / COLUMNS,
                        room.y + (room.h - placer->size.y) * step.y / ROWS},
                 BESIDE_COST);
    }
}

/* In widening rings. */
static void tryAround(CardPlacer *placer, Point tile)
{
    Rect target = boxOfFigure(placer->obstacles, tile, 1);
    Vec2 size = placer->size;
    for (int i = 0; i < 4 * DIRECTION_COUNT; i++) {
        Point way = DIRECTIONS[i % DIRECTION_COUNT];
        int ring = i / DIRECTION_COUNT;
        double gap = 1 + ring * target.h / 2;
        Vec2 offset = {way.x * (gap + (target.w + size.x) / 2) - size.x / 2,
                       way.y * (gap + (target.h + size.y) / 2) - size.y / 2};
        tryPlace(placer, addVec(rectCentre(target), offset), BESIDE_COST);
    }
}

static CardPlacer startPlacing(const CardObstacles *obstacles, Rect free, Vec2 size, Rect taken)
{
    return (CardPlacer){obstacles,
                        {free.x + MARGIN, free.y, free.w - 2 * MARGIN, free.h},
                        size,
                        taken,
                        .least = INT32_MAX};
}

static Rect addForecastCard(Ui *ui, const CardObstacles *obstacles, Rect free)
{
    const Preview *preview = &obstacles->stage->player->preview;
    Card card;
    describeForecast(&card, obstacles->stage);
    if (!*card.title.text) {
        return (Rect){0};
    }
    Vec2 size = fitCard(ui, &card, FORECAST_WIDTH, (Vec2){WIDEST_SHARE * free.w, free.h});
    CardPlacer placer = startPlacing(obstacles, free, size, (Rect){0});
    tryEdges(&placer, 1);
    tryAround(&placer, preview->aiming ? preview->aim.at : preview->key.cursor);
    tryEverywhere(&placer);
    addCard(ui, &card, placer.best);
    return placer.best;
}

static void addInspector(Ui *ui, const CardObstacles *obstacles, const Card *card, Rect free,
                         Rect taken)
{
    Vec2 size = fitCard(ui, card, INSPECTOR_WIDTH, (Vec2){WIDEST_SHARE * free.w, free.h});
    if (!showsEveryRow(ui, card, size)) {
        free.h = ui->screen.h - MARGIN - free.y; /* over the bottom bar too */
        size = measureCard(ui, card, (Vec2){WIDEST_SHARE * free.w, free.h});
    }
    CardPlacer placer = startPlacing(obstacles, free, size, taken);
    tryEdges(&placer, 0);
    tryEverywhere(&placer);
    if (placer.least < CLASH_COST) {
        addCard(ui, card, placer.best);
    }
}

static bool isConcerned(const StageView *stage, Point tile)
{
    bool concerned =
        isHarmed(forecastFor(&stage->intents->turn.totals, unitAt(stage->shown, tile)));
    for (int i = 0; i < stage->intents->list.count; i++) {
        concerned |= concernsTile(stage, &stage->intents->list.items[i], tile);
    }
    return concerned;
}

/* The player's own units are described briefly while they are threatened. Returns false if there is
 * nothing to say. */
static bool describePointedTile(Card *card, const StageView *stage, Point tile)
{
    const Preview *preview = &stage->player->preview;
    EntityId id = shownEntityAt(stage->shown, tile);
    if (id != NO_ENTITY && isUnitOf(entityOf(stage->shown, id), stage->homeSide) &&
        isConcerned(stage, tile)) {
        describeEntityBriefly(card, stage, id);
        return true;
    }
    if (id != NO_ENTITY && id != stage->player->selected) {
        inspectEntity(card, stage, id);
        return true;
    }
    describeTile(card, stage, tile);
    if (preview->active && preview->click.kind != CLICK_CAST) {
        const Strings *strings = &stage->engine->strings;
        Line why = explainImmobility(strings, &preview->view, preview->key.selected);
        if (card->rowCount == 0) {
            const EntityType *type = entityOf(&preview->view, preview->key.selected)->type;
            beginCard(card, translate(strings, type->name), paletteOf(stage->engine)->warning);
        }
        addCardRow(card, why.text, paletteOf(stage->engine)->warning);
    }
    return card->rowCount > 0;
}

/* That of a button on the bottom bar slides along it if it would cover a figure. */
static void addButtonTooltip(Ui *ui, const CardObstacles *obstacles, Rect free)
{
    enum { STEP = 40, STEPS = 12 };
    const Hud *hud = obstacles->stage->hud;
    Rect box = placeTooltip(ui, &hud->tooltip, hud->tooltipAnchor);
    CardPlacer placer = {obstacles,
                         {MARGIN, box.y, ui->screen.w - 2 * MARGIN, box.h},
                         {box.w, box.h},
                         .best = box,
                         .least = costOfCard(obstacles, box)};
    if (hud->tooltipAnchor.y >= free.y + free.h && placer.least >= POOR_COST) {
        for (int i = -STEPS; i <= STEPS; i++) {
            tryPlace(&placer, (Vec2){box.x + i * STEP, box.y}, abs(i) / 2 + 1);
        }
    }
    addCard(ui, &hud->tooltip, placer.best);
}

void addCursorCards(Ui *ui, const StageView *stage, Rect free)
{
    const Cursor *cursor = &stage->hud->cursor;
    CardObstacles obstacles;
    findCardObstacles(&obstacles, stage);
    Rect taken = {0};
    Card card;
    if (isPreviewShown(stage->player) && !*stage->hud->tooltip.title.text) {
        taken = addForecastCard(ui, &obstacles, free);
    } else if (stage->decision && stage->activeUnit != NO_ENTITY) {
        describeThinking(&card, stage);
        Vec2 size = measureCard(ui, &card, (Vec2){FORECAST_WIDTH, free.h - 110});
        taken = (Rect){free.x + MARGIN, free.y, size.x, size.y};
        addCard(ui, &card, taken);
    }
    if (cursor->shown && isTileKnown(stage->shown, cursor->tile) && !stage->player->armed &&
        !stage->hud->onButtons && describePointedTile(&card, stage, cursor->tile)) {
        addInspector(ui, &obstacles, &card, free, taken);
    }
    if (*stage->hud->tooltip.title.text) {
        addButtonTooltip(ui, &obstacles, free);
    }
}
