/* The charts of the web page, as inline SVG. No meaning rests on hue alone: a series has its name
 * beside it and a pattern of its own, and heat goes from light to dark. Private to src/simulation.
 */
#pragma once

#include "simulation/html.h"
#include "simulation/run_stats.h"

/* One set of statistics. A page has one, or two in a comparison. */
typedef struct Series {
    const RunStats *stats;
    const char *name; /* "" if it is the only one */
    bool isHatched;
} Series;

typedef LIST(const Series) SeriesList;

/* What the charts refer to. Put it in the page once. */
void putChartPatterns(Html *html);
void putWinChart(Html *html, SeriesList list);
void putLengthChart(Html *html, SeriesList list);
/* One map for each series, on one scale. */
void putHeatMaps(Html *html, SeriesList list, HeatLayer layer);
