/* Writes a snapshot, as snapshot_lines.h describes. */
#include <assert.h>
#include <string.h>

#include "save/format/snapshot_lines.h"

static void put(SaveWriter *writer, SnapshotLineKind kind, const SnapshotLine *line)
{
    putLine(writer, SNAPSHOT_LINES[kind].word, SNAPSHOT_LINES[kind].columns, line);
}

static bool leadsTeam(const Battle *battle, Side side)
{
    return battle->map->teams[side] == side;
}

static SnapshotLine entityLine(const Battle *battle, EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    SnapshotLine line = {.index = id, .entity = *entity, .fullHp = statOf(entity, STAT_HP)};
    for (Team team = 0; team < TEAMS_ON_ENTITY_LINE; team++) {
        line.knownAs[team] = leadsTeam(battle, team) ? typeKnownBy(battle, team, id) : NULL;
    }
    return line;
}

static bool sameLine(SnapshotLineKind kind, const SnapshotLine *a, const SnapshotLine *b)
{
    return sameColumns(SNAPSHOT_LINES[kind].columns, a, b);
}

static bool sameBelief(const Belief *a, const Belief *b)
{
    return sameLine(LINE_BELIEF, &(SnapshotLine){.belief = *a}, &(SnapshotLine){.belief = *b});
}

static bool sameAttachments(AttachmentList a, AttachmentList b)
{
    bool same = a.count == b.count;
    for (int i = 0; i < a.count && same; i++) {
        same = sameLine(LINE_STATUS, &(SnapshotLine){.attachment = a.items[i]},
                        &(SnapshotLine){.attachment = b.items[i]});
    }
    return same;
}

static bool sameEntity(const Battle *a, const Battle *b, EntityId id)
{
    SnapshotLine first = entityLine(a, id);
    SnapshotLine second = entityLine(b, id);
    bool same =
        sameLine(LINE_ENTITY, &first, &second) &&
        memcmp(first.entity.readyAt, second.entity.readyAt, sizeof first.entity.readyAt) == 0;
    for (Side side = 0; side < a->map->sideCount && same; side++) {
        same = sameBelief(beliefOf(a, side, id), beliefOf(b, side, id));
    }
    return same && sameAttachments(attachmentsOf(a, id), attachmentsOf(b, id)) &&
           sameVariables(variablesOf(a, id), variablesOf(b, id));
}

static void putVariables(SaveWriter *writer, const Battle *battle, EntityId owner)
{
    VariableList variables = variablesOf(battle, owner);
    for (int i = 0; i < variables.count; i++) {
        put(writer, LINE_VARIABLE, &(SnapshotLine){.variable = variables.items[i]});
    }
}

static void putBeliefs(SaveWriter *writer, const Battle *battle, const SnapshotLine *entity)
{
    for (Team team = 0; team < battle->map->sideCount; team++) {
        const Belief *belief = beliefOf(battle, team, entity->index);
        Belief usual = usualBelief(battle, team, entity->index,
                                   team < TEAMS_ON_ENTITY_LINE ? entity->knownAs[team] : NULL);
        if (leadsTeam(battle, team) && !sameBelief(belief, &usual)) {
            put(writer, LINE_BELIEF,
                &(SnapshotLine){.index = entity->index, .side = team, .belief = *belief});
        }
    }
}

static void putEntity(SaveWriter *writer, const Battle *battle, EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    SnapshotLine line = entityLine(battle, id);
    put(writer, LINE_ENTITY, &line);
    AttachmentList attachments = attachmentsOf(battle, id);
    for (int i = 0; i < attachments.count; i++) {
        put(writer, LINE_STATUS, &(SnapshotLine){.attachment = attachments.items[i]});
    }
    for (int slot = 0; slot < entity->type->abilities.count; slot++) {
        if (entity->readyAt[slot] != 0) {
            put(writer, LINE_COOLDOWN,
                &(SnapshotLine){.index = id,
                                .word = entity->type->abilities.items[slot]->id,
                                .value = entity->readyAt[slot]});
        }
    }
    putVariables(writer, battle, id);
    putBeliefs(writer, battle, &line);
}

