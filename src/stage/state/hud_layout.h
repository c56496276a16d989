/* The sizes that the HUD's parts share, in points. */
#pragma once

enum {
    MARGIN = 10,
    GAP = 6,
    TOP_BAR_HEIGHT = 36,
    STRIP_HEIGHT = 30, /* the row of small buttons above the bottom bar */
    BOTTOM_BAR_HEIGHT = 76,
    TOOL_SIZE = 44,
    TOOL_GAP = 4,
    BOSS_BAR_HEIGHT = 28,
    LOG_PANEL_WIDTH = 300,
    TIMELINE_HEIGHT = 44
};
