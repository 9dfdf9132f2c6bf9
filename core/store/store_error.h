#pragma once

#include "core/platform/error.h"

#include <cstdint>
#include <string>

namespace bingo {

/// Why a match file cannot be used.
class StoreError : public Error {
public:
    enum class Cause : std::uint8_t { Cut, Damaged, Foreign, Newer, InUse, ReadOnly, Io };

    StoreError(Cause cause, const std::string& message)
        : Error(message)
        , m_cause(cause)
    {
    }

    [[nodiscard]] static StoreError damaged(const std::string& detail);

    [[nodiscard]] Cause cause() const { return m_cause; }
    [[nodiscard]] bool isDamage() const { return m_cause == Cause::Cut || m_cause == Cause::Damaged; }

private:
    Cause m_cause;
};

/// What is at a match's path now is not what its editor last wrote there.
class FileReplaced : public StoreError {
public:
    FileReplaced();
};

} // namespace bingo
