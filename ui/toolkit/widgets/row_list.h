#pragma once

#include "core/model/grid.h"
#include "core/model/life.h"
#include "ui/toolkit/widgets/bare_table.h"

namespace bingo::ui {

/// What one row of a RowList says.
struct Row {
    QString title;
    /// Below the title in a list of two-line rows, and beside it otherwise.
    QString detail = {};
    QString leading = {};
    QString trailing = {};
    bool isWinner = false;
    /// Drawn as a bar under the text, from 0 to 1.
    double share = 0;
    /// Of a game. In a list of two-line rows a tick marks a finished one, and a dot one that runs.
    Life life = Life::Waiting;
    /// In a list of two-line rows: a picture before them, and a detail that stands out.
    CellSet shape = {};
    Grid grid = {};
    bool isFlagged = false;
    bool isLive = false;
    /// A line below the row, which must have been made taller for it.
    QString footer = {};

    static constexpr int role = Qt::UserRole;

    /// Answers `role` itself, and the roles that screen readers and tooltips use.
    [[nodiscard]] QVariant data(int wanted) const;
    [[nodiscard]] static bool answers(int wanted);
};

/// The list used for games, standings and groups. Its model gives a Row for each item.
class RowList : public BareTable {
    Q_OBJECT

public:
    enum class RowHeight : std::uint8_t { OneLine, TwoLines };

    RowList(QAbstractItemModel* model, RowHeight height, QWidget* parent = nullptr);

    /// Makes room for the footers of these rows, and of no others.
    void setRowsWithFooters(const std::vector<int>& rows);
    /// Moves the selection without emitting rowChosen(). A negative row clears it.
    void markRow(int row);

signals:
    /// By the user, with the mouse or the keyboard.
    void rowChosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<int> m_rowsWithFooters;
};

} // namespace bingo::ui

Q_DECLARE_METATYPE(bingo::ui::Row)
