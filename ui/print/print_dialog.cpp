#include "ui/print/print_dialog.h"

#include "core/io/label_ranges.h"
#include "core/report/results.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/style/colors.h"
#include "ui/style/drawing.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QSpinBox>

namespace bingo::ui {

/// One page at a time, since Qt's own preview would draw all of thousands first.
class PagePreview : public QWidget {
public:
    PagePreview(const Printout& printout, const QSpinBox& page)
        : m_printout(printout)
        , m_page(page)
    {
        setObjectName("pagePreview");
        setAccessibleName(PrintDialog::tr("Preview of the page"));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const QRectF sheet = fitted(m_printout.paper.sizePoints(), rect());
        painter.fillRect(sheet, Qt::white);
        if (m_printout.pageCount > 0)
            m_printout.paint(painter, sheet, m_page.value() - 1);
        strokeRounded(painter, sheet, 0, Colors::current().border, 1);
    }

private:
    const Printout& m_printout;
    const QSpinBox& m_page;
};

PrintDialog::PrintDialog(const Context& context, const IndexSet& cards)
    : QDialog(context.window)
    , m_context(context.within(this))
    , m_subject(makeComboBox("subject", {tr("Cards"), tr("A call sheet for this game"), tr("The equivalence report")}))
    , m_title(makeLineEdit("title", tr("Optional")))
    , m_range(makeLineEdit("range", tr("1-120, 135, or all")))
    , m_cardsOnPage(makeComboBox("cardsOnPage", {"1", "2", "4", "6"}))
    , m_paper(makeComboBox("paper", {tr("A4"), tr("Letter")}))
    , m_cutMarks(makeCheckBox("cutMarks", tr("Cut &marks"), true))
    , m_summary(makeLabel("summary"))
    , m_page(makeSpinBox("page", 1, 1, 1))
    , m_buttons{makeButton("print", tr("&Print…")), makeButton("exportPdf", tr("&Export as PDF…"))}
{
    setWindowTitle(tr("Print"));
    const Deck& deck = context.document.deck();
    m_range->setMaxLength(std::numeric_limits<int>::max());
    m_range->setText(cards.size() == deck.size() ? "all" : toQString(writeLabelRanges(cards, deck)));
    m_subject->setCurrentIndex(deck.size() == 0 ? 1 : 0);
    m_cardsOnPage->setCurrentText("4");
    const QLocale::Territory territory = QLocale().territory();
    m_paper->setCurrentIndex(territory == QLocale::UnitedStates || territory == QLocale::Canada ? 1 : 0);
    m_page->setPrefix(tr("Page "));
    m_page->setAccessibleName(tr("Page on show"));
    m_preview = new PagePreview(m_printout, *m_page);
    QDialogButtonBox* buttons = makeCloseButton(this);
    for (QPushButton* button : std::as_const(m_buttons))
        buttons->addButton(button, QDialogButtonBox::AcceptRole);
    m_buttons.front()->setDefault(true);

    auto* layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addLayout(makeForm(), 0, 0);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(m_page, 1, 1, Qt::AlignHCenter);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(0, 9);
    layout->setColumnStretch(1, 10);
    layout->setRowStretch(0, 1);
    resizeInLines(this, 39, 31);

    connect(m_page, &QSpinBox::valueChanged, m_preview, qOverload<>(&QWidget::update));
    connect(m_buttons[0], &QPushButton::clicked, this, &PrintDialog::sendToPrinter);
    connect(m_buttons[1], &QPushButton::clicked, this, &PrintDialog::exportPdf);
    protectTypedWork(this);
    refresh();
}

QFormLayout* PrintDialog::makeForm()
{
    auto* form = new QFormLayout;
    form->addRow(tr("&What"), m_subject);
    form->addRow(tr("&Title"), m_title);
    form->addRow(tr("C&ards"), m_range);
    form->addRow(tr("&On a page"), m_cardsOnPage);
    form->addRow(tr("Pape&r"), m_paper);
    form->addRow(QString(), m_cutMarks);
    form->addRow(m_summary);
    for (const QComboBox* box : {m_subject, m_cardsOnPage, m_paper})
        connect(box, &QComboBox::currentIndexChanged, this, &PrintDialog::refresh);
    for (const QLineEdit* field : {m_title, m_range})
        connect(field, &QLineEdit::textChanged, this, &PrintDialog::refresh);
    connect(m_cutMarks, &QCheckBox::toggled, this, &PrintDialog::refresh);
    return form;
}

PrintDialog::Subject PrintDialog::subject() const
{
    return static_cast<Subject>(m_subject->currentIndex());
}

Printout PrintDialog::makePrintout()
{
    const Document& document = m_context.document;
    const QString title = m_title->text().simplified();
    const QPageSize paper(m_paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter);
    if (subject() == Subject::CallSheet)
        return callSheet(document.match(), document.gameIndex(), title, paper);
    if (subject() == Subject::EquivalenceReport) {
        if (!m_report)
            m_report = m_context.waiter.waitFor(tr("Making the report…"), [match = document.match()](const Task& task) {
                return std::make_shared<const LinedText>(equivalenceReport(match, task));
            });
        return textPages(title.isEmpty() ? tr("Equivalent cards") : title, m_report, paper);
    }
    const CardSelection selection{parseLabelRanges(m_range->text().toStdString(), document.deck()),
                                  document.game().cards.replacements};
    if (selection.inPlay.empty())
        throw Error(tr("there are no cards to print").toStdString());
    return cardSheets(std::make_shared<const Lineup>(document.match().deck(document.game().deck), selection),
                      {title, m_cardsOnPage->currentText().toInt(), m_cutMarks->isChecked()}, paper);
}

void PrintDialog::refresh()
{
    m_printout = {QPageSize(QPageSize::A4), 0, {}};
    try {
        m_printout = makePrintout();
        m_summary->setText(Words::counted(m_printout.pageCount, tr("%1 page"), tr("%1 pages")));
    } catch (const std::exception& error) {
        m_summary->setText(Words::sentence(error.what()));
    }
    setTone(m_summary, m_printout.pageCount > 0 ? Tone::Quiet : Tone::Problem);
    for (QWidget* option : std::initializer_list<QWidget*>{m_range, m_cardsOnPage, m_cutMarks})
        option->setEnabled(subject() == Subject::Cards);
    for (QPushButton* button : std::as_const(m_buttons))
        button->setEnabled(m_printout.pageCount > 0);
    m_page->setMaximum(std::max(1, m_printout.pageCount));
    m_preview->update();
}

void PrintDialog::exportPdf()
{
    constexpr std::array names{"cards.pdf", "call-sheet.pdf", "equivalence.pdf"};
    const auto content = [printout = m_printout, title = m_title->text()](const Task& task) {
        return pdfOf(printout, title, task);
    };
    if (!m_context.exportToFile(tr("Export as PDF"), names.at(m_subject->currentIndex()), tr("PDF (*.pdf)"), content))
        return;
    setHoldsWork(this, false);
    m_summary->setText(Words::counted(m_printout.pageCount, tr("Done: the PDF of %1 page has been saved."),
                                      tr("Done: the PDF of %1 pages has been saved.")));
    setTone(m_summary, Tone::None);
}

void PrintDialog::sendToPrinter()
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageSize(m_printout.paper);
    printer.setFullPage(true);
    QPrintDialog dialog(&printer, this);
    // The range is chosen here, by cards and not by pages.
    dialog.setOptions(QPrintDialog::PrintCollateCopies);
    if (dialog.exec() == QDialog::Rejected)
        return;
    m_context.attempt(tr("Nothing was printed"), [&] {
        m_context.waiter.run(tr("Printing…"), [&](const Task& task) {
            // With no printer installed, Qt offers only a file.
            if (const QString file = printer.outputFileName(); !file.isEmpty())
                exportFile(toPath(file), pdfOf(m_printout, {}, task));
            else
                print(m_printout, printer, task);
        });
        accept();
    });
}

} // namespace bingo::ui
