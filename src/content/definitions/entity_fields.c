/* The fields of units and objects. Both fill an EntityType. */
#include "base/point.h"
#include "content/definitions/feature_fields.h"
#include "content/definitions/phases.h"
#include "data/field_values.h"

/* A trait is a flag, so its name is indexed by the number of its bit. */
#define BIT_OF(flag) \
    (((flag) > 1) + ((flag) > 2) + ((flag) > 4) + ((flag) > 8) + ((flag) > 16) + ((flag) > 32) + \
     ((flag) > 64) + ((flag) > 128))
const char *const TRAIT_NAMES[] = {
    [BIT_OF(TRAIT_CROSSES_SLIME)] = "crosses_slime",
    [BIT_OF(TRAIT_TAKES_PICKUPS)] = "takes_pickups",
    [BIT_OF(TRAIT_OPENS_DOORS)] = "opens_doors",
    [BIT_OF(TRAIT_FLOATS)] = "floats",
    [BIT_OF(TRAIT_PHASES)] = "phases",
    [BIT_OF(TRAIT_ANCHORED)] = "anchored",
    [BIT_OF(TRAIT_BYSTANDER)] = "bystander",
    [BIT_OF(TRAIT_BOSS)] = "boss",
    [BIT_OF(TRAIT_INVULNERABLE)] = "invulnerable",
    NULL,
};
_Static_assert(1 << (COUNT_OF(TRAIT_NAMES) - 2) == TRAIT_INVULNERABLE,
               "one name for each trait, and NULL");

#define COMMON_FIELDS \
    FIELD("name", FIELD_TEXT, EntityType, name, REQUIRED, "What players call it."), \
        FIELD("help", FIELD_TEXT, EntityType, help, NONE, "Shown when it is inspected."), \
        FIELD("sprite", FIELD_SPRITE, EntityType, sprite, REQUIRED, "Its art."), \
        FIELD("tint", FIELD_COLOUR, EntityType, tint, "#ffffff", \
              "Multiplies the colours of its art."), \
        FIELD("light", FIELD_COLOUR, EntityType, light, NONE, "The glow that it gives off."), \
        FIELD("spawn_weight", FIELD_INT, EntityType, spawnWeight, "0", \
              "How often generated maps place it, relative to the other weights.", \
              BETWEEN(0, 10000)), \
        FIELD("on_death", FIELD_REF, EntityType, onDeath, NONE, \
              "An ability that is applied to its tile when it is destroyed.", \
              .catalogue = CATALOGUE_ABILITIES), \
        FIELD("leaves", FIELD_REF, EntityType, leaves, NONE, \
              "What appears where it was destroyed.", .catalogue = CATALOGUE_ENTITIES), \
        FIELD("death_sound", FIELD_SOUND, EntityType, deathSound, NONE, \
              "Played when it is destroyed."), \
        FIELD("change_sound", FIELD_SOUND, EntityType, changeSound, NONE, \
              "Played when something becomes this.")

/* A map may define sides of its own, so the side of its variation is checked with the map. */
static void readFaction(const ValueRead *value)
{
    const Faction *side = NULL;
    if (RECORD_OF(EntityType, value)->variation) {
        WORD_CODEC.read(value);
    } else if (readValueAs(value, *value->field, (void *)&side)) {
        *(const char **)value->member = side->id;
    }
}

static const Codec FACTION_CODEC = {.read = readFaction, .write = writeWord};

static const Field UNIT_FIELDS[] = {
    COMMON_FIELDS,
    FIELD("side", FIELD_REF, EntityType, faction, GHOSTS_ID,
          "Whom it fights for, unless a map says otherwise.", .catalogue = CATALOGUE_SIDES,
          .codec = &FACTION_CODEC),
    FIELD("size", FIELD_INT, EntityType, size, "1",
          "Tiles across. On a map, a large unit is placed by its top left tile.",
          BETWEEN(1, MAX_UNIT_SIZE)),
    FIELD("hp", FIELD_INT, EntityType, hp, REQUIRED, "Hit points.", BETWEEN(1, 9999)),
    FIELD("ap", FIELD_INT, EntityType, ap, "2", "Actions in a turn.", BETWEEN(0, 9)),
    FIELD("move", FIELD_INT, EntityType, move, "4", "Tiles in one move.", BETWEEN(0, MAX_RANGE)),
    FIELD("sight", FIELD_INT, EntityType, sight, "8", "How many tiles it sees.",
          BETWEEN(1, MAX_RANGE)),
    FIELD("ammo", FIELD_INT, EntityType, ammo, "0", "Ammunition at the start.", BETWEEN(0, 999)),
    FIELD("fight_moves", FIELD_INT, EntityType, fightMoves, "0",
          "The most moves that it may make in a turn while an enemy's intent is waiting to land. 0 "
          "is no limit.",
          BETWEEN(0, 9)),
    FIELD("max_ammo", FIELD_INT, EntityType, maxAmmo, "99",
          "The most that refills can bring it to.", BETWEEN(0, 999)),
    COMBAT_STAT_FIELDS(EntityType),
    FIELD("traits", FIELD_FLAGS, EntityType, traits, NONE,
          "With floats it pays no extra cost on skimmed terrain, such as water. With phases it "
          "moves through walls. With anchored it cannot be pushed or swapped. The wizards lose if "
          "every unit that they have left is a bystander. The intents of a boss cannot be "
          "cancelled, and an invulnerable unit takes no damage.",
          .names = TRAIT_NAMES),
    FIELD("abilities", FIELD_REF, EntityType, abilities, NONE,
          "What it can do. The first attack that is ready is its default.",
          .catalogue = CATALOGUE_ABILITIES, UP_TO(MAX_ABILITIES)),
    FEATURE_FIELDS(EntityType),
    FIELD("relics", FIELD_REF, EntityType, relics, NONE, "What it carries from the start.",
          .catalogue = CATALOGUE_RELICS, UP_TO(MAX_RELICS)),
    FIELD("temperament", FIELD_REF, EntityType, temperament, "bold", "How the AI plays it.",
          .catalogue = CATALOGUE_TEMPERAMENTS),
    FIELD("orders", FIELD_TEXT, EntityType, orders, NONE,
          "The id of the `orders` that it starts with, on a map that has them.",
          .codec = &WORD_CODEC),
    FIELD("becomes", FIELD_REF, EntityType, becomes, NONE,
          "The unit that it turns into at becomes_at. It keeps the damage that it has taken.",
          .catalogue = CATALOGUE_UNITS),
    FIELD("becomes_at", FIELD_INT, EntityType, becomesAt, "0",
          "The hit points at which it changes.", BETWEEN(0, 9999)),
    FIELD("phase_marks", FIELD_INT, EntityType, phaseMarks, NONE,
          "Percentages of its hit points at which triggers start a new phase. A boss's bar marks "
          "them, and `becomes_at`.",
          BETWEEN(1, 99), UP_TO(8)),
    FIELD("voice", FIELD_SOUND, EntityType, voice, NONE,
          "Played when it is spotted, or first seen to act."),
    FIELD("step_sound", FIELD_SOUND, EntityType, stepSound, NONE, "Played at each step."),
    FIELD("death_scene", FIELD_REF, EntityType, deathScene, NONE,
          "Shown in place of the usual death, as for a boss.", .catalogue = CATALOGUE_DEATH_SCENES),
    FIELD("music", FIELD_SOUND, EntityType, music, NONE,
          "Played in a loop, in place of the theme's, while the player fights it."),
};

