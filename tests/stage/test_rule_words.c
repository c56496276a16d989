/* The sentences that tooltips make from triggers, effects and expressions. */
#include "content/definitions/fields.h"
#include "rules/state/script.h"
#include "stage/cards/expression_words.h"
#include "stage/cards/rule_words.h"
#include "support/fixture.h"

#define X(kind, name, ...) name,
static const char *const EFFECTS[] = {EFFECT_KINDS(X) NULL};
static const char *const TRIGGERS[] = {TRIGGER_KINDS(X) NULL};
static const char *const STAT_WORDS[] = {STATS(X) NULL};
#undef X

static void expectLines(const Strings *strings, const char *before, const char *const *names,
                        const char *after)
{
    for (; *names; names++) {
        Line key = formatLine("%s%s%s", before, *names, after);
        if (!tableGet(&strings->lines, key.text)) {
            fail_msg("a language has no line '%s'", key.text);
        }
    }
}

static void checkLanguage(const Strings *strings, void *context, Diagnostics *diagnostics)
{
    (void)diagnostics;
    *(int *)context += 1;
    expectLines(strings, "effect.", EFFECTS, "");
    expectLines(strings, "does.", EFFECTS, "");
    expectLines(strings, "when.", TRIGGERS, "");
    expectLines(strings, "stat.", STAT_WORDS, "_change");
    expectLines(strings, "trait.", TRAIT_NAMES, "");
    const Point mask[] = {{0, 0}, {0, 1}};
    for (int shape = SHAPE_CIRCLE; shape <= SHAPE_MASK; shape++) {
        Ability ability = {.shape = (Shape)shape, .area = 2, .jumps = 2, .mask = {mask, 2}};
        assert_non_null(strchr(describeReach(strings, &ability, 0).text, '2'));
    }
}

static void everyKindHasItsLineInEveryLanguage(void **state)
{
    Fixture *fixture = *state;
    needContent(fixture);
    int languages = 0;
    checkLanguages(&fixture->files, ALL_LANGUAGES, checkLanguage, &languages,
                   &fixture->diagnostics);
    assert_int_equal(fixture->diagnostics.errors, 0);
    assert_true(languages >= 2);
}

/* Ignores the difference between ordinary and no-break spaces. */
static void expectText(Line found, const char *expected)
{
    for (char *space; (space = strstr(found.text, NO_BREAK_SPACE));) {
        *space = ' ';
        memmove(space + 1, space + 2, strlen(space + 2) + 1);
    }
    assert_string_equal(found.text, expected);
}

typedef struct Sentences {
    const char *trigger, *english, *german;
} Sentences;

static const Sentences TRIGGER_CASES[] = {
    {"when: hurt, if: 'other and distance(self, other) == 1',"
     " actions: [{do: damage, to: other, amount: 2, element: thorn}]",
     "When hurt, if the attacker is adjacent: 2 thorn damage to the attacker",
     "Bei erlittenem Schaden, falls die angreifende Einheit direkt daneben steht: "
     "2 Schaden (Dornen) für die angreifende Einheit"},
    {"when: hit, actions: [{do: heal, to: self, amount: damage // 2}]",
     "On dealing damage: heals this unit by half the damage",
     "Bei ausgeteiltem Schaden: heilt diese Einheit um die Hälfte des Schadens"},
    {"when: kill, type: wisp, element: fire, chance: 50, times: 1,"
     " actions: [{do: actions, amount: 1}]",
     "On a kill, if the victim is of the type Wisp and it is fire damage (50% chance, only once): "
     "1 more action for this unit",
     NULL},
    {"when: turn, actions: [{do: spawn, type: wisp}]",
     "At the start of its turn: brings Wisp onto a free tile near this unit", NULL},
    {"when: round, round: 2, every: 3,"
     " actions: [{do: status, status: dizzy, rounds: 2, radius: 2, affects: [enemy]}]",
     "Every 3 rounds from round 2: Dizzy (Aim −40% · 2 rounds) for enemies within 2 tiles", NULL},
    {"when: death, side: wizards, actions: [{do: terrain, type: fire, to: other, rounds: 2}]",
     "When killed, if the killer belongs to Wizards: "
     "turns the ground under the killer into Fire (2 rounds)",
     NULL},
    {"when: hit, actions: [{do: pull, to: other, amount: 1, if: target.hp <= 5}]",
     "On dealing damage: pulls the victim closer by 1 tile (if the target has at most 5 HP)", NULL},
};

