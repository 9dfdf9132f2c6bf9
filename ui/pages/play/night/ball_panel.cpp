#include "ui/pages/play/night/ball_panel.h"

#include "core/desk/room_words.h"
#include "core/night/house_options.h"
#include "core/night/words.h"
#include "ui/document/document.h"
#include "ui/document/words.h"
#include "ui/pages/play/room/room_control.h"
#include "ui/parts/cards/item_painter.h"
#include "ui/parts/patterns/pattern_preview.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/elided_label.h"

#include <QBoxLayout>
#include <QPainter>

namespace bingo::ui {

/// Balls in a row, as many as fit.
class BallPanel::Balls : public QWidget {
public:
    enum class Look : std::uint8_t { Current, Earlier };

    Balls(const QString& name, Look look)
        : m_look(look)
    {
        setObjectName(name);
    }

    void setBalls(Calls balls, const Cage& cage, bool isLive)
    {
        m_balls = std::move(balls);
        m_cage = cage;
        m_isLive = isLive;
        setAccessibleDescription(toQString(words::balls(m_balls, cage)));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Colors& colors = Colors::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const qreal side = std::min(width(), height());
        QRectF disc(0, (height() - side) / 2, side, side);
        if (m_cage.format.hasItems())
            return paintItems(painter);
        if (m_look == Look::Current)
            return paintCurrent(painter, disc);
        for (const Ball ball : m_balls) {
            if (disc.right() > width())
                break;
            fillRounded(painter, disc, side / 2, m_isLive ? colors.accentTint : colors.cell);
            drawCentred(painter, disc, toQString(words::ball(ball, m_cage)), withPixelSize(font(), side * 0.3, true),
                        colors.text);
            disc.translate(side * 1.12, 0);
        }
    }

private:
    /// The current one has its clue above it.
    void paintItems(QPainter& painter) const
    {
        const Colors& colors = Colors::current();
        if (m_look == Look::Earlier)
            return drawLine(painter, rect(), toQString(m_cage.names(m_balls)), font(), colors.quietText);
        const Item* item = m_balls.empty() ? nullptr : m_cage.format.item(m_balls.front());
        const bool isLit = m_isLive && item != nullptr;
        const QColor ink = isLit ? colors.onAccent : colors.quietText;
        QRectF room = QRectF(rect()).adjusted(0, 0, 0, -6);
        fillRounded(painter, room, 10, isLit ? colors.accent : colors.cell);
        room = shrunk(room, 6);
        if (item != nullptr && !item->clue().empty()) {
            drawWrapped(painter, room.adjusted(0, 0, 0, -room.height() / 2), toQString(item->clue()),
                        withPixelSize(font(), room.height() * 0.26), ink);
            room.setTop(room.center().y());
        }
        paintItem(painter, room, item != nullptr ? *item : Item{BallPanel::tr("No call yet").toStdString()},
                  withPixelSize(font(), height() * (item != nullptr ? 0.27 : 0.13), isLit), ink);
    }

    void paintCurrent(QPainter& painter, const QRectF& disc) const
    {
        const Colors& colors = Colors::current();
        const qreal side = disc.width();
        const bool isLit = m_isLive && !m_balls.empty();
        const QColor ink = isLit ? colors.onAccent : colors.quietText;
        fillRounded(painter, disc, side / 2, isLit ? colors.accent : colors.cell);
        if (m_balls.empty()) {
            const QString none = BallPanel::tr("No call yet");
            return drawCentred(painter, disc, none,
                               squeezed(painter, withPixelSize(font(), side * 0.13), none, side * 0.9, 0.5), ink);
        }
        const QString letter = toQString(m_cage.letterOf(m_balls.front()));
        if (!letter.isEmpty())
            drawCentred(painter, disc.translated(0, -side * 0.27), letter, withPixelSize(font(), side * 0.19, true),
                        ink);
        drawCentred(painter, disc.translated(0, letter.isEmpty() ? 0 : side * 0.08),
                    QString::number(m_balls.front().number()), withPixelSize(font(), side * 0.46, true), ink);
    }

