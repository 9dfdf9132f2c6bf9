#pragma once

#include "ui/pages/page.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace bingo::ui {

/// Who may join, with how many cards, and the house's options for phones.
class JoiningPanel : public QWidget {
    Q_OBJECT

public:
    explicit JoiningPanel(const PageContext& context, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    [[nodiscard]] QString wayIn() const;
    [[nodiscard]] QString room() const;

    Document& m_document;
    PhoneControl& m_phones;
    QLabel* m_wayIn;
    QCheckBox* m_open;
    QLabel* m_room;
    QPushButton* m_more;
    QLabel* m_paper;
    QPushButton* m_noPaper;
    QWidget* m_cardsRow;
    QSpinBox* m_cardsEach;
    QCheckBox* m_marksItself;
    QPushButton* m_stop;
};

} // namespace bingo::ui
