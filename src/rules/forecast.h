/* What a command might lead to. A forecast runs the real rules on a copy, once for each way that
 * the dice can fall, so it cannot disagree with them. Give it a side's view, never the truth. */
#pragma once

#include "rules/command.h"

/* The odds of a certainty. It has many small factors, so that most odds come out exact. */
#define CERTAIN INT64_C(2520000000000)

typedef void (*OutcomeVisitor)(void *context, const Battle *after, const EventList *events,
                               int64_t odds);

/* Scratch memory. All zeroes is ready for use. A visitor must not use the same one. */
typedef struct Forecaster {
    Battle battle;
    EventList events;
    Paths paths;
    bool rough; /* try only a few faces of a wide range, for a caller who makes many forecasts */
} Forecaster;

void freeForecaster(Forecaster *forecaster);

/* The odds add up to CERTAIN, less rounding. In a chain of many rolls, an outcome that is already
 * rarer than one in a thousand has its later rolls sampled, and so has a range of over 200
 * faces. A refused command visits nothing. */
Refusal visitOutcomes(Forecaster *forecaster, const Battle *view, const Command *command,
                      OutcomeVisitor visit, void *context);

/* What may happen to one entity. */
typedef struct Fate {
    EntityId entity;
    Range damage; /* over the outcomes in which it is harmed, shields included */
    int healing;
    int64_t harmOdds, deathOdds;
    bool moved;
    Point endsAt; /* in the first outcome that moves it */
    bool bumps;
    const Status *status; /* one that it may gain */
    int damageSoFar;      /* scratch, for the outcome being summed */
} Fate;

/* An area that may be hit. */
typedef struct Blast {
    const Ability *ability;
    Point at;
} Blast;

/* All the outcomes, summed up for showing. All zeroes is ready for use. */
typedef struct Forecast {
    ARRAY(Fate) fates;
    ARRAY(Blast) blasts;
} Forecast;

Refusal makeForecast(Forecast *forecast, Forecaster *forecaster, const Battle *view,
                     const Command *command);
/* NULL if nothing can happen to it. */
const Fate *fateOf(const Forecast *forecast, EntityId entity);
void freeForecast(Forecast *forecast);
/* Rounded, but 0 and 100 only for the impossible and the certain. */
int oddsInPercent(int64_t odds);
