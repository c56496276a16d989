/* What the game makes of a Tiled map's tiles, objects and properties. */
#include "content/definitions/fields.h"
#include "data/record_writer.h"
#include "support/tiled_maps.h"

static void expectSameRecord(const Schema *schema, const void *a, const void *b)
{
    Arena arena = {0};
    assert_true(sameNode(recordToNode(&arena, schema, a), recordToNode(&arena, schema, b)));
    freeArena(&arena);
}

static void expectSameScenario(const Scenario *a, const Scenario *b)
{
    assert_string_equal(a->name, b->name);
    assert_ptr_equal(a->theme, b->theme);
    assert_ptr_equal(a->art, b->art);
    assert_int_equal(a->map.fog, b->map.fog);
    assert_int_equal(a->map.width, b->map.width);
    assert_int_equal(a->map.height, b->map.height);
    assert_memory_equal(a->map.tiles, b->map.tiles, (size_t)tileCount(&a->map) * sizeof(Terrain *));
    assert_int_equal(a->map.placements.count, b->map.placements.count);
    for (int i = 0; i < a->map.placements.count; i++) {
        Placement left = a->map.placements.items[i];
        Placement right = b->map.placements.items[i];
        ASSERT_AT(left.at, right.at.x, right.at.y);
        assert_int_equal(left.side, right.side);
        assert_string_equal(left.type->id, right.type->id);
        expectSameRecord(left.type->kind == KIND_UNIT ? &UNIT_SCHEMA : &OBJECT_SCHEMA, left.type,
                         right.type);
    }
    expectSameRecord(&CAMERA_SCRIPT_SCHEMA, &a->camera, &b->camera);
}

static const char AS_TEXT[] =
    "name: Twin\n"
    "fog: mapped\n"
    "grid: |\n"
    "  A.#~\n"
    "  .,.B\n"
    "legend:\n"
    "  A: andy\n"
    "  B: {type: andy, side: ghosts, hp: 5, tint: '#ff000080', abilities: [frost, gust]}\n"
    "  '~': slime_pool\n"
    "  ',': water\n"
    "camera:\n"
    "  transition: jump\n"
    "  zones: [{boxes: {from: [0, 0], to: [1, 1]}, zoom: 2}]\n"
    "  flyover: [{at: [0, 0]}, {at: [3, 1], hold: 2}]\n";

static const char AS_XML[] =
    "<properties><property name='name' value='Twin'/><property name='fog' value='mapped'/>"
    "<property name='camera'>transition: jump\nflyover: [{at: [0, 0]}]</property></properties>" KIT
    "<layer><data encoding='csv'>1,1,2,1,1,4,1,1</data></layer>"
    "<objectgroup><object gid='49' x='96' y='64'><properties>"
    "<property name='side' value='ghosts'/><property name='hp' type='int' value='5'/>"
    "<property name='tint' type='color' value='#80ff0000'/>"
    "<property name='abilities' value='[frost, gust]'/></properties></object>"
    "<object class='slime_pool' x='96' y='0' width='32' height='32'/>"
    "<object type='andy' x='3' y='30'><point/></object>"
    "<object type='zone' width='64' height='64'>"
    "<properties><property name='zoom' type='float' value='2'/></properties></object>"
    "<object type='waypoint' x='100' y='40'>"
    "<properties><property name='hold' value='2'/></properties><point/></object></objectgroup>";

static const char AS_JSON[] =
    "{'layers': [{'type': 'tilelayer', 'data': [1, 1, 2, 1, 1, 4, 1, 1]},"
    " {'type': 'objectgroup', 'objects': ["
    "  {'gid': 2147483697, 'type': '', 'x': 96, 'y': 64, 'properties': ["
    "   {'name': 'side', 'value': 'ghosts'}, {'name': 'hp', 'type': 'int', 'value': 5},"
    "   {'name': 'tint', 'type': 'color', 'value': '#80ff0000'},"
    "   {'name': 'abilities', 'propertytype': 'spells', 'value': 'frost,gust'}]},"
    "  {'class': 'slime_pool', 'x': 96, 'y': 0, 'width': 32, 'height': 32},"
    "  {'type': 'andy', 'point': true, 'x': 3, 'y': 30},"
    "  {'type': 'zone', 'width': 64, 'height': 64, 'properties': {'zoom': 2}},"
    "  {'type': 'waypoint', 'x': 0, 'y': 0},"
    "  {'type': 'waypoint', 'x': 100, 'y': 40, 'properties': [{'name': 'hold', 'value': 2}]}]}],"
    " 'properties': [{'name': 'name', 'value': 'Tw\\u0069n'}, {'name': 'fog', 'value': 'mapped'},"
    "  {'name': 'camera', 'type': 'class', 'value': {'transition': 'jump'}}],"
    " 'tilesets': [{'firstgid': 49, 'source': '..\\/..\\/tiled\\/units.tsx'},"
    "  {'firstgid': 1, 'source': '../../tiled/terrain.tsx'}],"
    " 'width': 4, 'height': 2, 'tilewidth': 32, 'tileheight': 32, 'version': 1}";

