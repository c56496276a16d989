/* The skirmish screen: the map, its seed, its haunting (which ghosts it has), and who plays each
 * side. */
#include "screens/menus/skirmish_screen.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "screens/common/screen.h"
#include "screens/session/launch.h"
#include "stage/state/stage_view.h"
#include "ui/text_field.h"

enum { MAX_SEED_DIGITS = 20, BACK_WIDTH = 140 };

static bool showsArena(const App *app)
{
    return isArena(app->engine.content, app->form.map.text);
}

static bool showsMapFile(const App *app)
{
    return !isGeneratedMap(app->engine.content, app->form.map.text);
}

/* The maze and the arena each keep their own. */
static Point *chosenSize(App *app)
{
    return showsMapFile(app) ? &app->form.scriptedSize
           : showsArena(app) ? &app->form.arenaSize
                             : &app->form.size;
}

void fillSkirmishForm(App *app, const Setup *setup)
{
    MapRequest request = mapRequestFor(app->engine.content, setup);
    app->form = (SkirmishForm){.map = formatLine("%s", setup->map ? setup->map : SKIRMISH_MAP),
                               .seed = formatLine("%" PRIu64, setup->seed),
                               .haunting = formatLine("%s", request.haunting->id),
                               .squad = formatLine("%s", setup->squad ? setup->squad : ""),
                               .size = app->engine.content->skirmish.size,
                               .arenaSize = app->engine.content->arenas.size};
    *chosenSize(app) = showsMapFile(app) ? setup->size : (Point){request.width, request.height};
    for (Side side = 0; side < MAX_SIDES; side++) {
        bool isOfThisMap = side <= SIDE_GHOSTS || setup->map;
        app->form.controllers[side] = isOfThisMap ? setup->controllers[side] : CONTROLLER_DEFAULT;
    }
}

static void stepMap(App *app, int step)
{
    Arena arena = {0};
    Names maps = {0};
    ARRAY_PUSH(&maps, SKIRMISH_MAP);
    if (isArena(app->engine.content, ARENA_MAP)) {
        ARRAY_PUSH(&maps, ARENA_MAP);
    }
    listMaps(app->engine.content, &arena, &maps);
    ARRAY_PUSH(&maps, NULL);
    int index = maxInt(0, indexOfName(maps.items, app->form.map.text));
    app->form.map = formatLine("%s", maps.items[stepIndex(index, step, maps.count - 1)]);
    app->form.scriptedSize = (Point){0};
    /* Only the first two sides are the same on every map. */
    for (Side side = SIDE_GHOSTS + 1; side < MAX_SIDES; side++) {
        app->form.controllers[side] = CONTROLLER_DEFAULT;
    }
    ARRAY_FREE(&maps);
    freeArena(&arena);
}

static void doSize(App *app, Rect row)
{
    const Content *content = app->engine.content;
    bool arena = showsArena(app);
    const Point *sizes = arena ? content->arenas.sizes.items : content->skirmish.sizes.items;
    int count = arena ? content->arenas.sizes.count : content->skirmish.sizes.count;
    Point *size = chosenSize(app);
    if (showsMapFile(app)) {
        sizes = app->summary.sizes;
        count = app->summary.sizeCount;
        *size = size->x > 0 ? *size : app->summary.size;
    }
    int step = doChoice(&app->ui, row, "skirmish.size",
                        SAY(&app->engine.strings, "skirmish.tiles", NUMBER_ARG("width", size->x),
                            NUMBER_ARG("height", size->y))
                            .text);
    int index = 0;
    while (index < count && !samePoint(sizes[index], *size)) {
        index++;
    }
    if (step != 0 && count > 0) {
        *size = sizes[stepIndex(index, step, count)];
    }
}

