/* Starts a run: the choice of its wizards, tier and seed, or the daily run, or a seed code.
 *
 * The form holds what the player has chosen. At each tick it is turned into the RunSetup that Start
 * would use, and the screen shows that setup, so a code or the daily run shows its own squad. */
#include <inttypes.h>

#include "run/state/pools.h"
#include "screens/run/run_cards.h"
#include "screens/run/wizard_cards.h"
#include "screens/run_session/run_session.h"
#include "ui/text_field.h"

enum { PAGE_WIDTH = 1120, PAGE_HEIGHT = 640, TITLE_HEIGHT = 44, OPTIONS_HEIGHT = 116 };
enum { LONGEST_CODE = 80, RULE_ICON = 20, HEADER_SIDE = 280 };

static const char CODE_CHARACTERS[] =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz- ";

/* What Start would begin. */
typedef struct Draft {
    RunSetup setup;
    CodeReading reading; /* CODE_NUMBER also if there is no code */
    Arena arena;
} Draft;

static const RunDefinition *chosenDefinition(const App *app)
{
    const Content *content = app->engine.content;
    const RunDefinition *chosen =
        findData(content, CATALOGUE_RUNS, app->runView.form.definition.text);
    return chosen && isPlayableRun(content, chosen) ? chosen : defaultRun(content);
}

static void writeSquad(NewRunForm *form, const RunSetup *setup)
{
    form->squad = (Line){""};
    for (int i = 0; i < setup->squad.count; i++) {
        appendText(&form->squad, formatLine("%s,", setup->squad.items[i]->id).text);
    }
    form->filled = true;
}

static void readSquad(const App *app, Draft *draft)
{
    RunSetup *setup = &draft->setup;
    setup->squad.count = 0;
    for (const char *ids = app->runView.form.squad.text; *ids;) {
        const RunWizard *wizard =
            findData(app->engine.content, CATALOGUE_WIZARDS, takeSquadId(&ids).text);
        if (wizard && isInRun(setup->definition, wizard->runs) &&
            setup->squad.count < setup->definition->squadSize) {
            APPEND(setup->squad, &draft->arena, const RunWizard *, wizard);
        }
    }
}

static bool hasCode(const NewRunForm *form)
{
    return trimmedLength(form->code.text) > 0;
}

static void makeDraft(App *app, const RunDefinition *definition, Draft *draft)
{
    NewRunForm *form = &app->runView.form;
    *draft = (Draft){.reading = CODE_NUMBER};
    if (form->daily) {
        draft->setup = todaysRunSetup(app, definition, &draft->arena);
        return;
    }
    draft->setup = usualRunSetup(app, definition, &draft->arena);
    draft->setup.tier = minInt(form->tier, highestOpenTier(app, definition));
    if (form->filled) {
        readSquad(app, draft);
    }
    if (hasCode(form)) {
        draft->reading =
            readSeedCode(app->engine.content, form->code.text, &draft->setup, &draft->arena);
    }
}

/* Call before the player changes the squad or the tier. Of a code, only the seed stays. */
static void takeOver(const App *app, NewRunForm *form, Draft *draft)
{
    RunSetup *setup = &draft->setup;
    if (draft->reading == CODE_GOOD) {
        form->code = formatLine("%" PRIu64, setup->seed);
        form->definition = formatLine("%s", setup->definition->id);
    }
    for (int i = setup->squad.count - 1; i >= 0; i--) {
        if (!isEarned(app, setup->squad.items[i]->unlock)) {
            REMOVE(setup->squad, &draft->arena, i);
        }
    }
    form->daily = false;
    writeSquad(form, setup);
}

/* A full squad drops the wizard that was picked first. */
static void toggleWizard(App *app, Draft *draft, const RunWizard *wizard)
{
    RunSetup *setup = &draft->setup;
    int place = placeInSetup(setup, wizard);
    if (place >= 0 || setup->squad.count == setup->definition->squadSize) {
        REMOVE(setup->squad, &draft->arena, maxInt(place, 0));
    }
    if (place < 0) {
        APPEND(setup->squad, &draft->arena, const RunWizard *, wizard);
    }
    takeOver(app, &app->runView.form, draft);
}

static void stepDefinition(App *app, const RunDefinition *definition, int step)
{
    const Content *content = app->engine.content;
    int count = content->catalogues[CATALOGUE_RUNS].records.count;
    int index = 0;
    while (dataAt(content, CATALOGUE_RUNS, index) != definition) {
        index++;
    }
    do {
        index = stepIndex(index, step, count);
        definition = dataAt(content, CATALOGUE_RUNS, index);
    } while (!isPlayableRun(content, definition));
    app->runView.form = (NewRunForm){.definition = formatLine("%s", definition->id)};
}

