/* Resizes a map, and moves each tile that its other keys name. */
#include "data/node_builder.h"
#include "project/grid_state.h"
#include "project/named_tiles.h"

static bool isAllowedExtent(int from, int to)
{
    return from >= -MAX_MAP_SIZE && to <= 2 * MAX_MAP_SIZE && to >= from &&
           to - from < MAX_MAP_SIZE;
}

/* An anchor comes before its aliases. So by the time that the edit through an alias is made, it
 * has the right value already, and stays an alias. */
static bool writeShifted(MapGrid *grid, Point origin, Diagnostics *diagnostics)
{
    Arena arena = {0};
    NamedTiles tiles = {0};
    listNamedTiles(documentRoot(grid->document), &tiles);
    ARRAY(YamlEdit) edits = {0};
    for (int i = 0; i < tiles.count; i++) {
        const NamedTile *named = &tiles.items[i];
        Point moved = subtractPoints(named->tile, origin);
        moved =
            (Point){clampInt(moved.x, 0, grid->size.x - 1), clampInt(moved.y, 0, grid->size.y - 1)};
        const int before[] = {named->tile.x, named->tile.y};
        const int after[] = {moved.x, moved.y};
        for (int axis = 0; axis < COUNT_OF(after); axis++) {
            if (after[axis] != before[axis]) {
                ARRAY_PUSH(&edits, (YamlEdit){YAML_SET, itemPath(named->path, axis),
                                              .value = makeNumber(&arena, after[axis])});
            }
        }
    }
    bool good = writeGrid(grid, edits.items, edits.count, diagnostics);
    ARRAY_FREE(&edits);
    ARRAY_FREE(&tiles);
    freeArena(&arena);
    return good;
}

bool resizeMap(MapGrid *grid, Box bounds, Diagnostics *diagnostics)
{
    endStrokes(grid->document->project);
    syncGrid(grid);
    if (grid->size.x == 0 || !isAllowedExtent(bounds.from.x, bounds.to.x) ||
        !isAllowedExtent(bounds.from.y, bounds.to.y)) {
        reportFileError(diagnostics, grid->document->name, "a map has from 1x1 to %dx%d tiles",
                        MAX_MAP_SIZE, MAX_MAP_SIZE);
        return false;
    }
    int wall = letterForKind(grid, kindOfContents(grid, (TileContents){.terrain = grid->wall}));
    reshapeGrid(grid, bounds, wall);
    uint64_t revision = grid->document->revision;
    bool good = writeShifted(grid, bounds.from, diagnostics);
    if (good && grid->document->revision != revision) {
        shiftOriginInLastChange(grid->document->project, bounds.from);
    }
    return good;
}

Line listPointsOutside(const MapGrid *grid, Box bounds)
{
    Line list = {""};
    NamedTiles tiles = {0};
    listNamedTiles(documentRoot(grid->document), &tiles);
    for (int i = 0, listed = 0; i < tiles.count; i++) {
        if (!boxContains(bounds, tiles.items[i].tile)) {
            appendListedName(&list, listed++, describePath(&tiles.items[i].path).text);
        }
    }
    ARRAY_FREE(&tiles);
    return list;
}

Point gridOrigin(const MapGrid *grid)
{
    return grid->document->origin;
}
