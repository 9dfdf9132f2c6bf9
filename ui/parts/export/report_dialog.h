#pragma once

#include "ui/document/context.h"

#include <QDialog>

class QComboBox;
class QPlainTextEdit;

namespace bingo::ui {

/// Shows, copies and exports the plain-text reports of all games.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Results, EquivalentCards, Night, NightCsv };

    ReportDialog(const Context& context, Kind kind);

    [[nodiscard]] static Kind likeliestKind(const Match& match);

private:
    [[nodiscard]] Kind kind() const;
    void generate();
    void save() const;

    Context m_context;
    QComboBox* m_kind;
    QPlainTextEdit* m_view;
    QList<QPushButton*> m_buttons;
    std::string m_report;
    LatestJob m_job;
};

} // namespace bingo::ui
