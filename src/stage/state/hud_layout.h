/* The sizes that the HUD's parts share, in points. */
#pragma once

enum {
    MARGIN = 10,
    GAP = 6,
    TOP_BAR_HEIGHT = 92,
    BOTTOM_BAR_HEIGHT = 76,
    TOOL_SIZE = 44,
    TIMELINE_HEIGHT = 44
};
