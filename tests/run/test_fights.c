/* The fights of a run: their ghosts, rooms, objectives and hazards. */
#include "content/checks/fight_checks.h"
#include "content/run/fight_plan.h"
#include "support/round_trip.h"

static const char GHOSTS[] = "white_ghost: {unit: white_ghost, most: 9, weight: 100, wave: rise}\n"
                             "blue_ghost: {unit: blue_ghost, most: 9}\n"
                             "red_ghost: {unit: red_ghost, most: 1, threat: 20}\n";
static const char RISE[] = "rise: {name: Rise, targets: empty, range: 8, intent: ground,\n"
                           "       effects: {do: spawn, type: white_ghost}}\n";
static const char ROOM[] = "den:\n  name: Den\n  grid: |\n"
                           "    ############\n"
                           "    #......o...#\n"
                           "    #..@.......#\n"
                           "    #..........#\n"
                           "    #......o...#\n"
                           "    ############\n"
                           "  legend: {o: cover}\n  optional: o\n";
static const char ESCAPE[] = "escape:\n  name: Escape\n  help: Run.\n"
                             "  props: [{name: exit, tiles: 3, distance: 7}]\n"
                             "  waves: [{rounds: 1-2, threat_percent: 50}]\n"
                             "  objectives: [{goal: reach, area: $exit, text: Leave}]\n"
                             "  triggers: [{when: round, actions: {do: look, at: $exit}}]\n";

static void writeHouse(Fixture *f)
{
    writeTestFile(f, "data/run/ghosts.yaml", GHOSTS);
    writeTestFile(f, "data/abilities.yaml", RISE);
    writeTestFile(f, "data/run/rooms.yaml", ROOM);
    writeTestFile(f, "data/run/objectives.yaml", ESCAPE);
}

static RelicList oneRelic(Fixture *f, const char *id)
{
    const Relic *relic = findData(f->content, CATALOGUE_RELICS, id);
    return (RelicList){arenaCopy(&f->diagnostics.arena, (const void *)&relic, 1, sizeof relic), 1};
}

/* With every ghost of the act, and a squad of Andys who have only their first ability. */
static FightPlan planFor(Fixture *f, const Act *act, int squadSize, int threat)
{
    const Content *content = needContent(f);
    FightPlan plan = {.act = act ? act : dataAt(content, CATALOGUE_ACTS, 0),
                      .threat = threat,
                      .squadSize = squadSize};
    int kinds = content->catalogues[CATALOGUE_GHOSTS].records.count;
    plan.ghosts.items = arenaAllocate(&f->diagnostics.arena, (size_t)kinds, sizeof(RunGhost *));
    FOR_EACH_RECORD (RunGhost, ghost, content, CATALOGUE_GHOSTS) {
        bool isHere = ghost->acts.count == 0;
        for (int i = 0; i < ghost->acts.count; i++) {
            isHere |= ghost->acts.items[i] == act;
        }
        if (isHere) {
            plan.ghosts.items[plan.ghosts.count++] = ghost;
        }
    }
    const EntityType *andy = findData(content, CATALOGUE_UNITS, "andy");
    for (int i = 0; i < squadSize; i++) {
        plan.squad[i] = (Fighter){andy, {andy->abilities.items[0]}, .abilityCount = 1};
    }
    return plan;
}

static const Map *startFight(Fixture *f, const FightPlan *plan)
{
    destroyScenario(f->scenario);
    f->scenario = makeFightScenario(f->content, plan, &f->diagnostics);
    printDiagnostics(&f->diagnostics, stderr);
    assert_non_null(f->scenario);
    restartBattle(f, plan->seed);
    return &f->scenario->map;
}

static int countPlaced(const Map *map, const char *id)
{
    int count = 0;
    for (int i = 0; i < map->placements.count; i++) {
        count += strcmp(map->placements.items[i].type->id, id) == 0;
    }
    return count;
}

