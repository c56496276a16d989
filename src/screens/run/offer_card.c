/* An offer as a large card, and as a row of a list. */
#include "screens/run/run_parts.h"

#include "content/definitions/run_fields.h"

enum { ICON_SIZE = 64, PORTRAIT_SIZE = 52, CARD_PADDING = 12, PRICE_WIDTH = 58, SHORT_CARD = 330 };

/* NULL if it is for the whole squad. */
static const RunWizard *wizardOfOffer(const RunPage *page, const Offer *offer)
{
    bool isShared = offer->kind == OFFER_RELIC || offer->kind == OFFER_HEALING;
    return isShared ? NULL : page->run->squad.items[offer->member].wizard;
}

/* Such as "New spell for Andy". `group` is that of the long phrases or of the short ones. */
static Line describeKind(const RunPage *page, const Offer *offer, const char *group)
{
    const RunWizard *wizard = wizardOfOffer(page, offer);
    const char *plain = offer->spell ? offer->spell->ability->name : NULL;
    return SAY(page->strings, formatLine("%s.%s", group, OFFER_NAMES[offer->kind]).text,
               TEXT_ARG("who", wizard ? nameOfWizard(page, wizard) : ""),
               TEXT_ARG("spell", translate(page->strings, plain)));
}

static void addCardHead(const RunPage *page, Rect *inside, const Offer *offer, const char *name)
{
    Ui *ui = page->ui;
    Badge badge = badgeOfOffer(page, offer);
    bool isShort = inside->h < SHORT_CARD;
    Rect head = cutTop(inside, isShort ? ICON_SIZE : ICON_SIZE + 36);
    addGlowingIcon(page, squareIn(head, isShort ? ICON_SIZE - 6 : ICON_SIZE + 20), badge);
    const RunWizard *wizard = wizardOfOffer(page, offer);
    if (wizard) {
        addPortrait(page, (Rect){head.x, head.y, PORTRAIT_SIZE, PORTRAIT_SIZE}, wizard);
    }
    Badge kind = badgeOfKind(page, offer->kind);
    addSprite(ui, (Rect){head.x + head.w - 22, head.y, 22, 22}, kind.icon, kind.colour);
    addLabel(ui, cutTop(inside, 30), (TextStyle){FONT_HEADING, 24, page->colours->accent},
             ALIGN_CENTRE, name);
    addLabel(ui, cutTop(inside, 18), (TextStyle){FONT_BOLD, 13, kind.colour}, ALIGN_CENTRE,
             describeKind(page, offer, "run_offer").text);
    Rect rule = cutTop(inside, 13);
    addFill(ui, rectAround(rectCentre(rule), rule.w - 40, 1), fadeColour(badge.colour, 0.4));
}

WidgetState doOfferCard(RunPage *page, Rect box, const Offer *offer, const Button *button)
{
    WidgetState state = {0};
    if (button) {
        state = doButton(page->ui, box, button);
    } else {
        addPanel(page->ui, box, badgeOfKind(page, offer->kind).colour);
    }
    Card facts;
    summariseOffer(page, &facts, offer);
    Rect inside = insetRect(box, CARD_PADDING);
    addCardHead(page, &inside, offer, facts.title.text);
    Families families = offer->spell   ? offer->spell->families
                        : offer->relic ? offer->relic->families
                                       : (Families){0};
    if (families.count > 0) {
        addLabel(page->ui, cutBottom(&inside, 18),
                 (TextStyle){FONT_BOLD, 13, page->colours->wizards}, ALIGN_CENTRE,
                 describeFamilies(page, families).text);
    }
    bool isWhole =
        addRowsStacked(page, inside, &facts, facts.rowCount <= 2 || offer->relic ? 17 : 15);
    if (!isWhole && button && state.showsTooltip) {
        describeOffer(page, tooltipAt(page, inside), offer);
    } else if (!isWhole && !button) {
        /* A card turns its own pages. */
        addCard(page->ui, &facts, insetRect(inside, 2 - CARD_PADDING));
    }
    return state;
}

static void addPrice(const RunPage *page, Rect box, const Offer *offer, RunRefusal refusal)
{
    Colour colour = refusal == RUN_TOO_DEAR ? page->colours->bad : page->colours->accent;
    if (offer->taken) {
        addLabel(page->ui, box, (TextStyle){FONT_BOLD, 13, page->colours->dim}, ALIGN_CENTRE,
                 phrase(page->strings, "run_refusal.taken"));
        return;
    }
    addSprite(page->ui, squareIn(cutRight(&box, 20), 18), page->style->runSprites.coin, WHITE);
    cutRight(&box, 2);
    addLabel(page->ui, box, (TextStyle){FONT_BOLD, 16, colour}, ALIGN_RIGHT,
             formatLine("%d", offer->price).text);
}

static const char *nameOfOffer(const RunPage *page, const Offer *offer)
{
    return offer->kind == OFFER_IMPROVEMENT ? translate(page->strings, offer->spell->improved->name)
           : offer->spell                   ? translate(page->strings, offer->spell->ability->name)
           : offer->relic                   ? translate(page->strings, offer->relic->status.name)
                                            : phrase(page->strings, "run_offer.healing_name");
}

WidgetState doOfferRow(RunPage *page, Rect box, const Offer *offer, const Button *button,
                       RunRefusal refusal)
{
    Ui *ui = page->ui;
    WidgetState state = doButton(ui, box, button);
    Rect inside = {box.x + 6, box.y + 3, box.w - 12, box.h - 6};
    bool isGone = refusal == RUN_TAKEN || refusal == RUN_POINTLESS;
    Badge badge = badgeOfOffer(page, offer);
    badge.colour = isGone ? opaque(page->colours->border) : badge.colour;
    addBadge(page, squareIn(cutLeft(&inside, fmin(inside.h - 4, 42)), 42), badge);
    cutLeft(&inside, 7);
    bool isShop = page->run->phase == PHASE_SHOP;
    if (!isShop && wizardOfOffer(page, offer)) {
        addPortrait(page, squareIn(cutRight(&inside, 34), 34), wizardOfOffer(page, offer));
    }
    inside = rectAround(rectCentre(inside), inside.w, fmin(inside.h, 42));
    addLabel(ui, cutTop(&inside, 21),
             (TextStyle){FONT_HEADING, 18, isGone ? page->colours->dim : page->colours->text},
             ALIGN_LEFT, nameOfOffer(page, offer));
    if (isShop) {
        addPrice(page, cutRight(&inside, PRICE_WIDTH), offer, refusal);
    }
    Line kind = describeKind(page, offer, "run_offer_short");
    addLabel(ui, inside,
             (TextStyle){FONT_TEXT, 12,
                         isGone ? page->colours->dim : badgeOfKind(page, offer->kind).colour},
             ALIGN_LEFT, kind.text);
    return state;
}
