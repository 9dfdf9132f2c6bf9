#include "ui/pages/play/room/room_control.h"

#include "ui/document/document.h"
#include "ui/document/settings.h"
#include "ui/pages/play/room/nicknames.h"

namespace bingo::ui {

RoomControl::RoomControl(const Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_page(currentPage())
    , m_hasLightLook(settings::hasLightFlashboard.get())
{
    reloadNicknames();
    connect(&document, &Document::deskChanged, this, [this](Document::Cause cause) {
        const RoomPage before = std::exchange(m_page, currentPage());
        if (before == m_page)
            return;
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

RoomPage RoomControl::currentPage() const
{
    const Match& match = m_document.match();
    const PrizeIndex live = m_document.liveIndex();
    if (match.prize(live).pattern() != nullptr)
        return roomPageOf(match, live);
    // Outside a night, the room follows a replay.
    const auto state = m_document.isNight() ? std::make_shared<const GameState>(match, live) : m_document.state();
    return roomPageOf(match, live, state.get());
}

} // namespace bingo::ui
