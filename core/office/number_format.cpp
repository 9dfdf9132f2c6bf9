#include "core/office/number_format.h"

#include "core/io/text_scanning.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <map>

namespace bingo::office {

namespace {

constexpr std::array monthNames{"January", "February", "March",     "April",   "May",      "June",
                                "July",    "August",   "September", "October", "November", "December"};
constexpr std::array dayNames{"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};

std::string_view takeSigns(std::string_view& code, std::size_t count)
{
    const std::string_view start = code.substr(0, count);
    code.remove_prefix(start.size());
    return start;
}

/// "3" and "03" by their width, "Mar" for three letters, and "March" for more.
std::string showNamed(unsigned number, std::string_view name, std::size_t width)
{
    return width <= 2 ? fmt::format("{:0{}}", number, width) : std::string(width == 3 ? name.substr(0, 3) : name);
}

/// For places such as "# ?/?" or "?/8".
std::string showFraction(double value, std::string_view places)
{
    const std::string_view below = places.substr(places.find('/') + 1);
    const auto fixed = static_cast<long>(std::min<std::uint64_t>(parseWhole(below).value_or(0), 10'000));
    const double whole = places.find(' ') != std::string_view::npos ? std::floor(value) : 0;
    const auto miss = [rest = value - whole](long parts) {
        const auto count = static_cast<double>(parts);
        return std::abs(std::round(rest * count) / count - rest);
    };

    long denominator = std::max(fixed, 1L);
    for (long parts = 2; fixed == 0 && parts < (below.size() == 1 ? 10 : below.size() == 2 ? 100 : 1000); ++parts)
        denominator = miss(parts) < miss(denominator) - 1e-12 ? parts : denominator;

    const double numerator = std::round((value - whole) * static_cast<double>(denominator));
    if (numerator == 0 || denominator == 1)
        return fmt::format("{:.0f}", whole + numerator);
    return (whole > 0 ? fmt::format("{:.0f} ", whole) : "") + fmt::format("{:.0f}/{}", numerator, denominator);
}

/// For places such as "000", "00-000" or "#,##0.0".
std::string showDigits(double value, std::string_view places)
{
    const std::string_view whole = takeUntil(places, '.');
    const auto decimals = std::min<std::ptrdiff_t>(std::ranges::count(places, '0'), 15);
    std::string digits =
        fmt::format("{:0{}.{}f}", value, std::ranges::count(whole, '0') + (decimals > 0 ? decimals + 1 : 0), decimals);

    std::size_t at = std::min(digits.find('.'), digits.size());
    if (whole.find(',') != std::string_view::npos) {
        for (; at > 3; digits.insert(at, 1, ','))
            at -= 3;
        return digits;
    }
    for (auto place = whole.rbegin(); place != whole.rend() && at > 0; ++place) {
        if (*place == '-' || *place == ' ')
            digits.insert(at, 1, *place);
        else
            --at;
    }
    return digits;
}

} // namespace

NumberFormat::NumberFormat(std::string_view code)
{
    constexpr std::size_t longestCode = 255;

    // Further sections are for negative numbers, zero and text.
    for (code = code.substr(0, longestCode); !code.empty() && code.front() != ';';)
        takePart(code);
    findMinutes();

    const auto saysNothing = [](const Part& part) {
        const std::string_view whole = std::string_view(part.text).substr(0, part.text.find('.'));
        const bool isPadded = std::ranges::count(whole, '0') > 1 || whole.find('/') != std::string_view::npos;
        return part.kind == Part::Kind::Text ? trimmed(part.text).empty()
                                             : part.kind == Part::Kind::Number && !isPadded;
    };
    if (std::ranges::all_of(m_parts, saysNothing))
        m_parts.clear();
}

NumberFormat NumberFormat::builtIn(std::size_t id)
{
    // The date of 14 and 22 is written in the reader's own way, which the file does not tell.
    static const std::map<std::size_t, std::string_view> codes{
        {9, "0%"},        {10, "0.00%"},   {12, "# ?/?"},           {13, R"(# ??/??)"}, {14, "yyyy-mm-dd"},
        {15, "d-mmm-yy"}, {16, "d-mmm"},   {17, "mmm-yy"},          {18, "h:mm AM/PM"}, {19, "h:mm:ss AM/PM"},
        {20, "h:mm"},     {21, "h:mm:ss"}, {22, "yyyy-mm-dd h:mm"}, {45, "mm:ss"},      {46, "[h]:mm:ss"}};
    return codes.contains(id) ? NumberFormat(codes.at(id)) : NumberFormat();
}

void NumberFormat::takePart(std::string_view& code)
{
    using enum Part::Kind;
    static const std::map<char, Part::Kind> letters{{'Y', Year}, {'M', Month}, {'D', Day}, {'H', Hour}, {'S', Second}};
    const auto add = [this](Part::Kind kind, std::string_view text) { m_parts.push_back({kind, std::string(text)}); };
    const char first = code.front();

    if (equalsIgnoringCase(code.substr(0, 7), "General")) {
        takeSigns(code, 7);
        add(Number, {});
    } else if (equalsIgnoringCase(code.substr(0, 5), "AM/PM")) {
        add(HalfDay, takeSigns(code, 5));
    } else if (const auto letter = letters.find(toCapital(first)); letter != letters.end()) {
        add(letter->second, takeSigns(code, code.find_first_not_of(first)));
    } else if (first == '0' || first == '#' || first == '?') {
        const std::string_view run = code.substr(0, code.find_first_not_of("0123456789#?.,/- \\Ee+"));
        std::string places(takeSigns(code, run.find_last_of("0123456789#?") + 1));
        std::erase(places, '\\');
        add(Number, places.find_first_of("Ee") == std::string::npos ? places : "");
    } else if (takeSigns(code, 1); first == '"') {
        add(Text, takeUntil(code, '"'));
    } else if (first == '[') {
        // A colour or a condition changes no text.
        std::string_view inside = takeUntil(code, ']');
        if (inside.starts_with('$'))
            add(Text, takeUntil(inside, '-').substr(1));
        else if (!inside.empty() && toCapital(inside.front()) == 'H')
            add(Elapsed, inside);
    } else if (first == '\\' || first == '_' || first == '*') {
        const std::string_view next = takeSigns(code, 1);
        add(Text, first == '\\' ? next : "");
    } else {
        m_isPercentage = m_isPercentage || first == '%';
        add(first == '@' ? Number : Text, first == '@' ? std::string() : std::string(1, first));
    }
}

/// An "m" after hours or before seconds is no month.
void NumberFormat::findMinutes()
{
    using enum Part::Kind;
    Part* before = nullptr;
    for (Part& part : m_parts) {
        if (part.kind == Month && before != nullptr && (before->kind == Hour || before->kind == Elapsed))
            part.kind = Minute;
        if (part.kind == Second && before != nullptr && before->kind == Month)
            before->kind = Minute;
        before = part.kind != Text ? &part : before;
    }
}

bool NumberFormat::has(Part::Kind kind) const
{
    return std::ranges::count(m_parts, kind, &Part::kind) > 0;
}

std::optional<std::string> NumberFormat::show(double value, bool countsFrom1904) const
{
    if (m_parts.empty() || !std::isfinite(value))
        return std::nullopt;

    constexpr double lastDay = 2'958'465;
    const double number = std::abs(value) * (m_isPercentage ? 100 : 1);
    std::string text = value < 0 ? "-" : "";
    for (const Part& part : m_parts) {
        if (part.kind == Part::Kind::Text)
            text += part.text;
        else if (part.kind != Part::Kind::Number)
            text += showMoment(part, std::min(number, lastDay), countsFrom1904);
        else if (part.text.empty())
            text += fmt::format("{:.15g}", number);
        else
            text += (part.text.find('/') != std::string::npos ? showFraction : showDigits)(number, part.text);
    }
    return text;
}

std::string NumberFormat::showMoment(const Part& part, double days, bool countsFrom1904) const
{
    using namespace std::chrono;
    using enum Part::Kind;

    const seconds elapsed(std::llround(days * 86'400));
    // Excel counts a 29 February in 1900.
    const sys_days first = countsFrom1904 ? 1904y / January / 1 : 1899y / December / (days < 61 ? 31 : 30);
    const sys_days day = first + floor<std::chrono::days>(elapsed);
    const year_month_day date(day);
    const hh_mm_ss time(elapsed % 24h);
    const auto padded = [&part](long long count) { return fmt::format("{:0{}}", count, part.text.size()); };

    switch (part.kind) {
    case Year:
        return part.text.size() > 2 ? padded(int{date.year()}) : padded(int{date.year()} % 100);
    case Month:
        return showNamed(unsigned{date.month()}, monthNames.at(unsigned{date.month()} - 1), part.text.size());
    case Day:
        return showNamed(unsigned{date.day()}, dayNames.at(weekday(day).c_encoding()), part.text.size());
    case Hour:
        return padded((has(HalfDay) ? make12(time.hours()) : time.hours()).count());
    case Minute:
        return padded(time.minutes().count());
    case Second:
        return padded(time.seconds().count());
    case Elapsed:
        return padded(floor<hours>(elapsed).count());
    default:
        return is_pm(time.hours()) ? "PM" : "AM";
    }
}

} // namespace bingo::office
