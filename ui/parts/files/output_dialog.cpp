#include "ui/parts/files/output_dialog.h"

#include "core/io/plain_spaces.h"
#include "ui/document/words.h"
#include "ui/parts/text/text_files.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/text_table.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace bingo::ui {

namespace {

QString inOneLine(const std::vector<std::string>& answer)
{
    constexpr std::size_t mostShown = 20;
    QStringList lines;
    std::ranges::transform(std::span(answer).first(std::min(answer.size(), mostShown)), std::back_inserter(lines),
                           toQString);
    return lines.isEmpty() ? "–" : lines.join("; ");
}

} // namespace

OutputDialog::OutputDialog(const Context& context, const QString& output)
    : QDialog(context.window)
    , m_context(context.within(this))
    , m_output(new QPlainTextEdit(output))
    , m_verdict(makeLabel("outputVerdict"))
    , m_hint(makeLabel("outputHint", {}, Tone::Quiet))
    , m_findings(new QVBoxLayout)
    , m_table(new QWidget)
{
    setWindowTitle(tr("Compare with an output"));
    m_output->setObjectName("output");
    m_output->setAccessibleName(tr("The answers to check"));
    m_output->setPlaceholderText(tr("Paste the answers here"));
    m_output->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_output->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_output->setTabChangesFocus(true);
    m_verdict->setFont(scaled(font(), 1.2, true));
    m_findings->addWidget(m_verdict);
    m_findings->addWidget(m_hint);
    m_findings->addWidget(m_table, 1);

    QDialogButtonBox* buttons = makeCloseButton(this);
    QPushButton* file = makeButton("openOutput", tr("&Open a File…"));
    buttons->addButton(file, QDialogButtonBox::ResetRole);
    auto* layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addWidget(m_output, 0, 0);
    layout->addLayout(m_findings, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 2);
    resizeInLines(this, 48, 24);

    connect(file, &QPushButton::clicked, this, &OutputDialog::openFile);
    connect(m_output, &QPlainTextEdit::textChanged, this, &OutputDialog::compare);
    connect(&m_job, &LatestJob::failed, m_verdict, &QLabel::setText);
    m_output->setFocus();
    compare();
}

QString OutputDialog::output() const
{
    return m_output->toPlainText();
}

void OutputDialog::openFile()
{
    if (const QString path = m_context.prompts.fileToOpen(this, windowTitle()); !path.isEmpty())
        m_context.attempt(tr("“%1” could not be read").arg(QFileInfo(path).fileName()),
                          [&] { m_output->setPlainText(toQString(readTextFile(m_context, path))); });
}

void OutputDialog::compare()
{
    const Match& match = m_context.document.match();
    const TextKind kind = kindOfReport(match).value_or(TextKind::Script);
    m_job.cancel();
    showCheck(nullptr);
    m_hint->setText(kind == TextKind::Script
                        ? tr("A line for each game, such as “Linda 2”.")
                        : tr("“Game 1”, and then lines such as “Card 3 is equivalent to card 1”."));
    if (output().trimmed().isEmpty())
        return;
    m_verdict->setText(tr("Comparing…"));
    std::string text = output().toStdString();
    makeSpacesPlain(text);
    m_job.start(
        effortOfReport(match),
        [match, kind, text](const Task& task) { return std::make_shared<const OutputCheck>(match, kind, text, task); },
        [this](const std::shared_ptr<const OutputCheck>& check) { showCheck(check); });
}

void OutputDialog::showCheck(const std::shared_ptr<const OutputCheck>& check)
{
    m_verdict->setText(check ? verdictOn(*check) : tr("Paste or open someone's answers"));
    delete std::exchange(m_table, nullptr);
    if (check) {
        m_hint->setText(joined(
            {check->surplus > 0 ? tr("%Ln line(s) belong to no game.", nullptr, asCount(check->surplus)) : QString(),
             check->differences.empty() ? QString() : tr("Click a game to see it.")},
            " "));
    }
    if (!check || check->differences.empty()) {
        m_findings->addWidget(m_table = new QWidget, 1);
        return;
    }

    auto* table = new TextTable("differences", {tr("Game"), tr("Their answer"), tr("Right answer")},
                                check->differences.size(), [check](std::size_t row) {
                                    const auto& [game, theirs, right] = check->differences[row];
                                    return QStringList{Words::number(game + 1),
                                                       theirs ? inOneLine(*theirs) : tr("Missing"), inOneLine(right)};
                                });
    table->viewport()->setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        connect(table, signal, this, [this, check](const QModelIndex& index) {
            m_chosen = check->differences.at(index.row()).game;
            accept();
        });
    }
    m_findings->addWidget(m_table = table, 1);
    setTabOrder(m_output, table);
}

QString OutputDialog::verdictOn(const OutputCheck& check)
{
    constexpr std::size_t mostNamed = 5;
    const std::size_t wrong = check.differences.size();
    const QString all = Words::number(check.games);
    const QString right = Words::number(check.games - wrong);
    if (wrong == 0)
        return (check.surplus == 0 ? tr("%1 of %2 agree") : tr("%1 of %2 agree, but there is more")).arg(right, all);
    QStringList games;
    for (const OutputCheck::Difference& difference : std::span(check.differences).first(std::min(wrong, mostNamed)))
        games << Words::number(difference.game + 1);
    return (wrong == 1 ? tr("%1 of %2 agree; game %3 differs") : tr("%1 of %2 agree; games %3 differ"))
        .arg(right, all, Words::list(games, wrong));
}

} // namespace bingo::ui
