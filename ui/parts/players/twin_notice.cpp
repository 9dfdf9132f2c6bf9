#include "ui/parts/players/twin_notice.h"

#include "core/audit/comparison.h"
#include "core/audit/ticks.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"

namespace bingo::ui {

TwinNotice::TwinNotice(const Document& document, std::optional<Place> edited, QWidget* parent)
    : QLabel(parent)
    , m_document(document)
    , m_edited(edited)
{
    setObjectName("twin");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignTop);
    setMinimumSize(1, lines(this, 5));
}

void TwinNotice::check(const std::optional<Hand>& hand)
{
    if (std::exchange(m_checked, hand) == hand)
        return;
    m_twin.reset();
    const Lineup& lineup = m_document.latestState()->lineup();
    for (const Goal& goal : tickedGoals(ticksOf(m_document.match(), m_document.deckIndex()))) {
        if (!hand || m_twin)
            break;
        if (const auto twin = findEquivalent(*hand, lineup, goal, m_edited))
            m_twin = {Words::cardInSentence(lineup, *twin),
                      lineup.card(*twin) == hand->card ? tr("the very same numbers") : Words::goal(goal)};
    }
    showFindings();
}

void TwinNotice::noteAdded()
{
    constexpr qsizetype mostKept = 2;
    const Deck& deck = m_document.deck();
    const QString card = Words::shortened(Words::cardTitle(deck, static_cast<CardIndex>(deck.size() - 1)));
    m_lastAdded = tr("%1 has been added.").arg(card);
    if (m_twin)
        m_earlier.prepend(tr("%1 is equivalent to %2 (%3).").arg(card, m_twin->name, m_twin->goal));
    m_earlier = m_earlier.mid(0, mostKept);
    m_twin.reset();
    showFindings();
}

void TwinNotice::showFindings()
{
    const QString first =
        m_twin ? tr("This card is equivalent to %1 (%2).").arg(m_twin->name, m_twin->goal) : m_lastAdded;
    setText(joined(QStringList{first} + m_earlier, "\n"));
    setTone(this, m_twin ? Tone::Problem : Tone::None);
}

} // namespace bingo::ui
