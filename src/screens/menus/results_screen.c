/* The results of a battle: a replay of its best move, and below that the survivors, statistics, any
 * medal, and the choice of what to play next. */
#include <inttypes.h>

#include "rules/mission/objectives.h"
#include "run/fights.h"
#include "screens/campaign/campaign_flow.h"
#include "screens/common/screen.h"
#include "screens/editing/editing.h"
#include "screens/run_session/run_session.h"
#include "screens/session/autosave.h"
#include "screens/session/launch.h"
#include "stage/highlight.h"
#include "stage/playback/move_caption.h"
#include "stage/state/stage_view.h"

/* A spectator is shown the results for this long before the next battle. */
enum { SPECTATOR_SECONDS = 6, MAX_PORTRAITS = 8, PORTRAITS_PER_ROW = 5 };
enum { SIDES_PER_ROW = 4, SIDE_ROW_HEIGHT = 46 };
enum { PANEL_WIDTH = 980, PANEL_HEIGHT = 266, PANEL_MARGIN = 10, MEDAL_HEIGHT = 34 };
enum { CAPTION_HEIGHT = 62, AGAIN_WIDTH = 170 };

static void addStatistic(Ui *ui, Rect *column, const char *key, Line value)
{
    Rect row = cutTop(column, 28);
    cutTop(column, 3);
    addLabel(ui, addRow(ui, row, phrase(stringsOf(ui), key), false),
             (TextStyle){FONT_BOLD, 16, ui->colours->accent}, ALIGN_RIGHT, value.text);
}

static Line outOf(const Strings *strings, int part, int whole)
{
    return SAY(strings, "results.out_of", NUMBER_ARG("count", part), NUMBER_ARG("most", whole));
}

/* Alive or dead. Bystanders, such as candles, do not keep a side in the battle, and are left out.
 */
static bool isFighterOf(const Entity *entity, Side side)
{
    const EntityType *type = entity->type;
    return entity->side == side && !((type->traits | type->features.traits) & TRAIT_BYSTANDER);
}

static int countFighters(const Battle *battle, Side side)
{
    int total = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        total += isFighterOf(entityOf(battle, id), side);
    }
    return total;
}

static int countSurvivors(const Battle *battle, Side side)
{
    int total = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        total += isFighterOf(entityOf(battle, id), side) && isUnit(entityOf(battle, id));
    }
    return total;
}

static void addSurvivor(Ui *ui, Rect place, const Entity *unit)
{
    Line health = formatLine("%d / %d", unit->hp, statOf(unit, STAT_HP));
    addLabel(ui, cutBottom(&place, 20),
             (TextStyle){FONT_TEXT, 14, unit->gone ? ui->colours->bad : ui->colours->good},
             ALIGN_CENTRE, unit->gone ? phrase(stringsOf(ui), "hud.fallen") : health.text);
    addSprite(ui, place,
              unit->gone && unit->type->leaves ? unit->type->leaves->sprite : unit->type->sprite,
              unit->gone && !unit->type->leaves ? fadeColour(ui->colours->dim, 0.3)
              : unit->gone                      ? WHITE
                                                : unit->type->tint);
}

static void addSurvivors(Ui *ui, Rect box, const Battle *battle, Side side)
{
    int total = clampInt(countFighters(battle, side), 1, MAX_PORTRAITS);
    int rows = total > PORTRAITS_PER_ROW ? 2 : 1;
    int columns = (total + rows - 1) / rows;
    Vec2 cell = {box.w / columns, box.h / rows};
    int shown = 0;
    for (EntityId id = 0; id < battle->entities.count && shown < total; id++) {
        if (isFighterOf(entityOf(battle, id), side)) {
            Point at = {shown % columns, shown / columns};
            addSurvivor(ui, (Rect){box.x + at.x * cell.x, box.y + at.y * cell.y, cell.x, cell.y},
                        entityOf(battle, id));
            shown++;
        }
    }
}

