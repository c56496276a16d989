/* What tests need from the system, beyond base/platform.h. Where Windows cannot do it, the test is
 * skipped. */
#pragma once

#include <stddef.h>

/* Makes a symbolic link. */
void makeLink(const char *target, const char *path);
/* Until it is called again with SIZE_MAX, a write past that many bytes fails, as on a full disk.
 * Nothing may be printed meanwhile, since the output may be going to a file. */
void limitFileSize(size_t bytes);
/* For a test of file names that differ only in case, or that are not Unicode. */
void needByteFileNames(void);
