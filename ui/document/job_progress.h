#pragma once

#include <QTimer>
#include <QWidget>

class QProgressBar;
class QPushButton;

namespace bingo::ui {

class LatestJob;

/// A job's progress with a Cancel button, which come up only if the job takes long enough to notice.
class JobProgress : public QWidget {
    Q_OBJECT

public:
    /// Its button is called `name`Button.
    JobProgress(const QString& name, LatestJob& job, QWidget* parent = nullptr);

signals:
    /// By the user. The button then offers to start again.
    void cancelled();
    void restartRequested();

private:
    void showRunning(bool running);
    void press();

    LatestJob& m_job;
    QProgressBar* m_bar;
    QPushButton* m_button;
    QTimer m_delay;
};

} // namespace bingo::ui
