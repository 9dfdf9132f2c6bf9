#include "ui/parts/import/source_pane.h"

#include "core/import/source_reader.h"
#include "ui/document/words.h"
#include "ui/parts/import/cells_view.h"
#include "ui/parts/import/page_view.h"
#include "ui/parts/import/tree_view.h"
#include "ui/toolkit/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>
#include <QStackedWidget>

namespace bingo::ui {

using importing::Instructions;

SourcePane::SourcePane(ImportSources sources, QWidget* parent)
    : QWidget(parent)
    , m_sources(std::move(sources))
    , m_list(new QListWidget)
    , m_views(new QStackedWidget)
    , m_cells(new CellsView)
    , m_pages(new PageView)
    , m_tree(new TreeView)
    , m_advice(makeLabel("sourceAdvice"))
    , m_grid(makeComboBox("grid", {"", "5×5", "4×4", "3×3", tr("90-ball ticket")}))
    , m_pickLabel(makeButton("pickLabel", tr("Pick Its &Label")))
    , m_noLabel(makeButton("noLabel", tr("&No Labels")))
    , m_undo(makeButton("undoStep", tr("Undo")))
    , m_asCells(makeCheckBox("asCells", tr("Corre&ct cells")))
    , m_seriesRow(new QWidget)
    , m_hasSeries(makeCheckBox("hasSeries", tr("Na&me this series, to tell it from others:")))
    , m_series(makeLineEdit("series", {}))
{
    m_list->setObjectName("sources");
    m_list->setAccessibleName(tr("Files and sheets to import"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const ImportSource& source : std::as_const(m_sources))
        (new QListWidgetItem(source.title, m_list))->setCheckState(source.isTaken ? Qt::Checked : Qt::Unchecked);
    m_list->setFixedHeight(m_list->sizeHintForRow(0) * std::min(m_list->count() * 2, 7) / 2 + lines(this, 0.7));
    for (SourceView* view : std::initializer_list<SourceView*>{m_cells, m_pages, m_tree})
        m_views->addWidget(view);
    m_advice->setFixedHeight(lines(this, 2.2));
    m_series->setAccessibleName(tr("Series name"));
    m_series->setMaxLength(40);

    auto* series = new QHBoxLayout(m_seriesRow);
    series->setContentsMargins({});
    series->addWidget(m_hasSeries);
    series->addWidget(m_series, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_list);
    layout->addWidget(m_views, 1);
    layout->addWidget(m_advice);
    layout->addLayout(makePointingRow());
    layout->addWidget(m_seriesRow);
    m_list->setVisible(m_sources.size() > 1);

    connectParts();
    showSource(std::ranges::find_if(m_sources, &ImportSource::isTaken) - m_sources.begin());
}

QLayout* SourcePane::makePointingRow()
{
    m_grid->setAccessibleName(tr("The rows and columns of a card"));
    m_grid->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_pickLabel->setCheckable(true);
    m_pickLabel->setToolTip(tr("Then click the card's number or name"));
    m_noLabel->setCheckable(true);
    m_noLabel->setToolTip(tr("The cards are numbered in their order"));
    m_asCells->setToolTip(tr("Shows the cells as they were read, so that a slip can be corrected"));

    auto* row = new QHBoxLayout;
    row->addWidget(m_grid);
    row->addWidget(m_pickLabel);
    row->addWidget(m_noLabel);
    row->addStretch();
    row->addWidget(m_asCells);
    row->addWidget(m_undo);
    for (QPushButton* button : {m_pickLabel, m_noLabel, m_undo})
        button->setAutoDefault(false);
    return row;
}

void SourcePane::connectParts()
{
    connect(m_list, &QListWidget::currentRowChanged, this, &SourcePane::showSource);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_sources[m_list->row(item)].isTaken = item->checkState() == Qt::Checked;
        emit changed();
    });

