/* Moves to a widget or a tile with the game's current device, as a player would. */
#include "base/hash.h"
#include "support/game.h"

enum { MAX_STEPS = 2000 };

static const Ui *uiWith(const Game *game, const char *id)
{
    const App *app = game->app;
    bool inHud = screenOf(game) == SCREEN_BATTLE && !findWidget(&app->ui, id);
    return inHud ? &app->stage->hud.ui : &app->ui;
}

bool hasWidget(const Game *game, const char *id)
{
    return findWidget(uiWith(game, id), id) != NULL;
}

Rect widgetBox(const Game *game, const char *id)
{
    const Ui *ui = uiWith(game, id);
    const Widget *widget = findWidget(ui, id);
    if (!widget) {
        fail_msg("screen %d has no widget '%s'", screenOf(game), id);
        abort();
    }
    return scaleRect(widget->box, ui->scale);
}

void clickWidget(Game *game, const char *id)
{
    clickAt(game, rectCentre(widgetBox(game, id)));
}

/* The direction nearest to `way`: 0 is up, 1 right, 2 down and 3 left. */
static int nearestDirection(Vec2 way)
{
    return fabs(way.x) > fabs(way.y) ? (way.x > 0 ? 1 : 3) : (way.y > 0 ? 2 : 0);
}

/* Steps towards the goal two times in three, and otherwise at random, to get around obstacles. */
static Action stepTowards(Game *game, const Ui *ui, Rect goal)
{
    for (int i = 0; i < ui->widgets.count; i++) {
        const Widget *from = &ui->widgets.items[i];
        if (from->id == ui->focus) {
            Vec2 way = subtractVec(rectCentre(goal), scaleVec(rectCentre(from->box), ui->scale));
            int direction = randomBetween(&game->focusRandom, 0, 2) > 0
                                ? nearestDirection(way)
                                : randomBetween(&game->focusRandom, 0, 3);
            return (Action)(ACTION_UP + (from->usesLeftRight ? direction & 2 : direction));
        }
    }
    return ACTION_DOWN;
}

void reachWidget(Game *game, const char *id)
{
    Rect goal = widgetBox(game, id);
    const Ui *ui = uiWith(game, id);
    if (game->device == DEVICE_MOUSE) {
        movePointerTo(game, rectCentre(goal));
        return;
    }
    if (game->device == DEVICE_TOUCH) {
        holdFingerAt(game, rectCentre(goal));
        return;
    }
    if (!ui->navigable) {
        pressAction(game, ACTION_BUTTONS);
    }
    for (int steps = 0; ui->focus != hashText(0, id); steps++) {
        if (steps == MAX_STEPS) {
            fail_msg("the focus cannot reach '%s'", id);
        }
        pressAction(game, ui->focus ? stepTowards(game, ui, goal) : ACTION_DOWN);
    }
}

static void confirm(Game *game)
{
    if (game->device == DEVICE_MOUSE) {
        clickButton(game, SDL_BUTTON_LEFT);
    } else {
        pressAction(game, ACTION_CONFIRM);
    }
}

static void tapWidget(Game *game, const char *id)
{
    tapAt(game, rectCentre(widgetBox(game, id)));
    if (hasWidget(game, id) && uiWith(game, id)->previewed == hashText(0, id)) {
        tapAt(game, rectCentre(widgetBox(game, id)));
    }
}

void chooseWidget(Game *game, const char *id)
{
    if (game->device == DEVICE_TOUCH) {
        tapWidget(game, id);
        return;
    }
    reachWidget(game, id);
    confirm(game);
}

Vec2 pixelOfTile(const Game *game, Point tile)
{
    View view = cameraView(&game->app->stage->camera);
    return worldToScreen(&view, tileCentre(tile));
}

static void pointAtTile(Game *game, Point tile)
{
    const Stage *stage = game->app->stage;
    Rect free = stage->camera.viewport.free;
    if (!rectContains(free, pixelOfTile(game, tile))) {
        View minimap = minimapView(stage);
        if (stage->hud.minimapBox.w > 0) {
            clickAt(game, worldToScreen(&minimap, tileCentre(tile)));
        } else {
            Vec2 middle = rectCentre(free);
            dragPointer(game, SDL_BUTTON_MIDDLE, clampToRect(pixelOfTile(game, tile), free),
                        middle);
        }
        RUN_UNTIL(game, isAtRest(&stage->camera));
    }
    movePointerTo(game, pixelOfTile(game, tile));
}

void reachTile(Game *game, Point tile)
{
    const Cursor *cursor = &game->app->stage->hud.cursor;
    if (game->device == DEVICE_MOUSE) {
        pointAtTile(game, tile);
    }
    for (int steps = 0; game->device != DEVICE_MOUSE && steps < MAX_STEPS &&
                        !(cursor->byKeys && cursor->shown && samePoint(cursor->tile, tile));
         steps++) {
        Vec2 way = subtractVec(pixelOfTile(game, tile), pixelOfTile(game, cursor->tile));
        pressAction(game, (Action)(ACTION_CURSOR_UP + nearestDirection(way)));
    }
    assert_true(cursor->shown);
    ASSERT_AT(cursor->tile, tile.x, tile.y);
}

/* One tap selects or aims, and anything else takes two. */
static void tapTile(Game *game, Point tile)
{
    const Stage *stage = game->app->stage;
    const Player *player = &stage->player;
    Rect free = stage->camera.viewport.free;
    if (!rectContains(free, pixelOfTile(game, tile))) {
        dragFinger(game, clampToRect(pixelOfTile(game, tile), insetRect(free, 8)),
                   rectCentre(free));
    }
    RUN_UNTIL(game, isAtRest(&stage->camera));
    bool wasAimed = player->hasTarget && samePoint(player->target, tile);
    tapAt(game, pixelOfTile(game, tile));
    ClickKind kind = player->preview.click.kind;
    if (stage->hud.cursor.tapped && kind != CLICK_SELECT && (kind != CLICK_CAST || wasAimed)) {
        tapAt(game, pixelOfTile(game, tile));
    }
}

void chooseTile(Game *game, Point tile)
{
    if (game->device == DEVICE_TOUCH) {
        tapTile(game, tile);
        return;
    }
    reachTile(game, tile);
    confirm(game);
}

void shootAt(Game *game, Point tile)
{
    chooseTile(game, tile);
    walkTo(game, tile);
}

void walkTo(Game *game, Point tile)
{
    chooseTile(game, tile);
    runUntilIdle(game);
}

void finishTurn(Game *game)
{
    int turn = game->app->stage->match.battle.turn;
    for (int i = 0; i < 2 && game->app->stage->match.battle.turn == turn; i++) {
        if (isPointingDevice(game->device)) {
            chooseWidget(game, "end_turn");
        } else {
            pressAction(game, ACTION_END_TURN);
        }
    }
}
