#include "ui/pages/equivalence/finding_words.h"

#include "ui/document/words.h"
#include "ui/parts/cards/game_pictures.h"

namespace bingo::ui {

namespace {

class FindingWords {
    Q_DECLARE_TR_FUNCTIONS(FindingWords)

public:
    static Headline headline(const Inspection& inspection)
    {
        const std::size_t cards = inspection.lineup().size();
        const std::vector<Audit>& audits = inspection.audits();
        if (cards == 0)
            return {tr("No cards to check yet"), tr("Open a file of cards, or type them in with Add card.")};
        if (audits.empty())
            return {tr("No pattern is ticked"), tr("Tick one at the right to check the cards under it.")};

        QStringList detail{audits.size() == 1 ? goal(audits.front().goal)
                                              : tr("Under the %1 ticked patterns").arg(audits.size())};
        if (const std::size_t holders = inspection.holdersOfRepeats(); holders > 0)
            detail
                << (holders == 1
                        ? tr("%1 paid twice for one chance").arg(Words::shortened(inspection.findings().front().holder))
                        : tr("%1 holders paid twice for one chance").arg(Words::number(holders)));
        if (!inspection.findings().empty() && !inspection.findings().back().areEquivalent)
            detail << (inspection.repeatCount() == 0 ? tr("those below can tie, but do not always")
                                                     : tr("some others can tie"));
        Place checked = inspection.lineup().size();
        for (const Audit& audit : audits)
            checked = std::min(checked, audit.sharedWays ? audit.sharedWays->cardsChecked : checked);
        if (checked < cards)
            detail << tr("shapes compared among the first %1").arg(Words::number(checked));

        if (inspection.repeatCount() == 0)
            return {cards == 1 ? tr("One card has nothing to be equivalent to")
                               : tr("No two of the %1 cards are equivalent").arg(Words::number(cards)),
                    detail.join(" · ")};
        return {tr("%Ln of %1 cards are equivalent to an earlier card", nullptr, asCount(inspection.repeatCount()))
                    .arg(Words::number(cards)),
                detail.join(" · "), Tone::Patterned};
    }

    static QString goal(const Goal& goal)
    {
        return std::holds_alternative<Pattern>(goal) ? Words::goal(goal) : tr("Each player's scoring rule");
    }

    static QString sentence(const Finding& finding, bool isScored, const Deck& deck)
    {
        const QString count = Words::number(finding.cards.size());
        const bool isPair = finding.cards.size() == 2;
        if (isScored)
            return isPair ? tr("Both score the same, whatever is called")
                          : tr("All %1 score the same, whatever is called").arg(count);

        const int mostListed = deck.format().hasItems() ? 5 : 13;
        QString numbers = finding.numbers.size() > mostListed
                              ? (deck.format().hasItems() ? tr("the %1 lit cells") : tr("the %1 lit numbers"))
                                    .arg(finding.numbers.size())
                              : ' ' + Words::numbers(finding.numbers, deck);
        if (finding.otherSets > 0)
            numbers = tr("%1, or %Ln other set(s)", nullptr, asCount(finding.otherSets)).arg(numbers);
        if (!finding.areEquivalent)
            return isPair ? tr("Both can win on %1").arg(numbers) : tr("All %1 can win on %2").arg(count, numbers);
        return isPair ? tr("Both win on %1").arg(numbers) : tr("All %1 win on %2").arg(count, numbers);
    }

    static QString warning(const Finding& finding)
    {
        const QString holder = Words::shortened(finding.holder);
        if (finding.held == 0)
            return {};
        return finding.cards.size() == 2 ? tr("%1 holds both").arg(holder)
                                         : tr("%1 holds %2 of them").arg(holder, Words::number(finding.held));
    }
};

} // namespace

Headline headlineOf(const Inspection& inspection)
{
    return FindingWords::headline(inspection);
}

QString goalOf(const Inspection& inspection, const Finding& finding)
{
    const QString goal = FindingWords::goal(inspection.audits()[finding.audit].goal);
    return finding.areEquivalent ? goal : FindingWords::tr("%1 · not equivalent").arg(goal);
}

QString sentenceOf(const Inspection& inspection, const Finding& finding)
{
    return FindingWords::sentence(finding,
                                  std::holds_alternative<HighestScore>(inspection.audits()[finding.audit].goal),
                                  inspection.lineup().deck());
}

QString warningOf(const Finding& finding)
{
    return FindingWords::warning(finding);
}

CardPicture pictureOf(const Inspection& inspection, const Finding& finding, Place place)
{
    const Lineup& lineup = inspection.lineup();
    CardPicture picture = plainPicture(lineup, place);
    picture.lettered = false;
    picture.subtitle = toQString(lineup.holder(lineup.deckIndex(place)));
    picture.lit = lineup.card(place).cellsOf(finding.numbers);
    picture.isKept = !inspection.isPulled(place);
    return picture;
}

} // namespace bingo::ui
