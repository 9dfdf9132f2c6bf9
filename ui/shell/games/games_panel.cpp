#include "ui/shell/games/games_panel.h"

#include "core/night/live.h"
#include "ui/shell/games/game_actions.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/row_list.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QMenu>

namespace bingo::ui {
namespace {

/// One row, or two in a language whose words would take room from the cards.
QLayout* buttonsFor(const GameActions& actions, int usualWidth)
{
    QList<QToolButton*> buttons;
    int width = 0;
    for (QAction* action :
         {actions.editGameAction(), actions.deleteGameAction(), actions.moveUpAction(), actions.moveDownAction()}) {
        buttons << makeSmallButton(action);
        buttons.back()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        width += buttons.back()->sizeHint().width();
    }
    const int inRow = width > usualWidth ? 2 : 4;
    auto* layout = new QGridLayout;
    layout->setSpacing(3);
    for (int index = 0; index < buttons.size(); ++index)
        layout->addWidget(buttons[index], index / inRow, index % inRow);
    return layout;
}

} // namespace

GamesPanel::GamesPanel(Document& document, const GameActions& actions, QWidget* parent)
    : QWidget(parent)
    , m_model(new GamesModel(document, this))
    , m_list(new RowList(m_model, RowList::RowHeight::TwoLines))
{
    markAsPanel(this);
    m_list->setObjectName("games");
    m_list->setAccessibleName(tr("Games"));
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    QLabel* heading = makeHeading(tr("Games"));
    heading->setContentsMargins(8, 0, 0, 0);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 14, 6, 8);
    layout->addWidget(heading);
    layout->addWidget(m_list);
    layout->addLayout(buttonsFor(actions, qRound(190 * fontScale(this))));

    const auto showCurrent = [this, &document] { m_list->markRow(static_cast<int>(document.gameIndex())); };
    connect(&document, &Document::gameSwitched, this, showCurrent);
    connect(&document, &Document::gamesChanged, this, showCurrent);
    // A new game gets its row only after this signal.
    connect(
        &document, &Document::gameSwitched, m_list, [this] { m_list->scrollTo(m_list->currentIndex()); },
        Qt::QueuedConnection);
    connect(&document, &Document::gamesChanged, this, [this, &document] {
        std::vector<int> beforeIntervals;
        const Match& match = document.match();
        for (PrizeIndex game = 0; document.isNight() && game < match.prizeCount(); ++game) {
            if (minutesOfIntervalAfter(match, game) > 0)
                beforeIntervals.push_back(static_cast<int>(game));
        }
        m_list->setRowsWithFooters(beforeIntervals);
    });
    connect(m_list, &RowList::rowChosen, &document, &Document::showGame);
    connect(m_list, &RowList::doubleClicked, actions.editGameAction(), &QAction::trigger);
    connect(m_list, &QWidget::customContextMenuRequested, this, [this, &actions](const QPoint& position) {
        QMenu menu(this);
        actions.fillContextMenu(menu);
        menu.exec(m_list->mapToGlobal(position));
    });
}

void GamesPanel::setSummary(GamesModel::Summary summary)
{
    m_model->setSummary(summary);
}

void GamesPanel::setTakesFocusOnClick(bool takes)
{
    m_list->setFocusPolicy(takes ? Qt::StrongFocus : Qt::TabFocus);
}

} // namespace bingo::ui