    Look m_look;
    Calls m_balls;
    Cage m_cage;
    bool m_isLive = true;
};

BallPanel::BallPanel(const Document& document, const RoomControl& room, QWidget* parent)
    : QFrame(parent)
    , m_document(document)
    , m_room(room)
    , m_nickname(new ElidedLabel("nickname"))
    , m_current(new Balls("currentBall", Balls::Look::Current))
    , m_earlier(new Balls("earlierBalls", Balls::Look::Earlier))
    , m_stakes(new ElidedLabel("stakes"))
    , m_detail(new ElidedLabel("stakesDetail"))
    , m_pattern(new PatternPreview("livePattern"))
    , m_column(new QVBoxLayout)
{
    setTone(this, Tone::Plain);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_current->setAccessibleName(tr("The current ball"));
    m_earlier->setAccessibleName(tr("The balls before it"));
    m_pattern->setFixedSize(lines(this, 2.7), lines(this, 2.7));
    m_stakes->setFont(scaled(font(), 1.2, true));
    m_nickname->setFont(m_stakes->font());
    m_nickname->setLeastScale(0.6);
    m_nickname->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setTone(m_detail, Tone::Quiet);

    auto* texts = new QVBoxLayout;
    texts->setSpacing(0);
    for (ElidedLabel* label : {m_stakes, m_detail}) {
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setLeastScale(0.75);
        texts->addWidget(label);
    }
    auto* top = new QHBoxLayout;
    top->setSpacing(10);
    top->addWidget(m_nickname, 1);
    top->addWidget(m_earlier, 1);
    top->addLayout(texts, 1);
    top->addWidget(m_pattern);
    m_column->setSpacing(8);
    m_column->addLayout(top);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 4);
    layout->setSpacing(14);
    layout->addWidget(m_current);
    layout->addLayout(m_column, 1);

    connect(&document, &Document::stateChanged, this, &BallPanel::showState);
    connect(&room, &RoomControl::changed, this, &BallPanel::showState);
    showState();
}

void BallPanel::holdCallBar(QWidget* bar)
{
    m_column->addWidget(bar);
}

void BallPanel::showState()
{
    constexpr std::size_t mostEarlier = 5;
    if (!m_document.isNight())
        return;
    const GameState& state = *m_document.state();
    const Calls& all = state.sheet().calls();
    const std::size_t wild = std::min(all.size(), wildCalls(m_document.match(), m_document.gameIndex()).size());
    const Calls newestFirst(all.rbegin(), all.rend() - static_cast<std::ptrdiff_t>(wild));
    const auto part = [&newestFirst](std::size_t from, std::size_t to) {
        const auto at = [&](std::size_t index) {
            return newestFirst.begin() + static_cast<std::ptrdiff_t>(std::min(index, newestFirst.size()));
        };
        return Calls(at(from), at(to));
    };
    m_current->setFixedWidth(lines(this, m_document.deck().format().hasItems() ? 7.5 : 5.5));
    const bool isLive = m_document.showsLiveGame() && !m_document.isReplaying();
    const Cage cage = m_document.match().cageAsCalled(m_document.gameIndex());
    m_current->setBalls(part(0, 1), cage, isLive);
    m_earlier->setBalls(part(1, 1 + mostEarlier), cage, isLive);
    m_nickname->setText(isLive && !newestFirst.empty() ? m_room.nicknameOf(newestFirst.front()) : QString());
    m_nickname->setVisible(!m_nickname->text().isEmpty());

    const Match& match = m_document.match();
    const PrizeIndex game = m_document.gameIndex();
    // The caller must announce the page, so it goes where a long prize cannot push it out.
    const std::string terms = words::joined({words::pageOf(match, game), words::bonusInReach(match, game)}, " · ");
    m_stakes->setText(toQString(words::stakes(match, game)));
    m_detail->setText(toQString(
        words::joined({terms.empty() ? words::title(match, game) : terms, words::callCount(all.size(), wild)}, " · ")));
    m_pattern->setPattern(state.pattern());
    m_pattern->setVisible(state.pattern() != nullptr);
}

} // namespace bingo::ui
