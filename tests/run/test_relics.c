/* The game's own relics, scars, elite modifiers and tiers do what their help says. Each example is
 * played twice, and its outcome must appear with the relic and not without it. */
#include <string.h>

#include "run/effects.h"
#include "run/run_test.h"

/* The units have pinned numbers, so that only a change to a relic changes an outcome. */
static const char UNITS[] =
    "hero: {name: Hero, sprite: andy, side: wizards, hp: 20, ap: 4, move: 4, tags: [wizard],\n"
    "  abilities: [t_zap, t_sear, t_shove, t_light, t_chill, t_watch, t_call, t_smite]}\n"
    "pet: {extends: hero, hp: 4, tags: [summon], traits: [bystander]}\n"
    "spook: {extends: hero, side: ghosts, hp: 10, tags: [], traits: [crosses_slime],\n"
    "  abilities: [t_zap, t_hex, t_smite]}\n"
    "runt: {extends: spook, hp: 2}\n";

static const char ABILITIES[] =
    "t_zap: {name: Zap, targets: [enemy, ally, obstacle], range: 6,\n"
    "  effects: [{do: damage, amount: 2}]}\n"
    "t_smite: {extends: t_zap, effects: [{do: damage, amount: 20}]}\n"
    "t_sear: {extends: t_zap, effects: [{do: damage, amount: 2, element: fire}]}\n"
    "t_shove: {extends: t_zap, effects: [{do: push, amount: 1}]}\n"
    "t_light: {extends: t_zap, effects: [{do: status, status: burning}]}\n"
    "t_chill: {extends: t_zap, effects: [{do: status, status: frozen}]}\n"
    "t_hex: {extends: t_zap, targets: [tile], delay: 1}\n"
    "t_watch: {name: Watch, effects: [{do: status, status: watching}]}\n"
    "t_call: {name: Call, targets: [empty], range: 6, effects: [{do: spawn, type: pet}]}\n";

/* The unit on one tile casts at another, or moves there. */
typedef struct Step {
    const char *verb;
    Point from, to;
} Step;

typedef struct Example {
    const char *relic;
    const char *rows; /* H hero, P pet, G spook, R runt; the elite is the spook on X */
    const char *outcome;
    Step steps[8];
} Example;

/* clang-format off */
#define DO(verb, from, to) {"t_" #verb, {from, 0}, {to, 0}}
#define MOVE(from, to) {"move", {from, 0}, {to, 0}}
#define END {"end", {0, 0}, {0, 0}}

