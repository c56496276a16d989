/* The built-in campaign: its maps load without warnings and can be finished, and a unit has
 * ability slots for any choice of upgrades. */
#include "content/maps/campaign.h"
#include "content/setup.h"
#include "match/autoplay.h"
#include "support/fixture.h"

enum { MISSIONS = 12 };

static const Campaign *needCampaign(Fixture *f)
{
    const Campaign *campaign = findData(needContent(f), CATALOGUE_CAMPAIGNS, "long_overdue");
    assert_non_null(campaign);
    assert_int_equal(campaign->chapters.count, MISSIONS);
    return campaign;
}

static Scenario *needMission(Fixture *f, const char *map, Controller ghosts)
{
    Setup setup = {.map = map, .controllers = {CONTROLLER_HUMAN, ghosts}};
    Scenario *scenario = makeScenario(f->content, &setup, NULL, &f->diagnostics);
    if (f->diagnostics.list.count > 0) {
        fail_msg("%s has errors or warnings; run --check", map);
    }
    assert_non_null(scenario);
    return scenario;
}

static void everyMissionLoadsWithoutWarningsAndOffersAMedal(void **state)
{
    const Campaign *campaign = needCampaign(*state);
    for (int i = 0; i < MISSIONS; i++) {
        Scenario *scenario =
            needMission(*state, campaign->chapters.items[i].map, CONTROLLER_NORMAL);
        int optional = 0;
        for (int j = 0; j < scenario->map.mission.objectives.count; j++) {
            optional += scenario->map.mission.objectives.items[j].optional;
        }
        destroyScenario(scenario);
        assert_int_equal(optional, 1);
    }
}

static void everyMissionComesToAnEnd(void **state)
{
    Fixture *f = *state;
    const Campaign *campaign = needCampaign(f);
    for (int i = 0; i < MISSIONS; i++) {
        Scenario *scenario = needMission(f, campaign->chapters.items[i].map, CONTROLLER_NORMAL);
        Battle battle;
        initBattle(&battle, &scenario->map, &f->content->rules, 1);
        assert_int_equal(playOutBattle(&battle, LEVEL_NORMAL, LEVEL_NORMAL), ALLOWED);
        Outcome outcome = battle.outcome;
        freeBattle(&battle);
        destroyScenario(scenario);
        if (outcome == OUTCOME_OPEN) {
            fail_msg("%s was left unfinished", campaign->chapters.items[i].map);
        }
    }
}

static const EntityType *upgradedBy(const Upgrades *upgrades, const EntityType *unit, Arena *arena)
{
    const EntityType *type = unit;
    for (int i = 0; i < upgrades->count; i++) {
        if (upgrades->items[i]->unit == unit) {
            type = upgradeType(type, upgrades->items[i], arena);
        }
    }
    return type;
}

static bool knows(const EntityType *type, const Ability *ability)
{
    return abilitySlot(&(Entity){.type = type}, ability) >= 0;
}

/* Each bit of `choices` picks the first or second upgrade after one mission. */
static void expectAllLearnt(const Campaign *campaign, unsigned choices)
{
    Upgrades upgrades = {.count = MISSIONS - 1};
    for (int i = 0; i < upgrades.count; i++) {
        assert_int_equal(campaign->chapters.items[i].upgrades.count, 2);
        upgrades.items[i] = campaign->chapters.items[i].upgrades.items[(choices >> i) & 1U];
    }
    Arena arena = {0};
    for (int i = 0; i < upgrades.count; i++) {
        const Upgrade *upgrade = upgrades.items[i];
        if (upgrade->learns &&
            !knows(upgradedBy(&upgrades, upgrade->unit, &arena), upgrade->learns)) {
            fail_msg("another upgrade crowds out %s", upgrade->id);
        }
    }
    freeArena(&arena);
}

static void noUpgradeTakesAnothersAbilitySlot(void **state)
{
    const Campaign *campaign = needCampaign(*state);
    for (unsigned choices = 0; choices < 1U << (MISSIONS - 1); choices++) {
        expectAllLearnt(campaign, choices);
    }
}

static int squadHealth(Fixture *f, Controller ghosts)
{
    Scenario *scenario = needMission(f, "mission-01", ghosts);
    int health = 0;
    for (int i = 0; i < scenario->map.placements.count; i++) {
        const Placement *placement = &scenario->map.placements.items[i];
        health += placement->side == SIDE_WIZARDS ? placement->type->hp : 0;
    }
    destroyScenario(scenario);
    return health;
}

static void onlyTheEasiestDifficultyAddsHitPoints(void **state)
{
    needContent(*state);
    int usual = squadHealth(*state, CONTROLLER_NORMAL);
    assert_int_equal(squadHealth(*state, CONTROLLER_EASY), usual + 3 * 8);
    assert_int_equal(squadHealth(*state, CONTROLLER_HARD), usual);
}

static void theMissionsShowEveryWayOfDirectingTheCamera(void **state)
{
    const Campaign *campaign = needCampaign(*state);
    int rooms[3][2] = {0};
    int flyovers = 0;
    int boundingZones = 0;
    for (int i = 0; i < MISSIONS; i++) {
        Scenario *scenario =
            needMission(*state, campaign->chapters.items[i].map, CONTROLLER_NORMAL);
        const CameraScript *script = &scenario->camera;
        rooms[0][script->rooms.count > 0] += script->startsInRooms;
        rooms[1][script->transition == TRANSITION_JUMP] += script->startsInRooms;
        rooms[2][script->keepsPlaying] += script->startsInRooms;
        flyovers += script->flyover.count > 0;
        for (int j = 0; j < script->zones.count && script->zones.count > 1; j++) {
            boundingZones += script->zones.items[j].confine && script->zones.items[j].zoom > 0;
        }
        destroyScenario(scenario);
    }
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        assert_true(rooms[i][false] > 0 && rooms[i][true] > 0);
    }
    assert_true(flyovers > 0 && boundingZones > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPED_TEST(everyMissionLoadsWithoutWarningsAndOffersAMedal),
        SHIPPED_TEST(everyMissionComesToAnEnd), SHIPPED_TEST(noUpgradeTakesAnothersAbilitySlot),
        SHIPPED_TEST(onlyTheEasiestDifficultyAddsHitPoints),
        SHIPPED_TEST(theMissionsShowEveryWayOfDirectingTheCamera)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
