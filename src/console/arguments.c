#include "console/arguments.h"

#include <stdlib.h>
#include <string.h>

#include "console/commands.h"

enum { LARGEST_NUMBER = 9999 };

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

Call beginCall(const ConsoleContext *context)
{
    return (Call){context, context->console, &context->match->battle, .strings = context->strings};
}

Line takeWord(const char **text)
{
    Line word = {""};
    size_t length = 0;
    const char *at = *text + strspn(*text, WHITE_SPACE);
    for (char last = '\0'; *at && (!strchr(WHITE_SPACE, *at) || last == ','); at++) {
        if (!strchr(WHITE_SPACE "[]", *at) && length + 1 < sizeof word.text) {
            word.text[length++] = last = *at;
        }
    }
    *text = at;
    return word;
}

EntityId entityOnTile(const Battle *battle, Point tile)
{
    if (!insideMap(battle->map, tile)) {
        return NO_ENTITY;
    }
    return unitAt(battle, tile) != NO_ENTITY ? unitAt(battle, tile) : objectAt(battle, tile);
}

Line describeConsoleTile(const Battle *battle, Point tile)
{
    if (!insideMap(battle->map, tile)) {
        return (Line){""};
    }
    EntityId id = entityOnTile(battle, tile);
    return formatLine("%d,%d: %s%s%s", tile.x, tile.y,
                      id == NO_ENTITY ? "" : entityOf(battle, id)->type->id,
                      id == NO_ENTITY ? "" : ", ", terrainAt(battle, tile)->id);
}

Line nameEntity(const Call *call, EntityId id)
{
    const Entity *entity = entityOf(call->battle, id);
    return SAY(call->strings, "console.entity", TEXT_ARG("type", entity->type->id),
               TEXT_ARG("tile", formatLine("%d,%d", entity->at.x, entity->at.y).text));
}

bool needTile(const Call *call, const ConsoleArgument *argument)
{
    return insideMap(call->battle->map, argument->tile) ||
           complain(call, plainLine(call, "console.no_tile"));
}

bool needEntity(const Call *call, const ConsoleArgument *argument)
{
    Line tile = formatLine("%d,%d", argument->tile.x, argument->tile.y);
    return needTile(call, argument) &&
           (argument->entity != NO_ENTITY ||
            complain(call, SAY(call->strings, "console.nobody", TEXT_ARG("tile", tile.text))));
}

/* ---- The words that each kind offers ---- */

static void listCatalogue(const Call *call, CatalogueId id, Names *words)
{
    const Catalogue *catalogue = &call->context->content->catalogues[id];
    for (int i = 0; i < catalogue->records.count; i++) {
        ARRAY_PUSH(words, catalogue->records.items[i].id);
    }
}

static void listTypes(const Call *call, Arena *arena, Names *words)
{
    (void)arena;
    listCatalogue(call, CATALOGUE_UNITS, words);
    listCatalogue(call, CATALOGUE_OBJECTS, words);
}

static void listStatuses(const Call *call, Arena *arena, Names *words)
{
    (void)arena;
    listCatalogue(call, CATALOGUE_STATUSES, words);
    listCatalogue(call, CATALOGUE_RELICS, words);
}

static void listTerrain(const Call *call, Arena *arena, Names *words)
{
    (void)arena;
    listCatalogue(call, CATALOGUE_TERRAIN, words);
}

static void listSides(const Call *call, Arena *arena, Names *words)
{
    (void)arena;
    for (Side side = 0; side < call->battle->map->sideCount; side++) {
        ARRAY_PUSH(words, call->battle->map->sides[side].id);
    }
}

static void listPlaces(const Call *call, Arena *arena, Names *words)
{
    (void)arena;
    ARRAY_PUSH(words, "here");
    for (EntityId id = 0; id < call->battle->entities.count; id++) {
        const Entity *entity = entityOf(call->battle, id);
        if (!entity->gone && !containsName(words->items, words->count, entity->type->id)) {
            ARRAY_PUSH(words, entity->type->id);
        }
    }
}

