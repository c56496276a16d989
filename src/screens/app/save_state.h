/* The App's record of which files hold the current battle, and of the writes that are still to be
 * done. The code in session/ maintains it. A slot is a file's name in saves/, without its
 * extension. */
#pragma once

#include "engine/host/host.h"
#include "screens/io/autosaver.h"
#include "screens/io/file_list.h"

/* The files of the current battle. All zeroes is a battle with no files yet. */
typedef struct BattleFiles {
    Line autosave;              /* its slot; "" until it has one */
    uint64_t autosaveSignature; /* of that file, when this window last read or wrote it */
    int savedTurn;              /* the turn of the last autosave; -1 if there has been none */
    int savedEntries;           /* of the recording, at the last autosave */
    bool closed;                /* the battle is over, and its files have been written */

    Line replay;        /* the name of its last replay file, which a longer one replaces */
    int earlierParts;   /* how many parts of a long recording are already in their own files */
    RecordingSize size; /* of the part that is still in memory */
    Line watchedPath;   /* the replay file that is being watched, or "" */
} BattleFiles;

typedef struct SaveState {
    BattleFiles battle;
    Autosaver autosaver;
    WriteQueue failed; /* writes to retry; only the autosaver may touch it while that is busy */

    const char *recordPath; /* the path from --record, until it has been written; borrowed */
    int recordParts;        /* how many parts of that recording have been written */
    bool refused;           /* a file was not written because that would have destroyed another */

    Line unopenedSlot; /* a slot that failed to open, for the load screen to select; or "" */

    Storage storage; /* as the player was last told */
    Line notice;     /* the text of SCREEN_DATA_NOTICE */

    FileList autosaves; /* as of the last refreshAutosaves() */
} SaveState;
