/* Focus, hover and hit testing; drawing is in elements.c. A widget is identified by the hash of
 * its id, so the focus survives each new layout. A direction key moves the focus to the nearest
 * widget in that direction, preferring those in line with the current one. */
#include "ui/ui.h"

#include <assert.h>

#include "base/hash.h"

enum { TOOLTIP_DELAY_TICKS = 18 };
/* A tap counts for a widget within this margin, or as if the widget were this large. */
enum { TAP_MARGIN = 4, LEAST_TAP_SIZE = 48, FINGER_SIZE = 64 };

/* Moves a tap or a hold that just misses onto the nearest widget of the last layout. Returns true
 * if it did. */
static bool snapToWidget(Ui *ui)
{
    Vec2 finger = ui->pointer;
    double least = INFINITY;
    for (int i = 0; i < ui->widgets.count; i++) {
        Rect box = ui->widgets.items[i].box;
        Rect reach = rectAround(rectCentre(box), fmax(box.w + 2 * TAP_MARGIN, LEAST_TAP_SIZE),
                                fmax(box.h + 2 * TAP_MARGIN, LEAST_TAP_SIZE));
        Vec2 nearest = clampToRect(finger, insetRect(box, 0.5));
        double gap = vecLength(subtractVec(nearest, finger));
        if (gap < least && rectContains(reach, finger)) {
            least = gap;
            ui->pointer = nearest;
        }
    }
    return isfinite(least);
}

static bool isFingerPointing(const Input *input)
{
    return input->touch.tapped || input->touch.gesture == GESTURE_PRESS ||
           input->touch.gesture == GESTURE_HOLD;
}

static void followFinger(Ui *ui)
{
    const Input *input = ui->input;
    Rect hidden = rectAround(ui->pointer, FINGER_SIZE, FINGER_SIZE);
    ui->finger = input->touch.gesture == GESTURE_HOLD ? hidden : (Rect){0};
    if (isFingerPointing(input) && snapToWidget(ui)) {
        coverArea(ui, rectAround(rectCentre(hidden), 1, 1)); /* so that the map gets no tap */
    }
    ui->wasPreviewed = ui->previewed;
    if (input->device != DEVICE_TOUCH || input->clicked || input->touch.gesture > GESTURE_PRESS) {
        ui->previewed = 0;
    }
    ui->tapAgain = (Rect){0};
}

void beginUi(Ui *ui, Engine *engine, const Input *input, bool navigable)
{
    ui->engine = engine;
    ui->colours = paletteOf(engine);
    ui->input = input;
    ui->scale = engine->pointScale;
    ui->screen = (Rect){0, 0, engine->pixels.x / ui->scale, engine->pixels.y / ui->scale};
    ui->pointer = scaleVec(input->pointer, 1 / ui->scale);
    ui->navigable = navigable;
    ui->elements.count = ui->covered.count = 0;
    followFinger(ui);
    ui->widgets.count = 0;
    ui->pagedTicks =
        ui->pagedCards && ui->pagedCards == ui->lastPagedCards ? ui->pagedTicks + 1 : 0;
    ui->lastPagedCards = ui->pagedCards;
    ui->pagedCards = 0;
    ui->clipped = ui->typing = ui->startsUnfocused = false;
    ui->grabbed = input->clickHeld ? ui->grabbed : 0;
}

void ignoreInput(Ui *ui)
{
    static const Input IDLE = {.device = DEVICE_KEYBOARD};
    ui->input = &IDLE;
}

void freeUi(Ui *ui)
{
    ARRAY_FREE(&ui->elements);
    ARRAY_FREE(&ui->widgets);
    ARRAY_FREE(&ui->covered);
}

static bool isPointedAt(const Ui *ui, Rect box)
{
    bool points = ui->input->device == DEVICE_MOUSE || isFingerPointing(ui->input);
    return points && ui->input->pointerInside && rectContains(box, ui->pointer);
}