static void finishUnit(Reader *reader, const Node *node, void *record)
{
    EntityType *unit = record;
    unit->kind = KIND_UNIT;
    finishFeatures(reader, node, &unit->features, BY_UNIT, "type", unit->id);
    unit->maxAmmo = maxInt(unit->maxAmmo, unit->ammo);
    if (unit->becomesAt > 0 && !unit->becomes) {
        reportError(reader->diagnostics, placeOfField(node, "becomes_at"),
                    "'becomes_at' needs 'becomes', to say what the unit turns into");
    }
}

const Schema UNIT_SCHEMA =
    SCHEMA("unit", EntityType, UNIT_FIELDS, finishUnit, .filterInherited = dropInheritedLoops);

static const Field OBJECT_FIELDS[] = {
    COMMON_FIELDS,
    FIELD("hp", FIELD_INT, EntityType, hp, "0",
          "Hit points. With 0, it cannot be destroyed. Shots at it always hit.", BETWEEN(0, 9999)),
    FIELD("blocks_move", FIELD_BOOL, EntityType, blocksMove, "false",
          "Units cannot enter its tile."),
    FIELD("blocks_sight", FIELD_BOOL, EntityType, blocksSight, "false",
          "It stops sight and spells. It must block movement too."),
    FIELD("crossed_by", FIELD_FLAGS, EntityType, crossedBy, NONE,
          "Units with one of these traits are not blocked.", .names = TRAIT_NAMES),
    FIELD("opened_by", FIELD_FLAGS, EntityType, openedBy, NONE,
          "Units with one of these traits change it by walking into it.", .names = TRAIT_NAMES),
    FIELD("becomes", FIELD_REF, EntityType, becomes, NONE,
          "What it changes into when opened or transformed.", .catalogue = CATALOGUE_OBJECTS),
    FIELD("on_pickup", FIELD_REF, EntityType, onPickup, NONE,
          "An ability that is applied to a unit with takes_pickups when it ends a move here.",
          .catalogue = CATALOGUE_ABILITIES),
    FIELD("usable", FIELD_BOOL, EntityType, usable, "false",
          "A unit can use it, to set off a map's `use` trigger. An object with a `use` trigger of "
          "its own does not need this."),
    FIELD("use_cost", FIELD_INT, EntityType, useCost, "1", "Actions that it costs to use.",
          BETWEEN(0, 9)),
    COMBAT_STAT_FIELDS(EntityType),
    TRAITS_FIELD(EntityType),
    FEATURE_FIELDS(EntityType),
    FIELD("flat", FIELD_BOOL, EntityType, flat, "false",
          "It lies on the floor, under whatever stands there."),
};

static void finishObject(Reader *reader, const Node *node, void *record)
{
    EntityType *object = record;
    object->kind = KIND_OBJECT;
    finishFeatures(reader, node, &object->features, BY_OBJECT, "type", object->id);
    if (object->openedBy && !object->becomes) {
        reportError(reader->diagnostics, placeOfField(node, "opened_by"),
                    "'opened_by' needs 'becomes', to say what the object turns into");
    }
    if (object->blocksSight && !object->blocksMove) {
        reportError(reader->diagnostics, placeOfField(node, "blocks_sight"),
                    "an object that blocks sight needs 'blocks_move: true' as well");
    }
}

const Schema OBJECT_SCHEMA = SCHEMA("object", EntityType, OBJECT_FIELDS, finishObject,
                                    .filterInherited = dropInheritedLoops);
