/* Each ghost behaves as its temperament says, at every level. */
#include "play_turns.h"

#include "rules/query/aiming.h"

/* An open hall with `row` along its middle, at y = 3. */
static void startHall(Fixture *f, const char *row)
{
    Line open = {0};
    memset(open.text, '.', strlen(row));
    const char *o = open.text;
    pinNumbers(f, "", "");
    startBattle(f, formatLine("%s\n%s\n%s\n%s\n%s\n%s\n%s", o, o, o, row, o, o, o).text,
                "fog: mapped");
}

static void whiteWandersAndDoesNotHunt(void **state)
{
    Fixture *f = *state;
    startHall(f, "A......w......");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        int nearer = 0;
        int further = 0;
        for (uint64_t seed = 1; seed <= 20; seed++) {
            restartBattle(f, seed);
            playGhosts(f, level);
            nearer += distanceBetweenNamed(f, "andy", "white_ghost") < 7;
            further += distanceBetweenNamed(f, "andy", "white_ghost") > 7;
        }
        assert_in_range(nearer, 3, 15);
        assert_in_range(further, 3, 15);
    }
}

static void whiteTouchesWhoeverIsBesideIt(void **state)
{
    Fixture *f = *state;
    startHall(f, "...Aw...");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        PlayedTurn turn = playGhosts(f, level);
        assert_non_null(findCast(&turn, "chill_touch"));
    }
}

static void lilacFleesToItsFriendsAndFetchesThem(void **state)
{
    Fixture *f = *state;
    startHall(f, "A....l.............r....");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        playGhosts(f, level);
        assert_true(distanceBetweenNamed(f, "andy", "lilac_ghost") >= 8);
        ASSERT_AT(entityNamed(f, "red_ghost")->at, 19, 3);
        bool rang = false;
        for (int round = 0; round < 2; round++) {
            PlayedTurn turn = playGhosts(f, level);
            rang |= findCast(&turn, "alarm_bell") != NULL;
        }
        assert_true(rang);
        assert_true(entityNamed(f, "red_ghost")->at.x < 16);
    }
}

static void lilacIsCaughtEvenWithAStaff(void **state)
{
    Fixture *f = *state;
    pinNumbers(f, "", "");
    startBattle(f, "D...........\n.##########.\n.##########.\n.##########.\n...........l", "");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        editEntity(f, idOf(f, "danny"))->ammo = 0;
        assert_int_equal(playOutBattle(&f->battle, level, level), ALLOWED);
        assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);
        assert_true(roundOf(&f->battle) < 30);
    }
}

static void blueShootsAndFallsBack(void **state)
{
    Fixture *f = *state;
    startHall(f, "A.b.........");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        PlayedTurn turn = playGhosts(f, level);
        assert_non_null(findCast(&turn, "ghost_bolt"));
        assert_true(distanceBetweenNamed(f, "andy", "blue_ghost") >= 5);
    }
}

static void redClosesInShootsAndSlimes(void **state)
{
    Fixture *f = *state;
    startHall(f, "..A.......r...");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        bool shot = false;
        bool slimed = false;
        for (int round = 0; round < 3; round++) {
            PlayedTurn turn = playGhosts(f, level);
            shot |= findCast(&turn, "red_bolt") != NULL;
            slimed |= findCast(&turn, "slime_shot") != NULL;
        }
        assert_true(shot && slimed);
        assert_true(distanceBetweenNamed(f, "andy", "red_ghost") <= 6);
        assert_true(distanceBetweenNamed(f, "andy", "slime_pool") <= 2);
    }
}

static void greenWalksUpToAWizard(void **state)
{
    Fixture *f = *state;
    startHall(f, "A......g");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        playGhosts(f, level);
        assert_int_equal(distanceBetweenNamed(f, "andy", "green_ghost"), 1);
    }
}

static void greyComesThroughTheWall(void **state)
{
    Fixture *f = *state;
    pinNumbers(f, "", "");
    startBattle(f, "..#..\nA.#.y\n..#..", "fog: none");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        PlayedTurn turn = playGhosts(f, level);
        assert_non_null(findCast(&turn, "claw"));
    }
}

static void goldShieldsAndSummons(void **state)
{
    Fixture *f = *state;
    startHall(f, "A....r..o...");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        bool shielded = false;
        bool summoned = false;
        for (int round = 0; round < 2; round++) {
            PlayedTurn turn = playGhosts(f, level);
            shielded |= findCast(&turn, "blessing") != NULL;
            summoned |= findCast(&turn, "summon_wisp") != NULL;
        }
        assert_true(shielded && summoned);
        assert_true(distanceBetweenNamed(f, "andy", "gold_ghost") >= 6);
    }
}