    for (const SourceView* view : std::initializer_list<SourceView*>{m_cells, m_pages, m_tree}) {
        connect(view, &SourceView::cardPointedAt, this,
                [this](const importing::Pointing& card) { pointAt(card, false); });
        connect(view, &SourceView::labelPointedAt, this,
                [this](const importing::Pointing& card) { pointAt(card, true); });
        connect(view, &SourceView::cardClicked, this,
                [this](std::size_t card) { emit cardChosen(m_outcome->cardsOf(m_shown).first + card); });
    }
    connect(m_pages, &PageView::turnWanted, this, &SourcePane::turnPages);
    connect(m_cells, &CellsView::corrected, this, [this](const std::shared_ptr<const importing::Table>& table) {
        remember();
        m_sources[m_shown].isCorrected = true;
        importing::Source& source = m_sources[m_shown].batch.source;
        // JSON that was broken is read from its text again.
        (table->kind == importing::Table::Kind::Text ? source.table : source.corrected) = table;
        emit changed();
    });

    connect(m_grid, &QComboBox::activated, this, &SourcePane::chooseGrid);
    connect(m_pickLabel, &QPushButton::toggled, this, &SourcePane::showControls);
    connect(m_noLabel, &QPushButton::clicked, this, [this](bool hasNone) {
        remember();
        m_pickLabel->setChecked(false);
        m_sources[m_shown].batch.told.labelPlace =
            hasNone ? std::optional(importing::LabelPlace::Absent) : std::nullopt;
        emit changed();
    });
    connect(m_undo, &QPushButton::clicked, this, &SourcePane::undo);
    new QShortcut(QKeySequence::Undo, this, m_undo, &QPushButton::click);
    connect(m_asCells, &QCheckBox::clicked, this, &SourcePane::showView);
    connect(m_hasSeries, &QCheckBox::clicked, this, &SourcePane::takeSeries);
    connect(m_series, &QLineEdit::textEdited, this, [this] {
        m_hasSeries->setChecked(true);
        takeSeries();
    });
}

bool SourcePane::holdsWork() const
{
    return std::ranges::any_of(m_sources, [](const ImportSource& source) {
        return source.isCorrected || source.batch.told.pointing != importing::Pointing();
    });
}

void SourcePane::instruct(const std::function<void(Instructions&)>& change)
{
    remember();
    for (qsizetype index = 0; index < m_sources.size(); ++index) {
        Instructions& told = m_sources[index].batch.told;
        const importing::Pointing own = told.pointing;
        change(told);
        told.pointing = index == m_shown ? told.pointing : own;
    }
    emit changed();
}

void SourcePane::setOutcome(std::shared_ptr<const ImportOutcome> outcome, const QString& series)
{
    m_outcome = std::move(outcome);
    m_offeredSeries = series;
    m_lit.reset();
    if (m_outcome)
        showSource(m_outcome->failedSource >= 0 ? m_outcome->failedSource : m_shown);
    else
        showView();
}

void SourcePane::showCard(std::size_t card)
{
    if (!m_outcome || card >= m_outcome->imported().cards.size())
        return;
    m_lit = card;
    showSource(m_outcome->sources[static_cast<qsizetype>(m_outcome->joined.batchOf(card))]);
    view()->reveal(m_outcome->imported().ranges[card]);
}

void SourcePane::showLine(qsizetype source, std::size_t line)
{
    if (source < 0)
        return;
    showSource(source);
    if (const auto number = static_cast<std::uint32_t>(line); line > 0)
        view()->reveal({number, number});
}

std::optional<std::size_t> SourcePane::pointedCard() const
{
    const SourceMarks shownMarks = marks();
    for (std::size_t card = 0; card < shownMarks.ranges.size(); ++card) {
        if (importing::isPointedAt(shownMarks.ranges[card], *shownMarks.table, shownMarks.told.pointing))
            return m_outcome->cardsOf(m_shown).first + card;
    }
    return std::nullopt;
}

