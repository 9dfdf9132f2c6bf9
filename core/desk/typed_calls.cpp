#include "core/desk/typed_calls.h"

#include "core/io/cage_calls.h"
#include "core/io/text_scanning.h"
#include "core/platform/message.h"
#include "core/text/unicode.h"

namespace bingo::desk {
namespace {

bool startsSeveralItems(std::string_view typed, const CardFormat& format)
{
    const std::string start = itemKey(typed);
    return !parseWhole(typed) && std::ranges::count_if(format.items(), [&start](const Item& item) {
                                     return itemKey(item.text).starts_with(start);
                                 }) > 1;
}

std::string explain(const EntryProblem& problem, std::string_view typed, const Cage& cage, const CallSheet& sheet)
{
    constexpr std::size_t mostQuoted = 32;
    const std::string_view found =
        unicode::validStartOf(typed.substr(problem.offset, std::min(problem.length, mostQuoted)));
    const Ball ball = problem.ball.value_or(Ball(1));
    switch (problem.kind) {
    case EntryProblem::Kind::NotANumber:
        return Message::tr("“%1” is not a number. Type 7, 1 2 3 or 1-15.", found);
    case EntryProblem::Kind::NoSuchItem:
        if (startsSeveralItems(found, cage.format))
            return Message::tr("That is the start of more than one. Type more of it.");
        return Message::tr("“%1” is not one of this deck's words.", found);
    case EntryProblem::Kind::OutOfRange:
        return Message::tr("“%1” is outside 1 to %2.", found, cage.highestBall);
    case EntryProblem::Kind::WrongLetter:
        return Message::tr("“%1” has the wrong letter: it is %2.", found,
                           cage.isLettered ? cage.name(ball) : ball.name(true));
    case EntryProblem::Kind::BackwardRange:
        return Message::tr("“%1” runs backwards. Put the lower first.", found);
    case EntryProblem::Kind::TypedTwice:
        return Message::tr("%1 is typed twice.", cage.name(ball));
    case EntryProblem::Kind::CalledBefore:
        return Message::tr("%1 was already called, on call %2.",
                           cage.format.hasSongs() ? Message::tr("That song") : cage.name(ball),
                           sheet.callOf(ball).value_or(0));
    }
    return {};
}

} // namespace

Calls readTyped(std::string_view typed, const Cage& cage, const Calls& called)
{
    const CallSheet sheet(called);
    auto parsed = parseCallsFor(cage, typed, sheet);
    if (const auto* problem = std::get_if<EntryProblem>(&parsed))
        throw EntryError(explain(*problem, typed, cage, sheet), *problem);
    return std::get<Calls>(std::move(parsed));
}

Ball readTypedBall(std::string_view typed, const Cage& cage, const Calls& called)
{
    const Calls balls = readTyped(typed, cage, called);
    if (balls.size() != 1)
        throw Error(Message::tr("Type just one call."));
    return balls.front();
}

} // namespace bingo::desk
