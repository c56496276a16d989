/* A project without a window: its files, its history, its maps, and what is loaded from them. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "data/node_builder.h"
#include "project/export.h"
#include "project/map_grid.h"
#include "project/problems.h"
#include "project/project_maps.h"
#include "project/records.h"
#include "project/recovery.h"
#include "support/fixture.h"

#define ROWS "grid: |\n  #######\n  #A...w#\n  #.....#\n  #######\n"
#define LEGEND "legend: # by hand\n  A: andy\n  w: white_ghost\n  x: crystal # spare\n"

static const Brush WATER = {{.terrain = "water"}, TILE_TERRAIN};
static const Brush WALL = {{.terrain = "wall"}, TILE_TERRAIN};
static const Brush RED_GHOST = {{.type = "red_ghost"}, TILE_ENTITY};

/* The fixture's folder is the user's. The tests share one load of the game's content. */
typedef struct Workspace {
    Fixture *fixture;
    const Files *files;
    const Content *content;
    Diagnostics *diagnostics;
    Project *project;
    Arena arena;
} Workspace;

static int loadGame(void **state)
{
    setUpFixture(state);
    Fixture *game = *state;
    assert_true(openFiles(&game->files, "", game->gameFolder, &game->diagnostics));
    game->content = loadContent(&game->files, &game->diagnostics);
    return game->content ? 0 : -1;
}

static Project *openBog(Workspace *work)
{
    Project *project =
        openProject(work->files, work->fixture->folder.text, "bog", work->diagnostics);
    assert_non_null(project);
    return project;
}

static int setUpWorkspace(void **state)
{
    const Fixture *game = *state;
    setUpFixture(state);
    Workspace *work = allocate(1, sizeof *work);
    *work = (Workspace){.fixture = *state, .files = &game->files, .content = game->content};
    work->diagnostics = &work->fixture->diagnostics;
    work->project = openBog(work);
    *state = work;
    return 0;
}

static int tearDownWorkspace(void **state)
{
    Workspace *work = *state;
    void *fixture = work->fixture;
    closeProject(work->project);
    freeArena(&work->arena);
    free(work);
    return tearDownFixture(&fixture);
}

#define PROJECT_TEST(test) cmocka_unit_test_setup_teardown(test, setUpWorkspace, tearDownWorkspace)

static const char *textAt(Workspace *work, const char *path)
{
    Bytes bytes = {"(absent)", 0};
    if (!isAbsent(path)) {
        assert_true(readDiskFile(path, MAX_DATA_BYTES, &work->arena, &bytes, work->diagnostics));
    }
    return bytes.data;
}

static const char *savedText(Workspace *work, const char *name)
{
    return textAt(work, joinPath(&work->arena, work->fixture->folder.text, name));
}

static Document *openWith(Workspace *work, const char *name, const char *text)
{
    writeTestFile(work->fixture, formatLine("mods/bog/%s", name).text, text);
    return openDocument(work->project, name, work->diagnostics);
}

static void setWord(Workspace *work, Document *document, const char *path, const char *word)
{
    assert_true(setTextValue(document, pathOf(path), word, work->diagnostics));
}

static void expectSave(Workspace *work, SaveResult result)
{
    assert_int_equal(saveProject(work->project, work->diagnostics), result);
}

#define ASSERT_TEXT(document, text) assert_string_equal(documentText(document).data, text)
#define ASSERT_HOLDS(document, text) \
    do { \
        if (!strstr(documentText(document).data, text)) { \
            fail_msg("'%s' is not in:\n%s", text, documentText(document).data); \
        } \
    } while (0)

