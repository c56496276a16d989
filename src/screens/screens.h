/* The whole interface of screens/, for code that drives the app from outside, such as tests. */
#pragma once

#include "screens/campaign/campaign_flow.h"
#include "screens/common/screen.h"
#include "screens/loop.h"
