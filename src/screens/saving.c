#include "screens/saving.h"

#include <inttypes.h>
#include <time.h>

#include "base/hash.h"
#include "screens/screens.h"

enum { THUMBNAIL_WIDTH = 256, THUMBNAIL_HEIGHT = 144 };

const char *userPath(const App *app, const char *folder, const char *name, const char *ending,
                     Arena *arena)
{
    return arenaFormat(arena, "%s/%s/%s%s", app->system.userFolder, folder, name, ending);
}

/* Borrows from the stage, but has an arena of its own. */
static SavedGame labelledGame(const App *app, const char *name)
{
    SavedGame game = gameOf(app->stage);
    game.label = (SaveLabel){.name = name, .savedAt = (int64_t)time(NULL)};
    labelMods(app->library, &game.label, &game.arena);
    game.setup.map = *app->watch.mapPath.text ? app->watch.mapPath.text : game.setup.map;
    return game;
}

void awaitAutosave(App *app)
{
    finishAutosave(&app->keeper.autosaver, &app->system.problems);
}

bool writeStage(App *app, const char *path, const char *name, Diagnostics *diagnostics)
{
    awaitAutosave(app);
    SavedGame game = labelledGame(app, name);
    bool written = writeGame(&game, path, diagnostics);
    freeArena(&game.arena);
    return written;
}

static SDL_Surface *shrink(SDL_Surface *large, const SDL_Rect *part, int width, int height)
{
    SDL_Surface *small =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    if (large && small) {
        SDL_SoftStretchLinear(large, part, small, NULL);
    }
    SDL_FreeSurface(large);
    return small;
}

