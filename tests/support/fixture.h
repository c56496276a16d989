/* The shared test fixture: a battle on a few rows of text map, with an optional mod over the data.
 * A FIXTURE_TEST has the units, spells and maps of tests/fixtures/data, which do not follow the
 * game's balance. A SHIPPED_TEST has the game's own. The fixture owns all that it loads. A helper
 * that cannot do its job fails the test. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "content/load_content.h"
#include "content/load_scenario.h"
#include "match/autoplay.h"

typedef struct Fixture {
    Line folder;            /* a temporary one, which is also loaded as a mod */
    const char *gameFolder; /* the test data's, or the shipped game's */
    Files files;
    Diagnostics diagnostics;
    Content *content;
    Scenario *scenario;
    Battle battle;
    Paths paths;
    EventList events; /* of the last command */
} Fixture;

int setUpFixture(void **state);
int setUpShippedFixture(void **state);
int tearDownFixture(void **state);
#define FIXTURE_TEST(test) cmocka_unit_test_setup_teardown(test, setUpFixture, tearDownFixture)
#define SHIPPED_TEST(test) \
    cmocka_unit_test_setup_teardown(test, setUpShippedFixture, tearDownFixture)

/* Writes a file under the temporary folder, making folders as needed, and returns its path. */
Line writeTestFile(const Fixture *fixture, const char *name, const char *text);
Line writeTestBytes(const Fixture *fixture, const char *name, const void *bytes, size_t size);
/* Loads the data with the temporary folder over it. False if that is refused. */
bool tryContent(Fixture *fixture);
/* As above, once, and it must succeed. */
const Content *needContent(Fixture *fixture);
/* Fails unless one of the diagnostics, as printed, holds `text`. */
void expectDiagnostic(const Fixture *fixture, const char *text);

/* Starts a battle with seed 1 on rows joined by '\n'. The map need not be winnable. `more` is
 * further YAML for the map's file: first any legend lines (indented), then other keys.
 *
 *   Wizards: A Andy, D Danny, I Izzy
 *   Ghosts:  w white, l lilac, b blue, r red, g green, y grey, o gold, t teal, s wisp, K king
 *   Objects: ~ slime, p pancakes, c crystal, + door
 *   Terrain: = cover, * embers, and a comma for water */
void startBattle(Fixture *fixture, const char *rows, const char *more);
/* The text of that map's file. */
const char *formatMapFile(Arena *arena, const char *rows, const char *more);
void startGenerated(Fixture *fixture, uint64_t seed, int width, int height);
/* Starts the same map again. */
void restartBattle(Fixture *fixture, uint64_t seed);

/* The first living entity of that type; there must be one. */
EntityId idOf(const Fixture *fixture, const char *type);
const Entity *entityNamed(const Fixture *fixture, const char *type);
/* For setting up a situation that a map cannot describe. */
Entity *editEntity(Fixture *fixture, EntityId id);
const Ability *abilityNamed(const Fixture *fixture, const char *id);

Refusal submit(Fixture *fixture, Command command);
Refusal moveTo(Fixture *fixture, EntityId unit, int x, int y);
Refusal castAt(Fixture *fixture, EntityId unit, const char *ability, int x, int y);
void endTurn(Fixture *fixture);

/* Lets the AI play a battle that has not yet begun. */
Refusal playOutBattle(Battle *battle, Level wizards, Level ghosts);

int countEvents(const Fixture *fixture, EventKind kind);
/* The first of its kind; there must be one. */
const Event *firstEvent(const Fixture *fixture, EventKind kind);
#define ASSERT_AT(point, atX, atY) \
    do { \
        assert_int_equal((point).x, atX); \
        assert_int_equal((point).y, atY); \
    } while (0)