static void listVariables(const Call *call, Arena *arena, Names *words)
{
    VariableList variables = variablesOf(call->battle, NO_ENTITY);
    for (int i = 0; i < variables.count; i++) {
        ARRAY_PUSH(words, arenaString(arena, variables.items[i].name));
    }
}

static void listExpressions(const Call *call, Arena *arena, Names *words)
{
    VariableList variables = variablesOf(call->battle, NO_ENTITY);
    for (int i = 0; i < variables.count; i++) {
        ARRAY_PUSH(words, arenaFormat(arena, "vars.%s", variables.items[i].name));
    }
}

/* ---- Reading. Each returns false if the word is not of its kind. ---- */

static bool scanNumber(const char **text, int *number)
{
    char *end = NULL;
    long long value = strtoll(*text, &end, 10);
    bool isNumber = end != *text && value >= -LARGEST_NUMBER && value <= LARGEST_NUMBER;
    *number = isNumber ? (int)value : 0;
    *text = end;
    return isNumber;
}

static bool readNumber(const Call *call, ConsoleArgument *argument)
{
    (void)call;
    const char *text = argument->word.text;
    return scanNumber(&text, &argument->number) && !*text;
}

static bool readPlace(const Call *call, ConsoleArgument *argument)
{
    const Battle *battle = call->battle;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (!entity->gone && sameIgnoringCase(entity->type->id, argument->word.text)) {
            argument->tile = entity->at;
            argument->entity = id;
            return true;
        }
    }
    const char *text = argument->word.text;
    if (sameIgnoringCase(text, "here")) {
        return true;
    }
    bool isTile = scanNumber(&text, &argument->tile.x) && *text++ == ',' &&
                  scanNumber(&text, &argument->tile.y) && !*text;
    argument->entity = entityOnTile(battle, argument->tile);
    return isTile && insideMap(battle->map, argument->tile);
}

static bool readRecordOf(const Call *call, ConsoleArgument *argument, CatalogueId catalogue)
{
    argument->record = findData(call->context->content, catalogue, argument->word.text);
    return argument->record != NULL;
}

static bool readType(const Call *call, ConsoleArgument *argument)
{
    return readRecordOf(call, argument, CATALOGUE_ENTITIES);
}

static bool readStatus(const Call *call, ConsoleArgument *argument)
{
    return readRecordOf(call, argument, CATALOGUE_STATUSES) ||
           readRecordOf(call, argument, CATALOGUE_RELICS);
}

static bool readTerrain(const Call *call, ConsoleArgument *argument)
{
    return readRecordOf(call, argument, CATALOGUE_TERRAIN);
}

static bool readSide(const Call *call, ConsoleArgument *argument)
{
    return findSide(call->battle->map, argument->word.text) != SIDE_NONE;
}

static bool readName(const Call *call, ConsoleArgument *argument)
{
    (void)call;
    size_t length = strspn(argument->word.text, NAME_CHARACTERS);
    return length < NAME_SIZE && !argument->word.text[length];
}

static bool readSwitch(const Call *call, ConsoleArgument *argument)
{
    (void)call;
    argument->number = sameIgnoringCase(argument->word.text, "on");
    return argument->number || sameIgnoringCase(argument->word.text, "off");
}

typedef struct ArgumentKind {
    const char *name;    /* as in a usage */
    const char *mistake; /* the line that says what is wanted, under `console.wants` */
    bool (*read)(const Call *call, ConsoleArgument *argument);  /* NULL takes any word */
    void (*list)(const Call *call, Arena *arena, Names *words); /* may be NULL */
    const char *examples; /* further words, so that a command can be given without keys */
} ArgumentKind;

