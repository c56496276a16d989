/* Starts a run, and takes the choices between its fights. The player's screens and the AI make the
 * same choices. A choice that is refused changes nothing. */
#pragma once

#include "run/state/run.h"

typedef enum RunChoiceKind {
    CHOOSE_STOP,   /* `index` is a stop of the next floor */
    CHOOSE_OFFER,  /* `index` is an offer; `detail` is the slot to give up if needsSlot() */
    CHOOSE_OPTION, /* `index` is an option of the event; `detail` is a member if needsMember() */
    CHOOSE_LEAVE   /* takes nothing, or nothing more */
} RunChoiceKind;

typedef struct RunChoice {
    RunChoiceKind kind;
    int index, detail;
} RunChoice;

typedef ARRAY(RunChoice) RunChoices;

typedef enum RunRefusal {
    RUN_ALLOWED,
    RUN_NOT_NOW, /* there is no such choice in this phase */
    RUN_NO_WAY,
    RUN_TAKEN,
    RUN_TOO_DEAR,
    RUN_POINTLESS, /* it would change nothing */
    RUN_LACKS_WIZARD,
    RUN_LACKS_FAMILY,
    RUN_LACKS_RELIC, /* an option would take a relic, or a spell, that the squad does not have */
    RUN_LACKS_SPELL
} RunRefusal;

/* The definition must be playable, and the squad distinct wizards, as many as it asks for. The run
 * copies the setup's lists. */
void startRun(Run *run, const Content *content, const RunSetup *setup);

/* The wizard as it would join the run. Its list of spells belongs to the run's arena. */
Member startingMember(Run *run, const RunWizard *wizard);

/* True for a new spell whose wizard has no free slot. */
bool needsSlot(const Run *run, const Offer *offer);
/* True if the player must say which wizard the option is about. */
bool needsMember(const EventOption *option);

RunRefusal checkRunChoice(const Run *run, RunChoice choice);
/* Adds all that are allowed. There is at least one, unless the run is over or in a fight. */
void listRunChoices(const Run *run, RunChoices *choices);
/* If it is allowed, carries it out, and replaces `run->changes` with what it did. */
RunRefusal makeRunChoice(Run *run, RunChoice choice);

/* Goes on to whatever is next at this stop, or else to the map. Only for src/run. */
void advanceRun(Run *run);
