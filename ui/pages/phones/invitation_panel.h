#pragma once

#include "core/platform/network.h"
#include "ui/pages/page.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace bingo::ui {

class QrView;

/// The top of the Phones page: while they are off the choice of a network, and then the way in.
class InvitationPanel : public QWidget {
    Q_OBJECT

public:
    explicit InvitationPanel(const PageContext& context, QWidget* parent = nullptr);

    [[nodiscard]] QWidget* firstFocus() const;

    /// Starts at once if there is just one network, and otherwise lists them.
    void offerNetworks();

signals:
    void helpToggled(bool isWanted);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QWidget* makeOffPart();
    [[nodiscard]] QWidget* makeOnPart(const PageContext& context);
    void listNetworks();
    void refresh();

    const Document& m_document;
    PhoneControl& m_phones;
    std::vector<platform::Network> m_networks;
    QComboBox* m_network;
    QLabel* m_networkNote;
    QPushButton* m_start;
    QrView* m_code;
    QLabel* m_address;
    QLabel* m_board;
    QLabel* m_reach;
    QLineEdit* m_wifi;
    QLabel* m_count;
    QPushButton* m_showRoom;
    QWidget* m_off;
    QWidget* m_on;
};

} // namespace bingo::ui
