#include "ui/night/flashboard.h"

#include "ui/cards/card_painter.h"
#include "ui/document/document.h"
#include "ui/document/words.h"
#include "ui/patterns/shape_painter.h"
#include "ui/play/board_geometry.h"
#include "ui/style/drawing.h"

#include <QPainter>
#include <QRegularExpression>

namespace bingo::ui {
namespace {

// The same in every theme: a projector needs bright on dark.
constexpr QColor night(0x0f, 0x16, 0x22);
constexpr QColor unlit(0x19, 0x23, 0x36);
constexpr QColor plate(0x25, 0x33, 0x4d);
constexpr QColor dim(0x93, 0xa3, 0xbf);
constexpr QColor white(0xff, 0xff, 0xff);
constexpr QColor gold(0xf5, 0xc0, 0x33);
constexpr QColor red(0xc6, 0x28, 0x28);

/// From the back of a hall, "I22" reads as 122.
QString spaced(QString balls)
{
    static const QRegularExpression letter("([BINGO])");
    return balls.replace(letter, "\\1\u00a0");
}

/// As large as fits, over several lines if need be.
void drawFitted(QPainter& painter, const QRectF& room, const QString& text, QFont font, const QColor& color)
{
    const int flags = Qt::AlignCenter | Qt::TextWordWrap;
    for (int step = 0; step < 16; ++step) {
        font = withPixelSize(font, std::min(room.height() * 0.42, room.width() * 0.14) * std::pow(0.9, step), true);
        if (room.contains(QFontMetricsF(font).boundingRect(room, flags, text)))
            break;
    }
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(room, flags, text);
}

} // namespace

Flashboard::Flashboard(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
{
    setObjectName("flashboard");
    setWindowTitle(tr("Flashboard"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoMousePropagation);
    setMinimumSize(400, 300);
    connect(&m_ways, &WayCycle::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::stateChanged, this, &Flashboard::refresh);
    connect(&document, &Document::logged, this, &Flashboard::noteStep);
    connect(&document, &Document::gameSwitched, this, [this] {
        m_recalled.clear();
        m_claim.reset();
    });
    refresh();
}

void Flashboard::showClaim(std::optional<ShownClaim> claim)
{
    m_claim = std::move(claim);
    refresh();
}

void Flashboard::setPrompt(const QString& prompt)
{
    m_prompt = prompt;
    update();
}

void Flashboard::noteStep(const LogEntry& entry)
{
    if (entry.kind == LogKind::Revision)
        return;
    // Clearing a whole game is a fresh start, not a miscall.
    constexpr std::size_t mostCorrected = 5;
    m_recalled =
        entry.game == m_document.game().id && entry.recalled.size() <= mostCorrected ? entry.recalled : Calls();
    if (entry.kind != LogKind::Decision)
        m_claim.reset();
    refresh();
}

void Flashboard::refresh()
{
    const CallSheet& sheet = m_document.latestState()->sheet();
    const auto latest = sheet.latest();
    m_ways.setPattern(m_document.game().pattern());
    QStringList parts{latest ? Words::ball(*latest, m_document.deck()) : QString(), Words::calls(sheet.count()),
                      announcement(), m_claim ? m_claim->card.title + ": " + m_claim->verdict : QString()};
    parts.removeAll(QString());
    setAccessibleName(title());
    setAccessibleDescription(parts.join(". "));
    update();
}

QString Flashboard::title() const
{
    const Game& game = m_document.game();
    QStringList parts{
        game.details.name.empty() ? tr("Game %1").arg(m_document.gameIndex() + 1) : Words::shortened(game.details.name),
        game.pattern() != nullptr && !game.pattern()->title().empty() ? Words::goal(game.goal) : QString(),
        Words::shortened(toQString(game.details.prize), 80)};
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

QString Flashboard::announcement() const
{
    if (!m_recalled.empty())
        return tr("Correction\n%1 is taken back")
            .arg(spaced(Words::balls(m_recalled, m_document.deck()).replace(' ', ", ")));
    const GameState& state = *m_document.latestState();
    return state.isDecidedByClaims() && state.incompleteWinners().empty() ? tr("Bingo!\n%1").arg(Words::winners(state))
                                                                          : QString();
}

void Flashboard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), night);
    const qreal margin = std::min(width(), height()) * 0.035;
    const QRectF room = QRectF(rect()).adjusted(margin * 1.4, margin * 0.7, -margin * 1.4, -margin * 0.8);
    const auto band = [&room](qreal top, qreal height) {
        return QRectF(room.left(), room.top() + top * room.height(), room.width(), height * room.height());
    };

    paintHeader(painter, band(0, 0.1));
    if (m_claim) {
        paintClaim(painter, band(0.12, 0.88), *m_claim);
    } else {
        paintBalls(painter, band(0.12, 0.36));
        paintBoard(painter, band(0.52, 0.48));
    }
    if (!m_prompt.isEmpty()) {
        const QRectF strip = m_claim ? band(0.085, 0.036) : band(0.482, 0.036);
        drawLine(painter, strip, m_prompt, withPixelSize(font(), strip.height() * 0.72), dim, Qt::AlignRight);
    }
}

void Flashboard::paintHeader(QPainter& painter, const QRectF& room) const
{
    const qreal size = std::min(room.height() * 0.52, room.width() * 0.036);
    drawLine(painter, room.adjusted(0, 0, -size * 4.6, 0), title(), withPixelSize(font(), size, true), white);
    drawLine(painter, room, Words::calls(m_document.latestState()->sheet().count()), withPixelSize(font(), size * 0.86),
             dim, Qt::AlignRight);
}

void Flashboard::paintBalls(QPainter& painter, QRectF room) const
{
    const Calls& calls = m_document.latestState()->sheet().calls();
    const Deck& deck = m_document.deck();
    const qreal side = std::min(room.height(), room.width() * 0.26);
    const qreal gap = side * 0.07;
    const QRectF ball(room.left(), room.center().y() - side / 2, side, side);
    fillRounded(painter, ball, side / 2, calls.empty() ? plate : gold);
    if (calls.empty()) {
        drawCentred(painter, ball, tr("Ready"), withPixelSize(font(), side * 0.2, true), white);
    } else {
        const auto letter = deck.isLettered() ? calls.back().letter() : std::nullopt;
        if (letter)
            drawCentred(painter, ball.translated(0, -side * 0.26), QChar(*letter),
                        withPixelSize(font(), side * 0.2, true), night);
        drawCentred(painter, ball.translated(0, letter ? side * 0.1 : 0), QString::number(calls.back().number()),
                    withPixelSize(font(), side * (letter ? 0.52 : 0.54), true), night);
    }
    room.setLeft(ball.right() + 2 * gap);
    if (m_document.game().pattern() != nullptr) {
        paintShape(painter, shrunk(ball.translated(room.right() - ball.right(), 0), side * 0.02), m_ways.way(), gold,
                   plate);
        room.setRight(room.right() - side - 2 * gap);
    }

    if (const QString text = announcement(); !text.isEmpty()) {
        const QRectF panel(room.left(), ball.top() + gap, room.width(), side - 2 * gap);
        fillRounded(painter, panel, gap, m_recalled.empty() ? white : red);
        drawFitted(painter, shrunk(panel, gap), text, font(), m_recalled.empty() ? night : white);
        return;
    }
    const qreal small = side * 0.46;
    QRectF earlier(room.left(), room.center().y() - small / 2, small, small);
    for (auto call = calls.rbegin() + (calls.empty() ? 0 : 1);
         call != calls.rend() && earlier.right() <= room.right() + gap; ++call) {
        fillRounded(painter, earlier, small / 2, plate);
        drawCentred(painter, earlier, spaced(Words::ball(*call, deck)),
                    withPixelSize(font(), small * (deck.isLettered() ? 0.33 : 0.44), true), white);
        earlier.translate(small + gap, 0);
    }
}

void Flashboard::paintBoard(QPainter& painter, const QRectF& room) const
{
    const CallSheet& sheet = m_document.latestState()->sheet();
    const Deck& deck = m_document.deck();
    const BoardGeometry board(deck.highestBall(), deck.isLettered());
    const QSizeF pitch = board.numberRect(room, 1).size();
    const qreal side = std::min(pitch.width(), pitch.height() * (board.columns() > cardSide ? 1.1 : 1.3));
    for (int number = 1; number <= deck.highestBall(); ++number) {
        const Ball ball(number);
        const QRectF tile = shrunk(board.numberRect(room, number), side * 0.035);
        const bool called = sheet.callOf(ball).has_value();
        const QColor lit = sheet.latest() == ball ? gold : white;
        fillRounded(painter, tile, side * 0.1, called ? lit : unlit);
        drawCentred(painter, tile, QString::number(number), withPixelSize(font(), side * 0.52, called),
                    called ? night : dim);
        if (NumberSet(m_recalled).contains(ball)) {
            strokeRounded(painter, tile, side * 0.1, red.lighter(), side * 0.06);
            painter.drawLine(shrunk(tile, side * 0.1).bottomLeft(), shrunk(tile, side * 0.1).topRight());
        }
    }
    for (int row = 0; deck.isLettered() && row < board.rows(); ++row)
        drawCentred(painter, board.letterRect(room, row).translated(-side * 0.08, 0), QChar(hallLetters[row]),
                    withPixelSize(font(), side * 0.64, true), gold);
}

void Flashboard::paintClaim(QPainter& painter, const QRectF& room, const ShownClaim& claim) const
{
    const qreal split = room.width() * 0.54;
    painter.setFont(font());
    paintCard(painter, room.adjusted(0, 0, split - room.width(), 0), claim.card, Colors::light());
    drawFitted(painter, shrunk(room.adjusted(split, 0, 0, 0), room.width() * 0.02), claim.verdict, font(), gold);
}

void Flashboard::closeEvent(QCloseEvent* /*event*/)
{
    emit closed();
}

void Flashboard::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    close();
}

} // namespace bingo::ui
