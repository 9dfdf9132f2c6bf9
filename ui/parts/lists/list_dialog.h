#pragma once

#include "core/import/lists/list_layout.h"

#include <QDialog>

#include <functional>

class QComboBox;
class QTableView;

namespace bingo::ui {

class Banner;
class DoubtBar;
class ListModel;

/// What makes a list one of words, calls or sales. Both functions may throw an Error.
struct ListKind {
    /// What its columns can be, in the order of their roles.
    QStringList roles;
    std::function<importing::ListProposal(const importing::Table&, const importing::Instructions&)> propose;
    /// What it would give, such as "24 items".
    std::function<QString(const importing::Table&, const importing::Instructions&)> describe;
};

/// Shows a list's cells, and lets the user say what each column is and which lines to leave out.
class ListDialog : public QDialog {
    Q_OBJECT

public:
    ListDialog(const QString& title, std::vector<importing::Source> sheets, ListKind kind, importing::Instructions told,
               QWidget* parent);

    [[nodiscard]] const importing::Table& table() const;
    /// With its split, lines and roles all said.
    [[nodiscard]] importing::Instructions instructions() const;

private:
    void refresh();
    void showRows();
    void chooseRole(std::size_t column, int role);

    std::vector<importing::Source> m_sheets;
    ListKind m_kind;
    importing::Instructions m_told;
    importing::ListLayout m_layout;
    /// What the rows on show were cut from, and how.
    std::pair<const importing::Table*, importing::Split> m_shown{};

    Banner* m_summary;
    DoubtBar* m_answers;
    QComboBox* m_sheet;
    QComboBox* m_split;
    ListModel* m_model;
    QTableView* m_cells;
    QPushButton* m_confirm = nullptr;
};

} // namespace bingo::ui
