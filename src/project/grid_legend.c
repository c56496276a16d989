/* The letters of a grid, and the kinds of tile that they stand for. */
#include <string.h>
#include <utf8proc.h>

#include "base/hash.h"
#include "data/node_builder.h"
#include "project/grid_state.h"

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define CAPITAL_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define GROUND_SYMBOLS ",=*~%^:;+&_!?$@<>/"

static uint64_t hashTerrains(const Content *content)
{
    uint64_t hash =
        hashText(hashText(1, content->generator.floor->id), content->generator.wall->id);
    FOR_EACH_RECORD (Terrain, terrain, content, CATALOGUE_TERRAIN) {
        hash = hashNumber(hashText(hash, terrain->id), terrain->blocksMove);
    }
    return hash;
}

bool copyGridTerrains(MapGrid *grid, const Content *content)
{
    uint64_t hash = hashTerrains(content);
    if (hash == grid->terrainsHash) {
        return false;
    }
    grid->terrainsHash = hash;
    freeTable(&grid->terrains);
    FOR_EACH_RECORD (Terrain, terrain, content, CATALOGUE_TERRAIN) {
        GridTerrain copy = {arenaString(&grid->arena, terrain->id), terrain->blocksMove,
                            findData(content, CATALOGUE_ENTITIES, terrain->id) != NULL};
        tableSet(&grid->terrains, copy.id, arenaCopy(&grid->arena, &copy, 1, sizeof copy));
    }
    grid->floor = arenaString(&grid->arena, content->generator.floor->id);
    grid->wall = arenaString(&grid->arena, content->generator.wall->id);
    return true;
}

bool isBlockingTerrain(const MapGrid *grid, const char *id)
{
    const GridTerrain *terrain = id ? tableGet(&grid->terrains, id) : NULL;
    return terrain && terrain->blocks;
}

static bool meansTerrain(const MapGrid *grid, const char *id)
{
    const GridTerrain *terrain = tableGet(&grid->terrains, id);
    return terrain && !terrain->isEntityToo;
}

static void rememberIndex(MapGrid *grid, Table *table, const char *key, int index)
{
    tableSet(table, arenaString(&grid->arena, key),
             arenaCopy(&grid->arena, &index, 1, sizeof index));
}

/* Equal for the same changes in any order. */
static const char *describeChanges(Arena *arena, const Node *changes)
{
    Names parts = {0};
    for (int i = 0; changes && i < changes->entries.count; i++) {
        const Entry *entry = &changes->entries.items[i];
        ARRAY_PUSH(&parts, arenaFormat(arena, "%s: %s\n", foldKey(arena, entry->key->text),
                                       formatYamlLine(arena, entry->value)));
    }
    sortNames(&parts);
    TextBuffer text = {0};
    for (int i = 0; i < parts.count; i++) {
        bufferText(&text, parts.items[i]);
    }
    ARRAY_FREE(&parts);
    return takeBuffer(&text, arena).data;
}

/* The copy gets a place that outlives the text which it was parsed from. */
static const Node *keepChanges(Arena *arena, const Node *node)
{
    Node *copy = makeMap(arena);
    Place place = copy->place;
    *copy = *node;
    copy->place = place;
    copy->text = arenaString(arena, node->text);
    copy->entries.count = 0;
    for (int i = 0; i < node->entries.count; i++) {
        const Entry *entry = &node->entries.items[i];
        addNode(arena, copy, entry->key ? keepChanges(arena, entry->key) : NULL,
                keepChanges(arena, entry->value));
    }
    return copy;
}

int kindOfContents(MapGrid *grid, TileContents contents)
{
    const char *terrain = contents.terrain ? contents.terrain : grid->floor;
    const Node *changes = contents.changes;
    bool hasChanges =
        contents.type && changes && changes->kind == NODE_MAP && changes->entries.count > 0;
    Line ids = formatLine("%.200s\n%.200s\n", terrain, contents.type ? contents.type : "");
    makeLowerCase(ids.text);
    Arena scratch = {0};
    const char *key =
        hasChanges ? arenaFormat(&scratch, "%s%s", ids.text, describeChanges(&scratch, changes))
                   : ids.text;
    const int *known = tableGet(&grid->kindsByText, key);
    int kind = known ? *known : grid->kinds.count;
    if (!known) {
        Arena *arena = &grid->arena;
        ARRAY_PUSH(&grid->kinds,
                   (TileContents){arenaLowerCase(arena, terrain),
                                  contents.type ? arenaLowerCase(arena, contents.type) : NULL,
                                  hasChanges ? keepChanges(arena, changes) : NULL});
        rememberIndex(grid, &grid->kindsByText, key, kind);
    }
    freeArena(&scratch);
    return kind;
}

int letterOfText(MapGrid *grid, const char *text)
{
    const int *known = tableGet(&grid->lettersByText, text);
    if (known) {
        return *known;
    }
    GridLetter letter = {.kind = kindOfContents(grid, (TileContents){0}), .addedKind = NO_KIND};
    memcpy(letter.text, text, strlen(text) + 1);
    rememberIndex(grid, &grid->lettersByText, text, grid->letters.count);
    ARRAY_PUSH(&grid->letters, letter);
    return grid->letters.count - 1;
}

