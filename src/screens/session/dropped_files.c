/* A dropped mod is switched on, and its first map is offered on the skirmish screen. A save, a
 * replay or a map opens at once, and a zip of a player's data is imported. */
#include "screens/session/dropped_files.h"

#include "data/files/mount.h"
#include "run/storage/data_zip.h"
#include "screens/session/launch.h"
#include "screens/session/player_data.h"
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

/* The mod is used from where it is, until the game ends. */
static bool stageNamedMod(App *app, const char *path)
{
    addNamedMod(app->modManager, path);
    bool staged = stageMods(app->modManager, MODS_USUAL, &app->engine.problems) != NULL;
    app->modManager->named.count -= !staged;
    return staged;
}

static void switchOn(Engine *engine, const char *name)
{
    commitSettings(engine); /* this also reads the choices made in other windows */
    Settings *settings = &engine->settings;
    int count = 0;
    for (int i = 0; i < settings->modsOff.count; i++) {
        settings->modsOff.items[count] = settings->modsOff.items[i];
        count += strcmp(settings->modsOff.items[i], name) != 0;
    }
    settings->modsOff.count = count;
    commitSettings(engine);
}

/* A browser cannot go back to the dropped file, so it is copied into mods/, over any mod of that
 * name. If it does not load, the old one is put back. */
static bool stageInstalledMod(App *app, const char *path)
{
    Diagnostics *problems = &app->engine.problems;
    Arena arena = {0};
    const char *target = userPath(app, "mods", baseName(path), "", &arena);
    const char *old = arenaFormat(&arena, "%s.old", path);
    bool replaces = renameOver(target, old);
    bool moved = makeFolder(folderOf(target, &arena), problems) && renameOver(path, target);
    switchOn(&app->engine, baseName(path));
    bool staged = moved && stageMods(app->modManager, MODS_USUAL, problems) &&
                  findActiveMod(&app->modManager->staged, target);
    if (!staged) {
        remove(target);
        if (replaces) {
            renameOver(old, target);
        }
        abandonStagedMods(app->modManager);
    }
    remove(old);
    freeArena(&arena);
    return staged;
}

static void openMod(App *app, const char *path)
{
    freeMapLoader(&app->mapLoader);
    if (!(isInBrowser() ? stageInstalledMod : stageNamedMod)(app, path)) {
        return;
    }
    leaveStage(app);
    applyStagedMods(app);
    Line map = mapOfLastMod(app->engine.content);
    app->form.map = *map.text ? map : app->form.map;
    showTitle(app, freshSeed(app));
    pushScreen(app, SCREEN_SKIRMISH);
}

/* A zip that cannot be opened may have been a mod or a player's data, so neither is assumed. */
static bool checkDroppedZip(App *app, const char *path)
{
    Engine *engine = &app->engine;
    Diagnostics found = {0};
    Mount mount;
    bool opens = openMount(&mount, path, &found);
    closeMount(&mount);
    if (!opens && strstr(found.list.items[0].message, "damaged")) {
        Line text = SAY(&engine->strings, "data.bad_zip", TEXT_ARG("name", baseName(path)));
        reportFileError(&engine->problems, "", "%s", text.text);
    } else if (!opens) {
        moveDiagnostics(&engine->problems, &found);
    }
    freeDiagnostics(&found);
    return opens;
}

void openDropped(App *app, const char *path)
{
    if (isModPath(path) && isRegularFile(path) && !checkDroppedZip(app, path)) {
        return;
    }
    if (isModPath(path) && isDataZip(path)) {
        importPlayerData(app, path);
    } else if (isModPath(path)) {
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
