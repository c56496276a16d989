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
    const Belief *belief = beliefOf(battle, SIDE_GHOSTS, IZZY);
    assert_true(belief->counted && !belief->known && belief->lastKnown.active);
    ASSERT_AT(belief->lastKnown.at, 3, 2);

    const Entity *blue = entityOf(battle, BLUE_GHOST);
    assert_int_equal(blue->side, SIDE_GHOSTS);
    const Attachment *ward = &attachmentsOf(battle, BLUE_GHOST).items[1];
    assert_string_equal(ward->status->id, "warded");
    assert_int_equal(ward->turns, 1);
    assert_false(ward->endsAtTurnStart);
    assert_int_equal(ward->absorb, 4);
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
    assert_int_equal(countUnits(battle, SIDE_GHOSTS), 5);
    assert_int_equal(battle->stats[SIDE_GHOSTS].hits, 2);
    assert_int_equal(battle->objectives[1], OBJECTIVE_DONE);
    assert_int_equal(battle->fired[1], 1);
    assert_int_equal(battle->delayedCasts.count, 1);
    assert_int_equal(battle->delayedCasts.items[0].caster, TEAL_GHOST);
    ASSERT_AT(battle->delayedCasts.items[0].at, 6, 1);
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
    assert_int_equal(battle.winner, SIDE_WIZARDS);
    assert_int_equal(game.battle.winner, SIDE_WIZARDS);
    assert_int_equal(roundOf(&battle), 5);
    assert_int_equal(battle.objectives[2], OBJECTIVE_FAILED);
    assert_int_equal(battle.stats[SIDE_WIZARDS].casts, 21);
    assert_int_equal(countUnits(&battle, SIDE_GHOSTS), 0);
    for (EntityId id = 0; id < battle.entities.count; id++) {
        assert_true(samePoint(entityOf(&battle, id)->at, entityOf(&game.battle, id)->at));
    }
    freeBattle(&battle);
    freeSavedGame(&game);
}

/* The part of an event's line that is the same in both formats. */
static void cutToFormat1(char *line, EventKind kind)
{
    const char *firstNew = kind == EVENT_STATUS_ON                          ? " turns="
                           : kind == EVENT_CUE                              ? " do="
                           : kind == EVENT_MARK || kind == EVENT_LAST_KNOWN ? " side="
                           : kind == EVENT_UNMARK                           ? " reason="
                           : kind == EVENT_END                              ? " winner="
                                                                            : "\n";
    *strstr(line, firstNew) = '\0';
    /* A variation's number depends on what was written before it. */
    line[strcspn(line, "#")] = '\0';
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
        cutToFormat1(writer.text.items, game.recording.events.items[i].kind);
        rest = strstr(rest, writer.text.items);
        freeSaveWriter(&writer);
    }
    assert_non_null(rest);
    assert_string_equal(rest, "  end outcome=wizards\n");
    freeSavedGame(&game);
}

static void eventsGainTheColumnsThatTheyLacked(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = openStored(fixture, FOLDER "/battle.replay");
    const char *text = bytesOf(fixture, &game).data;
    const char *const parts[] = {
        "  cue do=say who=andy text=Ready:+#1? ",   "  cue do=hint text=Press+{end_turn}. ",
        "  cue do=look at=12,4 trigger=1\n",        " at=6,1 turn=5 side=ghosts target=-1\n",
        "  status_on id=1 status=warded turns=2\n", "  end outcome=wizards winner=wizards\n"};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        assert_non_null(strstr(text, parts[i]));
    }
    freeSavedGame(&game);
}

