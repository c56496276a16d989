/* The fields of an AI temperament. The AI counts in points, at 100 to a hit point. */
#include "content/definitions/fields.h"
#include "rules/state/temperament.h"

static const Field TEMPERAMENT_FIELDS[] = {
    FIELD("aggression", FIELD_INT, Temperament, aggression, "100",
          "How much it values damage to enemies, in percent.", BETWEEN(0, 1000)),
    FIELD("caution", FIELD_INT, Temperament, caution, "50",
          "How much it avoids damage that enemies could do to it next turn, in percent.",
          BETWEEN(0, 1000)),
    FIELD("care", FIELD_INT, Temperament, care, "100",
          "How much it values healing, shielding, summoning and alerting allies, in percent.",
          BETWEEN(0, 1000)),
    FIELD("thrift", FIELD_INT, Temperament, thrift, "100",
          "How much it avoids spending ammunition and starting cooldowns, in percent.",
          BETWEEN(0, 1000)),
    FIELD(
        "worth", FIELD_INT, Temperament, worth, "100",
        "How much its own hit points and life count, to friends and enemies, in percent. Lower it "
        "for a summoned unit that is meant to take blows.",
        BETWEEN(0, 1000)),
    FIELD("pursuit", FIELD_INT, Temperament, pursuit, "40",
          "Points for each tile nearer to its destination. One hit point is worth 100. With 0 it "
          "has no destination.",
          BETWEEN(0, 1000)),
    FIELD(
        "range", FIELD_INT, Temperament, range, "4",
        "Its preferred distance from enemies, in tiles. It comes nearer if its attack needs that.",
        BETWEEN(1, MAX_RANGE)),
    FIELD("shyness", FIELD_INT, Temperament, shyness, "0",
          "Points lost for each tile that the nearest enemy is inside its range.",
          BETWEEN(0, 1000)),
    FIELD("cohesion", FIELD_INT, Temperament, cohesion, "0",
          "Points lost for each tile that it is away from its allies.", BETWEEN(0, 1000)),
    FIELD("whim", FIELD_INT, Temperament, wander, "0",
          "The largest random bonus to a tile's score. Above 0, it wanders when no enemy is near.",
          BETWEEN(0, 1000)),
    FIELD("mischief", FIELD_INT, Temperament, mischief, "30",
          "Points for each obstacle that it puts beside an enemy.", BETWEEN(0, 1000)),
    FIELD("vigilance", FIELD_INT, Temperament, vigilance, "7",
          "It waits until it sees an enemy, or its side knows of one within this many tiles.",
          BETWEEN(0, 2 * MAX_MAP_SIZE)),
    FIELD("detour", FIELD_INT, Temperament, detour, "12",
          "How many tiles it will walk for a pickup that it can use.", BETWEEN(0, MAX_MAP_SIZE)),
    FIELD("explores", FIELD_BOOL, Temperament, explores, "false",
          "It searches the whole map for enemies. On the wizards' side, every unit with pursuit "
          "above 0 does."),
    FIELD("fetches", FIELD_BOOL, Temperament, fetches, "false",
          "It moves towards allies who are not yet fighting, and never towards an enemy."),
};

const Schema TEMPERAMENT_SCHEMA = SCHEMA("temperament", Temperament, TEMPERAMENT_FIELDS, NULL);
