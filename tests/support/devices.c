/* Simulates the events of a keyboard, a mouse, a touch screen, a controller and a window. */
#include "support/game.h"

enum { DRAG_STEPS = 8 };

static void send(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void sendKey(SDL_Scancode key, bool down)
{
    send((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = down,
                             .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}});
}

void sendButton(const Game *game, int button, bool down)
{
    send((SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .button = (Uint8)button,
                                .state = down,
                                .x = game->pointer.x,
                                .y = game->pointer.y}});
}

void sendWindowEvent(SDL_WindowEventID event)
{
    send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)event}});
}

void pressKey(Game *game, SDL_Scancode key)
{
    holdControl(game, (Control)key, true);
    holdControl(game, (Control)key, false);
}

void pressChord(Game *game, int modifiers, SDL_Scancode key)
{
    SDL_Keysym keysym = {key, SDL_GetKeyFromScancode(key), .mod = (Uint16)modifiers};
    send((SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keysym}});
    runTicks(game, 1);
    holdControl(game, (Control)key, false);
}

void typeText(Game *game, const char *text)
{
    while (*text) {
        const char *start = text;
        nextCharacter(&text);
        SDL_Event event = {.type = SDL_TEXTINPUT};
        memcpy(event.text.text, start, (size_t)(text - start));
        send(event);
        runTicks(game, 1);
    }
}

static void pushAxis(const Game *game, int half, bool down)
{
    int axis = half / 2;
    int rest = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? SDL_JOYSTICK_AXIS_MIN : 0;
    int pushed = half % 2 ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN;
    assert_int_equal(SDL_JoystickSetVirtualAxis(game->pad, axis, (Sint16)(down ? pushed : rest)),
                     0);
}

void holdControl(Game *game, Control control, bool down)
{
    if (control >= FIRST_AXIS) {
        pushAxis(game, control - FIRST_AXIS, down);
    } else if (control >= FIRST_BUTTON) {
        assert_int_equal(SDL_JoystickSetVirtualButton(game->pad, control - FIRST_BUTTON, down), 0);
    } else {
        sendKey((SDL_Scancode)control, down);
    }
    runTicks(game, 1);
}

void holdAction(Game *game, Action action, bool down)
{
    int slot = game->device == DEVICE_PAD ? KEYS_PER_ACTION : 0;
    Control control = game->app->engine.input.keymap.controls[action][slot];
    if (!control) {
        fail_msg("nothing on this device does %s", ACTION_NAMES[action]);
    }
    holdControl(game, control, down);
}

void pressAction(Game *game, Action action)
{
    holdAction(game, action, true);
    holdAction(game, action, false);
}

void movePointerTo(Game *game, Vec2 pixel)
{
    game->pointer = (Point){(int)floor(pixel.x), (int)floor(pixel.y)};
    send((SDL_Event){
        .motion = {.type = SDL_MOUSEMOTION, .x = game->pointer.x, .y = game->pointer.y}});
    runTicks(game, 1);
}

void clickButton(Game *game, int button)
{
    sendButton(game, button, true);
    runTicks(game, 1);
    sendButton(game, button, false);
    runTicks(game, 1);
}

void clickAt(Game *game, Vec2 pixel)
{
    movePointerTo(game, pixel);
    clickButton(game, SDL_BUTTON_LEFT);
}

void rightClick(Game *game)
{
    clickButton(game, SDL_BUTTON_RIGHT);
}

void turnWheel(Game *game, double notches)
{
    send((SDL_Event){
        .wheel = {.type = SDL_MOUSEWHEEL, .y = (int)notches, .preciseY = (float)notches}});
    runTicks(game, 1);
}

void dragPointer(Game *game, int button, Vec2 from, Vec2 to)
{
    movePointerTo(game, from);
    sendButton(game, button, true);
    runTicks(game, 1);
    for (int i = 1; i <= DRAG_STEPS; i++) {
        movePointerTo(game, lerpVec(from, to, (double)i / DRAG_STEPS));
    }
    sendButton(game, button, false);
    runTicks(game, 1);
}

void useFinger(Game *game, Uint32 type, int finger, Vec2 pixel)
{
    Vec2 size = game->app->engine.pixels;
    game->finger = pixel;
    send((SDL_Event){.tfinger = {.type = type,
                                 .touchId = 1,
                                 .fingerId = finger,
                                 .x = (float)(pixel.x / size.x),
                                 .y = (float)(pixel.y / size.y)}});
    runTicks(game, 1);
}

void liftFinger(Game *game)
{
    if (game->app->engine.input.gestures.count > 0) {
        useFinger(game, SDL_FINGERUP, 0, game->finger);
    }
}

void tapAt(Game *game, Vec2 pixel)
{
    liftFinger(game);
    useFinger(game, SDL_FINGERDOWN, 0, pixel);
    useFinger(game, SDL_FINGERUP, 0, pixel);
    runTicks(game, 1);
}

void holdFingerAt(Game *game, Vec2 pixel)
{
    liftFinger(game);
    useFinger(game, SDL_FINGERDOWN, 0, pixel);
    runTicks(game, HOLD_TICKS + 1);
}

void dragFinger(Game *game, Vec2 from, Vec2 to)
{
    liftFinger(game);
    useFinger(game, SDL_FINGERDOWN, 0, from);
    for (int i = 1; i <= DRAG_STEPS; i++) {
        useFinger(game, SDL_FINGERMOTION, 0, lerpVec(from, to, (double)i / DRAG_STEPS));
    }
    useFinger(game, SDL_FINGERUP, 0, to);
}

void resizeWindow(Game *game, int width, int height)
{
    SDL_SetWindowSize(game->app->engine.window, width, height);
    runTicks(game, 1);
}

void plugPad(Game *game)
{
    game->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(game->pad);
    game->device = DEVICE_PAD;
    runTicks(game, 2);
}

void unplugPad(Game *game)
{
    for (int i = SDL_NumJoysticks() - 1; i >= 0; i--) {
        if (SDL_JoystickIsVirtual(i)) {
            SDL_JoystickDetachVirtual(i);
        }
    }
    SDL_JoystickClose(game->pad);
    game->pad = NULL;
    game->device = DEVICE_MOUSE;
    runTicks(game, 1);
}

void dropFile(Game *game, const char *path)
{
    send((SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    runTicks(game, 1); // NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees it
}
