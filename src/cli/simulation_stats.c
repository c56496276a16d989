#include "cli/simulation_stats.h"

#include <inttypes.h>
#include <math.h>

#include "base/number.h"
#include "content/definitions/fields.h"
#include "data/json.h"
#include "match/autoplay.h"
#include "rules/mission/objectives.h"

static const struct {
    CatalogueId catalogue;
    const char *key, *heading;
} BOOKS[BOOK_COUNT] = {{CATALOGUE_UNITS, "units", "Unit"},
                       {CATALOGUE_ABILITIES, "abilities", "Ability"},
                       {CATALOGUE_STATUSES, "statuses", "Status"}};

void initLedger(Ledger *ledger, const Content *content)
{
    *ledger = (Ledger){.content = content};
    for (int book = 0; book < BOOK_COUNT; book++) {
        const Catalogue *catalogue = &content->catalogues[BOOKS[book].catalogue];
        for (int i = 0; i < catalogue->records.count; i++) {
            ARRAY_PUSH(&ledger->books[book], (Account){.id = catalogue->records.items[i].id});
        }
    }
}

void freeLedger(Ledger *ledger)
{
    for (int book = 0; book < BOOK_COUNT; book++) {
        ARRAY_FREE(&ledger->books[book]);
    }
}

static void addAccount(Account *account, Account more)
{
    account->damage += more.damage;
    account->kills += more.kills;
    account->deaths += more.deaths;
    account->uses += more.uses;
}

static void credit(Ledger *ledger, Book book, const char *id, Account more)
{
    const Catalogue *catalogues = ledger->content->catalogues;
    const Record *record = findRecord(catalogues, BOOKS[book].catalogue, id);
    if (record) {
        addAccount(
            &ledger->books[book].items[record - catalogues[BOOKS[book].catalogue].records.items],
            more);
    }
}

/* To each of the unit, the ability and the status that brought it about. */
static void creditCause(Ledger *ledger, const Battle *battle, DamageEvent cause, Account more)
{
    if (cause.source != NO_ENTITY) {
        credit(ledger, BOOK_UNITS, entityOf(battle, cause.source)->type->id, more);
    }
    if (cause.ability) {
        credit(ledger, BOOK_ABILITIES, cause.ability->id, more);
    }
    if (cause.status) {
        credit(ledger, BOOK_STATUSES, cause.status->id, more);
    }
}

void countCommand(void *context, const Battle *battle, const Command *command,
                  const EventList *events)
{
    Ledger *ledger = context;
    ledger->actions += command->kind == COMMAND_MOVE || command->kind == COMMAND_CAST;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        bool harmsUnit = (event->kind == EVENT_DAMAGE || event->kind == EVENT_DEATH) &&
                         entityOf(battle, event->entity)->type->kind == KIND_UNIT;
        if (event->kind == EVENT_CAST) {
            creditCause(ledger, battle,
                        (DamageEvent){.source = event->entity, .ability = event->cast.ability},
                        (Account){.uses = 1});
        } else if (event->kind == EVENT_STATUS_ON) {
            credit(ledger, BOOK_STATUSES, event->status.status->id, (Account){.uses = 1});
        } else if (harmsUnit && event->kind == EVENT_DAMAGE) {
            creditCause(ledger, battle, event->damage, (Account){.damage = event->damage.amount});
        } else if (harmsUnit) {
            creditCause(ledger, battle, event->damage, (Account){.kills = 1});
            credit(ledger, BOOK_UNITS, entityOf(battle, event->entity)->type->id,
                   (Account){.deaths = 1});
        }
    }
}

void recordBattle(Ledger *ledger, const Battle *battle)
{
    ledger->battles++;
    ledger->outcomes[battle->outcome]++;
    ledger->rounds += roundOf(battle);
    ledger->medals += earnedMedal(battle);
    ledger->hash += hashBattle(battle);
}

void mergeLedger(Ledger *into, const Ledger *from)
{
    into->battles += from->battles;
    into->rounds += from->rounds;
    into->actions += from->actions;
    into->medals += from->medals;
    into->hash += from->hash;
    for (int i = 0; i < COUNT_OF(into->outcomes); i++) {
        into->outcomes[i] += from->outcomes[i];
    }
    for (int book = 0; book < BOOK_COUNT; book++) {
        for (int i = 0; i < into->books[book].count; i++) {
            addAccount(&into->books[book].items[i], from->books[book].items[i]);
        }
    }
}

static int64_t winsOf(const Ledger *ledger, int side)
{
    return ledger->outcomes[side == SIDE_WIZARDS ? OUTCOME_WIZARDS : OUTCOME_GHOSTS];
}

/* Wilson's 95% interval, which holds up for few battles and for rates near 0 or 1. */
static void winInterval(const Ledger *ledger, int side, double interval[2])
{
    const double z = 1.959964;
    double n = (double)ledger->battles;
    double wins = (double)winsOf(ledger, side);
    double centre = (wins + z * z / 2) / (n + z * z);
    double reach = z * sqrt(wins * (n - wins) / n + z * z / 4) / (n + z * z);
    interval[0] = fmax(0, centre - reach);
    interval[1] = fmin(1, centre + reach);
}