static const Example EXAMPLES[] = {
    {"box_of_matches", "H.GG", "spook 2,0 hp5 burning; spook 3,0 hp8;", {DO(zap, 0, 2), DO(zap, 0, 3), END}},
    {"warming_pan", "H.RG", "spook 3,0 hp9; fire 2,0;", {DO(zap, 0, 2)}},
    {"oven_gloves", "H*.G", "hero 1,0 hp20 ap5;", {MOVE(0, 1), END, END}},
    {"bellows", "H.R.GG", "spook 4,0 hp10 burning; spook 5,0 hp10;", {DO(light, 0, 2), DO(zap, 0, 2)}},
    {"fire_poker", "HG.G", "spook 2,0 hp8 burning; spook 3,0 hp8;", {DO(light, 0, 1), DO(shove, 0, 1)}},
    {"toasting_fork", "HRRG", "hero 0,0 hp20 ap1;", {DO(light, 0, 1), DO(light, 0, 2), DO(zap, 0, 1), DO(zap, 0, 2)}},
    {"leaky_oil_can", "HG..", "oil 1,0; oil 2,0; oil 3,0;", {DO(shove, 0, 1)}},

    {"peppermint", "HGG", "spook 1,0 hp10 frozen; spook 2,0 hp10;", {{0}}},
    {"snow_globe", "H.R.GG", "spook 4,0 hp10 frozen; spook 5,0 hp10; ice 1,0; ice 2,0; ice 3,0;", {DO(zap, 0, 2)}},
    {"cold_shoulder", "H.G", "spook 2,0 hp9 frozen;", {END, DO(zap, 2, 0)}},
    {"ice_pick", "H.G", "spook 2,0 hp3;", {DO(chill, 0, 2), DO(zap, 0, 2), DO(zap, 0, 2)}},
    {"toffee_hammer", "GHG", "hero 1,0 hp20 ap1;$", {DO(chill, 1, 2), DO(shove, 1, 2), DO(shove, 1, 2)}},
    {"weather_glass", "H.G", "hero 0,0 hp20 ap3 watching;", {DO(chill, 0, 2)}},
    {"ice_skates", "H.G....", "spook 5,0 hp10;", {DO(shove, 0, 2)}},

    {"crash_helmet", "HGH", "spook 1,0 hp5; hero 2,0 hp20", {DO(shove, 0, 1)}},
    {"boxing_glove", "H.G..", "hero 2,0 hp20 ap2; spook 3,0", {MOVE(0, 1), MOVE(1, 2)}},
    {"desk_toy", "H..GG...", "spook 1,0 hp7; spook 6,0 hp7;", {DO(shove, 0, 3)}},
    {"dinner_gong", "G..GHG", "spook 0,0 hp10; spook 3,0 hp9; hero 4,0 hp20 ap3; spook 5,0 hp7;", {DO(shove, 4, 5)}},
    {"rolling_pin", "HG", "hero 0,0 hp3", {DO(shove, 0, 1), END, DO(smite, 1, 0)}},
    {"skittle", "GHR", "hero 1,0 hp20 ap4;", {DO(shove, 1, 2)}},
    {"blunderbuss", "..H.G", "hero 1,0 hp20 ap2; spook 4,0 hp5;", {DO(zap, 2, 4), DO(zap, 1, 4)}},

    {"alarm_clock", "H..G", "spook 2,0 hp8;", {END, MOVE(3, 2)}},
    {"mousetrap", "H.G", "spook 2,0 hp8;", {END, DO(zap, 2, 0), DO(zap, 2, 0)}},
    {"picnic_hamper", "HPP.G", "pet 1,0 hp4 braced; pet 2,0 hp4;", {DO(watch, 0, 0)}},
    {"opera_glasses", "H..G", "spook 2,0 hp2;", {DO(watch, 0, 0), END, MOVE(3, 2), END, DO(zap, 0, 2), DO(zap, 0, 2)}},
    {"cuckoo_clock", "H....G", "spook 2,0 hp6;", {DO(watch, 0, 0), END, MOVE(5, 2)}},
    {"police_whistle", "H....G", "spook 4,0 hp8", {DO(watch, 0, 0), END, MOVE(5, 1)}},
    {"nightcap", "H.G", "hero 0,0 hp20 ap5;", {DO(watch, 0, 0), END, END}},

    {"jam_jar", "HH..G", "spook 4,0 hp10; tame_wisp 2,0 hp3;$", {{0}}},
    {"butterfly_net", "HRRG", "spook 3,0 hp10; tame_wisp 1,0 hp3;$", {DO(zap, 0, 1), DO(zap, 0, 2)}},
    {"party_cracker", "HPG", "hp20 ap0; spook 2,0 hp7;", {END, DO(smite, 2, 1)}},
    {"jack_in_the_box", "H.G...", "spook 4,0", {DO(call, 0, 1)}},
    {"rubber_bone", "H...PPG", "pet 4,0 hp4 watching; pet 5,0 hp4;", {DO(watch, 0, 0)}},
    {"teddy_bear", "HP.HG", "hero 0,0 hp20 ap0 braced; pet 1,0 hp4; hero 3,0 hp20 ap0;", {END}},
    {"top_hat", "H..G", "ap3; spook 3,0 hp10; pet 1,0 hp2; pet 2,0 hp4;", {DO(call, 0, 1), DO(call, 0, 2)}},

    {"wellingtons", "H..G", "hero 1,0 hp20 ap0 braced;", {MOVE(0, 1), END}},
    {"jelly_mould", "H.RG", "spook 3,0 hp7;", {DO(zap, 0, 2), DO(zap, 0, 2)}},
    {"garden_snail", "H.G", "slime_pool 1,0", {DO(shove, 0, 2)}},
    {"salt_cellar", "HG~", "spook 2,0 hp6;", {DO(shove, 0, 1), END}},
    {"tin_of_treacle", "HG~", "hero 0,0 hp20", {END, DO(hex, 1, 0), END, DO(shove, 0, 1), END}},
    {"plum_pudding", "H.RG", "spook 3,0 hp10 burning;", {DO(sear, 0, 2), DO(sear, 0, 2)}},
    {"marsh_lantern", "H~~G", "spook 3,0 hp10; tame_wisp 1,0 hp3;$", {DO(zap, 0, 1), DO(zap, 0, 2)}},

    {"pocket_watch", "H.G", "ap5;", {{0}}},
    {"pocket_watch", "H.G", "ap3;", {END, END, END, END}},
    {"smelling_salts", "H.G", "hero 0,0 hp1 ", {END, DO(smite, 2, 0)}},
    {"poison_pen", "H.GG", "spook 2,0 hp8; spook 3,0 hp5;", {DO(zap, 0, 2), END, DO(zap, 2, 3)}},

    {"bad_knee", "PH.G", "hero 1,0", {DO(shove, 0, 1)}},
    {"cracked_spectacles", "H....GG", "spook 5,0 hp10;", {DO(zap, 0, 5)}},
    {"slow_starter", "H.G", "ap3 braced;", {{0}}},
    {"jumpy", ".H.G", "hero 0,0 hp18", {END, DO(zap, 3, 1)}},
    {"glass_jaw", "H.G", "hp18 ap3", {END, DO(zap, 2, 0), END}},
    {"guilty_conscience", "HRRG", "spook 3,0 hp10; wisp 1,0 hp3;$", {DO(zap, 0, 1), DO(zap, 0, 2)}},
    {"fear_of_the_dark", "HP..H.G", "hero 0,0 hp18 ap0; pet 1,0 hp4; hero 4,0 hp16", {END, DO(zap, 6, 0), DO(zap, 6, 4)}},
    {"hay_fever", "GHP...", "spook 0,0 hp10; hero 1,0 hp20 ap0; pet 4,0", {END}},

    {"elite_armoured", "H.X", "spook 2,0 hp15;", {DO(zap, 0, 2)}},
    {"elite_leaden", "HX.", "spook 1,0 hp18;", {DO(shove, 0, 1)}},
    {"elite_shielded", "H.X", "spook 2,0 hp14;", {DO(zap, 0, 2), DO(zap, 0, 2), END, END, DO(zap, 0, 2), DO(zap, 0, 2)}},
    {"elite_furious", "H.X", "hero 0,0 hp15", {DO(zap, 0, 2), END, DO(zap, 2, 0)}},
    {"elite_commanding", "H.GX", "hero 0,0 hp14", {END, DO(zap, 2, 0), DO(zap, 3, 0)}},
    {"elite_teeming", "HX.G", "wisp 1,0 hp3; wisp 2,0 hp3;", {DO(smite, 0, 1)}},
    {"elite_dreadful", "H.X", "weak_at_the_knees", {{0}}},
    {"elite_hungry", "H.X", "spook 2,0 hp17;", {DO(zap, 0, 2), DO(zap, 0, 2), END, DO(zap, 2, 0)}},

    {"tier_ectoplasm", "HRG", "slime_pool 1,0", {DO(zap, 0, 1)}},
    {"tier_old_money", "H.X", "spook 2,0 hp8;", {END, END, END, END, DO(zap, 0, 2), DO(zap, 0, 2), DO(zap, 0, 2)}},
    {"tier_clammy_hands", "H.G", "shivering", {END, DO(zap, 2, 0), END}},
    {"tier_mourning", "HR.GG", "spook 3,0 hp10 braced; spook 4,0 hp10;", {DO(zap, 0, 1)}},
    {"tier_cornered", "H.G", "hero 0,0 hp17", {DO(zap, 0, 2), DO(zap, 0, 2), DO(zap, 0, 2), END, DO(zap, 2, 0)}},
    {"tier_witching_hour", "H.G", "bewitched", {END, END, END, END, END, END, END, END}},
};
/* clang-format on */

