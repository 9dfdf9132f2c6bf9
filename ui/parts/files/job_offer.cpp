#include "ui/parts/files/job_offer.h"

#include "core/deal/random_cards.h"
#include "core/io/pattern_text.h"
#include "core/model/seeded_card.h"
#include "ui/document/words.h"
#include "ui/parts/cards/card_view.h"
#include "ui/parts/cards/game_pictures.h"

#include <QHBoxLayout>

namespace bingo::ui {

namespace {

CardPicture withCalled(std::string_view cells, const Hand& hand, const Goal& goal)
{
    return markedPicture(hand, goal, CallSheet(hand.card.numbersIn(parseShape(cells)).balls()));
}

std::vector<CardPicture> picturesOf(Job job)
{
    if (job == Job::Scored)
        return {withCalled("X___X/XXXXX/_XXX_/_XXX_/X___X", handFromSeed(5, ScoringRule::Square), HighestScore())};

    const Card card = randomHallCard(seededRandom(1));
    if (job == Job::Night) {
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

std::array<JobOffer, 3> jobOffers()
{
    return {
        {{Job::Scored, "scored", Words::tr("&Scored game"),
          Words::tr("Each player has a card of 1 to 25. Lines and squares earn points, and the highest score wins.")},
         {Job::Night, "night", Words::tr("Bingo &night"),
          Words::tr(
              "Call 75-, 90-, 80- or 30-ball games or tambola, with claims checked and a board for the projector.")},
         {Job::CheckCards, "check", Words::tr("&Check cards"),
          Words::tr("Find the cards that would always win together, and the fewest to take out of the box.")}}};
}

QWidget* makeJobPicture(Job job)
{
    auto* picture = new QWidget;
    auto* layout = new QHBoxLayout(picture);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    for (const CardPicture& card : picturesOf(job)) {
        auto* view = new CardView({}, Finish::Bare);
        view->setPicture(card);
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        view->setMinimumSize(1, 1);
        layout->addWidget(view);
    }
    return picture;
}

} // namespace bingo::ui
