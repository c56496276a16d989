/* Mistakes in a mod that show only while it is played, such as a script's error or an endless chain
 * of triggers. Each is kept once, however often it happens. Any thread may report or take. */
#pragma once

#include <stdbool.h>

typedef struct FaultLog FaultLog;

/* At most this many different messages are kept. */
enum { MAX_FAULTS = 100 };

FaultLog *newFaultLog(void);
void freeFaultLog(FaultLog *log);

/* The log may be NULL. The message is copied, unless the same one has been reported before. */
void reportFault(FaultLog *log, const char *message);
/* The oldest message that has not been taken yet, or NULL. It lives as long as the log. */
const char *takeFault(FaultLog *log);
