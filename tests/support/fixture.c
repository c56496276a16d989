#include "support/fixture.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "content/maps/text_map.h"
#include "data/yaml_reader.h"

static const char LEGEND[] =
    "legend:\n"
    "  <<: {A: andy, D: danny, I: izzy, w: white_ghost, l: lilac_ghost, b: blue_ghost,\n"
    "       r: red_ghost, g: green_ghost, y: grey_ghost, o: gold_ghost, t: teal_ghost, s: wisp,\n"
    "       K: ghost_king, '~': slime_pool, p: pancakes, c: crystal, '+': door, '=': cover,\n"
    "       ',': water, '*': embers}\n";

static Line makeTemporaryFolder(void)
{
    const char *parent = getenv("TEMP") ? getenv("TEMP") : getenv("TMPDIR");
    for (int i = 0;; i++) {
        Line path =
            formatLine("%s/sdl2TBS-test-%ld-%d", parent ? parent : "/tmp", currentProcessId(), i);
        useForwardSlashes(path.text);
        if (makeOneFolder(path.text)) {
            return path;
        }
        assert_int_equal(errno, EEXIST);
    }
}

int setUpFixture(void **state)
{
    Fixture *fixture = allocate(1, sizeof *fixture);
    fixture->folder = makeTemporaryFolder();
    fixture->gameFolder = TEST_GAME_FOLDER;
    *state = fixture;
    writeTestFile(fixture, "data/.keep", "");
    return 0;
}

int setUpShippedFixture(void **state)
{
    setUpFixture(state);
    ((Fixture *)*state)->gameFolder = SOURCE_FOLDER;
    return 0;
}

/* Returns 0 if it is all gone. Links are not followed. */
static int removeTree(const char *path, Arena *arena)
{
    DIR *folder = isLink(path) ? NULL : opendir(path);
    if (!folder) {
        return remove(path);
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            removeTree(joinPath(arena, path, entry->d_name), arena);
        }
    }
    closedir(folder);
    return rmdir(path);
}

static void unloadBattle(Fixture *fixture)
{
    freeBattle(&fixture->battle);
    destroyScenario(fixture->scenario);
    fixture->scenario = NULL;
}

static void unloadContent(Fixture *fixture)
{
    unloadBattle(fixture);
    destroyContent(fixture->content);
    fixture->content = NULL;
    closeFiles(&fixture->files);
    freeDiagnostics(&fixture->diagnostics);
}

int tearDownFixture(void **state)
{
    Fixture *fixture = *state;
    unloadContent(fixture);
    freePaths(&fixture->paths);
    ARRAY_FREE(&fixture->events);
    Arena arena = {0};
    int result = removeTree(fixture->folder.text, &arena);
    freeArena(&arena);
    free(fixture);
    return result;
}

Line writeTestBytes(const Fixture *fixture, const char *name, const void *bytes, size_t size)
{
    Line path = formatLine("%s/%s", fixture->folder.text, name);
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        makeOneFolder(path.text);
        *slash = '/';
    }
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    if (fixture->files.layers.count == 2) { /* adding the mod again lists its folders afresh */
        Diagnostics ignored = {0};
        addMod((Files *)&fixture->files, fixture->folder.text, &ignored);
        freeDiagnostics(&ignored);
    }
    return path;
}

Line writeTestFile(const Fixture *fixture, const char *name, const char *text)
{
    return writeTestBytes(fixture, name, text, strlen(text));
}

bool tryContent(Fixture *fixture)
{
    unloadContent(fixture);
    assert_true(openFiles(&fixture->files, "test", fixture->gameFolder, &fixture->diagnostics));
    assert_true(addMod(&fixture->files, fixture->folder.text, &fixture->diagnostics));
    fixture->content = loadContent(&fixture->files, &fixture->diagnostics);
    return fixture->content != NULL;
}

static void expectNoErrors(const Fixture *fixture)
{
    printDiagnostics(&fixture->diagnostics, stderr);
    assert_int_equal(fixture->diagnostics.errors, 0);
}

const Content *needContent(Fixture *fixture)
{
    if (!fixture->content) {
        tryContent(fixture);
        expectNoErrors(fixture);
    }
    return fixture->content;
}

void expectDiagnostic(const Fixture *fixture, const char *text)
{
    for (int i = 0; i < fixture->diagnostics.list.count; i++) {
        if (strstr(describeDiagnostic(&fixture->diagnostics.list.items[i]).text, text)) {
            return;
        }
    }
    printDiagnostics(&fixture->diagnostics, stderr);
    fail_msg("no diagnostic holds: %s", text);
}

