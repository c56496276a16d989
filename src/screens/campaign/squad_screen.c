/* The choice of who goes on a mission: a card for each unit that could, and for each that has
 * fallen. A large roster has several pages. */
#include "screens/campaign/campaign_flow.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/campaign/roster_display.h"
#include "screens/common/screen.h"
#include "stage/cards/describe.h"

enum { SQUAD_CARD_WIDTH = 184, SQUAD_CARD_HEIGHT = 280, SQUAD_CARDS_PER_PAGE = 5 };

typedef struct SquadPage {
    App *app;
    const Chapter *chapter;
    IdList candidates;
    Lineup lineup; /* the candidates, and then the fallen */
    Card tooltip;
    Rect anchor;
} SquadPage;

static IdList withFallen(const Story *story, IdList units)
{
    for (int i = 0; i < story->state.roster.count; i++) {
        if (story->state.roster.items[i].presence == PRESENCE_DEAD) {
            units = withId(units, story->state.roster.items[i].unit, story->arena);
        }
    }
    return units;
}

static void addUnitNumbers(Ui *ui, Rect box, const Battle *battle, EntityId id)
{
    const Strings *strings = stringsOf(ui);
    const Entity *unit = entityOf(battle, id);
    TextStyle style = {FONT_TEXT, 15, ui->colours->text};
    addHealthBar(ui, cutTop(&box, 8), unit);
    addLabel(ui, cutTop(&box, 24), style, ALIGN_CENTRE,
             SAY(strings, "squad.health", NUMBER_ARG("hp", unit->hp),
                 NUMBER_ARG("most", statOf(unit, STAT_HP)))
                 .text);
    if (usesAmmo(unit->type)) {
        addLabel(ui, cutTop(&box, 20), style, ALIGN_CENTRE,
                 SAY(strings, "squad.ammo", NUMBER_ARG("ammo", unit->ammo)).text);
    }
    addFittedParagraph(ui, box, (TextStyle){FONT_TEXT, 14, ui->colours->accent}, ALIGN_CENTRE,
                       nameRelicsOf(ui, battle, id).text);
}

/* Short enough to leave the cards in view. */
static void describeCandidate(Card *card, const Ui *ui, const EntityType *type)
{
    const Strings *strings = stringsOf(ui);
    Line spells = {""};
    for (int i = 0; i < type->abilities.count; i++) {
        if (!type->abilities.items[i]->situational) {
            appendPart(&spells,
                       formatLine("%s", translate(strings, type->abilities.items[i]->name)));
        }
    }
    beginCard(card, translate(strings, type->name), ui->colours->border);
    addCardRow(card, translate(strings, type->help), ui->colours->text);
    addCardRow(card, spells.text, ui->colours->accent);
}

/* In a full squad, the newcomer takes the place of the last who need not go. */
static void toggleUnit(CampaignView *view, const Chapter *chapter, const char *unit)
{
    IdList *squad = &view->state.squad;
    if (listsId(*squad, unit)) {
        *squad = withoutId(*squad, unit, &view->arena);
        return;
    }
    for (int i = squad->count - 1; i >= 0 && squad->count >= chapter->squadSize; i--) {
        if (!isRequiredFor(chapter, squad->items[i])) {
            *squad = withoutId(*squad, squad->items[i], &view->arena);
        }
    }
    if (squad->count < chapter->squadSize) {
        *squad = withId(*squad, unit, &view->arena);
    }
}

