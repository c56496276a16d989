#include "engine/engine.h"

#include <SDL_image.h>

#include "base/platform.h"
#include "engine/host/host.h"
#include "engine/language.h"

/* How SDL's name for a key of the numeric keypad starts. */
#define KEYPAD "keypad "

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, LARGEST_WINDOW_ICON = 512 };

static Point defaultWindowSize(void)
{
    SDL_Rect room = {0, 0, DEFAULT_WIDTH, DEFAULT_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    /* On a very large desktop, use a multiple of the default size. */
    int factor = maxInt(1, minInt(room.w / DEFAULT_WIDTH, room.h / DEFAULT_HEIGHT) * 2 / 3);
    return (Point){minInt(DEFAULT_WIDTH * factor, room.w), minInt(DEFAULT_HEIGHT * factor, room.h)};
}

/* When it finds no display, SDL falls back to a driver that shows nothing. */
static bool isDisplayMissing(void)
{
    const char *asked = SDL_GetHint("SDL_VIDEODRIVER");
    static const char *const HEADLESS[] = {"offscreen", "dummy", "evdev", NULL};
    return !(asked && *asked) && indexOfName(HEADLESS, SDL_GetCurrentVideoDriver()) >= 0;
}

/* A large image is shrunk first: the window system would keep several copies of it. */
static void setIcon(Engine *engine)
{
    const Content *content = engine->content;
    SDL_Surface *image = loadImage(content->files, content->style.icons.window, &engine->problems);
    SDL_Surface *small = NULL;
    if (image && maxInt(image->w, image->h) > LARGEST_WINDOW_ICON) {
        small = SDL_CreateRGBSurfaceWithFormat(0, LARGEST_WINDOW_ICON, LARGEST_WINDOW_ICON, 32,
                                               image->format->format);
    }
    if (small) {
        SDL_SoftStretchLinear(image, NULL, small, NULL);
    }
    SDL_SetWindowIcon(engine->window, small ? small : image);
    SDL_FreeSurface(small);
    SDL_FreeSurface(image);
}

static bool openWindow(Engine *engine, const WindowRequest *request, Diagnostics *diagnostics)
{
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1"); /* by name, as SDL before 2.0.22 lacks it */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");       /* by name, as SDL before 2.24 lacks it */
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        if (request->interactive && isDisplayMissing()) {
            reportFileError(diagnostics, "sdl2TBS",
                            "cannot open a window: there is no display; --ticks runs without one");
            return false;
        }
        Point size = request->size.x > 0 ? request->size : defaultWindowSize();
        engine->window = SDL_CreateWindow(phrase(&engine->strings, "title.name"),
                                          SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                          size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
        renderer = engine->window ? SDL_CreateRenderer(engine->window, -1, 0) : NULL;
    }
    if (!renderer) {
        reportFileError(diagnostics, "sdl2TBS", "cannot open a window: %s", SDL_GetError());
        return false;
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_SetWindowMinimumSize(engine->window, 320, 200);
    if (!isInBrowser()) {
        setIcon(engine);
    }
    initCanvas(&engine->canvas, renderer);
    return true;
}

static bool loadLanguage(Engine *engine, Diagnostics *diagnostics)
{
    const Files *files = engine->content->files;
    const char *chosen = engine->settings.language;
    engine->language = !chosen && engine->interactive
                           ? findSystemLanguage(files)
                           : formatLine("%s", chosen ? chosen : DEFAULT_LANGUAGE);
    bool good = loadStrings(&engine->strings, files, engine->language.text, diagnostics);
    useFontsOfLanguage(&engine->fonts, &engine->strings);
    return good;
}

/* A missing device goes to the terminal and the options screen, and not to `problems`, which would
 * have to be dismissed at every start. */
static void openSound(Engine *engine, bool mute)
{
    openAudio(&engine->audio, engine->content->files, mute, &engine->problems);
    if (engine->audio.deviceMissing) {
        fprintf(stderr, "sdl2TBS: warning: there is no sound device, so the game is silent (%s)\n",
                SDL_GetError());
    }
}

bool openEngine(Engine *engine, const Content *content, const char *userFolder,
                const WindowRequest *request, Diagnostics *diagnostics)
{
    *engine =
        (Engine){.content = content, .userFolder = userFolder, .interactive = request->interactive};
    engine->art =
        (Art){.content = content, .canvas = &engine->canvas, .diagnostics = &engine->problems};
    returnLargeBlocks();
    loadSettings(&engine->settings, userFolder, content, &engine->problems);
    bool good = openFonts(&engine->fonts, content, &engine->canvas, diagnostics) &&
                loadLanguage(engine, diagnostics) && openWindow(engine, request, diagnostics);
    engine->fonts.diagnostics = &engine->problems;
    if (good) {
        buildKeymap(&engine->input.keymap, &engine->settings.controls, &engine->problems);
        openSound(engine, request->mute);
        engine->fullscreen =
            request->fullscreen || (engine->settings.fullscreen && request->size.x == 0);
        applySettings(engine);
    }
    return good;
}

void closeEngine(Engine *engine)
{
    closeAudio(&engine->audio);
    closeInput(&engine->input);
    closeFonts(&engine->fonts);
    clearArt(&engine->art);
    clearCanvas(&engine->canvas);
    if (engine->canvas.renderer) {
        SDL_DestroyRenderer(engine->canvas.renderer);
    }
    if (engine->window) {
        SDL_DestroyWindow(engine->window);
    }
    freeStrings(&engine->strings);
    freeSettings(&engine->settings);
    freeDiagnostics(&engine->problems);
    IMG_Quit();
    SDL_Quit();
}

bool validateContent(const Content *content, Diagnostics *diagnostics)
{
    int errorsBefore = diagnostics->errors;
    Keymap keymap;
    buildKeymap(&keymap, &content->controls, diagnostics);
    Fonts fonts;
    openFonts(&fonts, content, NULL, diagnostics);
    closeFonts(&fonts);
    checkLanguages(content->files, LANGUAGES_OF_MODS, NULL, NULL, diagnostics);
    return diagnostics->errors == errorsBefore;
}

void changeContent(Engine *engine, const Content *content)
{
    rebaseSettings(&engine->settings, engine->content, content);
    engine->content = engine->art.content = content;
    buildKeymap(&engine->input.keymap, &engine->settings.controls, &engine->problems);
    reloadStrings(engine);
    reloadGraphics(engine);
    unloadSounds(&engine->audio);
}

void measureWindow(Engine *engine)
{
    Point pixels = {1, 1};
    Point units = {1, 1};
    SDL_GetRendererOutputSize(engine->canvas.renderer, &pixels.x, &pixels.y);
    SDL_GetWindowSize(engine->window, &units.x, &units.y);
    engine->pixels = (Vec2){maxInt(1, pixels.x), maxInt(1, pixels.y)};
    engine->density = engine->pixels.x / maxInt(1, units.x);

    /* A larger window both enlarges things and shows more of them. The scale changes in steps,
     * so that dragging the window's edge does not rasterise the text at every size. */
    double room = fmin(engine->pixels.x / DEFAULT_WIDTH, engine->pixels.y / DEFAULT_HEIGHT);
    double natural = fmax(engine->density, floor(8 * (1 + 0.7 * (room - 1))) / 8);
    double most = fmax(
        0.25,
        floor(16 * fmin(engine->pixels.x / MIN_UI_WIDTH, engine->pixels.y / MIN_UI_HEIGHT)) / 16);
    engine->mapScale = fmin(natural, most);
    engine->pointScale = fmin(engine->mapScale * engine->settings.interfaceScale / 100, most);
    engine->fonts.scale = engine->pointScale;
}

void takeArrivals(Engine *engine)
{
    if (engine->arrivals != countArrivals()) {
        engine->arrivals = countArrivals();
        engine->canvas.generation++;
    }
}

void applySettings(Engine *engine)
{
    const Settings *settings = &engine->settings;
    engine->audio.musicVolume = settings->musicVolume / 100.0;
    engine->audio.effectsVolume = settings->effectsVolume / 100.0;
    setFullscreen(engine->window, engine->fullscreen);
    if (!isInBrowser()) {
        SDL_RenderSetVSync(engine->canvas.renderer, settings->vsync);
    }
    measureWindow(engine);
}

void commitSettings(Engine *engine)
{
    applySettings(engine);
    saveSettings(&engine->settings, engine->userFolder, engine->content, &engine->problems);
}

void reloadSettings(Engine *engine)
{
    freeSettings(&engine->settings);
    loadSettings(&engine->settings, engine->userFolder, engine->content, &engine->problems);
    buildKeymap(&engine->input.keymap, &engine->settings.controls, &engine->problems);
    reloadStrings(engine);
    applySettings(engine);
}

void reloadStrings(Engine *engine)
{
    freeStrings(&engine->strings);
    loadLanguage(engine, &engine->problems);
    SDL_SetWindowTitle(engine->window, phrase(&engine->strings, "title.name"));
}

void reloadGraphics(Engine *engine)
{
    closeFonts(&engine->fonts);
    clearArt(&engine->art);
    clearCanvas(&engine->canvas);
    openFonts(&engine->fonts, engine->content, &engine->canvas, &engine->problems);
    useFontsOfLanguage(&engine->fonts, &engine->strings);
    measureWindow(engine);
}

const Palette *paletteOf(const Engine *engine)
{
    const Style *style = &engine->content->style;
    return engine->settings.colourBlind ? &style->colourBlind : &style->colours;
}

Line controlLabel(const Engine *engine, Control control)
{
    if (isPadControl(control)) {
        return formatLine("%s", phraseIn(&engine->strings, "pad", controlName(control).text));
    }
    Line label = control ? keyLabel(control) : (Line){""};
    Line key = label;
    SDL_strlwr(key.text);
    if (startsWith(key.text, KEYPAD)) {
        return SAY(&engine->strings, "keys.keypad", TEXT_ARG("key", label.text + strlen(KEYPAD)));
    }
    const char *shorter = phraseIn(&engine->strings, "keys", key.text);
    return shorter == key.text ? label : formatLine("%s", shorter);
}

Line keyForDevice(const Engine *engine, const char *key)
{
    bool hasOwnLine = isUsingTouch(engine) && phraseIn(&engine->strings, "touch", key) != key;
    return formatLine("%s%s", hasOwnLine ? "touch." : "", key);
}

static Line labelOfBinding(const Engine *engine, Action action)
{
    int first = engine->input.last.device == DEVICE_PAD ? KEYS_PER_ACTION : 0;
    for (int i = first; i < first + KEYS_PER_ACTION && action != NO_ACTION; i++) {
        if (engine->input.keymap.controls[action][i]) {
            return controlLabel(engine, engine->input.keymap.controls[action][i]);
        }
    }
    return (Line){""};
}

bool borrowsCancel(const Engine *engine, Action action)
{
    return engine->input.last.device == DEVICE_PAD &&
           (action == ACTION_UNDO || action == ACTION_REWIND) &&
           !*labelOfBinding(engine, action).text && *labelOfBinding(engine, ACTION_CANCEL).text;
}

Line promptFor(const Engine *engine, Action action)
{
    if (isUsingTouch(engine)) {
        return (Line){""};
    }
    if (!borrowsCancel(engine, action)) {
        return labelOfBinding(engine, action);
    }
    Line cancel = labelOfBinding(engine, ACTION_CANCEL);
    return action == ACTION_UNDO ? cancel
                                 : SAY(&engine->strings, "pad.held", TEXT_ARG("name", cancel.text));
}
