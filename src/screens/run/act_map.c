/* An act's map: its floors from left to right, with the details of one stop beside them.
 *
 * A stop is known by one number, floor * MAX_STOPS_ON_FLOOR + its index. A set of the stops of one
 * floor is a bit for each, like Stop.exits. */
#include "screens/run/run_parts.h"

enum { STOP_SIZE = 58, BOSS_SIZE = 116, WIDEST_ROW = 112, ENTRANCE_WIDTH = 72, SWITCH_HEIGHT = 36 };
enum { FIGURE_SIZE = 120, SMALLEST_FIGURE = 56, MARK_SIZE = 22 };

typedef struct ActMap {
    RunPage *page;
    const Run *run;
    Rect area;
    int first, end; /* its floors */
    Vec2 cell;
} ActMap;

static int actOfFloor(const Run *run, int floor)
{
    int act = 0;
    ActList acts = run->setup.definition->acts;
    while (act < acts.count - 1 && acts.items[act] != run->floors.items[floor].act) {
        act++;
    }
    return act;
}

const Act *shownAct(const RunPage *page)
{
    const Run *run = page->run;
    int floor = page->view->shown / MAX_STOPS_ON_FLOOR;
    return run->floors.items[clampInt(floor, 0, run->floors.count - 1)].act;
}

static Line idOfStop(int stop)
{
    return formatLine("run.stop.%d.%d", stop / MAX_STOPS_ON_FLOOR + 1,
                      stop % MAX_STOPS_ON_FLOOR + 1);
}

void showCurrentAct(RunPage *page)
{
    const Run *run = page->run;
    int floor = run->phase == PHASE_ROUTE ? run->route.count : maxInt(run->route.count - 1, 0);
    int index = floor < run->route.count ? run->route.items[floor] : 0;
    while (run->phase == PHASE_ROUTE && index < MAX_STOPS_ON_FLOOR - 1 && !leadsTo(run, index)) {
        index++;
    }
    page->view->shown = floor * MAX_STOPS_ON_FLOOR + index;
    focusWidget(page->ui, idOfStop(page->view->shown).text);
}

/* The stops of floor `to` that can be reached from that set of the stops of floor `from`. */
static int followWays(const Run *run, int from, int stops, int to)
{
    for (int floor = from; floor < to; floor++) {
        int next = 0;
        for (int i = 0; i < run->floors.items[floor].stops.count; i++) {
            next |= stops & (1 << i) ? run->floors.items[floor].stops.items[i].exits : 0;
        }
        stops = next;
    }
    return to < from ? 0 : stops;
}

static bool isVisited(const Run *run, int floor, int index)
{
    return floor < run->route.count && run->route.items[floor] == index;
}

/* True if the squad has been there, or still can be. */
static bool isOnRoute(const Run *run, int floor, int index)
{
    int last = run->route.count - 1;
    return floor <= last ? isVisited(run, floor, index)
           : last < 0    ? true
                         : followWays(run, last, 1 << run->route.items[last], floor) & (1 << index);
}

static bool isOpen(const Run *run, int floor, int index)
{
    return run->phase == PHASE_ROUTE && floor == run->route.count && leadsTo(run, index);
}

static Vec2 placeOfStop(const ActMap *map, int floor, int index)
{
    int count = map->run->floors.items[floor].stops.count;
    return (Vec2){round(map->area.x + (floor - map->first + 0.5) * map->cell.x),
                  round(rectCentre(map->area).y + (index - (count - 1) / 2.0) * map->cell.y)};
}

static void addWay(const ActMap *map, Vec2 from, Vec2 to, Colour colour, double thickness)
{
    Ui *ui = map->page->ui;
    addStroke(ui, from, to, thickness + 4, fadeColour(map->page->colours->ink, colour.a / 255.0));
    addStroke(ui, from, to, thickness, colour);
}

