#pragma once

#include "core/import/layout/instructions.h"
#include "core/model/deck.h"
#include "core/random/random.h"

#include <QStringList>

namespace bingo::test {

/// A random deck of any kind, laid out as people do. The kind, the place and style of the labels, the spacing and the
/// decoration are chosen independently.
class RandomPage {
public:
    explicit RandomPage(std::uint32_t seed);

    enum class Damage : std::uint8_t { None, MistypedCell, EmptyCell, LostCell, RepeatedCell, LostRow };
    [[nodiscard]] std::string text(Damage damage = Damage::None) const;
    /// The same as a workbook with hidden rows and columns that hold other numbers. Empty if it has no true columns.
    [[nodiscard]] std::string workbook() const;
    /// As a user would drag over its first card, and click its label.
    [[nodiscard]] importing::Instructions pointing() const;
    [[nodiscard]] const Deck& deck() const { return m_deck; }

private:
    enum class Place : std::uint8_t { Nowhere, Above, Below, BesideHeading, Left, Right };
    using Table = QList<QStringList>;

    std::uint32_t below(std::size_t bound) { return randomBelow(static_cast<std::uint32_t>(bound), m_random); }
    QString pick(const QStringList& choices) { return choices[below(choices.size())]; }
    [[nodiscard]] Deck deal();
    void chooseLabels();
    [[nodiscard]] QString cellText(int number) const;
    [[nodiscard]] Table cellsOf(CardIndex card, Damage damage) const;
    [[nodiscard]] Table blockOf(CardIndex card, Damage damage) const;
    [[nodiscard]] QString lineOf(QStringList cells) const;

    RandomSource m_random;
    Deck m_deck;
    QStringList m_labels;
    Place m_place = Place::Nowhere;
    /// For a label beside the card. Past the last row, it is on all of them.
    int m_labelRow = 0;
    QString m_separator;
    QString m_free;
    QString m_cellStyle;
    QString m_title;
    QString m_between;
    int m_across = 1;
    int m_gutter = 0;
    bool m_isOneRow = false;
    bool m_hasLetters = false;
    bool m_numbersRows = false;
    CardIndex m_damagedCard = 0;
    int m_damagedRow = 0;
    int m_damagedCell = 0;
};

} // namespace bingo::test
