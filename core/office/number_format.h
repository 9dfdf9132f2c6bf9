#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bingo::office {

/// A spreadsheet's number format, as far as it changes what a number means to its reader: dates, times, percentages,
/// fractions, padding and added text. Decimals and thousands do not.
class NumberFormat {
public:
    NumberFormat() = default;
    /// `code` is as in "h:mm" or "\"A-\"000".
    explicit NumberFormat(std::string_view code);
    /// One that a workbook names by its number alone.
    [[nodiscard]] static NumberFormat builtIn(std::size_t id);

    [[nodiscard]] bool isPlain() const { return m_parts.empty(); }
    /// Nothing if it is plain, so that the value itself says the same. Some workbooks count their days from 1904.
    [[nodiscard]] std::optional<std::string> show(double value, bool countsFrom1904 = false) const;

private:
    /// A run of one letter, the places of a number, or text.
    struct Part {
        enum class Kind : std::uint8_t { Text, Number, Year, Month, Day, Hour, Minute, Second, Elapsed, HalfDay };

        Kind kind;
        std::string text;
    };

    void takePart(std::string_view& code);
    void findMinutes();
    [[nodiscard]] bool has(Part::Kind kind) const;
    [[nodiscard]] std::string showMoment(const Part& part, double days, bool countsFrom1904) const;

    std::vector<Part> m_parts;
    bool m_isPercentage = false;
};

} // namespace bingo::office
