#include "screens/menus/mod_details.h"

#include "content/mods/loaded_mods.h"

enum { MOD_PICTURE_WIDTH = 192, MOD_PICTURE_HEIGHT = 108, CONFLICT_HEIGHT = 38 };

Line describeModFault(const Strings *strings, const Mod *mod)
{
    static const char *const KEYS[OBSTACLE_KIND_COUNT] = {
        [OBSTACLE_MISSING] = "mod_faults.missing", [OBSTACLE_OFF] = "mod_faults.off",
        [OBSTACLE_BROKEN] = "mod_faults.broken",   [OBSTACLE_TOO_OLD] = "mod_faults.too_old",
        [OBSTACLE_CYCLE] = "mod_faults.cycle",     [OBSTACLE_SAME_ID] = "mod_faults.same_id"};
    const ModObstacle *obstacle = &mod->obstacle;
    if (obstacle->kind != OBSTACLE_NONE) {
        return SAY(strings, KEYS[obstacle->kind],
                   TEXT_ARG("mod", translate(strings, obstacle->other)),
                   TEXT_ARG("version", obstacle->version ? obstacle->version : ""));
    }
    const char *fault = mod->fault ? mod->fault : "";
    const char *fromName = mod->installed ? strstr(fault, mod->installed) : NULL;
    return formatLine("%s", fromName ? fromName : fault);
}

/* 0 for a mod that is not loaded. */
static int layerOfMod(const App *app, const Mod *mod)
{
    const Files *files = app->engine.content->files;
    int layer = mod->state == MOD_ON ? files->layers.count - 1 : 0;
    while (layer > 0 && strcmp(files->layers.items[layer].realPath, mod->fullPath) != 0) {
        layer--;
    }
    return layer < app->engine.content->mods->infos.count ? maxInt(layer, 0) : 0;
}

static bool hasPartIn(const Conflict *conflict, int layer)
{
    return conflict->winner == layer || conflict->loser == layer;
}

int countModConflicts(const App *app, const Mod *mod)
{
    const LoadedMods *mods = app->engine.content->mods;
    int layer = layerOfMod(app, mod);
    int count = 0;
    for (int i = 0; i < mods->conflicts.count; i++) {
        const Conflict *conflict = &mods->conflicts.items[i];
        count += hasPartIn(conflict, layer) && !isIntended(mods, conflict);
    }
    return count;
}

static void addConflictRow(Ui *ui, Rect box, const Conflict *conflict)
{
    const Strings *strings = stringsOf(ui);
    const LoadedMods *mods = ui->engine->content->mods;
    Line key = formatLine("mod_conflicts.%s", CONFLICT_NAMES[conflict->kind]);
    Line subject = *conflict->subject
                       ? formatLine("%s (%s)", conflict->subject, baseName(conflict->file))
                       : formatLine("%s", conflict->file);
    Line outcome =
        SAY(strings, key.text,
            TEXT_ARG("winner", translate(strings, mods->infos.items[conflict->winner].name)),
            TEXT_ARG("loser", translate(strings, mods->infos.items[conflict->loser].name)));
    Colour colour = isIntended(mods, conflict) ? ui->colours->text : ui->colours->warning;
    addLabel(ui, cutTop(&box, 18), (TextStyle){FONT_BOLD, 14, colour}, ALIGN_LEFT, subject.text);
    addLabel(ui, cutTop(&box, 18), (TextStyle){FONT_TEXT, 14, ui->colours->dim}, ALIGN_LEFT,
             outcome.text);
}

/* Its button steps through the pages, since the wheel and the pager turn the list of mods. */
static int doConflictHeading(App *app, Rect row, int count, int perPage)
{
    Ui *ui = &app->ui;
    Screen *screen = topScreen(app);
    int pages = (count + perPage - 1) / perPage;
    screen->tab %= pages;
    if (pages > 1) {
        Line label = formatLine("%d / %d", screen->tab + 1, pages);
        Button more = {.id = "mods.more",
                       .label = label.text,
                       .icon = app->engine.content->style.icons.next,
                       .face = FACE_COMPACT};
        screen->tab = (screen->tab + doButton(ui, cutRight(&row, 110), &more).activated) % pages;
    }
    addLabel(ui, row, (TextStyle){FONT_BOLD, 16, ui->colours->accent}, ALIGN_LEFT,
             SAY(stringsOf(ui), "mod_details.conflicts", NUMBER_ARG("count", count)).text);
    return screen->tab;
}

