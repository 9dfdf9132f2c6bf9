#pragma once

#include "core/audit/inspection.h"

#include <QWidget>

class QCheckBox;
class QPlainTextEdit;
class QPushButton;

namespace bingo::ui {

/// The fewest cards to take out of the box, and what can be done with them.
class PullPanel : public QWidget {
    Q_OBJECT

public:
    explicit PullPanel(QWidget* parent = nullptr);

    [[nodiscard]] PullRules rules() const;
    /// Offers only the rules that could make a difference.
    void offerRules(bool sharedWays, bool perHolder);
    /// Null while there is none. `takenOut` are the cards of an earlier list.
    void showList(const Inspection* inspection, const IndexSet& takenOut, bool isEditable);

signals:
    void rulesChanged();
    void takeOutRequested();
    void putBackRequested();
    void replaceRequested();
    void printRequested();

private:
    QCheckBox* m_sharedWays;
    QCheckBox* m_perHolder;
    QPlainTextEdit* m_list;
    QPushButton* m_takeOut;
    QPushButton* m_putBack;
    QPushButton* m_replace;
    QPushButton* m_print;
};

} // namespace bingo::ui
