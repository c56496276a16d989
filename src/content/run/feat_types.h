/* The record of data/run/feats.yaml, which belongs to the Content. feat_fields.c explains each
 * field. */
#pragma once

#include "content/definitions/run_types.h"

struct Feat {
    const char *id, *name, *help;
};
