#include "save/format/snapshot_lines.h"

#include "content/definitions/fields.h"

const char *const OUTCOME_NAMES[] = {
    [OUTCOME_OPEN] = "open", [OUTCOME_WIZARDS] = "wizards", [OUTCOME_GHOSTS] = "ghosts",
    [OUTCOME_DRAW] = "draw", [OUTCOME_OTHERS] = "others",   NULL};
const char *const STATE_NAMES[] = {[OBJECTIVE_HIDDEN] = "hidden",
                                   [OBJECTIVE_OPEN] = "open",
                                   [OBJECTIVE_DONE] = "done",
                                   [OBJECTIVE_FAILED] = "failed",
                                   NULL};
_Static_assert(COUNT_OF(OUTCOME_NAMES) == OUTCOME_OTHERS + 2, "a name for each, and then NULL");
_Static_assert(COUNT_OF(STATE_NAMES) == OBJECTIVE_FAILED + 2, "a name for each, and then NULL");

#define COUNT BETWEEN(0, LARGEST_COUNT)
#define HIT_POINTS BETWEEN(0, MAX_VALID_HP)
#define ANY_ENTITY BETWEEN(0, MAX_ENTITIES - 1)
#define ALWAYS .rare = false
#define LINE(key, kind, ...) COLUMN(key, COLUMN_##kind, SnapshotLine, __VA_ARGS__)
#define BATTLE_COLUMN(Type, member, kind, key, ...) \
    COLUMN(key, COLUMN_##kind, SnapshotHeader, battle.member, __VA_ARGS__),
#define ENTITY_COLUMN(Type, member, kind, key, ...) LINE(key, kind, entity.member, __VA_ARGS__),
#define LAST_KNOWN_COLUMNS \
    LINE("lead", FLAG, belief.lastKnown.active), LINE("heard", FLAG, belief.lastKnown.heard), \
        LINE("lead_at", POINT, belief.lastKnown.at, RARE), \
        LINE("lead_turn", INT, belief.lastKnown.turn, COUNT, RARE)

const Column SNAPSHOT_HEADER_COLUMNS[] = {
    COLUMN("entities", COLUMN_INT, SnapshotHeader, entityCount, BETWEEN(0, MAX_ENTITIES)),
    BATTLE_MEMBERS(BATTLE_COLUMN) COLUMN("dice", COLUMN_BIG, SnapshotHeader, battle.dice.key),
    COLUMN("dice_drawn", COLUMN_BIG, SnapshotHeader, battle.dice.drawn, RARE),
    COLUMN("whim", COLUMN_BIG, SnapshotHeader, battle.aiRandom.key),
    COLUMN("whim_drawn", COLUMN_BIG, SnapshotHeader, battle.aiRandom.drawn, RARE),
    COLUMN("same_terrain", COLUMN_FLAG, SnapshotHeader, sameTerrain),
    COLUMN("last_blow", COLUMN_INT, SnapshotHeader, lastHitTurn, COUNT, RARE),
    {0}};

/* Only format 1 has a last known position here. */
static const Column ENTITY_COLUMNS[] = {LINE("id", INT, index, ANY_ENTITY),
                                        ENTITY_MEMBERS(ENTITY_COLUMN)
                                            LINE("of", INT, fullHp, HIT_POINTS, RARE),
                                        LINE("wizards", TYPE, knownAs[SIDE_WIZARDS]),
                                        LINE("ghosts", TYPE, knownAs[SIDE_GHOSTS]),
                                        LAST_KNOWN_COLUMNS,
                                        {0}};

static const Column BELIEF_COLUMNS[] = {LINE("id", INT, index, ANY_ENTITY),
                                        LINE("team", SIDE, side),
                                        LINE("type", TYPE, belief.type),
                                        LINE("side", SIDE, belief.side, RARE),
                                        LINE("hp", INT, belief.hp, HIT_POINTS, RARE),
                                        LINE("known", FLAG, belief.known),
                                        LINE("counted", FLAG, belief.counted),
                                        LINE("view_id", INT, belief.viewId, ENTITY_OR_NONE, RARE),
                                        LAST_KNOWN_COLUMNS,
                                        {0}};

static const Column EXPLORED_COLUMNS[] = {
    LINE("y", INT, index, BETWEEN(0, MAX_MAP_SIZE - 1)), LINE("runs", WORD, word), {0}};

/* Only format 1 has `slot`, which is ignored, and `until`. */
static const Column STATUS_COLUMNS[] = {
    LINE("id", INT, attachment.owner, ANY_ENTITY),
    LINE("status", STATUS, attachment.status),
    LINE("turns", INT, attachment.turns, BETWEEN(FROM_AURA, LARGEST_COUNT)),
    LINE("early", FLAG, attachment.endsAtTurnStart),
    LINE("absorb", INT, attachment.absorb, BETWEEN(-LARGEST_AMOUNT, LARGEST_AMOUNT), RARE),
    LINE("slot", INT, index, COUNT, RARE),
    LINE("until", INT, value, COUNT, RARE),
    {0}};

static const Column COOLDOWN_COLUMNS[] = {LINE("id", INT, index, ANY_ENTITY),
                                          LINE("ability", WORD, word),
                                          LINE("until", INT, value, COUNT),
                                          {0}};

static const Column VARIABLE_COLUMNS[] = {LINE("id", INT, variable.owner, ENTITY_OR_NONE, RARE),
                                          LINE("name", NAME, variable.name),
                                          LINE("value", INT, variable.value, ANY_NUMBER),
                                          {0}};

/* `explored` is only for whoever reads the file: it is counted again on loading. */
static const Column STATS_COLUMNS[] = {
    LINE("side", SIDE, side),
    LINE("moves", INT, stats.moves, COUNT),
    LINE("casts", INT, stats.casts, COUNT),
    LINE("shots", INT, stats.shots, BETWEEN(0, LARGEST_AMOUNT * 10)),
    LINE("hits", INT, stats.hits, BETWEEN(0, LARGEST_AMOUNT * 10)),
    LINE("pickups", INT, stats.pickups, COUNT),
    LINE("explored", INT, team.explored, BETWEEN(0, LARGEST_AMOUNT), RARE),
    LINE("last_blow", INT, team.lastHitTurn, COUNT, RARE),
    LINE("view_ids", INT, team.viewIds, BETWEEN(0, MAX_ENTITIES), RARE),
    {0}};

static const Column OBJECTIVE_COLUMNS[] = {
    LINE("number", INT, index, BETWEEN(0, MAX_OBJECTIVES - 1)),
    LINE("state", CHOICE, value, .names = STATE_NAMES),
    {0}};

static const Column FIRED_COLUMNS[] = {LINE("number", INT, index, BETWEEN(0, MAX_TRIGGERS - 1)),
                                       LINE("times", INT, value, BETWEEN(0, UINT16_MAX)),
                                       {0}};

static const Column DELAYED_CAST_COLUMNS[] = {
    LINE("ability", ABILITY, delayed.ability),
    LINE("caster", INT, delayed.caster, ENTITY_OR_NONE),
    LINE("side", SIDE, delayed.side),
    LINE("from", POINT, delayed.from, .usual = -1, RARE),
    LINE("at", POINT, delayed.at, FAR_OFF_MAP),
    LINE("turn", INT, delayed.turn, COUNT),
    LINE("target", INT, delayed.target, ENTITY_OR_NONE, RARE),
    {0}};

static const Column WAITING_COLUMNS[] = {LINE("type", TYPE, spawn.type),
                                         LINE("at", POINT, spawn.at),
                                         LINE("side", SIDE, spawn.side),
                                         LINE("status", STATUS, spawn.status),
                                         {0}};

static const Column CHOICE_COLUMNS[] = {LINE("number", INT, choice.number, COUNT),
                                        LINE("side", SIDE, choice.side),
                                        LINE("offered", INT, choice.offered, COUNT),
                                        LINE("self", INT, choice.self, ENTITY_OR_NONE, RARE),
                                        {0}};

static const Column TILE_COLUMNS[] = {LINE("at", POINT, at),
                                      LINE("type", TERRAIN, ground.terrain),
                                      LINE("until", INT, ground.until, COUNT, RARE),
                                      LINE("beneath", TERRAIN, beneath),
                                      {0}};

static const Column TILE_SEEN_COLUMNS[] = {LINE("at", POINT, at),
                                           LINE("team", SIDE, side),
                                           LINE("type", TERRAIN, ground.terrain),
                                           LINE("until", INT, ground.until, COUNT, RARE),
                                           {0}};

const SnapshotLineFormat SNAPSHOT_LINES[SNAPSHOT_LINE_COUNT] = {
    [LINE_ENTITY] = {"entity", ENTITY_COLUMNS},
    [LINE_BELIEF] = {"belief", BELIEF_COLUMNS},
    [LINE_EXPLORED] = {"explored", EXPLORED_COLUMNS},
    [LINE_STATUS] = {"status", STATUS_COLUMNS},
    [LINE_COOLDOWN] = {"cooldown", COOLDOWN_COLUMNS},
    [LINE_VARIABLE] = {"variable", VARIABLE_COLUMNS},
    [LINE_STATS] = {"tally", STATS_COLUMNS},
    [LINE_OBJECTIVE] = {"goal", OBJECTIVE_COLUMNS},
    [LINE_FIRED] = {"fired", FIRED_COLUMNS},
    [LINE_DELAYED_CAST] = {"strike", DELAYED_CAST_COLUMNS},
    [LINE_WAITING] = {"waiting", WAITING_COLUMNS},
    [LINE_CHOICE] = {"choice", CHOICE_COLUMNS},
    [LINE_TILE] = {"tile", TILE_COLUMNS},
    [LINE_TILE_SEEN] = {"tile_seen", TILE_SEEN_COLUMNS}};

/* This is part of the format: a file leaves out what it gives, so it must not change. */
Belief usualBelief(const Battle *battle, Team team, EntityId id, const EntityType *knownAs)
{
    const Entity *entity = entityOf(battle, id);
    const Map *map = battle->map;
    const Placement *placed = id < map->placements.count ? &map->placements.items[id] : NULL;
    Belief belief = {.side = SIDE_NONE, .viewId = placed ? id : NO_ENTITY};
    if (knownAs || isAllyOf(battle, entity, team)) {
        belief.type = knownAs ? knownAs : entity->type;
        belief.side = entity->side;
        belief.hp = entity->type->kind == KIND_OBJECT ? entity->hp : 0;
        belief.known = belief.counted = true;
    } else if (placed) {
        belief.type = placed->type;
        belief.side = placed->side;
        belief.counted = !entity->gone;
        belief.hp = entity->type == placed->type && isObject(entity) ? entity->hp : 0;
    }
    return belief;
}

TileBits usualExploredBits(const Map *map)
{
    return map->fog == FOG_FULL ? 0 : TILE_EXPLORED_BY_ALL;
}
