#include "ui/parts/import/import_options.h"

#include "ui/toolkit/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace bingo::ui {
namespace {

constexpr std::array separators{',', ';', '\t', '|', ' '};
constexpr std::array highestBalls{25, 75, 90, 100};

/// The first item of every box leaves the choice to the reader.
template <typename Value>
std::optional<Value> choiceOf(const QComboBox* box, int firstValue = 0)
{
    return box->currentIndex() == 0 ? std::nullopt
                                    : std::optional(static_cast<Value>(box->currentIndex() - 1 + firstValue));
}

template <typename List, typename Value>
int indexIn(const List& list, const Value& value)
{
    return static_cast<int>(std::ranges::find(list, value) - list.begin());
}

} // namespace

ImportOptions::ImportOptions(QWidget* parent)
    : QWidget(parent)
    , m_grid(makeComboBox("grid", {"", "5×5", "4×4", "3×3", tr("90-ball ticket")}))
    , m_shape(makeComboBox("shape", {"", tr("One card a row"), tr("In blocks"), tr("JSON")}))
    , m_separator(makeComboBox("separator", {"", tr("Commas"), tr("Semicolons"), tr("Tabs"), tr("Bars"), tr("Spaces")}))
    , m_orientation(makeComboBox("orientation", {"", tr("By rows"), tr("By columns")}))
    , m_label(makeComboBox("label", {"", tr("Before or above"), tr("After or below"), tr("None")}))
    , m_cells(makeComboBox("cells", {"", tr("24"), tr("25")}))
    , m_highestBall(makeComboBox("highestBall", {"", "25", "75", "90", "100"}))
    , m_firstColumn(makeSpinBox("firstColumn", 0, 200, 0))
    , m_labelColumn(makeSpinBox("labelColumn", 0, 200, 0))
    , m_freeCentre(makeCheckBox("freeCentre", tr("Play the centre &free, even if\na number is printed there")))
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    const std::array<std::pair<QString, QComboBox*>, 7> boxes{{{tr("C&ard"), m_grid},
                                                               {tr("&Layout"), m_shape},
                                                               {tr("&Separators"), m_separator},
                                                               {tr("Numbers &run"), m_orientation},
                                                               {tr("&Name or number"), m_label},
                                                               {tr("C&ells a card"), m_cells},
                                                               {tr("&Highest ball"), m_highestBall}}};
    for (const auto& [name, box] : boxes) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        form->addRow(name, box);
        connect(box, &QComboBox::currentIndexChanged, this, &ImportOptions::changed);
    }
    for (const auto& [name, box] : {std::pair(tr("First n&umber in column"), m_firstColumn),
                                    std::pair(tr("Card num&ber in column"), m_labelColumn)}) {
        box->setSpecialValueText(tr("As found"));
        form->addRow(name, box);
        connect(box, &QSpinBox::valueChanged, this, &ImportOptions::changed);
    }
    form->addRow(m_freeCentre);
    QPushButton* words = makeButton("wordList", tr("They hold the &words of a list…"));
    connect(words, &QPushButton::clicked, this, &ImportOptions::wordListWanted);
    form->addRow(words);
    connect(m_freeCentre, &QCheckBox::toggled, this, &ImportOptions::changed);
}

importing::Overrides ImportOptions::overrides() const
{
    const auto numberOf = [](const QSpinBox* box) {
        return box->value() == 0 ? std::nullopt : std::optional(box->value());
    };
    importing::Overrides chosen{.shape = choiceOf<importing::Shape>(m_shape),
                                .orientation = choiceOf<importing::Orientation>(m_orientation),
                                .labelPlace = choiceOf<importing::LabelPlace>(m_label),
                                .cells = choiceOf<int>(m_cells, cellCount - 1),
                                .firstColumn = numberOf(m_firstColumn),
                                .labelColumn = numberOf(m_labelColumn),
                                .freeCentre = m_freeCentre->isChecked()};
    if (const auto index = choiceOf<std::size_t>(m_separator))
        chosen.separator = separators.at(*index);
    if (const auto index = choiceOf<std::size_t>(m_highestBall))
        chosen.highestBall = highestBalls.at(*index);
    if (const auto index = choiceOf<std::size_t>(m_grid))
        chosen.grid = allGrids.at(*index);
    return chosen;
}

void ImportOptions::choose(const importing::Overrides& chosen)
{
    if (chosen.grid)
        m_grid->setCurrentIndex(1 + indexIn(allGrids, *chosen.grid));
    if (chosen.shape)
        m_shape->setCurrentIndex(1 + static_cast<int>(*chosen.shape));
    if (chosen.labelPlace)
        m_label->setCurrentIndex(1 + static_cast<int>(*chosen.labelPlace));
}

void ImportOptions::showGuesses(const importing::ImportedCards& imported)
{
    const importing::Reading& reading = imported.reading;
    const auto show = [&imported](QComboBox* box, int choice) {
        const bool isGuess = !imported.cards.empty() && box->currentIndex() == 0 && choice + 1 < box->count();
        box->setItemText(0, isGuess ? tr("Found: %1").arg(box->itemText(choice + 1)) : tr("As found"));
    };
    const bool isClassic = imported.format.isClassic();
    show(m_grid, indexIn(allGrids, imported.format.grid()));
    show(m_shape, static_cast<int>(reading.shape));
    show(m_separator,
         reading.shape == importing::Shape::Json ? m_separator->count() : indexIn(separators, reading.separator));
    show(m_orientation, static_cast<int>(reading.orientation));
    show(m_label, static_cast<int>(reading.labelPlace));
    show(m_cells, isClassic ? reading.cells - (cellCount - 1) : m_cells->count());
    show(m_highestBall, indexIn(highestBalls, imported.highestBall));
    m_separator->setEnabled(reading.shape != importing::Shape::Json);
    m_cells->setEnabled(isClassic && reading.shape != importing::Shape::Blocks);
}

} // namespace bingo::ui
