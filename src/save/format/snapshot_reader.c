/* Reads a snapshot, as snapshot_lines.h describes. Each line is checked before it is stored, so
 * the battle is safe to query throughout, with the entities that have been read so far. What
 * involves several lines is checked at the end. */
#include <string.h>

#include "save/format/format_1.h"
#include "save/format/snapshot_lines.h"

typedef struct SnapshotScan {
    SaveReader *lines;
    Battle *battle;
    const Battle *base; /* may be NULL */
    int entityCount;
    ARRAY(int) savedFullHp; /* of each entity */
} SnapshotScan;

static bool require(SnapshotScan *scan, bool holds, const char *otherwise)
{
    return reportIfFault(scan->lines, holds ? NULL : otherwise);
}

static bool isTeam(const Battle *battle, Side side)
{
    return side != SIDE_NONE && battle->map->teams[side] == side;
}

static void addEntity(SnapshotScan *scan, const Entity *entity, int fullHp)
{
    ARRAY_PUSH(&scan->battle->entities, *entity);
    ARRAY_PUSH(&scan->savedFullHp, fullHp);
    resetBeliefs(scan->battle, scan->battle->entities.count - 1);
}

static void copyEntityFromBase(SnapshotScan *scan, EntityId id)
{
    const Battle *base = scan->base;
    Battle *battle = scan->battle;
    addEntity(scan, entityOf(base, id), statOf(entityOf(base, id), STAT_HP));
    AttachmentList attachments = attachmentsOf(base, id);
    for (int i = 0; i < attachments.count; i++) {
        ARRAY_PUSH(&battle->attachments, attachments.items[i]);
    }
    VariableList variables = variablesOf(base, id);
    for (int i = 0; i < variables.count; i++) {
        ARRAY_PUSH(&battle->variables, variables.items[i]);
    }
    for (Side side = 0; side < battle->map->sideCount; side++) {
        *editBelief(battle, side, id) = *beliefOf(base, side, id);
    }
}

/* Takes the entities below `end` that have had no line from the base. */
static bool fillEntitiesUpTo(SnapshotScan *scan, EntityId end)
{
    EntityId next = scan->battle->entities.count;
    bool available = next >= end || (scan->base && end <= scan->base->entities.count);
    for (; available && next < end; next++) {
        copyEntityFromBase(scan, next);
    }
    return require(scan, available, "a snapshot lacks an entity") &&
           require(scan, scan->battle->variables.count <= MAX_VARIABLES,
                   "a snapshot has too many variables");
}

static void storeEntity(SnapshotScan *scan, const SnapshotLine *line)
{
    Battle *battle = scan->battle;
    EntityId id = line->index;
    if (!require(scan, id < scan->entityCount, "the battle has no such entity") ||
        !require(scan, id >= battle->entities.count, "the entities are out of order") ||
        !reportIfFault(scan->lines, faultInEntity(battle->map, &line->entity)) ||
        !fillEntitiesUpTo(scan, id)) {
        return;
    }
    addEntity(scan, &line->entity, line->fullHp);
    for (Team team = 0; team < battle->map->sideCount; team++) {
        if (isTeam(battle, team)) {
            *editBelief(battle, team, id) = usualBelief(
                battle, team, id, team < TEAMS_ON_ENTITY_LINE ? line->knownAs[team] : NULL);
        }
    }
    if (scan->lines->format == 1) {
        migrateEntityBeliefs(battle, id, line->belief.lastKnown);
    }
}

/* False, having reported it, if the line is about something else. */
static bool requireUnit(SnapshotScan *scan, EntityId id)
{
    const Battle *battle = scan->battle;
    return require(scan,
                   id < battle->entities.count && entityOf(battle, id)->type->kind == KIND_UNIT,
                   "the battle has no such unit");
}

static void storeBelief(SnapshotScan *scan, const SnapshotLine *line)
{
    if (require(scan, line->index < scan->battle->entities.count,
                "the battle has no such entity") &&
        require(scan, isTeam(scan->battle, line->side), "the battle has no such team")) {
        *editBelief(scan->battle, line->side, line->index) = line->belief;
    }
}

static void storeStatus(SnapshotScan *scan, const SnapshotLine *line)
{
    Attachment attachment = line->attachment;
    Battle *battle = scan->battle;
    if (requireUnit(scan, attachment.owner) &&
        /* Format 1 kept the statuses of the dead, which its migration drops. */
        require(scan, scan->lines->format == 1 || !entityOf(battle, attachment.owner)->gone,
                "a unit that is gone cannot have a status") &&
        require(scan,
                attachment.status && !findAttachment(battle, attachment.owner, attachment.status),
                "this status is missing or is given twice") &&
        (scan->lines->format != 1 || migrateAttachment(battle, &attachment, line->value))) {
        putAttachment(battle, &attachment);
    }
}

