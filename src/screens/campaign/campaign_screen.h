/* The picture of the campaign's map, which the other campaign screens use as their background. */
#pragma once

#include "screens/app/app.h"

void addCampaignPicture(App *app, const Campaign *campaign);
/* Adds the picture and returns its campaign. If a reload has removed every campaign, closes the
 * top screen and returns NULL. */
const Campaign *addCampaignBackground(App *app);