/* Every entity with its statuses, then the ground that has changed, and then a '$'. */
static Line describeBattle(const Battle *battle)
{
    Line text = {""};
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (entity->gone) {
            continue;
        }
        appendText(&text, formatLine(" %s %d,%d hp%d", entity->type->id, entity->at.x, entity->at.y,
                                     entity->hp)
                              .text);
        appendText(&text, hasTag(battle, id, "wizard") ? formatLine(" ap%d", entity->ap).text : "");
        AttachmentList held = attachmentsOf(battle, id);
        for (int i = 0; i < held.count; i++) {
            const Status *status = held.items[i].status;
            appendText(&text, status->isRelic ? "" : formatLine(" %s", status->id).text);
        }
        appendText(&text, ";");
    }
    for (int i = 0; i < battle->changes.count; i++) {
        const TerrainChange *change = &battle->changes.items[i];
        appendText(
            &text,
            formatLine(" %s %d,%d;", change->now.terrain->id, change->at.x, change->at.y).text);
    }
    appendText(&text, "$");
    return text;
}

/* The relic, which may be NULL, goes to the spook on X if there is one, and else to its holder. */
static void setUpExample(Fixture *f, const Example *example, const Relic *relic)
{
    enum { ON_ELITE = HELD_BY_GHOSTS + 1 };
    const char *held[] = {
        [HELD_BY_WIZARDS] = "", [HELD_BY_SIDE] = "", [HELD_BY_GHOSTS] = "", [ON_ELITE] = ""};
    if (relic) {
        held[strchr(example->rows, 'X') ? ON_ELITE : (int)relic->holder] = relic->status.id;
    }
    startBattle(f, example->rows,
                formatLine("  H: {type: hero, relics: [%s]}\n  X: {type: spook, relics: [%s]}\n"
                           "  P: pet\n  G: spook\n  R: runt\n"
                           "sides: {wizards: {relics: [%s]}, ghosts: {relics: [%s]}}",
                           held[HELD_BY_WIZARDS], held[ON_ELITE], held[HELD_BY_SIDE],
                           held[HELD_BY_GHOSTS])
                    .text);
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
}

