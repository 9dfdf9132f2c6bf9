#pragma once

#include "core/io/input.h"
#include "ui/parts/files/match_keeper.h"
#include "ui/parts/import/import_source.h"

namespace bingo::ui {

/// Reads files and pasted text of any kind, off the GUI thread, and does with each what its kind calls for.
/// A failure is told to the user, and leaves the open match as it was.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(const Context& context, MatchKeeper& keeper);

    void openFile(const QString& path);
    /// Several can only be cards, which become one deck.
    void openFiles(const QStringList& paths);
    void restoreBackup();
    void openPasted(const QString& text);
    void openExample(const QString& resource, const QString& title);

    /// Takes the file for calls, whatever else it might be.
    void loadCalls(const QString& path);

    /// Takes the files for cards, for the open match if there is one.
    void importCards(const QStringList& paths);

    /// The same for a match that `start` makes of them. False if that fails or the user cancels. Throws what reading
    /// throws.
    bool startWithCards(const QStringList& paths, const std::function<bool(Deck)>& start);

    /// Starts from the output that was last compared.
    void compareOutput();

signals:
    /// The game on show is one that an output has wrong.
    void differenceChosen();
    void opened(bingo::FileKind kind);
    /// The text is a class list, and a match that can take players is open.
    void namesRead(const QString& text);

    /// The text is a list of words, and a word game is open. Its path is empty unless it is from a file.
    void wordsRead(const QString& text, const QString& path);
    /// What was doubtful in the input just read. Empty if nothing was.
    void warned(const QStringList& warnings);

private:
    [[nodiscard]] ImportSources readSources(const QStringList& paths) const;
    void openMatch(const QString& path);
    void openText(std::string text, const QString& title, MatchKeeper::Origin origin,
                  const std::optional<SourceFile>& file = std::nullopt);
    /// Only the user knows whether it names players, or what goes on their cards.
    void openList(const QString& text, const QString& title, const QString& path, bool mayBeNames);
    /// True if the user would rather go on with changes that were kept for that text file, or cancels.
    bool resumesChangesTo(const QString& path);
    void openGames(FileKind kind, std::string text, const QString& title, MatchKeeper::Origin origin,
                   std::optional<SourceFile> file);
    /// False if the user says that the text is something else.
    bool offerComparison(TextKind kind, const std::string& output, const QString& title);
    void addCards(const ImportSources& sources, const QString& title, MatchKeeper::Origin origin,
                  bool prefersOpenMatch);
    void addCalls(const std::vector<importing::Source>& sheets, const QString& title);
    void startFromCalls(const std::string& text, const QString& title);
    void announce(FileKind kind, const QStringList& warnings);

    Context m_context;
    MatchKeeper& m_keeper;
    QString m_lastOutput;
};

} // namespace bingo::ui
