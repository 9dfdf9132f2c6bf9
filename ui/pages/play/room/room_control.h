#pragma once

#include "core/desk/room_events.h"
#include "ui/pages/play/room/room_look.h"
#include "ui/parts/paper/invitation.h"

#include <QObject>
#include <QStringList>

namespace bingo::ui {

class Document;

/// The room of the open match. The flashboard, its preview, the voice and timed calling all follow this.
class RoomControl : public QObject {
    Q_OBJECT

public:
    RoomControl(const Document& document, QObject* parent);

    [[nodiscard]] const RoomPage& page() const { return m_page; }

    [[nodiscard]] bool hasLightLook() const { return m_hasLightLook; }
    void setLightLook(bool isLight);
    [[nodiscard]] RoomLook look() const { return RoomLook::of(m_page.event.design, m_hasLightLook); }

    /// Empty unless it is a 90-ball game, and the user wants them.
    [[nodiscard]] QString nicknameOf(Ball ball) const;
    void reloadNicknames();

    /// While phones are on, the welcome screen is their invitation. Otherwise null.
    [[nodiscard]] const Invitation* invitationOnShow() const;
    void setInvitation(std::optional<Invitation> invitation);
    /// It then takes the place of any screen, until the caller's next step.
    void setInviting(bool isInviting);

signals:
    void changed();
    /// After changed().
    void happened(const std::vector<bingo::RoomEvent>& events);

private:
    const Document& m_document;
    RoomPage m_page;
    QStringList m_nicknames;
    bool m_hasLightLook;
    std::optional<Invitation> m_invitation;
    bool m_isInviting = false;
};

} // namespace bingo::ui
