#include "ui/pages/play/spotlight.h"

#include "core/play/breakdown.h"
#include "core/play/shapes.h"
#include "ui/document/document.h"
#include "ui/document/words.h"
#include "ui/pages/play/game_headline.h"
#include "ui/pages/play/large_card.h"
#include "ui/pages/play/shape_strip.h"
#include "ui/parts/cards/card_painter.h"
#include "ui/parts/cards/game_pictures.h"
#include "ui/parts/patterns/pattern_preview.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/elided_label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace bingo::ui {

namespace {

constexpr int margin = 12;
constexpr qreal headlineScale = 1.45;

std::vector<ShapeRun> runsOfScore(CellSet marks, ScoringRule rule)
{
    std::vector<ShapeRun> runs;
    for (const ScorePart& part : breakDownScore(marks, rule)) {
        ShapeRun& run = runs.emplace_back(
            ShapeRun{Spotlight::tr("%1 × %2 = %3").arg(Words::shapes(part)).arg(part.pointsEach()).arg(part.points()),
                     {},
                     part.kind == ScorePart::Kind::Squares ? &Colors::square : &Colors::line});
        std::ranges::transform(part.shapes, std::back_inserter(run.shapes), &ScoringShape::cells);
    }
    return runs;
}

ShapeRun runOfPattern(const Card& card, CellSet marks, const Pattern& pattern, const Deck& deck)
{
    constexpr std::size_t mostShown = 12;
    ShapeRun run{{}, {}, &Colors::pattern, pattern.grid()};
    std::ranges::copy_if(pattern.quota() > 0 ? std::vector{nearestWay(marks, pattern)} : pattern.ways(),
                         std::back_inserter(run.shapes), [marks](CellSet way) { return marks.contains(way); });
    if (run.shapes.size() > 1) {
        run.heading = Spotlight::tr("%1 shapes are complete").arg(Words::number(run.shapes.size()));
        run.shapes.resize(std::min(run.shapes.size(), mostShown));
    } else if (run.shapes.size() == 1) {
        run.heading = Spotlight::tr("Complete with  %1").arg(Words::numbers(card.numbersIn(run.shapes.front()), deck));
    } else {
        run.shapes = {nearestWay(marks, pattern)};
        run.heading =
            (pattern.ways().size() == 1 ? Spotlight::tr("Needs  %1") : Spotlight::tr("Closest shape needs  %1"))
                .arg(Words::numbers(card.numbersIn(run.shapes.front() - marks), deck));
        if (pattern.quota() > 0)
            run.heading = Spotlight::tr("Needs any %1 more").arg((run.shapes.front() - marks).size());
    }
    return run;
}

} // namespace

Spotlight::Spotlight(Document& document, QWidget* parent)
    : QFrame(parent)
    , m_document(document)
    , m_card(new LargeCard)
    , m_chosen(new ElidedLabel("chosen"))
    , m_chosenDetail(new ElidedLabel("chosenDetail"))
    , m_result(new ElidedLabel("result"))
    , m_resultDetail(makeLabel("resultDetail", {}, Tone::Quiet))
    , m_shapes(new ShapeStrip)
    , m_hint(new ElidedLabel("spotlightHint"))
    , m_pattern(new PatternPreview("gamePattern"))
    , m_leader(makeButton("showLeader", {}))
    , m_nextGame(makeButton("bannerNextGame", tr("Next game")))
{
    setObjectName("spotlight");
    m_chosen->setFont(scaled(font(), headlineScale, true));
    for (QPushButton* button : {m_leader, m_nextGame})
        button->setProperty("compact", true);
    m_hint->setFont(scaled(font(), 0.95));
    for (ElidedLabel* label : {m_chosen, m_result})
        label->setLeastScale(0.68);
    for (ElidedLabel* label : {m_chosenDetail, m_hint})
        setTone(label, Tone::Quiet);
    m_pattern->setFixedSize(lines(this, 2.6), lines(this, 2.6));

    auto* sentences = new QVBoxLayout;
    sentences->setSpacing(2);
    for (QLabel* label : std::initializer_list<QLabel*>{m_chosen, m_chosenDetail, m_result, m_resultDetail})
        sentences->addWidget(label);
    auto* top = new QHBoxLayout;
    top->addLayout(sentences, 1);
    top->addWidget(m_pattern, 0, Qt::AlignTop);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_hint, 1);
    bottom->addWidget(m_leader);
    bottom->addWidget(m_nextGame);
    auto* words = new QVBoxLayout;
    words->setSpacing(3);
    words->addLayout(top);
    words->addWidget(m_shapes, 1);
    words->addLayout(bottom);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(margin + 2);
    layout->addWidget(m_card);
    layout->addLayout(words, 1);

    connect(m_shapes, &ShapeStrip::pointedAt, m_card, &LargeCard::pointAt);
    connect(m_card, &CellGrid::cellPressed, this, [this](Cell cell) { emit cellPressed(m_place.value_or(0), cell); });
    connect(m_leader, &QPushButton::clicked, this, &Spotlight::leaderWanted);
    connect(m_nextGame, &QPushButton::clicked, this, &Spotlight::nextGameWanted);
}

