/* What a draft is made of, for the files of this folder. */
#pragma once

#include <stdatomic.h>

#include "project/draft.h"

struct ProjectSnapshot {
    uint64_t revision, contentRevision;
    const char *folder, *gameFolder;
    LIST(const char *) otherMods;
    int modsBelow;
    MemoryFiles files;
    const char *mapDocument; /* its name, or NULL */
    const char *mapFile;     /* its path in the mod, where an outside document is given one too */
    const char *mapName;
    Arena arena;
};

/* One snapshot as files, and perhaps the content that was loaded from them. */
typedef struct LoadedSnapshot {
    atomic_int holders;
    ProjectSnapshot *snapshot;
    Files files;
    int layer; /* the project's */
    Content *content;
    Diagnostics diagnostics; /* of loading that */
} LoadedSnapshot;

typedef struct DraftParts {
    atomic_int holders;
    LoadedSnapshot *latest, *written, *good;
    /* The definitions of `written` and of `good`, over the files of `latest`. They own nothing. */
    Content writtenView, goodView;
    Scenario *scenario;
} DraftParts;

/* lenient_map.c: see Draft.scenario. `path` is a text map's in the content's files. */
Scenario *loadLenientMap(const Content *content, const char *path);
