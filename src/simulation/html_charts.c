#include "simulation/html_charts.h"

#include <math.h>
#include <string.h>

#include "base/number.h"

enum { CHART_WIDTH = 520, WIN_LEFT = 110, WIN_WIDTH = 270, BAR_HEIGHT = 20, AXIS_HEIGHT = 24 };
enum { LENGTH_LEFT = 44, LENGTH_TOP = 12, LENGTH_HEIGHT = 150, MOST_COLUMNS = 20 };
enum { TILE = 20, MOST_NUMBERED_TILES = 24 };

/* From light to dark, so that the order shows in any kind of colour vision, and in grey. */
static const char *const HEAT_COLOURS[] = {"#fde9a9", "#f8b34f", "#e0702f", "#a5303f", "#4a1248"};

void putChartPatterns(Html *html)
{
    putHtml(html,
            "<svg width='0' height='0' class='defs' aria-hidden='true'><pattern id='hatch' "
            "width='6' height='6' patternUnits='userSpaceOnUse' patternTransform='rotate(45)'>"
            "<rect width='6' height='6' fill='#fbe3b1'/><rect width='3' height='6' "
            "fill='#e69f00'/></pattern></svg>\n");
}

static const char *classOf(const Series *series)
{
    return series->isHatched ? "hatched" : "solid";
}

static void putLegend(Html *html, SeriesList list)
{
    putHtml(html, "<p class='legend'>");
    for (int i = 0; i < list.count && list.count > 1; i++) {
        putHtml(html,
                "<span><svg width='22' height='14'><rect width='22' height='14' class='%s'/></svg> "
                "%s</span>",
                classOf(&list.items[i]), list.items[i].name);
    }
    putHtml(html, "</p>\n");
}

static int scaled(double share, int size)
{
    return (int)lround(share * size);
}

/* ---- Wins ---- */

static int64_t winsOf(const RunStats *stats, const char *team)
{
    for (int i = 0; i < stats->fights.teams.count && stats->runs == 0; i++) {
        if (strcmp(stats->fights.teams.items[i].id.text, team) == 0) {
            return stats->fights.teams.items[i].wins;
        }
    }
    return stats->wins;
}

static void putWinBar(Html *html, const Series *series, const char *team, int top)
{
    const RunStats *stats = series->stats;
    int64_t tries = stats->runs > 0 ? stats->runs : stats->fights.battles;
    double share = (double)winsOf(stats, team) / (double)tries;
    double interval[2];
    winInterval(winsOf(stats, team), tries, interval);
    int low = WIN_LEFT + scaled(interval[0], WIN_WIDTH);
    int high = WIN_LEFT + scaled(interval[1], WIN_WIDTH);
    int middle = top + BAR_HEIGHT / 2;
    putHtml(html, "<rect x='%d' y='%d' width='%d' height='%d' class='%s'/>", WIN_LEFT, top,
            scaled(share, WIN_WIDTH), BAR_HEIGHT, classOf(series));
    putHtml(html, "<path class='range' d='M%d %dv10m0-5H%dm0-5v10'/>", low, middle - 5, high);
    putHtml(html, "<text x='%d' y='%d'>%s%% (%s to %s)</text>\n", WIN_LEFT + WIN_WIDTH + 10,
            middle + 4, formatFixed(100 * share, 1).text, formatFixed(100 * interval[0], 0).text,
            formatFixed(100 * interval[1], 0).text);
}