static void doHaunting(App *app, Rect row)
{
    const Content *content = app->engine.content;
    const Catalogue *hauntings = &content->catalogues[CATALOGUE_HAUNTINGS];
    const Haunting *haunting =
        mapRequestFor(content, &(Setup){.haunting = app->form.haunting.text}).haunting;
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

static void doController(App *app, Rect row, const Map *map, Side side)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    Controller *chosen = app->form.controllers;
    Controller controller = controllerOf(map->sides, chosen, side);
    Line id =
        formatLine(side <= SIDE_GHOSTS ? "skirmish.%s" : "skirmish.side.%s", map->sides[side].id);
    const Faction *usual = findData(app->engine.content, CATALOGUE_SIDES, map->sides[side].id);
    bool hasUsualName = side <= SIDE_GHOSTS &&
                        (!usual || !usual->name || strcmp(usual->name, map->sides[side].name) == 0);
    int step = doLabelledChoice(
        ui, row, id.text, hasUsualName ? phrase(strings, id.text) : sideName(strings, map, side),
        phraseIn(strings, "controller", CONTROLLER_NAMES[controller]));
    if (map->sideCount > 2) {
        Colour colour = sideColour(ui->colours, map, side);
        addBox(ui, (Rect){row.x + 4, row.y + 8, 4, row.h - 16},
               (BoxStyle){colour, colour, .radius = 2});
    }
    if (step != 0) {
        /* Fix the others as they are shown, since a default can depend on this choice. */
        Controller before[MAX_SIDES];
        memcpy(before, chosen, sizeof before);
        for (Side other = 0; other < map->sideCount; other++) {
            chosen[other] = controllerOf(map->sides, before, other);
        }
        chosen[side] = (Controller)stepIndex((int)controller, step, CONTROLLER_HUMAN + 1);
    }
}

static void doControllers(App *app, Rect *box, int columns)
{
    Map map = sidesOf(&app->summary);
    Rect row = {0};
    for (Side side = 0; side < map.sideCount; side++) {
        row = side % columns == 0 ? nextRow(box) : row;
        doController(app, columnOf(row, side % columns, columns), &map, side);
    }
}

static void doStart(App *app, Rect box, Rect consoleBox)
{
    SkirmishForm *form = &app->form;
    errno = 0;
    bool choosesSquad = *form->squad.text && isGeneratedMap(app->engine.content, form->map.text);
    Setup setup = {.map = form->map.text,
                   .seed = strtoumax(form->seed.text, NULL, 10),
                   .size = *chosenSize(app),
                   .haunting = form->haunting.text,
                   .squad = choosesSquad ? form->squad.text : NULL};
    memcpy(setup.controllers, form->controllers, sizeof setup.controllers);
    bool tooLarge = errno != 0;
    const char *label =
        phrase(&app->engine.strings, tooLarge ? "skirmish.seed_too_large" : "skirmish.start");
    Button start = {.id = "skirmish.start", .label = label, .primary = true, .disabled = tooLarge};
    Button test = {.id = "console.start",
                   .label = phrase(&app->engine.strings, "console.start"),
                   .disabled = tooLarge};
    setup.console = doButton(&app->ui, consoleBox, &test).activated;
    if (doButton(&app->ui, box, &start).activated || setup.console) {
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
    bool generated = isGeneratedMap(app->engine.content, form->map.text);
    summariseMap(&app->summary, app->engine.content, form->map.text);
    int columns = app->summary.sideCount > 3 ? 2 : 1;
    int rows = (app->summary.sideCount + columns - 1) / columns;
    bool hasSquad = generated && offersSquadChoice(app);
    if (topScreen(app)->ticks == 0) {
        focusWidget(ui, "skirmish.start");
    }
    Rect box = openExtendedDialog(app, phrase(strings, "title.skirmish"), 680, 412,
                                  (rows + hasSquad - 2) * (ROW_HEIGHT + ROW_GAP));
    int step = doChoice(
        ui, nextRow(&box), "skirmish.map",
        generated ? phrase(strings, showsArena(app) ? "skirmish.arena" : "skirmish.generated")
                  : translate(strings, app->summary.name.text));
    if (generated) {
        doSize(app, nextRow(&box));
        doHaunting(app, nextRow(&box));
    } else if (app->summary.sizeCount > 0) {
        doSize(app, nextRow(&box));
        addFittedParagraph(ui, nextRow(&box), (TextStyle){FONT_TEXT, 15, ui->colours->dim},
                           ALIGN_CENTRE, translate(strings, app->summary.help.text));
    } else {
        addParagraph(ui, insetRect(cutTop(&box, 2 * (ROW_HEIGHT + ROW_GAP)), 12),
                     (TextStyle){FONT_TEXT, 15, ui->colours->dim}, ALIGN_CENTRE,
                     translate(strings, app->summary.help.text));
    }
    if (hasSquad) {
        doSquadRow(app, nextRow(&box));
    }
    doSeed(app, nextRow(&box));
    doControllers(app, &box, columns);
    if (step != 0) {
        stepMap(app, step);
    }
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    if (!doBackButton(app, cutLeft(&buttons, BACK_WIDTH))) {
        cutLeft(&buttons, BUTTON_GAP);
        doStart(app, columnOf(buttons, 1, 2), columnOf(buttons, 0, 2));
    }
}
