#include "script/scripts.h"
