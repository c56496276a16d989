/* Pairs of battles that differ only in what the wizards cannot know are played through the real
 * stage with the same input. Until the wizards discover one of the differences, every tick must
 * show the same events, HUD, log, effects and camera. Discovery is judged on the true battle, so
 * that the test does not rely on the code that it checks. */
#include "base/hash.h"
#include "support/game.h"

enum { PAIRS = 6, ROUNDS = 4, WIDTH = 24, HEIGHT = 14, FIRST_HIDDEN_ROW = 7, HIDDEN_GHOSTS = 5 };

/* The wizards fight the rats in the top room. The ghosts are in the rows below. */
static const char KNOWN_ROWS[] = "########################\n"
                                 "#A......=..............#\n"
                                 "#.D.........R..........#\n"
                                 "#I....,........R.......#\n"
                                 "#......................#\n"
                                 "#####################+##\n"
                                 "#####################.##\n";

typedef enum Part { PART_EVENTS, PART_HUD, PART_LOG, PART_EFFECTS, PART_CAMERA, PART_COUNT } Part;

static const char *const PART_NAMES[] = {[PART_EVENTS] = "events",
                                         [PART_HUD] = "HUD",
                                         [PART_LOG] = "log",
                                         [PART_EFFECTS] = "effects",
                                         [PART_CAMERA] = "camera"};

typedef struct Frame {
    uint64_t hashes[PART_COUNT];
} Frame;

typedef struct Trace {
    ARRAY(Frame) frames; /* one for each tick before the first discovery */
    ARRAY(uint64_t) pictures;
    bool discovered;
    int hiddenCommands;
} Trace;

static uint64_t hashReal(uint64_t hash, double number)
{
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return hashNumber(hash, bits);
}

static uint64_t hashPlace(uint64_t hash, Vec2 place)
{
    return hashReal(hashReal(hash, place.x), place.y);
}

static uint64_t hashColour(uint64_t hash, Colour colour)
{
    return hashNumber(hash, (uint64_t)colour.r << 24 | (uint64_t)colour.g << 16 |
                                (uint64_t)colour.b << 8 | colour.a);
}

/* Events may be queued at any time in a beat, so this hashes those that have been shown. */
static uint64_t hashEvents(const Stage *stage)
{
    return hashNumber(hashBattle(&stage->shown), (uint64_t)stage->revision);
}

static uint64_t hashHud(const Ui *ui)
{
    uint64_t hash = 0;
    for (int i = 0; i < ui->elements.count; i++) {
        const Element *element = &ui->elements.items[i];
        hash =
            hashPlace(hashText(hash, element->text.text), (Vec2){element->box.x, element->box.y});
        hash = hashPlace(hash, (Vec2){element->box.w, element->box.h});
        hash = hashColour(hashColour(hash, element->style.colour), element->look.border);
    }
    return hash;
}

static uint64_t hashLog(const Hud *hud)
{
    uint64_t hash = hashText(hashText(0, hud->banner.text.text), hud->notice.text.text);
    for (int i = 0; i < LOG_LINES; i++) {
        hash = hashText(hash, hud->log[i].text.text);
    }
    return hash;
}

static uint64_t hashEffects(const Stage *stage)
{
    uint64_t hash = hashNumber(0, (uint64_t)stage->particles.texts.count);
    for (int i = 0; i < stage->particles.sprites.count; i++) {
        hash = hashPlace(hash, stage->particles.sprites.items[i].at);
    }
    for (int i = 0; i < stage->actors.count; i++) {
        hash = hashReal(hashPlace(hash, stage->actors.items[i].at), stage->actors.items[i].opacity);
    }
    return hash;
}

static bool hasDiscovered(const Battle *truth)
{
    bool found = isExplored(truth, SIDE_WIZARDS, (Point){21, FIRST_HIDDEN_ROW}) ||
                 truth->outcome != OUTCOME_OPEN;
    for (EntityId id = 0; id < truth->entities.count; id++) {
        const Belief *belief = beliefOf(truth, SIDE_WIZARDS, id);
        const Entity *entity = entityOf(truth, id);
        /* Whom a side hears depends on how many enemies there really are. */
        found |= belief->lastKnown.heard;
        /* A ghost that has left its rows may have opened the door. */
        found |= entity->side == SIDE_GHOSTS &&
                 (belief->known || belief->lastKnown.active || entity->at.y < FIRST_HIDDEN_ROW - 1);
    }
    return found;
}

static void noteFrame(const App *app, void *context)
{
    Trace *trace = context;
    const Stage *stage = app->stage;
    trace->discovered |= hasDiscovered(&stage->match.battle);
    if (!trace->discovered) {
        Shot shot = stage->camera.shot;
        Frame frame = {{[PART_EVENTS] = hashEvents(stage),
                        [PART_HUD] = hashHud(&stage->hud.ui),
                        [PART_LOG] = hashLog(&stage->hud),
                        [PART_EFFECTS] = hashEffects(stage),
                        [PART_CAMERA] = hashPlace(hashReal(0, shot.zoom), shot.centre)}};
        ARRAY_PUSH(&trace->frames, frame);
        trace->hiddenCommands = stage->match.battle.stats[SIDE_GHOSTS].moves;
    }
}

static char pickFrom(Random *random, const char *letters)
{
    return letters[randomBetween(random, 0, (int)strlen(letters) - 1)];
}