void SourcePane::showSource(qsizetype source)
{
    if (std::exchange(m_shown, source) != source)
        m_pickLabel->setChecked(false);
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(static_cast<int>(source));
    for (int index = 0; index < m_list->count(); ++index)
        m_list->item(index)->setCheckState(m_sources[index].isTaken ? Qt::Checked : Qt::Unchecked);
    showView();
}

void SourcePane::showView()
{
    const SourceMarks shownMarks = marks();
    const importing::Source& source = shown().batch.source;
    const bool hasCells = shownMarks.table && !shownMarks.table->text.empty();
    const bool hasTree = shownMarks.table && shownMarks.table->tree;
    // While it is read again, there is nothing new to show.
    if (!m_outcome && view()->isVisible()) {
        m_views->setEnabled(false);
        return;
    }

    m_views->setEnabled(true);
    m_asCells->setVisible((source.pdf || hasTree) && hasCells);
    if (source.pdf)
        m_pages->setPdf(source.pdf);
    const bool isAsCells = (!source.pdf && !hasTree) || (m_asCells->isChecked() && hasCells);
    m_views->setCurrentWidget(isAsCells ? m_cells : (source.pdf ? static_cast<SourceView*>(m_pages) : m_tree));
    view()->setMarks(shownMarks);
    showControls();
}

void SourcePane::showControls()
{
    const Instructions& told = shown().batch.told;
    const auto [first, end] = m_outcome ? m_outcome->cardsOf(m_shown) : std::pair<std::size_t, std::size_t>();
    const bool hasCard = end > first || told.pointing != importing::Pointing();
    const auto indexOf = [](Grid grid) {
        return 1 + static_cast<int>(std::ranges::find(allGrids, grid) - allGrids.begin());
    };
    m_grid->setItemText(0, end > first && !told.grid
                               ? tr("Found: %1").arg(m_grid->itemText(indexOf(m_outcome->imported().format.grid())))
                               : tr("Any size"));
    m_grid->setCurrentIndex(told.grid ? indexOf(*told.grid) : 0);
    m_pickLabel->setEnabled(hasCard && (view() != m_cells || !m_asCells->isVisible()));
    m_noLabel->setEnabled(hasCard || told.labelPlace);
    m_noLabel->setChecked(told.labelPlace == importing::LabelPlace::Absent);
    m_undo->setEnabled(!m_history.isEmpty());
    view()->setAwaitingLabel(m_pickLabel->isChecked());
    m_advice->setText(advice());
    setTone(m_advice, m_pickLabel->isChecked() || end == first ? Tone::None : Tone::Quiet);

    const QString series = toQString(shown().batch.series);
    const auto batch = static_cast<std::size_t>(m_outcome ? m_outcome->sources.indexOf(m_shown) : -1);
    const bool hasTakenLabels =
        m_outcome && batch < m_outcome->joined.remarks.size() && m_outcome->joined.remarks[batch].takenLabels > 0;
    if (!m_series->hasFocus())
        m_series->setText(series.isEmpty() ? m_offeredSeries : series);
    m_hasSeries->setChecked(!series.isEmpty());
    m_seriesRow->setVisible(!series.isEmpty() || hasTakenLabels || m_seriesRow->isAncestorOf(focusWidget()));
}

SourceView* SourcePane::view() const
{
    return static_cast<SourceView*>(m_views->currentWidget());
}

SourceMarks SourcePane::marks() const
{
    const importing::Source& source = shown().batch.source;
    SourceMarks shownMarks{source.corrected ? source.corrected : source.table, shown().batch.told, m_outcome};
    if (!m_outcome)
        return shownMarks;

    shownMarks.table = m_outcome->tables.value(m_shown) ? m_outcome->tables[m_shown] : shownMarks.table;
    const auto [first, end] = m_outcome->cardsOf(m_shown);
    shownMarks.cards = std::span(m_outcome->imported().cards).subspan(first, end - first);
    shownMarks.ranges = std::span(m_outcome->imported().ranges).subspan(first, end - first);
    if (m_lit && *m_lit >= first && *m_lit < end)
        shownMarks.lit = *m_lit - first;
    for (const ImportNote& problem : m_outcome->problems) {
        if (problem.source == m_shown)
            shownMarks.faultyLines.push_back(problem.line);
    }
    std::ranges::sort(shownMarks.faultyLines);
    return shownMarks;
}

