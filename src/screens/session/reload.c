/* Live reload.
 *
 * pollFiles() compares a signature of the watched files with the one that was loaded. Once a change
 * has settled, the new content is staged beside the old. The battle is carried over by encoding it
 * as a save and decoding that with the new content. If its map has changed in more than its
 * words, it restarts instead.
 * An open run is carried over in the same way.
 *
 * Every step that can fail comes before the first one that changes anything, so a mistake in a file
 * leaves the game as it was. The old content is freed last, after the stage that points into it. */
#include "screens/session/reload.h"

#include <assert.h>

#include "data/files/file_watch.h"
#include "screens/session/autosave.h"
#include "screens/session/console_session.h"
#include "screens/session/launch.h"
#include "screens/session/replay_files.h"
#include "screens/session/rewording.h"
#include "screens/session/run_saving.h"

/* An editor may save in several writes, so wait until the files have not changed for this long. */
enum { SETTLE_MILLISECONDS = 60 };
enum { GAME_POLL_MILLISECONDS = 3000 };

bool hasNewMods(const App *app)
{
    return !app->modManager->current.pinned &&
           app->watch.modsFolder != signatureOfModsFolder(app->modManager);
}

/* A battle and a run each keep the mods that they started with. */
static bool keepsMods(const App *app)
{
    return hasBattle(app) || currentRun(app);
}

static uint64_t signatureOfMapFiles(const WatchedFiles *watch)
{
    uint64_t signature = 0;
    for (int i = 0; i < watch->mapFiles.count; i++) {
        signature = fileSignature(signature, watch->mapFiles.items[i]);
    }
    return signature;
}

/* Looking at all of the game's own files would be most of an idle game's work, so that is done
 * seldom until one of them has changed. */
static uint64_t watchGameFiles(WatchedFiles *watch, const ModManager *modManager)
{
    if (watch->gameIsEdited || SDL_GetTicks64() >= watch->gameDue) {
        uint64_t signature = signatureOfGameFiles(modManager);
        watch->gameIsEdited |= watch->gameDue > 0 && signature != watch->game;
        watch->game = signature;
        watch->gameDue = SDL_GetTicks64() + GAME_POLL_MILLISECONDS;
    }
    return watch->game;
}

/* A sum, so that the map's part can be replaced without looking at every other file again. */
static uint64_t signatureOfAll(App *app)
{
    uint64_t signature = watchGameFiles(&app->watch, app->modManager) +
                         signatureOfModFiles(app->modManager) + signatureOfMapFiles(&app->watch);
    return signature +
           (!keepsMods(app) && hasNewMods(app) ? signatureOfModsFolder(app->modManager) : 0);
}

