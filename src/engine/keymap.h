/* Maps keys and controller inputs to actions, and converts them to and from the names used in
 * files and shown on screen. */
#pragma once

#include <SDL.h>

#include "base/diagnostics.h"
#include "content/definitions/actions.h"

typedef enum Device { DEVICE_MOUSE, DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_TOUCH } Device;

/* True if it points at things, and does not move a focus or a cursor from one to the next. */
static inline bool isPointingDevice(Device device)
{
    return device == DEVICE_MOUSE || device == DEVICE_TOUCH;
}

/* One number for every key, button and half of an axis. 0 is none. */
typedef int Control;

enum {
    FIRST_BUTTON = SDL_NUM_SCANCODES,
    FIRST_AXIS =
        FIRST_BUTTON + SDL_CONTROLLER_BUTTON_MAX, /* the negative half, then the positive */
    CONTROL_COUNT = FIRST_AXIS + 2 * SDL_CONTROLLER_AXIS_MAX,
    CONTROLS_PER_ACTION = 2 * KEYS_PER_ACTION /* the keys, then the pad's */
};

typedef struct Keymap {
    Control controls[ACTION_COUNT][CONTROLS_PER_ACTION];
} Keymap;

/* Reports, and leaves out, names that SDL does not know. Needs no display. */
void buildKeymap(Keymap *keymap, const Bindings *bindings, Diagnostics *diagnostics);
/* The reverse, into the arena. */
void describeKeymap(const Keymap *keymap, Bindings *bindings, Arena *arena);

bool isBound(const Keymap *keymap, Action action, Control control);
/* Another action that the control would trigger at the same time, or NO_ACTION. */
Action findKeyConflict(const Keymap *keymap, Action action, Control control);
/* The name in files. */
Line controlName(Control control);
/* What is printed on a key in the active layout. */
Line keyLabel(Control control);
/* What is printed on the key that types this. */
Line keycapOf(SDL_Keycode key);

static inline bool isPadControl(Control control)
{
    return control >= FIRST_BUTTON;
}
