/* --check, --simulate, --new-mod and --render-map, as a script runs them. */
#include <cJSON.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "engine/art.h"
#include "support/fixture.h"

#define DUEL "fog: none\ngrid: |\n  ######\n  #A..r#\n  ######\nlegend: {A: andy, r: red_ghost}\n"

/* These last as long as the fixture's diagnostics. */
typedef struct Output {
    const char *out, *err;
} Output;

static Bytes readBack(Fixture *f, const char *name)
{
    Bytes bytes;
    assert_true(readDiskFile(formatLine("%s/%s", f->folder.text, name).text, MAX_DATA_BYTES,
                             &f->diagnostics.arena, &bytes, &f->diagnostics));
    return bytes;
}

static Output run(Fixture *f, int status, const char *arguments)
{
    const char *command = arenaFormat(&f->diagnostics.arena, "cd '%s' && '%s' %s >out 2>err",
                                      f->folder.text, GAME, arguments);
    int result = system(command); /* NOLINT(cert-env33-c): the shell is what is being imitated */
    Output output = {readBack(f, "out").data, readBack(f, "err").data};
    if (!WIFEXITED(result) || WEXITSTATUS(result) != status || strstr(output.err, "Sanitizer")) {
        fail_msg("%s gave %d:\n%s", arguments, result, output.err);
    }
    return output;
}

static void expectText(const char *text, const char *part)
{
    if (!strstr(text, part)) {
        fail_msg("\"%s\" is not in:\n%s", part, text);
    }
}

/* The path is keys, joined by dots. */
static const cJSON *itemAt(const cJSON *json, const char *path)
{
    for (; *path; path += strspn(path, ".")) {
        Line key = {""};
        appendBytes(&key, path, strcspn(path, "."));
        path += strlen(key.text);
        json = cJSON_GetObjectItemCaseSensitive(json, key.text);
    }
    return json;
}

static int numberAt(const cJSON *json, const char *path)
{
    assert_true(cJSON_IsNumber(itemAt(json, path)));
    return (int)cJSON_GetNumberValue(itemAt(json, path));
}

static void oneRunFindsMistakesInDataArtSoundTextAndMaps(void **state)
{
    Fixture *f = *state;
    writeTestFile(
        f, "m/data/units.yaml",
        "wisp: {hp: 0}\nimp: {extends: red_ghost, sprite: gfx/a.png, voice: sound/a.ogg}");
    writeTestFile(f, "m/data/sprites.yaml", "andy: {columns: 7}");
    writeTestFile(f, "m/gfx/a.png", "not a picture");
    writeTestFile(f, "m/sound/a.ogg", "not a sound");
    writeTestFile(f, "m/data/text/fr/a.yaml", "menu: {bak: Retour}");
    writeTestFile(f, "m/data/maps/a.yaml", "grid: |\n  ###\n  ##\n");
    writeTestFile(f, "m/data/maps/b.yaml", "grid: |\n  A#r\nlegend: {A: andy, r: red_ghost}");
    Output output = run(f, 1, "--check m");
    expectText(output.err, "m/data/units.yaml:1:12: error: 'hp' must be a whole number from 1 to "
                           "9999, not '0'\nwisp: {hp: 0}\n");
    expectText(output.err, "does not divide into 7 columns");
    expectText(output.err, "m/gfx/a.png:1:1: error: expected a PNG");
    expectText(output.err, "m/sound/a.ogg:1:1: error: expected an OGG");
    expectText(output.err, "fr/a.yaml:1:8: error: the game has no line 'menu.bak'");
    expectText(output.err, "maps/a.yaml:3:5: error: this row has 2 tiles");
    expectText(output.err, "maps/b.yaml:2:5: error: no wizard can reach the red_ghost");
    assert_string_equal(output.out, "");
    expectText(run(f, 1, "--mod m --simulate 1").err, "m/data/units.yaml:1:12: error");
}

static void checkPrintsResolvedUnitsAndWarnsOfWhatIsLost(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "m/data/units.yaml",
                  "red_ghost: {hp: 77}\nbog: {extends: red_ghost, move: 3}\nteal_ghost: null");
    writeTestFile(f, "m/data/text/fr/a.yaml", "names: {Red ghost: Rouge, Red gost: Rouge}");
    Output output = run(f, 0, "--check m --json");
    cJSON *json = cJSON_Parse(output.out);
    assert_int_equal(numberAt(json, "units.bog.hp"), 77);
    assert_int_equal(numberAt(json, "units.bog.move"), 3);
    assert_null(itemAt(json, "units.teal_ghost"));
    expectText(output.err, "warning: this map cannot be played with the mod: ");
    expectText(output.err, "a.yaml:1:27: warning: nothing in the data says 'Red gost'");
    assert_null(strstr(output.err, "'Red ghost'"));
    cJSON_Delete(json);
}

static void checkPrintsWhatStandsOnAMap(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "duel.yaml", DUEL);
    cJSON *json = cJSON_Parse(run(f, 0, "--check duel.yaml --json").out);
    assert_int_equal(numberAt(json, "width"), 6);
    assert_int_equal(numberAt(json, "height"), 3);
    const cJSON *ghost = cJSON_GetArrayItem(itemAt(json, "entities"), 1);
    assert_string_equal(cJSON_GetStringValue(itemAt(ghost, "type")), "red_ghost");
    assert_int_equal(numberAt(ghost, "x"), 4);
    assert_int_equal(numberAt(ghost, "y"), 1);
    cJSON_Delete(json);
}

