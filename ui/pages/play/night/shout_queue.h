#pragma once

#include "core/desk/shouts.h"
#include "ui/pages/page.h"

class QFrame;
class QLabel;
class QPushButton;

namespace bingo::ui {

class DeskActions;

/// How many phones there are, and the first of their presses of Bingo!, each with its verdict.
class ShoutQueue : public QWidget {
    Q_OBJECT

public:
    ShoutQueue(const PageContext& context, DeskActions& desk, QWidget* parent = nullptr);

    /// Also for when the window's height has changed.
    void refresh();

signals:
    /// Whether any waits.
    void occupied(bool isOccupied);

private:
    struct Row {
        QFrame* frame;
        QLabel* who;
        QLabel* verdict;
        QPushButton* check;
    };

    [[nodiscard]] Row makeRow(std::size_t place);
    void offerMore(const SeatToken& seat, QWidget* button);

    Document& m_document;
    PhoneControl& m_phones;
    DeskActions& m_desk;
    QPushButton* m_count;
    QLabel* m_heading;
    std::vector<Row> m_rows;
    QLabel* m_others;
    std::vector<desk::WaitingShout> m_queue;
};

} // namespace bingo::ui
