#include "core/platform/process.h"

#include <unistd.h>

#include <csignal>

namespace bingo::platform {

bool standardErrorIsTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

void prepareProcess()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace bingo::platform
