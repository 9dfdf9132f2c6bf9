#pragma once

#include "ui/pages/page.h"

class QPushButton;
class QTableView;

namespace bingo::ui {

class SeatsModel;

/// Everybody who has cards on a phone, and what the caller can do about each.
class SeatsPanel : public QWidget {
    Q_OBJECT

public:
    explicit SeatsPanel(const PageContext& context, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] std::optional<SeatToken> selected() const;
    void refresh();
    void updateButtons();
    void toggle(Seat::Standing standing);
    void showLink();

    const Document& m_document;
    PhoneControl& m_phones;
    SeatsModel* m_model;
    QTableView* m_table;
    QPushButton* m_link;
    QPushButton* m_rename;
    QPushButton* m_mute;
    QPushButton* m_remove;
};

} // namespace bingo::ui
