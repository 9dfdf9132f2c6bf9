#pragma once

#include "core/audit/inspection.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace bingo::ui {

/// The fewest cards to take out of the box, and what can be done with them.
class PullPanel : public QWidget {
    Q_OBJECT

public:
    explicit PullPanel(QWidget* parent = nullptr);

    /// Offers only the rules that could make a difference.
    void showRules(PullRules chosen, PullRules offered);

    /// Null while there is none.
    void showList(const Inspection* inspection, bool isEditable);

signals:
    void rulesChanged(bingo::PullRules rules);
    void takeOutRequested();
    void putBackRequested();
    void replaceRequested();
    void printRequested();

private:
    QLabel* m_heading;
    QCheckBox* m_sharedWays;
    QCheckBox* m_perHolder;
    QPlainTextEdit* m_list;
    QPushButton* m_takeOut;
    QPushButton* m_putBack;
    QPushButton* m_replace;
    QPushButton* m_print;
};

} // namespace bingo::ui
