#include "core/io/pattern_library.h"
#include "core/io/pattern_text.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    using namespace bingo;
    if (const auto pattern =
            fuzzing::tryToRead(bytes, size, [](std::string_view text, Diagnostics&) { return parsePattern(text); }))
        fuzzing::require(parsePattern(writeWays(*pattern)).hasSameWays(*pattern));
    if (const auto library = fuzzing::tryToRead(
            bytes, size, [](std::string_view text, Diagnostics&) { return readPatternLibrary(text); }))
        fuzzing::require(readPatternLibrary(writePatternLibrary(*library)) == *library);
    return 0;
}
