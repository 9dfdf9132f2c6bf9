#pragma once

#include "ui/document/context.h"

#include <QDialog>

class QComboBox;
class QPlainTextEdit;

namespace bingo::ui {

/// Shows, copies and exports the reports of all games.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ReportDialog(const Context& context);

private:
    void generate();

    Context m_context;
    QComboBox* m_kind;
    QPlainTextEdit* m_view;
    QList<QPushButton*> m_buttons;
    std::string m_report;
    LatestJob m_job;
};

} // namespace bingo::ui
