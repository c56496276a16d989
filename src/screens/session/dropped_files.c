/* A dropped mod is switched on, and its first map is offered on the skirmish screen. A save, a
 * replay or a map opens at once. */
#include "screens/session/dropped_files.h"

#include "screens/session/launch.h"
#include "screens/session/reload.h"
#include "screens/session/saving.h"

/* The first map that the last loaded mod provides, or "". */
static Line mapOfLastMod(const Content *content)
{
    Diagnostics ignored = {0};
    Names maps = {0};
    listMaps(content, &ignored.arena, &maps);
    Line found = {""};
    for (int i = maps.count - 1; i >= 0; i--) {
        MapPath path = findMap(content->files, maps.items[i], &ignored.arena, &ignored);
        found = path.layer == content->files->layers.count - 1 ? formatLine("%s", maps.items[i])
                                                               : found;
    }
    ARRAY_FREE(&maps);
    freeDiagnostics(&ignored);
    return found;
}

static void openMod(App *app, const char *path)
{
    freeMapLoader(&app->mapLoader);
    addNamedMod(app->modManager, path);
    if (!stageMods(app->modManager, MODS_USUAL, &app->engine.problems)) {
        app->modManager->named.count--;
        return;
    }
    leaveStage(app);
    applyStagedMods(app);
    Line map = mapOfLastMod(app->engine.content);
    app->form.map = *map.text ? map : app->form.map;
    showTitle(app, freshSeed(app));
    pushScreen(app, SCREEN_SKIRMISH);
}

void openDropped(App *app, const char *path)
{
    if (isModPath(path)) {
        openMod(app, path);
    } else if (endsWithIgnoringCase(path, SAVE_ENDING) ||
               endsWithIgnoringCase(path, REPLAY_ENDING)) {
        openSavedGame(app, path, endsWithIgnoringCase(path, REPLAY_ENDING));
    } else {
        Setup setup = {.map = path, .seed = freshSeed(app)};
        setControllers(&setup, CONTROLLER_DEFAULT, CONTROLLER_DEFAULT);
        launchBattle(app, &setup);
    }
}
