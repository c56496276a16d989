/* What the log and the effects say about each kind of event, and how large units are handled. */
#include "support/game.h"

static const char HALL[] = "############\n"
                           "#..........#\n"
                           "#..........#\n"
                           "#A...s.O..S#\n"
                           "#..........#\n"
                           "#..........#\n"
                           "############";

/* Andy has only this spell. `ghost` is more fields for the ghost in the middle. */
static Stage *openHall(Game *game, const char *spell, const char *ghost)
{
    writeTestFile(game->fixture, "data/terrain.yaml",
                  "chasm: {name: Chasm, blocks_move: true, swallows: true}");
    writeTestFile(
        game->fixture, "data/abilities.yaml",
        formatLine("spell: {name: Spell, range: 9, particle: gfx/effects/spark.png, %s}\n", spell)
            .text);
    return playMap(game, HALL,
                   formatLine("  A: {type: andy, hp: 900, abilities: [spell]}\n  O: chasm\n  S: "
                              "{type: red_ghost, ap: 0}\n"
                              "  s: {type: white_ghost, ap: 0, hp: 900, %s}\nfog: none\n",
                              ghost)
                       .text);
}

static void castWithoutWaiting(Game *game, Point tile)
{
    pressAction(game, ACTION_SPELL_1);
    chooseTile(game, tile);
    chooseTile(game, tile);
}

static void eachEffectHasItsLine(void **state)
{
    Game *game = *state;
    const struct {
        const char *effect, *ghost, *line;
    } cases[] = {
        {"do: damage, amount: 8, element: fire", "resists: {fire: 50}", "resists 4 damage"},
        {"do: damage, amount: 8, element: fire", "resists: {fire: 100}", "resists 8 damage"},
        {"do: damage, amount: 8, element: fire", "resists: {fire: -50}", "A weakness"},
        {"do: push, amount: 3", "", "falls into the pit"},
        {"do: pull, amount: 2", "", "Andy pulls"},
        {"do: charge, amount: 2", "", "Andy charges."},
        {"do: actions, amount: 2, to: self", "", "Andy gains 2 actions."},
        {"do: side", "", "changes sides: Wizards"},
        {"do: terrain, type: water", "", "The ground changes: Water."},
        {"do: damage, amount: 1", "triggers: [{when: hurt, actions: [{do: say, text: Ouch}]}]",
         "“Ouch”"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage =
            openHall(game, formatLine("targets: [enemy], effects: [{%s}]", cases[i].effect).text,
                     cases[i].ghost);
        castWithoutWaiting(game, (Point){5, 3});
        runUntilIdle(game);
        if (!hasLogged(game, cases[i].line)) {
            fail_msg("expected '%s', and the last line is '%s'", cases[i].line,
                     stage->hud.log[0].text.text);
        }
        expectViewersView(stage);
        for (EntityId id = 0; id < stage->actors.count; id++) {
            assert_true(!shownAs(stage, id) ||
                        vecDistance(actorOf(stage, id)->at, placeOf(stage, id)) < 1e-6);
        }
    }
}

static void aThrownObjectFliesInAnArc(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/objects.yaml",
                  "keg: {name: Keg, sprite: door, hp: 9, blocks_move: true}");
    writeTestFile(game->fixture, "data/abilities.yaml",
                  "spell: {name: Spell, range: 9, targets: tile,"
                  " effects: {do: throw, affects: obstacle}}");
    Stage *stage = playMap(game, "##########\n#AK.....b#\n##########",
                           "  A: {type: andy, abilities: [spell]}\n  K: keg\nfog: none\n");
    EntityId keg = idOnStage(game, "keg");
    castWithoutWaiting(game, (Point){6, 1});
    bool flew = false;
    for (int i = 0; i < 5 * TICKS_PER_SECOND && shownAs(stage, keg); i++) {
        const Actor *actor = actorOf(stage, keg);
        flew |= actor->at.x > 3 * TILE_SIZE && actor->offset.y < -TILE_SIZE / 2.0;
        runTicks(game, 1);
    }
    assert_true(flew);
    assert_null(shownAs(stage, keg));
}

static int countLabels(const Stage *stage, const char *text)
{
    int count = 0;
    for (int i = 0; i < stage->hud.ui.elements.count; i++) {
        const Element *element = &stage->hud.ui.elements.items[i];
        count += element->kind == ELEMENT_TEXT && strcmp(element->text.text, text) == 0;
    }
    return count;
}

static void aControllersSpellButtonIsShownOnlyWhileItWouldArmASpell(void **state)
{
    Game *game = *state;
    Stage *stage = openHall(game, "targets: [enemy], effects: {do: damage, amount: 1}", "");
    plugPad(game);
    pressAction(game, ACTION_CURSOR_RIGHT);
    assert_true(showsText(game, "X: spells"));
    assert_int_equal(countLabels(stage, "X"), 1);
    pressAction(game, ACTION_NEXT_SPELL);
    assert_non_null(stage->player.armed);
    assert_int_equal(countLabels(stage, "X"), 0);
}

static void aControllerDescribesTheArmedSpellUntilTheCursorMoves(void **state)
{
    Game *game = *state;
    openHall(game, "help: Stings., targets: [enemy], effects: {do: damage, amount: 1}", "");
    plugPad(game);
    reachTile(game, (Point){2, 3});
    reachTile(game, (Point){1, 3});
    pressAction(game, ACTION_NEXT_SPELL);
    assert_true(showsText(game, "Stings."));
    pressAction(game, ACTION_CURSOR_RIGHT);
    assert_false(showsText(game, "Stings."));
}

