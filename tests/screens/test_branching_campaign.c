/* A campaign with variables, choices, a roster and two endings. */
#include "content/checks/campaign_checks.h"
#include "save/campaign_paths.h"
#include "screens/screens.h"
#include "support/game.h"

static const char CAMPAIGN[] =
    "trial: null\n"
    "fork:\n"
    "  name: Fork\n"
    "  variables: [{name: coins, start: 2, text: Coins}, {name: kind}]\n"
    "  roster: [andy, danny]\n"
    "  carry: [wounds, ammo, relics, deaths]\n"
    "  missions:\n"
    "    - map: first\n"
    "      at: [20, 50]\n"
    "      next: [left, right, secret]\n"
    "      after:\n"
    "        - text: 'You have {vars.coins} coins.'\n"
    "        - text: Hire Izzy?\n"
    "          options:\n"
    "            - {text: Yes, actions: [{do: recruit, unit: izzy},\n"
    "                                    {do: set, name: kind, amount: 1}]}\n"
    "            - {text: No}\n"
    "            - {text: Bribe, if: vars.coins > 9}\n"
    "    - {id: left, map: second, at: [50, 30], squad: 1, next: [good, bad], upgrades: gale}\n"
    "    - {id: right, name: Right, at: [50, 70], next: [good, bad]}\n"
    "    - {id: secret, name: Secret, at: [50, 50], if: vars.coins > 9, ending: true}\n"
    "    - {id: good, name: Good, at: [80, 30], if: vars.kind, ending: true, credits: Kindly}\n"
    "    - {id: bad, name: Bad, at: [80, 70], if: vars.kind == 0, credits: Meanly}\n";

/* Each is won by ending a turn. In the first, Andy is hurt and gains a relic, and Danny dies. */
static void openFork(Game *game)
{
    const char *rows = "#########\n#A.D.####\n#....##w#\n#########";
    writeMap(game, "first", rows,
             "triggers:\n"
             "  - when: turn_end\n"
             "    actions:\n"
             "      - {do: give, type: andy, relic: thick_socks}\n"
             "      - {do: damage, type: andy, amount: 5}\n"
             "      - {do: refill, type: andy, amount: 2}\n"
             "      - {do: kill, type: danny}\n"
             "      - {do: set, name: coins, amount: vars.coins + 3}\n"
             "      - {do: win}\n");
    writeMap(game, "second", rows, "triggers: [{when: turn_end, actions: {do: win}}]\n");
    writeTestFile(game->fixture, "data/campaigns.yaml", CAMPAIGN);
    openGame(game);
    chooseWidget(game, "title.campaign");
}

static void press(Game *game, const char *id)
{
    runTicks(game, TICKS_PER_SECOND / 2);
    assert_false(game->app->ui.clipped);
    chooseWidget(game, id);
    runTicks(game, 2);
}

static void winBattle(Game *game)
{
    runUntilIdle(game);
    finishTurn(game);
    RUN_UNTIL(game, screenOf(game) == SCREEN_RESULTS);
}

static void playFirst(Game *game, const char *answer)
{
    press(game, "campaign.start");
    winBattle(game);
    press(game, "title.continue");
    press(game, "dialogue.skip");
    press(game, answer);
}