static void theFirstSaveMakesTheMod(void **state)
{
    Workspace *work = *state;
    RecordHome home = findRecordHome(work->project, CATALOGUE_UNITS, "imp", work->diagnostics);
    expectSave(work, SAVE_DONE);
    assert_false(home.exists || isProjectOnDisk(work->project));
    setWord(work, home.document, "imp.extends", "wisp");
    assert_true(renameProject(work->project, "bog-imps", work->diagnostics));
    expectSave(work, SAVE_DONE);
    assert_string_equal(savedText(work, "mods/bog-imps/data/units.yaml"),
                        "imp:\n  extends: wisp\n");
    assert_string_equal(savedText(work, "mods/bog-imps/mod.yaml"),
                        "id: bog-imps\nname: Bog imps\n");
    assert_string_equal(unusedProjectId(work->fixture->folder.text, "Bog imps!").text,
                        "bog-imps-2");
    assert_string_equal(unusedRecordId(work->project, work->content, CATALOGUE_OBJECTS, "Imp").text,
                        "imp_2");
    assert_string_equal(unusedRecordId(work->project, work->content, CATALOGUE_UNITS, "Бес").text,
                        "unit");

    const char *zip = exportProject(work->project, true, &work->arena, work->diagnostics);
    Files *files = &work->fixture->files;
    assert_true(openFiles(files, "", work->fixture->gameFolder, work->diagnostics));
    assert_true(addMod(files, zip, work->diagnostics) && layerHas(files, 1, "data/units.yaml"));

    assert_ptr_equal(undoChange(work->project), home.document);
    expectSave(work, SAVE_DONE);
    assert_string_equal(savedText(work, "mods/bog-imps/data/units.yaml"), "");
    assert_string_equal(savedText(work, "editor/backups/units-1.yaml"), "(absent)");
    assert_non_null(exportProject(work->project, true, &work->arena, work->diagnostics));
    assert_memory_equal(savedText(work, "editor/backups/bog-imps-1.zip"), "PK", 2);
}

static void namesCannotLeaveTheMod(void **state)
{
    Workspace *work = *state;
    const char *const ids[] = {"", "..", "a/b", "../x", "con", "Bog ", "-a", "a\\b"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        assert_null(
            openProject(work->files, work->fixture->folder.text, ids[i], work->diagnostics));
        assert_true(isGoodFileId(makeFileId(ids[i], "map").text));
    }
    const char *const names[] = {"../a.yaml", "/a.yaml",   "a/../../b.yaml", "c:a.yaml",
                                 "a.lua",     "a//b.yaml", "a\\..\\b.yaml",  ""};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_null(openDocument(work->project, names[i], work->diagnostics));
    }
    Line own = formatLine("%s/data/maps/hall.yaml", work->fixture->gameFolder);
    assert_null(openOutsideDocument(work->project, own.text, work->diagnostics));
    expectDiagnostic(work->fixture, "the game's own file");
    assert_int_equal(sourceOfMap(work->project, work->content, own.text), MAP_FOREIGN);
}

static void recordsAreFoundHoweverTheirFilesAreSpelt(void **state)
{
    Workspace *work = *state;
    writeTestFile(work->fixture, "mods/bog/Data/Units/imps.yml", "Imp: {extends: wisp}\n");
    RecordHome home = findRecordHome(work->project, CATALOGUE_UNITS, "imp", work->diagnostics);
    assert_true(home.exists);
    assert_string_equal(documentName(home.document), "Data/Units/imps.yml");
    home = findRecordHome(work->project, CATALOGUE_UNITS, "andy", work->diagnostics);
    assert_string_equal(documentName(home.document), "Data/units.yaml");
}

static void oneHistoryCoversAllDocuments(void **state)
{
    Workspace *work = *state;
    Project *project = work->project;
    Document *first = openWith(work, "a.yaml", "a: x\n");
    Document *second = openWith(work, "b.yaml", "b: x\n");
    const char *const typed[] = {"B", "Bo", "Bog"};
    for (int i = 0; i < COUNT_OF(typed); i++) {
        joinNextChange(project, 7);
        setWord(work, first, "a", typed[i]);
    }
    beginChanges(project);
    setWord(work, second, "b", "y");
    setWord(work, first, "c", "y");
    beginChanges(project);
    setWord(work, first, "d", "y");
    cancelChanges(project);
    endChanges(project);
    ASSERT_TEXT(first, "a: Bog\nc: y\n");
    assert_ptr_equal(undoChange(project), second);
    ASSERT_TEXT(first, "a: Bog\n");
    ASSERT_TEXT(second, "b: x\n");
    undoChange(project);
    assert_false(canUndoChange(project) || hasUnsavedChanges(project));
    redoChange(project);
    ASSERT_TEXT(first, "a: Bog\n");
    assert_true(hasUnsavedChanges(project) && canRedoChange(project));
    setWord(work, second, "b", "z");
    assert_null(redoChange(project));
}

