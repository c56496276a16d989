/* Every screen at three sizes in English, and at the smallest in each translation: no text is cut
 * short, and nothing overlaps or leaves the window. With SDL2TBS_PICTURES naming a folder, it also
 * writes what it sees there. */
#include "run/state/pools.h"
#include "run/state/squad.h"
#include "screens/editing/editing.h"
#include "screens/run_session/run_session.h"
#include "screens/screens.h"
#include "screens/session/console_session.h"
#include "support/game.h"

static const Point SIZES[] = {{1024, 600}, {1280, 720}, {3840, 2160}};

static void expectInside(const Ui *ui, Rect box, const char *name)
{
    Rect room = insetRect(ui->screen, -0.5);
    if (!rectContains(room, rectCorner(box, 0)) || !rectContains(room, rectCorner(box, 2))) {
        fail_msg("%s: something at %.0f,%.0f leaves the window", name, box.x, box.y);
    }
}

/* True if a later panel, such as a tooltip, hides the text. */
static bool isCovered(const Ui *ui, int index, int before)
{
    for (int i = index + 1; i < before; i++) {
        const Element *element = &ui->elements.items[i];
        if (element->kind == ELEMENT_BOX && element->look.top.a > 200 &&
            rectsOverlap(element->box, ui->elements.items[index].box)) {
            return true;
        }
    }
    return false;
}

static Rect glyphBox(const Element *text)
{
    return rectAround(rectCentre(text->box), text->box.w - 1, text->style.size * 0.8);
}

static void checkText(const Ui *ui, int index, const char *name)
{
    const Element *text = &ui->elements.items[index];
    expectInside(ui, glyphBox(text), name);
    for (int i = 0; i < index; i++) {
        const Element *other = &ui->elements.items[i];
        if (other->kind == ELEMENT_TEXT && *other->text.text &&
            rectsOverlap(glyphBox(text), glyphBox(other)) && !isCovered(ui, i, index)) {
            fail_msg("%s: '%s' overlaps '%s'", name, text->text.text, other->text.text);
        }
    }
}

/* Empty if it was a paragraph that overflowed. */
static const char *findCutText(const Ui *ui)
{
    for (int i = 0; i < ui->elements.count; i++) {
        if (strstr(ui->elements.items[i].text.text, "…")) {
            return ui->elements.items[i].text.text;
        }
    }
    return "";
}

static void checkUi(const Ui *ui, const char *name)
{
    if (ui->clipped) {
        fail_msg("%s: some text does not fit: '%s'", name, findCutText(ui));
    }
    for (int i = 0; i < ui->widgets.count; i++) {
        expectInside(ui, ui->widgets.items[i].box, name);
        for (int j = 0; j < i; j++) {
            if (rectsOverlap(insetRect(ui->widgets.items[i].box, 0.5), ui->widgets.items[j].box)) {
                fail_msg("%s: widgets %d and %d overlap", name, j, i);
            }
        }
    }
    for (int i = 0; i < ui->elements.count; i++) {
        if (ui->elements.items[i].kind == ELEMENT_TEXT && *ui->elements.items[i].text.text) {
            checkText(ui, i, name);
        }
    }
}

static void checkLayoutAfter(Game *game, const char *what, int ticks)
{
    App *app = game->app;
    runTicks(game, ticks);
    Line name = formatLine("%s-%.0f-%s", app->engine.language.text, app->engine.pixels.x, what);
    const char *folder = getenv("SDL2TBS_PICTURES");
    if (folder) {
        SDL_Surface *picture = capturePicture(game);
        savePng(picture, formatLine("%s/%s.png", folder, name.text).text, &app->engine.problems);
        SDL_FreeSurface(picture);
    }
    checkUi(screenOf(game) == SCREEN_BATTLE ? &app->stage->hud.ui : &app->ui, name.text);
}

static void checkLayout(Game *game, const char *what)
{
    checkLayoutAfter(game, what, 20);
}

static void visit(Game *game, ScreenId screen, const char *what, int pages)
{
    pushScreen(game->app, screen);
    for (int page = 0; page < pages; page++) {
        topScreen(game->app)->page = page;
        checkLayout(game, formatLine("%s%d", what, page + 1).text);
    }
    popScreen(game->app);
    runTicks(game, 1);
}