static void resultsAndChoicesCarryOverToAnEnding(void **state)
{
    Game *game = *state;
    openFork(game);
    assert_true(showsText(game, "Coins: 2"));
    assert_false(hasWidget(game, "mission.2"));
    press(game, "campaign.start");
    winBattle(game);
    Entity andy = *entityOnStage(game, "andy");

    /* Quitting at the results loses neither the battle nor the question after it. */
    openGame(game);
    game->device = DEVICE_KEYBOARD;
    chooseWidget(game, "title.campaign");
    press(game, "campaign.start");
    assert_true(showsText(game, "You have 5 coins."));
    press(game, "dialogue.next");
    assert_false(hasWidget(game, "dialogue.option2"));
    pressAction(game, ACTION_DOWN);
    press(game, "dialogue.option0");
    assert_true(hasWidget(game, "mission.2") && hasWidget(game, "mission.3"));
    assert_false(hasWidget(game, "mission.4") || hasWidget(game, "mission.5"));

    press(game, "campaign.start");
    assert_true(showsText(game, "Fallen") && showsText(game, "Thick socks"));
    assert_true(game->app->ui.focus == findWidget(&game->app->ui, "squad.start")->id);
    press(game, "squad.unit.izzy");
    press(game, "squad.unit.andy");
    press(game, "squad.start");
    runUntilIdle(game);
    const Battle *battle = &game->app->stage->match.battle;
    assert_int_equal(countUnits(battle, SIDE_WIZARDS), 1);
    assert_int_equal(variableOf(battle, NO_ENTITY, "coins"), 5);
    assert_int_equal(entityOnStage(game, "andy")->hp, andy.hp);
    assert_int_equal(statOf(entityOnStage(game, "andy"), STAT_HP), 24);
    assert_int_equal(entityOnStage(game, "andy")->ammo, 20);

    /* The battle's own save is enough to go on with the campaign. */
    pressAction(game, ACTION_QUICK_SAVE);
    resetCampaign(&game->app->progress, "fork");
    openGame(game);
    chooseWidget(game, "title.continue");
    winBattle(game);
    press(game, "title.continue");
    press(game, "upgrade.1");
    assert_false(hasWidget(game, "mission.6"));
    press(game, "campaign.start");
    assert_int_equal(screenOf(game), SCREEN_CREDITS);
    assert_true(showsText(game, "Kindly"));
    assert_true(listsId(bookmarkedState(&game->app->progress, "fork")->upgrades, "gale"));
}

static void playingAgainStartsAnotherPathAndKeepsTheOld(void **state)
{
    Game *game = *state;
    openFork(game);
    playFirst(game, "dialogue.option0");
    press(game, "mission.3");
    press(game, "campaign.start");
    assert_true(hasWidget(game, "mission.5"));
    assert_false(hasWidget(game, "story.path"));

    press(game, "mission.1");
    playFirst(game, "dialogue.option1");
    assert_true(showsText(game, "Coins: 5") && showsText(game, "2 of 2"));
    press(game, "mission.3");
    press(game, "campaign.start");
    assert_true(hasWidget(game, "mission.6"));
    assert_false(hasWidget(game, "mission.5"));

    openGame(game);
    chooseWidget(game, "title.campaign");
    press(game, "story.path");
    assert_true(hasWidget(game, "mission.5"));
    assert_false(hasWidget(game, "mission.6"));
}

static void theLastCampaignPlayedOpensAndKeepsItsStartingValues(void **state)
{
    Game *game = *state;
    openFork(game);
    playFirst(game, "dialogue.option1");
    writeTestFile(game->fixture, "data/campaigns.yaml",
                  "fork: {name: F, variables: [{name: kind, start: 7, text: Kind}],\n"
                  "  missions: [{map: first, at: [1, 1]}, {map: second, at: [9, 9]}]}");
    openGame(game);
    chooseWidget(game, "title.campaign");
    assert_true(showsText(game, "Kind: 0"));
}

static const Campaign *loadFork(Fixture *f, const char *text)
{
    Arena arena = {0};
    const char *map = formatMapFile(
        &arena, "######\n#AD.w#\n######",
        "triggers: [{when: turn_end, actions: {do: set, name: coins, amount: 10}}]\n");
    writeTestFile(f, "data/maps/first.yaml", map);
    writeTestFile(f, "data/maps/second.yaml", map);
    writeTestFile(f, "data/campaigns.yaml", text);
    freeArena(&arena);
    return tryContent(f) ? findData(f->content, CATALOGUE_CAMPAIGNS, "fork") : NULL;
}

static void twoCopiesOfTheGameKeepEachOthersPaths(void **state)
{
    Fixture *f = *state;
    const Campaign *campaign = loadFork(f, CAMPAIGN);
    Progress copies[2];
    for (int i = 0; i < 2; i++) {
        loadProgress(&copies[i], f->folder.text, &f->diagnostics);
        Story story = {f->content, campaign, startingState(campaign, &copies[i].arena),
                       &copies[i].arena};
        beginChapter(&story, 0);
        story.state.stage = CHAPTER_DONE;
        story.state.variables = withValue(story.state.variables, "coins", 7 + i, story.arena);
        noteState(&copies[i], &story.state);
    }
    for (int i = 0; i < 3; i++) {
        assert_true(syncProgress(&copies[i % 2], f->folder.text, &f->diagnostics));
    }
    assert_int_equal(listPaths(&copies[0], "fork", &copies[0].arena).count, 2);
    assert_int_equal(valueIn(campaign, bookmarkedState(&copies[0], "fork"), "coins"), 8);
    freeProgress(&copies[0]);
    freeProgress(&copies[1]);
}

