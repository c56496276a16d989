#include <SDL.h> /* renames main() on the platforms that need it */

#include "cli/tasks.h"

int main(int argc, char **argv)
{
    return runCommandLine(argc, argv);
}
