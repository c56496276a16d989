/* An event: its scene on the left, and on the right its options, the choice of a wizard for one of
 * them, or what came of it. */
#include "screens/run/run_parts.h"

#include "content/definitions/run_fields.h"
#include "run/state/squad.h"
#include "ui/dialogue.h"

enum {
    EVENT_PAGE_WIDTH = 1060,
    EVENT_PAGE_HEIGHT = 440,
    PICTURE_SIZE = 128,
    FACE_SIZE = 44,
    EVENT_TITLE_HEIGHT = 36
};
enum { LARGEST_TEXT = 17, SMALLEST_EVENT_TEXT = 12, OPTION_TITLE = 24, OPTION_PADDING = 8 };

typedef struct Scene {
    const RunEvent *event;
    const char *text; /* translated */
    Dialogue dialogue;
} Scene;

/* These return the height, and add nothing unless `adds` is set. */

static double layOutOpening(const RunPage *page, Rect box, const Scene *scene, TextStyle style,
                            bool adds)
{
    Ui *ui = page->ui;
    double picture = scene->event->picture ? PICTURE_SIZE : 0;
    Rect place = cutLeft(&box, picture + (picture > 0 ? PAGE_GAP : 0));
    Rect title = cutTop(&box, EVENT_TITLE_HEIGHT);
    if (adds) {
        place = (Rect){place.x, place.y, picture, picture};
        addSprite(ui, insetRect(place, -picture / 5), page->style->shapes.glow,
                  fadeColour(page->colours->ammo, 0.3));
        addSprite(ui, place, scene->event->picture, WHITE);
        addLabel(ui, title, (TextStyle){FONT_HEADING, 28, page->colours->accent}, ALIGN_LEFT,
                 translate(page->strings, scene->event->name));
        addParagraph(ui, box, style, ALIGN_LEFT, scene->text);
    }
    return fmax(picture, EVENT_TITLE_HEIGHT + paragraphHeight(ui, box.w, style, scene->text)) +
           PAGE_GAP;
}

static double layOutLine(const RunPage *page, Rect box, const Speech *line, TextStyle style,
                         bool adds)
{
    const Engine *engine = &page->app->engine;
    const Speaker *who = line->who;
    Line text = fillPrompts(engine, line->text);
    Rect face = cutLeft(&box, FACE_SIZE + 8);
    Rect name = cutTop(&box, who ? lineHeight(style) : 0);
    if (adds && who) {
        addSprite(page->ui, (Rect){face.x, face.y, FACE_SIZE, FACE_SIZE},
                  who->portrait ? portraitOf(engine, who, line->mood).text : NULL, WHITE);
        addLabel(page->ui, name, (TextStyle){FONT_HEADING, style.size + 1, who->colour}, ALIGN_LEFT,
                 translate(page->strings, who->name));
    }
    if (adds) {
        addParagraph(page->ui, box, style, ALIGN_LEFT, text.text);
    }
    return fmax(FACE_SIZE, name.h + paragraphHeight(page->ui, box.w, style, text.text)) + ROW_GAP;
}

static double layOutScene(const RunPage *page, Rect box, const Scene *scene, int size, bool adds)
{
    TextStyle style = {FONT_TEXT, size, page->colours->text};
    double top = box.y;
    cutTop(&box, layOutOpening(page, box, scene, style, adds));
    for (int i = 0; spokenLine(page->run, scene->dialogue, i); i++) {
        cutTop(&box, layOutLine(page, box, spokenLine(page->run, scene->dialogue, i), style, adds));
    }
    return box.y - top;
}

/* For a scene that is too long for the panel, since a card turns its own pages. */
static void addSceneAsCard(const RunPage *page, Rect panel, const Scene *scene)
{
    Card card;
    beginCard(&card, translate(page->strings, scene->event->name), page->colours->border);
    TextStyle widest = {FONT_TEXT, LARGEST_TEXT, WHITE};
    for (const char *rest = scene->text; *rest;) {
        addCardRow(&card, takeLine(&page->app->engine.fonts, widest, &rest, panel.w).text,
                   page->colours->text);
    }
    for (int i = 0; spokenLine(page->run, scene->dialogue, i); i++) {
        const Speech *line = spokenLine(page->run, scene->dialogue, i);
        addNamedRow(page, &card, (Badge){line->who ? line->who->portrait : NULL, WHITE},
                    line->who ? line->who->name : NULL, line->text);
    }
    addCard(page->ui, &card, panel);
}

static void addScene(const RunPage *page, Rect panel, const Scene *scene)
{
    Rect inside = insetRect(panel, 14);
    for (int size = LARGEST_TEXT; size >= SMALLEST_EVENT_TEXT; size--) {
        double height = layOutScene(page, inside, scene, size, false) - ROW_GAP;
        if (height <= inside.h) {
            panel.h -= inside.h - height;
            addPanel(page->ui, panel, page->colours->border);
            layOutScene(page, inside, scene, size, true);
            return;
        }
    }
    addSceneAsCard(page, panel, scene);
}

