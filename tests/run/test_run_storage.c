/* A run's file, seed codes, the daily run, the unlocks, and feats. */
#include <string.h>

#include "run/ai/run_planner.h"
#include "run/feats/battle_goals.h"
#include "run/feats/feats.h"
#include "run/fights.h"
#include "run/storage/daily_run.h"
#include "run/storage/run_file.h"
#include "run/storage/run_folder.h"
#include "run/storage/seed_code.h"
#include "run/storage/unlock_file.h"
#include "run_test.h"
#include "save/format/sections.h"

static Bytes bytesOf(const Run *run, Arena *arena)
{
    return encodeRun(run, &(RunNotes){0}, (SavedMods){0}, 0, arena);
}

static Stored decode(Fixture *f, Bytes bytes, Run *run)
{
    freeDiagnostics(&f->diagnostics);
    return decodeRun(f->content, "a.run", bytes, run, &(RunNotes){0}, &f->diagnostics);
}

/* Wins without playing, with wounds and at times a fallen wizard. Returns the starting hash. */
static uint64_t winFight(Fixture *f, Run *run, Random random)
{
    Scenario *scenario = makeRunScenario(run, &f->diagnostics);
    assert_non_null(scenario);
    Battle battle = {0};
    initBattle(&battle, &scenario->map, &f->content->rules, 1);
    uint64_t hash = hashBattle(&battle);
    for (EntityId id = 0; id < battle.entities.count; id++) {
        Entity *entity = &battle.entities.items[id];
        entity->hp = randomBetween(&random, 1, maxInt(entity->hp, 1));
        entity->gone = randomBelow(&random, 5) == 0;
    }
    battle.outcome = OUTCOME_WIZARDS;
    finishFight(run, &battle, "replay", 7);
    freeBattle(&battle);
    destroyScenario(scenario);
    return hash;
}

/* Returns a number that tells what the step was. */
static uint64_t takeStep(Fixture *f, Run *run)
{
    if (run->phase == PHASE_FIGHT) {
        return winFight(f, run, rollsFor(run, FOR_AI));
    }
    RunChoice choice = planRunChoice(run, run->setup.seed % 2 ? LEVEL_EASY : LEVEL_NORMAL);
    assert_int_equal(makeRunChoice(run, choice), RUN_ALLOWED);
    return (uint64_t)choice.kind * 10000 + (uint64_t)choice.index * 100 + (uint64_t)choice.detail;
}

/* Plays the run twice, once with a save and a load before each step. Returns a bit for each phase.
 */
static unsigned expectSameWithReloads(Fixture *f, const RunSetup *setup)
{
    unsigned phases = 0;
    Run plain;
    Run reloaded;
    startRun(&plain, f->content, setup);
    startRun(&reloaded, f->content, setup);
    for (bool goesOn = true; goesOn;) {
        Arena arena = {0};
        Bytes bytes = bytesOf(&reloaded, &arena);
        assert_string_equal(bytes.data, bytesOf(&plain, &arena).data);
        freeRun(&reloaded);
        Stored stored = decode(f, bytes, &reloaded);
        printDiagnostics(&f->diagnostics, stderr);
        assert_int_equal(stored, STORED_GOOD);
        freeArena(&arena);
        phases |= 1U << plain.phase;
        goesOn = !isRunOver(&plain);
        if (goesOn) {
            assert_int_equal(takeStep(f, &plain), takeStep(f, &reloaded));
        }
    }
    freeRun(&plain);
    freeRun(&reloaded);
    return phases;
}

static RunSetup setupWithSeed(Fixture *f, uint64_t seed, Arena *arena)
{
    RunSetup setup = {.definition = defaultRun(needContent(f)),
                      .seed = seed,
                      .wizards = CONTROLLER_HUMAN,
                      .ghosts = CONTROLLER_NORMAL};
    setup.tier = (int)(seed % (uint64_t)(setup.definition->tiers.count + 1));
    pickSquad(f->content, &setup, arena);
    return setup;
}

