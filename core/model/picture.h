#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace bingo {

/// A PNG or JPEG in Base64, or none. Cheap to copy and to compare, since a list, its decks and their undo steps all
/// hold the same few.
class Picture {
public:
    Picture() = default;
    explicit Picture(std::string base64);

    [[nodiscard]] bool empty() const { return m_base64 == nullptr; }
    [[nodiscard]] std::string_view base64() const { return empty() ? std::string_view() : *m_base64; }
    /// A hash of its bytes; 0 for none.
    [[nodiscard]] std::uint64_t key() const { return m_key; }

    bool operator==(const Picture& other) const { return m_key == other.m_key; }

private:
    std::shared_ptr<const std::string> m_base64;
    std::uint64_t m_key = 0;
};

} // namespace bingo
