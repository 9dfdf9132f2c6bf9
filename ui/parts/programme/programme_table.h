#pragma once

#include "ui/toolkit/widgets/striped_table.h"

#include <functional>
#include <optional>

namespace bingo::ui {

class ProgrammeModel;

/// The programme as one table. Typing edits a cell, and dragging moves a game with its stages.
class ProgrammeTable : public StripedTable {
    Q_OBJECT

public:
    explicit ProgrammeTable(ProgrammeModel* model, QWidget* parent = nullptr);

    void addGame();
    void addStage(bool isAlongside);
    void removeRow();
    void editBonus();

    /// Goes to a cell that has to be mended before anything else. False if there is none.
    bool showsMistake();
    /// Past the game before, for -1, or after.
    void moveGame(int step);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int currentRow() const { return std::max(0, currentIndex().row()); }
    /// Makes `change`, and goes to the row that it returns.
    void reshape(const std::function<int(int row)>& change);
    void openCell();

    ProgrammeModel* m_model;
    /// The row under the pointer, during a drag.
    std::optional<int> m_dropRow;
};

} // namespace bingo::ui
