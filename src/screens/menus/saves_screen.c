/* The save, load and replay screens: a list of files, with details of the selected one beside it.
 */
#include <time.h>

#include "screens/common/screen.h"
#include "screens/session/autosave.h"
#include "screens/session/saving.h"
#include "stage/cards/describe.h"
#include "ui/text_field.h"

enum { FILES_PER_PAGE = 7, LIST_WIDTH = 460, MAX_NAME_LENGTH = 48, NEW_FILE = -1 };

static void refreshList(App *app)
{
    Screen *screen = topScreen(app);
    bool replays = screen->id == SCREEN_REPLAYS;
    Arena arena = {0};
    awaitAutosave(app);
    listFiles(&app->fileList, userPath(app, replays ? "replays" : "saves", "", "", &arena), "",
              replays ? REPLAY_ENDING : SAVE_ENDING);
    freeArena(&arena);
    screen->selected = screen->id == SCREEN_SAVE ? NEW_FILE : 0;
    screen->page = 0;
    for (int i = 0; i < app->fileList.files.count; i++) {
        if (strcmp(app->fileList.files.items[i].slot, app->saves.unopenedSlot.text) == 0) {
            screen->selected = i;
            screen->page = i / FILES_PER_PAGE;
        }
    }
    app->saves.unopenedSlot = (Line){""};
}

static const char *placeName(const Strings *strings, const ListedFile *file)
{
    if (file->label.place && strcmp(file->label.place, ARENA_MAP) == 0) {
        return phrase(strings, "skirmish.arena");
    }
    return file->label.place ? translate(strings, file->label.place)
                             : phrase(strings, "skirmish.generated");
}

static const char *titleOf(const Strings *strings, const ListedFile *file)
{
    const char *quick = strcmp(file->slot, QUICK_SAVE) == 0 ? phrase(strings, "slot.quick") : NULL;
    return file->label.name && *file->label.name            ? file->label.name
           : quick                                          ? quick
           : file->stored == STORED_GOOD || file->hasBackup ? placeName(strings, file)
                                                            : file->slot;
}

/* Distinguishes the files of one map, as in "Autosave, round 3, 4:05 played". */
static Line subtitleOf(const Strings *strings, const ListedFile *file)
{
    const SaveLabel *label = &file->label;
    Line subtitle = {""};
    if (startsWith(file->slot, AUTOSAVE)) {
        appendText(&subtitle, phrase(strings, label->setup.campaign ? "slot.autosave-mission"
                                                                    : "slot.autosave"));
    }
    if (label->round > 0) {
        appendPart(&subtitle, SAY(strings, "saves.round", NUMBER_ARG("round", label->round)));
    }
    if (label->ticks > 0) {
        int seconds = (int)(label->ticks / TICKS_PER_SECOND);
        appendPart(&subtitle,
                   SAY(strings, "saves.played",
                       TEXT_ARG("time", formatLine("%d:%02d", seconds / 60, seconds % 60).text)));
    }
    if (label->earlierParts > 0) {
        appendPart(&subtitle,
                   SAY(strings, "saves.part", NUMBER_ARG("number", label->earlierParts + 1)));
    }
    return subtitle;
}

static Line describeTime(const Strings *strings, int64_t savedAt)
{
    time_t seconds = (time_t)savedAt;
    const struct tm *when = localtime(&seconds);
    if (!when) {
        return (Line){""};
    }
    return SAY(strings, "saves.when", NUMBER_ARG("year", when->tm_year + 1900),
               TEXT_ARG("month", formatLine("%02d", when->tm_mon + 1).text),
               TEXT_ARG("day", formatLine("%02d", when->tm_mday).text),
               TEXT_ARG("time", formatLine("%02d:%02d", when->tm_hour, when->tm_min).text));
}

static void selectFile(App *app, int index)
{
    FileList *list = &app->fileList;
    const char *name = index == NEW_FILE ? NULL : list->files.items[index].label.name;
    topScreen(app)->selected = index;
    list->name = formatLine("%s", name ? name : "");
    list->erasing = list->replacing = false;
}

static bool isCurrentAutosave(const App *app, const ListedFile *file)
{
    return hasBattle(app) && strcmp(file->slot, app->saves.battle.autosave.text) == 0;
}