static Line idOfOption(int index)
{
    return formatLine("run.option.%d", index + 1);
}

/* It is allowed if it is for any of the wizards. */
static RunRefusal refusalOfOption(const Run *run, int index)
{
    RunRefusal first = checkRunChoice(run, (RunChoice){CHOOSE_OPTION, index, 0});
    for (int i = 1; i < run->squad.count; i++) {
        if (checkRunChoice(run, (RunChoice){CHOOSE_OPTION, index, i}) == RUN_ALLOWED) {
            return RUN_ALLOWED;
        }
    }
    return first;
}

static void describeOption(const RunPage *page, Card *card, int index)
{
    const EventOption *option = &currentEvent(page->run)->options.items[index];
    beginCard(card, translate(page->strings, currentEvent(page->run)->name), page->colours->border);
    RunRefusal refusal = refusalOfOption(page->run, index);
    addCardIconRow(card, page->style->icons.lock, page->colours->warning,
                   explainRunRefusal(page, refusal, option).text, page->colours->warning);
    addOptionRows(page, card, option);
}

static void addNamedRelicRows(const RunPage *page, Card *card, const EventOption *option)
{
    for (int i = 0; i < option->outcomes.count; i++) {
        RunEffects effects = option->outcomes.items[i].effects;
        for (int j = 0; j < effects.count; j++) {
            const Relic *relic = effects.items[j].relic;
            if (relic) {
                addNamedRow(page, card, badgeOfRelic(page, relic), relic->status.name,
                            relic->status.help);
            }
        }
    }
}

static void chooseOption(RunPage *page, int index)
{
    if (needsMember(&currentEvent(page->run)->options.items[index])) {
        askAbout(page, index);
    } else {
        noteChoice(page, (RunChoice){.kind = CHOOSE_OPTION, .index = index});
    }
}

/* Returns false if the facts did not all fit. */
static bool addOptionFace(const RunPage *page, Rect box, int index, Card *facts, Colour colour)
{
    const EventOption *option = &currentEvent(page->run)->options.items[index];
    Rect inside = {box.x + 14, box.y + OPTION_PADDING - 2, box.w - 28,
                   box.h - 2 * OPTION_PADDING + 4};
    addLabel(page->ui, cutTop(&inside, OPTION_TITLE), (TextStyle){FONT_HEADING, 19, colour},
             ALIGN_LEFT, translate(page->strings, option->text));
    describeOption(page, facts, index);
    return addRowsFlowing(page, inside, facts);
}

/* Its tooltip goes to `aside`, where it hides no other option. */
static void doOption(RunPage *page, Rect box, int index, Rect aside)
{
    Line id = idOfOption(index);
    Button button = {.id = id.text,
                     .on = isPlanned(page, CHOOSE_OPTION, index),
                     .disabled = refusalOfOption(page->run, index) != RUN_ALLOWED,
                     .previews = true};
    WidgetState state = doButton(page->ui, box, &button);
    Card facts;
    bool isWhole = addOptionFace(page, box, index, &facts, buttonTextColour(page->ui, &button));
    if (state.showsTooltip) {
        facts.rowCount = isWhole ? 0 : facts.rowCount;
        addNamedRelicRows(page, &facts, &currentEvent(page->run)->options.items[index]);
        facts.title = formatLine(
            "%s", translate(page->strings, currentEvent(page->run)->options.items[index].text));
        if (facts.rowCount > 0) {
            *tooltipAt(page, aside) = facts;
        }
    }
    if (state.activated) {
        chooseOption(page, index);
    } else if (state.refused) {
        playUiSound(page->ui, page->style->sounds.refuse);
    }
}

static double heightOfOption(const RunPage *page, double width, int index)
{
    Card facts;
    describeOption(page, &facts, index);
    return OPTION_TITLE + 2 * OPTION_PADDING + flowingHeight(page, width - 28, &facts) + ROW_GAP;
}

/* If they need more room than there is, each gives up the same share of the room for its facts. */
static void doOptions(RunPage *page, Rect box, Rect aside)
{
    enum { FIXED = OPTION_TITLE + 2 * OPTION_PADDING + ROW_GAP + 14 };
    int count = currentEvent(page->run)->options.count;
    if (checkRunChoice(page->run, (RunChoice){.kind = CHOOSE_LEAVE}) == RUN_ALLOWED) {
        doLeaveButton(page, cutBottom(&box, ROW_HEIGHT), "run.leave", true);
    } else {
        box.h += ROW_GAP;
    }
    double heights[MAX_EVENT_OPTIONS];
    double total = 0;
    for (int i = 0; i < count; i++) {
        heights[i] = heightOfOption(page, box.w, i) - FIXED;
        total += heights[i];
    }
    double share = fmin(1, (box.h - count * FIXED) / total);
    for (int i = 0; i < count; i++) {
        Rect row = cutTop(&box, floor(FIXED + heights[i] * share));
        row.h -= ROW_GAP;
        doOption(page, row, i, aside);
    }
}

