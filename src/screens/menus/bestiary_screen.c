/* The bestiary: a tab each for ghosts, friends, spells and relics, with a grid of them all and the
 * details of those that the player has met. */
#include "screens/campaign/campaign_flow.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/run/run_cards.h"
#include "screens/run_session/unlocks.h"
#include "stage/cards/describe.h"

enum { COLUMNS = 7, ROWS = 5, PER_PAGE = COLUMNS * ROWS, CELL_SIZE = 68, CELL_GAP = 6 };
enum { CARD_WIDTH = 404, PICTURE_SIZE = 150, MIN_PICTURE_SIZE = 56 };

typedef enum Tab { TAB_GHOSTS, TAB_FRIENDS, TAB_SPELLS, TAB_RELICS, TAB_COUNT } Tab;

/* It is one of a type, a spell and a relic. */
typedef struct BestiaryEntry {
    const char *id;
    Badge badge;
    bool met;
    const Feat *unlock; /* may be NULL */
    const EntityType *type;
    const RunSpell *spell;
    const Relic *relic;
} BestiaryEntry;

typedef ARRAY(BestiaryEntry) BestiaryEntries;

static void listUnits(const RunPage *page, bool friends, BestiaryEntries *entries)
{
    const App *app = page->app;
    FOR_EACH_RECORD (EntityType, type, app->engine.content, CATALOGUE_UNITS) {
        BestiaryEntry entry = {
            type->id, {type->sprite, type->tint}, hasMet(&app->progress, type->id), .type = type};
        FOR_EACH_RECORD (RunWizard, wizard, app->engine.content, CATALOGUE_WIZARDS) {
            if (wizard->unit == type) {
                entry.unlock = wizard->unlock;
                entry.met |= isEarned(app, wizard->unlock);
            }
        }
        if (isInBestiary(type) && hasFaction(type, WIZARDS_ID) == friends) {
            ARRAY_PUSH(entries, entry);
        }
    }
}

static void listSpells(const RunPage *page, BestiaryEntries *entries)
{
    const Content *content = page->app->engine.content;
    FOR_EACH_RECORD (RunWizard, wizard, content, CATALOGUE_WIZARDS) {
        FOR_EACH_RECORD (RunSpell, spell, content, CATALOGUE_SPELLS) {
            if (spell->wizard == wizard) {
                ARRAY_PUSH(entries, (BestiaryEntry){spell->id, badgeOfAbility(page, spell->ability),
                                                    hasMetSpell(page->app, spell), wizard->unlock,
                                                    .spell = spell});
            }
        }
    }
}

/* One that is never drawn at random is listed only once it has been met. */
static void listRelics(const RunPage *page, BestiaryEntries *entries)
{
    static const RelicSource ORDER[] = {RELIC_REWARD, RELIC_SCAR, RELIC_ELITE, RELIC_NOT_FOUND};
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        FOR_EACH_RECORD (Relic, relic, page->app->engine.content, CATALOGUE_RELICS) {
            if (relic->source != ORDER[i]) {
                continue;
            }
            bool met = hasMetRelic(page->app, relic);
            if (met || relic->source != RELIC_NOT_FOUND) {
                ARRAY_PUSH(entries, (BestiaryEntry){relic->status.id, badgeOfRelic(page, relic),
                                                    met, relic->unlock, .relic = relic});
            }
        }
    }
}

static void addEntryPicture(const RunPage *page, Rect box, const BestiaryEntry *entry)
{
    addSprite(page->ui, entry->type ? box : insetRect(box, round(box.w * 0.14)), entry->badge.icon,
              entry->met ? entry->badge.colour : fadeColour(BLACK, 0.7));
}

static void doCell(const RunPage *page, Rect grid, const BestiaryEntry *entry, int index)
{
    Screen *screen = topScreen(page->app);
    int column = index % COLUMNS;
    int row = index / COLUMNS % ROWS;
    Rect cell = {grid.x + column * (CELL_SIZE + CELL_GAP), grid.y + row * (CELL_SIZE + CELL_GAP),
                 CELL_SIZE, CELL_SIZE};
    Line id = formatLine("bestiary.%s", entry->id);
    if (doButton(page->ui, cell, &(Button){.id = id.text, .on = screen->selected == index}).lit) {
        screen->selected = index;
    }
    addEntryPicture(page, insetRect(cell, 4), entry);
}

