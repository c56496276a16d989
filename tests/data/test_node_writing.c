/* Trees that are built in memory keep their values when they are written and read again. */
#include "content/definitions/fields.h"
#include "data/record_writer.h"
#include "data/yaml_reader.h"
#include "data/yaml_writer.h"
#include "support/fixture.h"

static void textThatLooksLikeNullStaysText(void **state)
{
    (void)state;
    Arena arena = {0};
    Node *map = makeMap(&arena);
    addNamed(&arena, map, "text", makeText(&arena, "null"));
    addNamed(&arena, map, "none", makeText(&arena, NULL));
    addNamed(&arena, map, "at", makePair(&arena, 3, -1));
    addNamed(&arena, map, "on", makeBool(&arena, true));
    assert_string_equal(writeYaml(map, &arena).data,
                        "text: \"null\"\nnone: null\nat: [3, -1]\non: true\n");
    freeArena(&arena);
}

static void roundingErrorsAreNeitherWrittenNorDifferences(void **state)
{
    (void)state;
    Arena arena = {0};
    const Node *sum = makeNumber(&arena, 0.1 + 0.2);
    assert_string_equal(writtenText(&arena, sum), "0.3");
    assert_true(sameNode(sum, makeNumber(&arena, 0.3)));
    assert_false(sameNode(sum, makeNumber(&arena, 0.3001)));
    freeArena(&arena);
}

static void aWrittenRecordIsReadBackTheSame(void **state)
{
    (void)state;
    Diagnostics diagnostics = {0};
    Arena arena = {0};
    const CameraOptions options = {.curve = CURVE_CONSTANT, .bounded = true, .panSpeed = 123.5};
    const Node *tree = recordToNode(&arena, &CAMERA_OPTIONS_SCHEMA, &options);
    const Node *parsed = parseYaml(&arena, "options", writeYaml(tree, &arena), &diagnostics);
    CameraOptions copy = {0};
    readRecord(&(Reader){.arena = &arena, .diagnostics = &diagnostics}, &CAMERA_OPTIONS_SCHEMA,
               parsed, parsed->place, &copy);
    assert_int_equal(diagnostics.list.count, 0);
    assert_int_equal(copy.curve, CURVE_CONSTANT);
    assert_true(sameNode(tree, recordToNode(&arena, &CAMERA_OPTIONS_SCHEMA, &copy)));
    freeArena(&arena);
    freeDiagnostics(&diagnostics);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(textThatLooksLikeNullStaysText),
        cmocka_unit_test(roundingErrorsAreNeitherWrittenNorDifferences),
        cmocka_unit_test(aWrittenRecordIsReadBackTheSame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
