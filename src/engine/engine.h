/* The window and all that draws, sounds or listens, with the text and options that they follow.
 * The stage and the screens borrow it. It holds pointers into itself, so it must not be moved. */
#pragma once

#include "content/text/string_table.h"
#include "engine/art.h"
#include "engine/audio.h"
#include "engine/fonts.h"
#include "engine/input.h"
#include "save/settings.h"

/* The interface is laid out to fit this many points, and is shrunk in a smaller window. */
enum { LEAST_WIDTH = 1024, LEAST_HEIGHT = 576 };

typedef struct WindowRequest {
    Point size; /* 0 for the default */
    bool fullscreen, mute;
    /* A person will play, so it needs a display and follows the system's language. */
    bool interactive;
} WindowRequest;

typedef struct Engine {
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
} Engine;

/* Reports why it fails. Call closeEngine() either way. */
bool openEngine(Engine *engine, const Content *content, const char *userFolder,
                const WindowRequest *request, Diagnostics *diagnostics);
void closeEngine(Engine *engine);

/* Reports what would stop the content from being played in a window. Needs no display. */
bool validateContent(const Content *content, Diagnostics *diagnostics);
/* Moves to new content, keeping the settings. The old content must still be there. */
void changeContent(Engine *engine, const Content *content);

/* Call at each tick. */
void measureWindow(Engine *engine);
/* Makes the window and sound follow the settings. */
void applySettings(Engine *engine);
/* The same, and writes them. A failure goes to `problems`. */
void commitSettings(Engine *engine);
/* After the language has changed. */
void reloadStrings(Engine *engine);
/* Forgets every texture, as after a lost render device. They are loaded again as they are needed.
 */
void reloadGraphics(Engine *engine);

const Palette *paletteOf(const Engine *engine);
/* The key or button for an action on the device last used, or "". */
Line promptFor(const Engine *engine, Action action);
Line controlLabel(const Engine *engine, Control control);
