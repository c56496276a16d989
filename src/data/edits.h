/* Edits are values that change the value below them instead of replacing it:
 *
 *   hp: {times: 1.5, add: 2}
 *   abilities: {remove: [nip], add: [claw]}
 *   effects: {change: {where: {do: damage}, set: {amount: {add: 1}}}}
 *
 * They are worked out on trees of nodes, so whatever reads a record sees only plain values. New
 * nodes belong to the reader's arena. A wrong edit is reported, and changes nothing. */
#pragma once

#include "data/schema.h"

/* `patch` laid over `base`, as by overlayNodes(), with its edits worked out. Where `base` has no
 * value, an edit starts from the field's default. Either may be NULL. */
const Node *patchFields(Reader *reader, const Schema *schema, const Node *base, const Node *patch);

/* True for a map whose keys are all those of an edit. */
bool looksLikeEdit(const Node *node);
/* The kinds of field that take `add`, `remove` and `change`, and those that take `add` and `times`.
 */
bool takesListEdits(const Field *field);
bool takesNumberEdits(const Field *field);
