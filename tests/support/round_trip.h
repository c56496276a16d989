/* Checks that a game is the same after it has been saved and loaded. */
#pragma once

#include "support/saved_game.h"

static inline void expectSameBattle(const Battle *a, const Battle *b)
{
    assert_int_equal(hashBattle(a), hashBattle(b));
    assert_memory_equal(a->stats, b->stats, sizeof a->stats);
    assert_memory_equal(a->teams, b->teams, sizeof a->teams);
    assert_memory_equal(a->tiles.items, b->tiles.items, (size_t)a->tiles.count * sizeof(TileBits));
    assert_memory_equal(a->map->teams, b->map->teams, (size_t)a->map->sideCount * sizeof(Team));
    assert_int_equal(a->delayedCasts.count, b->delayedCasts.count);
    for (int i = 0; i < a->delayedCasts.count; i++) {
        assert_int_equal(a->delayedCasts.items[i].side, b->delayedCasts.items[i].side);
    }
}

/* The events with the most members are spelled out apart from their columns, so that a member
 * which the rules use and the format lacks is found. */
#define ID_OF(record) ((record) ? (record)->id : "-")

static inline Line eventText(const Event *event)
{
    const char *word = EVENT_LINES[event->kind].word;
    const CastEvent *cast = &event->cast;
    const DamageEvent *damage = &event->damage;
    switch (event->kind) {
    case EVENT_CAST:
    case EVENT_IMPACT:
        return formatLine("%s %d %s [%d, %d] [%d, %d] %d %d %d %d %d", word, event->entity,
                          cast->ability->id, cast->from.x, cast->from.y, cast->at.x, cast->at.y,
                          cast->actions, cast->landingTurn, (int)cast->side, cast->isReaction,
                          cast->isShot);
    case EVENT_DAMAGE:
    case EVENT_DEATH:
        return formatLine("%s %d %d %d %s %s", word, event->entity, damage->amount, damage->source,
                          ID_OF(damage->ability), ID_OF(damage->status));
    default: {
        SaveWriter writer = {0};
        putEvent(&writer, event);
        Line line = formatLine("%s", writer.text.items);
        freeSaveWriter(&writer);
        return line;
    }
    }
}

static inline void expectSameRecording(const Recording *a, const Recording *b)
{
    assert_int_equal(a->entries.count, b->entries.count);
    for (int i = 0; i < a->entries.count; i++) {
        assert_int_equal(a->entries.items[i].hash, b->entries.items[i].hash);
    }
    assert_int_equal(a->events.count, b->events.count);
    for (int i = 0; i < a->events.count; i++) {
        assert_string_equal(eventText(&a->events.items[i]).text,
                            eventText(&b->events.items[i]).text);
    }
}

static inline void expectRoundTrip(Fixture *fixture, const SavedGame *game)
{
    Bytes bytes = bytesOf(fixture, game);
    SavedGame loaded = gameFrom(fixture, bytes);
    expectSameBattle(&loaded.battle, &game->battle);
    expectSameBattle(&loaded.turnStart, &game->turnStart);
    if (game->previousTurn.map) {
        expectSameBattle(&loaded.previousTurn, &game->previousTurn);
    }
    expectSameRecording(&loaded.recording, &game->recording);
    assert_true(sameScenario(loaded.scenario, game->scenario));
    assert_int_equal(loaded.scenario->art != NULL, game->scenario->art != NULL);
    assert_int_equal(loaded.scenario->camera.zones.count, game->scenario->camera.zones.count);
    assert_string_equal(bytesOf(fixture, &loaded).data, bytes.data);
    assert_string_equal(verifyRecording(&loaded.recording).difference.text, "");
    freeSavedGame(&loaded);
}

/* Most of these are refused. */
static inline Command anyCommand(const Battle *battle, Random *random)
{
    EntityId id = randomBelow(random, battle->entities.count);
    const EntityType *type = entityOf(battle, id)->type;
    Point at = tileAtIndex(battle->map, randomBelow(random, tileCount(battle->map)));
    int slot = randomBelow(random, type->abilities.count + 2);
    if (openChoice(battle)) {
        return (Command){.kind = COMMAND_CHOOSE, .option = randomBelow(random, MAX_OPTIONS)};
    }
    if (randomBelow(random, 150) == 0) {
        return (Command){.kind = COMMAND_END_TURN};
    }
    return slot < type->abilities.count
               ? (Command){COMMAND_CAST, id, at, type->abilities.items[slot], 0}
               : (Command){slot == type->abilities.count ? COMMAND_MOVE : COMMAND_USE, id, at, NULL,
                           0};
}
