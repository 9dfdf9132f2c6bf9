#include "core/io/stack_format.h"
#include "core/report/results.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    using namespace bingo;
    if (const auto match = fuzzing::tryToRead(bytes, size, [](std::string_view text, Diagnostics& diagnostics) {
            return readStack(text, diagnostics);
        })) {
        Diagnostics diagnostics;
        fuzzing::require(stackEquivalenceReport(writeStack(*match), diagnostics) == equivalenceReport(*match));
    }
    return 0;
}
