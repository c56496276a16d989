/* The forecast of a turn's end, which is what the battle screen displays. As far as the side knows
 * the board, it is what happens. */
#include "rules/turn_forecast.h"
#include "support/wild_rules.h"

typedef struct Check {
    Fixture *fixture;
    Battle view, before;
    Forecaster forecaster;
    TurnForecast forecast;
    EventList events; /* all that really happened */
    int landings, hiddenLandings;
} Check;

static void freeCheck(Check *check)
{
    freeBattle(&check->view);
    freeBattle(&check->before);
    freeForecaster(&check->forecaster);
    freeTurnForecast(&check->forecast);
    ARRAY_FREE(&check->events);
}

/* A CommandSource for one command. */
static bool onlyCommand(void *context, const Battle *battle, const Event *events, int eventCount,
                        int done, Command *command)
{
    (void)battle;
    (void)events;
    (void)eventCount;
    *command = *(const Command *)context;
    return done == 0;
}

static void aPreviewShowsAShotTurnedIntoABlast(void **state)
{
    Fixture *f = *state;
    SET_SCENE(
        f, .rows = "....H\nM...F\n..BF.",
        .spell = "targets: tile, range: 6, intent: aimed, effects: {do: damage, amount: 5}",
        .abilities = "shove: {name: A, targets: enemy, range: 9, effects: {do: push, amount: 1}}\n"
                     "pop: {name: A, area: 1, effects: {do: damage, amount: 7}}",
        .more = "  H: {type: mage, abilities: [shove]}\n  B: {type: foe, hp: 1, on_death: pop}");
    endTurn(f);
    cast(f, 2, "spell", 0, 1);
    walk(f, 4, 1, 2);
    endTurn(f);
    Check check = {0};
    takeView(&check.view, &f->battle, SIDE_WIZARDS);
    forecastTurnEnd(&check.forecast, &check.forecaster, &check.view, NULL, NULL);
    assert_int_equal(damageComingTo(&check.forecast, SIDE_WIZARDS), 5);
    Command shove = {COMMAND_CAST, 0, {4, 1}, .ability = abilityNamed(f, "shove")};
    forecastTurnEnd(&check.forecast, &check.forecaster, &check.view, onlyCommand, &shove);
    const IntentForecast *intent = &check.forecast.intents.items[0];
    assert_int_equal(damageComingTo(&check.forecast, SIDE_WIZARDS), 0);
    assert_int_equal(intent->order, 1);
    ASSERT_AT(intent->landing.at, 2, 2);
    assert_int_equal(forecastFor(&intent->effects, 3)->deathOdds, CERTAIN);
    assert_int_equal(forecastFor(&intent->effects, 4)->damage.high, 7);
    freeCheck(&check);
}

static void aDivertedIntentIsForecastAsTheSameIntentAtItsNewTarget(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MM..H", .spell = "targets: ally, range: 2, effects: {do: divert}",
              .abilities = "hex: {extends: zap, intent: locked}",
              .more = "  H: {type: foe, abilities: [hex]}");
    endTurn(f);
    cast(f, 2, "hex", 1, 0);
    endTurn(f);
    Check check = {0};
    takeView(&check.view, &f->battle, SIDE_WIZARDS);
    Command divert = {COMMAND_CAST, 0, {1, 0}, .ability = abilityNamed(f, "spell")};
    forecastTurnEnd(&check.forecast, &check.forecaster, &check.view, onlyCommand, &divert);
    assert_int_equal(check.forecast.intents.count, 1);
    const IntentForecast *intent = &check.forecast.intents.items[0];
    assert_int_equal(intent->result, UNMARK_HITS);
    assert_int_equal(forecastFor(&intent->effects, 0)->damage.high, ZAP);
    freeCheck(&check);
}

static bool isKnownTile(const Check *check, Point tile)
{
    return sideSees(&check->before, check->view.viewer, tile);
}

/* True if the side could not have foreseen the event: it is dice, the map's secret, or involves
 * something hidden other than an attacker. */
static bool isUnforeseeable(const Check *check, const Event *event)
{
    const Battle *before = &check->before;
    bool isHidden = event->entity >= 0 && event->entity < before->entities.count &&
                    !typeKnownBy(before, check->view.viewer, event->entity);
    if (event->kind == EVENT_ROLL || event->kind == EVENT_TRIGGER || event->kind == EVENT_UNQUEUE ||
        event->kind == EVENT_END) {
        return true;
    }
    if (before->map->fog == FOG_NONE) {
        return false;
    }
    if (event->kind == EVENT_IMPACT) {
        bool hasHiddenPart = isHidden && (findEffect(event->cast.ability, EFFECT_PULL) ||
                                          findEffect(event->cast.ability, EFFECT_PUSH));
        return hasHiddenPart || !isKnownTile(check, event->cast.at);
    }
    if (isMovement(event) || event->kind == EVENT_BUMP) {
        return isHidden || !isKnownTile(check, event->step.to);
    }
    return event->kind == EVENT_SPAWN ? !isKnownTile(check, event->spawn.at)
                                      : isHidden && eventHas(event, CHANGES_ENTITY);
}

static void reallyEndTurns(Check *check)
{
    Fixture *f = check->fixture;
    check->events.count = 0;
    do {
        Command end = {.kind = COMMAND_END_TURN};
        if (applyCommand(&f->battle, &f->paths, &end, &check->events) != ALLOWED) {
            break;
        }
    } while (f->battle.turn < check->forecast.scratch.turn);
}

