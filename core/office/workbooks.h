#pragma once

#include "core/office/archive.h"
#include "core/office/sheet.h"

namespace bingo::office {

/// What the readers of both formats fill in.
struct Workbook {
    std::vector<Sheet> sheets;
    bool drawsAtRandom = false;

    /// Throws an Error if that is one sheet too many.
    void addSheet(std::string_view name);
    void noteFormula(std::string_view formula);
};

[[nodiscard]] Workbook readXlsx(Archive& archive);
[[nodiscard]] Workbook readOds(Archive& archive);

} // namespace bingo::office
