/* The report as a web page: its sections and its tables. */
#include "base/number.h"
#include "content/definitions/trigger_fields.h"
#include "save/output_file.h"
#include "simulation/html_charts.h"
#include "simulation/reports.h"
#include "simulation/unused.h"

enum { BAR_WIDTH = 120 };

static void putHead(Html *html, const ReportPage *page)
{
    putHtml(html,
            REPORT_HEADER "<html lang='en'><meta charset='utf-8'>\n"
                          "<meta http-equiv='Content-Security-Policy' "
                          "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
                          "<meta name='viewport' content='width=device-width'><title>%s</title>\n",
            page->subject);
    putHtml(
        html,
        "<style>\n"
        "body{font:15px/1.45 system-ui,sans-serif;color:#1c2230;background:#fff;"
        "max-width:1100px;margin:24px auto;padding:0 20px;overflow-wrap:anywhere}\n"
        "h1{margin:0}h2{margin:32px 0 6px;border-bottom:2px solid #dfe3ea}h3{margin:14px 0 6px}\n"
        "p{margin:4px 0 10px}small,.note,figcaption{color:#525b6b}\n"
        ".cards{display:flex;flex-wrap:wrap;gap:10px;margin-top:16px}\n"
        ".cards div{flex:1 0 110px;background:#f1f3f7;border-radius:8px;padding:8px 14px}\n"
        ".cards b{display:block;font-size:24px}\n"
        ".columns{display:grid;gap:0 "
        "32px;grid-template-columns:repeat(auto-fit,minmax(300px,1fr))}\n"
        ".maps{display:flex;gap:16px}figure{flex:1;margin:0}.defs{position:absolute}\n"
        ".map{display:block;max-height:440px;outline:1px solid #8a94a3}\n"
        ".map path{shape-rendering:crispEdges}\n"
        ".legend span{margin-right:14px;white-space:nowrap}.legend svg{vertical-align:-2px}\n"
        "text{font-size:12px;fill:#1c2230}.mid{text-anchor:middle}.end{text-anchor:end}\n"
        ".count{font-size:9px;text-anchor:middle;fill:#000;pointer-events:none}.dark{fill:#fff}\n"
        ".solid{fill:#4f9fd6}.hatched{fill:url(#hatch);stroke:#a87400}\n"
        ".grid{stroke:#dfe3ea}.range{stroke:#000;stroke-width:2;fill:none}\n"
        "table{border-collapse:collapse;width:100%%;font-variant-numeric:tabular-nums}\n"
        "th,td{padding:3px 10px;text-align:right;border-bottom:1px solid #e8ebf0}\n"
        "th:first-child,td:first-child,.words{text-align:left}\n"
        ".spaced{margin-top:28px}.marked{background:#fff4d1;font-weight:bold}summary{cursor:"
        "pointer;margin:8px 0}\n"
        "</style>\n<h1>%s</h1><p class='note'>%s</p>\n",
        page->subject, page->details);
    putChartPatterns(html);
}

static void putCard(Html *html, const char *label, Line value)
{
    putHtml(html, "<div><b>%s</b>%s</div>", value.text, label);
}

static Line formatMean(int64_t sum, int64_t count)
{
    return formatFixed((double)sum / (double)count, 1);
}

static void putCards(Html *html, const RunStats *stats)
{
    const SimulationStats *fights = &stats->fights;
    putHtml(html, "<div class='cards'>");
    if (stats->runs > 0) {
        putCard(html, "runs", formatCount(stats->runs));
    }
    Line rate = stats->runs > 0 ? formatMean(100 * stats->wins, stats->runs)
                                : formatMean(100 * fights->teams.items[0].wins, fights->battles);
    putCard(html, "battles", formatCount(fights->battles));
    putCard(html, "won by the wizards", formatLine("%s%%", rate.text));
    putCard(html, "rounds a battle", formatMean(fights->rounds, fights->battles));
    putCard(html, "healing a battle", formatMean(fights->healing, fights->battles));
    putCard(html, "absorbed a battle", formatMean(fights->absorbed, fights->battles));
    putCard(html, "draws", formatCount(fights->draws));
    putCard(html, "unfinished", formatCount(fights->unfinished));
    putHtml(html, "</div>\n");
}

