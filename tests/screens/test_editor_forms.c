/* The editor's forms, as a user works them, and what they write. */
#include "content/definitions/fields.h"
#include "content/maps/text_map.h"
#include "editor/forms/form_rows.h"
#include "editor/forms/forms.h"
#include "editor/forms/tabs.h"
#include "editor/map/map_editor.h"
#include "screens/editing/editing.h"
#include "support/game.h"

static const char MAP[] = "# Mind the bog.\n"
                          "name: Bog # a working title\n"
                          "grid: |\n"
                          "  #########\n"
                          "  #A.....w#\n"
                          "  #.......#\n"
                          "  #......w#\n"
                          "  #########\n"
                          "legend: {A: andy, w: white_ghost}\n";

static Editor *openOnTab(Game *game, const char *more, const char *tab)
{
    Line path = writeTestFile(game->fixture, "own/bog.yaml", formatLine("%s%s", MAP, more).text);
    openGame(game);
    openEditorScreen(game->app, path.text);
    runTicks(game, 2);
    clickWidget(game, tab);
    runTicks(game, 1);
    return game->app->editor;
}

/* Scrolls down to the widget if it is out of view. */
static void press(Game *game, const char *id)
{
    if (!hasWidget(game, id) && hasWidget(game, "forms.scroll")) {
        Rect bar = widgetBox(game, "forms.scroll");
        movePointerTo(game, (Vec2){bar.x - 2, bar.y + 2});
        turnWheel(game, 50);
        for (int i = 0; i < 30 && !hasWidget(game, id); i++) {
            turnWheel(game, -1);
        }
    }
    clickWidget(game, id);
    runTicks(game, 2);
}

static void enter(Game *game, const char *text)
{
    typeText(game, text);
    pressKey(game, SDL_SCANCODE_RETURN);
    runTicks(game, 3);
}

static void fillIn(Game *game, const char *id, const char *text)
{
    press(game, id);
    enter(game, text);
}

static Vec2 pixelInEditor(const Game *game, Point tile)
{
    View view = cameraView(&game->app->editor->mapEditor->camera);
    return worldToScreen(&view, tileCentre(tile));
}

static void pickTiles(Game *game, Point from, Point to)
{
    assert_true(game->app->editor->pick.owner != 0);
    dragPointer(game, SDL_BUTTON_LEFT, pixelInEditor(game, from), pixelInEditor(game, to));
    runTicks(game, 3);
}

static void expectValue(Document *document, const char *path, const char *expected)
{
    Arena arena = {0};
    const Node *value = nodeAtPath(documentRoot(document), pathOf(path));
    Line text = formatLine("%s", value ? formatYamlLine(&arena, value) : "absent");
    freeArena(&arena);
    assert_string_equal(text.text, expected);
}

static void awaitDraft(Game *game)
{
    const Editor *editor = game->app->editor;
    RUN_UNTIL(game, editor->draft->revision == projectRevision(editor->project));
    runTicks(game, 10);
}

static void expectNoErrors(Game *game)
{
    awaitDraft(game);
    Problems problems = findProblems(game->app->editor->draft);
    Line first = formatLine("%s", problems.errors ? problems.list.items[0].diagnostic.message : "");
    freeProblems(&problems);
    assert_string_equal(first.text, "");
}

/* Lays out a form of the test's own in place of the editor. */
static void layOut(Editor *editor, Form *form, Input input)
{
    Arena arena = {0};
    FormView view = {editor, editor->ui, form, &editor->forms->chooser, .arena = &arena};
    beginUi(editor->ui, editor->engine, &input, true);
    doForm(&view, (Rect){0, 0, 380, 430});
    endUi(editor->ui);
    freeArena(&arena);
}

typedef ARRAY(const Schema *) Schemas;

static void addSchemaOnce(Schemas *schemas, const Schema *schema)
{
    for (int i = 0; i < schemas->count; i++) {
        if (schemas->items[i] == schema) {
            return;
        }
    }
    ARRAY_PUSH(schemas, schema);
}

static void everyFieldOfEveryTableGetsAControl(void **state)
{
    Editor *editor = openOnTab(*state, "", "editor.tab.mission");
    Document *empty = openDocument(editor->project, "data/empty.yaml", &editor->failures);
    Schemas schemas = {0};
    addSchemaOnce(&schemas, &TEXT_MAP_SCHEMA);
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        addSchemaOnce(&schemas, CATALOGUE_FILES[i].schema);
    }
    for (int i = 0; i < schemas.count; i++) {
        for (int j = 0; j < schemas.items[i]->fieldCount; j++) {
            const Field *field = &schemas.items[i]->fields[j];
            Form form = {{schemas.items[i], .document = empty},
                         .goal = keyPath(ROOT_PATH, field->key)};
            keepFieldShown(&form, j);
            layOut(editor, &form, (Input){0});
            if (!findWidget(editor->ui, formatLine("form.%s", field->key).text) &&
                !findWidget(editor->ui, formatLine("form.%s:add", field->key).text) &&
                needOfField(schemas.items[i], NULL, field) != NEED_ABSENT) {
                fail_msg("%s has no control for '%s'", schemas.items[i]->noun, field->key);
            }
            if (field->schema) {
                addSchemaOnce(&schemas, field->schema);
            }
        }
    }
    assert_true(schemas.count > CATALOGUE_COUNT + 5);
    ARRAY_FREE(&schemas);
}