static void theHistoryForgetsItsOldestSteps(void **state)
{
    enum { SIZE = 3 * 1024 * 1024, STEPS = 7 };
    Workspace *work = *state;
    Document *document = openWith(work, "a.yaml", "");
    char *text = arenaAllocate(&work->arena, SIZE + 1, 1);
    for (int i = 0; i < STEPS; i++) {
        memset(text, 'a' + i, SIZE);
        replaceDocumentText(document, (Bytes){text, SIZE});
    }
    int undone = 0;
    while (undoChange(work->project)) {
        undone++;
    }
    assert_in_range(undone, 2, STEPS - 1);
    assert_int_equal(documentText(document).data[SIZE - 1], 'a' + STEPS - 1 - undone);
    assert_true(discardChanges(work->project, work->diagnostics));
}

static void aChangeOnDiskIsNeverOverwritten(void **state)
{
    Workspace *work = *state;
    Document *document = openWith(work, "a.yaml", "a: 1\n");
    writeTestFile(work->fixture, "mods/bog/a.yaml", "a: 2\n");
    tickProject(work->project, 5, work->diagnostics);
    assert_ptr_equal(takeReloadedDocument(work->project), document);
    ASSERT_TEXT(document, "a: 2\n");

    Line backup;
    setWord(work, document, "a", "mine");
    writeTestFile(work->fixture, "mods/bog/a.yaml", "a: 3\n");
    expectSave(work, SAVE_CONFLICT);
    assert_string_equal(savedText(work, "mods/bog/a.yaml"), "a: 3\n");
    assert_true(settleConflict(findConflict(work->project), KEEP_MINE, &backup, work->diagnostics));
    assert_string_equal(textAt(work, backup.text), "a: 3\n");
    expectSave(work, SAVE_DONE);
    assert_string_equal(savedText(work, "mods/bog/a.yaml"), "a: mine\n");

    setWord(work, document, "a", "again");
    writeTestFile(work->fixture, "mods/bog/a.yaml", "a: 4\n");
    expectSave(work, SAVE_CONFLICT);
    assert_true(settleConflict(document, TAKE_THEIRS, &backup, work->diagnostics));
    assert_string_equal(textAt(work, backup.text), "a: again\n");
    assert_false(canUndoChange(work->project) || hasUnsavedChanges(work->project));

    remove(formatLine("%s/a.yaml", projectFolder(work->project)).text);
    noticeDiskChanges(work->project);
    assert_true(takeReloadedDocument(work->project) == document && isDocumentUnsaved(document));
    ASSERT_TEXT(document, "a: 4\n");

    setWord(work, document, "a", "new");
    writeTestFile(work->fixture, "mods/bog/a.yaml", "");
    expectSave(work, SAVE_CONFLICT);
}

static void handWrittenTextIsNeverLost(void **state)
{
    Workspace *work = *state;
    Document *first = openWith(work, "a.yaml", "a: x\n");
    Document *second = openWith(work, "b.yaml", "b: x\n");
    beginChanges(work->project);
    setWord(work, first, "a", "y");
    setWord(work, second, "b", "y");
    endChanges(work->project);
    expectSave(work, SAVE_DONE);
    writeTestFile(work->fixture, "mods/bog/a.yaml", "a: hand\n");
    noticeDiskChanges(work->project);
    assert_ptr_equal(undoChange(work->project), second);
    assert_null(undoChange(work->project));
    ASSERT_TEXT(first, "a: hand\n");

    setWord(work, first, "a", "z");
    expectSave(work, SAVE_DONE);
    assert_string_equal(savedText(work, "editor/backups/a-2.yaml"), "a: hand\n");
    setWord(work, first, "a", "unwanted");
    assert_true(discardChanges(work->project, work->diagnostics));
    assert_string_equal(savedText(work, "editor/backups/a-3.yaml"), "a: unwanted\n");
}

static void undoRemovesNoSavedMap(void **state)
{
    Workspace *work = *state;
    Document *map = openWith(work, "data/maps/a.yaml", ROWS LEGEND);
    Document *copy = duplicateMap(work->project, work->content, map, "b", work->diagnostics);
    setWord(work, copy, "name", "B");
    expectSave(work, SAVE_DONE);
    assert_ptr_equal(undoChange(work->project), copy);
    assert_null(undoChange(work->project));
    expectSave(work, SAVE_DONE);
    assert_string_equal(savedText(work, "mods/bog/data/maps/b.yaml"), ROWS LEGEND);
}