static void doFileRow(App *app, Rect row, int index)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    Line id = formatLine("file.%d", index);
    if (doButton(ui, row, &(Button){.id = id.text, .on = topScreen(app)->selected == index})
            .activated) {
        selectFile(app, index);
        focusWidget(ui, "saves.open");
    }
    Rect inside = {row.x + 14, row.y, row.w - 28, row.h};
    if (index == NEW_FILE) {
        addLabel(ui, inside, (TextStyle){FONT_BOLD, 16, ui->colours->accent}, ALIGN_LEFT,
                 phrase(strings, "saves.new"));
        return;
    }
    const ListedFile *file = &app->fileList.files.items[index];
    bool good = file->stored == STORED_GOOD;
    Line status =
        good ? describeTime(strings, file->label.savedAt)
             : formatLine("%s", phrase(strings, file->stored == STORED_NEWER    ? "saves.newer"
                                                : file->stored == STORED_ABSENT ? "saves.missing"
                                                                                : "saves.damaged"));
    inside = (Rect){inside.x, inside.y + 3, inside.w, inside.h - 7};
    Rect below = cutBottom(&inside, 16);
    addLabel(ui, cutRight(&inside, 140),
             (TextStyle){FONT_TEXT, 14, good ? ui->colours->dim : ui->colours->bad}, ALIGN_RIGHT,
             status.text);
    if (isCurrentAutosave(app, file)) {
        addLabel(ui, cutRight(&below, 100), (TextStyle){FONT_BOLD, 12, ui->colours->accent},
                 ALIGN_RIGHT, phrase(strings, "saves.current"));
    }
    addLabel(ui, below, (TextStyle){FONT_TEXT, 12, ui->colours->dim}, ALIGN_LEFT,
             subtitleOf(strings, file).text);
    addLabel(ui, inside, (TextStyle){FONT_BOLD, 16, ui->colours->text}, ALIGN_LEFT,
             titleOf(strings, file));
}

static void doFileRows(App *app, Rect box, Rect pager)
{
    Screen *screen = topScreen(app);
    int first = screen->id == SCREEN_SAVE ? NEW_FILE : 0;
    int count = app->fileList.files.count;
    for (int i = first + screen->page * FILES_PER_PAGE, shown = 0;
         i < count && shown < FILES_PER_PAGE; i++, shown++) {
        doFileRow(app, cutTop(&box, 44), i);
        cutTop(&box, ROW_GAP);
    }
    doPager(app, pager, (count - first + FILES_PER_PAGE - 1) / FILES_PER_PAGE);
}

static Line describeFile(const Strings *strings, const ListedFile *file)
{
    const char *const outcomes[] = {[OUTCOME_OPEN] = "outcome.open",
                                    [OUTCOME_WIZARDS] = "outcome.wizards",
                                    [OUTCOME_GHOSTS] = "outcome.ghosts",
                                    [OUTCOME_DRAW] = "outcome.draw",
                                    [OUTCOME_OTHERS] = "outcome.side"};
    _Static_assert(COUNT_OF(outcomes) == OUTCOME_OTHERS + 1, "one name for each outcome");
    if (file->stored != STORED_GOOD) {
        return SAY(strings,
                   file->stored == STORED_NEWER    ? "saves.newer_help"
                   : file->stored == STORED_ABSENT ? "saves.missing_help"
                   : file->hasBackup               ? "saves.backup_help"
                                                   : "saves.damaged_help",
                   TEXT_ARG("file", baseName(file->path)),
                   TEXT_ARG("when", describeTime(strings, file->label.savedAt).text));
    }
    Line outcome =
        SAY(strings, outcomes[file->label.outcome],
            TEXT_ARG("side", file->label.winner ? translate(strings, file->label.winner) : "?"));
    return SAY(strings, file->label.outcome == OUTCOME_OPEN ? "saves.about" : "saves.about_ended",
               TEXT_ARG("place", placeName(strings, file)), NUMBER_ARG("round", file->label.round),
               TEXT_ARG("outcome", outcome.text));
}

static void addDetails(App *app, Rect *box, int index)
{
    Ui *ui = &app->ui;
    const Icons *icons = &app->engine.content->style.icons;
    Rect frame = cutTop(box, round(box->w * 9 / 16));
    const Image *picture = index == NEW_FILE || topScreen(app)->id == SCREEN_REPLAYS
                               ? NULL
                               : thumbnailOf(&app->fileList, index, app->engine.canvas.renderer);
    addBox(ui, frame, (BoxStyle){BLACK, ui->colours->panel, ui->colours->border, 4, 2});
    if (picture) {
        addPicture(ui, insetRect(frame, 3), picture);
    } else {
        addSprite(ui, rectAround(rectCentre(frame), 64, 64),
                  topScreen(app)->id == SCREEN_REPLAYS ? icons->play : icons->save,
                  ui->colours->border);
    }
    cutTop(box, 8);
    if (index != NEW_FILE) {
        addParagraph(ui, *box, (TextStyle){FONT_TEXT, 15, ui->colours->text}, ALIGN_CENTRE,
                     describeFile(stringsOf(ui), &app->fileList.files.items[index]).text);
    }
}

static bool isSlotTaken(const App *app, const char *slot, Arena *arena)
{
    const char *path = userPath(app, "saves", slot, SAVE_ENDING, arena);
    return isRegularFile(path) || isRegularFile(arenaFormat(arena, "%s" BACKUP_ENDING, path)) ||
           isWriteQueued(&app->saves.failed, path);
}