static void putProgress(SaveWriter *writer, const Battle *battle)
{
    for (Side side = 0; side < battle->map->sideCount; side++) {
        put(writer, LINE_STATS,
            &(SnapshotLine){
                .side = side, .stats = battle->stats[side], .team = battle->teams[side]});
    }
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        put(writer, LINE_OBJECTIVE, &(SnapshotLine){.index = i, .value = battle->objectives[i]});
    }
    for (int i = 0; i < battle->map->mission.triggers.count; i++) {
        if (battle->fired[i] > 0) {
            put(writer, LINE_FIRED, &(SnapshotLine){.index = i, .value = battle->fired[i]});
        }
    }
    putVariables(writer, battle, NO_ENTITY);
}

static void putPending(SaveWriter *writer, const Battle *battle)
{
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        DelayedCast delayed = battle->delayedCasts.items[i];
        delayed.from = samePoint(delayed.from, delayed.at) ? NOWHERE : delayed.from;
        put(writer, LINE_DELAYED_CAST, &(SnapshotLine){.delayed = delayed});
    }
    for (int i = 0; i < battle->waiting.count; i++) {
        put(writer, LINE_WAITING, &(SnapshotLine){.spawn = battle->waiting.items[i]});
    }
    for (int i = 0; i < battle->choiceCount; i++) {
        put(writer, LINE_CHOICE, &(SnapshotLine){.choice = battle->choices[i]});
    }
}

static bool sameTerrain(const Battle *a, const Battle *b)
{
    bool same = a->changes.count == b->changes.count;
    for (int i = 0; i < a->changes.count && same; i++) {
        const TerrainChange *first = &a->changes.items[i];
        const TerrainChange *second = &b->changes.items[i];
        same = samePoint(first->at, second->at) && sameGround(first->now, second->now) &&
               first->beneath == second->beneath;
        for (Team team = 0; team < a->map->sideCount; team++) {
            same &= sameGround(first->known[team], second->known[team]);
        }
    }
    return same;
}

static void putTerrainChange(SaveWriter *writer, const Battle *battle, const TerrainChange *change)
{
    bool isOnMapsOwn = change->beneath == startingTerrainAt(battle->map, change->at);
    put(writer, LINE_TILE,
        &(SnapshotLine){.at = change->at,
                        .ground = change->now,
                        .beneath = isOnMapsOwn ? NULL : change->beneath});
    for (Team team = 0; team < battle->map->sideCount; team++) {
        if (leadsTeam(battle, team) && !sameGround(change->known[team], change->now)) {
            put(writer, LINE_TILE_SEEN,
                &(SnapshotLine){.at = change->at, .side = team, .ground = change->known[team]});
        }
    }
}

static void putExplored(SaveWriter *writer, const Battle *battle, const Battle *base, int y)
{
    int row[MAX_MAP_SIZE];
    int first = tileIndex(battle->map, (Point){0, y});
    int usual = usualExploredBits(battle->map);
    bool differs = false;
    for (int x = 0; x < battle->map->width; x++) {
        row[x] = battle->tiles.items[first + x] & TILE_EXPLORED_BY_ALL;
        differs |= row[x] != (base ? base->tiles.items[first + x] & TILE_EXPLORED_BY_ALL : usual);
    }
    if (differs) {
        put(writer, LINE_EXPLORED,
            &(SnapshotLine){.index = y, .word = packRuns(writer, row, battle->map->width)});
    }
}

void putSnapshot(SaveWriter *writer, const Battle *battle, const Battle *base)
{
    assert(!battle->isView);
    writer->map = battle->map;
    SnapshotHeader header = {.battle = *battle, .entityCount = battle->entities.count};
    header.sameTerrain = base && battle->changes.count > 0 && sameTerrain(battle, base);
    putLine(writer, "snapshot", SNAPSHOT_HEADER_COLUMNS, &header);
    putProgress(writer, battle);
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (!base || id >= base->entities.count || !sameEntity(battle, base, id)) {
            putEntity(writer, battle, id);
        }
    }
    putPending(writer, battle);
    for (int i = 0; i < battle->changes.count && !header.sameTerrain; i++) {
        putTerrainChange(writer, battle, &battle->changes.items[i]);
    }
    for (int y = 0; y < battle->map->height; y++) {
        putExplored(writer, battle, base, y);
    }
}
