/* The field's type says whether a map is an edit or a nested record. A FIELD_NODE has no type, so
 * there the keys and the value below decide. */
#include "data/edits.h"

#include <math.h>
#include <string.h>

#include "base/number.h"
#include "data/node_builder.h"

/* MOST_ENTRIES is far above any list's own limit. It bounds the time that comparing them takes. */
enum { MOST_ENTRIES = 1024, LARGEST_OPERAND = 1000000, RESULT_DIGITS = 12 };
enum { MOST_BYTES = 128 * 1024 * 1024 };

static const char *const LIST_KEYS[] = {"add", "remove", "change", NULL};
static const char *const NUMBER_KEYS[] = {"add", "times", NULL};
static const char *const CHANGE_KEYS[] = {"where", "set", NULL};

typedef struct Edit {
    Reader *reader;
    const Field *field;
    const Node *below; /* NULL if there is no value and no default */
    const Node *node;
} Edit;

static const Node *resolveValue(Reader *reader, const Field *field, const Node *below,
                                const Node *value);

static int countKeys(const Node *node, const char *const *keys)
{
    int count = 0;
    for (int i = 0; keys[i]; i++) {
        count += findEntry(node, keys[i]) != NULL;
    }
    return count;
}

bool looksLikeEdit(const Node *node)
{
    return node->kind == NODE_MAP && node->entries.count > 0 &&
           (countKeys(node, LIST_KEYS) == node->entries.count ||
            countKeys(node, NUMBER_KEYS) == node->entries.count);
}

bool takesListEdits(const Field *field)
{
    return field->isList || field->type == FIELD_FLAGS;
}

bool takesNumberEdits(const Field *field)
{
    return !field->isList && (field->type == FIELD_INT || field->type == FIELD_NUMBER ||
                              field->type == FIELD_RANGE || field->type == FIELD_POINT);
}

static bool checkEditKeys(const Edit *edit, const Node *map, const char *const *keys,
                          const char *what)
{
    Diagnostics *diagnostics = edit->reader->diagnostics;
    if (map->kind != NODE_MAP || map->entries.count == 0) {
        reportError(diagnostics, map->place, "'%.60s' %s %s", edit->field->key, what,
                    listNames(keys).text);
        return false;
    }
    for (int i = 0; i < map->entries.count; i++) {
        const Entry *entry = &map->entries.items[i];
        if (indexOfName(keys, entry->key->text) < 0) {
            reportError(diagnostics, entry->key->place, "'%.60s' %s %s, not '%.60s'",
                        edit->field->key, what, listNames(keys).text, entry->key->text);
            return false;
        }
        if (entry->value->kind == NODE_NULL) {
            reportError(diagnostics, entry->key->place, "'%.60s' has no value", entry->key->text);
            return false;
        }
    }
    return true;
}

/* ---- Numbers ---- */

/* One number, or the two of a range or a pair. */
typedef struct Numbers {
    double parts[2];
    int count; /* 0 if the node holds something else */
} Numbers;

static bool scanOperand(const char **text, double *number)
{
    const char *start = *text + strspn(*text, WHITE_SPACE);
    *number = parseNumber(start, text);
    bool good = *text != start && fabs(*number) <= LARGEST_OPERAND;
    *text += strspn(*text, WHITE_SPACE);
    return good;
}

static Numbers numbersIn(const Node *node, FieldType type)
{
    Numbers numbers = {.count = 2};
    if (type == FIELD_POINT && node->kind == NODE_LIST && node->entries.count == 2) {
        Numbers x = numbersIn(itemOf(node, 0), FIELD_INT);
        Numbers y = numbersIn(itemOf(node, 1), FIELD_INT);
        return (Numbers){{x.parts[0], y.parts[0]}, x.count && y.count ? 2 : 0};
    }
    const char *const enDash = "\xe2\x80\x93";
    const char *text = node->text;
    bool good = scanOperand(&text, &numbers.parts[0]);
    if (type == FIELD_RANGE && (*text == '-' || startsWith(text, enDash))) {
        text += *text == '-' ? 1 : strlen(enDash);
        good &= scanOperand(&text, &numbers.parts[1]);
    } else {
        numbers = (Numbers){{numbers.parts[0], numbers.parts[0]}, 1};
    }
    return good && !*text ? numbers : (Numbers){0};
}

static Numbers readOperand(const Edit *edit, const char *key, double byDefault)
{
    const Node *node = findValue(edit->node, key);
    if (!node) {
        return (Numbers){{byDefault, byDefault}, 1};
    }
    FieldType type = edit->field->type;
    bool isFactor = strcmp(key, "times") == 0;
    bool mustBeWhole = !isFactor && type != FIELD_NUMBER;
    Numbers numbers = numbersIn(node, isFactor && type == FIELD_RANGE ? FIELD_NUMBER : type);
    bool isWhole =
        numbers.parts[0] == round(numbers.parts[0]) && numbers.parts[1] == round(numbers.parts[1]);
    if (numbers.count == 0 || (mustBeWhole && !isWhole)) {
        reportError(edit->reader->diagnostics, node->place, "'%s' must be %s here, not %s", key,
                    mustBeWhole ? "a whole number, such as 5 or -2," : "a number, such as 1.5,",
                    describeNode(node).text);
        return (Numbers){0};
    }
    return numbers;
}

