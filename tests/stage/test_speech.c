/* Speech bubbles, who speaks, and with which face. */
#include "support/game.h"

static const char ROOM[] = "###########\n"
                           "#.........#\n"
                           "#.........#\n"
                           "#.A.......#\n"
                           "#.........#\n"
                           "#.D......s#\n"
                           "###########";

/* `more` follows the legend. The ghost does nothing. */
static Stage *openRoom(Game *game, const char *more)
{
    return playMap(
        game, ROOM,
        formatLine("  D: danny\n  s: {type: white_ghost, ap: 0}\nfog: none\n%s\n", more).text);
}

static Stage *openWithLines(Game *game, const char *lines)
{
    Stage *stage =
        openRoom(game, formatLine("triggers: [{when: round, actions: [%s]}]", lines).text);
    runTicks(game, 2);
    return stage;
}

static bool showsPortrait(const Game *game, const char *file)
{
    const Ui *ui = &game->app->stage->hud.ui;
    for (int i = 0; i < ui->elements.count; i++) {
        if (ui->elements.items[i].kind == ELEMENT_IMAGE &&
            strcmp(ui->elements.items[i].text.text, file) == 0) {
            return true;
        }
    }
    return false;
}

/* True if that line is in a bubble on screen. */
static bool showsBubble(const Game *game, const char *text)
{
    const Bubbles *bubbles = &game->app->stage->hud.bubbles;
    return bubbles->box.w > 0 && strcmp(bubbles->items[0].text, text) == 0;
}

static Rect bubblePixels(const Stage *stage)
{
    return scaleRect(stage->hud.bubbles.box, stage->hud.ui.scale);
}

static void shortLinesTakeTurnsWhilePlayGoesOn(void **state)
{
    Game *game = *state;
    Stage *stage = openWithLines(game, "{do: say, who: andy, text: Step one is to wait}, "
                                       "{do: say, who: danny, mood: cross, text: Boring}");
    assert_true(showsBubble(game, "Step one is to wait") && !showsText(game, "Next"));
    assert_true(hasLogged(game, "Andy: “Step one is to wait”") &&
                hasLogged(game, "Danny: “Boring”"));
    chooseTile(game, (Point){3, 3});
    RUN_UNTIL(game, entityOnStage(game, "andy")->at.x == 3);
    assert_true(showsBubble(game, "Step one is to wait"));

    RUN_UNTIL(game, showsBubble(game, "Boring"));
    assert_true(showsPortrait(game, "gfx/portraits/danny@cross.png"));
    runTicks(game, 2 * TICKS_PER_SECOND);
    assert_true(showsBubble(game, "Boring"));
    runTicks(game, TICKS_PER_SECOND);
    assert_int_equal(stage->hud.bubbles.count, 0);
}

static void aBubbleWaitsWhileAMenuIsOpen(void **state)
{
    Game *game = *state;
    openWithLines(game, "{do: say, who: andy, text: Hello}");
    pressAction(game, ACTION_MENU);
    runTicks(game, 10 * TICKS_PER_SECOND);
    pressAction(game, ACTION_CANCEL);
    runTicks(game, 2);
    assert_true(screenOf(game) == SCREEN_BATTLE && showsBubble(game, "Hello"));
}

static void aBubbleCoversNoFigureAndTakesNoClick(void **state)
{
    Game *game = *state;
    Stage *stage = openWithLines(
        game, "{do: say, who: danny, text: Andy is standing just where this would go}");
    Rect box = bubblePixels(stage);
    assert_true(box.w > 0 && !uiCovers(&stage->hud.ui, rectCentre(box)));
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        Vec2 middle = pixelOfTile(game, entityOf(&stage->shown, id)->at);
        assert_false(rectsOverlap(box, rectAround(middle, 40, 40)));
    }
    Vec2 danny = pixelOfTile(game, (Point){2, 5});
    assert_true(vecDistance(clampToRect(danny, box), danny) < 150);
}

static void bubblesComeBeforeAPanelThatFollowsThem(void **state)
{
    Game *game = *state;
    Stage *stage = openWithLines(game, "{do: say, who: andy, text: First}, {do: say, who: quill, "
                                       "mood: happy, text: Second}, {do: say, text: Third}");
    const char *const lines[] = {"First", "Second", "Third"};
    Rect next = widgetBox(game, "dialogue.next");
    for (int i = 0; i < COUNT_OF(lines); i++) {
        runTicks(game, 20);
        assert_true(showsText(game, lines[i]));
        assert_int_equal(showsPortrait(game, "gfx/portraits/quill@happy.png"), i == 1);
        Rect box = widgetBox(game, "dialogue.next");
        assert_memory_equal(&box, &next, sizeof box);
        clickAt(game, rectCentre(next));
    }
    runTicks(game, 2);
    assert_true(!stage->hud.speech && stage->hud.bubbles.count == 0);
}

static void skipDropsEveryWaitingLine(void **state)
{
    Game *game = *state;
    Stage *stage = openWithLines(game, "{do: say, who: andy, text: A}, {do: say, text: B}, "
                                       "{do: say, who: andy, text: C}");
    runTicks(game, 20);
    chooseWidget(game, "dialogue.skip");
    runTicks(game, 2);
    assert_true(!stage->hud.speech && stage->hud.bubbles.count == 0);
    assert_true(hasLogged(game, "Andy: “C”"));
}

static void aSpeakerOutOfSightHasAPanel(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, "#######\n#A.+.w#\n#######",
                           "triggers: [{when: round, actions: {do: say, who: ghost, text: Woo}}]");
    assert_true(stage->hud.speech && stage->hud.bubbles.count == 0);
    openWithLines(game, "{do: say, who: ghost, text: Woo}");
    assert_true(showsBubble(game, "Woo"));
}