static void simulateCountsByUnitAndSpell(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/maps/duel.yaml", DUEL);
    writeTestFile(f, "data/abilities.yaml",
                  "zap: {name: Zap, targets: enemy, range: 9, effects: {do: damage, amount: 5}}");
    writeTestFile(f, "data/units.yaml", "andy: {abilities: zap}\nred_ghost: {hp: 10, ap: 0}");
    cJSON *json = cJSON_Parse(run(f, 0, "--mod . --map duel --simulate 3 --json").out);
    const struct {
        const char *path;
        int count;
    } counts[] = {{"battles", 3},
                  {"wins.wizards", 3},
                  {"wins.ghosts", 0},
                  {"draws", 0},
                  {"unfinished", 0},
                  {"units.andy.damage", 30},
                  {"units.andy.kills", 3},
                  {"units.andy.deaths", 0},
                  {"units.red_ghost.deaths", 3},
                  {"abilities.zap.uses", 6},
                  {"abilities.zap.damage", 30},
                  {"abilities.zap.kills", 3}};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        assert_int_equal(numberAt(json, counts[i].path), counts[i].count);
    }
    cJSON_Delete(json);
}

static void simulateGivesOneResultOnAnyNumberOfThreads(void **state)
{
    const char *const battles = "--simulate 5 --size 20x16 --haunting few --json";
    Output one = run(*state, 0, formatLine("%s --seed 7 --jobs 1", battles).text);
    Output three = run(*state, 0, formatLine("%s --seed 7 --jobs 3", battles).text);
    assert_string_equal(one.out, three.out);
    assert_string_equal(three.err, ""); /* progress is only for a terminal */
    assert_string_not_equal(one.out, run(*state, 0, formatLine("%s --seed 8", battles).text).out);
}

static void theExampleModsAreCleanAndPlayable(void **state)
{
    const char *const mods[][3] = {{"pumpkin_patch", "allotment", "abilities.ember_lob.uses"},
                                   {"no_dice", "smithy", "units.anvil.deaths"},
                                   {"cookbook", "script", "abilities.harvest.uses"}};
    for (int i = 0; i < COUNT_OF(mods); i++) {
        Line mod = formatLine("--mod '%s/mods/%s'", SOURCE_FOLDER, mods[i][0]);
        assert_string_equal(run(*state, 0, formatLine("%s --check", mod.text).text).err, "");
        Line battles = formatLine("%s --map %s --simulate 2 --json", mod.text, mods[i][1]);
        cJSON *json = cJSON_Parse(run(*state, 0, battles.text).out);
        assert_int_equal(numberAt(json, "unfinished"), 0);
        assert_true(numberAt(json, mods[i][2]) > 0);
        cJSON_Delete(json);
    }
}

static void newModOverwritesNothing(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "m/mod.yaml", "name: Mine");
    expectText(run(f, 1, "--new-mod m").err, "there is something here already");
    assert_string_equal(readBack(f, "m/mod.yaml").data, "name: Mine");
}

static void aStillPictureIsDrawnAsAUnitOneTileWide(void **state)
{
    Fixture *f = *state;
    const Colour magenta = {255, 0, 255, 255};
    SDL_Surface *still = SDL_CreateRGBSurfaceWithFormat(0, 10, 10, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_FillRect(still, NULL, SDL_MapRGB(still->format, magenta.r, magenta.g, magenta.b));
    assert_true(savePng(still, writeTestFile(f, "gfx/still.png", "").text, &f->diagnostics));
    SDL_FreeSurface(still);
    writeTestFile(f, "data/units.yaml", "red_ghost: {sprite: gfx/still.png}");
    writeTestFile(f, "data/maps/duel.yaml", DUEL);
    run(f, 0, "--mod . --render-map duel --output duel.png");

    SDL_Surface *picture = decodeImage(readBack(f, "duel.png"), "duel.png", &f->diagnostics);
    assert_non_null(picture);
    int tile = picture->w / 6;
    const Colour *row = (const Colour *)picture->pixels + (ptrdiff_t)picture->w * (tile + tile / 2);
    for (int x = 0; x < picture->w; x++) {
        assert_int_equal(memcmp(&row[x], &magenta, sizeof magenta) == 0, x / tile == 4);
    }
    SDL_FreeSurface(picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {SHIPPED_TEST(oneRunFindsMistakesInDataArtSoundTextAndMaps),
                                       SHIPPED_TEST(checkPrintsResolvedUnitsAndWarnsOfWhatIsLost),
                                       SHIPPED_TEST(checkPrintsWhatStandsOnAMap),
                                       SHIPPED_TEST(simulateCountsByUnitAndSpell),
                                       SHIPPED_TEST(simulateGivesOneResultOnAnyNumberOfThreads),
                                       SHIPPED_TEST(theExampleModsAreCleanAndPlayable),
                                       SHIPPED_TEST(newModOverwritesNothing),
                                       SHIPPED_TEST(aStillPictureIsDrawnAsAUnitOneTileWide)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
