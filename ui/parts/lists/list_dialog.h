#pragma once

#include "core/import/lists/list_layout.h"
#include "ui/toolkit/widgets/banner.h"

#include <QDialog>

#include <functional>

class QCheckBox;
class QComboBox;
class QTableView;

namespace bingo::ui {

class ListModel;

/// What makes a list one of words, calls or sales. Both functions may throw an Error.
struct ListKind {
    /// What its columns can be, in the order of their roles.
    QStringList roles;
    std::function<importing::ListProposal(const importing::Table&, const importing::Instructions&)> propose;
    /// What it would give, such as "24 items", and as its detail any warning.
    std::function<Headline(const importing::Table&, const importing::Instructions&)> describe;
};

/// Shows how a list's cells are read, and lets the user say what each column is and which lines to leave out.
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

    QComboBox* m_sheet;
    QComboBox* m_split;
    QCheckBox* m_hidden;
    ListModel* m_model;
    QTableView* m_cells;
    QPushButton* m_confirm = nullptr;
};

} // namespace bingo::ui