static void aBrokenFileIsLeftAlone(void **state)
{
    Workspace *work = *state;
    Document *map = openWith(work, "data/maps/a.yaml", ROWS "name: [x\n");
    assert_non_null(strstr(documentFault(map), "data/maps/a.yaml:6"));
    assert_null(gridOf(map, work->content));
    assert_false(setTextValue(map, pathOf("help"), "x", work->diagnostics));
    expectSave(work, SAVE_DONE);
    assert_string_equal(savedText(work, "mods/bog/data/maps/a.yaml"), ROWS "name: [x\n");
}

static void aFailedSaveLosesNothing(void **state)
{
    Workspace *work = *state;
    Document *document = openDocument(work->project, "data/a.yaml", work->diagnostics);
    setWord(work, document, "a", "1");
    Line obstacle = writeTestFile(work->fixture, "mods/bog/data", "a file, not a folder");
    expectSave(work, SAVE_FAILED);
    assert_true(hasUnsavedChanges(work->project));
    remove(obstacle.text);
    expectSave(work, SAVE_DONE);
    assert_string_equal(savedText(work, "mods/bog/data/a.yaml"), "a: 1\n");
}

static Recoveries recoveriesOf(Workspace *work, int expected)
{
    Recoveries found = {0};
    listRecoveries(work->fixture->folder.text, &work->arena, &found);
    assert_int_equal(found.count, expected);
    Recovery *items = arenaCopy(&work->arena, found.items, (size_t)found.count, sizeof *items);
    ARRAY_FREE(&found);
    return (Recoveries){items, expected, 0};
}

static void unsavedWorkIsRecovered(void **state)
{
    Workspace *work = *state;
    setWord(work, openWith(work, "data/maps/a.yaml", "a: 1\n"), "a", "first");
    noteOpenMap(work->project, openWith(work, "data/maps/z.yaml", ""));
    assert_string_equal(listUnsavedFiles(work->project).text, "a.yaml");
    tickProject(work->project, 2, work->diagnostics);
    Recovery first = recoveriesOf(work, 1).items[0];
    assert_string_equal(first.projectId, "bog");
    assert_string_equal(first.map, "data/maps/z.yaml");
    assert_string_equal(first.files.text, "a.yaml");
    assert_in_range(first.time, time(NULL) - 60, time(NULL));

    Project *other = openBog(work);
    setWord(work, openDocument(other, "data/maps/a.yaml", work->diagnostics), "a", "second");
    tickProject(other, 2, work->diagnostics);
    recoveriesOf(work, 2);
    assert_int_equal(saveProject(other, work->diagnostics), SAVE_DONE);
    closeProject(other);
    recoveriesOf(work, 1);

    closeProject(work->project);
    work->project = openBog(work);
    assert_true(recoverWork(work->project, &first, work->diagnostics));
    ASSERT_TEXT(findConflict(work->project), "a: first\n");
    closeProject(work->project);
    work->project = NULL;
    dismissRecovery(work->fixture->folder.text, &recoveriesOf(work, 1).items[0]);
    recoveriesOf(work, 0);
    assert_string_equal(savedText(work, "editor/backups/a-2.yaml"), "a: first\n");
}

static void theLegendFollowsThePaint(void **state)
{
    Workspace *work = *state;
    Document *map = openWith(work, "data/maps/a.yaml", ROWS LEGEND);
    MapGrid *grid = gridOf(map, work->content);
    assert_true(takeGridChanges(grid).all);
    Node *changes = makeMap(&work->arena);
    addNamed(&work->arena, changes, "hp", makeNumber(&work->arena, 3));
    paintLine(grid, (Point){1, 1}, (Point){2, 1}, &WATER);
    paintTile(grid, (Point){3, 0}, &RED_GHOST);
    paintTile(grid, (Point){4, 1},
              &(Brush){{.type = "red_ghost", .changes = changes}, TILE_ENTITY});
    paintTile(grid, (Point){4, 2}, &(Brush){{.type = "white_ghost"}, TILE_ENTITY});
    paintTile(grid, (Point){5, 1}, &WALL);
    paintTile(grid, (Point){-1, 9}, &WALL);
    assert_int_equal(takeGridChanges(grid).tiles.count, 6);
    ASSERT_TEXT(map, ROWS LEGEND);
    assert_true(endStroke(grid, work->diagnostics));
    ASSERT_TEXT(map, "grid: |\n  ###r###\n  #a,.R##\n  #...w.#\n  #######\n" LEGEND
                     "  a: {type: andy, terrain: water}\n  \",\": water\n  r: red_ghost\n"
                     "  R: {type: red_ghost, hp: 3}\n");

    paintBox(grid, (Box){{0, 0}, {6, 1}}, true, &WALL);
    assert_true(endStroke(grid, work->diagnostics));
    ASSERT_TEXT(map, "grid: |\n  #######\n  #######\n  #...w.#\n  #######\n" LEGEND);
    takeGridChanges(grid);
    undoChange(work->project);
    GridChanges undone = takeGridChanges(grid);
    assert_false(undone.all);
    assert_int_equal(undone.tiles.count, 5);
    assert_string_equal(findValue(gridTile(grid, (Point){4, 1}).changes, "hp")->text, "3");
    undoChange(work->project);
    ASSERT_TEXT(map, ROWS LEGEND);
}