static bool beginsSidewaysDrag(const Ui *ui, Rect box)
{
    const Touch *touch = &ui->input->touch;
    Rect reach = rectAround(rectCentre(box), box.w + 2 * TAP_MARGIN, box.h + TAP_MARGIN);
    return touch->beganDrag && fabs(touch->drag.x) > fabs(touch->drag.y) &&
           rectContains(reach, scaleVec(touch->start, 1 / ui->scale));
}

WidgetState updateWidget(Ui *ui, const char *id, Rect box, bool usesLeftRight)
{
    const Input *input = ui->input;
    assert(input); /* only between beginUi() and endUi() */
    Widget widget = {hashText(0, id), box, usesLeftRight};
    ARRAY_PUSH(&ui->widgets, widget);
    coverArea(ui, box);

    bool pointed = isPointedAt(ui, box);
    if (pointed && (input->pointerMoved || input->clicked) && (!ui->grabbed || input->clicked)) {
        ui->focus = widget.id;
        ui->grabbed = input->clicked ? widget.id : 0;
    }
    if (usesLeftRight && beginsSidewaysDrag(ui, box)) {
        ui->focus = ui->grabbed = widget.id;
    }
    WidgetState state = {.focused = ui->navigable && ui->focus == widget.id,
                         .grabbed = ui->grabbed == widget.id};
    state.lit = pointed || (state.focused && !isPointingDevice(input->device));
    state.showsTooltip =
        state.lit && (input->device == DEVICE_TOUCH
                          ? input->touch.gesture == GESTURE_HOLD
                          : ui->hovered == widget.id && ui->hoverTicks >= TOOLTIP_DELAY_TICKS);
    state.activated =
        (pointed && input->clicked) || (state.focused && input->pressed[ACTION_CONFIRM]);
    if (state.focused && usesLeftRight) {
        state.leftRightStep = input->repeated[ACTION_RIGHT] - input->repeated[ACTION_LEFT];
    }
    return state;
}

WidgetState updatePreviewedWidget(Ui *ui, const char *id, Rect box, bool acts)
{
    WidgetState state = updateWidget(ui, id, box, false);
    uint64_t hash = hashText(0, id);
    if (state.activated && ui->input->touch.tapped && ui->wasPreviewed != hash) {
        state.activated = false;
        ui->previewed = hash;
    }
    if (ui->previewed == hash) {
        state.lit = state.showsTooltip = true;
        ui->tapAgain = acts ? box : (Rect){0};
    }
    return state;
}

bool pressesFocusKey(const Ui *ui)
{
    bool pressed = ui->input->pressed[ACTION_NEXT_WIDGET];
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        pressed |= ui->input->pressed[ACTION_UP + i];
    }
    return pressed;
}

void focusWidget(Ui *ui, const char *id)
{
    ui->focus = hashText(0, id);
}

static const Widget *widgetWithId(const Ui *ui, uint64_t id)
{
    for (int i = 0; i < ui->widgets.count; i++) {
        if (ui->widgets.items[i].id == id) {
            return &ui->widgets.items[i];
        }
    }
    return NULL;
}

const Widget *findWidget(const Ui *ui, const char *id)
{
    return widgetWithId(ui, hashText(0, id));
}

/* The nearest widget in that direction, or else the furthest in the other, so that focus wraps. */
static const Widget *neighbour(const Ui *ui, const Widget *from, Point direction)
{
    const Widget *best = from;
    double bestCost = INFINITY;
    for (int i = 0; i < ui->widgets.count; i++) {
        const Widget *widget = &ui->widgets.items[i];
        Vec2 gap = subtractVec(rectCentre(widget->box), rectCentre(from->box));
        double ahead = gap.x * direction.x + gap.y * direction.y;
        double aside = direction.x ? fabs(gap.y) - (widget->box.h + from->box.h) / 2
                                   : fabs(gap.x) - (widget->box.w + from->box.w) / 2;
        double cost = ahead + (direction.x ? 30 : 1) * fmax(0, aside) + (ahead < 0 ? 1e5 : 0) +
                      vecLength(gap) / 1000;
        bool inLine = !direction.x || aside < 0;
        if (fabs(ahead) > 1 && inLine && cost < bestCost) {
            best = widget;
            bestCost = cost;
        }
    }
    return best;
}

