#include "ui/parts/players/seed_field.h"

#include "core/model/seeded_card.h"

namespace bingo::ui {

SeedField::SeedField(QWidget* parent)
    : QLineEdit(parent)
{
    setObjectName("seed");
    setAccessibleName(tr("Seed"));
}

std::optional<Seed> SeedField::seed() const
{
    return parseSeed(text().trimmed().toStdString());
}

void SeedField::setSeed(std::optional<Seed> seed)
{
    setText(seed ? QString::number(*seed) : QString());
}

QString SeedField::rule()
{
    return tr("A seed is a whole number from −2147483648 to 4294967295.");
}

} // namespace bingo::ui
