/* The wide bar of each boss in sight: its hit points, where its phases change, and whether it can
 * be hurt. */
#include "stage/cards/hud_cards.h"
#include "stage/state/hud_layout.h"
#include "stage/state/intent_changes.h"

enum { MAX_BOSS_BARS = 2, WIDEST_BAR = 820, MAX_PHASE_MARKS = 16, BOSS_BAR_PADDING = 10 };

/* The hit points at which a phase ends. */
typedef struct PhaseMarks {
    int items[MAX_PHASE_MARKS];
    int count;
} PhaseMarks;

static int findBosses(const Battle *shown, EntityId bosses[MAX_BOSS_BARS])
{
    int count = 0;
    for (EntityId id = 0; id < shown->entities.count && count < MAX_BOSS_BARS; id++) {
        if (isUnit(entityOf(shown, id)) && hasTrait(entityOf(shown, id), TRAIT_BOSS)) {
            bosses[count++] = id;
        }
    }
    return count;
}

bool showsBoss(const Battle *shown)
{
    EntityId bosses[MAX_BOSS_BARS];
    return findBosses(shown, bosses) > 0;
}

static void addPhaseMark(PhaseMarks *marks, int hp, int most)
{
    bool wanted = hp > 0 && hp < most && marks->count < MAX_PHASE_MARKS;
    for (int i = 0; i < marks->count; i++) {
        wanted &= marks->items[i] != hp;
    }
    if (wanted) {
        marks->items[marks->count++] = hp;
    }
}

static const EntityType *firstTypeOf(const Entity *boss)
{
    return boss->firstType ? boss->firstType : boss->type;
}

static PhaseMarks findPhaseMarks(const Entity *boss)
{
    PhaseMarks marks = {0};
    int most = statOf(boss, STAT_HP);
    const EntityType *type = firstTypeOf(boss);
    for (int step = 0; type && step < MAX_PHASE_MARKS; step++, type = type->becomes) {
        addPhaseMark(&marks, type->becomesAt, most);
        for (int i = 0; i < type->phaseMarks.count; i++) {
            addPhaseMark(&marks, most * type->phaseMarks.items[i] / 100, most);
        }
    }
    return marks;
}

static Rect partOfBar(Rect bar, double hp, int most)
{
    bar.w *= clamp(hp / maxInt(most, 1), 0, 1);
    return bar;
}

static void addBarPart(Ui *ui, Rect part, Colour colour)
{
    if (part.w >= 1) {
        addBox(ui, part, (BoxStyle){colour, mixColours(colour, BLACK, 0.25), .radius = 3});
    }
}

/* The part that it has just lost, or is about to, is in another colour. */
static void addHealth(Ui *ui, const StageView *stage, EntityId id, Rect bar,
                      const PhaseMarks *marks)
{
    const Entity *boss = entityOf(stage->shown, id);
    int most = statOf(boss, STAT_HP);
    const UnitForecast *harm =
        isPreviewShown(stage->player) ? previewedForecast(&stage->player->preview, id) : NULL;
    addBarPart(ui, bar, BLACK);
    addBarPart(ui, partOfBar(bar, fmax(stage->actors->items[id].health, boss->hp), most),
               ui->colours->text);
    addBarPart(ui, partOfBar(bar, boss->hp - (harm ? harm->damage.high : 0), most),
               hasTrait(boss, TRAIT_INVULNERABLE)
                   ? ui->colours->border
                   : sideColour(ui->colours, stage->shown->map, boss->side));
    for (int i = 0; i < marks->count; i++) {
        double x = round(bar.x + partOfBar(bar, marks->items[i], most).w);
        addFill(ui, (Rect){x - 2, bar.y, 4, bar.h}, ui->colours->ink);
        addFill(ui, (Rect){x - 1, bar.y - 3, 2, bar.h + 6},
                boss->hp > marks->items[i] ? ui->colours->accent : ui->colours->dim);
    }
}

/* Cuts room for the text from the box, up to half of it. */
static void addCaption(Ui *ui, Rect *box, TextStyle style, Align side, const char *text)
{
    double width = fmin(textWidth(&ui->engine->fonts, style, text), box->w / 2);
    Rect place = side == ALIGN_LEFT ? cutLeft(box, width + BOSS_BAR_PADDING)
                                    : cutRight(box, width + BOSS_BAR_PADDING);
    addLabel(ui, place, style, side, text);
}

/* A boss that could always be hurt gets no word on it. */
static void addProtection(Ui *ui, const StageView *stage, const Entity *boss, Rect *box)
{
    bool immune = hasTrait(boss, TRAIT_INVULNERABLE);
    Colour colour = immune ? ui->colours->ammo : ui->colours->accent;
    if (immune || (firstTypeOf(boss)->traits & TRAIT_INVULNERABLE)) {
        addCaption(ui, box, (TextStyle){FONT_BOLD, 13, colour}, ALIGN_RIGHT,
                   phrase(stringsOf(ui), immune ? "boss.immune" : "boss.exposed"));
        cutRight(box, -GAP);
        addSprite(ui, cutRight(box, 16),
                  immune ? stage->style->icons.cover : stage->style->icons.attack, colour);
        cutRight(box, GAP);
    }
}

static void addBossBar(Ui *ui, const StageView *stage, EntityId id, Rect box, bool alone)
{
    const Entity *boss = entityOf(stage->shown, id);
    PhaseMarks marks = findPhaseMarks(boss);
    int phase = 1;
    for (int i = 0; i < marks.count; i++) {
        phase += boss->hp <= marks.items[i];
    }
    addPanel(ui, box, sideColour(ui->colours, stage->shown->map, boss->side));
    box = (Rect){box.x + BOSS_BAR_PADDING, box.y, box.w - 2 * BOSS_BAR_PADDING, box.h};
    addCaption(ui, &box, (TextStyle){FONT_HEADING, 17, ui->colours->text}, ALIGN_LEFT,
               translate(stringsOf(ui), boss->type->name));
    addProtection(ui, stage, boss, &box);
    if (marks.count > 0 && alone) {
        addCaption(ui, &box, (TextStyle){FONT_TEXT, 13, ui->colours->dim}, ALIGN_RIGHT,
                   SAY(stringsOf(ui), "boss.phase", NUMBER_ARG("count", phase),
                       NUMBER_ARG("most", marks.count + 1))
                       .text);
    }
    addCaption(ui, &box, (TextStyle){FONT_BOLD, 14, ui->colours->text}, ALIGN_RIGHT,
               formatLine("%d", boss->hp).text);
    addHealth(ui, stage, id, rectAround(rectCentre(box), box.w, 12), &marks);
}

void addBossBars(Ui *ui, const StageView *stage, Rect row)
{
    EntityId bosses[MAX_BOSS_BARS];
    int count = findBosses(stage->shown, bosses);
    row = rectAround(rectCentre(row), fmin(row.w, count * WIDEST_BAR), row.h);
    double width = (row.w + GAP) / maxInt(count, 1) - GAP;
    for (int i = 0; i < count; i++) {
        addBossBar(ui, stage, bosses[i], cutLeft(&row, width), count == 1);
        cutLeft(&row, GAP);
    }
}