void Spotlight::showCard(std::optional<Place> chosen)
{
    const GameState& state = *m_document.state();
    const std::optional<Place> best = state.bestCard();
    m_place = chosen ? chosen : best;
    // Before there is a leader, the result says nothing of whose card this is.
    const bool needsOwnWords = m_place && (m_place != best || (chosen && !state.isLeading(*m_place)));
    showResult(needsOwnWords);
    m_leader->setText(state.isDecided() ? tr("Show the winner") : tr("Show the leader"));
    m_leader->setVisible(m_place != best);
    m_card->setVisible(m_place.has_value());
    m_shapes->setVisible(m_place.has_value());
    m_hint->setVisible(m_place.has_value());
    if (!m_place)
        return;

    const Place place = *m_place;
    const Headline own = headlineOf(state, place);
    m_chosen->setText(own.text);
    m_chosenDetail->setText(own.detail);
    m_card->setPicture(playedPicture(state, place));
    fitCard();

    const Hand& hand = state.lineup().hand(place);
    const CellSet marks = state.marks(place);
    const std::vector<ShapeRun> runs =
        state.pattern() == nullptr ? runsOfScore(marks, hand.rule)
                                   : std::vector{runOfPattern(hand.card, marks, *state.pattern(), m_document.deck())};
    m_shapes->setRuns(runs);
    if (!needsOwnWords && !state.isLeading(place))
        m_hint->setText(
            tr("Shown: %1. Click any card to see it here.").arg(Words::cardInSentence(state.lineup(), place)));
    else if (state.pattern() == nullptr && !runs.empty())
        m_hint->setText(tr("Point at a shape to light it."));
    else
        m_hint->setText(tr("Click any card to see it here."));
}

void Spotlight::resizeEvent(QResizeEvent* event)
{
    fitCard();
    QFrame::resizeEvent(event);
}

void Spotlight::showResult(bool isBesideAnotherCard)
{
    const GameState& state = *m_document.state();
    const Headline result = headlineOf(state, m_document.match().job());
    m_chosen->setVisible(isBesideAnotherCard);
    m_chosenDetail->setVisible(isBesideAnotherCard);
    m_result->setFont(scaled(font(), isBesideAnotherCard ? 1 : headlineScale, !isBesideAnotherCard));
    setTone(m_result, isBesideAnotherCard ? Tone::Quiet : Tone::None);
    m_result->setText(result.text);
    m_resultDetail->setText(result.detail);
    m_resultDetail->setVisible(!isBesideAnotherCard || result.tone == Tone::Alarm);
    setTone(this, isBesideAnotherCard && result.tone == Tone::Winner ? Tone::Plain : result.tone);
    setAccessibleName(result.text);
    setAccessibleDescription(result.detail);

    m_pattern->setPattern(state.pattern());
    m_pattern->setVisible(state.pattern() != nullptr);
    const bool isWon = state.isDecidedByClaims() && state.incompleteWinners().empty();
    m_nextGame->setVisible(!m_document.isNight() && state.pattern() != nullptr && (isWon || m_document.isFinished()) &&
                           m_document.gameIndex() + 1 < m_document.match().games().size());
}

void Spotlight::fitCard()
{
    const QSizeF shape = CardGeometry::naturalSize(blankPicture(m_document.deck()), Finish::Bare);
    const qreal side = (height() - 2 * margin) * shape.width() / shape.height();
    m_card->setFixedWidth(std::max(1, std::min(qRound(side), width() * 2 / 5)));
}

} // namespace bingo::ui
