/* The shipped wizards, ghosts and ground: each ghost's rule and its answer, and the combinations
 * that the game's help promises. The tests compare outcomes, so they do not pin the balance. */
#include "support/situations.h"

static void start(Fixture *f, const char *rows)
{
    startBattle(f, rows,
                "  '%': oil\n  C: candle\n  M: midnight_king\n  B: great_bell\n"
                "  G: restless_grave\nfog: none\n");
}

static int lossOf(const Fixture *f, const char *type)
{
    const Entity *unit = entityNamed(f, type);
    return unit->type->hp - unit->hp;
}

static int countOf(const Fixture *f, const char *type)
{
    int count = 0;
    for (EntityId id = 0; id < f->battle.entities.count; id++) {
        count += !entity(f, id)->gone && strcmp(entity(f, id)->type->id, type) == 0;
    }
    return count;
}

static const char *groundOf(const Fixture *f, int x, int y)
{
    return terrainAt(&f->battle, (Point){x, y})->id;
}

/* The named caster uses the ability on the tile. */
static void use(Fixture *f, const char *caster, const char *ability, int x, int y)
{
    cast(f, idOf(f, caster), ability, x, y);
}

/* From the wizards' turn to their next, with one attack announced in between. */
static void announce(Fixture *f, const char *ghost, const char *ability, int x, int y)
{
    endTurn(f);
    use(f, ghost, ability, x, y);
    assert_int_equal(countEvents(f, EVENT_MARK), 1);
    endTurn(f);
}

static bool dealsDamage(const Ability *ability)
{
    return findEffect(ability, EFFECT_DAMAGE);
}

static void allDamageIsFixedAndOnlyGhostsAnnounceIt(void **state)
{
    const Catalogue *units = &needContent(*state)->catalogues[CATALOGUE_UNITS];
    for (int i = 0; i < units->records.count; i++) {
        const EntityType *unit = units->records.items[i].data;
        for (int j = 0; j < unit->abilities.count; j++) {
            const Ability *ability = unit->abilities.items[j];
            if (dealsDamage(ability)) {
                assert_int_equal(ability->intent != INTENT_NONE, hasFaction(unit, GHOSTS_ID));
            }
        }
    }
    const Catalogue *abilities = &needContent(*state)->catalogues[CATALOGUE_ABILITIES];
    for (int i = 0; i < abilities->records.count; i++) {
        const Ability *ability = abilities->records.items[i].data;
        for (int j = 0; j < ability->effects.count; j++) {
            Range amount = ability->effects.items[j].amount;
            assert_int_equal(amount.low, amount.high);
        }
    }
}

static void eachBoltMovesGhostsInItsOwnWay(void **state)
{
    Fixture *f = *state;
    start(f, "A...r...\n........\nI...b...\n........\nD...y...\n....t...\n........");
    use(f, "andy", "andy_bolt", 4, 0);
    ASSERT_AT(entityNamed(f, "red_ghost")->at, 5, 0);
    use(f, "izzy", "izzy_bolt", 4, 2);
    ASSERT_AT(entityNamed(f, "blue_ghost")->at, 3, 2);
    use(f, "danny", "danny_bolt", 4, 4);
    ASSERT_AT(entityNamed(f, "grey_ghost")->at, 4, 4);
    ASSERT_AT(entityNamed(f, "teal_ghost")->at, 4, 6);
}

static void fireRunsThroughJoinedOil(void **state)
{
    Fixture *f = *state;
    start(f, "D..%%%%.%\n......r..");
    editEntity(f, idOf(f, "red_ghost"))->at = (Point){6, 0};
    use(f, "danny", "ignite", 3, 0);
    assert_true(lossOf(f, "red_ghost") > 0);
    assert_string_equal(groundOf(f, 6, 0), "fire");
    assert_string_equal(groundOf(f, 8, 0), "oil");
}

static void lightningRunsThroughWater(void **state)
{
    Fixture *f = *state;
    start(f, "A..,,.rb\n...,,...\n...,....");
    editEntity(f, idOf(f, "red_ghost"))->at = (Point){3, 0};
    editEntity(f, idOf(f, "blue_ghost"))->at = (Point){3, 2};
    use(f, "andy", "andy_bolt", 3, 0);
    assert_true(lossOf(f, "blue_ghost") > 0);
    assert_true(lossOf(f, "red_ghost") > lossOf(f, "blue_ghost"));
}