static void aMigratedFileIsSavedAgainWithoutLoss(void **state)
{
    Fixture *fixture = *state;
    const char *const names[] = {"battle.sav",          "battle.replay", "wizards-mid-turn.sav",
                                 "ghosts-mid-turn.sav", "overwatch.sav", "last-mission.sav"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        SavedGame old = openStored(fixture, formatLine(FOLDER "/%s", names[i]).text);
        SavedGame again = gameFrom(fixture, bytesOf(fixture, &old));
        assert_int_equal(old.format, 1);
        assert_int_equal(again.format, SAVE_FORMAT);
        assert_int_equal(hashBattle(&again.battle), hashBattle(&old.battle));
        assert_int_equal(hashBattle(&again.turnStart), hashBattle(&old.turnStart));
        assert_int_equal(again.recording.entries.count, old.recording.entries.count);
        for (int j = 0; j < old.recording.entries.count; j++) {
            assert_int_equal(again.recording.entries.items[j].hash,
                             old.recording.entries.items[j].hash);
        }
        freeSavedGame(&old);
        freeSavedGame(&again);
    }
}

/* The two mid-turn saves are turns 2 and 5 of one battle. In turn 2, the wizards' second, a trigger
 * gave Andy and the teal ghost `burning` until turn 6, the red ghost `frozen` until turn 4, and
 * Izzy `hasted` until turn 8 and `warded` until turn 6. It also spawned a blue ghost out of sight.
 */
enum { MID_ANDY, MID_WHITE, MID_DANNY, MID_TEAL, MID_RED = 5, MID_IZZY, MID_BLUE };

static SavedGame openMidTurn(Fixture *fixture, const char *name)
{
    writeTestFile(fixture, "data/statuses.yaml",
                  "burning: {damage: 3}\nhasted: {ap: 1}\nfrozen: {ap: -1}");
    writeTestFile(fixture, "data/abilities.yaml",
                  "doom: {cooldown: 1, effects: [{do: damage, amount: 9}]}");
    return openStored(fixture, formatLine(FOLDER "/%s", name).text);
}

static bool has(const Fixture *fixture, const Battle *battle, EntityId id, const char *status)
{
    return findAttachment(battle, id, findData(fixture->content, CATALOGUE_STATUSES, status));
}

static int extraActions(const Battle *battle, EntityId id)
{
    return entityOf(battle, id)->ap - entityOf(battle, id)->type->ap;
}

/* Ends each turn up to turn 8, and notes the turns in which something happens. */
static Line describeComingTurns(const Fixture *fixture, SavedGame *game)
{
    const Battle *battle = &game->battle;
    Line story = {""};
    while (battle->turn < 8) {
        int first = game->recording.events.count;
        give(game, (Command){.kind = COMMAND_END_TURN});
        appendText(&story, formatLine("%d:", battle->turn).text);
        for (int i = first; i < game->recording.events.count; i++) {
            const Event *event = &game->recording.events.items[i];
            if (event->kind == EVENT_IMPACT) {
                appendText(&story, " mark");
            } else if (event->kind == EVENT_DAMAGE && event->damage.status) {
                appendText(&story, event->entity == MID_ANDY ? " andy_burns" : " teal_burns");
            }
        }
        bool wizards = sideToMove(battle) == SIDE_WIZARDS;
        appendText(&story, wizards && extraActions(battle, MID_IZZY) == 1 ? " hasted" : "");
        appendText(&story, !wizards && extraActions(battle, MID_RED) == -1 ? " frozen" : "");
        appendText(&story, has(fixture, battle, MID_IZZY, "warded") ? " warded; " : "; ");
    }
    assert_int_equal(battle->attachments.count, 0);
    return story;
}

/* From the saved battle, and again from where its recorded commands lead. */
static void expectComingTurns(Fixture *fixture, const char *name, const char *expected)
{
    for (int replayed = 0; replayed < 2; replayed++) {
        SavedGame game = openMidTurn(fixture, name);
        int count = game.recording.entries.count;
        if (replayed) {
            count -= game.recording.entries.items[count - 1].snapshot != NULL;
            seekRecording(&game.recording, count, &game.battle);
        }
        assert_string_equal(describeComingTurns(fixture, &game).text, expected);
        freeSavedGame(&game);
    }
}

