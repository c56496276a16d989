/* The ghosts and bosses that only runs have: each one's rule, and the answer that its help gives.
 * The checks compare outcomes, so they do not pin the balance. They are grouped into two tests, as
 * each test loads all the game's data. */
#include "content/run/fight_types.h"
#include "support/situations.h"

/* X is the ghost under test, and Y what goes with it. */
static void start(Fixture *f, const char *rows, const char *x, const char *y)
{
    startBattle(f, rows, formatLine("  X: %s\n  Y: %s\nfog: none\n", x, y ? y : "wisp").text);
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
    if (sideToMove(&f->battle) != SIDE_WIZARDS) {
        endTurn(f); /* the ghosts let their opening pass */
    }
}

static int lossOf(const Fixture *f, const char *type)
{
    const Entity *unit = entityNamed(f, type);
    return unit->type->hp - unit->hp;
}

static int damageOf(const Fixture *f, const char *ability)
{
    return findDamage(abilityNamed(f, ability))->amount.low;
}

static int countOf(const Fixture *f, const char *type)
{
    int count = 0;
    for (EntityId id = 0; id < f->battle.entities.count; id++) {
        count += !entity(f, id)->gone && strcmp(entity(f, id)->type->id, type) == 0;
    }
    return count;
}

static bool carries(const Fixture *f, const char *type, const char *status)
{
    return hasTag(&f->battle, idOf(f, type), status);
}

static void use(Fixture *f, const char *caster, const char *ability, int x, int y)
{
    cast(f, idOf(f, caster), ability, x, y);
}

/* From the wizards' turn to their next, with one attack announced in between. */
static void announce(Fixture *f, const char *ghost, const char *ability, int x, int y)
{
    endTurn(f);
    use(f, ghost, ability, x, y);
    endTurn(f);
}

static void passRound(Fixture *f)
{
    endTurn(f);
    endTurn(f);
}

static void aBargerRunsIntoTheGhostBehindItsTarget(Fixture *f)
{
    start(f, ".r.A..X\n.......", "barger", NULL);
    announce(f, "barger", "barge", 3, 0);
    walk(f, idOf(f, "andy"), 3, 1);
    endTurn(f);
    assert_int_equal(lossOf(f, "red_ghost"), damageOf(f, "barge"));
    ASSERT_AT(entityNamed(f, "barger")->at, 2, 0);
}

static void thrownChairsStayAndThenFallApart(Fixture *f)
{
    start(f, ".....\nA...X\n.....", "poltergeist", NULL);
    announce(f, "poltergeist", "hurl_chairs", 1, 1);
    passRound(f);
    assert_int_equal(countOf(f, "thrown_chair"), 3);
    passRound(f);
    passRound(f);
    assert_int_equal(countOf(f, "thrown_chair"), 0);
}

static void aBlancmangeSplitsOnlyOntoFreeTiles(Fixture *f)
{
    for (int walled = 0; walled < 2; walled++) {
        start(f, walled ? "D..X#" : "D..X.", "blancmange", NULL);
        editEntity(f, idOf(f, "blancmange"))->hp = 1;
        use(f, "danny", "danny_bolt", 3, 0);
        assert_int_equal(countOf(f, "dollop"), walled ? 1 : 2);
        assert_int_equal(f->battle.outcome, OUTCOME_OPEN);
    }
}

static void aCollisionShattersASnailsShell(Fixture *f)
{
    start(f, "A.X.#", "snail", NULL);
    use(f, "andy", "andy_bolt", 2, 0);
    assert_int_equal(lossOf(f, "snail"), 0);
    assert_true(carries(f, "snail", "shelled"));
    use(f, "andy", "gust", 3, 0);
    assert_false(carries(f, "snail", "shelled"));
}

static void linkedGhostsAreStrongOnlyWhileClose(Fixture *f)
{
    start(f, "X.......\n.b......\nAr......", "matchmaker", NULL);
    announce(f, "matchmaker", "betroth", 1, 1);
    assert_true(carries(f, "blue_ghost", "devoted") && carries(f, "red_ghost", "devoted"));
    use(f, "andy", "gust", 1, 2);
    assert_false(carries(f, "blue_ghost", "devoted"));
    editEntity(f, idOf(f, "red_ghost"))->hp = 1;
    use(f, "andy", "andy_bolt", 4, 2);
    assert_true(lossOf(f, "blue_ghost") > 0);
}

static void aPossessedWizardHitsFriendsOnceAndRecovers(Fixture *f)
{
    start(f, "DA...X", "lodger", NULL);
    announce(f, "lodger", "move_in", 1, 0);
    passRound(f);
    assert_int_equal(entityNamed(f, "andy")->ap, 1);
    assert_int_equal(lossOf(f, "danny"), 0);
    passRound(f);
    assert_int_equal(entityNamed(f, "andy")->ap, 2);
    passRound(f);
    assert_int_equal(lossOf(f, "danny"), damageOf(f, "possessed_fit"));
    assert_int_equal(lossOf(f, "andy"), damageOf(f, "move_in"));
}

static void possessingTheLastWizardEndsNothing(Fixture *f)
{
    start(f, "A...X", "lodger", NULL);
    announce(f, "lodger", "move_in", 0, 0);
    passRound(f);
    assert_true(carries(f, "andy", "possessed"));
    passRound(f);
    assert_int_equal(f->battle.outcome, OUTCOME_OPEN);
}

static void aLookingGlassReflectsOnlyFromAfar(Fixture *f)
{
    start(f, "A...X.D", "looking_glass", NULL);
    use(f, "danny", "danny_bolt", 4, 0);
    use(f, "andy", "andy_bolt", 4, 0);
    assert_int_equal(lossOf(f, "danny"), 0);
    assert_int_equal(lossOf(f, "andy"), damageOf(f, "reflection"));
}

