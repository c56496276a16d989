#include "content/definitions/codecs.h"

#include <string.h>

#include "data/field_values.h"
#include "data/node_builder.h"
#include "script/scripts.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
#define DIGITS "0123456789"

enum { LONGEST_WORD = 48, LARGEST_EFFECT = 9999, LARGEST_SETTING = 999999 };

static bool isText(const ValueRead *value)
{
    return value->node->kind == NODE_TEXT && *value->text;
}

static void readWord(const ValueRead *value)
{
    if (expectValue(value, isText(value) && strlen(value->text) <= LONGEST_WORD &&
                               !strpbrk(value->text, WHITE_SPACE ",;:") &&
                               !strstr(value->text, NO_BREAK_SPACE))) {
        *(const char **)value->member = arenaLowerCase(value->reader->arena, value->text);
    }
}

const Node *writeWord(Arena *arena, const Field *field, const void *member)
{
    (void)field;
    return makeText(arena, *(const char *const *)member);
}

const Codec WORD_CODEC = {.read = readWord,
                          .noun = "one word of up to 48 letters",
                          .jsonSchema = "{\"type\": [\"string\", \"number\", \"boolean\"], "
                                        "\"pattern\": \"^\\\\s*[^\\\\s,;:]{1,48}\\\\s*$\"}"};

static void readVariable(const ValueRead *value)
{
    size_t length = strspn(value->text, LETTERS DIGITS);
    if (expectValue(value, isText(value) && !value->text[length] && length < NAME_SIZE)) {
        *(const char **)value->member = value->text;
    }
}

_Static_assert(NAME_SIZE == 32, "the limit is written out below");
const Codec VARIABLE_CODEC = {.read = readVariable,
                              .noun = "a name of up to 31 letters, digits and _",
                              .jsonSchema = "{\"type\": [\"string\", \"integer\", \"boolean\"], "
                                            "\"pattern\": \"^\\\\s*[0-9a-zA-Z_]{1,31}\\\\s*$\"}"};

typedef const Script *(*Compiler)(Scripts *scripts, const char *text, Place place,
                                  Diagnostics *diagnostics);

/* Inside {braces}, YAML ends a value at a comma, and so cuts `distance(self, other)` in two. */
static bool isCutAtComma(const char *text)
{
    int open = 0;
    for (const char *letter = text; *letter; letter++) {
        open += (*letter == '(') - (*letter == ')');
    }
    return open > 0 && !strpbrk(text, ",\"'");
}

static const Script *compileValue(const ValueRead *value, Compiler compile)
{
    Diagnostics *diagnostics = value->reader->diagnostics;
    if (!expectValue(value, isText(value))) {
        return NULL;
    }
    if (isCutAtComma(value->text)) {
        reportError(diagnostics, value->node->place,
                    "'%.60s' lacks a ')'; inside {braces}, an expression with a comma needs quotes",
                    value->text);
        return NULL;
    }
    checkTextIsWhole(value->node, diagnostics);
    return compile(value->reader->context, value->text, value->node->place, diagnostics);
}

static void readCondition(const ValueRead *value)
{
    *(const Script **)value->member = compileValue(value, compileCondition);
}

static void readCall(const ValueRead *value)
{
    *(const Script **)value->member = compileValue(value, findScriptFunction);
}

static const Node *writeScript(Arena *arena, const Field *field, const void *member)
{
    (void)field;
    const Script *script = *(const Script *const *)member;
    return makeText(arena, script ? script->source : NULL);
}

const Codec CONDITION_CODEC = {
    .read = readCondition, .write = writeScript, .noun = "a Lua expression"};
const Codec CALL_CODEC = {
    .read = readCall, .write = writeScript, .noun = "a script's function, as FILE.FUNCTION"};

/* A mistaken range, such as 7-3 or 2.5, must be reported as one, and not be worked out by Lua. */
static bool looksLikeRange(const char *text)
{
    const char *const numeric = DIGITS " .,-\xe2\x80\x93";
    text += *text == '+';
    const char *end = text + strspn(text, numeric);
    bool hasExponent = end > text && (*end == 'e' || *end == 'E');
    return !*end || (hasExponent && !end[1 + strspn(end + 1, DIGITS "+-")]);
}

static void readFormula(const ValueRead *value)
{
    bool isRange = isText(value) && looksLikeRange(value->text) &&
                   value->text[1 + strspn(value->text + 1, DIGITS)];
    if (expectValue(value, !isRange && value->text[0] != '+')) {
        *(const Script **)value->member = compileValue(value, compileAmount);
    }
}

const Codec FORMULA_CODEC = {.read = readFormula,
                             .write = writeScript,
                             .noun = "a whole number, or a Lua expression such as vars.NAME + 1",
                             .jsonSchema = "{\"type\": [\"integer\", \"string\"]}"};

static void readAmount(const ValueRead *value)
{
    Effect *effect = RECORD_OF(Effect, value);
    if (isText(value) && !looksLikeRange(value->text)) {
        effect->formula = compileValue(value, compileAmount);
        return;
    }
    bool isFree = effect->kind == EFFECT_SET || effect->kind == EFFECT_SCRIPT;
    int most = isFree ? LARGEST_SETTING : LARGEST_EFFECT;
    int least = isFree || effect->kind == EFFECT_ACTIONS ? -most : 0;
    if (effect->kind == EFFECT_SET && value->text[0] == '+') {
        reportWarning(value->reader->diagnostics, value->node->place,
                      "this sets the variable to %.60s; to add to it, write vars.NAME + %.60s",
                      value->text + 1, value->text + 1);
    }
    readValueAs(value, (Field){.type = FIELD_RANGE, BETWEEN(least, most)}, &effect->amount);
}

static const Node *writeAmount(Arena *arena, const Field *field, const void *member)
{
    const Effect *effect = (const Effect *)((const char *)member - field->offset);
    return makeText(arena, effect->formula
                               ? effect->formula->source
                               : formatLine("%d-%d", effect->amount.low, effect->amount.high).text);
}

const Codec AMOUNT_CODEC = {.read = readAmount,
                            .write = writeAmount,
                            .noun = "a whole number, a range such as 3-7, or a Lua expression",
                            .jsonSchema = "{\"type\": [\"integer\", \"string\"]}"};

static void readBox(const ValueRead *value)
{
    if (value->node->kind == NODE_TEXT) {
        reportError(value->reader->diagnostics, value->node->place,
                    "here 'area' is boxes on the map, such as {from: [1, 1], to: [4, 2]}; for the "
                    "tiles around something, an action takes 'radius'");
    } else {
        readValueAs(value, *value->field, value->member);
    }
}

const Codec BOX_CODEC = {.read = readBox};
