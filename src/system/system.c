#include "system/system.h"

#include <SDL_image.h>

#include "content/translations.h"
#include "system/language.h"

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, LARGEST_WINDOW_ICON = 512 };

static Point defaultWindowSize(void)
{
    SDL_Rect room = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    /* On a very large desktop, the usual size would be a postage stamp. */
    int factor = maxInt(1, minInt(room.w / USUAL_WIDTH, room.h / USUAL_HEIGHT) * 2 / 3);
    return (Point){minInt(USUAL_WIDTH * factor, room.w), minInt(USUAL_HEIGHT * factor, room.h)};
}

/* When it finds no display, SDL falls back to a driver that shows nothing. */
static bool isDisplayMissing(void)
{
    const char *asked = SDL_GetHint("SDL_VIDEODRIVER");
    static const char *const HEADLESS[] = {"offscreen", "dummy", "evdev", NULL};
    return !(asked && *asked) && indexOfName(HEADLESS, SDL_GetCurrentVideoDriver()) >= 0;
}

/* A large image is shrunk first: the window system would keep several copies of it. */
static void setIcon(System *system)
{
    const Content *content = system->content;
    SDL_Surface *image = loadImage(content->files, content->style.icons.window, &system->problems);
    SDL_Surface *small = NULL;
    if (image && maxInt(image->w, image->h) > LARGEST_WINDOW_ICON) {
        small = SDL_CreateRGBSurfaceWithFormat(0, LARGEST_WINDOW_ICON, LARGEST_WINDOW_ICON, 32,
                                               image->format->format);
    }
    if (small) {
        SDL_SoftStretchLinear(image, NULL, small, NULL);
    }
    SDL_SetWindowIcon(system->window, small ? small : image);
    SDL_FreeSurface(small);
    SDL_FreeSurface(image);
}

