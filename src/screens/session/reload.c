#include "screens/session/reload.h"

#include "data/files/file_watch.h"
#include "screens/session/autosave.h"
#include "screens/session/launch.h"
#include "screens/session/replay_files.h"

/* An editor may save in several writes, so a change is read only once it has stood this long. */
enum { SETTLE_MILLISECONDS = 60 };

bool hasNewMods(const App *app)
{
    return !app->modManager->current.pinned &&
           app->watch.modsFolder != signatureOfModsFolder(app->modManager);
}

static uint64_t signatureOfAll(const App *app)
{
    uint64_t signature = signatureOfContent(app->modManager);
    signature += !hasBattle(app) && hasNewMods(app) ? signatureOfModsFolder(app->modManager) : 0;
    for (int i = 0; i < app->watch.mapFiles.count; i++) {
        signature = fileSignature(signature, app->watch.mapFiles.items[i]);
    }
    return signature;
}

static void watchFiles(App *app)
{
    app->watch.loaded = app->watch.seen = signatureOfAll(app);
}

void watchMods(App *app)
{
    app->watch.modsFolder = signatureOfModsFolder(app->modManager);
    watchFiles(app);
}

void freeWatchedFiles(WatchedFiles *watch)
{
    ARRAY_FREE(&watch->mapFiles);
    freeArena(&watch->arena);
}

static void watchFilesOf(App *app, const Scenario *scenario)
{
    WatchedFiles *watch = &app->watch;
    bool current = watch->loaded == signatureOfAll(app);
    freeWatchedFiles(watch);
    for (int i = 0; i < scenario->ownFiles.count; i++) {
        ARRAY_PUSH(&watch->mapFiles, absolutePath(scenario->ownFiles.items[i], &watch->arena));
    }
    watch->mapPath = formatLine("%s", watch->mapFiles.count > 0 ? watch->mapFiles.items[0] : "");
    if (current) {
        watchFiles(app);
    }
}

/* Where the game placed the squads, a change to a unit would place others: only the ground counts.
 */
static bool isSameMap(const Scenario *inPlay, const Scenario *fresh)
{
    if (!fresh->dependsOnSeed) {
        return sameScenario(inPlay, fresh);
    }
    Scenario ground = *fresh;
    ground.map.placements = inPlay->map.placements;
    return sameScenario(inPlay, &ground);
}

void watchMap(App *app)
{
    const Stage *stage = app->stage;
    Diagnostics ignored = {0};
    bool isFromFile = stage->scenario->keys || isSkirmish(stage->match.setup.map);
    Scenario *fresh =
        isFromFile ? NULL : makeScenario(app->engine.content, &stage->match.setup, NULL, &ignored);
    app->watch.mapDiffersFromFile = !isFromFile && (!fresh || !isSameMap(stage->scenario, fresh));
    watchFilesOf(app, fresh ? fresh : stage->scenario);
    destroyScenario(fresh);
    freeDiagnostics(&ignored);
}

static void switchToStagedContent(App *app)
{
    changeContent(&app->engine, app->modManager->staged.content);
    app->ui.colours = paletteOf(&app->engine); /* a layout may be under way */
    app->summary = (MapSummary){0};
}

void applyStagedMods(App *app)
{
    ModManager *modManager = app->modManager;
    if (modManager->staged.content) {
        switchToStagedContent(app);
        commitStagedMods(modManager);
        watchMods(app);
    }
}

bool changeMods(App *app)
{
    freeMapLoader(&app->mapLoader);
    bool changed = stageMods(app->modManager, MODS_USUAL, &app->engine.problems) != NULL;
    applyStagedMods(app);
    return changed;
}

/* An image that was good must not be swapped for one that cannot be read. */
static bool imagesStillLoad(App *app, const Content *content)
{
    Diagnostics faults = {0};
    const Names *loaded = &app->engine.art.loaded;
    for (int i = 0; i < loaded->count; i++) {
        const char *name = loaded->items[i];
        if (findRecord(content->catalogues, CATALOGUE_SPRITES, name) ||
            findFile(content->files, name) >= 0) {
            checkSprite(content, name, &faults);
        }
    }
    bool good = faults.errors == 0;
    moveDiagnostics(&app->engine.problems, &faults);
    return good;
}

