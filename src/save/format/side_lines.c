/* The sides in a save. Their order, teams and relics decide what the battle's turns and beliefs
 * mean, so they are saved as the map resolved them. Their names and colours follow the data. */
#include "save/format/sections.h"

typedef struct RelicLine {
    const Status *relic;
} RelicLine;

static const Column SIDE_COLUMNS[] = {COLUMN("id", COLUMN_TEXT, Faction, id),
                                      COLUMN("team", COLUMN_TEXT, Faction, teamName),
                                      COLUMN("neutral", COLUMN_FLAG, Faction, neutral),
                                      {0}};
static const Column RELIC_COLUMNS[] = {COLUMN("id", COLUMN_STATUS, RelicLine, relic), {0}};

void putSides(SaveWriter *writer, const Map *map)
{
    for (Side side = 0; side < map->sideCount; side++) {
        const Faction *faction = &map->sides[side];
        if (side > SIDE_GHOSTS || faction->teamName || faction->neutral ||
            faction->relics.count > 0) {
            putLine(writer, "side", SIDE_COLUMNS, faction);
        }
        for (int i = 0; i < faction->relics.count; i++) {
            putLine(writer, "relic", RELIC_COLUMNS, &(RelicLine){faction->relics.items[i]});
        }
    }
}

static void scanRelics(SaveReader *lines, Faction *faction)
{
    ARRAY(const Status *) relics = {0};
    for (; isAtLine(lines, "relic"); nextLine(lines)) {
        RelicLine line = {0};
        scanColumns(lines, RELIC_COLUMNS, &line);
        reportIfFault(lines, line.relic && line.relic->isRelic ? NULL : "this is not a relic");
        ARRAY_PUSH(&relics, line.relic);
    }
    if (relics.count > 0) {
        faction->relics.items = arenaCopy(lines->textArena, (const void *)relics.items,
                                          (size_t)relics.count, sizeof *relics.items);
        faction->relics.count = relics.count;
    }
    ARRAY_FREE(&relics);
}

void scanSides(SaveReader *lines, Map *map)
{
    while (isAtLine(lines, "side")) {
        Faction faction = {0};
        scanColumns(lines, SIDE_COLUMNS, &faction);
        reportIfFault(lines, lines->format != 1 ? NULL : "format 1 has no such line");
        reportIfFault(lines, faction.id ? NULL : "this side has no id");
        nextLine(lines);
        scanRelics(lines, &faction);
        if (!lines->failed && setSide(map, &faction) == SIDE_NONE) {
            reportIfFault(lines, "the map is past the limit of 8 sides");
        }
    }
}

void restoreSides(const Map *saved, Map *map)
{
    map->sideCount = SIDE_GHOSTS + 1;
    for (Side side = 0; side < saved->sideCount; side++) {
        const Faction *stored = &saved->sides[side];
        Faction faction = map->sides[side].name ? map->sides[side]
                                                : (Faction){.name = stored->id, .colour = WHITE};
        faction.id = stored->id;
        faction.teamName = stored->teamName;
        faction.neutral = stored->neutral;
        faction.relics = stored->relics;
        setSide(map, &faction);
    }
}
