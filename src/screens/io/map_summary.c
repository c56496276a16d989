#include "screens/io/map_summary.h"

#include <string.h>

#include "content/load_scenario.h"

static const char *medalOf(const Mission *mission)
{
    for (int i = 0; i < mission->objectives.count; i++) {
        const Objective *objective = &mission->objectives.items[i];
        if (objective->optional && !objective->hidden) {
            return objective->text;
        }
    }
    return "";
}

void summariseMap(MapSummary *summary, const Content *content, const char *map)
{
    if (strcmp(summary->map.text, map) == 0) {
        return;
    }
    Diagnostics ignored = {0};
    Scenario *scenario = loadScenario(content, map, &ignored);
    summary->map = formatLine("%s", map);
    summary->name = formatLine("%s", scenario && scenario->name ? scenario->name : map);
    summary->help = formatLine("%s", scenario && scenario->help ? scenario->help : "");
    summary->medal = formatLine("%s", scenario ? medalOf(&scenario->map.mission) : "");
    destroyScenario(scenario);
    freeDiagnostics(&ignored);
}
