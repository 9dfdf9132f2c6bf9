#include "ui/pages/play/calls/replay_bar.h"

#include "ui/document/document.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/elided_label.h"

#include <QGridLayout>
#include <QSlider>

namespace bingo::ui {

ReplayBar::ReplayBar(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_recent(new ElidedLabel("recentCalls"))
    , m_slider(new QSlider(Qt::Horizontal))
    , m_position(makeWholeLabel("replayPosition", {}, Tone::Quiet))
{
    // The oldest calls simply run off its end.
    m_recent->setLeastScale(1);
    setTone(m_recent, Tone::Quiet);
    m_slider->setObjectName("replay");
    m_slider->setAccessibleName(tr("Replay"));
    m_slider->setPageStep(1);
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_slider->setMinimumHeight(20);
    // Room for the longest text, or the slider would change its length under the pointer.
    m_position->setFixedWidth(fontMetrics().horizontalAdvance(tr("Replay: %1 of %2").arg(100).arg(100)));
    m_position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(4);
    layout->addWidget(m_recent, 0, 0, 1, 2);
    layout->addWidget(m_slider, 1, 0);
    layout->addWidget(m_position, 1, 1);

    connect(m_slider, &QSlider::valueChanged, &document, &Document::replayTo);
    connect(&document, &Document::stateChanged, this, &ReplayBar::showState);
    showState();
}

void ReplayBar::showState()
{
    const CallSheet& sheet = m_document.state()->sheet();
    const int total = m_document.latestState()->sheet().count();
    const Calls newestFirst(sheet.calls().rbegin(), sheet.calls().rend());
    m_recent->setText(newestFirst.empty()
                          ? tr("Click on the board to call")
                          : tr("Newest first:  %1")
                                .arg(Words::balls(newestFirst, m_document.deck())
                                         .replace(' ', m_document.deck().format().hasItems() ? " " : "  ")));

    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, total);
    m_slider->setValue(sheet.count());
    m_slider->setEnabled(total > 0);
    m_position->setText(tr("Replay: %1 of %2").arg(sheet.count()).arg(total));
}

} // namespace bingo::ui
