#include "screens/run_session/history.h"

#include <assert.h>

#include "run/storage/run_file.h"
#include "screens/run_session/resuming.h"
#include "screens/session/launch.h"
#include "screens/session/reload.h"
#include "screens/session/run_saving.h"
#include "screens/session/saving.h"
#include "stage/playback/move_caption.h"

void refreshRunHistory(App *app)
{
    forgetPastRun(&app->run);
    listRuns(runFolderOf(app), PAST_RUNS, &app->run.history);
}

static void readPastRun(App *app, const char *key)
{
    RunState *state = &app->run;
    RunFolder folder = runFolderOf(app);
    Diagnostics ignored = {0};
    const char *path = runPath(folder, PAST_RUNS, key, &ignored.arena);
    Bytes bytes;
    forgetPastRun(state);
    state->pastKey = formatLine("%s", key);
    if (readRunBytes(folder, path, &ignored.arena, &bytes, &ignored) == STORED_GOOD &&
        decodeRun(app->engine.content, path, bytes, &state->past, &(RunNotes){0}, &ignored) ==
            STORED_GOOD) {
        state->past.key = state->pastKey.text;
        state->past.phase = state->past.phase == PHASE_WON ? PHASE_WON : PHASE_LOST;
    }
    freeDiagnostics(&ignored);
}

const Run *pastRun(App *app, int index)
{
    RunState *state = &app->run;
    assert(index >= 0 && index < state->history.labels.count);
    if (strcmp(state->pastKey.text, state->history.labels.items[index].key) != 0) {
        readPastRun(app, state->history.labels.items[index].key);
    }
    return state->past.content ? &state->past : NULL;
}

Line describeNotedMove(const Strings *strings, const NotedMove *move)
{
    const EntityType unit = {.name = move->unit};
    const EntityType victim = {.name = move->victim ? move->victim : ""};
    const EntityType attacker = {.name = move->turnedAttacker};
    const EntityType turnedVictim = {.name = move->turnedVictim ? move->turnedVictim : ""};
    const Ability ability = {.name = move->ability};
    return describeMove(
        strings,
        &(MoveScore){.unit = &unit,
                     .ability = move->ability ? &ability : NULL,
                     .now = {.kills = move->kills, .damage = move->damage, .victim = &victim},
                     .turned = {.kills = move->turnedKills,
                                .damage = move->turnedDamage,
                                .victim = &turnedVictim,
                                .attacker = move->turnedAttacker ? &attacker : NULL},
                     .averted = move->averted});
}

static ScreenStack screensOf(const App *app)
{
    ScreenStack stack = {.depth = app->depth};
    memcpy(stack.screens, app->screens, sizeof stack.screens);
    return stack;
}

static void restoreScreens(App *app, const ScreenStack *stack)
{
    memcpy(app->screens, stack->screens, sizeof app->screens);
    app->depth = stack->depth;
}

/* Keeps the screens and the open run, and uses the mods that are on. */
static void enterBehindScreens(App *app, const char *replay)
{
    Diagnostics ignored = {0};
    SavedGame game;
    if (readGame(app->engine.content, fightPath(runFolderOf(app), replay, &ignored.arena), &game,
                 &ignored) == STORED_GOOD) {
        ScreenStack stack = screensOf(app);
        bool changed = app->screenChanged;
        game.setup.run = replay;
        freeMapLoader(&app->mapLoader);
        enterStage(app, replayStage(&app->engine, &game));
        restoreScreens(app, &stack);
        app->screenChanged = changed;
        freeSavedGame(&game);
    }
    freeDiagnostics(&ignored);
}

static bool showsReplay(const App *app, const char *replay)
{
    const Match *match = app->stage ? &app->stage->match : NULL;
    return match && match->replaying && match->setup.run && strcmp(match->setup.run, replay) == 0;
}

Highlight *showBestMove(App *app, const FightRecord *fight)
{
    if (!fight->replay) {
        return NULL;
    }
    if (strcmp(app->run.bestMoveReplay.text, fight->replay) != 0) {
        app->run.bestMoveReplay = formatLine("%s", fight->replay);
        if (!showsReplay(app, fight->replay)) {
            enterBehindScreens(app, fight->replay);
        }
        if (showsReplay(app, fight->replay)) {
            seekReplay(app->stage, app->stage->match.recording.entries.count);
            openHighlight(app->stage);
        }
    }
    return showsReplay(app, fight->replay) ? app->stage->highlight : NULL;
}

void hideBestMove(App *app)
{
    app->run.bestMoveReplay = (Line){""};
    if (hasBattle(app) && app->stage->match.replaying) {
        leaveStage(app);
        if (!currentRun(app)) {
            loadBackdrop(app, freshSeed(app));
        }
    }
}

bool watchRunFight(App *app, const FightRecord *fight, bool fromBestMove)
{
    ReplayOrigin origin = {screensOf(app),
                           formatLine("%s", currentRun(app) ? app->run.open.key : "")};
    origin.stack.screens[app->depth - 1].focus = app->ui.focus;
    Arena arena = {0};
    bool opened = fight->replay &&
                  openSavedGame(app, fightPath(runFolderOf(app), fight->replay, &arena), true);
    freeArena(&arena);
    if (!opened) {
        return false;
    }
    app->replayOrigin = origin;
    int entry = fromBestMove ? findBestMove(&app->stage->match.recording, SIDE_WIZARDS).entry : 0;
    if (entry > 0) {
        seekReplay(app->stage, entry);
    }
    return true;
}

bool isRunReplay(const App *app)
{
    return app->replayOrigin.stack.depth > 0;
}

void leaveRunReplay(App *app)
{
    assert(isRunReplay(app));
    ReplayOrigin origin = app->replayOrigin;
    showTitle(app, freshSeed(app));
    if (!*origin.run.text ||
        (openRunByKey(app, origin.run.text) && topScreen(app)->id == SCREEN_RUN)) {
        restoreScreens(app, &origin.stack);
    }
}