/* A step may be refused, or have nobody to take it, as that can be just what the relic changes. */
static Line playExample(Fixture *f, const Example *example, const Relic *relic)
{
    setUpExample(f, example, relic);
    for (int i = 0; i < COUNT_OF(example->steps) && example->steps[i].verb; i++) {
        const Step *step = &example->steps[i];
        EntityId unit = unitAt(&f->battle, step->from);
        if (strcmp(step->verb, "end") == 0) {
            endTurn(f);
        } else if (unit != NO_ENTITY && strcmp(step->verb, "move") == 0) {
            moveTo(f, unit, step->to.x, step->to.y);
        } else if (unit != NO_ENTITY) {
            castAt(f, unit, step->verb, step->to.x, step->to.y);
        }
    }
    return describeBattle(&f->battle);
}

static bool showsItsOutcome(Fixture *f, const Example *example)
{
    const Relic *relic = findData(f->content, CATALOGUE_RELICS, example->relic);
    assert_non_null(relic);
    Line with = playExample(f, example, relic);
    Line without = playExample(f, example, NULL);
    bool shows = strstr(with.text, example->outcome) && !strstr(without.text, example->outcome);
    if (!shows) {
        print_error("%s should lead to '%s'\n  with it:%s\n  without:%s\n", example->relic,
                    example->outcome, with.text, without.text);
    }
    return shows;
}

static bool hasExample(const Relic *relic)
{
    for (int i = 0; i < COUNT_OF(EXAMPLES); i++) {
        if (strcmp(EXAMPLES[i].relic, relic->status.id) == 0) {
            return true;
        }
    }
    return false;
}

static int countMistakesInBattle(Fixture *f)
{
    int mistakes = 0;
    for (int i = 0; i < COUNT_OF(EXAMPLES); i++) {
        mistakes += !showsItsOutcome(f, &EXAMPLES[i]);
    }
    FOR_EACH_RECORD (Relic, relic, f->content, CATALOGUE_RELICS) {
        bool worksInBattle = relic->onGain.count + relic->afterFight.count == 0;
        if (relic->source != RELIC_NOT_FOUND && worksInBattle && !hasExample(relic)) {
            print_error("%s has no example\n", relic->status.id);
            mistakes++;
        }
    }
    return mistakes;
}

static void checkRelicsOfTheRun(const Content *content)
{
    const RunWizard *squad[] = {findData(content, CATALOGUE_WIZARDS, "andy"),
                                findData(content, CATALOGUE_WIZARDS, "danny"),
                                findData(content, CATALOGUE_WIZARDS, "izzy")};
    Run run = {0};
    startRun(&run, content,
             &(RunSetup){.definition = findData(content, CATALOGUE_RUNS, "haunted_house"),
                         .squad = {squad, COUNT_OF(squad)}});
    const Relic *bank = findData(content, CATALOGUE_RELICS, "piggy_bank");
    const Relic *teapot = findData(content, CATALOGUE_RELICS, "teapot");
    Random random = seedRandom(1, STREAM_AI);
    int coins = run.coins;
    applyRunEffects(&run, bank->afterFight, -1, &random);
    assert_int_equal(run.coins, coins + 12);
    changeHealth(&run, 1, -9);
    applyRunEffects(&run, teapot->afterFight, -1, &random);
    assert_int_equal(run.squad.items[1].wounds, 7);
    gainRelic(&run, findData(content, CATALOGUE_RELICS, "monkeys_paw"));
    assert_int_equal(run.squad.items[0].scars.count + run.squad.items[1].scars.count +
                         run.squad.items[2].scars.count,
                     1);
    freeRun(&run);
}

static void eachRelicDoesWhatItsHelpSays(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml", UNITS);
    writeTestFile(f, "data/abilities.yaml", ABILITIES);
    checkRelicsOfTheRun(needContent(f));
    assert_int_equal(countMistakesInBattle(f), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {SHIPPED_TEST(eachRelicDoesWhatItsHelpSays)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
