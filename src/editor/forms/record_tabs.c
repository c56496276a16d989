/* The Units, Spells and Campaign tabs. Each lists the mod's records of a catalogue, and shows one
 * in a form. A record of the game's is changed by a patch, which its first edit makes. */
#include "content/definitions/fields.h"
#include "editor/forms/field_options.h"
#include "editor/forms/form_values.h"
#include "editor/forms/form_widgets.h"
#include "editor/forms/tabs.h"
#include "project/project_maps.h"
#include "project/records.h"
#include "stage/cards/describe.h"

enum { KINDS_IN_TAB = 2, RECORD_ROW_HEIGHT = 48, CARD_LEFT = 66, CARD_WIDTH = 280 };

#define NAME_PROMPT_ID "forms.name_prompt"

typedef struct RecordKind {
    const char *name; /* of its lines, under `record_kinds` */
    CatalogueId catalogue;
    TrialKind trial;
    bool startsAfresh; /* a new one extends nothing */
} RecordKind;

static const RecordKind RECORD_KINDS[EDITOR_TAB_COUNT][KINDS_IN_TAB] = {
    [EDITOR_UNITS] = {{"units", CATALOGUE_UNITS, TRIAL_UNIT, false},
                      {"objects", CATALOGUE_OBJECTS, TRIAL_NONE, false}},
    [EDITOR_SPELLS] = {{"spells", CATALOGUE_ABILITIES, TRIAL_SPELL, false},
                       {"statuses", CATALOGUE_STATUSES, TRIAL_NONE, false}},
    [EDITOR_CAMPAIGN] = {{"campaigns", CATALOGUE_CAMPAIGNS, TRIAL_NONE, true},
                         {"speakers", CATALOGUE_SPEAKERS, TRIAL_NONE, false}},
};

static const char *const RECORD_PINNED[] = {"name",     "help",     "sprite",  "tint", "picture",
                                            "portrait", "triggers", "effects", NULL};
static const char *const RECORD_HIDDEN[] = {"extends", NULL};

static const char *kindPhrase(const Editor *editor, const RecordKind *kind, const char *line)
{
    Line group = formatLine("record_kinds.%s", kind->name);
    return phraseIn(&editor->engine->strings, group.text, line);
}

static void openRecord(RecordTab *tab, const char *id)
{
    tab->id = formatLine("%s", id);
    tab->form = (Form){0};
    tab->wasJustOpened = true;
}

/* A new record is not in the draft at once, and meanwhile inherits from what it extends. Returns
 * false if there is no such record. */
static bool aimAtRecord(Editor *editor, RecordTab *tab, const RecordKind *kind)
{
    const Catalogue *catalogues = editor->draft->written->catalogues;
    RecordHome home =
        findRecordHome(editor->project, kind->catalogue, tab->id.text, &editor->failures);
    if (!home.document) {
        return false;
    }
    const Node *base = findValue(nodeAtPath(documentRoot(home.document), home.path), "extends");
    const Record *record = findRecord(catalogues, kind->catalogue, tab->id.text);
    bool exists = home.exists || record;
    if (!record && base) {
        record = findRecord(catalogues, kind->catalogue, base->text);
    }
    tab->form.subject = (FormSubject){CATALOGUE_FILES[kind->catalogue].schema,
                                      home.document,
                                      home.path,
                                      record ? record->node : NULL,
                                      RECORD_PINNED,
                                      .hidden = RECORD_HIDDEN};
    return exists;
}

/* Its first mission is the open map. */
static void addCampaignStart(const FormView *view, Node *record)
{
    const Node *start = findValue(view->editor->forms->starters, "campaign");
    YamlEdit edit = {YAML_SET, pathOf("missions.0.map"),
                     .value = makeText(view->arena, mapIdOf(view->editor->map).text)};
    if (isOutsideDocument(view->editor->map)) {
        showStatus(view->editor, SAY(stringsOf(view->ui), "editor.outside",
                                     TEXT_ARG("file", baseName(documentName(view->editor->map))))
                                     .text);
    } else if (start) {
        start = editTree(view->arena, start, &edit);
    }
    for (int i = 0; start && i < start->entries.count; i++) {
        addNode(view->arena, record, start->entries.items[i].key, start->entries.items[i].value);
    }
}

static void createRecord(const FormView *view, RecordTab *tab, const RecordKind *kind,
                         const char *name)
{
    Editor *editor = view->editor;
    Node *record = makeMap(view->arena);
    if (!kind->startsAfresh) {
        addNamed(view->arena, record, "extends", makeText(view->arena, tab->base.text));
    }
    addNamed(view->arena, record, "name", makeText(view->arena, name));
    if (kind->catalogue == CATALOGUE_CAMPAIGNS) {
        addCampaignStart(view, record);
    }
    Line id = unusedRecordId(editor->project, editor->draft->written, kind->catalogue, name);
    RecordHome home = findRecordHome(editor->project, kind->catalogue, id.text, &editor->failures);
    if (home.document && setValue(home.document, home.path, record, &editor->failures)) {
        openRecord(tab, id.text);
    }
}