/* The ways on from the stop that is shown stand out, so that a route can be read at a glance. */
static void addWaysFrom(const ActMap *map, int floor, int index)
{
    const Run *run = map->run;
    const Palette *colours = map->page->colours;
    int shown = map->page->view->shown;
    bool isTraced =
        followWays(run, shown / MAX_STOPS_ON_FLOOR, 1 << (shown % MAX_STOPS_ON_FLOOR), floor) &
        (1 << index);
    for (int i = 0; i < run->floors.items[floor + 1].stops.count; i++) {
        if (!(run->floors.items[floor].stops.items[index].exits & (1 << i))) {
            continue;
        }
        bool isLive = isOnRoute(run, floor, index) && isOnRoute(run, floor + 1, i);
        bool isTaken = isLive && floor < run->route.count;
        Colour colour = isTaken && floor + 1 < run->route.count ? colours->accent
                        : isTaken || (isLive && isTraced)       ? colours->text
                        : isLive ? mixColours(colours->border, colours->dim, 0.3)
                                 : fadeColour(colours->border, 0.45);
        addWay(map, placeOfStop(map, floor, index), placeOfStop(map, floor + 1, i), colour,
               isTaken ? 5 : 3);
    }
}

static void addMark(const ActMap *map, Vec2 centre, Badge badge)
{
    const Palette *colours = map->page->colours;
    Rect box = rectAround(centre, MARK_SIZE, MARK_SIZE);
    addBox(map->page->ui, box,
           (BoxStyle){colours->ink, colours->ink, badge.colour, MARK_SIZE / 2.0, 1});
    addSprite(map->page->ui, insetRect(box, 4), badge.icon, badge.colour);
}

/* Its objective at the lower left, and its first reward at the lower right. */
static void addMarks(const ActMap *map, Rect disc, const Stop *stop)
{
    Vec2 foot = {rectCentre(disc).x, disc.y + disc.h - 6};
    Vec2 aside = {round(disc.w * 0.4), 0};
    if (stop->objective && stop->objective->icon) {
        addMark(map, subtractVec(foot, aside),
                (Badge){stop->objective->icon, map->page->colours->text});
    }
    if (stop->rewards.count > 0 && !stop->boss) {
        addMark(map, addVec(foot, aside), badgeOfKind(map->page, stop->rewards.items[0]));
    }
}

static void addStop(const ActMap *map, Rect disc, int floor, int index, bool lit)
{
    const RunPage *page = map->page;
    const Palette *colours = page->colours;
    const Stop *stop = &map->run->floors.items[floor].stops.items[index];
    Badge badge = badgeOfStop(page, stop->kind);
    bool open = isOpen(map->run, floor, index);
    bool visited = isVisited(map->run, floor, index);
    bool live = isOnRoute(map->run, floor, index);
    Colour ink = opaque(colours->ink);
    if (open) {
        addSprite(page->ui, insetRect(disc, -0.7 * disc.w), page->style->shapes.glow,
                  colours->accent);
    }
    Colour border = lit               ? WHITE
                    : open || visited ? colours->accent
                                      : mixColours(ink, badge.colour, live ? 0.7 : 0.25);
    addBox(page->ui, disc,
           (BoxStyle){mixColours(ink, badge.colour, live ? 0.3 : 0.08), ink, border, disc.w / 2,
                      lit || open || visited ? 3 : 2});
    double opacity = visited ? 0.55 : live || lit ? 1 : 0.3;
    addSprite(page->ui, insetRect(disc, round(disc.w * (stop->boss ? 0.04 : 0.16))),
              stop->boss ? stop->boss->unit->sprite : badge.icon,
              fadeColour(stop->boss ? stop->boss->unit->tint : WHITE, opacity));
    if (live && !visited) {
        addMarks(map, disc, stop);
    }
}

/* Four corners around the stop that has the focus. A border alone is lost in the open stops' glow.
 */
