/* What holds for every decision: it is fair, repeatable, allowed and explained. */
#include "play_turns.h"

#include "base/hash.h"

static uint64_t hashCommand(uint64_t hash, const Command *command)
{
    const int parts[] = {(int)command->kind, command->unit, command->target.x, command->target.y};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        hash = hashNumber(hash, (uint64_t)parts[i]);
    }
    return hashText(hash, command->ability ? command->ability->id : "");
}

/* Hashes everything that a spectator could be shown. */
static uint64_t hashDecision(const Decision *decision)
{
    uint64_t hash = hashCommand(0, &decision->command);
    for (const Plan *plan = decision->plans; plan < decision->plans + decision->planCount; plan++) {
        hash = hashNumber(hash, (uint64_t)plan->score);
        for (int i = 0; i < plan->stepCount; i++) {
            hash = hashCommand(hash, &plan->steps[i]);
        }
        for (int i = 0; i < plan->reasonCount; i++) {
            hash = hashNumber(hash, plan->reasons[i].kind);
        }
    }
    for (int i = 0; i < decision->tiles.count; i++) {
        hash = hashNumber(hash, (uint64_t)decision->tiles.items[i].score);
    }
    return hash;
}

static uint64_t hashFreshDecision(const Battle *battle, Level level, int budget)
{
    Planner *planner = createPlanner();
    uint64_t hash = hashDecision(decideNow(planner, battle, level, budget));
    destroyPlanner(planner);
    return hash;
}

typedef void (*Check)(Fixture *f, Level level, const Decision *decision);

/* Checks each decision of the start of a battle, at each level. */
static void checkDecisions(Fixture *f, Check check)
{
    Planner *planner = createPlanner();
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        startGenerated(f, 1 + level, 26, 18);
        while (!f->battle.outcome && roundOf(&f->battle) <= 6) {
            const Decision *decision = decideNow(planner, &f->battle, level, AI_WORK_PER_TICK);
            check(f, level, decision);
            assert_int_equal(submit(f, toTrueCommand(&f->battle, decision->command)), ALLOWED);
        }
        assert_true(f->battle.teams[SIDE_WIZARDS].lastHitTurn > 0);
    }
    destroyPlanner(planner);
}

/* A new planner also shows that the used one remembered nothing. */
static void checkSlicing(Fixture *f, Level level, const Decision *decision)
{
    assert_int_equal(hashFreshDecision(&f->battle, level, 1), hashDecision(decision));
}

static void slicingChangesNothing(void **state)
{
    checkDecisions(*state, checkSlicing);
}

static void checkHiddenState(Fixture *f, Level level, const Decision *decision)
{
    Side side = sideToMove(&f->battle);
    Battle other = {0};
    Map map = {0};
    copyBattle(&other, &f->battle);
    copyMap(&map, f->battle.map);
    other.map = &map;
    other.dice = forkRandom(other.dice, 1);
    for (int i = 0; i < tileCount(&map); i++) {
        if (!isExplored(&other, side, tileAtIndex(&map, i))) {
            map.tiles[i] = findData(f->content, CATALOGUE_TERRAIN, i % 2 ? "cover" : "embers");
        }
    }
    for (EntityId id = 0; id < other.entities.count; id++) {
        Entity *entity = &other.entities.items[id];
        entity->rolls += 3;
        if (isUnit(entity) && !typeKnownBy(&other, side, id)) {
            entity->at = (Point){map.width - 1 - entity->at.x, entity->at.y};
            entity->hp = 1;
        }
    }
    Event reinforcement = {.kind = EVENT_SPAWN, .entity = other.entities.count};
    reinforcement.spawn.type = findData(f->content, CATALOGUE_UNITS, "red_ghost");
    reinforcement.spawn.side = side == SIDE_WIZARDS ? SIDE_GHOSTS : SIDE_WIZARDS;
    applyEvent(&other, &reinforcement);
    other.pickupTotal++;
    assert_int_equal(hashFreshDecision(&other, level, AI_WORK_PER_TICK), hashDecision(decision));
    freeBattle(&other);
    freeMap(&map);
}

static void hiddenUnitsUnexploredGroundAndTheDiceChangeNothing(void **state)
{
    checkDecisions(*state, checkHiddenState);
}

static void checkHeatMapAndPlans(Fixture *f, Level level, const Decision *decision)
{
    (void)level;
    if (decision->command.kind == COMMAND_END_TURN) {
        assert_int_equal(decision->planCount, 0);
        return;
    }
    assert_in_range(decision->planCount, 1, MAX_SHOWN_PLANS);
    assert_int_equal(hashCommand(0, &decision->command), hashCommand(0, decision->plans[0].steps));
    for (int i = 0; i < decision->planCount; i++) {
        const Plan *plan = &decision->plans[i];
        assert_true(i == 0 || plan->score <= plan[-1].score);
        assert_in_range(plan->reasonCount, 1, MAX_REASONS);
        Command first = toTrueCommand(&f->battle, plan->steps[0]);
        assert_int_equal(checkCommand(&f->battle, &f->paths, &first), ALLOWED);
    }
    int highest = INT_MIN;
    for (int i = 0; i < decision->tiles.count; i++) {
        assert_true(isExplored(&f->battle, sideToMove(&f->battle), decision->tiles.items[i].at));
        highest = maxInt(highest, decision->tiles.items[i].score);
    }
    assert_int_equal(highest, decision->plans[0].score);
}