static void whatWasPendingInTheWizardsTurnHappensAsItWould(void **state)
{
    expectComingTurns(*state, "wizards-mid-turn.sav",
                      "3: teal_burns mark frozen warded; 4: andy_burns mark hasted warded; "
                      "5: teal_burns warded; 6: hasted; 7:; 8:; ");
}

/* Andy is still burning, but has taken the last of its damage. */
static void whatWasPendingInTheGhostsTurnHappensAsItWould(void **state)
{
    expectComingTurns(*state, "ghosts-mid-turn.sav", "6: mark hasted; 7:; 8:; ");
}

static void actionsAndCooldownsResumeInMidTurn(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = openMidTurn(fixture, "wizards-mid-turn.sav");
    assert_int_equal(entityOf(&game.battle, MID_ANDY)->ap, 1);
    assert_int_equal(entityOf(&game.battle, MID_IZZY)->ap, 0);
    assert_int_equal(entityOf(&game.turnStart, MID_IZZY)->ap, 2);
    Command doom = {COMMAND_CAST, MID_ANDY, {6, 1}, abilityNamed(fixture, "doom"), 0};
    assert_int_equal(tryToGive(&game, doom), REFUSED_ON_COOLDOWN);
    give(&game, (Command){.kind = COMMAND_END_TURN});
    give(&game, (Command){.kind = COMMAND_END_TURN});
    give(&game, doom);
    freeSavedGame(&game);
}

static void aTeamCountsWhatWasPlacedAndWhatItHasSeen(void **state)
{
    SavedGame game = openMidTurn(*state, "wizards-mid-turn.sav");
    const Battle *const battles[] = {&game.battle, &game.turnStart};
    for (int i = 0; i < COUNT_OF(battles); i++) {
        assert_int_equal(viewIdOf(battles[i], SIDE_WIZARDS, MID_WHITE), MID_WHITE);
        assert_int_equal(viewIdOf(battles[i], SIDE_WIZARDS, MID_BLUE), NO_ENTITY);
        assert_int_equal(viewIdOf(battles[i], SIDE_GHOSTS, MID_BLUE), MID_BLUE);
        Battle view = {0};
        takeView(&view, battles[i], SIDE_WIZARDS);
        assert_int_equal(countUnits(&view, SIDE_GHOSTS), 2);
        assert_int_equal(knownUnitCount(&view, SIDE_GHOSTS), 3);
        assert_int_equal(countUnits(battles[i], SIDE_GHOSTS), 4);
        freeBattle(&view);
    }
    freeSavedGame(&game);
}

static int countSince(const SavedGame *game, int first, EventKind kind, const char *ability)
{
    int count = 0;
    for (int i = first; i < game->recording.events.count; i++) {
        const Event *event = &game->recording.events.items[i];
        count += event->kind == kind && strcmp(event->cast.ability->id, ability) == 0;
    }
    return count;
}

/* Andy is on overwatch at [1, 1], and every ghost is unhurt. */
static void overwatchStillCoversEverythingAndNoUnitIsAboveItsMaximum(void **state)
{
    Fixture *fixture = *state;
    writeTestFile(fixture, "data/units.yaml", "red_ghost: {hp: 5}\nghost_king: {hp: 500}");
    needContent(fixture);
    SavedGame game = gameFrom(fixture, contentsOf(fixture, FOLDER "/overwatch.sav"));
    Fixture named = {.battle = game.battle};
    assert_int_equal(entityNamed(&named, "red_ghost")->hp, 5);
    assert_int_equal(entityNamed(&named, "ghost_king")->hp, 500);
    assert_false(game.battle.explores);
    EntityId walker = idOf(&named, "white_ghost");
    give(&game, (Command){.kind = COMMAND_END_TURN});
    int first = game.recording.events.count;
    give(&game, (Command){COMMAND_MOVE, walker, {5, 3}, NULL, 0});
    assert_int_equal(countSince(&game, first, EVENT_CAST, "andy_bolt"), 1);
    freeSavedGame(&game);
}

