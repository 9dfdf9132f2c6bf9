#pragma once

#include "core/model/match.h"
#include "core/store/backups.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace bingo::ui {

class LatestJob;

/// "Cards: 60. Games: 10. Calls: 164."
[[nodiscard]] QString contentsOf(const Match& match);

/// Lets the user choose a backup, and says what the chosen one holds.
class BackupDialog : public QDialog {
    Q_OBJECT

public:
    /// `backups` must not be empty.
    BackupDialog(std::vector<Backup> backups, QWidget* parent);

    [[nodiscard]] const Backup& chosen() const;

private:
    void describeChosen();

    std::vector<Backup> m_backups;
    QTreeWidget* m_list;
    QLabel* m_contents;
    LatestJob* m_job;
};

} // namespace bingo::ui