/* The middle of the battle, clear of the HUD, shrunk in two steps so that it stays smooth. */
static void writeThumbnail(App *app, const char *path)
{
    Canvas *canvas = &app->system.canvas;
    beginFrame(canvas, app->stage->scenario->theme->background);
    drawStage(app->stage, 1);
    flushCanvas(canvas);
    Rect free = app->stage->camera.viewport.free;
    double scale = fmin(free.w / THUMBNAIL_WIDTH, free.h / THUMBNAIL_HEIGHT) * 0.8;
    Rect part = rectAround(rectCentre(free), THUMBNAIL_WIDTH * scale, THUMBNAIL_HEIGHT * scale);
    SDL_Surface *picture = shrink(captureCanvas(canvas),
                                  &(SDL_Rect){(int)part.x, (int)part.y, (int)part.w, (int)part.h},
                                  2 * THUMBNAIL_WIDTH, 2 * THUMBNAIL_HEIGHT);
    picture = shrink(picture, NULL, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    savePng(picture, path, &app->system.problems);
    SDL_FreeSurface(picture);
}

static bool writeInto(App *app, const char *folder, const char *file, const char *ending,
                      const char *name)
{
    Arena arena = {0};
    Diagnostics *problems = &app->system.problems;
    bool written = makeFolder(userPath(app, folder, "", "", &arena), problems) &&
                   writeStage(app, userPath(app, folder, file, ending, &arena), name, problems);
    freeArena(&arena);
    return written;
}

static bool writeSlot(App *app, const char *slot, const char *name)
{
    bool written = writeInto(app, "saves", slot, SAVE_ENDING, name);
    if (written) {
        Arena arena = {0};
        writeThumbnail(app, userPath(app, "saves", slot, PICTURE_ENDING, &arena));
        freeArena(&arena);
    }
    return written;
}

bool saveAs(App *app, const char *slot, const char *name)
{
    bool saved = writeSlot(app, slot, name);
    if (saved) {
        showNotice(&app->stage->hud, phrase(&app->system.strings, "saves.saved"));
        playSound(&app->system.audio, app->system.content->style.sounds.save, 0);
    }
    return saved;
}

static const char *autosaveSlot(const App *app)
{
    return app->stage->setup.campaign ? MISSION_AUTOSAVE : AUTOSAVE;
}

/* One that cannot be read counts too: choosing it says what is wrong. `when` may be NULL. */
static bool isUnfinished(const App *app, const char *slot, int64_t *when)
{
    Diagnostics ignored = {0};
    SaveLabel label = {0};
    const char *path = userPath(app, "saves", slot, SAVE_ENDING, &ignored.arena);
    Stored stored = readSaveLabel(path, &ignored.arena, &label, &ignored);
    freeDiagnostics(&ignored);
    if (when) {
        *when = stored == STORED_GOOD ? label.savedAt : INT64_MIN;
    }
    return stored == STORED_GOOD ? label.outcome == OUTCOME_OPEN : stored != STORED_ABSENT;
}

/* The picture is left until the player leaves, since drawing it would hold up a tick. */
static void autosaveInPlay(App *app)
{
    Arena arena = {0};
    const char *slot = autosaveSlot(app);
    if (app->keeper.savedTurn < 0) {
        remove(userPath(app, "saves", slot, PICTURE_ENDING, &arena));
    }
    if (makeFolder(userPath(app, "saves", "", "", &arena), &app->system.problems)) {
        SavedGame game = labelledGame(app, NULL);
        startAutosave(&app->keeper.autosaver, &game,
                      userPath(app, "saves", slot, SAVE_ENDING, &arena));
    }
    app->keeper.savedTurn = app->stage->battle.turn;
    freeArena(&arena);
}

/* By how the battle has gone so far, so that a save finds the replay that led up to it. */
static Line replayName(const Stage *stage)
{
    uint64_t hash = 0;
    for (int i = 0; i < stage->recording.moments.count; i++) {
        hash = hashNumber(hash, stage->recording.moments.items[i].hash);
    }
    return formatLine("%016" PRIx64, hash);
}

static bool hasBeenPlayed(const Recording *recording)
{
    return recording->moments.count > 2; /* the snapshot, and the command that begins it */
}

static void writeReplay(App *app)
{
    Arena arena = {0};
    Line name = replayName(app->stage);
    Line *earlier = &app->keeper.replay;
    const char *path = userPath(app, "replays", name.text, REPLAY_ENDING, &arena);
    if (hasBeenPlayed(&app->stage->recording) && !isRegularFile(path) &&
        writeInto(app, "replays", name.text, REPLAY_ENDING, NULL)) {
        remove(userPath(app, "replays", earlier->text, REPLAY_ENDING, &arena));
        *earlier = name;
    }
    freeArena(&arena);
}

void startKeeping(App *app)
{
    Keeper *keeper = &app->keeper;
    keeper->savedTurn = -1;
    keeper->closed = app->stage->battle.outcome != OUTCOME_OPEN;
    keeper->replay = app->stage->replay.active ? (Line){""} : replayName(app->stage);
}

void finishRecording(App *app)
{
    Keeper *keeper = &app->keeper;
    if (keeper->recordPath && app->stage) {
        writeStage(app, keeper->recordPath, NULL, &keeper->recordFaults);
        keeper->recordPath = NULL;
    }
}

void keepBattle(App *app)
{
    const Stage *stage = app->stage;
    Keeper *keeper = &app->keeper;
    if (isAutosaveDone(&keeper->autosaver)) {
        awaitAutosave(app);
    }
    if (isWatching(stage) || keeper->closed) {
        return;
    }
    if (stage->battle.outcome != OUTCOME_OPEN) {
        keepOnLeaving(app);
        keeper->closed = true;
    } else if (stage->shown.turn == stage->battle.turn && stage->battle.turn != keeper->savedTurn &&
               hasBeenPlayed(&stage->recording) && !keeper->autosaver.busy) {
        autosaveInPlay(app);
    }
    if (app->unhurried) {
        awaitAutosave(app);
    }
}

void keepOnLeaving(App *app)
{
    awaitAutosave(app);
    if (!app->stage->backdrop) {
        finishRecording(app);
    }
    if (isWatching(app->stage) || app->keeper.closed) {
        return;
    }
    /* A look at a map must not cost the player a battle that is half played. */
    if (hasBeenPlayed(&app->stage->recording) || !isUnfinished(app, autosaveSlot(app), NULL)) {
        writeSlot(app, autosaveSlot(app), NULL);
    }
    writeReplay(app);
}

void freeKeeper(Keeper *keeper)
{
    freeDiagnostics(&keeper->recordFaults);
}

void findAutosave(App *app)
{
    const char *const slots[] = {AUTOSAVE, MISSION_AUTOSAVE};
    int64_t newest = INT64_MIN;
    app->keeper.unfinished = NULL;
    for (int i = 0; i < COUNT_OF(slots); i++) {
        int64_t when = 0;
        if (isUnfinished(app, slots[i], &when) && when >= newest) {
            newest = when;
            app->keeper.unfinished = slots[i];
        }
    }
}

void enterSavedGame(App *app, SavedGame *game, bool asReplay)
{
    leaveStage(app);
    adoptStaged(app);
    enterStage(app, asReplay ? replayStage(&app->system, game) : resumeStage(&app->system, game));
    freeSavedGame(game);
}

bool openSavedGame(App *app, const char *path, bool asReplay)
{
    freeLoader(&app->loader);
    awaitAutosave(app);
    SavedGame game;
    bool opened = stageSavedGame(app->library, path, &game, &app->system.problems) == STORED_GOOD;
    if (opened) {
        enterSavedGame(app, &game, asReplay);
    }
    return opened;
}

static void openSlot(App *app, const char *slot)
{
    Arena arena = {0};
    const char *path = userPath(app, "saves", slot, SAVE_ENDING, &arena);
    if (app->stage && !app->stage->backdrop && !isRegularFile(path)) {
        showNotice(&app->stage->hud, phrase(&app->system.strings, "saves.no_quick"));
    } else if (!openSavedGame(app, path, false)) {
        pushScreen(app, SCREEN_LOAD);
    }
    freeArena(&arena);
}

void continueGame(App *app)
{
    openSlot(app, app->keeper.unfinished);
}

void quickLoad(App *app)
{
    openSlot(app, QUICK_SAVE);
}
