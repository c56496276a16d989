/* Reads a grid from its document, keeps track of the cells that change, and writes it back. */
#include <stdlib.h>
#include <string.h>

#include "data/node_builder.h"
#include "project/grid_state.h"

enum { CELL_IN_STROKE = 1, CELL_CHANGED = 2, ASCII_COUNT = 128 };

static size_t cellCountOf(Point size)
{
    return (size_t)size.x * (size_t)size.y;
}

static int cellOf(const MapGrid *grid, Point tile)
{
    return tile.y * grid->size.x + tile.x;
}

static void forgetTakenChanges(MapGrid *grid)
{
    grid->changed.count = grid->wereChangesTaken ? 0 : grid->changed.count;
    grid->wereChangesTaken = false;
}

static void noteChangedCell(MapGrid *grid, int cell)
{
    forgetTakenChanges(grid);
    if (!grid->hasAllChanged && !(grid->cellFlags[cell] & CELL_CHANGED)) {
        grid->cellFlags[cell] |= CELL_CHANGED;
        ARRAY_PUSH(&grid->changed, (Point){cell % grid->size.x, cell / grid->size.x});
    }
}

GridChanges takeGridChanges(MapGrid *grid)
{
    syncGrid(grid);
    forgetTakenChanges(grid);
    for (int i = 0; i < grid->changed.count; i++) {
        grid->cellFlags[cellOf(grid, grid->changed.items[i])] &= (uint8_t)~CELL_CHANGED;
    }
    GridChanges changes = {grid->hasAllChanged, {grid->changed.items, grid->changed.count}};
    grid->hasAllChanged = false;
    grid->wereChangesTaken = true;
    return changes;
}

/* Takes the cells. */
static void replaceCells(MapGrid *grid, int *cells, Point size, bool isNewShape)
{
    free(grid->cells);
    grid->cells = cells;
    grid->size = size;
    if (isNewShape) {
        free(grid->cellFlags);
        grid->cellFlags = allocate(cellCountOf(size) + 1, 1);
        grid->hasAllChanged = true;
        grid->changed.count = 0;
    }
    for (int i = 0; i < grid->letters.count; i++) {
        grid->letters.items[i].uses = 0;
    }
    for (size_t i = 0; i < cellCountOf(size); i++) {
        grid->letters.items[cells[i]].uses++;
    }
}

static TextRows rowsOfGrid(MapGrid *grid, const Node *block)
{
    int space = letterOfText(grid, " ");
    return splitTextRows(block, grid->letters.items[space].isDefined);
}

/* `known` has one more than the number of each ASCII letter that has been met. */
static void readCellRow(MapGrid *grid, TextRow row, int *cells, int width, int known[ASCII_COUNT])
{
    int x = 0;
    for (const char *next = row.text; next < row.text + row.length; x++) {
        unsigned char first = (unsigned char)*next;
        if (first < ASCII_COUNT && known[first]) {
            cells[x] = known[first] - 1;
            next++;
            continue;
        }
        char text[LONGEST_LETTER + 1];
        takeGridLetter(&next, text);
        cells[x] = letterOfText(grid, text);
        grid->letters.items[cells[x]].isInText = true;
        if (first < ASCII_COUNT) {
            known[first] = cells[x] + 1;
        }
    }
    for (; x < width; x++) {
        cells[x] = letterOfText(grid, "#");
    }
}

static int *readCells(MapGrid *grid, const Node *block, Point *size)
{
    TextRows rows = rowsOfGrid(grid, block);
    *size = measureRows(&rows);
    int *cells = allocate(cellCountOf(*size) + 1, sizeof *cells);
    int known[ASCII_COUNT] = {0};
    for (int i = 0, y = 0; i < rows.count && y < size->y; i++) {
        if (rows.items[i].length > 0) {
            readCellRow(grid, rows.items[i], cells + (ptrdiff_t)y++ * size->x, size->x, known);
        }
    }
    ARRAY_FREE(&rows);
    return cells;
}

