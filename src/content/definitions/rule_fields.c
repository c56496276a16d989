/* The fields of terrain, statuses, relics, sides and the general rules. */
#include "content/definitions/feature_fields.h"
#include "content/definitions/run_fields.h"
#include "data/field_values.h"
#include "data/node_builder.h"

static const char *const STYLE_NAMES[] = {[STYLE_FLOOR] = "floor",
                                          [STYLE_WALL] = "wall",
                                          [STYLE_PATCH] = "patch",
                                          [STYLE_PROP] = "prop",
                                          NULL};

static const Field TERRAIN_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Terrain, name, REQUIRED, "What players call it."),
    FIELD("help", FIELD_TEXT, Terrain, help, NONE, "Its tooltip."),
    FIELD("blocks_move", FIELD_BOOL, Terrain, blocksMove, "false", "Nobody can stand on it."),
    FIELD("blocks_sight", FIELD_BOOL, Terrain, blocksSight, "false",
          "It stops sight and spells. It must block movement too."),
    FIELD("swallows", FIELD_BOOL, Terrain, swallows, "false",
          "It is a pit: it blocks movement, and kills a unit that is pushed in."),
    FIELD("cost", FIELD_INT, Terrain, cost, "100", "Movement to enter it, in hundredths of a tile.",
          BETWEEN(100, MAX_TERRAIN_COST)),
    FIELD("skimmed", FIELD_BOOL, Terrain, skimmed, "false", "Units that float pay no extra cost."),
    FIELD("slippery", FIELD_BOOL, Terrain, slippery, "false",
          "A unit that is pushed or pulled onto it slides on."),
    FIELD("damage", FIELD_INT, Terrain, damage, "0", "Damage to a unit that enters it.",
          BETWEEN(0, 9999)),
    ELEMENT_FIELD(Terrain),
    FIELD("cover", FIELD_INT, Terrain, cover, "0",
          "Subtracted from the chance to hit a unit that stands directly behind it.",
          BETWEEN(0, 100)),
    TAGS_FIELD(Terrain),
    TRIGGER_AND_AURA_FIELDS(Terrain),
    FIELD("style", FIELD_CHOICE, Terrain, style, "floor",
          "Floor and wall use the theme's art; a patch joins up with its neighbours; a prop stands "
          "upright.",
          .names = STYLE_NAMES),
    FIELD("sprite", FIELD_SPRITE, Terrain, sprite, NONE,
          "The art of a patch or prop. On a wall, it is drawn over the theme's."),
    FIELD("colour", FIELD_COLOUR, Terrain, colour, "#5a5480", "Its colour on the minimap."),
    FIELD("light", FIELD_COLOUR, Terrain, light, NONE, "The glow that it gives off."),
};

