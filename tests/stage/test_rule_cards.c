/* What previews and cards show of triggers, shapes, terrain, sides and sizes. */
#include "stage/cards/describe.h"
#include "stage/core/show_match.h"
#include "support/game.h"

static const char HALL[] = "############\n"
                           "#..........#\n"
                           "#..........#\n"
                           "#Aw........#\n"
                           "#..........#\n"
                           "#..........#\n"
                           "############";

static bool cardSays(const Card *card, const char *text)
{
    Line all = {""};
    for (int i = 0; i < card->rowCount && !strstr(all.text, text); i++) {
        all = card->rows[i].text;
        for (char *space; (space = strstr(all.text, NO_BREAK_SPACE));) {
            *space = ' ';
            memmove(space + 1, space + 2, strlen(space + 2) + 1);
        }
    }
    return strstr(all.text, text);
}

static void expectForecast(Stage *stage, const char *text)
{
    Card card;
    StageView view = viewOf(stage);
    describeForecast(&card, &view);
    if (!cardSays(&card, text)) {
        fail_msg("the forecast lacks \"%s\", and begins \"%s\"", text,
                 card.rowCount > 0 ? card.rows[0].text.text : "");
    }
}

/* Andy has only this spell, and points it at the tile. */
static Stage *aimSpell(Game *game, const char *spell, const char *ghost, Point tile)
{
    writeTestFile(game->fixture, "data/abilities.yaml",
                  formatLine("spell: {name: Spell, %s}\n", spell).text);
    writeTestFile(game->fixture, "data/units.yaml",
                  formatLine("white_ghost: {hp: 20, %s}\n", ghost).text);
    Stage *stage = playMap(game, HALL, "  A: {type: andy, abilities: [spell]}\nfog: none\n");
    pressAction(game, ACTION_SPELL_1);
    reachTile(game, tile);
    return stage;
}

static void theHitCardShowsThornsArmourAndResistance(void **state)
{
    Stage *stage = aimSpell(
        *state, "targets: [enemy], range: 5, effects: [{do: damage, amount: 10, element: fire}]",
        "armour: 2, resists: {fire: 50}, triggers: [{when: hurt, actions: [{do: damage, to: other, "
        "amount: 3}]}]",
        (Point){2, 3});
    expectForecast(stage, "White ghost: Damage 4");
    expectForecast(stage, "Armour: −2 damage · Takes 50% less fire damage");
    expectForecast(stage, "Andy: Damage 3");
}

static void helpTakesThePlaceOfLuaAndOfAnObjectsTriggers(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/objects.yaml",
                  "gong: {name: Gong, help: It rings., sprite: door, triggers: [\n"
                  "  {when: round, if: round > self.vars.due + 5, actions: [{do: kill}]},\n"
                  "  {when: use, actions: [{do: set, to: self, name: due, amount: round + 9},\n"
                  "                        {do: heal, to: other, amount: 7}]}]}\n");
    Stage *stage = playMap(game, "#####\n#AXw#\n#####", "  X: gong\nfog: none\n");
    StageView view = viewOf(stage);
    Card card;
    inspectEntity(&card, &view, shownEntityAt(&stage->shown, (Point){2, 1}));
    assert_string_equal(card.rows[0].text.text, "It rings.");
    assert_false(cardSays(&card, "7"));
    pressAction(game, ACTION_DETAILS);
    inspectEntity(&card, &view, shownEntityAt(&stage->shown, (Point){2, 1}));
    assert_true(cardSays(&card, "7"));
    assert_false(cardSays(&card, "due"));
}

static void uncertainHarmShowsItsOdds(void **state)
{
    Stage *stage = aimSpell(
        *state, "targets: [enemy], range: 5, effects: [{do: damage, amount: 1}]",
        "triggers: [{when: hurt, chance: 25, actions: [{do: damage, to: other, amount: 3}]}]",
        (Point){2, 3});
    expectForecast(stage, "Andy: Damage 3 (25% chance)");
}

static void anyTileOfALargeUnitCanBeClickedToAim(void **state)
{
    Game *game = *state;
    aimSpell(game, "targets: [enemy], range: 5, effects: [{do: damage, amount: 1}]", "size: 2",
             (Point){3, 4});
    assert_true(showsText(game, "Click to aim"));
}

