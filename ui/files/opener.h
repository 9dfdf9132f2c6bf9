#pragma once

#include "core/io/input.h"
#include "ui/files/match_keeper.h"

namespace bingo::ui {

/// Reads files and pasted text of any kind, off the GUI thread, and does with each what its kind calls for.
/// A failure is told to the user, and leaves the open match as it was.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(const Context& context, MatchKeeper& keeper);

    void openFile(const QString& path);
    void openPasted(const QString& text);
    void openExample(const QString& resource, const QString& title);

    /// Takes the file for calls, whatever else it might be.
    void loadCalls(const QString& path);

signals:
    void opened(bingo::FileKind kind);
    /// What was doubtful in the input just read. Empty if nothing was.
    void warned(const QStringList& warnings);

private:
    [[nodiscard]] std::string readText(const QString& path) const;
    void openText(const std::string& text, const QString& title, MatchKeeper::Origin origin);
    void addCalls(const std::string& text, const QString& title);
    void startFromCalls(const std::string& text, const QString& title);

    Context m_context;
    MatchKeeper& m_keeper;
};

} // namespace bingo::ui
