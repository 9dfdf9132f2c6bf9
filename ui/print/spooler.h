#pragma once

#include "core/model/task.h"

#include <QList>
#include <QString>

#include <string_view>

class QPrinter;

namespace bingo::ui {

/// What the user chose in the system's print dialog.
struct PrintJob {
    PrintJob(const QPrinter& settings, int pageCount);

    QString printer;
    QString name;
    /// From 0, in the order in which they are printed.
    QList<int> pages;
    QList<std::pair<QString, QString>> options;
};

/// Hands a finished PDF to CUPS. Qt's own way sends a cancelled run as far as it got, and hides a refusal.
/// Throws an Error with the server's reason, or Cancelled; nothing is printed then.
void spool(const PrintJob& job, std::string_view pdf, const Task& task);

} // namespace bingo::ui
