#pragma once

#include "core/model/deck.h"

#include <QLineEdit>

namespace bingo::ui {

/// A field for the seed of a card or a deck.
class SeedField : public QLineEdit {
    Q_OBJECT

public:
    explicit SeedField(QWidget* parent = nullptr);

    /// Nothing while the text is no seed.
    [[nodiscard]] std::optional<Seed> seed() const;
    void setSeed(std::optional<Seed> seed);

    /// What to tell a user who has typed something else.
    [[nodiscard]] static QString rule();
};

} // namespace bingo::ui
