/* The game's own events, and those of its spells and blessings that work through triggers. Nothing
 * here depends on an amount of damage, so a change of balance does not break it. */
#include "content/definitions/run_types.h"
#include "rules/state/attachments.h"
#include "support/fixture.h"

enum { GHOST_HP = 40 };

/* Andy has a bolt and that spell. Each d is a ghost that survives it and announces nothing. */
static void startWith(Fixture *f, const char *rows, const char *spell)
{
    startBattle(
        f, rows,
        formatLine("  A: {type: andy, abilities: [andy_bolt, %s]}\n  d: dummy\nfog: none", spell)
            .text);
}

static const Entity *unitOn(const Fixture *f, int x, int y)
{
    EntityId id = unitAt(&f->battle, (Point){x, y});
    assert_int_not_equal(id, NO_ENTITY);
    return entityOf(&f->battle, id);
}

static void cast(Fixture *f, const char *spell, int x, int y)
{
    assert_int_equal(castAt(f, idOf(f, "andy"), spell, x, y), ALLOWED);
}

static void checkDominoGust(Fixture *f)
{
    startWith(f, "A.d.d....", "domino_gust");
    cast(f, "domino_gust", 2, 0);
    assert_true(unitOn(f, 3, 0)->hp < GHOST_HP);
    assert_true(unitOn(f, 7, 0)->hp < GHOST_HP);
}

static void checkLongWinter(Fixture *f)
{
    startWith(f, "......d.\nA.....d.\n......d.", "long_winter");
    cast(f, "long_winter", 4, 1);
    endTurn(f);
    for (int y = 0; y < 3; y++) {
        EntityId ghost = unitAt(&f->battle, (Point){6, y});
        assert_int_equal(moveTo(f, ghost, 5, y), ALLOWED);
        assert_int_equal(entityOf(&f->battle, ghost)->ap, y < 2 ? 0 : 1);
    }
}

static void checkKettle(Fixture *f)
{
    startWith(f, "A...d...", "put_kettle_on");
    cast(f, "put_kettle_on", 3, 0);
    assert_int_equal(entityNamed(f, "andy")->ap, 2);
    endTurn(f);
    assert_int_equal(unitOn(f, 4, 0)->hp, GHOST_HP);
    endTurn(f);
    assert_true(unitOn(f, 6, 0)->hp < GHOST_HP);
}

static void checkRaisingBatter(Fixture *f)
{
    startWith(f, "A..d....\n....d...\n........\n........", "raising_batter, ignite");
    cast(f, "raising_batter", 3, 0);
    cast(f, "ignite", 3, 0);
    assert_true(unitOn(f, 6, 3)->hp < GHOST_HP);
}

static void checkPoultice(Fixture *f)
{
    startWith(f, "A......d", "poultice");
    editEntity(f, idOf(f, "andy"))->hp = 1;
    cast(f, "poultice", 0, 0);
    for (int turn = 0; turn < 40; turn++) {
        endTurn(f);
    }
    assert_int_not_equal(castAt(f, idOf(f, "andy"), "poultice", 0, 0), ALLOWED);
}

static void checkBlessings(Fixture *f)
{
    startBattle(f, "A....d\n......",
                "  A: {type: andy, relics: [stewed_tea, snapdragon_cutting]}\n"
                "  d: {type: dummy, relics: [tip_off]}\nfog: none");
    submit(f, (Command){.kind = COMMAND_BEGIN});
    const Status *dizzy = findData(f->content, CATALOGUE_STATUSES, "dizzy");
    assert_int_equal(distanceTo(entityNamed(f, "snapdragon"), entityNamed(f, "andy")), 1);
    for (int round = 1; round <= 3; round++) {
        assert_int_equal(entityNamed(f, "andy")->ap, round <= 2 ? 3 : 2);
        assert_int_equal(findAttachment(&f->battle, idOf(f, "dummy"), dizzy) != NULL, round == 1);
        endTurn(f);
        endTurn(f);
    }
}

static void checkEvent(const RunEvent *event)
{
    int open = 0;
    for (int i = 0; i < event->options.count; i++) {
        const EventOption *option = &event->options.items[i];
        open += !option->price && !option->wizard && !option->family;
    }
    if (open == 0 || event->options.count < 2 || !event->picture) {
        fail_msg("%s lacks a picture, a choice, or an option that any squad can take", event->id);
    }
}

/* One test, since loading the game's data takes longer than all of the checks. */
static void shippedSpellsAndEventsWork(void **state)
{
    Fixture *f = *state;
    writeTestFile(
        f, "data/units.yaml",
        formatLine("dummy: {extends: white_ghost, hp: %d, abilities: []}", GHOST_HP).text);
    checkDominoGust(f);
    checkLongWinter(f);
    checkKettle(f);
    checkRaisingBatter(f);
    checkPoultice(f);
    checkBlessings(f);
    const Catalogue *events = &f->content->catalogues[CATALOGUE_EVENTS];
    assert_true(events->records.count >= 20);
    for (int i = 0; i < events->records.count; i++) {
        checkEvent(events->records.items[i].data);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {SHIPPED_TEST(shippedSpellsAndEventsWork)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