static void tourBattle(Game *game)
{
    App *app = game->app;
    launchBattle(app, &(Setup){.map = "test", .controllers = {CONTROLLER_HUMAN, CONTROLLER_EASY}});
    runUntilIdle(game);
    chooseTile(game, (Point){6, 2});
    runTicks(game, 100);
    checkLayout(game, "aiming");
    reachWidget(game, "spell_3");
    checkLayout(game, "spell");
    shootAt(game, (Point){5, 1});
    pressAction(game, ACTION_QUICK_SAVE);
    visit(game, SCREEN_PAUSE, "pause", 1);
    visit(game, SCREEN_HELP, "help", 2);
    visit(game, SCREEN_SAVE, "save", 1);
    visit(game, SCREEN_RESULTS, "results", 1);
}

static void tourConsole(Game *game)
{
    Setup setup = {.map = ARENA_MAP, .seed = 1, .console = true};
    setControllers(&setup, CONTROLLER_HUMAN, CONTROLLER_NORMAL);
    launchBattle(game->app, &setup);
    submitToConsole(game->app, "help");
    submitToConsole(game->app, "watch round");
    visit(game, SCREEN_CONSOLE, "console", 1);
    visit(game, SCREEN_PAUSE, "console-pause", 1);
    submitToConsole(game->app, "unwatch");
}

static void tourEditor(Game *game)
{
    static const char *const DIALOGS[] = {"editor.new", "editor.open", "editor.save_as",
                                          "editor.mod"};
    openEditorScreen(game->app, "test");
    runTicks(game, 1);
    clickWidget(game, "editor.tool.select");
    checkLayout(game, "editor");
    for (int i = 0; i < COUNT_OF(DIALOGS); i++) {
        clickWidget(game, DIALOGS[i]);
        checkLayoutAfter(game, DIALOGS[i], 2);
        pressKey(game, SDL_SCANCODE_ESCAPE);
    }
    clickWidget(game, "editor.tab.test");
    checkLayoutAfter(game, "editor-test", 0);
    closeEditorScreen(game->app);
}

static void tourMenus(Game *game)
{
    showTitle(game->app, 1);
    checkLayout(game, "title");
    visit(game, SCREEN_SKIRMISH, "skirmish", 1);
    visit(game, SCREEN_LOADING, "loading", 1);
    visit(game, SCREEN_OPTIONS, "options", 3);
    visit(game, SCREEN_CONTROLS, "controls", (ACTION_COUNT + 9) / 10);
    visit(game, SCREEN_LOAD, "load", 1);
    visit(game, SCREEN_MODS, "mods", 1);
    game->app->saves.notice = formatLine("%s", phrase(&game->app->engine.strings, "data.full"));
    visit(game, SCREEN_DATA_NOTICE, "data", 1);
    visit(game, SCREEN_REPLAYS, "replays", 1);
    chooseWidget(game, "title.replays");
    chooseWidget(game, "saves.open");
    checkLayout(game, "replay");
    visit(game, SCREEN_HELP, "watch-help", 2);
}

static void tourCampaign(Game *game, bool whole)
{
    App *app = game->app;
    showCampaign(app);
    const Campaign *campaign = viewedCampaign(app);
    for (int i = 0; i < (whole ? campaign->chapters.count : 2); i++) {
        const Chapter *chapter = &campaign->chapters.items[i];
        noteWin(&app->progress, campaign, i, i % 2);
        noteUpgrade(&app->progress, campaign, i, "chosen");
        app->campaign.chapter = i;
        checkLayout(game, formatLine("campaign%d", i + 1).text);
        app->campaign.won = false;
        visit(game, SCREEN_STORY, formatLine("before%d-", i + 1).text, chapter->before.count);
        app->campaign.won = true;
        visit(game, SCREEN_STORY, formatLine("after%d-", i + 1).text, chapter->after.count);
        visit(game, SCREEN_UPGRADE, formatLine("upgrade%d-", i + 1).text,
              chapter->upgrades.count > 0);
    }
    markUnitMet(&app->progress, "white_ghost");
    visit(game, SCREEN_BESTIARY, "bestiary", 1);
    visit(game, SCREEN_CREDITS, "credits", 1);
    visit(game, SCREEN_RESET, "reset", 1);
    app->campaign.chapter = 0;
    startMission(app, campaign);
    returnToCampaign(app);
    checkLayout(game, "campaign-resume");
}

static void tourMissions(Game *game)
{
    for (int i = 1; i <= 12; i++) {
        Line map = formatLine("mission-%02d", i);
        launchBattle(game->app,
                     &(Setup){.map = map.text, .controllers = {CONTROLLER_HUMAN, CONTROLLER_EASY}});
        for (runUntilIdle(game); game->app->stage->hud.speech; runUntilIdle(game)) {
            checkLayout(game, formatLine("%s-speech", map.text).text);
            pressAction(game, ACTION_CONFIRM);
        }
        runTicks(game, 100);
        checkLayout(game, map.text);
    }
}

