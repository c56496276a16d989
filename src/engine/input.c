#include "engine/input.h"

#include <limits.h>
#include <string.h>

#include "base/point.h"

enum { REPEAT_AFTER_TICKS = 20, REPEAT_EVERY_TICKS = 5, DRAG_THRESHOLD = 5 };

#define STICK_DEAD_ZONE 0.25
#define STICK_PRESS 0.4

void closeInput(InputReader *reader)
{
    for (int i = 0; i < reader->pads.count; i++) {
        SDL_GameControllerClose(reader->pads.items[i]);
    }
    ARRAY_FREE(&reader->pads);
    ARRAY_FREE(&reader->queue);
}

void acceptTyping(bool wanted)
{
    if (wanted && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!wanted && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

void placeTyping(InputReader *reader, Rect area)
{
    SDL_Rect units = {(int)area.x, (int)area.y, (int)area.w, (int)area.h};
    if (!SDL_RectEquals(&units, &reader->entryArea)) {
        reader->entryArea = units;
        SDL_SetTextInputRect(&units);
    }
}

static void followComposition(InputReader *reader, const SDL_Event *event)
{
    bool lostFocus =
        event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    if (event->type == SDL_TEXTINPUT || lostFocus) {
        reader->composition = (Line){""};
    } else if (event->type == SDL_TEXTEDITING) {
        reader->composition = formatLine("%s", event->edit.text);
    }
#if SDL_VERSION_ATLEAST(2, 0, 22)
    if (event->type == SDL_TEXTEDITING_EXT && event->editExt.text) {
        reader->composition = formatLine("%s", event->editExt.text);
        SDL_free(event->editExt.text);
    }
#endif
}

static void dropUnpluggedPads(InputReader *reader)
{
    for (int i = reader->pads.count - 1; i >= 0; i--) {
        if (!SDL_GameControllerGetAttached(reader->pads.items[i])) {
            SDL_GameControllerClose(reader->pads.items[i]);
            reader->pads.items[i] = reader->pads.items[--reader->pads.count];
        }
    }
}

void queueInput(InputReader *reader, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameController *pad = SDL_GameControllerOpen(event->cdevice.which);
        if (pad) {
            ARRAY_PUSH(&reader->pads, pad);
        }
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        dropUnpluggedPads(reader);
    }
    followComposition(reader, event);
    if (event->type == SDL_KEYDOWN && *reader->composition.text) {
        return; /* Enter, Backspace and the arrows are editing the composition. */
    }
    bool isInput = event->type >= SDL_KEYDOWN && event->type < SDL_JOYAXISMOTION;
    bool isPad =
        event->type >= SDL_CONTROLLERAXISMOTION && event->type <= SDL_CONTROLLERDEVICEREMOVED;
    if (isInput || isPad || isTouchScreenEvent(event) || event->type == SDL_WINDOWEVENT) {
        ARRAY_PUSH(&reader->queue, *event);
    }
}

/* Returns true for a press. */
static bool setControl(InputReader *reader, Input *input, Control control, double strength)
{
    bool pressed = strength >= STICK_PRESS && reader->strength[control] < STICK_PRESS;
    reader->strength[control] = strength;
    if (pressed) {
        input->device = isPadControl(control) ? DEVICE_PAD : DEVICE_KEYBOARD;
        input->control = control;
        for (Action action = 0; action < ACTION_COUNT; action++) {
            input->pressed[action] = isBound(&reader->keymap, action, control);
        }
    }
    return pressed;
}

static bool takeKey(InputReader *reader, Input *input, const SDL_KeyboardEvent *key)
{
    bool down = key->type == SDL_KEYDOWN;
    SDL_Scancode code = key->keysym.scancode;
    input->key = down ? key->keysym : input->key;
    if (key->repeat || code <= SDL_SCANCODE_UNKNOWN || code >= SDL_NUM_SCANCODES) {
        return down && SDL_IsTextInputActive();
    }
    return setControl(reader, input, (Control)code, down);
}

static bool takeAxis(InputReader *reader, Input *input, const SDL_ControllerAxisEvent *axis)
{
    double value = axis->value / (double)SDL_JOYSTICK_AXIS_MAX;
    double strength = clamp((fabs(value) - STICK_DEAD_ZONE) / (1 - STICK_DEAD_ZONE), 0, 1);
    Control negative = FIRST_AXIS + 2 * (axis->axis % SDL_CONTROLLER_AXIS_MAX);
    setControl(reader, input, negative + (value < 0), 0);
    return setControl(reader, input, negative + (value >= 0), strength);
}

static void movePointer(InputReader *reader, Input *input, Vec2 to)
{
    Vec2 step = subtractVec(to, input->pointer);
    if (reader->dragButtons) {
        reader->dragged += vecLength(step);
        input->dragging = reader->dragged > DRAG_THRESHOLD;
        input->drag = addVec(input->drag, step);
    }
    input->pointer = to;
    input->pointerInside = input->pointerMoved = true;
    input->device = DEVICE_MOUSE;
}

/* Returns true for a tap. */
static bool takeTouch(InputReader *reader, Input *input, const SDL_Event *event, Vec2 pixels,
                      double density)
{
    const Touch *touch = &reader->gestures.touch;
    takeFinger(&reader->gestures, &event->tfinger, pixels, density);
    reader->dragButtons = 0;
    input->device = DEVICE_TOUCH;
    input->pointer = touch->at;
    input->pointerInside = input->pointerMoved = true;
    input->clicked = touch->tapped;
    input->clickHeld = touch->gesture == GESTURE_DRAG;
    input->dragging |= isDraggingOrPinching(touch);
    input->drag = touch->drag;
    return touch->tapped;
}

static bool takeButton(InputReader *reader, Input *input, const SDL_MouseButtonEvent *button,
                       double density)
{
    bool down = button->type == SDL_MOUSEBUTTONDOWN;
    if (reader->gestures.count > 0) {
        cancelTouch(&reader->gestures);
        input->clickHeld = false;
    }
    movePointer(reader, input, scaleVec((Vec2){button->x, button->y}, density));
    if (button->button == SDL_BUTTON_LEFT) {
        input->clicked = input->clickHeld = down;
        return down;
    }
    if (button->button != SDL_BUTTON_MIDDLE && button->button != SDL_BUTTON_RIGHT) {
        return false;
    }
    Uint32 bit = 1U << button->button;
    input->rightClicked = button->button == SDL_BUTTON_RIGHT && !down &&
                          (reader->dragButtons & bit) && !input->dragging;
    reader->dragged = reader->dragButtons ? reader->dragged : 0;
    reader->dragButtons = down ? reader->dragButtons | bit : reader->dragButtons & ~bit;
    return input->rightClicked;
}

/* After a loss of focus or an unplugged controller, the release event may never arrive, so
 * release everything. */
static void releaseAll(InputReader *reader, Input *input)
{
    memset(reader->strength, 0, sizeof reader->strength);
    cancelTouch(&reader->gestures);
    reader->dragButtons = 0;
    input->clickHeld = false;
}

static void takeWindowEvent(InputReader *reader, Input *input, const SDL_WindowEvent *window)
{
    /* After a change of size, where the pointer is in the window is not known until it moves. */
    bool losesPointer =
        window->event == SDL_WINDOWEVENT_LEAVE || window->event == SDL_WINDOWEVENT_SIZE_CHANGED;
    if (window->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        releaseAll(reader, input);
        input->unfocused = true;
    } else if (window->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        input->unfocused = false;
    } else if (losesPointer && input->device != DEVICE_TOUCH) {
        input->pointerInside = false;
    }
}

/* Returns true for a press, after which this tick takes no more events. */
static bool takeEvent(InputReader *reader, Input *input, const SDL_Event *event, double density)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return takeKey(reader, input, &event->key);
    case SDL_TEXTINPUT:
        SDL_strlcpy(input->typed, event->text.text, sizeof input->typed);
        return true;
    case SDL_MOUSEMOTION:
        /* Some systems move the mouse's pointer along with a finger. */
        if (reader->gestures.count == 0) {
            movePointer(reader, input, scaleVec((Vec2){event->motion.x, event->motion.y}, density));
        }
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return takeButton(reader, input, &event->button, density);
    case SDL_MOUSEWHEEL:
        input->wheel += event->wheel.preciseY != 0 ? (double)event->wheel.preciseY : event->wheel.y;
        return false;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return setControl(reader, input,
                          FIRST_BUTTON + event->cbutton.button % SDL_CONTROLLER_BUTTON_MAX,
                          event->type == SDL_CONTROLLERBUTTONDOWN);
    case SDL_CONTROLLERAXISMOTION:
        return takeAxis(reader, input, &event->caxis);
    case SDL_CONTROLLERDEVICEREMOVED:
        releaseAll(reader, input);
        return false;
    case SDL_WINDOWEVENT:
        takeWindowEvent(reader, input, &event->window);
        return false;
    default:
        return false;
    }
}

