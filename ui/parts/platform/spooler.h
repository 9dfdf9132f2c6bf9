#pragma once

#include "ui/parts/paper/printout.h"

class QPrintDialog;
class QPrinter;

namespace bingo::ui {

/// Before the system's print dialog is shown. It offers one side for what must not be printed on both.
void prepareDialog(const QPrintDialog& dialog, QPrinter& printer, const Printout& printout);

/// Sends `pages`, which count from 0, as the system's print dialog has set `printer` up. Qt's own way sends a cancelled
/// run as far as it got. Throws an Error with the system's reason, or Cancelled; nothing is printed then.
void spool(QPrinter& printer, const Printout& printout, const QList<int>& pages, const Task& task);

} // namespace bingo::ui
