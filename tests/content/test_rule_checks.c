/* Rules that could do nothing are refused or warned of, and those that work are not. */
#include "support/fixture.h"

#include "content/checks/playability.h"

typedef struct Case {
    const char *file, *text;
    const char *message; /* NULL for none */
} Case;

#define SPELL(fields) "abilities", "s: {name: S, " fields "}"
#define SHOT(effect) \
    SPELL("targets: enemy, range: 3, effects: [{do: damage, amount: 1}, {do: " effect "}]")
#define ON(when, action) "triggers: {when: " when ", actions: {do: " action "}}"
#define UNIT(fields) "units", "u: {extends: wisp, " fields "}"
#define OBJECT(fields) "objects", "o: {extends: tombstone, " fields "}"
#define TERRAIN(fields) "terrain", "t: {name: T, " fields "}"
#define HEAL "heal, amount: 1"

static void expectMessage(Fixture *f, const char *subject, const char *message)
{
    if (message && f->diagnostics.list.count == 0) {
        fail_msg("nothing was said of %s", subject);
    } else if (message) {
        expectDiagnostic(f, message);
    } else if (f->diagnostics.list.count > 0) {
        fail_msg("%s: %s", subject, f->diagnostics.list.items[0].message);
    }
    freeDiagnostics(&f->diagnostics);
}

static void checkCases(Fixture *f, const Case *cases, int count, bool loads)
{
    for (int i = 0; i < count; i++) {
        Line name = formatLine("data/%s.yaml", cases[i].file);
        writeTestFile(f, name.text, cases[i].text);
        if (tryContent(f) != loads) {
            printDiagnostics(&f->diagnostics, stderr);
            fail_msg("wrongly %s: %s", loads ? "refused" : "accepted", cases[i].text);
        }
        if (loads) {
            checkContentPlayability(f->content, &f->diagnostics);
        }
        expectMessage(f, cases[i].text, cases[i].message);
        writeTestFile(f, name.text, "");
    }
}

static void whatCannotWorkAnywhereIsRefused(void **state)
{
    const Case cases[] = {
        {SHOT("heal, amount: 7-3"), "'amount' must be a whole number, or a range"},
        {SHOT("heal, amount: -1"), "from 0 to 9999"},
        {SHOT("heal, amount: distance(self, other)"), "with a comma needs quotes"},
        {SHOT(HEAL ", area: 2"), "an action takes 'radius'"},
        {SHOT(HEAL ", radius: 2"), "'radius' needs 'to: self'"},
        {SHOT(HEAL ", to: self, at: [1, 1]"), "give 'to' or 'at', but not both"},
        {SHOT("win, to: self"), "'win' has no use for 'to'"},
        {SHOT("look, at: [1, 1]"), "only a map's own trigger"},
        {SHOT("terrain, type: wisp"), "there is no terrain 'wisp'"},
        {SHOT("give, relic: burning"), "there is no relic 'burning'"},
        {SHOT("side, side: gosts"), "did you mean 'ghosts'?"},
        {SHOT("set, name: a-b, amount: 1"), "up to 31 letters, digits and _"},
        {SHOT("set, name: a2345678901234567890123456789012, amount: 1"), "up to 31"},
        {SPELL("shape: cone, effects: []"), "a cone needs an 'area'"},
        {SPELL("shape: chain, area: 2, effects: []"), "needs 'jumps'"},
        {SPELL("shape: mask, effects: []"), "needs a 'mask'"},
        {SPELL("mask: [xx, x], effects: []"), "row 2 of the mask has 1 tile,"},
        {SPELL("mask: [xx], effects: []"), "no middle tile"},
        {SPELL("mask: [x@+], effects: []"), "2 targets"},
        {SPELL("mask: [xox], effects: []"), "may hold only"},
        {SPELL("mask: xxx xxx xxx, effects: []"), "write 'mask: |'"},
        {UNIT(ON("spent", HEAL)), "cannot have a trigger on 'spent'"},
        {UNIT(ON("turn, element: fire", HEAL)), "'turn' has no use for 'element'"},
        {UNIT(ON("turn", HEAL ", to: other")), "there is no other"},
        {UNIT("resists: {fire: 101}"), "'fire' must be a whole number from -1000 to 100"},
        {UNIT("resists: [fire]"), "'resists' must be"},
        {UNIT("side: ghost"), "did you mean 'ghosts'?"},
        {OBJECT(ON("use", "attack, to: other")), "needs self to be a unit"},
        {OBJECT("auras: {status: warded, affects: ally}"), "have no allies"},
        {TERRAIN(ON("enter, times: 1", HEAL)), "terrain cannot count"},
        {TERRAIN("auras: {status: warded, radius: 2}"), "only the unit on it"},
        {"relics", "burning: {name: B}", "already an id in data/statuses.yaml"},
        {"sides", "ghosts: null", "cannot be removed"}};
    checkCases(*state, cases, COUNT_OF(cases), false);
}