static void theThreatIsSpentOnAMixOfGhosts(void **state)
{
    Fixture *f = *state;
    writeHouse(f);
    FightPlan plan = planFor(f, NULL, 3, 60);
    for (plan.seed = 0; plan.seed < 20; plan.seed++) {
        const Map *map = startFight(f, &plan);
        int white = countPlaced(map, "white_ghost");
        int blue = countPlaced(map, "blue_ghost");
        int red = countPlaced(map, "red_ghost");
        assert_in_range(10 * (white + blue) + 20 * red, 60, 70);
        assert_in_range(red, 0, 1);
        assert_true(2 * white <= white + blue + red + 1);
        assert_int_equal(map->placements.count, 3 + white + blue + red);
    }
    plan.threat = 10;
    int whites = 0;
    for (plan.seed = 0; plan.seed < 20; plan.seed++) {
        whites += countPlaced(startFight(f, &plan), "white_ghost");
    }
    assert_in_range(whites, 13, 20); /* by weight, 5 in 6 */
}

static void aWholeFightSurvivesASaveAndAReplay(void **state)
{
    Fixture *f = *state;
    writeHouse(f);
    FightPlan plan = planFor(f, NULL, 2, 20);
    plan.room = findData(f->content, CATALOGUE_ROOMS, "den");
    plan.objective = findData(f->content, CATALOGUE_OBJECTIVES, "escape");
    plan.elite = findData(f->content, CATALOGUE_GHOSTS, "red_ghost");
    plan.leaderRelics = oneRelic(f, "burly");
    plan.sideRelics = oneRelic(f, "long_wand");
    plan.ghostRelics = oneRelic(f, "itching_powder");
    plan.squad[1].relics = oneRelic(f, "limp");
    plan.squad[1].wounds = 5;
    startFight(f, &plan);
    const Entity *elite = entityNamed(f, "red_ghost");
    assert_int_equal(elite->hp, plan.elite->unit->hp + 6);
    assert_int_equal(entityOf(&f->battle, 1)->hp, plan.squad[1].unit->hp - 5);

    SavedGame game = {
        .scenario = makeFightScenario(f->content, &plan, &f->diagnostics),
        .setup = {.map = ARENA_MAP, .controllers = {CONTROLLER_EASY, CONTROLLER_EASY}}};
    initBattle(&game.battle, &game.scenario->map, &f->content->rules, plan.seed);
    recordSnapshot(&game.recording, &game.battle);
    give(&game, (Command){.kind = COMMAND_BEGIN});
    expectRoundTrip(f, &game);
    playOn(&game, 25);
    assert_false(game.battle.placing);
    expectRoundTrip(f, &game);

    SavedGame loaded = gameFrom(f, bytesOf(f, &game));
    const Map *map = &loaded.scenario->map;
    Battle again = {0};
    initBattle(&again, map, &f->content->rules, plan.seed);
    assert_int_equal(hashBattle(&again), hashBattle(&f->battle));
    assert_int_equal(map->deployment.count, 12);
    assert_int_equal(map->mission.objectives.items[0].area.count, 3);
    assert_int_equal(map->mission.triggers.count, 3);
    freeBattle(&again);
    freeSavedGame(&loaded);
    freeSavedGame(&game);
}

static void anExitHasATileForEachOfTheSquad(void **state)
{
    Fixture *f = *state;
    writeHouse(f);
    writeTestFile(f, "data/run/objectives/scout.yaml",
                  "scout: {name: S, help: H, props: [{name: nook}, {name: exit}], objectives: [\n"
                  "  {goal: reach, count: 1, area: $nook, text: Look},\n"
                  "  {goal: reach, area: $exit, text: Leave}]}");
    for (int size = 1; size <= MAX_SQUAD; size++) {
        FightPlan plan = planFor(f, NULL, size, 10);
        plan.objective = findData(f->content, CATALOGUE_OBJECTIVES, "escape");
        assert_int_equal(startFight(f, &plan)->mission.objectives.items[0].area.count,
                         maxInt(size, 3));
        plan.objective = findData(f->content, CATALOGUE_OBJECTIVES, "scout");
        const Objective *goals = startFight(f, &plan)->mission.objectives.items;
        assert_int_equal(goals[0].area.count, 1);
        assert_int_equal(goals[1].area.count, size);
    }
}