/* Round 6 of the last mission as it was, with the King's mark waiting to land. */
static void theLastMissionKeepsItsKingAndCanBeFinished(void **state)
{
    enum { KING = 9 };
    Fixture *fixture = *state;
    needContent(fixture);
    SavedGame game = gameFrom(fixture, contentsOf(fixture, FOLDER "/last-mission.sav"));
    const Entity *king = entityOf(&game.battle, KING);
    assert_string_equal(king->type->id, "sleepless_king_enraged");
    assert_int_equal(king->size, 1);
    assert_false(hasTrait(king, TRAIT_INVULNERABLE));
    assert_int_equal(king->hp, maxInt(1, king->type->hp - 47));
    int first = game.recording.events.count;
    give(&game, (Command){.kind = COMMAND_END_TURN});
    assert_int_equal(countSince(&game, first, EVENT_IMPACT, "great_doom"), 1);
    game.setup.controllers[SIDE_WIZARDS] = CONTROLLER_NORMAL;
    playOn(&game, 1000);
    assert_int_not_equal(game.battle.outcome, OUTCOME_OPEN);
    freeSavedGame(&game);
}

static void damagedLinesOfFormat1AreRefused(void **state)
{
    static const char *const CASES[][3] = {
        {"cue trigger=0 action=0", "cue trigger=0 action=1", "no such line of dialogue"},
        {"cue trigger=0 action=0", "cue trigger=0 action=7", "no such line of dialogue"},
        {"cue trigger=0 action=0", "cue trigger=1 action=0", "no such line of dialogue"},
        {"status_on id=0", "status_on id=99", "this event cannot follow"},
        {"status_on id=0", "status_on id=4", "this event cannot follow"},
        {"status_on id=0 status=warded", "status_on id=0", "this event cannot follow"},
        {"mark id=0", "mark id=99", "this event cannot follow"},
        {"ghosts=open_door", "ghosts=andy", "a side cannot know it as that"},
        {"ghosts=white_ghost", "ghosts=white_ghost lead lead_at=18,0", "a lead must be"},
        {"  terrain id=wall", "  side id=rats\n  terrain id=wall", "format 1 has no such line"}};
    Fixture *fixture = *state;
    needContent(fixture);
    Bytes good = contentsOf(fixture, FOLDER "/wizards-mid-turn.sav");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        expectRefusedWith(fixture, good, CASES[i][0], CASES[i][1], CASES[i][2]);
    }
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
        SHIPPED_TEST(theSaveKeepsItsLabelAndMap),
        SHIPPED_TEST(theSaveResumesInTheGhostsTurn),
        SHIPPED_TEST(theReplayPlaysToItsEnd),
        SHIPPED_TEST(everyStoredEventIsUnderstood),
        SHIPPED_TEST(eventsGainTheColumnsThatTheyLacked),
        SHIPPED_TEST(aMigratedFileIsSavedAgainWithoutLoss),
        SHIPPED_TEST(whatWasPendingInTheWizardsTurnHappensAsItWould),
        SHIPPED_TEST(whatWasPendingInTheGhostsTurnHappensAsItWould),
        SHIPPED_TEST(actionsAndCooldownsResumeInMidTurn),
        SHIPPED_TEST(aTeamCountsWhatWasPlacedAndWhatItHasSeen),
        SHIPPED_TEST(overwatchStillCoversEverythingAndNoUnitIsAboveItsMaximum),
        SHIPPED_TEST(theLastMissionKeepsItsKingAndCanBeFinished),
        SHIPPED_TEST(damagedLinesOfFormat1AreRefused),
        SHIPPED_TEST(theSettingsAreRead),
        SHIPPED_TEST(theProgressIsRead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
