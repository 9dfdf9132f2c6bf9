#include "ui/pages/play/play_models.h"

#include "ui/document/words.h"
#include "ui/parts/cards/game_pictures.h"
#include "ui/toolkit/widgets/row_list.h"

namespace bingo::ui {

PlayedCardsModel::PlayedCardsModel(Document& document, QObject* parent)
    : LazyListModel(parent)
    , m_document(document)
{
    connect(&document, &Document::stateChanged, this, &PlayedCardsModel::refresh);
    connect(&document, &Document::equivalenceChanged, this, &PlayedCardsModel::refresh);
    refresh();
}

void PlayedCardsModel::setOrder(Order order)
{
    m_order = order;
    refresh();
}

void PlayedCardsModel::pointAt(std::optional<Ball> ball)
{
    m_pointedAt = ball;
    refresh();
}

Place PlayedCardsModel::placeAt(int row) const
{
    return m_order == Order::Joining ? row : m_document.state()->ranking()[row];
}

int PlayedCardsModel::rowOf(Place place) const
{
    return static_cast<int>(m_order == Order::Joining ? place : m_document.state()->rankOf(place));
}

QVariant PlayedCardsModel::rowData(std::size_t row, int role) const
{
    if (!CardPicture::answers(role))
        return {};
    const Place place = placeAt(static_cast<int>(row));
    CardPicture picture = playedPicture(*m_document.state(), place);
    picture.pointAt(m_pointedAt);
    if (const auto& equivalence = m_document.equivalence()) {
        if (const auto group = equivalence->groupOf(place)) {
            const EquivalenceGroup& cards = equivalence->groups()[*group];
            picture.sameAs =
                tr("Same as %1")
                    .arg(Words::cardInSentence(m_document.state()->lineup(), cards[cards.front() == place ? 1 : 0]));
        }
    }
    return picture.data(role);
}

StandingsModel::StandingsModel(Document& document, QObject* parent)
    : LazyListModel(parent)
    , m_document(document)
{
    connect(&document, &Document::stateChanged, this, &StandingsModel::refresh);
    refresh();
}

QVariant StandingsModel::rowData(std::size_t row, int role) const
{
    if (!Row::answers(role))
        return {};
    const GameState& state = *m_document.state();
    const Lineup& lineup = state.lineup();
    const Place place = state.ranking()[row];
    Row standing{.title = Words::cardTitle(lineup, place),
                 .leading = Words::number(state.positionOf(place)),
                 .isWinner = state.isLeading(place)};
    if (state.pattern() == nullptr) {
        standing.detail = Words::rule(lineup.hand(place).rule);
        standing.trailing = QString::number(state.points(place));
    } else {
        const auto call = state.completingCall(place);
        standing.detail = toQString(lineup.holder(lineup.deckIndex(place)));
        standing.trailing = call ? tr("call %1").arg(*call) : tr("%1 away").arg(state.away(place));
        if (std::ranges::binary_search(state.rejectedCards(), place))
            standing.trailing = tr("rejected");
    }
    return standing.data(role);
}

} // namespace bingo::ui