static void whatDoesNothingIsWarnedOf(void **state)
{
    const Case cases[] = {
        {SHOT(HEAL ", affects: ally"), "can never work on what 's' is aimed at"},
        {SHOT(HEAL ", to: self, radius: 1, affects: door"), "does nothing to what this 'affects'"},
        {SHOT(HEAL ", type: lantern"), "can never work on 'lantern'"},
        {SHOT("actions, amount: -1"), "an enemy has no actions on the caster's turn"},
        {SPELL("targets: tile, range: 2, effects: {do: actions, amount: -1, affects: enemy}"),
         "a status with 'ap'"},
        {UNIT(ON("turn", "actions, amount: -1, radius: 2, affects: enemy")), "a status with 'ap'"},
        {UNIT(ON("enemy_move", "actions, amount: 1")), "self has no actions on an enemy's turn"},
        {SPELL("targets: enemy, range: 2, effects: {do: teleport}"), "needs a free tile"},
        {SPELL("effects: {do: spawn, type: wisp}"), "needs a free tile"},
        {SPELL("effects: {do: push, amount: 1}"), "when it is aimed at its caster"},
        {SPELL("targets: tile, range: 8, shape: cone, area: 3, effects: {do: kill}"),
         "does not reach a target at its 'range' of 8"},
        {UNIT(ON("death", "attack, to: other")), "self is gone by now"},
        {UNIT(ON("death", "set, to: self, name: n, amount: self.vars.n")), "keeps no variables"},
        {UNIT(ON("enemy_move, type: door", HEAL)), "its 'type' is an object"},
        {UNIT(ON("hurt, if: other.side == 'wizzards'", HEAL)), "did you mean 'wizards'?"},
        {UNIT(ON("hurt, if: \"other:has_tag('wips')\"", HEAL)), "did you mean 'wisp'?"},
        {UNIT(ON("hurt, if: element == 'fier'", HEAL)), "did you mean 'fire'?"},
        {UNIT(ON("hurt, if: amount > 0", HEAL)), "did you mean 'damage'?"},
        {UNIT(ON("turn, side: wizards", HEAL)), "never on that 'side'"},
        {UNIT(ON("hurt", "teleport, to: other")), "other stands on that tile"},
        {"statuses", "a: {name: A, " ON("spawn", HEAL) "}", "no unit is spawned with this status"},
        {SHOT("transform"), "units have nothing to become"},
        {SHOT("transform, type: door"), "a unit can only become a unit"},
        {SHOT("push, amount: 0"), "an 'amount' of 0"},
        {SHOT("kill, tag: wips"), "has the tag 'wips'; did you mean 'wisp'?"},
        {SHOT("dispel, tag: curse"), "no status has the id or tag 'curse'"},
        {SHOT("terrain, type: fire, tag: flamable"), "did you mean 'flammable'?"},
        {SHOT("set, name: unread, amount: 1"), "nothing reads the variable 'unread'"},
        {SHOT("set, name: bells, amount: vars.bels + 1"), "'bels'; did you mean 'bells'?"},
        {SHOT("cast, ability: s"), "leads back to 's'"},
        {SHOT("spawn, type: page, status: burning"), "an object has no statuses"},
        {"abilities",
         "a: {name: A, effects: {do: cast, ability: b}}\nb: {name: B, effects: {do: cast, ability: "
         "a}}",
         "casting 'b' leads back to 'a'"},
        {SPELL("targets: empty, range: 2, effects: {do: kill, to: other}"),
         "never aimed at a unit"},
        {SPELL("targets: ally, range: 2, accuracy: 50, effects: {do: swap}"),
         "'accuracy' does nothing"},
        {SPELL("shape: cone, area: 3, effects: {do: kill}"), "which gives it no direction"},
        {SPELL("targets: enemy, range: 8, shape: line, area: 3, effects: {do: kill}"),
         "does not reach a target at its 'range' of 8"},
        {SPELL("jumps: 2, effects: []"), "it needs 'shape: chain'"},
        {UNIT("resists: {fier: 50}"), "element 'fier'; did you mean 'fire'?"},
        {UNIT("immune: burnig"), "did you mean 'burning'?"},
        {UNIT(ON("hit", "damage, to: other, amount: 1")), "sets off its own trigger on 'hit'"},
        {UNIT(ON("hurt", "damage, amount: 1")), "sets off its own trigger on 'hurt'"},
        {UNIT(ON("hurt", "transform")), "'u' has nothing to become"},
        {UNIT(ON("hurt", "transform, type: door")), "a unit can only become a unit"},
        {UNIT(ON("hurt", "attack")), "does nothing when it works on self"},
        {UNIT(ON("hurt", HEAL ", affects: enemy")), "works only on self"},
        {UNIT(ON("death", HEAL)), "self is gone by now"},
        {UNIT(ON("kill", HEAL ", to: other")), "other is gone by now"},
        {UNIT(ON("turn, if: other ~= nil", HEAL)), "never has any 'other'"},
        {UNIT(ON("pickup", HEAL)), "lacks the trait 'takes_pickups'"},
        {OBJECT(ON("use", HEAL)), "does nothing to this object itself"},
        {OBJECT(ON("hurt", "win")), "with no 'hp' takes no damage"},
        {OBJECT("defence: 5"), "shots at an object always hit"},
        {OBJECT("use_cost: 2"), "'use_cost' does nothing"},
        {TERRAIN("element: fire"), "it deals no 'damage'"},
        {"statuses", "a: {name: A, auras: {status: b}}\nb: {name: B, auras: {status: warded}}",
         "only auras give this status"},
        {"sides", "elves: {name: E, team: wizard}", "did you mean 'wizards'?"}};
    checkCases(*state, cases, COUNT_OF(cases), true);
}

