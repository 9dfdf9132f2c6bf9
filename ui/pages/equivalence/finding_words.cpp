#include "ui/pages/equivalence/finding_words.h"

#include "core/report/inspection_report.h"
#include "ui/document/words.h"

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
            detail << (inspection.repeatCount() == 0 ? tr("some can tie, but do not always")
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

    static QString tally(std::size_t groups, bool canTie)
    {
        return groups == 0 && canTie ? tr("Only ties") : Words::groups(groups);
    }

    static QString position(std::optional<std::size_t> finding, const Inspection& inspection)
    {
        const std::size_t groups = std::ranges::count_if(inspection.findings(), &Finding::areEquivalent);
        const std::size_t ties = inspection.findings().size() - groups;
        if (!finding)
            return tally(groups, ties > 0);
        const QString letter = toQString(report::letterOfGroup(*finding));
        return *finding < groups
                   ? tr("Group %1 (%2 of %3)").arg(letter, Words::number(*finding + 1), Words::number(groups))
                   : tr("Tie %1 (%2 of %3)").arg(letter, Words::number(*finding - groups + 1), Words::number(ties));
    }

    static QString goal(const Goal& goal)
    {
        return std::holds_alternative<Pattern>(goal) ? Words::goal(goal) : tr("Each player's scoring rule");
    }
};

} // namespace

Headline headlineOf(const Inspection& inspection)
{
    return FindingWords::headline(inspection);
}

QString tallyOf(const Audit& audit)
{
    return FindingWords::tally(audit.equivalence.groups().size(),
                               audit.sharedWays && !audit.sharedWays->listed.empty());
}

QString positionOf(std::optional<std::size_t> finding, const Inspection& inspection)
{
    return FindingWords::position(finding, inspection);
}

QString nameOfCheck(const Goal& goal)
{
    return FindingWords::goal(goal);
}

} // namespace bingo::ui