static void aGhostSlidesAcrossAFrozenPool(void **state)
{
    Fixture *f = *state;
    start(f, "A.r,,,,..");
    use(f, "andy", "frost", 3, 0);
    assert_string_equal(groundOf(f, 6, 0), "ice");
    use(f, "andy", "andy_bolt", 2, 0);
    ASSERT_AT(entityNamed(f, "red_ghost")->at, 7, 0);
}

static void gustCarriesTheFlamesThatIgniteLeaves(void **state)
{
    Fixture *f = *state;
    start(f, "A..r.......\nD..........");
    use(f, "danny", "ignite", 2, 0);
    assert_int_equal(lossOf(f, "red_ghost"), 0);
    use(f, "andy", "gust", 3, 0);
    assert_true(lossOf(f, "red_ghost") > 0);
}

static void aSleepwalkerBlownAmongItsFriendsHitsThem(void **state)
{
    Fixture *f = *state;
    start(f, "Aw.....\n....r..");
    announce(f, "white_ghost", "sleep_flail", 1, 0);
    use(f, "andy", "gust", 1, 0);
    endTurn(f);
    assert_true(lossOf(f, "red_ghost") > 0);
    assert_int_equal(lossOf(f, "white_ghost") + lossOf(f, "andy"), 0);
}

static void aSpitterThatIsMovedHitsItsFriend(void **state)
{
    Fixture *f = *state;
    start(f, "....A\n.....\nD...r\n.y...");
    announce(f, "red_ghost", "red_bolt", 0, 2);
    use(f, "andy", "andy_bolt", 4, 2);
    endTurn(f);
    assert_true(lossOf(f, "grey_ghost") > 0);
    assert_int_equal(lossOf(f, "danny"), 0);
}

static void coverBluntsAMarksmanButNotALurker(void **state)
{
    Fixture *f = *state;
    start(f, "A....b\n.=....");
    announce(f, "blue_ghost", "ghost_bolt", 0, 0);
    walk(f, idOf(f, "andy"), 0, 1);
    endTurn(f);
    assert_int_equal(lossOf(f, "andy"), abilityNamed(f, "ghost_bolt")->graze);

    start(f, "A=.y");
    announce(f, "grey_ghost", "long_claw", 0, 0);
    endTurn(f);
    assert_int_equal(lossOf(f, "andy"), findDamage(abilityNamed(f, "long_claw"))->amount.low);
}

static void aHuggerPinsUntilItIsPushedAway(void **state)
{
    Fixture *f = *state;
    start(f, "..Ag.....");
    announce(f, "green_ghost", "chill_touch", 2, 0);
    assert_int_not_equal(moveTo(f, idOf(f, "andy"), 1, 0), ALLOWED);
    use(f, "andy", "gust", 3, 0);
    walk(f, idOf(f, "andy"), 1, 0);
}

static void aModsGhostWithOtherAbilitiesDoesNotPin(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml", "green_ghost: {abilities: [nip]}");
    start(f, "..Ag.....");
    announce(f, "green_ghost", "nip", 2, 0);
    walk(f, idOf(f, "andy"), 1, 0);
}

static void swapPutsAGhostUnderTheSurveyorsMark(void **state)
{
    Fixture *f = *state;
    start(f, "I...r.t");
    announce(f, "teal_ghost", "doom", 0, 0);
    use(f, "izzy", "swap", 4, 0);
    endTurn(f);
    assert_true(lossOf(f, "red_ghost") > 0);
    assert_int_equal(lossOf(f, "izzy"), 0);
}

static void aGhostOnTheTattlersMarkKeepsHelpDown(void **state)
{
    Fixture *f = *state;
    for (int blocks = 0; blocks < 2; blocks++) {
        start(f, "Ar.....l");
        announce(f, "lilac_ghost", "ring_for_help", 4, 0);
        if (blocks) {
            use(f, "andy", "gust", 1, 0);
        }
        endTurn(f);
        assert_int_equal(countOf(f, "white_ghost"), !blocks);
        assert_int_equal(lossOf(f, "red_ghost") > 0, blocks);
    }
}

static void aChaperoneBluntsSpellsButNotCollisions(void **state)
{
    Fixture *f = *state;
    start(f, "I..r#\nA..b#\n...o#");
    use(f, "andy", "gust", 3, 1);
    assert_int_equal(lossOf(f, "blue_ghost"), f->battle.rules->collisionDamage);
    use(f, "izzy", "izzy_bolt", 3, 0);
    assert_true(lossOf(f, "red_ghost") < findDamage(abilityNamed(f, "izzy_bolt"))->amount.low);
}

