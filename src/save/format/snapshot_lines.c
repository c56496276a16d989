/* Writes and reads snapshots. A snapshot lists only the entities and explored rows that differ
 * from its base, the snapshot before it. Derived values, such as who is alive and which tiles
 * block sight, are computed again on loading, so that they agree with the current data. */
#include <string.h>

#include "content/definitions/fields.h"
#include "save/format/sections.h"

enum { EXPLORED = TILE_EXPLORED_BY_WIZARDS | TILE_EXPLORED_BY_GHOSTS };

/* What the letters a to d stand for in an explored row. */
static const uint8_t EXPLORED_BITS[] = {0, TILE_EXPLORED_BY_WIZARDS, TILE_EXPLORED_BY_GHOSTS,
                                        EXPLORED};

#define COUNT BETWEEN(0, LARGEST_COUNT)
#define ANY_ENTITY BETWEEN(0, MAX_ENTITIES - 1)

const char *const OUTCOME_NAMES[] = {[OUTCOME_OPEN] = "open",
                                     [OUTCOME_WIZARDS] = "wizards",
                                     [OUTCOME_GHOSTS] = "ghosts",
                                     [OUTCOME_DRAW] = "draw",
                                     NULL};
const char *const STATE_NAMES[] = {[OBJECTIVE_HIDDEN] = "hidden",
                                   [OBJECTIVE_OPEN] = "open",
                                   [OBJECTIVE_DONE] = "done",
                                   [OBJECTIVE_FAILED] = "failed",
                                   NULL};
_Static_assert(COUNT_OF(OUTCOME_NAMES) == OUTCOME_DRAW + 2, "a name for each, and then NULL");
_Static_assert(COUNT_OF(STATE_NAMES) == OBJECTIVE_FAILED + 2, "a name for each, and then NULL");

/* The values of any line after the first. Each kind of line uses only some of the members. */
typedef struct SnapshotLine {
    int index, value;
    const char *word;
    Entity entity;
    int fullHp;
    ActiveStatus status;
    DelayedCast delayed;
    Spawn spawn;
    SideStats stats;
} SnapshotLine;