static void closeStroke(MapGrid *grid)
{
    for (int i = 0; i < grid->stroke.count; i++) {
        grid->cellFlags[grid->stroke.items[i].cell] &= (uint8_t)~CELL_IN_STROKE;
    }
    grid->stroke.count = 0;
}

void syncGrid(MapGrid *grid)
{
    if (grid->isRead && grid->revision == grid->document->revision) {
        return;
    }
    closeStroke(grid);
    int *kindsBefore = allocate((size_t)grid->letters.count + 1, sizeof *kindsBefore);
    for (int i = 0; i < grid->letters.count; i++) {
        kindsBefore[i] = grid->letters.items[i].kind;
        grid->letters.items[i].isInText = false;
    }
    const Node *root = documentRoot(grid->document);
    readGridLegend(grid, findValue(root, "legend"));
    Point size;
    int *cells = readCells(grid, findValue(root, "grid"), &size);
    bool isNewShape = !grid->cells || !samePoint(size, grid->size);
    for (int i = 0; !isNewShape && i < size.x * size.y; i++) {
        if (cells[i] != grid->cells[i] ||
            grid->letters.items[cells[i]].kind != kindsBefore[cells[i]]) {
            noteChangedCell(grid, i);
        }
    }
    free(kindsBefore);
    replaceCells(grid, cells, size, isNewShape);
    grid->isRead = true;
    grid->revision = grid->document->revision;
}

MapGrid *gridOf(Document *map, const Content *content)
{
    if (!map->grid) {
        map->grid = allocate(1, sizeof *map->grid);
        map->grid->document = map;
    }
    MapGrid *grid = map->grid;
    if (grid->stroke.count == 0 && copyGridTerrains(grid, content)) {
        grid->isRead = false;
    }
    syncGrid(grid);
    return grid->size.x > 0 ? grid : NULL;
}

void freeMapGrid(MapGrid *grid)
{
    if (grid) {
        free(grid->cells);
        free(grid->cellFlags);
        ARRAY_FREE(&grid->letters);
        ARRAY_FREE(&grid->kinds);
        ARRAY_FREE(&grid->stroke);
        ARRAY_FREE(&grid->changed);
        freeTable(&grid->lettersByText);
        freeTable(&grid->kindsByText);
        freeTable(&grid->terrains);
        freeArena(&grid->arena);
        free(grid);
    }
}

Point gridSize(const MapGrid *grid)
{
    return grid->size;
}

bool insideGrid(const MapGrid *grid, Point tile)
{
    return tile.x >= 0 && tile.y >= 0 && tile.x < grid->size.x && tile.y < grid->size.y;
}

int gridKind(const MapGrid *grid, Point tile)
{
    return insideGrid(grid, tile) ? grid->letters.items[grid->cells[cellOf(grid, tile)]].kind
                                  : NO_KIND;
}

TileContents gridTile(const MapGrid *grid, Point tile)
{
    return insideGrid(grid, tile) ? grid->kinds.items[gridKind(grid, tile)]
                                  : (TileContents){.terrain = grid->wall};
}

const char *gridLetter(const MapGrid *grid, Point tile)
{
    return insideGrid(grid, tile) ? grid->letters.items[grid->cells[cellOf(grid, tile)]].text : "";
}

static void putLetterInCell(MapGrid *grid, int cell, int letter)
{
    grid->letters.items[grid->cells[cell]].uses--;
    grid->letters.items[letter].uses++;
    grid->cells[cell] = letter;
    noteChangedCell(grid, cell);
}

void setCell(MapGrid *grid, Point tile, int letter)
{
    int cell = cellOf(grid, tile);
    const GridLetter *before = &grid->letters.items[grid->cells[cell]];
    if (before->isDefined && before->kind == grid->letters.items[letter].kind) {
        return;
    }
    if (!(grid->cellFlags[cell] & CELL_IN_STROKE)) {
        grid->cellFlags[cell] |= CELL_IN_STROKE;
        ARRAY_PUSH(&grid->stroke, (PaintedCell){cell, grid->cells[cell]});
    }
    putLetterInCell(grid, cell, letter);
}

