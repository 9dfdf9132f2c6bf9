#include "ui/shell/help/rules_dialog.h"

#include "core/deal/random_cards.h"
#include "core/io/calls_format.h"
#include "core/io/pattern_text.h"
#include "ui/document/words.h"
#include "ui/parts/cards/card_view.h"
#include "ui/parts/cards/game_pictures.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QTabWidget>

namespace bingo::ui {
namespace {

QWidget* makeTopic(const QString& text, const std::vector<CardPicture>& pictures)
{
    auto* topic = new QWidget;
    auto* cards = new QHBoxLayout;
    cards->setSpacing(14);
    for (const CardPicture& picture : pictures) {
        auto* view = new CardView({});
        view->setPicture(picture);
        cards->addWidget(view);
    }
    auto* layout = new QVBoxLayout(topic);
    layout->setSpacing(14);
    layout->addLayout(cards, 1);
    layout->addWidget(makeLabel({}, text));
    return topic;
}

std::vector<CardPicture> scoredExamples()
{
    const Card card({1, 19, 24, 7, 9, 2, 8, 6, 20, 23, 5, 12, 3, 25, 22, 15, 11, 4, 14, 10, 18, 16, 17, 21, 13});
    const CallSheet sheet(std::get<Calls>(parseTypedCalls("1-15", {highestScoredBall}, CallSheet({}))));
    std::vector<CardPicture> pictures;
    for (const ScoringRule rule : scoringRules) {
        pictures.push_back(markedPicture({card, rule}, HighestScore(), sheet));
        pictures.back().title = Words::rule(rule);
    }
    return pictures;
}

std::vector<CardPicture> patternExamples()
{
    const Card card = randomHallCard(seededRandom(1));
    const CallSheet sheet(card.numbersIn(parseShape("X___X/_X___/_____/___X_/_X__X")).balls());
    std::vector<CardPicture> pictures;
    for (const auto* name : {"any-line", "four-corners", "letter-x"}) {
        const Pattern pattern = parsePattern(name);
        pictures.push_back(markedPicture({card}, pattern, sheet));
        pictures.back().title = Words::goal(pattern);
        pictures.back().lettered = true;
    }
    return pictures;
}

std::vector<CardPicture> equivalenceExamples()
{
    const CellSet corners = parseShape("X___X/_____/_____/_____/X___X");
    const auto example = [&](const Card::Numbers& numbers, const QString& title, const QString& subtitle,
                             CellSet ringed) {
        return CardPicture{.numbers = numbers,
                           .lettered = true,
                           .title = title,
                           .subtitle = subtitle,
                           .lit = corners,
                           .ringed = ringed};
    };
    return {
        example({3, 17, 41, 53, 73, 10, 23, 37, 46, 75, 13, 28, 0, 52, 61, 2, 29, 34, 58, 72, 5, 27, 32, 55, 68},
                RulesDialog::tr("Card 1"), RulesDialog::tr("Wins on 3, 5, 68 and 73"), {}),
        example({5, 28, 44, 56, 68, 6, 23, 39, 57, 72, 15, 20, 0, 50, 74, 11, 16, 32, 47, 69, 3, 22, 33, 51, 73},
                RulesDialog::tr("Card 2"), RulesDialog::tr("Equivalent to card 1"), {}),
        example({3, 20, 40, 57, 73, 14, 25, 44, 58, 66, 11, 23, 0, 52, 69, 4, 24, 38, 59, 72, 5, 22, 34, 56, 71},
                RulesDialog::tr("Card 3"), RulesDialog::tr("Not equivalent: it needs 71"), CellSet::of(cellCount - 1)),
    };
}

} // namespace

RulesDialog::RulesDialog(QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Rules and equivalence"));
    auto* topics = new QTabWidget;
    topics->setAccessibleName(tr("Topics"));
    topics->addTab(
        makeTopic(
            tr("Here is one card after the calls 1 to 15, under each rule.\n\n"
               "Basic gives a point for every complete row, column and long diagonal. Square adds a point for "
               "every complete 3×3 block, overlapping or not: each has a solid green cell in its middle. Diagonal "
               "makes each "
               "diagonal worth two.\n\n"
               "Each player keeps their own rule. The highest score wins, and a tie goes to whoever joined first."),
            scoredExamples()),
        tr("Scored games"));
    topics->addTab(
        makeTopic(
            tr("Here is one card after the same six calls, under three patterns.\n\n"
               "A pattern has one or more winning shapes: any line has twelve. A card is “2 away” when its closest "
               "shape lacks two numbers. A free cell counts as called.\n\n"
               "The first call that completes a card decides the game, and all cards that it completes share "
               "the win. Once you accept claims, those cards are the result."),
            patternExamples()),
        tr("Pattern games"));
    topics->addTab(
        makeTopic(tr("Two cards are equivalent when no calls could ever tell them apart. Under four corners, cards 1 "
                     "and 2 need the same four numbers, so their holders would always have to share the prize.\n\n"
                     "Under a pattern of many shapes, cards may merely have one set of numbers in common: they tie "
                     "when those come "
                     "first. In a scored game, equivalent cards have the same score after any calls."),
                  equivalenceExamples()),
        tr("Equivalence"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(topics);
    layout->addWidget(makeCloseButton(this));
    resizeInLines(this, 42, 29);
}

} // namespace bingo::ui
