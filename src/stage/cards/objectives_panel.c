/* The turn, the round and the objectives. */
#include "rules/mission/objectives.h"
#include "rules/query/side_view.h"
#include "stage/cards/hud_cards.h"
#include "stage/state/appearance.h"
#include "stage/state/objective_marks.h"

/* Below the heading: this many of the team's own, and as many again of other teams'. */
enum { MAX_LISTED_OBJECTIVES = 3 };
enum { PADDING = 12, ROW_WIDTH = 520, ROW_HEIGHT = 22 };

typedef struct ObjectiveRow {
    const char *icon;
    Colour tint;
    Line text;
    Colour colour;
} ObjectiveRow;

typedef struct ObjectiveRows {
    ObjectiveRow items[2 * MAX_LISTED_OBJECTIVES];
    int count;
} ObjectiveRows;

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
    return objective->goal == GOAL_BANISH && objective->type &&
           (objective->type->becomes || (objective->type->features.traits & TRAIT_BOSS)) &&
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

/* The wizards lose without their bystanders, so those that the map placed are not counted. */
static int unitsToDefeat(const Battle *shown, Side side)
{
    int count = knownUnitCount(shown, side);
    for (EntityId id = 0; id < shown->map->placements.count && side == SIDE_WIZARDS; id++) {
        const Placement *placed = &shown->map->placements.items[id];
        const Entity *unit = entityOf(shown, id);
        bool isKnownDead = unit->gone && unit->type;
        count -= placed->type->kind == KIND_UNIT && placed->side == side &&
                 (placed->type->traits & TRAIT_BYSTANDER) && !isKnownDead;
    }
    return maxInt(0, count);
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
            count += unitsToDefeat(stage->shown, side);
        }
    }
    const char *key = enemies == 1U << SIDE_GHOSTS    ? "hud.banish"
                      : enemies == 1U << SIDE_WIZARDS ? "hud.defeat"
                                                      : "mission.defeat_all";
    return describeGoal(stage, "hud.left", phrase(&stage->engine->strings, key), count);
}

static void listOwnObjectives(const Ui *ui, const StageView *stage, ObjectiveRows *rows,
                              int shownAlready)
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
        rows->items[rows->count++] = (ObjectiveRow){
            state == OBJECTIVE_FAILED ? icons->skull : objectiveIcon(stage, objective),
            state == OBJECTIVE_OPEN ? ui->colours->accent : colour, describeObjective(stage, i),
            colour};
    }
}

/* What another team needs for a win is what this one must prevent. */
static void listObjectivesToPrevent(const Ui *ui, const StageView *stage, ObjectiveRows *rows)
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
        rows->items[rows->count++] =
            (ObjectiveRow){stage->style->icons.threat, sideColour(ui->colours, map, side), text,
                           ui->colours->text};
    }
}

static double rowWidth(const Ui *ui, const ObjectiveRow *row)
{
    return fmin(ROW_WIDTH,
                textWidth(&ui->engine->fonts, (TextStyle){FONT_TEXT, 13, WHITE}, row->text.text) +
                    38);
}

static void addObjectiveRow(Ui *ui, const PanelLayout *layout, Rect box, const ObjectiveRow *row)
{
    box = (Rect){box.x, box.y, rowWidth(ui, row), box.h - 2};
    double opacity = panelOpacity(layout, box);
    Colour backing = fadeColour(ui->colours->panel, opacity);
    addBox(ui, box, (BoxStyle){backing, backing, .radius = 10});
    addSprite(ui, insetRect(cutLeft(&box, 28), 3), row->icon, fadeColour(row->tint, opacity));
    addLabel(ui, box, (TextStyle){FONT_TEXT, 13, fadeColour(row->colour, opacity)}, ALIGN_LEFT,
             row->text.text);
}

Rect addObjectivesPanel(Ui *ui, const StageView *stage, PanelLayout *layout, int *place)
{
    ObjectiveRows rows = {0};
    listOwnObjectives(ui, stage, &rows, mainObjective(stage->shown, stage->homeSide));
    listObjectivesToPrevent(ui, stage, &rows);
    if (rows.count == 0) {
        return (Rect){0};
    }
    Vec2 size = {0, rows.count * ROW_HEIGHT};
    for (int i = 0; i < rows.count; i++) {
        size.x = fmax(size.x, rowWidth(ui, &rows.items[i]));
    }
    Rect panel = placePanel(layout, size, (Vec2){0, 0}, place);
    Rect rest = panel;
    for (int i = 0; i < rows.count; i++) {
        addObjectiveRow(ui, layout, cutTop(&rest, ROW_HEIGHT), &rows.items[i]);
    }
    return panel;
}

void addStatusLine(Ui *ui, const StageView *stage, Rect box, const char *heading, Colour colour)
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
}