static void aRunReloadedAtEveryStepIsTheSameRun(void **state)
{
    Arena arena = {0};
    unsigned phases = 0;
    for (uint64_t seed = UINT64_MAX - 7; seed != 0; seed++) {
        RunSetup setup = setupWithSeed(*state, seed, &arena);
        phases |= expectSameWithReloads(*state, &setup);
    }
    assert_int_equal(phases | 1U << PHASE_LOST, (1U << PHASE_COUNT) - 1);
    freeArena(&arena);
}

static void theShippedDailyRunReloadsToo(void **state)
{
    Fixture *f = *state;
    Arena arena = {0};
    const RunDefinition *definition = defaultRun(needContent(f));
    RunSetup setup = dailySetup(f->content, definition, "2030-01-31", &arena);
    assert_true(expectSameWithReloads(f, &setup) & 1U << PHASE_WON);
    freeArena(&arena);
}

/* With a correct checksum. */
static Bytes edited(Bytes bytes, const char *from, const char *to, Arena *arena)
{
    const char *body = strstr(bytes.data, "label:");
    const char *place = strstr(body, from);
    if (!place) {
        fail_msg("the file has no '%s'", from);
        return bytes;
    }
    const char *text =
        arenaFormat(arena, "%.*s%s%s", (int)(place - body), body, to, place + strlen(from));
    return addSaveHeader((Bytes){text, strlen(text)}, arena);
}

static void anEditedFileIsRefusedWithItsReason(void **state)
{
    static const char *const EDITS[][3] = {
        {"route: []", "route: [3]", "a stop that does not exist"},
        {"route: []", "route: [0, 0, 0, 0, 0]", "a stop that does not exist"},
        {"route: []", "route: [0, 0, 0, 0]", "'phase' does not fit"},
        {"route: []", "route: [-1]", "'route' must be"},
        {"phase: route", "phase: event", "'phase' does not fit"},
        {"phase: route", "phase: fight", "'phase' does not fit"},
        {"phase: route", "phase: won", "'phase' does not fit"},
        {"ghosts: normal", "ghosts: human", "its players"},
        {"offers: []", "offers: [{kind: healing, member: 3}]", "'squad' does not fit"},
        {"offers: []", "offers: [{kind: spell}]", "needs 'spell'"},
        {"changes: []", "changes: [{kind: fell, member: 5}]", "'squad' does not fit"},
        {"changes: []", "changes: [{kind: scarred}]", "needs 'relic'"},
        {"{wizard: danny", "{wizard: andy", "'squad' does not fit"},
        {"{kind: fight, exits: ", "{kind: boss, exits: ", "'boss' does not fit"},
        {"stops: [", "stops: [{kind: rest}, ", "'exits' do not fit"},
        {"fights: []", "fights: [{kind: fight, floor: 2}]", "not on the route"},
        {"    unit: null", "    unit: Andy", "counts do not agree"},
        {"fresh_feats: 0", "fresh_feats: 1", "counts do not agree"},
        {"seed: 1", "seed: 18446744073709551616", "'seed' must be"},
        {"spell: frost", "spell: sleet", "'sleet'"},
        {"\nrun:", "\nwalk:", "it has no 'run'"}};
    Fixture *f = *state;
    Arena arena = {0};
    Run run;
    startCottage(f, &run, 1, 0);
    Bytes bytes = bytesOf(&run, &arena);
    freeRun(&run);
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        assert_int_equal(decode(f, edited(bytes, EDITS[i][0], EDITS[i][1], &arena), &run),
                         STORED_DAMAGED);
        expectDiagnostic(f, EDITS[i][2]);
        assert_null(run.content);
    }
    for (size_t size = 0; size < bytes.size - 1; size += 397) {
        Bytes cut = {arenaText(&arena, bytes.data, size), size};
        assert_int_equal(decode(f, cut, &run), STORED_DAMAGED);
    }
    assert_int_equal(decode(f, (Bytes){"format: 99\n", 11}, &run), STORED_NEWER);

    const char *windows = BYTE_ORDER_MARK;
    for (const char *line = bytes.data; *line; line = strchr(line, '\n') + 1) {
        windows = arenaFormat(&arena, "%s%.*s\r\n", windows, (int)strcspn(line, "\n"), line);
    }
    Bytes marked = {windows, strlen(windows)};
    assert_int_equal(decodeRunLabel("a.run", marked, &arena, &(RunLabel){0}, &f->diagnostics),
                     STORED_GOOD);
    assert_int_equal(decode(f, marked, &run), STORED_GOOD);
    assert_string_equal(bytesOf(&run, &arena).data, bytes.data);
    freeRun(&run);
    freeArena(&arena);
}