static void addFocusCorners(const RunPage *page, Rect disc)
{
    enum { GAP = 5, ARM = 13 };
    for (int i = 0; i < 4; i++) {
        Vec2 side = {i % 2 ? 1 : -1, i / 2 ? 1 : -1};
        Vec2 corner = addVec(rectCentre(disc), scaleVec(side, disc.w / 2 + GAP));
        addStroke(page->ui, corner, (Vec2){corner.x - ARM * side.x, corner.y}, 4, WHITE);
        addStroke(page->ui, corner, (Vec2){corner.x, corner.y - ARM * side.y}, 4, WHITE);
    }
}

static void doStop(const ActMap *map, int floor, int index)
{
    RunPage *page = map->page;
    const Floor *stops = &map->run->floors.items[floor];
    int number = floor * MAX_STOPS_ON_FLOOR + index;
    bool isLarge = stops->stops.count == 1 && stops->stops.items[0].boss;
    Vec2 place = placeOfStop(map, floor, index);
    /* The boxes of a floor touch, so that left and right always find a stop of the next one. */
    Rect box = rectAround(place, fmin(map->cell.x, isLarge ? BOSS_SIZE : STOP_SIZE + 20),
                          map->cell.y * (isLarge ? 2.1 : 1));
    bool open = isOpen(map->run, floor, index);
    WidgetState state = updatePreviewedWidget(page->ui, idOfStop(number).text, box,
                                              open && topScreen(page->app)->id == SCREEN_RUN);
    if (page->hasPlan ? open && isPlanned(page, CHOOSE_STOP, index) : state.lit) {
        page->view->shown = number;
    }
    bool lit = page->view->shown == number;
    Rect disc =
        squareIn(insetRect(box, lit ? 0 : 3), (isLarge ? BOSS_SIZE : STOP_SIZE) + (lit ? 8 : 0));
    addStop(map, disc, floor, index, lit);
    if (state.focused && !isPointingDevice(page->ui->input->device) && !page->hasPlan) {
        addFocusCorners(page, disc);
    }
    if (state.activated && open) {
        noteChoice(page, (RunChoice){.kind = CHOOSE_STOP, .index = index});
    } else if (state.activated) {
        playUiSound(page->ui, page->style->sounds.refuse);
    }
}

static void addSquad(const ActMap *map, Vec2 centre)
{
    enum { SIZE = 50, STEP = 20 };
    int count = map->run->squad.count;
    for (int i = 0; i < count; i++) {
        const EntityType *unit = map->run->squad.items[i].wizard->unit;
        Vec2 place = addVec(centre, (Vec2){(i - (count - 1) / 2.0) * STEP * 3 / maxInt(count, 3),
                                           i % 2 ? -10 : -4});
        addSprite(map->page->ui, rectAround(place, SIZE, SIZE), unit->sprite, unit->tint);
    }
}

static void doFloors(const ActMap *map)
{
    const Run *run = map->run;
    int next = run->route.count;
    Vec2 entrance = {map->area.x - ENTRANCE_WIDTH / 2.0 + 2, rectCentre(map->area).y};
    for (int i = 0; i < run->floors.items[map->first].stops.count && next == map->first; i++) {
        addWay(map, entrance, placeOfStop(map, next, i), map->page->colours->text, 5);
    }
    for (int floor = map->first; floor < map->end - 1; floor++) {
        for (int i = 0; i < run->floors.items[floor].stops.count; i++) {
            addWaysFrom(map, floor, i);
        }
    }
    for (int floor = map->first; floor < map->end; floor++) {
        for (int i = 0; i < run->floors.items[floor].stops.count; i++) {
            doStop(map, floor, i);
        }
    }
    if (next >= map->first && next <= map->end) {
        addSquad(map, next == map->first ? entrance
                                         : placeOfStop(map, next - 1, run->route.items[next - 1]));
    }
}

