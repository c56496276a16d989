/* The loader and the JSON Schemas accept the same input. Each edge case gives what the loader does
 * with it, and the rule in schemas/ that says the same. */
#include <cJSON.h>
#include <string.h>

#include "support/fixture.h"

typedef struct Case {
    const char *file;
    const char *accepted, *refused;
    const char *path, *rule; /* in the file's schema: keys and indices, and the JSON there */
} Case;

#define UNIT "definitions/unit_entry/"

static const Case CASES[] = {
    {"units", "# nothing", "[]", "type", "[\"object\",\"null\"]"},
    {"units", "A-1: {extends: wisp}", "a b: {extends: wisp}", "propertyNames/pattern",
     "\"^[-0-9a-zA-Z_]{1,48}$\""},
    {"units", "a23456789012345678901234567890123456789012345678: {extends: wisp}",
     "a234567890123456789012345678901234567890123456789: {extends: wisp}", "propertyNames/pattern",
     "\"^[-0-9a-zA-Z_]{1,48}$\""},
    {"units", "wisp: {HP: 3}", "wisp: {HP: 0}", UNIT "patternProperties/^(?!hp$)[hH][pP]$/$ref",
     "\"#/" UNIT "properties/hp\""},
    {"units", "wisp: {hp: '3'}", "wisp: {hp: null}", UNIT "properties/hp/anyOf/0/type",
     "[\"integer\",\"string\"]"},
    {"units", "wisp: {hp: '9999'}", "wisp: {hp: '0'}", UNIT "properties/hp/anyOf/0/pattern",
     "\"^\\\\s*((\\\\+?(?!0*([0-0])\\\\b)0*[0-9]{1,4})(\\\\.0{0,2})?)\\\\s*$\""},
    {"units", "wisp: {tint: 112233}", "wisp: {tint: 11223}", UNIT "properties/tint/anyOf/0/minimum",
     "100000"},
    {"terrain", "wall: {style: WALL}", "wall: {style: wal}",
     "definitions/terrain_entry/properties/style/anyOf/1/type", "\"string\""},
    {"units", "wisp: {tags: small}", "wisp: {tags: 'small, quick'}",
     UNIT "properties/tags/anyOf/1/pattern", "\"^\\\\s*[^\\\\s,;:]{1,48}\\\\s*$\""},
    {"units", "wisp: {hp: {add: 1}}", "wisp: {hp: {plus: 1}}",
     "definitions/number_edit/additionalProperties", "false"},
    {"units", "wisp: {tags: {add: a}}", "wisp: {tags: {times: 2}}",
     UNIT "properties/tags/anyOf/3/additionalProperties", "false"},
    {"skirmish", "themes: [crypt]", "themes: []", "properties/themes/anyOf/0/minItems", "1"},
    {"abilities", "nip: {effects: {do: damage, amount: 1}}", "nip: {effects: {do: damage}}",
     "definitions/effect/allOf/1/then/allOf/0/then/required", "[\"amount\"]"},
    {"abilities", "nip: {effects: {do: damage, amount: 1, limit: null}}",
     "nip: {effects: {do: damage, amount: 1, limit: 2}}",
     "definitions/effect/allOf/1/then/patternProperties/*[lL][iI][mM][iI][tT]/enum", "[null,[]]"},
};

static const cJSON *findKeyWith(const cJSON *json, const char *part)
{
    const cJSON *item = json->child;
    while (item && !strstr(item->string, part)) {
        item = item->next;
    }
    return item;
}

/* A step that starts with '*' is the first key that contains the rest of it. */
static const cJSON *follow(const cJSON *json, const char *path)
{
    while (json && *path) {
        Line step = {""};
        appendBytes(&step, path, strcspn(path, "/"));
        path += strlen(step.text);
        path += *path == '/';
        json = step.text[0] == '*'   ? findKeyWith(json, step.text + 1)
               : cJSON_IsArray(json) ? cJSON_GetArrayItem(json, step.text[0] - '0')
                                     : cJSON_GetObjectItemCaseSensitive(json, step.text);
    }
    return json;
}

static void theSchemasHaveEachRule(void **state)
{
    Diagnostics *diagnostics = &((Fixture *)*state)->diagnostics;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Line path = formatLine("%s/schemas/%s.schema.json", SOURCE_FOLDER, CASES[i].file);
        Bytes bytes;
        assert_true(
            readDiskFile(path.text, MAX_DATA_BYTES, &diagnostics->arena, &bytes, diagnostics));
        cJSON *schema = cJSON_Parse(bytes.data);
        char *rule = cJSON_PrintUnformatted(follow(schema, CASES[i].path));
        assert_string_equal(rule ? rule : CASES[i].path, CASES[i].rule);
        cJSON_free(rule);
        cJSON_Delete(schema);
    }
}

static void theLoaderFollowsEachRule(void **state)
{
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Line name = formatLine("data/%s.yaml", CASES[i].file);
        writeTestFile(*state, name.text, CASES[i].refused);
        assert_false(tryContent(*state));
        writeTestFile(*state, name.text, CASES[i].accepted);
        assert_true(tryContent(*state));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {FIXTURE_TEST(theSchemasHaveEachRule),
                                       FIXTURE_TEST(theLoaderFollowsEachRule)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