static void aRunCopesWithLessThanItWasSavedWith(void **state)
{
    Fixture *f = *state;
    Arena arena = {0};
    Run run;
    startCottage(f, &run, 1, 2);
    APPEND(run.route, &run.arena, int, 0);
    APPEND(run.events, &run.arena, const RunEvent *,
           findData(f->content, CATALOGUE_EVENTS, "well"));
    run.phase = PHASE_OUTCOME;
    run.option = 2;
    run.squad.items[0].wounds = 9;
    Bytes bytes = bytesOf(&run, &arena);
    freeRun(&run);
    writeTestFile(f, "data/units.yaml", "andy: {hp: 5}");
    writeTestFile(f, "data/run/runs.yaml", "cottage: {tiers: [dearer], spell_slots: 1}");
    writeTestFile(f, "data/run/events.yaml",
                  "well: {options: [{text: Go., outcomes: [{text: Gone.}]}]}");
    assert_true(tryContent(f));
    assert_int_equal(decode(f, bytes, &run), STORED_GOOD);
    assert_int_equal(run.squad.items[0].wounds, 4);
    assert_int_equal(run.setup.tier, 1);
    assert_null(currentOutcome(&run));
    while (!isRunOver(&run)) {
        takeStep(f, &run);
    }
    freeRun(&run);
    freeArena(&arena);
}

static void aSeedCodeGivesTheSameRunOrSaysWhyNot(void **state)
{
    Fixture *f = *state;
    Arena arena = {0};
    writeTestFile(f, "data/run/feats.yaml",
                  "one: {name: A, help: B, any_of: {goal: win_run}}\ntwo: {extends: one}");
    const uint64_t seeds[] = {0, 1, 482914, UINT64_MAX};
    Line code = {""};
    RunSetup read = {0};
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        RunSetup setup = setupWithSeed(f, seeds[i], &arena);
        APPEND(setup.locked, &arena, const char *, i % 2 ? "one" : "two");
        APPEND(setup.granted, &arena, const Relic *, dataAt(f->content, CATALOGUE_RELICS, i));
        code = seedCodeOf(f->content, &setup);
        const char *sloppy = arenaFormat(&arena, " %.2s" NO_BREAK_SPACE "%s\r\n", code.text,
                                         arenaLowerCase(&arena, code.text + 2));
        assert_int_equal(readSeedCode(f->content, sloppy, &read, &arena), CODE_GOOD);
        Run runs[2];
        startRun(&runs[0], f->content, &setup);
        startRun(&runs[1], f->content, &read);
        assert_string_equal(bytesOf(&runs[0], &arena).data, bytesOf(&runs[1], &arena).data);
        freeRun(&runs[0]);
        freeRun(&runs[1]);
    }
    for (size_t i = 0; code.text[i]; i++) {
        for (const char *digit = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; *digit; digit++) {
            Line typo = code;
            typo.text[i] = *digit;
            if (code.text[i] != '-' && code.text[i] != *digit) {
                assert_int_equal(readSeedCode(f->content, typo.text, &read, &arena), CODE_MISTYPED);
            }
        }
    }
    const char *const wrong[] = {"", "R", "hello", "18446744073709551616", "-5", "1.5", "R幽霊"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_int_equal(readSeedCode(f->content, wrong[i], &read, &arena), CODE_MISTYPED);
    }
    assert_int_equal(readSeedCode(f->content, " 12 345 ", &read, &arena), CODE_NUMBER);
    assert_int_equal(read.seed, 12345);
    assert_int_equal(read.squad.count, 3);

    writeTestFile(f, "data/run/feats.yaml", "other: {name: A, help: B, any_of: {goal: win_run}}");
    assert_true(tryContent(f));
    assert_int_equal(readSeedCode(f->content, code.text, &read, &arena), CODE_OTHER_DATA);
    freeArena(&arena);
}

