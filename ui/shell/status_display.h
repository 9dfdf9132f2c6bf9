#pragma once

#include "ui/document/context.h"

class QLabel;
class QMainWindow;

namespace bingo::ui {

class FileActions;
class MatchKeeper;
class NoticeBar;
class Opener;

/// Says how the match stands and whether it is safe: in the title, the status bar and the notices above the page.
class StatusDisplay : public QWidget {
    Q_OBJECT

public:
    /// The widget itself is the notices.
    StatusDisplay(const Context& context, QMainWindow& window, MatchKeeper& keeper, Opener& opener,
                  FileActions& actions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] NoticeBar* makeOutsideChangeNotice();
    void showStatus();
    void showStorage();
    void showTitle() const;
    void showWarnings(const QStringList& warnings);

    Context m_context;
    MatchKeeper& m_keeper;
    QLabel* m_status;
    QLabel* m_remark;
    NoticeBar* m_storage;
    NoticeBar* m_warnings;
    QWidget* m_allWarnings;
    QStringList m_warningLines;
    /// Those hold for one game only.
    bool m_warnsOfCalls = false;
};

} // namespace bingo::ui
