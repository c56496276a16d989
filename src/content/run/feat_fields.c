/* The fields of the feats that unlock wizards and relics. */
#include "content/definitions/run_fields.h"
#include "content/run/feat_types.h"

static const Field FEAT_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Feat, name, REQUIRED, "What players call it."),
    FIELD("help", FIELD_TEXT, Feat, help, REQUIRED, "What the player must do."),
};

const Schema FEAT_SCHEMA = SCHEMA("feat", Feat, FEAT_FIELDS, NULL);