static void aCarriedLineWithASpeakerIsDialogue(void **state)
{
    Game *game = *state;
    Stage *stage =
        openHall(game, "targets: [enemy], effects: [{do: damage, amount: 1}]",
                 "triggers: [{when: hurt, actions: [{do: say, who: quill, text: Sorry}]}]");
    castWithoutWaiting(game, (Point){5, 3});
    RUN_UNTIL(game, stage->hud.speech);
    runTicks(game, 1);
    assert_true(showsText(game, "Sorry"));
}

static bool isLit(const Stage *stage, Point tile)
{
    for (int i = 0; i < stage->particles.sprites.count; i++) {
        const Particle *light = &stage->particles.sprites.items[i];
        if (light->kind == PARTICLE_LIGHT && light->age == 0 &&
            samePoint(tileAt(light->at), tile)) {
            return true;
        }
    }
    return false;
}

static void aSpellLightsTheTilesOfItsShape(void **state)
{
    Game *game = *state;
    const char *const shapes[] = {"shape: line, area: 6",
                                  "shape: cone, area: 4",
                                  "shape: ring, area: 2",
                                  "shape: cross, area: 2",
                                  "shape: chain, area: 6, jumps: 1",
                                  "mask: \"x.x\\n.@.\\n..x\""};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Stage *stage = openHall(
            game,
            formatLine("targets: [enemy], %s, effects: [{do: damage, amount: 1}]", shapes[i]).text,
            "");
        EntityId andy = idOnStage(game, "andy");
        Landing landing = {entityOf(&stage->shown, andy)->type->abilities.items[0],
                           {1, 3},
                           {5, 3},
                           andy,
                           SIDE_WIZARDS};
        castWithoutWaiting(game, landing.at);
        RUN_UNTIL(game, stage->playback.cause == andy);
        int lit = 0;
        FOR_EACH_TILE (tile, ((Box){{2, 1}, {10, 5}})) {
            assert_int_equal(isLit(stage, tile), isInArea(&stage->shown, &landing, tile));
            lit += isLit(stage, tile);
        }
        assert_true(lit > 1);
    }
}

static void aChainOfAThousandEventsIsOverInSeconds(void **state)
{
    Game *game = *state;
    Stage *stage = openHall(game, "targets: [enemy], effects: [{do: damage, amount: 1}]",
                            "triggers: [{when: hurt, if: self.hp > 400, actions: [{do: damage, to: "
                            "self, amount: 1}]}]");
    castWithoutWaiting(game, (Point){5, 3});
    RUN_UNTIL(game, isPlaying(&stage->playback));
    assert_true(stage->playback.events.count >= 1000);
    int64_t start = stage->ticks;
    runUntilIdle(game);
    assert_true(stage->ticks - start < 8 * (int64_t)TICKS_PER_SECOND);
    expectViewersView(stage);
}

static const char YARD[] = "############\n"
                           "#A.G.......#\n"
                           "#.......B..#\n"
                           "#..........#\n"
                           "#..........#\n"
                           "############";
static const char GIANTS[] =
    "  G: {type: danny, size: 2}\n  B: {type: red_ghost, size: 2, hp: 99, ap: 0}\nfog: none\n";

static void anyTileOfALargeUnitSelectsOrTargetsIt(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, YARD, GIANTS);
    EntityId giant = idOnStage(game, "danny");
    assert_true(vecDistance(actorOf(stage, giant)->at, (Vec2){4 * TILE_SIZE, 2 * TILE_SIZE}) == 0);
    FOR_EACH_TILE (tile, footprintAt((Point){3, 1}, 2)) {
        walkTo(game, (Point){1, 1});
        walkTo(game, tile);
        assert_int_equal(stage->player.selected, giant);
    }
    /* The second click need not be on the same tile. */
    walkTo(game, (Point){9, 3});
    assert_int_equal(stage->match.battle.stats[SIDE_WIZARDS].shots, 0);
    walkTo(game, (Point){8, 2});
    assert_int_equal(stage->match.battle.stats[SIDE_WIZARDS].shots, 1);
}

static void aLargeUnitWalksJustFarEnoughToCoverTheClickedTile(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, YARD, GIANTS);
    walkTo(game, (Point){3, 1});
    walkTo(game, (Point){5, 2});
    ASSERT_AT(entityOnStage(game, "danny")->at, 4, 1);
    walkTo(game, (Point){4, 4});
    ASSERT_AT(entityOnStage(game, "danny")->at, 4, 3);
    assert_true(vecDistance(actorOf(stage, idOnStage(game, "danny"))->at,
                            (Vec2){5 * TILE_SIZE, 4 * TILE_SIZE}) < 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(eachEffectHasItsLine),
        GAME_TEST(aThrownObjectFliesInAnArc),
        GAME_TEST(aControllerDescribesTheArmedSpellUntilTheCursorMoves),
        GAME_TEST(aControllersSpellButtonIsShownOnlyWhileItWouldArmASpell),
        GAME_TEST(aCarriedLineWithASpeakerIsDialogue),
        GAME_TEST(aSpellLightsTheTilesOfItsShape),
        GAME_TEST(aChainOfAThousandEventsIsOverInSeconds),
        GAME_TEST(anyTileOfALargeUnitSelectsOrTargetsIt),
        GAME_TEST(aLargeUnitWalksJustFarEnoughToCoverTheClickedTile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
