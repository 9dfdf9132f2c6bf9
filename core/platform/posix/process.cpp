#include "core/platform/process.h"

#include <unistd.h>

#include <csignal>

namespace bingo::platform {

bool standardErrorIsTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

std::optional<std::string> systemEncoding()
{
    return std::nullopt;
}

void prepareProcess()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace bingo::platform