static const ArgumentKind ARGUMENT_KINDS[] = {
    {"TYPE", "type", readType, listTypes, ""},
    {"STATUS", "status", readStatus, listStatuses, ""},
    {"TERRAIN", "terrain", readTerrain, listTerrain, ""},
    {"SIDE", "side", readSide, listSides, ""},
    {"TILE", "place", readPlace, listPlaces, ""},
    {"WHO", "place", readPlace, listPlaces, ""},
    {"OTHER", "place", readPlace, listPlaces, ""},
    {"NUMBER", "number", readNumber, NULL, "1 2 3 4 5 6 8 10 20 0"},
    {"DAMAGE", "number", readNumber, NULL, "1 2 3 5 10"},
    {"NAME", "name", readName, listVariables, ""},
    {"ELEMENT", "name", readName, NULL, ""},
    {"on|off", "switch", readSwitch, NULL, "on off"},
    {"TRIGGER", NULL, NULL, listTriggerIds, ""},
    {"COMMAND", NULL, NULL, listCommandNames, ""},
    {"EXPRESSION", NULL, NULL, listExpressions, "round self.hp self.side count{}"},
};

/* Takes the next one off a usage. NULL at its end. */
static const ArgumentKind *takeKind(const char **usage, bool *isOptional)
{
    *isOptional = (*usage)[strspn(*usage, " ")] == '[';
    Line name = takeWord(usage);
    for (int i = 0; i < COUNT_OF(ARGUMENT_KINDS); i++) {
        if (strcmp(ARGUMENT_KINDS[i].name, name.text) == 0) {
            return &ARGUMENT_KINDS[i];
        }
    }
    return NULL;
}

static bool takesRestOfLine(const ArgumentKind *kind)
{
    return kind->list == listExpressions;
}

void listArgumentWords(const Call *call, const char *usage, int index, Arena *arena, Names *words)
{
    bool isOptional = false;
    const ArgumentKind *kind = takeKind(&usage, &isOptional);
    for (; kind && index > 0 && !takesRestOfLine(kind); index--) {
        kind = takeKind(&usage, &isOptional);
    }
    if (kind && kind->list) {
        kind->list(call, arena, words);
    }
    for (const char *examples = kind ? kind->examples : ""; *examples;) {
        ARRAY_PUSH(words, arenaString(arena, takeWord(&examples).text));
    }
}

static bool complainOfWord(const Call *call, const ArgumentKind *kind, const char *word)
{
    const Map *map = call->battle->map;
    Line text = SAY(call->strings, formatLine("console.wants.%s", kind->mistake).text,
                    TEXT_ARG("word", word),
                    TEXT_ARG("tile", formatLine("%d,%d", map->width - 1, map->height - 1).text),
                    NUMBER_ARG("most", LARGEST_NUMBER));
    return complainWithSuggestion(call, text, word, kind->list);
}

bool readArguments(Call *call, const char *command, const char *usage, const char *text)
{
    Line wanted =
        SAY(call->strings, "console.usage",
            TEXT_ARG("usage", formatLine("%s%s%s", command, *usage ? " " : "", usage).text));
    for (int i = 0; i < MAX_ARGUMENTS; i++) {
        bool isOptional = false;
        const ArgumentKind *kind = takeKind(&usage, &isOptional);
        ConsoleArgument *argument = &call->arguments[i];
        *argument = (ConsoleArgument){.tile = call->context->tile,
                                      .entity = entityOnTile(call->battle, call->context->tile)};
        if (kind && takesRestOfLine(kind)) {
            text += strspn(text, WHITE_SPACE);
            appendBytes(&argument->word, text, trimmedLength(text));
            text += strlen(text);
        } else if (kind) {
            argument->word = takeWord(&text);
        }
        argument->given = *argument->word.text != '\0';
        if (kind && !argument->given && !isOptional) {
            return complain(call, wanted);
        }
        if (kind && argument->given && kind->read && !kind->read(call, argument)) {
            return complainOfWord(call, kind, argument->word.text);
        }
    }
    return trimmedLength(text) == 0 || complain(call, wanted);
}