static void compareUnits(const Check *check)
{
    const Battle *truth = &check->fixture->battle;
    for (EntityId id = 0; id < check->view.entities.count; id++) {
        const Entity *shown = entityOf(&check->view, id);
        if (!isUnit(shown)) {
            continue;
        }
        EntityId trueId = trueIdOf(&check->before, check->view.viewer, id);
        const Entity *real = entityOf(truth, trueId);
        const UnitForecast *harm = forecastFor(&check->forecast.totals, id);
        int damage = 0;
        for (int i = 0; i < check->events.count; i++) {
            const Event *event = &check->events.items[i];
            damage +=
                event->kind == EVENT_DAMAGE && event->entity == trueId ? event->damage.amount : 0;
        }
        assert_int_equal(harm ? harm->damage.high : 0, damage);
        assert_int_equal(harm && harm->deathOdds > 0, real->gone);
        assert_true(samePoint(harm && harm->moved ? harm->endsAt : shown->at, real->at));
    }
}

/* The intents that are shown to land do so in that order, on those tiles. */
static void compareLandings(Check *check)
{
    int lastOrder = 0;
    for (int i = 0; i + 1 < check->events.count; i++) {
        const Event *event = &check->events.items[i];
        if (event->kind != EVENT_UNMARK || event->unmark.reason > UNMARK_COVERED) {
            continue;
        }
        const IntentForecast *next = NULL;
        for (int n = 0; n < check->forecast.intents.count; n++) {
            const IntentForecast *intent = &check->forecast.intents.items[n];
            if (intent->order > lastOrder && intent->result <= UNMARK_COVERED &&
                (!next || intent->order < next->order)) {
                next = intent;
            }
        }
        assert_non_null(next);
        assert_ptr_equal(next->landing.ability, event[1].cast.ability);
        assert_true(samePoint(next->landing.at, event[1].cast.at));
        lastOrder = next->order;
        check->landings++;
        check->hiddenLandings += next->cast.caster == NO_ENTITY && event[1].entity != NO_ENTITY;
    }
}

static void endTurnAndCompare(Check *check)
{
    Fixture *f = check->fixture;
    copyBattle(&check->before, &f->battle);
    takeView(&check->view, &f->battle, sideToMove(&f->battle));
    forecastTurnEnd(&check->forecast, &check->forecaster, &check->view, NULL, NULL);
    reallyEndTurns(check);
    /* A question that waits for another side's turn is that side's secret, and halts the turns. */
    bool isForeseeable = !openChoice(&f->battle);
    for (int i = 0; i < check->events.count; i++) {
        isForeseeable &= !isUnforeseeable(check, &check->events.items[i]);
    }
    if (isForeseeable) {
        compareUnits(check);
        compareLandings(check);
    }
}

/* A forecast may span several turns, so the battle is put back and goes on from one real end. */
static void playAndCompare(Check *check, Random *random, int commands)
{
    Fixture *f = check->fixture;
    submit(f, (Command){.kind = COMMAND_BEGIN});
    for (int i = 0; i < commands && f->battle.outcome == OUTCOME_OPEN; i++) {
        Command command = pickRandomCommand(random, &f->battle);
        if (!openChoice(&f->battle) && f->battle.opening == 0 && f->battle.delayedCasts.count > 0 &&
            (command.kind == COMMAND_END_TURN || i % 8 == 0)) {
            endTurnAndCompare(check);
            copyBattle(&f->battle, &check->before);
        }
        submit(f, command);
    }
}

static void whatIsDisplayedIsWhatHappensUnderWildRules(void **state)
{
    Fixture *f = *state;
    Random random = seedRandom(14, STREAM_AI);
    Check check = {.fixture = f};
    loadWildRules(f);
    for (int map = 0; map < 24; map++) {
        startWildBattle(f, &random, 8 + map % 5, "none");
        playAndCompare(&check, &random, 500);
    }
    assert_true(check.landings > 300);
    freeCheck(&check);
}

static void whatIsDisplayedIsWhatHappensWithTheShippedGhostsInFog(void **state)
{
    Fixture *f = *state;
    /* Every other map has only a short-sighted wizard and a few shooters, who are mostly hidden. */
    const char *const letters[] = {"..................................####==,,*~wlbbrrggyottsAADI",
                                   "...............................=#,bbrt"};
    Random random = seedRandom(15, STREAM_AI);
    Check check = {.fixture = f};
    for (int map = 0; map < 40; map++) {
        const char *some = letters[map % 2];
        Line rows = randomRows(&random, map % 2 ? 6 : 7 + map % 6, some, (int)strlen(some));
        startBattle(f, rows.text,
                    formatLine("  M: {type: andy, sight: 2}\nfog: %s",
                               (const char *[]){"full", "mapped", "none"}[map % 3])
                        .text);
        playAndCompare(&check, &random, 400);
    }
    assert_true(check.landings > 500);
    assert_true(check.hiddenLandings > 0);
    freeCheck(&check);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aDivertedIntentIsForecastAsTheSameIntentAtItsNewTarget),
        FIXTURE_TEST(aPreviewShowsAShotTurnedIntoABlast),
        FIXTURE_TEST(whatIsDisplayedIsWhatHappensUnderWildRules),
        SHIPPED_TEST(whatIsDisplayedIsWhatHappensWithTheShippedGhostsInFog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