void putWinChart(Html *html, SeriesList list)
{
    const RunStats *last = list.items[list.count - 1].stats;
    int teams = last->runs > 0 ? 1 : last->fights.teams.count;
    int step = list.count * (BAR_HEIGHT + 2) + 14;
    int bottom = teams * step;
    putHtml(html, "<svg viewBox='0 0 %d %d' role='img' aria-label='Win rates'>", CHART_WIDTH,
            bottom + AXIS_HEIGHT);
    for (int percent = 0; percent <= 100; percent += 25) {
        int x = WIN_LEFT + WIN_WIDTH * percent / 100;
        putHtml(html,
                "<path class='grid' d='M%d 0V%d'/><text x='%d' y='%d' class='mid'>%d%%</text>", x,
                bottom, x, bottom + 16, percent);
    }
    for (int team = 0; team < teams; team++) {
        const char *id = last->fights.teams.items[team].id.text;
        putHtml(html, "<text x='%d' y='%d' class='end'>%s</text>", WIN_LEFT - 8,
                team * step + step / 2 + 4, id);
        for (int i = 0; i < list.count; i++) {
            putWinBar(html, &list.items[i], id, team * step + 7 + i * (BAR_HEIGHT + 2));
        }
    }
    putHtml(html, "</svg>\n");
    putLegend(html, list);
}

/* ---- Lengths ---- */

/* The rounds are put into `count` columns of `span` each, from round 1. */
typedef struct Columns {
    int count, span;
    int topPercent;
} Columns;

static double shareOfColumn(const Series *series, Columns columns, int column)
{
    const SimulationStats *fights = &series->stats->fights;
    int64_t battles = 0;
    for (int i = 1; i <= columns.span && column * columns.span + i <= LAST_ROUND; i++) {
        battles += fights->lengths[column * columns.span + i];
    }
    return (double)battles / (double)fights->battles;
}

static Columns chooseColumns(SeriesList list)
{
    int longest = 1;
    for (int i = 0; i < list.count; i++) {
        for (int round = 1; round <= LAST_ROUND; round++) {
            longest = list.items[i].stats->fights.lengths[round] ? maxInt(longest, round) : longest;
        }
    }
    Columns columns = {.span = (longest + MOST_COLUMNS - 1) / MOST_COLUMNS};
    columns.count = (longest + columns.span - 1) / columns.span;
    for (int i = 0; i < list.count; i++) {
        for (int column = 0; column < columns.count; column++) {
            int tens = (int)ceil(10 * shareOfColumn(&list.items[i], columns, column));
            columns.topPercent = maxInt(columns.topPercent, 10 * tens);
        }
    }
    return columns;
}

void putLengthChart(Html *html, SeriesList list)
{
    Columns columns = chooseColumns(list);
    int step = (CHART_WIDTH - LENGTH_LEFT) / columns.count;
    int width = (step - 4) / list.count;
    int bottom = LENGTH_TOP + LENGTH_HEIGHT;
    putHtml(html, "<svg viewBox='0 0 %d %d' role='img' aria-label='Lengths of the battles'>",
            CHART_WIDTH, bottom + AXIS_HEIGHT);
    for (int half = 0; half <= 2; half++) {
        int y = bottom - LENGTH_HEIGHT * half / 2;
        putHtml(html,
                "<path class='grid' d='M%d %dH%d'/><text x='%d' y='%d' class='end'>%d%%</text>",
                LENGTH_LEFT, y, CHART_WIDTH, LENGTH_LEFT - 6, y + 4, columns.topPercent * half / 2);
    }
    for (int column = 0; column < columns.count; column++) {
        int left = LENGTH_LEFT + column * step;
        putHtml(html, "<text x='%d' y='%d' class='mid'>%d</text>", left + step / 2, bottom + 16,
                (column + 1) * columns.span);
        for (int i = 0; i < list.count; i++) {
            double share = shareOfColumn(&list.items[i], columns, column);
            int height = scaled(100 * share / columns.topPercent, LENGTH_HEIGHT);
            putHtml(html,
                    "<rect x='%d' y='%d' width='%d' height='%d' "
                    "class='%s'><title>%s%%</title></rect>\n",
                    left + 2 + i * width, bottom - height, width, height, classOf(&list.items[i]),
                    formatFixed(100 * share, 1).text);
        }
    }
    putHtml(html, "</svg>\n");
    putLegend(html, list);
}

/* ---- Heat maps ---- */

/* The highest count that has the colour. The steps widen, so that rare places still show. */
static int64_t topOfShade(int64_t most, int shade)
{
    double share = (double)(shade + 1) / COUNT_OF(HEAT_COLOURS);
    int64_t top = (int64_t)llround((double)most * share * share);
    return top > shade ? top : shade + 1;
}

