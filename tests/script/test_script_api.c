/* Tests that go through the whole table of names: the annotations and the manual list them, and no
 * arguments can break one. */
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "script/actions.h"
#include "script/api.h"
#include "script/library.h"
#include "script/queries.h"
#include "script_properties.h"
#include "script_test.h"

static const char *readSourceFile(Arena *arena, const char *name)
{
    enum { LARGEST = 64 * 1024 };
    char *text = arenaAllocate(arena, LARGEST + 1, 1);
    FILE *file = fopen(formatLine("%s/%s", SOURCE_FOLDER, name).text, "rb");
    assert_non_null(file);
    assert_in_range(fread(text, 1, LARGEST, file), 1, LARGEST - 1);
    fclose(file);
    return text;
}

static Line parametersOf(const Binding *action)
{
    Signature signature = signatureOf((EffectKind)action->detail);
    Line list = formatLine("%s", signature.hasTarget ? "target" : "");
    for (int i = 0; i < signature.count; i++) {
        appendText(&list, *list.text ? ", " : "");
        appendText(&list, signature.parameters[i].key);
    }
    return list;
}

/* How the line that declares the member starts. */
static Line declarationOf(Known owner, const Binding *member)
{
    bool isFunction = member->form == FORM_FUNCTION;
    if (owner == KNOWN_ACT) {
        return formatLine("\nfunction act.%s(%s)", member->name, parametersOf(member).text);
    }
    if (owner == KNOWN_GLOBALS) {
        return formatLine(isFunction ? "\nfunction %s(" : "\n%s = ", member->name);
    }
    return isFunction ? formatLine("\nfunction %s:%s(", owner == KNOWN_TILE ? "Tile" : "Entity",
                                   member->name)
                      : formatLine("\n---@field %s ", member->name);
}

static int countDeclarations(const char *text)
{
    int count = 0;
    for (; *text; text = skipSourceLine(text)) {
        count += startsWith(text, "---@field ") ||
                 (*text >= 'a' && *text <= 'z' && !startsWith(text, "local "));
    }
    return count;
}

/* From a heading of the annotations to the next. */
static const char *sectionOf(Arena *arena, const char *text, const char *heading)
{
    const char *start = strstr(text, formatLine("\n-- # %s\n", heading).text);
    assert_non_null(start);
    const char *end = strstr(start + 1, "\n-- # ");
    return end ? arenaText(arena, start, (size_t)(end - start)) : start;
}

static bool isFromLua(Known owner, const Binding *member)
{
    BindingList library = libraryBindings(owner);
    for (int i = 0; i < library.count; i++) {
        if (member == &library.items[i]) {
            return true;
        }
    }
    return false;
}

/* The language server has its own annotations for Lua's library. */
static void theAnnotationsListExactlyTheGamesNames(void **state)
{
    (void)state;
    static const struct {
        Known owner;
        const char *heading;
    } SECTIONS[] = {{KNOWN_ENTITY, "Entities"},
                    {KNOWN_TILE, "Tiles"},
                    {KNOWN_GLOBALS, "Globals"},
                    {KNOWN_ACT, "Actions"}};
    Arena arena = {0};
    const char *text = readSourceFile(&arena, "schemas/sdl2TBS.lua");
    for (int i = 0; i < COUNT_OF(SECTIONS); i++) {
        Known owner = SECTIONS[i].owner;
        const char *section = sectionOf(&arena, text, SECTIONS[i].heading);
        int count = 0;
        const Binding *member;
        for (int j = 0; (member = memberAt(owner, j)); j++) {
            if (member->name && !isFromLua(owner, member)) {
                count++;
                if (!strstr(section, declarationOf(owner, member).text)) {
                    fail_msg("the annotations lack%s", declarationOf(owner, member).text);
                }
            }
        }
        assert_int_equal(countDeclarations(section), count);
    }
    const char *filter = sectionOf(&arena, text, "Filters");
    int keys = 0;
    for (; FILTER_KEYS[keys]; keys++) {
        assert_non_null(strstr(filter, formatLine("---@field %s? ", FILTER_KEYS[keys]).text));
    }
    assert_int_equal(countDeclarations(filter), keys);
    freeArena(&arena);
}

static bool mentions(const char *manual, const char *name)
{
    for (const char *at = strstr(manual, name); at; at = strstr(at + 1, name)) {
        if (at > manual && strchr("`.:", at[-1]) && strchr("`({.", at[strlen(name)])) {
            return true;
        }
    }
    return false;
}

static void theManualHasEveryName(void **state)
{
    (void)state;
    Arena arena = {0};
    const char *manual = readSourceFile(&arena, "docs/scripting.md");
    for (Known owner = KNOWN_GLOBALS; owner <= KNOWN_ACT; owner++) {
        const Binding *member;
        for (int i = 0; (member = memberAt(owner, i)); i++) {
            if (member->name && !mentions(manual, member->name)) {
                fail_msg("the manual lacks '%s'", member->name);
            }
        }
    }
    freeArena(&arena);
}

static const char *randomArgument(Random *random)
{
    static const char *const VALUES[] = {
        "nil",       "self",      "other",     "at",          "vars",         "tile(-5, 99999)",
        "0",         "1",         "2",         "-1",          "1000000",      "1 << 63",
        "0.5",       "0 / 0",     "math.huge", "true",        "''",           "'imp'",
        "'burning'", "'ghosts'",  "'wall'",    "'bolt'",      "'a\\0b'",      "('x'):rep(1000)",
        "{}",        "{3, 1, 2}", "{self, 1}", "{near = at}", "{[self] = 1}", "math",
        "pcall",     "error",     "_ENV",      "objects{}[1]"};
    /* Valid calls mostly start with one of the first few. */
    return VALUES[randomBelow(random, randomBelow(random, 3) == 0 ? 9 : COUNT_OF(VALUES))];
}

static void noArgumentsBreakAFunction(void **state)
{
    (void)state;
    static const char *const PREFIXES[] = {
        [KNOWN_GLOBALS] = "",   [KNOWN_ENTITY] = "({self})[1].", [KNOWN_TILE] = "({at})[1].",
        [KNOWN_MATH] = "math.", [KNOWN_STRING] = "string.",      [KNOWN_TABLE] = "table.",
        [KNOWN_ACT] = "act."};
    Random random = seedRandom(1, STREAM_COMBAT);
    int runs = 0;
    for (Known owner = KNOWN_GLOBALS; owner <= KNOWN_ACT; owner++) {
        const Binding *member;
        for (int i = 0; (member = memberAt(owner, i)); i++) {
            for (int n = 0; member->name && member->form != FORM_GETTER && n < 12; n++) {
                /* Through a table, so that the checks at load time do not refuse it first. */
                Line text = formatLine("({%s%s})[1](", PREFIXES[owner], member->name);
                for (int count = n % 4; count > 0; count--) {
                    appendText(&text, randomArgument(&random));
                    appendText(&text, count > 1 ? ", " : "");
                }
                appendText(&text, ")");
                PropertyResult result = checkScriptProperties(text.text);
                if (result.broken) {
                    fail_msg("%s: %s", text.text, result.broken);
                }
                runs += result.hasRun;
            }
        }
    }
    assert_true(runs > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(theAnnotationsListExactlyTheGamesNames),
        cmocka_unit_test(theManualHasEveryName),
        cmocka_unit_test(noArgumentsBreakAFunction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
