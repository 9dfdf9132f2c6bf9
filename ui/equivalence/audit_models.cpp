#include "ui/equivalence/audit_models.h"

#include "ui/cards/game_pictures.h"
#include "ui/document/words.h"
#include "ui/widgets/row_list.h"

namespace bingo::ui {

void GroupsModel::setAudit(std::shared_ptr<const Audit> audit)
{
    m_audit = std::move(audit);
    refresh();
}

GroupsModel::Group GroupsModel::groupAt(std::size_t row) const
{
    const auto& groups = m_audit->equivalence.groups();
    const auto& shared = m_audit->sharedWays;
    if (row < groups.size() || !shared)
        return {groups.at(row), std::nullopt};
    const SharedWay& way = shared->listed.at(row - groups.size());
    return {way.cards, way.numbers};
}

QString GroupsModel::sentenceFor(std::size_t row) const
{
    const Group group = groupAt(row);
    const QString cards = Words::cardList(*m_audit->lineup, group.cards);
    if (group.sharedWay)
        return tr("%1 tie if these come first:  %2").arg(cards, Words::numbers(*group.sharedWay));
    if (std::holds_alternative<HighestScore>(m_audit->goal))
        return tr("%1 score the same, whatever is called").arg(cards);
    const CellSet lit = cellsToLight(m_audit->goal);
    if (lit.empty())
        return tr("%1 always win together: every way holds the same numbers").arg(cards);
    return tr("%1 always win together, on  %2")
        .arg(cards, Words::numbers(m_audit->lineup->card(group.cards.front()).numbersIn(lit)));
}

std::optional<std::size_t> GroupsModel::rowOf(Place place) const
{
    if (!m_audit)
        return std::nullopt;
    if (const auto group = m_audit->equivalence.groupOf(place))
        return group;
    for (std::size_t row = m_audit->equivalence.groups().size(); row < sourceSize(); ++row) {
        if (std::ranges::binary_search(groupAt(row).cards, place))
            return row;
    }
    return std::nullopt;
}

std::size_t GroupsModel::sourceSize() const
{
    if (!m_audit)
        return 0;
    const auto& shared = m_audit->sharedWays;
    return m_audit->equivalence.groups().size() + (shared ? shared->listed.size() : 0);
}

QVariant GroupsModel::rowData(std::size_t row, int role) const
{
    if (!Row::answers(role))
        return {};
    const Group group = groupAt(row);
    return Row{.title = Words::cardList(*m_audit->lineup, group.cards),
               .leading = group.sharedWay ? QString() : QString("=%1").arg(row + 1),
               .trailing = group.sharedWay ? tr("share a way") : Words::cards(group.cards.size())}
        .data(role);
}

void AuditedCardsModel::setCards(std::shared_ptr<const Audit> audit, std::optional<GroupsModel::Group> group)
{
    m_audit = std::move(audit);
    m_group = group;
    refresh();
}

Place AuditedCardsModel::placeAt(std::size_t row) const
{
    return m_group ? m_group->cards[row] : static_cast<Place>(row);
}

int AuditedCardsModel::rowOf(Place place) const
{
    if (!m_group)
        return place < sourceSize() ? static_cast<int>(place) : -1;
    const auto found = std::ranges::find(m_group->cards, place);
    return found == m_group->cards.end() ? -1 : static_cast<int>(found - m_group->cards.begin());
}

std::size_t AuditedCardsModel::sourceSize() const
{
    if (!m_audit)
        return 0;
    return m_group ? m_group->cards.size() : m_audit->lineup->size();
}

QVariant AuditedCardsModel::rowData(std::size_t row, int role) const
{
    if (!CardPicture::answers(role))
        return {};
    const Lineup& lineup = *m_audit->lineup;
    const Place place = placeAt(row);
    CardPicture picture = plainPicture(lineup, place);
    picture.lit = cellsToLight(m_audit->goal);
    if (!m_group) {
        picture.subtitle = tr("No equivalent");
        return picture.data(role);
    }
    const QString first = Words::cardInSentence(lineup, placeAt(0));
    if (m_group->sharedWay) {
        picture.lit = lineup.card(place).cellsOf(*m_group->sharedWay);
        picture.subtitle = row == 0 ? tr("First with this way") : tr("Shares a way with %1").arg(first);
    } else {
        picture.subtitle = row == 0 ? tr("First of its group") : tr("Equivalent to %1").arg(first);
    }
    return picture.data(role);
}

Headline headlineOf(const Audit& audit)
{
    const std::size_t cards = audit.lineup->size();
    const std::size_t repeats = audit.equivalence.repeatCount();
    const bool scored = std::holds_alternative<HighestScore>(audit.goal);
    if (cards == 0)
        return {GroupsModel::tr("No cards to check yet"),
                GroupsModel::tr("Type cards in with the Add button above, or import a file of them.")};

    QStringList detail{scored ? GroupsModel::tr("Under each player's scoring rule") : Words::goal(audit.goal)};
    if (const auto& shared = audit.sharedWays) {
        detail << (shared->repeatCount == 0
                       ? GroupsModel::tr("No two cards share a way")
                       : Words::counted(shared->repeatCount,
                                        GroupsModel::tr("%1 card shares a way with an earlier one"),
                                        GroupsModel::tr("%1 cards share a way with an earlier one")));
        if (shared->cardsChecked < cards)
            detail << GroupsModel::tr("among the first %1").arg(Words::number(shared->cardsChecked));
    }
    if (repeats == 0)
        return {cards == 1 ? GroupsModel::tr("One card has nothing to be equivalent to")
                           : GroupsModel::tr("No two of the %1 cards are equivalent").arg(Words::number(cards)),
                detail.join(" · ")};
    return {Words::counted(repeats, GroupsModel::tr("%1 of %2 cards is equivalent to an earlier card"),
                           GroupsModel::tr("%1 of %2 cards are equivalent to an earlier card"))
                .arg(Words::number(cards)),
            detail.join(" · "), Tone::Patterned};
}

CellSet cellsToLight(const Goal& goal)
{
    const auto* pattern = std::get_if<Pattern>(&goal);
    return pattern != nullptr && pattern->ways().size() == 1 ? pattern->ways().front() : CellSet();
}

} // namespace bingo::ui
