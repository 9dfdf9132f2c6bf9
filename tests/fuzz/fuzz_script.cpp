#include "core/io/script_format.h"
#include "core/report/results.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    using namespace bingo;
    const auto match = fuzzing::tryToRead(
        bytes, size, [](std::string_view text, Diagnostics& diagnostics) { return readScript(text, diagnostics); });
    if (!match)
        return 0;
    std::ignore = resultsJson(*match) + equivalenceJson(*match);
    std::string written;
    try {
        written = writeScript(*match);
    } catch (const Error&) {
        return 0; // A spreadsheet's row can give a name that a script's line cannot hold.
    }
    Diagnostics diagnostics;
    fuzzing::require(readScript(written, diagnostics) == *match);
    return 0;
}
