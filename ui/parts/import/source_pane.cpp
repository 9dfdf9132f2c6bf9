#include "ui/parts/import/source_pane.h"

#include "ui/parts/import/source_editor.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>

namespace bingo::ui {

SourcePane::SourcePane(ImportSources sources, QWidget* parent)
    : QWidget(parent)
    , m_sources(std::move(sources))
    , m_list(new QListWidget)
    , m_editor(new SourceEditor)
    , m_caption(makeLabel("sourceCaption", {}, Tone::Quiet))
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
    m_series->setAccessibleName(tr("Series name"));
    m_series->setMaxLength(40);
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);

    auto* series = new QHBoxLayout(m_seriesRow);
    series->setContentsMargins({});
    series->addWidget(m_hasSeries);
    series->addWidget(m_series, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_list, m_editor, m_caption, m_seriesRow})
        layout->addWidget(widget, widget == m_editor ? 1 : 0);
    m_list->setVisible(m_sources.size() > 1);

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) { showSource(row, {}); });
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_sources[m_list->row(item)].isTaken = item->checkState() == Qt::Checked;
        emit changed();
    });
    connect(m_editor, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_editor, &QPlainTextEdit::textChanged, this, &SourcePane::outdated);
    connect(&m_pause, &QTimer::timeout, this, &SourcePane::takeCorrection);
    connect(m_hasSeries, &QCheckBox::clicked, this, &SourcePane::takeSeries);
    connect(m_series, &QLineEdit::textEdited, this, [this] {
        m_hasSeries->setChecked(true);
        takeSeries();
    });
    showSource(std::ranges::find_if(m_sources, &ImportSource::isTaken) - m_sources.begin(), {});
}

void SourcePane::setOutcome(std::shared_ptr<const ImportOutcome> outcome, const QString& series)
{
    m_outcome = std::move(outcome);
    m_offeredSeries = series;
    showSeries();
}

void SourcePane::showCard(std::size_t card)
{
    if (!m_outcome || m_pause.isActive() || card >= m_outcome->imported().cards.size())
        return;
    const std::size_t batch = m_outcome->joined.batchOf(card);
    const qsizetype source = m_outcome->sources[static_cast<qsizetype>(batch)];
    const importing::ImportedCards& imported = m_outcome->imported();
    showSource(source, importing::rangesOfCard(m_sources[source].table->text, m_outcome->joined.remarks[batch].reading,
                                               imported.lines[card], imported.extents[card]));
}

void SourcePane::showLine(qsizetype source, std::size_t line)
{
    if (source < 0 || m_pause.isActive())
        return;
    showSource(source, line > 0 ? std::vector{importing::rangeOfLine(m_sources[source].table->text, line)}
                                : std::vector<importing::ByteRange>());
}

void SourcePane::showSource(qsizetype source, std::vector<importing::ByteRange> lit)
{
    if (m_pause.isActive())
        takeCorrection();
    m_shown = source;
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(static_cast<int>(source));
    SourceEditor::Marks marks{std::move(lit), {}};
    for (const ImportNote& problem : m_outcome ? m_outcome->problems : QList<ImportNote>()) {
        if (problem.source == source)
            marks.faultyLines.push_back(problem.line);
    }
    m_editor->showText(m_sources[source].table->text, marks);
    const QString& series = m_sources[source].series;
    m_caption->setText(
        !series.isEmpty()
            ? tr("Write “%1” on these cards. Their holders will have to say it with the number.").arg(series)
        : m_isCorrected ? tr("Corrected for this import. The file itself stays as it is.")
                        : tr("You can correct a slip here."));
    showSeries();
}

void SourcePane::showSeries()
{
    const QString& series = m_sources[m_shown].series;
    if (!m_series->hasFocus())
        m_series->setText(series.isEmpty() ? m_offeredSeries : series);
    m_hasSeries->setChecked(!series.isEmpty());
    m_seriesRow->setVisible(!series.isEmpty() || takenLabelsOf(m_shown) > 0 ||
                            m_seriesRow->isAncestorOf(focusWidget()));
}

void SourcePane::takeCorrection()
{
    m_pause.stop();
    const std::shared_ptr<const importing::TableText> old = m_sources[m_shown].table;
    m_sources[m_shown].table = std::make_shared<const importing::TableText>(
        importing::TableText{old->name, m_editor->editedText(), old->isHidden, old->pageStarts, old->picturePages});
    m_editor->adopt(m_sources[m_shown].table->text);
    m_isCorrected = true;
    emit changed();
}

void SourcePane::takeSeries()
{
    m_sources[m_shown].series = m_hasSeries->isChecked() ? m_series->text().simplified() : QString();
    emit changed();
}

std::size_t SourcePane::takenLabelsOf(qsizetype source) const
{
    const qsizetype batch = m_outcome ? m_outcome->sources.indexOf(source) : -1;
    return batch >= 0 && batch < std::ssize(m_outcome->joined.remarks) ? m_outcome->joined.remarks[batch].takenLabels
                                                                       : 0;
}

} // namespace bingo::ui
