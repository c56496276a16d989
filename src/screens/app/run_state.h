/* The App's record of runs: the one that is open, those on disk, and what they have unlocked. The
 * code in session/ and run_session/ maintains it. */
#pragma once

#include "run/storage/run_label.h"
#include "run/storage/unlock_file.h"

/* A run that has been asked for, while the player decides about an unfinished one. */
typedef struct RunRequest {
    Line code;  /* its seed code, which outlasts a reload */
    Line daily; /* its date, or "" */
} RunRequest;

typedef struct RunState {
    Run open;       /* it has no content while no run is open */
    RunNotes notes; /* of that run, in its arena */
    int lock;       /* on that run's files, or -1 */

    RunLabels current; /* the runs that are not yet in the history */
    RunLabels history;
    Unlocks unlocks;
    RunRequest request;

    Line pastKey; /* of the last entry of the history that was read whole, or "" */
    Run past;     /* that run; it has no content if it could not be read */

    Line bestMoveReplay; /* the name of the replay that showBestMove() last tried, or "" */
} RunState;