void cancelStroke(MapGrid *grid)
{
    for (int i = 0; i < grid->stroke.count; i++) {
        putLetterInCell(grid, grid->stroke.items[i].cell, grid->stroke.items[i].letterBefore);
    }
    closeStroke(grid);
    for (int i = 0; i < grid->letters.count; i++) {
        GridLetter *letter = &grid->letters.items[i];
        letter->isDefined &= !letter->isPending;
        letter->isPending = false;
    }
}

void reshapeGrid(MapGrid *grid, Box bounds, int filler)
{
    Point size = addPoints(subtractPoints(bounds.to, bounds.from), (Point){1, 1});
    int *cells = allocate(cellCountOf(size), sizeof *cells);
    for (int i = 0; i < size.x * size.y; i++) {
        Point old = addPoints(bounds.from, (Point){i % size.x, i / size.x});
        cells[i] = insideGrid(grid, old) ? grid->cells[cellOf(grid, old)] : filler;
    }
    replaceCells(grid, cells, size, true);
}

static void putCellRow(TextBuffer *buffer, const MapGrid *grid, int y)
{
    ARRAY_RESERVE(buffer, buffer->count + grid->size.x * LONGEST_LETTER);
    for (int x = 0; x < grid->size.x; x++) {
        const char *text = grid->letters.items[grid->cells[y * grid->size.x + x]].text;
        while (*text) {
            buffer->items[buffer->count++] = *text++;
        }
    }
}

/* Blank lines among the rows, and spaces after them, stay as they were. */
static const Node *formatRows(MapGrid *grid, const Node *block, Arena *arena)
{
    TextRows rows = rowsOfGrid(grid, block);
    TextBuffer buffer = {0};
    for (int i = 0, y = 0; y < grid->size.y; i++) {
        TextRow old = i < rows.count ? rows.items[i] : (TextRow){"", 0, 0};
        if (i >= rows.count || old.length > 0) {
            putCellRow(&buffer, grid, y++);
        }
        bufferBytes(&buffer, old.text + old.length, old.lineLength - old.length);
        bufferText(&buffer, "\n");
    }
    ARRAY_FREE(&rows);
    return makeRowsNode(arena, takeBuffer(&buffer, arena).data);
}

static bool fallsOutOfUse(const GridLetter *letter)
{
    return letter->uses == 0 && letter->isDefined &&
           (letter->isPending || letter->kind == letter->addedKind);
}

typedef ARRAY(YamlEdit) YamlEdits;

static void listLegendEdits(const MapGrid *grid, const Node *legend, Arena *arena, YamlEdits *edits)
{
    int entries = legend ? legend->entries.count : 0;
    for (int i = 0; i < grid->letters.count; i++) {
        const GridLetter *letter = &grid->letters.items[i];
        if (letter->isPending && letter->uses > 0) {
            ARRAY_PUSH(edits, (YamlEdit){YAML_SET, keyPath(pathOf("legend"), letter->text),
                                         .value = legendValueOf(grid, letter->kind, arena)});
            entries++;
        }
    }
    for (int i = 0; i < grid->letters.count; i++) {
        const GridLetter *letter = &grid->letters.items[i];
        if (fallsOutOfUse(letter) && !letter->isPending) {
            YamlPath path = keyPath(pathOf("legend"), letter->text);
            ARRAY_PUSH(edits, (YamlEdit){.kind = YAML_REMOVE,
                                         .path = --entries > 0 ? path : parentPath(path)});
        }
    }
}

static void settleLetters(MapGrid *grid)
{
    for (int i = 0; i < grid->letters.count; i++) {
        GridLetter *letter = &grid->letters.items[i];
        letter->addedKind =
            letter->isPending && letter->uses > 0 ? letter->kind : letter->addedKind;
        letter->isDefined &= !fallsOutOfUse(letter);
        letter->isPending = false;
        letter->isInText = letter->uses > 0;
    }
}

/* Puts a row over the bytes of the old one, if it takes as many and no space could change how the
 * line is indented. `line` is in a copy of the text. */
