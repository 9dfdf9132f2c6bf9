#include "ui/toolkit/style/typesetter.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <cmath>

namespace bingo::ui {
namespace {

constexpr int measuredSize = 100;
constexpr QChar softHyphen(0xad);
/// Not the keyboard's, so that a PDF of cards tells it from one that belongs to its word.
constexpr QChar hyphen(0x2010);

/// Without hinting, a text's width is in step with its size.
QFont scalable(QFont font, int size, bool isBold)
{
    font.setPixelSize(size);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

qreal widthOf(const QString& text, const QFont& measured)
{
    return QFontMetricsF(measured).horizontalAdvance(text) / measuredSize;
}

/// In the languages that are written with these letters, a syllable mostly starts with one consonant and a vowel.
bool startsSyllable(const QString& word, qsizetype at)
{
    const auto isVowel = [&word](qsizetype place) {
        return QStringView(u"aeiouy").contains(
            word.mid(place, 1).normalized(QString::NormalizationForm_D).front().toLower());
    };
    const bool endsDigraph = word[at] == 'h' && QStringView(u"cpstgnl").contains(word[at - 1].toLower());
    return at >= 2 && at + 2 < word.size() && word[at].isLetter() && !isVowel(at) && isVowel(at + 1) && !endsDigraph;
}

/// How much of a word that is too wide goes on this line, before a hyphen. At least one letter does.
qsizetype headOf(const QString& word, const QFont& font, qreal width)
{
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, word);
    qsizetype fitting = letters.toNextBoundary();
    qsizetype syllable = 0;
    for (qsizetype at = fitting; at > 0 && at + 2 < word.size() && widthOf(word.left(at) + hyphen, font) <= width;
         at = letters.toNextBoundary()) {
        fitting = at;
        syllable = startsSyllable(word, at) ? at : syllable;
    }
    return syllable > 0 ? syllable : fitting;
}

QString finished(const QString& line)
{
    QString text = line.trimmed();
    if (text.endsWith(softHyphen))
        text += hyphen;
    return text.remove(softHyphen);
}

} // namespace

void TypeBlock::draw(QPainter& painter, const QRectF& room, const QFont& font, const QColor& color,
                     Qt::Alignment alignment) const
{
    painter.setPen(color);
    QRectF place(room.left(), room.center().y() - height() / 2, room.width(), leading * size);
    for (const Line& line : lines) {
        painter.setFont(scalable(font, size, line.isBold));
        // Whatever the window's direction, a full stop belongs at the end of its own sentence.
        const int direction = line.isRightToLeft ? Qt::TextForceRightToLeft : Qt::TextForceLeftToRight;
        painter.drawText(place,
                         (alignment | Qt::AlignVCenter).toInt() | Qt::TextSingleLine | Qt::TextDontClip | direction,
                         line.text);
        place.translate(0, place.height());
    }
}

Typesetter::Typesetter(const QString& text, const QFont& font, const QString& below)
{
    for (const QString& paragraph : text.split('\n'))
        add(paragraph, scalable(font, measuredSize, font.bold()));
    if (!below.isEmpty())
        add(below, scalable(font, measuredSize, false));
}

int Typesetter::sizeFor(const QSizeF& room, int least, int most) const
{
    const qreal whole = room.width() / std::max(m_widestWord, 0.01);
    // Once a word is broken, it may as well have two full lines.
    constexpr qreal growthOfBroken = 1.6;
    const qreal widest = whole >= least ? whole : whole * growthOfBroken;
    int tooLarge = 1 + static_cast<int>(std::min({widest, room.height() / TypeBlock::leading, qreal(most)}));
    int size = least;
    for (int tried = tooLarge - 1; tried > size; tried = (size + tooLarge) / 2) {
        const bool fits =
            static_cast<qreal>(linesIn(room.width() / tried).size()) * TypeBlock::leading * tried <= room.height();
        (fits ? size : tooLarge) = tried;
    }
    return size;
}

TypeBlock Typesetter::set(const QSizeF& room, int size) const
{
    TypeBlock block{linesIn(room.width() / size), size};
    const auto most = std::max<qsizetype>(1, static_cast<qsizetype>(room.height() / (TypeBlock::leading * size)));
    if (block.lines.size() > most) {
        QString& last = block.lines[most - 1].text;
        last = QFontMetricsF(m_paragraphs.front().font)
                   .elidedText(last + "…", Qt::ElideRight, room.width() / size * measuredSize);
        block.lines.resize(most);
        block.isWhole = false;
    }
    return block;
}

void Typesetter::add(const QString& text, const QFont& font)
{
    Paragraph paragraph{font, text.isRightToLeft(), {}};
    // A text as short as "7 × 8" is read at a glance, and only in one line.
    constexpr qsizetype longestUnbroken = 7;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype start = 0, end = 0; start < text.size(); start = end) {
        end = text.size() <= longestUnbroken ? text.size() : breaks.toNextBoundary();
        const QString word = text.sliced(start, end - start);
        const qreal width = widthOf(finished(word), font);
        paragraph.words.append({word, width, finished(word) == word ? width : widthOf(word, font)});
        m_widestWord = std::max(m_widestWord, width);
    }
    m_paragraphs << paragraph;
}

QList<TypeBlock::Line> Typesetter::linesIn(qreal width) const
{
    QList<TypeBlock::Line> lines;
    for (const Paragraph& paragraph : m_paragraphs) {
        QString line;
        qreal taken = 0;
        const auto endLine = [&] {
            if (!line.isEmpty())
                lines.append({finished(std::exchange(line, {})), paragraph.font.bold(), paragraph.isRightToLeft});
            taken = 0;
        };
        for (Word word : paragraph.words) {
            if (taken + word.width > width)
                endLine();
            while (word.width > width && word.text.size() > 2) {
                const qsizetype head = headOf(word.text, paragraph.font, width);
                line = word.text.left(head) + softHyphen;
                endLine();
                word.text.remove(0, head);
                word = {word.text, widthOf(finished(word.text), paragraph.font), widthOf(word.text, paragraph.font)};
            }
            line += word.text;
            taken += word.widthWithSpace;
        }
        endLine();
    }
    return lines;
}

} // namespace bingo::ui