static void askForName(const FormView *view)
{
    openChooser(view->chooser, NAME_PROMPT_ID, editorPhrase(view->editor, NAME_PROMPT_ID));
    view->chooser->acceptsTyped = true;
}

static void chooseRecord(const FormView *view, const RecordKind *kind, const char *owner,
                         const char *titleKey)
{
    openChooser(view->chooser, owner, editorPhrase(view->editor, titleKey));
    addRecordOptions(view->chooser, view->editor, kind->catalogue);
}

static void doRecordButtons(const FormView *view, RecordTab *tab, const RecordKind *kind, Rect box)
{
    Line answer;
    if (doPanelButton(view->editor, cutLeft(&box, box.w * 0.36), "forms.new", true)) {
        if (kind->startsAfresh) {
            askForName(view);
        } else {
            chooseRecord(view, kind, "forms.new", "forms.base_prompt");
        }
    }
    cutLeft(&box, PANEL_GAP);
    if (doPanelButton(view->editor, box, "forms.change", false)) {
        chooseRecord(view, kind, "forms.change", "forms.change");
    }
    if (takeChooserAnswer(view->chooser, "forms.new", &tab->base)) {
        askForName(view);
    } else if (takeChooserAnswer(view->chooser, NAME_PROMPT_ID, &answer)) {
        createRecord(view, tab, kind, answer.text);
    } else if (takeChooserAnswer(view->chooser, "forms.change", &answer)) {
        openRecord(tab, answer.text);
    }
}

static void doKindButtons(const FormView *view, RecordTab *tab, Rect box)
{
    double width = (box.w - PANEL_GAP) / KINDS_IN_TAB;
    for (int i = 0; i < KINDS_IN_TAB; i++) {
        const RecordKind *kind = &RECORD_KINDS[view->editor->tab][i];
        Line id = formatLine("forms.kind.%s", kind->name);
        Button button = {id.text, kindPhrase(view->editor, kind, "name"), .on = tab->kind == i};
        if (doButton(view->ui, cutLeft(&box, width), &button).activated) {
            tab->kind = i;
        }
        cutLeft(&box, PANEL_GAP);
    }
}

static void doRecordRow(const FormView *view, RecordTab *tab, const RecordKind *kind, Rect box,
                        const char *id)
{
    Ui *ui = view->ui;
    ChooserOption face = optionOfRecord(view->editor, kind->catalogue, id);
    WidgetState state = updateWidget(ui, formatLine("forms.record.%s", id).text, box, false);
    addRowFrame(ui, box, state.lit);
    addGlyph(ui, cutRight(&box, 24), GLYPH_RIGHT, ui->colours->dim);
    box = insetRect(box, 3);
    if (face.icon) {
        addThumbnail(ui, cutLeft(&box, box.h), face.icon, face.tint);
    }
    cutLeft(&box, 8);
    addCutText(ui, cutBottom(&box, 16), (TextStyle){FONT_TEXT, 12, ui->colours->dim}, 1, id);
    addCutText(ui, box, (TextStyle){FONT_BOLD, 15, ui->colours->text}, 1,
               face.label ? face.label : id);
    if (state.activated) {
        openRecord(tab, id);
    }
}

static void doRecordList(const FormView *view, RecordTab *tab, const RecordKind *kind, Rect box)
{
    Ui *ui = view->ui;
    doKindButtons(view, tab, cutTop(&box, HEADING_HEIGHT));
    cutTop(&box, PANEL_GAP + 2);
    doRecordButtons(view, tab, kind, cutTop(&box, PANEL_BUTTON_HEIGHT));
    cutTop(&box, 2 * PANEL_GAP);
    Names ids = {0};
    listOwnRecords(view->editor->project, kind->catalogue, view->arena, &ids);
    if (ids.count == 0) {
        addParagraph(ui, insetRect(box, 16), (TextStyle){FONT_TEXT, 15, ui->colours->dim},
                     ALIGN_CENTRE, kindPhrase(view->editor, kind, "none"));
    }
    int rows = (int)(box.h / RECORD_ROW_HEIGHT);
    doRowScrolling(view->editor, &box, "forms.scroll", ids.count, rows, &tab->firstRow);
    for (int i = tab->firstRow; i < minInt(ids.count, tab->firstRow + rows); i++) {
        Rect row = cutTop(&box, RECORD_ROW_HEIGHT);
        doRecordRow(view, tab, kind, cutTop(&row, RECORD_ROW_HEIGHT - 4), ids.items[i]);
    }
    ARRAY_FREE(&ids);
}