static void expectTrigger(Fixture *fixture, int index, const char *language, const char *expected)
{
    Strings strings;
    assert_true(loadStrings(&strings, &fixture->files, language, &fixture->diagnostics));
    const EntityType *type =
        findData(fixture->content, CATALOGUE_UNITS, formatLine("case_%d", index).text);
    const Trigger *trigger = type->features.triggers.items;
    Wording wording = {&strings, fixture->content, NULL};
    expectText(
        formatLine("%s: %s", describeOccurrence(&wording, trigger, CARRIER_UNIT).text,
                   describeAction(&wording, trigger, CARRIER_UNIT, trigger->actions.items).text),
        expected);
    freeStrings(&strings);
}

static void triggersReadAsSentences(void **state)
{
    Fixture *fixture = *state;
    Arena arena = {0};
    const char *units = "";
    for (int i = 0; i < COUNT_OF(TRIGGER_CASES); i++) {
        units = arenaFormat(&arena, "%scase_%d: {extends: white_ghost, triggers: [{%s}]}\n", units,
                            i, TRIGGER_CASES[i].trigger);
    }
    writeTestFile(fixture, "data/units.yaml", units);
    freeArena(&arena);
    needContent(fixture);
    for (int i = 0; i < COUNT_OF(TRIGGER_CASES); i++) {
        expectTrigger(fixture, i, "en", TRIGGER_CASES[i].english);
        if (TRIGGER_CASES[i].german) {
            expectTrigger(fixture, i, "de", TRIGGER_CASES[i].german);
        }
    }
}

static void loadEnglish(Fixture *fixture, Strings *strings)
{
    needContent(fixture);
    assert_true(loadStrings(strings, &fixture->files, "en", &fixture->diagnostics));
}

static void onlyCertainFormsOfExpressionArePutIntoWords(void **state)
{
    static const char *const WORDED[][2] = {
        {"distance(other,self)<=3", "B is at most 3 tiles away"},
        {" damage >= 4 and self.hp < 10 ", "the damage is at least 4 and A has less than 10 HP"},
        {"self.hp * 2 <= self.max_hp and other:has_tag('undead')",
         "A is at half health or less and B counts as undead"},
        {"other and ability and distance(self, other) == 1", "a spell caused it and B is adjacent"},
        {"other ~= nil and round >= 3 and other.vars.keys > 0",
         "the round is at least 3 and “keys” is more than 0 for B"},
        {"round >= self.vars.ready", "the round has reached “ready”"},
        {"round % 2 == 1", "it is round 1, 3, 5 and so on"},
        {"self.hp < self.max_hp / 2", "A is below half health"},
        {"not self:has_status('burning')", "A lacks the status Burning"},
        {"other and vars.bells ~= 2", "someone else is involved and “bells” is not 2"}};
    static const char *const QUOTED[] = {"damage > 3 or other",
                                         "damage > 3 + 1",
                                         "damage > 3.5",
                                         "damage > 0x10",
                                         "damaged > 3",
                                         "not other",
                                         "round % 0 == 0",
                                         "other ~= nil or damage > 1",
                                         "self.hp < other.max_hp",
                                         "self.hp < self.max_hp - 3",
                                         "other.hp_bonus > 1",
                                         "distance(self, self) == 1",
                                         "damage > 99999999999",
                                         "other and",
                                         "vars. > 1",
                                         "name == '{text} %s %n'",
                                         ""};
    Strings strings;
    loadEnglish(*state, &strings);
    const Parties parties = {"A", "B", "C", false};
    for (int i = 0; i < COUNT_OF(WORDED); i++) {
        expectText(describeCondition(&strings, needContent(*state), &parties, WORDED[i][0]),
                   WORDED[i][1]);
    }
    for (int i = 0; i < COUNT_OF(QUOTED); i++) {
        expectText(describeCondition(&strings, needContent(*state), &parties, QUOTED[i]),
                   formatLine("“%s” holds", QUOTED[i]).text);
    }
    static const char *const AMOUNTS[][2] = {
        {"damage*3", "3 times the damage"},
        {"damage // 2 + 1", "half the damage plus 1"},
        {"6 - damage // 3", "6 minus a third of the damage"},
        {"2 * distance(self, other)", "2 times the distance to B"},
        {"2 * damage // 3", "“2 * damage // 3”"},
        {"1 - damage - 2", "“1 - damage - 2”"},
        {"damage + 1.5", "“damage + 1.5”"}};
    for (int i = 0; i < COUNT_OF(AMOUNTS); i++) {
        expectText(describeFormula(&strings, &parties, AMOUNTS[i][0]), AMOUNTS[i][1]);
    }
    freeStrings(&strings);
}