static void expectRows(Workspace *work, Document *map, const char *rows)
{
    assert_true(endStroke(gridOf(map, work->content), work->diagnostics));
    assert_string_equal(findValue(documentRoot(map), "grid")->text, rows);
}

static void shapesAndSelections(void **state)
{
    Workspace *work = *state;
    Document *map = openWith(work, "data/maps/a.yaml",
                             BYTE_ORDER_MARK "grid: |\r\n  A....  \r\n\r\n  .....\r\n  ....é\r\n"
                                             "legend: {A: andy, é: wisp, \",\": water}");
    MapGrid *grid = gridOf(map, work->content);
    paintBox(grid, boxBetween((Point){3, 2}, (Point){1, 0}), false, &WALL);
    floodFill(grid, (Point){2, 1}, &WATER);
    expectRows(work, map, "A###.  \n\n.#,#.\n.###é\n");
    floodFill(grid, (Point){0, 1}, &WALL);
    cancelStroke(grid);
    mirrorTiles(grid, (Box){{0, 0}, {9, 9}}, MIRROR_LEFT_RIGHT);
    moveTiles(grid, (Box){{2, 0}, {4, 1}}, (Point){-1, 1});
    ASSERT_HOLDS(map, "A###.  \r\n\r\n");
    expectRows(work, map, ".#...  \n\n.##A.\né,#..\n");

    TileBlock block = {0};
    cutTiles(grid, (Box){{0, 1}, {1, 2}}, &block);
    mirrorBlock(&block, MIRROR_TOP_BOTTOM);
    Document *other = openWith(work, "data/maps/b.yaml", "grid: |\n  ...\n  .\n");
    pasteTiles(gridOf(other, work->content), (Point){1, 0}, &block);
    freeTileBlock(&block);
    expectSave(work, SAVE_DONE);
    ASSERT_TEXT(other, "grid: |\n  .w,\n  ..#\nlegend:\n  w: wisp\n  \",\": water\n");
    expectRows(work, map, ".#...  \n\n..#A.\n..#..\n");
}

static void changeAtRandom(Workspace *work, MapGrid *grid, Random *random)
{
    const Brush brushes[] = {
        WATER, WALL, RED_GHOST, {{.type = "wisp"}, TILE_WHOLE}, {.parts = TILE_ENTITY}};
    const Brush *brush = &brushes[randomBelow(random, COUNT_OF(brushes))];
    Point from = {randomBetween(random, -2, 4), randomBetween(random, -2, 3)};
    Point to = {from.x + randomBelow(random, 9), from.y + randomBelow(random, 6)};
    switch (randomBelow(random, 9)) {
    case 0:
        floodFill(grid, to, brush);
        break;
    case 1:
        moveTiles(grid, (Box){from, to}, from);
        break;
    case 2:
        assert_true(resizeMap(grid, (Box){from, to}, work->diagnostics));
        break;
    case 3:
        undoChange(work->project);
        break;
    case 4:
        redoChange(work->project);
        break;
    case 5:
        cancelStroke(grid);
        break;
    default:
        paintLine(grid, from, to, brush);
    }
}

