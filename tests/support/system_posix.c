#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/fixture.h"
#include "support/system.h"

void makeLink(const char *target, const char *path)
{
    assert_int_equal(symlink(target, path), 0);
}

void limitFileSize(size_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

void needByteFileNames(void)
{
}
