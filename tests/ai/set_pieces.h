/* Plays a turn of a shipped mission: after the opening of each level of the AI, and with either
 * upgrade of each earlier mission. */
#pragma once

#include "content/maps/campaign.h"
#include "content/setup.h"
#include "play_turns.h"

typedef void (*SetPiece)(Fixture *f);

/* Starts the mission, counted from 1, and lets the ghosts play their opening. */
static inline void beginMission(Fixture *f, int mission, int choice, Level ghosts)
{
    const Campaign *campaign = findData(needContent(f), CATALOGUE_CAMPAIGNS, "long_overdue");
    Line upgrades = {""};
    for (int i = 0; i < mission - 1; i++) {
        appendText(&upgrades, i > 0 ? " " : "");
        appendText(&upgrades, campaign->chapters.items[i].upgrades.items[choice]->id);
    }
    Setup setup = {.map = campaign->chapters.items[mission - 1].map, .upgrades = upgrades.text};
    setControllers(&setup, CONTROLLER_HUMAN, (Controller)ghosts);
    Scenario *previous = f->scenario;
    f->scenario = makeScenario(f->content, &setup, NULL, &f->diagnostics);
    assert_non_null(f->scenario);
    restartBattle(f, 1);
    destroyScenario(previous);
    f->battle.explores = f->scenario->map.explores;
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
    assert_int_equal(sideToMove(&f->battle), SIDE_GHOSTS);
    playTurn(f, ghosts);
}

static inline void playEveryWay(Fixture *f, int mission, SetPiece play)
{
    for (int choice = 0; choice < (mission == 1 ? 1 : 2); choice++) {
        for (Level level = 0; level < LEVEL_COUNT; level++) {
            beginMission(f, mission, choice, level);
            play(f);
        }
    }
}

/* The keys of the spells, from 1. An upgrade takes the place of the spell that it replaces. */
enum { BOLT = 1, FROST = 2, GUST = 3, SWAP = 4, SHOCKWAVE = 4 };

static inline void cast(Fixture *f, const char *wizard, int key, int x, int y)
{
    const Ability *ability = entityNamed(f, wizard)->type->abilities.items[key - 1];
    assert_int_equal(castAt(f, idOf(f, wizard), ability->id, x, y), ALLOWED);
}

static inline int deaths(const Fixture *f)
{
    return countEvents(f, EVENT_DEATH);
}

static inline int damageAt(const Fixture *f, int x, int y)
{
    EntityId id = unitAt(&f->battle, (Point){x, y});
    assert_int_not_equal(id, NO_ENTITY);
    const Entity *unit = entityOf(&f->battle, id);
    return statOf(unit, STAT_HP) - unit->hp;
}