/* Only the wizards of a run, since what they summoned does not go on. Returns how many survive. */
static int addRunSquad(Ui *ui, Rect box, const Run *run, const Battle *battle)
{
    int survivors = 0;
    for (int i = 0; i < run->squad.count; i++) {
        const Entity *survivor = findSurvivor(run, battle, i);
        const Entity fallen = {.type = run->squad.items[i].wizard->unit, .gone = true};
        addSurvivor(ui, columnOf(box, i, run->squad.count), survivor ? survivor : &fallen);
        survivors += survivor != NULL;
    }
    return survivors;
}

/* With only two sides, the title says all there is to say. */
static int countSideRows(const Map *map)
{
    return map->sideCount > 2 ? (map->sideCount + SIDES_PER_ROW - 1) / SIDES_PER_ROW : 0;
}

static void addSide(Ui *ui, Rect box, const Battle *battle, Side side)
{
    const Strings *strings = stringsOf(ui);
    const Map *map = battle->map;
    Colour colour = sideColour(ui->colours, map, side);
    bool won = battle->outcome != OUTCOME_OPEN && areAllied(map, side, battle->winner);
    Colour fill = fadeColour(colour, won ? 0.25 : 0.06);
    addBox(ui, box, (BoxStyle){fill, fill, fadeColour(colour, won ? 1 : 0.4), 8, won ? 2 : 1});
    box = insetRect(box, 3);
    addLabel(ui, cutTop(&box, 19), (TextStyle){FONT_BOLD, 15, colour}, ALIGN_CENTRE,
             sideName(strings, map, side));
    Line left = SAY(strings, won ? "results.side_won" : "results.side_left",
                    NUMBER_ARG("count", countSurvivors(battle, side)),
                    NUMBER_ARG("most", countFighters(battle, side)));
    addLabel(ui, box, (TextStyle){FONT_TEXT, 13, ui->colours->text}, ALIGN_CENTRE, left.text);
}

static void addSides(Ui *ui, Rect *box, const Battle *battle)
{
    int count = battle->map->sideCount;
    int rows = countSideRows(battle->map);
    for (int i = 0; i < rows; i++) {
        int columns = (count + rows - 1) / rows;
        Rect row = cutTop(box, SIDE_ROW_HEIGHT);
        row.h -= ROW_GAP;
        for (Side side = i * columns; side < minInt(count, (i + 1) * columns); side++) {
            addSide(ui, columnOf(row, side % columns, columns), battle, side);
        }
    }
}

/* `run` is NULL unless the battle is one of its fights. */
static void addStatistics(Ui *ui, Rect *box, const Stage *stage, const Run *run)
{
    const Strings *strings = stringsOf(ui);
    const Battle *battle = &stage->match.battle;
    const SideStats *stats = &battle->stats[homeSide(stage)];
    int total = run ? run->squad.count : countFighters(battle, homeSide(stage));
    int survivors = countSurvivors(battle, homeSide(stage));
    addSides(ui, box, battle);
    if (run) {
        survivors = addRunSquad(ui, columnOf(*box, 0, 3), run, battle);
    } else {
        addSurvivors(ui, columnOf(*box, 0, 3), battle, homeSide(stage));
    }
    Rect left = columnOf(*box, 1, 3);
    Rect right = columnOf(*box, 2, 3);
    int seconds = (int)(stage->battleTicks / TICKS_PER_SECOND);
    addStatistic(ui, &left, "results.survivors", outOf(strings, survivors, total));
    addStatistic(ui, &left, "results.rounds", formatLine("%d", roundsPlayed(battle)));
    addStatistic(ui, &left, "results.time", formatLine("%d:%02d", seconds / 60, seconds % 60));
    addStatistic(ui, &left, run ? "run_session.floor" : "results.seed",
                 run ? outOf(strings, run->route.count, run->floors.count)
                     : formatLine("%" PRIu64, stage->match.setup.seed));
    addStatistic(ui, &right, "results.shots", formatLine("%d", stats->shots));
    addStatistic(ui, &right, "results.hits", formatLine("%d", stats->hits));
    addStatistic(ui, &right, "results.moves", formatLine("%d", stats->moves));
    addStatistic(ui, &right, "results.pickups",
                 outOf(strings, stats->pickups, battle->pickupTotal));
}