/* The map of the act that holds the stop which is shown. */
static ActMap layOutMap(RunPage *page, Rect area)
{
    const Run *run = page->run;
    const Act *act = shownAct(page);
    int floor = clampInt(page->view->shown / MAX_STOPS_ON_FLOOR, 0, run->floors.count - 1);
    cutLeft(&area, ENTRANCE_WIDTH);
    ActMap map = {.page = page, .run = run, .area = area, .first = floor, .end = floor + 1};
    while (map.first > 0 && run->floors.items[map.first - 1].act == act) {
        map.first--;
    }
    while (map.end < run->floors.count && run->floors.items[map.end].act == act) {
        map.end++;
    }
    map.cell =
        (Vec2){area.w / (map.end - map.first), fmin(WIDEST_ROW, area.h / MAX_STOPS_ON_FLOOR)};
    return map;
}

static void doActSwitch(const ActMap *map, Rect row)
{
    RunPage *page = map->page;
    const Icons *icons = &page->style->icons;
    Button back = {.id = "run.act.previous", .icon = icons->previous, .disabled = map->first == 0};
    Button on = {
        .id = "run.act.next", .icon = icons->next, .disabled = map->end == map->run->floors.count};
    back.sound = on.sound = page->style->sounds.page;
    addPanel(page->ui, row, page->colours->border);
    if (doButton(page->ui, cutLeft(&row, row.h), &back).activated) {
        page->view->shown = (map->first - 1) * MAX_STOPS_ON_FLOOR;
    }
    if (doButton(page->ui, cutRight(&row, row.h), &on).activated) {
        page->view->shown = map->end * MAX_STOPS_ON_FLOOR;
    }
    const char *name = translate(page->strings, map->run->floors.items[map->first].act->name);
    addLabel(page->ui, insetRect(row, 4), (TextStyle){FONT_BOLD, 15, page->colours->text},
             ALIGN_CENTRE,
             SAY(page->strings, "run.act",
                 NUMBER_ARG("number", actOfFloor(map->run, map->first) + 1), TEXT_ARG("name", name))
                 .text);
}

static void addDetails(const RunPage *page, Rect box)
{
    const Run *run = page->run;
    int floor = clampInt(page->view->shown / MAX_STOPS_ON_FLOOR, 0, run->floors.count - 1);
    int index =
        minInt(page->view->shown % MAX_STOPS_ON_FLOOR, run->floors.items[floor].stops.count - 1);
    const Stop *stop = &run->floors.items[floor].stops.items[index];
    Card card;
    describeStop(page, &card, stop);
    bool open = isOpen(run, floor, index);
    addCardRow(&card,
               phrase(page->strings, open                           ? "run.go_here"
                                     : isVisited(run, floor, index) ? "run.visited"
                                     : isOnRoute(run, floor, index) ? "run.ahead"
                                                                    : "run_refusal.no_way"),
               open ? page->colours->good : page->colours->dim);
    addCard(page->ui, &card, cutTop(&box, measureCard(page->ui, &card, (Vec2){box.w, box.h}).y));
    const EntityType *foe = stop->boss ? stop->boss->unit : stop->elite ? stop->elite->unit : NULL;
    if (foe && box.h >= SMALLEST_FIGURE) {
        Rect figure = squareIn(cutTop(&box, fmin(box.h, FIGURE_SIZE)), FIGURE_SIZE);
        addSprite(page->ui, insetRect(figure, -figure.w / 3), page->style->shapes.glow,
                  fadeColour(page->colours->ghosts, 0.5));
        addSprite(page->ui, figure, foe->sprite, foe->tint);
    }
}

Rect doActMap(RunPage *page, Rect area, double footHeight)
{
    Rect side = cutRight(&area, DETAILS_WIDTH);
    cutRight(&area, PAGE_GAP);
    ActMap map = layOutMap(page, area);
    doFloors(&map);
    Rect row = cutTop(&side, SWITCH_HEIGHT);
    cutTop(&side, ROW_GAP);
    Rect foot = cutBottom(&side, footHeight);
    cutBottom(&side, ROW_GAP);
    addDetails(page, side);
    doActSwitch(&map, row);
    return foot;
}
