#pragma once

#include "ui/document/context.h"

class QMenu;

namespace bingo::ui {

/// The commands that take something out of a match: other formats, reports and the log.
class ExportActions : public ActionGroup {
    Q_OBJECT

public:
    explicit ExportActions(const Context& context);

    void fillMenu(QMenu& menu) const;

private:
    QList<QAction*> m_formats;
    QAction* m_report;
    QAction* m_log;
};

} // namespace bingo::ui
