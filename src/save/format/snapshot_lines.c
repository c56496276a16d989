/* Snapshots. Whatever follows from the rest, such as who is alive and which tiles block sight, is
 * worked out again on loading, so that it agrees with the data as that is then. */
#include <string.h>

#include "content/definitions/fields.h"
#include "save/format/sections.h"

enum { EXPLORED = TILE_EXPLORED_BY_WIZARDS | TILE_EXPLORED_BY_GHOSTS };

/* What the letters a to d stand for in an explored row. */
static const uint8_t EXPLORERS[] = {0, TILE_EXPLORED_BY_WIZARDS, TILE_EXPLORED_BY_GHOSTS, EXPLORED};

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

/* Every line but the first is one of these, of which each kind of line uses a part. */
typedef struct Part {
    int index, value;
    const char *word;
    Entity entity;
    int fullHp;
    ActiveStatus status;
    DelayedCast delayed;
    Spawn spawn;
    SideStats stats;
} Part;

#define ALWAYS .rare = false
#define BATTLE_COLUMN(Type, member, kind, key, ...) \
    COLUMN(key, COLUMN_##kind, Battle, member, __VA_ARGS__),
#define ENTITY_COLUMN(Type, member, kind, key, ...) \
    COLUMN(key, COLUMN_##kind, Part, entity.member, __VA_ARGS__),

static const Column BATTLE_COLUMNS[] = {
    COLUMN("entities", COLUMN_INT, Battle, entities.count, BETWEEN(0, MAX_ENTITIES)),
    BATTLE_MEMBERS(BATTLE_COLUMN) COLUMN("dice", COLUMN_BIG, Battle, dice.key),
    COLUMN("dice_drawn", COLUMN_BIG, Battle, dice.drawn),
    COLUMN("whim", COLUMN_BIG, Battle, aiRandom.key),
    COLUMN("whim_drawn", COLUMN_BIG, Battle, aiRandom.drawn),
    {0}};

static const Column STATS_COLUMNS[] = {
    COLUMN("side", COLUMN_CHOICE, Part, index, .names = SIDE_NAMES),
    COLUMN("moves", COLUMN_INT, Part, stats.moves, COUNT),
    COLUMN("casts", COLUMN_INT, Part, stats.casts, COUNT),
    COLUMN("shots", COLUMN_INT, Part, stats.shots, BETWEEN(0, LARGEST_AMOUNT * 10)),
    COLUMN("hits", COLUMN_INT, Part, stats.hits, BETWEEN(0, LARGEST_AMOUNT * 10)),
    COLUMN("pickups", COLUMN_INT, Part, stats.pickups, COUNT),
    COLUMN("explored", COLUMN_INT, Part, stats.explored, BETWEEN(0, LARGEST_AMOUNT)),
    {0}};

static const Column GOAL_COLUMNS[] = {
    COLUMN("number", COLUMN_INT, Part, index, BETWEEN(0, MAX_OBJECTIVES - 1)),
    COLUMN("state", COLUMN_CHOICE, Part, value, .names = STATE_NAMES),
    {0}};

static const Column FIRED_COLUMNS[] = {
    COLUMN("number", COLUMN_INT, Part, index, BETWEEN(0, MAX_TRIGGERS - 1)),
    COLUMN("times", COLUMN_INT, Part, value, BETWEEN(0, UINT16_MAX)),
    {0}};

static const Column ENTITY_COLUMNS[] = {
    COLUMN("id", COLUMN_INT, Part, index, ANY_ENTITY),
    ENTITY_MEMBERS(ENTITY_COLUMN) COLUMN("of", COLUMN_INT, Part, fullHp, BETWEEN(0, MOST_HP), RARE),
    COLUMN("wizards", COLUMN_TYPE, Part, entity.knownAs[SIDE_WIZARDS]),
    COLUMN("ghosts", COLUMN_TYPE, Part, entity.knownAs[SIDE_GHOSTS]),
    COLUMN("lead", COLUMN_FLAG, Part, entity.lastKnown.active),
    COLUMN("heard", COLUMN_FLAG, Part, entity.lastKnown.heard),
    COLUMN("lead_at", COLUMN_POINT, Part, entity.lastKnown.at, RARE),
    COLUMN("lead_turn", COLUMN_INT, Part, entity.lastKnown.turn, COUNT, RARE),
    {0}};

static const Column STATUS_COLUMNS[] = {
    COLUMN("id", COLUMN_INT, Part, index, ANY_ENTITY),
    COLUMN("slot", COLUMN_INT, Part, value, BETWEEN(0, MAX_STATUSES - 1)),
    COLUMN("status", COLUMN_STATUS, Part, status.status),
    COLUMN("until", COLUMN_INT, Part, status.until, COUNT),
    COLUMN("absorb", COLUMN_INT, Part, status.absorb, BETWEEN(-LARGEST_AMOUNT, LARGEST_AMOUNT),
           RARE),
    {0}};

static const Column COOLDOWN_COLUMNS[] = {COLUMN("id", COLUMN_INT, Part, index, ANY_ENTITY),
                                          COLUMN("ability", COLUMN_WORD, Part, word),
                                          COLUMN("until", COLUMN_INT, Part, value, COUNT),
                                          {0}};

static const Column DELAYED_CAST_COLUMNS[] = {
    COLUMN("ability", COLUMN_ABILITY, Part, delayed.ability),
    COLUMN("caster", COLUMN_INT, Part, delayed.caster, ANY_ENTITY),
    COLUMN("side", COLUMN_CHOICE, Part, delayed.side, .names = SIDE_NAMES),
    COLUMN("at", COLUMN_POINT, Part, delayed.at),
    COLUMN("turn", COLUMN_INT, Part, delayed.turn, COUNT),
    {0}};

static const Column WAITING_COLUMNS[] = {
    COLUMN("type", COLUMN_TYPE, Part, spawn.type),
    COLUMN("at", COLUMN_POINT, Part, spawn.at),
    COLUMN("side", COLUMN_CHOICE, Part, spawn.side, .names = OWNER_NAMES),
    COLUMN("status", COLUMN_STATUS, Part, spawn.status),
    {0}};

static const Column EXPLORED_COLUMNS[] = {
    COLUMN("y", COLUMN_INT, Part, index, BETWEEN(0, MAX_MAP_SIZE - 1)),
    COLUMN("runs", COLUMN_WORD, Part, word),
    {0}};

static bool sameEntity(const Entity *a, const Entity *b)
{
    bool same = memcmp(a->readyAt, b->readyAt, sizeof a->readyAt) == 0;
    for (int i = 0; i < MAX_STATUSES && same; i++) {
        same = sameColumns(STATUS_COLUMNS, &(Part){.status = a->statuses[i]},
                           &(Part){.status = b->statuses[i]});
    }
    return same && sameColumns(ENTITY_COLUMNS, &(Part){.entity = *a}, &(Part){.entity = *b});
}

static void putEntity(SaveWriter *writer, EntityId id, const Entity *entity)
{
    putLine(writer, "entity", ENTITY_COLUMNS,
            &(Part){.index = id, .entity = *entity, .fullHp = entity->type->hp});
    for (int slot = 0; slot < MAX_STATUSES; slot++) {
        if (entity->statuses[slot].status) {
            putLine(writer, "status", STATUS_COLUMNS,
                    &(Part){.index = id, .value = slot, .status = entity->statuses[slot]});
        }
    }
    for (int slot = 0; slot < entity->type->abilities.count; slot++) {
        if (entity->readyAt[slot] != 0) {
            putLine(writer, "cooldown", COOLDOWN_COLUMNS,
                    &(Part){.index = id,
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
                &(Part){.index = y, .word = packRuns(writer, row, battle->map->width)});
    }
}

void putSnapshot(SaveWriter *writer, const Battle *battle, const Battle *base)
{
    putLine(writer, "snapshot", BATTLE_COLUMNS, battle);
    for (int side = 0; side < SIDE_COUNT; side++) {
        putLine(writer, "tally", STATS_COLUMNS,
                &(Part){.index = side, .stats = battle->stats[side]});
    }
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        putLine(writer, "goal", GOAL_COLUMNS, &(Part){.index = i, .value = battle->objectives[i]});
    }
    for (int i = 0; i < battle->map->mission.triggers.count; i++) {
        if (battle->fired[i] > 0) {
            putLine(writer, "fired", FIRED_COLUMNS, &(Part){.index = i, .value = battle->fired[i]});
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
                &(Part){.delayed = battle->delayedCasts[i]});
    }
    for (int i = 0; i < battle->waiting.count; i++) {
        putLine(writer, "waiting", WAITING_COLUMNS, &(Part){.spawn = battle->waiting.items[i]});
    }
    for (int y = 0; y < battle->map->height; y++) {
        putExplored(writer, battle, base, y);
    }
}

static void takeStats(SaveReader *lines, Battle *battle, const Part *part)
{
    (void)lines;
    battle->stats[part->index] = part->stats;
}

static void takeGoal(SaveReader *lines, Battle *battle, const Part *part)
{
    bool exists = part->index < battle->map->mission.objectives.count;
    acceptUnless(lines, exists ? NULL : "the map has no such objective");
    battle->objectives[part->index] = (uint8_t)part->value;
}

static void takeFired(SaveReader *lines, Battle *battle, const Part *part)
{
    bool exists = part->index < battle->map->mission.triggers.count;
    acceptUnless(lines, exists ? NULL : "the map has no such trigger");
    battle->fired[part->index] = (uint16_t)part->value;
}

static void takeEntity(SaveReader *lines, Battle *battle, const Part *part)
{
    const char *fault = part->index < battle->entities.count
                            ? faultInEntity(battle->map, &part->entity)
                            : "the battle has no such entity";
    if (acceptUnless(lines, fault)) {
        Entity *entity = &battle->entities.items[part->index];
        *entity = part->entity;
        entity->hp = maxInt(0, entity->hp + entity->type->hp - part->fullHp);
    }
}

/* NULL, having reported it, if the line is about something else. */
static Entity *unitFor(SaveReader *lines, Battle *battle, const Part *part)
{
    const EntityType *type =
        part->index < battle->entities.count ? entityOf(battle, part->index)->type : NULL;
    bool exists = type && type->kind == KIND_UNIT;
    acceptUnless(lines, exists ? NULL : "the battle has no such unit");
    return exists ? &battle->entities.items[part->index] : NULL;
}

static void takeStatus(SaveReader *lines, Battle *battle, const Part *part)
{
    Entity *unit = unitFor(lines, battle, part);
    if (unit) {
        bool fits = part->status.status && statusSlot(unit, part->status.status) < 0;
        acceptUnless(lines, fits ? NULL : "this status is missing or is given twice");
        unit->statuses[part->value] = part->status;
    }
}

/* By its id, as the unit's list may have changed. One that it has lost is passed over. */
static void takeCooldown(SaveReader *lines, Battle *battle, const Part *part)
{
    Entity *unit = unitFor(lines, battle, part);
    const Ability *ability =
        part->word ? findData(lines->content, CATALOGUE_ABILITIES, part->word) : NULL;
    int slot = unit ? abilitySlot(unit, ability) : -1;
    if (slot >= 0) {
        unit->readyAt[slot] = part->value;
    }
}

static void takeDelayedCast(SaveReader *lines, Battle *battle, const Part *part)
{
    if (acceptUnless(lines, faultInDelayedCast(battle, &part->delayed))) {
        battle->delayedCasts[battle->delayedCastCount++] = part->delayed;
    }
}

static void takeWaiting(SaveReader *lines, Battle *battle, const Part *part)
{
    const Spawn *spawn = &part->spawn;
    Event queue = {.kind = EVENT_QUEUE,
                   .entity = NO_ENTITY,
                   .spawn.type = spawn->type,
                   .spawn.at = spawn->at,
                   .spawn.side = spawn->side,
                   .spawn.status = spawn->status};
    acceptUnless(lines, faultInApplying(battle, &queue));
}

static void takeExplored(SaveReader *lines, Battle *battle, const Part *part)
{
    const Map *map = battle->map;
    int row[MAX_MAP_SIZE];
    if (acceptUnless(lines, part->index < map->height ? NULL : "the map has no such row") &&
        scanRuns(lines, part->word, row, map->width, COUNT_OF(EXPLORERS))) {
        for (int x = 0; x < map->width; x++) {
            battle->tiles.items[tileIndex(map, (Point){x, part->index})] = EXPLORERS[row[x]];
        }
    }
}

static const struct {
    const char *word;
    const Column *columns;
    void (*take)(SaveReader *lines, Battle *battle, const Part *part);
} PARTS[] = {{"entity", ENTITY_COLUMNS, takeEntity},
             {"explored", EXPLORED_COLUMNS, takeExplored},
             {"status", STATUS_COLUMNS, takeStatus},
             {"cooldown", COOLDOWN_COLUMNS, takeCooldown},
             {"strike", DELAYED_CAST_COLUMNS, takeDelayedCast},
             {"tally", STATS_COLUMNS, takeStats},
             {"goal", GOAL_COLUMNS, takeGoal},
             {"fired", FIRED_COLUMNS, takeFired},
             {"waiting", WAITING_COLUMNS, takeWaiting}};

/* Returns false if the line is no part of a snapshot. */
static bool scanPart(SaveReader *lines, Battle *battle)
{
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        if (isAtLine(lines, PARTS[i].word)) {
            Part part = {0};
            if (scanColumns(lines, PARTS[i].columns, &part)) {
                PARTS[i].take(lines, battle, &part);
            }
            return true;
        }
    }
    return false;
}

static void startFrom(Battle *battle, const Battle *base)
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
static bool workOutTheRest(Battle *battle)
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
    if (!acceptUnless(lines, isAtLine(lines, "snapshot") ? NULL : "a snapshot is missing") ||
        !scanColumns(lines, BATTLE_COLUMNS, battle)) {
        return false;
    }
    startFrom(battle, base);
    do {
        nextLine(lines);
    } while (scanPart(lines, battle));
    return !lines->failed &&
           acceptUnless(lines, workOutTheRest(battle) ? NULL : "a snapshot lacks an entity");
}