static void doHeader(RunPage *page, Rect row, const RunSetup *setup)
{
    const Strings *strings = page->strings;
    const char *name = translate(strings, setup->definition->name);
    int playable = 0;
    FOR_EACH_RECORD (RunDefinition, other, page->app->engine.content, CATALOGUE_RUNS) {
        playable += isPlayableRun(page->app->engine.content, other);
    }
    addOutlinedLabel(
        page->ui, cutRight(&row, HEADER_SIDE), (TextStyle){FONT_HEADING, 22, page->colours->text},
        ALIGN_RIGHT,
        SAY(strings, "run_new.choose", NUMBER_ARG("count", setup->definition->squadSize)).text);
    if (playable == 1) {
        addOutlinedLabel(page->ui, row, (TextStyle){FONT_HEADING, 34, page->colours->accent},
                         ALIGN_LEFT, name);
        return;
    }
    row = (Rect){row.x, row.y, row.w - PAGE_GAP, ROW_HEIGHT};
    addPanel(page->ui, row, page->colours->border);
    int step = doChoice(page->ui, row, "title.run", name);
    if (step != 0) {
        stepDefinition(page->app, setup->definition, step);
    }
}

/* The rule that the tier adds, over an icon for each rule so far. */
static void addTierRules(const RunPage *page, Rect box, const RunSetup *setup, int highest)
{
    Card card;
    describeTier(page, &card, setup->definition, setup->tier);
    Rect icons = cutBottom(&box, setup->tier > 1 ? RULE_ICON : 0);
    double step = fmin(RULE_ICON + 6, icons.w / card.rowCount);
    for (int i = 0; i < card.rowCount && setup->tier > 1; i++) {
        addSprite(page->ui, squareIn(cutLeft(&icons, step), RULE_ICON - 2), card.rows[i].icon,
                  card.rows[i].tint);
    }
    card.rows[0] = card.rows[card.rowCount - 1];
    card.rowCount = 1;
    if (setup->tier == 0 && highest == 0 && setup->definition->tiers.count > 0) {
        addCardRow(&card, phrase(page->strings, "run_new.next_tier"), page->colours->dim);
    }
    addRowsFlowing(page, box, &card);
}

static void doTier(RunPage *page, Rect panel, Draft *draft)
{
    const RunSetup *setup = &draft->setup;
    int highest = highestOpenTier(page->app, setup->definition);
    addPanel(page->ui, panel, page->colours->border);
    Rect box = insetRect(panel, 8);
    Line value = SAY(page->strings, "results.out_of", NUMBER_ARG("count", setup->tier),
                     NUMBER_ARG("most", setup->definition->tiers.count));
    int step = doChoice(page->ui, nextRow(&box), "run_new.tier", value.text);
    addTierRules(page, (Rect){box.x + 6, box.y, box.w - 12, box.h}, setup, highest);
    Card *card = setup->tier > 0 ? doTooltipArea(page, "run_new.rules", box) : NULL;
    if (card) {
        describeTier(page, card, setup->definition, setup->tier);
    }
    if (step != 0) {
        takeOver(page->app, &page->view->form, draft);
        page->view->form.tier = stepIndex(minInt(setup->tier, highest), step, highest + 1);
    }
}

static void describeSeed(const RunPage *page, Card *card, const Draft *draft)
{
    static const char *const KEYS[] = {[CODE_GOOD] = "run_new.code_good",
                                       [CODE_NUMBER] = "run_new.code_number",
                                       [CODE_MISTYPED] = "run_new.code_mistyped",
                                       [CODE_OTHER_DATA] = "run_new.code_other_data"};
    const RunSetup *setup = &draft->setup;
    const Palette *colours = page->colours;
    beginCard(card, phrase(page->strings, "run_new.code"), colours->border);
    if (setup->daily) {
        addCardRow(card,
                   SAY(page->strings, "run_new.daily_help", TEXT_ARG("date", setup->daily)).text,
                   colours->text);
    } else if (hasCode(&page->view->form)) {
        addCardRow(card, phrase(page->strings, KEYS[draft->reading]),
                   draft->reading <= CODE_NUMBER ? colours->good : colours->bad);
    } else {
        addCardRow(card, phrase(page->strings, "run_new.code_help"), colours->dim);
    }
    for (int i = 0; i < setup->granted.count; i++) {
        const Relic *relic = setup->granted.items[i];
        addNamedRow(page, card, badgeOfRelic(page, relic), relic->status.name, relic->status.help);
    }
    addCardRow(card, isPractice(page->app, setup) ? phrase(page->strings, "run_new.practice") : "",
               colours->warning);
}