static void checkRunPage(Game *game, RunPhase phase, Line what)
{
    game->app->run.open.phase = phase;
    checkLayoutAfter(game, what.text, 1);
}

/* Three at a time on a reward's cards, and then in a shop's list. */
static void showOffer(Game *game, Offer offer, const char *name)
{
    Run *run = &game->app->run.open;
    APPEND(run->offers, &run->arena, Offer, offer);
    if (run->offers.count == 3) {
        checkRunPage(game, PHASE_REWARD, formatLine("reward-%s", name));
        checkRunPage(game, PHASE_SHOP, formatLine("shop-%s", name));
        run->offers.count = 0;
    }
}

static void tourOffers(Game *game)
{
    Run *run = &game->app->run.open;
    run->offers.count = 0;
    FOR_EACH_RECORD (RunSpell, spell, run->content, CATALOGUE_SPELLS) {
        showOffer(game, (Offer){OFFER_SPELL, 1, spell, .price = 100}, spell->id);
        if (spell->improved) {
            showOffer(game, (Offer){OFFER_IMPROVEMENT, 1, spell, .price = 100}, spell->id);
        }
    }
    FOR_EACH_RECORD (Relic, relic, run->content, CATALOGUE_RELICS) {
        if (relic->source == RELIC_REWARD || relic->source == RELIC_SCAR) {
            OfferKind kind = relic->source == RELIC_SCAR ? OFFER_CURE : OFFER_RELIC;
            showOffer(game, (Offer){kind, .relic = relic, .price = 100}, relic->status.id);
        }
    }
}

static void tourEvents(Game *game)
{
    Run *run = &game->app->run.open;
    FOR_EACH_RECORD (RunEvent, event, run->content, CATALOGUE_EVENTS) {
        APPEND(run->events, &run->arena, const RunEvent *, event);
        checkRunPage(game, PHASE_EVENT, formatLine("event-%s", event->id));
        run->phase = PHASE_OUTCOME;
        for (run->option = 0; run->option < event->options.count; run->option++) {
            for (run->outcome = 0; currentOutcome(run); run->outcome++) {
                checkRunPage(game, PHASE_OUTCOME,
                             formatLine("outcome-%s%d%d", event->id, run->option, run->outcome));
            }
        }
    }
}

/* Every slot is full, and there are more relics than the row holds. */
static void loadSquad(Run *run)
{
    FOR_EACH_RECORD (RunSpell, spell, run->content, CATALOGUE_SPELLS) {
        int member = findInSquad(run, spell->wizard);
        if (member >= 0 && !spell->starting &&
            run->squad.items[member].spells.count < spellSlotsOf(run, &run->squad.items[member])) {
            learnSpell(run, member, spell, -1);
        }
    }
    improveSpell(run, 0, 0);
    FOR_EACH_RECORD (Relic, relic, run->content, CATALOGUE_RELICS) {
        if (relic->source == RELIC_REWARD) {
            addRelic(run, relic);
        } else if (relic->source == RELIC_SCAR && run->squad.items[1].scars.count < 3) {
            addScar(run, 1, relic);
        }
    }
    changeHealth(run, 2, -9);
}

static void tourNewRun(Game *game)
{
    App *app = game->app;
    showTitle(app, 1);
    pushScreen(app, SCREEN_NEW_RUN);
    checkLayoutAfter(game, "new-run", 1);
    app->runView.form.daily = true;
    checkLayoutAfter(game, "daily", 1);
    Arena arena = {0};
    RunSetup setup = usualRunSetup(app, defaultRun(app->engine.content), &arena);
    setup.tier = setup.definition->tiers.count;
    setup.seed = 5;
    app->runView.form = (NewRunForm){.code = seedCodeOf(app->engine.content, &setup)};
    checkLayoutAfter(game, "code", 1);
    freeArena(&arena);
    chooseWidget(game, "run_new.start");
    checkLayout(game, "intro");
    pressAction(game, ACTION_CANCEL);
}

static void tourMaps(Game *game, bool whole)
{
    const Run *run = currentRun(game->app);
    movePointerTo(game, (Vec2){1, 1}); /* or the stop with the focus would be shown */
    checkRunPage(game, PHASE_ROUTE, formatLine("map"));
    for (int floor = 0; floor < run->floors.count && whole; floor++) {
        for (int i = 0; i < run->floors.items[floor].stops.count; i++) {
            game->app->runView.shown = floor * MAX_STOPS_ON_FLOOR + i;
            checkRunPage(game, PHASE_ROUTE, formatLine("map%d-%d", floor + 1, i + 1));
        }
    }
}