static void aHitThatIsWhollyResistedSaysWhy(void **state)
{
    Stage *stage = aimSpell(
        *state, "targets: [enemy], range: 5, effects: [{do: damage, amount: 10, element: fire}]",
        "resists: {fire: 100}", (Point){2, 3});
    expectForecast(stage, "Takes no fire damage");
    expectForecast(stage, "No damage gets through");
}

static void aLineShowsItsTilesAndTheGroundThatWillChange(void **state)
{
    Stage *stage = aimSpell(*state,
                            "targets: [tile], range: 5, shape: line, area: 4, effects: [{do: "
                            "terrain, type: ice, rounds: 2}]",
                            "", (Point){3, 3});
    const Box room = {{1, 1}, {10, 5}};
    FOR_EACH_TILE (tile, room) {
        assert_int_equal(isMarked(&stage->player.preview, tile, MARK_BLAST),
                         tile.y == 3 && tile.x >= 2 && tile.x <= 5);
    }
    expectForecast(stage, "4 tiles become Ice · 2 rounds");
    shootAt(*state, (Point){3, 3});
    Card card;
    StageView view = viewOf(stage);
    describeTile(&card, &view, (Point){4, 3});
    assert_true(cardSays(&card, "2 rounds left"));
}

static void aDelayedLineMarksItsOwnTiles(void **state)
{
    Stage *stage = aimSpell(*state,
                            "targets: [tile], range: 5, shape: line, area: 4, delay: 1,"
                            " effects: [{do: damage, amount: 1}]",
                            "", (Point){3, 3});
    shootAt(*state, (Point){3, 3});
    const TileSet *marked = &stage->intents.list.items[0].tiles;
    assert_int_equal(marked->list.count, 4);
    assert_true(hasTile(marked, (Point){5, 3}));
}

static void aLineThreatensAsFarAsItIsLong(void **state)
{
    Game *game = *state;
    Stage *stage = aimSpell(game,
                            "targets: [enemy, tile], range: 1, shape: line, area: 4,"
                            " effects: [{do: damage, amount: 1}]",
                            "move: 0, abilities: [spell]", (Point){1, 1});
    const ThreatMap *threat = &stage->player.preview.threat;
    RUN_UNTIL(game, isThreatMapComplete(threat));
    assert_true(isThreatened(threat, stage->shown.map, (Point){6, 3}));
    assert_false(isThreatened(threat, stage->shown.map, (Point){7, 3}));
    assert_false(isThreatened(threat, stage->shown.map, (Point){5, 4}));
}

static void aChangeOfFormOrSideIsForecast(void **state)
{
    Stage *stage = aimSpell(
        *state, "targets: [enemy], range: 5, effects: [{do: transform, type: wisp}, {do: side}]",
        "", (Point){2, 3});
    expectForecast(stage, "becomes Wisp · changes sides");
}

static void aMoveAndAUseAreForecast(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/objects.yaml",
                  "font: {name: Font, sprite: lever, blocks_move: true, triggers: [{when: use, "
                  "actions: [{do: status, to: other, status: blessed}]}]}");
    Stage *stage =
        playMap(game, "##########\n#A*.F#.w.#\n###......#\n##########", "  F: font\nfog: none\n");
    reachTile(game, (Point){3, 1});
    expectForecast(stage, "Andy: Damage 3");
    reachTile(game, (Point){4, 1});
    expectForecast(stage, "Andy: Damage 3");
    expectForecast(stage, "Andy: Blessed");
    assert_true(showsText(game, "Click to use"));
}

static void aShotAfterAMoveCountsTheAuraAtItsEnd(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/units.yaml",
                  "white_ghost: {auras: [{status: dizzy, radius: 2, affects: [enemy]}]}");
    Stage *stage = playMap(game, "#########\n#A.....w#\n#########", "fog: none\n");
    EntityId ghost = idOnStage(game, "white_ghost");
    reachTile(game, (Point){4, 1});
    int outside = previewedChance(&stage->player.preview, ghost);
    reachTile(game, (Point){5, 1});
    int inside = previewedChance(&stage->player.preview, ghost);
    assert_true(inside < outside);
    walkTo(game, (Point){5, 1});
    assert_int_equal(previewedChance(&stage->player.preview, ghost), inside);
}

