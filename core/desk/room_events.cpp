#include "core/desk/room_events.h"

#include "core/night/words.h"
#include "core/platform/message.h"

namespace bingo {
namespace {

using Kind = RoomEvent::Kind;

std::string sentences(std::string text)
{
    for (const std::string_view gap : {"\n", " · "}) {
        for (std::size_t at = text.find(gap); at != std::string::npos; at = text.find(gap, at))
            text.replace(at, gap.size(), ". ");
    }
    return text + '.';
}

std::size_t callTotal(const RoomPage& page)
{
    return page.calls.size() + page.hiddenCount;
}

bool isRejected(const RoomPage& page)
{
    return page.claim && page.claim->decision == ShownClaim::Decision::Rejected;
}

std::optional<RoomEvent> startIn(const RoomPage& before, const RoomPage& after)
{
    const bool wasAhead = before.screen != Screen::Game && !before.upcoming.empty() && callTotal(after) == 0;
    const bool isBusy = after.claim || !after.winners.empty() || after.noticeKind == RoomPage::Notice::Check;
    if (after.screen != Screen::Game || isBusy || (before.stage == after.stage && !wasAhead))
        return std::nullopt;
    if (after.noticeKind == RoomPage::Notice::KeepMarks)
        return RoomEvent{Kind::Other, sentences(after.notice.heading + '\n' + after.notice.text)};
    const std::string stakes = after.prizes.empty() ? after.stakes : Message::tr("All prizes are open");
    return RoomEvent{Kind::Other, sentences(words::joined({after.title, stakes}, "\n"))};
}

std::optional<RoomEvent> callIn(const RoomPage& before, const RoomPage& after)
{
    const bool isNotice =
        after.noticeKind == RoomPage::Notice::Correction || after.noticeKind == RoomPage::Notice::WildNumbers;
    if (isNotice) {
        const bool isNews = before.notice != after.notice && before.game == after.game &&
                            (before.calls != after.calls || before.clue != after.clue);
        return isNews
                   ? std::optional(RoomEvent{Kind::Other, sentences(after.notice.heading + '\n' + after.notice.text)})
                   : std::nullopt;
    }
    if (before.game != after.game)
        return std::nullopt;
    if (callTotal(after) <= callTotal(before)) {
        const bool isRevealed =
            !before.clue.empty() && after.clue.empty() && after.calls.size() > before.calls.size() && !after.claim;
        return isRevealed ? std::optional(RoomEvent{Kind::AnswerShown, after.items.back().text}) : std::nullopt;
    }
    if (after.hasItems)
        return RoomEvent{Kind::Called, after.clue.empty() ? after.items.back().text : after.clue};
    return RoomEvent{Kind::Called, {}, {after.calls.begin() + std::ssize(before.calls), after.calls.end()}};
}

} // namespace

std::vector<RoomEvent> eventsBetween(const RoomPage& before, const RoomPage& after)
{
    std::vector<RoomEvent> events;
    for (const auto& event : {startIn(before, after), callIn(before, after)}) {
        if (event)
            events.push_back(*event);
    }
    if (isRejected(after) && !isRejected(before))
        events.push_back({Kind::Other, Message::tr("That is not a win. Keep your marks.")});
    // Winners come back after a false claim, or a glance at another screen, and are no news then.
    if (!after.winners.empty() && after.winners != before.winners && after.winsTold > before.winsTold)
        events.push_back({Kind::Other, after.winners.heading + ' ' + sentences(after.winners.text)});
    return events;
}

} // namespace bingo
