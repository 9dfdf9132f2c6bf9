#pragma once

#include <QFont>
#include <QList>
#include <QSizeF>
#include <QString>

class QColor;
class QPainter;
class QRectF;

namespace bingo::ui {

/// Text that has been broken into lines.
struct TypeBlock {
    /// From one line to the next, in sizes of the type.
    static constexpr qreal leading = 1.2;

    struct Line {
        QString text;
        bool isBold = false;
        bool isRightToLeft = false;
    };

    QList<Line> lines = {};
    /// In pixels.
    int size = 1;
    /// False if its end had to be left out.
    bool isWhole = true;

    [[nodiscard]] qreal height() const { return static_cast<qreal>(lines.size()) * leading * size; }
    /// Centred vertically.
    void draw(QPainter& painter, const QRectF& room, const QFont& font, const QColor& color,
              Qt::Alignment alignment = Qt::AlignHCenter) const;
};

/// Fits a text into a room, with a second one in plain type below it. It measures once, for any size.
class Typesetter {
public:
    Typesetter(const QString& text, const QFont& font, const QString& below = {});

    /// The largest at which it fits with whole words. Below `least`, long words are broken instead.
    [[nodiscard]] int sizeFor(const QSizeF& room, int least, int most) const;
    [[nodiscard]] TypeBlock set(const QSizeF& room, int size) const;

private:
    /// Up to a place where a line may end. Widths are in sizes of the type.
    struct Word {
        QString text;
        qreal width;
        qreal widthWithSpace;
    };

    struct Paragraph {
        QFont font;
        bool isRightToLeft;
        QList<Word> words;
    };

    void add(const QString& text, const QFont& font);
    [[nodiscard]] QList<TypeBlock::Line> linesIn(qreal width) const;

    QList<Paragraph> m_paragraphs;
    qreal m_widestWord = 0;
};

} // namespace bingo::ui