static void winsFromBeforeACampaignHadStateStillCount(void **state)
{
    Fixture *f = *state;
    const Campaign *campaign = loadFork(f, CAMPAIGN);
    writeTestFile(f, "progress.yaml",
                  "format: 1\nwon: [{campaign: fork, map: first, upgrade: haste}]\ncomplete: true");
    Progress progress;
    loadProgress(&progress, f->folder.text, &f->diagnostics);
    CampaignMarks marks;
    markChapters(&marks, &progress, f->content, campaign, &progress.arena);
    assert_int_equal(marks.chapters[0].kind, MARK_PLAYED);
    assert_int_equal(marks.chapters[1].kind, MARK_OPEN);
    assert_true(listsId(marks.chapters[1].start.upgrades, "haste"));
    freeProgress(&progress);
}

static void aMissionPlayedAloneHasATypicalState(void **state)
{
    Fixture *f = *state;
    loadFork(f, CAMPAIGN);
    f->scenario = makeScenario(f->content, &(Setup){.map = "second", .story = "coins=8"}, NULL,
                               &f->diagnostics);
    restartBattle(f, 1);
    assert_int_equal(countUnits(&f->battle, SIDE_WIZARDS), 1);
    assert_int_equal(variableOf(&f->battle, NO_ENTITY, "kind"), 1);
    assert_int_equal(variableOf(&f->battle, NO_ENTITY, "coins"), 8);
}

static void mistakesInAStoryAreFound(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/maps/made.yaml", "{generator: made, size: [12, 10]}");
    writeTestFile(f, "data/generators/made.lua",
                  "set(1, 1, 'andy') set(9, 8, 'wisp')\nlocal n = vars.knid");
    const char *const cases[][2] = {
        {"next: [ned]}, {id: end, name: E, at: [1, 1]", "no mission 'ned'; did you mean 'end'?"},
        {"after: {actions: {do: set, name: coin, amount: 1}}", "did you mean 'coins'?"},
        {"after: {text: 'A {vars.cions}'}", "always 0; did you mean 'coins'?"},
        {"before: {text: A, options: [{text: '{coins}'}, {text: B}]}", "mean '{vars.coins}'?"},
        {"id: a}, {map: made, at: [1, 1]", "made.lua:2:11: warning: 'knid' is not one of"},
        {"squad: 2", "needs the campaign to have a 'roster'"},
        {"ending: true}, {map: second, at: [1, 1]", "'second' can never be reached"},
        {"id: a}, {map: second, at: [1, 1], if: vars.coins > 5", "dead end when coins is 0"},
        {"id: a}, {map: second, at: [1, 1], if: vars.kind > 5", "'second' can never be reached"},
        {"after: {text: Hello, if: vars.kind}", "'kind' is read, but nothing in the story"},
        {"after: {text: Hello, if: vars.knid}", "always 0; did you mean 'kind'?"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (loadFork(f, formatLine("fork: {name: F, variables: [{name: coins}, {name: kind}],\n"
                                   "  missions: [{map: first, at: [1, 1], %s}]}",
                                   cases[i][0])
                            .text)) {
            checkCampaigns(f->content, &f->diagnostics);
        }
        expectDiagnostic(f, cases[i][1]);
        freeDiagnostics(&f->diagnostics);
    }
    loadFork(f, CAMPAIGN);
    checkCampaigns(f->content, &f->diagnostics);
    assert_int_equal(f->diagnostics.list.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(resultsAndChoicesCarryOverToAnEnding),
        GAME_TEST(playingAgainStartsAnotherPathAndKeepsTheOld),
        GAME_TEST(theLastCampaignPlayedOpensAndKeepsItsStartingValues),
        FIXTURE_TEST(twoCopiesOfTheGameKeepEachOthersPaths),
        FIXTURE_TEST(winsFromBeforeACampaignHadStateStillCount),
        FIXTURE_TEST(aMissionPlayedAloneHasATypicalState),
        FIXTURE_TEST(mistakesInAStoryAreFound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
