/* Every screen at three sizes in each language: no text is cut short, and nothing overlaps or
 * leaves the window. With SDL2TBS_PICTURES naming a folder, it also writes what it sees there. */
#include "screens/screens.h"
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

static void checkLayout(Game *game, const char *what)
{
    App *app = game->app;
    runTicks(game, 20);
    Line name = formatLine("%s-%.0f-%s", app->engine.language.text, app->engine.pixels.x, what);
    const char *folder = getenv("SDL2TBS_PICTURES");
    if (folder) {
        SDL_Surface *picture = capturePicture(game);
        savePng(picture, formatLine("%s/%s.png", folder, name.text).text, &app->engine.problems);
        SDL_FreeSurface(picture);
    }
    checkUi(screenOf(game) == SCREEN_BATTLE ? &app->stage->hud.ui : &app->ui, name.text);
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

static void tour(Game *game, const char *language)
{
    writeTestFile(game->fixture, ".user/settings.yaml",
                  formatLine("format: 1\nlanguage: %s\n", language).text);
    writeTestFile(game->fixture, ".user/mods/tough/data/units.yaml", "andy: {hp: 30}");
    writeTestFile(game->fixture, "data/skirmish.yaml", "size: [20, 14]");
    writeMap(game, "test", "##########\n#.D..b.g.#\n#A...=rg.#\n#.I....p.#\n##########", "");
    openGame(game);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        resizeWindow(game, SIZES[i].x, SIZES[i].y);
        assert_int_equal((int)game->app->engine.pixels.x, SIZES[i].x);
        tourBattle(game);
        tourMenus(game);
        /* Whatever fits the smallest window fits the others. */
        tourCampaign(game, i == 0);
        if (i == 0) {
            tourMissions(game);
        }
    }
}

static void everyScreenFitsInEnglish(void **state)
{
    tour(*state, "en");
}

static void everyScreenFitsInGerman(void **state)
{
    tour(*state, "de");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPED_GAME_TEST(everyScreenFitsInEnglish),
        SHIPPED_GAME_TEST(everyScreenFitsInGerman),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