/* Each run of tiles that were open in the same share of the battles is one rectangle. */
static void putGround(Html *html, const HeatMap *heat)
{
    enum { LEVELS = 4 };
    static const char *const GREYS[LEVELS + 1] = {"#8a94a3", "#a9b1bd", "#c6ccd4", "#e3e6ea",
                                                  "#fff"};
    for (Point start = {0, 0}; start.y < heat->height; start = (Point){0, start.y + 1}) {
        while (start.x < heat->width) {
            int level = (int)(LEVELS * heatAt(heat, start)->open / heat->battles);
            Point end = start;
            while (end.x < heat->width &&
                   LEVELS * heatAt(heat, end)->open / heat->battles == level) {
                end.x++;
            }
            if (level < LEVELS) {
                putHtml(html, "<path fill='%s' d='M%d %dH%dv%dH%d'/>", GREYS[level], start.x * TILE,
                        start.y * TILE, end.x * TILE, TILE, start.x * TILE);
            }
            start = end;
        }
    }
}

static void putHeatTile(Html *html, const HeatMap *heat, Point tile, int64_t count, int64_t most)
{
    int shade = 0;
    while (count > topOfShade(most, shade)) {
        shade++;
    }
    /* The margin tells heat from a wall by its shape. */
    putHtml(html,
            "<rect x='%d' y='%d' width='%d' height='%d' rx='4' fill='%s'><title>%d,%d: "
            "%s</title></rect>",
            tile.x * TILE + 1, tile.y * TILE + 1, TILE - 2, TILE - 2, HEAT_COLOURS[shade], tile.x,
            tile.y, formatCount(count).text);
    if (maxInt(heat->width, heat->height) <= MOST_NUMBERED_TILES && count < 1000) {
        putHtml(html, "<text x='%d' y='%d' class='%s'>%d</text>", tile.x * TILE + TILE / 2,
                tile.y * TILE + TILE / 2 + 3, shade >= 3 ? "count dark" : "count", (int)count);
    }
}

static void putHeatScale(Html *html, int64_t most)
{
    putHtml(html, "<p class='legend'>%s", most == 0 ? "None." : "");
    int64_t low = 1;
    for (int shade = 0; shade < COUNT_OF(HEAT_COLOURS) && low <= most; shade++) {
        int64_t top = topOfShade(most, shade);
        putHtml(html,
                "<span><svg width='14' height='14'><rect width='14' height='14' rx='3' fill='%s'/>"
                "</svg> %s%s%s</span>",
                HEAT_COLOURS[shade], formatCount(low).text, top > low ? " to " : "",
                top > low ? formatCount(top).text : "");
        low = top + 1;
    }
    putHtml(html, "</p>\n");
}

void putHeatMaps(Html *html, SeriesList list, HeatLayer layer)
{
    int64_t most = 0;
    for (int i = 0; i < list.count; i++) {
        const HeatMap *heat = &list.items[i].stats->fights.heat;
        FOR_EACH_TILE (tile, boxOfHeatMap(heat)) {
            int64_t count = heatAt(heat, tile)->counts[layer];
            most = count > most ? count : most;
        }
    }
    putHtml(html, "<div class='maps'>");
    for (int i = 0; i < list.count; i++) {
        const HeatMap *heat = &list.items[i].stats->fights.heat;
        putHtml(html,
                "<figure><svg class='map' viewBox='0 0 %d %d' role='img' aria-label='Heat map'>",
                heat->width * TILE, heat->height * TILE);
        putGround(html, heat);
        FOR_EACH_TILE (tile, boxOfHeatMap(heat)) {
            if (heatAt(heat, tile)->counts[layer] > 0) {
                putHeatTile(html, heat, tile, heatAt(heat, tile)->counts[layer], most);
            }
        }
        putHtml(html, "</svg><figcaption>%s</figcaption></figure>\n", list.items[i].name);
    }
    putHtml(html, "</div>");
    putHeatScale(html, most);
}