static Line findUnusedSlot(const App *app)
{
    Arena arena = {0};
    Line slot = {""};
    for (int i = 1; i == 1 || isSlotTaken(app, slot.text, &arena); i++) {
        slot = formatLine("slot-%d", i);
    }
    freeArena(&arena);
    return slot;
}

static void doSaveButtons(App *app, Rect *box, const ListedFile *file)
{
    Ui *ui = &app->ui;
    FileList *list = &app->fileList;
    const char *key = !file             ? "saves.save"
                      : list->replacing ? "saves.really_replace"
                                        : "saves.replace";
    Rect button = cutBottom(box, BUTTON_HEIGHT);
    cutBottom(box, BUTTON_GAP);
    bool entered =
        doEntry(ui, cutBottom(box, ROW_HEIGHT), "saves.name", &list->name, MAX_NAME_LENGTH, NULL)
            .activated &&
        !ui->input->clicked;
    /* Never replace a save from a newer release, or an autosave, which the game would soon
     * overwrite. */
    bool disabled = file && (file->stored == STORED_NEWER || startsWith(file->slot, AUTOSAVE));
    bool pressed = doButton(ui, button,
                            &(Button){.id = "saves.open",
                                      .label = phrase(stringsOf(ui), key),
                                      .primary = true,
                                      .disabled = disabled})
                       .activated;
    if (disabled || !(pressed || entered)) {
        return;
    }
    if (file && !list->replacing) {
        list->replacing = true;
    } else if (saveAs(app, file ? file->slot : findUnusedSlot(app).text,
                      *list->name.text ? list->name.text : NULL)) {
        resetScreens(app, SCREEN_BATTLE);
    }
}

static void doOpenButtons(App *app, Rect *box, const ListedFile *file)
{
    Ui *ui = &app->ui;
    FileList *list = &app->fileList;
    bool replays = topScreen(app)->id == SCREEN_REPLAYS;
    Rect buttons = cutBottom(box, BUTTON_HEIGHT);
    const char *key = file->hasBackup ? "saves.open_backup"
                      : replays       ? "saves.watch"
                                      : "saves.load";
    bool opens = doButton(ui, columnOf(buttons, 1, 2),
                          &(Button){.id = "saves.open",
                                    .label = phrase(stringsOf(ui), key),
                                    .primary = true,
                                    .disabled = file->stored != STORED_GOOD && !file->hasBackup})
                     .activated;
    const char *erase = phrase(stringsOf(ui), list->erasing ? "saves.really_erase" : "saves.erase");
    bool erases = doButton(ui, columnOf(buttons, 0, 2),
                           &(Button){.id = "saves.erase", .label = erase, .on = list->erasing})
                      .activated;
    if (opens) {
        openSavedGame(
            app,
            arenaFormat(&list->arena, "%s%s", file->path, file->hasBackup ? BACKUP_ENDING : ""),
            replays);
    } else if (erases && list->erasing) {
        cancelQueuedWrite(&app->saves.failed, file->path);
        eraseSave(file->path, &app->engine.problems);
        refreshList(app);
        refreshAutosaves(app);
    } else if (erases) {
        list->erasing = true;
    }
}

void doSavesScreen(App *app)
{
    Ui *ui = &app->ui;
    const FileList *list = &app->fileList;
    Screen *screen = topScreen(app);
    bool saving = screen->id == SCREEN_SAVE;
    if (screen->ticks == 0) {
        refreshList(app);
        bool hasKeys = ui->input->device != DEVICE_PAD && ui->input->device != DEVICE_TOUCH;
        focusWidget(ui, saving && hasKeys ? "saves.name" : "saves.open");
    }
    const char *title = saving                      ? "saves.save_title"
                        : screen->id == SCREEN_LOAD ? "saves.load_title"
                                                    : "title.replays";
    Rect box = openDialog(app, phrase(stringsOf(ui), title), 900, 490);
    Rect rows = cutLeft(&box, LIST_WIDTH);
    cutLeft(&box, 20);
    Rect below = cutBottom(&rows, BUTTON_HEIGHT);
    if (doBackButton(app, columnOf(below, 0, 2))) {
        return;
    }
    if (list->files.count == 0 && !saving) {
        addParagraph(
            ui, rectAround(rectCentre(ui->screen), 560, 60),
            (TextStyle){FONT_TEXT, 17, ui->colours->dim}, ALIGN_CENTRE,
            phrase(stringsOf(ui), screen->id == SCREEN_LOAD ? "saves.none" : "saves.no_replays"));
        return;
    }
    doFileRows(app, rows, columnOf(below, 1, 2));
    const ListedFile *file =
        screen->selected == NEW_FILE ? NULL : &list->files.items[screen->selected];
    addDetails(app, &box, screen->selected);
    if (saving || !file) {
        doSaveButtons(app, &box, file);
    } else {
        doOpenButtons(app, &box, file);
    }
}