typedef struct Kettle {
    int cups;
    bool whistles;
} Kettle;

static void clickInLayout(Editor *editor, Form *form, const char *id)
{
    layOut(editor, form, (Input){0});
    const Widget *widget = findWidget(editor->ui, id);
    assert_non_null(widget);
    Vec2 pixel = scaleVec(rectCentre(widget->box), editor->ui->scale);
    layOut(editor, form,
           (Input){DEVICE_MOUSE, .pointer = pixel, .pointerInside = true, .clicked = true});
}

static void aNewTableNeedsNoCode(void **state)
{
    static const Field FIELDS[] = {
        FIELD("cups", FIELD_INT, Kettle, cups, "2", "How much it holds.", BETWEEN(1, 3)),
        FIELD("whistles", FIELD_BOOL, Kettle, whistles, REQUIRED, "It is loud."),
    };
    static const Schema KETTLE = SCHEMA("kettle", Kettle, FIELDS, NULL);
    Editor *editor = openOnTab(*state, "", "editor.tab.mission");
    Document *file = openDocument(editor->project, "data/kettles.yaml", &editor->failures);
    Form form = {.subject = {&KETTLE, file, .root = pathOf("old")}};
    clickInLayout(editor, &form, "form.whistles");
    assert_null(findWidget(editor->ui, "form.cups"));
    clickInLayout(editor, &form, "forms.add_field");
    assert_int_equal(editor->forms->chooser.options.count, 1);
    assert_string_equal(editor->forms->chooser.options.items[0].help, "How much it holds.");
    keepFieldShown(&form, 0);
    clickInLayout(editor, &form, "form.cups:more");
    clickInLayout(editor, &form, "form.cups:more");
    expectValue(file, "old", "{whistles: true, cups: 3}");
}

static void startingPointsMakeAMission(void **state)
{
    Game *game = *state;
    Editor *editor = openOnTab(game, "", "editor.tab.mission");
    const Node *starters = findValue(editor->forms->starters, "mission");
    assert_true(starters->entries.count >= 4);
    for (int i = 0; i < starters->entries.count; i++) {
        press(game, "forms.starters");
        press(game, formatLine("chooser.option.%s", starters->entries.items[i].key->text).text);
        for (int y = 1; editor->pick.owner; y++) {
            pickTiles(game, (Point){i + 1, y}, (Point){i + 1, y});
        }
        if (findValue(starters->entries.items[i].value, "unit")) {
            enter(game, "wisp");
        }
        if (i == 0) {
            enter(game, "Привет: \"ghosts\" #1");
        }
        while (hasWidget(game, "forms.back")) {
            pressKey(game, SDL_SCANCODE_ESCAPE);
            runTicks(game, 2);
        }
    }
    expectNoErrors(game);
    const Node *said = nodeAtPath(documentRoot(editor->map), pathOf("triggers.0.actions.0.text"));
    assert_string_equal(said->text, "Привет: \"ghosts\" #1");
    expectValue(editor->map, "triggers.1.actions.1.type", "wisp");
    expectValue(editor->map, "triggers.2.actions.1", "{do: door, at: [3, 2], type: open_door}");
    MapGrid *grid = gridOf(editor->map, editor->draft->content);
    assert_string_equal(gridTile(grid, (Point){3, 1}).type, "door_lever");
    assert_true(startsWith(documentText(editor->map).data, "# Mind the bog.\nname: Bog # a work"));
    while (canUndoChange(editor->project)) {
        undoChange(editor->project);
    }
    assert_string_equal(documentText(editor->map).data, MAP);
}

static void listsChoicesAndAreasAreEdited(void **state)
{
    Game *game = *state;
    Editor *editor = openOnTab(game, "triggers:\n  - {when: round, round: 2, actions: {do: win}}\n",
                               "editor.tab.mission");
    fillIn(game, "form.name", "Fen");
    assert_non_null(strstr(documentText(editor->map).data, "name: Fen # a working title\n"));
    press(game, "form.triggers.0:copy");
    press(game, "form.triggers.1");
    fillIn(game, "form.triggers.1.when", "enter");
    expectValue(editor->map, "triggers.1.round", "absent");
    fillIn(game, "forms.add_field", "area");
    pickTiles(game, (Point){4, 3}, (Point){2, 1});
    expectValue(editor->map, "triggers.1.area", "[{from: [2, 1], to: [4, 3]}]");
    assert_true(editor->highlights.count > 0);
    fillIn(game, "form.triggers.1.actions:add", "hint");
    enter(game, "Run");
    press(game, "forms.back");
    press(game, "form.triggers.1.actions.1:up");
    expectValue(editor->map, "triggers.1.actions", "[{do: hint, text: Run}, {do: win}]");
    press(game, "forms.back");
    press(game, "form.triggers.0:remove");
    expectValue(editor->map, "triggers.0.when", "enter");
    fillIn(game, "forms.add_field", "sides");
    enter(game, "bandits");
    fillIn(game, "forms.add_field", "team");
    enter(game, "ghosts");
    expectValue(editor->map, "sides", "{bandits: {team: ghosts}}");
}