static void moveFocus(Ui *ui)
{
    const Widget *widget = widgetWithId(ui, ui->focus);
    if (!widget) {
        ui->focus = ui->startsUnfocused && !pressesFocusKey(ui) ? 0 : ui->widgets.items[0].id;
        return;
    }
    /* W and S are directions too, but not while they type. */
    bool types = ui->typing && ui->input->device == DEVICE_KEYBOARD &&
                 ui->input->key.scancode < SDL_SCANCODE_CAPSLOCK;
    for (int i = 0; i < STRAIGHT_DIRECTIONS && !types; i++) {
        if (ui->input->repeated[ACTION_UP + i] && !(DIRECTIONS[i].x && widget->usesLeftRight)) {
            ui->focus = neighbour(ui, widget, DIRECTIONS[i])->id;
        }
    }
    if (ui->input->repeated[ACTION_NEXT_WIDGET]) {
        ui->focus = ui->widgets.items[(widget - ui->widgets.items + 1) % ui->widgets.count].id;
    }
}

/* A small label across the top edge of the widget that waits for its second tap. */
static void addTapAgain(Ui *ui)
{
    const char *text = phrase(stringsOf(ui), "touch.tap_again");
    TextStyle style = {FONT_BOLD, 12, ui->colours->ink};
    Rect box = rectAround((Vec2){rectCentre(ui->tapAgain).x, ui->tapAgain.y - 2},
                          textWidth(&ui->engine->fonts, style, text) + 18, 18);
    addBox(ui, box, (BoxStyle){ui->colours->accent, ui->colours->accent, ui->colours->ink, 9, 1});
    addLabel(ui, box, style, ALIGN_CENTRE, text);
}

void endUi(Ui *ui)
{
    if (ui->tapAgain.w > 0) {
        addTapAgain(ui);
    }
    if (ui->navigable && ui->widgets.count > 0) {
        moveFocus(ui);
    }
    uint64_t lit = ui->navigable && !isPointingDevice(ui->input->device) ? ui->focus : 0;
    for (int i = 0; i < ui->widgets.count; i++) {
        lit = isPointedAt(ui, ui->widgets.items[i].box) ? ui->widgets.items[i].id : lit;
    }
    if (lit && lit != ui->hovered && ui->input->device != DEVICE_TOUCH) {
        playSound(&ui->engine->audio, ui->engine->content->style.sounds.hover, 0);
    }
    ui->hoverTicks = lit == ui->hovered ? minInt(ui->hoverTicks + 1, TOOLTIP_DELAY_TICKS) : 0;
    ui->hovered = lit;
    ui->input = NULL;
}

void coverArea(Ui *ui, Rect box)
{
    ARRAY_PUSH(&ui->covered, box);
}

bool uiCovers(const Ui *ui, Vec2 pixel)
{
    for (int i = 0; i < ui->covered.count; i++) {
        if (rectContains(ui->covered.items[i], scaleVec(pixel, 1 / ui->scale))) {
            return true;
        }
    }
    return false;
}

Rect cutTop(Rect *box, double height)
{
    box->y += height;
    box->h -= height;
    return (Rect){box->x, box->y - height, box->w, height};
}

Rect cutBottom(Rect *box, double height)
{
    box->h -= height;
    return (Rect){box->x, box->y + box->h, box->w, height};
}

Rect cutLeft(Rect *box, double width)
{
    box->x += width;
    box->w -= width;
    return (Rect){box->x - width, box->y, width, box->h};
}

Rect cutRight(Rect *box, double width)
{
    box->w -= width;
    return (Rect){box->x + box->w, box->y, width, box->h};
}
