#include "ui/parts/platform/spooler.h"

#include "core/platform/error.h"
#include "ui/document/words.h"

#include <QLineEdit>
#include <QPrintDialog>
#include <QPrintEngine>
#include <QPrinter>
#include <QRadioButton>
#include <QScopeGuard>

#include <cups/cups.h>

#include <algorithm>

namespace bingo::ui {

namespace {

/// Where Qt's CUPS engine keeps what was chosen under Properties, as names and values in turn.
constexpr auto cupsOptionsKey = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);

QString sidesOf(QPrinter::DuplexMode duplex)
{
    if (duplex == QPrinter::DuplexNone)
        return "one-sided";
    return duplex == QPrinter::DuplexShortSide ? "two-sided-short-edge" : "two-sided-long-edge";
}

void require(bool worked)
{
    if (!worked)
        throw Error(cupsLastErrorString() != nullptr ? cupsLastErrorString()
                                                     : Words::tr("the print service did not answer").toStdString());
}

void send(const char* printer, int id, const QString& name, std::string_view pdf, const Task& task)
{
    constexpr std::size_t piece = 1 << 16;
    require(cupsStartDocument(CUPS_HTTP_DEFAULT, printer, id, qUtf8Printable(name), CUPS_FORMAT_PDF, 0) ==
            HTTP_STATUS_CONTINUE);
    // The request has to be ended whatever happens. The job does not print until it is told that no document follows.
    auto endRequest = qScopeGuard([printer] { cupsFinishDocument(CUPS_HTTP_DEFAULT, printer); });
    for (std::size_t sent = 0; sent < pdf.size(); sent += piece) {
        task.report(sent, pdf.size());
        if (cupsWriteRequestData(CUPS_HTTP_DEFAULT, pdf.data() + sent, std::min(piece, pdf.size() - sent)) !=
            HTTP_STATUS_CONTINUE)
            break;
    }
    endRequest.dismiss();
    require(cupsFinishDocument(CUPS_HTTP_DEFAULT, printer) <= IPP_STATUS_OK_CONFLICTING);
    task.report(1, 1);

    ipp_t* const request = ippNewRequest(IPP_OP_CLOSE_JOB);
    const QByteArray uri = "ipp://localhost/printers/" + QByteArray(printer).toPercentEncoding();
    ippAddString(request, IPP_TAG_OPERATION, IPP_TAG_URI, "printer-uri", nullptr, uri.constData());
    ippAddInteger(request, IPP_TAG_OPERATION, IPP_TAG_INTEGER, "job-id", id);
    ippAddString(request, IPP_TAG_OPERATION, IPP_TAG_NAME, "requesting-user-name", nullptr, cupsUser());
    ippDelete(cupsDoRequest(CUPS_HTTP_DEFAULT, request, "/"));
    require(cupsLastError() <= IPP_STATUS_OK_CONFLICTING);
}

QList<std::pair<QString, QString>> optionsOf(const QPrinter& settings)
{
    QList<std::pair<QString, QString>> options{{"media", settings.pageLayout().pageSize().key()},
                                               {"copies", QString::number(settings.copyCount())},
                                               {"Collate", settings.collateCopies() ? "True" : "False"},
                                               {"sides", sidesOf(settings.duplex())}};
    const QStringList chosen = settings.printEngine()->property(cupsOptionsKey).toStringList();
    for (qsizetype index = 0; index + 1 < chosen.size(); index += 2) {
        // The PDF holds only those pages already.
        if (chosen[index] != "page-ranges")
            options.append({chosen[index], chosen[index + 1]});
    }
    return options;
}

} // namespace

// CUPS is asked directly, since Qt hides its refusals. Nothing leaves until every page is ready.
void prepareDialog(const QPrintDialog& dialog, QPrinter& printer, const Printout& printout)
{
    // Qt 6.4 checks the printer's ranges before it has passed on those that were typed, and so refuses them all.
    if (const auto* pages = dialog.findChild<QLineEdit*>("pagesLineEdit"))
        QObject::connect(pages, &QLineEdit::textChanged, &dialog,
                         [&printer](const QString& text) { printer.setPageRanges(QPageRanges::fromString(text)); });
    // Qt 6.8 takes them off the printer again, and leaves them to CUPS.
    QObject::connect(&dialog, &QDialog::accepted, [&printer] {
        const QStringList chosen = printer.printEngine()->property(cupsOptionsKey).toStringList();
        if (const qsizetype option = chosen.indexOf("page-ranges"); option >= 0) {
            printer.setPrintRange(QPrinter::PageRange);
            printer.setPageRanges(QPageRanges::fromString(chosen.value(option + 1)));
        }
    });
    if (!printout.isOneSided)
        return;
    printer.setDuplex(QPrinter::DuplexNone);
    // The dialog shows the printer's own default whatever it is given, until one of its buttons has been clicked.
    if (auto* oneSided = dialog.findChild<QRadioButton*>("noDuplex")) {
        oneSided->setChecked(true);
        emit oneSided->clicked(true);
    }
}

void spool(QPrinter& printer, const Printout& printout, const QList<int>& pages, const Task& task)
{
    const std::string pdf =
        pdfOf(printout, printer.docName(), task.part(0, 0.9), pages, printer.pageLayout().pageSize());
    // The usual way to ask for a password would wait on a terminal that nobody sees.
    cupsSetPasswordCB2([](const char*, http_t*, const char*, const char*, void*) -> const char* { return nullptr; },
                       nullptr);
    int count = 0;
    cups_option_t* options = nullptr;
    const auto freeOptions = qScopeGuard([&] { cupsFreeOptions(count, options); });
    for (const auto& [name, value] : optionsOf(printer))
        count = cupsAddOption(qUtf8Printable(name), qUtf8Printable(value), count, &options);

    const QByteArray queue = printer.printerName().section('/', 0, 0).toUtf8();
    const int id =
        cupsCreateJob(CUPS_HTTP_DEFAULT, queue.constData(), qUtf8Printable(printer.docName()), count, options);
    require(id != 0);
    auto withdraw = qScopeGuard([&] { cupsCancelJob2(CUPS_HTTP_DEFAULT, queue.constData(), id, 0); });
    send(queue.constData(), id, printer.docName(), pdf, task.part(0.9, 1));
    withdraw.dismiss();
}

} // namespace bingo::ui
