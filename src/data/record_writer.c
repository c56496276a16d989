#include "data/record_writer.h"

#include <assert.h>
#include <string.h>

#include "base/colour.h"
#include "base/point.h"

static const Node *flagsToNode(Arena *arena, const Field *field, unsigned flags)
{
    Node *list = makeList(arena);
    for (int bit = 0; field->names[bit]; bit++) {
        if (flags & (1U << bit)) {
            addItem(arena, list, makeText(arena, field->names[bit]));
        }
    }
    return list;
}

static const Node *valueToNode(Arena *arena, const Field *field, const void *member)
{
    const Colour *colour = member;
    const int *range = member;
    const Point *point = member;
    const char *const *const *reference = member; /* a record starts with its id */
    if (field->codec && field->codec->write) {
        return field->codec->write(arena, field, member);
    }
    switch (field->type) {
    case FIELD_INT:
        /* A number that was left out is zero, which its field may not accept. */
        return *(const int *)member == 0 && field->min > 0
                   ? makeText(arena, NULL)
                   : makeNumber(arena, *(const int *)member);
    case FIELD_NUMBER:
        return makeNumber(arena, *(const double *)member);
    case FIELD_BOOL:
        return makeBool(arena, *(const bool *)member);
    case FIELD_CHOICE:
        return makeText(arena, field->names[*(const int *)member]);
    case FIELD_FLAGS:
        return flagsToNode(arena, field, *(const unsigned *)member);
    case FIELD_COLOUR:
        return makeText(
            arena,
            formatLine("#%02x%02x%02x%02x", colour->r, colour->g, colour->b, colour->a).text);
    case FIELD_RANGE:
        return makeText(arena, formatLine("%d-%d", range[0], range[1]).text);
    case FIELD_POINT:
        return makePair(arena, point->x, point->y);
    case FIELD_REF:
        return makeText(arena, *reference ? **reference : NULL);
    case FIELD_RECORD:
        return recordToNode(arena, field->schema, member);
    case FIELD_TEXT:
    case FIELD_SPRITE:
    case FIELD_SOUND:
    case FIELD_FILE:
        return makeText(arena, *(const char *const *)member);
    case FIELD_NODE:
    case FIELD_TYPE_COUNT:
        break;
    }
    assert(field->type == FIELD_NODE);
    return makeText(arena, NULL);
}

static const Node *listToNode(Arena *arena, const Field *field, const void *member)
{
    LIST(const char) values;
    memcpy(&values, member, sizeof values);
    Node *list = makeList(arena);
    for (int i = 0; i < values.count; i++) {
        addItem(arena, list,
                valueToNode(arena, field, values.items + (size_t)i * fieldSize(field)));
    }
    return list;
}

Node *recordToNode(Arena *arena, const Schema *schema, const void *record)
{
    Node *map = makeMap(arena);
    for (int i = 0; i < schema->fieldCount; i++) {
        const Field *field = &schema->fields[i];
        const void *member = (const char *)record + field->offset;
        addNamed(arena, map, field->key,
                 needInRecord(schema, record, field->key) == NEED_ABSENT ? makeText(arena, NULL)
                 : field->isList ? listToNode(arena, field, member)
                                 : valueToNode(arena, field, member));
    }
    return map;
}
