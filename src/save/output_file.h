/* Keeps an output option, such as --save or --screenshot, from destroying a file of another kind.
 */
#pragma once

#include "base/diagnostics.h"

#define TRACE_HEADER "tick,x,y,zoom,angle,scrolling,target_x,target_y,logic_ticks\n"
#define REPORT_HEADER "<!DOCTYPE html>\n<!-- sdl2TBS report -->\n"

typedef enum OutputKind {
    OUTPUT_SAVE,
    OUTPUT_REPLAY,
    OUTPUT_PICTURE,
    OUTPUT_TRACE,
    OUTPUT_REPORT
} OutputKind;

/* True if the path is free, or is an empty file, a pipe, a device or a file of that kind. Otherwise
 * reports what is wrong. */
bool checkOutputFile(const char *path, OutputKind kind, Diagnostics *diagnostics);
/* True if writing a save to `path` would replace `other`, as the file itself or as its backup. */
bool wouldReplace(const char *path, const char *other);