static const Objective *findMedalObjective(const Map *map)
{
    const Mission *mission = &map->mission;
    for (int i = 0; i < mission->objectives.count; i++) {
        if (mission->objectives.items[i].optional &&
            isObjectiveOf(map, &mission->objectives.items[i], SIDE_WIZARDS)) {
            return &mission->objectives.items[i];
        }
    }
    return NULL;
}

static void addMedal(App *app, Rect row, const Objective *goal)
{
    Ui *ui = &app->ui;
    const Style *style = &app->engine.content->style;
    bool earned = earnedMedal(&app->stage->match.battle);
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

static bool hasSpectatorWaited(App *app)
{
    const Highlight *highlight = app->stage->highlight;
    return isWatching(app->stage) &&
           topScreen(app)->ticks >= SPECTATOR_SECONDS * TICKS_PER_SECOND &&
           (!highlight || isHighlightOver(highlight));
}

/* A run that a rewind could still save is not ended by a press that was meant for something else.
 */
static void doRunButton(App *app, Rect buttons)
{
    Ui *ui = &app->ui;
    bool isFinal = !canRewind(&app->stage->match);
    const char *key = isFinal ? "title.continue" : "run_session.end_run";
    if (topScreen(app)->ticks == 0) {
        focusWidget(ui, isFinal ? key : "results.rewind");
    }
    if (doLabelledButton(ui, buttons, key, isFinal) || hasSpectatorWaited(app) ||
        (isFinal && ui->input->pressed[ACTION_CANCEL])) {
        finishRunFight(app);
    }
}

static void doSkirmishButtons(App *app, Rect buttons, bool won)
{
    Ui *ui = &app->ui;
    Setup next = app->stage->match.setup;
    bool watching = isWatching(app->stage);
    bool movesOn = hasSpectatorWaited(app);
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
    } else if ((newMap || movesOn) && app->stage->director.mode == DIRECTOR_LIST) {
        continueDemo(app);
    } else if (newMap || movesOn) {
        if (newMap) {
            /* A person who played a side that the new map lacks gets the wizards. */
            Controller ghosts = next.controllers[SIDE_GHOSTS];
            bool needsSide = !watching && ghosts != CONTROLLER_HUMAN;
            setControllers(&next, needsSide ? CONTROLLER_HUMAN : next.controllers[SIDE_WIZARDS],
                           ghosts);
        }
        bool varies = isArena(app->engine.content, next.map) || app->stage->scenario->generator;
        next.map = newMap && !varies ? SKIRMISH_MAP : next.map;
        next.campaign = next.upgrades = next.story = NULL;
        next.seed = watching ? next.seed + 1 : freshSeed(app);
        launchBattle(app, &next);
    }
}

static void doTrialResultButtons(App *app, Rect buttons)
{
    Ui *ui = &app->ui;
    if (topScreen(app)->ticks == 0) {
        focusWidget(ui, "editor.return");
    }
    bool again = doTextButton(ui, columnOf(buttons, 0, 2), "results.again");
    if (doPrimaryButton(ui, columnOf(buttons, 1, 2), "editor.return") ||
        ui->input->pressed[ACTION_CANCEL] || ui->input->pressed[ACTION_QUICK_SAVE]) {
        returnToEditor(app);
    } else if (again) {
        restartTrial(app);
    }
}

