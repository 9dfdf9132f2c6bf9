#pragma once

#include "core/model/source.h"

#include <memory>

namespace bingo::rows {

class RowReader;
class RowWriter;

/// Each in place of what the file has.
void writeSource(RowWriter& rows, const SourceText* source);
void writeSourceFile(RowWriter& rows, const std::optional<SourceFile>& file);

[[nodiscard]] std::shared_ptr<const SourceText> readSource(RowReader& rows);
[[nodiscard]] std::optional<SourceFile> readSourceFile(RowReader& rows);

} // namespace bingo::rows