static const char *idOfNode(const Node *node, Arena *arena)
{
    if (!node || node->kind != NODE_TEXT) {
        return NULL;
    }
    const char *text = node->text + strspn(node->text, WHITE_SPACE);
    return arenaLowerCase(arena, arenaText(arena, text, trimmedLength(text)));
}

static TileContents readLegendValue(const MapGrid *grid, const Node *value, Arena *arena)
{
    bool isMap = value->kind == NODE_MAP;
    TileContents contents = {.terrain = idOfNode(findValue(value, "terrain"), arena),
                             .type = idOfNode(isMap ? findValue(value, "type") : value, arena)};
    if (contents.type && meansTerrain(grid, contents.type)) {
        return (TileContents){.terrain = contents.terrain ? contents.terrain : contents.type};
    }
    contents.changes =
        isMap ? withoutKey(arena, withoutKey(arena, value, "type"), "terrain") : NULL;
    return contents;
}

static void defineGridLetter(MapGrid *grid, const char *text, TileContents contents)
{
    int index = letterOfText(grid, text);
    grid->letters.items[index].kind = kindOfContents(grid, contents);
    grid->letters.items[index].isDefined = true;
}

void readGridLegend(MapGrid *grid, const Node *legend)
{
    int floor = kindOfContents(grid, (TileContents){0});
    for (int i = 0; i < grid->letters.count; i++) {
        GridLetter *letter = &grid->letters.items[i];
        letter->kind = floor;
        letter->isDefined = letter->isPending = false;
    }
    defineGridLetter(grid, "#", (TileContents){.terrain = grid->wall});
    defineGridLetter(grid, ".", (TileContents){0});
    Arena scratch = {0};
    for (int i = 0; legend && legend->kind == NODE_MAP && i < legend->entries.count; i++) {
        const Entry *entry = &legend->entries.items[i];
        if (isOneLetter(entry->key->text) && !isRemoval(entry->value)) {
            defineGridLetter(grid, entry->key->text, readLegendValue(grid, entry->value, &scratch));
        }
    }
    freeArena(&scratch);
}

/* The best first: symbols for ground, and for anything else the initials of its id. */
static Line preferredLetters(TileContents contents)
{
    const char *id = contents.type ? contents.type : contents.terrain;
    Line letters = formatLine("%s", contents.type ? "" : GROUND_SYMBOLS);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; id[i] && i < LONGEST_FILE_ID; i++) {
            if (id[i] >= 'a' && id[i] <= 'z' && (pass > 0 || i == 0 || id[i - 1] == '_')) {
                appendText(&letters, formatLine("%c%c", id[i], id[i] - 'a' + 'A').text);
            }
        }
    }
    appendText(&letters, SMALL_LETTERS CAPITAL_LETTERS "123456789" GROUND_SYMBOLS);
    return letters;
}

/* After those come accented Latin letters, and then Chinese characters, which never run out. */
static Line candidateLetter(const Line *preferred, int number)
{
    static const Range BLOCKS[] = {{0xc0, 0x17f}, {0x4e00, 0x9fff}, {0x20000, 0x10fffd}};
    int left = number - (int)strlen(preferred->text);
    if (left < 0) {
        return formatLine("%c", preferred->text[number]);
    }
    const Range *block = BLOCKS;
    for (; left > block->high - block->low && block < BLOCKS + COUNT_OF(BLOCKS) - 1; block++) {
        left -= block->high - block->low + 1;
    }
    Line letter = {""};
    utf8proc_encode_char(block->low + left, (utf8proc_uint8_t *)letter.text);
    return letter;
}

int letterForKind(MapGrid *grid, int kind)
{
    for (int i = 0; i < grid->letters.count; i++) {
        if (grid->letters.items[i].isDefined && grid->letters.items[i].kind == kind) {
            return i;
        }
    }
    Line preferred = preferredLetters(grid->kinds.items[kind]);
    for (int number = 0;; number++) {
        int index = letterOfText(grid, candidateLetter(&preferred, number).text);
        GridLetter *letter = &grid->letters.items[index];
        if (!letter->isDefined && !letter->isInText) {
            letter->kind = kind;
            letter->isDefined = letter->isPending = true;
            return index;
        }
    }
}

const Node *legendValueOf(const MapGrid *grid, int kind, Arena *arena)
{
    TileContents contents = grid->kinds.items[kind];
    bool isOnFloor = strcmp(contents.terrain, grid->floor) == 0;
    if (contents.type ? isOnFloor && !contents.changes : meansTerrain(grid, contents.terrain)) {
        return makeText(arena, contents.type ? contents.type : contents.terrain);
    }
    Node *value = makeMap(arena);
    if (contents.type) {
        addNamed(arena, value, "type", makeText(arena, contents.type));
    }
    if (!contents.type || !isOnFloor) {
        addNamed(arena, value, "terrain", makeText(arena, contents.terrain));
    }
    return overlayNodes(arena, value, contents.changes);
}
