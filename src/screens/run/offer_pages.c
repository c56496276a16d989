/* The pages on which an offer is taken: a reward, a shop or a rest, and the question of which spell
 * makes way for a new one. */
#include "screens/run/run_parts.h"

#include "run/state/squad.h"

enum {
    CARD_WIDTH = 316,
    SKIP_WIDTH = 170,
    CARD_HEIGHT = 360,
    HEADING_HEIGHT = 40,
    DEAL_TICKS = 12,
    DEAL_DROP = 16
};
enum { SIDE_WIDTH = 176, LIST_COLUMNS = 2, LIST_ROWS = 8, TALLEST_ROW = 66, SHOP_DETAILS = 270 };

static Line idOfOffer(int index)
{
    return formatLine("run.offer.%d", index + 1);
}

static RunRefusal refusalOf(const RunPage *page, int index)
{
    return checkRunChoice(page->run, (RunChoice){.kind = CHOOSE_OFFER, .index = index});
}

static void takeOffer(RunPage *page, int index)
{
    if (needsSlot(page->run, &page->run->offers.items[index])) {
        askAbout(page, index);
    } else {
        noteChoice(page, (RunChoice){.kind = CHOOSE_OFFER, .index = index});
    }
}

static void addHeading(const RunPage *page, Rect box, const char *text)
{
    addOutlinedLabel(page->ui, box, (TextStyle){FONT_HEADING, 28, page->colours->accent},
                     ALIGN_CENTRE, text);
}

void doRewardPage(RunPage *page, Rect area)
{
    const Run *run = page->run;
    if (isNewStep(page)) {
        focusWidget(page->ui, idOfOffer(0).text);
    }
    double wanted = CARD_HEIGHT + HEADING_HEIGHT + ROW_HEIGHT + 2 * ROW_GAP;
    bool isShort = area.h < wanted;
    Rect row = rectAround(rectCentre(area), fmin(area.w, maxInt(run->offers.count, 3) * CARD_WIDTH),
                          fmin(area.h, wanted));
    row = (Rect){round(row.x), round(row.y), row.w, row.h};
    Rect heading = cutTop(&row, ROW_HEIGHT);
    cutTop(&row, ROW_GAP);
    /* In a low window, Skip moves up beside the heading and leaves its room to the cards. */
    Rect foot = isShort ? cutRight(&heading, SKIP_WIDTH) : cutBottom(&row, ROW_HEIGHT);
    cutLeft(&heading, isShort ? SKIP_WIDTH : 0);
    cutBottom(&row, isShort ? 0 : ROW_GAP);
    addHeading(page, heading,
               phrase(page->strings, run->route.count == 0 ? "run.first_reward" : "run.reward"));
    row = rectAround(rectCentre(row), fmin(row.w, run->offers.count * CARD_WIDTH), row.h);
    for (int i = 0; i < run->offers.count; i++) {
        Rect box = columnOf(row, i, run->offers.count);
        box.y += round(DEAL_DROP * (1 - easeIn(page, page->view->ticks - 2 * i, DEAL_TICKS)));
        Line id = idOfOffer(i);
        Button button = {.id = id.text,
                         .on = isPlanned(page, CHOOSE_OFFER, i),
                         .disabled = refusalOf(page, i) != RUN_ALLOWED,
                         .previews = true};
        if (doOfferCard(page, box, &run->offers.items[i], &button).activated) {
            takeOffer(page, i);
        }
    }
    doLeaveButton(page, rectAround(rectCentre(foot), SKIP_WIDTH, foot.h), "run.skip", false);
}

static void doListedOffer(RunPage *page, Rect box, int index)
{
    RunRefusal refusal = refusalOf(page, index);
    Line id = idOfOffer(index);
    Button button = {.id = id.text,
                     .on = page->view->shown == index,
                     .disabled = refusal != RUN_ALLOWED,
                     .previews = true};
    WidgetState state = doOfferRow(page, box, &page->run->offers.items[index], &button, refusal);
    if (state.lit && !page->hasPlan) {
        page->view->shown = index;
    }
    if (state.activated) {
        takeOffer(page, index);
    } else if (state.refused) {
        playUiSound(page->ui, page->style->sounds.refuse);
    }
}

/* Returns the number of pages. */
static int doOfferList(RunPage *page, Rect list)
{
    enum { PER_PAGE = LIST_COLUMNS * LIST_ROWS };
    Screen *screen = topScreen(page->app);
    int count = page->run->offers.count;
    int pages = (count + PER_PAGE - 1) / PER_PAGE;
    if (page->hasPlan && page->plan.kind == CHOOSE_OFFER) {
        page->view->shown = page->plan.index;
        screen->page = page->plan.index / PER_PAGE;
    }
    int first = clampInt(screen->page, 0, maxInt(pages - 1, 0)) * PER_PAGE;
    int rows = clampInt((count + LIST_COLUMNS - 1) / LIST_COLUMNS, 1, LIST_ROWS);
    double step = fmin(TALLEST_ROW, floor((list.h + ROW_GAP) / rows));
    for (int i = first; i < minInt(count, first + PER_PAGE); i++) {
        Rect row = {list.x, list.y + (i - first) % rows * step, list.w, step - ROW_GAP};
        doListedOffer(page, columnOf(row, (i - first) / rows, LIST_COLUMNS), i);
    }
    return pages;
}

