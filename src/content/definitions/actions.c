#include "content/definitions/actions.h"

#include "content/definitions/fields.h"

#define NAME(upper, lower, contexts) #lower,
#define CONTEXTS(upper, lower, contexts) contexts,

const char *const ACTION_NAMES[ACTION_COUNT + 1] = {ACTIONS(NAME) NULL};
const unsigned ACTION_CONTEXTS[ACTION_COUNT] = {ACTIONS(CONTEXTS)};

static const Field BINDING_FIELDS[] = {
    FIELD("keys", FIELD_TEXT, Binding, keys, NONE,
          "Keys, by SDL's name for that place on a US keyboard.", UP_TO(KEYS_PER_ACTION)),
    FIELD("pad", FIELD_TEXT, Binding, pad, NONE,
          "Controller buttons, or halves of an axis such as +leftx.", UP_TO(KEYS_PER_ACTION)),
};

static const Schema BINDING_SCHEMA = SCHEMA("binding", Binding, BINDING_FIELDS, NULL);

#define ACTION_FIELD(upper, lower, contexts) \
    FIELD(#lower, FIELD_RECORD, Bindings, actions[ACTION_##upper], NONE, "An action.", \
          .schema = &BINDING_SCHEMA),

static const Field BINDINGS_FIELDS[] = {ACTIONS(ACTION_FIELD)};

static void finishBindings(Reader *reader, const Node *node, void *record)
{
    (void)reader;
    ((Bindings *)record)->node = node;
}

const Schema BINDINGS_SCHEMA = SCHEMA("controls", Bindings, BINDINGS_FIELDS, finishBindings);
