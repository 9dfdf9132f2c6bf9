#include "ui/pages/play/calls/replay_bar.h"

#include "ui/document/document.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace bingo::ui {

ReplayBar::ReplayBar(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_run(makeSmallButton("runReplay", tr("Pause"), tr("Run through the calls, one by one")))
    , m_slider(new QSlider(Qt::Horizontal))
    , m_position(makeWholeLabel("replayPosition", {}, Tone::Quiet))
{
    m_run->setCheckable(true);
    m_run->setFocusPolicy(Qt::TabFocus);
    m_run->setProperty("compact", true);
    m_slider->setObjectName("replay");
    m_slider->setAccessibleName(tr("Replay"));
    m_slider->setPageStep(1);
    m_slider->setFocusPolicy(Qt::NoFocus);
    m_slider->setMinimumHeight(20);
    // Room for the longest texts, or the slider would change its length under the pointer.
    m_run->setMinimumWidth(fontMetrics().size(0, tr("Play", "the replay") + '\n' + tr("Pause")).width() +
                           lines(this, 1.2));
    m_position->setFixedWidth(fontMetrics().horizontalAdvance(tr("%1 of %2").arg(100).arg(100)));
    m_position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_pace.setInterval(std::chrono::milliseconds(800));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_run);
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_position);

    connect(m_run, &QToolButton::clicked, this, &ReplayBar::setRunning);
    connect(m_slider, &QSlider::valueChanged, &document, &Document::replayTo);
    connect(&m_pace, &QTimer::timeout, this, [this] { m_document.replayBy(1); });
    connect(&document, &Document::stateChanged, this, &ReplayBar::showState);
    showState();
}

void ReplayBar::setRunning(bool isRunning)
{
    if (isRunning && !m_document.isReplaying())
        m_document.replayTo(0);
    if (isRunning)
        m_pace.start();
    else
        m_pace.stop();
    showState();
}

void ReplayBar::showState()
{
    const int shown = m_document.state()->sheet().count();
    const int total = m_document.latestState()->sheet().count();
    if (!m_document.isReplaying())
        m_pace.stop();
    m_run->setChecked(m_pace.isActive());
    m_run->setText(m_pace.isActive() ? tr("Pause") : tr("Play", "the replay"));

    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, total);
    m_slider->setValue(shown);
    setEnabled(total > 0);
    m_position->setText(tr("%1 of %2").arg(shown).arg(total));
}

} // namespace bingo::ui