/* Each variant of each effect has its line, and fills every placeholder in it. */
static void noEffectShowsAKeyOrAPlaceholder(void **state)
{
    Fixture *fixture = *state;
    const Content *content = needContent(fixture);
    const Script script = {.source = "x"};
    for (int language = 0; language < 2; language++) {
        Strings strings;
        assert_true(
            loadStrings(&strings, &fixture->files, language ? "de" : "en", &fixture->diagnostics));
        Wording wording = {&strings, content, NULL};
        for (int i = 0; i < EFFECT_KIND_COUNT * 16; i++) {
            Effect effect = {.kind = (EffectKind)(i / 16),
                             .to = i & 1 ? TO_OTHER : TO_DEFAULT,
                             .radius = i & 2,
                             .formula = i & 4 ? &script : NULL,
                             .amount = {1, 2}};
            if (i & 8) {
                effect.element = effect.tag = "fire";
                effect.side = GHOSTS_ID;
                effect.condition = &script;
                effect.type = findData(content, CATALOGUE_UNITS, "wisp");
                effect.status = findData(content, CATALOGUE_STATUSES, "burning");
            }
            Trigger trigger = {.when = (TriggerKind)(i % TRIGGER_KIND_COUNT)};
            Carrier carrier = (Carrier)(i / TRIGGER_KIND_COUNT % 4);
            assert_null(strpbrk(describeOccurrence(&wording, &trigger, carrier).text, "{}._"));
            assert_null(strpbrk(describeAction(&wording, &trigger, carrier, &effect).text, "{}._"));
            assert_null(
                strpbrk(describeSpellEffect(&wording, &(Ability){0}, &effect).text, "{}._"));
        }
        freeStrings(&strings);
    }
}

static void anObjectThatChangesItselfSaysSoPlainly(void **state)
{
    Fixture *fixture = *state;
    Strings strings;
    loadEnglish(fixture, &strings);
    Effect change = {.kind = EFFECT_DOOR,
                     .type = findData(fixture->content, CATALOGUE_OBJECTS, "open_door")};
    expectText(describeAction(&(Wording){&strings, fixture->content, NULL},
                              &(Trigger){.when = WHEN_USE}, CARRIER_OBJECT, &change),
               "turns into Open door");
    freeStrings(&strings);
}

static void aStatusListsItsStatsAndDefences(void **state)
{
    Fixture *fixture = *state;
    writeTestFile(fixture, "data/statuses.yaml",
                  "stone: {name: Stone, armour: 2, power: -1, traits: [anchored],"
                  " resists: {fire: 50, sonic: -25}, immune: [burning]}");
    Strings strings;
    loadEnglish(fixture, &strings);
    Wording wording = {&strings, fixture->content, NULL};
    const Status *stone = findData(fixture->content, CATALOGUE_STATUSES, "stone");
    expectText(describeStatusDetails(&wording, stone, 0, 2),
               "Power −1 · Armour +2 · Cannot be moved · Takes 50% less fire damage · "
               "Takes 25% more sonic damage · Immune to Burning · 2 rounds");
    const Status *dizzy = findData(fixture->content, CATALOGUE_STATUSES, "dizzy");
    expectText(describeAura(&wording, &(Aura){dizzy, 2, TARGET_ENEMY, "undead"}, CARRIER_UNIT),
               "Aura for enemies within 2 tiles (undead only): Dizzy (Aim −40%).");
    freeStrings(&strings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(everyKindHasItsLineInEveryLanguage),
        FIXTURE_TEST(triggersReadAsSentences),
        FIXTURE_TEST(onlyCertainFormsOfExpressionArePutIntoWords),
        FIXTURE_TEST(noEffectShowsAKeyOrAPlaceholder),
        FIXTURE_TEST(anObjectThatChangesItselfSaysSoPlainly),
        FIXTURE_TEST(aStatusListsItsStatsAndDefences),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