static bool isIdle(const Account *account)
{
    return account->damage + account->kills + account->deaths + account->uses == 0;
}

void printLedger(const Ledger *ledger, FILE *stream)
{
    double battles = (double)ledger->battles;
    fprintf(stream, "%-12s %" PRId64 ", of %s rounds and %.0f actions on average\n", "Battles",
            ledger->battles, formatFixed((double)ledger->rounds / battles, 1).text,
            (double)ledger->actions / battles);
    for (int side = 0; side < SIDE_COUNT; side++) {
        double interval[2];
        winInterval(ledger, side, interval);
        fprintf(stream, "%-12s %" PRId64 " (%s%%, 95%% interval %s%% to %s%%)\n",
                side == SIDE_WIZARDS ? "Wizards win" : "Ghosts win", winsOf(ledger, side),
                formatFixed(100 * (double)winsOf(ledger, side) / battles, 1).text,
                formatFixed(100 * interval[0], 1).text, formatFixed(100 * interval[1], 1).text);
    }
    fprintf(stream, "%-12s %" PRId64 "\n", "Draws", ledger->outcomes[OUTCOME_DRAW]);
    fprintf(stream, "%-12s %" PRId64 " (stopped at round %d)\n", "Unfinished",
            ledger->outcomes[OUTCOME_OPEN], LAST_ROUND);
    if (ledger->medals > 0) {
        fprintf(stream, "%-12s %" PRId64 "\n", "Medals", ledger->medals);
    }
    fprintf(stream, "%-12s %016" PRIx64 "\n", "Hash", ledger->hash);
    for (int book = 0; book < BOOK_COUNT; book++) {
        fprintf(stream, "\n%-20s %9s %9s %9s%s\n", BOOKS[book].heading, "Uses", "Damage", "Kills",
                book == BOOK_UNITS ? "    Deaths" : "");
        for (int i = 0; i < ledger->books[book].count; i++) {
            const Account *account = &ledger->books[book].items[i];
            if (!isIdle(account)) {
                fprintf(stream, "%-20s %9" PRId64 " %9" PRId64 " %9" PRId64 "%s\n", account->id,
                        account->uses, account->damage, account->kills,
                        book == BOOK_UNITS ? formatLine(" %9" PRId64, account->deaths).text : "");
            }
        }
    }
}

static void addCount(Arena *arena, Node *json, const char *key, int64_t count)
{
    addNamed(arena, json, key, makeNumber(arena, (double)count));
}

static const Node *statsToNode(Arena *arena, const Ledger *ledger)
{
    Node *json = makeMap(arena);
    addCount(arena, json, "battles", ledger->battles);
    Node *wins = makeMap(arena);
    addNamed(arena, json, "wins", wins);
    Node *intervals = makeMap(arena);
    addNamed(arena, json, "intervals", intervals);
    for (int side = 0; side < SIDE_COUNT; side++) {
        double interval[2];
        winInterval(ledger, side, interval);
        addCount(arena, wins, SIDE_NAMES[side], winsOf(ledger, side));
        Node *bounds = makeList(arena);
        addItem(arena, bounds, makeNumber(arena, interval[0]));
        addItem(arena, bounds, makeNumber(arena, interval[1]));
        addNamed(arena, intervals, SIDE_NAMES[side], bounds);
    }
    addCount(arena, json, "draws", ledger->outcomes[OUTCOME_DRAW]);
    addCount(arena, json, "unfinished", ledger->outcomes[OUTCOME_OPEN]);
    addCount(arena, json, "medals", ledger->medals);
    addCount(arena, json, "rounds", ledger->rounds);
    addCount(arena, json, "actions", ledger->actions);
    addNamed(arena, json, "hash", makeText(arena, formatLine("%016" PRIx64, ledger->hash).text));
    for (int book = 0; book < BOOK_COUNT; book++) {
        Node *accounts = makeMap(arena);
        addNamed(arena, json, BOOKS[book].key, accounts);
        for (int i = 0; i < ledger->books[book].count; i++) {
            const Account *account = &ledger->books[book].items[i];
            Node *entry = makeMap(arena);
            addNamed(arena, accounts, account->id, entry);
            addCount(arena, entry, "uses", account->uses);
            addCount(arena, entry, "damage", account->damage);
            addCount(arena, entry, "kills", account->kills);
            if (book == BOOK_UNITS) {
                addCount(arena, entry, "deaths", account->deaths);
            }
        }
    }
    return json;
}

void printLedgerAsJson(const Ledger *ledger, FILE *stream)
{
    Arena arena = {0};
    printNodeAsJson(statsToNode(&arena, ledger), stream);
    freeArena(&arena);
}
