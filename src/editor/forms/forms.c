#include "editor/forms/forms.h"

#include "editor/forms/field_kinds.h"
#include "editor/forms/form_values.h"
#include "editor/forms/form_widgets.h"
#include "editor/forms/summaries.h"
#include "editor/forms/tabs.h"

void openForms(Editor *editor)
{
    editor->forms = allocate(1, sizeof *editor->forms);
}

void closeForms(Editor *editor)
{
    if (editor->forms) {
        freeChooser(&editor->forms->chooser);
        freeArena(&editor->forms->arena);
        free(editor->forms);
        editor->forms = NULL;
    }
}

/* Such as a speaker's portrait, in the line's mood. */
static void addPagePicture(const FormView *view, Rect box)
{
    const Form *form = view->form;
    const Schema *schema = schemaOfPage(form->subject.schema, &form->page);
    ChooserOption picture = pictureOfRecord(view, schema, shownFormValue(view, form->page));
    if (picture.icon) {
        addThumbnail(view->ui, insetRect(box, -6), picture.icon, picture.tint);
    }
}

bool doFormHeading(const FormView *view, Rect box, const char *title, bool canClose)
{
    Ui *ui = view->ui;
    Form *form = view->form;
    bool goesBack = false;
    if (canClose || form->page.count > 0) {
        goesBack = doGlyphButton(view->editor, cutLeft(&box, 30), "forms.back", GLYPH_LEFT,
                                 "forms.back") ||
                   (ui->input->pressed[ACTION_CANCEL] && !view->editor->pick.owner);
        cutLeft(&box, 4);
    }
    if (form->page.count > 0) {
        addPagePicture(view, cutRight(&box, box.h + 8));
        addCutText(ui, cutTop(&box, 14), (TextStyle){FONT_TEXT, 11, ui->colours->dim}, 1, title);
    }
    addCutText(ui, box,
               form->page.count > 0 ? (TextStyle){FONT_BOLD, 15, ui->colours->text}
                                    : (TextStyle){FONT_HEADING, 20, ui->colours->text},
               1, form->page.count > 0 ? describeFormPage(form).text : title);
    return goesBack && !leaveFormPage(form);
}

void doFormsPanel(Editor *editor, Rect box)
{
    Forms *forms = editor->forms;
    if (!forms->starters) {
        forms->starters = loadStarters(editor, &forms->arena);
    }
    restoreChooserFocus(&forms->chooser, editor->ui);
    Arena arena = {0};
    FormView view = {editor, editor->ui, NULL, &forms->chooser, box, &arena};
    (editor->tab == EDITOR_MISSION ? doMissionTab : doRecordTab)(view, box);
    freeArena(&arena);
}

bool hasFormsPopup(const Editor *editor)
{
    return editor->forms->chooser.isOpen;
}

void doFormsPopup(Editor *editor)
{
    if (hasFormsPopup(editor)) {
        doChooser(&editor->forms->chooser, editor);
    }
}

bool showProblemInForms(Editor *editor, const Problem *problem)
{
    if (!problem->document) {
        return false;
    }
    return strcmp(problem->document, documentName(editor->map)) == 0
               ? showInMissionTab(editor, &problem->path)
               : showInRecordTab(editor, problem->document, &problem->path);
}
