/* A map of plain floor and wall, and journeys across it. */
#pragma once

#include "bench.h"

typedef struct Problem {
    Point from, to;
    double optimum; /* in tiles, or negative if it is not known */
} Problem;

typedef struct Course {
    Map map;
    ARRAY(Problem) problems;
} Course;

/* From the two files of a Moving AI benchmark. Reports why if it fails. Free it either way. */
bool readCourse(Course *course, const Bench *bench, const char *mapFile, const char *scenarioFile);
/* One of the game's caves with nothing in it, and journeys between random tiles. */
void generateCourse(Course *course, const Bench *bench, Point size, int problems);
void freeCourse(Course *course);
