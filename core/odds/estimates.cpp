#include "core/odds/simulation.h"

#include <cmath>

namespace bingo {
namespace {

constexpr double zOf95Percent = 1.96;

Estimate meanOf(double sum, double sumOfSquares, std::uint64_t games)
{
    const auto count = static_cast<double>(games);
    const double mean = sum / count;
    return {mean, zOf95Percent * std::sqrt(std::max(0.0, sumOfSquares / count - mean * mean) / count)};
}

} // namespace

Estimate shareOf(std::uint64_t count, std::uint64_t games)
{
    return meanOf(static_cast<double>(count), static_cast<double>(count), games);
}

Estimate SimulatedOdds::meanCalls() const
{
    std::uint64_t sum = 0;
    std::uint64_t sumOfSquares = 0;
    for (std::size_t call = 0; call < endedOn.size(); ++call) {
        sum += endedOn[call] * call;
        sumOfSquares += endedOn[call] * call * call;
    }
    return meanOf(static_cast<double>(sum), static_cast<double>(sumOfSquares), games);
}

Estimate SimulatedOdds::meanWinners() const
{
    return meanOf(static_cast<double>(winners), static_cast<double>(winnersSquared), games);
}

int SimulatedOdds::callReaching(double share) const
{
    const std::vector<double> shares = byCall();
    return static_cast<int>(std::ranges::lower_bound(shares, share) - shares.begin()) + 1;
}

std::vector<double> SimulatedOdds::byCall() const
{
    std::vector<double> shares;
    std::uint64_t ended = endedOn.front();
    for (const std::uint64_t count : std::span(endedOn).subspan(1))
        shares.push_back(static_cast<double>(ended += count) / static_cast<double>(games));
    return shares;
}

} // namespace bingo
