#include "core/io/calls_format.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    using namespace bingo;
    const std::string typed(bytes, bytes + size);
    const auto parsed =
        parseTypedCalls(typed, {size % 2 == 0 ? highestHallBall : highestScoredBall}, CallSheet({Ball(7)}));
    if (const auto* problem = std::get_if<EntryProblem>(&parsed))
        fuzzing::require(problem->offset + problem->length <= size);

    const auto games = fuzzing::tryToRead(bytes, size, [](std::string_view text, Diagnostics& diagnostics) {
        return readCalls(text, highestPossibleBall, diagnostics);
    });
    for (const Calls& calls : games.value_or(std::vector<Calls>())) {
        Diagnostics diagnostics;
        fuzzing::require(readCalls(writeCalls(calls, true), highestPossibleBall, diagnostics).front() == calls);
    }
    return 0;
}
