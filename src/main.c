/* The program starts in cli/tasks.c, which is in a library so that tests can run it too. */
#include <SDL.h> /* renames main() on the platforms that need it */

#include "cli/tasks.h"

int main(int argc, char **argv)
{
    return runCommandLine(argc, argv);
}