#define ALWAYS .rare = false
#define BATTLE_COLUMN(Type, member, kind, key, ...) \
    COLUMN(key, COLUMN_##kind, Battle, member, __VA_ARGS__),
#define ENTITY_COLUMN(Type, member, kind, key, ...) \
    COLUMN(key, COLUMN_##kind, SnapshotLine, entity.member, __VA_ARGS__),

static const Column BATTLE_COLUMNS[] = {
    COLUMN("entities", COLUMN_INT, Battle, entities.count, BETWEEN(0, MAX_ENTITIES)),
    BATTLE_MEMBERS(BATTLE_COLUMN) COLUMN("dice", COLUMN_BIG, Battle, dice.key),
    COLUMN("dice_drawn", COLUMN_BIG, Battle, dice.drawn),
    COLUMN("whim", COLUMN_BIG, Battle, aiRandom.key),
    COLUMN("whim_drawn", COLUMN_BIG, Battle, aiRandom.drawn),
    {0}};

static const Column STATS_COLUMNS[] = {
    COLUMN("side", COLUMN_CHOICE, SnapshotLine, index, .names = SIDE_NAMES),
    COLUMN("moves", COLUMN_INT, SnapshotLine, stats.moves, COUNT),
    COLUMN("casts", COLUMN_INT, SnapshotLine, stats.casts, COUNT),
    COLUMN("shots", COLUMN_INT, SnapshotLine, stats.shots, BETWEEN(0, LARGEST_AMOUNT * 10)),
    COLUMN("hits", COLUMN_INT, SnapshotLine, stats.hits, BETWEEN(0, LARGEST_AMOUNT * 10)),
    COLUMN("pickups", COLUMN_INT, SnapshotLine, stats.pickups, COUNT),
    COLUMN("explored", COLUMN_INT, SnapshotLine, stats.explored, BETWEEN(0, LARGEST_AMOUNT)),
    {0}};

static const Column OBJECTIVE_COLUMNS[] = {
    COLUMN("number", COLUMN_INT, SnapshotLine, index, BETWEEN(0, MAX_OBJECTIVES - 1)),
    COLUMN("state", COLUMN_CHOICE, SnapshotLine, value, .names = STATE_NAMES),
    {0}};

static const Column FIRED_COLUMNS[] = {
    COLUMN("number", COLUMN_INT, SnapshotLine, index, BETWEEN(0, MAX_TRIGGERS - 1)),
    COLUMN("times", COLUMN_INT, SnapshotLine, value, BETWEEN(0, UINT16_MAX)),
    {0}};

static const Column ENTITY_COLUMNS[] = {
    COLUMN("id", COLUMN_INT, SnapshotLine, index, ANY_ENTITY),
    ENTITY_MEMBERS(ENTITY_COLUMN)
        COLUMN("of", COLUMN_INT, SnapshotLine, fullHp, BETWEEN(0, MAX_VALID_HP), RARE),
    COLUMN("wizards", COLUMN_TYPE, SnapshotLine, entity.knownAs[SIDE_WIZARDS]),
    COLUMN("ghosts", COLUMN_TYPE, SnapshotLine, entity.knownAs[SIDE_GHOSTS]),
    COLUMN("lead", COLUMN_FLAG, SnapshotLine, entity.lastKnown.active),
    COLUMN("heard", COLUMN_FLAG, SnapshotLine, entity.lastKnown.heard),
    COLUMN("lead_at", COLUMN_POINT, SnapshotLine, entity.lastKnown.at, RARE),
    COLUMN("lead_turn", COLUMN_INT, SnapshotLine, entity.lastKnown.turn, COUNT, RARE),
    {0}};

static const Column STATUS_COLUMNS[] = {
    COLUMN("id", COLUMN_INT, SnapshotLine, index, ANY_ENTITY),
    COLUMN("slot", COLUMN_INT, SnapshotLine, value, BETWEEN(0, MAX_STATUSES - 1)),
    COLUMN("status", COLUMN_STATUS, SnapshotLine, status.status),
    COLUMN("until", COLUMN_INT, SnapshotLine, status.until, COUNT),
    COLUMN("absorb", COLUMN_INT, SnapshotLine, status.absorb,
           BETWEEN(-LARGEST_AMOUNT, LARGEST_AMOUNT), RARE),
    {0}};

static const Column COOLDOWN_COLUMNS[] = {COLUMN("id", COLUMN_INT, SnapshotLine, index, ANY_ENTITY),
                                          COLUMN("ability", COLUMN_WORD, SnapshotLine, word),
                                          COLUMN("until", COLUMN_INT, SnapshotLine, value, COUNT),
                                          {0}};

static const Column DELAYED_CAST_COLUMNS[] = {
    COLUMN("ability", COLUMN_ABILITY, SnapshotLine, delayed.ability),
    COLUMN("caster", COLUMN_INT, SnapshotLine, delayed.caster, ANY_ENTITY),
    COLUMN("side", COLUMN_CHOICE, SnapshotLine, delayed.side, .names = SIDE_NAMES),
    COLUMN("at", COLUMN_POINT, SnapshotLine, delayed.at),
    COLUMN("turn", COLUMN_INT, SnapshotLine, delayed.turn, COUNT),
    {0}};

static const Column WAITING_COLUMNS[] = {
    COLUMN("type", COLUMN_TYPE, SnapshotLine, spawn.type),
    COLUMN("at", COLUMN_POINT, SnapshotLine, spawn.at),
    COLUMN("side", COLUMN_CHOICE, SnapshotLine, spawn.side, .names = OWNER_NAMES),
    COLUMN("status", COLUMN_STATUS, SnapshotLine, spawn.status),
    {0}};

static const Column EXPLORED_COLUMNS[] = {
    COLUMN("y", COLUMN_INT, SnapshotLine, index, BETWEEN(0, MAX_MAP_SIZE - 1)),
    COLUMN("runs", COLUMN_WORD, SnapshotLine, word),
    {0}};

static bool sameEntity(const Entity *a, const Entity *b)
{
    bool same = memcmp(a->readyAt, b->readyAt, sizeof a->readyAt) == 0;
    for (int i = 0; i < MAX_STATUSES && same; i++) {
        same = sameColumns(STATUS_COLUMNS, &(SnapshotLine){.status = a->statuses[i]},
                           &(SnapshotLine){.status = b->statuses[i]});
    }
    return same && sameColumns(ENTITY_COLUMNS, &(SnapshotLine){.entity = *a},
                               &(SnapshotLine){.entity = *b});
}

static void putEntity(SaveWriter *writer, EntityId id, const Entity *entity)
{
    putLine(writer, "entity", ENTITY_COLUMNS,
            &(SnapshotLine){.index = id, .entity = *entity, .fullHp = entity->type->hp});
    for (int slot = 0; slot < MAX_STATUSES; slot++) {
        if (entity->statuses[slot].status) {
            putLine(writer, "status", STATUS_COLUMNS,
                    &(SnapshotLine){.index = id, .value = slot, .status = entity->statuses[slot]});
        }
    }
    for (int slot = 0; slot < entity->type->abilities.count; slot++) {
        if (entity->readyAt[slot] != 0) {
            putLine(writer, "cooldown", COOLDOWN_COLUMNS,
                    &(SnapshotLine){.index = id,
                                    .word = entity->type->abilities.items[slot]->id,
                                    .value = entity->readyAt[slot]});
        }
    }
}

static void putExplored(SaveWriter *writer, const Battle *battle, const Battle *base, int y)
{
    int row[MAX_MAP_SIZE];
    int first = tileIndex(battle->map, (Point){0, y});
    int changes = 0;
    for (int x = 0; x < battle->map->width; x++) {
        int tile = battle->tiles.items[first + x];
        row[x] =
            (tile & TILE_EXPLORED_BY_WIZARDS ? 1 : 0) + (tile & TILE_EXPLORED_BY_GHOSTS ? 2 : 0);
        changes |= (tile ^ (base ? base->tiles.items[first + x] : 0)) & EXPLORED;
    }
    if (changes) {
        putLine(writer, "explored", EXPLORED_COLUMNS,
                &(SnapshotLine){.index = y, .word = packRuns(writer, row, battle->map->width)});
    }
}

void putSnapshot(SaveWriter *writer, const Battle *battle, const Battle *base)
{
    putLine(writer, "snapshot", BATTLE_COLUMNS, battle);
    for (int side = 0; side < SIDE_COUNT; side++) {
        putLine(writer, "tally", STATS_COLUMNS,
                &(SnapshotLine){.index = side, .stats = battle->stats[side]});
    }
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        putLine(writer, "goal", OBJECTIVE_COLUMNS,
                &(SnapshotLine){.index = i, .value = battle->objectives[i]});
    }
    for (int i = 0; i < battle->map->mission.triggers.count; i++) {
        if (battle->fired[i] > 0) {
            putLine(writer, "fired", FIRED_COLUMNS,
                    &(SnapshotLine){.index = i, .value = battle->fired[i]});
        }
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (!base || id >= base->entities.count ||
            !sameEntity(entityOf(battle, id), entityOf(base, id))) {
            putEntity(writer, id, entityOf(battle, id));
        }
    }
    for (int i = 0; i < battle->delayedCastCount; i++) {
        putLine(writer, "strike", DELAYED_CAST_COLUMNS,
                &(SnapshotLine){.delayed = battle->delayedCasts[i]});
    }
    for (int i = 0; i < battle->waiting.count; i++) {
        putLine(writer, "waiting", WAITING_COLUMNS,
                &(SnapshotLine){.spawn = battle->waiting.items[i]});
    }
    for (int y = 0; y < battle->map->height; y++) {
        putExplored(writer, battle, base, y);
    }
}

static void storeStats(SaveReader *lines, Battle *battle, const SnapshotLine *record)
{
    (void)lines;
    battle->stats[record->index] = record->stats;
}

static void storeObjective(SaveReader *lines, Battle *battle, const SnapshotLine *record)
{
    bool exists = record->index < battle->map->mission.objectives.count;
    reportIfFault(lines, exists ? NULL : "the map has no such objective");
    battle->objectives[record->index] = (uint8_t)record->value;
}

static void storeFired(SaveReader *lines, Battle *battle, const SnapshotLine *record)
{
    bool exists = record->index < battle->map->mission.triggers.count;
    reportIfFault(lines, exists ? NULL : "the map has no such trigger");
    battle->fired[record->index] = (uint16_t)record->value;
}

static void storeEntity(SaveReader *lines, Battle *battle, const SnapshotLine *record)
{
    const char *fault = record->index < battle->entities.count
                            ? faultInEntity(battle->map, &record->entity)
                            : "the battle has no such entity";
    if (reportIfFault(lines, fault)) {
        Entity *entity = &battle->entities.items[record->index];
        *entity = record->entity;
        entity->hp = maxInt(0, entity->hp + entity->type->hp - record->fullHp);
    }
}

/* NULL, having reported it, if the line is about something else. */
static Entity *unitFor(SaveReader *lines, Battle *battle, const SnapshotLine *record)
{
    const EntityType *type =
        record->index < battle->entities.count ? entityOf(battle, record->index)->type : NULL;
    bool exists = type && type->kind == KIND_UNIT;
    reportIfFault(lines, exists ? NULL : "the battle has no such unit");
    return exists ? &battle->entities.items[record->index] : NULL;
}

static void storeStatus(SaveReader *lines, Battle *battle, const SnapshotLine *record)
{
    Entity *unit = unitFor(lines, battle, record);
    if (unit) {
        bool fits = record->status.status && statusSlot(unit, record->status.status) < 0;
        reportIfFault(lines, fits ? NULL : "this status is missing or is given twice");
        unit->statuses[record->value] = record->status;
    }
}

/* The ability is found by its id, as the unit's list may have changed. One that it no longer has
 * is ignored. */
static void storeCooldown(SaveReader *lines, Battle *battle, const SnapshotLine *record)
{
    Entity *unit = unitFor(lines, battle, record);
    const Ability *ability =
        record->word ? findData(lines->content, CATALOGUE_ABILITIES, record->word) : NULL;
    int slot = unit ? abilitySlot(unit, ability) : -1;
    if (slot >= 0) {
        unit->readyAt[slot] = record->value;
    }
}

static void storeDelayedCast(SaveReader *lines, Battle *battle, const SnapshotLine *record)
{
    if (reportIfFault(lines, faultInDelayedCast(battle, &record->delayed))) {
        battle->delayedCasts[battle->delayedCastCount++] = record->delayed;
    }
}

static void storeWaiting(SaveReader *lines, Battle *battle, const SnapshotLine *record)
{
    const Spawn *spawn = &record->spawn;
    Event queue = {.kind = EVENT_QUEUE,
                   .entity = NO_ENTITY,
                   .spawn.type = spawn->type,
                   .spawn.at = spawn->at,
                   .spawn.side = spawn->side,
                   .spawn.status = spawn->status};
    reportIfFault(lines, validateAndApplyEvent(battle, &queue));
}

static void storeExplored(SaveReader *lines, Battle *battle, const SnapshotLine *record)
{
    const Map *map = battle->map;
    int row[MAX_MAP_SIZE];
    if (reportIfFault(lines, record->index < map->height ? NULL : "the map has no such row") &&
        scanRuns(lines, record->word, row, map->width, COUNT_OF(EXPLORED_BITS))) {
        for (int x = 0; x < map->width; x++) {
            battle->tiles.items[tileIndex(map, (Point){x, record->index})] = EXPLORED_BITS[row[x]];
        }
    }
}

static const struct {
    const char *word;
    const Column *columns;
    void (*store)(SaveReader *lines, Battle *battle, const SnapshotLine *record);
} LINE_KINDS[] = {{"entity", ENTITY_COLUMNS, storeEntity},
                  {"explored", EXPLORED_COLUMNS, storeExplored},
                  {"status", STATUS_COLUMNS, storeStatus},
                  {"cooldown", COOLDOWN_COLUMNS, storeCooldown},
                  {"strike", DELAYED_CAST_COLUMNS, storeDelayedCast},
                  {"tally", STATS_COLUMNS, storeStats},
                  {"goal", OBJECTIVE_COLUMNS, storeObjective},
                  {"fired", FIRED_COLUMNS, storeFired},
                  {"waiting", WAITING_COLUMNS, storeWaiting}};

/* Returns false if the line is no part of a snapshot. */
static bool scanSnapshotLine(SaveReader *lines, Battle *battle)
{
    for (int i = 0; i < COUNT_OF(LINE_KINDS); i++) {
        if (isAtLine(lines, LINE_KINDS[i].word)) {
            SnapshotLine record = {0};
            if (scanColumns(lines, LINE_KINDS[i].columns, &record)) {
                LINE_KINDS[i].store(lines, battle, &record);
            }
            return true;
        }
    }
    return false;
}

static void copyFromBase(Battle *battle, const Battle *base)
{
    ARRAY_RESERVE(&battle->entities, battle->entities.count);
    for (EntityId id = 0; id < battle->entities.count; id++) {
        battle->entities.items[id] =
            base && id < base->entities.count ? *entityOf(base, id) : (Entity){0};
    }
    battle->tiles.count = tileCount(battle->map);
    ARRAY_RESERVE(&battle->tiles, battle->tiles.count);
    for (int i = 0; i < battle->tiles.count; i++) {
        battle->tiles.items[i] = base ? base->tiles.items[i] & EXPLORED : 0;
    }
}

/* Returns false if an entity was never given. */
static bool computeDerivedState(Battle *battle)
{
    for (int i = 0; i < battle->tiles.count; i++) {
        battle->tiles.items[i] |= battle->map->tiles[i]->blocksSight ? TILE_OPAQUE : 0;
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (!entity->type) {
            return false;
        }
        if (isUnit(entity)) {
            battle->stats[entity->side].alive++;
        } else if (isObject(entity) && entity->type->blocksSight) {
            battle->tiles.items[tileIndex(battle->map, entity->at)] |= TILE_OPAQUE;
        }
    }
    clampBattle(battle);
    return true;
}

bool scanSnapshot(SaveReader *lines, const Map *map, const Battle *base, Battle *battle)
{
    *battle = (Battle){.map = map, .rules = &lines->content->rules};
    if (!reportIfFault(lines, isAtLine(lines, "snapshot") ? NULL : "a snapshot is missing") ||
        !scanColumns(lines, BATTLE_COLUMNS, battle)) {
        return false;
    }
    copyFromBase(battle, base);
    do {
        nextLine(lines);
    } while (scanSnapshotLine(lines, battle));
    return !lines->failed &&
           reportIfFault(lines, computeDerivedState(battle) ? NULL : "a snapshot lacks an entity");
}
