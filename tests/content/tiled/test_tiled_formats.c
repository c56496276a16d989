/* Reading Tiled's files: encodings, paths, damage and limits. */
#include "support/tiled_maps.h"

#define PACKED(compression, text) \
    "<data encoding='base64' compression='" compression "'>" text "</data>"

/* Tiles 1, 1, 4 and 2, of which the second and third carry flags. */
static const char *const ENCODINGS[] = {
    "<data encoding='csv'>\r\n1,268435457,\r\n3758096388,2\r\n</data>",
    "<data><tile gid='1'/><tile/><tile gid='3758096388'/><tile gid='2'/></data>",
    PACKED("", "\n  AQAAAAEAABAEAADgAgAAAA==\n"),
    PACKED("zlib", "eJxjZGBgYGRgEGBhYHjABGQDAAVEAPk="),
    PACKED("gzip", "H4sIAAAAAAACA2NkYGBgZGAQYGFgeMAEZAMAdNUhcxAAAAA="),
    PACKED("zstd", "KLUv/SAQgQAAAQAAAAEAABAEAADgAgAAAA=="),
};

static void everyEncodingGivesTheSameGround(void **state)
{
    for (int i = 0; i < COUNT_OF(ENCODINGS); i++) {
        Line body = formatLine(KIT RIVALS "<layer>%s</layer>", ENCODINGS[i]);
        expectGround(needTmx(*state, 2, 2, body.text), ".. w#");
    }
}

static void aLayerIsNeverUnpackedPastItsSize(void **state)
{
    for (int i = 0; i < COUNT_OF(ENCODINGS); i++) {
        Line body = formatLine(KIT "<layer>%s</layer>", ENCODINGS[i]);
        writeTmx(*state, 2, 1, body.text);
        expectRefusal(*state, "xml", "more than the limit of 2 tiles");
        writeTmx(*state, 5, 1, body.text);
        expectRefusal(*state, "xml", "holds 4 tiles, but its size needs 5");
    }
}

static void anInfiniteMapStartsAtItsFirstPaintedBlock(void **state)
{
    writeQuoted(*state, "data/maps/wide.tmx",
                "<map infinite='1' width='900' height='900' tilewidth='32' tileheight='32'>" KIT
                "<layer><data encoding='csv'><chunk x='-18' y='-1' width='2' height='1'>0,2</chunk>"
                "<chunk x='3' y='0' width='1' height='1'>4</chunk>"
                "<chunk x='800' y='0' width='1' height='1'>0</chunk></data></layer>"
                "<layer><data encoding='csv'/></layer>" RIVALS "</map>");
    const Scenario *scenario = needMap(*state, "wide");
    assert_int_equal(scenario->map.width, 48);
    assert_int_equal(scenario->map.height, 32);
    assert_string_equal(startingTerrainAt(&scenario->map, (Point){15, 15})->id, "wall");
    assert_string_equal(startingTerrainAt(&scenario->map, (Point){35, 16})->id, "water");
    ASSERT_AT(placed(scenario, "andy")->at, 32, 16);
}

static void jsonFromBeforeTiled12IsRead(void **state)
{
    writeQuoted(*state, "data/maps/old.json",
                "\xef\xbb\xbf{'width': 5, 'height': 1, 'tilewidth': 32, 'tileheight': 32,"
                " 'properties': {'name': 'Old'}, 'propertytypes': {'name': 'string'},"
                " 'layers': [{'type': 'tilelayer', 'data': [2, 1, 3, 1, 4]}],"
                " 'tilesets': [{'firstgid': 1, 'image': '../../tiled/terrain.png', 'tilewidth': 32,"
                "  'tileheight': 32, 'tiles': {'1': {'type': 'andy'}, '3': {'type': 'wisp'}},"
                "  'tileproperties': {'2': {'terrain': 'water'}, '3': {'tint': '#01020304'}},"
                "  'tilepropertytypes': {'3': {'tint': 'color'}}}]}");
    const Scenario *scenario = needMap(*state, "old");
    assert_string_equal(scenario->name, "Old");
    expectGround(scenario, "..w..");
    assert_int_equal(placed(scenario, "wisp")->type->tint.a, 1);
}

static void aModReadsNothingOutsideItself(void **state)
{
    Fixture *fixture = *state;
    writeQuoted(fixture, "near.tsx", "<tileset tilewidth='32'/>");
    const char *folder = strrchr(fixture->folder.text, '/') + 1;
    Line body = formatLine("<tileset firstgid='1' source='../../../%s/near.tsx'/>" RIVALS, folder);
    Line path = writeTmx(fixture, 2, 1, body.text);
    expectRefusal(fixture, "xml", "is outside the mod");
    needMap(fixture, path.text);

    writeTmx(fixture, 2, 1,
             formatLine("<tileset source='%s/near.tsx'/>", fixture->folder.text).text);
    expectRefusal(fixture, path.text, "is not a relative path");
    writeTmx(fixture, 2, 1, "<tileset source='../../../../../near.tsx'/>");
    expectRefusal(fixture, path.text, "limit of 4 folders");
    writeTmx(fixture, 2, 1, "<tileset source='../.keep'/>");
    expectRefusal(fixture, path.text, "must end in .tsx");
}

#define MAP(attributes, body) "<map tilewidth='32' " attributes ">" body "</map>"
#define SMALL(body) MAP("width='1' height='1'", body)
#define SHEET(image) "<tileset tilewidth='32' tileheight='32'>" image "</tileset>"