static bool doSideButton(RunPage *page, Rect *row, const char *key, const char *icon, bool on)
{
    Button button = {.id = key,
                     .label = phrase(page->strings, key),
                     .icon = icon,
                     .on = on,
                     .face = FACE_COMPACT};
    bool pressed =
        doButton(page->ui, cutRight(row, compactButtonWidth(page->ui, button.label)), &button)
            .activated;
    cutRight(row, ROW_GAP);
    return pressed;
}

static void doSeed(RunPage *page, Rect panel, const Draft *draft)
{
    NewRunForm *form = &page->view->form;
    const RunSprites *sprites = &page->style->runSprites;
    addPanel(page->ui, panel, page->colours->border);
    Rect box = insetRect(panel, 8);
    Card card;
    describeSeed(page, &card, draft);
    Rect row = nextRow(&box);
    if (doSideButton(page, &row, "run_new.daily", sprites->daily, form->daily)) {
        form->daily = !form->daily;
        form->code = (Line){""};
    }
    if (doSideButton(page, &row, "run_new.paste", sprites->paste, false) || form->pasting) {
        form->pasting = !pasteOver(&form->code, (TextLimits){LONGEST_CODE, CODE_CHARACTERS});
    }
    doEntry(page->ui, row, "run_new.code", &form->code, LONGEST_CODE, CODE_CHARACTERS);
    form->daily &= !hasCode(form);
    if (!addRowsFlowing(page, (Rect){box.x + 6, box.y, box.w - 12, box.h}, &card) &&
        doTooltipArea(page, "run_new.about", box)) {
        page->tooltip = card;
    }
}

/* Anything here may change the screen. */
static void doButtons(App *app, Rect row, const Draft *draft)
{
    static const ScreenLink LINKS[] = {{"run_history.title", SCREEN_RUN_HISTORY},
                                       {"run_feats.title", SCREEN_FEATS},
                                       {"campaign.bestiary", SCREEN_BESTIARY}};
    Ui *ui = &app->ui;
    const RunSetup *setup = &draft->setup;
    int missing = setup->definition->squadSize - setup->squad.count;
    bool resumes = unfinishedRun(app) != NULL;
    int columns = COUNT_OF(LINKS) + 2 + resumes;
    Line label = SAY(stringsOf(ui), missing > 0 ? "run_new.missing" : "run_new.start",
                     NUMBER_ARG("count", missing));
    Button start = {.id = "run_new.start",
                    .label = label.text,
                    .primary = true,
                    .disabled = missing > 0 || draft->reading > CODE_NUMBER};
    bool starts = doButton(ui, columnOf(row, columns - 1, columns), &start).activated;
    for (int i = 0; i < COUNT_OF(LINKS); i++) {
        if (doTextButton(ui, columnOf(row, i + 1, columns), LINKS[i].key)) {
            pushScreen(app, LINKS[i].screen);
        }
    }
    doBackButton(app, columnOf(row, 0, columns));
    if (resumes && doTextButton(ui, columnOf(row, columns - 2, columns), "run_new.resume")) {
        resumeRun(app);
    } else if (starts) {
        requestRun(app, setup);
    }
}

void doNewRunScreen(App *app)
{
    const RunDefinition *definition = chosenDefinition(app);
    if (!definition) {
        popScreen(app);
        return;
    }
    if (topScreen(app)->ticks == 0) {
        app->runView.form.code = (Line){""};
        app->runView.form.daily = false;
        focusWidget(&app->ui, unfinishedRun(app) ? "run_new.resume" : "run_new.start");
    }
    RunPage page;
    beginRunPage(&page, app, NULL);
    Draft draft;
    makeDraft(app, definition, &draft);
    addActPicture(&page, draft.setup.definition->acts.items[0], 0.4);
    Rect screen = insetRect(app->ui.screen, PAGE_GAP);
    Rect area =
        rectAround(rectCentre(screen), fmin(screen.w, PAGE_WIDTH), fmin(screen.h, PAGE_HEIGHT));
    area = (Rect){round(area.x), round(area.y), area.w, area.h};
    Rect header = cutTop(&area, TITLE_HEIGHT);
    Rect buttons = cutBottom(&area, BUTTON_HEIGHT);
    cutBottom(&area, BUTTON_GAP);
    Rect options = cutBottom(&area, OPTIONS_HEIGHT);
    cutBottom(&area, ROW_GAP);
    const RunWizard *pressed = doWizardCards(&page, area, &header, &draft.setup);
    doHeader(&page, header, &draft.setup);
    doTier(&page, cutLeft(&options, round(options.w * 0.38)), &draft);
    cutLeft(&options, BUTTON_GAP);
    doSeed(&page, options, &draft);
    if (pressed) {
        toggleWizard(app, &draft, pressed);
    }
    doButtons(app, buttons, &draft);
    endRunPage(&page);
    freeArena(&draft.arena);
}
