/* The map under a finger. A finger cannot hover, so the cursor stays on the tile that was last
 * tapped or held, wherever the camera goes. The first tap on a tile shows what a click would do
 * there, and the second does it. */
#include "stage/core/selection.h"
#include "stage/hud/hud_parts.h"

static void putCursorUnder(Stage *stage, Vec2 pixel)
{
    View view = cameraView(&stage->camera);
    Point tile = tileAt(screenToWorld(&view, pixel));
    bool onMap = !uiCovers(&stage->hud.ui, pixel) && insideMap(stage->shown.map, tile);
    stage->hud.cursor = (Cursor){.shown = onMap, .tile = tile};
}

static void takeTap(Stage *stage, Vec2 pixel)
{
    Cursor *cursor = &stage->hud.cursor;
    Player *player = &stage->player;
    Cursor before = *cursor;
    putCursorUnder(stage, pixel);
    if (!cursor->shown || isWatching(stage)) {
        return;
    }
    Point tile = isSelfCastArmed(player) ? player->target : cursor->tile;
    if (before.tapped && samePoint(before.tile, cursor->tile)) {
        makeRequest(stage, (Request){REQUEST_TILE, .tile = tile});
    } else {
        cursor->tapped = !hasOrders(player);
        makeRequest(stage, (Request){REQUEST_TILE, .tile = tile, .onlyPreviews = true});
    }
}

void takeTouchOnMap(Stage *stage, const Input *input)
{
    Hud *hud = &stage->hud;
    Gesture gesture = input->touch.gesture;
    if (gesture == GESTURE_PRESS || gesture == GESTURE_PINCH) {
        hud->touchedPanel = gesture == GESTURE_PRESS && uiCovers(&hud->ui, input->pointer);
    }
    hud->cursor.byKeys = false;
    if (input->clicked) {
        takeTap(stage, input->pointer);
    } else if (gesture == GESTURE_HOLD) {
        putCursorUnder(stage, input->pointer);
    }
    hud->cursor.tapped &= hud->cursor.shown && stage->player.preview.active;
}

void doCancelButton(Stage *stage, Rect *strip)
{
    Player *player = &stage->player;
    if (!isUsingTouch(stage->engine) || !(hasChoiceToCancel(player) || player->hasTarget)) {
        return;
    }
    Button button = {.id = "touch.cancel",
                     .label = phrase(&stage->engine->strings, "touch.cancel"),
                     .icon = styleOf(stage)->icons.cancel,
                     .sound = styleOf(stage)->sounds.back,
                     .face = FACE_COMPACT};
    if (doButton(&stage->hud.ui, nextLabelledTool(stage, strip, button.label), &button).activated) {
        cancelChoice(player);
    }
}