static void intentsAndWhatGoesWithThemMustMakeSense(void **state)
{
#define BOLT(fields) SPELL("targets: enemy, range: 3, effects: {do: damage, amount: 4}, " fields)
    const Case cases[] = {
        {BOLT("intent: locked, delay: 1"), "'intent' does nothing here: a 'delay' turns it off"},
        {BOLT("intent: locked, graze: 1, accuracy: 80"), NULL},
        {BOLT("intent: locked, graze: 1"), NULL},
        {BOLT("intent: aimed, graze: 1"), "'graze' does nothing here"},
        {SPELL("intent: aimed, effects: {do: damage, amount: 4}"), "would hit only its caster"},
        {SPELL("targets: enemy, range: 3, intent: locked, effects: {do: damage, amount: 2-6}"),
         "counts as its middle"},
        {BOLT("sure_hit: true"), "'sure_hit' does nothing here"},
        {BOLT("watch: 2"), "it needs 'targets: self'"},
        {SPELL("targets: empty, range: 3, intent: locked, effects: {do: spawn, type: wisp}"),
         "only a unit can be locked on to"},
        {SPELL("watch: 2, range: 4, effects: {do: " HEAL "}"), "a status that 'reacts'"},
        {SPELL("extends: overwatch, watch: 2, range: 4"), NULL},
        {SPELL("situational: true, effects: {do: " HEAL "}"), "the caster is always a target"},
        {SPELL("intent: aimed, effects: {do: cast, ability: s}"), NULL},
        {SHOT("carry, tag: embers, ability: nip"), "no direction to be carried in"},
        {SHOT(HEAL ", spread: watre"), "no terrain has the id or tag 'watre'; did you mean"},
        {UNIT("traits: invulnerable, " ON("hurt", HEAL)), "an invulnerable unit takes no damage"},
        {TERRAIN("blocks_move: true, slippery: true"), "'slippery' does nothing here"},
        {TERRAIN(ON("hurt, element: fire", "damage, amount: 1, element: fire, spread: t")),
         "sets off its own trigger"},
        {TERRAIN(ON("hurt, element: fire", "damage, amount: 1, spread: t")), NULL}};
    checkCases(*state, cases, COUNT_OF(cases), true);
}