void restartBattle(Fixture *fixture, uint64_t seed)
{
    freeBattle(&fixture->battle);
    initBattle(&fixture->battle, &fixture->scenario->map, &fixture->content->rules, seed);
    fixture->events.count = 0;
}

const char *formatMapFile(Arena *arena, const char *rows, const char *more)
{
    const char *text = "grid: |\n";
    for (const char *row = rows; *row;) {
        int length = (int)strcspn(row, "\n");
        text = arenaFormat(arena, "%s  %.*s\n", text, length, row);
        row += length + (row[length] == '\n');
    }
    return arenaFormat(arena, "%s%s%s\n", text, LEGEND, more);
}

void startBattle(Fixture *fixture, const char *rows, const char *more)
{
    const Content *content = needContent(fixture);
    unloadBattle(fixture);
    fixture->scenario = allocate(1, sizeof *fixture->scenario);
    Arena *arena = &fixture->scenario->arena;
    const char *text = formatMapFile(arena, rows, more);
    const Node *root =
        parseYaml(arena, "test map", (Bytes){text, strlen(text)}, &fixture->diagnostics);
    expectNoErrors(fixture);
    Reader reader = readerFor(content, arena, &fixture->diagnostics);
    readTextMap(&reader, content, root, &(MapInputs){0}, fixture->scenario);
    expectNoErrors(fixture);
    restartBattle(fixture, 1);
}

void startGenerated(Fixture *fixture, uint64_t seed, int width, int height)
{
    const Content *content = needContent(fixture);
    unloadBattle(fixture);
    MapRequest request = {.seed = seed, .width = width, .height = height};
    request.haunting = content->skirmish.haunting;
    fixture->scenario = generateScenario(content, &request);
    restartBattle(fixture, seed);
}

EntityId idOf(const Fixture *fixture, const char *type)
{
    for (EntityId id = 0; id < fixture->battle.entities.count; id++) {
        const Entity *entity = entityOf(&fixture->battle, id);
        if (!entity->gone && strcmp(entity->type->id, type) == 0) {
            return id;
        }
    }
    fail_msg("there is no %s", type);
    abort();
}

const Entity *entityNamed(const Fixture *fixture, const char *type)
{
    return entityOf(&fixture->battle, idOf(fixture, type));
}

Entity *editEntity(Fixture *fixture, EntityId id)
{
    return &fixture->battle.entities.items[id];
}

const Ability *abilityNamed(const Fixture *fixture, const char *id)
{
    const Ability *ability = findData(fixture->content, CATALOGUE_ABILITIES, id);
    assert_non_null(ability);
    return ability;
}

Refusal submit(Fixture *fixture, Command command)
{
    fixture->events.count = 0;
    return applyCommand(&fixture->battle, &fixture->paths, &command, &fixture->events);
}

Refusal moveTo(Fixture *fixture, EntityId unit, int x, int y)
{
    return submit(fixture, (Command){COMMAND_MOVE, unit, {x, y}, .ability = NULL});
}

Refusal castAt(Fixture *fixture, EntityId unit, const char *ability, int x, int y)
{
    return submit(fixture,
                  (Command){COMMAND_CAST, unit, {x, y}, .ability = abilityNamed(fixture, ability)});
}

void endTurn(Fixture *fixture)
{
    assert_int_equal(submit(fixture, (Command){.kind = COMMAND_END_TURN}), ALLOWED);
}

Refusal playOutBattle(Battle *battle, Level wizards, Level ghosts)
{
    Match match = {.setup.controllers = {(Controller)wizards, (Controller)ghosts}};
    copyBattle(&match.battle, battle);
    Refusal refusal = playOut(&match, NULL, NULL);
    copyBattle(battle, &match.battle);
    freeMatch(&match);
    return refusal;
}

int countEvents(const Fixture *fixture, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < fixture->events.count; i++) {
        count += fixture->events.items[i].kind == kind;
    }
    return count;
}

const Event *firstEvent(const Fixture *fixture, EventKind kind)
{
    for (int i = 0; i < fixture->events.count; i++) {
        if (fixture->events.items[i].kind == kind) {
            return &fixture->events.items[i];
        }
    }
    fail_msg("there is no event of kind %d", kind);
    abort();
}
