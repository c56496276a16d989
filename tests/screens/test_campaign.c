/* The campaign from the title to the credits, closing the game between missions. */
#include "screens/screens.h"
#include "support/game.h"

enum { MAX_TRIES = 12 };

static void readStory(Game *game)
{
    while (screenOf(game) == SCREEN_STORY) {
        assert_false(game->app->ui.clipped);
        runTicks(game, 10);
        chooseWidget(game, "dialogue.next");
    }
}

/* Plays the human side with the AI's commands, until `lastTurn` starts or the battle ends. */
static void playWithAi(Game *game, int lastTurn)
{
    Stage *stage = game->app->stage;
    Planner *planner = createPlanner();
    Battle view = {0};
    stage->baseSpeed = 64;
    while (screenOf(game) == SCREEN_BATTLE && stage->shown.turn < lastTurn) {
        if (stage->hud.speech || stage->camera.flyover.active) {
            assert_false(stage->hud.ui.clipped);
            pressAction(game, ACTION_CONFIRM);
        } else if (isHumanTurn(stage) && !isPlaying(&stage->playback) &&
                   stage->match.battle.outcome == OUTCOME_OPEN) {
            takeMoverView(&stage->match, &view);
            startPlanning(planner, &view, LEVEL_NORMAL);
            const Decision *decision = NULL;
            while (!decision) {
                decision = continuePlanning(planner, AI_WORK_PER_TICK);
            }
            assert_int_equal(submitCommand(stage, &decision->command), ALLOWED);
        }
        runTicks(game, 1);
        assert_true(roundOf(&stage->match.battle) < 200);
    }
    freeBattle(&view);
    destroyPlanner(planner);
    runTicks(game, screenOf(game) == SCREEN_RESULTS ? TICKS_PER_SECOND / 2 : 0);
}

static void winMission(Game *game)
{
    playWithAi(game, 2);
    uint64_t left = hashOnStage(game);
    openGame(game);
    chooseWidget(game, "title.continue");
    assert_int_equal(hashOnStage(game), left);
    playWithAi(game, INT32_MAX);
    for (int tries = 0; game->app->stage->match.battle.outcome != OUTCOME_WIZARDS; tries++) {
        assert_true(tries < MAX_TRIES);
        chooseWidget(game, "results.retry");
        playWithAi(game, INT32_MAX);
    }
}

static int countUpgrades(const Stage *stage)
{
    int count = 0;
    for (const char *text = stage->match.setup.upgrades; *text; text++) {
        count += *text != ' ' && (text[1] == ' ' || !text[1]);
    }
    return count;
}

static void theCampaignPlaysFromStartToCredits(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, ".user/progress.yaml",
                  "format: 1\ndifficulty: easy\ncomplete: true\n");
    openGame(game);
    int upgrades = 0;
    for (int chapter = 0; chapter < 12; chapter++) {
        assert_false(hasWidget(game, "title.continue"));
        chooseWidget(game, "title.campaign");
        assert_false(hasWidget(game, formatLine("mission.%d", chapter + 2).text));
        chooseWidget(game, "campaign.start");
        readStory(game);
        assert_string_equal(game->app->stage->match.setup.map,
                            formatLine("mission-%02d", chapter + 1).text);
        assert_int_equal(countUpgrades(game->app->stage), upgrades);
        winMission(game);
        chooseWidget(game, "title.continue");
        readStory(game);
        if (screenOf(game) == SCREEN_UPGRADE) {
            assert_false(game->app->ui.clipped);
            runTicks(game, TICKS_PER_SECOND / 2);
            chooseWidget(game, chapter % 2 ? "upgrade.1" : "upgrade.2");
            upgrades++;
        }
        assert_int_equal(screenOf(game), chapter == 11 ? SCREEN_CREDITS : SCREEN_CAMPAIGN);
        openGame(game);
    }
    assert_true(upgrades >= 10);
    assert_true(game->app->progress.met.count >= 9);

    chooseWidget(game, "title.campaign");
    chooseWidget(game, "mission.3");
    chooseWidget(game, "campaign.start");
    readStory(game);
    assert_string_equal(game->app->stage->match.setup.map, "mission-03");
    assert_int_equal(countUpgrades(game->app->stage), 2);
}

static void anUpgradeWithManyTriggersCanBeReadWhole(void **state)
{
    Game *game = *state;
    Arena arena = {0};
    const char *upgrade = "frost_nova:\n  triggers:\n";
    for (int i = 0; i < 12; i++) {
        upgrade = arenaFormat(
            &arena,
            "%s    - {when: hurt, if: other, actions: [{do: damage, to: other, amount: %d}]}\n",
            upgrade, 100 + i);
    }
    writeTestFile(game->fixture, "data/upgrades.yaml", upgrade);
    freeArena(&arena);
    writeTestFile(game->fixture, ".user/progress.yaml",
                  "format: 1\ndifficulty: easy\ncomplete: true\n");
    openGame(game);
    chooseWidget(game, "title.campaign");
    chooseWidget(game, "campaign.start");
    readStory(game);
    winMission(game);
    chooseWidget(game, "title.continue");
    readStory(game);
    assert_int_equal(screenOf(game), SCREEN_UPGRADE);
    assert_true(showsText(game, "more lines"));
    reachWidget(game, "upgrade.1");
    for (int i = 0; i < 12; i++) {
        RUN_UNTIL(game, showsText(game, formatLine("%d damage", 100 + i).text));
    }
    assert_false(game->app->ui.clipped);
}

static void theBestiaryFillsAsGhostsAreMet(void **state)
{
    Game *game = *state;
    playMap(game, "###########\n#A..b#...r#\n#.........#\n###########", "");
    openGame(game);
    chooseWidget(game, "title.campaign");
    chooseWidget(game, "campaign.bestiary");
    reachWidget(game, "bestiary.blue_ghost");
    runTicks(game, 1);
    assert_true(showsText(game, "Marksman"));
    reachWidget(game, "bestiary.red_ghost");
    runTicks(game, 1);
    assert_true(showsText(game, "Something unseen"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPED_GAME_TEST(theCampaignPlaysFromStartToCredits),
        SHIPPED_GAME_TEST(anUpgradeWithManyTriggersCanBeReadWhole),
        SHIPPED_GAME_TEST(theBestiaryFillsAsGhostsAreMet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
