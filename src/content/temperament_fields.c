/* The fields of an AI temperament. */
#include "content/fields.h"
#include "rules/temperament.h"

static const Field TEMPERAMENT_FIELDS[] = {
    FIELD("aggression", FIELD_INT, Temperament, aggression, "100", "The worth of harm to enemies.",
          BETWEEN(0, 1000)),
};

const Schema TEMPERAMENT_SCHEMA = SCHEMA("temperament", Temperament, TEMPERAMENT_FIELDS, NULL);