static void doConflicts(App *app, Rect box, int layer)
{
    const LoadedMods *mods = app->engine.content->mods;
    int count = 0;
    for (int i = 0; i < mods->conflicts.count; i++) {
        count += hasPartIn(&mods->conflicts.items[i], layer);
    }
    if (count == 0) {
        return;
    }
    Rect heading = cutTop(&box, 30);
    int perPage = maxInt(1, (int)(box.h / CONFLICT_HEIGHT));
    int page = doConflictHeading(app, heading, count, perPage);
    for (int i = 0, number = 0; i < mods->conflicts.count; i++) {
        if (hasPartIn(&mods->conflicts.items[i], layer) && number++ / perPage == page) {
            addConflictRow(&app->ui, cutTop(&box, CONFLICT_HEIGHT), &mods->conflicts.items[i]);
        }
    }
}

static void addModPicture(App *app, Rect frame)
{
    Ui *ui = &app->ui;
    const Image *picture = &app->modPreview.picture;
    addBox(ui, frame, (BoxStyle){BLACK, ui->colours->panel, ui->colours->border, 4, 2});
    Rect inside = insetRect(frame, 3);
    if (picture->levelCount > 0) {
        double scale = fmin(inside.w / picture->size.x, inside.h / picture->size.y);
        addPicture(ui,
                   rectAround(rectCentre(inside), scale * picture->size.x, scale * picture->size.y),
                   picture);
    } else {
        addSprite(ui, rectAround(rectCentre(frame), 56, 56),
                  app->engine.content->style.icons.upgrade, ui->colours->border);
    }
}

static Line listRequiredMods(const ModInfo *info)
{
    Line ids = {""};
    for (int i = 0; i < info->required.count; i++) {
        appendText(&ids, i > 0 ? ", " : "");
        appendText(&ids, info->required.items[i].id);
    }
    return ids;
}

static void addModFacts(Ui *ui, Rect box, const ModInfo *info)
{
    const Strings *strings = stringsOf(ui);
    Line required = listRequiredMods(info);
    const char *const facts[][2] = {{"mod_details.author", info->author},
                                    {"mod_details.version", info->version},
                                    {"mod_details.requires", required.text},
                                    {"mod_details.conversion", info->isTotalConversion ? "-" : ""}};
    addLabel(ui, cutTop(&box, 28), (TextStyle){FONT_BOLD, 20, ui->colours->text}, ALIGN_LEFT,
             translate(strings, info->name));
    for (int i = 0; i < COUNT_OF(facts); i++) {
        if (facts[i][1] && *facts[i][1]) {
            addLabel(ui, cutTop(&box, 20), (TextStyle){FONT_TEXT, 14, ui->colours->dim}, ALIGN_LEFT,
                     SAY(strings, facts[i][0], TEXT_ARG("value", facts[i][1])).text);
        }
    }
}

static Line listModContents(const Strings *strings, const ModContents *contents)
{
    Line line = {""};
    for (int i = 0; i < contents->count; i++) {
        appendText(&line, i > 0 ? " · " : "");
        appendText(&line, formatLine("%s" NO_BREAK_SPACE "%d",
                                     phraseIn(strings, "mod_parts", contents->parts[i].kind),
                                     contents->parts[i].count)
                              .text);
    }
    return line;
}

static void addModParagraph(Ui *ui, Rect *box, double tallest, Colour colour, const char *text)
{
    TextStyle style = {FONT_TEXT, 14, colour};
    if (text && *text) {
        Rect part = cutTop(box, fmin(paragraphHeight(ui, box->w, style, text), tallest));
        addFittedParagraph(ui, part, style, ALIGN_LEFT, text);
        cutTop(box, 6);
    }
}

void doModDetails(App *app, Rect box, const Mod *mod)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    previewMod(&app->modPreview, app->modManager->program, mod, app->engine.canvas.renderer);
    Rect top = cutTop(&box, MOD_PICTURE_HEIGHT);
    addModPicture(app, cutLeft(&top, MOD_PICTURE_WIDTH));
    cutLeft(&top, 12);
    addModFacts(ui, top, &mod->info);
    cutTop(&box, 8);
    addModParagraph(ui, &box, 60, ui->colours->text, translate(strings, mod->info.help));
    addModParagraph(ui, &box, 60, ui->colours->dim,
                    listModContents(strings, &app->modPreview.contents).text);
    addModParagraph(ui, &box, box.h, ui->colours->bad, describeModFault(strings, mod).text);
    doConflicts(app, box, layerOfMod(app, mod));
}
