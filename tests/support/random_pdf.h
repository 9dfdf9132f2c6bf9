#pragma once

#include "core/import/layout/instructions.h"
#include "core/model/deck.h"
#include "core/random/random.h"

#include <QStringList>

namespace bingo::test {

/// A PDF of text in Courier, written by hand so that a test knows where each word stands.
class PlainPdf {
public:
    static constexpr double width = 600;
    static constexpr double height = 800;

    /// `turn` is the quarters by which a viewer shows it turned. Beyond the page's right edge lies as much again, cut
    /// off.
    explicit PlainPdf(int turn = 0, bool isInvisible = false);

    /// `x` is where the share `anchor` of its length is. Its middle is `y` below the top.
    void addText(const QString& text, double x, double y, double size, double anchor = 0.5);
    void endPage();
    [[nodiscard]] std::string bytes() const;

private:
    int m_turn;
    bool m_isInvisible;
    QStringList m_pages{QString()};
};

/// A random deck of any kind on random pages: turned, cropped, side by side, with wrapped cells and text around them.
class RandomPdf {
public:
    explicit RandomPdf(std::uint32_t seed);

    std::string bytes;
    /// As a card table.
    QString expected;
    /// As a user would drag round its first card, not quite exactly, and click its label.
    importing::Instructions pointing;

private:
    std::uint32_t below(std::size_t bound) { return randomBelow(static_cast<std::uint32_t>(bound), m_random); }
    void addCard(PlainPdf& pdf, const Deck& deck, CardIndex card, const office::Box& box) const;

    RandomSource m_random;
    bool m_wraps;
    double m_anchor;
    bool m_hasHeading;
    /// 1 above, -1 below, 0 nowhere.
    int m_labelSide;
};

} // namespace bingo::test
