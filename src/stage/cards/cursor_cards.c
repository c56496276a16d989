/* The cards that follow the cursor: a forecast, and whatever is pointed at. */
#include "stage/cards/describe.h"
#include "stage/cards/hud_cards.h"
#include "stage/state/hud_layout.h"

enum { INSPECTOR_WIDTH = 270, FORECAST_WIDTH = 330 };

/* In points, with room for a figure's head and the tags over it. */
static Rect boxOfTile(const StageView *stage, const View *view, Point tile)
{
    double size = TILE_SIZE * view->scale;
    Vec2 middle = addVec(worldToScreen(view, tileCentre(tile)), (Vec2){0, -0.2 * size});
    return scaleRect(rectAround(middle, 1.2 * size, 1.5 * size), 1 / stage->hud->ui.scale);
}

/* A score for what a card in that place would cover. Units that the spell affects count most. */
static int countHidden(const StageView *stage, const View *view, Rect card)
{
    const Preview *preview = &stage->player->preview;
    int hidden = 0;
    for (EntityId id = 0; id < preview->view.entities.count; id++) {
        const Entity *entity = entityOf(&preview->view, id);
        const UnitForecast *unitForecast = previewedForecast(&stage->player->preview, id);
        if (isUnit(entity) && rectsOverlap(card, boxOfTile(stage, view, entity->at))) {
            hidden += unitForecast || id == preview->aim.caster ? 10 : 2;
        }
        if (unitForecast && unitForecast->moved &&
            rectsOverlap(card, boxOfTile(stage, view, unitForecast->endsAt))) {
            hidden += 10;
        }
    }
    Vec2 lineOfFire = lerpVec(rectCentre(boxOfTile(stage, view, preview->aim.from)),
                              rectCentre(boxOfTile(stage, view, preview->aim.at)), 0.5);
    return hidden + rectContains(card, lineOfFire) +
           10 * rectsOverlap(card, boxOfTile(stage, view, preview->aim.at));
}

/* Tries places in widening rings round the target, and takes the first that covers the least. */
static Rect addForecastCard(Ui *ui, const StageView *stage, Rect free)
{
    const Aim *aim = &stage->player->preview.aim;
    Card card;
    describeForecast(&card, stage);
    Vec2 size = measureCard(ui, &card, (Vec2){FORECAST_WIDTH, free.h - 40});
    View view = cameraView(stage->camera);
    Rect target = boxOfTile(stage, &view, aim->at);
    Rect room = {MARGIN + size.x / 2, free.y + size.y / 2, free.w - size.x - 2 * MARGIN,
                 free.h - size.y - 40};
    Rect best = {0};
    int least = INT32_MAX;
    for (int i = 0; i < 4 * DIRECTION_COUNT && least > 0; i++) {
        Point way = DIRECTIONS[(i + 1) % DIRECTION_COUNT];
        int tiles = minInt(aim->ability->area, 2) + i / DIRECTION_COUNT;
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
static void dockCard(Ui *ui, const StageView *stage, const Card *card, Rect free, Rect avoid,
                     double width)
{
    Vec2 size = measureCard(ui, card, (Vec2){width, free.h - 40});
    View view = cameraView(stage->camera);
    double tile = TILE_SIZE * view.scale / ui->scale;
    Rect cursor = rectAround(
        scaleVec(worldToScreen(&view, tileCentre(stage->hud->cursor.tile)), 1 / ui->scale),
        2 * tile, 2 * tile);
    const Rect places[] = {{free.w - MARGIN - size.x, free.y, size.x, size.y},
                           {MARGIN, free.y + stage->hud->promptBox.h, size.x, size.y}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (!rectsOverlap(places[i], avoid) &&
            !(stage->hud->cursor.shown && rectsOverlap(places[i], cursor))) {
            addCard(ui, card, places[i]);
            return;
        }
    }
}

void addCursorCards(Ui *ui, const StageView *stage, Rect free)
{
    const Preview *preview = &stage->player->preview;
    const Cursor *cursor = &stage->hud->cursor;
    Rect taken = {0};
    Card card;
    if (preview->active && preview->aiming && !*stage->hud->tooltip.title.text) {
        taken = addForecastCard(ui, stage, free);
    } else if (stage->decision) {
        describeThinking(&card, stage);
        Vec2 size = measureCard(ui, &card, (Vec2){FORECAST_WIDTH, free.h - 110});
        taken = (Rect){MARGIN, MARGIN + TOOL_SIZE + GAP, size.x, size.y};
        addCard(ui, &card, taken);
    }
    if (!cursor->shown || !isTileKnownTo(stage->shown, stage->viewer, cursor->tile) ||
        stage->player->armed) {
        return;
    }
    EntityId id = entityKnownAt(stage->shown, stage->viewer, cursor->tile);
    if (id != NO_ENTITY && id != stage->player->selected) {
        describeEntity(&card, stage, id);
    } else if (terrainAt(stage->shown, cursor->tile)->help) {
        describeTerrain(&card, stage->engine, terrainAt(stage->shown, cursor->tile));
    } else {
        return;
    }
    dockCard(ui, stage, &card, free, taken, INSPECTOR_WIDTH);
}
