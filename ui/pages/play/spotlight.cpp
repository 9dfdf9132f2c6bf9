#include "ui/pages/play/spotlight.h"

#include "core/play/breakdown.h"
#include "core/play/shapes.h"
#include "ui/document/document.h"
#include "ui/document/words.h"
#include "ui/pages/play/game_headline.h"
#include "ui/pages/play/large_card.h"
#include "ui/pages/play/seed_dialog.h"
#include "ui/pages/play/shape_strip.h"
#include "ui/parts/cards/card_painter.h"
#include "ui/parts/cards/game_pictures.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/line_icon.h"
#include "ui/toolkit/widgets/elided_label.h"

#include <QGridLayout>
#include <QPushButton>
#include <QToolButton>

namespace bingo::ui {

namespace {

constexpr int margin = 12;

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
    , m_layout(new QGridLayout(this))
    , m_card(new LargeCard)
    , m_words(new QWidget)
    , m_chosen(new ElidedLabel("chosen"))
    , m_chosenDetail(new ElidedLabel("chosenDetail"))
    , m_shapes(new ShapeStrip)
    , m_leader(makeSmallButton("showLeader", {}, {}))
    , m_seed(makeButton("explainSeed", tr("How this card comes from its seed")))
{
    setObjectName("spotlight");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    setTone(m_chosenDetail, Tone::Quiet);
    m_chosenDetail->setLeastScale(0.75);
    m_leader->setIcon(lineIcon("star"));
    m_leader->setFixedSize(lines(this, 1.3), lines(this, 1.3));
    m_leader->setProperty("bare", true);
    m_seed->setProperty("link", true);
    m_seed->setFont(scaled(font(), 0.92));
    for (QWidget* button : std::initializer_list<QWidget*>{m_leader, m_seed}) {
        button->setFocusPolicy(Qt::TabFocus);
        // The card must not move under the pointer when one comes or goes.
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
    }

    auto* words = new QGridLayout(m_words);
    words->setContentsMargins({});
    words->setSpacing(0);
    words->addWidget(m_chosen, 0, 0);
    words->addWidget(m_leader, 0, 1);
    words->addWidget(m_chosenDetail, 1, 0, 1, 2);
    words->setColumnStretch(0, 1);
    setUpright(false);

    connect(m_shapes, &ShapeStrip::pointedAt, m_card, &LargeCard::pointAt);
    connect(m_card, &CellGrid::cellPressed, this, [this](Cell cell) { emit cellPressed(m_place.value_or(0), cell); });
    connect(m_card, &CellGrid::cellPointed, this, [this](std::optional<Cell> cell) {
        emit ballPointed(cell && m_place ? m_document.state()->lineup().card(*m_place).at(*cell) : std::nullopt);
    });
    connect(m_leader, &QToolButton::clicked, this, &Spotlight::leaderWanted);
    connect(m_seed, &QPushButton::clicked, this, &Spotlight::explainSeed);
}

void Spotlight::setUpright(bool isUpright)
{
    m_isUpright = isUpright;
    setTone(this, isUpright ? Tone::None : Tone::Plain);
    m_chosen->setFont(scaled(font(), isUpright ? 1 : 1.3, true));
    m_shapes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    const int edge = isUpright ? 0 : margin;
    m_layout->setContentsMargins(edge, edge, edge, edge);
    m_layout->setHorizontalSpacing(isUpright ? 0 : margin + 2);
    m_layout->setVerticalSpacing(3);
    m_layout->addWidget(m_words, 0, 1);
    if (isUpright)
        m_layout->addWidget(m_card, 1, 1);
    else
        m_layout->addWidget(m_card, 0, 0, 4, 1);
    m_layout->addWidget(m_shapes, 2, 1);
    m_layout->addWidget(m_seed, 3, 1, Qt::AlignLeft);
    m_layout->setColumnStretch(1, 1);
    m_layout->setRowStretch(1, isUpright ? 9 : 0);
    m_layout->setRowStretch(2, 4);
    m_layout->setRowMinimumHeight(2, lines(this, 2.3));
    fitCard();
}

void Spotlight::showCard(std::optional<Place> chosen, std::optional<Ball> pointedAt)
{
    const GameState& state = *m_document.state();
    const std::optional<Place> best = state.bestCard();
    m_place = chosen ? chosen : best;
    for (QWidget* part : std::initializer_list<QWidget*>{m_words, m_card, m_shapes})
        part->setVisible(m_place.has_value());
    m_seed->setVisible(m_place && state.lineup().hand(*m_place).seed);
    if (!m_place)
        return;

    const Place place = *m_place;
    const Headline own = headlineOf(state, place);
    m_chosen->setText(own.text);
    m_chosenDetail->setText(own.detail);
    m_leader->setToolTip(state.isDecided() ? tr("Show the winner") : tr("Show the leader"));
    m_leader->setAccessibleName(m_leader->toolTip());
    m_leader->setVisible(m_place != best);
    CardPicture picture = playedPicture(state, place);
    picture.pointAt(pointedAt);
    m_card->setPicture(std::move(picture));
    fitCard();

    const Hand& hand = state.lineup().hand(place);
    const CellSet marks = state.marks(place);
    m_shapes->setRuns(state.pattern() == nullptr
                          ? runsOfScore(marks, hand.rule)
                          : std::vector{runOfPattern(hand.card, marks, *state.pattern(), m_document.deck())});
}

QSize Spotlight::sizeHint() const
{
    return {QFrame::sizeHint().width(), lines(this, 16)};
}

void Spotlight::resizeEvent(QResizeEvent* event)
{
    fitCard();
    QFrame::resizeEvent(event);
}

void Spotlight::fitCard()
{
    const QSizeF shape = CardGeometry::naturalSize(blankPicture(m_document.deck()), Finish::Bare);
    const qreal side = (height() - 2 * margin) * shape.width() / shape.height();
    const int beside = std::max(1, std::min(qRound(side), width() * 2 / 5));
    m_card->setMinimumWidth(m_isUpright ? 0 : beside);
    m_card->setMaximumWidth(m_isUpright ? QWIDGETSIZE_MAX : beside);
}

void Spotlight::explainSeed()
{
    const Lineup& lineup = m_document.state()->lineup();
    const Place place = m_place.value_or(0);
    SeedDialog(lineup.hand(place).seed.value_or(0), Words::cardInSentence(lineup, place), this).exec();
}

} // namespace bingo::ui
