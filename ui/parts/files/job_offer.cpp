#include "ui/parts/files/job_offer.h"

#include "core/deal/random_cards.h"
#include "core/io/pattern_text.h"
#include "core/model/seeded_card.h"
#include "ui/document/words.h"
#include "ui/parts/cards/card_view.h"
#include "ui/parts/cards/game_pictures.h"
#include "ui/toolkit/style/pictures.h"

#include <QHBoxLayout>

namespace bingo::ui {

namespace {

CardPicture withCalled(std::string_view cells, const Hand& hand, const Goal& goal)
{
    return markedPicture(hand, goal, CallSheet(hand.card.numbersIn(parseShape(cells)).balls()));
}

CardPicture cardOfShapes()
{
    constexpr int side = 120;
    std::vector<Item> items;
    CardPicture card{.called = parseShape("X____/_X___/_X___/_____/_____")};
    for (const QString name : {"star", "circle", "heart", "cube", "triangle", "kite", "hexagon", "crescent", "cone"}) {
        card.numbers[cellAt(asCount(items.size()) / 3, asCount(items.size()) % 3)] =
            static_cast<std::uint8_t>(items.size() + 1);
        items.push_back({.text = name.toStdString(),
                         .picture = pictures::read(":/lists/pictures/" + name + ".svg", side),
                         .hidesText = true});
    }
    card.format = {Grid::square(3), std::move(items)};
    return card;
}

std::vector<CardPicture> picturesOf(Start start)
{
    if (start == Start::Words)
        return {cardOfShapes()};
    if (start == Start::Scored)
        return {withCalled("X___X/XXXXX/_XXX_/_XXX_/X___X", handFromSeed(5, ScoringRule::Square), HighestScore())};

    const Card card = randomHallCard(seededRandom(1));
    if (start == Start::Night) {
        CardPicture picture = withCalled("X__X_/_X___/X____/___XX/_X__X", {card}, parsePattern("any-line"));
        picture.lettered = true;
        return {picture};
    }

    const CellSet corners = parsePattern("four-corners").ways().front();
    Card::Numbers twin = randomHallCard(seededRandom(8)).numbers();
    for (const Cell cell : corners) {
        const auto wanted = card.numbers()[cell];
        auto& corner = twin[cellAt(cardSide - 1 - rowOf(cell), columnOf(cell))];
        if (const auto elsewhere = std::ranges::find(twin, wanted); elsewhere != twin.end())
            *elsewhere = corner;
        corner = wanted;
    }
    return {{.numbers = card.numbers(), .lit = corners}, {.numbers = twin, .lit = corners}};
}

} // namespace

std::array<JobOffer, 4> jobOffers()
{
    return {
        {{Start::Scored, Job::Scored, "scored", Words::tr("&Scored game"),
          Words::tr("Each player has a card of 1 to 25. Lines and squares earn points, and the highest score wins.")},
         {Start::Night, Job::Night, "night", Words::tr("Bingo &night"),
          Words::tr(
              "Call 75-, 90-, 80- or 30-ball games or tambola, with claims checked and a board for the projector.")},
         {Start::Words, Job::Night, "words", Words::tr("&Word or picture bingo"),
          Words::tr("Make cards from your own words, sums, pictures or songs, for a class or a party.")},
         {Start::CheckCards, Job::CheckCards, "check", Words::tr("&Check cards"),
          Words::tr("Find the cards that would always win together, and the fewest to take out of the box.")}}};
}

QWidget* makeJobPicture(Start start)
{
    auto* picture = new QWidget;
    auto* layout = new QHBoxLayout(picture);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    for (const CardPicture& card : picturesOf(start)) {
        auto* view = new CardView({}, Finish::Bare);
        view->setPicture(card);
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        view->setMinimumSize(1, 1);
        layout->addWidget(view);
    }
    return picture;
}

} // namespace bingo::ui
