/* Finds what --check would say of a draft, and where in the project each mistake is. The search
 * goes in steps of about one map each, so that it can run between frames or be abandoned. It may be
 * on any one thread. It leaves out the checks that need SDL, which decode images, sounds and fonts
 * and look up the names of keys. */
#pragma once

#include "project/draft.h"

typedef struct Problem {
    Diagnostic diagnostic; /* its severity and message, and the file and line as --check has them */
    const char *document;  /* the name to open it by, or NULL if it is not in the project */
    YamlPath path;         /* of the key or value; for a tile of the grid, "grid" */
    bool isOnMap;          /* it is in the draft's own map */
    bool hasTile;
    Point tile;
} Problem;

/* Errors come first. It owns its text. All zeroes is empty. */
typedef struct Problems {
    ARRAY(Problem) list;
    int errors, warnings;
    Arena arena;
} Problems;

typedef struct ProblemSearch ProblemSearch;

/* Retains the draft. */
ProblemSearch *startProblemSearch(Draft *draft);
/* Returns true when there is no more to do. The first step finds all errors in the content, and all
 * problems of the draft's own map. */
bool stepProblemSearch(ProblemSearch *search);
/* Those found so far. The caller frees them. */
Problems problemsFound(const ProblemSearch *search);
void endProblemSearch(ProblemSearch *search);

/* A whole search. */
Problems findProblems(Draft *draft);
void freeProblems(Problems *problems);