static void doBestMove(Ui *ui, Highlight *highlight, Rect panel)
{
    const Strings *strings = stringsOf(ui);
    Rect room = {0, 0, ui->screen.w, panel.y};
    Rect band = cutTop(&room, CAPTION_HEIGHT);
    addFill(ui, band, fadeColour(ui->colours->panel, 0.85));
    band = insetRect((Rect){panel.x, band.y, panel.w, band.h}, 6);
    Rect button = cutRight(&band, AGAIN_WIDTH);
    addLabel(ui, cutTop(&band, 22), (TextStyle){FONT_HEADING, 18, ui->colours->accent}, ALIGN_LEFT,
             SAY(strings, "results.best_move", NUMBER_ARG("round", highlight->round)).text);
    addLabel(ui, band, (TextStyle){FONT_BOLD, 18, ui->colours->text}, ALIGN_LEFT,
             describeMove(strings, &highlight->move.score).text);
    if (doTextButton(ui, insetRect(button, 6), "results.watch_again")) {
        restartHighlight(highlight);
    }
    doHighlight(highlight, scaleRect(room, ui->scale), ui->input);
}

/* It lies along the bottom, if there is a replay to leave room for. */
static Rect openPanel(App *app, const char *title, double height)
{
    Ui *ui = &app->ui;
    if (topScreen(app)->ticks == 0) {
        openHighlight(app->stage);
    }
    if (!app->stage->highlight) {
        return openDialog(app, title, PANEL_WIDTH, height);
    }
    Rect panel = {round((ui->screen.w - PANEL_WIDTH) / 2),
                  round(ui->screen.h - PANEL_MARGIN - height), PANEL_WIDTH, height};
    doBestMove(ui, app->stage->highlight, panel);
    return addDialogPanel(ui, title, panel);
}

/* It takes a share of the row, if a lost battle can be rewound. Returns true if it has been. */
static bool doRewindButton(App *app, Rect *buttons)
{
    Stage *stage = app->stage;
    if (!canRewind(&stage->match)) {
        return false;
    }
    Line label = SAY(stringsOf(&app->ui), "hud.rewind",
                     NUMBER_ARG("count", stage->match.history.rewinds[homeSide(stage)]));
    Button button = {.id = "results.rewind", .label = label.text, .hotkey = HOTKEY(ACTION_REWIND)};
    Rect box = cutLeft(buttons, buttons->w / 4);
    cutLeft(buttons, ROW_GAP);
    if (!doButton(&app->ui, box, &button).activated) {
        return false;
    }
    takeBack(stage, REQUEST_REWIND);
    startAutosaving(app);
    popScreen(app);
    return true;
}

void doResultsScreen(App *app)
{
    const Stage *stage = app->stage;
    const Objective *medalGoal = isRunFight(app) ? NULL : findMedalObjective(stage->shown.map);
    bool won = false;
    /* Ignore presses at first, so that one meant for the battle does not close the results. */
    if (topScreen(app)->ticks < TICKS_PER_SECOND / 3) {
        ignoreInput(&app->ui);
    }
    Rect box = openPanel(app, describeOutcome(stage, &won).text,
                         PANEL_HEIGHT + (medalGoal ? MEDAL_HEIGHT : 0) +
                             SIDE_ROW_HEIGHT * countSideRows(stage->shown.map));
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    cutBottom(&box, 10);
    if (medalGoal) {
        addMedal(app, cutBottom(&box, MEDAL_HEIGHT), medalGoal);
    }
    addStatistics(&app->ui, &box, stage, isRunFight(app) ? currentRun(app) : NULL);
    if (doRewindButton(app, &buttons)) {
        return;
    }
    int chapter = 0;
    if (app->editor) {
        doTrialResultButtons(app, buttons);
    } else if (isRunFight(app)) {
        doRunButton(app, buttons);
    } else if (campaignOf(stage, &chapter)) {
        doMissionButtons(app, buttons, won);
    } else {
        doSkirmishButtons(app, buttons, won);
    }
}
