#include "ui/shell/games/game_dialog.h"

#include "core/io/pattern_library.h"
#include "core/model/limits.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/parts/money/award_fields.h"
#include "ui/parts/patterns/pattern_gallery.h"
#include "ui/toolkit/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace bingo::ui {

GameDialog::GameDialog(Purpose purpose, const edits::GameDetails& details, const Match& match, const QString& number,
                       const QString& previous, QWidget* parent)
    : QDialog(parent)
    , m_name(makeLineEdit("name", tr("Optional"), toQString(details.name)))
    , m_award(new AwardFields("prize", details.award, match.accounts().tariff.currency, match.job() == Job::Night))
    , m_continues(makeCheckBox("continues", tr("&Continue from the calls of the game before"), details.continues))
    , m_goal(makeComboBox("goal", {tr("The first card to complete a pattern"), tr("The highest score")}))
    , m_gallery(new PatternGallery(std::holds_alternative<Pattern>(details.goal) ? std::get<Pattern>(details.goal)
                                                                                 : patternLibrary().front().pattern))
{
    setWindowTitle((purpose == Purpose::Add ? tr("New game %1") : tr("Edit game %1")).arg(number));
    m_name->setMaxLength(2 * limits::labelCharacters);
    m_continues->setMinimumHeight(m_goal->sizeHint().height());
    m_continues->setEnabled(!previous.isEmpty());
    m_continues->setToolTip(
        plainToolTip(previous.isEmpty() ? QString() : tr("What was called in %1 stays called.").arg(previous)));
    QDialogButtonBox* buttons = makeDialogButtons(this, purpose == Purpose::Add ? tr("Add game") : tr("Apply"));
    if (purpose == Purpose::Add)
        addAnotherButton(this, buttons);

    auto* left = new QFormLayout;
    left->addRow(tr("&Name"), m_name);
    left->addRow(tr("&Winner"), m_goal);
    auto* right = new QFormLayout;
    right->addRow(tr("&Prize"), m_award);
    right->addRow(m_continues);
    auto* layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addLayout(left, 0, 0);
    layout->addLayout(right, 0, 1);
    layout->addWidget(m_gallery, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setRowStretch(1, 1);
    setTabOrder(m_name, m_award);
    resizeInLines(this, 43, 31);

    const auto followGoal = [this, buttons] {
        const bool isByPattern = m_goal->currentIndex() == 0;
        m_gallery->setEnabled(isByPattern);
        for (QAbstractButton* button : buttons->buttons()) {
            if (buttons->buttonRole(button) != QDialogButtonBox::RejectRole)
                button->setEnabled(!isByPattern || m_gallery->hasChoice());
        }
    };
    connect(m_goal, &QComboBox::currentIndexChanged, this, followGoal);
    connect(m_gallery, &PatternGallery::choiceChanged, this, followGoal);
    connect(m_gallery, &PatternGallery::confirmed, this, &QDialog::accept);
    // Scored games need 5×5 cards.
    m_goal->setEnabled(m_gallery->pattern().grid() == Grid());
    m_goal->setCurrentIndex(std::holds_alternative<Pattern>(details.goal) ? 0 : 1);
    protectTypedWork(this);
    m_name->setFocus();
}

edits::GameDetails GameDialog::details() const
{
    const Goal goal = m_goal->currentIndex() == 0 ? Goal(m_gallery->pattern()) : HighestScore();
    const Award award = m_award->award();
    return {m_name->text().simplified().toStdString(), goal, award, m_continues->isChecked()};
}

} // namespace bingo::ui
