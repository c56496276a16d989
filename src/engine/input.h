/* Turns SDL's events into one Input record of named actions for each tick. Events wait in a
 * queue, and a tick takes at most one press from it. So at any frame rate, no click is lost,
 * repeated, or handled at a later pointer position. */
#pragma once

#include "base/geometry.h"
#include "engine/gestures/gestures.h"
#include "engine/keymap.h"

/* All zeroes is a tick on which the player does nothing. */
typedef struct Input {
    Device device; /* the last that was used */
    bool pressed[ACTION_COUNT];
    bool repeated[ACTION_COUNT]; /* pressed, or held long enough to repeat */
    double held[ACTION_COUNT];   /* 0 to 1 */
    Control control;             /* the one that was pressed, for rebinding */
    bool anyPress;

    Vec2 pointer; /* in pixels */
    bool pointerInside;
    bool pointerMoved;
    bool clicked, clickHeld; /* the left button; or a tap, and a finger that drags */
    bool rightClicked;       /* let go without dragging */
    bool dragging;           /* the middle or right button, or fingers */
    Vec2 drag;
    double wheel;
    Touch touch;
    bool unfocused;

    char typed[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    SDL_Keysym key; /* that went down or repeated, for editing text; otherwise all zeroes */
} Input;

typedef struct InputReader {
    Keymap keymap;
    ARRAY(SDL_Event) queue;
    Input last;
    double strength[CONTROL_COUNT];
    int heldTicks[ACTION_COUNT];
    Uint32 dragButtons;
    double dragged; /* since the button went down */
    GestureReader gestures;
    ARRAY(SDL_GameController *) pads;
    int ticksSincePress;
    Line composition;   /* text that an input method is still putting together */
    SDL_Rect entryArea; /* as last given to the input method */
} InputReader;

void closeInput(InputReader *reader);
/* Turns SDL's text input on or off. Call at each tick. It must be off unless a text field has
 * the focus, because an input method, as for Japanese, swallows the keys that it turns into
 * text. */
void acceptTyping(bool wanted);
/* Tells an input method where the text is typed, in the window's own units, so that its list of
 * candidates opens beside it. */
void placeTyping(InputReader *reader, Rect area);
/* Keeps the events that are input, and ignores the rest. */
void queueInput(InputReader *reader, const SDL_Event *event);
/* `pixels` is the window's size, and `density` is pixels to one of the window's own units. */
Input takeInput(InputReader *reader, Vec2 pixels, double density);
