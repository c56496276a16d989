/* Edits of YAML text: what each kind writes, and that the rest of a file stays as it was. */
#include <stdlib.h>
#include <string.h>

#include "data/edit/text_buffer.h"
#include "data/edit/yaml_spans.h"
#include "data/files/file_name.h"
#include "data/node_builder.h"
#include "data/yaml_reader.h"
#include "project/project.h"
#include "support/fixture.h"

typedef struct EditCase {
    const char *before;
    YamlEditKind kind;
    const char *path;
    const char *argument; /* a value as YAML, a position or a key */
    const char *after;    /* NULL if it is refused */
} EditCase;

static const EditCase CASES[] = {
    {"a:   1   # one\nb: 2\n", YAML_SET, "a", "5", "a:   5   # one\nb: 2\n"},
    {"é: {ü: 'x', b: \"y\"}\n", YAML_SET, "é.ü", "it's", "é: {ü: 'it''s', b: \"y\"}\n"},
    {"a: x\n", YAML_SET, "A", "'Ghost #2'", "a: x\nA: \"Ghost #2\"\n"},
    {"Name: x\n", YAML_SET, "name", "'null'", "Name: \"null\"\n"},
    {"a: [x]\n", YAML_SET, "a.1", "'Well, well'", "a: [x, \"Well, well\"]\n"},
    {"a: x\n", YAML_SET, "a", "\"1\\n\\\"2\\\"\"", "a: \"1\\n\\\"2\\\"\"\n"},
    {"a: # why\nb: 1\n", YAML_SET, "a.c.d", "1", "a: # why\n  c: {d: 1}\nb: 1\n"},
    {"# About\n", YAML_SET, "imp.hp", "3", "# About\nimp:\n  hp: 3\n"},
    {"imp:\n  hp: 3\n", YAML_SET, "elf.hp", "4", "imp:\n  hp: 3\n\nelf:\n  hp: 4\n"},
    {"l:\n  A: x\n  # B: y\nz: 1\n", YAML_SET, "l.#", "{type: y, hp: 2}",
     "l:\n  A: x\n  \"#\": {type: y, hp: 2}\n  # B: y\nz: 1\n"},
    {"g: | # rows\n    ab\n    cd\n\n# next\nz: 1\n", YAML_SET, "g", "\"#b\\n\"",
     "g: | # rows\n    #b\n\n# next\nz: 1\n"},
    {"a:\n  b: 1\n  c: 2\nz: 1\n", YAML_SET, "a", "x", "a: x\nz: 1\n"},
    {"a: {b: 1}\n", YAML_SET, "a.0.b", "2", "a: {b: 2}\n"},
    {"a: x\n", YAML_SET, "a.b", "1", NULL},
    {"a: [x]\n", YAML_SET, "a.2", "1", NULL},
    {"a: [x\n", YAML_SET, "b", "1", NULL},
    {"a: 1\na: 2\n", YAML_SET, "b", "1", NULL},
    {"a: 1\n...\n", YAML_SET, "b", "1", "a: 1\nb: 1\n...\n"},
    /* The comment would become a line of the text. */
    {"a: x\n     # deep\n", YAML_SET, "a", "|\n  one\n", NULL},

    {"z: 1\n", YAML_INSERT, "t.0", "{when: round, actions: [{do: win}]}",
     "z: 1\nt:\n  - when: round\n    actions:\n      - {do: win}\n"},
    {"t: [] # none\n", YAML_INSERT, "t.0", "{do: win}", "t: # none\n  - {do: win}\n"},
    {"t:\n- a: 1\n# two\n- a: 2\n", YAML_INSERT, "t.1", "{a: 3}",
     "t:\n- a: 1\n- a: 3\n# two\n- a: 2\n"},
    {"t:\n  - {when: a} # c\n", YAML_INSERT, "t.0.do.0", "{b: 1}",
     "t:\n  - when: a # c\n    do:\n      - {b: 1}\n"},
    {"t: [\n  a,\n  b\n]\n", YAML_INSERT, "t.1", "c", "t: [\n  a,\n  c,\n  b\n]\n"},
    {"t:\n  - - a\n", YAML_INSERT, "t.0.0", "b", "t:\n  - - b\n    - a\n"},
    {"t: a, b\n", YAML_INSERT, "t.1", "c", "t: [\"a, b\", c]\n"},
    {"t:\n  a: 1 # c\n  b: 2\n", YAML_INSERT, "t.1", "{a: 3}",
     "t:\n  - a: 1 # c\n    b: 2\n  - a: 3\n"},

    {"a: 1\n\n# above\nb: 2 # beside\n  # under\nc: 3\n", YAML_REMOVE, "b", "",
     "a: 1\n\n# above\nc: 3\n"},
    {"a: 1\n\nb: 2\n\nc: 3\n", YAML_REMOVE, "b", "", "a: 1\n\nc: 3\n"},
    {"t: # c\n  - a\nz: 1\n", YAML_REMOVE, "t.0", "", "t: [] # c\nz: 1\n"},
    {"- a: 1\n  b: 2\n", YAML_REMOVE, "0.a", "", "- b: 2\n"},
    {"t: [a, b, c]\n", YAML_REMOVE, "t.2", "", "t: [a, b]\n"},
    {"t: [\n  a, # one\n  b # two\n]\n", YAML_REMOVE, "t.1", "", "t: [\n  a, # one\n   # two\n]\n"},
    {"a: 1\n", YAML_REMOVE, "b.c", "", "a: 1\n"},

    {"t:\n  # one\n  - a\n\n  - b # two\n  - c\n", YAML_MOVE, "t.0", "2",
     "t:\n  - b # two\n\n  - c\n  # one\n  - a\n"},
    {"m: {a: 1,  b: 2, c: 3}\n", YAML_MOVE, "m.c", "0", "m: {c: 3,  a: 1, b: 2}\n"},
    {"a:  1 # c\nb: 2\n", YAML_RENAME, "a", "*", "\"*\":  1 # c\nb: 2\n"},
    {"a: 1\nbe: 2\n", YAML_RENAME, "a", "BE", NULL},

    {"a: &k {x: 1}\nb: *k\n", YAML_SET, "b.x", "2", "a: &k {x: 1}\nb: {x: 2}\n"},
    {"a: &k {x: 1}\nb: *k\n", YAML_SET, "b.x", "1", "a: &k {x: 1}\nb: *k\n"},
    {"a: &k {x: 1}\nb: *k\n", YAML_SET, "a.x", "2", "a: &k {x: 2}\nb: *k\n"},
    {"a: &k 1\nb: *k\n", YAML_SET, "a", "2", "a: &k 2\nb: *k\n"},
    {"a: &k {x: 1}\nb: *k\n", YAML_INSERT, "a.1", "{x: 2}", "a: [&k {x: 1}, {x: 2}]\nb: *k\n"},
    {"a: &k {x: 1}\nb: *k\n", YAML_INSERT, "a.x.1", "2", "a: &k {x: [1, 2]}\nb: *k\n"},
    {"a:\n  x: &k [1]\nb: *k\nc: *k\n", YAML_REMOVE, "a", "", "b: &k [1]\nc: *k\n"},
    {"a: [&k 1]\nb: [*k]\n", YAML_SET, "a", "[2]", "a: [2]\nb: [&k 1]\n"},
    {"- &k a\n- *k\n- b\n", YAML_MOVE, "0", "2", "- a\n- b\n- &k a\n"},
    {"a: &k {x: 1}\nb:\n  <<: *k\n", YAML_SET, "b.x", "2", "a: &k {x: 1}\nb:\n  <<: *k\n  x: 2\n"},
    {"a: &k {x: [1]}\nb: {<<: *k}\n", YAML_SET, "b.x.0", "2",
     "a: &k {x: [1]}\nb: {<<: *k, x: [2]}\n"},
    {"a: &k {x: 1, y: 2}\nb:\n  <<: *k\n  z: 3\n", YAML_REMOVE, "b.x", "",
     "a: &k {x: 1, y: 2}\nb:\n  z: 3\n  y: 2\n"},
    {"a: &k {x: 1}\nb: {<<: *k}\n", YAML_REMOVE, "a", "", "b: {<<: &k {x: 1}}\n"},
};