/* Each of two mods may keep a number in range while both together do not, so this is no error. */
static Line fitNumber(const Edit *edit, double number)
{
    const Field *field = edit->field;
    /* 15 * 0.7 must count as 10.5, which binary fractions would make a little less. */
    number = round(number * 1e6) / 1e6;
    number = (field->type == FIELD_NUMBER ? number : round(number)) + 0.0;
    double fitted = field->max > field->min ? fmin(fmax(number, field->min), field->max) : number;
    Line text = formatNumber(fitted, RESULT_DIGITS);
    if (fitted != number) {
        reportWarning(edit->reader->diagnostics, edit->node->place,
                      "this would make '%.60s' %s, which is past its limit; it becomes %s",
                      field->key, formatNumber(number, RESULT_DIGITS).text, text.text);
    }
    return text;
}

static const Node *textAtEdit(const Edit *edit, Line text)
{
    Arena *arena = edit->reader->arena;
    return newText(arena, arenaString(arena, text.text), edit->node->place);
}

static const Node *numbersToNode(const Edit *edit, Numbers numbers)
{
    Line first = fitNumber(edit, numbers.parts[0]);
    Line second = fitNumber(edit, numbers.parts[1]);
    if (edit->field->type != FIELD_POINT) {
        bool isOne = strcmp(first.text, second.text) == 0;
        return textAtEdit(edit, isOne ? first : formatLine("%s-%s", first.text, second.text));
    }
    Node *pair = newNode(edit->reader->arena, NODE_LIST, edit->node->place);
    addItem(edit->reader->arena, pair, textAtEdit(edit, first));
    addItem(edit->reader->arena, pair, textAtEdit(edit, second));
    return pair;
}

static Numbers numbersBelow(const Edit *edit)
{
    const Field *field = edit->field;
    if (!edit->below && field->fallback && field->min <= 0 && field->type != FIELD_POINT) {
        return (Numbers){.count = 1};
    }
    Numbers numbers = edit->below ? numbersIn(edit->below, field->type) : (Numbers){0};
    if (!edit->below) {
        reportError(edit->reader->diagnostics, edit->node->place,
                    "there is no earlier '%.60s' to change; give its value", field->key);
    } else if (numbers.count == 0) {
        reportError(edit->reader->diagnostics, edit->node->place,
                    "the earlier '%.60s' is %s, which is not a number; give its whole new value",
                    field->key, describeNode(edit->below).text);
    }
    return numbers;
}

static const Node *editNumber(const Edit *edit)
{
    if (!checkEditKeys(edit, edit->node, NUMBER_KEYS, "is a number, and is changed with")) {
        return edit->below;
    }
    Numbers times = readOperand(edit, "times", 1);
    Numbers add = readOperand(edit, "add", 0);
    Numbers numbers = numbersBelow(edit);
    if (!times.count || !add.count || !numbers.count) {
        return edit->below;
    }
    for (int i = 0; i < 2; i++) {
        numbers.parts[i] = numbers.parts[i] * times.parts[i] + add.parts[i];
    }
    return numbersToNode(edit, numbers);
}

/* ---- Lists ---- */

typedef ARRAY(const Node *) Items;

static int lengthOf(const Node *list)
{
    return !list ? 0 : list->kind == NODE_LIST ? list->entries.count : 1;
}

static bool sameWord(const char *a, const char *b)
{
    return sameIgnoringCase(a + strspn(a, WHITE_SPACE), b + strspn(b, WHITE_SPACE));
}

/* A record matches if it has all the fields that the pattern gives. */
static bool matches(const Node *item, const Node *pattern)
{
    if (pattern->kind == NODE_MAP) {
        bool same = item->kind == NODE_MAP && pattern->entries.count <= item->entries.count &&
                    item->entries.count <= MOST_ENTRIES;
        for (int i = 0; same && i < pattern->entries.count; i++) {
            const Node *value = findValue(item, pattern->entries.items[i].key->text);
            same = value && matches(value, pattern->entries.items[i].value);
        }
        return same;
    }
    if (item->kind != NODE_LIST && pattern->kind != NODE_LIST) {
        return item->kind == pattern->kind && sameWord(item->text, pattern->text);
    }
    bool same = lengthOf(item) == lengthOf(pattern);
    for (int i = 0; same && i < lengthOf(item); i++) {
        same = matches(itemOf(item, i), itemOf(pattern, i));
    }
    return same;
}