static void theDailyRunFollowsTheDateInUtc(void **state)
{
    Fixture *f = *state;
    Arena arena = {0};
    assert_string_equal(dateOf(1896134399).text, "2030-01-31");
    assert_string_equal(dateOf(1896134400).text, "2030-02-01");
    const RunDefinition *definition = defaultRun(needContent(f));
    RunSetup today = dailySetup(f->content, definition, "2030-01-31", &arena);
    RunSetup again = dailySetup(f->content, definition, "2030-01-31", &arena);
    assert_string_equal(seedCodeOf(f->content, &today).text, seedCodeOf(f->content, &again).text);
    assert_int_equal(today.granted.count, 1);
    assert_int_not_equal(today.seed, dailySetup(f->content, definition, "2030-02-01", &arena).seed);
    freeArena(&arena);
}

static bool syncWith(Fixture *f, Unlocks *unlocks)
{
    return syncUnlocks(unlocks, f->folder.text, &f->diagnostics, &f->diagnostics);
}

static void copiesOfTheGameShareTheirUnlocks(void **state)
{
    Fixture *f = *state;
    Unlocks copies[4] = {0};
    addUnlock(&copies[0], UNLOCK_FEAT, "first");
    openTier(&copies[0], "cottage", 2);
    addUnlock(&copies[1], UNLOCK_RELIC, "second");
    openTier(&copies[1], "cottage", 1);
    assert_true(syncWith(f, &copies[0]) && syncWith(f, &copies[1]) && syncWith(f, &copies[2]));
    assert_true(hasUnlock(&copies[2], UNLOCK_FEAT, "first"));
    assert_true(hasUnlock(&copies[2], UNLOCK_RELIC, "second"));
    assert_int_equal(openTierOf(&copies[2], "cottage"), 2);

    writeTestFile(f, "unlocks.yaml", "format: 1\nfeats: [fir");
    addUnlock(&copies[3], UNLOCK_FEAT, "third");
    assert_true(syncWith(f, &copies[3]) && hasUnlock(&copies[3], UNLOCK_FEAT, "first"));
    assert_true(f->diagnostics.errors > 0);
    assert_false(isAbsent(formatLine("%s/unlocks.yaml.damaged", f->folder.text).text));

    Line path = writeTestFile(f, "unlocks.yaml", "format: 2\n");
    addUnlock(&copies[3], UNLOCK_FEAT, "fourth");
    syncWith(f, &copies[3]);
    expectDiagnostic(f, "newer version");
    Bytes bytes;
    assert_true(readDiskFile(path.text, 100, &copies[3].arena, &bytes, &f->diagnostics));
    assert_string_equal(bytes.data, "format: 2\n");
    for (int i = 0; i < COUNT_OF(copies); i++) {
        freeUnlocks(&copies[i]);
    }
}

