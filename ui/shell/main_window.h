#pragma once

#include "core/random/random.h"
#include "ui/document/context.h"
#include "ui/parts/files/match_keeper.h"
#include "ui/parts/platform/network_access.h"

#include <QMainWindow>

namespace bingo::ui {

class Opener;
class Speaker;

/// What the window takes from the outside world, so that tests can stand in for it.
struct Services {
    Prompts& prompts;
    Waiter& waiter;
    Speaker& speaker;
    NetworkAccess network;
    RandomSource random;
};

/// Makes the pages and what they share, and gives their commands a place.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `document` must outlive it, since every part of the window refers to that.
    MainWindow(Document& document, const Services& services, QWidget* parent = nullptr);

    void openFile(const QString& path);
    [[nodiscard]] Document& document() const { return m_context.document; }

    /// Returns what the next window takes up, or nothing if this one stays.
    [[nodiscard]] std::optional<MatchKeeper::Aside> closeToReopen();
    void takeUp(const MatchKeeper::Aside& aside);

signals:
    void languageChosen();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Parts;

    void addPages(const Parts& parts, const Services& services);
    void addCommands(const Parts& parts);
    void addScreens(const Parts& parts);
    void restoreOrChooseSize();

    Context m_context;
    MatchKeeper* m_keeper;
    Opener* m_opener;
};

} // namespace bingo::ui
