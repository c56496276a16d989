#include "screens/run_session/run_session.h"

#include <assert.h>
#include <inttypes.h>
#include <time.h>

#include "base/hash.h"
#include "match/move_score.h"
#include "run/ai/run_planner.h"
#include "run/fights.h"
#include "run/state/pools.h"
#include "screens/run_session/resuming.h"
#include "screens/session/launch.h"
#include "screens/session/replay_files.h"
#include "screens/session/run_saving.h"
#include "stage/director/director.h"

static bool unlocksRelic(const Content *content, const Feat *feat)
{
    FOR_EACH_RECORD (Relic, relic, content, CATALOGUE_RELICS) {
        if (relic->unlock == feat) {
            return true;
        }
    }
    return false;
}

RunSetup usualRunSetup(App *app, const RunDefinition *definition, Arena *arena)
{
    const Content *content = app->engine.content;
    RunSetup setup = {.definition = definition,
                      .seed = freshSeed(app),
                      .wizards = CONTROLLER_HUMAN,
                      .ghosts = CONTROLLER_NORMAL};
    FOR_EACH_RECORD (Feat, feat, content, CATALOGUE_FEATS) {
        if (!isEarned(app, feat) && unlocksRelic(content, feat)) {
            APPEND(setup.locked, arena, const char *, feat->id);
        }
    }
    /* Locked wizards fill any places that are left. */
    for (int wantsEarned = 1; wantsEarned >= 0; wantsEarned--) {
        FOR_EACH_RECORD (RunWizard, wizard, content, CATALOGUE_WIZARDS) {
            if (setup.squad.count < definition->squadSize && isInRun(definition, wizard->runs) &&
                isEarned(app, wizard->unlock) == wantsEarned) {
                APPEND(setup.squad, arena, const RunWizard *, wizard);
            }
        }
    }
    return setup;
}

RunSetup todaysRunSetup(const App *app, const RunDefinition *definition, Arena *arena)
{
    return dailySetup(app->engine.content, definition, dateOf((int64_t)time(NULL)).text, arena);
}

bool isPractice(const App *app, const RunSetup *setup)
{
    bool isLocked = setup->tier > highestOpenTier(app, setup->definition);
    for (int i = 0; i < setup->squad.count; i++) {
        isLocked |= !isEarned(app, setup->squad.items[i]->unlock);
    }
    return setup->ghosts == CONTROLLER_EASY ||
           (!setup->daily && (isLocked || setup->granted.count > 0));
}

const RunLabel *unfinishedRun(const App *app)
{
    for (int i = 0; i < app->run.current.labels.count; i++) {
        if (app->run.current.labels.items[i].stored != STORED_NEWER) {
            return &app->run.current.labels.items[i];
        }
    }
    return NULL;
}

/* Later runs sort after earlier ones. */
static Line newKey(void)
{
    int64_t now = (int64_t)time(NULL);
    uint64_t unique = hashNumber((uint64_t)currentProcessId(), SDL_GetPerformanceCounter());
    return formatLine("%s-%05d-%08" PRIx64, dateOf(now).text, (int)(now % (24 * 60 * 60)),
                      unique >> 32);
}

static void leaveOpenRun(App *app)
{
    if (currentRun(app)) {
        leaveStage(app);
        leaveRun(app);
    }
}

/* A demo opens in the first fight, so the AI makes the choices before that unseen. */
static void showFirstFight(App *app)
{
    Run *run = &app->run.open;
    while (run->phase != PHASE_FIGHT && !isRunOver(run) &&
           makeRunChoice(run, planRunChoice(run, (Level)run->setup.wizards)) == RUN_ALLOWED) {
    }
    showRun(app);
    if (isRunFight(app)) {
        skipToFight(app->stage);
    }
}

/* `setup` may borrow from the open run. */
static void startNewRun(App *app, const RunSetup *setup)
{
    ReloadedRun next = {.notes.practice = isPractice(app, setup)};
    startRun(&next.run, app->engine.content, setup);
    next.run.key = arenaString(&next.run.arena, newKey().text);
    leaveOpenRun(app);
    replaceOpenRun(app, &next);
    if (!isWatchedRun(app)) {
        claimRun(app, app->run.open.key);
    }
    noteRunProgress(app, NULL);
    saveRun(app);
    if (isWatchedRun(app) && app->demo.mode == DIRECTOR_ONE_MAP) {
        showFirstFight(app);
    } else {
        showRun(app);
    }
}

/* A run that another window has open cannot be abandoned. If it is over, it is left for that window
 * to close. */
static void replaceWith(App *app, const RunSetup *setup)
{
    const RunLabel *old = unfinishedRun(app);
    if (old && claimRun(app, old->key)) {
        archiveRun(runFolderOf(app), old->key, &app->engine.problems);
    } else if (old && old->result == RESULT_UNFINISHED) {
        sayRunIsOpenElsewhere(app);
        return;
    }
    startNewRun(app, setup);
}

void requestRun(App *app, const RunSetup *setup)
{
    if (setup->wizards != CONTROLLER_HUMAN) {
        startNewRun(app, setup);
        return;
    }
    refreshRuns(app);
    const RunLabel *old = unfinishedRun(app);
    if (old && old->result == RESULT_UNFINISHED) {
        app->run.request = (RunRequest){seedCodeOf(app->engine.content, setup),
                                        formatLine("%s", setup->daily ? setup->daily : "")};
        pushScreen(app, SCREEN_REPLACE_RUN);
    } else {
        replaceWith(app, setup);
    }
}