static void runsAreListedAndArchivedWhateverTheirState(void **state)
{
    Fixture *f = *state;
    Arena arena = {0};
    Run run;
    startCottage(f, &run, 1, 0);
    const char *text = bytesOf(&run, &arena).data;
    writeTestFile(f, "runs/broken.run", "format: 2\n");
    writeTestFile(f, "runs/only_backup.run.bak", text);
    writeTestFile(f, "runs/newest.run", "");
    writeTestFile(f, "runs/newest.run.bak",
                  encodeRun(&run, &(RunNotes){0}, (SavedMods){0}, 50, &arena).data);
    RunFolder folder = {f->folder.text, &(WriteQueue){0}};
    RunLabels list = {0};
    listRuns(folder, CURRENT_RUNS, &list);
    assert_int_equal(list.labels.count, 3);
    assert_string_equal(list.labels.items[0].key, "newest");
    assert_string_equal(list.labels.items[1].wizards.items[2], "Izzy");
    assert_int_equal(list.labels.items[2].stored, STORED_DAMAGED);
    for (int i = 0; i < list.labels.count; i++) {
        assert_true(archiveRun(folder, list.labels.items[i].key, &f->diagnostics));
    }
    listRuns(folder, CURRENT_RUNS, &list);
    assert_int_equal(list.labels.count, 0);
    listRuns(folder, PAST_RUNS, &list);
    assert_int_equal(list.labels.count, 3);
    assert_int_equal(list.labels.items[1].result, RESULT_ABANDONED);
    assert_string_equal(fightPath(folder, "../../x", &arena), fightPath(folder, "x", &arena));
    freeRunLabels(&list);
    freeRun(&run);
    freeArena(&arena);
}

static const Feat *featNamed(const Fixture *f, const char *id)
{
    return findData(f->content, CATALOGUE_FEATS, id);
}

static void writeGoals(Fixture *f, const char *const (*goals)[2], int count)
{
    Arena arena = {0};
    const char *text = "";
    for (int i = 0; i < count; i++) {
        text = arenaFormat(&arena, "%s%s: {name: A, help: B, any_of: {goal: %s}}\n", text,
                           goals[i][0], goals[i][1]);
    }
    writeTestFile(f, "data/run/feats.yaml", text);
    freeArena(&arena);
}

static int counted(const Fixture *f, const Match *match, const char *feat)
{
    return countInBattle(&featNamed(f, feat)->goals.items[0], &match->recording);
}

static void play(Match *match, Command command)
{
    assert_int_equal(playCommand(match, &command), ALLOWED);
}

static void cast(const Fixture *f, Match *match, const char *unit, const char *ability, Point at)
{
    play(match, (Command){COMMAND_CAST, idOf(f, unit), at, .ability = abilityNamed(f, ability)});
}

static void featsCountOnlyTheMovesThatStand(void **state)
{
    static const char *const GOALS[][2] = {{"bumps", "collisions"},
                                           {"quick_bumps", "collisions, within: round"},
                                           {"burns", "statuses, status: burning"},
                                           {"watch", "reaction_hits, status: watching"},
                                           {"wisps", "spawns, type: wisp"},
                                           {"kills", "kills, type: blue_ghost"}};
    Fixture *f = *state;
    writeGoals(f, GOALS, COUNT_OF(GOALS));
    writeTestFile(
        f, "data/abilities.yaml",
        "gust: {cooldown: 0}\nignite: {cooldown: 0}\nizzy_bolt: {accuracy: 100, falloff: 0}");
    writeTestFile(
        f, "data/units.yaml",
        "white_ghost: {hp: 99}\nblue_ghost: {hp: 1}\ndanny: {abilities: [ignite, summon_wisp]}");
    startBattle(f, "#######\n#.A..w#\n#.I...#\n#.D..b#\n#######", "fog: none");
    Match match;
    Setup setup = {.seed = 1};
    setControllers(&setup, CONTROLLER_HUMAN, CONTROLLER_EASY);
    startMatch(&match, f->content, &f->scenario->map, &setup, true);
    play(&match, (Command){.kind = COMMAND_BEGIN});
    cast(f, &match, "andy", "gust", (Point){5, 1});
    assert_int_equal(counted(f, &match, "bumps"), 1);
    undoCommand(&match);
    assert_int_equal(counted(f, &match, "bumps"), 0);
    cast(f, &match, "danny", "summon_wisp", (Point){1, 3});
    assert_int_equal(counted(f, &match, "wisps"), 1);
    rewindTurn(&match);
    assert_int_equal(counted(f, &match, "wisps"), 0);

    cast(f, &match, "andy", "gust", (Point){5, 1});
    cast(f, &match, "danny", "ignite", (Point){5, 1});
    cast(f, &match, "izzy", "overwatch", (Point){2, 2});
    play(&match, (Command){.kind = COMMAND_END_TURN});
    play(&match, (Command){COMMAND_MOVE, idOf(f, "blue_ghost"), .target = {4, 2}});
    play(&match, (Command){.kind = COMMAND_END_TURN});
    cast(f, &match, "andy", "gust", (Point){5, 1});
    cast(f, &match, "danny", "ignite", (Point){5, 1});
    assert_int_equal(counted(f, &match, "bumps"), 2);
    assert_int_equal(counted(f, &match, "quick_bumps"), 1);
    assert_int_equal(counted(f, &match, "burns"), 1);
    assert_int_equal(counted(f, &match, "watch"), 1);
    assert_int_equal(counted(f, &match, "kills"), 1);
    freeMatch(&match);
}

