/* An objective or a hazard is checked by making a fight of it in a bare room, and checking that as
 * a map. Its nodes keep their places, so each message points into its own file. */
#include "content/checks/fight_checks.h"

#include "content/checks/rule_checks.h"
#include "content/load_scenario.h"
#include "content/maps/mission_fields.h"
#include "content/maps/squad_places.h"
#include "content/run/fight_plan.h"

static void checkBossUnits(const Record *record, const Map *map, Diagnostics *diagnostics)
{
    const Boss *boss = record->data;
    bool hasWizard = false;
    bool hasBoss = false;
    for (int i = 0; i < map->placements.count; i++) {
        hasWizard |= isSquadPlace(&map->placements.items[i]);
        hasBoss |= countsAs(map->placements.items[i].type, boss->unit);
    }
    if (!hasWizard) {
        reportError(diagnostics, placeOfField(record->node, "map"),
                    "this map has no place for the squad; give it a unit with the tag 'wizard'");
    }
    if (!hasBoss) {
        reportWarning(diagnostics, placeOfField(record->node, "unit"),
                      "its map does not start with this unit, so no tier can give it relics");
    }
}

static void checkBoss(const Content *content, const Record *record, Diagnostics *diagnostics)
{
    const Boss *boss = record->data;
    if (!hasMap(content->files, boss->map)) {
        reportError(diagnostics, placeOfField(record->node, "map"),
                    "there is no map '%.60s' in data/maps", boss->map);
        return;
    }
    Diagnostics ignored = {0}; /* checking the map reports these */
    Scenario *scenario = loadScenario(content, boss->map, &ignored);
    if (scenario) {
        checkBossUnits(record, &scenario->map, diagnostics);
    }
    destroyScenario(scenario);
    freeDiagnostics(&ignored);
}

static void checkRoom(const Content *content, const Record *record, Diagnostics *diagnostics)
{
    enum { FEWEST_SPARE_TILES = 12 };
    const Room *room = record->data;
    int spare = countSpareTiles(&content->generator, room->layout);
    if (spare < FEWEST_SPARE_TILES) {
        reportWarning(diagnostics, placeOfField(record->node, "grid"),
                      "this room is too small: beside the squad's start, it has %d of the %d free "
                      "tiles that ghosts and props need",
                      spare, FEWEST_SPARE_TILES);
    }
    Point tile = {0};
    if (findCutOffTile(&content->generator, room->layout, &tile)) {
        reportWarning(diagnostics, placeOfField(record->node, "grid"),
                      "the tile [%d, %d] can be cut off from the squad, and is then walled up",
                      tile.x, tile.y);
    }
}

/* Fills in the rest of the plan. */
static void checkSampleFight(const Content *content, const Record *record, FightPlan plan,
                             Diagnostics *diagnostics)
{
    plan.act = &(Act){.name = record->id, .theme = content->skirmish.themes.items[0]};
    Scenario *scenario = makeFightScenario(content, &plan, diagnostics);
    if (!scenario) {
        return;
    }
    while (scenario->origins.count < scenario->map.placements.count) {
        ARRAY_PUSH(&scenario->origins, placeOfField(record->node, "props"));
    }
    Reader reader = readerFor(content, &scenario->arena, diagnostics);
    checkMission(&reader, &scenario->map, scenario->keys);
    checkMapRules(content, scenario, diagnostics);
    destroyScenario(scenario);
}

static void checkFightObjective(const Content *content, const Record *record,
                                Diagnostics *diagnostics)
{
    checkSampleFight(content, record, (FightPlan){.objective = record->data}, diagnostics);
}

static void checkHazard(const Content *content, const Record *record, Diagnostics *diagnostics)
{
    checkSampleFight(content, record, (FightPlan){.hazard = record->data}, diagnostics);
}

static void checkGhost(const Content *content, const Record *record, Diagnostics *diagnostics)
{
    (void)content;
    const RunGhost *ghost = record->data;
    if (ghost->wave && !findEffect(ghost->wave, EFFECT_SPAWN)) {
        reportWarning(diagnostics, placeOfField(record->node, "wave"),
                      "this ability has no 'spawn' effect, so no ghost would come");
    }
}

void checkFights(const Content *content, Diagnostics *diagnostics)
{
    static const struct {
        CatalogueId catalogue;
        void (*check)(const Content *content, const Record *record, Diagnostics *diagnostics);
    } CHECKS[] = {{CATALOGUE_GHOSTS, checkGhost},
                  {CATALOGUE_BOSSES, checkBoss},
                  {CATALOGUE_ROOMS, checkRoom},
                  {CATALOGUE_OBJECTIVES, checkFightObjective},
                  {CATALOGUE_HAZARDS, checkHazard}};
    for (int i = 0; i < COUNT_OF(CHECKS); i++) {
        const Catalogue *catalogue = &content->catalogues[CHECKS[i].catalogue];
        for (int j = 0; j < catalogue->records.count; j++) {
            CHECKS[i].check(content, &catalogue->records.items[j], diagnostics);
        }
    }
}
