#pragma once

#include <chrono>
#include <map>
#include <string>

namespace bingo::web {

/// How often each address may do something: so many times at once, and after that once in each interval.
class Allowance {
public:
    using Clock = std::chrono::steady_clock;

    Allowance(int atOnce, Clock::duration interval)
        : m_credit(interval * atOnce)
        , m_interval(interval)
    {
    }

    /// False if the address has none left.
    [[nodiscard]] bool take(const std::string& address, Clock::time_point now = Clock::now());
    /// For a try that turned out not to count.
    void giveBack(const std::string& address);
    /// Forgets the addresses that have their whole allowance again.
    void tidy(Clock::time_point now = Clock::now());

private:
    Clock::duration m_credit;
    Clock::duration m_interval;
    /// When each has all of it again.
    std::map<std::string, Clock::time_point> m_restoredAt;
};

} // namespace bingo::web