/* Either the main and the marked figures, or all the others that differ. */
static void putFigures(Html *html, const Comparison *comparison, bool foremost)
{
    putHtml(html,
            "<table><tr><th>Mean of a %s<th>Without<th>With<th>Change<th>Seeds higher"
            "<th>Seeds lower<th>p<th class='words'>Beyond chance\n",
            comparison->arms[ARM_WITH].runs > 0 ? "run" : "battle");
    for (int i = 0; i < comparison->figures.count; i++) {
        const Figure *figure = comparison->figures.items[i];
        bool isMarked = isBeyondChance(figure);
        if ((figure->isMain || isMarked) != foremost || !(foremost || hasDiffered(figure))) {
            continue;
        }
        FigureCells cells = cellsOfFigure(comparison, figure);
        const char *mark =
            figure->higher > figure->lower ? "\xe2\x96\xb2 higher" : "\xe2\x96\xbc lower";
        putHtml(html,
                "<tr class='%s'><td>%s<td>%s<td>%s<td>%s<td>%s<td>%s<td>%s<td class='words'>%s\n",
                isMarked ? "marked" : "", figure->key, cells.means[ARM_WITHOUT].text,
                cells.means[ARM_WITH].text, cells.change.text, formatCount(figure->higher).text,
                formatCount(figure->lower).text, cells.p.text, isMarked ? mark : "");
    }
    putHtml(html, "</table>\n");
}

static void putComparison(Html *html, const Comparison *comparison)
{
    putHtml(
        html,
        "<h2>What the mod changes</h2><p>%s</p><p class='note'>Each seed was played without and "
        "with the mod. A figure is beyond chance if p is at most %s, by an exact sign test with "
        "Holm's correction for the number of figures.</p>\n",
        summariseComparison(comparison).text, formatFixed(SIGNIFICANCE, 2).text);
    putFigures(html, comparison, true);
    putHtml(html, "<details><summary>The other figures that differ</summary>");
    putFigures(html, comparison, false);
    putHtml(html, "</details>\n");
}

static void putCharts(Html *html, SeriesList series)
{
    static const char *const HEADINGS[HEAT_LAYER_COUNT] = {
        [HEAT_WIZARD_FALLS] = "Where the wizards' team falls",
        [HEAT_OTHER_FALLS] = "Where the others fall",
        [HEAT_STEPS] = "Where units walk"};
    putHtml(html, "<div class='columns'><section><h2>Wins</h2>"
                  "<p class='note'>Each with its 95%% interval.</p>");
    putWinChart(html, series);
    putHtml(html, "</section><section><h2>Length</h2>"
                  "<p class='note'>The share of battles, by the round in which they ended.</p>");
    putLengthChart(html, series);
    putHtml(
        html, "</section></div>\n<h2>On the map</h2><p class='note'>%s</p><div class='%s'>",
        hasOneGround(&series.items[0].stats->fights.heat)
            ? "Totals of all battles. Grey tiles cannot be walked on."
            : "These battles were on different maps, which are laid over one another from their "
              "top left corner. The darker its grey, the more often a tile could not be walked on.",
        series.count == 1 ? "columns" : "");
    for (HeatLayer layer = 0; layer < HEAT_LAYER_COUNT; layer++) {
        putHtml(html, "<section><h3>%s</h3>", HEADINGS[layer]);
        putHeatMaps(html, series, layer);
        putHtml(html, "</section>");
    }
    putHtml(html, "</div>\n");
}

static const char *nameOfRow(const Content *content, StatsTable table, const char *id)
{
    const void *record = findData(content, STATS_TABLES[table].catalogue, id);
    const char *name = table == STATS_UNITS       ? ((const EntityType *)record)->name
                       : table == STATS_ABILITIES ? ((const Ability *)record)->name
                                                  : ((const Status *)record)->name;
    return name ? name : id;
}

static void putUsageRow(Html *html, const SimulationStats *stats, StatsTable table,
                        const UsageStats *usage, int64_t mostDamage)
{
    putHtml(html, "<tr><td>%s <small>%s</small>", nameOfRow(stats->content, table, usage->id),
            usage->id);
    for (Usage column = 0; column < USAGE_COUNT; column++) {
        if (hasColumn(table, column)) {
            putHtml(html, "<td>%s", formatCount(usage->totals[column]).text);
        }
        if (column == USAGE_DAMAGE) {
            putHtml(
                html,
                " <svg width='%d' height='10'><rect width='%d' height='10' class='solid'/></svg>",
                BAR_WIDTH, (int)(BAR_WIDTH * usage->totals[column] / mostDamage));
        }
    }
    putHtml(html, "\n");
}