/* The ability is found by its id, as the unit's list may have changed. One that it no longer has
 * is ignored. */
static void storeCooldown(SnapshotScan *scan, const SnapshotLine *line)
{
    if (requireUnit(scan, line->index) && line->word) {
        Entity *unit = &scan->battle->entities.items[line->index];
        int slot =
            abilitySlot(unit, findData(scan->lines->content, CATALOGUE_ABILITIES, line->word));
        if (slot >= 0) {
            unit->readyAt[slot] = line->value;
        }
    }
}

static void storeVariable(SnapshotScan *scan, const SnapshotLine *line)
{
    const Variable *variable = &line->variable;
    Event set = {.kind = EVENT_SET, .entity = variable->owner, .set.value = variable->value};
    memcpy(set.set.name, variable->name, NAME_SIZE);
    if (require(scan, !faultInEvent(scan->battle, &set),
                "a variable needs a name, an owner and room in the list")) {
        putVariable(scan->battle, variable->owner, variable->name, variable->value);
    }
}

static void storeStats(SnapshotScan *scan, const SnapshotLine *line)
{
    if (require(scan, line->side != SIDE_NONE, "the battle has no such side")) {
        scan->battle->stats[line->side] = line->stats;
        scan->battle->teams[line->side] = line->team;
    }
}

static void storeObjective(SnapshotScan *scan, const SnapshotLine *line)
{
    require(scan, line->index < scan->battle->map->mission.objectives.count,
            "the map has no such objective");
    scan->battle->objectives[line->index] = (uint8_t)line->value;
}

static void storeFired(SnapshotScan *scan, const SnapshotLine *line)
{
    require(scan, line->index < scan->battle->map->mission.triggers.count,
            "the map has no such trigger");
    scan->battle->fired[line->index] = (uint16_t)line->value;
}

static void storeDelayedCast(SnapshotScan *scan, const SnapshotLine *line)
{
    Battle *battle = scan->battle;
    DelayedCast delayed = line->delayed;
    delayed.from = samePoint(delayed.from, NOWHERE) ? delayed.at : delayed.from;
    if (fillEntitiesUpTo(scan, scan->entityCount) &&
        reportIfFault(scan->lines, faultInDelayedCast(battle, &delayed))) {
        ARRAY_PUSH(&battle->delayedCasts, delayed);
    }
}

static void storeWaiting(SnapshotScan *scan, const SnapshotLine *line)
{
    Event queue = {.kind = EVENT_QUEUE, .entity = NO_ENTITY, .spawn = line->spawn};
    reportIfFault(scan->lines, validateAndApplyEvent(scan->battle, &queue));
}

/* A choice that the mission no longer has could never be answered, so it is dropped. */
static void storeChoice(SnapshotScan *scan, const SnapshotLine *line)
{
    Event ask = {.kind = EVENT_ASK, .entity = NO_ENTITY, .choice = line->choice};
    if (fillEntitiesUpTo(scan, scan->entityCount) &&
        isMissionChoice(&scan->battle->map->mission, &line->choice)) {
        reportIfFault(scan->lines, validateAndApplyEvent(scan->battle, &ask));
    }
}

static void storeTile(SnapshotScan *scan, const SnapshotLine *line)
{
    Battle *battle = scan->battle;
    if (!require(scan, insideMap(battle->map, line->at), "this tile is outside the map") ||
        !require(scan, line->ground.terrain, "this tile has no terrain")) {
        return;
    }
    TerrainChange *change = editTerrain(battle, line->at);
    change->now = line->ground;
    change->beneath = line->beneath ? line->beneath : startingTerrainAt(battle->map, line->at);
    for (Team team = 0; team < battle->map->sideCount; team++) {
        if (isTeam(battle, team)) {
            change->known[team] = line->ground;
        }
    }
}

static void storeTileSeen(SnapshotScan *scan, const SnapshotLine *line)
{
    Battle *battle = scan->battle;
    if (require(scan, insideMap(battle->map, line->at), "this tile is outside the map") &&
        require(scan, line->ground.terrain, "this tile has no terrain") &&
        require(scan, isTeam(battle, line->side), "the battle has no such team")) {
        editTerrain(battle, line->at)->known[line->side] = line->ground;
    }
}

static void storeExplored(SnapshotScan *scan, const SnapshotLine *line)
{
    const Map *map = scan->battle->map;
    int row[MAX_MAP_SIZE];
    if (require(scan, line->index < map->height, "the map has no such row") &&
        scanRuns(scan->lines, line->word, row, map->width, TILE_EXPLORED_BY_ALL + 1)) {
        TileBits *tiles = &scan->battle->tiles.items[tileIndex(map, (Point){0, line->index})];
        int usual = usualExploredBits(map);
        for (int x = 0; x < map->width; x++) {
            tiles[x] = (TileBits)((tiles[x] & ~TILE_EXPLORED_BY_ALL) | row[x] | usual);
        }
    }
}

