/* The lines of a snapshot, which snapshot_writer.c writes and snapshot_reader.c reads.
 *
 * A snapshot lists only the entities and explored rows that differ from its base, the snapshot
 * before it. An entity's line is followed by the lines of its statuses, cooldowns, variables and
 * beliefs, and entities come in the order of their ids. Derived values, such as stats and which
 * tiles block sight, are computed again on loading, so that they agree with the current data. */
#pragma once

#include "save/format/sections.h"

/* The first line. */
typedef struct SnapshotHeader {
    Battle battle; /* only its single values */
    int entityCount;
    bool sameTerrain; /* its terrain changes are those of the base */
    int lastHitTurn;  /* format 1 only */
} SnapshotHeader;

/* An entity's line has the type that each of the first two teams knows it as. */
enum { TEAMS_ON_ENTITY_LINE = 2 };

/* The values of any later line. Each kind of line uses only some of the members. */
typedef struct SnapshotLine {
    int index, value;
    Side side;
    const char *word;
    Entity entity;
    int fullHp;
    const EntityType *knownAs[TEAMS_ON_ENTITY_LINE];
    Belief belief;
    Attachment attachment;
    Variable variable;
    DelayedCast delayed; /* `from` is NOWHERE if it is the same as `at` */
    Spawn spawn;
    Choice choice;
    Point at;
    Ground ground;
    const Terrain *beneath; /* NULL for the map's own */
    SideStats stats;
    TeamState team;
} SnapshotLine;

static const Point NOWHERE = {-1, -1};

typedef enum SnapshotLineKind {
    LINE_ENTITY,
    LINE_BELIEF,
    LINE_EXPLORED,
    LINE_STATUS,
    LINE_COOLDOWN,
    LINE_VARIABLE,
    LINE_STATS,
    LINE_OBJECTIVE,
    LINE_FIRED,
    LINE_DELAYED_CAST,
    LINE_WAITING,
    LINE_CHOICE,
    LINE_TILE,
    LINE_TILE_SEEN,
    SNAPSHOT_LINE_COUNT
} SnapshotLineKind;

typedef struct SnapshotLineFormat {
    const char *word;
    const Column *columns;
} SnapshotLineFormat;

extern const Column SNAPSHOT_HEADER_COLUMNS[];
extern const SnapshotLineFormat SNAPSHOT_LINES[SNAPSHOT_LINE_COUNT];

/* What a team believes of an entity unless a `belief` line says otherwise. `knownAs` is from the
 * entity's line, and may be NULL. */
Belief usualBelief(const Battle *battle, Team team, EntityId id, const EntityType *knownAs);
/* The explored bits of every tile, where a snapshot with no base has no row. */
TileBits usualExploredBits(const Map *map);
