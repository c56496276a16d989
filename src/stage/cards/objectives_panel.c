/* The top left of the screen: the turn, the round and the objectives. */
#include "rules/mission/objectives.h"
#include "rules/query/side_view.h"
#include "stage/cards/hud_cards.h"
#include "stage/state/appearance.h"

/* Below the heading: this many of the team's own, and as many again of other teams'. */
enum { MAX_LISTED_OBJECTIVES = 3 };
enum { PADDING = 12, ROW_WIDTH = 520 };

/* With none known to be left and the goal still open, "0 left" would look like a fault. */
static Line describeGoal(const StageView *stage, const char *key, const char *text, int count)
{
    if (count == 0 && stage->shown->outcome == OUTCOME_OPEN) {
        return formatLine("%s", text);
    }
    return SAY(&stage->engine->strings, key, TEXT_ARG("objective", text),
               NUMBER_ARG("count", count));
}

/* True for an objective about a single boss, where "1 left" would add nothing. */
static bool isAboutOne(const Objective *objective, int count)
{
    return objective->goal == GOAL_BANISH && objective->type && objective->type->becomes &&
           objective->rounds == 0 && count == 1;
}

/* Its text, with how much is left to do. */
static Line describeObjective(const StageView *stage, int index)
{
    const Objective *objective = &stage->shown->map->mission.objectives.items[index];
    const char *text = translate(&stage->engine->strings, objective->text);
    int count = objectiveCount(stage->shown, objective);
    if (stage->shown->objectives[index] != OBJECTIVE_OPEN || objective->goal == GOAL_PROTECT ||
        isAboutOne(objective, count)) {
        return formatLine("%s", text);
    }
    const char *key = objective->rounds > 0           ? "hud.rounds_left"
                      : objective->goal == GOAL_REACH ? "hud.to_go"
                                                      : "hud.left";
    return describeGoal(stage, key, text, count);
}

/* The first thing that the team has still to achieve, or -1 if that is to beat every enemy. */
static int mainObjective(const Battle *battle, Side home)
{
    int found = -1;
    for (int i = battle->map->mission.objectives.count - 1; i >= 0; i--) {
        const Objective *objective = &battle->map->mission.objectives.items[i];
        bool counts = battle->objectives[i] == OBJECTIVE_OPEN ||
                      (found < 0 && battle->objectives[i] != OBJECTIVE_HIDDEN);
        if (counts && !objective->optional && isAchievement(objective) &&
            isOwnObjective(battle->map, objective, home)) {
            found = i;
        }
    }
    return found;
}

static Line describePlainGoal(const StageView *stage)
{
    const Map *map = stage->shown->map;
    if (map->sides[stage->homeSide].neutral) {
        return formatLine("%s", phrase(&stage->engine->strings, "mission.neutral"));
    }
    unsigned enemies = 0;
    int count = 0;
    for (Side side = 0; side < map->sideCount; side++) {
        if (allegianceOf(map, side, stage->homeSide) == ALLEGIANCE_ENEMY) {
            enemies |= 1U << side;
            count += knownUnitCount(stage->shown, side);
        }
    }
    const char *key = enemies == 1U << SIDE_GHOSTS    ? "hud.banish"
                      : enemies == 1U << SIDE_WIZARDS ? "hud.defeat"
                                                      : "mission.defeat_all";
    return describeGoal(stage, "hud.left", phrase(&stage->engine->strings, key), count);
}

static void addObjectiveRow(Ui *ui, Rect *rows, const char *icon, Colour tint, const char *text,
                            Colour colour)
{
    TextStyle style = {FONT_TEXT, 13, colour};
    double width = fmin(rows->w, textWidth(&ui->engine->fonts, style, text) + 38);
    Rect row = {rows->x, cutTop(rows, 22).y + 2, width, 20};
    addBox(ui, row, (BoxStyle){ui->colours->panel, ui->colours->panel, .radius = 10});
    addSprite(ui, insetRect(cutLeft(&row, 28), 3), icon, tint);
    addLabel(ui, row, style, ALIGN_LEFT, text);
}

