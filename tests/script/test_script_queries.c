/* What expressions and functions can read. script_world.h draws the battle. */
#include "script_test.h"

static const char *const FACTS[] = {
    "other and distance(self, other) == 1",
    "damage == 7 and round == 2 and amount == 4 and side == 'wizards'",
    "ability == 'bolt' and status == 'burning' and element == 'fire'",
    "target == other and self ~= other and at == other.tile and from == tile(0, 0)",
    "self.hp == 10 and self.max_hp == 12 and self.ap == 1 and self.max_ap == 2 and self.ammo == 3",
    "self.move == 5 and self.sight == 9 and self.power == 2 and self.armour == 0",
    "other.x == 1 and other.y == 1 and other.size == 1 and other.type == 'imp'",
    "other.side == 'ghosts' and other.alive and other.is_unit",
    "other:has_tag('undead') and other:has_tag('imp') and not self:has_tag('undead')",
    "other:has_status('burning') and self:has_status('charm') and not self:has_status('burning')",
    "vars.bells == 3 and vars.unset == 0 and self.vars.rage == 5 and other.vars.rage == 0",
    "tile(2, 2).terrain == 'water' and tile(2, 2):has_tag('wet') and tile(2, 2).tags[1] == 'wet'",
    "tile(6, 0).blocks_move and tile(6, 0).blocks_sight and tile(1, 0).cover == 0",
    "tile(5, 2).unit.type == 'boss' and tile(5, 2).unit.x == 4 and not tile(3, 3).unit",
    "tile(0, 3).object.type == 'crate' and not tile(0, 3).object.side and tile(0, 3).y == 3",
    "not tile(-9, 900).terrain and tile(99, 0).blocks_move and not tile(999999, 0).unit",
    "distance(tile(7, 2), tile(4, 1).unit) == 2 and distance(self, tile(3, 4)) == 5",
    "is_enemy(other) and is_enemy(other, self) and is_enemy(self, 'ghosts') and is_ally(self)",
    "not is_enemy(nil) and not is_enemy(other, nil) and not is_ally(tile(0, 3).object)",
    "can_see(self, other) and can_see(self, tile(4, 1).unit) and not can_see(self, tile(7, 2))",
    "count() == 5 and count{type = 'imp'} == 3 and count{tag = 'undead', except = other} == 2",
    "count{enemy_of = self} == 4 and count{ally_of = self} == 1 and count{side = 'ghosts'} == 4",
    "count{status = 'burning'} == 1 and count{near = self, radius = 2} == 3 and #objects{} == 1",
    "units{}[2] == other and units{}[3].type == 'boss' and units{}[5].x == 7",
    "units{near = tile(7, 3)}[1].x == 7 and units{near = tile(7, 3)}[2].type == 'boss'",
    "#tiles(other, 1) == 9 and tiles(other, 1)[2] == tile(1, 0) and #tiles(at, 0) == 1",
    "roll(1, 6) == 6 and roll(2, 2) == 2",
    "tostring(other) == 'imp at 1,1' and tostring(at) == 'tile at 1,1'",
    "tostring({}) == 'table' and tostring(distance) == 'function' and tostring(12) == '12'",
    "math.max(1, 2) + math.abs(-3) + math.floor(math.sqrt(17)) == 9",
    "('a.b'):find('.') == 2 and ('Ab'):upper():sub(2) == 'B' and string.rep('ab', 2) == 'abab'",
    "table.concat({1, 2}, '-') == '1-2' and select('#', table.unpack({1, 2, 3})) == 3",
};

static void readsTheBattle(void **state)
{
    for (int i = 0; i < COUNT_OF(FACTS); i++) {
        expectTrue(*state, FACTS[i]);
    }
    assert_int_equal(((World *)*state)->diagnostics.list.count, 0);
}

static void readsTheSameWithOtherIdsAndAnotherOrigin(void **state)
{
    renumberWorld(*state);
    readsTheBattle(state);
}