static bool openWindow(System *system, const WindowRequest *request, Diagnostics *diagnostics)
{
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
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
        system->window = SDL_CreateWindow(phrase(&system->strings, "title.name"),
                                          SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                          size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
        renderer = system->window ? SDL_CreateRenderer(system->window, -1, 0) : NULL;
    }
    if (!renderer) {
        reportFileError(diagnostics, "sdl2TBS", "cannot open a window: %s", SDL_GetError());
        return false;
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_SetWindowMinimumSize(system->window, 320, 200);
    setIcon(system);
    initCanvas(&system->canvas, renderer);
    return true;
}

static bool loadLanguage(System *system, Diagnostics *diagnostics)
{
    const Files *files = system->content->files;
    const char *chosen = system->settings.language;
    system->language = !chosen && system->interactive
                           ? findSystemLanguage(files)
                           : formatLine("%s", chosen ? chosen : DEFAULT_LANGUAGE);
    return loadStrings(&system->strings, files, system->language.text, diagnostics);
}

/* A missing device goes to the terminal and the options screen, and not to `problems`, which would
 * have to be dismissed at every start. */
static void openSound(System *system, bool mute)
{
    openAudio(&system->audio, system->content->files, mute, &system->problems);
    if (system->audio.deviceMissing) {
        fprintf(stderr, "sdl2TBS: warning: there is no sound device, so the game is silent (%s)\n",
                SDL_GetError());
    }
}

bool openSystem(System *system, const Content *content, const char *userFolder,
                const WindowRequest *request, Diagnostics *diagnostics)
{
    *system =
        (System){.content = content, .userFolder = userFolder, .interactive = request->interactive};
    system->art =
        (Art){.content = content, .canvas = &system->canvas, .diagnostics = &system->problems};
    loadSettings(&system->settings, userFolder, content, &system->problems);
    bool good = openFonts(&system->fonts, content, &system->canvas, diagnostics) &&
                loadLanguage(system, diagnostics) && openWindow(system, request, diagnostics);
    if (good) {
        buildKeymap(&system->input.keymap, &system->settings.controls, &system->problems);
        openSound(system, request->mute);
        system->fullscreen =
            request->fullscreen || (system->settings.fullscreen && request->size.x == 0);
        applySettings(system);
    }
    return good;
}

void closeSystem(System *system)
{
    closeAudio(&system->audio);
    closeInput(&system->input);
    closeFonts(&system->fonts);
    clearArt(&system->art);
    clearCanvas(&system->canvas);
    if (system->canvas.renderer) {
        SDL_DestroyRenderer(system->canvas.renderer);
    }
    if (system->window) {
        SDL_DestroyWindow(system->window);
    }
    freeStrings(&system->strings);
    freeSettings(&system->settings);
    freeDiagnostics(&system->problems);
    IMG_Quit();
    SDL_Quit();
}

bool vetContent(const Content *content, Diagnostics *diagnostics)
{
    int errorsBefore = diagnostics->errors;
    Keymap keymap;
    buildKeymap(&keymap, &content->controls, diagnostics);
    Fonts fonts;
    openFonts(&fonts, content, NULL, diagnostics);
    closeFonts(&fonts);
    checkTranslations(content->files, NULL, diagnostics);
    return diagnostics->errors == errorsBefore;
}

void changeContent(System *system, const Content *content)
{
    rebaseSettings(&system->settings, system->content, content);
    system->content = system->art.content = content;
    buildKeymap(&system->input.keymap, &system->settings.controls, &system->problems);
    reloadStrings(system);
    reloadGraphics(system);
    forgetSounds(&system->audio);
}

void measureWindow(System *system)
{
    Point pixels = {1, 1};
    Point units = {1, 1};
    SDL_GetRendererOutputSize(system->canvas.renderer, &pixels.x, &pixels.y);
    SDL_GetWindowSize(system->window, &units.x, &units.y);
    system->pixels = (Vec2){maxInt(1, pixels.x), maxInt(1, pixels.y)};
    system->density = system->pixels.x / maxInt(1, units.x);

    /* A larger window shows things both larger and more of them. Scales go in steps, so that a
     * drag on the window's edge does not rasterise every size of text. */
    double room = fmin(system->pixels.x / USUAL_WIDTH, system->pixels.y / USUAL_HEIGHT);
    double natural = fmax(system->density, floor(8 * (1 + 0.7 * (room - 1))) / 8);
    double most = fmax(
        0.25,
        floor(16 * fmin(system->pixels.x / LEAST_WIDTH, system->pixels.y / LEAST_HEIGHT)) / 16);
    system->mapScale = fmin(natural, most);
    system->pointScale = fmin(system->mapScale * system->settings.interfaceScale / 100, most);
    system->fonts.scale = system->pointScale;
}

void applySettings(System *system)
{
    const Settings *settings = &system->settings;
    system->audio.musicVolume = settings->musicVolume / 100.0;
    system->audio.effectsVolume = settings->effectsVolume / 100.0;
    SDL_SetWindowFullscreen(system->window, system->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_RenderSetVSync(system->canvas.renderer, settings->vsync);
    measureWindow(system);
}

void commitSettings(System *system)
{
    applySettings(system);
    saveSettings(&system->settings, system->userFolder, system->content, &system->problems);
}

void reloadStrings(System *system)
{
    freeStrings(&system->strings);
    loadLanguage(system, &system->problems);
    SDL_SetWindowTitle(system->window, phrase(&system->strings, "title.name"));
}

void reloadGraphics(System *system)
{
    closeFonts(&system->fonts);
    clearArt(&system->art);
    clearCanvas(&system->canvas);
    openFonts(&system->fonts, system->content, &system->canvas, &system->problems);
    measureWindow(system);
}

const Palette *paletteOf(const System *system)
{
    const Style *style = &system->content->style;
    return system->settings.colourBlind ? &style->colourBlind : &style->colours;
}

Line controlLabel(const System *system, Control control)
{
    if (isPadControl(control)) {
        return formatLine("%s", phraseIn(&system->strings, "pad", controlName(control).text));
    }
    Line label = control ? keyLabel(control) : (Line){""};
    Line key = label;
    SDL_strlwr(key.text);
    const char *shorter = phraseIn(&system->strings, "keys", key.text);
    return shorter == key.text ? label : formatLine("%s", shorter);
}

Line promptFor(const System *system, Action action)
{
    int first = system->input.last.device == DEVICE_PAD ? KEYS_PER_ACTION : 0;
    for (int i = first; i < first + KEYS_PER_ACTION && action != NO_ACTION; i++) {
        if (system->input.keymap.controls[action][i]) {
            return controlLabel(system, system->input.keymap.controls[action][i]);
        }
    }
    return (Line){""};
}
