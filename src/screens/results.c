/* How the battle went, and what to do next. */
#include <inttypes.h>

#include "screens/screens.h"

/* A spectator is shown the results for this long before the next battle. */
enum { LINGER_SECONDS = 6, MOST_PORTRAITS = 8 };

static void addFigure(Ui *ui, Rect *column, const char *key, Line value)
{
    Rect row = cutTop(column, 32);
    cutTop(column, 4);
    addLabel(ui, addRow(ui, row, phrase(stringsOf(ui), key), false),
             (TextStyle){FONT_BOLD, 16, ui->colours->accent}, ALIGN_RIGHT, value.text);
}

static Line outOf(const Strings *strings, int part, int whole)
{
    return SAY(strings, "results.out_of", NUMBER_ARG("count", part), NUMBER_ARG("most", whole));
}

/* Returns how many the side had in all. */
static int addSurvivors(Ui *ui, Rect box, const Battle *battle, Side side)
{
    int total = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        total += entityOf(battle, id)->side == side;
    }
    double width = fmin(130, box.w / clampInt(total, 1, MOST_PORTRAITS));
    Rect row = rectAround(rectCentre(box), width * minInt(total, MOST_PORTRAITS), box.h);
    for (EntityId id = 0; id < battle->entities.count && row.w > 1; id++) {
        const Entity *unit = entityOf(battle, id);
        if (unit->side == side) {
            Rect place = cutLeft(&row, width);
            Line health = formatLine("%d / %d", unit->hp, unit->type->hp);
            addLabel(ui, cutBottom(&place, 20),
                     (TextStyle){FONT_TEXT, 14, unit->gone ? ui->colours->bad : ui->colours->good},
                     ALIGN_CENTRE, unit->gone ? phrase(stringsOf(ui), "hud.fallen") : health.text);
            addSprite(ui, place,
                      unit->gone && unit->type->leaves ? unit->type->leaves->sprite
                                                       : unit->type->sprite,
                      unit->gone && !unit->type->leaves ? fadeColour(ui->colours->dim, 0.3)
                      : unit->gone                      ? WHITE
                                                        : unit->type->tint);
        }
    }
    return total;
}

static void addFigures(Ui *ui, Rect *box, const Stage *stage)
{
    const Strings *strings = stringsOf(ui);
    const Battle *battle = &stage->shown;
    const Tally *tally = &battle->tally[homeSide(stage)];
    int total = addSurvivors(ui, cutTop(box, 116), battle, homeSide(stage));
    cutTop(box, 12);
    Rect left = columnOf(*box, 0, 2);
    Rect right = columnOf(*box, 1, 2);
    int seconds = (int)(stage->battleTicks / TICKS_PER_SECOND);
    addFigure(ui, &left, "results.survivors", outOf(strings, tally->alive, total));
    addFigure(ui, &left, "results.rounds", formatLine("%d", roundOf(battle)));
    addFigure(ui, &left, "results.time", formatLine("%d:%02d", seconds / 60, seconds % 60));
    addFigure(ui, &left, "results.seed", formatLine("%" PRIu64, stage->setup.seed));
    addFigure(ui, &right, "results.shots", formatLine("%d", tally->shots));
    addFigure(ui, &right, "results.hits", formatLine("%d", tally->hits));
    addFigure(ui, &right, "results.moves", formatLine("%d", tally->moves));
    addFigure(ui, &right, "results.pickups", outOf(strings, tally->pickups, battle->pickupTotal));
}

void doResults(App *app)
{
    Ui *ui = &app->ui;
    const Stage *stage = app->stage;
    bool won = false;
    Rect box = openDialog(app, describeOutcome(stage, &won), 720, 424);
    addFigures(ui, &box, stage);

    Setup next = stage->setup;
    bool watching = isWatching(stage);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    if (topScreen(app)->ticks == 0) {
        focusWidget(ui, won || watching ? "results.new_map" : "results.again");
    }
    bool toTitle = doTextButton(ui, columnOf(buttons, 0, 3), "menu.title") ||
                   ui->input->pressed[ACTION_CANCEL];
    bool again = doTextButton(ui, columnOf(buttons, 1, 3), "results.again");
    bool onwards = doPrimaryButton(ui, columnOf(buttons, 2, 3), "results.new_map");
    if (toTitle) {
        showTitle(app, freshSeed(app));
    } else if (again) {
        launchBattle(app, &stage->setup);
    } else if (onwards ||
               (watching && topScreen(app)->ticks == LINGER_SECONDS * TICKS_PER_SECOND)) {
        next.map = onwards ? SKIRMISH_MAP : next.map;
        next.seed = watching ? next.seed + 1 : freshSeed(app);
        launchBattle(app, &next);
    }
}
