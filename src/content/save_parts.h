/* What the files behind content/save.h share. Each reader reports what is wrong, and leaves what it
 * has filled for the caller to free. */
#pragma once

#include "content/save.h"
#include "content/save_lines.h"

/* save_seal.c: the first two lines, which hold the format and the checksum. */

Bytes sealSave(Bytes body, Arena *arena);
Stored checkSeal(const char *path, Bytes bytes, Diagnostics *diagnostics);

/* save_label.c */

void addSaveLabel(cJSON *root, const SavedGame *game);
void addSetup(cJSON *root, const Setup *setup);
bool readLabel(Reader *reader, const Node *node, Arena *arena, SaveLabel *label);
bool readSetup(Reader *reader, const Node *node, Arena *arena, Setup *setup);
/* Digits and nothing else. */
bool parseBigNumber(const char *text, uint64_t *number);

/* save_variations.c: types that a map or an upgrade has changed. */

cJSON *nodeToJson(const Node *node);
/* Its id, or a name such as "andy#2" for the second of the scribe's variations. */
const char *nameOfType(Scribe *scribe, const EntityType *type);
/* `list` may be NULL. */
bool readVariations(Reader *reader, const Node *list, Scanner *scanner);

/* save_scenario.c */

cJSON *mapKeysToJson(const Scenario *scenario);
void putGround(Scribe *scribe, const Map *map);
bool readScenario(Reader *reader, Scanner *scanner, const Node *keys, const Node *ground,
                  Scenario *scenario);
/* From the map's own file. Returns false if that is gone, or no longer has art for this ground. */
bool restoreArt(const Content *content, const Setup *setup, Scenario *scenario);

/* save_battle.c. A snapshot leaves out the entities and rows that are as in `base`, if given. */

extern const char *const OUTCOME_NAMES[];
extern const char *const STATE_NAMES[];

void putSnapshot(Scribe *scribe, const Battle *battle, const Battle *base);
bool scanSnapshot(Scanner *scanner, const Map *map, const Battle *base, Battle *battle);

/* save_events.c */

enum { MOST_EVENT_COLUMNS = 6 };

typedef struct EventLine {
    const char *word;
    Column columns[MOST_EVENT_COLUMNS + 1];
} EventLine;

extern const EventLine EVENT_LINES[EVENT_KIND_COUNT];

void putEvent(Scribe *scribe, const Event *event);
/* Returns false if this line is no event, or is a wrong one. */
bool scanEvent(Scanner *scanner, Event *event);

/* save_recording.c */

void putRecording(Scribe *scribe, const Recording *recording);
/* `last` gets the battle that it ends with. */
bool scanRecording(Scanner *scanner, const Map *map, Recording *recording, Battle *last);

/* save_check.c. Each gives what is wrong, or NULL if the rest of the game can safely use it. */

const char *faultInPlacement(const Map *map, const Placement *placement);
const char *faultInEntity(const Map *map, const Entity *entity);
const char *faultInStrike(const Battle *battle, const Strike *strike);
const char *faultInCommand(const Battle *battle, const Command *command);
/* Applies the event, if that is safe. */
const char *faultInApplying(Battle *battle, const Event *event);

/* Past anything that data can bring about, and few enough to draw and to plan with. */
enum { MOST_ACTIONS = 99, MOST_HP = 99999 };
