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

    [[nodiscard]] QAction* printAction() const { return m_print; }
    /// Starts from these cards of the deck on show.
    void print(const IndexSet& cards) const;

private:
    QList<QAction*> m_formats;
    QAction* m_report;
    QAction* m_log;
    QAction* m_print;
};

} // namespace bingo::ui
