#include "ui/equivalence/trial_panel.h"

#include "core/edit/game_edits.h"
#include "core/io/pattern_text.h"
#include "ui/document/document.h"
#include "ui/document/words.h"
#include "ui/patterns/pattern_gallery.h"
#include "ui/patterns/ways_editor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elided_label.h"

#include <QBoxLayout>

namespace bingo::ui {

TrialPanel::TrialPanel(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_editor(new WaysEditor)
    , m_status(new ElidedLabel("trialStatus"))
    , m_adopt(makeButton("adoptTrial", tr("Use for this game")))
    , m_revert(makeButton("revertTrial", tr("Go back")))
{
    QPushButton* choose = makeButton("choosePattern", tr("Choose a pattern…"));
    m_adopt->setProperty("primary", true);
    setTone(m_status, Tone::Quiet);
    auto* decision = new QHBoxLayout;
    decision->addWidget(m_adopt, 1);
    decision->addWidget(m_revert);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeHeading(tr("Pattern · click a cell to change it")));
    layout->addWidget(m_editor, 1);
    layout->addWidget(choose);
    layout->addWidget(m_status);
    layout->addLayout(decision);
    // The grid above must not move under the pointer when a trial begins.
    for (QPushButton* button : {m_adopt, m_revert}) {
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
    }

    connect(m_editor, &WaysEditor::edited, this, &TrialPanel::tryDrawnWays);
    connect(choose, &QPushButton::clicked, this, &TrialPanel::choose);
    connect(m_adopt, &QPushButton::clicked, this, &TrialPanel::adopt);
    connect(m_revert, &QPushButton::clicked, this, &TrialPanel::showGameGoal);
    connect(&document, &Document::gameSwitched, this, &TrialPanel::showGameGoal);
    connect(&document, &Document::storageChanged, this, &TrialPanel::showStatus);
    connect(&document, &Document::setUpChanged, this, [this] {
        // A trial outlasts the typing in of cards, but not a new goal.
        if (m_document.game().goal != m_gameGoal)
            showGameGoal();
    });
    showGameGoal();
}

void TrialPanel::showGameGoal()
{
    m_gameGoal = m_document.game().goal;
    const Pattern* pattern = m_document.game().pattern();
    m_editor->setWays(pattern != nullptr ? pattern->ways() : std::vector<CellSet>());
    setGoal(m_gameGoal);
}

void TrialPanel::tryDrawnWays()
{
    const std::vector<CellSet> ways = m_editor->ways();
    const Pattern* own = m_document.game().pattern();
    try {
        const Pattern drawn(ways);
        setGoal(own != nullptr && own->hasSameWays(drawn) ? *own : titled(drawn));
    } catch (const Error&) {
        setGoal(own == nullptr ? std::optional(m_gameGoal) : std::nullopt);
    }
}

void TrialPanel::choose()
{
    const Pattern* shown = m_goal ? std::get_if<Pattern>(&*m_goal) : nullptr;
    if (const auto chosen =
            PatternGallery::choose(shown != nullptr ? *shown : patternLibrary().front().pattern, this)) {
        m_editor->setWays(chosen->ways());
        setGoal(*chosen);
    }
}

void TrialPanel::adopt()
{
    if (const auto goal = m_goal) {
        m_document.perform({tr("Change the pattern of game %1").arg(m_document.gameIndex() + 1)},
                           [&](const Match& match, GameIndex game) {
                               return edits::reviseGame(match, game, match.game(game).details, *goal);
                           });
    }
}

void TrialPanel::setGoal(std::optional<Goal> goal)
{
    m_goal = std::move(goal);
    showStatus();
    emit goalChanged();
}

void TrialPanel::showStatus()
{
    const bool isTrial = m_goal != m_gameGoal;
    m_status->setText(isTrial ? tr("On trial. The game has not changed.")
                              : tr("This game: %1").arg(Words::goal(m_gameGoal)));
    m_adopt->setVisible(isTrial);
    m_adopt->setEnabled(m_goal && m_document.isEditable());
    m_revert->setVisible(isTrial);
}

} // namespace bingo::ui
