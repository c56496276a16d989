/* Sheets of quarter tiles, from which a tile is put together to match its neighbours. docs/art.md
 * describes their layout. */
#pragma once

#include "engine/art.h"

/* The tiles of such a sheet, named for how a quarter joins its neighbours. */
enum { JOIN_OUTER_CORNER, JOIN_SIDE_EDGE, JOIN_END_EDGE, JOIN_INNER_CORNER, JOIN_INSIDE };

/* Each quarter of a tile takes its picture from the three neighbours that touch its corner. NULL if
 * the sheet is too narrow. */
static inline const Image *joinQuarter(const Sheet *sheet, Point corner, bool side, bool end,
                                       bool diagonal)
{
    int join = !side && !end ? JOIN_OUTER_CORNER
               : !side       ? JOIN_SIDE_EDGE
               : !end        ? JOIN_END_EDGE
               : !diagonal   ? JOIN_INNER_CORNER
                             : JOIN_INSIDE;
    int column = 2 * join + (corner.x > 0);
    return column < sheet->columns
               ? frameOf(sheet, (unsigned)((corner.y > 0) * sheet->columns + column))
               : NULL;
}

/* The direction from a tile's middle to the quarter. `cell` counts quarters from the map's corner.
 */
static inline Point cornerOfQuarter(Point cell)
{
    return (Point){cell.x % 2 ? 1 : -1, cell.y % 2 ? 1 : -1};
}