static void theLineThatEndsABattleHasAPanel(void **state)
{
    Game *game = *state;
    Stage *stage = openWithLines(game, "{do: say, who: andy, text: Done}, {do: win}");
    assert_true(stage->hud.speech && showsText(game, "Done"));
}

static void expectOuchFrom(Game *game, const char *wizard)
{
    RUN_UNTIL(game, showsBubble(game, "Ouch"));
    const Stage *stage = game->app->stage;
    assert_string_equal(shownAs(stage, stage->hud.bubbles.items[0].unit)->id, wizard);
    assert_true(showsPortrait(game, formatLine("gfx/portraits/%s@hurt.png", wizard).text));
}

static void whoeverIsHurtSaysOuchAndAgainInTheReplay(void **state)
{
    Game *game = *state;
    const char *const wizards[] = {"andy", "danny"};
    for (int i = 0; i < COUNT_OF(wizards); i++) {
        Stage *stage = openRoom(
            game,
            formatLine("triggers:\n- {when: round, actions: {do: damage, amount: 1, type: %s}}\n"
                       "- {when: hurt, actions: {do: say, by: self, mood: hurt, text: Ouch}}",
                       wizards[i])
                .text);
        expectOuchFrom(game, wizards[i]);

        Diagnostics *diagnostics = &game->fixture->diagnostics;
        SavedGame played = gameOf(stage);
        SavedGame loaded;
        assert_int_equal(decodeGame(stage->engine->content, "test.replay",
                                    encodeGame(&played, &diagnostics->arena), &loaded, diagnostics),
                         STORED_GOOD);
        game->app->stage = replayStage(stage->engine, &loaded);
        destroyStage(stage);
        freeSavedGame(&loaded);
        expectOuchFrom(game, wizards[i]);
    }
}

static void aScriptChoosesTheUnitAndTheMood(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/scripts/talk.lua",
                  "return {ouch = function() act.say('Ouch', {mood = 'hurt', by = self}) end}");
    openRoom(game, "triggers:\n- {when: round, actions: {do: damage, amount: 1, type: danny}}\n"
                   "- {when: hurt, actions: {do: script, call: talk.ouch}}");
    expectOuchFrom(game, "danny");
}

static void aPortraitWithoutThatMoodIsShownAsItIs(void **state)
{
    Game *game = *state;
    openWithLines(game, "{do: say, who: andy, mood: smug, text: Ha}");
    assert_true(showsPortrait(game, "gfx/portraits/andy.png"));

    /* A mod's own picture of Andy must not be mixed with the game's. */
    Bytes picture;
    Diagnostics *diagnostics = &game->fixture->diagnostics;
    assert_true(readAsset(game->app->engine.content->files, "gfx/portraits/ghost.png",
                          &diagnostics->arena, &picture, diagnostics));
    writeTestBytes(game->fixture, "gfx/portraits/andy.png", picture.data, picture.size);
    openWithLines(game, "{do: say, who: andy, mood: happy, text: Ha}");
    assert_true(showsPortrait(game, "gfx/portraits/andy.png"));
}

static int countMood(const Content *content, const Speaker *who, const char *mood)
{
    if (who && mood && !*findVariant(content->files, who->portrait, mood).text) {
        fail_msg("%s has no mood '%s'", who->id, mood);
    }
    return mood != NULL;
}

static int countMoodsOfMap(Fixture *fixture, const char *map)
{
    const Content *content = needContent(fixture);
    Scenario *scenario = makeScenario(content, &(Setup){.map = map}, NULL, &fixture->diagnostics);
    assert_non_null(scenario);
    int count = 0;
    for (int i = 0; i < scenario->map.mission.triggers.count; i++) {
        EffectList actions = scenario->map.mission.triggers.items[i].actions;
        for (int j = 0; j < actions.count; j++) {
            count += countMood(content, actions.items[j].who, actions.items[j].mood);
        }
    }
    destroyScenario(scenario);
    return count;
}

static void everyMoodInTheCampaignIsDrawn(void **state)
{
    Fixture *fixture = ((Game *)*state)->fixture;
    const Content *content = needContent(fixture);
    const Campaign *campaign = findData(content, CATALOGUE_CAMPAIGNS, "long_overdue");
    int count = 0;
    for (int i = 0; i < campaign->chapters.count; i++) {
        const Chapter *chapter = &campaign->chapters.items[i];
        const Dialogue scenes[] = {chapter->before, chapter->after};
        for (int j = 0; j < COUNT_OF(scenes); j++) {
            for (int k = 0; k < scenes[j].count; k++) {
                count += countMood(content, scenes[j].items[k].who, scenes[j].items[k].mood);
            }
        }
        count += countMoodsOfMap(fixture, chapter->map);
    }
    assert_true(count > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(shortLinesTakeTurnsWhilePlayGoesOn),
        GAME_TEST(aBubbleWaitsWhileAMenuIsOpen),
        GAME_TEST(aBubbleCoversNoFigureAndTakesNoClick),
        GAME_TEST(bubblesComeBeforeAPanelThatFollowsThem),
        GAME_TEST(skipDropsEveryWaitingLine),
        GAME_TEST(aSpeakerOutOfSightHasAPanel),
        GAME_TEST(theLineThatEndsABattleHasAPanel),
        GAME_TEST(whoeverIsHurtSaysOuchAndAgainInTheReplay),
        GAME_TEST(aScriptChoosesTheUnitAndTheMood),
        GAME_TEST(aPortraitWithoutThatMoodIsShownAsItIs),
        SHIPPED_GAME_TEST(everyMoodInTheCampaignIsDrawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
