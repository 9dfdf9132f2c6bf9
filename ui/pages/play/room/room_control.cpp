#include "ui/pages/play/room/room_control.h"

#include "core/night/live.h"
#include "ui/document/document.h"
#include "ui/document/settings.h"
#include "ui/pages/play/room/nicknames.h"

#include <QScopedValueRollback>

namespace bingo::ui {

RoomControl::RoomControl(Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_room(document.match(), document.liveIndex())
    , m_hasLightLook(settings::hasLightFlashboard.get())
{
    reloadNicknames();
    connect(&document, &Document::logged, this, [this](const LogEntry& entry) {
        const PrizeId before = view().game.id;
        follow();
        if (entry.kind == LogKind::Redo && view().game.id != before) {
            resumeInterval();
            announce({});
        }
    });
    connect(&document, &Document::gameSwitched, this, [this] {
        if (!m_document.isNight())
            follow();
    });
    connect(&document, &Document::stateChanged, this, [this] {
        // An edit is announced once it is logged. A replay is not logged.
        if (std::exchange(m_isReplaying, m_document.isReplaying()) || m_isReplaying)
            announce({});
    });
    connect(&document, &Document::replaced, this, [this] {
        m_room = Room(m_document.match(), m_document.liveIndex());
        resumeInterval();
        announce({});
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
    return view().cage.format.grid().hasBlanks() ? m_nicknames.value(ball.number() - 1) : QString();
}

void RoomControl::reloadNicknames()
{
    m_nicknames = settings::usesNicknames.get() ? nicknames::load() : QStringList();
    emit changed();
}

void RoomControl::showAnswer()
{
    announce(m_room.showAnswer());
}

void RoomControl::show(Screen screen)
{
    if (view().isChecking)
        endCheck();
    announce(m_room.show(screen, m_document.match(), m_document.liveIndex()));
}

void RoomControl::startInterval(std::chrono::minutes length)
{
    m_room.endIntervalAt(Room::Clock::now() + length);
    show(Screen::Interval);
}

void RoomControl::check(std::optional<RoomClaim> claim)
{
    announce(m_room.check(std::move(claim)));
}

void RoomControl::endCheck()
{
    announce(m_room.endCheck(m_document.match(), m_document.liveIndex()));
}

bool RoomControl::startIntervalAfter(const std::function<bool()>& step, std::chrono::minutes length)
{
    const bool isMade = [&] {
        const QScopedValueRollback hush(m_isHushed, true);
        return step();
    }();
    if (isMade)
        startInterval(length);
    return isMade;
}

/// An interval began with the last step of the log, so it outlasts a restart.
void RoomControl::resumeInterval()
{
    const Log& log = m_document.session().log();
    const std::chrono::minutes length(minutesOfIntervalBefore(m_document.match(), m_document.liveIndex()));
    if (!m_document.isNight() || log.empty() || length.count() == 0)
        return;
    if (const auto left = log.back().time + length - std::chrono::system_clock::now();
        left.count() > 0 && left <= length) {
        m_room.endIntervalAt(Room::Clock::now() + left);
        m_room.show(Screen::Interval, m_document.match(), m_document.liveIndex());
    }
}

void RoomControl::follow()
{
    announce(m_room.follow(m_document.match(), m_document.liveIndex()));
}

/// Outside a night, the room follows a replay.
std::optional<RoomScores> RoomControl::liveScores() const
{
    const PrizeIndex live = m_document.liveIndex();
    if (m_document.match().prize(live).pattern() != nullptr)
        return std::nullopt;
    return RoomScores::of(m_document.isNight() ? *m_document.stateOf(live) : *m_document.state());
}

void RoomControl::announce(const RoomEvents& events)
{
    if (m_isHushed)
        return;
    m_room.showScores(liveScores());
    if (m_announced != view()) {
        m_announced = view();
        emit changed();
    }
    if (!events.empty())
        emit happened(events);
}

} // namespace bingo::ui
