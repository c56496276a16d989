/* The fields of abilities. */
#include "content/definitions/codecs.h"
#include "content/definitions/effect_fields.h"
#include "content/definitions/mask.h"

static const char *const FLIGHT_NAMES[] = {
    [FLIGHT_STRAIGHT] = "straight", [FLIGHT_LOB] = "lob",       [FLIGHT_WEAVE] = "weave",
    [FLIGHT_DROP] = "drop",         [FLIGHT_STREAK] = "streak", NULL};
const char *const SPRAY_NAMES[] = {[SPRAY_BURST] = "burst",
                                   [SPRAY_RISE] = "rise",
                                   [SPRAY_RAIN] = "rain",
                                   [SPRAY_WHIRL] = "whirl",
                                   [SPRAY_GATHER] = "gather",
                                   [SPRAY_WAVE] = "wave",
                                   NULL};
static const char *const INTENT_NAMES[] = {[INTENT_NONE] = "none",
                                           [INTENT_LOCKED] = "locked",
                                           [INTENT_AIMED] = "aimed",
                                           [INTENT_GROUND] = "ground",
                                           NULL};
static const char *const INTENT_HELP[] = {
    [INTENT_NONE] = "It lands at once.",
    [INTENT_LOCKED] = ("It follows its target. It fails if that is out of range or sight by then, "
                       "and only grazes one behind cover."),
    [INTENT_AIMED] = ("It is aimed in one of the eight directions, and moves with its caster. "
                      "Unless it is a line, cone or mask, it stops at the first thing in its way."),
    [INTENT_GROUND] = "It stays on the tiles that it marked."};
const char *const TARGET_NAMES[] = {"enemy", "ally", "self", "obstacle", "door",
                                    "empty", "tile", "wall", "object",   NULL};
_Static_assert(1 << (COUNT_OF(TARGET_NAMES) - 2) == TARGET_OBJECT,
               "one name for each target, and NULL");
const char *const SHAPE_NAMES[] = {[SHAPE_CIRCLE] = "circle", [SHAPE_LINE] = "line",
                                   [SHAPE_CONE] = "cone",     [SHAPE_RING] = "ring",
                                   [SHAPE_CROSS] = "cross",   [SHAPE_CHAIN] = "chain",
                                   [SHAPE_MASK] = "mask",     NULL};
static const char *const SHAPE_HELP[] = {
    [SHAPE_CIRCLE] = "Every tile within `area` of the target.",
    [SHAPE_LINE] = "`area` tiles, from the caster toward the target.",
    [SHAPE_CONE] = "A quarter of a circle, `area` tiles long, from the caster toward the target.",
    [SHAPE_RING] = "The tiles at a distance of exactly `area` from the target.",
    [SHAPE_CROSS] = "The target's row and column, `area` tiles each way.",
    [SHAPE_CHAIN] =
        ("The target, and then up to `jumps` more units, each within `area` of the last. "
         "From an enemy it jumps to enemies, and from an ally to allies."),
    [SHAPE_MASK] = "The tiles that `mask` draws, turned to face away from the caster."};

static const Field ABILITY_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Ability, name, REQUIRED, "What players call it."),
    FIELD("help", FIELD_TEXT, Ability, help, NONE, "Its tooltip, above the numbers."),
    FIELD("targets", FIELD_FLAGS, Ability, targets, "self",
          "What it can be aimed at. An obstacle is an object with hit points or a wall that can be "
          "hurt, a door is an object that becomes another, and an object is any other. A tile is "
          "any that "
          "does not block sight, and it is empty if the caster could stand there.",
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
    FIELD("sure_hit", FIELD_BOOL, Ability, sureHit, "false",
          "It cannot miss a target that is exposed or flanked, unless statuses lower its chance."),
    FIELD("graze", FIELD_INT, Ability, graze, "0",
          "The damage that a miss still deals, with none of the other effects. A locked intent "
          "deals it to a target behind cover. It is never more than a hit would deal.",
          BETWEEN(0, 9999)),
    FIELD("shape", FIELD_CHOICE, Ability, shape, "circle", "Which tiles it hits.",
          .names = SHAPE_NAMES, .helpByChoice = SHAPE_HELP),
    FIELD("area", FIELD_INT, Ability, area, "0",
          "The size of its shape, in tiles. A circle of 0 is only the target.",
          BETWEEN(0, MAX_RANGE)),
    FIELD("jumps", FIELD_INT, Ability, jumps, NONE, "For a chain: how many more units it can hit.",
          BETWEEN(1, 32)),
    FIELD("mask", FIELD_NODE, Ability, mask, NONE,
          "A shape of your own, drawn as if the caster aims upwards: x is hit, . is not, @ is the "
          "target, and + is a target that is not hit. With neither, the middle is the target.",
          .codec = &MASK_CODEC),
    FIELD("through_walls", FIELD_BOOL, Ability, throughWalls, "false",
          "Neither aim nor area needs a line of sight."),
    FIELD("delay", FIELD_INT, Ability, delay, "0",
          "Rounds until it lands, on tiles that every side sees marked. It then cannot miss. The "
          "caster's death cancels it.",
          BETWEEN(0, 99)),
    FIELD("intent", FIELD_CHOICE, Ability, intent, "none",
          "Casting it announces it and ends the unit's turn. It lands, without dice, when that "
          "side's next turn starts. A range such as 4-6 counts as its middle. A `delay` turns this "
          "off.",
          .names = INTENT_NAMES, .helpByChoice = INTENT_HELP),
    FIELD("watch", FIELD_INT, Ability, watch, "0",
          "For an ability whose only target is self: it is aimed at a tile within `range`, and the "
          "overwatch that it gives covers only this many tiles around that.",
          BETWEEN(0, MAX_RANGE)),
    FIELD("cost", FIELD_INT, Ability, cost, "1", "Actions that it costs.", BETWEEN(1, 9)),
    FIELD("ammo", FIELD_INT, Ability, ammo, "0", "Ammunition that it costs.", BETWEEN(0, 999)),
    FIELD("cooldown", FIELD_INT, Ability, cooldown, "0",
          "Rounds until it can be used again; 1 is once a turn, and 999 is shown as once a fight.",
          BETWEEN(0, 999)),
    FIELD("ends_turn", FIELD_BOOL, Ability, endsTurn, "false",
          "It takes all the unit's remaining actions."),
    FIELD("situational", FIELD_BOOL, Ability, situational, "false",
          "Its button appears only when it has a target."),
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
    FIELD("mark", FIELD_SPRITE, Ability, mark, NONE,
          "What it leaves on the floor. Without one, the style's `marks` go by its element."),
};

