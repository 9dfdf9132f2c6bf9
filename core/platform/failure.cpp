#include "core/platform/failure.h"

#include "core/platform/error.h"
#include "core/platform/message.h"

#include <array>
#include <cerrno>
#include <system_error>

namespace bingo::platform {

void throwFailure(Attempt attempt, const std::string& reason)
{
    constexpr std::array kinds{Message::mark("cannot open the file: %1"),
                               Message::mark("cannot read the file: %1"),
                               Message::mark("cannot write: %1"),
                               Message::mark("cannot replace the file: %1"),
                               Message::mark("cannot lock the file: %1"),
                               Message::mark("cannot write in that folder: %1"),
                               Message::mark("cannot make a temporary folder: %1"),
                               Message::mark("cannot run a program: %1")};
    throw Error(Message::tr(kinds.at(static_cast<std::size_t>(attempt)), reason));
}

void throwFailure(Attempt attempt)
{
    throwFailure(attempt, std::generic_category().message(errno));
}

} // namespace bingo::platform