static const char *makeRows(Arena *arena, Random *random)
{
    char rows[HEIGHT - FIRST_HIDDEN_ROW][WIDTH + 1];
    int height = COUNT_OF(rows);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < WIDTH; x++) {
            bool edge = x == 0 || x == WIDTH - 1 || y == height - 1;
            rows[y][x] = pickFrom(random, edge ? "#" : x > 18 || y % 2 ? "." : "......#=,*");
        }
        rows[y][WIDTH] = y < height - 1 ? '\n' : '\0';
    }
    for (int i = 0; i < HIDDEN_GHOSTS; i++) {
        rows[1 + 2 * randomBetween(random, 0, 2)][4 + 3 * i + randomBetween(random, 0, 2)] =
            pickFrom(random, i == 0 ? "w" : "wwbrgtoH");
    }
    return arenaFormat(arena, "%s%s", KNOWN_ROWS, (const char *)rows);
}

static const char *makeRest(Arena *arena, Random *random)
{
    const char *const statuses[] = {"frozen", "burning", "blessed", "hasted"};
    int hp = randomBetween(random, 1, 40);
    const char *actions = arenaFormat(arena, "{do: status, status: %s, side: ghosts}",
                                      statuses[randomBetween(random, 0, COUNT_OF(statuses) - 1)]);
    for (int spawns = randomBetween(random, 0, 3); spawns > 0; spawns--) {
        actions =
            arenaFormat(arena, "%s, {do: spawn, type: white_ghost, at: [%d, 10]}", actions, spawns);
    }
    return arenaFormat(
        arena,
        "  R: {type: blue_ghost, side: rats, hp: 40}\n  H: {type: red_ghost, hp: %d}\n"
        "theme: crypt\nobjectives: [{goal: banish, text: Clear the house}]\n"
        "triggers: [{when: round, every: 1, times: 9, actions: [%s]}]\n",
        hp, actions);
}

static void playTurn(Game *game, Random *random)
{
    for (int i = 0; i < 3 && screenOf(game) == SCREEN_BATTLE; i++) {
        if (randomBetween(random, 0, 1)) {
            Point tile = {randomBetween(random, 1, 12), randomBetween(random, 1, 4)};
            walkTo(game, tile);
        } else {
            pressAction(game, ACTION_NEXT_TARGET);
            pressAction(game, ACTION_CONFIRM);
            runUntilIdle(game);
        }
    }
    finishTurn(game);
    runUntilIdle(game);
}

static Trace playTwin(Game *game, uint64_t seed, uint64_t secret)
{
    Arena arena = {0};
    Random hidden = seedRandom(secret, STREAM_COSMETIC);
    const char *rows = makeRows(&arena, &hidden);
    writeMap(game, "test", rows, makeRest(&arena, &hidden));
    freeArena(&arena);
    openBattle(game,
               &(Setup){.map = "test",
                        .seed = seed,
                        .controllers = {CONTROLLER_HUMAN, CONTROLLER_NORMAL, CONTROLLER_NORMAL}});
    Trace trace = {0};
    Random input = seedRandom(seed, STREAM_COSMETIC);
    game->app->onTick = noteFrame;
    game->app->context = &trace;
    runUntilIdle(game);
    for (int round = 0; round < ROUNDS && !trace.discovered; round++) {
        playTurn(game, &input);
        if (!trace.discovered && round % 2 == 0) {
            ARRAY_PUSH(&trace.pictures, hashPicture(game));
        }
    }
    game->app->onTick = NULL;
    return trace;
}

/* Returns the number of ticks that it compared. */
static int expectSameTrace(const Trace *a, const Trace *b, int pair)
{
    int ticks = minInt(a->frames.count, b->frames.count);
    for (int tick = 0; tick < ticks; tick++) {
        for (int part = 0; part < PART_COUNT; part++) {
            if (a->frames.items[tick].hashes[part] != b->frames.items[tick].hashes[part]) {
                fail_msg("pair %d differs in its %s at tick %d", pair, PART_NAMES[part], tick);
            }
        }
    }
    for (int i = 0; i < minInt(a->pictures.count, b->pictures.count); i++) {
        assert_int_equal(a->pictures.items[i], b->pictures.items[i]);
    }
    assert_true(a->discovered || b->discovered || a->frames.count == b->frames.count);
    return ticks;
}

static void whatIsHiddenChangesNothingOnScreen(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/sides.yaml", "rats: {name: Rats, colour: '#b0a060'}");
    int ticks = 0;
    int unlikePairs = 0;
    for (int pair = 1; pair <= PAIRS; pair++) {
        Trace traces[2];
        for (int i = 0; i < 2; i++) {
            traces[i] = playTwin(game, (uint64_t)pair, 100 * (uint64_t)pair + (uint64_t)i);
        }
        ticks += expectSameTrace(&traces[0], &traces[1], pair);
        unlikePairs += traces[0].hiddenCommands != traces[1].hiddenCommands;
        for (int i = 0; i < 2; i++) {
            ARRAY_FREE(&traces[i].frames);
            ARRAY_FREE(&traces[i].pictures);
        }
    }
    /* Enough was compared, and the hidden turns really did differ. */
    assert_true(ticks > PAIRS * 10 * TICKS_PER_SECOND);
    assert_true(unlikePairs > PAIRS / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {GAME_TEST(whatIsHiddenChangesNothingOnScreen)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
