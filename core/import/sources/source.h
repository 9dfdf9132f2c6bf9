#pragma once

#include "core/import/sources/table.h"
#include "core/model/limits.h"
#include "core/model/task.h"

#include <memory>
#include <vector>

namespace bingo::importing {

/// A file, or one sheet of a workbook. Cheap to copy.
struct Source {
    /// A sheet's; empty for anything else.
    std::string name = {};
    /// Of a text or a sheet, as it is shown. Null for a PDF.
    std::shared_ptr<const Table> table = {};
    /// Of a sheet that has hidden rows or columns, with those too.
    std::shared_ptr<const Table> withHidden = {};
    bool isHidden = false;
    std::shared_ptr<const office::Pdf> pdf = {};
    /// What the user has made of its cells. It takes the place of all the above.
    std::shared_ptr<const Table> corrected = {};

    /// From what decodeText() gives.
    [[nodiscard]] static Source ofText(std::string text);
};

/// Whether it is a workbook or a PDF, by its first bytes.
[[nodiscard]] bool isOfficeFile(std::string_view bytes);

/// A workbook gives one for each sheet that is not empty, and may unpack to `mostBytes`. Throws an Error.
[[nodiscard]] std::vector<Source> sourcesOf(std::string bytes, const std::string& encoding = {},
                                            std::size_t mostBytes = limits::fileBytes, const Task& task = {});

} // namespace bingo::importing
