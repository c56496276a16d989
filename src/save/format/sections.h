/* The writer and reader of each section of a save. Each reader reports what is wrong, and leaves
 * what it has filled for the caller to free. */
#pragma once

#include "save/format/lines.h"
#include "save/save.h"

/* checksum.c: the first two lines, which hold the format and the checksum. */

Bytes addSaveHeader(Bytes body, Arena *arena);
/* 0 if it has no such line. */
long formatOfSave(Bytes bytes);
Stored checkSaveHeader(const char *path, Bytes bytes, Diagnostics *diagnostics);

/* label.c */

const Node *modsToNode(Arena *arena, SavedMods mods);
/* `list` may be NULL. */
SavedMods readMods(Reader *reader, const Node *list, Arena *arena);
const Node *labelToNode(Arena *arena, const SavedGame *game);
const Node *setupToNode(Arena *arena, const Setup *setup, int sideCount);
bool readLabel(Reader *reader, const Node *node, Arena *arena, SaveLabel *label);
/* The sides that it does not list get CONTROLLER_DEFAULT. */
bool readSetup(Reader *reader, const Node *node, Arena *arena, Setup *setup);
/* Digits and nothing else. */
bool parseBigNumber(const char *text, uint64_t *number);

/* variations.c: types that a map or an upgrade has changed. */

/* Its id, or a name such as "andy#2" for the second of the writer's variations. */
const char *nameOfType(SaveWriter *writer, const EntityType *type);
/* `list` may be NULL. */
bool readVariations(Reader *reader, const Node *list, SaveReader *lines);

/* missing_scripts.c */

/* A copy of a map's keys, or of a variation's changes, in which each call of a function that does
 * not exist does nothing. It warns of each. */
const Node *withoutMissingScripts(Reader *reader, const Content *content, const Node *node);

/* side_lines.c */

void putSides(SaveWriter *writer, const Map *map);
/* Adds to the two that a new map has. */
void scanSides(SaveReader *lines, Map *map);
/* Gives the map the sides of `saved` again, as reading its keys may have changed or added to them.
 */
void restoreSides(const Map *saved, Map *map);

/* map_lines.c */

const Node *mapKeysToNode(Arena *arena, const Scenario *scenario);
void putGround(SaveWriter *writer, const Map *map);
bool readScenario(Reader *reader, SaveReader *lines, const Node *keys, const Node *ground,
                  Scenario *scenario);
/* From the map's own file. Returns false if that is gone, or no longer has art for this ground. */
bool restoreArt(const Content *content, const Setup *setup, Scenario *scenario);

/* snapshot_writer.c and snapshot_reader.c. A snapshot leaves out the entities and rows that are as
 * in `base`, if given. */

extern const char *const OUTCOME_NAMES[];
extern const char *const STATE_NAMES[];

void putSnapshot(SaveWriter *writer, const Battle *battle, const Battle *base);
bool scanSnapshot(SaveReader *lines, const Map *map, const Battle *base, Battle *battle);

/* event_lines.c */

typedef struct EventLine {
    const char *word;
    Column columns[MAX_EVENT_COLUMNS + 1];
} EventLine;

extern const EventLine EVENT_LINES[EVENT_KIND_COUNT];

void putEvent(SaveWriter *writer, const Event *event);
/* Returns false if this line is no event, or is a wrong one. */
bool scanEvent(SaveReader *lines, Event *event);

/* recording_lines.c */

void putRecording(SaveWriter *writer, const Recording *recording);
/* `last` gets the battle that it ends with. */
bool scanRecording(SaveReader *lines, const Map *map, Recording *recording, Battle *last);
