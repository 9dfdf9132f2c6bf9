#include "ui/pages/play/night/claim_words.h"

#include "ui/document/words.h"

namespace bingo::ui {

Headline ClaimWords::verdict(const ClaimCheck& check, const GameState& state)
{
    const int since = check.completingCall.value_or(0);
    const int now = state.sheet().count();
    const bool hasBooks = state.lineup().deck().binding() != nullptr;
    switch (check.verdict) {
    case Verdict::WinsOnThisCall:
        return {tr("A win on this call"), tr("Call %1 completed it.").arg(now), Tone::Winner};
    case Verdict::WinsSinceEarlierCall:
        return {tr("A win since call %1").arg(since), tr("This is call %1. Late claims are allowed.").arg(now),
                Tone::Winner};
    case Verdict::TooLate:
        return {tr("Too late: a win since call %1").arg(since),
                tr("This is call %1, and a win must include it.").arg(now), Tone::Alarm};
    case Verdict::NotYet:
        if (state.pattern()->quota() > 0 && check.card)
            return {tr("Not yet"), tr("It needs %1 more.").arg(check.missing.size()), Tone::Alarm};
        return {tr("Not yet"), tr("Missing: %1").arg(Words::balls(check.missing.balls(), state.lineup().deck())),
                Tone::Alarm};
    case Verdict::NotInPlay:
        return {tr("Not in play"),
                hasBooks ? tr("This book is not sold for this game.")
                         : tr("This card was not sold for this game. F4 can change that."),
                Tone::Alarm};
    case Verdict::NoSuchCard:
        break;
    }
    if (hasBooks)
        return {tr("No such book"), tr("No book has that number or holder."), Tone::Alarm};
    return {tr("No such card"), tr("No card has that number, name or holder."), Tone::Alarm};
}

Headline ClaimWords::verdictOnNumbers(const ClaimCheck& check, const GameState& state)
{
    Headline headline = verdict(check, state);
    if (check.isGood())
        headline.detail = tr("All were called. See that they form the pattern.");
    else if (check.verdict == Verdict::NotYet && check.missing.empty())
        headline = {tr("All called so far"),
                    tr("This pattern needs at least %1 numbers.").arg(fewestWinningNumbers(*state.pattern()))};
    return headline;
}

QString ClaimWords::claimant(std::span<const CardIndex> cards, const Lineup& lineup)
{
    std::vector<Label> labels;
    for (const CardIndex card : cards)
        labels.push_back(lineup.deck().knownAs(card));
    const QString names =
        cards.size() == 1 ? Words::shortened(Words::cardTitle(lineup.deck(), cards.front())) : Words::labels(labels);
    const std::string_view holder = lineup.holder(cards.front());
    return holder.empty() ? names : QString("%1 (%2)").arg(names, Words::shortened(holder));
}

QString ClaimWords::decision(const Claim& claim, const Deck& deck)
{
    const auto* card = std::get_if<CardIndex>(&claim.claimant);
    const QString who = card != nullptr ? Words::cardTitle(deck, *card) : Words::shortened(labelOf(claim, deck).text());
    const QString text = (claim.accepted ? tr("%1: accepted on call %2") : tr("%1: rejected on call %2"))
                             .arg(who, QString::number(claim.call));
    return claim.ball ? tr("%1 (%2)").arg(text, Words::ball(*claim.ball, deck)) : text;
}

} // namespace bingo::ui
