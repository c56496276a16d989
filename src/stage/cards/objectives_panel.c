/* The panel at the top of the screen: the turn, the round and the objectives. */
#include "rules/mission/objectives.h"
#include "stage/cards/hud_cards.h"

enum { MAX_SIDE_OBJECTIVES = 3 };

/* Counts use the viewer's knowledge until the battle is over, and then the truth. */
static bool isCounted(const StageView *stage, EntityId id)
{
    Side side = stage->shown->outcome == OUTCOME_OPEN ? stage->viewer : SIDE_NONE;
    return isBelievedPresent(stage->knownEntities, stage->shown, side, id);
}

static int countEnemies(const StageView *stage, Side enemy)
{
    int count = 0;
    for (EntityId id = 0; id < stage->shown->entities.count; id++) {
        count += entityOf(stage->shown, id)->side == enemy && isCounted(stage, id);
    }
    return count;
}

/* How much is left to do, as far as the viewer knows. */
static int countLeft(const StageView *stage, const Objective *objective)
{
    if (objective->goal != GOAL_BANISH && objective->goal != GOAL_COLLECT) {
        return objectiveCount(stage->shown, objective);
    }
    int count = 0;
    for (EntityId id = 0; id < stage->shown->entities.count; id++) {
        count += appliesTo(objective, entityOf(stage->shown, id)) && isCounted(stage, id);
    }
    return count;
}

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
    int count = countLeft(stage, objective);
    if (stage->shown->objectives[index] != OBJECTIVE_OPEN || objective->goal == GOAL_PROTECT ||
        isAboutOne(objective, count)) {
        return formatLine("%s", text);
    }
    const char *key = objective->rounds > 0           ? "hud.rounds_left"
                      : objective->goal == GOAL_REACH ? "hud.to_go"
                                                      : "hud.left";
    return describeGoal(stage, key, text, count);
}

/* The first thing that is still to be achieved, or -1 if that is to banish every ghost. */
static int mainObjective(const Battle *battle)
{
    int found = -1;
    for (int i = battle->map->mission.objectives.count - 1; i >= 0; i--) {
        const Objective *objective = &battle->map->mission.objectives.items[i];
        bool counts = battle->objectives[i] == OBJECTIVE_OPEN ||
                      (found < 0 && battle->objectives[i] != OBJECTIVE_HIDDEN);
        found = counts && !objective->optional && isAchievement(objective) ? i : found;
    }
    return found;
}

static void addSideObjectives(Ui *ui, const StageView *stage, Rect rows, int shownAlready)
{
    const Mission *mission = &stage->shown->map->mission;
    for (int i = 0, count = 0; i < mission->objectives.count && count < MAX_SIDE_OBJECTIVES; i++) {
        ObjectiveState state = stage->shown->objectives[i];
        bool optional = mission->objectives.items[i].optional;
        if (i == shownAlready || state == OBJECTIVE_HIDDEN ||
            (state == OBJECTIVE_DONE && !optional)) {
            continue;
        }
        count++;
        TextStyle style = {FONT_TEXT, 13,
                           state == OBJECTIVE_DONE     ? ui->colours->good
                           : state == OBJECTIVE_FAILED ? fadeColour(ui->colours->dim, 0.6)
                                                       : ui->colours->text};
        Line text = describeObjective(stage, i);
        double width = fmin(rows.w, textWidth(&ui->engine->fonts, style, text.text) + 38);
        Rect row = rectAround(rectCentre(cutTop(&rows, 22)), width, 20);
        addBox(ui, row, (BoxStyle){ui->colours->panel, ui->colours->panel, .radius = 10});
        const Icons *icons = &stage->style->icons;
        addSprite(ui, insetRect(cutLeft(&row, 28), 3),
                  state == OBJECTIVE_FAILED ? icons->skull
                  : optional                ? icons->medal
                                            : icons->alert,
                  state == OBJECTIVE_OPEN ? ui->colours->accent : style.colour);
        addLabel(ui, row, style, ALIGN_LEFT, text.text);
    }
}

void addStatusPanel(Ui *ui, const StageView *stage, Rect box, const char *turn, Colour colour)
{
    const Strings *strings = stringsOf(ui);
    Side enemy = otherSide(stage->homeSide);
    int mainIndex = enemy == SIDE_GHOSTS ? mainObjective(stage->shown) : -1;
    Line goal =
        mainIndex >= 0
            ? describeObjective(stage, mainIndex)
            : describeGoal(stage, "hud.left",
                           phrase(strings, enemy == SIDE_GHOSTS ? "hud.banish" : "hud.defeat"),
                           countEnemies(stage, enemy));
    addPanel(ui, box, ui->colours->border);
    Rect inside = {box.x + 10, box.y + 5, box.w - 20, box.h - 10};
    addLabel(ui, cutTop(&inside, 28), (TextStyle){FONT_HEADING, 22, colour}, ALIGN_CENTRE,
             SAY(strings, "hud.round", TEXT_ARG("turn", turn),
                 NUMBER_ARG("round", roundOf(stage->shown)))
                 .text);
    addLabel(ui, inside, (TextStyle){FONT_TEXT, 14, ui->colours->dim}, ALIGN_CENTRE, goal.text);
    if (enemy == SIDE_GHOSTS) {
        addSideObjectives(ui, stage, (Rect){box.x - 30, box.y + box.h + 2, box.w + 60, 0},
                          mainIndex);
    }
}
