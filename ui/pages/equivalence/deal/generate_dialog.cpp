#include "ui/pages/equivalence/deal/generate_dialog.h"

#include "core/deal/tickets.h"
#include "core/model/limits.h"
#include "ui/document/words.h"
#include "ui/pages/equivalence/deal/pattern_checklist.h"
#include "ui/parts/players/seed_field.h"
#include "ui/toolkit/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace bingo::ui {
GenerateDialog::GenerateDialog(const DeckRequest& suggestion, bool hasMatch, QWidget* parent)
    : QDialog(parent)
    , m_kinds{CardKind::hall(),
              CardKind::hall(false),
              CardKind::anyPosition(highestHallBall),
              CardKind::anyPosition(highestScoredBall),
              CardKind::inFormat(CardFormat(Grid::ticket())),
              CardKind::inFormat(CardFormat(Grid::square(4))),
              CardKind::inFormat(CardFormat(Grid::square(3)))}
    , m_items(suggestion.items)
    , m_count(makeSpinBox("cardCount", 1, limits::cardsInDeck, static_cast<int>(suggestion.count)))
    , m_kind(makeComboBox("kind", {tr("75-ball cards with a free centre"), tr("75-ball cards with no free cell"),
                                   tr("1 to 75 in any position"), tr("1 to 25 in any position"),
                                   tr("90-ball tickets, in strips of six"), tr("80-ball cards"), tr("30-ball cards")}))
    , m_patterns(new PatternChecklist(suggestion.patterns))
    , m_spread(makeCheckBox("spread", tr("Make shared prizes &rarer too (takes a few seconds)")))
    , m_seed(new SeedField)
    , m_destination(makeComboBox("destination", {tr("In the games that have not begun"), tr("In a new file")}))
    , m_bound(makeLabel("bound"))
{
    setWindowTitle(tr("Make a fair deck"));
    m_kind->setCurrentIndex(
        static_cast<int>((std::ranges::find(m_kinds, suggestion.kind) - m_kinds.begin()) % std::ssize(m_kinds)));
    if (!m_items.empty()) {
        m_kinds.push_back(suggestion.kind);
        m_kind->addItem(tr("This deck's words and pictures"));
        m_kind->setCurrentIndex(m_kind->count() - 1);
    }
    m_seed->setSeed(suggestion.seed);
    auto* seedRow = new QHBoxLayout;
    seedRow->addWidget(m_seed, 1);
    seedRow->addWidget(makeLabel({}, tr("Note it to make this deck again"), Tone::Quiet), 2);
    m_destination->setCurrentIndex(hasMatch ? 0 : 1);
    m_destination->setEnabled(hasMatch);
    m_bound->setMinimumHeight(lines(this, 2));
    QDialogButtonBox* buttons = makeDialogButtons(this, tr("Make the cards"));
    m_confirm = buttons->button(QDialogButtonBox::Ok);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Number of cards"), m_count);
    form->addRow(tr("&Kind"), m_kind);
    form->addRow(tr("No two cards win on\nthe same numbers in"), m_patterns);
    form->addRow(QString(), m_spread);
    form->addRow(tr("Seed"), seedRow);
    form->addRow(tr("&Use them"), m_destination);
    form->addRow(m_bound);
    form->addRow(buttons);
    resizeInLines(this, 30, 30);

    connect(m_count, &QSpinBox::valueChanged, this, &GenerateDialog::showBound);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &GenerateDialog::showKind);
    connect(m_patterns, &PatternChecklist::changed, this, &GenerateDialog::showBound);
    connect(m_seed, &QLineEdit::textChanged, this, &GenerateDialog::showBound);
    m_count->setFocus(Qt::TabFocusReason);
    showKind();
}

DeckRequest GenerateDialog::request() const
{
    const CardKind& kind = m_kinds.at(m_kind->currentIndex());
    const bool hasItems = m_kind->currentIndex() == m_kind->count() - 1;
    return {.count = wholeStrips(m_count->value(), kind.grid),
            .kind = kind,
            .patterns = m_patterns->ticked(),
            .seed = m_seed->seed().value_or(0),
            .spreads = m_spread->isEnabled() && m_spread->isChecked(),
            .items = hasItems ? m_items : std::vector<Item>()};
}

void GenerateDialog::showKind()
{
    const Grid grid = m_kinds.at(m_kind->currentIndex()).grid;
    m_patterns->convertTo(grid);
    m_count->setMaximum(static_cast<int>(mostCardsToMake(grid)));
    m_count->setSingleStep(static_cast<int>(wholeStrips(1, grid)));
    m_count->setValue(static_cast<int>(wholeStrips(m_count->value(), grid)));
    showBound();
}

bool GenerateDialog::startsNewMatch() const
{
    return m_destination->currentIndex() == 1;
}

void GenerateDialog::showBound()
{
    const DeckRequest wanted = request();
    m_spread->setEnabled(!wanted.patterns.empty());
    m_confirm->setEnabled(m_seed->seed().has_value());
    QString problem = m_confirm->isEnabled() ? QString() : SeedField::rule();
    try {
        checkBounds(wanted.patterns, wanted.kind, wanted.count);
    } catch (const NoCleanDeck& error) {
        problem = Words::sentence(error.what());
    }
    m_bound->setText(problem.isEmpty()
                         ? tr("No two faces will be the same, and every number is used about equally often.")
                         : problem);
    setTone(m_bound, problem.isEmpty() ? Tone::Quiet : Tone::Problem);
}

} // namespace bingo::ui