static void describeBothForms(const RunPage *page, Card *card, const RunSpell *spell)
{
    describeSpell(page, card, (CarriedSpell){.spell = spell});
    card->aside = formatLine("%s", nameOfWizard(page, spell->wizard));
    card->asideColour = page->colours->wizards;
    if (spell->improved) {
        addNamedRow(page, card, badgeOfAbility(page, spell->improved), spell->improved->name,
                    spell->improved->help);
        addImprovementRows(page, card, spell);
    }
}

static void describeEntry(const RunPage *page, Card *card, const BestiaryEntry *entry)
{
    const Strings *strings = page->strings;
    if (!entry->met) {
        beginCard(card, phrase(strings, "bestiary.unknown"), page->colours->border);
        addCardRow(card, phrase(strings, entry->type ? "bestiary.unmet" : "bestiary_tab.unmet"),
                   page->colours->dim);
    } else if (entry->type) {
        describeType(card, &page->app->engine, entry->type);
    } else if (entry->spell) {
        describeBothForms(page, card, entry->spell);
    } else {
        describeRelic(page, card, entry->relic);
    }
    if (!isEarned(page->app, entry->unlock)) {
        addNamedRow(page, card, (Badge){page->style->icons.lock, page->colours->warning},
                    entry->unlock->name, entry->unlock->help);
    }
}

static void addEntry(const RunPage *page, Rect box, const BestiaryEntry *entry)
{
    Ui *ui = page->ui;
    Card card;
    describeEntry(page, &card, entry);
    /* The picture gives way to a long card, such as one with several triggers. */
    double cardHeight = measureCard(ui, &card, (Vec2){box.w, box.h - MIN_PICTURE_SIZE}).y;
    double size = clamp(floor(box.h - cardHeight), MIN_PICTURE_SIZE, PICTURE_SIZE);
    addEntryPicture(page, squareIn(cutTop(&box, size), size), entry);
    box.h = measureCard(ui, &card, (Vec2){box.w, box.h}).y;
    addCard(ui, &card, box);
}

static void doTabs(const RunPage *page, Rect row)
{
    static const char *const KEYS[TAB_COUNT] = {"bestiary_tab.ghosts", "bestiary_tab.friends",
                                                "bestiary_tab.spells", "bestiary_tab.relics"};
    Screen *screen = topScreen(page->app);
    for (int i = 0; i < TAB_COUNT; i++) {
        Button button = {.id = KEYS[i],
                         .label = phrase(page->strings, KEYS[i]),
                         .on = screen->tab == i,
                         .sound = page->style->sounds.page};
        if (doButton(page->ui, columnOf(row, i, TAB_COUNT), &button).activated) {
            screen->tab = i;
            screen->page = screen->selected = 0;
        }
    }
}

static void doEntries(const RunPage *page, Rect grid, Rect details, Rect buttons)
{
    const Screen *screen = topScreen(page->app);
    BestiaryEntries entries = {0};
    if (screen->tab == TAB_SPELLS) {
        listSpells(page, &entries);
    } else if (screen->tab == TAB_RELICS) {
        listRelics(page, &entries);
    } else {
        listUnits(page, screen->tab == TAB_FRIENDS, &entries);
    }
    int met = 0;
    for (int i = 0; i < entries.count; i++) {
        if (i / PER_PAGE == screen->page) {
            doCell(page, grid, &entries.items[i], i);
        }
        if (i == screen->selected) {
            addEntry(page, details, &entries.items[i]);
        }
        met += entries.items[i].met;
    }
    addLabel(page->ui, columnOf(buttons, 1, 3), (TextStyle){FONT_TEXT, 16, page->colours->dim},
             ALIGN_CENTRE,
             SAY(page->strings, "bestiary.met", NUMBER_ARG("count", met),
                 NUMBER_ARG("most", entries.count))
                 .text);
    doPager(page->app, columnOf(buttons, 2, 3), (entries.count + PER_PAGE - 1) / PER_PAGE);
    ARRAY_FREE(&entries);
}

void doBestiaryScreen(App *app)
{
    const Campaign *campaign = app->stage || currentRun(app) ? NULL : viewedCampaign(app);
    if (campaign) {
        addCampaignPicture(app, campaign);
    }
    addRunBackground(app);
    RunPage page;
    beginRunPage(&page, app, NULL);
    Rect box = openDialog(app, phrase(page.strings, "campaign.bestiary"), 980, 552);
    Rect details = cutRight(&box, CARD_WIDTH);
    cutRight(&box, 20);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    doTabs(&page, nextRow(&box));
    doEntries(&page, box, details, buttons);
    doBackButton(app, columnOf(buttons, 0, 3));
}
