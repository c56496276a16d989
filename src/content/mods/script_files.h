/* Finds the Lua files in data/scripts of the game and its mods. A later layer's file replaces an
 * earlier one of the same name. */
#pragma once

#include "content/definitions/content.h"

#define SCRIPTS_FOLDER "data/scripts"
#define SCRIPT_ENDING ".lua"

/* Gives each file to the content's Scripts. The catalogues must have been declared. */
void loadScriptFiles(Content *content, Diagnostics *diagnostics);
/* Adds the text of each file that can be read. The texts belong to the arena. */
void listScriptTexts(const Files *files, Arena *arena, Names *texts);