static void allThreeFormatsGiveOneScenario(void **state)
{
    Fixture *fixture = *state;
    writeTestFile(fixture, "data/maps/text.yaml", AS_TEXT);
    writeQuoted(fixture, "data/maps/json.tmj", AS_JSON);
    Scenario *text = loadScenario(needContent(fixture), "text", &fixture->diagnostics);
    assert_non_null(text);
    expectSameScenario(text, needTmx(fixture, 4, 2, AS_XML));
    assert_int_equal(fixture->diagnostics.list.count, 0);
    expectSameScenario(text, needMap(fixture, "json"));
    assert_int_equal(fixture->diagnostics.list.count, 0);
    destroyScenario(text);
}

static void objectsStandWhereTiledShowsThem(void **state)
{
    const Scenario *scenario = needTmx(
        *state, 6, 6,
        KIT "<tileset firstgid='100' tilewidth='32' tileheight='32' objectalignment='topleft'>"
            "<image source='unread.png'/></tileset>"
            "<objectgroup><object gid='49' x='32' y='64'/>"
            "<object gid='100' type='danny' x='64' y='64'/>"
            "<object gid='49' type='izzy' x='0' y='160' width='32' height='96'/>"
            "<object type='crystal' x='128' y='0' width='96' height='32' rotation='90'/>"
            "</objectgroup><group offsetx='64' visible='0'><objectgroup offsety='128'>"
            "<object type='wisp' x='40' y='40'/></objectgroup></group>");
    ASSERT_AT(placed(scenario, "andy")->at, 1, 1);
    ASSERT_AT(placed(scenario, "danny")->at, 2, 2);
    ASSERT_AT(placed(scenario, "izzy")->at, 0, 4);
    ASSERT_AT(placed(scenario, "crystal")->at, 3, 1);
    ASSERT_AT(placed(scenario, "wisp")->at, 3, 5);
}

static void anObjectOverridesItsTemplateAndThatItsTile(void **state)
{
    Fixture *fixture = *state;
    writeQuoted(fixture, "parts/set.tsj",
                "{'tilewidth': 32, 'tileheight': 32, 'image': 'unread.png', 'tiles': [{'id': 2,"
                " 'class': 'red_ghost', 'properties': [{'name': 'hp', 'value': 1},"
                " {'name': 'ap', 'value': 1}, {'name': 'move', 'value': 1}]}]}");
    writeQuoted(fixture, "parts/a boss.tx",
                "<template><tileset firstgid='5' source='set.tsj'/><object gid='7'><properties>"
                "<property name='ap' value='3'/><property name='move' value='2'/>"
                "<property name='sprite' type='file' value='../gfx/icon.png'/>"
                "</properties></object></template>");
    const Scenario *scenario =
        needTmx(fixture, 4, 2,
                KIT RIVALS "<objectgroup><object template='../../parts/a boss.tx' x='96' y='64'>"
                           "<properties><property name='move' value='7'/></properties>"
                           "</object></objectgroup>");
    const Placement *boss = placed(scenario, "red_ghost");
    ASSERT_AT(boss->at, 3, 1);
    assert_int_equal(boss->type->hp, 1);
    assert_int_equal(boss->type->ap, 3);
    assert_int_equal(boss->type->move, 7);
    assert_string_equal(boss->type->sprite, "gfx/icon.png");
}

