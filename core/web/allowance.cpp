#include "core/web/allowance.h"

namespace bingo::web {

bool Allowance::take(const std::string& address, Clock::time_point now)
{
    Clock::time_point& restoredAt = m_restoredAt.try_emplace(address, now).first->second;
    const Clock::time_point later = std::max(restoredAt, now) + m_interval;
    if (later > now + m_credit)
        return false;
    restoredAt = later;
    return true;
}

void Allowance::giveBack(const std::string& address)
{
    if (const auto entry = m_restoredAt.find(address); entry != m_restoredAt.end())
        entry->second -= m_interval;
}

void Allowance::tidy(Clock::time_point now)
{
    std::erase_if(m_restoredAt, [now](const auto& entry) { return entry.second <= now; });
}

} // namespace bingo::web