static void addOwnObjectives(Ui *ui, const StageView *stage, Rect *rows, int shownAlready)
{
    const Map *map = stage->shown->map;
    const Icons *icons = &stage->style->icons;
    for (int i = 0, count = 0; i < map->mission.objectives.count && count < MAX_LISTED_OBJECTIVES;
         i++) {
        const Objective *objective = &map->mission.objectives.items[i];
        ObjectiveState state = stage->shown->objectives[i];
        if (i == shownAlready || state == OBJECTIVE_HIDDEN ||
            (state == OBJECTIVE_DONE && !objective->optional) ||
            !isOwnObjective(map, objective, stage->homeSide)) {
            continue;
        }
        count++;
        Colour colour = state == OBJECTIVE_DONE     ? ui->colours->good
                        : state == OBJECTIVE_FAILED ? fadeColour(ui->colours->dim, 0.6)
                                                    : ui->colours->text;
        addObjectiveRow(ui, rows,
                        state == OBJECTIVE_FAILED ? icons->skull
                        : objective->optional     ? icons->medal
                                                  : icons->alert,
                        state == OBJECTIVE_OPEN ? ui->colours->accent : colour,
                        describeObjective(stage, i).text, colour);
    }
}

/* What another team needs for a win is what this one must prevent. */
static void addObjectivesToPrevent(Ui *ui, const StageView *stage, Rect *rows)
{
    const Map *map = stage->shown->map;
    for (int i = 0, count = 0; i < map->mission.objectives.count && count < MAX_LISTED_OBJECTIVES;
         i++) {
        const Objective *objective = &map->mission.objectives.items[i];
        if (stage->shown->objectives[i] != OBJECTIVE_OPEN || objective->optional ||
            isOwnObjective(map, objective, stage->homeSide)) {
            continue;
        }
        count++;
        Side side = sideOfObjective(map, objective);
        Line text = SAY(stringsOf(ui), "mission.prevent",
                        TEXT_ARG("side", sideName(stringsOf(ui), map, side)),
                        TEXT_ARG("objective", describeObjective(stage, i).text));
        addObjectiveRow(ui, rows, stage->style->icons.threat, sideColour(ui->colours, map, side),
                        text.text, ui->colours->text);
    }
}

double addStatusPanel(Ui *ui, const StageView *stage, Rect box, const char *heading, Colour colour)
{
    int mainIndex = mainObjective(stage->shown, stage->homeSide);
    Line goal = mainIndex >= 0 ? describeObjective(stage, mainIndex) : describePlainGoal(stage);
    TextStyle large = {FONT_HEADING, 21, colour};
    TextStyle small = {FONT_TEXT, 15, ui->colours->text};
    double headingWidth = fmin(textWidth(&ui->engine->fonts, large, heading), box.w / 2);
    double goalWidth = textWidth(&ui->engine->fonts, small, goal.text);
    Rect line = {box.x, box.y, fmin(box.w, headingWidth + goalWidth + 3 * PADDING), box.h};
    Colour backing = fadeColour(ui->colours->panel, 0.85);
    addBox(ui, line, (BoxStyle){backing, backing, .radius = 9});
    cutLeft(&line, PADDING);
    addLabel(ui, cutLeft(&line, headingWidth), large, ALIGN_LEFT, heading);
    addLabel(ui, (Rect){line.x + PADDING, line.y, line.w - 2 * PADDING, line.h}, small, ALIGN_LEFT,
             goal.text);
    Rect rows = {box.x, box.y + box.h + 2, ROW_WIDTH, 0};
    addOwnObjectives(ui, stage, &rows, mainIndex);
    addObjectivesToPrevent(ui, stage, &rows);
    return rows.y;
}