static void tealMarksTheGroundUnderTheWizards(void **state)
{
    Fixture *f = *state;
    startHall(f, ".A.D.....t.");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        PlayedTurn turn = playGhosts(f, level);
        const Command *doom = findCast(&turn, "doom");
        assert_non_null(doom);
        Landing landing = {doom->ability, doom->target, doom->target, NO_ENTITY, SIDE_GHOSTS};
        assert_true(isInArea(&f->battle, &landing, (Point){3, 3}));
        assert_true(level == LEVEL_EASY || isInArea(&f->battle, &landing, (Point){1, 3}));
        assert_true(givesReason(&turn, REASON_MARKS));
    }
}

static void theKingChangesPhaseWhenHurt(void **state)
{
    Fixture *f = *state;
    startHall(f, ".A.D.....K..");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        PlayedTurn turn = playGhosts(f, level);
        assert_non_null(findCast(&turn, "summon_wisp"));

        restartBattle(f, 1);
        editEntity(f, idOf(f, "ghost_king"))->hp = 25;
        assert_int_equal(castAt(f, idOf(f, "danny"), "fireball", 9, 3), ALLOWED);
        turn = playGhosts(f, level);
        assert_non_null(findCast(&turn, "great_doom"));
    }
}

static void ghostsFarFromTheFightStayPut(void **state)
{
    Fixture *f = *state;
    startHall(f, "A....b..............rgytolK");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        PlayedTurn turn = playGhosts(f, level);
        assert_true(turn.count > 0);
        for (int i = 0; i < turn.count; i++) {
            assert_int_equal(turn.commands[i].unit, idOf(f, "blue_ghost"));
        }
    }
}

static void hardJoinsAFightFromFurtherAway(void **state)
{
    Fixture *f = *state;
    startHall(f, "A....b....g.");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        playGhosts(f, level);
        assert_int_equal(entityNamed(f, "green_ghost")->at.x < 10, level == LEVEL_HARD);
    }
}

static void oneGhostFinishesBeforeTheNextStarts(void **state)
{
    Fixture *f = *state;
    startHall(f, "ADI..rgbtoy.");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        PlayedTurn turn = playGhosts(f, level);
        int handovers = 0;
        for (int i = 1; i < turn.count; i++) {
            if (turn.commands[i].unit != turn.commands[i - 1].unit) {
                handovers++;
                for (int earlier = 0; earlier < i; earlier++) {
                    assert_int_not_equal(turn.commands[earlier].unit, turn.commands[i].unit);
                }
            }
        }
        assert_true(handovers >= 5);
    }
}

static void aModdedGhostUsesItsModdedSpell(void **state)
{
    Fixture *f = *state;
    pinNumbers(
        f, "leech: {name: Leech, sprite: wisp, side: ghosts, hp: 9, abilities: [fizz, sap]}",
        "fizz: {name: Fizz, targets: enemy, range: 6, effects: {do: heal, amount: 3}}\n"
        "sap: {name: Sap, targets: enemy, range: 6, effects: {do: status, status: burning}}");
    startBattle(f, "A....L", "  L: leech");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        editEntity(f, idOf(f, "andy"))->hp = 15;
        PlayedTurn turn = playGhosts(f, level);
        assert_non_null(findCast(&turn, "sap"));
        assert_null(findCast(&turn, "fizz"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(whiteWandersAndDoesNotHunt),
        FIXTURE_TEST(whiteTouchesWhoeverIsBesideIt),
        FIXTURE_TEST(lilacFleesToItsFriendsAndFetchesThem),
        FIXTURE_TEST(lilacIsCaughtEvenWithAStaff),
        FIXTURE_TEST(blueShootsAndFallsBack),
        FIXTURE_TEST(redClosesInShootsAndSlimes),
        FIXTURE_TEST(greenWalksUpToAWizard),
        FIXTURE_TEST(greyComesThroughTheWall),
        FIXTURE_TEST(goldShieldsAndSummons),
        FIXTURE_TEST(tealMarksTheGroundUnderTheWizards),
        FIXTURE_TEST(theKingChangesPhaseWhenHurt),
        FIXTURE_TEST(ghostsFarFromTheFightStayPut),
        FIXTURE_TEST(hardJoinsAFightFromFurtherAway),
        FIXTURE_TEST(oneGhostFinishesBeforeTheNextStarts),
        FIXTURE_TEST(aModdedGhostUsesItsModdedSpell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