static void aDiggerComesUpBeyondAWall(Fixture *f)
{
    start(f, "A...r#X\n.......", "digger", NULL);
    announce(f, "digger", "tunnel_up", 3, 0);
    endTurn(f);
    ASSERT_AT(entityNamed(f, "digger")->at, 3, 0);
    assert_int_equal(lossOf(f, "digger"), 0);
    assert_true(lossOf(f, "red_ghost") > 0);
}

static void eachGhostKeepsItsRule(void **state)
{
    aBargerRunsIntoTheGhostBehindItsTarget(*state);
    thrownChairsStayAndThenFallApart(*state);
    aBlancmangeSplitsOnlyOntoFreeTiles(*state);
    aCollisionShattersASnailsShell(*state);
    linkedGhostsAreStrongOnlyWhileClose(*state);
    aPossessedWizardHitsFriendsOnceAndRecovers(*state);
    possessingTheLastWizardEndsNothing(*state);
    aLookingGlassReflectsOnlyFromAfar(*state);
    aDiggerComesUpBeyondAWall(*state);
}

static void aDumplingHealsTheCookUnlessItIsBurst(Fixture *f)
{
    enum { WOUNDS = 20 };
    for (int bursts = 0; bursts < 2; bursts++) {
        start(f, "DY....X", "cook", "dumpling");
        editEntity(f, idOf(f, "cook"))->hp -= WOUNDS;
        passRound(f);
        ASSERT_AT(entityNamed(f, "dumpling")->at, 5, 0);
        if (bursts) {
            use(f, "danny", "danny_bolt", 5, 0);
        }
        endTurn(f);
        assert_int_equal(countOf(f, "dumpling"), 0);
        assert_true(bursts ? lossOf(f, "cook") > WOUNDS : lossOf(f, "cook") < WOUNDS);
    }
}

static void aWineRackSheltersFromTheBoiler(Fixture *f)
{
    start(f, "AY...X.\n.......\n....D..", "old_boiler", "wine_rack");
    passRound(f);
    passRound(f);
    assert_int_equal(lossOf(f, "andy"), 0);
    assert_int_equal(lossOf(f, "danny"), damageOf(f, "blow_off_steam"));
    assert_true(carries(f, "old_boiler", "vented"));
}

static void theBoarChargesIntoAHive(Fixture *f)
{
    start(f, "Y..A...X\n........", "privet_boar", "beehive");
    announce(f, "privet_boar", "boar_charge", 3, 0);
    walk(f, idOf(f, "andy"), 4, 1);
    endTurn(f);
    assert_int_equal(lossOf(f, "privet_boar"), 3 * damageOf(f, "bee_swarm"));
}

static void theGardenerHosesTheNearestWizard(Fixture *f)
{
    start(f, "D...A..X", "head_gardener", NULL);
    passRound(f);
    endTurn(f);
    ASSERT_AT(entityNamed(f, "andy")->at, 2, 0);
    assert_int_equal(lossOf(f, "danny"), 0);
}

static void theGovernessesTakeTurnsToBeAloof(Fixture *f)
{
    start(f, "A...X.Y", "miss_prim", "miss_proper");
    for (int round = 1; round <= 4; round++) {
        assert_int_equal(carries(f, "miss_prim", "aloof"), round % 2 == 0);
        assert_int_equal(carries(f, "miss_proper", "aloof"), round % 2 == 1);
        editEntity(f, idOf(f, "andy"))->hp = entityNamed(f, "andy")->type->hp;
        passRound(f);
    }
}

static void aBillHurtsTheLandladyMost(Fixture *f)
{
    start(f, "A....X", "landlady", NULL);
    announce(f, "landlady", "final_demand", 0, 0);
    walk(f, idOf(f, "andy"), 3, 0);
    endTurn(f);
    assert_int_equal(lossOf(f, "andy"), damageOf(f, "final_demand"));
    assert_int_equal(lossOf(f, "landlady"), 4 * damageOf(f, "final_demand"));
}

/* Even if nobody acts, and the wizards are too tough for what the boss does by itself. */
static void noBossFightGoesOnForEver(Fixture *f)
{
    enum { TOUGH = 3000, LONGEST = 100 };
    assert_true(f->content->catalogues[CATALOGUE_BOSSES].records.count > 0);
    FOR_EACH_RECORD (Boss, boss, f->content, CATALOGUE_BOSSES) {
        freeBattle(&f->battle);
        destroyScenario(f->scenario);
        f->scenario = loadScenario(f->content, boss->map, &f->diagnostics);
        restartBattle(f, 1);
        editEntity(f, idOf(f, "andy"))->hp = TOUGH;
        submit(f, (Command){.kind = COMMAND_BEGIN});
        while (f->battle.outcome == OUTCOME_OPEN) {
            assert_true(roundOf(&f->battle) < LONGEST);
            endTurn(f);
        }
    }
}

static void eachBossHasItsAnswer(void **state)
{
    aDumplingHealsTheCookUnlessItIsBurst(*state);
    aWineRackSheltersFromTheBoiler(*state);
    theBoarChargesIntoAHive(*state);
    theGardenerHosesTheNearestWizard(*state);
    theGovernessesTakeTurnsToBeAloof(*state);
    aBillHurtsTheLandladyMost(*state);
    noBossFightGoesOnForEver(*state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {SHIPPED_TEST(eachGhostKeepsItsRule),
                                       SHIPPED_TEST(eachBossHasItsAnswer)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
