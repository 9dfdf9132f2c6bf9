#include "ui/parts/import/source_editor.h"

#include "ui/toolkit/style/colors.h"

#include <QFontDatabase>
#include <QTextBlock>

namespace bingo::ui {
namespace {

constexpr std::size_t reach = 20'000;

/// At a line's start if one is near, and never within a character.
std::size_t boundaryNear(std::string_view text, std::size_t offset)
{
    if (const std::size_t end = text.substr(offset, 1000).find('\n'); end != std::string_view::npos && offset > 0)
        return offset + end + 1;
    while (offset < text.size() && (text[offset] & 0xc0) == 0x80)
        ++offset;
    return offset;
}

/// Wide enough for nearly all cells, so that a sheet looks like one.
int usualCellLength(const QString& text)
{
    std::vector<qsizetype> lengths{4};
    for (const QStringView line : QStringView(text).split(u'\n')) {
        const QList<QStringView> cells = line.split(u'\t');
        for (qsizetype cell = 0; cell + 1 < cells.size(); ++cell)
            lengths.push_back(cells[cell].size());
    }
    std::ranges::sort(lengths);
    return static_cast<int>(std::clamp<qsizetype>(lengths[lengths.size() * 19 / 20], 4, 16));
}

} // namespace

SourceEditor::SourceEditor(QWidget* parent)
    : QPlainTextEdit(parent)
{
    setObjectName("source");
    setAccessibleName(tr("The file, in which a slip can be corrected"));
    setTabChangesFocus(true);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF() * 0.92);
    setFont(fixed);
}

void SourceEditor::showText(std::string_view text, const Marks& marks)
{
    const importing::ByteRange whole = marks.lit.empty()
                                           ? importing::ByteRange()
                                           : importing::ByteRange{marks.lit.front().begin, marks.lit.back().end};
    const bool isOther = text.data() != m_text.data();
    const bool moves = isOther || !hasFocus();
    if (isOther || (moves && (whole.begin < m_part.begin || whole.end > m_part.end)))
        load(text, whole.begin);

    QList<QTextEdit::ExtraSelection> selections;
    const auto mark = [&](const QTextCursor& cursor, const QColor& color) {
        selections.append({cursor, {}});
        selections.back().format.setBackground(color);
    };
    for (const std::size_t line : marks.faultyLines) {
        const QTextBlock block =
            line >= m_firstLine ? document()->findBlockByNumber(static_cast<int>(line - m_firstLine)) : QTextBlock();
        if (!block.isValid() || document()->blockCount() == 1)
            continue;
        mark(QTextCursor(block), Colors::current().dangerTint);
        selections.back().format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    for (const importing::ByteRange range : marks.lit) {
        mark(cursorOver(range), Colors::current().gold);
        selections.back().format.setForeground(Colors::current().onGold);
    }
    setExtraSelections(selections);
    for (const std::size_t offset : {whole.end, whole.begin}) {
        if (moves)
            setTextCursor(cursorOver({offset, offset}));
    }
    if (moves)
        centerCursor();
}

std::string SourceEditor::editedText() const
{
    return std::string(m_text.substr(0, m_part.begin))
        .append(toPlainText().toStdString())
        .append(m_text.substr(m_part.end));
}

void SourceEditor::adopt(std::string_view text)
{
    m_part.end = text.size() - (m_text.size() - m_part.end);
    m_text = text;
}

void SourceEditor::load(std::string_view text, std::size_t around)
{
    m_text = text;
    m_part = {boundaryNear(text, around - std::min(around, reach)),
              boundaryNear(text, std::min(around + reach, text.size()))};
    m_firstLine = 1 + std::ranges::count(text.substr(0, m_part.begin), '\n');
    const QString part = QString::fromUtf8(text.substr(m_part.begin, m_part.end - m_part.begin));
    const QSignalBlocker quiet(this);
    // JSON may be one long line, but a table must keep its columns.
    setLineWrapMode(part.size() > (part.count('\n') + 1) * 400 ? WidgetWidth : NoWrap);
    setTabStopDistance(QFontMetricsF(font()).horizontalAdvance('0') * (usualCellLength(part) + 1));
    setPlainText(part);
}

QTextCursor SourceEditor::cursorOver(importing::ByteRange range) const
{
    const auto positionOf = [this](std::size_t offset) {
        const std::size_t length = std::clamp(offset, m_part.begin, m_part.end) - m_part.begin;
        return std::min(static_cast<int>(QString::fromUtf8(m_text.substr(m_part.begin, length)).size()),
                        document()->characterCount() - 1);
    };
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(range.begin));
    cursor.setPosition(positionOf(range.end), QTextCursor::KeepAnchor);
    return cursor;
}

} // namespace bingo::ui