static void putUsageTable(Html *html, const SimulationStats *stats, StatsTable table)
{
    int64_t mostDamage = 1;
    for (int i = 0; i < stats->tables[table].count; i++) {
        int64_t damage = stats->tables[table].items[i].totals[USAGE_DAMAGE];
        mostDamage = damage > mostDamage ? damage : mostDamage;
    }
    putHtml(html, "<table class='spaced'><tr><th>%s", STATS_TABLES[table].heading);
    for (Usage column = 0; column < USAGE_COUNT; column++) {
        if (hasColumn(table, column)) {
            putHtml(html, "<th style='padding-right:%dpx'>%s",
                    column == USAGE_DAMAGE ? BAR_WIDTH + 14 : 10, USAGE_COLUMNS[column].heading);
        }
    }
    for (int i = 0; i < stats->tables[table].count; i++) {
        if (hasUsage(&stats->tables[table].items[i])) {
            putUsageRow(html, stats, table, &stats->tables[table].items[i], mostDamage);
        }
    }
    putHtml(html, "</table>\n");
}

static void putTriggerTable(Html *html, const TriggerStats *triggers)
{
    putHtml(html,
            "<table class='spaced'><tr><th>Trigger<th class='words'>When<th>Runs<th>Healing\n");
    for (int i = 0; i < triggers->rows.count; i++) {
        const TriggerRow *row = &triggers->rows.items[i];
        if (row->runs > 0) {
            putHtml(html, "<tr><td>%s<td class='words'>%s<td>%s<td>%s\n", row->id,
                    TRIGGER_NAMES[row->when], formatCount(row->runs).text,
                    formatCount(row->healing).text);
        }
    }
    putHtml(html, "</table>\n");
}

static void putUnused(Html *html, const SimulationStats *stats)
{
    putHtml(html, "<div class='columns'>");
    for (UnusedKind kind = 0; kind < UNUSED_KIND_COUNT; kind++) {
        UnusedList unused = listUnused(stats, kind);
        putHtml(html, "<section><h3>%s</h3>%s<table>", UNUSED_KINDS[kind].heading,
                unused.count == 0 ? "None." : "");
        for (int i = 0; i < unused.count; i++) {
            putHtml(html, "<tr><td>%s<td class='words'>%s\n", unused.items[i].id,
                    explainUnused(&unused.items[i]).text);
        }
        putHtml(html, "</table></section>");
        ARRAY_FREE(&unused);
    }
    putHtml(html, "</div>\n");
}

static void putRunGroups(Html *html, const RunStats *stats)
{
    putHtml(html, "<h2>What the runs had</h2>");
    for (RunGroup group = 0; group < GROUP_COUNT; group++) {
        putHtml(html, "<details><summary>%s</summary><table><tr><th>%s<th>%s<th>Won\n",
                runGroupHeading(group), runGroupHeading(group),
                group >= GROUP_FLOORS ? "Fights" : "Runs");
        for (int i = 0; i < stats->groups[group].count; i++) {
            const RunRow *row = &stats->groups[group].items[i];
            if (row->count > 0) {
                putHtml(html, "<tr><td>%s<td>%s<td>%s%%\n", row->id, formatCount(row->count).text,
                        formatMean(100 * row->wins, row->count).text);
            }
        }
        putHtml(html, "</table></details>\n");
    }
}

Bytes writeReportPage(const ReportPage *page, Arena *arena)
{
    Html html = {0};
    const Comparison *comparison = page->comparison;
    putHead(&html, page);
    if (comparison) {
        const Series both[] = {{&comparison->arms[ARM_WITHOUT], "Without the mod", true},
                               {&comparison->arms[ARM_WITH], "With the mod", false}};
        putComparison(&html, comparison);
        putCharts(&html, (SeriesList){both, COUNT_OF(both)});
    } else {
        putCards(&html, page->stats);
        putCharts(&html, (SeriesList){&(Series){page->stats, "", false}, 1});
    }
    putHtml(&html, "<h2>Units, spells and triggers%s</h2>", comparison ? ", with the mod" : "");
    putUnused(&html, &page->stats->fights);
    for (StatsTable table = 0; table < STATS_TABLE_COUNT; table++) {
        putUsageTable(&html, &page->stats->fights, table);
    }
    putTriggerTable(&html, &page->stats->fights.triggers);
    if (page->stats->runs > 0) {
        putRunGroups(&html, page->stats);
    }
    Bytes bytes = {arenaText(arena, html.items, (size_t)html.count), (size_t)html.count};
    ARRAY_FREE(&html);
    return bytes;
}