static void theThreatMapFollowsSizeRangeAndSide(void **state)
{
    Game *game = *state;
    writeTestFile(
        game->fixture, "data/abilities.yaml",
        "poke: {name: Poke, targets: [enemy], range: 2, effects: [{do: damage, amount: 1}]}");
    writeTestFile(game->fixture, "data/units.yaml",
                  "ogre: {extends: white_ghost, size: 2, move: 0, range: 1, abilities: [poke]}\n"
                  "pet: {extends: white_ghost, move: 0, abilities: [poke]}");
    Stage *stage =
        playMap(game, "A..............\n......O........\n...............\nP.............w",
                "  O: {type: ogre, side: beasts}\n  P: {type: pet, side: friends}\n"
                "  w: {type: white_ghost, ap: 0}\nfog: none\n"
                "sides: {beasts: {name: Beasts}, friends: {name: Friends, team: wizards}}\n");
    const ThreatMap *threat = &stage->player.preview.threat;
    RUN_UNTIL(game, isThreatMapComplete(threat));
    for (int x = 0; x < 15; x++) {
        assert_int_equal(isThreatened(threat, stage->shown.map, (Point){x, 2}), x >= 3 && x <= 10);
    }
    assert_true(showsText(game, "Defeat every enemy"));
    Card card;
    StageView view = viewOf(stage);
    describeEntity(&card, &view, idOnStage(game, "pet"));
    assert_true(cardSays(&card, "Friends · ally"));
}

static void anotherTeamsObjectiveIsShownAsOneToPrevent(void **state)
{
    Stage *stage = playMap(
        *state, HALL,
        "objectives: [{id: gate, goal: reach, side: ghosts, text: Get out, area: {from: [10, "
        "1], to: [10, 5]}}]\nfog: none\n");
    assert_true(showsText(*state, "Enemy goal (Ghosts): Get out"));
    Card card;
    StageView view = viewOf(stage);
    describeTile(&card, &view, (Point){10, 2});
    assert_true(cardSays(&card, "Ghosts must get here to win."));
    assert_true(showsText(*state, "Banish every ghost"));
}

/* Points at a ghost with that many relics, each with a trigger, in the smallest window. */
static void pointAtHoarder(Game *game, int relicCount)
{
    Arena arena = {0};
    const char *relics = "";
    const char *list = "";
    for (int i = 0; i < relicCount; i++) {
        relics = arenaFormat(&arena,
                             "%sr%d: {name: Relic %d, sight: 1, triggers: [{when: hurt, if: other, "
                             "actions: [{do: damage, to: other, amount: %d}]}]}\n",
                             relics, i, i, 100 + i);
        list = arenaFormat(&arena, "%s%sr%d", list, i > 0 ? ", " : "", i);
    }
    writeTestFile(game->fixture, "data/relics.yaml", relics);
    writeTestFile(game->fixture, "data/units.yaml",
                  arenaFormat(&arena, "white_ghost: {relics: [%s]}", list));
    freeArena(&arena);
    playMap(game, HALL, "  A: {type: andy, abilities: []}\nfog: none\n");
    resizeWindow(game, MIN_UI_WIDTH, MIN_UI_HEIGHT);
    runUntilIdle(game);
    pressAction(game, ACTION_DETAILS);
    reachTile(game, (Point){2, 3});
    const Ui *ui = &game->app->stage->hud.ui;
    for (int i = 0; i < ui->elements.count; i++) {
        Rect box = ui->elements.items[i].box;
        assert_true(box.x >= 0 && box.y >= 0 && box.y + box.h <= ui->screen.h);
    }
}

static void aLongCardFitsTheSmallestWindowOrSaysWhatIsMissing(void **state)
{
    pointAtHoarder(*state, 6);
    assert_true(showsText(*state, "105"));
    assert_false(showsText(*state, "more line"));
    pointAtHoarder(*state, 30);
    assert_true(showsText(*state, "more lines"));
}

static void aCardThatIsTooLongTurnsThroughAllItsRows(void **state)
{
    Game *game = *state;
    pointAtHoarder(game, 30);
    Ui *ui = &game->app->stage->hud.ui;
    for (int i = 0; i <= 30; i++) {
        for (int seconds = 0; !showsText(game, formatLine("%d damage", 100 + i % 30).text);
             seconds++) {
            assert_true(seconds < 60);
            ui->pagedTicks += TICKS_PER_SECOND; /* quicker than running them all */
            runTicks(game, 1);
        }
    }
}