QString SourcePane::advice() const
{
    const SourceMarks shownMarks = marks();
    const std::optional<std::size_t> card = shownMarks.lit;
    if (m_pickLabel->isChecked() && card && m_outcome->imported().reading.hasLabels)
        return tr("The gold card is called “%1”. If that is not its number or name, click the right one.")
            .arg(Words::shortened(shownMarks.cards[*card].label.text()));
    if (m_pickLabel->isChecked() && card)
        return tr("Now click the number or name of the gold card, if it has one.");
    if (m_pickLabel->isChecked() && shownMarks.cards.empty() && importing::namesLabel(shownMarks.told.pointing))
        return tr("That is not the number or name of the card in the box. Click its own.");
    if (!shown().batch.series.empty())
        return tr("Write “%1” on these cards. Their holders will have to say it with the number.")
            .arg(toQString(shown().batch.series));
    if (view() == m_cells && m_asCells->isVisible())
        return tr("Double-click a cell to correct it.");
    if (shown().isCorrected)
        return tr("Corrected for this import. The file itself stays as it is.");

    if (view() == m_tree)
        return shownMarks.cards.empty()
                   ? tr("Click one card, and the others are found by it.")
                   : tr("If the cards are not marked as they should be, click one card. The others are found by it.");
    if (shownMarks.cards.empty())
        return tr("Drag a box round the cells of one card, and the others are found by it.");
    return view() == m_pages ? tr("If the cards are not outlined as they should be, drag a box round the cells of one.")
                             : tr("If the cards are not outlined as they should be, drag over the cells of one. "
                                  "Double-click a cell to correct it.");
}

void SourcePane::pointAt(const importing::Pointing& pointing, bool isLabel)
{
    remember();
    ImportSource& source = m_sources[m_shown];
    Instructions& told = source.batch.told;
    told.pointing = pointing;
    told.shape.reset();
    told.labelPlace = isLabel || told.labelPlace != importing::LabelPlace::Absent ? std::nullopt : told.labelPlace;
    if (!std::holds_alternative<importing::PointedCells>(pointing))
        source.batch.source.corrected.reset();
    source.isTaken = true;

    // The other sheets of a workbook are often laid out alike.
    for (int index = 0; index < m_list->count(); ++index) {
        ImportSource& other = m_sources[index];
        if (index != m_shown && other.file == source.file && !other.batch.source.isHidden &&
            importing::hasCardAt(other.batch.source, told)) {
            other.batch.told = told;
            other.isTaken = true;
        } else if (index != m_shown && m_outcome && index == m_outcome->failedSource) {
            other.isTaken = false;
        }
    }

    m_pickLabel->setChecked(view() != m_tree && !told.labelPlace);
    emit changed();
}

void SourcePane::chooseGrid(int index)
{
    instruct(
        [index](Instructions& told) { told.grid = index > 0 ? std::optional(allGrids.at(index - 1)) : std::nullopt; });
}

void SourcePane::turnPages()
{
    remember();
    importing::Batch& batch = m_sources[m_shown].batch;
    batch.told.turn = (batch.told.turn + 1) % 4;
    batch.told.pointing = {};
    batch.source.corrected.reset();
    m_pickLabel->setChecked(false);
    emit changed();
}

void SourcePane::remember()
{
    m_history << m_sources;
}

void SourcePane::undo()
{
    m_sources = m_history.takeLast();
    m_pickLabel->setChecked(m_pickLabel->isChecked() && shown().batch.told.pointing != importing::Pointing());
    emit changed();
}

void SourcePane::takeSeries()
{
    m_sources[m_shown].batch.series = m_hasSeries->isChecked() ? m_series->text().simplified().toStdString() : "";
    emit changed();
}

} // namespace bingo::ui