/* Another mod may have removed it already, so this is only a note. */
static void noteNoMatch(const Edit *edit, const Items *items, const Node *pattern, const char *verb)
{
    if (edit->reader->diagnostics->warnings >= MAX_DIAGNOSTICS) {
        return; /* it would be dropped, and the search for a suggestion is slow */
    }
    Suggestion suggestion = {.word = pattern->text};
    for (int i = 0; i < items->count && pattern->kind == NODE_TEXT; i++) {
        considerSuggestion(&suggestion, items->items[i]->text);
    }
    reportNote(edit->reader->diagnostics, pattern->place, "'%.60s' has no %s to %s%s",
               edit->field->key,
               pattern->kind == NODE_TEXT ? describeNode(pattern).text : "such entry", verb,
               didYouMean(&suggestion).text);
}

static void removeItems(const Edit *edit, Items *items, const Node *pattern)
{
    int kept = 0;
    for (int i = 0; i < items->count; i++) {
        if (!matches(items->items[i], pattern)) {
            items->items[kept++] = items->items[i];
        }
    }
    if (kept == items->count) {
        noteNoMatch(edit, items, pattern, "remove");
    }
    items->count = kept;
}

static void changeItems(const Edit *edit, Items *items, const Node *change)
{
    if (!checkEditKeys(edit, change, CHANGE_KEYS, "has a 'change', which takes")) {
        return;
    }
    const Node *where = findValue(change, "where");
    const Node *set = findValue(change, "set");
    if (!set) {
        reportError(edit->reader->diagnostics, change->place,
                    "a 'change' needs 'set', with the new values");
        return;
    }
    Field one = *edit->field;
    one.isList = false;
    bool isFound = false;
    for (int i = 0; i < items->count; i++) {
        const Node *item = items->items[i];
        if (!where || matches(item, where)) {
            isFound = true;
            items->items[i] = overlayNodes(edit->reader->arena, item,
                                           resolveValue(edit->reader, &one, item, set));
        }
    }
    if (!isFound) {
        noteNoMatch(edit, items, where ? where : change, "change");
    }
}

/* Two mods may add the same id or word, and the list then has it once. */
static void appendItem(const Edit *edit, Items *items, const Node *item)
{
    FieldType type = edit->field->type;
    for (int i = 0; i < items->count && (type == FIELD_REF || type == FIELD_TEXT); i++) {
        if (matches(items->items[i], item)) {
            return;
        }
    }
    ARRAY_PUSH(items, item);
}

static const struct {
    const char *key;
    void (*apply)(const Edit *edit, Items *items, const Node *argument);
} LIST_STEPS[] = {{"remove", removeItems}, {"change", changeItems}, {"add", appendItem}};

static bool checkListEdit(const Edit *edit)
{
    int total = lengthOf(edit->below);
    for (int i = 0; i < COUNT_OF(LIST_STEPS); i++) {
        total += lengthOf(findValue(edit->node, LIST_STEPS[i].key));
    }
    if (total > MOST_ENTRIES) {
        reportError(edit->reader->diagnostics, edit->node->place,
                    "'%.60s' and its changes have more than the limit of %d entries",
                    edit->field->key, MOST_ENTRIES);
        return false;
    }
    return checkEditKeys(edit, edit->node, LIST_KEYS, "is a list, and is changed with");
}

/* Changes within changes, repeated for every heir of a record, could exhaust memory. */
static bool isOverBudget(const Edit *edit)
{
    bool isOver = arenaSize(edit->reader->arena) > MOST_BYTES;
    if (isOver) {
        reportError(edit->reader->diagnostics, edit->node->place,
                    "with these changes, the data takes more than the limit of %d MB",
                    MOST_BYTES >> 20);
    }
    return isOver || hasTooManyErrors(edit->reader->diagnostics);
}

static const Node *editList(const Edit *edit)
{
    if (!checkListEdit(edit)) {
        return edit->below;
    }
    Items items = {0};
    for (int i = 0; i < lengthOf(edit->below); i++) {
        ARRAY_PUSH(&items, itemOf(edit->below, i));
    }
    for (int i = 0; i < COUNT_OF(LIST_STEPS); i++) {
        const Node *arguments = findValue(edit->node, LIST_STEPS[i].key);
        for (int j = 0; j < lengthOf(arguments) && !isOverBudget(edit); j++) {
            LIST_STEPS[i].apply(edit, &items, itemOf(arguments, j));
        }
    }
    Node *list = newNode(edit->reader->arena, NODE_LIST, edit->node->place);
    for (int i = 0; i < items.count; i++) {
        addItem(edit->reader->arena, list, items.items[i]);
    }
    ARRAY_FREE(&items);
    return list;
}

/* ---- Records ---- */