static void theForecastCardLeavesRoomForTheLabelUnderItsTarget(void **state)
{
    Game *game = *state;
    Stage *stage =
        aimSpell(game, "targets: [enemy], range: 5, effects: [{do: damage, amount: 10-25}]", "",
                 (Point){2, 3});
    expectForecast(stage, "kills 38%");
    Vec2 below = lerpVec(pixelOfTile(game, (Point){2, 3}), pixelOfTile(game, (Point){2, 4}), 0.52);
    const Ui *ui = &stage->hud.ui;
    Rect label = rectAround(scaleVec(below, 1 / ui->scale), 120, 20);
    for (int i = 0; i < ui->elements.count; i++) {
        assert_false(rectsOverlap(ui->elements.items[i].box, label));
    }
}

static void spawnsActionsAndADeclaredWinAreForecast(void **state)
{
    Stage *stage =
        aimSpell(*state,
                 "targets: [enemy], range: 5, effects: [{do: damage, amount: 1}, {do: actions, to: "
                 "self, amount: 1}]",
                 "triggers: [{when: hurt, chance: 50, actions: [{do: spawn, type: wisp}, {do: "
                 "spawn, type: wisp}]}, {when: hurt, chance: 25, actions: [{do: win}]}]",
                 (Point){2, 3});
    expectForecast(stage, "Andy: Actions +1");
    expectForecast(stage, "2 × Wisp appear · for Ghosts (50% chance)");
    expectForecast(stage, "Wins the battle (25% chance)");
}

static void aLossThatADelayedSpellSetsOffIsForecast(void **state)
{
    Stage *stage =
        aimSpell(*state, "targets: [enemy], range: 5, delay: 1, effects: [{do: damage, amount: 1}]",
                 "triggers: [{when: hurt, actions: [{do: lose}]}]", (Point){2, 3});
    expectForecast(stage, "Loses the battle");
}

static void aWalkOfSeveralMovesIsForecastForThisTurn(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, "##################\n#A*..*..*.......w#\n##################",
                           "  A: {type: andy, move: 3, sight: 9}\nfog: mapped\n");
    int hp = entityOnStage(game, "andy")->hp;
    reachTile(game, (Point){9, 1});
    expectForecast(stage, "Andy: Damage 6");
    expectForecast(stage, "Later turns");
    reachTile(game, (Point){6, 1});
    expectForecast(stage, "Andy: Damage 6");
    walkTo(game, (Point){6, 1});
    assert_int_equal(entityOnStage(game, "andy")->hp, hp - 6);
}

static void theThreatMapCountsEveryWayToHarm(void **state)
{
    static const struct {
        const char *spell, *ghost;
        int reach; /* to the right of the ghost */
    } CASES[] = {
        {"targets: [enemy], range: 3, effects: [{do: status, status: burning}]", "", 3},
        {"targets: [enemy], range: 3, effects: [{do: status, status: blessed}]", "", 1},
        {"targets: [enemy], range: 3, effects: [{do: cast, ability: blast}]", "", 5},
        {"effects: [{do: damage, to: self, radius: 4, amount: 1}]", "", 4},
        {"targets: [tile], range: 3, effects: [{do: terrain, type: fire}]", "", 3},
        {"targets: [empty], range: 4, effects: [{do: charge, amount: 4}]", "", 5},
        {"targets: [empty], range: 4, ends_turn: true, effects: [{do: charge, amount: 4}]", "", 1},
        {"targets: [empty], range: 6, effects: [{do: teleport}]", "", 7},
        {"effects: [{do: status, status: swift}]", "", 4},
        {"targets: [enemy], range: 3, effects: [{do: heal, amount: 1}]",
         "triggers: [{when: cast, actions: [{do: kill, to: other}]}]", 3},
        {"targets: [enemy], range: 1, effects: [{do: script, call: far.hit}]", "", 13},
        {"targets: [enemy], range: 1, effects: [{do: cast, ability: spell}]", "", 13},
        {"effects: [{do: heal, amount: 1}]",
         "auras: [{status: burning, radius: 3, affects: enemy}]", 3},
        {"effects: [{do: heal, amount: 1}]",
         "triggers: [{when: turn_end, actions: [{do: damage, radius: 2, amount: 1}]}]", 2}};
    Game *game = *state;
    writeTestFile(game->fixture, "data/statuses.yaml", "swift: {name: Swift, move: 3}\n");
    writeTestFile(game->fixture, "data/scripts/far.lua", "return {hit = function() end}\n");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        writeTestFile(
            game->fixture, "data/abilities.yaml",
            formatLine("spell: {name: Spell, %s}\n"
                       "blast: {name: Blast, area: 2, effects: [{do: damage, amount: 1}]}\n"
                       "poke: {name: Poke, targets: [enemy], range: 1, effects: [{do: damage, "
                       "amount: 1}]}\n",
                       CASES[i].spell)
                .text);
        writeTestFile(game->fixture, "data/units.yaml",
                      formatLine("white_ghost: {move: 0, ap: 2, abilities: [spell, poke], %s}",
                                 CASES[i].ghost)
                          .text);
        Stage *stage =
            playMap(game, "w............A\n..............\n..............", "fog: none\n");
        const ThreatMap *threat = &stage->player.preview.threat;
        RUN_UNTIL(game, isThreatMapComplete(threat));
        for (int x = 1; x <= 13; x++) {
            if (isThreatened(threat, stage->shown.map, (Point){x, 0}) != (x <= CASES[i].reach)) {
                fail_msg("case %d is wrong at distance %d", i, x);
            }
        }
    }
}

