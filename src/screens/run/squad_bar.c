/* A panel for each wizard, with its portrait, hit points, spells and scars. */
#include "screens/run/run_parts.h"

#include "run/state/squad.h"
#include "stage/cards/describe.h"

enum { SLOT_SIZE = 34, NARROW_PANEL = 260, HEALTH_TICKS = 40 };

/* What the latest changes did to the member's hit points. */
static int healthChangeOf(const Run *run, int index)
{
    int sum = 0;
    for (int i = 0; i < run->changes.count; i++) {
        const RunChange *change = &run->changes.items[i];
        sum += change->kind == CHANGE_HEALTH && change->member == index ? change->amount : 0;
    }
    return sum;
}

static void addHealth(const RunPage *page, Rect row, int index)
{
    const Run *run = page->run;
    const Member *member = &run->squad.items[index];
    int health = healthOf(run, member);
    int full = fullHealthOf(run, member);
    double shown = health - healthChangeOf(run, index) *
                                (1 - easeIn(page, page->view->changeTicks, HEALTH_TICKS));
    Colour colour = 3 * health <= full       ? page->colours->bad
                    : 3 * health <= 2 * full ? page->colours->warning
                                             : page->colours->good;
    addLabel(page->ui, cutRight(&row, 46), (TextStyle){FONT_BOLD, 14, colour}, ALIGN_RIGHT,
             formatLine("%d/%d", health, full).text);
    if (row.w > NARROW_PANEL / 2.0) {
        Rect bar = cutRight(&row, round(row.w * 0.5));
        addBar(page->ui, rectAround(rectCentre(bar), bar.w - 8, 10), shown / full, colour);
    }
    addLabel(page->ui, row, (TextStyle){FONT_HEADING, 19, page->colours->text}, ALIGN_LEFT,
             nameOfWizard(page, member->wizard));
}

static void describeMember(const RunPage *page, Card *card, const Member *member)
{
    const Run *run = page->run;
    beginCard(card, nameOfWizard(page, member->wizard), page->colours->wizards);
    addCardRow(card, translate(page->strings, member->wizard->unit->help), page->colours->dim);
    addCardRow(card,
               SAY(page->strings, "stat.hp", NUMBER_ARG("count", healthOf(run, member)),
                   NUMBER_ARG("most", fullHealthOf(run, member)))
                   .text,
               page->colours->accent);
    AbilitySet basics = basicsOf(run->content, member->wizard);
    for (int i = 0; i < basics.count; i++) {
        const Ability *ability = basics.items[i];
        addNamedRow(page, card, badgeOfAbility(page, ability), ability->name, ability->help);
    }
    addCardRow(card, describeFamilies(page, member->wizard->families).text, page->colours->wizards);
}

static void doSlot(RunPage *page, Rect box, int index, int slot)
{
    const Member *member = &page->run->squad.items[index];
    if (slot >= member->spells.count) {
        Colour fill = fadeColour(BLACK, 0.25);
        addBox(page->ui, box, (BoxStyle){fill, fill, fadeColour(page->colours->border, 0.6), 7, 1});
        return;
    }
    CarriedSpell carried = member->spells.items[slot];
    Card *card = doBadge(page, formatLine("run.spell.%d.%d", index + 1, slot + 1).text, box,
                         badgeOfAbility(page, abilityOf(carried)));
    if (carried.improved) {
        Rect mark = {box.x + box.w - 11, box.y - 3, 14, 14};
        Colour good = page->colours->good;
        addBox(page->ui, mark, (BoxStyle){good, good, page->colours->ink, 7, 1});
        addSprite(page->ui, insetRect(mark, 3), page->style->icons.up, page->colours->ink);
    }
    if (card) {
        describeSpell(page, card, carried);
    }
}

static void doScar(RunPage *page, Rect box, int index, int scar)
{
    const Relic *relic = page->run->squad.items[index].scars.items[scar];
    Card *card = doBadge(page, formatLine("run.scar.%d.%d", index + 1, scar + 1).text, box,
                         (Badge){badgeOfRelic(page, relic).icon, page->colours->bad});
    if (card) {
        describeRelic(page, card, relic);
        addCardRow(card, phrase(page->strings, "run.scar_help"), page->colours->bad);
    }
}

static void doMember(RunPage *page, Rect panel, int index)
{
    const Member *member = &page->run->squad.items[index];
    addPanel(page->ui, panel, page->colours->border);
    Rect inside = insetRect(panel, 4);
    Rect face = squareIn(cutLeft(&inside, panel.w < NARROW_PANEL ? 36 : inside.h), inside.h);
    addPortrait(page, face, member->wizard);
    Card *card = doTooltipArea(page, formatLine("run.wizard.%d", index + 1).text, face);
    if (card) {
        describeMember(page, card, member);
    }
    cutLeft(&inside, 6);
    cutRight(&inside, 6);
    addHealth(page, cutTop(&inside, 27), index);
    int slots = maxInt(spellSlotsOf(page->run, member), member->spells.count);
    double step = fmin(SLOT_SIZE + 3, floor(inside.w / maxInt(slots + member->scars.count, 1)));
    for (int i = 0; i < slots; i++) {
        doSlot(page, squareIn(cutLeft(&inside, step), step - 3), index, i);
    }
    for (int i = 0; i < member->scars.count; i++) {
        doScar(page, squareIn(cutRight(&inside, step), step - 3), index, i);
    }
}

void doSquadBar(RunPage *page, Rect bar)
{
    int count = page->run->squad.count;
    for (int i = 0; i < count; i++) {
        doMember(page, columnOf(bar, i, maxInt(count, 3)), i);
    }
}