static void doShopSide(RunPage *page, Rect side, int pages)
{
    bool isShop = page->run->phase == PHASE_SHOP;
    const RunSprites *sprites = &page->style->runSprites;
    addPanel(page->ui, side, page->colours->border);
    side = insetRect(side, 8);
    addLabel(page->ui, cutTop(&side, 34), (TextStyle){FONT_HEADING, 28, page->colours->accent},
             ALIGN_CENTRE, phrase(page->strings, isShop ? "run_stop.shop" : "run_stop.rest"));
    addSprite(page->ui, cutTop(&side, side.w), isShop ? sprites->stall : sprites->fireside, WHITE);
    doLeaveButton(page, cutBottom(&side, ROW_HEIGHT), isShop ? "run.leave" : "run.skip", isShop);
    cutBottom(&side, ROW_GAP);
    doPager(page->app, cutBottom(&side, pages > 1 ? 32 : 0), pages);
    cutTop(&side, 6);
    addFittedParagraph(page->ui, side, (TextStyle){FONT_TEXT, 14, page->colours->dim}, ALIGN_CENTRE,
                       phrase(page->strings, isShop ? "run.shop_text" : "run.rest_text"));
}

void doShopPage(RunPage *page, Rect area)
{
    const Run *run = page->run;
    if (isNewStep(page)) {
        focusWidget(page->ui, idOfOffer(0).text);
    }
    double height = fmin(area.h, CARD_HEIGHT + 60);
    area = (Rect){area.x, round(area.y + (area.h - height) / 2), area.w, height};
    Rect side = cutLeft(&area, fmax(SIDE_WIDTH, round(area.w * 0.17)));
    Rect details = cutRight(&area, SHOP_DETAILS);
    int pages = doOfferList(page, (Rect){area.x + PAGE_GAP, area.y, area.w - 2 * PAGE_GAP, area.h});
    doShopSide(page, side, pages);
    int shown = page->view->shown;
    if (shown < run->offers.count) {
        Line why = explainRunRefusal(page, refusalOf(page, shown), NULL);
        addOutlinedLabel(page->ui, cutBottom(&details, *why.text ? 24 : 0),
                         (TextStyle){FONT_BOLD, 15, page->colours->warning}, ALIGN_CENTRE,
                         why.text);
        doOfferCard(page, details, &run->offers.items[shown], NULL);
    }
}

/* Fills in `details` if it is highlighted. */
static void doCarriedSpell(RunPage *page, Rect box, CarriedSpell carried, int slot, Card *details)
{
    Line id = formatLine("run.give_up.%d", slot + 1);
    WidgetState state = doButton(page->ui, box, &(Button){.id = id.text, .previews = true});
    const Ability *ability = abilityOf(carried);
    box = insetRect(box, 6);
    addBadge(page, cutLeft(&box, box.h), badgeOfAbility(page, ability));
    cutLeft(&box, 10);
    addLabel(page->ui, box, (TextStyle){FONT_HEADING, 20, page->colours->text}, ALIGN_LEFT,
             translate(page->strings, ability->name));
    if (state.lit) {
        describeSpell(page, details, carried);
    }
    if (state.activated) {
        noteChoice(page, (RunChoice){CHOOSE_OFFER, page->view->shown, slot});
    }
}

void doGiveUpPage(RunPage *page, Rect area)
{
    const Offer *offer = &page->run->offers.items[page->view->shown];
    const Member *member = &page->run->squad.items[offer->member];
    area =
        rectAround(rectCentre(area), 3 * DETAILS_WIDTH, fmin(area.h, CARD_HEIGHT + HEADING_HEIGHT));
    addHeading(
        page, cutTop(&area, HEADING_HEIGHT),
        SAY(page->strings, "run.give_up", TEXT_ARG("who", nameOfWizard(page, member->wizard)))
            .text);
    doOfferCard(page, columnOf(area, 0, 3), offer, NULL);
    Rect list = columnOf(area, 1, 3);
    Rect back = cutBottom(&list, ROW_HEIGHT);
    Card details;
    beginCard(&details, nameOfWizard(page, member->wizard), page->colours->border);
    addCardRow(&details, phrase(page->strings, "run.give_up_help"), page->colours->dim);
    double step = fmin(TALLEST_ROW, floor(list.h / maxInt(member->spells.count, 1)));
    for (int i = 0; i < member->spells.count; i++) {
        doCarriedSpell(page, cutTop(&list, step - ROW_GAP), member->spells.items[i], i, &details);
        cutTop(&list, ROW_GAP);
    }
    Rect box = columnOf(area, 2, 3);
    box.h = measureCard(page->ui, &details, (Vec2){box.w, box.h}).y;
    addCard(page->ui, &details, box);
    if (doTakeBackButton(page, back) || page->hasChoice) {
        stopAsking(page, idOfOffer(page->view->shown).text);
    }
}