static void theHeatMapAndPlansAgreeWithTheChoice(void **state)
{
    checkDecisions(*state, checkHeatMapAndPlans);
}

static void everyReasonHasAPhrase(void **state)
{
    (void)state;
    char text[4096] = {0};
    FILE *file = fopen(SOURCE_FOLDER "/data/text/en/why.yaml", "rb");
    assert_non_null(file);
    assert_in_range(fread(text, 1, sizeof text - 1, file), 1, sizeof text - 2);
    fclose(file);
    for (int kind = 0; kind < REASON_COUNT; kind++) {
        assert_non_null(REASON_NAMES[kind]);
        assert_non_null(strstr(text, formatLine("\n  %s: ", REASON_NAMES[kind]).text));
    }
}

static void aLongSearchIsSpreadOverManyCalls(void **state)
{
    Fixture *f = *state;
    startGenerated(f, 1, MAX_MAP_SIZE, MAX_MAP_SIZE);
    f->scenario->map.fog = FOG_MAPPED;
    restartBattle(f, 1);
    for (EntityId id = 0; id < f->battle.entities.count; id++) {
        Entity *entity = editEntity(f, id);
        if (isUnitOf(entity, SIDE_GHOSTS) &&
            !withinRange(entity->at, entityNamed(f, "andy")->at, MAX_MAP_SIZE / 2)) {
            editBelief(&f->battle, SIDE_WIZARDS, id)->lastKnown =
                (LastKnownPosition){.active = true, .heard = true, .at = entity->at};
        }
    }
    Planner *planner = createPlanner();
    Battle view = {0};
    takeView(&view, &f->battle, SIDE_WIZARDS);
    startPlanning(planner, &view, LEVEL_NORMAL);
    freeBattle(&view);
    int calls = 1;
    while (!continuePlanning(planner, AI_WORK_PER_TICK)) {
        calls++;
    }
    assert_true(calls > 3);
    destroyPlanner(planner);
}

static void aCrowdGetsOnlyAllowedCommands(void **state)
{
    Fixture *f = *state;
    startBattle(f,
                "rbgtoyrbgtoy..ADIADI\n~~~~~~~~~~~~.~ADIADI\nrbgtoyrbgtoy..ADIADI\n"
                "~~~~~~~~~~~~.~......\nrbgtoyrbgtoy..ADIADI\n~~~~~~~~~~~~~~~~~~~~",
                "fog: none");
    for (EntityId id = 0; id < f->battle.entities.count; id++) {
        editEntity(f, id)->hp +=
            isUnit(entityOf(&f->battle, id)) ? 99 : 0; /* so it stays a crowd */
    }
    Planner *planner = createPlanner();
    while (roundOf(&f->battle) == 1) {
        Level level = f->battle.stats[sideToMove(&f->battle)].casts % 8 ? LEVEL_NORMAL : LEVEL_HARD;
        const Decision *decision = decideNow(planner, &f->battle, level, AI_WORK_PER_TICK);
        assert_int_equal(submit(f, toTrueCommand(&f->battle, decision->command)), ALLOWED);
    }
    assert_true(f->battle.stats[SIDE_WIZARDS].casts > 5 && f->battle.stats[SIDE_GHOSTS].casts > 5);
    destroyPlanner(planner);
}

/* This relies on the sanitizers to detect an overflow. */
static void theLargestNumbersOverflowNothing(void **state)
{
    Fixture *f = *state;
    pinNumbers(f,
               "titan: {extends: izzy, hp: 9999, ap: 9, move: 32, sight: 32, ammo: 999,\n"
               "        max_ammo: 999, temperament: wild, abilities: [ruin, curse, blink, swap]}",
               "ruin: {name: Ruin, targets: enemy, range: 32, area: 2, accuracy: 50,\n"
               "       effects: [{do: damage, amount: 9999}, {do: push, amount: 32}]}\n"
               "curse: {name: Curse, targets: [enemy, self], range: 32,\n"
               "        effects: {do: status, status: cursed}}");
    writeTestFile(f, "data/statuses.yaml",
                  "cursed: {name: Cursed, rounds: 999, damage: 9999, absorb: 9999, ap: 9}");
    writeTestFile(f, "data/temperaments.yaml",
                  "wild: {aggression: 1000, caution: 1000, care: 1000, thrift: 1000, whim: 1000,\n"
                  "       pursuit: 1000, shyness: 1000, cohesion: 1000, range: 32}");
    startBattle(f, "T.....U\nT..=..U\nT.....U", "  T: titan\n  U: {type: titan, side: ghosts}");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        assert_true(playTurn(f, level).count > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(slicingChangesNothing),
        FIXTURE_TEST(hiddenUnitsUnexploredGroundAndTheDiceChangeNothing),
        FIXTURE_TEST(theHeatMapAndPlansAgreeWithTheChoice),
        FIXTURE_TEST(everyReasonHasAPhrase),
        FIXTURE_TEST(aLongSearchIsSpreadOverManyCalls),
        FIXTURE_TEST(aCrowdGetsOnlyAllowedCommands),
        FIXTURE_TEST(theLargestNumbersOverflowNothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
