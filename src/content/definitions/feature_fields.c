#include "content/definitions/feature_fields.h"

#include <string.h>

#include "base/hash.h"
#include "content/definitions/trigger_fields.h"
#include "data/field_values.h"
#include "data/node_builder.h"

#define X(stat, name, ...) [stat] = (name),
const char *const STAT_NAMES[] = {STATS(X) NULL};
#undef X

typedef LIST(const Resistance) Resistances;

static void readResists(const ValueRead *value)
{
    const Node *node = value->node;
    Reader *reader = value->reader;
    if (!expectValue(value, node->kind == NODE_MAP && node->entries.count <= MAX_WORDS)) {
        return;
    }
    Resistance *items = arenaAllocate(reader->arena, (size_t)node->entries.count, sizeof *items);
    Resistances resists = {items, 0};
    for (int i = 0; i < node->entries.count; i++) {
        Entry entry = node->entries.items[i];
        Resistance resistance = {0};
        Field element = {.key = "element", .type = FIELD_TEXT, .codec = &WORD_CODEC};
        readValue(reader, &element, entry.key, (void *)&resistance.element);
        if (resistance.element && !isRemoval(entry.value)) {
            Field percent = {.key = resistance.element, .type = FIELD_INT, BETWEEN(-1000, 100)};
            readValue(reader, &percent, entry.value, &resistance.percent);
            items[resists.count++] = resistance;
        }
    }
    memcpy(value->member, &resists, sizeof resists);
}

static const Node *writeResists(Arena *arena, const Field *field, const void *member)
{
    (void)field;
    Resistances resists;
    memcpy(&resists, member, sizeof resists);
    Node *map = makeMap(arena);
    for (int i = 0; i < resists.count; i++) {
        addNode(arena, map, makeText(arena, resists.items[i].element),
                makeNumber(arena, resists.items[i].percent));
    }
    return map;
}

const Codec RESISTS_CODEC = {
    .read = readResists,
    .write = writeResists,
    .noun = "up to 32 elements, each with a percentage from -1000 to 100",
    .jsonSchema = "{\"type\": \"object\", \"maxProperties\": 32, \"additionalProperties\": "
                  "{\"type\": [\"integer\", \"string\", \"null\", \"object\"], \"minimum\": -1000, "
                  "\"maximum\": 100}}"};

/* By the number of each Target bit. */
static const char *const RELATION_NAMES[] = {"enemy", "ally", "self", NULL};

static const Field AURA_FIELDS[] = {
    FIELD("status", FIELD_REF, Aura, status, REQUIRED,
          "What the units have. It gives no auras of its own.", .catalogue = CATALOGUE_STATUSES),
    FIELD("radius", FIELD_INT, Aura, radius, "1",
          "How far it reaches, in a line of sight. Terrain reaches only the unit on it.",
          BETWEEN(0, MAX_RANGE)),
    FIELD("affects", FIELD_FLAGS, Aura, affects, NONE,
          "Who gets it. The default is everyone. To an object or terrain, every unit is an enemy.",
          .names = RELATION_NAMES),
    FIELD("tag", FIELD_TEXT, Aura, tag, NONE, "Only units with this tag get it.",
          .codec = &WORD_CODEC),
};

const Schema AURA_SCHEMA = SCHEMA("aura", Aura, AURA_FIELDS, NULL);

static void finishAura(Reader *reader, Aura *aura, const Node *node, Bearer bearer)
{
    aura->affects = aura->affects ? aura->affects : TARGET_UNITS;
    if (bearer == BY_TERRAIN && aura->radius > 0 && givenValue(node, "radius")) {
        reportError(reader->diagnostics, placeOfField(node, "radius"),
                    "the aura of terrain reaches only the unit on it; remove 'radius'");
    } else if (bearer != BY_UNIT && !(aura->affects & TARGET_ENEMY)) {
        reportError(reader->diagnostics, placeOfField(node, "affects"),
                    "objects and terrain have no allies, so this aura would affect nobody; remove "
                    "'affects', and choose units with 'tag'");
    } else if (bearer == BY_UNIT && aura->radius == 0 && !(aura->affects & TARGET_SELF)) {
        reportError(reader->diagnostics, placeOfField(node, "radius"),
                    "with a 'radius' of 0, this aura would affect nobody");
    }
    aura->radius = bearer == BY_TERRAIN ? 0 : aura->radius;
}

void finishFeatures(Reader *reader, const Node *node, Features *features, Bearer bearer,
                    const char *kind, const char *id)
{
    for (int i = 0; i < features->triggers.count; i++) {
        Trigger *trigger = (Trigger *)&features->triggers.items[i];
        finishTrigger(reader, trigger, itemOf(findValue(node, "triggers"), i), bearer);
        const char *noun = bearer == BY_OBJECT         ? "object"
                           : strcmp(kind, "type") == 0 ? "unit"
                                                       : kind;
        trigger->id = arenaFormat(reader->arena, "%s.%s.%d", noun, id, i + 1);
        if (trigger->times > 0) {
            /* No variable that data can name has an '@'. Saves store this, so it must not change.
             */
            unsigned long long owner = hashText(hashText(0, kind), id);
            trigger->counter = arenaFormat(reader->arena, "@%016llx.%d", owner, i);
        }
    }
    for (int i = 0; i < features->auras.count; i++) {
        finishAura(reader, (Aura *)&features->auras.items[i], itemOf(findValue(node, "auras"), i),
                   bearer);
    }
}
