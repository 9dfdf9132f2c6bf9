#include "ui/deal/repair_dialogs.h"

#include "core/edit/card_edits.h"
#include "core/io/label_ranges.h"
#include "ui/deal/pattern_checklist.h"
#include "ui/document/words.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPlainTextEdit>

namespace bingo::ui {

RepairDialog::RepairDialog(std::span<const Pattern> patterns, std::size_t decksInMatch, QWidget* parent)
    : QDialog(parent)
    , m_patterns(new PatternChecklist(patterns))
    , m_otherDecks(makeCheckBox("otherDecks", tr("&Also mend the other games' cards, under their own patterns")))
{
    setWindowTitle(tr("Replace cards that tie"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel({}, tr("A card that wins on the same numbers as an earlier one, under any of these "
                                       "patterns, gets new numbers and keeps its label.")));
    layout->addWidget(m_patterns, 1);
    layout->addWidget(m_otherDecks);
    layout->addWidget(
        makeLabel({},
                  tr("A game that has calls keeps its old cards. The new ones go into the games that have not "
                     "begun, or else into a new game."),
                  Tone::Quiet));
    layout->addWidget(makeDialogButtons(this, tr("Replace")));
    m_otherDecks->setVisible(decksInMatch > 1 && decksInMatch <= mostDecksMendedAtOnce);
    resizeInLines(this, 28, 20);
}

std::vector<Pattern> RepairDialog::patterns() const
{
    return m_patterns->ticked();
}

bool RepairDialog::includesOtherDecks() const
{
    return m_otherDecks->isChecked();
}

ReprintDialog::ReprintDialog(const Match& match, std::span<const DeckRepair> repairs, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Cards to reprint"));
    const auto gameOf = [&match](const DeckRepair& repair) {
        return Words::game(match, repair.failure.empty() ? edits::firstUnplayed(match, repair.game) : repair.game);
    };
    QStringList rows;
    std::size_t replaced = 0;
    for (const DeckRepair& repair : repairs) {
        const QString cards = toQString(writeLabelRanges(cardsOf(repair.replacements), match.deckOf(repair.game)));
        const QString outcome = repair.failure.empty() ? cards : tr("not mended, as %1").arg(toQString(repair.failure));
        rows << (repairs.size() == 1 ? outcome : QString("%1:  %2").arg(gameOf(repair), outcome));
        replaced += repair.replacements.size();
    }

    auto* list = new QPlainTextEdit(rows.join('\n'));
    list->setObjectName("reprint");
    list->setAccessibleName(windowTitle());
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    QDialogButtonBox* buttons = makeDialogButtons(
        this, repairs.size() == 1
                  ? tr("Print these…")
                  : tr("Print those of game %1…").arg(edits::firstUnplayed(match, repairs.front().game) + 1));
    buttons->button(QDialogButtonBox::Ok)->setEnabled(repairs.front().failure.empty());
    buttons->button(QDialogButtonBox::Cancel)->setText(tr("Close"));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel({}, tr("%1 replaced, from %2 on. The printed ones are out of date:")
                                        .arg(Words::cards(replaced), gameOf(repairs.front()))));
    layout->addWidget(list);
    layout->addWidget(buttons);
    resizeInLines(this, 28, 12);
}

} // namespace bingo::ui
