#pragma once

#include "ui/document/context.h"
#include "ui/parts/export/report_dialog.h"
#include "ui/parts/export/report_source.h"
#include "ui/parts/paper/invitation.h"

class QMenu;

namespace bingo::ui {

/// The commands that take something out of a match: other formats, reports and the log.
class ExportActions : public ActionGroup {
    Q_OBJECT

public:
    explicit ExportActions(const Context& context);

    void fillMenu(QMenu& menu) const;

    [[nodiscard]] QAction* printAction() const { return m_print; }
    [[nodiscard]] QAction* designAction() const { return m_design; }
    using Reports = std::function<std::vector<ReportSource>()>;
    /// Those that can be printed besides the results.
    void offerReports(Reports reports) { m_reports = std::move(reports); }
    /// Nothing while phones are off.
    void offerSign(std::optional<Invitation> invitation) { m_invitation = std::move(invitation); }
    /// The name of the one that Print starts on; empty for the cards.
    void setUsualReport(const QString& name) { m_usualReport = name; }

    /// Starts from these cards of the deck on show.
    void printCards(const IndexSet& cards) const;
    void printReport(const QString& name) const;
    void showClassicReport(ReportDialog::Kind kind) const;

private:
    void exportCards() const;
    void print(const IndexSet& cards, const QString& report) const;

    Reports m_reports;
    std::optional<Invitation> m_invitation;
    QString m_usualReport;
    QList<QAction*> m_formats;
    QAction* m_report;
    QAction* m_log;
    QAction* m_design;
    QAction* m_print;
};

} // namespace bingo::ui
