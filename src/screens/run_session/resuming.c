#include "screens/run_session/resuming.h"

#include <assert.h>

#include "run/fights.h"
#include "run/storage/run_file.h"
#include "screens/session/launch.h"
#include "screens/session/player_data.h"
#include "screens/session/reload.h"
#include "screens/session/run_saving.h"

/* Leaves `game` empty if the fight has no file that can be used, and must start from its beginning.
 * Returns false if it has one that must not be replaced: it is newer, or names a missing id. */
static bool readFight(RunFolder folder, const Run *run, SavedGame *game, Diagnostics *diagnostics)
{
    Arena arena = {0};
    const char *path = fightPath(folder, nameOfFight(run).text, &arena);
    Bytes bytes;
    *game = (SavedGame){0};
    Stored stored = readRunBytes(folder, path, &arena, &bytes, diagnostics);
    bool usable = stored == STORED_GOOD
                      ? decodeGame(run->content, path, bytes, game, diagnostics) == STORED_GOOD
                      : stored != STORED_NEWER;
    freeArena(&arena);
    /* A run that was restored from its backup may have gone to another stop since. */
    if (game->scenario && game->setup.seed != setupOfFight(run).seed) {
        freeSavedGame(game);
    }
    return usable;
}

static Stage *newFightStage(App *app, const Run *run)
{
    Scenario *scenario = makeRunScenario(run, &app->engine.problems);
    if (!scenario) {
        return NULL;
    }
    Setup setup = setupOfFight(run);
    Stage *stage = createStage(&app->engine, &setup, scenario, false);
    stage->match.history.rewinds[SIDE_WIZARDS] = rulesOfRun(run).rewinds;
    return stage;
}

static Stage *stageOfFight(App *app, const Run *run)
{
    SavedGame game = {0};
    if (!isWatchedRun(app) && !readFight(runFolderOf(app), run, &game, &app->engine.problems)) {
        return NULL;
    }
    if (!game.scenario) {
        return newFightStage(app, run);
    }
    game.setup = setupOfFight(run);
    Stage *stage = resumeStage(&app->engine, &game);
    freeSavedGame(&game);
    return stage;
}

bool showRun(App *app)
{
    const Run *run = currentRun(app);
    assert(run);
    freeMapLoader(&app->mapLoader);
    leaveStage(app);
    Stage *stage = run->phase == PHASE_FIGHT ? stageOfFight(app, run) : NULL;
    if (stage) {
        enterStage(app, stage);
    } else {
        app->fade = app->deterministic ? 0 : 1;
        resetScreens(app, SCREEN_RUN);
    }
    return stage || run->phase != PHASE_FIGHT;
}

typedef struct RunReading {
    RunFolder folder;
    const Strings *strings;
    const char *key;
    Bytes bytes;
    ReloadedRun read;
} RunReading;

/* The battle is read too, since it may be the one that needs a missing mod. */
static Stored readRunAndFight(const Content *content, const char *path, void *context,
                              Diagnostics *diagnostics)
{
    RunReading *reading = context;
    Run *run = &reading->read.run;
    Stored stored =
        decodeRun(content, path, reading->bytes, run, &reading->read.notes, diagnostics);
    if (stored != STORED_GOOD) {
        return stored;
    }
    run->key = arenaString(&run->arena, reading->key);
    run->setup.wizards = CONTROLLER_HUMAN;
    SavedGame game = {0};
    Diagnostics found = {0}; /* if it can be used, showRun() reports these */
    if (run->phase == PHASE_FIGHT && !readFight(reading->folder, run, &game, &found)) {
        moveDiagnostics(diagnostics, &found);
        freeRun(run);
        stored = STORED_DAMAGED;
    }
    freeDiagnostics(&found);
    freeSavedGame(&game);
    return stored;
}

/* The readers of a run and of its fight both report a lost record as "there is no KIND 'ID'". */
static Line listLostRecords(const Diagnostics *found)
{
    enum { MOST_LISTED = 120 }; /* bytes */
    Line list = {""};
    for (int i = 0; i < found->list.count && strlen(list.text) < MOST_LISTED; i++) {
        const char *message = found->list.items[i].message;
        const char *start = strstr(message, "there is no ");
        const char *id = start ? strchr(start, '\'') : NULL;
        const char *end = id ? strchr(id + 1, '\'') : NULL;
        if (end && found->list.items[i].severity == SEVERITY_ERROR) {
            start += strlen("there is no ");
            Line item = formatLine("%.*s", (int)(end + 1 - start), start);
            if (!strstr(list.text, item.text)) {
                appendText(&list, formatLine("%s%s", *list.text ? ", " : "", item.text).text);
            }
        }
    }
    return list;
}

/* The places in the file are of no use to a player, so one sentence stands in for them. */
static Stored readRunOrExplain(const Content *content, const char *path, void *context,
                               Diagnostics *diagnostics)
{
    const RunReading *reading = context;
    Diagnostics found = {0};
    Stored stored = readRunAndFight(content, path, context, &found);
    Line lost = stored == STORED_DAMAGED ? listLostRecords(&found) : (Line){""};
    if (*lost.text) {
        reportFileError(diagnostics, "", "%s",
                        SAY(reading->strings, "mod_saves.lost", TEXT_ARG("ids", lost.text)).text);
        freeDiagnostics(&found);
    }
    moveDiagnostics(diagnostics, &found);
    return stored;
}

static bool stageRun(App *app, RunReading *reading)
{
    Diagnostics *problems = &app->engine.problems;
    Arena arena = {0};
    const char *path = runPath(reading->folder, CURRENT_RUNS, reading->key, &arena);
    RunLabel label;
    Stored stored = readRunBytes(reading->folder, path, &arena, &reading->bytes, problems);
    if (stored == STORED_ABSENT) {
        reportFileError(problems, path, "there is no such file; another window may have ended it");
    }
    bool staged = stored == STORED_GOOD &&
                  decodeRunLabel(path, reading->bytes, &arena, &label, problems) == STORED_GOOD &&
                  stageModsOfFile(app->modManager, path, label.mods, readRunOrExplain, reading,
                                  problems) == STORED_GOOD;
    freeArena(&arena);
    return staged;
}

void sayRunIsOpenElsewhere(App *app)
{
    showDataNotice(app,
                   formatLine("%s", phrase(&app->engine.strings, "run_session.open_elsewhere")));
}

bool openRunByKey(App *app, const char *key)
{
    assert(!currentRun(app));
    freeMapLoader(&app->mapLoader);
    RunReading reading = {.folder = runFolderOf(app), .strings = &app->engine.strings, .key = key};
    if (!claimRun(app, key)) {
        sayRunIsOpenElsewhere(app);
        return false;
    }
    if (!stageRun(app, &reading)) {
        leaveRun(app);
        return false;
    }
    leaveStage(app);
    applyStagedMods(app);
    replaceOpenRun(app, &reading.read);
    showRun(app);
    return true;
}