static void aBossMapTakesASquadOfAnySize(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml", "andy: {tags: [wizard]}");
    writeTestFile(f, "data/run/bosses.yaml", "king: {unit: red_ghost, map: lair}");
    writeTestFile(f, "data/maps/lair.yaml",
                  "grid: |\n  I.D...r\n  ......w\n"
                  "legend: {I: izzy, D: danny, w: white_ghost, r: {type: red_ghost, hp: 30}}\n"
                  "deployment: {from: [0, 0], to: [2, 1]}");
    for (int size = 1; size <= MAX_SQUAD; size++) {
        FightPlan plan = planFor(f, NULL, size, 0);
        plan.boss = findData(f->content, CATALOGUE_BOSSES, "king");
        plan.leaderRelics = oneRelic(f, "burly");
        const Map *map = startFight(f, &plan);
        assert_int_equal(countPlaced(map, "andy"), size);
        assert_int_equal(map->placements.count, size + 2);
        assert_int_equal(entityNamed(f, "red_ghost")->hp, 36);
        for (EntityId id = 0; id < map->placements.count; id++) {
            const Entity *unit = entityOf(&f->battle, id);
            assert_int_equal(unitAt(&f->battle, unit->at), id);
            assert_int_equal(areaContains(&map->deployment, unit->at), unit->side == SIDE_WIZARDS);
        }
    }
}

static void mistakesInRoomsAndObjectivesAreReported(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/run/rooms.yaml",
                  "den:\n  name: Den\n  optional: z\n  grid: |\n    ...\n");
    writeTestFile(
        f, "data/run/hazards.yaml",
        "leak: {name: L, help: H, props: {name: drain}, waves: {rounds: 1, at: sink},\n"
        "       triggers: [{when: round, actions: {do: look, at: $drian}}, {when: rond}]}");
    assert_false(tryContent(f));
    expectDiagnostic(f, "the room has no start");
    expectDiagnostic(f, "'z' is not in the legend");
    expectDiagnostic(f, "no prop has the name 'sink'");
    expectDiagnostic(f, "no prop has the name 'drian'; did you mean 'drain'?");
    expectDiagnostic(f, "'rond'");
}

static void theCheckFindsWhatCannotBePlayed(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/run/bosses.yaml",
                  "lost: {unit: red_ghost, map: nowhere}\nalone: {unit: red_ghost, map: lair}");
    writeTestFile(f, "data/maps/lair.yaml",
                  "grid: |\n  A...r\nlegend: {A: {type: andy, tags: []}, r: red_ghost}");
    writeTestFile(f, "data/run/rooms.yaml", "den:\n  name: Den\n  grid: |\n    @.#.\n");
    writeTestFile(f, "data/run/objectives.yaml",
                  "odd: {name: O, help: H, triggers: {when: objective, objective: gone,\n"
                  "                                   actions: {do: win}}}");
    writeTestFile(
        f, "data/run/hazards.yaml",
        "odd: {name: O, help: H, triggers: {when: death, tag: nobody, actions: {do: win}}}");
    checkFights(needContent(f), &f->diagnostics);
    expectDiagnostic(f, "there is no map 'nowhere'");
    expectDiagnostic(f, "this map has no place for the squad");
    expectDiagnostic(f, "the tile [3, 0] can be cut off");
    expectDiagnostic(f, "this room is too small: beside the squad's start, it has 0 of");
    expectDiagnostic(f, "no objective with the id 'gone'");
    expectDiagnostic(f, "has the tag 'nobody'");
}

