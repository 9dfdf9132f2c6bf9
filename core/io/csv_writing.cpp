#include "core/io/csv_writing.h"

#include <csv.h>

namespace bingo {
namespace {

/// Text that only has apostrophes before a formula is guarded too, or it could not be told from guarded text.
bool needsGuard(std::string_view text)
{
    const std::size_t first = text.find_first_not_of("' ");
    return first != std::string_view::npos && std::string_view("=+-@\t").find(text[first]) != std::string_view::npos;
}

} // namespace

std::string csvField(std::string_view text)
{
    std::string field = (needsGuard(text) ? "'" : "") + std::string(text);
    if (field.find_first_of(",;\"\n\t") == std::string::npos)
        return field;
    std::string quoted(csv_write(nullptr, 0, field.data(), field.size()), '\0');
    csv_write(quoted.data(), quoted.size(), field.data(), field.size());
    return quoted;
}

std::string_view withoutFormulaGuard(std::string_view field)
{
    return field.starts_with('\'') && needsGuard(field) ? field.substr(1) : field;
}

std::string csvRow(std::initializer_list<std::string_view> fields)
{
    std::string row;
    for (const std::string_view field : fields)
        row += csvField(field) + ',';
    row.back() = '\n';
    return row;
}

} // namespace bingo
