/* The window and all that draws, sounds or listens, with the text and options that they follow.
 * The stage and the screens borrow it. It holds pointers into itself, so it must not be moved. */
#pragma once

#include "content/settings.h"
#include "content/strings.h"
#include "system/art.h"
#include "system/audio.h"
#include "system/fonts.h"
#include "system/input.h"

/* The interface is laid out to fit this many points, and is shrunk in a smaller window. */
enum { LEAST_WIDTH = 1024, LEAST_HEIGHT = 576 };

typedef struct WindowRequest {
    Point size; /* 0 for the default */
    bool fullscreen, mute;
    /* A person will play, so it needs a display and follows the system's language. */
    bool interactive;
} WindowRequest;

typedef struct System {
    const Content *content;
    const char *userFolder;
    Settings settings;
    Line language; /* of the strings: the settings' choice, or else the system's or English */
    Strings strings;
    Diagnostics problems; /* that turned up during play, and have not been shown yet */

    SDL_Window *window;
    Canvas canvas;
    Art art;
    Fonts fonts;
    Audio audio;
    InputReader input;

    Vec2 pixels;       /* the window's size */
    double density;    /* pixels to one of the window's own units */
    double mapScale;   /* pixels to a world pixel at zoom 1 */
    double pointScale; /* pixels to a point of the interface */
    bool fullscreen;
    bool interactive;
} System;

/* Reports why it fails. Call closeSystem() either way. */
bool openSystem(System *system, const Content *content, const char *userFolder,
                const WindowRequest *request, Diagnostics *diagnostics);
void closeSystem(System *system);

/* Reports what would stop the content from being played in a window. Needs no display. */
bool vetContent(const Content *content, Diagnostics *diagnostics);
/* Moves to new content, keeping the settings. The old content must still be there. */
void changeContent(System *system, const Content *content);

/* Call at each tick. */
void measureWindow(System *system);
/* Makes the window and sound follow the settings. */
void applySettings(System *system);
/* The same, and writes them. A failure goes to `problems`. */
void commitSettings(System *system);
/* After the language has changed. */
void reloadStrings(System *system);
/* Forgets every texture, as after a lost render device. They are loaded again as they are needed.
 */
void reloadGraphics(System *system);

const Palette *paletteOf(const System *system);
/* The key or button for an action on the device last used, or "". */
Line promptFor(const System *system, Action action);
Line controlLabel(const System *system, Control control);
