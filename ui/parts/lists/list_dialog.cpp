#include "ui/parts/lists/list_dialog.h"

#include "ui/document/context.h"
#include "ui/document/words.h"
#include "ui/parts/lists/list_model.h"
#include "ui/toolkit/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace bingo::ui {

ListDialog::ListDialog(const QString& title, std::vector<importing::Source> sheets, ListKind kind,
                       importing::Instructions told, QWidget* parent)
    : QDialog(parent)
    , m_sheets(std::move(sheets))
    , m_kind(std::move(kind))
    , m_told(std::move(told))
    , m_summary(new Banner("listSummary"))

    , m_sheet(makeComboBox("sheet", {}))
    , m_split(
          makeComboBox("split", {tr("Nothing"), tr("Tabs"), tr("Commas"), tr("Semicolons"), tr("Bars"), tr("Dashes")}))
    , m_hidden(makeCheckBox("takesHidden", tr("Take the &hidden rows and columns too")))
    , m_model(new ListModel(this))
    , m_cells(new QTableView)
{
    setWindowTitle(title);
    for (const importing::Source& sheet : m_sheets)
        m_sheet->addItem(Words::shortened(sheet.name));
    m_sheet->setAccessibleName(tr("Sheet"));
    m_cells->setObjectName("listCells");
    m_cells->setAccessibleName(tr("The list's cells"));
    m_cells->setModel(m_model);
    m_cells->setTabKeyNavigation(false);
    m_cells->setWordWrap(false);
    m_cells->horizontalHeader()->hide();
    m_cells->horizontalHeader()->setMaximumSectionSize(lines(this, 22));
    m_cells->verticalHeader()->hide();
    m_cells->verticalHeader()->setDefaultSectionSize(lines(this, 1.4));

    auto* splitLabel = new QLabel(tr("Columns are &parted by"));
    splitLabel->setBuddy(m_split);
    QDialogButtonBox* buttons = makeDialogButtons(this, tr("&Use This List"));
    m_confirm = buttons->button(QDialogButtonBox::Ok);
    auto* choices = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_sheet, splitLabel, m_split, m_hidden})
        choices->addWidget(widget);
    choices->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_summary);
    layout->addLayout(choices);
    layout->addWidget(m_cells);
    layout->addWidget(buttons);
    m_sheet->setVisible(m_sheets.size() > 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{splitLabel, m_split})
        widget->setVisible(m_sheets.front().name.empty());
    resizeInLines(this, 44, 28);

    connect(m_sheet, &QComboBox::activated, this, [this] {
        m_told = {};
        refresh();
    });
    connect(m_split, &QComboBox::activated, this, [this](int index) {
        m_told.split = static_cast<importing::Split>(index);
        m_told.roles.reset();
        refresh();
    });
    connect(m_model, &ListModel::linesChosen, this, [this](const IndexSet& lines) {
        m_told.lines = lines;
        refresh();
    });
    connect(m_hidden, &QCheckBox::clicked, this, [this](bool takesHidden) {
        m_told.hidden = takesHidden ? importing::Hidden::Include : importing::Hidden::Skip;
        refresh();
    });
    refresh();
    m_cells->setFocus();
}

const importing::Table& ListDialog::table() const
{
    return importing::tableOfList(m_sheets.at(m_sheet->currentIndex()),
                                  {.hidden = m_told.hidden.value_or(importing::Hidden::Skip)});
}

importing::Instructions ListDialog::instructions() const
{
    return {.hidden = m_told.hidden, .split = m_layout.split, .lines = m_layout.lines, .roles = m_layout.roles};
}

void ListDialog::refresh()
{
    const bool hasHidden = m_sheets.at(m_sheet->currentIndex()).withHidden != nullptr;
    m_hidden->setVisible(hasHidden);
    m_hidden->setChecked(m_told.hidden == importing::Hidden::Include);
    m_confirm->setEnabled(false);
    try {
        const importing::ListProposal proposal = m_kind.propose(table(), m_told);
        m_layout = proposal.layout;
        showRows();

        Headline headline = m_kind.describe(table(), instructions());
        // A warning comes first, since it tells of something that is lost.
        const auto doubt = hasHidden && !m_told.hidden ? importing::doubtAboutHidden() : proposal.doubt;
        if (doubt && headline.detail.isEmpty())
            headline.detail =
                tr("%1 Please check how it is read below.").arg(Words::sentence(toQString(doubt->cause())));
        headline.tone = headline.detail.isEmpty() ? Tone::Information : Tone::Winner;
        if (headline.detail.isEmpty())
            headline.detail = tr("Say what each column is, and untick the lines to leave out.");
        m_summary->setHeadline(headline);
        m_confirm->setEnabled(true);
    } catch (const InputError& error) {
        m_summary->setHeadline(
            {tr("The list cannot be used like this"), describe(error.problems()).front(), Tone::Alarm});
    } catch (const Error& error) {
        m_summary->setHeadline({tr("The list cannot be used like this"), Words::sentence(error.what()), Tone::Alarm});
    }
}

void ListDialog::showRows()
{
    const bool isNew = std::exchange(m_shown, {&table(), m_layout.split}) != std::pair(&table(), m_layout.split);
    if (isNew)
        m_model->setRows(importing::rowsOfList(table(), m_layout.split));
    m_model->setLayout(m_layout);
    m_split->setCurrentIndex(static_cast<int>(m_layout.split));

    for (int column = 0; column + 1 < m_model->columnCount(); ++column) {
        const QModelIndex place = m_model->index(0, column + 1);
        if (isNew) {
            QComboBox* box =
                makeComboBox(QString("role%1").arg(column + 1), QStringList{tr("Leave out")} + m_kind.roles);
            box->setAccessibleName(tr("Column %1").arg(column + 1));
            connect(box, &QComboBox::activated, this, [this, column](int role) { chooseRole(column, role); });
            m_cells->setIndexWidget(place, box);
        }
        auto* box = static_cast<QComboBox*>(m_cells->indexWidget(place));
        box->setCurrentIndex(std::min(m_layout.roleOf(column), box->count() - 1));
    }
    if (isNew) {
        m_cells->resizeColumnsToContents();
        m_cells->setRowHeight(0, m_split->sizeHint().height() + 2);
    }
}

void ListDialog::chooseRole(std::size_t column, int role)
{
    std::vector<int> roles = m_layout.roles;
    roles.resize(std::max(roles.size(), column + 1));
    roles[column] = role;
    m_told.split = m_layout.split;
    m_told.roles = std::move(roles);
    refresh();
}

} // namespace bingo::ui
