#include "ui/parts/platform/spooler.h"

#include "core/platform/error.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPrinter>
#include <QScopeGuard>

#include <private/qprintengine_win_p.h>

namespace bingo::ui {

void prepareDialog(const QPrintDialog& /*dialog*/, QPrinter& printer, const Printout& printout)
{
    if (printout.isOneSided)
        printer.setDuplex(QPrinter::DuplexNone);
}

void spool(QPrinter& printer, const Printout& printout, const QList<int>& pages, const Task& task)
{
    const auto require = [](bool worked) {
        if (!worked)
            throw Error(
                QCoreApplication::translate("Spooler", "Windows did not pass the pages to the printer").toStdString());
    };
    // A printout brings its own margins.
    printer.setFullPage(true);
    QPainter painter;
    require(painter.begin(&printer));
    // QPrinter::abort() does nothing on Windows, and only its private engine knows the device.
    auto withdraw =
        qScopeGuard([&printer] { AbortDoc(static_cast<QWin32PrintEngine*>(printer.printEngine())->getDC()); });
    for (qsizetype done = 0; done < pages.size(); ++done) {
        task.report(done, pages.size());
        require(done == 0 || printer.newPage());
        printout.print(painter, printer.paperRect(QPrinter::DevicePixel), pages[done]);
    }
    withdraw.dismiss();
    require(painter.end());
}

} // namespace bingo::ui
