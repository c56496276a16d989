/* Prints the result of --compare, as text or as JSON. */
#include <inttypes.h>

#include "base/number.h"
#include "data/node_builder.h"
#include "simulation/reports.h"

static double meanOf(const Comparison *comparison, const Figure *figure, Arm arm)
{
    return (double)figure->totals[arm] / (double)comparison->seeds;
}

FigureCells cellsOfFigure(const Comparison *comparison, const Figure *figure)
{
    bool isRate = figure->isMain && startsWith(figure->key, "wins.");
    double scale = isRate ? 100 : 1;
    int decimals = isRate ? 1 : 2;
    FigureCells cells = {.p = figure->p < 0.001 ? formatLine("<0.001") : formatFixed(figure->p, 3)};
    for (Arm arm = 0; arm < ARM_COUNT; arm++) {
        cells.means[arm] = formatFixed(scale * meanOf(comparison, figure, arm), decimals);
        appendText(&cells.means[arm], isRate ? "%" : "");
    }
    double change = meanOf(comparison, figure, ARM_WITH) - meanOf(comparison, figure, ARM_WITHOUT);
    cells.change =
        formatLine("%s%s", change > 0 ? "+" : "", formatFixed(scale * change, decimals).text);
    return cells;
}

Line summariseComparison(const Comparison *comparison)
{
    int differing = 0;
    int marked = 0;
    for (int i = 0; i < comparison->figures.count; i++) {
        differing += hasDiffered(comparison->figures.items[i]);
        marked += isBeyondChance(comparison->figures.items[i]);
    }
    if (differing == 0) {
        return formatLine("No figure differs on any seed.");
    }
    return formatLine("Figures that differ on some seed: %d. Beyond chance: %d.%s", differing,
                      marked, marked == 0 ? " A small effect needs more seeds to show." : "");
}

void printComparison(const Comparison *comparison, const char *mod, FILE *stream)
{
    fprintf(stream, "Seeds: %" PRId64 ", each played without and with %s\n\n", comparison->seeds,
            mod);
    fprintf(stream, "  %-34s %9s %9s %9s %7s %7s %7s\n",
            comparison->arms[ARM_WITH].runs > 0 ? "Mean of a run" : "Mean of a battle", "Without",
            "With", "Change", "Higher", "Lower", "p");
    for (int i = 0; i < comparison->figures.count; i++) {
        const Figure *figure = comparison->figures.items[i];
        FigureCells cells = cellsOfFigure(comparison, figure);
        if (figure->isMain || isBeyondChance(figure)) {
            fprintf(stream, "%c %-34s %9s %9s %9s %7" PRId64 " %7" PRId64 " %7s\n",
                    isBeyondChance(figure) ? '*' : ' ', figure->key, cells.means[ARM_WITHOUT].text,
                    cells.means[ARM_WITH].text, cells.change.text, figure->higher, figure->lower,
                    cells.p.text);
        }
    }
    fprintf(stream,
            "\n%s\nA * marks one beyond chance: p is at most %s, by a sign test with Holm's "
            "correction.\n",
            summariseComparison(comparison).text, formatFixed(SIGNIFICANCE, 2).text);
    fputs("\nWith the mod:\n", stream);
    printUnused(&comparison->arms[ARM_WITH].fights, stream);
}

const Node *comparisonToNode(Arena *arena, const Comparison *comparison, const char *mod)
{
    Node *json = makeMap(arena);
    Node *marked = makeList(arena);
    Node *figures = makeMap(arena);
    addNamed(arena, json, "mod", makeText(arena, mod));
    addCount(arena, json, "seeds", comparison->seeds);
    addNamed(arena, json, "beyond_chance", marked);
    addNamed(arena, json, "figures", figures);
    for (int i = 0; i < comparison->figures.count; i++) {
        const Figure *figure = comparison->figures.items[i];
        Node *entry = makeMap(arena);
        addNamed(arena, figures, figure->key, entry);
        addNamed(arena, entry, "without",
                 makeNumber(arena, meanOf(comparison, figure, ARM_WITHOUT)));
        addNamed(arena, entry, "with", makeNumber(arena, meanOf(comparison, figure, ARM_WITH)));
        addCount(arena, entry, "higher", figure->higher);
        addCount(arena, entry, "lower", figure->lower);
        addNamed(arena, entry, "p", makeNumber(arena, figure->p));
        if (isBeyondChance(figure)) {
            addItem(arena, marked, makeText(arena, figure->key));
        }
    }
    addNamed(arena, json, "without", statsToNode(arena, &comparison->arms[ARM_WITHOUT]));
    addNamed(arena, json, "with", statsToNode(arena, &comparison->arms[ARM_WITH]));
    return json;
}
