/* Files that format 1 wrote must open in every later release. If one of these tests fails, change
 * the game: the files in tests/fixtures/format-1 are never edited or made again. Nothing here
 * depends on the shipped maps or on the units' numbers. */
#include "save/progress.h"
#include "save/settings.h"
#include "support/saved_game.h"

#define FOLDER SOURCE_FOLDER "/tests/fixtures/format-1"

enum { ANDY = 0, BLUE_GHOST = 1, DANNY = 4, DOOR = 5, TEAL_GHOST = 6, IZZY = 7, GREEN_GHOST = 11 };

static SavedGame openStored(Fixture *fixture, const char *path)
{
    writeTestFile(fixture, "data/units.yaml", "andy: {hp: 50, abilities: [gust, frost]}");
    SavedGame game;
    Stored stored = readGame(needContent(fixture), path, &game, &fixture->diagnostics);
    printDiagnostics(&fixture->diagnostics, stderr);
    if (stored != STORED_GOOD) {
        abort();
    }
    return game;
}

static void theSaveKeepsItsLabelAndMap(void **state)
{
    SavedGame game = openStored(*state, FOLDER "/battle.sav");
    assert_string_equal(game.label.name, "Zoë’s save");
    assert_int_equal(game.label.savedAt, 1700000000);
    assert_int_equal(game.setup.seed, UINT64_MAX);
    assert_string_equal(game.setup.campaign, "long_overdue");
    assert_int_equal(game.setup.controllers[SIDE_WIZARDS], CONTROLLER_HUMAN);
    assert_int_equal(game.setup.controllers[SIDE_GHOSTS], CONTROLLER_HARD);
    assert_int_equal(game.rewinds[SIDE_WIZARDS], 3);
    assert_int_equal(game.ticks, 12345);

    const Map *map = &game.scenario->map;
    assert_string_equal(game.scenario->name, "Format one");
    assert_int_equal(map->fog, FOG_FULL);
    assert_string_equal(startingTerrainAt(map, (Point){7, 2})->id, "cover");
    assert_string_equal(startingTerrainAt(map, (Point){7, 3})->id, "water");
    assert_int_equal(map->placements.count, 12);
    assert_int_equal(map->mission.objectives.items[2].goal, GOAL_TIME_LIMIT);
    assert_string_equal(map->mission.triggers.items[0].actions.items[0].text, "Ready: #1?");
    assert_int_equal(game.scenario->camera.zones.count, 1);
    freeSavedGame(&game);
}

static void expectStoredEntities(const Fixture *fixture, const Battle *battle)
{
    const Entity *andy = entityOf(battle, ANDY);
    ASSERT_AT(andy->at, 7, 1);
    assert_int_equal(andy->type->hp - andy->hp, 9);
    assert_int_equal(andy->ammo, 27);
    assert_int_equal(andy->readyAt[0], 6);
    assert_true(abilitySlot(andy, abilityNamed(fixture, "frost_nova")) >= 0);
    assert_string_equal(entityOf(battle, DANNY)->type->name, "Zoë");
    assert_int_equal(entityOf(battle, DANNY)->hp, 27);

    const Entity *izzy = entityOf(battle, IZZY);
    assert_int_equal(izzy->rolls, 2);
    assert_null(izzy->knownAs[SIDE_GHOSTS]);
    assert_true(izzy->lastKnown.active);
    ASSERT_AT(izzy->lastKnown.at, 3, 2);

    const Entity *blue = entityOf(battle, BLUE_GHOST);
    assert_int_equal(blue->side, SIDE_GHOSTS);
    assert_string_equal(blue->statuses[1].status->id, "warded");
    assert_int_equal(blue->statuses[1].until, 6);
    assert_int_equal(blue->statuses[1].absorb, 4);
    assert_string_equal(entityOf(battle, DOOR)->type->id, "open_door");
    assert_true(entityOf(battle, GREEN_GHOST)->gone);
}

static void theSaveResumesInTheGhostsTurn(void **state)
{
    SavedGame game = openStored(*state, FOLDER "/battle.sav");
    const Battle *battle = &game.battle;
    assert_int_equal(roundOf(battle), 2);
    assert_int_equal(sideToMove(battle), SIDE_GHOSTS);
    assert_int_equal(battle->dice.key, 4441625184103038325U);
    assert_int_equal(battle->aiRandom.key, 3385634285107024203U);
    assert_int_equal(battle->stats[SIDE_GHOSTS].alive, 5);
    assert_int_equal(battle->stats[SIDE_GHOSTS].hits, 2);
    assert_int_equal(battle->objectives[1], OBJECTIVE_DONE);
    assert_int_equal(battle->fired[1], 1);
    assert_int_equal(battle->delayedCastCount, 1);
    assert_int_equal(battle->delayedCasts[0].caster, TEAL_GHOST);
    ASSERT_AT(battle->delayedCasts[0].at, 6, 1);
    expectStoredEntities(*state, battle);
    assert_int_equal(entityOf(&game.turnStart, ANDY)->hp, entityOf(battle, ANDY)->type->hp);
    ASSERT_AT(entityOf(&game.turnStart, IZZY)->at, 3, 3);

    game.setup.controllers[SIDE_WIZARDS] = CONTROLLER_EASY;
    playOn(&game, 40);
    assert_true(roundOf(battle) > 2);
    freeSavedGame(&game);
}

