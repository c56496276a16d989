/* The tabs whose side panels are forms: Mission, Units, Spells and Campaign. */
#pragma once

#include "editor/state/editor_state.h"

/* Make and free `editor->forms`. They are also called when another project is opened. */
void openForms(Editor *editor);
void closeForms(Editor *editor);

/* Lays out `editor->tab` in the inside of the side panel, which is at least 380 by 470 points. */
void doFormsPanel(Editor *editor, Rect box);
/* While this is true, only doFormsPopup() gets input. That is called after all else is laid out. */
bool hasFormsPopup(const Editor *editor);
void doFormsPopup(Editor *editor);
/* Opens the tab and the field where the problem is. Returns false if no form has it. */
bool showProblemInForms(Editor *editor, const Problem *problem);
