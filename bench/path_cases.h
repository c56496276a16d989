/* Test cases for path finding: a map of plain floor and wall, and pairs of start and goal tiles. */
#pragma once

#include "bench.h"

typedef struct PathCase {
    Point from, to;
    double optimum; /* in tiles, or negative if it is not known */
} PathCase;

typedef struct PathCases {
    Map map;
    ARRAY(PathCase) list;
} PathCases;

/* From the two files of a Moving AI benchmark. Reports why if it fails. Free it either way. */
bool readPathCases(PathCases *cases, const Bench *bench, const char *mapFile,
                   const char *scenarioFile);
/* An empty generated cave, with `count` pairs of random floor tiles. */
void generatePathCases(PathCases *cases, const Bench *bench, Point size, int count);
void freePathCases(PathCases *cases);