/* `shown` follows only the changes that the grid reports, as the editor's picture does. */
static void theGridAndItsTextAlwaysAgree(void **state)
{
    Workspace *work = *state;
    Document *map = openWith(work, "data/maps/a.yaml", ROWS LEGEND "  é: wisp\n");
    MapGrid *grid = gridOf(map, work->content);
    Project *other = openBog(work);
    Document *reread = openDocument(other, "data/maps/b.yaml", work->diagnostics);
    Random random = seedRandom(1, STREAM_MAP);
    int shown[9][9] = {0};
    for (int i = 0; i < 300; i++) {
        changeAtRandom(work, grid, &random);
        changeAtRandom(work, grid, &random);
        assert_true(endStroke(grid, work->diagnostics));
        GridChanges changes = takeGridChanges(grid);
        for (int j = 0; j < changes.tiles.count; j++) {
            Point tile = changes.tiles.items[j];
            shown[tile.y][tile.x] = gridKind(grid, tile);
        }
        replaceDocumentText(reread, documentText(map));
        const MapGrid *fresh = gridOf(reread, work->content);
        ASSERT_AT(gridSize(fresh), gridSize(grid).x, gridSize(grid).y);
        Box all = {{0, 0}, subtractPoints(gridSize(grid), (Point){1, 1})};
        FOR_EACH_TILE (tile, all) {
            shown[tile.y][tile.x] = changes.all ? gridKind(grid, tile) : shown[tile.y][tile.x];
            assert_int_equal(shown[tile.y][tile.x], gridKind(grid, tile));
            TileContents a = gridTile(grid, tile);
            TileContents b = gridTile(fresh, tile);
            assert_string_equal(a.terrain, b.terrain);
            assert_string_equal(a.type ? a.type : "", b.type ? b.type : "");
        }
    }
    closeProject(other);
    while (undoChange(work->project)) {
    }
    ASSERT_TEXT(map, ROWS LEGEND "  é: wisp\n");
}

static void lettersDoNotRunOut(void **state)
{
    enum { KINDS = 90 };
    Workspace *work = *state;
    Document *map =
        createMap(work->project, work->content, "Big", (Point){KINDS, 4}, work->diagnostics);
    MapGrid *grid = gridOf(map, work->content);
    for (int x = 0; x < KINDS; x++) {
        Node *changes = makeMap(&work->arena);
        addNamed(&work->arena, changes, "hp", makeNumber(&work->arena, x + 1));
        paintTile(grid, (Point){x, 0}, &(Brush){{.type = "wisp", .changes = changes}, TILE_ENTITY});
    }
    expectSave(work, SAVE_DONE);
    Line path = formatLine("%s/data/maps/big.yaml", projectFolder(work->project));
    Scenario *scenario = loadScenario(work->content, path.text, work->diagnostics);
    assert_non_null(scenario);
    for (int x = 0; x < KINDS; x++) {
        assert_int_equal(scenario->map.placements.items[x].type->hp, x + 1);
    }
    destroyScenario(scenario);
}

#define KEYS_AT(left, right) \
    "legend:\n  A: andy\n" \
    "  w: {type: wisp, triggers: [{when: death, actions: {do: look, at: [" left ", 2]}}]}\n" \
    "camera: {room_size: [3, 3], flyover: [{at: [" left ", 2]}]} # here\n" \
    "orders: [{id: a, patrol: [[" left ", 1]]}, {id: b, guard: here}]\n" \
    "objectives:\n" \
    "  - {goal: reach, text: Go, area: &end {from: [" left ", 1], to: [" right ", 2]}}\n" \
    "triggers:\n  - {when: enter, area: [*end], actions: [{do: look, at: [" left ", 1]}]}\n"

static void resizingMovesWhatTheMapNames(void **state)
{
    Workspace *work = *state;
    Document *map = openWith(work, "data/maps/a.yaml", ROWS KEYS_AT("1", "6"));
    MapGrid *grid = gridOf(map, work->content);
    assert_string_equal(listPointsOutside(grid, (Box){{-2, 0}, {5, 4}}).text,
                        "objectives.0.area.to, triggers.0.area.0.to");
    assert_true(resizeMap(grid, (Box){{-2, 0}, {5, 4}}, work->diagnostics));
    ASSERT_TEXT(
        map,
        "grid: |\n  ########\n  ###A...w\n  ###.....\n  ########\n  ########\n" KEYS_AT("3", "7"));
    assert_true(takeGridChanges(grid).all);
    assert_false(resizeMap(grid, (Box){{0, 0}, {MAX_MAP_SIZE, 3}}, work->diagnostics));
    undoChange(work->project);
    ASSERT_TEXT(map, ROWS KEYS_AT("1", "6"));
}

