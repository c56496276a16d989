/* What the screens in run/ keep between ticks. It holds no pointers, since a reload may replace the
 * run and the content at any tick. All zeroes is a good start. */
#pragma once

#include "base/text.h"
#include "engine/input.h"

/* The choices on the screen that starts a run. */
typedef struct NewRunForm {
    Line definition; /* an id, or "" for the default */
    Line squad;      /* ids with commas between, in the order that they were picked */
    Line code;       /* a seed code or a number; "" for a random seed */
    int tier;
    bool daily;
    bool pasting; /* the clipboard has been asked for a code */
    bool filled;  /* with the usual choices */
} NewRunForm;

typedef struct RunView {
    uint64_t step; /* a hash of where the run stands; the next three are reset when it changes */
    int ticks;
    int shown;   /* the stop or offer whose details are shown */
    bool asking; /* which spell to give up for `shown`, or which wizard takes that option */

    uint64_t nextFocus; /* a widget of the next layout, or 0 */

    uint64_t changes; /* a hash of the run's latest changes; the next two are reset likewise */
    int changeTicks;
    int nextSound; /* the first change whose sound may still play */

    uint64_t toldStory; /* a hash of the last dialogue that has been read */
    int line, lineTicks;

    int64_t copiedUntil; /* the app's tick until which the seed code is shown as copied */
    Input pointing;      /* what the layout gets while presses are ignored */
    NewRunForm form;
} RunView;
