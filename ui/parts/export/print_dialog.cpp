#include "ui/parts/export/print_dialog.h"

#include "core/edit/book_edits.h"
#include "core/words/paper.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/parts/designs/design_dialog.h"
#include "ui/parts/export/book_choices.h"
#include "ui/parts/export/card_choices.h"
#include "ui/parts/export/guest_files.h"
#include "ui/parts/paper/item_sheets.h"
#include "ui/parts/paper/page_preview.h"
#include "ui/parts/paper/report_pages.h"
#include "ui/parts/platform/spooler.h"
#include "ui/toolkit/widgets/controls.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>
#include <QSpinBox>

namespace bingo::ui {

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
                         const QString& wanted, std::optional<Invitation> invitation)
    : QDialog(context.window)
    , m_context(context.within(this))
    , m_sources(std::move(reports))
    , m_invitation(std::move(invitation))
    , m_subject(makeComboBox("subject", {tr("Cards"), tr("A call sheet for this game")}))
    , m_title(makeLineEdit("title", tr("Optional")))

    , m_paper(makeComboBox("paper", {tr("A4"), tr("Letter")}))
    , m_design(makeButton("design", tr("Design…")))
    , m_summary(makeLabel("summary"))
    , m_preview(new PagePreview("pagePreview"))
    , m_page(makeSpinBox("page", 1, 1, 1))
    , m_print(makeButton("print", tr("&Print…")))
    , m_pdf(makeButton("exportPdf", tr("Sav&e as PDF…")))
    , m_guests(makeButton("saveForGuests", tr("For G&uests…")))
    , m_csv(makeButton("exportCsv", tr("Save as &Table…")))
{
    setWindowTitle(tr("Print"));
    const Deck& deck = context.document.deck();

    m_subject->setCurrentIndex(deck.onPaper().empty() && !context.document.match().wordGame() ? 1 : 0);
    m_title->setText(toQString(context.document.match().event().title));
    if (deck.format().hasItems()) {
        m_subject->setItemText(1, tr("The caller's sheet"));
        m_subject->addItem(deck.format().hasSongs() ? tr("The playing order") : tr("Slips to draw from a hat"));
        if (wanted == playingOrder)
            m_subject->setCurrentIndex(2);
    }
    if (m_invitation)
        m_subject->addItem(tr("A sign for phones"), sign);
    if (wanted == sign)
        m_subject->setCurrentIndex(m_subject->count() - 1);
    for (const ReportSource& source : m_sources) {
        m_subject->addItem(source.title);
        if (source.name == wanted)
            m_subject->setCurrentIndex(m_subject->count() - 1);
    }

    m_paper->setCurrentIndex(usualPaper().id() == QPageSize::Letter ? 1 : 0);
    m_page->setPrefix(tr("Page "));
    m_page->setAccessibleName(tr("Page on show"));

    QDialogButtonBox* buttons = makeCloseButton(this);
    for (QPushButton* button : {m_print, m_pdf, m_guests, m_csv})
        buttons->addButton(button, QDialogButtonBox::AcceptRole);
    m_print->setDefault(true);

    auto* layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addLayout(m_form = makeForm(cards), 0, 0);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(m_page, 1, 1, Qt::AlignHCenter);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(0, 9);
    layout->setColumnStretch(1, 11);
    layout->setRowStretch(0, 1);
    resizeInLines(this, 50, 32);

    connect(m_page, &QSpinBox::valueChanged, this, [this](int page) { m_preview->showPage(page - 1); });
    // A cell that was being typed in takes its text only as this dialog takes the keyboard.
    connect(&context.document, &Document::logged, this, &PrintDialog::refresh);
    connect(m_design, &QPushButton::clicked, this, &PrintDialog::chooseDesign);
    connect(m_guests, &QPushButton::clicked, this, &PrintDialog::exportForGuests);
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

    if (m_context.document.deck().binding() != nullptr) {
        m_subject->setItemText(0, tr("Books"));
        m_page->setPrefix(tr("Sheet "));
        m_books = new BookChoices(m_context.document.match(), cards, *form);
        connect(m_books, &BookChoices::changed, this, &PrintDialog::refresh);
    } else {
        m_cards = new CardChoices(m_context.document, cards, *form);
        connect(m_cards, &CardChoices::changed, this, &PrintDialog::refresh);
    }
    form->addRow(tr("Pape&r"), m_paper);
    form->addRow(QString(), m_design);
    form->addRow(m_summary);
    for (const QComboBox* box : {m_subject, m_paper})
        connect(box, &QComboBox::currentIndexChanged, this, &PrintDialog::refresh);
    connect(m_title, &QLineEdit::textChanged, this, &PrintDialog::refresh);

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

bool PrintDialog::printsPlayingOrder() const
{
    return m_subject->currentIndex() == 2 && m_context.document.deck().format().hasSongs();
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
    if (m_invitation && m_subject->currentData() == sign)
        return phoneSign(*m_invitation, title, paper);
    const CardFormat& format = document.deck().format();
    if (printsPlayingOrder())
        return playingOrderSheets(document.match(), title, paper);
    if (m_subject->currentIndex() == 2)
        return slipSheets(format, paper);
    if (!printsCards() && format.hasItems())
        return callersSheet(format, title, paper);
    if (!printsCards())
        return callSheet(document.match(), document.gameIndex(), title, paper);

    if (m_books != nullptr)
        return bookSheets(document.match(), m_books->options(titledEvent()), paper);
    return cardSheets(m_cards->rounds(), m_cards->options(titledEvent()), paper);
}

Event PrintDialog::titledEvent() const
{
    Event event = m_context.document.match().event();
    event.title = m_title->text().simplified().toStdString();
    return event;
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
    if (!m_printout.warning.isEmpty())
        m_summary->setText(m_summary->text() + '\n' + m_printout.warning);
    setTone(m_summary, m_printout.pageCount > 0 && m_printout.warning.isEmpty() ? Tone::Quiet : Tone::Problem);
    if (m_books != nullptr)
        m_books->setVisible(printsCards());
    else
        m_cards->setVisible(printsCards());
    m_form->setRowVisible(m_design, printsCards() && m_context.document.isEditable());
    m_guests->setVisible(printsCards());
    for (QPushButton* button : {m_print, m_pdf, m_guests})
        button->setEnabled(m_printout.pageCount > 0);
    m_csv->setVisible(chosenReport() != nullptr);
    m_page->setMaximum(std::max(1, m_printout.pageCount));
    m_preview->setPrintout(m_printout);
}

void PrintDialog::chooseDesign()
{
    const Event before = m_context.document.match().event();
    DesignDialog::run(m_context);
    const Event& after = m_context.document.match().event();
    if (after.title != before.title)
        m_title->setText(toQString(after.title));
    if (m_cards != nullptr && after.design != before.design)
        m_cards->followDesign();
    refresh();
}

void PrintDialog::exportForGuests()
{
    m_context.attempt(tr("No file was saved"), [this] {
        const Match& match = m_context.document.match();
        if (m_books != nullptr) {
            const BookSheetOptions books = m_books->options(titledEvent());
            saveForGuests(m_context, guestsOfBooks(match, books.books, books.pages), booksOf(match).cage(),
                          books.event);
        } else if (const auto rounds = m_cards->rounds();
                   saveForGuests(m_context, guestsOf(match, rounds), rounds.front().deck().cage(), titledEvent())) {
            notePrinted(m_printout.allPages());
        }
    });
}

void PrintDialog::notePrinted(const QList<int>& pages) const
{
    if (printsCards() && m_cards != nullptr)
        m_cards->notePrinted(pages);
    else if (printsPlayingOrder())
        ui::notePrinted(m_context.document, edits::markOrdersPrinted(m_context.document.match()));
}

void PrintDialog::exportPdf()
{
    const ReportSource* source = chosenReport();
    const QString name = printsCards() && m_books != nullptr
                             ? m_books->fileName()
                             : joined({source == nullptr ? asFileName(m_title->text()) : QString(),
                                       m_subject->currentText(), printsCards() ? m_cards->part() : QString()},
                                      " - ");
    std::map<QString, Context::Content> otherwise;
    if (source != nullptr)
        otherwise["csv"] = [source](const Task& task) { return csvFileOf(*source, task); };
    const auto pdf = [this, title = documentName()](const Task& task) { return pdfOf(m_printout, title, task); };
    if (m_context.exportToFile(tr("Save as PDF"), name + ".pdf", tr("PDF (*.pdf)"), pdf, otherwise)) {
        notePrinted(m_printout.allPages());
        showDone(tr("Done: the file has been saved."));
    }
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

    notePrinted(pages);
    m_context.remark(tr("%Ln page(s) were sent to %1", nullptr, asCount(pages.size()))
                         .arg(isToFile ? QDir::toNativeSeparators(printer.outputFileName()) : printer.printerName()));
    if (!isToFile && QPrinterInfo::printerInfo(printer.printerName()).state() == QPrinter::Error)
        m_context.prompts.tell(this, tr("“%1” is paused").arg(printer.printerName()),
                               {tr("The pages wait in its queue, and will print when it is resumed.")});
    accept();
}

} // namespace bingo::ui
