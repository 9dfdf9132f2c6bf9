#pragma once

#include "core/source/output_check.h"
#include "ui/document/context.h"
#include "ui/document/latest_job.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QVBoxLayout;

namespace bingo::ui {

/// Holds someone's answers against the right ones. It is accepted when the user chooses a game to look at.
class OutputDialog : public QDialog {
    Q_OBJECT

public:
    /// The open match must have a kindOfReport().
    OutputDialog(const Context& context, const QString& output);

    [[nodiscard]] QString output() const;
    [[nodiscard]] PrizeIndex chosenGame() const { return m_chosen; }

private:
    void openFile();
    void compare();
    void showCheck(const std::shared_ptr<const OutputCheck>& check);
    [[nodiscard]] static QString verdictOn(const OutputCheck& check);

    Context m_context;
    QPlainTextEdit* m_output;
    QLabel* m_verdict;
    QLabel* m_hint;
    QVBoxLayout* m_findings;
    QWidget* m_table;
    PrizeIndex m_chosen = 0;
    LatestJob m_job;
};

} // namespace bingo::ui