static void frostStopsAGhostButNotAKing(void **state)
{
    Fixture *f = *state;
    start(f, "A...b");
    announce(f, "blue_ghost", "ghost_bolt", 0, 0);
    use(f, "andy", "frost", 4, 0);
    endTurn(f);
    assert_int_equal(lossOf(f, "andy"), 0);

    start(f, "A...K");
    announce(f, "ghost_king", "royal_bolt", 0, 0);
    use(f, "andy", "frost", 4, 0);
    endTurn(f);
    assert_true(lossOf(f, "andy") > 0);
}

static void aCandleThatGoesOutHurtsTheWizardsAlone(void **state)
{
    Fixture *f = *state;
    start(f, "A..C..b\nD..C...");
    editEntity(f, idOf(f, "candle"))->hp = 1;
    announce(f, "blue_ghost", "ghost_bolt", 3, 0);
    endTurn(f);
    assert_int_equal(countOf(f, "candle"), 1);
    assert_true(lossOf(f, "andy") > 0);
    assert_int_equal(lossOf(f, "danny"), lossOf(f, "andy"));
    assert_int_equal(lossOf(f, "candle") + lossOf(f, "blue_ghost"), 0);
}

static void aGraveAnnouncesItsGhostsATurnAhead(void **state)
{
    Fixture *f = *state;
    start(f, "A....G..o");
    for (int round = 0; round < 3 && f->battle.delayedCasts.count == 0; round++) {
        endRound(f);
    }
    assert_int_equal(f->battle.delayedCasts.count, 1);
    assert_int_equal(countUnits(&f->battle, SIDE_GHOSTS), 1);
    endTurn(f);
    assert_int_equal(countUnits(&f->battle, SIDE_GHOSTS), 2);
}

static Refusal ringBell(Fixture *f)
{
    return submit(f, (Command){.kind = COMMAND_USE, .unit = idOf(f, "andy"), .target = {0, 1}});
}

static void aGreatBellExposesTheMidnightKingForTwoTurns(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml", "andy: {hp: 500}");
    start(f, "A...M.\nB.....");
    use(f, "andy", "andy_bolt", 4, 0);
    assert_int_equal(lossOf(f, "midnight_king"), 0);
    assert_int_equal(ringBell(f), ALLOWED);
    endRound(f);
    assert_int_not_equal(ringBell(f), ALLOWED);
    use(f, "andy", "andy_bolt", 4, 0);
    int loss = lossOf(f, "midnight_king_exposed");
    assert_true(loss > 0);
    endRound(f);
    use(f, "andy", "andy_bolt", 4, 0);
    assert_int_equal(lossOf(f, "midnight_king"), loss);
    endRound(f);
    endRound(f);
    assert_int_equal(ringBell(f), ALLOWED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPED_TEST(allDamageIsFixedAndOnlyGhostsAnnounceIt),
        SHIPPED_TEST(eachBoltMovesGhostsInItsOwnWay),
        SHIPPED_TEST(fireRunsThroughJoinedOil),
        SHIPPED_TEST(lightningRunsThroughWater),
        SHIPPED_TEST(aGhostSlidesAcrossAFrozenPool),
        SHIPPED_TEST(gustCarriesTheFlamesThatIgniteLeaves),
        SHIPPED_TEST(aSleepwalkerBlownAmongItsFriendsHitsThem),
        SHIPPED_TEST(aSpitterThatIsMovedHitsItsFriend),
        SHIPPED_TEST(coverBluntsAMarksmanButNotALurker),
        SHIPPED_TEST(aHuggerPinsUntilItIsPushedAway),
        SHIPPED_TEST(aModsGhostWithOtherAbilitiesDoesNotPin),
        SHIPPED_TEST(swapPutsAGhostUnderTheSurveyorsMark),
        SHIPPED_TEST(aGhostOnTheTattlersMarkKeepsHelpDown),
        SHIPPED_TEST(aChaperoneBluntsSpellsButNotCollisions),
        SHIPPED_TEST(frostStopsAGhostButNotAKing),
        SHIPPED_TEST(aCandleThatGoesOutHurtsTheWizardsAlone),
        SHIPPED_TEST(aGraveAnnouncesItsGhostsATurnAhead),
        SHIPPED_TEST(aGreatBellExposesTheMidnightKingForTwoTurns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
