/* The fields of terrain, statuses, abilities and the general rules. */
#include "content/definitions/fields.h"
#include "rules/state/definitions.h"

static const char *const STYLE_NAMES[] = {[STYLE_FLOOR] = "floor",
                                          [STYLE_WALL] = "wall",
                                          [STYLE_PATCH] = "patch",
                                          [STYLE_PROP] = "prop",
                                          NULL};
static const char *const FLIGHT_NAMES[] = {
    [FLIGHT_STRAIGHT] = "straight", [FLIGHT_LOB] = "lob",       [FLIGHT_WEAVE] = "weave",
    [FLIGHT_DROP] = "drop",         [FLIGHT_STREAK] = "streak", NULL};
static const char *const SPRAY_NAMES[] = {[SPRAY_BURST] = "burst",
                                          [SPRAY_RISE] = "rise",
                                          [SPRAY_RAIN] = "rain",
                                          [SPRAY_WHIRL] = "whirl",
                                          [SPRAY_GATHER] = "gather",
                                          [SPRAY_WAVE] = "wave",
                                          NULL};
/* By the number of each Target bit. */
static const char *const TARGET_NAMES[] = {"enemy", "ally",  "self", "obstacle",
                                           "door",  "empty", "tile", NULL};
static const char *const AFFECTED_NAMES[] = {"enemy", "ally", "self", "obstacle", "door", NULL};

static const Field TERRAIN_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Terrain, name, REQUIRED, "What players call it."),
    FIELD("help", FIELD_TEXT, Terrain, help, NONE, "Its tooltip."),
    FIELD("blocks_move", FIELD_BOOL, Terrain, blocksMove, "false", "Nobody can stand on it."),
    FIELD("blocks_sight", FIELD_BOOL, Terrain, blocksSight, "false",
          "It stops sight and spells. It must block movement too."),
    FIELD("cost", FIELD_INT, Terrain, cost, "100", "Movement to enter it, in hundredths of a tile.",
          BETWEEN(100, MAX_TERRAIN_COST)),
    FIELD("skimmed", FIELD_BOOL, Terrain, skimmed, "false", "Units that float pay no extra cost."),
    FIELD("damage", FIELD_INT, Terrain, damage, "0", "Damage to a unit that enters it.",
          BETWEEN(0, 9999)),
    FIELD("cover", FIELD_INT, Terrain, cover, "0",
          "Subtracted from the chance to hit a unit that stands directly behind it.",
          BETWEEN(0, 100)),
    FIELD("style", FIELD_CHOICE, Terrain, style, "floor",
          "Floor and wall use the theme's art; a patch joins up with its neighbours; a prop stands "
          "upright.",
          .names = STYLE_NAMES),
    FIELD("sprite", FIELD_SPRITE, Terrain, sprite, NONE, "The art of a patch or prop."),
    FIELD("colour", FIELD_COLOUR, Terrain, colour, "#5a5480", "Its colour on the minimap."),
    FIELD("light", FIELD_COLOUR, Terrain, light, NONE, "The glow that it gives off."),
};

static void finishTerrain(Reader *reader, const Node *node, void *record)
{
    const Terrain *terrain = record;
    if (terrain->blocksSight && !terrain->blocksMove) {
        reportError(reader->diagnostics, placeOfField(node, "blocks_sight"),
                    "terrain that blocks sight needs 'blocks_move: true' as well");
    }
    if ((terrain->style == STYLE_PATCH || terrain->style == STYLE_PROP) && !terrain->sprite) {
        reportError(reader->diagnostics, placeOfField(node, "style"),
                    "a patch or prop needs a 'sprite'");
    }
}

const Schema TERRAIN_SCHEMA = SCHEMA("terrain", Terrain, TERRAIN_FIELDS, finishTerrain);