static void finishShape(Reader *reader, const Node *node, Ability *ability)
{
    Place place = placeOfField(node, "shape");
    if (ability->mask.count > 0 && !givenValue(node, "shape")) {
        ability->shape = SHAPE_MASK;
    }
    if (ability->shape == SHAPE_MASK) {
        ability->area = 0;
        for (int i = 0; i < ability->mask.count; i++) {
            ability->area =
                maxInt(ability->area, distanceBetween((Point){0, 0}, ability->mask.items[i]));
        }
    }
    if (ability->shape == SHAPE_MASK && ability->mask.count == 0) {
        reportError(reader->diagnostics, place, "this shape needs a 'mask' that draws it");
    } else if (ability->shape == SHAPE_CHAIN && ability->jumps == 0) {
        reportError(reader->diagnostics, place,
                    "a chain needs 'jumps', to say how many more units it can hit");
    } else if (ability->shape != SHAPE_CIRCLE && ability->shape != SHAPE_MASK &&
               ability->area == 0) {
        reportError(reader->diagnostics, place, "a %s needs an 'area' of at least 1, as its size",
                    SHAPE_NAMES[ability->shape]);
    }
}

static bool mayGiveOverwatch(const Ability *ability)
{
    for (int i = 0; i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        if (effect->kind == EFFECT_SCRIPT ||
            (effect->kind == EFFECT_STATUS && effect->status && effect->status->reacts)) {
            return true;
        }
    }
    return false;
}

/* An ability may inherit `intent` or `watch` from one that it extends, and then override what they
 * depend on. Even `delay: 0` or `delay: null` counts, unless it is in the same file as the intent.
 */
static void finishTiming(const Node *node, Ability *ability)
{
    bool isOwnIntent = findValue(node, "delay") && givenValue(node, "intent") &&
                       placeOfField(node, "delay").source == placeOfField(node, "intent").source;
    if (ability->delay > 0 || (findValue(node, "delay") && !isOwnIntent)) {
        ability->intent = INTENT_NONE;
    }
    if (ability->targets != TARGET_SELF || landsLater(ability) || !mayGiveOverwatch(ability)) {
        ability->watch = 0;
    }
}

/* A graze may be inherited by a weaker attack, or by one that does no damage. */
static void limitGraze(Ability *ability)
{
    const Effect *damage = findDamage(ability);
    if (!damage || !damage->formula) {
        ability->graze = clampInt(damage ? damage->amount.low : 0, 0, ability->graze);
    }
}

/* An intent rolls no dice, so that what is shown is what happens. */
static void fixAmounts(Ability *ability)
{
    for (int i = 0; i < ability->effects.count && ability->intent != INTENT_NONE; i++) {
        Range *amount = &((Effect *)ability->effects.items)[i].amount;
        amount->low = amount->high = amount->low + (amount->high - amount->low + 1) / 2;
    }
}

static void finishAbility(Reader *reader, const Node *node, void *record)
{
    Ability *ability = record;
    finishShape(reader, node, ability);
    finishTiming(node, ability);
    finishSpellEffects(reader, ability, findValue(node, "effects"));
    fixAmounts(ability);
    limitGraze(ability);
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
