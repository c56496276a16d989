#include "stage/cards/card_placement.h"

#include "stage/state/intent_changes.h"

enum { LABEL_WIDTH = 124, LABEL_HEIGHT = 12 };
enum {
    TILE_WEIGHT = 1,
    FIGURE_WEIGHT = 10,
    INVOLVED_WEIGHT = 25,
    POINTED_WEIGHT = 200,
    HUD_WEIGHT = 15
};

static Rect boxInPoints(const CardObstacles *obstacles, Vec2 world, double width, double height,
                        double lift)
{
    double tile = TILE_SIZE * obstacles->view.scale;
    Vec2 middle = addVec(worldToScreen(&obstacles->view, world), (Vec2){0, -lift * tile});
    return scaleRect(rectAround(middle, width * tile, height * tile),
                     1 / obstacles->stage->hud->ui.scale);
}

Rect boxOfFigure(const CardObstacles *obstacles, Point tile, int size)
{
    Rect box =
        boxInPoints(obstacles, footprintCentre(tile, size), 1.1 * size, 1.45 * size, 0.18 * size);
    double width = fmax(box.w, LABEL_WIDTH);
    return (Rect){box.x - (width - box.w) / 2, box.y, width, box.h + LABEL_HEIGHT};
}

static void addObstacle(CardObstacles *obstacles, Rect box, int weight)
{
    if (obstacles->count < MAX_CARD_OBSTACLES &&
        rectsOverlap(box, obstacles->stage->hud->ui.screen)) {
        obstacles->items[obstacles->count].box = box;
        obstacles->items[obstacles->count++].weight = weight;
    }
}

static void addTile(CardObstacles *obstacles, Point tile)
{
    addObstacle(obstacles, boxInPoints(obstacles, tileCentre(tile), 0.4, 0.4, 0), TILE_WEIGHT);
}

static void addTiles(CardObstacles *obstacles, const Route *tiles)
{
    for (int i = 0; i < tiles->count; i++) {
        addTile(obstacles, tiles->items[i]);
    }
}

/* `height` is how far above the straight line it may curve, in tiles. */
static void addLine(CardObstacles *obstacles, Point from, Point to, double height)
{
    int steps = minInt(distanceBetween(from, to), MAX_RANGE);
    for (int i = 1; i < steps; i++) {
        Vec2 world = lerpVec(tileCentre(from), tileCentre(to), (double)i / steps);
        addObstacle(obstacles, boxInPoints(obstacles, world, 0.4, 0.4 + height, height / 2),
                    TILE_WEIGHT);
    }
}

static void addFigures(CardObstacles *obstacles)
{
    const StageView *stage = obstacles->stage;
    for (EntityId id = 0; id < stage->shown->entities.count; id++) {
        const Entity *entity = entityOf(stage->shown, id);
        bool involved = id == stage->activeUnit || previewedForecast(&stage->player->preview, id);
        if (isUnit(entity) || (isObject(entity) && isUsable(entity->type))) {
            addObstacle(obstacles, boxOfFigure(obstacles, entity->at, entity->size),
                        involved ? INVOLVED_WEIGHT : FIGURE_WEIGHT);
        }
    }
}

static void addForecast(CardObstacles *obstacles, const Forecast *forecast)
{
    for (int i = 0; i < forecast->units.count; i++) {
        const UnitForecast *unitForecast = &forecast->units.items[i];
        const EntityType *type = shownTypeOf(obstacles->stage->shown, unitForecast->entity);
        if (type && unitForecast->moved) {
            addObstacle(obstacles, boxOfFigure(obstacles, unitForecast->endsAt, sizeOf(type)),
                        FIGURE_WEIGHT);
        }
    }
    for (int i = 0; i < forecast->arrivals.count; i++) {
        const Spawn *spawn = &forecast->arrivals.items[i];
        if (spawn->type->kind == KIND_UNIT) {
            addObstacle(obstacles, boxOfFigure(obstacles, spawn->at, sizeOf(spawn->type)),
                        FIGURE_WEIGHT);
        }
    }
    for (int i = 0; i < forecast->ground.count; i++) {
        addTile(obstacles, forecast->ground.items[i].at);
    }
}

static void addPreview(CardObstacles *obstacles, const Preview *preview)
{
    Point stop;
    if (findPreviewedStop(preview, &stop)) {
        addObstacle(
            obstacles,
            boxOfFigure(obstacles, stop, entityOf(&preview->view, preview->key.selected)->size),
            INVOLVED_WEIGHT);
    }
    if (preview->aiming) {
        addObstacle(obstacles, boxOfFigure(obstacles, preview->aim.at, 1), INVOLVED_WEIGHT);
        addLine(obstacles, preview->aim.from, preview->aim.at, 0);
    }
    addForecast(obstacles, &preview->forecast);
    addTiles(obstacles, &preview->route);
    int reach = preview->key.armed ? MARK_BLAST : MARK_BLAST | MARK_MOVE;
    for (int i = 0; i < preview->marked.count; i++) {
        if (isMarked(preview, preview->marked.items[i], reach)) {
            addTile(obstacles, preview->marked.items[i]);
        }
    }
}

static void addIntents(CardObstacles *obstacles, const ShownIntents *intents)
{
    addForecast(obstacles, &intents->turn.totals);
    for (int i = 0; i < intents->list.count; i++) {
        const IntentForecast *forecast = intents->list.items[i].forecast;
        addTiles(obstacles, &intents->list.items[i].tiles.list);
        if (forecast->cast.ability->intent == INTENT_LOCKED) {
            addLine(obstacles, forecast->landing.from, forecast->landing.at, 1.2);
        }
    }
    addTiles(obstacles, &intents->blasts.list);
}

void findCardObstacles(CardObstacles *obstacles, const StageView *stage)
{
    const Hud *hud = stage->hud;
    obstacles->stage = stage;
    obstacles->view = cameraView(stage->camera);
    obstacles->count = 0;
    addObstacle(obstacles, hud->promptBox, HUD_WEIGHT);
    addObstacle(obstacles, hud->bubbles.box, POINTED_WEIGHT / 2);
    if (hud->ui.finger.w > 0) {
        addObstacle(obstacles, hud->ui.finger, POINTED_WEIGHT);
    }
    addObstacle(obstacles, hud->objectivesBox, TILE_WEIGHT);
    if (hud->cursor.shown) {
        addObstacle(obstacles, boxInPoints(obstacles, tileCentre(hud->cursor.tile), 1.5, 1.5, 0),
                    POINTED_WEIGHT);
    }
    addFigures(obstacles);
    if (isPreviewShown(stage->player)) {
        addPreview(obstacles, &stage->player->preview);
    }
    addIntents(obstacles, intentsOnShow(stage));
}

int costOfCard(const CardObstacles *obstacles, Rect card)
{
    int cost = 0;
    for (int i = 0; i < obstacles->count; i++) {
        cost += rectsOverlap(card, obstacles->items[i].box) ? obstacles->items[i].weight : 0;
    }
    return cost;
}
