#include "support/fixture.h"
#include "support/system.h"

void makeLink(const char *target, const char *path)
{
    (void)target; /* it takes an administrator, and Wine has none */
    (void)path;
    skip();
}

void limitFileSize(size_t bytes)
{
    (void)bytes;
    skip();
}

void needByteFileNames(void)
{
    skip();
}