static void expectNoLua(const Card *card)
{
    for (int i = 0; i < card->rowCount; i++) {
        const char *text = card->rows[i].text.text;
        if (strpbrk(text, "_*={}") || strstr(text, "//") || strstr(text, "harvest.")) {
            fail_msg("%s shows \"%s\"", card->title.text, text);
        }
    }
}

static void noCookbookCardShowsLua(void **state)
{
    Fixture *f = *state;
    assert_true(openFiles(&f->files, "test", SOURCE_FOLDER, &f->diagnostics));
    assert_true(addMod(&f->files, SOURCE_FOLDER "/mods/cookbook", &f->diagnostics));
    f->content = loadContent(&f->files, &f->diagnostics);
    const Catalogue *catalogues = f->content->catalogues;
    for (int language = 0; language < 2; language++) {
        Engine engine = {.content = f->content};
        assert_true(
            loadStrings(&engine.strings, &f->files, language ? "de" : "en", &f->diagnostics));
        Card card;
        for (int i = 0; i < catalogues[CATALOGUE_ABILITIES].records.count; i++) {
            describeAbility(&card, &engine, catalogues[CATALOGUE_ABILITIES].records.items[i].data);
            expectNoLua(&card);
        }
        for (int kind = 0; kind < 2; kind++) {
            const Catalogue *types = &catalogues[kind ? CATALOGUE_OBJECTS : CATALOGUE_UNITS];
            for (int i = 0; i < types->records.count; i++) {
                describeType(&card, &engine, types->records.items[i].data);
                expectNoLua(&card);
            }
        }
        freeStrings(&engine.strings);
    }
}

static void theLongestCooldownIsOnceAFight(void **state)
{
    Game *game = *state;
    Stage *stage =
        aimSpell(game, "targets: [enemy], range: 5, cooldown: 999, effects: [{do: cancel}]", "",
                 (Point){2, 3});
    Card card;
    describeAbility(&card, &game->app->engine, stage->player.armed);
    assert_true(cardSays(&card, "Once a fight"));
    assert_false(cardSays(&card, "999"));
}

static void aSummonsCardGivesTheNumbersOfWhatItBrings(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/objects.yaml",
                  "snare: {name: Snare, sprite: door, hp: 7, triggers: {when: enter,\n"
                  "        actions: {do: damage, to: other, amount: 13}}}\n");
    Stage *stage = aimSpell(game, "targets: [empty], range: 5, effects: [{do: spawn, type: snare}]",
                            "", (Point){3, 3});
    Card card;
    describeAbility(&card, &game->app->engine, stage->player.armed);
    assert_true(cardSays(&card, "HP 7"));
    assert_true(cardSays(&card, "13 damage"));
}

