/* Owns the window, canvas, sprites, fonts, audio and input, and the player's settings and
 * translated text. The stage and the screens borrow it, and it borrows the content. Once it is
 * open, problems go to `problems` and the game carries on. It holds pointers into itself, so it
 * must not be moved. */
#pragma once

#include "content/text/string_table.h"
#include "engine/art.h"
#include "engine/audio.h"
#include "engine/fonts.h"
#include "engine/input.h"
#include "save/settings.h"

/* The interface is laid out to fit this many points, and is shrunk in a smaller window. */
enum { MIN_UI_WIDTH = 1024, MIN_UI_HEIGHT = 576 };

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
    Diagnostics problems; /* found during play, and not yet shown */

    SDL_Window *window;
    Canvas canvas;
    Art art;
    Fonts fonts;
    Audio audio;
    InputReader input;

    Vec2 pixels;       /* the window's size */
    double density;    /* pixels per unit of SDL's window coordinates */
    double mapScale;   /* pixels to a world pixel at zoom 1 */
    double pointScale; /* pixels to a point of the interface */
    bool fullscreen;
    bool interactive;
    int arrivals; /* countArrivals(), when it was last acted on */
} Engine;

/* Reports the reason if it fails. Call closeEngine() either way. */
bool openEngine(Engine *engine, const Content *content, const char *userFolder,
                const WindowRequest *request, Diagnostics *diagnostics);
void closeEngine(Engine *engine);

/* Reports what would stop the content from being played in a window. Needs no display. */
bool validateContent(const Content *content, Diagnostics *diagnostics);
/* Switches to new content, keeping the settings. The old content must not have been freed yet. */
void changeContent(Engine *engine, const Content *content);

/* Updates `pixels` and the scales from the window's size. Call at each tick. */
void measureWindow(Engine *engine);
/* Has everything drawn again if a download has finished. Call at each tick. */
void takeArrivals(Engine *engine);
/* Makes the window and sound follow the settings. */
void applySettings(Engine *engine);
/* The same, and writes them. A failure goes to `problems`. */
void commitSettings(Engine *engine);
/* After something else has changed the settings file. */
void reloadSettings(Engine *engine);
/* After the language has changed. */
void reloadStrings(Engine *engine);
/* Frees every texture, as after a lost render device. Each is loaded again when needed. */
void reloadGraphics(Engine *engine);

const Palette *paletteOf(const Engine *engine);
/* The key or button for an action on the device last used, or "". */
Line promptFor(const Engine *engine, Action action);
Line controlLabel(const Engine *engine, Control control);
/* A controller has no button to spare. So unless they are bound, Undo is its Cancel button when
 * there is nothing to cancel, and Rewind is the same button held. */
bool borrowsCancel(const Engine *engine, Action action);
/* The key of a line that tells the player what to press. On a touch screen, it is that of the line
 * under `touch`, if there is one. */
Line keyForDevice(const Engine *engine, const char *key);

static inline bool isUsingTouch(const Engine *engine)
{
    return engine->input.last.device == DEVICE_TOUCH;
}
