/* A browser uses platform_posix.c, on Emscripten's in-memory file system. This is what that lacks.
 */
#include <errno.h>
#include <unistd.h>

#include "base/page.h"

/* Replaces Emscripten's, which locks nothing. A page cannot wait, so F_LOCK succeeds at once;
 * web/page/storage.js finds the writes that it would have kept apart. */
int lockf(int fd, int cmd, off_t len)
{
    (void)len;
    if (cmd == F_TLOCK && !pageTryToLock(fd)) {
        errno = EAGAIN;
        return -1;
    }
    return 0;
}