static void theReplayPlaysToItsEnd(void **state)
{
    SavedGame game = openStored(*state, FOLDER "/battle.replay");
    const Recording *recording = &game.recording;
    Battle battle = {0};
    seekRecording(recording, 1, &battle);
    ASSERT_AT(entityOf(&battle, ANDY)->at, 1, 1);
    assert_true(isExplored(&battle, SIDE_WIZARDS, (Point){0, 0}));
    assert_false(isExplored(&battle, SIDE_GHOSTS, (Point){0, 0}));
    assert_true(isExplored(&battle, SIDE_GHOSTS, (Point){13, 0}));

    /* Two snapshots and 64 commands. A last snapshot may follow, as the numbers have changed. */
    seekRecording(recording, 66, &battle);
    assert_int_equal(battle.outcome, OUTCOME_WIZARDS);
    assert_int_equal(roundOf(&battle), 5);
    assert_int_equal(battle.objectives[2], OBJECTIVE_FAILED);
    assert_int_equal(battle.stats[SIDE_WIZARDS].casts, 21);
    assert_int_equal(battle.stats[SIDE_GHOSTS].alive, 0);
    for (EntityId id = 0; id < battle.entities.count; id++) {
        assert_true(samePoint(entityOf(&battle, id)->at, entityOf(&game.battle, id)->at));
    }
    freeBattle(&battle);
    freeSavedGame(&game);
}

/* The replay has every kind of event that format 1 began with. */
static void everyStoredEventIsUnderstood(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = openStored(fixture, FOLDER "/battle.replay");
    const char *text = contentsOf(fixture, FOLDER "/battle.replay").data;
    const char *rest = strstr(text, "recording:");
    for (int i = 0; i < game.recording.events.count && rest; i++) {
        SaveWriter writer = {0};
        putEvent(&writer, &game.recording.events.items[i]);
        /* A variation's number depends on what was written before it. */
        writer.text.items[strcspn(writer.text.items, "#\n")] = '\0';
        rest = strstr(rest, writer.text.items);
        freeSaveWriter(&writer);
    }
    assert_non_null(rest);
    assert_string_equal(rest, "  end outcome=wizards\n");
    freeSavedGame(&game);
}

static void theSettingsAreRead(void **state)
{
    Fixture *fixture = *state;
    Settings settings;
    loadSettings(&settings, FOLDER, needContent(fixture), &fixture->diagnostics);
    assert_int_equal(fixture->diagnostics.errors, 0);
    assert_int_equal(settings.musicVolume, 15);
    assert_int_equal(settings.effectsVolume, 55);
    assert_int_equal(settings.interfaceScale, 125);
    assert_true(settings.fullscreen && settings.colourBlind && settings.camera.reducedMotion);
    assert_false(settings.vsync || settings.confirmEndTurn || settings.camera.bounded);
    assert_true(settings.animationSpeed == 1.5 && settings.aiSpeed == 4);
    assert_string_equal(settings.language, "de");
    assert_string_equal(settings.controls.actions[ACTION_END_TURN].keys.items[0], "Keypad 0");
    assert_int_equal(settings.controls.actions[ACTION_END_TURN].pad.count, 0);
    assert_string_equal(settings.modOrder.items[1], "Zoë’s mod.zip");
    assert_string_equal(settings.modsOff.items[0], "bog");
    freeSettings(&settings);
}

static void theProgressIsRead(void **state)
{
    Fixture *fixture = *state;
    Progress progress;
    loadProgress(&progress, FOLDER, &fixture->diagnostics);
    assert_int_equal(fixture->diagnostics.errors, 0);
    assert_int_equal(progress.difficulty, CONTROLLER_HARD);
    assert_int_equal(progress.won.count, 3);
    assert_string_equal(progress.won.items[0].map, "mission-01");
    assert_string_equal(progress.won.items[0].upgrade, "frost_nova");
    assert_true(progress.won.items[0].medal);
    assert_null(progress.won.items[1].upgrade);
    assert_string_equal(progress.won.items[2].campaign, "bog_tales");
    assert_true(hasMet(&progress, "bog_ghost"));
    freeProgress(&progress);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(theSaveKeepsItsLabelAndMap), FIXTURE_TEST(theSaveResumesInTheGhostsTurn),
        FIXTURE_TEST(theReplayPlaysToItsEnd),     FIXTURE_TEST(everyStoredEventIsUnderstood),
        FIXTURE_TEST(theSettingsAreRead),         FIXTURE_TEST(theProgressIsRead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
