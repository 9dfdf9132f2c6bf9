#pragma once

#include "core/model/match.h"
#include "core/model/pattern.h"

#include <QDialog>

class QButtonGroup;

namespace bingo::ui {

/// Asks which job to start.
class NewMatchDialog : public QDialog {
    Q_OBJECT

public:
    NewMatchDialog(Job job, QWidget* parent);

    [[nodiscard]] Job job() const;
    /// Of that job, in place of something new.
    [[nodiscard]] bool wantsExample() const { return m_wantsExample; }

private:
    QButtonGroup* m_job;
    bool m_wantsExample = false;
};

} // namespace bingo::ui
