/* Predicts the results of a command. A forecast runs the real rules on a copy, once for each way
 * that the dice can fall, so it cannot disagree with them. Pass a side's view: the true battle
 * would reveal hidden units. The caller owns and frees the Forecaster and the Forecast. */
#pragma once

#include "rules/command.h"
#include "rules/query/shapes.h"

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
    /* If above 0, only this many rolls are tried each way, and later ones are sampled. A visitor
     * may lower it: the branches that are already open are still visited. */
    int maxRolls;
    /* Of the last forecast: */
    int64_t work;  /* an estimate of its cost, in about hundredths of a microsecond */
    bool cutShort; /* it ran out of budget, so its odds are not to be trusted */
    /* During a visit: the sum of `ai_value` over the effects that ran, counted for the side to move
     * where self is its ally or has no side, and against it otherwise. */
    int aiValue;
} Forecaster;

void freeForecaster(Forecaster *forecaster);

/* The odds add up to CERTAIN, less rounding. In a chain of many rolls, an outcome that is already
 * rarer than one in a thousand has its later rolls sampled, and so has a range of over 200
 * faces. Once a budget of work is spent, one last outcome with the highest rolls takes all the odds
 * that are left. A refused command visits nothing. */
Refusal visitOutcomes(Forecaster *forecaster, const Battle *view, const Command *command,
                      OutcomeVisitor visit, void *context);

enum { MAX_FORECAST_STATUSES = 8 };

/* What an entity loses and gains in one outcome. */
typedef struct Totals {
    int damage, absorbed, healing, ammo, actions;
} Totals;

/* What may happen to one entity. */
typedef struct UnitForecast {
    EntityId entity;
    /* Over the outcomes in which it is hit: what gets through its shields, and what they take. */
    Range damage, absorbed;
    Range healing, ammo;              /* over the outcomes in which it gains any */
    Range actionsGained, actionsLost; /* likewise; what a command costs is not counted */
    int64_t harmOdds;                 /* of being hit, even if a shield takes it all */
    int64_t deathOdds;
    bool moved;
    Point endsAt; /* in the first outcome that moves it */
    bool bumps;
    const Status *statuses[MAX_FORECAST_STATUSES]; /* those that it may gain and keep */
    int statusCount;
    bool losesStatus;
    bool resists;              /* all of some hit */
    const EntityType *newType; /* that it may turn into, or NULL */
    bool changesSide;
    Totals totals; /* scratch, for the outcome being summed */
} UnitForecast;

/* An area that may be hit. */
typedef struct Blast {
    Landing landing;
} Blast;

/* Terrain that may change. */
typedef struct GroundForecast {
    Point at;
    const Terrain *terrain;
    int rounds; /* 0 if it stays */
} GroundForecast;

/* Entities of one type and side that may appear. */
typedef struct SpawnForecast {
    const EntityType *type;
    Side side;
    Range count;  /* over the outcomes in which any appear */
    int64_t odds; /* that any appear */
    int total;    /* scratch, for the outcome being summed */
} SpawnForecast;

/* All the outcomes, summed up for showing. All zeroes is ready for use. */
typedef struct Forecast {
    ARRAY(UnitForecast) units;
    ARRAY(Blast) blasts;
    ARRAY(GroundForecast) ground; /* each tile once */
    ARRAY(SpawnForecast) spawns;
    ARRAY(Spawn) arrivals;        /* the same by place, each tile once */
    ARRAY(const Status *) relics; /* those that may take effect, each once */
    Route spread;                 /* the tiles that damage runs through, each once */
    /* That a `win` or `lose` effect ends the battle, for or against the side to move. A view cannot
     * judge any other end. */
    int64_t winOdds, lossOdds;
    ARRAY(int) unitIndices; /* by entity; see forecastFor() */
    bool cutShort;          /* see Forecaster */
} Forecast;

/* An intent or a delayed spell is forecast as if it landed at once. */
Refusal makeForecast(Forecast *forecast, Forecaster *forecaster, const Battle *view,
                     const Command *command);
/* Chooses the command that follows `done` others, which must be allowed; or returns false. It is
 * asked afresh in each outcome, and `events` are those of the last command. */
typedef bool (*CommandSource)(void *context, const Battle *battle, const Event *events,
                              int eventCount, int done, Command *command);
/* The same for several commands in one turn. */
void forecastSequence(Forecast *forecast, Forecaster *forecaster, const Battle *view,
                      CommandSource next, void *context);
/* As visitOutcomes(), for such a sequence. `next` and `visit` share the context. */
void visitSequence(Forecaster *forecaster, const Battle *view, CommandSource next,
                   OutcomeVisitor visit, void *context);
/* Adds one outcome, or a part of one. `mover` is the side that winOdds is about. */
void addToForecast(Forecast *forecast, Side mover, const Battle *after, const Event *events,
                   int eventCount, int64_t odds);
/* Lands all the delayed casts of a copy of a view now, with its own dice, and appends the events.
 * It leaves out the rest of a turn's end, which turn_forecast.h includes. Returns what
 * Forecaster.aiValue would be. */
int landPendingCasts(Battle *battle, EventList *events);
void clearForecast(Forecast *forecast);
/* NULL if nothing can happen to it. */
const UnitForecast *forecastFor(const Forecast *forecast, EntityId entity);
void freeForecast(Forecast *forecast);
/* Rounded, but 0 and 100 only for the impossible and the certain. */
int oddsInPercent(int64_t odds);
