#include "ui/pages/play/room/room_control.h"

#include "ui/document/document.h"
#include "ui/document/settings.h"
#include "ui/pages/play/room/nicknames.h"

namespace bingo::ui {

RoomControl::RoomControl(const Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_page(document.roomPage())
    , m_hasLightLook(settings::hasLightFlashboard.get())
{
    reloadNicknames();
    connect(&document, &Document::deskChanged, this, [this](Document::Cause cause) {
        const RoomPage before = std::exchange(m_page, m_document.roomPage());
        if (before == m_page)
            return;
        m_isInviting = m_isInviting && cause != Document::Cause::Step;
        emit changed();
        if (const std::vector<RoomEvent> events = eventsBetween(before, m_page);
            cause == Document::Cause::Step && !events.empty())
            emit happened(events);
    });
}

void RoomControl::setLightLook(bool isLight)
{
    m_hasLightLook = isLight;
    settings::hasLightFlashboard.set(isLight);
    emit changed();
}

QString RoomControl::nicknameOf(Ball ball) const
{
    return m_page.cage.format.grid().hasBlanks() ? m_nicknames.value(ball.number() - 1) : QString();
}

void RoomControl::reloadNicknames()
{
    m_nicknames = settings::usesNicknames.get() ? nicknames::load() : QStringList();
    emit changed();
}

const Invitation* RoomControl::invitationOnShow() const
{
    return m_invitation && (m_isInviting || m_page.screen == Screen::Welcome) ? &*m_invitation : nullptr;
}

void RoomControl::setInvitation(std::optional<Invitation> invitation)
{
    m_invitation = std::move(invitation);
    emit changed();
}

void RoomControl::setInviting(bool isInviting)
{
    if (std::exchange(m_isInviting, isInviting) != isInviting)
        emit changed();
}

} // namespace bingo::ui
