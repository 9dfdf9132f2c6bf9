#pragma once

#include "ui/toolkit/widgets/striped_table.h"

#include <functional>

namespace bingo::ui {

/// A read-only table of text with a header, whose rows are worked out as they come into view.
class TextTable : public StripedTable {
    Q_OBJECT

public:
    using RowSource = std::function<QStringList(std::size_t row)>;

    TextTable(const QString& name, const QStringList& headings, std::size_t rows, RowSource source,
              QWidget* parent = nullptr);
};

} // namespace bingo::ui
