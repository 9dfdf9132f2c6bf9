#include "ui/pages/equivalence/box_model.h"

#include "core/audit/comparison.h"
#include "core/report/inspection_report.h"
#include "ui/document/words.h"
#include "ui/parts/cards/game_pictures.h"
#include "ui/toolkit/style/match_colours.h"

namespace bingo::ui {

void BoxModel::setCards(std::shared_ptr<const Lineup> cards, std::shared_ptr<const Inspection> inspection)
{
    m_cards = std::move(cards);
    m_inspection = std::move(inspection);
    m_shape = m_inspection ? soleShapeOf(goalsOf(m_inspection->audits())) : CellSet();
    listGrouped();
}

void BoxModel::setOnlyGroups(bool onlyGroups)
{
    m_onlyGroups = onlyGroups;
    listGrouped();
}

void BoxModel::setPicked(std::vector<CardIndex> cards)
{
    m_picked = std::move(cards);
    refresh();
}

int BoxModel::rowOf(CardIndex card) const
{
    if (m_onlyGroups) {
        const auto found = std::ranges::find(m_grouped, card);
        return found != m_grouped.end() ? static_cast<int>(found - m_grouped.begin()) : -1;
    }
    const auto place = m_cards ? m_cards->placeOf(card) : std::nullopt;
    return place ? static_cast<int>(*place) : -1;
}

std::optional<std::size_t> BoxModel::findingOf(CardIndex card) const
{
    const auto place = m_inspection ? m_inspection->lineup().placeOf(card) : std::nullopt;
    return place ? m_inspection->findingOf(*place) : std::nullopt;
}

std::size_t BoxModel::sourceSize() const
{
    return m_onlyGroups || !m_cards ? m_grouped.size() : m_cards->size();
}

QVariant BoxModel::rowData(std::size_t row, int role) const
{
    if (!CardPicture::answers(role))
        return {};
    const CardIndex card = m_cards->deckIndex(placeAt(row));
    CardPicture picture = plainPicture(*m_cards, placeAt(row));
    picture.aimedAt = m_shape;
    picture.isPicked = std::ranges::count(m_picked, card) > 0;
    picture.isOut = m_inspection && !m_inspection->lineup().placeOf(card);
    picture.subtitle = picture.isOut ? tr("Taken out of play") : QString();
    if (const auto finding = findingOf(card)) {
        picture.group = toQString(report::letterOfGroup(*finding));
        picture.groupColour = colourOfGroup(*finding, Colors::current());
        picture.lit = picture.cellsOf(m_inspection->findings()[*finding].numbers);
    }
    return picture.data(role);
}

Place BoxModel::placeAt(std::size_t row) const
{
    return m_onlyGroups ? m_cards->placeOf(m_grouped[row]).value_or(0) : static_cast<Place>(row);
}

void BoxModel::listGrouped()
{
    m_grouped.clear();
    for (std::size_t finding = 0; m_onlyGroups && m_inspection && finding < m_inspection->findings().size();
         ++finding) {
        for (const Place place : m_inspection->findings()[finding].cards) {
            if (m_inspection->findingOf(place) == finding)
                m_grouped.push_back(m_inspection->lineup().deckIndex(place));
        }
    }
    refresh();
}

} // namespace bingo::ui
