#pragma once

#include "ui/pages/page.h"

namespace bingo::ui {

class InvitationPanel;

/// Switching the phones on, the way in, and who has come in. Their claims are on the Play page.
class PhonesPage : public Page {
    Q_OBJECT

public:
    explicit PhonesPage(const PageContext& context, QWidget* parent = nullptr);

    void addCommands(const CommandPlaces& places) override;
    [[nodiscard]] bool isInUse() const override;
    [[nodiscard]] QWidget* sidePanel() const override { return m_side; }
    [[nodiscard]] QWidget* firstFocus() const override;
    [[nodiscard]] bool hasNarrowSide() const override { return true; }

private:
    [[nodiscard]] static QWidget* makeHelp();

    PhoneControl& m_phones;
    InvitationPanel* m_invitation;
    QWidget* m_side;
    QAction* m_command;
};

} // namespace bingo::ui
