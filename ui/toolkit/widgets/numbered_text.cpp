#include "ui/toolkit/widgets/numbered_text.h"

#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/drawing.h"

#include <QFontDatabase>
#include <QMouseEvent>
#include <QPainter>
#include <QTextBlock>

namespace bingo::ui {

NumberedText::NumberedText(const QString& name, QWidget* parent)
    : QPlainTextEdit(parent)
    , m_margin(new QWidget(this))
{
    setObjectName(name);
    QFont typewriter = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    typewriter.setPointSizeF(QFontInfo(font()).pointSizeF());
    setFont(typewriter);
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    // A file dropped here is meant for the window.
    setAcceptDrops(false);
    m_margin->installEventFilter(this);

    connect(this, &QPlainTextEdit::blockCountChanged, this, &NumberedText::fitMargin);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, [this](const QRect& area, int scrolled) {
        m_margin->update(scrolled != 0 ? m_margin->rect() : QRect(0, area.top(), m_margin->width(), area.height()));
    });
    fitMargin();
}

int NumberedText::reviseText(const QString& text)
{
    const QString old = toPlainText();
    if (old == text)
        return -1;
    // Neither end of the part may split a pair of surrogates.
    auto start = static_cast<int>(std::ranges::mismatch(old, text).in1 - old.begin());
    start -= start > 0 && old[start - 1].isHighSurrogate() ? 1 : 0;
    auto kept = static_cast<int>(
        std::mismatch(old.rbegin(), old.rend() - start, text.rbegin(), text.rend() - start).first - old.rbegin());
    kept -= kept > 0 && old[old.size() - kept].isLowSurrogate() ? 1 : 0;

    QTextCursor cursor(document());
    cursor.setPosition(start);
    cursor.setPosition(static_cast<int>(old.size()) - kept, QTextCursor::KeepAnchor);
    cursor.insertText(text.mid(start, text.size() - start - kept));
    return cursor.position();
}

void NumberedText::setMarks(std::map<int, Mark> marks)
{
    m_marks = std::move(marks);
    const Colors& colors = Colors::current();
    QList<QTextEdit::ExtraSelection> tints;
    for (const auto& [line, mark] : m_marks) {
        QTextEdit::ExtraSelection tint{
            QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)), {}};
        tint.format.setBackground(
            std::array{colors.accentTint, colors.goldTint, colors.dangerTint}.at(static_cast<std::size_t>(mark)));
        tint.format.setProperty(QTextFormat::FullWidthSelection, true);
        tints << tint;
    }
    setExtraSelections(tints);
    m_margin->update();
}

void NumberedText::goToLine(int line)
{
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
    if (!viewport()->rect().contains(cursorRect()))
        centerCursor();
}

void NumberedText::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    fitMargin();
}

bool NumberedText::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_margin && event->type() == QEvent::Paint)
        paintMargin();
    else if (watched == m_margin && event->type() == QEvent::MouseButtonPress)
        setTextCursor(cursorForPosition({0, static_cast<QMouseEvent*>(event)->position().toPoint().y()}));
    return QPlainTextEdit::eventFilter(watched, event);
}

void NumberedText::fitMargin()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10)) + "00");
    if (width != viewportMargins().left())
        setViewportMargins(width, 0, 0, 0);
    m_margin->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

void NumberedText::paintMargin()
{
    const Colors& colors = Colors::current();
    QPainter painter(m_margin);
    painter.fillRect(m_margin->rect(), colors.cell);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > m_margin->height())
            break;
        const QRectF room(2, line.top(), m_margin->width() - 6, fontMetrics().height());
        const auto mark = m_marks.find(block.blockNumber() + 1);
        // The sign does not rest on colour.
        if (mark != m_marks.end() && mark->second != Mark::Current)
            drawLine(painter, room, mark->second == Mark::Mistake ? "!" : "?", scaled(font(), 1, true), colors.danger);
        drawLine(painter, room, QString::number(block.blockNumber() + 1), font(), colors.quietText, Qt::AlignRight);
    }
}

} // namespace bingo::ui
