#pragma once

#include <QTableView>

namespace bingo::ui {

/// A table of one-line rows in alternating shades, of which one at a time is selected. Tab leaves it.
class StripedTable : public QTableView {
    Q_OBJECT

public:
    /// A row is `rowLines` lines of text high.
    StripedTable(const QString& name, qreal rowLines, QWidget* parent = nullptr);
};

} // namespace bingo::ui
