/* What will happen when the turn ends, as far as a view knows: each intent, and all that it sets
 * off. It really ends the turn on a copy. If intents are due later in the round, such as a third
 * side's or the mover's own, it goes on ending turns as if nobody did anything. The caller owns and
 * frees the TurnForecast. */
#pragma once

#include "rules/forecast.h"

/* One delayed cast, in the likeliest outcome. */
typedef struct IntentForecast {
    int index;        /* in the view's delayedCasts, or -1 if it is announced on the way */
    int order;        /* from 1, in the order of landing; 0 if it is not due in this round */
    DelayedCast cast; /* as it is when it lands or is cancelled, or else at the end */
    Landing landing;  /* likewise */
    UnmarkReason result;
    Forecast effects;         /* what it does and sets off; each of the odds is 0 or CERTAIN */
    int firstEvent, endEvent; /* the same, in TurnForecast.events */
} IntentForecast;

/* All zeroes is ready for use. */
typedef struct TurnForecast {
    Forecast totals;               /* of the turn's end over all outcomes, without the commands */
    ARRAY(IntentForecast) intents; /* the view's own come first, in their order */
    /* The likeliest outcome: its events, where those of the turn's end start, and the battle then.
     */
    EventList events;
    int firstEndEvent;
    Battle beforeEnd;
    Battle scratch; /* on return, the battle at the end of that outcome */
} TurnForecast;

/* First plays the commands that `next` gives, which may be NULL. They must not end the turn. */
void forecastTurnEnd(TurnForecast *forecast, Forecaster *forecaster, const Battle *view,
                     CommandSource next, void *context);
/* The most hit points that the side's units can lose at the turn's end. Expendable ones, such as
 * summons, do not count. */
int damageComingTo(const TurnForecast *forecast, Side side);
void freeTurnForecast(TurnForecast *forecast);

/* True if the event, which is one of `events` and not yet applied to the battle, takes away an
 * intent that the next event announces again at another target. */
bool isDiversion(const Battle *battle, const EventList *events, const Event *event);
