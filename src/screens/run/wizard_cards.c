#include "screens/run/wizard_cards.h"

#include "run/state/pools.h"
#include "run/state/squad.h"
#include "screens/run/run_cards.h"
#include "screens/run_session/unlocks.h"
#include "stage/cards/describe.h"

enum { CARDS_PER_PAGE = 6, ABILITY_ROW = 38, TEXT_HEIGHT = 84, PAGER_WIDTH = 140 };

int placeInSetup(const RunSetup *setup, const RunWizard *wizard)
{
    for (int i = 0; i < setup->squad.count; i++) {
        if (setup->squad.items[i] == wizard) {
            return i;
        }
    }
    return -1;
}

/* Its bolt and its starting spells. The other basics are much the same for everyone. */
static void doAbilities(RunPage *page, Rect row, const RunSetup *setup, const RunWizard *wizard)
{
    Run run = {.content = page->app->engine.content, .setup = *setup};
    Member member = startingMember(&run, wizard);
    AbilitySet abilities = abilitiesOf(&run, &member);
    abilities.count = minInt(abilities.count, 1 + member.spells.count);
    freeRun(&run);
    double step = fmin(row.h, floor(row.w / maxInt(abilities.count, 1)));
    row = rectAround(rectCentre(row), step * abilities.count, row.h);
    for (int i = 0; i < abilities.count; i++) {
        Card *card = doBadge(page, formatLine("run_new.%s.%d", wizard->id, i + 1).text,
                             squareIn(cutLeft(&row, step), step - 3),
                             badgeOfAbility(page, abilities.items[i]));
        if (card) {
            describeAbility(card, &page->app->engine, abilities.items[i]);
        }
    }
}

static void addCorner(const RunPage *page, Rect box, int place)
{
    const Palette *colours = page->colours;
    Rect mark = {box.x, box.y, 24, 24};
    addBox(page->ui, mark, (BoxStyle){colours->accent, colours->warning, colours->ink, 12, 2});
    addLabel(page->ui, mark, (TextStyle){FONT_BOLD, 14, colours->ink}, ALIGN_CENTRE,
             formatLine("%d", place + 1).text);
}

/* Returns false if its text did not all fit. */
static bool addWizardFace(const RunPage *page, Rect box, const RunWizard *wizard, int place,
                          Card *text)
{
    const EntityType *unit = wizard->unit;
    const Palette *colours = page->colours;
    bool isLocked = place < 0 && !isEarned(page->app, wizard->unlock);
    Rect words = cutBottom(&box, TEXT_HEIGHT);
    addLabel(page->ui, cutBottom(&box, 20),
             (TextStyle){FONT_BOLD, 13, isLocked ? colours->warning : colours->wizards},
             ALIGN_CENTRE,
             isLocked ? translate(page->strings, wizard->unlock->name)
                      : SAY(page->strings, "run_new.health", NUMBER_ARG("count", unit->hp)).text);
    addLabel(page->ui, cutBottom(&box, 26),
             (TextStyle){FONT_HEADING, 24, place >= 0 ? colours->accent : colours->text},
             ALIGN_CENTRE, nameOfWizard(page, wizard));
    Rect figure = squareIn(box, 150);
    if (place >= 0) {
        addSprite(page->ui, insetRect(figure, -16), page->style->shapes.glow,
                  fadeColour(colours->accent, 0.5));
        addCorner(page, box, place);
    }
    addSprite(page->ui, figure, unit->sprite, isLocked ? fadeColour(BLACK, 0.75) : unit->tint);
    if (isLocked) {
        addSprite(page->ui, squareIn(figure, 30), page->style->icons.lock, colours->dim);
    }
    beginCard(text, nameOfWizard(page, wizard), colours->wizards);
    addCardRow(text, translate(page->strings, isLocked ? wizard->unlock->help : unit->help),
               colours->dim);
    return addRowsStacked(page, words, text, 13);
}

static bool doWizardCard(RunPage *page, Rect box, const RunSetup *setup, const RunWizard *wizard)
{
    int place = placeInSetup(setup, wizard);
    Line id = formatLine("run_new.%s", wizard->id);
    Button button = {.id = id.text,
                     .on = place >= 0,
                     .disabled = place < 0 && !isEarned(page->app, wizard->unlock),
                     .sound = page->style->sounds.select};
    Rect abilities = cutBottom(&box, ABILITY_ROW);
    cutBottom(&box, 2);
    WidgetState state = doButton(page->ui, box, &button);
    Card text;
    if (!addWizardFace(page, insetRect(box, 7), wizard, place, &text) && state.showsTooltip) {
        *tooltipAt(page, box) = text;
    }
    if (state.refused) {
        playUiSound(page->ui, page->style->sounds.refuse);
    }
    if (!button.disabled) {
        doAbilities(page, abilities, setup, wizard);
    }
    return state.activated;
}

const RunWizard *doWizardCards(RunPage *page, Rect row, Rect *header, const RunSetup *setup)
{
    WizardList wizards = {0};
    listWizards(page->app->engine.content, setup->definition, &wizards);
    int pages = (wizards.count + CARDS_PER_PAGE - 1) / CARDS_PER_PAGE;
    Rect pager = cutRight(header, pages > 1 ? PAGER_WIDTH + PAGE_GAP : 0);
    doPager(page->app, (Rect){pager.x + PAGE_GAP, pager.y, PAGER_WIDTH, ROW_HEIGHT}, pages);
    int first = topScreen(page->app)->page * CARDS_PER_PAGE;
    int columns = clampInt(wizards.count, 1, CARDS_PER_PAGE);
    row = rectAround(rectCentre(row), row.w * columns / CARDS_PER_PAGE, row.h);
    const RunWizard *pressed = NULL;
    for (int i = first; i < minInt(wizards.count, first + CARDS_PER_PAGE); i++) {
        if (doWizardCard(page, columnOf(row, i - first, columns), setup, wizards.items[i])) {
            pressed = wizards.items[i];
        }
    }
    ARRAY_FREE(&wizards);
    return pressed;
}
