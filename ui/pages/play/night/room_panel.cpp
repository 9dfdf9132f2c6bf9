#include "ui/pages/play/night/room_panel.h"

#include "core/night/prizes.h"
#include "ui/document/words.h"
#include "ui/pages/play/night/night_actions.h"
#include "ui/pages/play/room/room_screen.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/elided_label.h"

#include <QAction>
#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace bingo::ui {

RoomPanel::RoomPanel(const Document& document, NightActions& night, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_preview(new RoomScreen(night.room))
    , m_outlookHeading(makeHeading({}))
    , m_winningBalls(new ElidedLabel("winningBalls"))
{
    m_preview->setObjectName("roomPreview");
    QLabel* trouble = makeLabel("roomTrouble", {}, Tone::Problem);
    trouble->hide();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeHeading(tr("The room sees")));
    layout->addWidget(m_preview, 1);
    layout->addLayout(makeScreenButtons(night));
    layout->addWidget(trouble);
    layout->addLayout(makeTimes(night));
    layout->addWidget(m_outlook = makeOutlook());
    layout->addStretch();

    connect(&night, &NightActions::troublesChanged, this, [&night, trouble] {
        trouble->setText(night.troubles().join('\n'));
        trouble->setVisible(!trouble->text().isEmpty());
    });
    connect(&document, &Document::stateChanged, this, &RoomPanel::showOutlook);
    showOutlook();
}

void RoomPanel::setOutlookHidden(bool isHidden)
{
    if (std::exchange(m_isOutlookHidden, isHidden) != isHidden)
        showOutlook();
}

void RoomPanel::resizeEvent(QResizeEvent* event)
{
    // It gives way when a warning needs the room.
    m_preview->setMaximumHeight(width() * 9 / 16);
    QWidget::resizeEvent(event);
}

QLayout* RoomPanel::makeScreenButtons(NightActions& night)
{
    auto* buttons = new QGridLayout;
    buttons->setSpacing(4);
    for (QAction* action : night.screens.actions()) {
        QToolButton* button = makeSmallButton(action);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
        buttons->addWidget(button, buttons->count() / 2, buttons->count() % 2);
    }
    return buttons;
}

QLayout* RoomPanel::makeTimes(NightActions& night)
{
    QSpinBox* minutes = makeSpinBox("intervalMinutes", 1, 180, night.screens.intervalMinutes());
    QSpinBox* seconds = makeSpinBox("seconds", 1, 120, night.timed.seconds());
    minutes->setSuffix(tr(" min"));
    seconds->setSuffix(tr(" s"));
    connect(minutes, &QSpinBox::valueChanged, &night.screens, &ScreenActions::setIntervalMinutes);
    connect(seconds, &QSpinBox::valueChanged, &night.timed, &TimedCalling::setSeconds);

    auto* times = new QGridLayout;
    times->setSpacing(4);
    times->setColumnStretch(0, 1);
    for (int row = 0; const auto& [box, meaning] :
                      {std::pair(minutes, tr("Extra interval")), std::pair(seconds, tr("Between timed calls"))}) {
        box->setAccessibleName(meaning);
        box->setKeyboardTracking(false);
        // A ball that is typed after a click on the arrows must not land here.
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QSpinBox::editingFinished, &night, [&night, field = box] {
            if (field->hasFocus())
                night.goToPlay();
        });
        times->addWidget(makeLabel({}, meaning, Tone::Quiet), row, 0);
        times->addWidget(box, row++, 1);
    }
    connect(&m_document, &Document::deskChanged, this, [this, seconds, label = times->itemAtPosition(1, 0)->widget()] {
        for (QWidget* part : std::initializer_list<QWidget*>{label, seconds})
            part->setVisible(!m_document.match().houseRules().usesCage);
    });
    return times;
}

QWidget* RoomPanel::makeOutlook()
{
    auto* outlook = new QWidget;
    auto* layout = new QGridLayout(outlook);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setVerticalSpacing(2);
    layout->addWidget(m_outlookHeading, 0, 0, 1, 3);
    for (int away = 1; QLabel * &count : m_away) {
        count = makeLabel(QString("cardsAway%1").arg(away));
        count->setFont(scaled(font(), 1.3, true));
        layout->addWidget(count, 1, away - 1);
        layout->addWidget(makeLabel({}, tr("%1 away").arg(away), Tone::Quiet), 2, away - 1);
        ++away;
    }
    layout->addWidget(m_winningBalls, 3, 0, 1, 3);
    return outlook;
}

void RoomPanel::showOutlook()
{
    const GameState& state = *m_document.state();
    const bool isOneOfSeveral = m_document.stage().prizes.size() > 1;
    const bool isOver = m_document.isFinished() ||
                        (isOneOfSeveral && !standingWins(m_document.match(), m_document.gameIndex()).empty());
    const bool hasOutlook =
        state.pattern() != nullptr && !state.lineup().empty() && (!isOver || m_document.isReplaying());
    m_outlook->setVisible(hasOutlook && !m_isOutlookHidden);
    if (!hasOutlook)
        return;
    m_outlookHeading->setText(isOneOfSeveral ? Words::goal(state.prize().goal) : tr("Cards away"));
    for (int away = 1; QLabel * count : m_away)
        count->setText(Words::number(state.cardsAway(away++)));
    const NumberSet balls = state.winningBalls();
    constexpr int mostListed = 6;
    if (balls.empty())
        m_winningBalls->setText(isOneOfSeveral ? tr("The next call cannot win it")
                                               : tr("The next call completes no card"));
    else if (balls.size() > mostListed)
        m_winningBalls->setText(m_document.deck().format().hasItems() ? tr("Any outlined call would win")
                                                                      : tr("Any underlined call would win"));
    else
        m_winningBalls->setText(tr("Would win: %1").arg(Words::balls(balls.balls(), m_document.cage())));
}

} // namespace bingo::ui