static Draft *draftOf(Workspace *work, const Document *map, Draft *previous)
{
    Draft *draft = loadDraft(snapshotProject(work->project, map), previous);
    assert_non_null(draft);
    releaseDraft(previous);
    return draft;
}

static void expectProblem(Draft *draft, const char *document, const char *path, Point tile)
{
    ProblemSearch *search = startProblemSearch(draft);
    stepProblemSearch(search);
    Problems problems = problemsFound(search);
    endProblemSearch(search);
    assert_int_equal(problems.errors, 1);
    const Problem *problem = &problems.list.items[0];
    assert_string_equal(problem->document, document);
    assert_string_equal(describePath(&problem->path).text, path);
    assert_int_equal(problem->hasTile, tile.x >= 0);
    if (problem->hasTile) {
        ASSERT_AT(problem->tile, tile.x, tile.y);
    }
    freeProblems(&problems);
}

static void draftsComeFromUnsavedText(void **state)
{
    Workspace *work = *state;
    Document *units = openDocument(work->project, "data/units.yaml", work->diagnostics);
    setWord(work, units, "imp.extends", "wisp");
    Document *map =
        createMap(work->project, work->content, "hall", (Point){8, 5}, work->diagnostics);
    Draft *draft = draftOf(work, map, NULL);
    const Content *content = draft->content;
    assert_string_equal(draft->mapName, "hall-2");

    MapGrid *grid = gridOf(map, content);
    paintTile(grid, (Point){3, 1}, &(Brush){{.type = "imp"}, TILE_ENTITY});
    assert_true(endStroke(grid, work->diagnostics));
    draft = draftOf(work, map, draft);
    assert_ptr_equal(draft->content, content);
    Scenario *played =
        makeScenario(draft->playable, &(Setup){.map = draft->mapName}, NULL, work->diagnostics);
    assert_string_equal(played->map.placements.items[0].type->id, "imp");
    destroyScenario(played);
    Problems problems = findProblems(draft);
    assert_int_equal(problems.errors, 0);
    freeProblems(&problems);

    setWord(work, units, "imp.hp", "many");
    draft = draftOf(work, map, draft);
    assert_true(!draft->playable && draft->written->hasErrors && draft->content == content);
    assert_int_equal(draft->scenario->map.placements.count, 3);
    expectProblem(draft, "data/units.yaml", "imp.hp", (Point){-1, -1});
    assert_false(isProjectOnDisk(work->project));
    releaseDraft(draft);
}

static void mistakesShowAtTheirTiles(void **state)
{
    const struct {
        const char *text, *path;
        Point tile;
    } cases[] = {
        {"grid: |\n  #####\n\n  #A?w#\n" LEGEND, "grid", {2, 1}},
        {"grid: |\n  #A.w#\n  ###\n" LEGEND, "grid", {3, 1}},
        {ROWS "legend: {A: andy, w: {type: wisp, hp: lots}}\n", "legend.w.hp", {5, 1}},
        {ROWS "legend: {A: andy, w: {type: wisp, side: nobody}}\n", "legend.w.side", {5, 1}},
        {ROWS LEGEND "triggers:\n- {when: round, actions: [{do: door, type: door, at: [3, 2]}]}\n",
         "triggers.0.actions.0.at",
         {3, 2}},
        {ROWS LEGEND "theme: none\n", "theme", {-1, -1}},
    };
    Workspace *work = *state;
    Line path = writeTestFile(work->fixture, "elsewhere/hall.yaml", "");
    Document *map = openMap(work->project, work->content, path.text, work->diagnostics);
    Draft *draft = NULL;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        replaceDocumentText(map, (Bytes){cases[i].text, strlen(cases[i].text)});
        draft = draftOf(work, map, draft);
        assert_null(draft->playable);
        assert_int_equal(draft->scenario->map.placements.count, 2);
        expectProblem(draft, documentName(map), cases[i].path, cases[i].tile);
    }
    releaseDraft(draft);
    expectSave(work, SAVE_DONE);
    assert_string_equal(textAt(work, path.text), cases[COUNT_OF(cases) - 1].text);
    assert_false(isProjectOnDisk(work->project));
}

