#include "ui/document/job_progress.h"

#include "ui/document/latest_job.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace bingo::ui {

JobProgress::JobProgress(const QString& name, LatestJob& job, QWidget* parent)
    : QWidget(parent)
    , m_job(job)
    , m_bar(new QProgressBar)
    , m_button(makeButton(name + "Button", {}))
{
    using namespace std::chrono_literals;
    setObjectName(name);
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setFixedWidth(lines(this, 5));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_bar);
    layout->addWidget(m_button);
    m_delay.setSingleShot(true);
    m_delay.setInterval(250ms);

    connect(&m_delay, &QTimer::timeout, this, &QWidget::show);
    connect(&job, &LatestJob::runningChanged, this, &JobProgress::showRunning);
    connect(&job, &LatestJob::progressed, m_bar, &QProgressBar::setValue);
    connect(m_button, &QPushButton::clicked, this, &JobProgress::press);
    showRunning(false);
}

void JobProgress::showRunning(bool running)
{
    hide();
    m_delay.stop();
    m_bar->setValue(0);
    m_bar->show();
    m_button->setText(tr("Cancel"));
    if (running)
        m_delay.start();
}

void JobProgress::press()
{
    if (!m_job.isRunning()) {
        emit restartRequested();
        return;
    }
    const bool hadFocus = m_button->hasFocus();
    m_job.cancel();
    emit cancelled();
    m_bar->hide();
    m_button->setText(tr("Start again"));
    show();
    if (hadFocus)
        m_button->setFocus();
}

} // namespace bingo::ui