static void featsOfAWholeRunAndOfMedals(void **state)
{
    static const char *const GOALS[][2] = {
        {"upstairs", "reach_acts, count: 2"},  {"fights", "win_fights, count: 2, stop: fight"},
        {"coal", "hold_relics, family: fire"}, {"won", "win_run, tier: 1"},
        {"higher", "win_run, tier: 2"},        {"boss", "win_fights, stop: boss"},
        {"medals", "medals, count: 2"}};
    Fixture *f = *state;
    writeGoals(f, GOALS, COUNT_OF(GOALS));
    Run run;
    startCottage(f, &run, 2, 1);
    for (int i = 0; i < COUNT_OF(GOALS); i++) {
        assert_false(isFeatMetInRun(featNamed(f, GOALS[i][0]), &run, NULL));
    }
    addRelic(&run, findData(f->content, CATALOGUE_RELICS, "hot_coal"));
    while (!isRunOver(&run)) {
        assert_int_equal(isFeatMetInRun(featNamed(f, "upstairs"), &run, NULL),
                         strcmp(currentAct(&run)->id, "upstairs") == 0);
        takeStep(f, &run);
    }
    for (int i = 0; i < COUNT_OF(GOALS); i++) {
        assert_int_equal(isFeatMetInRun(featNamed(f, GOALS[i][0]), &run, NULL), i < 4);
    }
    freeRun(&run);
    MissionRecord wins[] = {{"a", "1", .medal = true}, {"a", "2", .medal = false}};
    Progress progress = {.won = {wins, 2, 2}};
    assert_false(isFeatMetByMedals(featNamed(f, "medals"), &progress));
    wins[1].medal = true;
    assert_true(isFeatMetByMedals(featNamed(f, "medals"), &progress));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aRunReloadedAtEveryStepIsTheSameRun),
        SHIPPED_TEST(theShippedDailyRunReloadsToo),
        FIXTURE_TEST(anEditedFileIsRefusedWithItsReason),
        FIXTURE_TEST(aRunCopesWithLessThanItWasSavedWith),
        FIXTURE_TEST(aSeedCodeGivesTheSameRunOrSaysWhyNot),
        FIXTURE_TEST(theDailyRunFollowsTheDateInUtc),
        FIXTURE_TEST(copiesOfTheGameShareTheirUnlocks),
        FIXTURE_TEST(runsAreListedAndArchivedWhateverTheirState),
        FIXTURE_TEST(featsCountOnlyTheMovesThatStand),
        FIXTURE_TEST(featsOfAWholeRunAndOfMedals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