static const Field STATUS_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Status, name, REQUIRED, "What players call it."),
    FIELD("help", FIELD_TEXT, Status, help, NONE, "Its tooltip."),
    FIELD("rounds", FIELD_INT, Status, rounds, "1",
          "How long it lasts, from the turn when it is given.", BETWEEN(1, 999)),
    FIELD("damage", FIELD_INT, Status, damage, "0",
          "Damage at the start of each of the unit's turns.", BETWEEN(0, 9999)),
    FIELD("absorb", FIELD_INT, Status, absorb, "0",
          "Damage that it absorbs for the unit. The status ends when this is used up.",
          BETWEEN(0, 9999)),
    FIELD("ap", FIELD_INT, Status, ap, "0", "Added to the actions of each turn.", BETWEEN(-9, 9)),
    FIELD("move", FIELD_INT, Status, move, "0", "Added to the move range.",
          BETWEEN(-MAX_RANGE, MAX_RANGE)),
    FIELD("accuracy", FIELD_INT, Status, accuracy, "0", "Added to the unit's chance to hit.",
          BETWEEN(-100, 100)),
    FIELD("defence", FIELD_INT, Status, defence, "0", "Subtracted from the chance to hit the unit.",
          BETWEEN(-100, 100)),
    FIELD("reacts", FIELD_BOOL, Status, reacts, "false",
          "The unit attacks the first enemy that moves within reach, which ends the status."),
    FIELD("alerts", FIELD_BOOL, Status, alerts, "false",
          "The AI makes the unit pursue known enemies at any distance."),
    FIELD("icon", FIELD_SPRITE, Status, icon, NONE, "Shown beside the unit."),
    FIELD("aura", FIELD_SPRITE, Status, aura, NONE, "Drawn over the unit."),
    FIELD("particle", FIELD_SPRITE, Status, particle, NONE, "Drifts up from the unit."),
    FIELD("colour", FIELD_COLOUR, Status, colour, "#ffffff", "Tints the icon, aura and particles."),
};

const Schema STATUS_SCHEMA = SCHEMA("status", Status, STATUS_FIELDS, NULL);

#define X(kind, name, ...) [kind] = (name),
static const char *const EFFECT_NAMES[] = {EFFECT_KINDS(X) NULL};
#undef X
#define X(kind, name, keys, ...) [kind] = (keys),
static const char *const EFFECT_KEYS[] = {EFFECT_KINDS(X)};
#undef X

static const Field EFFECT_FIELDS[] = {
    FIELD("do", FIELD_CHOICE, Effect, kind, REQUIRED, "What happens.", .names = EFFECT_NAMES,
          .keysByChoice = EFFECT_KEYS),
    FIELD("amount", FIELD_RANGE, Effect, amount, NONE,
          "Hit points for damage and heal, ammunition for refill, tiles for push. It is rolled "
          "once for the whole area.",
          BETWEEN(0, 9999)),
    FIELD("affects", FIELD_FLAGS, Effect, affects, NONE,
          "What it affects in the area. The default is everything.", .names = AFFECTED_NAMES),
    FIELD("status", FIELD_REF, Effect, status, NONE, "For status: which one.",
          .catalogue = CATALOGUE_STATUSES),
    FIELD("type", FIELD_REF, Effect, type, NONE,
          "For spawn: what appears on each free tile of the area.",
          .catalogue = CATALOGUE_ENTITIES),
    FIELD("limit", FIELD_INT, Effect, limit, NONE,
          "For spawn: the most units of that type that the side may have.",
          BETWEEN(1, MAX_ENTITIES)),
};

static void finishEffect(Reader *reader, const Node *node, void *record)
{
    (void)reader;
    (void)node;
    Effect *effect = record;
    if (!effect->affects) {
        effect->affects = TARGET_ENEMY | TARGET_ALLY | TARGET_SELF | TARGET_OBSTACLE | TARGET_DOOR;
    }
}

const Schema EFFECT_SCHEMA = SCHEMA("effect", Effect, EFFECT_FIELDS, finishEffect);

