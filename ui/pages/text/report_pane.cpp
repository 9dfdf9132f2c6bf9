#include "ui/pages/text/report_pane.h"

#include "core/source/output_check.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/numbered_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScopedValueRollback>

namespace bingo::ui {

ReportPane::ReportPane(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_text(new NumberedText("sourceReport"))
{
    m_text->setAccessibleName(tr("Classic report of this text"));
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeHeading(m_text->accessibleName()));
    layout->addWidget(m_text, 1);

    connect(m_text, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (const auto line = static_cast<std::size_t>(m_text->currentLine());
            !m_isUpdating && line <= m_gameOfLine.size())
            m_document.showGame(m_gameOfLine[line - 1]);
    });
    connect(&document, &Document::gameSwitched, this, &ReportPane::markGame);
    connect(&m_job, &LatestJob::runningChanged, m_text, &QWidget::setDisabled);
    connect(&m_job, &LatestJob::failed, m_text, &QPlainTextEdit::setPlainText);
}

void ReportPane::refresh()
{
    const Match& match = m_document.match();
    m_job.start(
        effortOfReport(match), [match](const Task& task) { return classicReport(match, match.source()->kind, task); },
        [this](const std::string& report) { showReport(report); });
}

void ReportPane::showReport(const std::string& report)
{
    constexpr std::size_t mostShown = 200'000;
    const auto& source = m_document.match().source();
    if (!source)
        return;
    const std::string_view shown = std::string_view(report).substr(0, report.rfind('\n', mostShown) + 1);
    m_gameOfLine = gamesOfLines(shown, source->kind);
    const QScopedValueRollback updating(m_isUpdating, true);
    m_text->reviseText(toQString(shown) +
                       (shown.size() < report.size() ? tr("… File > Report as Text has the rest.") : QString()));
    markGame();
}

void ReportPane::markGame()
{
    const auto first = std::ranges::find(m_gameOfLine, m_document.gameIndex());
    if (first == m_gameOfLine.end())
        return m_text->setMarks({});
    const int line = static_cast<int>(first - m_gameOfLine.begin()) + 1;
    m_text->setMarks({{line, NumberedText::Mark::Current}});
    if (!m_text->hasFocus()) {
        const QScopedValueRollback updating(m_isUpdating, true);
        m_text->goToLine(line);
    }
}

} // namespace bingo::ui
