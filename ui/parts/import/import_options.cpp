#include "ui/parts/import/import_options.h"

#include "ui/toolkit/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

#include <array>

namespace bingo::ui {
namespace {

constexpr std::array separators{',', ';', '\t', '|', ' '};
constexpr std::array orientations{importing::Orientation::ByRows, importing::Orientation::ByColumns};
constexpr std::array highestBalls{25, 75, 90, 100};

/// The first item of every box leaves the choice to the reader.
template <typename Value, std::size_t Count>
std::optional<Value> choiceIn(const QComboBox* box, const std::array<Value, Count>& values)
{
    return box->currentIndex() == 0 ? std::nullopt : std::optional(values.at(box->currentIndex() - 1));
}

template <typename Value, std::size_t Count>
void showChoice(QComboBox* box, const std::array<Value, Count>& values, std::optional<Value> told,
                std::optional<Value> found)
{
    const auto indexOf = [&values](std::optional<Value> value) {
        return static_cast<int>((std::ranges::find(values, value) - values.begin() + 1) % (Count + 1));
    };
    box->setCurrentIndex(indexOf(told));
    box->setItemText(0, !told && indexOf(found) > 0 ? ImportOptions::tr("Found: %1").arg(box->itemText(indexOf(found)))
                                                    : ImportOptions::tr("As found"));
}

} // namespace

ImportOptions::ImportOptions(QWidget* parent)
    : QWidget(parent)
    , m_separator(makeComboBox("separator", {"", tr("Commas"), tr("Semicolons"), tr("Tabs"), tr("Bars"), tr("Spaces")}))
    , m_orientation(makeComboBox("orientation", {"", tr("By rows"), tr("By columns")}))
    , m_highestBall(makeComboBox("highestBall", {"", "25", "75", "90", "100"}))
    , m_freeCentre(makeCheckBox("freeCentre", tr("Play the centre &free, even if\na number is printed there")))
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    for (const auto& [name, box] : {std::pair(tr("&Separators"), m_separator),
                                    {tr("Numbers &run"), m_orientation},
                                    {tr("&Highest ball"), m_highestBall}}) {
        form->addRow(name, box);
        connect(box, &QComboBox::activated, this, &ImportOptions::changed);
    }
    form->addRow(m_freeCentre);
    connect(m_freeCentre, &QCheckBox::clicked, this, &ImportOptions::changed);

    QPushButton* words = makeButton("wordList", tr("They hold the &words of a list…"));
    QPushButton* command = makeButton("copyOptions", tr("Cop&y as command-line options"));
    for (QPushButton* button : {words, command}) {
        button->setAutoDefault(false);
        form->addRow(button);
    }
    connect(words, &QPushButton::clicked, this, &ImportOptions::wordListWanted);
    connect(command, &QPushButton::clicked, this, &ImportOptions::commandWanted);
}

void ImportOptions::showReading(const importing::Instructions& told, const importing::ImportedCards& imported)
{
    const auto found = [&imported](auto value) { return imported.cards.empty() ? std::nullopt : std::optional(value); };
    showChoice(m_separator, separators, told.separator, found(imported.reading.splitting.separator));
    showChoice(m_orientation, orientations, told.orientation, found(imported.reading.orientation));
    showChoice(m_highestBall, highestBalls, told.highestBall, found(imported.highestBall));
    m_freeCentre->setChecked(told.freeCentre);
}

void ImportOptions::applyTo(importing::Instructions& told) const
{
    told.separator = choiceIn(m_separator, separators);
    told.orientation = choiceIn(m_orientation, orientations);
    told.highestBall = choiceIn(m_highestBall, highestBalls);
    told.freeCentre = m_freeCentre->isChecked();
}

} // namespace bingo::ui
