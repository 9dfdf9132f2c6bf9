#include "core/desk/prompt.h"

#include "core/desk/check_prompt.h"
#include "core/desk/room_words.h"
#include "core/desk/shouts.h"
#include "core/door/sales.h"
#include "core/model/counts.h"
#include "core/model/game_number.h"
#include "core/model/life.h"
#include "core/night/live.h"
#include "core/night/prizes.h"
#include "core/night/words.h"
#include "core/platform/message.h"
#include "core/text/unicode.h"
#include "core/words/paper.h"

namespace bingo::desk {
namespace {

using Mood = Prompt::Mood;

/// The first two answers have the keys that decide a claim, and no digit is any, so a ball that is typed blind answers
/// nothing.
Prompt promptAsking(const Question& question, bool isForAName)
{
    Prompt prompt{Message::tr("Question"), question.text, question.detail, Mood::Alarm,
                  isForAName ? Prompt::Entry::Claim : Prompt::Entry::Nothing};
    for (const auto& [id, label] : question.choices) {
        constexpr std::array keys{Key::Enter, Key::Reject};
        prompt.steps.push_back(
            {prompt.steps.size() < keys.size() ? keys.at(prompt.steps.size()) : Key::None, label, Answer{id}});
    }
    prompt.steps.push_back({Key::Escape, Message::tr("Cancel"), Answer{std::string(Question::cancel)}});
    return prompt;
}

Prompt promptLooking(const Match& match, PrizeIndex shown, PrizeIndex live)
{
    return {
        Message::tr("Looking"),
        Message::tr("Looking at game %1", GameNumber(match, shown).text()),
        Message::tr(match.prize(live).finished ? Message::mark("Game %1 was the last to be played.")
                                               : Message::mark("Calls go to game %1, which is live."),
                    GameNumber(match, live).text()),
        Mood::Aside,
        Prompt::Entry::Calls,
        {{Key::MakeLive, Message::tr("Make live"), MakeLive{shown}}, {Key::Enter, Message::tr("Back"), LookAtLive()}}};
}

std::string whatIsNext(const Match& match, PrizeIndex game)
{
    return Message::tr("Next: %1 · %2", words::title(match, game), words::stakes(match, game));
}

/// For a stage that is played out, or that the caller may leave.
Prompt::Step stepOn(Key key, const Match& match, PrizeIndex live)
{
    const auto next = gameAfter(match, live);
    if (!next)
        return {key, match.wordGame() ? Message::tr("End the games") : Message::tr("End the night"), Next()};
    if (match.stageOf(live).intervalMinutes > 0 && !match.desk().is<phase::Interval>())
        return {key, Message::tr("Interval"), Next()};
    return {key, match.positionOf(live).ofGame.contains(*next) ? Message::tr("Next stage") : Message::tr("Next game"),
            Next()};
}

void offerToGoOn(Prompt& prompt, const Match& match, PrizeIndex live)
{
    const auto next = gameAfter(match, live);
    if (!next)
        prompt.detail = Message::tr("It was the last game.");
    else if (match.positionOf(live).ofGame.contains(*next))
        prompt.detail =
            Message::tr("Next: %1. Marks stay, and winning cards play on.", words::goal(match.prize(*next).goal));
    else
        prompt.detail = Message::tr(roundOnCardsOf(match, *next) == roundOnCardsOf(match, live)
                                        ? Message::mark("Next: %1 · %2. All cards start clean.")
                                        : Message::mark("Next: %1 · %2. Everyone takes their next card."),
                                    words::title(match, *next), words::goal(match.prize(*next).goal));
    prompt.steps.push_back(stepOn(Key::Enter, match, live));
}

Prompt promptTicking(NumberSet ticked, const Match& match, PrizeIndex live)
{
    constexpr int mostNamed = 12;
    const Cage cage = match.cageOf(live);
    Calls missing;
    for (int number = 1; number <= cage.highestBall; ++number) {
        if (!ticked.contains(Ball(number)))
            missing.emplace_back(number);
    }
    Prompt prompt{Message::tr("Checking the balls"), Message::tr("%1 of %2 found", ticked.size(), cage.highestBall),
                  Message::tr("Type or click each ball as you put it in. A second click unticks it."), Mood::Aside};
    if (missing.empty())
        std::tie(prompt.text, prompt.mood) =
            std::pair(Message::tr("All %1 balls are there", cage.highestBall), Mood::Win);
    else if (missing.size() <= mostNamed)
        prompt.text = Message::tr("Not found yet: %1", words::balls(missing, cage));
    prompt.steps = {{Key::Escape, Message::tr("Done"), CarryOn()}};
    return prompt;
}

Prompt promptIn(const phase::Welcome& welcome, const Match& match, PrizeIndex live)
{
    if (welcome.ticked)
        return promptTicking(*welcome.ticked, match, live);

    Prompt prompt{Message::tr("Welcome"), Message::tr("The room does not see the game yet"),
                  words::joined({whatIsNext(match, live), words::snowballTonight(match)}, ". ")};

    if (match.houseRules().usesCage && !hasPlay(match))
        prompt.steps.push_back({Key::None, Message::tr("Check the balls"), CheckCage()});
    prompt.steps.push_back({Key::Enter, Message::tr("Start"), CarryOn()});
    return prompt;
}

void offerSongs(Prompt& prompt, const Match& match, PrizeIndex live)
{
    const Calls& calls = match.gameOf(live).calls;
    const NumberSet hidden = match.desk().hidden;
    const bool hidesLatest = !calls.empty() && hidden.contains(calls.back());
    prompt.detail = hidesLatest ? Message::tr("Put it on. The room sees its name only when you show it.")
                                : Message::tr("Songs come in the playing order.");
    // In this order, no button that shows a song moves to where the user has just clicked.
    if (hidesLatest)
        prompt.steps.push_back({Key::Enter, Message::tr("Show the song"), ShowAnswer()});
    else if (!hidden.empty())
        prompt.steps.insert(prompt.steps.begin(), {Key::None, Message::tr("Show the earlier songs"), ShowAnswer()});
    // Never on Enter, which pressed twice would show the song at once.
    if (!match.houseRules().usesCage && ballsToDraw(match, live) > 0)
        prompt.steps.push_back({Key::Draw, Message::tr("Next song"), Draw()});
}

Prompt promptIn(const phase::Calling& /*calling*/, const Match& match, PrizeIndex live)
{
    const DeskState& desk = match.desk();
    const bool usesCage = match.houseRules().usesCage;
    Prompt prompt{Message::tr("Calling"), words::title(match, live),
                  match.deckOf(live).format().hasItems() ? Message::tr("Type a word, then Enter.")
                                                         : Message::tr("Type a ball, then Enter.")};
    const bool hasWinners = match.prize(live).pattern() != nullptr && !openPrizeOf(match, live);
    if (match.prize(live).finished || hasWinners) {
        prompt.text =
            Message::tr(hasWinners ? Message::mark("Game %1 has been won") : Message::mark("Game %1 is finished"),
                        GameNumber(match, live).text());
        offerToGoOn(prompt, match, live);
        return prompt;
    }

    prompt.steps.push_back(stepOn(Key::GoOn, match, live));

    if (match.deckOf(live).format().hasSongs()) {
        offerSongs(prompt, match, live);
    } else if (const Calls calls = match.callsOf(live); !calls.empty() && !desk.hidden.empty()) {
        prompt.text =
            Message::tr("The clue is: %1", unicode::isolated(words::cue(calls.back(), match.cageAsCalled(live))));
        prompt.detail = Message::tr("The next call shows the answer too.");
        prompt.steps.push_back({Key::Enter, Message::tr("Show the answer"), ShowAnswer()});
    } else if (!usesCage && ballsToDraw(match, live) > 0) {
        prompt.steps.push_back({desk.isCalledByHand ? Key::Draw : Key::Enter, Message::tr("Draw"), Draw()});
        if (!desk.isCalledByHand)
            prompt.detail = Message::tr("Enter draws the next call.");
    }
    return prompt;
}

Prompt promptIn(const phase::Checking& check, const Match& match, PrizeIndex /*live*/)
{
    return promptChecking(check, match);
}

Prompt promptIn(const phase::Won& won, const Match& match, PrizeIndex live)
{
    std::vector<std::string> outcomes;
    outcomes.reserve(won.prizes.size());
    for (const PrizeId id : won.prizes) {
        const PrizeIndex game = match.indexOf(id).value_or(live);
        outcomes.push_back(words::forPrize(words::joined(words::outcome(match, game), "; "), match, game));
    }
    const std::string winners = words::joined(outcomes, "; ");
    Prompt prompt{Message::tr("Won"),
                  match.stageOf(live).prizes.size() > 1 ? winners : Message::tr("Won by %1", winners),
                  Message::tr("The room sees the winners."), Mood::Win};
    if (prizeToDrawFor(match))
        prompt.steps.push_back({Key::None, Message::tr("Draw lots"), DrawLots()});
    if (won.from == Screen::Game && isPlayedOut(match, live))
        offerToGoOn(prompt, match, live);
    else
        prompt.steps.push_back({Key::Enter, Message::tr("Carry on"), CarryOn()});

    // Where money changes hands, a thing is seldom one that several can share.
    if (const auto shared = prizeToDrawFor(match); shared && countsMoney(match)) {
        prompt.detail = Message::tr("Draw lots for “%1”, or go on without.", match.prize(*shared).award.thing);
        prompt.steps.back().key = std::holds_alternative<Next>(prompt.steps.back().command) ? Key::GoOn : Key::Escape;
        prompt.steps.front().key = Key::Enter;
        std::swap(prompt.steps.front(), prompt.steps.back());
    }
    return prompt;
}

Prompt promptIn(const phase::Interval& /*interval*/, const Match& match, PrizeIndex live)
{
    Prompt prompt{Message::tr("Interval"), Message::tr("The room sees the countdown"), whatIsNext(match, live)};
    if (isPlayedOut(match, live))
        offerToGoOn(prompt, match, live);
    else
        prompt.steps.push_back({Key::Enter, Message::tr("Start"), CarryOn()});
    return prompt;
}

Prompt promptIn(const phase::Goodbye& /*goodbye*/, const Match& match, PrizeIndex live)
{
    Prompt prompt{Message::tr("Goodbye"),
                  match.wordGame() ? Message::tr("The games are over") : Message::tr("The night is over"),
                  Message::tr("The room sees the winners.")};
    if (!match.prize(live).finished)
        prompt.steps.push_back({Key::Escape, Message::tr("Back to the game"), CarryOn()});
    else if (gameAfter(match, live))
        prompt.steps.push_back(stepOn(Key::GoOn, match, live));
    // These leave the page, which the room may be looking at, so one Enter too many must not take them.
    prompt.steps.push_back({Key::None, Message::tr("Results"), SeeResults()});
    if (usesDoor(match))
        prompt.steps.push_back({Key::None, Message::tr("Count the money"), SeeTakings()});
    return prompt;
}

/// Enter then checks it, so that neither a draw nor the next game can pass it over.
void offerShout(Prompt& prompt, const WaitingShout& shout, const Match& match)
{
    const std::string news = newsOf(shout, match);
    if (match.desk().is<phase::Checking>())
        prompt.detail = news;
    else
        std::tie(prompt.text, prompt.detail) = std::pair(news, verdictOn(shout.judgement, match));
    prompt.mood = shout.judgement.mayAccept ? Mood::Win : Mood::Alarm;
    std::erase_if(prompt.steps, [](const Prompt::Step& step) { return step.key == Key::Enter; });
    prompt.steps.push_back({Key::Enter, Message::tr("Check it"), CheckShout{shout.seat}});
}

} // namespace

const Prompt::Step* Prompt::stepFor(Key key) const
{
    const auto step = std::ranges::find(steps, key, &Step::key);
    return step != steps.end() ? &*step : nullptr;
}

Command Prompt::commandFor(std::string typed) const
{
    if (entry == Entry::Claim || entry == Entry::Numbers)
        return Check{std::move(typed)};
    return Call{std::move(typed)};
}

Prompt promptOf(const Match& match, PrizeIndex shown, const Desk& desk)
{
    if (const Question* question = desk.question())
        return promptAsking(*question, std::holds_alternative<Check>(*desk.waiting()));
    if (match.job() != Job::Night)
        return {};

    const PrizeIndex live = liveGame(match);
    if (!match.positionOf(live).ofStage.contains(shown) && !match.desk().is<phase::Checking>())
        return promptLooking(match, shown, live);
    Prompt prompt = std::visit([&](const auto& phase) { return promptIn(phase, match, live); }, match.desk().phase);
    const bool isOpen =
        (match.desk().is<phase::Welcome>() || match.desk().is<phase::Calling>()) && !isPlayedOut(match, live);
    if (isOpen && isOrderUnlikePaper(match, live)) {
        prompt.text = Message::tr("The playing order has changed since it was printed");
        prompt.detail = Message::tr("Print it again on the Words page, or you would play other songs than are marked.");
        prompt.mood = Mood::Alarm;
    }
    if (const std::size_t unlike = isOpen ? cardsUnlikePaper(match, live).size() : 0; unlike > 0) {
        prompt.text = Message::counted("%Ln card has changed since it was printed",
                                       "%Ln cards have changed since they were printed", unlike);
        prompt.detail = Message::tr("Claims would be checked wrongly. The Words page says what to print.");
        prompt.mood = Mood::Alarm;
    }
    if (match.desk().rejected) {
        prompt.text = Message::tr("The room sees the rejected claim");
        prompt.detail = Message::tr("The next call takes it away.");
        std::erase_if(prompt.steps,
                      [](const Prompt::Step& step) { return step.key == Key::Escape || step.key == Key::Enter; });
        prompt.steps.push_back({Key::Enter, Message::tr("Carry on"), CarryOn()});
    }
    const ShownClaim* claim = claimInCheck(match);
    if (const auto shout = urgentShout(match);
        shout && (claim == nullptr || claim->decision != ShownClaim::Decision::Pending))
        offerShout(prompt, *shout, match);
    return prompt;
}

} // namespace bingo::desk