/* Goes to a stop of that kind, past any fights. */
static void jumpTo(Game *game, StopKind kind)
{
    Run *run = &game->app->run.open;
    run->phase = PHASE_ROUTE;
    for (;;) {
        const Floor *next = &run->floors.items[run->route.count];
        for (int i = 0; i < next->stops.count; i++) {
            if (next->stops.items[i].kind == kind && leadsTo(run, i)) {
                makeRunChoice(run, (RunChoice){.kind = CHOOSE_STOP, .index = i});
                return;
            }
        }
        APPEND(run->route, &run->arena, int, 0);
        assert_true(run->route.count < run->floors.count);
    }
}

static void tourRun(Game *game, bool whole)
{
    App *app = game->app;
    Run *run = &app->run.open;
    app->engine.settings.camera.reducedMotion = true; /* so that a page is in place at once */
    tourNewRun(game);
    checkLayout(game, "reward");
    tourMaps(game, whole);
    jumpTo(game, STOP_SHOP);
    loadSquad(run);
    checkRunPage(game, PHASE_SHOP, formatLine("shop"));
    while (run->offers.items[app->runView.shown].kind != OFFER_SPELL) {
        app->runView.shown++;
    }
    app->runView.asking = true;
    checkRunPage(game, PHASE_SHOP, formatLine("give-up"));
    jumpTo(game, STOP_REST);
    checkRunPage(game, PHASE_REST, formatLine("rest"));
    visit(game, SCREEN_RUN_MAP, "run-map", 1);
    visit(game, SCREEN_RUN_MENU, "run-menu", 1);
    run->relics.count = 3;
    run->changes.count = 2;
    if (whole) {
        tourOffers(game);
        tourEvents(game);
    }
    abandonRun(app);
    checkLayout(game, "run-end");
    closeRun(app);
    visit(game, SCREEN_RUN_HISTORY, "history", 1);
    visit(game, SCREEN_PAST_RUN, "past-run", 1);
    visit(game, SCREEN_FEATS, "feats", 1);
    pushScreen(app, SCREEN_BESTIARY);
    for (int tab = 1; tab < 4; tab++) {
        topScreen(app)->tab = tab;
        checkLayoutAfter(game, formatLine("bestiary-tab%d", tab + 1).text, 1);
    }
}

static void tour(Game *game, const char *language, int sizeCount)
{
    writeTestFile(game->fixture, ".user/settings.yaml",
                  formatLine("format: 1\nlanguage: %s\n", language).text);
    writeTestFile(game->fixture, ".user/mods/tough/data/units.yaml", "andy: {hp: 30}");
    writeTestFile(game->fixture, "data/skirmish.yaml", "size: [20, 14]");
    writeMap(game, "test", "##########\n#.D..b.g.#\n#A...=rg.#\n#.I....p.#\n##########", "");
    openGame(game);
    for (int i = 0; i < sizeCount; i++) {
        resizeWindow(game, SIZES[i].x, SIZES[i].y);
        assert_int_equal((int)game->app->engine.pixels.x, SIZES[i].x);
        tourBattle(game);
        tourMenus(game);
        /* Whatever fits the smallest window fits the others. */
        tourCampaign(game, i == 0);
        if (i == 0) {
            tourConsole(game);
            tourMissions(game);
        }
    }
    resizeWindow(game, MIN_UI_WIDTH, MIN_UI_HEIGHT);
    tourEditor(game);
    tourRun(game, true);
    if (sizeCount > 1) {
        resizeWindow(game, SIZES[1].x, SIZES[1].y);
        tourRun(game, false);
    }
}

static void everyScreenFitsInEnglish(void **state)
{
    tour(*state, "en", COUNT_OF(SIZES));
}

static void everyScreenFitsInGerman(void **state)
{
    tour(*state, "de", 1);
}

static void everyScreenFitsInRussian(void **state)
{
    tour(*state, "ru", 1);
}

static void everyScreenFitsInChinese(void **state)
{
    tour(*state, "zh", 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPED_GAME_TEST(everyScreenFitsInEnglish),
        SHIPPED_GAME_TEST(everyScreenFitsInGerman),
        SHIPPED_GAME_TEST(everyScreenFitsInRussian),
        SHIPPED_GAME_TEST(everyScreenFitsInChinese),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
