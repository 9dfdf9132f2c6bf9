#pragma once

#include "ui/pages/words/word_editor.h"
#include "ui/toolkit/widgets/striped_table.h"

namespace bingo::ui {

/// The list, typed in as in a spreadsheet.
class WordTable : public StripedTable {
    Q_OBJECT

public:
    explicit WordTable(WordEditor& editor, QWidget* parent = nullptr);

    /// In ascending order.
    [[nodiscard]] std::vector<int> selectedRows() const;
    void removeSelectedRows();
    /// Unticks them if all are ticked.
    void tickSelectedRows();
    /// Gives it the keyboard, in that row's answer.
    void goToRow(std::size_t row);

signals:
    /// With each key in a cell: the list as it would be, and the row.
    void typed(const std::vector<bingo::WordRow>& list, int row);
    /// The clipboard has more than a cell takes.
    void pasteWanted();
    void pictureWanted(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    class Cells;

    void deleteSelection();
    void copySelection() const;

    WordEditor& m_editor;
    /// As in a spreadsheet, Enter goes back to the first column if Tab led to the second.
    bool m_entersWholeRows = false;
};

} // namespace bingo::ui