static void aStatusCountsNoMoreRoundsThanItWasGiven(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/statuses.yaml", "odd: {name: Odd, rounds: 1, sight: 1}\n");
    const struct {
        const char *effects, *says;
    } cases[] = {
        {"{do: status, status: odd}", "1 round"},
        {"{do: side, side: wizards}, {do: status, status: odd}", "1 round"},
        {"{do: status, status: odd}, {do: side, side: wizards}", "1 round after this turn"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = aimSpell(
            game, formatLine("targets: [enemy], range: 5, effects: [%s]", cases[i].effects).text,
            "", (Point){2, 3});
        submitCommand(stage, &(Command){COMMAND_CAST,
                                        idOnStage(game, "andy"),
                                        {2, 3},
                                        .ability = stage->player.armed});
        RUN_UNTIL(game, !isPlaying(&stage->playback));
        Card card;
        StageView view = viewOf(stage);
        describeEntity(&card, &view, shownAt(stage, (Point){2, 3}));
        assert_true(cardSays(&card, cases[i].says));
        assert_int_equal(cardSays(&card, "this turn"), i == 2);
    }
}

static void aNeutralSideIsToldThatItCannotWin(void **state)
{
    playMapWith(
        *state, "A.#.w.#.O",
        "  O: {type: red_ghost, side: strays}\nsides: {strays: {name: Strays, neutral: true}}\n",
        (Controller[]){CONTROLLER_NORMAL, CONTROLLER_NORMAL, CONTROLLER_HUMAN}, 3);
    assert_true(showsText(*state, "cannot win"));
}

static void aSpellsHelpIsFollowedOnlyByItsNumbers(void **state)
{
    static const struct {
        const char *spell, *says, *omits;
    } CASES[] = {{"send_bees", "damage a turn", "When killed"},
                 {"mousetraps", "Mousetrap: Damage", "that unit"},
                 {"body_check", "If the target is adjacent: Damage", "(if"},
                 {"put_kettle_on", "Boiling kettle: Damage", "destroys"},
                 {"domino_gust", "Pushes", "Toppling"},
                 {"briar_coat", "Briar coat: A ghost", "When hurt"}};
    Game *game = *state;
    openGame(game);
    const Engine *engine = &game->app->engine;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Card card;
        describeAbility(&card, engine,
                        findData(engine->content, CATALOGUE_ABILITIES, CASES[i].spell));
        assert_true(cardSays(&card, CASES[i].says));
        assert_false(cardSays(&card, CASES[i].omits));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(theHitCardShowsThornsArmourAndResistance),
        GAME_TEST(helpTakesThePlaceOfLuaAndOfAnObjectsTriggers),
        GAME_TEST(uncertainHarmShowsItsOdds),
        GAME_TEST(anyTileOfALargeUnitCanBeClickedToAim),
        GAME_TEST(aHitThatIsWhollyResistedSaysWhy),
        GAME_TEST(aLineShowsItsTilesAndTheGroundThatWillChange),
        GAME_TEST(aDelayedLineMarksItsOwnTiles),
        GAME_TEST(aLineThreatensAsFarAsItIsLong),
        GAME_TEST(aChangeOfFormOrSideIsForecast),
        GAME_TEST(aMoveAndAUseAreForecast),
        GAME_TEST(aShotAfterAMoveCountsTheAuraAtItsEnd),
        GAME_TEST(theThreatMapFollowsSizeRangeAndSide),
        GAME_TEST(anotherTeamsObjectiveIsShownAsOneToPrevent),
        GAME_TEST(theForecastCardLeavesRoomForTheLabelUnderItsTarget),
        GAME_TEST(aCardThatIsTooLongTurnsThroughAllItsRows),
        GAME_TEST(spawnsActionsAndADeclaredWinAreForecast),
        GAME_TEST(aLossThatADelayedSpellSetsOffIsForecast),
        GAME_TEST(aWalkOfSeveralMovesIsForecastForThisTurn),
        GAME_TEST(theThreatMapCountsEveryWayToHarm),
        FIXTURE_TEST(noCookbookCardShowsLua),
        GAME_TEST(aLongCardFitsTheSmallestWindowOrSaysWhatIsMissing),
        GAME_TEST(theLongestCooldownIsOnceAFight),
        GAME_TEST(aSummonsCardGivesTheNumbersOfWhatItBrings),
        GAME_TEST(aStatusCountsNoMoreRoundsThanItWasGiven),
        GAME_TEST(aNeutralSideIsToldThatItCannotWin),
        SHIPPED_GAME_TEST(aSpellsHelpIsFollowedOnlyByItsNumbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
