#pragma once

#include "core/model/pattern.h"
#include "ui/parts/files/job_offer.h"

#include <QDialog>

class QButtonGroup;

namespace bingo::ui {

/// Asks which job to start.
class NewMatchDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewMatchDialog(QWidget* parent);

    [[nodiscard]] Start start() const;
    /// Of that job, in place of something new.
    [[nodiscard]] bool wantsExample() const { return m_wantsExample; }

private:
    QButtonGroup* m_job;
    bool m_wantsExample = false;
};

} // namespace bingo::ui