void resumeOrRequestRun(App *app, const RunSetup *setup)
{
    refreshRuns(app);
    const RunLabel *old = unfinishedRun(app);
    bool isSameDaily = setup->wizards == CONTROLLER_HUMAN && setup->daily && old && old->daily &&
                       old->result == RESULT_UNFINISHED && strcmp(old->daily, setup->daily) == 0 &&
                       strcmp(old->code, seedCodeOf(app->engine.content, setup).text) == 0;
    if (isSameDaily) {
        resumeRun(app);
    } else {
        requestRun(app, setup);
    }
}

void replaceUnfinishedRun(App *app)
{
    const RunRequest *request = &app->run.request;
    Arena arena = {0};
    RunSetup setup = {0};
    if (readSeedCode(app->engine.content, request->code.text, &setup, &arena) == CODE_GOOD) {
        setup.daily = *request->daily.text ? request->daily.text : NULL;
        replaceWith(app, &setup);
    } else { /* a reload has taken away something that it needs */
        popScreen(app);
    }
    freeArena(&arena);
}

bool resumeRun(App *app)
{
    if (currentRun(app)) {
        return showRun(app);
    }
    const RunLabel *label = unfinishedRun(app);
    bool opened = label && openRunByKey(app, formatLine("%s", label->key).text);
    if (!opened) {
        refreshRuns(app);
    }
    return opened;
}

RunRefusal chooseInRun(App *app, RunChoice choice)
{
    assert(currentRun(app));
    RunRefusal refusal = makeRunChoice(&app->run.open, choice);
    if (refusal != RUN_ALLOWED) {
        return refusal;
    }
    noteRunProgress(app, NULL);
    saveRun(app);
    if (app->run.open.phase == PHASE_FIGHT) {
        showRun(app);
    }
    return RUN_ALLOWED;
}

bool enterRunFight(App *app)
{
    assert(currentRun(app) && app->run.open.phase == PHASE_FIGHT);
    return showRun(app);
}

static const char *nameOf(const EntityType *type, Arena *arena)
{
    return type ? arenaString(arena, type->name) : NULL;
}

static NotedMove noteMove(Run *run, const Recording *recording, const BestMove *best)
{
    const MoveScore *score = &best->score;
    Arena *arena = &run->arena;
    Battle before = {0};
    seekRecording(recording, best->entry, &before);
    NotedMove move = {.unit = nameOf(score->unit, arena),
                      .ability = score->ability ? arenaString(arena, score->ability->name) : NULL,
                      .victim = nameOf(score->now.victim, arena),
                      .turnedAttacker = nameOf(score->turned.attacker, arena),
                      .turnedVictim = nameOf(score->turned.victim, arena),
                      .kills = score->now.kills,
                      .damage = score->now.damage,
                      .turnedKills = score->turned.kills,
                      .turnedDamage = score->turned.damage,
                      .averted = score->averted,
                      .fight = run->fights.count,
                      .round = roundOf(&before)};
    freeBattle(&before);
    return move;
}

/* Keeps the battle's best move if it is the run's best so far. Returns its value. */
static int takeBestMove(RunState *state, const Recording *recording)
{
    BestMove best = findBestMove(recording, SIDE_WIZARDS);
    if (best.entry == 0 || !best.score.unit) {
        return 0;
    }
    const NotedMove *old = &state->notes.bestMove;
    int value = valueOfMove(&best.score);
    if (!old->unit || value >= state->open.fights.items[old->fight].bestMove) {
        state->notes.bestMove = noteMove(&state->open, recording, &best);
    }
    return value;
}

/* The caller saves the run. */
static void takeResult(App *app)
{
    Run *run = &app->run.open;
    Match *match = &app->stage->match;
    Line name = nameOfFight(run);
    saveFight(app);
    finishRecording(app);
    int bestMove = takeBestMove(&app->run, &match->recording);
    finishFight(run, &match->battle, isWatchedRun(app) ? NULL : name.text, bestMove);
    noteRunProgress(app, &match->recording);
    app->saves.battle.closed = true;
    match->setup.run = NULL;
    leaveStage(app);
    if (!isWatchedRun(app)) {
        Arena arena = {0};
        remove(arenaFormat(&arena, "%s" BACKUP_ENDING,
                           fightPath(runFolderOf(app), name.text, &arena)));
        freeArena(&arena);
    }
}

void finishRunFight(App *app)
{
    assert(isRunFight(app));
    takeResult(app);
    saveRun(app);
    showRun(app);
}

void abandonRun(App *app)
{
    assert(currentRun(app));
    Run *run = &app->run.open;
    bool isDecided = isRunFight(app) && app->stage->match.battle.outcome != OUTCOME_OPEN;
    bool wasOver = isRunOver(run);
    if (isRunFight(app)) {
        takeResult(app);
    }
    if (!wasOver && !(isDecided && isRunOver(run))) {
        app->run.notes.abandoned = true;
        run->phase = PHASE_LOST;
        run->hasFight = false;
        run->offers.count = run->changes.count = 0;
    }
    saveRun(app);
    showRun(app);
}

static void watchNextRun(App *app)
{
    Arena arena = {0};
    RunSetup setup = app->run.open.setup;
    setup.seed++;
    if (app->demo.mode != DIRECTOR_OFF && !app->demo.choices.squad) {
        pickSquad(app->engine.content, &setup, &arena);
    }
    startNewRun(app, &setup);
    freeArena(&arena);
}

void closeRun(App *app)
{
    assert(currentRun(app) && isRunOver(currentRun(app)));
    if (isWatchedRun(app) && isPlayableRun(app->engine.content, app->run.open.setup.definition)) {
        watchNextRun(app);
        return;
    }
    if (!isWatchedRun(app)) {
        archiveRun(runFolderOf(app), app->run.open.key, &app->engine.problems);
    }
    showTitle(app, freshSeed(app));
}
