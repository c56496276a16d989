/* The skirmish screen: the map, its seed, its haunting (which ghosts it has), and who plays each
 * side. */
#include "screens/menus/skirmish_screen.h"

#include <errno.h>
#include <inttypes.h>

#include "screens/common/screen.h"
#include "screens/session/launch.h"

enum { MAX_SEED_DIGITS = 20 };

void fillSkirmishForm(App *app, const Setup *setup)
{
    MazeRequest request = mazeRequestFor(app->engine.content, setup);
    app->form = (SkirmishForm){
        .map = formatLine("%s", setup->map ? setup->map : SKIRMISH_MAP),
        .seed = formatLine("%" PRIu64, setup->seed),
        .haunting = formatLine("%s", request.haunting->id),
        .size = {request.width, request.height},
        .controllers = {setup->controllers[SIDE_WIZARDS], setup->controllers[SIDE_GHOSTS]}};
}

static void stepMap(App *app, int step)
{
    Arena arena = {0};
    Names maps = {0};
    ARRAY_PUSH(&maps, SKIRMISH_MAP);
    listMaps(app->engine.content, &arena, &maps);
    ARRAY_PUSH(&maps, NULL);
    int index = maxInt(0, indexOfName(maps.items, app->form.map.text));
    app->form.map = formatLine("%s", maps.items[stepIndex(index, step, maps.count - 1)]);
    ARRAY_FREE(&maps);
    freeArena(&arena);
}

static void doSize(App *app, Rect row)
{
    const Skirmish *skirmish = &app->engine.content->skirmish;
    Point *size = &app->form.size;
    int step = doChoice(&app->ui, row, "skirmish.size",
                        SAY(&app->engine.strings, "skirmish.tiles", NUMBER_ARG("width", size->x),
                            NUMBER_ARG("height", size->y))
                            .text);
    int index = 0;
    while (index < skirmish->sizes.count && !samePoint(skirmish->sizes.items[index], *size)) {
        index++;
    }
    if (step != 0 && skirmish->sizes.count > 0) {
        *size = skirmish->sizes.items[stepIndex(index, step, skirmish->sizes.count)];
    }
}

static void doHaunting(App *app, Rect row)
{
    const Content *content = app->engine.content;
    const Catalogue *hauntings = &content->catalogues[CATALOGUE_HAUNTINGS];
    const Haunting *haunting =
        mazeRequestFor(content, &(Setup){.haunting = app->form.haunting.text}).haunting;
    int index = (int)(findRecord(content->catalogues, CATALOGUE_HAUNTINGS, haunting->id) -
                      hauntings->records.items);
    int step = doChoice(&app->ui, row, "skirmish.haunting",
                        translate(&app->engine.strings, haunting->name));
    app->form.haunting = formatLine(
        "%s", hauntings->records.items[stepIndex(index, step, hauntings->records.count)].id);
}

static void doSeed(App *app, Rect row)
{
    Rect dice = cutRight(&row, ROW_HEIGHT);
    cutRight(&row, ROW_GAP);
    doEntry(&app->ui, row, "skirmish.seed", &app->form.seed, MAX_SEED_DIGITS, "0123456789");
    if (doButton(
            &app->ui, dice,
            &(Button){.id = "skirmish.new_seed", .icon = app->engine.content->style.icons.rotate})
            .activated) {
        app->form.seed = formatLine("%" PRIu64, freshSeed(app));
    }
}

static void doController(App *app, Rect row, const char *key, Controller *controller)
{
    int step =
        doChoice(&app->ui, row, key,
                 phraseIn(&app->engine.strings, "controller", CONTROLLER_NAMES[*controller]));
    *controller = (Controller)stepIndex((int)*controller, step, CONTROLLER_COUNT);
}

static void doStart(App *app, Rect box)
{
    SkirmishForm *form = &app->form;
    errno = 0;
    Setup setup = {
        .map = form->map.text,
        .seed = strtoumax(form->seed.text, NULL, 10),
        .size = form->size,
        .haunting = form->haunting.text,
        .controllers = {form->controllers[SIDE_WIZARDS], form->controllers[SIDE_GHOSTS]}};
    bool tooLarge = errno != 0;
    const char *label =
        phrase(&app->engine.strings, tooLarge ? "skirmish.seed_too_large" : "skirmish.start");
    if (doButton(&app->ui, box,
                 &(Button){
                     .id = "skirmish.start", .label = label, .primary = true, .disabled = tooLarge})
            .activated) {
        setup.seed = *form->seed.text ? setup.seed : freshSeed(app);
        form->seed = formatLine("%" PRIu64, freshSeed(app));
        launchBattle(app, &setup);
    }
}

void doSkirmishScreen(App *app)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    SkirmishForm *form = &app->form;
    bool generated = isSkirmish(form->map.text);
    if (!generated) {
        summariseMap(&app->summary, app->engine.content, form->map.text);
    }
    if (topScreen(app)->ticks == 0) {
        focusWidget(ui, "skirmish.start");
    }
    Rect box = openDialog(app, phrase(strings, "title.skirmish"), 600, 412);
    int step = doChoice(ui, nextRow(&box), "skirmish.map",
                        generated ? phrase(strings, "skirmish.generated")
                                  : translate(strings, app->summary.name.text));
    if (generated) {
        doSize(app, nextRow(&box));
        doHaunting(app, nextRow(&box));
    } else {
        addParagraph(ui, insetRect(cutTop(&box, 2 * (ROW_HEIGHT + ROW_GAP)), 12),
                     (TextStyle){FONT_TEXT, 15, ui->colours->dim}, ALIGN_CENTRE,
                     translate(strings, app->summary.help.text));
    }
    doSeed(app, nextRow(&box));
    doController(app, nextRow(&box), "skirmish.wizards", &form->controllers[SIDE_WIZARDS]);
    doController(app, nextRow(&box), "skirmish.ghosts", &form->controllers[SIDE_GHOSTS]);
    if (step != 0) {
        stepMap(app, step);
    }
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    if (!doBackButton(app, columnOf(buttons, 0, 2))) {
        doStart(app, columnOf(buttons, 1, 2));
    }
}