static Bytes bytesOf(const char *text)
{
    return (Bytes){text, strlen(text)};
}

static const Node *parseValue(Arena *arena, const char *text)
{
    Diagnostics problems = {0};
    const Node *root = parseYaml(arena, "", bytesOf(arenaFormat(arena, "v: %s", text)), &problems);
    assert_int_equal(problems.errors, 0);
    freeDiagnostics(&problems);
    return findValue(root, "v");
}

/* The text as another editor might have saved it. */
static const char *variantOf(const char *text, int variant, Arena *arena)
{
    enum { WITH_MARK = 1, WITH_CRLF = 2, WITHOUT_LAST_END = 4 };
    TextBuffer buffer = {0};
    bufferText(&buffer, variant & WITH_MARK ? BYTE_ORDER_MARK : "");
    for (; *text && (text[1] || !(variant & WITHOUT_LAST_END)); text++) {
        bufferText(&buffer, *text == '\n' && (variant & WITH_CRLF) ? "\r" : "");
        bufferBytes(&buffer, text, 1);
    }
    return takeBuffer(&buffer, arena).data;
}

static void checkCase(const EditCase *test, int variant, Arena *arena)
{
    YamlEdit edit = {test->kind, pathOf(test->path), .key = test->argument,
                     .to = (int)strtol(test->argument, NULL, 10)};
    if (test->kind == YAML_SET || test->kind == YAML_INSERT) {
        edit.value = parseValue(arena, test->argument);
    }
    const char *before = variantOf(test->before, variant, arena);
    if (!strchr(before, '\n') && variant > 4) {
        return; /* one line does not show which line ends the file has */
    }
    Diagnostics problems = {0};
    Bytes after = bytesOf("(refused)");
    bool good = editYaml("f.yaml", bytesOf(before), &edit, arena, &after, &problems);
    assert_string_equal(after.data,
                        test->after ? variantOf(test->after, variant, arena) : "(refused)");
    assert_int_equal(problems.errors, !good);
    freeDiagnostics(&problems);
}

