/* Unsaved work that an editor left behind, by crashing or being closed. Each running editor keeps
 * its own file in the user's folder (see tickProject()), and holds a lock on it. */
#pragma once

#include "project/project.h"

typedef struct Recovery {
    const char *path;      /* of the recovery file */
    const char *projectId; /* the project to open for it */
    const char *map;       /* the name of the map's document that was open, or NULL */
    Line files;            /* the names of the first few, for the user */
    int64_t time;          /* when it was written, as time() gives it */
} Recovery;

typedef ARRAY(Recovery) Recoveries;

/* Adds those that no other running editor owns, newest first. Their text belongs to the arena. Call
 * it while this program has no project with unsaved work, as it cannot see its own lock. */
void listRecoveries(const char *userFolder, Arena *arena, Recoveries *recoveries);
/* Brings the work back as one unsaved step, and takes over its file. A document whose file has
 * changed since becomes a conflict. */
bool recoverWork(Project *project, const Recovery *recovery, Diagnostics *diagnostics);
/* Puts its documents among the backups, so that it is not offered again. */
void dismissRecovery(const char *userFolder, const Recovery *recovery);
