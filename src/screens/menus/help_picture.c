#include "screens/menus/help_picture.h"

#include "rules/state/entity.h"
#include "stage/cards/phrases.h"

enum { LABEL_HEIGHT = 15, ARC_STEPS = 12, HEAD_LENGTH = 8 };

typedef struct Grid {
    Ui *ui;
    Vec2 corner;
    double tile;
} Grid;

static Rect boxOfTile(const Grid *grid, Point tile)
{
    return (Rect){grid->corner.x + tile.x * grid->tile,
                  grid->corner.y + minInt(tile.y, HELP_PICTURE_ROWS - 1) * grid->tile, grid->tile,
                  grid->tile};
}

static void addArea(const Grid *grid, const HelpMark *mark)
{
    Ui *ui = grid->ui;
    bool attack = mark->kind == HELP_MARK_AREA;
    Colour colour = attack ? ui->colours->threat : ui->colours->move;
    Box tiles = {mark->from, mark->to};
    FOR_EACH_TILE (tile, tiles) {
        if (attack) {
            addHatching(ui, boxOfTile(grid, tile), fadeColour(colour, 0.45));
        }
    }
    Rect box = growRectTo(boxOfTile(grid, mark->from), rectCorner(boxOfTile(grid, mark->to), 2));
    addBox(ui, insetRect(box, 1), (BoxStyle){.border = colour, .radius = 4, .thickness = 2});
}

/* It leaves the figures at its ends clear. A walk is dotted, and a locked attack is an arc. */
static void addArrow(const Grid *grid, const HelpMark *mark)
{
    Ui *ui = grid->ui;
    Vec2 from = rectCentre(boxOfTile(grid, mark->from));
    Vec2 to = rectCentre(boxOfTile(grid, mark->to));
    double length = vecDistance(from, to);
    if (length == 0) {
        return;
    }
    double gap = 0.38 * grid->tile / length;
    double rise = mark->kind == HELP_MARK_LOCKED ? 0.9 * grid->tile : 0;
    Colour colour = mark->kind == HELP_MARK_WALK    ? ui->colours->move
                    : mark->kind == HELP_MARK_SPELL ? ui->colours->attack
                                                    : ui->colours->threat;
    int steps =
        mark->kind == HELP_MARK_WALK ? maxInt(1, (int)(length * (1 - 2 * gap) / 9)) : ARC_STEPS;
    Vec2 points[2] = {{0}};
    for (int i = 0; i <= steps; i++) {
        double share = lerp(gap, 1 - gap, (double)i / steps);
        points[0] = points[1];
        points[1] = addVec(lerpVec(from, to, share), (Vec2){0, -4 * rise * share * (1 - share)});
        if (mark->kind == HELP_MARK_WALK) {
            addBox(ui, rectAround(points[1], 4, 4), (BoxStyle){colour, colour, .radius = 2});
        } else if (i > 0) {
            addStroke(ui, points[0], points[1], 3, colour);
        }
    }
    Vec2 back = scaleVec(subtractVec(points[0], points[1]),
                         HEAD_LENGTH / vecDistance(points[0], points[1]));
    for (int side = -1; side <= 1 && mark->kind != HELP_MARK_WALK; side += 2) {
        addStroke(ui, points[1], addVec(points[1], rotateVec(back, side * 35)), 3, colour);
    }
}

static void addFigureLabel(const Grid *grid, const HelpFigure *figure)
{
    Ui *ui = grid->ui;
    const Palette *colours = ui->colours;
    Rect tile = boxOfTile(grid, figure->at);
    Rect box = rectAround((Vec2){rectCentre(tile).x, tile.y + tile.h - 5}, figure->loss ? 42 : 24,
                          LABEL_HEIGHT);
    TextStyle style = {FONT_BOLD, 11, colours->text};
    if (figure->order > 0) {
        Rect badge = {box.x - LABEL_HEIGHT + 1, box.y - 4, LABEL_HEIGHT, LABEL_HEIGHT};
        addBox(ui, badge,
               (BoxStyle){colours->threat, colours->threat, .radius = LABEL_HEIGHT / 2.0});
        addLabel(ui, badge, (TextStyle){FONT_BOLD, 11, colours->ink}, ALIGN_CENTRE,
                 formatLine("%d", figure->order).text);
    }
    addBox(ui, box, (BoxStyle){colours->ink, colours->ink, colours->dim, LABEL_HEIGHT / 2.0, 1});
    addLabel(ui, cutLeft(&box, figure->loss ? 22 : box.w), style, ALIGN_CENTRE,
             formatLine("%d", figure->hp).text);
    if (figure->loss > 0) {
        style.colour = colours->bad;
        addLabel(ui, box, style, ALIGN_LEFT,
                 describeLoss((Range){figure->loss, figure->loss}).text);
    }
}

void addHelpPicture(Ui *ui, Rect box, const HelpPicture *picture, const Theme *theme)
{
    Grid grid = {ui, {box.x, box.y}, box.w / HELP_PICTURE_COLUMNS};
    Box all = {{0, 0}, {HELP_PICTURE_COLUMNS - 1, HELP_PICTURE_ROWS - 1}};
    FOR_EACH_TILE (tile, all) {
        addSprite(ui, boxOfTile(&grid, tile), theme->floor, WHITE);
    }
    for (int i = 0; i < picture->marks.count; i++) {
        const HelpMark *mark = &picture->marks.items[i];
        if (mark->kind == HELP_MARK_AREA || mark->kind == HELP_MARK_RANGE) {
            addArea(&grid, mark);
        } else {
            addArrow(&grid, mark);
        }
    }
    for (int i = 0; i < picture->figures.count; i++) {
        const HelpFigure *figure = &picture->figures.items[i];
        Rect tile = boxOfTile(&grid, figure->at);
        double lift = figure->hp > 0 ? 6 : 0;
        addSprite(ui, (Rect){tile.x, tile.y - lift - 6, tile.w, tile.h + 8}, figure->sprite,
                  fadeColour(WHITE, figure->faint ? 0.5 : 1));
    }
    for (int i = 0; i < picture->figures.count; i++) {
        if (picture->figures.items[i].hp > 0) {
            addFigureLabel(&grid, &picture->figures.items[i]);
        }
    }
}