static void writesWhatAPersonWould(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Arena arena = {0};
        for (int variant = 0; variant < 8; variant++) {
            checkCase(&CASES[i], variant, &arena);
        }
        freeArena(&arena);
    }
}

static void anyTextCanBeAKeyOrAValue(void **state)
{
    (void)state;
    const char *const longer[] = {"",     "null", "- a", "a: b",     "a #b",         " a", "a ",
                                  "a\tb", "---",  "...", "\xc2\x85", "\xe2\x80\xa8", "幽", "-1"};
    for (int i = 1; i < 128 + COUNT_OF(longer); i++) {
        Arena arena = {0};
        const char *word = i < 128 ? arenaFormat(&arena, "%c", i) : longer[i - 128];
        Bytes text = bytesOf("block:\n  aa: 1\nflow: {aa: 1}\n");
        const YamlPath parents[] = {ROOT_PATH, pathOf("block"), pathOf("flow")};
        Diagnostics problems = {0};
        for (int j = 0; j < COUNT_OF(parents); j++) {
            YamlEdit edit = {YAML_SET, keyPath(parents[j], word), .value = makeText(&arena, word)};
            assert_true(editYaml("", text, &edit, &arena, &text, &problems));
            assert_string_equal(nodeAtPath(parseYaml(&arena, "", text, &problems), edit.path)->text,
                                word);
        }
        freeDiagnostics(&problems);
        freeArena(&arena);
    }
}

typedef struct RandomEdit {
    YamlEdit edit;
    const Span *collection;
    const SpanEntry *entry; /* that it is about, or before which it inserts */
    bool isShared;          /* an anchor or a merge key is involved */
} RandomEdit;

