/* What a field can be set to, with names and pictures: the records of a catalogue, the files of the
 * game and the mod, and the ids that the open map defines. */
#pragma once

#include "editor/forms/schema_form.h"

/* A record's name, help and picture. For an unknown id, only the value is set. */
ChooserOption optionOfRecord(const Editor *editor, CatalogueIndex catalogue, const char *id);
/* The same for a value of any field. Its text lasts as long as the value and the draft. */
ChooserOption optionOfValue(const Editor *editor, const Field *field, const char *value);
void addRecordOptions(Chooser *chooser, const Editor *editor, CatalogueIndex catalogue);
/* True for a field that is plain text to its table, but usually names something. */
bool hasSuggestions(const Field *field);
/* Opens the chooser for the field. `record` holds the field, and may be NULL. */
void chooseForField(const FormView *view, const char *owner, const Field *field,
                    const Node *record);
