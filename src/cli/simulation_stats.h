/* Totals over many simulated battles. They come out the same in whatever order battles are added.
 */
#pragma once

#include "content/definitions/content.h"
#include "rules/command.h"

/* What one kind of unit, ability or status has done. */
typedef struct Account {
    const char *id;
    int64_t damage, kills, deaths, uses;
} Account;

typedef enum Book { BOOK_UNITS, BOOK_ABILITIES, BOOK_STATUSES, BOOK_COUNT } Book;

typedef struct Ledger {
    const Content *content;
    int64_t outcomes[OUTCOME_DRAW + 1];
    int64_t battles, rounds, actions, medals;
    uint64_t hash;
    ARRAY(Account) books[BOOK_COUNT]; /* in the order of their data files */
} Ledger;

void initLedger(Ledger *ledger, const Content *content);
void freeLedger(Ledger *ledger);

/* A CommandObserver, whose context is a ledger. */
void countCommand(void *context, const Battle *battle, const Command *command,
                  const EventList *events);
void recordBattle(Ledger *ledger, const Battle *battle);
void mergeLedger(Ledger *into, const Ledger *from);

void printLedger(const Ledger *ledger, FILE *stream);
void printLedgerAsJson(const Ledger *ledger, FILE *stream);