static bool hasAnchor(const Span *span)
{
    bool has = span->anchor != NULL;
    for (int i = 0; i < span->entries.count; i++) {
        has |= hasAnchor(span->entries.items[i].value);
    }
    return has;
}

static RandomEdit pickPlace(const Span *span, Random *random)
{
    RandomEdit picked = {0};
    do {
        int index = randomBelow(random, span->entries.count);
        picked.collection = span;
        picked.entry = &span->entries.items[index];
        picked.isShared |= span->anchor || indexOfOwnKey(span, MERGE_KEY) >= 0;
        picked.edit.path = picked.entry->key
                               ? keyPath(picked.edit.path, picked.entry->key->written->text)
                               : itemPath(picked.edit.path, index);
        span = picked.entry->value;
    } while (span->entries.count > 0 && randomBelow(random, 5) > 0);
    picked.isShared |= hasAnchor(span);
    return picked;
}

static RandomEdit pickEdit(const Span *root, Random *random, Arena *arena)
{
    static const char *const VALUES[] = {"7",      "'Well, well: #1'",   "[3, 4]",
                                         "{a: b}", "[{do: x}, {do: y}]", "null"};
    RandomEdit picked = pickPlace(root, random);
    YamlEdit *edit = &picked.edit;
    edit->kind = (YamlEditKind)randomBelow(random, YAML_RENAME + 1);
    edit->value = parseValue(arena, VALUES[randomBelow(random, COUNT_OF(VALUES))]);
    edit->to = randomBelow(random, picked.collection->entries.count);
    edit->key = arenaFormat(arena, "key_%d", randomBelow(random, 1000000));
    if (edit->kind == YAML_INSERT && picked.entry->key) {
        edit->kind = YAML_SET;
        edit->path = keyPath(parentPath(edit->path), edit->key);
        picked.entry = NULL;
    } else if (edit->kind == YAML_RENAME && !picked.entry->key) {
        edit->kind = YAML_REMOVE;
    } else if (edit->kind == YAML_INSERT) {
        picked.entry = NULL;
    }
    picked.isShared |= edit->kind == YAML_MOVE && hasAnchor(picked.collection);
    return picked;
}

static void expectSameBytesInAnyOrder(Bytes before, Bytes after)
{
    int balance[256] = {0};
    assert_int_equal(after.size, before.size);
    for (size_t i = 0; i < before.size; i++) {
        balance[(unsigned char)before.data[i]]++;
        balance[(unsigned char)after.data[i]]--;
    }
    assert_memory_equal(balance, (int[256]){0}, sizeof balance);
}

/* All the text outside the lines of the entry, or of its list or map if that is in brackets or is
 * emptied, must be as it was. An addition to a block must only add. */
static void expectRestUntouched(const RandomEdit *picked, Bytes before, Bytes after)
{
    size_t head = 0;
    size_t tail = 0;
    while (head < before.size && head < after.size && before.data[head] == after.data[head]) {
        head++;
    }
    while (tail < before.size && tail < after.size &&
           before.data[before.size - 1 - tail] == after.data[after.size - 1 - tail]) {
        tail++;
    }
    const Span *collection = picked->collection;
    bool isWhole = collection->parent && (collection->isFlow || collection->entries.count == 1);
    const SpanEntry *entry = isWhole ? entryOfSpan(collection) : picked->entry;
    if (!entry) {
        assert_true(head + tail >= before.size);
        return;
    }
    size_t start = (size_t)entry->start;
    while (start > 0 && strchr(" \n", before.data[start - 1])) {
        start--;
    }
    const char *end = before.data + entry->value->end;
    assert_true(head >= start);
    end += strcspn(end, "\n");
    assert_true(tail >= strlen(end + (picked->edit.kind == YAML_REMOVE ? strspn(end, " \n") : 0)));
}