/* What goes on stage under the new content: the battle carried over, or its map afresh. */
typedef struct ReloadedBattle {
    SavedGame game;
    Scenario *fresh;
    bool restarts;
} ReloadedBattle;

static bool prepareReloadedBattle(App *app, const Content *content, ReloadedBattle *next)
{
    const Stage *stage = app->stage;
    Diagnostics *problems = &app->engine.problems;
    if (!isSkirmish(stage->match.setup.map) && !app->watch.mapDiffersFromFile &&
        !stage->match.replaying) {
        next->fresh = makeScenario(content, &stage->match.setup, NULL, problems);
        if (!next->fresh) {
            return false;
        }
    }
    splitLongRecording(app);
    Diagnostics faults = {0};
    SavedGame game = gameOf(stage);
    game.recording = stage->match.recording;
    Bytes bytes = encodeGame(&game, &faults.arena);
    const char *name = phrase(&app->engine.strings, "reload.battle");
    bool carried = decodeGame(content, name, bytes, &next->game, &faults) == STORED_GOOD;
    /* A unit may go from the data along with its place on the map. */
    next->restarts = next->fresh && (!carried || !isSameMap(next->game.scenario, next->fresh));
    if (!next->restarts) {
        moveDiagnostics(problems, &faults);
    }
    freeDiagnostics(&faults);
    return carried || next->restarts;
}

static void replaceStage(App *app, ReloadedBattle *next)
{
    Stage *old = app->stage;
    awaitAutosave(app);
    if (next->restarts) {
        autosaveOnLeaving(app);
    }
    dropStageGraphics(old);
    switchToStagedContent(app);
    if (next->fresh) {
        watchFilesOf(app, next->fresh);
    }
    if (next->restarts) {
        app->stage = createStage(&app->engine, &old->match.setup, next->fresh, old->backdrop);
        next->fresh = NULL;
        startSaving(app,
                    isRestartOfUnplayed(old, app->stage) ? app->saves.battle.autosave : (Line){""});
    } else if (old->match.replaying) {
        app->stage = replayStage(&app->engine, &next->game);
        seekReplay(app->stage, old->match.replayed);
    } else {
        app->stage = resumeStage(&app->engine, &next->game);
    }
    keepScene(app->stage, old);
    app->stage->finished = old->finished && !next->restarts;
    if (next->restarts && topScreen(app)->id == SCREEN_RESULTS) {
        resetScreens(app, SCREEN_BATTLE);
    }
    showNotice(&app->stage->hud,
               phrase(&app->engine.strings, next->restarts ? "reload.restarted" : "reload.done"));
    destroyStage(old);
    commitStagedMods(app->modManager);
}

static void reloadFiles(App *app)
{
    bool rescans = !hasBattle(app) && !app->modManager->current.pinned;
    app->watch.modsFolder = rescans ? signatureOfModsFolder(app->modManager) : 0;
    watchFiles(app);
    const Content *content =
        stageMods(app->modManager, rescans ? MODS_RESCAN : MODS_IN_USE, &app->engine.problems);
    ReloadedBattle next = {0};
    bool good = content && imagesStillLoad(app, content) &&
                (!app->stage || prepareReloadedBattle(app, content, &next));
    if (good) {
        freeDiagnostics(&app->problems);
    }
    if (good && app->stage) {
        replaceStage(app, &next);
    } else if (good) {
        applyStagedMods(app);
    }
    destroyScenario(next.fresh);
    freeSavedGame(&next.game);
    abandonStagedMods(app->modManager);
}

bool haveFilesChanged(App *app)
{
    app->watch.seen = signatureOfAll(app);
    app->watch.due = SDL_GetTicks64() + SETTLE_MILLISECONDS;
    return app->watch.seen != app->watch.loaded;
}

void pollFiles(App *app)
{
    WatchedFiles *watch = &app->watch;
    if (SDL_GetTicks64() < watch->due || app->mapLoader.busy) {
        return;
    }
    uint64_t signature = signatureOfAll(app);
    bool settled = signature == watch->seen;
    watch->seen = signature;
    watch->due = SDL_GetTicks64() + (settled ? POLL_MILLISECONDS : SETTLE_MILLISECONDS);
    if (settled && signature != watch->loaded) {
        reloadFiles(app);
    }
}
