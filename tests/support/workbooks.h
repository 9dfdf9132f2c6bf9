#pragma once

#include <map>
#include <string>

namespace bingo::test {

/// The bytes of a zip archive.
[[nodiscard]] std::string zipOf(const std::map<std::string, std::string>& files, bool isCompressed = true);

/// One file of such an archive.
[[nodiscard]] std::string partOf(std::string_view zip, const std::string& name);

/// A workbook whose one sheet has that XML inside its outermost element.
[[nodiscard]] std::string xlsxOf(std::string_view sheet, bool isCompressed = true);
[[nodiscard]] std::string odsOf(std::string_view sheet, bool isCompressed = true);

} // namespace bingo::test
