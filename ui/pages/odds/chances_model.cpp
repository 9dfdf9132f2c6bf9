#include "ui/pages/odds/chances_model.h"

#include "ui/document/words.h"
#include "ui/pages/odds/odds_chart.h"
#include "ui/parts/cards/game_pictures.h"
#include "ui/toolkit/widgets/row_list.h"

namespace bingo::ui {

void ChancesModel::setOdds(std::shared_ptr<const GameOdds> odds, Calls calls)
{
    m_odds = std::move(odds);
    m_sheet = CallSheet(std::move(calls));
    refresh();
}

int ChancesModel::rowOf(Place place) const
{
    if (place >= sourceSize())
        return -1;
    return static_cast<int>(std::ranges::find(m_odds->ranking, place) - m_odds->ranking.begin());
}

QVariant ChancesModel::rowData(std::size_t row, int role) const
{
    const Lineup& lineup = *m_odds->lineup;
    const Place place = m_odds->ranking[row];
    const Estimate chance = shareOf(m_odds->wins[place], m_odds->games);
    if (role == CardPicture::role) {
        CardPicture picture = markedPicture(lineup.hand(place), HighestScore(), m_sheet, lineup.deck().format());
        picture.title = Words::cardTitle(lineup, place);
        picture.subtitle = tr("%1 · wins %2").arg(Words::rule(lineup.hand(place).rule), chanceText(chance.value));
        return picture.data(role);
    }
    return Row{
        .title = Words::cardTitle(lineup, place),
        .trailing =
            tr("%1% ± %2").arg(Words::decimal(chance.value * 100, 2)).arg(Words::decimal(chance.margin * 100, 2)),
        .share = m_odds->simulated ? 0 : chance.value}
        .data(role);
}

} // namespace bingo::ui
