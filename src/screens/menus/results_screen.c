/* The results of a battle: survivors, statistics, any medal, and the choice of what to play next.
 */
#include <inttypes.h>

#include "rules/mission/objectives.h"
#include "screens/campaign/campaign_flow.h"
#include "screens/common/screen.h"
#include "screens/session/launch.h"

/* A spectator is shown the results for this long before the next battle. */
enum { SPECTATOR_SECONDS = 6, MAX_PORTRAITS = 8 };

static void addStatistic(Ui *ui, Rect *column, const char *key, Line value)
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

/* Returns the side's number of units, dead ones included. */
static int addSurvivors(Ui *ui, Rect box, const Battle *battle, Side side)
{
    int total = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        total += entityOf(battle, id)->side == side;
    }
    double width = fmin(130, box.w / clampInt(total, 1, MAX_PORTRAITS));
    Rect row = rectAround(rectCentre(box), width * minInt(total, MAX_PORTRAITS), box.h);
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

static void addStatistics(Ui *ui, Rect *box, const Stage *stage)
{
    const Strings *strings = stringsOf(ui);
    const Battle *battle = &stage->shown;
    const SideStats *stats = &battle->stats[homeSide(stage)];
    int total = addSurvivors(ui, cutTop(box, 116), battle, homeSide(stage));
    cutTop(box, 12);
    Rect left = columnOf(*box, 0, 2);
    Rect right = columnOf(*box, 1, 2);
    int seconds = (int)(stage->battleTicks / TICKS_PER_SECOND);
    addStatistic(ui, &left, "results.survivors", outOf(strings, stats->alive, total));
    addStatistic(ui, &left, "results.rounds", formatLine("%d", roundOf(battle)));
    addStatistic(ui, &left, "results.time", formatLine("%d:%02d", seconds / 60, seconds % 60));
    addStatistic(ui, &left, "results.seed", formatLine("%" PRIu64, stage->match.setup.seed));
    addStatistic(ui, &right, "results.shots", formatLine("%d", stats->shots));
    addStatistic(ui, &right, "results.hits", formatLine("%d", stats->hits));
    addStatistic(ui, &right, "results.moves", formatLine("%d", stats->moves));
    addStatistic(ui, &right, "results.pickups",
                 outOf(strings, stats->pickups, battle->pickupTotal));
}

static const Objective *findMedalObjective(const Mission *mission)
{
    for (int i = 0; i < mission->objectives.count; i++) {
        if (mission->objectives.items[i].optional) {
            return &mission->objectives.items[i];
        }
    }
    return NULL;
}

static void addMedal(App *app, Rect row, const Objective *goal)
{
    Ui *ui = &app->ui;
    const Style *style = &app->engine.content->style;
    bool earned = earnedMedal(&app->stage->shown);
    TextStyle type = {FONT_BOLD, 16, earned ? ui->colours->accent : ui->colours->dim};
    Line text = SAY(stringsOf(ui), earned ? "results.medal" : "results.no_medal",
                    TEXT_ARG("goal", translate(stringsOf(ui), goal->text)));
    double width = fmin(row.w, textWidth(&app->engine.fonts, type, text.text) + row.h + 6);
    row = rectAround(rectCentre(row), width, row.h);
    addSprite(ui, insetRect(cutLeft(&row, row.h), 3), style->icons.medal, type.colour);
    addLabel(ui, row, type, ALIGN_RIGHT, text.text);
    if (earned && topScreen(app)->ticks == 1) {
        playUiSound(ui, style->sounds.medal);
    }
}

static void doMissionButtons(App *app, Rect buttons, bool won)
{
    Ui *ui = &app->ui;
    const char *back = won ? "title.continue" : "campaign.map";
    if (topScreen(app)->ticks == 0) {
        focusWidget(ui, won ? back : "results.retry");
    }
    bool again = doLabelledButton(ui, columnOf(buttons, won ? 0 : 1, 2), "results.retry", !won);
    bool leaves = doLabelledButton(ui, columnOf(buttons, won ? 1 : 0, 2), back, won);
    if (again) {
        relaunchBattle(app);
    } else if (leaves || ui->input->pressed[ACTION_CANCEL]) {
        returnToCampaign(app);
    }
}

static void doSkirmishButtons(App *app, Rect buttons, bool won)
{
    Ui *ui = &app->ui;
    Setup next = app->stage->match.setup;
    bool watching = isWatching(app->stage);
    if (topScreen(app)->ticks == 0) {
        focusWidget(ui, won || watching ? "results.new_map" : "results.again");
    }
    bool toTitle = doTextButton(ui, columnOf(buttons, 0, 3), "menu.title") ||
                   ui->input->pressed[ACTION_CANCEL];
    bool again = doTextButton(ui, columnOf(buttons, 1, 3), "results.again");
    bool newMap = doPrimaryButton(ui, columnOf(buttons, 2, 3), "results.new_map");
    if (toTitle) {
        showTitle(app, freshSeed(app));
    } else if (again) {
        relaunchBattle(app);
    } else if (newMap ||
               (watching && topScreen(app)->ticks == SPECTATOR_SECONDS * TICKS_PER_SECOND)) {
        next.map = newMap ? SKIRMISH_MAP : next.map;
        next.campaign = next.upgrades = NULL;
        next.seed = watching ? next.seed + 1 : freshSeed(app);
        launchBattle(app, &next);
    }
}

void doResultsScreen(App *app)
{
    const Stage *stage = app->stage;
    const Objective *medalGoal = findMedalObjective(&stage->shown.map->mission);
    bool won = false;
    /* Ignore presses at first, so that one meant for the battle does not close the results. */
    if (topScreen(app)->ticks < TICKS_PER_SECOND / 3) {
        ignoreInput(&app->ui);
    }
    Rect box = openDialog(app, describeOutcome(stage, &won), 720, medalGoal ? 462 : 424);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    cutBottom(&box, 10);
    if (medalGoal) {
        addMedal(app, cutBottom(&box, 34), medalGoal);
    }
    addStatistics(&app->ui, &box, stage);
    int chapter = 0;
    if (campaignOf(stage, &chapter)) {
        doMissionButtons(app, buttons, won);
    } else {
        doSkirmishButtons(app, buttons, won);
    }
}
