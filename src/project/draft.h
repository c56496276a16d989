/* A Draft is the game as it would be if the project were saved now: the content, with the project
 * among the mods, and one of its maps. It is loaded from a snapshot, on any thread, and never
 * changes afterwards, so any thread may read it. It does not refer to the project. */
#pragma once

#include "content/setup.h"
#include "project/project.h"

typedef struct ProjectSnapshot ProjectSnapshot;

/* Copies the documents' text, which is quick. `map` may be NULL. */
ProjectSnapshot *snapshotProject(const Project *project, const Document *map);
/* Only for a snapshot that was never given to loadDraft(). */
void freeProjectSnapshot(ProjectSnapshot *snapshot);

typedef struct Draft {
    uint64_t revision; /* projectRevision() when the snapshot was taken */
    /* The newest content that had no errors; at worst, that without the project. Draw with this.
     * While only maps change, one draft after another has the same pointer here. */
    const Content *content;
    /* The content as it is written now, which may have errors: for forms. Otherwise `content`. */
    const Content *written;
    /* To play or simulate with: makeScenario() finds this draft's text of every map in its files.
     * NULL if the content or the map has errors. */
    const Content *playable;
    const char *mapName; /* for Setup.map; NULL if the snapshot had no map */
    /* The map as far as it can be read with `content`, for drawing. If it has mistakes, then
     * objectives, triggers and camera parts may be missing. NULL only if there is no map or grid.
     */
    const Scenario *scenario;
    struct DraftParts *parts;
} Draft;

/* Takes the snapshot. `previous` is NULL, or a draft of the same Project, whose content is used
 * again if only maps have changed. Returns NULL only if the game's own data, or another mod, can no
 * longer be loaded. */
Draft *loadDraft(ProjectSnapshot *snapshot, const Draft *previous);
/* A draft is freed when each holder has released it. Any thread may do either. NULL is ignored. */
Draft *retainDraft(Draft *draft);
void releaseDraft(Draft *draft);