static void (*const STORES[SNAPSHOT_LINE_COUNT])(SnapshotScan *scan, const SnapshotLine *line) = {
    [LINE_ENTITY] = storeEntity,     [LINE_BELIEF] = storeBelief,
    [LINE_EXPLORED] = storeExplored, [LINE_STATUS] = storeStatus,
    [LINE_COOLDOWN] = storeCooldown, [LINE_VARIABLE] = storeVariable,
    [LINE_STATS] = storeStats,       [LINE_OBJECTIVE] = storeObjective,
    [LINE_FIRED] = storeFired,       [LINE_DELAYED_CAST] = storeDelayedCast,
    [LINE_WAITING] = storeWaiting,   [LINE_CHOICE] = storeChoice,
    [LINE_TILE] = storeTile,         [LINE_TILE_SEEN] = storeTileSeen};

/* Returns false if the line is no part of a snapshot. */
static bool scanSnapshotLine(SnapshotScan *scan)
{
    for (int kind = 0; kind < SNAPSHOT_LINE_COUNT; kind++) {
        if (isAtLine(scan->lines, SNAPSHOT_LINES[kind].word)) {
            SnapshotLine line = {0};
            if (scanColumns(scan->lines, SNAPSHOT_LINES[kind].columns, &line)) {
                STORES[kind](scan, &line);
            }
            return true;
        }
    }
    return false;
}

static void startTiles(Battle *battle, const Battle *base, bool sameTerrain)
{
    battle->tiles.count = tileCount(battle->map);
    ARRAY_RESERVE(&battle->tiles, battle->tiles.count);
    TileBits usual = usualExploredBits(battle->map);
    for (int i = 0; i < battle->tiles.count; i++) {
        battle->tiles.items[i] = base ? base->tiles.items[i] & TILE_EXPLORED_BY_ALL : usual;
    }
    for (int i = 0; base && sameTerrain && i < base->changes.count; i++) {
        *editTerrain(battle, base->changes.items[i].at) = base->changes.items[i];
    }
}

/* If an entity's full health has changed since the save, it keeps the damage that it has taken, and
 * so does an object as each team remembers it. */
static void keepDamageTaken(SnapshotScan *scan)
{
    Battle *battle = scan->battle;
    for (EntityId id = 0; id < scan->savedFullHp.count; id++) {
        Entity *entity = &battle->entities.items[id];
        int fullHp = statOf(entity, STAT_HP);
        int gained = fullHp - scan->savedFullHp.items[id];
        entity->hp += entity->gone ? 0 : gained;
        for (Team team = 0; team < battle->map->sideCount && gained != 0; team++) {
            Belief *belief = editBelief(battle, team, id);
            if (isTeam(battle, team) && belief->type == entity->type &&
                entity->type->kind == KIND_OBJECT) {
                belief->hp = clampInt(belief->hp + gained, minInt(1, fullHp), fullHp);
            }
        }
    }
    clampBattle(battle);
}

static bool finishSnapshot(SnapshotScan *scan, const SnapshotHeader *header)
{
    Battle *battle = scan->battle;
    if (!fillEntitiesUpTo(scan, scan->entityCount)) {
        return false;
    }
    if (scan->lines->format == 1) {
        migrateSnapshot(battle, header->lastHitTurn);
    }
    refreshBattle(battle);
    keepDamageTaken(scan);
    for (Team team = 0; team < battle->map->sideCount; team++) {
        reportIfFault(scan->lines, isTeam(battle, team) ? faultInBeliefs(battle, team) : NULL);
    }
    bool mayOpen = battle->turn % battle->map->sideCount == SIDE_WIZARDS &&
                   battle->opening < battle->map->sideCount;
    reportIfFault(scan->lines, battle->opening == 0 || mayOpen
                                   ? NULL
                                   : "an opening must be a side's, in the wizards' turn");
    return !scan->lines->failed &&
           reportIfFault(scan->lines, faultInOutcome(battle->outcome, battle->winner));
}

bool scanSnapshot(SaveReader *lines, const Map *map, const Battle *base, Battle *battle)
{
    SnapshotHeader header = {.battle = {.map = map, .rules = &lines->content->rules}};
    bool good =
        reportIfFault(lines, isAtLine(lines, "snapshot") ? NULL : "a snapshot is missing") &&
        scanColumns(lines, SNAPSHOT_HEADER_COLUMNS, &header);
    *battle = header.battle;
    if (!good) {
        return false;
    }
    startTiles(battle, base, header.sameTerrain);
    SnapshotScan scan = {lines, battle, base, .entityCount = header.entityCount};
    do {
        nextLine(lines);
    } while (scanSnapshotLine(&scan));
    good = !lines->failed && finishSnapshot(&scan, &header);
    ARRAY_FREE(&scan.savedFullHp);
    return good;
}