static void expectSameMap(const Scenario *copy, const Scenario *original)
{
    const Map *a = &copy->map;
    const Map *b = &original->map;
    ASSERT_AT(((Point){a->width, a->height}), b->width, b->height);
    for (int i = 0; i < tileCount(a); i++) {
        assert_string_equal(a->tiles[i]->id, b->tiles[i]->id);
    }
    int matches = 0;
    for (int i = 0; i < a->placements.count * b->placements.count; i++) {
        const Placement *one = &a->placements.items[i / b->placements.count];
        const Placement *other = &b->placements.items[i % b->placements.count];
        matches += samePoint(one->at, other->at) && strcmp(one->type->id, other->type->id) == 0 &&
                   one->side == other->side && one->type->hp == other->type->hp;
    }
    assert_int_equal(matches, b->placements.count);
    assert_string_equal(copy->theme->id, original->theme->id);
    assert_true(a->fog == b->fog && a->explores == b->explores);
    assert_int_equal(a->mission.objectives.count, b->mission.objectives.count);
    assert_int_equal(a->mission.triggers.count, b->mission.triggers.count);
    assert_int_equal(copy->camera.zones.count, original->camera.zones.count);
    assert_int_equal(copy->camera.flyover.count, original->camera.flyover.count);
}

static void copiesAreTheSameMap(void **state)
{
    Workspace *work = *state;
    Files *files = &work->fixture->files;
    assert_true(openFiles(files, "", SOURCE_FOLDER, work->diagnostics));
    const Content *content = work->fixture->content = loadContent(files, work->diagnostics);
    const char *const names[] = {"mission-03", "mission-04", "mission-07", "mission-09",
                                 "ossuary",    "arena",      "skirmish"};
    const MapSource sources[] = {MAP_FOREIGN, MAP_TILED,     MAP_TILED,    MAP_TILED,
                                 MAP_TILED,   MAP_GENERATED, MAP_GENERATED};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(sourceOfMap(work->project, content, names[i]), sources[i]);
        Document *map = openMap(work->project, content, names[i], work->diagnostics);
        assert_int_equal(sourceOfMap(work->project, content, mapIdOf(map).text), MAP_OWN);
        Line path = writeTestFile(work->fixture, "copy.yaml", documentText(map).data);
        Scenario *copy = loadScenario(content, path.text, work->diagnostics);
        Scenario *original =
            sources[i] == MAP_GENERATED
                ? makeScenario(content, &(Setup){.map = names[i]}, NULL, work->diagnostics)
                : loadScenario(content, names[i], work->diagnostics);
        assert_non_null(copy);
        expectSameMap(copy, original);
        destroyScenario(copy);
        destroyScenario(original);
    }
    ASSERT_TEXT(findDocument(work->project, "data/maps/mission-03-2.yaml"),
                textAt(work, SOURCE_FOLDER "/data/maps/mission-03.yaml"));
    assert_null(openMap(work->project, content, "celar", work->diagnostics));
    expectDiagnostic(work->fixture, "did you mean 'cellar'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT_TEST(theFirstSaveMakesTheMod),
        PROJECT_TEST(namesCannotLeaveTheMod),
        PROJECT_TEST(recordsAreFoundHoweverTheirFilesAreSpelt),
        PROJECT_TEST(oneHistoryCoversAllDocuments),
        PROJECT_TEST(theHistoryForgetsItsOldestSteps),
        PROJECT_TEST(aChangeOnDiskIsNeverOverwritten),
        PROJECT_TEST(handWrittenTextIsNeverLost),
        PROJECT_TEST(undoRemovesNoSavedMap),
        PROJECT_TEST(aBrokenFileIsLeftAlone),
        PROJECT_TEST(aFailedSaveLosesNothing),
        PROJECT_TEST(unsavedWorkIsRecovered),
        PROJECT_TEST(theLegendFollowsThePaint),
        PROJECT_TEST(shapesAndSelections),
        PROJECT_TEST(theGridAndItsTextAlwaysAgree),
        PROJECT_TEST(lettersDoNotRunOut),
        PROJECT_TEST(resizingMovesWhatTheMapNames),
        PROJECT_TEST(draftsComeFromUnsavedText),
        PROJECT_TEST(mistakesShowAtTheirTiles),
        PROJECT_TEST(copiesAreTheSameMap),
    };
    return cmocka_run_group_tests(tests, loadGame, tearDownFixture);
}
