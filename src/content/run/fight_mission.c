#include "content/run/fight_mission.h"

#include "content/definitions/trigger_fields.h"
#include "content/maps/mission_fields.h"

static const Field OBJECTIVES_FIELD =
    FIELD("objectives", FIELD_RECORD, Mission, objectives, NONE, "", .schema = &OBJECTIVE_SCHEMA,
          UP_TO(MAX_PART_OBJECTIVES));
static const Field TRIGGERS_FIELD = FIELD("triggers", FIELD_RECORD, Mission, triggers, NONE, "",
                                          .schema = &TRIGGER_SCHEMA, UP_TO(MAX_PART_TRIGGERS));

const Node *makeAreaNode(Arena *arena, const Route *tiles)
{
    Node *area = makeList(arena);
    for (int i = 0; i < tiles->count; i++) {
        Node *box = makeMap(arena);
        const Node *tile = makePair(arena, tiles->items[i].x, tiles->items[i].y);
        addNamed(arena, box, "from", tile);
        addNamed(arena, box, "to", tile);
        addItem(arena, area, box);
    }
    return area;
}

const Node *makeCastNode(Arena *arena, const Ability *ability, Point at)
{
    Node *action = makeMap(arena);
    addNamed(arena, action, "do", makeText(arena, EFFECT_NAMES[EFFECT_CAST]));
    addNamed(arena, action, "ability", makeText(arena, ability->id));
    addNamed(arena, action, "at", makePair(arena, at.x, at.y));
    return action;
}

const Node *makeRoundTriggerNode(Arena *arena, int round, const Node *actions)
{
    Node *trigger = makeMap(arena);
    addNamed(arena, trigger, "when", makeText(arena, TRIGGER_NAMES[WHEN_ROUND]));
    addNamed(arena, trigger, "round", makeNumber(arena, round));
    addNamed(arena, trigger, "actions", actions);
    return trigger;
}

const Node *withPlace(Arena *arena, const Node *node, Place place)
{
    if (!node || node->place.source) {
        return node;
    }
    Node *copy = arenaCopy(arena, node, 1, sizeof *node);
    Entry *entries = arenaAllocate(arena, (size_t)node->entries.count, sizeof *entries);
    for (int i = 0; i < node->entries.count; i++) {
        entries[i] = (Entry){withPlace(arena, node->entries.items[i].key, place),
                             withPlace(arena, node->entries.items[i].value, place)};
    }
    copy->place = place;
    copy->entries.items = entries;
    return copy;
}

const Route *tilesOfProp(const PlacedPart *placed, const char *name)
{
    for (int i = 0; name && i < placed->part->props.count; i++) {
        const char *own = placed->part->props.items[i].name;
        if (own && sameIgnoringCase(own, name)) {
            return &placed->tiles[i];
        }
    }
    return NULL;
}

static const Route *needProp(Reader *reader, const PlacedPart *placed, const char *name,
                             Place place)
{
    const Route *tiles = tilesOfProp(placed, name);
    Suggestion suggestion = {.word = name};
    for (int i = 0; !tiles && i < placed->part->props.count; i++) {
        const char *own = placed->part->props.items[i].name;
        considerSuggestion(&suggestion, own ? own : "");
    }
    if (!tiles) {
        reportError(reader->diagnostics, place, "no prop has the name '%.60s'%s", name,
                    didYouMean(&suggestion).text);
    }
    return tiles;
}

/* The value of `at` or `area` that stands for `name`, which starts with a $. */
static const Node *makeTilesNode(Reader *reader, const PlacedPart *placed, const Node *name,
                                 bool isArea)
{
    const Route *found = needProp(reader, placed, name->text + 1, name->place);
    Route tiles = found ? *found : (Route){.items = &(Point){0, 0}, .count = 1};
    const Node *node = isArea ? makeAreaNode(reader->arena, &tiles)
                              : makePair(reader->arena, tiles.items[0].x, tiles.items[0].y);
    return withPlace(reader->arena, node, name->place);
}

/* `key` is the one whose value the node is, or NULL. */
static const Node *withTiles(Reader *reader, const PlacedPart *placed, const Node *key,
                             const Node *node)
{
    bool isArea = key && sameIgnoringCase(key->text, "area");
    if (node->text[0] == '$' && (isArea || (key && sameIgnoringCase(key->text, "at")))) {
        return makeTilesNode(reader, placed, node, isArea);
    }
    if (node->entries.count == 0) {
        return node;
    }
    Node *copy = newNode(reader->arena, node->kind, node->place);
    for (int i = 0; i < node->entries.count; i++) {
        const Entry *entry = &node->entries.items[i];
        addNode(reader->arena, copy, entry->key,
                withTiles(reader, placed, entry->key, entry->value));
    }
    return copy;
}

void addWithTiles(Reader *reader, const PlacedPart *placed, const Node *items, Node *list)
{
    int count = !items ? 0 : items->kind == NODE_LIST ? items->entries.count : 1;
    for (int i = 0; i < count; i++) {
        addItem(reader->arena, list, withTiles(reader, placed, NULL, itemOf(items, i)));
    }
}

static void checkStrikes(Reader *reader, const PlacedPart *placed, StrikeList strikes,
                         const Node *list)
{
    for (int i = 0; i < strikes.count; i++) {
        if (strikes.items[i].at) {
            needProp(reader, placed, strikes.items[i].at, placeOfField(itemOf(list, i), "at"));
        }
    }
}

/* Each prop has its own, so that an area of the sample shows which props it names. */
static Point sampleTileOf(int prop)
{
    return (Point){prop, 0};
}

Prop fitPropToSquad(const FightPart *part, int index, int squadSize)
{
    Prop prop = part->props.items[index];
    for (int i = 0; prop.name && i < part->sample.objectives.count; i++) {
        const Objective *objective = &part->sample.objectives.items[i];
        if (objective->goal == GOAL_REACH && !objective->type && objective->count == 0 &&
            areaContains(&objective->area, sampleTileOf(index))) {
            prop.tiles = maxInt(prop.tiles, (squadSize + prop.count.low - 1) / prop.count.low);
        }
    }
    return prop;
}

void finishFightPart(Reader *reader, const Node *node, FightPart *part)
{
    Point tiles[MAX_PROPS];
    PlacedPart placed = {.part = part};
    part->place = node->place;
    for (int i = 0; i < part->props.count; i++) {
        tiles[i] = sampleTileOf(i);
        placed.tiles[i] = (Route){.items = &tiles[i], .count = 1};
    }
    checkStrikes(reader, &placed, part->strikes, findValue(node, "strikes"));
    checkStrikes(reader, &placed, part->waves, findValue(node, "waves"));
    if (part->objectives) {
        readField(reader, &OBJECTIVES_FIELD, withTiles(reader, &placed, NULL, part->objectives),
                  &part->sample);
    }
    if (part->triggers) {
        const Node *triggers = withTiles(reader, &placed, NULL, part->triggers);
        readField(reader, &TRIGGERS_FIELD, triggers, &part->sample);
        for (int i = 0; i < part->sample.triggers.count; i++) {
            finishTrigger(reader, (Trigger *)&part->sample.triggers.items[i], itemOf(triggers, i),
                          BY_MAP);
        }
    }
}
