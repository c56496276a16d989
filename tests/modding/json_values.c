/* JSON Schemas for single values. They accept what data/field_values.c does: a word in any letter
 * case, and a number with or without quotes. The usual form comes first, for editors to offer. */
#include <string.h>

#include "data/field_values.h"
#include "reference.h"

cJSON *anyOf(cJSON *first, cJSON *second)
{
    cJSON *json = first;
    if (!cJSON_HasObjectItem(first, "anyOf")) {
        json = cJSON_CreateObject();
        cJSON_AddItemToArray(cJSON_AddArrayToObject(json, "anyOf"), first);
    }
    cJSON_AddItemToArray(cJSON_GetObjectItem(json, "anyOf"), second);
    return json;
}

Line anyCase(const char *word)
{
    Line pattern = {""};
    for (; *word; word++) {
        bool isLetter = *word >= 'a' && *word <= 'z';
        appendText(&pattern, (isLetter ? formatLine("[%c%c]", *word, *word - 'a' + 'A')
                                       : formatLine("%c", *word))
                                 .text);
    }
    return pattern;
}

/* Strings must match the whole pattern, apart from spaces round them. */
static cJSON *withPattern(const char *shape, const char *pattern)
{
    Arena arena = {0};
    cJSON *json = cJSON_Parse(shape);
    cJSON_AddStringToObject(json, "pattern", arenaFormat(&arena, "^\\s*(%s)\\s*$", pattern));
    freeArena(&arena);
    return json;
}

static cJSON *withBounds(cJSON *json, const Field *field)
{
    cJSON_AddNumberToObject(json, "minimum", field->min);
    cJSON_AddNumberToObject(json, "maximum", field->max);
    return json;
}

/* From 0 to `most`. For 511: anything shorter, then 0xx to 4xx, 50x, and 510 to 511. */
static Line digitsUpTo(int most)
{
    Line digits = formatLine("%d", most);
    int length = (int)strlen(digits.text);
    if ((int)strspn(digits.text, "9") == length) {
        return formatLine("0*[0-9]{1,%d}", length);
    }
    Line pattern = length > 1 ? formatLine("[0-9]{1,%d}|", length - 1) : (Line){""};
    for (int i = 0; i < length - 1; i++) {
        if (digits.text[i] > '0') {
            appendText(&pattern, formatLine("%.*s[0-%c][0-9]{%d}|", i, digits.text,
                                            digits.text[i] - 1, length - i - 1)
                                     .text);
        }
    }
    return formatLine("0*(%s%.*s[0-%c])", pattern.text, length - 1, digits.text,
                      digits.text[length - 1]);
}

static Line wholePattern(const Field *field)
{
    int least = (int)field->min;
    Line below = least > 0 ? formatLine("(?!%s\\b)", digitsUpTo(least - 1).text) : (Line){""};
    Line negative = least < 0 ? formatLine("-%s|", digitsUpTo(-least).text) : (Line){""};
    return formatLine("(%s\\+?%s%s)(\\.0{0,2})?", negative.text, below.text,
                      digitsUpTo((int)field->max).text);
}

static cJSON *wholeSchema(const Field *field)
{
    return withBounds(
        withPattern("{\"type\": [\"integer\", \"string\"]}", wholePattern(field).text), field);
}

static cJSON *numberSchema(const Field *field)
{
    return withBounds(withPattern("{\"type\": [\"number\", \"string\"]}",
                                  "[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?"),
                      field);
}

static cJSON *rangeSchema(const Field *field)
{
    Line whole = wholePattern(field);
    Line range = formatLine("%s( *(-|\xe2\x80\x93) *%s)?", whole.text, whole.text);
    return withBounds(withPattern("{\"type\": [\"integer\", \"string\"]}", range.text), field);
}

static cJSON *pointSchema(const Field *field)
{
    cJSON *json = cJSON_Parse("{\"type\": \"array\", \"minItems\": 2, \"maxItems\": 2}");
    cJSON_AddItemToObject(json, "items", wholeSchema(field));
    return json;
}

static cJSON *wordsInAnyCase(const char *const *words)
{
    Arena arena = {0};
    const char *pattern = "";
    for (int i = 0; words[i]; i++) {
        pattern = arenaFormat(&arena, "%s%s%s", pattern, i > 0 ? "|" : "", anyCase(words[i]).text);
    }
    cJSON *json = withPattern("{\"type\": \"string\"}", pattern);
    freeArena(&arena);
    return json;
}

static cJSON *boolSchema(const Field *field)
{
    (void)field;
    return anyOf(cJSON_Parse("{\"type\": \"boolean\"}"), wordsInAnyCase(TRUTHS));
}

static cJSON *choiceSchema(const Field *field)
{
    cJSON *json = cJSON_CreateObject();
    cJSON *names = cJSON_AddArrayToObject(json, "enum");
    for (int i = 0; field->names[i]; i++) {
        cJSON_AddItemToArray(names, cJSON_CreateString(field->names[i]));
    }
    return anyOf(json, wordsInAnyCase(field->names));
}

/* YAML reads `name: 1984`, `tint: 112233` and an id such as 404 as numbers; the game, as text. */
static const char *const FIXED_SCHEMAS[FIELD_TYPE_COUNT] = {
    [FIELD_TEXT] = "{\"type\": [\"string\", \"number\", \"boolean\"]}",
    [FIELD_COLOUR] = ("{\"type\": [\"string\", \"integer\"], \"minimum\": 100000, \"maximum\": "
                      "99999999, \"pattern\": \"^\\\\s*#?([0-9a-fA-F]{2}){3,4}\\\\s*$\"}"),
    [FIELD_SPRITE] = "{\"type\": [\"string\", \"integer\"], \"pattern\": \"\\\\S\"}",
    [FIELD_REF] = ("{\"type\": [\"string\", \"integer\"], "
                   "\"pattern\": \"^\\\\s*[-0-9a-zA-Z_]+\\\\s*$\"}"),
};

static cJSON *(*const MAKERS[FIELD_TYPE_COUNT])(const Field *) = {
    [FIELD_INT] = wholeSchema,     [FIELD_NUMBER] = numberSchema, [FIELD_BOOL] = boolSchema,
    [FIELD_CHOICE] = choiceSchema, [FIELD_FLAGS] = choiceSchema,  [FIELD_RANGE] = rangeSchema,
    [FIELD_POINT] = pointSchema,
};

cJSON *plainValueSchema(const Field *field)
{
    if (field->codec && field->codec->jsonSchema) {
        return cJSON_Parse(field->codec->jsonSchema);
    }
    if (MAKERS[field->type]) {
        return MAKERS[field->type](field);
    }
    const char *fixed = FIXED_SCHEMAS[field->type];
    return cJSON_Parse(fixed ? fixed : "{\"type\": \"string\", \"pattern\": \"\\\\S\"}");
}