static void tilesLayersAndShapesSayWhatBlocks(void **state)
{
    const Scenario *scenario = needTmx(
        *state, 8, 2,
        "<properties><property name='unpainted' value='embers'/></properties>"
        "<tileset firstgid='1' tilewidth='32' tileheight='32'>"
        "<image source='../../tiled/terrain.png'/>"
        "<tile id='1'><properties><property name='collides' value='true'/></properties></tile>"
        "<tile id='2'><properties><property name='terrain' value='water'/></properties></tile>"
        "<tile id='3'><properties><property name='blocks' value='false'/></properties></tile>"
        "</tileset><layer><data encoding='csv'>1,1,2,3,2,1,1,0, 1,1,1,1,1,1,1,1</data></layer>"
        "<layer><data encoding='csv'>0,0,1,1,3,0,0,0, 0,0,0,0,0,0,0,0</data></layer>"
        "<group visible='0'><properties><property name='blocks' value='true'/></properties>"
        "<layer><data encoding='csv'>0,0,0,0,0,1,4,0, 0,0,0,0,0,0,0,0</data></layer>"
        "<objectgroup><object x='0' y='32' width='64' height='32'/>"
        "<object type='cover' x='128' y='32' width='96' "
        "height='32'/></objectgroup></group>" RIVALS);
    expectGround(scenario, "..#ww#.e ##..ccc.");
    assert_non_null(scenario->art);
}

static void aPolygonCoversTheCentresInsideIt(void **state)
{
    const Scenario *scenario = needTmx(
        *state, 4, 4,
        RIVALS "<objectgroup><object type='room' x='32' y='0'>"
               "<polygon points='-32,0 32,0 32,64 96,64 96,128 -32,128'/></object>"
               "<object type='water' width='128' height='128'><ellipse/></object></objectgroup>");
    const Region *room = scenario->camera.rooms.items;
    assert_int_equal(room->boxes.count, 2);
    ASSERT_AT(room->boxes.items[0].to, 1, 1);
    ASSERT_AT(room->boxes.items[1].from, 0, 2);
    ASSERT_AT(room->boxes.items[1].to, 3, 3);
    expectGround(scenario, ".ww. wwww wwww .ww.");
}

static void unitsCanBePaintedAsTiles(void **state)
{
    const Scenario *scenario = needTmx(*state, 3, 1, KIT LAYER("4,1,1") LAYER("49,0,55"));
    ASSERT_AT(placed(scenario, "red_ghost")->at, 2, 0);
    expectGround(scenario, "w..");
    assert_null(scenario->art);
}

static void notesAreOnlyWarnings(void **state)
{
    Fixture *fixture = *state;
    const Scenario *scenario = needTmx(
        fixture, 4, 1,
        "<properties><property name='fogg' value='[not yaml'/>"
        "<property name='name' value='[draft] one'/></properties>\n" RIVALS
        "<objectgroup>\n<object type='red_gost'/><object type='izzy' x='70'>"
        "<properties><property name='mvoe' value='1'/></properties></object></objectgroup>");
    expectDiagnostic(fixture, "xml.tmx:2:13: warning: unknown property 'fogg' is ignored; did you "
                              "mean 'fog'?");
    expectDiagnostic(fixture, "xml.tmx:4:1: warning: unknown class 'red_gost' is ignored; did you "
                              "mean 'red_ghost'?");
    expectDiagnostic(fixture, "did you mean 'move'?");
    assert_string_equal(scenario->name, "[draft] one");
}

static void mistakesComeInOneRun(void **state)
{
    Fixture *fixture = *state;
    writeTmx(fixture, 4, 1,
             KIT "<layer><data encoding='csv'>1,1,2,1</data></layer>" RIVALS
                 "<properties><property name='camera' value='{zones: ['/></properties>\n"
                 "<objectgroup><object type='izzy' x='70'/>\n"
                 "<object type='danny' x='5'/>\n"
                 "<object type='wisp' x='-5'/>\n"
                 "<object type='wisp' x='100'><properties><property name='hp' value='many'/>"
                 "</properties></object></objectgroup>");
    expectRefusal(fixture, "xml", "3:14: error: the izzy at [2, 0] shares its tile with 'wall'");
    expectDiagnostic(fixture, "4:1: error: the danny at [0, 0] shares its tile with 'andy'");
    expectDiagnostic(fixture, "5:1: error: this wisp is at [-1, 0], outside the map");
    expectDiagnostic(fixture, "6:41: error: 'hp' must be a whole number");
    expectDiagnostic(fixture, "of the property 'camera'");
}