static void aHiddenEntityDoesNotExist(void **state)
{
    World *world = *state;
    world->battle.entities.items[WORLD_IMP] = (Entity){.gone = true, .side = SIDE_GHOSTS};
    expectTrue(world, "other == nil and target == nil and count() == 4 and not at.unit");
}

static void theDeadCanBeReadButAreNotListed(void **state)
{
    World *world = *state;
    world->battle.entities.items[WORLD_IMP].gone = true;
    expectTrue(world, "not other.alive and other.x == 1 and is_enemy(other) and count() == 4");
}

static void selfIsTheTileOfATerrainsTrigger(void **state)
{
    World *world = *state;
    world->context = (ActionContext){NO_ENTITY, WORLD_MAGE, SIDE_NONE, .at = {2, 2}};
    world->target = NO_ENTITY;
    expectTrue(world, "self.terrain == 'water' and target == self and not (ability or element)");
    world->context.at = (Point){-1, -1};
    expectTrue(world, "self == nil");
}

static void aConditionOfZeroIsFalse(void **state)
{
    World *world = *state;
    expectTrue(world, "vars.bells");
    assert_true(runInWorld(world, worldCondition(world, "vars.unset"), false));
    assert_int_equal(world->result, 0);
}

static void anAmountIsAWholeNumber(void **state)
{
    World *world = *state;
    assert_true(runInWorld(world, worldAmount(world, "damage // 2 -- half"), false));
    assert_int_equal(world->result, 3);
    assert_true(runInWorld(world, worldAmount(world, "self.hp * -1.5"), false));
    assert_int_equal(world->result, -15);
    expectFault(world, worldAmount(world, "damage / 2"),
                "units.yaml:7: the amount must be a whole");
    expectFault(world, worldAmount(world, "'3'"), "must be a number, not string");
    expectFault(world, worldAmount(world, "1 << 40"), "limit of 1000000");
    expectFault(world, worldAmount(world, "0 / 0"), "limit");
}

static void pairsGoesInAFixedOrder(void **state)
{
    renumberWorld(*state);
    runBody(*state, "local t = {[other] = 'g', b = 'e', a = 'd', [2] = 'c', [-1.5] = 'a', 'b',"
                    "[self] = 'f'}; local s = '' for _, v in pairs(t) do s = s .. v end "
                    "assert(s == 'abcdefg', s); s = '' for _, v in next, t do s = s .. v end "
                    "assert(s == 'abcdefg', s); assert(next({}) == nil)");
    expectBodyFault("for _ in pairs{[{}] = 1} do end", "no order");
}

static void sortingIsStable(void **state)
{
    runBody(*state, "local t = {'bb', 'c', 'aa', 'a'} table.sort(t, function(a, b) return #a < #b "
                    "end) assert(table.concat(t, ' ') == 'c a bb aa') table.sort(t) "
                    "table.insert(t, 1, table.remove(t)) assert(table.concat(t) == 'caaabb')");
}

static void badArgumentsAreNamed(void **state)
{
    (void)state;
    expectBodyFault("distance(self)", "second argument of distance() must be an entity or a tile");
    expectBodyFault("units{radius = 1}", "'radius' needs 'near'");
    expectBodyFault("units{side = 'ghost'}", "no side 'ghost'; did you mean 'ghosts'?");
    expectBodyFault("units{1}", "unknown key");
    expectBodyFault("roll(2, 1)", "roll(low, high)");
    expectBodyFault("return units{}[1].hpp", "an entity has no 'hpp'; did you mean 'hp'?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORLD_TEST(readsTheBattle),
        WORLD_TEST(readsTheSameWithOtherIdsAndAnotherOrigin),
        WORLD_TEST(aHiddenEntityDoesNotExist),
        WORLD_TEST(theDeadCanBeReadButAreNotListed),
        WORLD_TEST(selfIsTheTileOfATerrainsTrigger),
        WORLD_TEST(aConditionOfZeroIsFalse),
        WORLD_TEST(anAmountIsAWholeNumber),
        WORLD_TEST(pairsGoesInAFixedOrder),
        WORLD_TEST(sortingIsStable),
        cmocka_unit_test(badArgumentsAreNamed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
