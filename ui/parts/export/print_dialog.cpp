#include "ui/parts/export/print_dialog.h"

#include "core/deal/tickets.h"
#include "core/io/label_ranges.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/parts/export/book_choices.h"
#include "ui/parts/paper/item_sheets.h"
#include "ui/parts/paper/report_pages.h"
#include "ui/parts/paper/strip_sheets.h"
#include "ui/parts/platform/spooler.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>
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

namespace {

/// From 0, in the order in which they are printed.
QList<int> chosenPages(const QPrinter& printer, int pageCount)
{
    const QPageRanges ranges = printer.printRange() == QPrinter::PageRange ? printer.pageRanges() : QPageRanges();
    QList<int> pages;
    for (int page = 0; page < pageCount; ++page) {
        if (ranges.isEmpty() || ranges.contains(page + 1))
            pages << page;
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(pages);
    return pages;
}

} // namespace

PrintDialog::PrintDialog(const Context& context, const IndexSet& cards, std::vector<ReportSource> reports,
                         const QString& wanted)
    : QDialog(context.window)
    , m_context(context.within(this))
    , m_sources(std::move(reports))
    , m_subject(makeComboBox("subject", {tr("Cards"), tr("A call sheet for this game")}))
    , m_title(makeLineEdit("title", tr("Optional")))
    , m_range(makeLineEdit("range", tr("1-120, 135, or all")))
    , m_cardsOnPage(makeComboBox("cardsOnPage", {"1", "2", "4", "6"}))
    , m_paper(makeComboBox("paper", {tr("A4"), tr("Letter")}))
    , m_cutMarks(makeCheckBox("cutMarks", tr("Cut &marks"), true))
    , m_summary(makeLabel("summary"))
    , m_page(makeSpinBox("page", 1, 1, 1))
    , m_print(makeButton("print", tr("&Print…")))
    , m_pdf(makeButton("exportPdf", tr("Sav&e as PDF…")))
    , m_csv(makeButton("exportCsv", tr("Save as &Table…")))
{
    setWindowTitle(tr("Print"));
    const Deck& deck = context.document.deck();
    m_range->setMaxLength(std::numeric_limits<int>::max());
    m_range->setText(cards.size() == deck.size() ? Words::tr("all") : toQString(writeLabelRanges(cards, deck)));
    m_subject->setCurrentIndex(deck.size() == 0 ? 1 : 0);
    m_title->setText(toQString(context.document.match().event().title));
    if (deck.format().hasItems()) {
        m_subject->setItemText(1, tr("The caller's sheet"));
        m_subject->addItem(tr("Slips to draw from a hat"));
    }
    for (const ReportSource& source : m_sources) {
        m_subject->addItem(source.title);
        if (source.name == wanted)
            m_subject->setCurrentIndex(m_subject->count() - 1);
    }
    m_cardsOnPage->setCurrentText(deck.format().hasItems() ? "2" : (deck.grid().hasBlanks() ? "6" : "4"));
    m_paper->setCurrentIndex(usualPaper().id() == QPageSize::Letter ? 1 : 0);
    m_page->setPrefix(tr("Page "));
    m_page->setAccessibleName(tr("Page on show"));
    m_preview = new PagePreview(m_printout, *m_page);
    QDialogButtonBox* buttons = makeCloseButton(this);
    for (QPushButton* button : {m_print, m_pdf, m_csv})
        buttons->addButton(button, QDialogButtonBox::AcceptRole);
    m_print->setDefault(true);

    auto* layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addLayout(m_form = makeForm(cards), 0, 0);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(m_page, 1, 1, Qt::AlignHCenter);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(0, 9);
    layout->setColumnStretch(1, 10);
    layout->setRowStretch(0, 1);
    resizeInLines(this, 39, 31);

    connect(m_page, &QSpinBox::valueChanged, m_preview, qOverload<>(&QWidget::update));
    connect(m_print, &QPushButton::clicked, this, &PrintDialog::sendToPrinter);
    connect(m_pdf, &QPushButton::clicked, this, &PrintDialog::exportPdf);
    connect(m_csv, &QPushButton::clicked, this, [this] {
        if (saveForSpreadsheet(m_context, *chosenReport()))
            showDone(tr("Done: the file has been saved."));
    });
    protectTypedWork(this);
    refresh();
}

QFormLayout* PrintDialog::makeForm(const IndexSet& cards)
{
    auto* form = new QFormLayout;
    form->addRow(tr("&What"), m_subject);
    form->addRow(tr("&Title"), m_title);
    form->addRow(tr("C&ards"), m_range);
    form->addRow(tr("&On a page"), m_cardsOnPage);
    if (m_context.document.deck().binding() != nullptr) {
        m_subject->setItemText(0, tr("Books"));
        m_page->setPrefix(tr("Sheet "));
        m_books = new BookChoices(m_context.document.match(), cards, *form);
        connect(m_books, &BookChoices::changed, this, &PrintDialog::refresh);
    }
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

const ReportSource* PrintDialog::chosenReport() const
{
    // The reports come last.
    const int firstReport = m_subject->count() - static_cast<int>(m_sources.size());
    return m_subject->currentIndex() < firstReport ? nullptr : &m_sources.at(m_subject->currentIndex() - firstReport);
}

bool PrintDialog::printsCards() const
{
    return m_subject->currentIndex() == 0;
}

QString PrintDialog::documentName() const
{
    const QString title = m_title->text().simplified();
    return QString("%1: %2").arg(title.isEmpty() ? "Bingo Desk" : title, m_subject->currentText());
}

Printout PrintDialog::makePrintout()
{
    const Document& document = m_context.document;
    const QString title = m_title->text().simplified();
    const QPageSize paper(m_paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter);
    if (const ReportSource* source = chosenReport()) {
        auto& made = m_reports[source->name];
        if (!made)
            made = std::make_shared<const report::Report>(
                m_context.waiter.waitFor(tr("Making the report…"), source->make));
        return reportPages(made, title == toQString(made->title) ? QString() : title, paper);
    }
    const CardFormat& format = document.deck().format();
    if (!printsCards() && format.hasItems())
        return m_subject->currentIndex() == 1 ? callersSheet(format, title, paper) : slipSheets(format, paper);
    if (!printsCards())
        return callSheet(document.match(), document.gameIndex(), title, paper);

    if (m_books != nullptr)
        return bookSheets(document.match(), m_books->options(title), paper);

    const CardSelection selection{parseLabelRanges(m_range->text().toStdString(), document.deck()),
                                  document.stage().cards.replacements};
    if (selection.inPlay.empty())
        throw Error(tr("there are no cards to print").toStdString());
    const CardSheetOptions options{title, m_cardsOnPage->currentText().toInt(), m_cutMarks->isChecked(),
                                   document.match().event().logo};
    const bool areStrips = format.grid().hasBlanks() && options.cardsOnPage == ticketsInStrip;
    return (areStrips ? stripSheets : cardSheets)(
        std::make_shared<const Lineup>(document.match().deck(document.deckIndex()), selection), options, paper);
}

void PrintDialog::refresh()
{
    m_printout = {QPageSize(QPageSize::A4), 0, {}};
    try {
        m_printout = makePrintout();
        m_summary->setText(m_books != nullptr && printsCards() ? m_books->summary(m_printout.pageCount)
                                                               : tr("%Ln page(s)", nullptr, m_printout.pageCount));
    } catch (const std::exception& error) {
        m_summary->setText(Words::sentence(error.what()));
    }
    setTone(m_summary, m_printout.pageCount > 0 ? Tone::Quiet : Tone::Problem);
    for (QWidget* option : std::initializer_list<QWidget*>{m_range, m_cardsOnPage, m_cutMarks})
        m_form->setRowVisible(option, printsCards() && m_books == nullptr);
    if (m_books != nullptr)
        m_books->setVisible(printsCards());
    m_cutMarks->setEnabled(m_cardsOnPage->currentText().toInt() > 1);
    for (QPushButton* button : {m_print, m_pdf})
        button->setEnabled(m_printout.pageCount > 0);
    m_csv->setVisible(chosenReport() != nullptr);
    m_page->setMaximum(std::max(1, m_printout.pageCount));
    m_preview->update();
}

void PrintDialog::exportPdf()
{
    const ReportSource* source = chosenReport();
    const QString name = printsCards() && m_books != nullptr ? m_books->fileName() : m_subject->currentText();
    std::map<QString, Context::Content> otherwise;
    if (source != nullptr)
        otherwise["csv"] = [source](const Task& task) { return csvFileOf(*source, task); };
    const auto pdf = [this, title = documentName()](const Task& task) { return pdfOf(m_printout, title, task); };
    if (m_context.exportToFile(tr("Save as PDF"), name + ".pdf", tr("PDF (*.pdf)"), pdf, otherwise))
        showDone(tr("Done: the file has been saved."));
}

void PrintDialog::showDone(const QString& text)
{
    setHoldsWork(this, false);
    m_summary->setText(text);
    setTone(m_summary, Tone::None);
}

void PrintDialog::sendToPrinter()
{
    if (QPrinterInfo::availablePrinterNames().isEmpty()) {
        if (m_context.prompts.ask(this, {tr("No printer is set up on this computer"),
                                         tr("A PDF can be printed from any other computer, or by a print shop."),
                                         {tr("&Save as PDF…")}}))
            exportPdf();
        return;
    }

    QPrinter printer(QPrinter::HighResolution);
    printer.setPageSize(m_printout.paper);
    printer.setDocName(documentName());
    QPrintDialog dialog(&printer, this);
    dialog.setMinMax(1, m_printout.pageCount);
    prepareDialog(dialog, printer, m_printout);
    if (dialog.exec() == QDialog::Rejected)
        return;

    const QList<int> pages = chosenPages(printer, m_printout.pageCount);
    const bool isToFile = printer.outputFormat() == QPrinter::PdfFormat;
    const bool isSent = m_context.attempt(tr("Nothing was printed"), [&] {
        if (pages.isEmpty())
            throw Error(tr("the last page is page %1").arg(m_printout.pageCount).toStdString());
        m_context.waiter.run(tr("Printing…"), [&](const Task& task) {
            if (isToFile)
                exportFile(toPath(printer.outputFileName()),
                           pdfOf(m_printout, printer.docName(), task, pages, printer.pageLayout().pageSize()));
            else
                spool(printer, m_printout, pages, task);
        });
    });
    if (!isSent) {
        m_summary->setText(tr("Nothing was printed."));
        return;
    }

    m_context.remark(tr("%Ln page(s) were sent to %1", nullptr, asCount(pages.size()))
                         .arg(isToFile ? QDir::toNativeSeparators(printer.outputFileName()) : printer.printerName()));
    if (!isToFile && QPrinterInfo::printerInfo(printer.printerName()).state() == QPrinter::Error)
        m_context.prompts.tell(this, tr("“%1” is paused").arg(printer.printerName()),
                               {tr("The pages wait in its queue, and will print when it is resumed.")});
    accept();
}

} // namespace bingo::ui
