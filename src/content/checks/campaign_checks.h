/* Warnings for --check about campaigns: missions that cannot be reached, dead ends, and variables
 * that are read but never set. The content must have loaded without errors. */
#pragma once

#include "content/definitions/content.h"

void checkCampaigns(const Content *content, Diagnostics *diagnostics);