static Bytes editAtRandom(const char *name, Bytes text, Random *random, Arena *arena)
{
    const Span *spans = parseSpans(arena, text);
    if (!spans || spans->entries.count == 0) {
        return text;
    }
    RandomEdit picked = pickEdit(spans, random, arena);
    const Node *expected = editTree(arena, valueOfSpan(arena, spans), &picked.edit);
    if (!expected || strstr(describePath(&picked.edit.path).text, MERGE_KEY)) {
        assert_true(picked.isShared);
        return text;
    }
    Diagnostics problems = {0};
    Bytes after = {0};
    if (!editYaml(name, text, &picked.edit, arena, &after, &problems)) {
        fail_msg("%d: %s", picked.edit.kind, describeDiagnostic(&problems.list.items[0]).text);
    }
    const Node *result = parseYaml(arena, name, after, &problems);
    freeDiagnostics(&problems);
    if (picked.isShared) {
        assert_true(sameValues(nodeAtPath(result, picked.edit.path),
                               nodeAtPath(expected, picked.edit.path)));
        return after;
    }
    assert_true(sameNode(result, expected));
    if (picked.edit.kind == YAML_MOVE) {
        expectSameBytesInAnyOrder(text, after);
    } else {
        expectRestUntouched(&picked, text, after);
    }
    return after;
}

static void listShippedYaml(Fixture *fixture, Arena *arena, Names *names)
{
    assert_true(openFiles(&fixture->files, "", SOURCE_FOLDER, &fixture->diagnostics));
    Names all = {0};
    listLayerFiles(&fixture->files, 0, "data", arena, &all);
    listLayerFiles(&fixture->files, 0, "mods", arena, &all);
    for (int i = 0; i < all.count; i++) {
        if (isYamlName(all.items[i])) {
            ARRAY_PUSH(names, all.items[i]);
        }
    }
    ARRAY_FREE(&all);
    assert_true(names->count > 100);
}

static void expectFileHolds(const char *path, Bytes expected, Arena *arena)
{
    Bytes saved;
    assert_true(readDiskFile(path, MAX_DATA_BYTES, arena, &saved, &(Diagnostics){0}));
    assert_int_equal(saved.size, expected.size);
    assert_memory_equal(saved.data, expected.data, saved.size);
}

/* Each file is copied into a project, edited, put back by undoing, and saved. SDL2TBS_EDITS
 * multiplies the number of edits, for a longer run. */
static void everyShippedFileSurvives(void **state)
{
    enum { BYTES_TO_EDIT = 8000, MOST_EDITS = 6 };
    Fixture *fixture = *state;
    Arena arena = {0};
    Names names = {0};
    listShippedYaml(fixture, &arena, &names);
    long rounds = getenv("SDL2TBS_EDITS") ? strtol(getenv("SDL2TBS_EDITS"), NULL, 10) : 1;
    Random random = seedRandom(1, STREAM_MAP);
    for (int i = 0; i < names.count; i++) {
        Arena scratch = {0};
        const char *name = names.items[i];
        Bytes shipped;
        assert_true(readAsset(&fixture->files, name, &scratch, &shipped, &fixture->diagnostics));
        Line path = writeTestFile(fixture, "mods/copy/file.yaml", shipped.data);
        Project *project =
            openProject(&fixture->files, fixture->folder.text, "copy", &fixture->diagnostics);
        Document *document = openDocument(project, "file.yaml", &fixture->diagnostics);
        int edits = clampInt(BYTES_TO_EDIT / (int)(shipped.size + 1), 1, MOST_EDITS) * (int)rounds;
        for (int j = 0; j < edits; j++) {
            replaceDocumentText(document,
                                editAtRandom(name, documentText(document), &random, &scratch));
            freeArena(&scratch);
        }
        while (undoChange(project)) {
        }
        assert_int_equal(saveProject(project, &fixture->diagnostics), SAVE_DONE);
        assert_true(readAsset(&fixture->files, name, &scratch, &shipped, &fixture->diagnostics));
        expectFileHolds(path.text, shipped, &scratch);
        closeProject(project);
        freeArena(&scratch);
    }
    ARRAY_FREE(&names);
    freeArena(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writesWhatAPersonWould),
        cmocka_unit_test(anyTextCanBeAKeyOrAValue),
        SHIPPED_TEST(everyShippedFileSurvives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