static void findHeldActions(InputReader *reader, Input *input)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (int i = 0; i < CONTROLS_PER_ACTION; i++) {
            input->held[action] =
                fmax(input->held[action], reader->strength[reader->keymap.controls[action][i]]);
        }
        int ticks = input->held[action] >= STICK_PRESS && !input->pressed[action]
                        ? reader->heldTicks[action] + 1
                        : 0;
        reader->heldTicks[action] = ticks;
        input->repeated[action] = input->pressed[action] ||
                                  (ticks >= REPEAT_AFTER_TICKS && ticks % REPEAT_EVERY_TICKS == 0);
    }
}

Input takeInput(InputReader *reader, Vec2 pixels, double density)
{
    const Input *last = &reader->last;
    const Touch *touch = &reader->gestures.touch;
    beginTouchTick(&reader->gestures);
    Input input = {.device = last->device,
                   .pointer = last->pointer,
                   .pointerInside = last->pointerInside,
                   .clickHeld = last->clickHeld,
                   .dragging =
                       last->dragging && (reader->dragButtons || isDraggingOrPinching(touch)),
                   .unfocused = last->unfocused};
    int taken = 0;
    /* A change of gesture ends the tick as a press does, so that each lasts for a tick at least. */
    for (Gesture gesture = touch->gesture;
         taken < reader->queue.count && !input.anyPress && touch->gesture == gesture; taken++) {
        const SDL_Event *event = &reader->queue.items[taken];
        input.anyPress = isTouchScreenEvent(event)
                             ? takeTouch(reader, &input, event, pixels, density)
                             : takeEvent(reader, &input, event, density);
        if (event->type == SDL_MOUSEBUTTONUP && last->clickHeld && !input.clickHeld) {
            taken++;
            break; /* a drag ends where the button came up */
        }
    }
    input.touch = *touch;
    if (taken > 0) {
        reader->queue.count -= taken;
        memmove(reader->queue.items, reader->queue.items + taken,
                (size_t)reader->queue.count * sizeof(SDL_Event));
    }
    if (!SDL_IsTextInputActive()) {
        reader->composition.text[0] = '\0';
    }
    reader->ticksSincePress = input.anyPress ? 0 : minInt(reader->ticksSincePress, INT_MAX - 1) + 1;
    findHeldActions(reader, &input);
    reader->last = input;
    return input;
}
