/* The options. A change takes effect at once, and is saved when the mouse button is released. */
#include "base/number.h"
#include "content/definitions/fields.h"
#include "screens/common/screen.h"

static bool doPercent(Ui *ui, Rect row, const char *key, int *percent, int low, int high)
{
    double value = *percent;
    Slider slider = {low, high, 5,
                     SAY(stringsOf(ui), "menu.percent", NUMBER_ARG("count", *percent))};
    bool changed = doSlider(ui, row, key, &slider, &value);
    *percent = (int)lround(value);
    return changed;
}

static bool doFactor(Ui *ui, Rect row, const char *key, double *factor, double low, double high)
{
    Slider slider = {
        low, high, 0.25,
        SAY(stringsOf(ui), "menu.times", TEXT_ARG("number", formatNumber(*factor, 6).text))};
    return doSlider(ui, row, key, &slider, factor);
}

/* This is not a slider, because changing the scale would move it from under the pointer during a
 * drag. */
static bool doInterfaceScale(Ui *ui, Rect row, int *percent)
{
    const int steps[] = {75, 100, 125, 150, 200};
    int step = doChoice(ui, row, "options.interface_scale",
                        SAY(stringsOf(ui), "menu.percent", NUMBER_ARG("count", *percent)).text);
    int index = 0;
    while (index < COUNT_OF(steps) - 1 && steps[index] < *percent) {
        index++;
    }
    *percent = step != 0 ? steps[stepIndex(index, step, COUNT_OF(steps))] : *percent;
    return step != 0;
}

static bool doLanguage(App *app, Rect row)
{
    Engine *engine = &app->engine;
    int step = doChoice(&app->ui, row, "options.language", phrase(&engine->strings, "language"));
    if (step == 0) {
        return false;
    }
    Names languages = {0};
    listLanguages(engine->content->files, &engine->settings.arena, &languages);
    ARRAY_PUSH(&languages, NULL);
    int index = maxInt(0, indexOfName(languages.items, engine->language.text));
    engine->settings.language = languages.items[stepIndex(index, step, languages.count - 1)];
    ARRAY_FREE(&languages);
    reloadStrings(engine);
    return true;
}

static bool doGeneralOptions(App *app, Rect box)
{
    Ui *ui = &app->ui;
    Settings *settings = &app->engine.settings;
    bool changed = doPercent(ui, nextRow(&box), "options.music", &settings->musicVolume, 0, 100);
    changed |= doPercent(ui, nextRow(&box), "options.effects", &settings->effectsVolume, 0, 100);
    if (doToggle(ui, nextRow(&box), "options.fullscreen", &app->engine.fullscreen)) {
        settings->fullscreen = app->engine.fullscreen;
        changed = true;
    }
    if (!isInBrowser()) {
        changed |= doToggle(ui, nextRow(&box), "options.vsync", &settings->vsync);
    }
    changed |= doInterfaceScale(ui, nextRow(&box), &settings->interfaceScale);
    changed |= doToggle(ui, nextRow(&box), "options.colour_blind", &settings->colourBlind);
    return doLanguage(app, nextRow(&box)) || changed;
}

static bool doPlayOptions(App *app, Rect box)
{
    Ui *ui = &app->ui;
    Settings *settings = &app->engine.settings;
    bool changed =
        doFactor(ui, nextRow(&box), "options.animation_speed", &settings->animationSpeed, 0.5, 4);
    changed |= doFactor(ui, nextRow(&box), "options.ai_speed", &settings->aiSpeed, 0.5, 4);
    changed |= doToggle(ui, nextRow(&box), "options.confirm_end_turn", &settings->confirmEndTurn);
    changed |=
        doToggle(ui, nextRow(&box), "options.reduced_motion", &settings->camera.reducedMotion);
    return doFactor(ui, nextRow(&box), "options.shake", &settings->camera.shake, 0, 2) || changed;
}

static bool doScrolling(App *app, Rect row)
{
    Scrolling *scrolling = &app->engine.settings.camera.scrolling;
    bool byMap = app->stage && app->stage->hud.roomsByMap;
    Scrolling now = byMap ? SCROLLING_ROOMS : *scrolling;
    if (doChoice(&app->ui, row, "options.scrolling",
                 phraseIn(&app->engine.strings, "scrolling", SCROLLING_NAMES[now])) == 0) {
        return false;
    }
    *scrolling = now == SCROLLING_ROOMS ? SCROLLING_FOLLOW : SCROLLING_ROOMS;
    if (byMap) {
        app->stage->hud.roomsByMap = false;
    }
    return true;
}

static bool doCameraOptions(App *app, Rect box)
{
    Ui *ui = &app->ui;
    CameraOptions *camera = &app->engine.settings.camera;
    bool changed = doScrolling(app, nextRow(&box));
    if (doChoice(ui, nextRow(&box), "options.curve",
                 phraseIn(stringsOf(ui), "curve", CURVE_NAMES[camera->curve])) != 0) {
        camera->curve = camera->curve == CURVE_EASE ? CURVE_CONSTANT : CURVE_EASE;
        changed = true;
    }
    Slider smoothness = {0, 1, 0.05,
                         SAY(stringsOf(ui), "menu.percent",
                             NUMBER_ARG("count", (int)lround(100 * camera->smoothness)))};
    changed |= doSlider(ui, nextRow(&box), "options.smoothness", &smoothness, &camera->smoothness);
    changed |= doSlider(ui, nextRow(&box), "options.pan_speed",
                        &(Slider){300, 2400, 100, formatLine("%.0f", camera->panSpeed)},
                        &camera->panSpeed);
    changed |= doToggle(ui, nextRow(&box), "options.edge_scroll", &camera->edgeScroll);
    if (!isInBrowser()) {
        changed |= doToggle(ui, nextRow(&box), "options.confine_pointer", &camera->confinePointer);
    }
    return doToggle(ui, nextRow(&box), "options.bounded", &camera->bounded) || changed;
}

static const struct {
    const char *key;
    bool (*layOut)(App *app, Rect box);
} PAGES[] = {{"options.general", doGeneralOptions},
             {"options.play", doPlayOptions},
             {"options.camera", doCameraOptions}};

void doOptionsScreen(App *app)
{
    Ui *ui = &app->ui;
    Screen *screen = topScreen(app);
    Rect box = openDialog(app, phrase(stringsOf(ui), "menu.options"), 660, 500);
    Rect tabs = cutTop(&box, ROW_HEIGHT);
    cutTop(&box, 12);
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        Button tab = {.id = PAGES[i].key,
                      .label = phrase(stringsOf(ui), PAGES[i].key),
                      .on = screen->page == i};
        screen->page =
            doButton(ui, columnOf(tabs, i, COUNT_OF(PAGES) + 1), &tab).activated ? i : screen->page;
    }
    if (doTextButton(ui, columnOf(tabs, COUNT_OF(PAGES), COUNT_OF(PAGES) + 1),
                     "options.controls")) {
        pushScreen(app, SCREEN_CONTROLS);
    }
    if (PAGES[screen->page].layOut(app, box)) {
        app->settingsChanged = true;
        applySettings(&app->engine);
    }
    Rect bottom = cutBottom(&box, BUTTON_HEIGHT);
    doBackButton(app, columnOf(bottom, 1, 3));
    if (app->engine.audio.deviceMissing) {
        addLabel(ui, columnOf(bottom, 0, 3), (TextStyle){FONT_TEXT, 15, ui->colours->warning},
                 ALIGN_LEFT, phrase(stringsOf(ui), "sound.no_device"));
    }
}