static void whatWorksIsLeftAlone(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/scripts/s.lua", "-- deals 'shadow' damage\nreturn {}");
    Arena arena = {0};
    writeTestFile(f, "data/maps/m.yaml",
                  formatMapFile(&arena, "AX",
                                "  X: {type: wisp, tags: boss}\n" ON(
                                    "round", "set, name: alarm, amount: 1")));
    freeArena(&arena);
    const Case cases[] = {
        {SHOT(HEAL ", affects: self"), NULL},
        {SHOT("kill, tag: BOSS, if: vars.alarm > 0"), NULL},
        {SHOT("cast, ability: s, if: damage < 3"), NULL},
        {SPELL("extends: andy_bolt, targets: ally"), NULL},
        {SPELL("targets: object, range: 1, effects: {do: kill}"), NULL},
        {UNIT("resists: {shadow: 50, fire: null}"), NULL},
        {UNIT(ON("hit", "heal, amount: damage // 2")), NULL},
        {UNIT(ON("hit, element: fire", "damage, to: other, amount: 1")), NULL},
        {UNIT(ON("hurt", "damage, to: other, amount: 1")), NULL},
        {UNIT("ap: 0, abilities: nip, " ON("turn", "actions, amount: 1")), NULL},
        {OBJECT("use_cost: 0, " ON("use", HEAL ", to: other")), NULL},
        {SHOT("spawn, type: wisp"), NULL},
        {SPELL("effects: {do: spawn, type: slime_pool}"), NULL},
        {"abilities", "explosion: {area: 0, effects: {do: spawn, type: wisp}}", NULL},
        {"statuses", "calm: {extends: burning, damage: 0}", NULL},
        {"terrain", "embers: {damage: 0}", NULL},
        {UNIT(ON("enter", "push, amount: 1")), NULL},
        {UNIT(ON("turn, side: ghosts", HEAL)), NULL},
        {UNIT(ON("hurt, if: \"other:has_tag('BOSS') and side == 'ghosts' and element == 'fire'\"",
                 HEAL)),
         NULL},
        {TERRAIN(ON("enter", HEAL)), NULL}};
    checkCases(f, cases, COUNT_OF(cases), true);
}

static void aMapsRulesAreChecked(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml",
                  "far: {extends: wisp, " ON("hurt", "teleport, at: [40, 40]") "}");
    const char *const cases[][2] = {
        {"  X: tombstone\n" ON("use", "win"), "no such object that can be used"},
        {"  X: {type: tombstone, usable: true}\n", "using 'tombstone' does nothing"},
        {"  X: {type: tombstone, usable: true}\n" ON("use", "win"), NULL},
        {"  X: wisp\n" ON("death", "set, name: n, amount: vars.n + 1"), "runs only once"},
        {"  X: wisp\n" ON("death, times: 9", "set, name: n, amount: vars.n + 1"), NULL},
        {"  X: wisp\n" ON("round", "set, name: n, amount: vars.n + 1"), "runs only once"},
        {"  X: wisp\n" ON("round, round: 3", "set, name: n, amount: vars.n + 1"), NULL},
        {"  X: wisp\nobjectives: {goal: banish, text: B, id: b}\n" ON("round",
                                                                      "objective, objective: b"),
         "nothing to reveal"},
        {"  X: far\n", "'at' [40, 40], which is outside this map"},
        {"  X: {type: wisp, side: rats}\nsides: {rats: {neutral: true}}\n"
         "objectives: {goal: survive, rounds: 1, side: rats, text: T}",
         "its objective wins nothing"},
        {"  X: gate\n" ON("round", "door, at: [2, 0]"), "'gate' has nothing to become"},
        {"  X: wisp\n" ON("round", "say, who: andy, mood: hapy, text: T"), "did you mean 'happy'?"},
        {"  X: wisp\n" ON("round", "say, who: andy, mood: happy, text: T"), NULL},
        {"  X: {type: wisp, immune: frosen}\n", "did you mean 'frozen'?"},
        {"  X: wisp\n" ON("set, name: alarm", "win"), "nothing sets the variable 'alarm'"},
        {"  X: {type: wisp, side: imps}\nsides: {imps: {team: ghost}}", "did you mean 'ghosts'?"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        Line path = writeTestFile(f, "t.txt", formatMapFile(&arena, "AwX", cases[i][0]));
        Scenario *scenario = loadScenario(needContent(f), path.text, &f->diagnostics);
        assert_non_null(scenario);
        PlayabilityCache cache = {0};
        checkMapPlayability(&cache, f->content, scenario, "t", &f->diagnostics);
        freePlayability(&cache);
        destroyScenario(scenario);
        freeArena(&arena);
        expectMessage(f, cases[i][0], cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(whatCannotWorkAnywhereIsRefused),
        FIXTURE_TEST(whatDoesNothingIsWarnedOf),
        FIXTURE_TEST(intentsAndWhatGoesWithThemMustMakeSense),
        FIXTURE_TEST(whatWorksIsLeftAlone),
        FIXTURE_TEST(aMapsRulesAreChecked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