static const Field ABILITY_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Ability, name, REQUIRED, "What players call it."),
    FIELD("help", FIELD_TEXT, Ability, help, NONE, "Its tooltip, above the numbers."),
    FIELD("targets", FIELD_FLAGS, Ability, targets, "self", "What it can be aimed at.",
          .names = TARGET_NAMES),
    FIELD("range", FIELD_INT, Ability, range, "0", "The furthest target, in tiles.",
          BETWEEN(0, MAX_RANGE)),
    FIELD("min_range", FIELD_INT, Ability, minRange, "0", "The nearest target, in tiles.",
          BETWEEN(0, MAX_RANGE)),
    FIELD("accuracy", FIELD_INT, Ability, accuracy, NONE,
          "The chance to hit an adjacent enemy. Without it, the ability cannot miss.",
          BETWEEN(1, 200)),
    FIELD("falloff", FIELD_INT, Ability, falloff, "0",
          "Subtracted from the chance to hit for each further tile.", BETWEEN(0, 100)),
    FIELD("area", FIELD_INT, Ability, area, "0", "The radius that it hits around the target.",
          BETWEEN(0, MAX_RANGE)),
    FIELD("through_walls", FIELD_BOOL, Ability, throughWalls, "false",
          "Neither aim nor area needs a line of sight."),
    FIELD("delay", FIELD_INT, Ability, delay, "0",
          "Rounds until it lands, on tiles that both sides see marked. It then cannot miss. The "
          "caster's death cancels it.",
          BETWEEN(0, 99)),
    FIELD("cost", FIELD_INT, Ability, cost, "1", "Actions that it costs.", BETWEEN(1, 9)),
    FIELD("ammo", FIELD_INT, Ability, ammo, "0", "Ammunition that it costs.", BETWEEN(0, 999)),
    FIELD("cooldown", FIELD_INT, Ability, cooldown, "0",
          "Rounds until it can be used again; 1 is once a turn.", BETWEEN(0, 999)),
    FIELD("ends_turn", FIELD_BOOL, Ability, endsTurn, "false",
          "It takes all the unit's remaining actions."),
    FIELD("effects", FIELD_RECORD, Ability, effects, REQUIRED, "What it does, in order.",
          .schema = &EFFECT_SCHEMA, UP_TO(8)),
    FIELD("icon", FIELD_SPRITE, Ability, icon, NONE, "Its button."),
    FIELD("projectile", FIELD_SPRITE, Ability, projectile, NONE,
          "What flies to the target, drawn pointing right."),
    FIELD(
        "flight", FIELD_CHOICE, Ability, flight, "straight",
        "The projectile's path. With drop it falls from above, and with streak it leaves a trail.",
        .names = FLIGHT_NAMES),
    FIELD("particle", FIELD_SPRITE, Ability, particle, NONE,
          "The particle for the projectile's trail and for the impact."),
    FIELD("spray", FIELD_CHOICE, Ability, spray, "burst", "How the particles move where it lands.",
          .names = SPRAY_NAMES),
    FIELD("emblem", FIELD_SPRITE, Ability, emblem, NONE, "Shown briefly where it lands."),
    FIELD("colour", FIELD_COLOUR, Ability, colour, "#ffffff",
          "Tints the icon, projectile, particles and emblem."),
    FIELD("sound", FIELD_SOUND, Ability, sound, NONE, "Played as it is cast."),
    FIELD("impact_sound", FIELD_SOUND, Ability, impactSound, NONE, "Played as it lands."),
};

static void finishAbility(Reader *reader, const Node *node, void *record)
{
    const Ability *ability = record;
    if (ability->minRange > ability->range) {
        reportError(reader->diagnostics, placeOfField(node, "min_range"),
                    "'min_range' must not be more than 'range', which is %d", ability->range);
    }
    if (ability->range == 0 && !(ability->targets & (TARGET_SELF | TARGET_TILE))) {
        reportError(reader->diagnostics, placeOfField(node, "targets"),
                    "these targets need a 'range' of at least 1");
    }
}

const Schema ABILITY_SCHEMA = SCHEMA("ability", Ability, ABILITY_FIELDS, finishAbility);

static const Field RULES_FIELDS[] = {
    FIELD("min_chance", FIELD_INT, Rules, minChance, REQUIRED,
          "The lowest chance to hit that any shot has, in percent.", BETWEEN(0, 100)),
    FIELD("collision_damage", FIELD_INT, Rules, collisionDamage, REQUIRED,
          "Damage to a unit that is pushed into something, and to any unit that it collides with.",
          BETWEEN(0, 9999)),
    FIELD("last_few", FIELD_INT, Rules, lastFew, REQUIRED,
          "If a side has this many units or fewer and the enemy sees none of them, the enemy hears "
          "where they are.",
          BETWEEN(0, 99)),
    FIELD("quiet_rounds", FIELD_INT, Rules, quietRounds, REQUIRED,
          "After this many rounds without damage, each side hears where its nearest enemy is.",
          BETWEEN(1, 999)),
    FIELD("memory_rounds", FIELD_INT, Rules, memoryRounds, REQUIRED,
          "How long a side remembers where it last saw an enemy.", BETWEEN(0, 999)),
};

const Schema RULES_SCHEMA = SCHEMA("rules", Rules, RULES_FIELDS, NULL);