static const struct {
    const char *text, *message;
} REFUSALS[] = {
    {"", "1:1: error: the file is empty"},
    {"<", "1:1: error: this is not valid XML"},
    {"<map>\n <layer></map>", "2:2: error: this is not valid XML: this element is not closed"},
    {"{'width': 1,\n 'height' 1}", "2:11: error: this is not valid JSON: expected ':'"},
    {"{'layers': [", "but the file ends"},
    {"<tileset tilewidth='32'/>", "but this is a 'tileset'"},
    {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "entity declarations are not allowed"},
    {MAP("orientation='staggered'", ""), "the map is staggered"},
    {MAP("orientation='oblique'", ""), "the map is oblique"},
    {MAP("width='513' height='1'", ""), "limit of 512x512"},
    {MAP("width='nan' height='1'", ""), "'width' must be a number"},
    {MAP("infinite='1'", KIT "<layer><data><chunk x='0' width='1' height='1'>1</chunk>"
                             "<chunk x='512' width='1' height='1'>1</chunk></data></layer>"),
     "528x16 is larger than the limit of 512x512"},
    {SMALL(LAYER("7")), "tile number 7 is in none of the map's tilesets"},
    {SMALL(KIT LAYER("4294967296")), "damaged"},
    {SMALL("<layer>" PACKED("zlib", "AAAA") "</layer>"), "damaged"},
    {SMALL("<layer>" PACKED("lzma", "AAAA") "</layer>"), "must be zlib, gzip or zstd"},
    {SMALL("<tileset source='Absent.tsx'/>"), "there is no file 'data/maps/Absent.tsx'"},
    {SMALL(SHEET("<image source='absent.png'/>") LAYER("1")), "there is no file"},
    {SMALL(SHEET("<image source='huge.png'/>") LAYER("1")), "limit of 8192x8192"},
    {SMALL(SHEET("<image source='../../tiled/units.png'/>") LAYER("25")), "uses tile 24"},
    {SMALL(SHEET("<image format='png'><data>AAAA</data></image>")), "embedded image"},
    {SMALL(KIT LAYER("2")), "no unit on the side of the wizards"},
};

static void brokenMapsAreRefusedWithTheReason(void **state)
{
    const char header[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x20\x01\0\0\0\x01";
    writeTestBytes(*state, "data/maps/huge.png", header, sizeof header);
    for (int i = 0; i < COUNT_OF(REFUSALS); i++) {
        writeQuoted(*state, "data/maps/bad.tmx", REFUSALS[i].text);
        expectRefusal(*state, "bad", REFUSALS[i].message);
    }
}

static void writeRepeats(Fixture *fixture, const char *name, const char *head, const char *part,
                         int count, const char *tail)
{
    Arena arena = {0};
    size_t length = strlen(part);
    char *middle = arenaAllocate(&arena, (size_t)count * length + 1, 1);
    for (size_t i = 0; i < (size_t)count * length; i++) {
        middle[i] = part[i % length];
    }
    writeQuoted(fixture, name, arenaFormat(&arena, "%s%s%s", head, middle, tail));
    freeArena(&arena);
}

#define LARGE "<map tilewidth='32' width='512' height='512'>"

static const struct {
    const char *head, *part;
    int count;
    const char *tail, *message;
} OVERSIZED[] = {
    {LARGE, "<group>", 40, "", "nested deeper than the limit of 32"},
    {"<map", " a=''", 20000, "/>", "limit of 100 attributes"},
    {"{'a':", "[", 40, "", "nested deeper than the limit of 32"},
    {"{'a':[", "0,", 1000001, "0]}", "limit of 1000000 values"},
    {LARGE, "<objectgroup/>", 1025, "</map>", "limit of 1024 layers"},
    {LARGE, "<layer width='1' height='1'><data>0</data></layer>", 33, "</map>",
     "limit of 32 layers"},
    {LARGE "<objectgroup>", "<object type='wisp'/>", 8193, "</objectgroup></map>",
     "limit of 8192 units"},
    {LARGE "<objectgroup>", "<object type='zone' width='16384' height='16384'/>", 300,
     "</objectgroup></map>", "limit of 256 shapes"},
    {LARGE "<objectgroup>", "<object template='heavy.tx'/>", 400, "</objectgroup></map>",
     "limit of 1000000 values"},
};

static void oversizedInputIsRefusedAtANamedLimit(void **state)
{
    writeRepeats(*state, "data/maps/heavy.tx", "<template><object><properties>", PROPERTY("a", "b"),
                 1000, "</properties></object></template>");
    for (int i = 0; i < COUNT_OF(OVERSIZED); i++) {
        writeRepeats(*state, "data/maps/flood.tmx", OVERSIZED[i].head, OVERSIZED[i].part,
                     OVERSIZED[i].count, OVERSIZED[i].tail);
        expectRefusal(*state, "flood", OVERSIZED[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(everyEncodingGivesTheSameGround),
        FIXTURE_TEST(aLayerIsNeverUnpackedPastItsSize),
        FIXTURE_TEST(anInfiniteMapStartsAtItsFirstPaintedBlock),
        FIXTURE_TEST(jsonFromBeforeTiled12IsRead),
        FIXTURE_TEST(aModReadsNothingOutsideItself),
        FIXTURE_TEST(brokenMapsAreRefusedWithTheReason),
        FIXTURE_TEST(oversizedInputIsRefusedAtANamedLimit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
