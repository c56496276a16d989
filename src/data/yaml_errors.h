/* Reports libyaml's syntax errors with a hint, on the line that needs changing. Only yaml_reader.c
 * uses this. */
#pragma once

#include <yaml.h>

#include "base/diagnostics.h"

Place placeOfMark(const Source *source, yaml_mark_t mark);
/* `last` is the event before the error. The parser must be reading from a string. */
void reportYamlError(const yaml_parser_t *yaml, const yaml_event_t *last, const Source *source,
                     Diagnostics *diagnostics);