static void watchFiles(App *app)
{
    app->watch.loaded = app->watch.seen = signatureOfAll(app);
    app->watch.due = SDL_GetTicks64() + POLL_MILLISECONDS;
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

/* Changes which map files are watched, without losing a change that has not been reloaded yet. */
static void watchFilesOf(App *app, const Scenario *scenario)
{
    WatchedFiles *watch = &app->watch;
    uint64_t before = signatureOfMapFiles(watch);
    freeWatchedFiles(watch);
    for (int i = 0; i < scenario->diskFiles.count; i++) {
        ARRAY_PUSH(&watch->mapFiles, absolutePath(scenario->diskFiles.items[i], &watch->arena));
    }
    watch->mapPath = formatLine("%s", watch->mapFiles.count > 0 ? watch->mapFiles.items[0] : "");
    uint64_t change = signatureOfMapFiles(watch) - before;
    watch->loaded += change;
    watch->seen += change;
}

/* If the game generated the squads, editing a unit can change which ones it places. That is not a
 * change to the map, so placements are then ignored. */
static bool isSameMap(const Scenario *inPlay, const Scenario *fresh)
{
    Arena arena = {0};
    Scenario reworded = withWordsOf(inPlay, fresh, &arena);
    Scenario ground = *fresh;
    if (fresh->dependsOnSeed && !fresh->generator) {
        ground.map.placements = inPlay->map.placements;
    }
    bool same = sameScenario(&reworded, &ground);
    freeArena(&arena);
    return same;
}

void watchMap(App *app)
{
    const Stage *stage = app->stage;
    Diagnostics ignored = {0};
    bool isFromFile =
        stage->scenario->keys || isGeneratedMap(app->engine.content, stage->match.setup.map);
    Scenario *fresh =
        isFromFile ? NULL : makeScenario(app->engine.content, &stage->match.setup, NULL, &ignored);
    /* A run puts its own squad on a boss's map, and its fight must never start again. */
    app->watch.mapDiffersFromFile =
        stage->match.setup.run || (!isFromFile && (!fresh || !isSameMap(stage->scenario, fresh)));
    watchFilesOf(app, fresh ? fresh : stage->scenario);
    destroyScenario(fresh);
    freeDiagnostics(&ignored);
}

static void switchToStagedContent(App *app)
{
    if (currentRun(app) && currentRun(app)->content != app->modManager->staged.content) {
        leaveRun(app);
    }
    forgetPastRun(&app->run);
    changeContent(&app->engine, app->modManager->staged.content);
    app->ui.colours =
        paletteOf(&app->engine); /* a layout in progress still points to the old colours */
    app->summary = (MapSummary){0};
}

void applyStagedMods(App *app)
{
    assert(!app->stage);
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

/* Checks the images in use, so that a reload never replaces one with an unreadable file. */
static bool imagesStillLoad(App *app, const Content *content)
{
    Diagnostics found = {0};
    const Names *loaded = &app->engine.art.loaded;
    for (int i = 0; i < loaded->count; i++) {
        const char *name = loaded->items[i];
        if (findRecord(content->catalogues, CATALOGUE_SPRITES, name) ||
            findFile(content->files, name) >= 0) {
            checkSprite(content, name, &found);
        }
    }
    bool good = found.errors == 0;
    moveDiagnostics(&app->engine.problems, &found);
    return good;
}

/* The battle that will replace the current one under the new content. */
typedef struct ReloadedBattle {
    SavedGame game;  /* the current battle, decoded with the new content */
    Scenario *fresh; /* its map, read again; NULL if it does not follow a file */
    bool restarts;   /* start on `fresh` instead of resuming `game` */
} ReloadedBattle;

/* Fills in `next` and leaves the stage in place. Returns false if the battle can neither continue
 * nor restart. */
static bool prepareReloadedBattle(App *app, const Content *content, ReloadedBattle *next)
{
    const Stage *stage = app->stage;
    Diagnostics *problems = &app->engine.problems;
    if (!isGeneratedMap(content, stage->match.setup.map) && !app->watch.mapDiffersFromFile &&
        !stage->match.replaying) {
        next->fresh = makeScenario(content, &stage->match.setup, NULL, problems);
        if (!next->fresh) {
            return false;
        }
    }
    splitLongRecording(app);
    Diagnostics found = {0};
    SavedGame game = gameOf(stage);
    game.recording = stage->match.recording;
    Scenario reworded =
        next->fresh ? withWordsOf(stage->scenario, next->fresh, &found.arena) : *stage->scenario;
    game.scenario = &reworded;
    Bytes bytes = encodeGame(&game, &found.arena);
    const char *name = phrase(&app->engine.strings, "reload.battle");
    bool carried = decodeGame(content, name, bytes, &next->game, &found) == STORED_GOOD;
    /* Restart if the battle cannot be decoded, as when a unit type is removed from both the data
     * and the map. */
    next->restarts = next->fresh && (!carried || !isSameMap(next->game.scenario, next->fresh));
    if (!next->restarts) {
        moveDiagnostics(problems, &found);
    }
    if (carried && next->fresh) {
        rewordRecording(&next->game.recording, &stage->scenario->map.mission,
                        &next->game.scenario->map.mission);
    }
    freeDiagnostics(&found);
    return carried || next->restarts;
}

/* Switches to the staged content and the prepared battle. Cannot fail. */
static void replaceStage(App *app, ReloadedBattle *next)
{
    assert(next->restarts ? next->fresh != NULL : next->game.scenario != NULL);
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
        resetConsole(app);
        startSaving(app,
                    isRestartOfUnplayed(old, app->stage) ? app->saves.battle.autosave : (Line){""});
    } else if (old->match.replaying) {
        app->stage = replayStage(&app->engine, &next->game);
        seekReplay(app->stage, old->match.replayed);
    } else {
        app->stage = resumeStage(&app->engine, &next->game);
    }
    keepDisplayState(app->stage, old);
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
    bool rescans = !keepsMods(app) && !app->modManager->current.pinned;
    app->watch.modsFolder = rescans ? signatureOfModsFolder(app->modManager) : 0;
    watchFiles(app);
    const Content *content =
        stageMods(app->modManager, rescans ? MODS_RESCAN : MODS_IN_USE, &app->engine.problems);
    ReloadedBattle next = {0};
    ReloadedRun run = {0};
    bool good = content && imagesStillLoad(app, content) &&
                prepareReloadedRun(app, content, &run) &&
                (!app->stage || prepareReloadedBattle(app, content, &next));
    if (good) {
        freeDiagnostics(&app->problems);
        replaceOpenRun(app, &run);
    }
    if (good && app->stage) {
        replaceStage(app, &next);
    } else if (good) {
        applyStagedMods(app);
    }
    freeRun(&run.run);
    destroyScenario(next.fresh);
    freeSavedGame(&next.game);
    abandonStagedMods(app->modManager);
}

bool haveFilesChanged(App *app)
{
    app->watch.seen = signatureOfAll(app);
    app->watch.due = SDL_GetTicks64() + SETTLE_MILLISECONDS;
    return app->watch.seen != app->watch.loaded && !app->editor;
}

void pollFiles(App *app)
{
    WatchedFiles *watch = &app->watch;
    if (SDL_GetTicks64() < watch->due || app->mapLoader.busy || app->editor) {
        return;
    }
    uint64_t signature = signatureOfAll(app);
    bool settled = signature == watch->seen;
    watch->seen = signature;
    watch->due = app->deterministic
                     ? UINT64_MAX
                     : SDL_GetTicks64() + (settled ? POLL_MILLISECONDS : SETTLE_MILLISECONDS);
    if (settled && signature != watch->loaded) {
        reloadFiles(app);
    }
}