static void aMapWithoutUnitsGetsSquadsInItsLargestArea(void **state)
{
    Fixture *fixture = *state;
    const Scenario *first =
        needTmx(fixture, 30, 20, OBJECTS("<object type='wall' x='160' width='32' height='640'/>"));
    assert_true(first->dependsOnSeed);
    assert_int_equal(placed(first, "izzy")->side, SIDE_WIZARDS);
    for (int i = 0; i < first->map.placements.count; i++) {
        assert_true(first->map.placements.items[i].at.x > 5);
    }
    Scenario *second = loadSeededScenario(fixture->content, "xml", 1, &fixture->diagnostics);
    assert_false(samePoint(first->map.placements.items[3].at, second->map.placements.items[3].at));
    destroyScenario(second);
}

static void mapsAreListedAndALaterLayerWins(void **state)
{
    Fixture *fixture = *state;
    writeQuoted(fixture, "data/maps/cellar.json", AS_JSON);
    writeQuoted(fixture, "data/maps/cellar_tiles.json", "{'tilewidth': 32}");
    assert_string_equal(needMap(fixture, "Cellar")->name, "Twin");
    assert_true(isTiledMap(fixture->content, "cellar"));
    assert_false(isTiledMap(fixture->content, "mirror"));
    Names names = {0};
    listMaps(fixture->content, &fixture->scenario->arena, &names);
    ARRAY_PUSH(&names, NULL);
    Line listed = listNames(names.items);
    ARRAY_FREE(&names);
    assert_non_null(strstr(listed.text, "ossuary"));
    assert_null(strstr(strstr(listed.text, "cellar") + 1, "cellar"));
}

static void theShippedMapsAreThemedAndClean(void **state)
{
    Fixture *fixture = *state;
    const char *const maps[] = {"ossuary", SOURCE_FOLDER "/tiled/starter.tmx"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        assert_null(needMap(fixture, maps[i])->art);
        assert_int_equal(fixture->diagnostics.list.count, 0);
    }
}

static void theKitsTemplatesMakeAMission(void **state)
{
    Fixture *f = *state;
    const Scenario *scenario = needTmx(
        f, 8, 4,
        RIVALS OBJECTS(
            "<object template='../../tiled/objective.tx' name='out' x='192' y='64'/>"
            "<object template='../../tiled/trigger.tx' x='64' y='0'>" PROPERTIES(PROPERTY(
                "times", "2")) "</object>"
                               "<object template='../../tiled/zone.tx' x='0' y='0'/>"
                               "<object template='../../tiled/room.tx' x='0' y='0'/>"
                               "<object template='../../tiled/waypoint.tx' x='80' y='48'/>"));
    assert_int_equal(f->diagnostics.list.count, 0);
    const Mission *mission = &scenario->map.mission;
    assert_int_equal(mission->objectives.count, 1);
    assert_string_equal(mission->objectives.items[0].id, "out");
    ASSERT_AT(mission->objectives.items[0].area.items[0].from, 6, 2);
    ASSERT_AT(mission->objectives.items[0].area.items[0].to, 7, 3);
    assert_int_equal(mission->triggers.count, 1);
    assert_int_equal(mission->triggers.items[0].times, 2);
    assert_int_equal(mission->triggers.items[0].actions.count, 2);
    ASSERT_AT(mission->triggers.items[0].area.items[0].to, 4, 2);
    assert_int_equal(scenario->camera.zones.count, 1);
    assert_int_equal(scenario->camera.rooms.count, 1);
    ASSERT_AT(scenario->camera.flyover.items[0].at, 2, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(allThreeFormatsGiveOneScenario),
        FIXTURE_TEST(objectsStandWhereTiledShowsThem),
        FIXTURE_TEST(anObjectOverridesItsTemplateAndThatItsTile),
        FIXTURE_TEST(tilesLayersAndShapesSayWhatBlocks),
        FIXTURE_TEST(aPolygonCoversTheCentresInsideIt),
        FIXTURE_TEST(unitsCanBePaintedAsTiles),
        SHIPPED_TEST(theKitsTemplatesMakeAMission),
        FIXTURE_TEST(notesAreOnlyWarnings),
        FIXTURE_TEST(mistakesComeInOneRun),
        FIXTURE_TEST(aMapWithoutUnitsGetsSquadsInItsLargestArea),
        SHIPPED_TEST(mapsAreListedAndALaterLayerWins),
        SHIPPED_TEST(theShippedMapsAreThemedAndClean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