static const Field *findField(const Schema *schema, const char *key)
{
    for (int i = 0; i < schema->fieldCount; i++) {
        if (sameIgnoringCase(schema->fields[i].key, key)) {
            return &schema->fields[i];
        }
    }
    return NULL;
}

/* Keys match as in overlayNodes(). NULL if the value is absent or null. */
static const Node *valueBelow(const Node *base, const char *key)
{
    for (int i = 0; base && base->kind == NODE_MAP && i < base->entries.count; i++) {
        const Entry *entry = &base->entries.items[i];
        if (strlen(key) == 1 ? strcmp(entry->key->text, key) == 0
                             : sameIgnoringCase(entry->key->text, key)) {
            return entry->value->kind == NODE_NULL ? NULL : entry->value;
        }
    }
    return NULL;
}

/* An entry of a map that no schema describes, such as `fire` in `resists`. It is edited as the kind
 * of value that lies below it. With none, only the entries of a codec's map count as 0: elsewhere,
 * as in a legend, the edit is left for the code that knows what it changes. */
static Field guessField(const Field *parent, const char *key, const Node *below, const Node *value)
{
    Field field = {.key = key, .type = FIELD_NODE, .fallback = ""};
    if (!looksLikeEdit(value) || (below && below->kind == NODE_MAP) || (!below && !parent->codec)) {
        return field;
    }
    Numbers numbers = below ? numbersIn(below, FIELD_RANGE) : (Numbers){.count = 1};
    field.isList = numbers.count == 0;
    field.type = field.isList ? FIELD_TEXT
                 : strchr(below ? below->text : "", '.') ? FIELD_NUMBER
                                                         : FIELD_RANGE;
    return field;
}

/* The patch with plain values in place of its edits. `parent` serves if `schema` is NULL. */
static const Node *resolveMap(Reader *reader, const Schema *schema, const Field *parent,
                              const Node *base, const Node *patch)
{
    Entry *entries = NULL;
    for (int i = 0; i < patch->entries.count && i < MOST_ENTRIES; i++) {
        Entry entry = patch->entries.items[i];
        if (entry.value->kind != NODE_MAP) {
            continue;
        }
        const Node *below = valueBelow(base, entry.key->text);
        Field guessed =
            schema ? (Field){0} : guessField(parent, entry.key->text, below, entry.value);
        const Field *field = schema ? findField(schema, entry.key->text) : &guessed;
        const Node *value = field ? resolveValue(reader, field, below, entry.value) : entry.value;
        if (value != entry.value) {
            entries = entries ? entries
                              : arenaCopy(reader->arena, patch->entries.items,
                                          (size_t)patch->entries.count, sizeof *entries);
            entries[i].value = value;
        }
    }
    if (!entries) {
        return patch;
    }
    Node *copy = arenaCopy(reader->arena, patch, 1, sizeof *copy);
    copy->entries.items = entries;
    return copy;
}

static const Node *nullAt(Arena *arena, Place place)
{
    Node *null = newNode(arena, NODE_NULL, place);
    null->text = "null";
    return null;
}

static bool isListEdit(const Field *field, const Node *below, const Node *value)
{
    if (field->type == FIELD_NODE) {
        /* A field of a schema has help, and a guessed one has none. */
        bool isList = below ? below->kind == NODE_LIST : field->help && !field->codec;
        return (isList || field->isList) && countKeys(value, LIST_KEYS) == value->entries.count &&
               value->entries.count > 0;
    }
    if (field->type == FIELD_RECORD) { /* a list of one record needs no brackets */
        const char *first = value->entries.count > 0 ? value->entries.items[0].key->text : "";
        return field->isList && countKeys(value, LIST_KEYS) > 0 && !findField(field->schema, first);
    }
    return takesListEdits(field);
}

static const Node *resolveValue(Reader *reader, const Field *field, const Node *below,
                                const Node *value)
{
    if (value->kind != NODE_MAP) {
        return value;
    }
    bool isList = isListEdit(field, below, value);
    if (isList || takesNumberEdits(field)) {
        if (!below && field->fallback && *field->fallback) {
            below = newText(reader->arena, field->fallback, value->place);
        }
        const Node *result = (isList ? editList : editNumber)(&(Edit){reader, field, below, value});
        return result ? result : nullAt(reader->arena, value->place);
    }
    if (field->type == FIELD_RECORD || field->type == FIELD_NODE) {
        return resolveMap(reader, field->type == FIELD_RECORD ? field->schema : NULL, field, below,
                          value);
    }
    return value;
}

const Node *patchFields(Reader *reader, const Schema *schema, const Node *base, const Node *patch)
{
    bool isMap = patch && patch->kind == NODE_MAP;
    return overlayNodes(reader->arena, base,
                        isMap ? resolveMap(reader, schema, NULL, base, patch) : patch);
}