/* With everything that will not walk away counted as a wall. */
static void expectConnected(const Fixture *f, const Map *map)
{
    Map walled = {0};
    copyMap(&walled, map);
    for (int i = 0; i < map->placements.count; i++) {
        const Placement *placed = &map->placements.items[i];
        assert_true(startsWalkable(&walled, placed->at));
        if (placed->type->kind == KIND_UNIT ? placed->type->move == 0 : placed->type->blocksMove) {
            walled.tiles[tileIndex(map, placed->at)] = f->content->generator.wall;
        }
    }
    Route reached = {0};
    findConnected(&walled, map->deployment.items[0].from, INT_MAX, &reached);
    int open = 0;
    for (int i = 0; i < tileCount(map); i++) {
        open += !walled.tiles[i]->blocksMove;
    }
    assert_int_equal(reached.count, open);
    ARRAY_FREE(&reached);
    freeMap(&walled);
}

static void expectProps(const Map *map, const FightPart *part)
{
    for (int i = 0; i < part->props.count; i++) {
        const Prop *prop = &part->props.items[i];
        if (prop->type) {
            assert_true(countPlaced(map, prop->type->id) >= prop->count.low * prop->tiles);
        }
    }
}

static void expectFairStart(Fixture *f, const FightPlan *plan)
{
    const Map *map = startFight(f, plan);
    expectConnected(f, map);
    expectProps(map, &plan->objective->part);
    expectProps(map, &plan->hazard->part);
    assert_int_equal(countPlaced(map, "andy"), plan->squadSize);
    for (int i = 0; i < map->mission.objectives.count; i++) {
        const Objective *objective = &map->mission.objectives.items[i];
        assert_true(objective->goal != GOAL_REACH || objective->area.count >= plan->squadSize);
    }
    for (EntityId id = 0; id < map->placements.count; id++) {
        const Entity *entity = entityOf(&f->battle, id);
        assert_int_equal((isUnit(entity) ? unitAt : objectAt)(&f->battle, entity->at), id);
        assert_int_equal(areaContains(&map->deployment, entity->at),
                         strcmp(entity->type->id, "andy") == 0);
        assert_int_equal(terrainAt(&f->battle, entity->at)->damage, 0);
    }
    submit(f, (Command){.kind = COMMAND_BEGIN});
    endTurn(f);
    assert_in_range(countEvents(f, EVENT_READY), 3, 4);
}

static void expectNoStalemate(Fixture *f)
{
    while (f->battle.outcome == OUTCOME_OPEN) {
        assert_in_range(roundOf(&f->battle), 1, 12);
        endTurn(f);
    }
}

/* Each room meets each objective, and the hazards and sizes of squad take turns among them. */
static void everyShippedFightIsSound(void **state)
{
    Fixture *f = *state;
    const Content *content = needContent(f);
    int hazards = content->catalogues[CATALOGUE_HAZARDS].records.count;
    int fights = 0;
    FOR_EACH_RECORD (Room, room, content, CATALOGUE_ROOMS) {
        FOR_EACH_RECORD (RunObjective, objective, content, CATALOGUE_OBJECTIVES) {
            FightPlan plan = planFor(f, room->acts.items[0], 1 + fights % MAX_SQUAD, 50);
            plan.seed = (uint64_t)fights;
            plan.room = room;
            plan.objective = objective;
            plan.hazard =
                dataAt(content, CATALOGUE_HAZARDS, (roomIndex + objectiveIndex) % hazards);
            expectFairStart(f, &plan);
            if (fights++ % 8 == 0) {
                expectNoStalemate(f);
            }
        }
    }
    assert_true(fights >= 30 * 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(theThreatIsSpentOnAMixOfGhosts),
        FIXTURE_TEST(aWholeFightSurvivesASaveAndAReplay),
        FIXTURE_TEST(anExitHasATileForEachOfTheSquad),
        FIXTURE_TEST(aBossMapTakesASquadOfAnySize),
        FIXTURE_TEST(mistakesInRoomsAndObjectivesAreReported),
        FIXTURE_TEST(theCheckFindsWhatCannotBePlayed),
        SHIPPED_TEST(everyShippedFightIsSound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