static void finishTerrain(Reader *reader, const Node *node, void *record)
{
    Terrain *terrain = record;
    terrain->blocksMove |= terrain->swallows;
    finishFeatures(reader, node, &terrain->features, BY_TERRAIN, "terrain", terrain->id);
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

#define STATUS_AND_RELIC_FIELDS \
    FIELD("name", FIELD_TEXT, Status, name, REQUIRED, "What players call it."), \
        FIELD("help", FIELD_TEXT, Status, help, NONE, "Its tooltip."), \
        FIELD("damage", FIELD_INT, Status, damage, "0", \
              "Damage at the start of each of the unit's turns.", BETWEEN(0, 9999)), \
        ELEMENT_FIELD(Status), \
        FIELD("absorb", FIELD_INT, Status, absorb, "0", \
              "Damage that it absorbs for the unit. It ends when this is used up.", \
              BETWEEN(0, 9999)), \
        FIELD("alerts", FIELD_BOOL, Status, alerts, "false", \
              "The AI makes the unit pursue known enemies at any distance."), \
        MODIFIER_FIELDS(Status), \
        FIELD("icon", FIELD_SPRITE, Status, icon, NONE, "Shown beside the unit."), \
        FIELD("aura", FIELD_SPRITE, Status, aura, NONE, "Drawn over the unit."), \
        FIELD("particle", FIELD_SPRITE, Status, particle, NONE, "Drifts up from the unit."), \
        FIELD("colour", FIELD_COLOUR, Status, colour, "#ffffff", \
              "Tints the icon, aura and particles.")

static const Field STATUS_FIELDS[] = {
    STATUS_AND_RELIC_FIELDS,
    FIELD("rounds", FIELD_INT, Status, rounds, "1",
          "How many of the unit's turns it works on, whoever gave it.", BETWEEN(1, 999)),
    FIELD("reacts", FIELD_BOOL, Status, reacts, "false",
          "The unit attacks the first enemy that moves within reach, which ends the status."),
};

static void finishStatus(Reader *reader, const Node *node, void *record)
{
    Status *status = record;
    finishFeatures(reader, node, &status->features, BY_UNIT, "status", status->id);
}

const Schema STATUS_SCHEMA = SCHEMA("status", Status, STATUS_FIELDS, finishStatus);

static const char *const SOURCE_NAMES[] = {[RELIC_NOT_FOUND] = "none",
                                           [RELIC_REWARD] = "reward",
                                           [RELIC_SCAR] = "scar",
                                           [RELIC_ELITE] = "elite",
                                           NULL};
static const char *const HOLDER_NAMES[] = {
    [HELD_BY_WIZARDS] = "wizards", [HELD_BY_SIDE] = "side", [HELD_BY_GHOSTS] = "ghosts", NULL};

_Static_assert(offsetof(Relic, status) == 0, "a Status's fields must serve for a Relic");

static const Field RELIC_FIELDS[] = {
    STATUS_AND_RELIC_FIELDS,
    FIELD("sound", FIELD_SOUND, Relic, sound, NONE,
          "Played when it is gained, and when it takes effect."),
    FIELD("found_as", FIELD_CHOICE, Relic, source, "none",
          "How a run hands it out: as a reward for the squad, as a fallen wizard's scar, or as an "
          "elite ghost's modifier.",
          .names = SOURCE_NAMES),
    FIELD("holder", FIELD_CHOICE, Relic, holder, "wizards",
          "Who carries it in a fight once the squad has it: each wizard, every unit of their side, "
          "or every ghost.",
          .names = HOLDER_NAMES),
    FAMILIES_FIELD(Relic),
    FIELD(
        "needs", FIELD_TEXT, Relic, needs, NONE,
        "Families. It is offered only to a squad that has a wizard, spell or relic of one of them.",
        .codec = &WORD_CODEC, UP_TO(MAX_FAMILIES)),
    FIELD("on_gain", FIELD_RECORD, Relic, onGain, NONE,
          "What happens to the run when the squad gains it.", .schema = &RUN_EFFECT_SCHEMA,
          UP_TO(MAX_RUN_EFFECTS)),
    FIELD("after_fight", FIELD_RECORD, Relic, afterFight, NONE,
          "What happens to the run after each fight that is won.", .schema = &RUN_EFFECT_SCHEMA,
          UP_TO(MAX_RUN_EFFECTS)),
    RUNS_FIELD(Relic),
    UNLOCK_FIELD(Relic),
    AI_PICK_FIELD(Relic),
};

static void finishRelic(Reader *reader, const Node *node, void *record)
{
    Status *relic = record;
    relic->isRelic = true;
    finishFeatures(reader, node, &relic->features, BY_UNIT, "relic", relic->id);
}

const Schema RELIC_SCHEMA = SCHEMA("relic", Relic, RELIC_FIELDS, finishRelic);

static const char *const PLAYER_NAMES[] = {"easy", "normal", "hard", "human", NULL};

static void readPlayer(const ValueRead *value)
{
    int index = 0;
    if (readValueAs(value, *value->field, &index)) {
        *(const char **)value->member = PLAYER_NAMES[index];
    }
}

static const Node *writePlayer(Arena *arena, const Field *field, const void *member)
{
    (void)field;
    return makeText(arena, *(const char *const *)member);
}

static const Codec PLAYER_CODEC = {.read = readPlayer, .write = writePlayer};

static const Field SIDE_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Faction, name, REQUIRED,
          "What players call it. On a map, the default is its id."),
    FIELD("team", FIELD_TEXT, Faction, teamName, NONE,
          "Sides in one team share sight and win together, and all others are their enemies. The "
          "default is its own id, so `team: wizards` joins the wizards.",
          .codec = &WORD_CODEC),
    FIELD("neutral", FIELD_BOOL, Faction, neutral, "false",
          "It fights, but nobody has to beat it, and it cannot win."),
    FIELD("relics", FIELD_REF, Faction, relics, NONE, "Each of its units carries these.",
          .catalogue = CATALOGUE_RELICS, UP_TO(MAX_RELICS)),
    FIELD("player", FIELD_CHOICE, Faction, player, NONE,
          "Who plays a side other than the wizards and the ghosts. The default is the AI, at the "
          "ghosts' level.",
          .names = PLAYER_NAMES, .codec = &PLAYER_CODEC),
    FIELD("colour", FIELD_COLOUR, Faction, colour, NONE,
          "Marks its units. The default comes from the palette."),
};

static void finishSide(Reader *reader, const Node *node, void *record)
{
    const Faction *side = record;
    if (sameIgnoringCase(side->id, ANY_SIDE_ID)) {
        reportError(reader->diagnostics, node->place,
                    "in a trigger, '" ANY_SIDE_ID "' means every side; choose another id");
    }
    if (side->neutral && sameIgnoringCase(side->id, WIZARDS_ID)) {
        reportError(reader->diagnostics, placeOfField(node, "neutral"),
                    "the wizards cannot be neutral, as they could then never win");
    }
}

const Schema SIDE_SCHEMA = SCHEMA("side", Faction, SIDE_FIELDS, finishSide);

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
    FIELD("sighting_limit", FIELD_INT, Rules, sightingLimit, "5",
          "How many enemies, nearest first, move and announce when a sighting ends exploring.",
          BETWEEN(1, MAX_ENTITIES)),
    FIELD("deployment_limit", FIELD_INT, Rules, deploymentLimit, "4",
          "How many enemies, bosses and then the nearest, move and announce once the wizards have "
          "been placed.",
          BETWEEN(1, MAX_ENTITIES)),
    FIELD("memory_rounds", FIELD_INT, Rules, memoryRounds, REQUIRED,
          "How long a side remembers where it last saw an enemy.", BETWEEN(0, 999)),
};

const Schema RULES_SCHEMA = SCHEMA("rules", Rules, RULES_FIELDS, NULL);
