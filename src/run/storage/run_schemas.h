/* The field tables of a run's file. A member that is added to a Run, or to any of its parts, needs
 * a row in run_schemas.c, and a check in run_checks.c if it is an index. */
#pragma once

#include "data/schema.h"

/* Of a RunLabel, without its key, state and mods. */
extern const Schema RUN_LABEL_SCHEMA;
/* Of a Run, without its content and key. Its fights are in the label. */
extern const Schema SAVED_RUN_SCHEMA;