static void onePlacedUnitChangesAlone(void **state)
{
    Game *game = *state;
    Editor *editor = openOnTab(game, "", "editor.tab.mission");
    press(game, "forms.placed");
    pickTiles(game, (Point){7, 3}, (Point){7, 3});
    fillIn(game, "form.hp", "25");
    MapGrid *grid = gridOf(editor->map, editor->draft->content);
    assert_string_equal(findValue(gridTile(grid, (Point){7, 3}).changes, "hp")->text, "25");
    assert_null(gridTile(grid, (Point){7, 1}).changes);
    press(game, "form.hp:reset");
    assert_string_equal(documentText(editor->map).data, MAP);
}

static void unitsAreMadePatchedAndDeleted(void **state)
{
    Game *game = *state;
    Editor *editor = openOnTab(game, "", "editor.tab.units");
    fillIn(game, "forms.new", "white_ghost");
    enter(game, "Bog Ghost");
    Document *units = findDocument(editor->project, "data/units.yaml");
    fillIn(game, "form.hp", "lots");
    expectValue(units, "bog_ghost.hp", "absent");
    pressKey(game, SDL_SCANCODE_TAB);
    fillIn(game, "form.hp", "31");
    pressKey(game, SDL_SCANCODE_DOWN);
    runTicks(game, 2);
    enter(game, "4");
    expectValue(units, "bog_ghost.move", "4");
    fillIn(game, "form.abilities:add", "blink");
    expectNoErrors(game);
    const Content *content = editor->draft->content;
    const EntityType *made = findData(content, CATALOGUE_UNITS, "bog_ghost");
    const EntityType *base = findData(content, CATALOGUE_UNITS, "white_ghost");
    assert_int_equal(made->hp, 31);
    assert_int_equal(made->abilities.count, base->abilities.count + 1);
    fillIn(game, "form.death_sound", "none");
    expectValue(units, "bog_ghost.death_sound", "null");
    press(game, "forms.delete");
    expectValue(units, "bog_ghost", "absent");

    fillIn(game, "forms.change", "andy");
    fillIn(game, "forms.add_field", "resists");
    enter(game, "fire");
    enter(game, "50");
    expectValue(units, "andy", "{resists: {fire: 50}}");
    press(game, "forms.try");
    RUN_UNTIL(game, screenOf(game) == SCREEN_BATTLE);
}

static void aProblemLeadsToItsField(void **state)
{
    Game *game = *state;
    Editor *editor =
        openOnTab(game, "triggers:\n  - {when: round, actions: [{do: say, who: andi, text: Hi}]}\n",
                  "editor.tab.units");
    RUN_UNTIL(game, editor->problems.errors > 0);
    assert_true(showProblemInForms(editor, &editor->problems.list.items[0]));
    runTicks(game, 2);
    assert_true(showsText(game, "did you mean 'andy'"));
    pressKey(game, SDL_SCANCODE_RETURN);
    runTicks(game, 2);
    enter(game, "andy");
    expectNoErrors(game);
}

static void mapsAreChainedIntoACampaign(void **state)
{
    Game *game = *state;
    writeMap(game, "first", "A.w", "");
    writeMap(game, "second", "A..w", "");
    Editor *editor = openOnTab(game, "", "editor.tab.campaign");
    fillIn(game, "forms.new", "Wet Feet");
    press(game, "form.missions.0");
    fillIn(game, "form.missions.0.map:list", "first");
    fillIn(game, "forms.add_field", "before");
    enter(game, "izzy");
    enter(game, "Onward.");
    press(game, "forms.back");
    press(game, "forms.back");
    fillIn(game, "form.missions:add", "second");
    press(game, "forms.campaign_picture");
    expectNoErrors(game);
    expectValue(findDocument(editor->project, "data/campaigns.yaml"), "wet_feet.missions.1.at",
                "[50, 50]");
    const Campaign *campaign = findData(editor->draft->content, CATALOGUE_CAMPAIGNS, "wet_feet");
    assert_int_equal(campaign->chapters.count, 2);
    assert_string_equal(campaign->chapters.items[0].before.items[0].text, "Onward.");
    assert_string_equal(campaign->chapters.items[1].map, "second");
}

int main(void)
{
    const struct CMUnitTest tests[] = {GAME_TEST(everyFieldOfEveryTableGetsAControl),
                                       GAME_TEST(aNewTableNeedsNoCode),
                                       SHIPPED_GAME_TEST(startingPointsMakeAMission),
                                       GAME_TEST(listsChoicesAndAreasAreEdited),
                                       GAME_TEST(onePlacedUnitChangesAlone),
                                       GAME_TEST(unitsAreMadePatchedAndDeleted),
                                       GAME_TEST(aProblemLeadsToItsField),
                                       GAME_TEST(mapsAreChainedIntoACampaign)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
