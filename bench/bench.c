#include "bench.h"

#include <time.h>

double cpuSeconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

void timeJobs(Job *jobs, int count, int rounds)
{
    for (int round = 0; round < rounds; round++) {
        for (Job *job = jobs; job < jobs + count; job++) {
            double start = cpuSeconds();
            job->run(job->context);
            double seconds = cpuSeconds() - start;
            job->seconds = round == 0 || seconds < job->seconds ? seconds : job->seconds;
        }
    }
}

static void printRow(const char *what, double value, const char *unit, const char *remark)
{
    int decimals = value >= 100 || value == (int)value ? 0 : value >= 10 ? 1 : 2;
    printf("  %-52s %9.*f %-*s%s\n", what, decimals, value, *remark ? 4 : 0, unit, remark);
    fflush(stdout);
}

void printFigure(const char *what, double value, const char *unit)
{
    printRow(what, value, unit, "");
}

void printAtLeast(const char *what, double value, const char *unit, double target)
{
    printRow(what, value, unit,
             formatLine("at least %g: %s", target, value >= target ? "met" : "MISSED").text);
}

void printAtMost(const char *what, double value, const char *unit, double target)
{
    printRow(what, value, unit,
             formatLine("at most %g: %s", target, value <= target ? "met" : "MISSED").text);
}
