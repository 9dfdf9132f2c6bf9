#include "ui/pages/play/night/claim_hints.h"

#include "core/night/claimants.h"
#include "ui/document/words.h"

#include <algorithm>
#include <limits>

namespace bingo::ui {

ClaimHints::ClaimHints(const QString& typed, std::span<const CardIndex> found, bool isWin, const GameState& state)
    : m_typed(typed.trimmed().toStdString())
    , m_found(found)
    , m_isWin(isWin)
    , m_state(state)
    , m_deck(state.lineup().deck())
{
}

ClaimHint ClaimHints::mostUseful() const
{
    if (ClaimHint hint = m_deck.binding() != nullptr ? cardOfThatNumber() : otherSeries(); !hint.text.isEmpty())
        return hint;
    return m_found.empty() ? numberedLikeIt() : strayNumber();
}

ClaimHint ClaimHints::cardOfThatNumber() const
{
    for (const CardIndex card : m_deck.find(m_typed)) {
        if (!m_isWin && isComplete(card) && !m_state.prize().hasAccepted(card))
            return {tr("The card with that small number is complete: %1.").arg(Words::cardTitle(m_deck, card)), true};
    }
    return {};
}

ClaimHint ClaimHints::otherSeries() const
{
    QStringList labels;
    for (const CardIndex card : cardsInOtherSeries(m_typed, m_state.lineup())) {
        const QString label = Words::shortened(m_deck.label(card).text());
        if (std::ranges::count(m_found, card) > 0) {
            if (!m_deck.findSerials(0, std::numeric_limits<std::uint32_t>::max()).empty())
                return {tr("This is %1. The other set's card of that number was not imported.").arg(label), !m_isWin};
        } else if (!m_isWin && isComplete(card)) {
            return {tr("%1 has the same number, and is complete. Ask which series.").arg(label), true};
        } else {
            labels << label;
        }
    }
    if (labels.isEmpty())
        return {};
    return {tr("The same number is on %1. Ask which series.").arg(Words::list(labels.mid(0, 3), labels.size()))};
}

ClaimHint ClaimHints::numberedLikeIt() const
{
    QStringList labels;
    for (const CardIndex card : cardsNumberedLike(m_typed, m_state.lineup()))
        labels << tr("“%1”").arg(Words::shortened(m_deck.label(card).text()));
    if (labels.isEmpty())
        return {};
    return {tr("Cards with that number: %1.").arg(Words::list(labels.mid(0, 3), labels.size()))};
}

ClaimHint ClaimHints::strayNumber() const
{
    if (m_isWin || !m_deck.isLettered())
        return {};
    const Card::Numbers& numbers = m_state.lineup().handOfCard(m_found.front()).card.numbers();
    const CellSet strays = cellsOutOfColumn(numbers);
    if (strays.empty())
        return {};
    return {tr("This card has %1 under %2, which may be a typing slip. Compare it with the paper.")
                .arg(Words::number(numbers[strays.first()]), QString(hallLetters[columnOf(strays.first())]))};
}

bool ClaimHints::isComplete(CardIndex card) const
{
    const auto place = m_state.lineup().placeOf(card);
    return place && m_state.away(*place) == 0;
}

} // namespace bingo::ui