/* Over the map, clear of the fields' help. It is of the newest content that had no errors. */
static void addRecordCard(const FormView *view, const RecordKind *kind, const char *id, Rect panel)
{
    Ui *ui = view->ui;
    const void *data = findData(view->editor->draft->content, kind->catalogue, id);
    if (!data || view->editor->tab == EDITOR_CAMPAIGN || view->editor->pick.owner) {
        return;
    }
    Card card;
    if (kind->catalogue == CATALOGUE_ABILITIES) {
        describeAbility(&card, ui->engine, data);
    } else if (kind->catalogue == CATALOGUE_STATUSES) {
        describeStatus(&card, ui->engine, data);
    } else {
        describeType(&card, ui->engine, data);
    }
    Vec2 size = fitCard(ui, &card, CARD_WIDTH, (Vec2){CARD_WIDTH + 80, panel.h});
    addCard(ui, &card, (Rect){CARD_LEFT, panel.y, size.x, size.y});
}

/* Its id, what it extends, and the buttons that act on the whole of it. */
static void doRecordFooter(const FormView *view, RecordTab *tab, const RecordKind *kind, Rect box)
{
    Editor *editor = view->editor;
    const FormSubject *subject = &tab->form.subject;
    const Node *own = ownFormValue(view, ROOT_PATH);
    const Node *base = findValue(own, "extends");
    if (kind->trial != TRIAL_NONE &&
        doPanelButton(editor, cutRight(&box, 112), "forms.try", true)) {
        requestTrial(editor, kind->trial, tab->id.text);
    }
    cutRight(&box, PANEL_GAP);
    bool deletes = own && doPanelButton(editor, cutRight(&box, 92), "forms.delete", false);
    TextStyle style = {FONT_TEXT, 12, view->ui->colours->dim};
    if (base) {
        addCutText(view->ui, cutBottom(&box, box.h / 2), style, 1,
                   formatLine("extends: %s", base->text).text);
    }
    addCutText(view->ui, box, style, 1, formatLine("id: %s", tab->id.text).text);
    if (deletes && removeValue(subject->document, subject->root, &editor->failures)) {
        showStatus(editor, editorPhrase(editor, "forms.deleted"));
        openRecord(tab, "");
    }
}

void doRecordTab(FormView view, Rect box)
{
    Editor *editor = view.editor;
    RecordTab *tab = &editor->forms->records[editor->tab];
    const RecordKind *kind = &RECORD_KINDS[editor->tab][tab->kind];
    view.form = &tab->form;
    if (!*tab->id.text || !aimAtRecord(editor, tab, kind)) {
        openRecord(tab, "");
        doRecordList(&view, tab, kind, box);
        return;
    }
    if (kind->catalogue == CATALOGUE_CAMPAIGNS) {
        doCampaignPreview(&view, (Rect){CARD_LEFT, box.y, box.x - CARD_LEFT - 24, box.h - 40});
    }
    if (tab->wasJustOpened && !isPointingDevice(view.ui->input->device)) {
        focusWidget(view.ui, "forms.back");
    }
    tab->wasJustOpened = false;
    addRecordCard(&view, kind, tab->id.text, box);
    const Node *name = shownFormValue(&view, pathOf("name"));
    Rect heading = cutTop(&box, HEADING_HEIGHT);
    ChooserOption face = optionOfRecord(editor, kind->catalogue, tab->id.text);
    if (face.icon) {
        addThumbnail(view.ui, insetRect(cutRight(&heading, HEADING_HEIGHT + 8), -4), face.icon,
                     face.tint);
    }
    bool closes = doFormHeading(&view, heading, name ? name->text : tab->id.text, true);
    Rect footer = cutBottom(&box, PANEL_BUTTON_HEIGHT);
    doForm(&view, (Rect){box.x, box.y + PANEL_GAP, box.w, box.h - 2 * PANEL_GAP});
    doRecordFooter(&view, tab, kind, footer);
    if (closes) {
        openRecord(tab, "");
    }
}

bool showInRecordTab(Editor *editor, const char *document, const YamlPath *path)
{
    const char *id = path->count > 0 ? keyOfStep(path, 0) : NULL;
    for (int i = 0; id && i < EDITOR_TAB_COUNT * KINDS_IN_TAB; i++) {
        const RecordKind *kind = &RECORD_KINDS[i / KINDS_IN_TAB][i % KINDS_IN_TAB];
        RecordHome home =
            kind->name ? findRecordHome(editor->project, kind->catalogue, id, &editor->failures)
                       : (RecordHome){0};
        if (home.exists && strcmp(documentName(home.document), document) == 0) {
            editor->tab = (EditorTab)(i / KINDS_IN_TAB);
            RecordTab *tab = &editor->forms->records[editor->tab];
            tab->kind = i % KINDS_IN_TAB;
            openRecord(tab, id);
            aimAtRecord(editor, tab, kind);
            showInForm(&tab->form, extendPath(ROOT_PATH, path, 1));
            return true;
        }
    }
    return false;
}