static void doUnitCard(SquadPage *page, Rect box, EntityId id)
{
    App *app = page->app;
    Ui *ui = &app->ui;
    const EntityType *type = entityOf(&page->lineup.battle, id)->type;
    bool isAlive = listsId(page->candidates, type->id);
    bool isRequired = isAlive && isRequiredFor(page->chapter, type->id);
    bool goes = listsId(app->campaign.state.squad, type->id);
    Line widget = formatLine("squad.unit.%s", type->id);
    WidgetState touch =
        doButton(ui, box, &(Button){.id = widget.text, .on = goes, .disabled = !isAlive});
    if (touch.activated && !isRequired) {
        toggleUnit(&app->campaign, page->chapter, type->id);
    }
    if (touch.showsTooltip) {
        describeCandidate(&page->tooltip, ui, type);
        page->anchor = box;
    }
    Rect inside = insetRect(box, 12);
    addSprite(ui, cutTop(&inside, 104), type->sprite, fadeColour(type->tint, goes ? 1 : 0.45));
    addLabel(ui, cutTop(&inside, 34),
             (TextStyle){FONT_HEADING, 24, goes ? ui->colours->accent : ui->colours->dim},
             ALIGN_CENTRE, translate(stringsOf(ui), type->name));
    const char *role = !isAlive ? "fallen" : isRequired ? "required" : goes ? "going" : "staying";
    addLabel(ui, cutBottom(&inside, 22),
             (TextStyle){FONT_BOLD, 15, goes ? ui->colours->good : ui->colours->dim}, ALIGN_CENTRE,
             phraseIn(stringsOf(ui), "squad", role));
    if (isAlive) {
        addUnitNumbers(ui, inside, &page->lineup.battle, id);
    }
}

static void doUnitCards(SquadPage *page, Rect *box)
{
    int count = page->lineup.battle.entities.count;
    int pages = maxInt((count + SQUAD_CARDS_PER_PAGE - 1) / SQUAD_CARDS_PER_PAGE, 1);
    Rect row = cutTop(box, SQUAD_CARD_HEIGHT);
    int columns = minInt(count, SQUAD_CARDS_PER_PAGE);
    row = rectAround(rectCentre(row), fmin(row.w, columns * SQUAD_CARD_WIDTH), row.h);
    int first = minInt(topScreen(page->app)->page, pages - 1) * SQUAD_CARDS_PER_PAGE;
    for (EntityId id = first; id < minInt(count, first + columns); id++) {
        doUnitCard(page, columnOf(row, id - first, columns), id);
    }
    cutTop(box, BUTTON_GAP);
    Rect below = cutTop(box, ROW_HEIGHT);
    Ui *ui = &page->app->ui;
    addLabel(ui, pages > 1 ? columnOf(below, 0, 2) : below,
             (TextStyle){FONT_BOLD, 17, ui->colours->text}, ALIGN_CENTRE,
             SAY(stringsOf(ui), "squad.chosen",
                 NUMBER_ARG("number", page->app->campaign.state.squad.count),
                 NUMBER_ARG("most", page->chapter->squadSize))
                 .text);
    doPager(page->app, columnOf(below, 1, 2), pages);
}

void doSquadScreen(App *app)
{
    Ui *ui = &app->ui;
    const Campaign *campaign = addCampaignBackground(app);
    if (!campaign) {
        return;
    }
    if (topScreen(app)->ticks == 0) {
        focusWidget(ui, "squad.start");
    }
    Arena arena = {0};
    Story story = storyOnShow(app, campaign);
    story.arena = &arena;
    SquadPage page = {app, .chapter = &campaign->chapters.items[app->campaign.chapter]};
    page.candidates = candidatesFor(&story, page.chapter);
    makeLineup(&page.lineup, &story, withFallen(&story, page.candidates));
    beginCard(&page.tooltip, "", ui->colours->border);
    int columns = clampInt(page.lineup.battle.entities.count, 3, SQUAD_CARDS_PER_PAGE);
    Rect box = openDialog(app, phrase(stringsOf(ui), "squad.title"),
                          columns * SQUAD_CARD_WIDTH + 44, SQUAD_CARD_HEIGHT + 192);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    doUnitCards(&page, &box);
    Button start = {.id = "squad.start",
                    .label = phrase(stringsOf(ui), "campaign.start"),
                    .primary = true,
                    .disabled = app->campaign.state.squad.count == 0 && page.candidates.count > 0};
    /* Ignore presses at first, in case they were meant for the dialogue. */
    bool starts = doButton(ui, columnOf(buttons, 1, 2), &start).activated &&
                  topScreen(app)->ticks > TICKS_PER_SECOND / 3 && page.chapter->map;
    bool leaves = doBackButton(app, columnOf(buttons, 0, 2));
    addTooltip(ui, &page.tooltip, page.anchor);
    freeLineup(&page.lineup);
    freeArena(&arena);
    if (starts && !leaves) {
        popScreen(app);
        startMission(app, campaign);
    }
}
