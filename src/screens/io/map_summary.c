#include "screens/io/map_summary.h"

#include <string.h>

#include "content/load_scenario.h"
#include "rules/query/objective_targets.h"

static const char *medalOf(const Map *map)
{
    const Mission *mission = &map->mission;
    for (int i = 0; i < mission->objectives.count; i++) {
        const Objective *objective = &mission->objectives.items[i];
        if (objective->optional && !objective->hidden &&
            isObjectiveOf(map, objective, SIDE_WIZARDS)) {
            return objective->text;
        }
    }
    return "";
}

static void addSide(MapSummary *summary, const Faction *faction)
{
    summary->sides[summary->sideCount++] =
        (SideSummary){formatLine("%s", faction->id),
                      formatLine("%s", faction->name ? faction->name : faction->id),
                      formatLine("%s", faction->player ? faction->player : ""), faction->colour};
}

/* `map` may be NULL. */
static void summariseSides(MapSummary *summary, const Content *content, const Map *map)
{
    const char *const usual[] = {WIZARDS_ID, GHOSTS_ID};
    summary->sideCount = 0;
    for (Side side = 0; side < (map ? map->sideCount : COUNT_OF(usual)); side++) {
        const Faction *faction =
            map ? &map->sides[side] : findData(content, CATALOGUE_SIDES, usual[side]);
        addSide(summary, faction ? faction : &(Faction){.id = usual[side]});
    }
}

static void summariseSizes(MapSummary *summary, const Content *content, Scenario *scenario)
{
    Sizes sizes = scenario ? sizesOffered(content, scenario, &scenario->arena) : (Sizes){0};
    summary->size = scenario ? (Point){scenario->map.width, scenario->map.height} : (Point){0};
    for (summary->sizeCount = 0; summary->sizeCount < sizes.count; summary->sizeCount++) {
        summary->sizes[summary->sizeCount] = sizes.items[summary->sizeCount];
    }
}

void summariseMap(MapSummary *summary, const Content *content, const char *map)
{
    if (strcmp(summary->map.text, map) == 0) {
        return;
    }
    Diagnostics ignored = {0};
    Scenario *scenario = isGeneratedMap(content, map) ? NULL : loadScenario(content, map, &ignored);
    summary->map = formatLine("%s", map);
    summary->name = formatLine("%s", scenario && scenario->name ? scenario->name : map);
    summary->help = formatLine("%s", scenario && scenario->help ? scenario->help : "");
    summary->medal = formatLine("%s", scenario ? medalOf(&scenario->map) : "");
    summariseSides(summary, content, scenario ? &scenario->map : NULL);
    summariseSizes(summary, content, scenario);
    destroyScenario(scenario);
    freeDiagnostics(&ignored);
}

Map sidesOf(const MapSummary *summary)
{
    Map map = {.sideCount = summary->sideCount};
    for (Side side = 0; side < summary->sideCount; side++) {
        const SideSummary *from = &summary->sides[side];
        map.sides[side] = (Faction){.id = from->id.text,
                                    .name = from->name.text,
                                    .player = *from->player.text ? from->player.text : NULL,
                                    .colour = from->colour};
    }
    return map;
}
