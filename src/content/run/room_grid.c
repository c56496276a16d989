#include "content/run/room_grid.h"

#include "content/maps/text_map.h"
#include "content/run/fight_types.h"

/* What the letters that every room has stand for. They are told apart by their addresses. */
typedef struct UsualLetters {
    LegendEntry floor, wall, start;
} UsualLetters;

typedef struct RoomParts {
    const LegendEntry *entries[MAX_ROOM_PARTS];
    int count;
} RoomParts;

static RoomParts findParts(Reader *reader, const char *optional, const Table *legend, Place place)
{
    RoomParts parts = {.count = 0};
    for (const char *text = optional; text && *text;) {
        const char *start = text;
        nextCharacter(&text);
        Line letter = formatLine("%.*s", (int)(text - start), start);
        if (parts.count == MAX_ROOM_PARTS) {
            reportError(reader->diagnostics, place, "more than the limit of %d optional letters",
                        MAX_ROOM_PARTS);
            break;
        }
        if (!tableGet(legend, letter.text)) {
            reportError(reader->diagnostics, place, "'%s' is not in the legend", letter.text);
        }
        parts.entries[parts.count++] = tableGet(legend, letter.text);
    }
    return parts;
}

static RoomCell cellOf(const LegendEntry *entry, const UsualLetters *usual, const RoomParts *parts)
{
    RoomCell cell = {entry->terrain, entry->type, .isWall = entry == &usual->wall,
                     .isStart = entry == &usual->start};
    for (int i = 0; i < parts->count; i++) {
        cell.part = parts->entries[i] == entry ? i + 1 : cell.part;
    }
    return cell;
}

static void checkLayout(Reader *reader, RoomLayout layout, Place place)
{
    bool hasStart = false;
    for (int i = 0; i < layout.size.x * layout.size.y; i++) {
        hasStart |= layout.cells[i].isStart;
    }
    if (layout.size.x > MAX_ROOM_SIZE || layout.size.y > MAX_ROOM_SIZE) {
        reportError(reader->diagnostics, place, "the room is larger than the limit of %dx%d tiles",
                    MAX_ROOM_SIZE, MAX_ROOM_SIZE);
    } else if (!hasStart) {
        reportError(reader->diagnostics, place,
                    "the room has no start; mark a tile with @, and leave it out of the legend");
    }
}

void finishRoom(Reader *reader, const Node *node, void *record)
{
    Room *room = record;
    UsualLetters usual = {.floor = {0}};
    Table legend = {0};
    tableSet(&legend, ".", &usual.floor);
    tableSet(&legend, "#", &usual.wall);
    tableSet(&legend, "@", &usual.start);
    LegendGrid grid =
        room->grid ? readLegendGrid(reader, room->grid, room->legend, &legend) : (LegendGrid){0};
    if (grid.entries) {
        RoomParts parts =
            findParts(reader, room->optional, &legend, placeOfField(node, "optional"));
        int count = grid.size.x * grid.size.y;
        RoomCell *cells = arenaAllocate(reader->arena, (size_t)count, sizeof *cells);
        for (int i = 0; i < count; i++) {
            cells[i] = cellOf(grid.entries[i], &usual, &parts);
        }
        room->layout = (RoomLayout){grid.size, cells};
        checkLayout(reader, room->layout, placeOfField(node, "grid"));
    }
    freeTable(&legend);
}