static void doCandidate(RunPage *page, Rect box, int index)
{
    const Run *run = page->run;
    const Member *member = &run->squad.items[index];
    RunChoice choice = {CHOOSE_OPTION, page->view->shown, index};
    Line id = formatLine("run.member.%d", index + 1);
    Button button = {.id = id.text, .disabled = checkRunChoice(run, choice) != RUN_ALLOWED};
    if (doButton(page->ui, box, &button).activated) {
        noteChoice(page, choice);
    }
    box = insetRect(box, 6);
    TextStyle style = {FONT_HEADING, 20, buttonTextColour(page->ui, &button)};
    addLabel(page->ui, cutBottom(&box, 20), (TextStyle){FONT_BOLD, 14, page->colours->dim},
             ALIGN_CENTRE,
             formatLine("%d/%d", healthOf(run, member), fullHealthOf(run, member)).text);
    addLabel(page->ui, cutBottom(&box, 26), style, ALIGN_CENTRE,
             nameOfWizard(page, member->wizard));
    addPortrait(page, squareIn(box, PICTURE_SIZE), member->wizard);
}

static void doCandidates(RunPage *page, Rect box)
{
    int option = page->view->shown;
    Rect chosen = cutTop(&box, fmin(heightOfOption(page, box.w, option), box.h / 3));
    Card facts;
    addPanel(page->ui, chosen, page->colours->accent);
    addOptionFace(page, chosen, option, &facts, page->colours->text);
    addOutlinedLabel(page->ui, cutTop(&box, 42),
                     (TextStyle){FONT_HEADING, 24, page->colours->accent}, ALIGN_CENTRE,
                     phrase(page->strings, "run.who"));
    Rect row = cutTop(&box, fmin(170, box.h - ROW_HEIGHT - PAGE_GAP));
    for (int i = 0; i < page->run->squad.count; i++) {
        doCandidate(page, columnOf(row, i, page->run->squad.count), i);
    }
    cutTop(&box, PAGE_GAP);
    if (doTakeBackButton(page, cutTop(&box, ROW_HEIGHT))) {
        stopAsking(page, idOfOption(option).text);
    }
}

static void doOutcome(RunPage *page, Rect box)
{
    const Run *run = page->run;
    Card card;
    beginCard(&card, phrase(page->strings, "run.changes"), page->colours->accent);
    addChangeRows(page, &card, true);
    if (run->hasFight) {
        addCardIconRow(&card, page->style->icons.skull, page->colours->bad,
                       phrase(page->strings, run->fight.kind == STOP_ELITE
                                                 ? "run_effect.fight_elite"
                                                 : "run_effect.fight"),
                       page->colours->bad);
    }
    for (int i = 0; i < run->rewards.count; i++) {
        addBadgeRow(&card, badgeOfKind(page, run->rewards.items[i]),
                    phraseIn(page->strings, "run_reward", OFFER_NAMES[run->rewards.items[i]]),
                    page->colours->good);
    }
    addCardRow(&card, card.rowCount > 0 ? "" : phrase(page->strings, "run_effect.nothing"),
               page->colours->dim);
    Vec2 most = {box.w, box.h - BUTTON_HEIGHT - PAGE_GAP};
    addCard(page->ui, &card, cutTop(&box, measureCard(page->ui, &card, most).y));
    cutTop(&box, PAGE_GAP);
    doLeaveButton(page, cutTop(&box, BUTTON_HEIGHT), "title.continue", true);
}

void doEventPage(RunPage *page, Rect area)
{
    const RunEvent *event = currentEvent(page->run);
    const EventOutcome *outcome = currentOutcome(page->run);
    area = rectAround(rectCentre(area), fmin(area.w, EVENT_PAGE_WIDTH),
                      fmin(area.h, EVENT_PAGE_HEIGHT));
    area = (Rect){round(area.x), round(area.y), area.w, area.h};
    addScene(page, columnOf(area, 0, 2),
             &(Scene){event, translate(page->strings, outcome ? outcome->text : event->text),
                      outcome ? outcome->dialogue : event->dialogue});
    Rect right = columnOf(area, 1, 2);
    if (isNewStep(page)) {
        focusWidget(page->ui, page->run->phase == PHASE_OUTCOME ? "run.leave" : idOfOption(0).text);
    }
    if (page->run->phase == PHASE_OUTCOME) {
        doOutcome(page, right);
    } else if (page->view->asking) {
        doCandidates(page, right);
    } else {
        Rect left = columnOf(area, 0, 2);
        doOptions(page, right, cutBottom(&left, 0));
    }
}