static bool overwriteRow(char *line, TextRow old, const TextBuffer *row)
{
    char *start = line + strspn(line, " ");
    bool fits = (size_t)row->count == old.length && strncmp(start, old.text, old.length) == 0 &&
                !strchr(" \t", row->items[0]);
    if (fits) {
        memcpy(start, row->items, old.length);
    }
    return fits;
}

/* The usual stroke changes only letters, which needs no parsing. Returns false for any other. */
static bool overwriteRows(MapGrid *grid, Arena *arena, Bytes *text)
{
    const Node *block = findValue(documentRoot(grid->document), "grid");
    char *copy = arenaText(arena, text->data, text->size);
    const char *line = sourceFrom((Place){&(Source){.text = copy}, block->place.line + 1, 1});
    TextRows rows = rowsOfGrid(grid, block);
    TextBuffer row = {0};
    bool fits = *line && samePoint(measureRows(&rows), grid->size);
    for (int i = 0, y = 0; fits && i < rows.count; i++, line = skipSourceLine(line)) {
        if (rows.items[i].length > 0) {
            row.count = 0;
            putCellRow(&row, grid, y++);
            fits = overwriteRow(copy + (line - copy), rows.items[i], &row);
        }
    }
    ARRAY_FREE(&row);
    ARRAY_FREE(&rows);
    text->data = fits ? copy : text->data;
    return fits;
}

/* Each edit parses the whole text, so the rows are taken out while several others are made. */
static void addRowEdits(MapGrid *grid, Arena *arena, YamlEdits *edits)
{
    const Node *rows = formatRows(grid, findValue(documentRoot(grid->document), "grid"), arena);
    if (edits->count > 1) {
        ARRAY_INSERT(edits, 0,
                     (YamlEdit){YAML_SET, pathOf("grid"), .value = makeRowsNode(arena, ".\n")});
    }
    ARRAY_PUSH(edits, (YamlEdit){YAML_SET, pathOf("grid"), .value = rows});
}

bool writeGrid(MapGrid *grid, const YamlEdit *more, int moreCount, Diagnostics *diagnostics)
{
    Document *document = grid->document;
    closeStroke(grid);
    Arena arena = {0};
    YamlEdits edits = {0};
    for (int i = 0; i < moreCount; i++) {
        ARRAY_PUSH(&edits, more[i]);
    }
    listLegendEdits(grid, findValue(documentRoot(document), "legend"), &arena, &edits);
    Bytes text = document->now.text;
    if (edits.count > 1 || !overwriteRows(grid, &arena, &text)) {
        addRowEdits(grid, &arena, &edits);
    }
    bool good = true;
    for (int i = 0; good && i < edits.count; i++) {
        good = editYaml(document->name, text, &edits.items[i], &arena, &text, diagnostics);
    }
    if (good) {
        settleLetters(grid);
        changeDocument(document, text, true);
        grid->revision = document->revision;
    }
    /* The further edits may have changed what a letter stands for. */
    grid->isRead = good && moreCount == 0;
    ARRAY_FREE(&edits);
    freeArena(&arena);
    syncGrid(grid);
    return good;
}

bool endStroke(MapGrid *grid, Diagnostics *diagnostics)
{
    bool differs = false;
    for (int i = 0; i < grid->stroke.count && !differs; i++) {
        differs = grid->cells[grid->stroke.items[i].cell] != grid->stroke.items[i].letterBefore;
    }
    if (!differs) {
        cancelStroke(grid);
    }
    return !differs || writeGrid(grid, NULL, 0, diagnostics);
}

bool hasOpenStroke(const Document *document)
{
    return document->grid && document->grid->stroke.count > 0;
}

void endStrokes(Project *project)
{
    Diagnostics ignored = {0}; /* the tiles go back, which shows */
    for (int i = 0; i < project->documents.count; i++) {
        if (hasOpenStroke(project->documents.items[i])) {
            endStroke(project->documents.items[i]->grid, &ignored);
        }
    }
    freeDiagnostics(&ignored);
}

void cancelStrokes(Project *project)
{
    for (int i = 0; i < project->documents.count; i++) {
        if (hasOpenStroke(project->documents.items[i])) {
            cancelStroke(project->documents.items[i]->grid);
        }
    }
}
